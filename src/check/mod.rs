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
pub(crate) mod cipher;
pub(crate) mod escape;
pub(crate) mod guess;
pub(crate) mod lock;
pub(crate) mod rocket;

pub(crate) mod console;
pub(crate) mod detect;
pub(crate) mod doubt;
pub(crate) mod event;
pub(crate) mod exercise;
pub(crate) mod fault;
pub(crate) mod findings;
mod judge;
pub(crate) mod probe;
pub(crate) mod reading;
mod report;
mod typed;
pub(crate) mod vocabulary;
pub(crate) mod words;

// What nearly every judge needs.
use console::{Ending, Kind, Line, Run};
use doubt::Doubt;
use fault::Fault;
use findings::{Findings, Judged, Stop};
use probe::Probe;
use words::Words;

pub use exercise::Exercise;
pub use judge::check;
pub use report::{Report, Verdict};
