//! Settles, from the lines around them, which numbers were typed and which were printed.

use super::read::plain_claims;
use super::says::{Event, Form, Says};
use super::vocabulary::{COUNTERS, PAST};
use crate::check::{Line, Words};
use crate::logic::number::Decimal;

/// How many events are searched on each side, so that a paste of nothing but remarks stays quick.
const REACH: usize = 20;

pub fn settle(mut events: Vec<Event>) -> Vec<Event> {
    let mut has_guess = false;
    let mut debug_line: Option<&Line> = None;
    for index in 0..events.len() {
        let Event { line, says, .. } = events[index];
        events[index].says = match says {
            Says::Guess(number, form) => {
                let (before, after) = (&events[..index], &events[index + 1..]);
                let completes_reveal = |above: &Event| {
                    let sentence = Words::of(&format!("{} {number}", above.line.text()));
                    Words::of(above.line.text()).ends_with(PAST)
                        && plain_claims(&sentence)
                            .is_some_and(|said| said.contains(&Says::Secret(number)))
                };
                if form == Form::Alone && before.last().is_some_and(completes_reveal) {
                    Says::Secret(number)
                } else if !is_stray(number, form, before)
                    && was_typed(&events[index], form, before, after, has_guess)
                {
                    has_guess = true;
                    says
                } else if form == Form::Alone {
                    Says::DebugNumber
                } else if plain_claims(&Words::of(line.text())).is_some() {
                    Says::Remark
                } else {
                    Says::Unknown
                }
            }
            // Whatever gave the secret away before the first guess does so before each round.
            Says::Secret(raw) | Says::DebugSecret(raw) if !has_guess && raw.whole().is_none() => {
                Says::Remark
            }
            Says::Secret(secret) if !has_guess && !Words::of(&line.raw).has(PAST) => {
                debug_line = Some(line);
                Says::DebugSecret(secret)
            }
            Says::Secret(secret)
                if debug_line.is_some_and(|debug| debug.says_the_same_as(line)) =>
            {
                Says::DebugSecret(secret)
            }
            // Such words before the first guess explain the game.
            Says::Reply(_) | Says::Outcome { .. } | Says::Wins { .. } | Says::Rating(_)
                if !has_guess && plain_claims(&Words::of(line.text())).is_none() =>
            {
                Says::Remark
            }
            _ => says,
        };
    }
    events
}

/// Whether what stands just above a number shows that it was printed, not typed.
fn is_stray(number: Decimal, form: Form, before: &[Event]) -> bool {
    let mut above = before.iter().rev().take(REACH);
    let matters = |event: &&Event| form == Form::Alone || event.says != Says::Prompt;
    let Some(above) = above.find(matters) else { return false };
    match above.says {
        // An echo.
        Says::Guess(guess, Form::Alone) if form != Form::Alone => guess == number,
        Says::Prompt | Says::Refusal => false,
        // What is typed beside a prompt is answered before anything else is typed.
        Says::Guess(_, Form::AfterRequest) => form == Form::Alone,
        _ if form != Form::Alone || !above.printed.ends_with(':') => false,
        _ => {
            let label = Words::of(above.printed);
            label.ends_with(COUNTERS) && label.numbers.is_empty()
        }
    }
}

fn was_typed(
    event: &Event,
    form: Form,
    before: &[Event],
    after: &[Event],
    has_guess: bool,
) -> bool {
    let matters = |event: &&Event| {
        !matches!(event.says, Says::Remark | Says::Unknown | Says::DebugNumber | Says::Range(..))
    };
    let is_own_prompt =
        |other: &&Event| other.line.number == event.line.number && other.says == Says::Prompt;
    let previous =
        before.iter().rev().take(REACH).filter(|other| !is_own_prompt(other)).find(matters);
    let next = after.iter().take(REACH).find(matters);
    let next_says = next.map(|next| next.says);
    let is_answered = matches!(next_says, Some(Says::Reply(_) | Says::Refusal));
    let maybe_answered = after.first().is_some_and(|next| {
        next.says == Says::Unknown
            && after.get(1).is_none_or(|then| then.line.number != next.line.number)
    });
    let follows = |says: Says| previous.is_some_and(|previous| previous.says == says);
    let repeats_form = |other: &Event| other.line.says_the_same_as(event.line);
    let took_guess = |other: &Event| other.is_guess() && repeats_form(other);
    let is_asked_again = || before.iter().rev().take(REACH).any(took_guess);
    let opens_game = matches!(next_says, Some(Says::Intro | Says::RoundNumber(_)));

    match form {
        _ if follows(Says::PlayAgain) && !is_answered => false,
        // A choice from a menu.
        _ if opens_game && !has_guess => false,
        Form::AfterRequest => true,
        // A number of its own just before a prompt is a debug line.
        Form::Alone => {
            follows(Says::Prompt)
                || maybe_answered && has_guess
                || !(opens_game || next_says == Some(Says::Prompt))
        }
        // An echo of the guess, or a count of the tries.
        _ if previous.is_some_and(|previous| previous.is_guess() && !repeats_form(previous)) => {
            false
        }
        Form::AfterMark => {
            is_answered
                || maybe_answered
                || matches!(next_says, Some(Says::Outcome { .. } | Says::Secret(_)))
                || next.is_some_and(repeats_form)
                || is_asked_again()
        }
        // Without a reply, it was typed if the same prompt has taken a guess before, and comes again.
        Form::AfterWord => is_answered || next.is_some_and(repeats_form) && is_asked_again(),
    }
}
