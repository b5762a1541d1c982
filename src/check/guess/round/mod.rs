//! Judges one round. The hidden secret is a set of candidates that each reply narrows.

mod ending;

use itertools::Itertools;

pub use self::ending::Progress;
use super::faults::{self, GuessFault};
use super::probes;
use super::says::{Event, Form, Says};
use super::tries::{
    Try, drop_printed_secret, in_range, maybe_printed, named_secrets, refusals, tries,
};
use super::vocabulary::WHOLE_GAME;
use crate::check::{Findings, Judged, Line, Stop, Words};
use crate::logic::guessing::{Mode, Reply, SECRETS, TRIES};
use crate::logic::number::Decimal;

struct Round<'f> {
    mode: Mode,
    candidates: Vec<i64>,
    /// Whether the candidates are numbers that the program itself named.
    is_named: bool,
    replies: Vec<(i64, Reply)>,
    /// How many guesses the round has in all.
    guesses: usize,
    /// The tries that were surely spent, and those that may have been.
    spent: usize,
    spent_at_most: usize,
    won: bool,
    /// The introduction came again, so two runs may have been pasted with nothing between them.
    may_have_restarted: bool,
    findings: &'f mut Findings,
}

/// `next` is the line that begins the next round.
pub fn judge<'a>(
    events: &[Event<'a>],
    mode: Mode,
    next: Option<&Line>,
    findings: &mut Findings,
) -> Judged<Progress<'a>> {
    let (opening, mut tries) = tries(events);
    let is_result = |event: &&Event| matches!(event.says, Says::Reply(_) | Says::Outcome { .. });
    let mut asked = opening.iter().skip_while(|event| event.says != Says::Prompt);
    if let Some(orphan) = asked.find(is_result).filter(|_| tries.is_empty()) {
        return Err(Stop::no_answers(orphan.line));
    }
    let named = named_secrets(opening, &tries);
    let printed_alone = drop_printed_secret(&mut tries, &named);
    if printed_alone || events.iter().any(|event| matches!(event.says, Says::DebugSecret(_))) {
        findings.note(faults::PRINTS_SECRET);
    }
    probes::tick(&tries, named.first().copied(), findings);
    let round = Round {
        mode,
        is_named: !named.is_empty(),
        candidates: if named.is_empty() { SECRETS.map(i64::from).collect() } else { named },
        replies: Vec::new(),
        guesses: tries.len(),
        spent: 0,
        spent_at_most: refusals(opening),
        won: false,
        may_have_restarted: false,
        findings,
    };
    match (round.play(opening, &tries, next), maybe_printed(&tries, mode)) {
        (Err(Stop::Breaks(_)), Some(line)) => Err(Stop::unread(line, "a guess or a debug line")),
        (judged, _) => judged,
    }
}

