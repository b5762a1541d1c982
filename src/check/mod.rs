//! Judges a console run of someone's own program against the rules.
//!
//! Each exercise has a `read` module, which turns lines into typed events and knows no rule, and
//! a `judge` module, which reads no text and asks the functions that play uses. Where a line that
//! could not be read might change the verdict, the verdict is [`Verdict::Unclear`].
//!
//! ```
//! use locks_and_rockets::check::{Verdict, check};
//!
//! let run = "Enter a guess:\n7\ncold\n8\nRIGHT!\n";
//! let report = check(run, None, Default::default());
//! assert_eq!((report.verdict(), report.line()), (Verdict::Breaks, Some(3)));
//! ```

mod cipher;
mod console;
mod crash;
mod detect;
mod escape;
mod findings;
mod guess;
mod lock;
pub(crate) mod probes;
pub(crate) mod report;
mod rocket;
mod words;

use std::fmt;

pub use report::{Report, Verdict};

use self::console::{Console, Kind};
use self::detect::Family;
use self::findings::{Findings, Judged, Stop};
use crate::logic::lock::Combination;
use crate::logic::{guessing, text};

/// Keeps memory small whatever is pasted. A tournament is about 100 lines.
const LINE_LIMIT: usize = 100_000;

/// What a run claims to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// The escape room.
    EscapeRoom,
    /// The lock that wants each number exactly.
    LockExact,
    /// Either lock that allows ±3.
    LockTolerant,
    /// The guessing game without hints.
    GuessClassic,
    /// The guessing game with hints.
    GuessHints,
    /// Ten rounds of it.
    GuessTournament,
    /// The rocket, the cipher or both.
    RocketCipher,
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::EscapeRoom => "Escape room",
            Self::LockExact => "Lock, exact",
            Self::LockTolerant => "Lock, within ±3",
            Self::GuessClassic => "Guessing, classic",
            Self::GuessHints => "Guessing, with hints",
            Self::GuessTournament => "Guessing, tournament",
            Self::RocketCipher => "Rocket and cipher",
        })
    }
}

impl Exercise {
    pub(crate) fn of_lock(mode: crate::logic::lock::Mode) -> Self {
        if mode == crate::logic::lock::Mode::Exact { Self::LockExact } else { Self::LockTolerant }
    }

    pub(crate) fn of_guess(mode: guessing::Mode) -> Self {
        match mode {
            guessing::Mode::Classic => Self::GuessClassic,
            guessing::Mode::Hints => Self::GuessHints,
            guessing::Mode::Tournament => Self::GuessTournament,
        }
    }

    #[cfg(feature = "web")]
    pub(crate) fn is_lock(self) -> bool {
        Family::of(self) == Family::Lock
    }
}

/// Checks what a program printed, typed answers included. With no `exercise`, it is detected.
pub fn check(run: &str, exercise: Option<Exercise>, combination: Combination) -> Report {
    let mut findings = Findings::new(exercise);
    let stop = judge(run, combination, &mut findings).err();
    Report::new(findings, stop, combination)
}

/// The numbered lines of a run around `line`, as they are shown. It may be one past the end.
#[cfg(feature = "web")]
pub(crate) fn excerpt(run: &str, line: usize) -> Vec<(usize, String)> {
    let cleaned = console::clean(run);
    let lines = (1..).zip(cleaned.trim_end().split('\n').chain([""]));
    let near = lines.skip(line.saturating_sub(8)).take_while(|&(number, _)| number <= line + 2);
    near.map(|(number, text)| (number, text::with_controls_visible(&text::shortened(text, 240))))
        .collect()
}

fn judge(run: &str, combination: Combination, findings: &mut Findings) -> Judged {
    text::within_limit(run).map_err(|refusal| Stop::Unclear(refusal.to_string()))?;
    let cleaned = console::clean(run);
    let console = Console::read(&cleaned, run.contains('\u{a0}'))?;
    let crash = crash::explain(&console, findings);
    match detect::family(&console, findings.exercise)? {
        Family::Escape => escape::judge(&console, findings)?,
        Family::Lock => lock::judge(&console, combination, findings)?,
        Family::Guess => guess::judge(&console, findings)?,
        Family::RocketCipher => {
            findings.exercise = Some(Exercise::RocketCipher);
            let (picture, messages) = rocket::set_apart(&console);
            let rocket = rocket::judge(&picture, findings);
            Stop::first(rocket, cipher::judge(&messages, console.had_no_break_spaces, findings))?;
        }
    }
    for line in console.lines.iter().filter(|line| line.kind == Kind::Debug) {
        findings.extra(line);
    }
    crash?;
    findings.require_something_read()
}
