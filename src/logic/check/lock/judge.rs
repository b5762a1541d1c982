//! Judges each attempt at a lock.

use super::{Event, Says, read};
use crate::logic::check::Exercise;
use crate::logic::check::console::{Console, Line, Run};
use crate::logic::check::findings::{Findings, Judged, Stop};
use crate::logic::check::probes::{MISSES, Rule};
use crate::logic::lock::{Combination, Mode, PROMPTS, TOLERANCE, outcome};
use crate::logic::text::joined;

/// The sizes of dial on which a program may have wrapped its numbers.
const DIALS: [i64; 4] = [40, 60, 100, 1000];
const EDGE: i64 = TOLERANCE as i64;

/// The numbers entered, and what the program said of them.
struct Claim<'a> {
    line: &'a Line<'a>,
    /// Each with its position.
    numbers: Vec<(usize, i64)>,
    fits: bool,
    /// It is about the lock, not about one number.
    is_outcome: bool,
}

pub fn judge(console: &Console, combination: Combination, findings: &mut Findings) -> Judged {
    let mut claims = Vec::new();
    let mut read = Ok(());
    for run in console.runs() {
        read = read.and(gather(&run, &read::events(&run), &mut claims, findings));
    }
    let told = findings.exercise;
    findings.exercise.get_or_insert(Exercise::LockTolerant);
    let mode = match told {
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

fn gather<'a>(
    run: &Run,
    events: &[Event<'a>],
    claims: &mut Vec<Claim<'a>>,
    findings: &mut Findings,
) -> Judged {
    let mut numbers: Vec<i64> = Vec::new();
    let (mut asked, mut decided, mut gives_feedback) = (false, false, false);
    let mut unread: Option<&Line> = None;
    for (index, &Event { line, says }) in events.iter().enumerate() {
        let all = |numbers: &[i64]| numbers.iter().copied().enumerate().collect();
        let complete = numbers.len() == PROMPTS.len();
        let outcome_follows =
            events.get(index + 1).is_some_and(|next| matches!(next.says, Says::Opens(_)));
        let says = match says {
            Says::Fits(None, fits)
                if complete && !gives_feedback && !outcome_follows && !decided =>
            {
                Says::Opens(fits)
            }
            _ => says,
        };
        match says {
            Says::Prompt(named, text) => {
                if asked && complete && !decided {
                    let line = unread.unwrap_or(line);
                    return Err(Stop::unread(line, "the outcome of the attempt above it"));
                }
                if named.is_some_and(|named| named > numbers.len()) {
                    return Err(Stop::no_answers(line));
                }
                // Numbers before the first prompt were printed, not typed. Prompts are often copied
                // and left unchanged, so the position that one names counts only after a verdict.
                let position = match named {
                    _ if !asked => 0,
                    Some(named) if decided || gives_feedback => named,
                    None if decided => 0,
                    _ => numbers.len(),
                };
                numbers.truncate(position);
                (asked, decided, unread) = (true, false, None);
                findings.compare(line, text, PROMPTS.get(position).unwrap_or(&""));
            }
            Says::Number(number) => {
                if decided {
                    numbers.clear();
                    (asked, decided) = (false, false);
                }
                numbers.push(number.whole().ok_or_else(|| Stop::unread(line, "a whole number"))?);
                if !asked {
                    findings.missing(line, PROMPTS[0]);
                }
            }
            Says::Refusal => {
                numbers.pop();
                findings.extra(line);
            }
            Says::Fits(position, fits) => {
                gives_feedback |= !complete;
                let position = position
                    .or(numbers.len().checked_sub(1).filter(|_| gives_feedback && !decided));
                if let Some((position, &number)) = position
                    .and_then(|at| Some((at, numbers.get(at)?)))
                    .filter(|(at, _)| *at < PROMPTS.len())
                {
                    claims.push(Claim {
                        line,
                        numbers: vec![(position, number)],
                        fits,
                        is_outcome: false,
                    });
                }
                findings.extra(line);
            }
            // The lock's state before an attempt.
            Says::Opens(_) if numbers.is_empty() && !asked || decided && unread.is_some() => {
                findings.extra(line)
            }
            Says::Opens(fits) => {
                let unanswered = index > 0 && matches!(events[index - 1].says, Says::Prompt(..));
                if numbers.is_empty() || unanswered {
                    return Err(Stop::no_answers(line));
                }
                if numbers.len() > PROMPTS.len() || !complete && unread.is_some() {
                    return Err(Stop::unread(
                        unread.unwrap_or(line),
                        "part of an attempt of three numbers",
                    ));
                }
                claims.push(Claim { line, numbers: all(&numbers), fits, is_outcome: true });
                (decided, unread) = (true, None);
                findings.compare(line, line.text(), outcome(fits));
            }
            Says::Unknown => {
                unread = Some(line);
                // Text typed where a number belongs is the user's, not the program's.
                let was_typed = index > 0
                    && matches!(events[index - 1].says, Says::Prompt(..))
                    && index + 1 == events.len();
                if !was_typed {
                    findings.extra(line);
                }
            }
        }
    }
    if decided || numbers.is_empty() && !asked {
        return Ok(());
    }
    match unread {
        Some(line) if numbers.len() >= PROMPTS.len() => {
            Err(Stop::unread(line, "whether the lock opens"))
        }
        _ if numbers.len() >= PROMPTS.len() && run.has_exited() => {
            Err(Stop::ended_early("it said whether the lock opens"))
        }
        _ => {
            findings.note_cut_short();
            Ok(())
        }
    }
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
        let entered = joined(self.numbers.iter().map(|&(_, number)| number), ", ");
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
                let cause = if on_edge {
                    "< where <= belongs."
                } else {
                    "the program has another combination; if so, set it above."
                };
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
                let cause = if misses.iter().all(|&(at, _)| at < 2) && misses.len() > 1 {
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
