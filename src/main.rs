//! The page's entry point. `scripts/build` compiles it to WebAssembly.

fn main() {
    locks_and_rockets::start();
}
