//! What can be wrong with a lock, and how that is put to the student.

use itertools::Itertools;

use crate::check::fault::Explanation;
use crate::logic::lock::{Combination, Mode, PROMPTS, outcome};

pub const EXACT_OR_FAULTY: &str = "The lock stayed shut for a number 3 away. That is right for the exact lock and a fault in the one that allows ±3: choose which yours is.";
pub const TAKEN_FOR_EXACT: &str = "A near miss did not open the lock, so it was taken for the exact one. If yours should allow ±3, choose that exercise.";
pub const TAKEN_FOR_TOLERANT: &str = "A near miss opened the lock, so it was taken for the one that allows ±3. If yours should be exact, choose that exercise.";
pub const SILENT: &str = "The program ended without a word after a wrong combination. The handout allows that, but it shows no result: try the right combination too.";
pub const DIAL_WRAPS: &str =
    "The lock opens as if its dial wrapped around. Ours does not; both are accepted.";
pub const GIVES_UP_EARLY: &str =
    "The program gives up at the first wrong number. Ours asks for all three; both are accepted.";

const OTHER_COMBINATION: &str =
    "your program has another combination. If so, enter it above the run.";

/// The numbers of a claim, each with its position, and the lock that they were entered into.
pub struct Entry<'a> {
    pub mode: Mode,
    pub combination: Combination,
    pub numbers: &'a [(usize, i64)],
    /// Elsewhere in the run, the lock opened as this combination says that it should.
    pub is_combination_confirmed: bool,
}

impl Entry<'_> {
    pub fn offset(&self, &(position, number): &(usize, i64)) -> i64 {
        number - i64::from(self.combination.0[position])
    }

    pub fn misses(&self) -> Vec<(usize, i64)> {
        let misses = |&&(position, number): &&(usize, i64)| {
            !self.mode.fits(number, self.combination.0[position])
        };
        self.numbers.iter().filter(misses).copied().collect()
    }

    fn allowed(&self) -> &'static str {
        if self.mode == Mode::Exact { "equal to" } else { "within 3 of" }
    }
}

/// `Opens` has the first number that does not fit.
pub enum LockFault<'a> {
    AnswersEarly { entered: usize },
    StaysShut(Entry<'a>),
    Opens(Entry<'a>, (usize, i64)),
    NoOutcome,
}

impl From<LockFault<'_>> for Explanation {
    fn from(fault: LockFault) -> Self {
        match fault {
            LockFault::AnswersEarly { entered } => Self::new(
                "An answer too early",
                PROMPTS[entered],
                "All three numbers are asked before the lock answers.",
            ),
            LockFault::StaysShut(entry) => stays_shut(&entry),
            LockFault::Opens(entry, miss) => opens(&entry, miss),
            LockFault::NoOutcome => Self::new(
                "No outcome",
                "whether the lock opens",
                "After three numbers the program says whether the lock opens, and this one ended without a word.",
            ),
        }
    }
}

fn stays_shut(entry: &Entry) -> Explanation {
    let entered = entry.numbers.iter().map(|(_, number)| number).join(", ");
    let rule = format!(
        "Each of {entered} is {} its number in {}, so it fits.",
        entry.allowed(),
        entry.combination
    );
    let edge = i64::from(entry.mode.tolerance());
    let is_on_edge =
        edge > 0 && entry.numbers.iter().any(|number| entry.offset(number).abs() == edge);
    Explanation::new("The lock stays shut", outcome(true), rule).because(&[
        (is_on_edge, "< where <= belongs."),
        (!entry.is_combination_confirmed, OTHER_COMBINATION),
    ])
}

fn opens(entry: &Entry, miss @ (position, number): (usize, i64)) -> Explanation {
    let Entry { combination, numbers, .. } = entry;
    let wanted = combination.0[position];
    let rule = format!(
        "{number} is not {} {wanted}, so the lock with {combination} stays shut.",
        entry.allowed()
    );
    let misses = entry.misses();
    let just_past = i64::from(entry.mode.tolerance()) + 1;
    let wanted = combination.0.map(i64::from).into_iter().sorted();
    let is_reordered = numbers.iter().map(|&(_, number)| number).sorted().eq(wanted);
    let none_fits = misses.len() == PROMPTS.len();
    let is_just_past = misses.iter().all(|miss| entry.offset(miss).abs() == just_past);
    let only_last_fits = misses.iter().map(|miss| miss.0).eq([0, 1]);
    let is_below = entry.mode != Mode::Exact && entry.offset(&miss) < 0;
    Explanation::new("The lock opens", "a lock that stays shut", rule).because(&[
        (is_reordered, "each number is compared with all three, so their order does not count."),
        (none_fits && !entry.is_combination_confirmed, OTHER_COMBINATION),
        (none_fits, "|| where && belongs, which makes a test that is always true."),
        (is_just_past, "a bound that is one too wide, or a number that is not tested."),
        (
            only_last_fits,
            "each test overwrites the result of the one before, or || stands where && belongs.",
        ),
        (is_below, "a missing absolute value, or || where && belongs."),
    ])
}
