//! Judges how a round ends, or where it was left.

use super::Round;
use crate::check::console::{Line, Run};
use crate::check::findings::{Findings, Judged, Stop};
use crate::check::guess::faults::{self, GuessFault};
use crate::check::guess::says::{Event, Says};
use crate::check::guess::tries::Try;
use crate::check::guess::vocabulary::{GAME_OVER, PAST};
use crate::check::words::Words;
use crate::logic::guessing::{Mode, TRIES};
use crate::logic::number::Decimal;

/// How far a round without a fault has come.
#[derive(Clone, Copy)]
pub enum Progress<'a> {
    /// The program waits for a guess, at a prompt that has just been printed.
    AtPrompt,
    /// It has answered a miss, and has tries to give.
    AfterMiss {
        misses: usize,
    },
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
            Self::AfterMiss { misses } if run.has_exited() => {
                findings.stops_before(run, "the next try", GuessFault::EndsEarly { misses })
            }
            Self::AtPrompt | Self::AfterMiss { .. } => {
                findings.stops_waiting(run);
                Ok(())
            }
            Self::LacksReply(guess) => findings.stops_before(
                run,
                &format!("the reply to the guess {guess}"),
                GuessFault::NoReply { guess },
            ),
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
        let says_game_over = |event: &&Event| Words::of(&event.line.raw).has(GAME_OVER);
        let closing = last.find(|says| matches!(says, Says::Outcome { .. })).or(last
            .then
            .iter()
            .find(says_game_over)
            .map(|event| event.line));
        let scored = last.find(|says| matches!(says, Says::Wins { .. } | Says::Rating(_)));
        let revealed = last.find(|says| matches!(says, Says::Secret(_)));
        let ending = closing
            .or(scored.filter(|_| next.is_some() || self.is_over()))
            .or(next)
            .or(revealed.filter(|line| self.is_over() || Words::of(&line.raw).has(PAST)));
        let prompt =
            last.then.last().filter(|event| event.says == Says::Prompt && ending.is_none());

        if !self.won && self.spent_at_most < TRIES {
            return match (ending, prompt, last.then) {
                (Some(ending), ..) => Err(self.ends_early(
                    revealed.filter(|line| line.number < ending.number).unwrap_or(ending),
                )),
                (_, Some(_), _) => Ok(Progress::AtPrompt),
                (.., []) => Ok(Progress::LacksReply(last.guess)),
                _ => Ok(Progress::AfterMiss { misses: self.spent }),
            };
        }
        if let Some(Event { line, .. }) =
            prompt.filter(|_| self.is_over() && self.mode != Mode::Tournament)
            && Words::of(&line.raw).same_as(&Words::of(&last.asked_at.raw))
        {
            return Err(self.asks_again(line));
        }
        if ending.is_none() && last.verdict().is_none() {
            return Ok(if prompt.is_some() {
                Progress::AtPrompt
            } else {
                Progress::LacksReply(last.guess)
            });
        }
        if ending.is_none() && !self.is_over() {
            return Ok(Progress::AtPrompt);
        }
        if self.spent == TRIES && last.then.iter().any(Event::is_hint) {
            self.findings.note(faults::THIRD_HINT);
        }
        if self.won || self.mode == Mode::Tournament {
            return Ok(Progress::Over { won: self.won });
        }
        if closing.or(revealed).or(scored).is_none() {
            if let Some(unknown) = last.then.iter().rfind(|event| {
                event.says == Says::Unknown && event.line.number > last.line.number + 1
            }) {
                return Err(Stop::unread(unknown.line, "the failure message"));
            }
            // The last miss may be told in words of its own, such as "Sorry, that was your last try".
            let reply_text = |attempt: &Try| {
                attempt.find(|says| matches!(says, Says::Reply(_))).map(|line| Words::of(&line.raw))
            };
            let is_said_anew = |words: Words| {
                tries[..tries.len() - 1]
                    .iter()
                    .filter_map(reply_text)
                    .all(|earlier| !earlier.same_as(&words))
            };
            if let Some(unknown) = last
                .find(|says| says == Says::Unknown)
                .filter(|_| reply_text(last).is_some_and(is_said_anew))
            {
                return Err(Stop::unread(unknown, "the failure message"));
            }
            let end = last
                .then
                .iter()
                .rfind(|event| matches!(event.says, Says::Reply(_)))
                .map_or(last.line, |event| event.line);
            return Ok(Progress::LacksFailureMessage(end));
        }
        if revealed.is_none() {
            self.findings.missing(last.line, "The correct number was …");
        }
        Ok(Progress::Over { won: false })
    }

    fn ends_early(&self, ending: &Line) -> Stop {
        match self.spent {
            0 => Stop::unread(ending, "the end of a round without a guess"),
            misses => Stop::fault(ending, GuessFault::EndsEarly { misses }),
        }
    }
}
