//! Judges one round. The hidden secret is a set of candidates that each reply narrows.

use super::tries::{Try, drop_printed_secret, in_range, named_secrets, refusals, tries};
use super::{Event, Form, Says, faults};
use crate::check::console::Line;
use crate::check::findings::{Findings, Judged, Stop};
use crate::check::probes::{HINTS, Rule};
use crate::check::words::Words;
use crate::logic::guessing::console::{LOST, PROMPT, WON, reveal_line};
use crate::logic::guessing::{Mode, Reply, SECRETS, TRIES};
use crate::logic::number::Decimal;
use crate::logic::text::counted;

struct Round<'f> {
    mode: Mode,
    candidates: Vec<i64>,
    /// Whether the candidates are numbers that the program itself named.
    named: bool,
    replies: Vec<(i64, Reply)>,
    /// The tries that were surely spent, and those that may have been.
    spent: usize,
    spent_at_most: usize,
    won: bool,
    /// The introduction came again, so two runs may have been pasted with nothing between them.
    may_have_restarted: bool,
    findings: &'f mut Findings,
}

/// Whether the round was won, or `None` if the run stops inside it. `next` begins the next round.
pub fn judge(
    events: &[Event],
    mode: Mode,
    next: Option<&Line>,
    findings: &mut Findings,
) -> Judged<Option<bool>> {
    let (opening, mut tries) = tries(events);
    if let Some(orphan) = opening
        .iter()
        .skip_while(|event| event.says != Says::Prompt)
        .find(|event| matches!(event.says, Says::Reply(_) | Says::Outcome(_)) && tries.is_empty())
    {
        return Err(Stop::no_answers(orphan.line));
    }
    let named = named_secrets(opening, &tries);
    let printed_alone = drop_printed_secret(&mut tries, &named);
    if printed_alone || events.iter().any(|event| matches!(event.says, Says::DebugSecret(_))) {
        findings.note("The program prints its secret. That helps with testing; take it out before you hand in.");
    }
    let mut round = Round {
        mode,
        named: !named.is_empty(),
        candidates: if named.is_empty() { SECRETS.map(i64::from).collect() } else { named },
        replies: Vec::new(),
        spent: 0,
        spent_at_most: refusals(opening),
        won: false,
        may_have_restarted: false,
        findings,
    };
    for event in opening {
        if let Says::Secret(secret) | Says::DebugSecret(secret) = event.says {
            round.tell_secret(event.line, secret)?;
        }
    }
    for (index, attempt) in tries.iter().enumerate() {
        round.take(attempt, tries.get(index + 1), next)?;
    }
    let Some(last) = tries.last() else { return Ok(None) };
    round.finish(&tries, last, next)
}

