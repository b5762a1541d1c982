//! Judges a console run of someone's own program against the rules.
//!
//! Where a line that could not be read might change the verdict, the verdict is
//! [`Verdict::Unclear`].
//!
//! ```
//! use locks_and_rockets::check::{Verdict, check};
//!
//! let run = "Enter a guess:\n7\ncold\n8\nRIGHT!\n";
//! let report = check(run, None, Default::default());
//! assert_eq!((report.verdict(), report.line()), (Verdict::Breaks, Some(3)));
//! ```

// Each exercise has a `vocabulary` of phrases, a `read` that turns lines into events, a `judge`
// that holds the events against `logic`, the `faults` that it may find, and `probes` to try next.
mod cipher;
mod escape;
mod guess;
mod lock;
mod rocket;

pub(crate) mod console;
mod detect;
mod doubt;
mod event;
mod exercise;
pub(crate) mod fault;
mod findings;
mod judge;
pub(crate) mod probe;
mod report;
mod typed;
mod vocabulary;
mod words;

pub use exercise::Exercise;
pub use judge::check;
pub use report::{Report, Verdict};
