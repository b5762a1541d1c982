//! Judges each run of a guessing game, and each of its rounds by itself.

use super::faults::{self, GuessFault};
use super::round::{self, Progress};
use super::says::{Event, Says};
use super::tries::{named_secrets, tries};
use super::{context, probes, read, split, standing, wording};
use crate::check::console::{Ending, Run};
use crate::check::exercise::Exercise;
use crate::check::findings::{Findings, Stop};
use crate::logic::guessing::{Mode, SECRETS};

pub fn judge(runs: &[Run], findings: &mut Findings) {
    let events: Vec<Vec<Event>> =
        runs.iter().map(|run| context::settle(read::events(run))).collect();
    let mode = findings.exercise.map_or_else(|| detect(&events.concat()), Exercise::guess_mode);
    findings.exercise = Some(Exercise::of_guess(mode));
    for (run, events) in runs.iter().zip(&events) {
        judge_run(run, events, mode, findings);
    }
    findings.suggest(probes::all(mode), probes::OUT_OF_REACH);
}

fn judge_run(run: &Run, events: &[Event], mode: Mode, findings: &mut Findings) {
    let Some(start) = split::first_whole_round(events) else {
        return findings.add(Stop::doubt(faults::NO_BEGINNING));
    };
    let mut run = Run {
        lines: run.lines.clone(),
        follows_gap: run.follows_gap || start > 0,
        ending: run.ending,
    };
    let mut events = &events[start..];
    if let Some((end, result)) = split::round_without_guess(events) {
        findings.add(Stop::fault(result, GuessFault::NoGuessTaken));
        // What follows has no rounds to judge.
        (events, run.ending) = (&events[..end], Ending::Gap);
    }
    wording::compare(events, mode, findings);
    check_range(events, findings);
    let rounds = split::rounds(events, mode);
    if mode == Mode::Tournament {
        return standing::judge(&run, &rounds, findings);
    }
    for (index, events) in rounds.iter().enumerate() {
        let next = rounds.get(index + 1).and_then(|next| next.first()).map(|event| event.line);
        let judged = round::judge(events, mode, next, findings).and_then(|progress| {
            match (progress, next) {
                (Progress::LacksFailureMessage(last), Some(_)) => {
                    Err(Stop::missing_after(last, GuessFault::NoFailureMessage))
                }
                (progress, _) => progress.at_the_end_of(&run, findings),
            }
        });
        findings.record(judged);
    }
}

/// A program that announces another range may draw from it, or may only be worded loosely.
fn check_range(events: &[Event], findings: &mut Findings) {
    let (first, last) = (i64::from(*SECRETS.start()), i64::from(*SECRETS.end()));
    let announced =
        events.iter().take_while(|event| !event.is_guess()).find_map(|event| match event.says {
            Says::Range(low, high) => Some((event.line, low, high)),
            _ => None,
        });
    let Some((line, low, high)) = announced.filter(|&(_, low, high)| (low, high) != (first, last))
    else {
        return;
    };
    let (opening, tries) = tries(events);
    let is_disproved =
        named_secrets(opening, &tries).iter().any(|secret| !(low..=high).contains(secret));
    let message = faults::other_range(line.number, low, high);
    if is_disproved || low.abs_diff(first) <= 1 && high.abs_diff(last) <= 1 {
        findings.note(message);
    } else {
        findings.add(Stop::doubt(message));
    }
}

fn detect(events: &[Event]) -> Mode {
    let any = |test: fn(Says) -> bool| events.iter().any(|event| test(event.says));
    // Some single games call their tries rounds, but none introduces itself after each.
    let opens_round = |pair: &[Event]| {
        matches!((pair[0].says, pair[1].says), (Says::RoundNumber(_), Says::Intro))
    };
    if any(|says| {
        matches!(
            says,
            Says::Rating(_) | Says::Wins { out_of: Some(_), .. } | Says::RoundNumber(4..)
        )
    }) || events.windows(2).any(opens_round)
        || any(|says| matches!(says, Says::RoundNumber(_)))
            && any(|says| matches!(says, Says::Wins { .. }))
    {
        Mode::Tournament
    } else if events.iter().any(Event::is_hint) {
        Mode::Hints
    } else {
        Mode::Classic
    }
}
