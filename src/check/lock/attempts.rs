//! Follows a lock's dialogue, and notes what the program claimed of which numbers.

use std::collections::HashSet;

use super::faults::LockFault;
use super::read::{Event, Says, plain_claim};
use super::vocabulary::STATES;
use crate::check::reading::Reading;
use crate::check::{Findings, Judged, Line, Run, Stop, Words};
use crate::logic::lock::{PROMPTS, outcome};

/// The numbers entered, and what the program said of them.
pub struct Claim<'a> {
    pub line: &'a Line,
    /// Each with its position.
    pub numbers: Vec<(usize, i64)>,
    pub fits: bool,
    /// It is about the lock, not about one number.
    pub is_outcome: bool,
    /// The program ended after `line` without a word.
    pub is_silent: bool,
}

#[derive(Default)]
struct Attempt<'a> {
    numbers: Vec<i64>,
    /// A prompt has been printed. Numbers before the first were printed too, not typed.
    asked: bool,
    /// The program has said whether the lock opens.
    decided: bool,
    /// The program comments on single numbers, so a bare "correct" is not about the lock.
    comments: bool,
    unread: Option<&'a Line>,
}

pub fn gather<'a>(
    run: &Run<'a>,
    events: &[Event<'a>],
    claims: &mut Vec<Claim<'a>>,
    findings: &mut Findings,
) -> Judged {
    let is_prompt = |event: &Event| matches!(event.says, Says::Prompt { .. });
    let has_prompts = events.iter().any(is_prompt);
    let mut attempt = Attempt::default();
    // What a program also prints before it has three numbers says nothing about them.
    let mut scenery = HashSet::new();
    for (index, &Event { line, printed, says }) in events.iter().enumerate() {
        let is_awaited = index > 0 && is_prompt(&events[index - 1]);
        let wants_outcome = attempt.is_complete() && !attempt.decided && !attempt.comments;
        let words = Words::of(printed);
        if !attempt.is_complete() && !attempt.decided {
            scenery.insert(words.wording());
        }
        let is_news = !scenery.contains(&words.wording());
        let last_outcome = claims.last().filter(|claim| attempt.decided && claim.is_outcome);
        let is_about_lock = !matches!(says, Says::Comment { position: Some(_), .. });
        let denied = last_outcome
            .filter(|claim| is_news && is_about_lock && says.fits() == Some(!claim.fits));
        let unknown = (is_news && says == Says::Unknown).then(|| words.read::<Says>());
        let is_muddled = unknown.as_ref().is_some_and(Reading::has_claims);
        if is_muddled || denied.is_some_and(|claim| !is_verdict(claim.line) || !is_verdict(line)) {
            // The outcome may not be meant as it was read.
            claims.truncate(claims.len() - usize::from(attempt.decided));
            return Err(Stop::unsure(line));
        }
        let repeats = attempt.decided && denied.is_none();
        match says {
            Says::Prompt { position } => {
                findings.compare(line, printed, attempt.prompt(line, position)?)
            }
            Says::Number(number) => {
                attempt.enter(number.whole().ok_or_else(|| Stop::unread(line, "a whole number"))?);
                if !has_prompts {
                    findings.missing(line, PROMPTS[0]);
                }
            }
            Says::Outcome { .. } if is_awaited => return Err(Stop::no_answers(line)),
            // The lock's state before an attempt, or a remark after one.
            Says::Outcome { .. } if attempt.numbers.is_empty() || repeats => findings.extra(line),
            Says::Outcome { opens } => claims.push(attempt.outcome(line, opens, findings)?),
            Says::Comment { position: None, fits } if wants_outcome => {
                claims.push(attempt.outcome(line, fits, findings)?);
            }
            // Text typed where a number belongs is the user's, not the program's.
            Says::Unknown if is_awaited && index + 1 == events.len() => {}
            Says::Comment { .. } | Says::Refusal | Says::Unknown => {
                if unknown.is_some_and(|reading| !reading.is_understood()) {
                    findings.add(Stop::unsure(line));
                }
                claims.extend(attempt.remark(line, says));
                findings.extra(line);
            }
        }
    }
    claims.extend(attempt.end(run, events.last().is_some_and(is_prompt), findings)?);
    Ok(())
}

