//! The page's entry point. `scripts/build` compiles it to WebAssembly.

#[cfg(all(target_arch = "wasm32", feature = "small"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    locks_and_rockets::start();
}