impl Round<'_> {
    fn is_over(&self) -> bool {
        self.won || self.spent >= TRIES
    }

    fn take(
        &mut self,
        attempt: &Try,
        following: Option<&Try>,
        next_round: Option<&Line>,
    ) -> Judged {
        if self.is_over() {
            let surely_typed = attempt.asked_at.number != attempt.line.number
                || attempt.form == Form::AfterRequest
                || attempt.find(|says| matches!(says, Says::Reply(_))).is_some();
            return Err(if surely_typed && !self.may_have_restarted {
                faults::asks_again(attempt.asked_at, self.won)
            } else {
                Stop::unread(attempt.line, "part of the same game")
            });
        }
        let guess = attempt.counted();
        self.spent += usize::from(guess.is_some());
        self.spent_at_most += if guess.is_some() {
            1 + refusals(attempt.then)
        } else {
            refusals(attempt.then).max(1)
        };
        if guess.is_none() {
            self.findings.note("A guess outside 1 to 10, or a repeated one, may cost a try or not: the handout does not say.");
        }

        let (mut replied, mut asked_again, mut scored) = (false, false, false);
        for event in attempt.then {
            match event.says {
                Says::Intro => self.may_have_restarted = true,
                Says::Prompt => asked_again = replied,
                Says::Reply(_) if asked_again && !self.is_over() => {
                    return Err(Stop::no_answers(event.line));
                }
                Says::Reply(reply) => {
                    replied = true;
                    self.reply(attempt, event.line, reply)?;
                }
                Says::Wins(..) => scored = replied && self.mode == Mode::Tournament,
                // After the score, "you win" is about the whole tournament.
                Says::Outcome(won) if !scored => {
                    if !std::mem::replace(&mut replied, true) {
                        self.reply(
                            attempt,
                            event.line,
                            if won { Reply::Right } else { Reply::Wrong },
                        )?;
                    }
                    self.outcome(event.line, won, attempt, following.is_some())?;
                }
                Says::Secret(secret) => self.tell_secret(event.line, secret)?,
                Says::DebugSecret(secret) if !self.is_over() && self.named => {
                    self.tell_secret(event.line, secret)?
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
        self.findings.judged = true;
        if reply == Reply::Right {
            self.won = true;
            if attempt.counted().is_none() {
                return Err(faults::out_of_range(line, attempt.guess, &Reply::Wrong.to_string()));
            }
        }
        attempt.counted().map_or(Ok(()), |guess| self.narrow(line, guess, reply))
    }

    fn narrow(&mut self, line: &Line, guess: i64, reply: Reply) -> Judged {
        let before = self.candidates.clone();
        self.candidates.retain(|&secret| reply.allows(guess, secret));
        if !self.replies.contains(&(guess, reply)) {
            self.replies.push((guess, reply));
        }
        if !self.candidates.is_empty() {
            return Ok(());
        }
        let due = |secret: i64| self.due(guess, secret);
        Err(match before[..] {
            [secret, ..] if self.named => {
                faults::wrong_reply(line, guess, secret, reply, due(secret))
            }
            _ => {
                let fits_zero = self.replies.iter().all(|&(guess, reply)| reply.allows(guess, 0));
                faults::impossible_reply(line, guess, reply, &before, &due)
                    .because(fits_zero.then_some(faults::RANGE_FROM_ZERO))
            }
        })
    }

    /// The reply that the rules give on the current try.
    fn due(&self, guess: i64, secret: i64) -> Reply {
        self.mode.reply(self.spent.saturating_sub(1), guess, secret)
    }

    fn tell_secret(&mut self, line: &Line, secret: Decimal) -> Judged {
        let Some(number) = secret.whole().filter(|&number| in_range(number)) else {
            return Err(faults::out_of_range(line, secret, "a number from 1 to 10"));
        };
        if !self.candidates.contains(&number) {
            let known = self.candidates.first().copied().unwrap_or(number);
            let rule = format!(
                "Earlier lines of this round show that the secret is {known}, not {number}."
            );
            let cause = "the secret is drawn again, or another variable is printed.";
            return Err(
                Stop::fault(line, &reveal_line(Mode::Tournament, known), &rule).because(cause)
            );
        }
        self.candidates = vec![number];
        Ok(())
    }

    fn outcome(&mut self, line: &Line, won: bool, attempt: &Try, goes_on: bool) -> Judged {
        if won != self.won {
            let (result, message) = if self.won { ("won", WON) } else { ("not won", LOST) };
            let rule = format!(
                "The round was {result} with the guess {}, so this message does not belong here.",
                attempt.guess
            );
            return Err(Stop::fault(line, message, &rule)
                .because("the message is printed without testing for a win."));
        }
        if !won && goes_on && !self.is_over() {
            return Err(Stop::unread(line, "the reply to one miss or the end of the game"));
        }
        Ok(())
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
            return Err(Stop::unread(unknown, &format!("the reply to the guess {guess}")));
        }
        let Some(after) = following.map(|following| following.line).or(next_round) else {
            return Ok(());
        };
        let after = attempt.then.first().map_or(after, |event| event.line);
        if attempt.verdict().is_none() {
            if !self.named
                && attempt.form == Form::Alone
                && self.spent == 1
                && attempt.then.is_empty()
            {
                return Err(Stop::unread(attempt.line, "a guess or a debug line"));
            }
            self.narrow(after, guess, Reply::Wrong)?;
            self.findings.missing(attempt.line, &Reply::Wrong.to_string());
        }
        if !wants_hint || following.is_none() {
            return Ok(());
        }
        let expected = match self.candidates[..] {
            [secret] => self.due(guess, secret).to_string(),
            _ => "hot, warm or cold".to_owned(),
        };
        let rule =
            format!("The guess {guess} missed with tries left, so it needs a hint: {expected}.");
        let cause = "no branch covers this distance, often for a missing absolute value.";
        Err(Stop::fault(after, &expected, &rule).because(cause))
    }

    fn finish(mut self, tries: &[Try], last: &Try, next: Option<&Line>) -> Judged<Option<bool>> {
        let closing = last.find(|says| matches!(says, Says::Outcome(_)));
        let scored = last.find(|says| matches!(says, Says::Wins(..) | Says::Rating(_)));

        let revealed = last.find(|says| matches!(says, Says::Secret(_)));
        let in_the_past = revealed.filter(|line| Words::of(line.raw).has("was"));
        let ending = closing
            .or(scored.filter(|_| next.is_some() || self.is_over()))
            .or(next)
            .or(in_the_past);

        if !self.won && self.spent_at_most < TRIES {
            let Some(ending) = ending else { return Ok(None) };
            let might_hide_guess = |event: &&Event| {
                event.says == Says::Unknown
                    && tries.iter().all(|attempt| attempt.line.number != event.line.number)
                    && event.line.text().ends_with(|c: char| c.is_ascii_digit())
            };
            if let Some(event) = tries
                .iter()
                .flat_map(|attempt| attempt.then)
                .find(might_hide_guess)
                .filter(|event| event.line.number < revealed.unwrap_or(ending).number)
            {
                return Err(Stop::unread(event.line, "a guess"));
            }
            let rule = format!(
                "A round has three tries, and this one ends after {}.",
                counted(self.spent, "miss", "misses")
            );
            let line = revealed.filter(|line| line.number < ending.number).unwrap_or(ending);
            return Err(Stop::fault(line, PROMPT, &rule).because(faults::ONE_TOO_FEW));
        }
        if ending.is_none() && (!self.is_over() || last.verdict().is_none()) {
            return Ok(None);
        }
        let waiting =
            last.then.last().filter(|event| event.says == Says::Prompt && ending.is_none());
        if let Some(Event { line, .. }) = waiting.filter(|_| self.mode != Mode::Tournament)
            && Words::of(line.raw).same_as(&Words::of(last.asked_at.raw))
        {
            return Err(faults::asks_again(line, self.won));
        }
        if closing.is_some() && !self.won && revealed.is_none() {
            self.findings.missing(last.line, "The correct number was …");
        }
        if self.spent == TRIES && last.then.iter().any(Event::is_hint) {
            self.findings.note("The third miss gets a hint here and “wrong” in the handout's sample. Both are accepted.");
        }
        self.tick_rules();
        Ok(Some(self.won))
    }

    fn tick_rules(&mut self) {
        self.findings.exercised_if(self.won && self.spent == TRIES, Rule::WinOnLastTry);
        self.findings.exercised_if(!self.won, Rule::Loss);
        let [secret] = self.candidates[..] else { return };
        for &(guess, _) in self.replies.iter().filter(|(_, reply)| *reply != Reply::Wrong) {
            self.findings.exercised_if(guess.abs_diff(secret) == 3, Rule::ColdEdge);
            for (rule, distance) in HINTS {
                self.findings.exercised_if(guess - secret == distance, rule);
            }
        }
    }
}
