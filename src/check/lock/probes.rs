//! The attempts that test a lock at and past its bounds.

use std::fmt;

use itertools::Itertools;

use super::faults::Entry;
use crate::check::{Findings, Probe};
use crate::logic::lock::{Combination, Mode, outcome};

pub const OUT_OF_REACH: &[&str] =
    &["Whether each number is tested as it is entered, or all three in a single if statement."];

/// An attempt, by how far its numbers are from the combination.
#[derive(Clone, Copy)]
enum Rule {
    All(i64),
    Only { position: usize, offset: i64 },
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let away = |offset: i64| {
            format!("{} {}", offset.abs(), if offset < 0 { "below" } else { "above" })
        };
        match *self {
            Self::All(0) => f.write_str("The combination itself"),
            Self::All(offset) => write!(f, "Every number {}", away(offset)),
            Self::Only { position, offset } => {
                let ordinal = ["first", "second", "third"][position];
                write!(f, "Only the {ordinal} number {}", away(offset))
            }
        }
    }
}

pub fn all(mode: Mode, Combination(wanted): Combination) -> Vec<Probe> {
    let edge = i64::from(mode.tolerance());
    let within = [0, edge, -edge].into_iter().dedup().map(Rule::All);
    let past = (0..wanted.len()).cartesian_product([edge + 1, -edge - 1]);
    let probe = |rule: Rule| {
        let offset = |at: usize| match rule {
            Rule::All(offset) => offset,
            Rule::Only { position, offset } if position == at => offset,
            Rule::Only { .. } => 0,
        };
        let entered: [i64; 3] = std::array::from_fn(|at| i64::from(wanted[at]) + offset(at));
        let opens = entered.iter().zip(wanted).all(|(&number, wanted)| mode.fits(number, wanted));
        Probe::new(rule, entered.iter().join(", "), outcome(opens))
    };
    let past = past.map(|(position, offset)| Rule::Only { position, offset });
    within.chain(past).map(probe).collect()
}

pub fn tick(entry: &Entry, findings: &mut Findings) {
    let offsets = entry.numbers.iter().map(|number| entry.offset(number));
    if let (Ok(offset), 3) = (offsets.dedup().exactly_one(), entry.numbers.len()) {
        findings.exercised(Rule::All(offset));
    }
    if let [miss @ (position, _)] = entry.misses()[..] {
        findings.exercised(Rule::Only { position, offset: entry.offset(&miss) });
    }
}
