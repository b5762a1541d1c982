//! Plays a Java program through its assignment, and gives it the points that it is seen to earn.
//!
//! It measures first and compares afterwards. In each exercise's folder, `drive` finds the way
//! through the program, `behaviour` records what the program does without assuming that it keeps
//! any rule, `rules` holds that against the assignment, and `mistakes` has the prose.

mod escape_room;
mod guessing;
mod lock;
mod rocket_cipher;

mod blame;
mod columns;
mod ending;
mod excerpt;
mod judgement;
mod plain_text;
mod play;
mod replies;
mod report;
mod requirements;
mod submission;
mod testing;
mod unwritten;

pub(crate) use ending::explain_crash;
pub use excerpt::Excerpt;
pub use play::script::{ConsoleText, Entry, Script};
pub use report::{Failure, Obstacle, Outcome, Part, Reason, Report, Verdict};
pub use submission::{Tested, test_submission};
pub use testing::test;
