//! Judges one round. The hidden secret is a set of candidates that each reply narrows.

use super::{Event, Form, Says};
use crate::logic::check::console::Line;
use crate::logic::check::findings::{Findings, Judged, Stop};
use crate::logic::check::probes::{HINTS, Rule};
use crate::logic::check::words::Words;
use crate::logic::guessing::{LOST, Mode, PROMPT, Reply, SECRETS, TRIES, WON, reveal_line};
use crate::logic::number::Decimal;
use crate::logic::text::{counted, joined};

const RANGE_CAUSE: &str =
    "a random range that starts at 0. (int) (Math.random() * 10) + 1 gives 1 to 10.";

/// A guess, and all that was said before the next one.
struct Try<'e, 'a> {
    /// The prompt that asked for it, or else its own line.
    asked_at: &'a Line<'a>,
    line: &'a Line<'a>,
    guess: Decimal,
    form: Form,
    then: &'e [Event<'a>],
}

impl<'a> Try<'_, 'a> {
    fn find(&self, test: fn(Says) -> bool) -> Option<&'a Line<'a>> {
        self.then.iter().find(|event| test(event.says)).map(|event| event.line)
    }

    /// What was first said of the guess. Winning or losing the game says it too.
    fn verdict(&self) -> Option<Reply> {
        self.then.iter().find_map(|event| match event.says {
            Says::Reply(reply) => Some(reply),
            Says::Outcome(won) => Some(if won { Reply::Right } else { Reply::Wrong }),
            _ => None,
        })
    }

    fn wins(&self) -> bool {
        self.verdict() == Some(Reply::Right)
            || self.find(|says| says == Says::Reply(Reply::Right)).is_some()
    }

    /// The guess, if it must cost a try.
    fn counted(&self) -> Option<i64> {
        let refused = self.verdict().is_none() && self.find(|says| says == Says::Refusal).is_some();
        self.guess.whole().filter(|&guess| in_range(guess) && !refused)
    }
}

fn in_range(number: i64) -> bool {
    u16::try_from(number).is_ok_and(|number| SECRETS.contains(&number))
}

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
    drop_printed_secret(&mut tries, &named, findings);
    if events.iter().any(|event| matches!(event.says, Says::DebugSecret(_))) {
        findings.note(GIVEN_AWAY);
    }
    let mut round = Round {
        mode,
        named: !named.is_empty(),
        candidates: if named.is_empty() { SECRETS.map(i64::from).collect() } else { named },
        replies: Vec::new(),
        spent: 0,
        spent_at_most: refusals(opening),
        won: false,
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

const GIVEN_AWAY: &str =
    "The program prints its secret. That helps with testing; take it out before you hand in.";

fn tries<'e, 'a>(events: &'e [Event<'a>]) -> (&'e [Event<'a>], Vec<Try<'e, 'a>>) {
    let mut tries = Vec::new();
    for (index, event) in events.iter().enumerate() {
        if let Says::Guess(guess, form) = event.says {
            let rest = &events[index + 1..];
            let then = &rest[..rest.iter().position(Event::is_guess).unwrap_or(rest.len())];
            let prompt = events[..index]
                .iter()
                .rfind(|before| before.says != Says::Remark)
                .filter(|before| before.says == Says::Prompt);
            tries.push(Try {
                asked_at: prompt.unwrap_or(event).line,
                line: event.line,
                guess,
                form,
                then,
            });
        }
    }
    (&events[..events.iter().position(Event::is_guess).unwrap_or(events.len())], tries)
}

/// Entries that were turned down without being read as a guess, such as a word.
fn refusals(events: &[Event]) -> usize {
    events.iter().filter(|event| event.says == Says::Refusal).count()
}

/// Every number that the program called the secret, by a win or in so many words.
fn named_secrets(opening: &[Event], tries: &[Try]) -> Vec<i64> {
    let mut named = Vec::new();
    // Just outside the range, the hints are still likely to be true of it.
    let plausible = |secret: &i64| in_range(secret - 1) || in_range(secret + 1);
    let mut name = |secret: Decimal| named.extend(secret.whole().filter(plausible));
    for event in opening {
        if let Says::Secret(secret) | Says::DebugSecret(secret) = event.says {
            name(secret);
        }
    }
    for attempt in tries.iter().take(2 * TRIES) {
        if attempt.wins() {
            name(attempt.guess);
        }
        for event in attempt.then {
            if let Says::Secret(secret) = event.says {
                name(secret);
            }
        }
        if attempt.wins() {
            break;
        }
    }
    named
}

