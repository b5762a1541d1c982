//! The module that checks, runs and marks programs, in a Web Worker.

fn main() {
    locks_and_rockets::start_worker();
}
