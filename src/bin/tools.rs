//! The release's second module. It shows the pages that set and judge a program, and the same
//! module does their work in Web Workers.

fn main() {
    locks_and_rockets::start_tools();
}
