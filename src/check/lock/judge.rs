//! Judges each attempt at a lock.

use super::attempts::{Claim, gather};
use super::read;
use crate::check::Exercise;
use crate::check::console::Console;
use crate::check::findings::{Findings, Judged, Stop};
use crate::check::probes::{MISSES, Rule};
use crate::logic::lock::{Combination, Mode, PROMPTS, TOLERANCE, outcome};
use itertools::Itertools;

/// The sizes of dial on which a program may have wrapped its numbers.
const DIALS: [i64; 4] = [40, 60, 100, 1000];
const OTHER_COMBINATION: &str =
    "the program has another combination; if so, enter it beside the run.";
const EDGE: i64 = TOLERANCE as i64;

pub fn judge(console: &Console, combination: Combination, findings: &mut Findings) -> Judged {
    let mut claims = Vec::new();
    let mut read = Ok(());
    for run in console.runs() {
        read = read.and(gather(&run, &read::events(&run), &mut claims, findings));
    }
    let mode = match findings.exercise {
        Some(Exercise::LockExact) => Mode::Exact,
        Some(_) => Mode::Tolerant,
        None => detect(&claims, combination, findings)?,
    };
    findings.exercise = Some(Exercise::of_lock(mode));
    for claim in &claims {
        claim.judge(mode, combination, findings)?;
    }
    read
}

/// A lock is taken for the exact one only if it refused a near miss and opened for none.
fn detect(claims: &[Claim], combination: Combination, findings: &mut Findings) -> Judged<Mode> {
    let furthest = |claim: &Claim| claim.offsets(combination).map(i64::abs).max().unwrap_or(0);
    let near_miss = |claim: &&Claim| (1..=EDGE).contains(&furthest(claim));
    if claims.iter().filter(near_miss).any(|claim| claim.fits) {
        return Ok(Mode::Tolerant);
    }
    match claims.iter().filter(near_miss).map(furthest).min() {
        None => Ok(Mode::Tolerant),
        Some(EDGE) => Err(Stop::Unclear(
            "The lock stayed shut for a number 3 away. That is right for the exact lock and a fault in the one that allows ±3: choose which yours is.".to_owned(),
        )),
        Some(_) => {
            findings.note("A near miss did not open the lock, so it was taken for the exact one. If yours should allow ±3, choose that exercise.");
            Ok(Mode::Exact)
        }
    }
}

impl Claim<'_> {
    fn offsets(&self, Combination(wanted): Combination) -> impl Iterator<Item = i64> {
        self.numbers.iter().map(move |&(position, number)| number - i64::from(wanted[position]))
    }

    fn judge(&self, mode: Mode, combination: Combination, findings: &mut Findings) -> Judged {
        findings.judged = true;
        let wanted = combination.0;
        let misses: Vec<(usize, i64)> = self
            .numbers
            .iter()
            .copied()
            .filter(|&(at, number)| !mode.fits(number, wanted[at]))
            .collect();
        let early = self.is_outcome && self.numbers.len() < PROMPTS.len();
        let entered =
            IntoIterator::into_iter(self.numbers.iter().map(|&(_, number)| number)).join(", ");
        let allowed = if mode == Mode::Exact { "equal to" } else { "within 3 of" };
        let wraps = |dial: i64| {
            misses.iter().all(|&(at, number)| {
                (0..dial).contains(&number)
                    && (mode.fits(number - dial, wanted[at])
                        || mode.fits(number + dial, wanted[at]))
            })
        };
        let (rule, cause) = match (misses.first(), self.fits) {
            _ if early && (self.fits || mode == Mode::Exact) => {
                let rule = "All three numbers are asked before the lock answers.";
                return Err(Stop::fault(self.line, PROMPTS[self.numbers.len()], rule));
            }
            (None, false) => {
                let on_edge = self.offsets(combination).any(|offset| offset.abs() == EDGE);
                let cause = if on_edge { "< where <= belongs." } else { OTHER_COMBINATION };
                (
                    format!(
                        "Each of {entered} is {allowed} its number in {combination}, so it fits."
                    ),
                    Some(cause),
                )
            }
            (Some(_), true) if mode != Mode::Exact && DIALS.into_iter().any(wraps) => {
                findings.note("The lock opens as if its dial wrapped around. Ours does not; both are accepted.");
                return Ok(());
            }
            (Some(&(at, number)), true) => {
                let cause = if misses.len() == PROMPTS.len() {
                    OTHER_COMBINATION
                } else if misses.iter().all(|&(at, _)| at < 2) && misses.len() > 1 {
                    "each test overwrites the result of the one before, or || stands where && belongs."
                } else if number < i64::from(wanted[at]) {
                    "a missing absolute value, or || where && belongs."
                } else {
                    "a bound that is too wide, or || where && belongs."
                };
                (
                    format!(
                        "{number} is not {allowed} {}, so the lock with {combination} stays shut.",
                        wanted[at]
                    ),
                    Some(cause),
                )
            }
            _ => {
                if early {
                    findings.note("The program gives up at the first wrong number. Ours asks for all three; both are accepted.");
                }
                self.tick_rules(mode, combination, &misses, findings);
                return Ok(());
            }
        };
        let expected = if early { PROMPTS[self.numbers.len()] } else { outcome(misses.is_empty()) };
        Err(Stop::fault(self.line, expected, &rule).because(cause))
    }

    fn tick_rules(
        &self,
        mode: Mode,
        combination: Combination,
        misses: &[(usize, i64)],
        findings: &mut Findings,
    ) {
        let all_at = |offset: i64| {
            self.numbers.len() == PROMPTS.len()
                && self.offsets(combination).all(|other| other == offset)
        };
        findings.exercised_if(all_at(0), Rule::ExactCombination);
        findings.exercised_if(all_at(EDGE), Rule::EdgeAbove);
        findings.exercised_if(all_at(-EDGE), Rule::EdgeBelow);
        if let [(at, number)] = *misses {
            let offset = number - i64::from(combination.0[at]);
            let just_past = if mode == Mode::Exact { 1 } else { EDGE + 1 };
            findings.exercised_if(offset.abs() == just_past, MISSES[at]);
            findings.exercised_if(offset == -just_past, Rule::PastEdgeBelow);
        }
    }
}
