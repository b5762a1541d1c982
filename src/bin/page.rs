//! The games' WebAssembly module.

fn main() {
    locks_and_rockets::start();
}
