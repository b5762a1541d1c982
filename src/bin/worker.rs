//! The checker's WebAssembly module, which runs in a Web Worker.

fn main() {
    locks_and_rockets::start_worker();
}
