//! Cuts a run's events into rounds, where the program itself shows that one begins.

use super::{Event, Says};
use crate::logic::guessing::{Mode, Reply, TRIES};

#[derive(Default)]
struct Progress {
    number: Option<i64>,
    guesses: usize,
    decided: bool,
    scored: bool,
}

pub fn rounds<'e, 'a>(events: &'e [Event<'a>], mode: Mode) -> Vec<&'e [Event<'a>]> {
    let count = |test: fn(Says) -> bool| events.iter().filter(|event| test(event.says)).count();
    let tournament = mode == Mode::Tournament;
    let numbered = count(|says| matches!(says, Says::RoundNumber(_))) > 0;
    // A program that marks none of its rounds can only be taken to start one after the last.
    let unmarked =
        count(|says| matches!(says, Says::Wins(..))) < 3 && count(|says| says == Says::Intro) < 3;
    let opening_line =
        events.first().filter(|first| first.says != Says::Prompt).map(|first| first.line.text());

    let mut rounds = Vec::new();
    let (mut start, mut round) = (0, Progress::default());
    for (index, event) in events.iter().enumerate() {
        let over = round.decided || round.guesses >= TRIES;
        let starts_round = match event.says {
            _ if over && index > 0 && events[index - 1].says == Says::PlayAgain => true,
            Says::RoundNumber(number) if tournament => round.number != Some(number),
            Says::RoundNumber(_) | Says::Intro => over,
            Says::Guess(..) => tournament && !numbered && over && (round.scored || unmarked),
            // Two runs pasted one after the other.
            Says::Unknown | Says::Remark => over && Some(event.line.text()) == opening_line,
            _ => false,
        };
        if starts_round && round.guesses > 0 {
            rounds.push(&events[start..index]);
            (start, round) = (index, Progress::default());
        }
        match event.says {
            Says::RoundNumber(number) => round.number = Some(number),
            Says::Guess(..) => round.guesses += 1,
            Says::Refusal if index > 0 && events[index - 1].is_guess() => round.guesses -= 1,
            Says::Reply(Reply::Right) | Says::Outcome(_) => round.decided |= round.guesses > 0,
            Says::Wins(..) | Says::Losses(_) => round.scored = over,
            _ => {}
        }
    }
    rounds.push(&events[start..]);
    rounds
}
