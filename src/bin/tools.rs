//! The release's module for the pages that judge a program.

fn main() {
    locks_and_rockets::start_tools();
}
