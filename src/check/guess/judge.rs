//! Judges each run of a guessing game, and each of its rounds by itself.

use std::cell::LazyCell;

use super::faults::{self, GuessFault};
use super::round::{self, Progress};
use super::says::{Event, Says};
use super::tries::{named_secrets, tries};
use super::{certainty, context, probes, read, split, standing, wording};
use crate::check::{Ending, Exercise, Fault, Findings, Judged, Run, Stop};
use crate::logic::guessing::{Mode, ROUNDS, SECRETS};

pub fn judge(runs: &[Run], findings: &mut Findings) {
    let settled = runs.iter().map(|run| context::settle(read::events(run)));
    let events: Vec<Vec<Event>> = settled.map(certainty::doubt_second_replies).collect();
    let mode = findings.exercise.map_or_else(|| detect(&events.concat()), Exercise::guess_mode);
    findings.exercise = Some(Exercise::of_guess(mode));
    for (run, events) in runs.iter().zip(&events) {
        judge_both_readings(run, events, mode, findings);
    }
    findings.suggest(probes::all(mode), probes::OUT_OF_REACH);
}

/// A run may pass by what its lines seem to say. A fault stands only if the plain lines show it
/// too, and no line above it went unread.
fn judge_both_readings(run: &Run, events: &[Event], mode: Mode, findings: &mut Findings) {
    let unread = certainty::first_unread(events);
    let plain_faults = LazyCell::new(|| {
        let mut plain = Findings::default();
        let judged = judge_run(run, &certainty::only_plain(events), mode, &mut plain);
        plain.record(judged);
        plain.faults
    });
    let unsure_line = |fault: &Fault| {
        let is_same = |plain: &Fault| {
            plain.line == fault.line && plain.explanation.title == fault.explanation.title
        };
        let nearest = certainty::nearest_unsure(events, fault.line);
        let above = unread.filter(|line| line.number <= fault.line);
        above.or(nearest.filter(|_| !plain_faults.iter().any(is_same)))
    };
    findings.judge_warily(|findings| judge_run(run, events, mode, findings), unsure_line);
    if let Some(line) = unread {
        findings.add(Stop::unsure(line));
    }
}

fn judge_run(run: &Run, events: &[Event], mode: Mode, findings: &mut Findings) -> Judged {
    let start = split::first_whole_round(events).ok_or(Stop::doubt(faults::NO_BEGINNING))?;
    let follows_gap = run.follows_gap || start > 0;
    let mut run = Run { lines: run.lines.clone(), follows_gap, ending: run.ending };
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
        standing::judge(&run, &rounds, findings);
        return Ok(());
    }
    for (index, events) in rounds.iter().enumerate() {
        let next = rounds.get(index + 1).and_then(|next| next.first()).map(|event| event.line);
        let judged = match (round::judge(events, mode, next, findings), next) {
            (Ok(Progress::LacksFailureMessage(last)), Some(_)) => {
                Err(Stop::missing_after(last, GuessFault::NoFailureMessage))
            }
            (judged, _) => judged.and_then(|progress| progress.at_the_end_of(&run, findings)),
        };
        findings.record(judged);
    }
    Ok(())
}

/// A program that announces another range may draw from it, or may only be worded loosely.
fn check_range(events: &[Event], findings: &mut Findings) {
    let (first, last) = (i64::from(*SECRETS.start()), i64::from(*SECRETS.end()));
    let mut opening = events.iter().take_while(|event| !event.is_guess());
    let announced = opening.find(|event| matches!(event.says, Says::Range(..)));
    let Some(&Event { line, says: Says::Range(low, high), .. }) = announced else { return };
    if (low, high) == (first, last) {
        return;
    }
    let (opening, tries) = tries(events);
    let named = named_secrets(opening, &tries);
    let is_disproved = named.iter().any(|secret| !(low..=high).contains(secret));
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
    // After one round, "You are a pro" is only praise.
    let is_long = events.iter().filter(|event| event.is_guess()).count() >= ROUNDS;
    if any(|says| matches!(says, Says::Wins { out_of: Some(2..), .. } | Says::RoundNumber(4..)))
        || is_long && any(|says| matches!(says, Says::Rating(_)))
        || events.windows(2).any(opens_round)
        || any(|says| matches!(says, Says::RoundNumber(_) | Says::Rating(_)))
            && any(|says| matches!(says, Says::Wins { .. }))
    {
        Mode::Tournament
    } else if events.iter().any(Event::is_hint) {
        Mode::Hints
    } else {
        Mode::Classic
    }
}