impl Round<'_> {
    fn play<'a>(
        mut self,
        opening: &[Event],
        tries: &[Try<'_, 'a>],
        next: Option<&Line>,
    ) -> Judged<Progress<'a>> {
        for event in opening {
            if let Says::Secret(secret) | Says::DebugSecret(secret) = event.says {
                self.tell_secret(event.line, secret)?;
            }
        }
        for (index, attempt) in tries.iter().enumerate() {
            self.take(attempt, &tries[..index], tries.get(index + 1), next)?;
        }
        tries.last().map_or(Ok(Progress::AtPrompt), |last| self.finish(tries, last, next))
    }

    fn is_over(&self) -> bool {
        self.won || self.spent >= TRIES
    }

    fn asks_again(&self, line: &Line) -> Stop {
        let fourth_try = GuessFault::FourthTry { guesses: self.guesses };
        Stop::fault(line, if self.won { GuessFault::AsksAfterWin } else { fourth_try })
    }

    fn take(
        &mut self,
        attempt: &Try,
        earlier: &[Try],
        following: Option<&Try>,
        next_round: Option<&Line>,
    ) -> Judged {
        if self.is_over() {
            // Another question may ask for anything, such as 1 to start anew.
            let prompt = |attempt: &Try| Words::of(attempt.asked_at.text()).wording();
            let asked = prompt(attempt);
            let surely_typed = !asked.is_empty()
                && earlier.iter().any(|other| prompt(other) == asked)
                || attempt.find(|says| matches!(says, Says::Reply(_))).is_some();
            return Err(if surely_typed && !self.may_have_restarted {
                self.asks_again(attempt.asked_at)
            } else {
                Stop::unread(attempt.line, "part of the same game")
            });
        }
        let guess = attempt.counted();
        if guess.is_some() {
            self.spent += 1;
            self.spent_at_most += 1 + refusals(attempt.then);
        } else if attempt.guess.whole().is_some_and(in_range)
            && earlier.iter().all(|other| other.guess != attempt.guess)
        {
            return Err(Stop::unread(attempt.line, "a guess that may be refused"));
        } else {
            self.spent_at_most += refusals(attempt.then).max(1);
            self.findings.note(faults::FREE_GUESS);
        }

        let (mut replied, mut asked_again, mut scored) = (false, false, false);
        for &Event { line, says, .. } in attempt.then {
            match says {
                Says::Intro => self.may_have_restarted = true,
                Says::Prompt => asked_again = replied,
                Says::Reply(_) if asked_again && !self.is_over() => {
                    return Err(Stop::no_answers(line));
                }
                Says::Reply(reply) => {
                    replied = true;
                    self.reply(attempt, line, reply)?;
                }
                Says::Wins { .. } | Says::Rating(_) => {
                    scored = replied && self.mode == Mode::Tournament
                }
                // After the score, "you win" is about the whole tournament.
                Says::Outcome { won } if !scored => {
                    if !std::mem::replace(&mut replied, true) {
                        self.reply(attempt, line, if won { Reply::Right } else { Reply::Wrong })?;
                    }
                    self.outcome(line, won, attempt, following.is_some())?;
                }
                // "The number was 7" may be how this program says that 7 is right.
                Says::Secret(secret) if secret == attempt.guess && attempt.verdict().is_none() => {
                    return Err(Stop::unread(line, "a win or a loss"));
                }
                Says::Secret(secret) => self.tell_secret(line, secret)?,
                Says::DebugSecret(secret) if !self.is_over() && self.is_named => {
                    self.tell_secret(line, secret)?
                }
                _ => {}
            }
        }
        match guess {
            Some(guess) if !self.won => {
                self.check_miss_was_answered(attempt, guess, following, next_round)
            }
            _ => Ok(()),
        }
    }

    fn reply(&mut self, attempt: &Try, line: &Line, reply: Reply) -> Judged {
        self.findings.has_judged = true;
        self.won |= reply == Reply::Right;
        match attempt.counted() {
            Some(guess) => self.narrow(line, guess, reply),
            None if reply == Reply::Right => {
                Err(Stop::fault(line, GuessFault::SecretOutOfRange(attempt.guess)))
            }
            None => Ok(()),
        }
    }

    fn narrow(&mut self, line: &Line, guess: i64, said: Reply) -> Judged {
        let left = self.candidates.clone();
        self.candidates.retain(|&secret| said.allows(guess, secret));
        if !self.candidates.is_empty() {
            self.replies.extend(Some((guess, said)).filter(|reply| !self.replies.contains(reply)));
            return Ok(());
        }
        let fault = match left[..] {
            [secret, ..] if self.is_named => {
                let is_near_hint = |&(other, reply): &(i64, Reply)| {
                    matches!(reply, Reply::Hot | Reply::Warm)
                        && other.cmp(&secret) == guess.cmp(&secret)
                };
                let has_near_hint = self.replies.iter().any(is_near_hint);
                let due = self.due(guess, secret);
                GuessFault::WrongReply { guess, secret, said, due, has_near_hint }
            }
            _ => {
                let fits_zero = said.allows(guess, 0)
                    && self.replies.iter().all(|&(guess, reply)| reply.allows(guess, 0));
                let due = left.iter().map(|&secret| self.due(guess, secret));
                let due = due.unique_by(|&reply| reply as u8).collect();
                GuessFault::ImpossibleReply { guess, said, left, due, fits_zero }
            }
        };
        Err(Stop::fault(line, fault))
    }

    /// The reply that the rules give on the current try.
    fn due(&self, guess: i64, secret: i64) -> Reply {
        self.mode.reply(self.spent.saturating_sub(1), guess, secret)
    }

    fn tell_secret(&mut self, line: &Line, secret: Decimal) -> Judged {
        let Some(told) = secret.whole().filter(|&number| in_range(number)) else {
            return Err(Stop::fault(line, GuessFault::SecretOutOfRange(secret)));
        };
        if !self.candidates.contains(&told) {
            let known = self.candidates.first().copied().unwrap_or(told);
            return Err(Stop::fault(line, GuessFault::SecretChanged { known, told }));
        }
        self.candidates = vec![told];
        Ok(())
    }

    fn outcome(&self, line: &Line, won: bool, attempt: &Try, goes_on: bool) -> Judged {
        if won != self.won {
            let fault = GuessFault::WrongOutcome { guess: attempt.guess, won: self.won };
            return Err(Stop::fault(line, fault));
        }
        if won || !goes_on || self.is_over() {
            return Ok(());
        }
        // A bare "you lose" may be what this program says to every miss.
        let reveals = attempt.find(|says| matches!(says, Says::Secret(_))).is_some();
        Err(if reveals || Words::of(&line.raw).has(WHOLE_GAME) {
            Stop::fault(line, GuessFault::LossTooEarly { misses: self.spent })
        } else {
            Stop::unread(line, "the reply to one miss or the end of the game")
        })
    }

    /// A miss that play went on from needs its hint.
    fn check_miss_was_answered(
        &mut self,
        attempt: &Try,
        guess: i64,
        following: Option<&Try>,
        next_round: Option<&Line>,
    ) -> Judged {
        let unknown = attempt.find(|says| says == Says::Unknown);
        let wants_hint = self.mode != Mode::Classic
            && self.spent_at_most < TRIES
            && !attempt.then.iter().any(Event::is_hint);
        if let Some(unknown) = unknown.filter(|_| wants_hint || attempt.verdict().is_none()) {
            return Err(Stop::unread(unknown, format!("the reply to the guess {guess}")));
        }
        let Some(after) = following.map(|following| following.line).or(next_round) else {
            return Ok(());
        };
        let after = attempt.then.first().map_or(after, |event| event.line);
        if attempt.verdict().is_none() {
            let is_bare = attempt.form == Form::Alone && attempt.then.is_empty();
            if is_bare && !self.is_named && self.spent == 1 {
                return Err(Stop::unread(attempt.line, "a guess or a debug line"));
            }
            self.narrow(after, guess, Reply::Wrong)?;
            self.findings.missing(attempt.line, &Reply::Wrong.to_string());
        }
        if !wants_hint || following.is_none() {
            return Ok(());
        }
        let due = self.candidates.iter().exactly_one().ok().map(|&secret| self.due(guess, secret));
        Err(Stop::fault(after, GuessFault::NoHint { guess, due }))
    }
}
