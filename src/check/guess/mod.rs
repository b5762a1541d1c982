//! Runs of the three guessing games.

mod context;
mod faults;
mod read;
mod round;
mod split;
mod standing;
mod tries;
mod wording;

use super::Exercise;
use super::console::{Console, Line, Run};
use super::findings::{Findings, Judged, Stop};
use crate::logic::guessing::{Mode, Rating, Reply};
use crate::logic::number::Decimal;

/// One thing that a line says. A line may say several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Says {
    RoundNumber(i64),
    Intro,
    Prompt,
    Guess(Decimal, Form),
    Reply(Reply),
    /// The program turned an entry down.
    Refusal,
    /// A reveal, or the same for a debug line, which may stand before the round that it is about.
    Secret(Decimal),
    DebugSecret(Decimal),
    /// Won, or lost.
    Outcome(bool),
    Wins(i64, Option<i64>),
    Losses(i64),
    Rating(Rating),
    PlayAgain,
    /// Something understood that no rule is about, such as the tries left.
    Remark,
    /// Words that might mean anything, a hint included.
    Unknown,
}

/// How a number stands on its line, which tells how surely it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Alone,
    /// `Enter a guess: 4`
    AfterRequest,
    /// `Guess: 4`, which may also count the tries.
    AfterMark,
    /// `Guess 4`
    AfterWord,
}

#[derive(Clone, Copy, Debug)]
struct Event<'a> {
    line: &'a Line<'a>,
    says: Says,
}

impl Event<'_> {
    fn is_guess(&self) -> bool {
        matches!(self.says, Says::Guess(..))
    }

    fn is_hint(&self) -> bool {
        matches!(self.says, Says::Reply(Reply::Hot | Reply::Warm | Reply::Cold))
    }
}

pub fn judge(console: &Console, findings: &mut Findings) -> Judged {
    let runs = console.runs();
    let events: Vec<Vec<Event>> =
        runs.iter().map(|run| context::settle(read::events(run))).collect();
    let mode = match findings.exercise {
        Some(Exercise::GuessClassic) => Mode::Classic,
        Some(Exercise::GuessHints) => Mode::Hints,
        Some(_) => Mode::Tournament,
        None => detect(&events.concat()),
    };
    findings.exercise = Some(Exercise::of_guess(mode));
    let mut judged = Ok(());
    for (run, events) in runs.iter().zip(&events) {
        wording::compare(events, mode, findings);
        judged = Stop::first(judged, judge_run(run, events, mode, findings));
    }
    judged
}

fn judge_run(run: &Run, events: &[Event], mode: Mode, findings: &mut Findings) -> Judged {
    let rounds = split::rounds(events, mode);
    if mode == Mode::Tournament {
        return standing::judge(run, &rounds, findings);
    }
    for events in rounds {
        if round::judge(events, mode, None, findings)?.is_none() {
            stopped_short(run, events, findings)?;
        }
    }
    Ok(())
}

/// Deals with a run that ends in the middle of its game.
fn stopped_short(run: &Run, last_round: &[Event], findings: &mut Findings) -> Judged {
    let is_waiting = last_round.last().is_none_or(|event| event.says == Says::Prompt);
    if run.has_exited() && !is_waiting && last_round.iter().any(Event::is_guess) {
        return Err(Stop::ended_early("the game was over"));
    }
    findings.note_cut_short();
    Ok(())
}

fn detect(events: &[Event]) -> Mode {
    let any = |test: fn(&Event) -> bool| events.iter().any(test);
    // Some single games call their tries rounds, but none introduces itself after each.
    let opens_round = |pair: &[Event]| {
        matches!((pair[0].says, pair[1].says), (Says::RoundNumber(_), Says::Intro))
    };
    if any(|event| {
        matches!(event.says, Says::Rating(_) | Says::Wins(_, Some(_)) | Says::RoundNumber(4..))
    }) || events.windows(2).any(opens_round)
        || any(|event| matches!(event.says, Says::RoundNumber(_)))
            && any(|event| matches!(event.says, Says::Wins(..)))
    {
        Mode::Tournament
    } else if events.iter().any(Event::is_hint) {
        Mode::Hints
    } else {
        Mode::Classic
    }
}
