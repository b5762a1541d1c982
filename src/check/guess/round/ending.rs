//! Judges how a round ends, or where it was left.

use std::collections::HashSet;

use super::Round;
use crate::check::guess::faults::{self, GuessFault};
use crate::check::guess::says::{Event, Says};
use crate::check::guess::tries::Try;
use crate::check::guess::vocabulary::{GAME_OVER, PAST};
use crate::check::{Findings, Judged, Line, Run, Stop, Words};
use crate::logic::guessing::{Mode, TRIES};
use crate::logic::number::Decimal;

/// How far a round without a fault has come.
#[derive(Clone, Copy)]
pub enum Progress<'a> {
    /// The program waits for a guess, at a prompt that has just been printed.
    AtPrompt,
    /// It has answered this many misses, and has tries to give.
    AfterMisses(usize),
    LacksReply(Decimal),
    /// With the last line of the third miss.
    LacksFailureMessage(&'a Line),
    Over {
        won: bool,
    },
}

impl Progress<'_> {
    /// Judges a run that ends here.
    pub fn at_the_end_of(self, run: &Run, findings: &mut Findings) -> Judged {
        match self {
            Self::Over { .. } => Ok(()),
            Self::AfterMisses(misses) if run.has_exited() => {
                findings.stops_before(run, "the next try", GuessFault::EndsEarly { misses })
            }
            Self::AtPrompt | Self::AfterMisses(_) => {
                findings.stops_waiting(run);
                Ok(())
            }
            Self::LacksReply(guess) => {
                let reply = format!("the reply to the guess {guess}");
                findings.stops_before(run, &reply, GuessFault::NoReply { guess })
            }
            Self::LacksFailureMessage(_) => {
                findings.stops_before(run, "the failure message", GuessFault::NoFailureMessage)
            }
        }
    }
}

impl Round<'_> {
    pub(super) fn finish<'a>(
        self,
        tries: &[Try<'_, 'a>],
        last: &Try<'_, 'a>,
        next: Option<&Line>,
    ) -> Judged<Progress<'a>> {
        let game_over = last.then.iter().find(|event| Words::of(event.printed).has(GAME_OVER));
        let outcome = last.find(|says| matches!(says, Says::Outcome { .. }));
        let closing = outcome.or(game_over.map(|event| event.line));
        let scored = last.find(|says| matches!(says, Says::Wins { .. } | Says::Rating(_)));
        let revealed = last.find(|says| matches!(says, Says::Secret(_)));
        let scored_last = scored.filter(|_| next.is_some() || self.is_over());
        let told = revealed.filter(|line| self.is_over() || Words::of(&line.raw).has(PAST));
        let ending = closing.or(scored_last).or(next).or(told);
        let prompt =
            last.then.last().filter(|event| event.says == Says::Prompt && ending.is_none());

        if !self.won && self.spent_at_most < TRIES {
            return match (ending, prompt, last.then) {
                (Some(ending), ..) if self.spent == 0 => {
                    Err(Stop::unread(ending, "the end of a round without a guess"))
                }
                (Some(ending), ..) => {
                    let line =
                        revealed.filter(|line| line.number < ending.number).unwrap_or(ending);
                    Err(Stop::fault(line, GuessFault::EndsEarly { misses: self.spent }))
                }
                (_, Some(_), _) => Ok(Progress::AtPrompt),
                (.., []) => Ok(Progress::LacksReply(last.guess)),
                _ => Ok(Progress::AfterMisses(self.spent)),
            };
        }
        if let Some(Event { line, .. }) =
            prompt.filter(|_| self.is_over() && self.mode != Mode::Tournament)
            && line.says_the_same_as(last.asked_at)
        {
            return Err(self.asks_again(line));
        }
        if ending.is_none() && last.verdict().is_none() && prompt.is_none() {
            return Ok(Progress::LacksReply(last.guess));
        }
        if ending.is_none() && (last.verdict().is_none() || !self.is_over()) {
            return Ok(Progress::AtPrompt);
        }
        if self.spent == TRIES && last.then.iter().any(Event::is_hint) {
            self.findings.note(faults::THIRD_HINT);
        }
        if self.won || self.mode == Mode::Tournament {
            return Ok(Progress::Over { won: self.won });
        }
        if closing.or(revealed).or(scored).is_none() {
            // Any words that no earlier miss got may be the failure message.
            let earlier = tries[..tries.len() - 1].iter().flat_map(|attempt| attempt.then);
            let wording = |event: &Event| Words::of(event.printed).wording();
            let earlier: HashSet<String> = earlier.map(wording).collect();
            let is_new = |event: &&Event| {
                matches!(event.says, Says::Unknown | Says::Remark)
                    && !earlier.contains(&wording(event))
            };
            if let Some(unknown) = last.then.iter().find(is_new) {
                return Err(Stop::unread(unknown.line, "the failure message"));
            }
            let reply = last.then.iter().rfind(|event| matches!(event.says, Says::Reply(_)));
            return Ok(Progress::LacksFailureMessage(reply.map_or(last.line, |reply| reply.line)));
        }
        if revealed.is_none() {
            self.findings.missing(last.line, "The correct number was …");
        }
        Ok(Progress::Over { won: false })
    }
}