/// A lone number that got no reply and turns out to be the secret was printed, not typed.
fn drop_printed_secret(tries: &mut Vec<Try>, named: &[i64], findings: &mut Findings) {
    let before = tries.len();
    let last_line = tries.last().map(|last| last.line.number);
    tries.retain(|attempt| {
        let is_secret = attempt.guess.whole().is_some_and(|number| named.contains(&number));
        !(is_secret
            && attempt.form == Form::Alone
            && attempt.verdict().is_none()
            && Some(attempt.line.number) != last_line)
    });
    if tries.len() < before {
        findings.note(GIVEN_AWAY);
    }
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
            return Err(if surely_typed {
                self.asks_again(attempt.asked_at)
            } else {
                Stop::unread(attempt.line, "a guess or a reveal")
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

        let (mut replied, mut asked_again) = (false, false);
        for event in attempt.then {
            match event.says {
                Says::Prompt => asked_again = replied,
                Says::Reply(_) if asked_again && !self.is_over() => {
                    return Err(Stop::no_answers(event.line));
                }
                Says::Reply(reply) => {
                    replied = true;
                    self.reply(attempt, event.line, reply)?;
                }
                Says::Outcome(won) => {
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
                return Err(out_of_range(line, attempt.guess, &Reply::Wrong.to_string()));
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
        let mut possible: Vec<String> = Vec::new();
        for &secret in &before {
            let reply = self.due(guess, secret).to_string();
            if !possible.contains(&reply) {
                possible.push(reply);
            }
        }
        let expected = joined(possible, " or ");
        let (rule, cause) = match before[..] {
            [secret, ..] if self.named => (
                format!(
                    "The secret was {secret} and the guess {guess} is {} away, so the reply is “{expected}”.",
                    guess.abs_diff(secret)
                ),
                self.cause(guess, secret, reply),
            ),
            _ => (
                format!(
                    "The replies so far leave only {} as the secret, and for none of them is {guess} “{reply}”.",
                    joined(before, ", ")
                ),
                self.replies
                    .iter()
                    .all(|&(guess, reply)| reply.allows(guess, 0))
                    .then_some(RANGE_CAUSE),
            ),
        };
        Err(Stop::fault(line, &expected, &rule).because(cause))
    }

    /// The reply that the rules give on the current try.
    fn due(&self, guess: i64, secret: i64) -> Reply {
        self.mode.reply(self.spent.saturating_sub(1), guess, secret)
    }

    fn cause(&self, guess: i64, secret: i64, said: Reply) -> Option<&'static str> {
        Some(match (Reply::hint(guess, secret), said) {
            (Reply::Right, _) if self.spent == TRIES => {
                "the last guess is read but never compared with the secret."
            }
            (Reply::Right, _) => {
                "a hint's condition also holds at distance 0. Test for a win first."
            }
            (_, Reply::Right) => return None,
            (Reply::Hot | Reply::Warm, Reply::Cold) | (Reply::Cold, Reply::Hot) => {
                "a missing absolute value. A guess may be above or below the secret."
            }
            (Reply::Cold, Reply::Warm) if guess.abs_diff(secret) == 3 => {
                "> where >= belongs: 3 away is already cold."
            }
            _ => return None,
        })
    }

    fn tell_secret(&mut self, line: &Line, secret: Decimal) -> Judged {
        let Some(number) = secret.whole().filter(|&number| in_range(number)) else {
            return Err(out_of_range(line, secret, "a number from 1 to 10"));
        };
        if !self.candidates.contains(&number) {
            let known = self.candidates.first().copied().unwrap_or(number);
            let rule = format!(
                "Earlier lines of this round show that the secret is {known}, not {number}."
            );
            let cause = "the secret is drawn again, or another variable is printed.";
            return Err(Stop::fault(line, &reveal_line(known), &rule).because(cause));
        }
        self.candidates = vec![number];
        Ok(())
    }

    fn outcome(&mut self, line: &Line, won: bool, attempt: &Try, goes_on: bool) -> Judged {
        let scored = attempt.find(|says| matches!(says, Says::Wins(..)));
        let is_about_tournament =
            self.mode == Mode::Tournament && scored.is_some_and(|score| score.number < line.number);
        if won != self.won && !is_about_tournament {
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

    fn asks_again(&self, line: &Line) -> Stop {
        let (rule, cause) = if self.won {
            (
                "The round ends at the right guess, and this asks for another.",
                "the loop does not stop after a win.",
            )
        } else {
            (
                "A round has three tries, and this is a fourth.",
                "<= where < belongs, in a loop that counts from 0.",
            )
        };
        Stop::fault(line, "the end of the round", rule).because(cause)
    }

    fn finish(mut self, tries: &[Try], last: &Try, next: Option<&Line>) -> Judged<Option<bool>> {
        let closing = last.find(|says| matches!(says, Says::Outcome(_)));
        let scored = last.find(|says| matches!(says, Says::Wins(..) | Says::Rating(_)));
        let ending = closing.or(scored.filter(|_| next.is_some() || self.is_over())).or(next);
        let revealed = last.find(|says| matches!(says, Says::Secret(_)));

        if !self.won && self.spent_at_most < TRIES {
            let Some(ending) = ending else { return Ok(None) };
            let might_hide_guess = |event: &&Event| {
                event.says == Says::Unknown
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
            return Err(Stop::fault(line, PROMPT, &rule)
                .because("< where <= belongs, in a loop that counts from 1."));
        }
        if ending.is_none() && (!self.is_over() || last.verdict().is_none()) {
            return Ok(None);
        }
        let waiting =
            last.then.last().filter(|event| event.says == Says::Prompt && ending.is_none());
        if let Some(Event { line, .. }) = waiting.filter(|_| self.mode != Mode::Tournament)
            && Words::of(line.raw).same_as(&Words::of(last.asked_at.raw))
        {
            return Err(self.asks_again(line));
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

fn out_of_range(line: &Line, secret: Decimal, expected: &str) -> Stop {
    let rule = format!("The secret is a whole number from 1 to 10, and here it is {secret}.");
    let cause = match secret.whole() {
        Some(0) => RANGE_CAUSE,
        Some(_) => "a random range that is too wide.",
        None => "the random number is not made a whole one.",
    };
    Stop::fault(line, expected, &rule).because(cause)
}
