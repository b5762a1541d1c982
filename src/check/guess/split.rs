//! Cuts a run's events into rounds, where the program itself shows that one begins.

use super::certainty::only_plain;
use super::says::{Event, Form, Says};
use super::tries::{Try, named_secrets, tries};
use crate::check::Line;
use crate::logic::guessing::{Mode, Reply, TRIES};

/// No round has more events than this.
const LONGEST_ROUND: usize = 60;

#[derive(Default)]
struct Progress {
    number: Option<i64>,
    guesses: usize,
    is_won: bool,
    has_outcome: bool,
    is_scored: bool,
}

fn begins_round(event: &Event) -> bool {
    matches!(event.says, Says::Intro | Says::RoundNumber(_))
}

/// Where judging can start, if the console has lost its first lines. `None` if nowhere.
pub fn first_whole_round(events: &[Event]) -> Option<usize> {
    let first_line = events.iter().take_while(|event| event.line.number == events[0].line.number);
    let is_mid_game = first_line.clone().any(|event| match event.says {
        Says::Guess(_, form) => form == Form::Alone,
        Says::Reply(_) | Says::Outcome { .. } | Says::Secret(_) | Says::Wins { .. } => true,
        _ => false,
    });
    let is_title =
        first_line.clone().any(|event| begins_round(event) || event.says == Says::Prompt);
    if is_mid_game && !is_title { events.iter().position(begins_round) } else { Some(0) }
}

/// The first round that has a result and took no guess, after one that did: where it begins, and
/// the line of that result.
pub fn round_without_guess<'a>(events: &[Event<'a>]) -> Option<(usize, &'a Line)> {
    let first_guess = events.iter().position(Event::is_guess)?;
    let is_numbered = events.iter().any(|event| matches!(event.says, Says::RoundNumber(_)));
    let is_start =
        |event: &Event| begins_round(event) && (event.says == Says::Intro) != is_numbered;
    let mut start = first_guess;
    events[first_guess..].chunk_by(|_, next| !is_start(next)).find_map(|round| {
        let at = start;
        start += round.len();
        let asked = round.iter().skip_while(|event| event.says != Says::Prompt);
        let result = asked.clone().find(|event| {
            matches!(event.says, Says::Secret(_) | Says::Outcome { .. } | Says::Wins { .. })
        });
        let might_be_guess =
            |event: &Event| matches!(event.says, Says::DebugNumber | Says::Refusal);
        let has_no_guess = !round.iter().any(Event::is_guess) && !asked.clone().any(might_be_guess);
        result.filter(|_| has_no_guess).map(|result| (at, result.line))
    })
}

pub fn rounds<'e, 'a>(events: &'e [Event<'a>], mode: Mode) -> Vec<&'e [Event<'a>]> {
    let count = |test: fn(Says) -> bool| events.iter().filter(|event| test(event.says)).count();
    let tournament = mode == Mode::Tournament;
    let is_numbered = count(|says| matches!(says, Says::RoundNumber(_))) > 0;
    // A program that marks none of its rounds can only be taken to start one after the last.
    let is_unmarked = count(|says| matches!(says, Says::Wins { .. })) < 3
        && count(|says| says == Says::Intro) < 3;
    let opening = events.iter().find(|event| event.says != Says::DebugNumber);
    let is_opening_a_prompt = opening.is_some_and(|opening| {
        let mut start = events.iter().take_while(|event| event.line.number <= opening.line.number);
        start.any(|event| event.says == Says::Prompt)
    });

    let mut rounds = Vec::new();
    let (mut start, mut round) = (0, Progress::default());
    for (index, event) in events.iter().enumerate() {
        let is_over = round.is_won || round.has_outcome || round.guesses >= TRIES;
        let repeats_opening =
            opening.is_some_and(|first| (first.says, first.printed) == (event.says, event.printed));
        let starts_round = match event.says {
            _ if is_over && index > 0 && events[index - 1].says == Says::PlayAgain => true,
            Says::RoundNumber(number) if tournament => round.number != Some(number),
            Says::RoundNumber(_) | Says::Intro => is_over,
            Says::Guess(..) => {
                tournament && !is_numbered && is_over && (round.is_scored || is_unmarked)
            }
            // Two runs pasted one after the other.
            _ if is_over && repeats_opening && !tournament => {
                !is_opening_a_prompt || is_new_game(&round, &events[start..index], &events[index..])
            }
            Says::Unknown | Says::Remark => is_over && repeats_opening && !is_opening_a_prompt,
            _ => false,
        };
        if starts_round && round.guesses > 0 {
            rounds.push(&events[start..index]);
            (start, round) = (index, Progress::default());
        }
        match event.says {
            Says::RoundNumber(number) => round.number = Some(number),
            Says::Guess(..) => round.guesses += 1,
            Says::Refusal if index > 0 && events[index - 1].is_guess() => {
                round.guesses = round.guesses.saturating_sub(1)
            }
            Says::Reply(Reply::Right) | Says::Outcome { won: true } => {
                round.is_won |= round.guesses > 0
            }
            Says::Outcome { won: false } => round.has_outcome |= round.guesses > 0,
            Says::Wins { .. } | Says::Losses(_) => round.is_scored = is_over,
            _ => {}
        }
    }
    rounds.push(&events[start..]);
    rounds
}

/// Tells a second game from a loop that goes on asking: the first was played out, or what follows
/// has another secret or three tries of its own.
fn is_new_game(round: &Progress, before: &[Event], after: &[Event]) -> bool {
    if !round.is_won {
        return round.has_outcome && round.guesses >= TRIES;
    }
    let [before, after] = [before, after].map(|events| &events[..events.len().min(LONGEST_ROUND)]);
    // "Right direction" may have been no win at all.
    if !tries(&only_plain(before)).1.iter().any(Try::wins) {
        return false;
    }
    let secret = |events: &[Event]| {
        let (opening, tries) = tries(events);
        (named_secrets(opening, &tries[..tries.len().min(TRIES)]).first().copied(), tries.len())
    };
    let ((old, _), (new, guesses)) = (secret(before), secret(after));
    old.zip(new).is_some_and(|(old, new)| old != new) || guesses >= TRIES
}