/// Whether a line plainly answers an attempt, so that it is a fault to print its opposite too.
fn is_verdict(line: &Line) -> bool {
    let words = Words::of(line.text());
    matches!(plain_claim(&words), Some(Says::Outcome { .. })) && !words.has(STATES)
}

impl<'a> Attempt<'a> {
    fn is_complete(&self) -> bool {
        self.numbers.len() == PROMPTS.len()
    }

    /// Returns the handout's prompt for this point.
    fn prompt(&mut self, line: &Line, named: Option<usize>) -> Judged<&'static str> {
        if self.asked && self.is_complete() && !self.decided {
            let line = self.unread.unwrap_or(line);
            return Err(Stop::unread(line, "the outcome of the attempt above it"));
        }
        if named.is_some_and(|named| named > self.numbers.len()) {
            return Err(Stop::no_answers(line));
        }
        // Prompts are often copied and left unchanged, so what one names counts only after a verdict.
        let position = match named {
            _ if !self.asked => 0,
            Some(named) if self.decided || self.comments => named,
            None if self.decided => 0,
            _ => self.numbers.len(),
        };
        self.numbers.truncate(position);
        (self.asked, self.decided, self.unread) = (true, false, None);
        Ok(PROMPTS.get(position).unwrap_or(&""))
    }

    fn enter(&mut self, number: i64) {
        if self.decided {
            *self = Self::default();
        }
        self.numbers.push(number);
    }

    fn remark(&mut self, line: &'a Line, says: Says) -> Option<Claim<'a>> {
        match says {
            Says::Comment { position, fits } => {
                self.comments |= !self.is_complete();
                let last =
                    self.numbers.len().checked_sub(1).filter(|_| self.comments && !self.decided);
                let position = position.or(last).filter(|&position| position < PROMPTS.len())?;
                let numbers = vec![(position, *self.numbers.get(position)?)];
                return Some(Claim { line, numbers, fits, is_outcome: false, is_silent: false });
            }
            Says::Refusal => _ = self.numbers.pop(),
            _ => self.unread = Some(line),
        }
        None
    }

    fn outcome(
        &mut self,
        line: &'a Line,
        fits: bool,
        findings: &mut Findings,
    ) -> Judged<Claim<'a>> {
        if self.numbers.len() > PROMPTS.len()
            || !self.is_complete() && (self.unread.is_some() || !self.asked)
        {
            let line = self.unread.unwrap_or(line);
            return Err(Stop::unread(line, "part of an attempt of three numbers"));
        }
        (self.decided, self.unread) = (true, None);
        // The handout has words only for a lock that opens.
        if fits {
            findings.compare(line, line.text(), outcome(true));
        }
        Ok(self.claim(line, fits))
    }

    fn claim(&self, line: &'a Line, fits: bool) -> Claim<'a> {
        let numbers = self.numbers.iter().copied().enumerate().collect();
        Claim { line, numbers, fits, is_outcome: true, is_silent: false }
    }

    fn end(
        &self,
        run: &Run<'a>,
        is_waiting: bool,
        findings: &mut Findings,
    ) -> Judged<Option<Claim<'a>>> {
        let lacks_outcome = self.numbers.len() >= PROMPTS.len();
        match (self.unread, run.lines.last()) {
            _ if self.decided || self.numbers.is_empty() && !self.asked => {}
            (Some(line), _) if lacks_outcome => {
                return Err(Stop::unread(line, "whether the lock opens"));
            }
            (_, Some(&line)) if self.is_complete() && !is_waiting && run.has_exited() => {
                return Ok(Some(Claim { is_silent: true, ..self.claim(line, false) }));
            }
            _ if lacks_outcome && !is_waiting && !run.has_exited() => findings.stops_before(
                run,
                "it says whether the lock opens",
                LockFault::NoOutcome,
            )?,
            _ => findings.stops_waiting(run),
        }
        Ok(None)
    }
}
