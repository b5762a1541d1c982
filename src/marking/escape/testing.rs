//! Plays an escape room with every trial, and judges the runs together.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::memory;
use super::results::{Results, check_average, judge_key, numbered};
use super::room::Room;
use super::rules::{
    self, AVERAGE, DIGITS, ESCAPE, KEY_ONE, KEY_ZERO, LARGE_KEYS, LENGTH, RULES, SMALL_KEYS,
};
use super::trials::{self, Values};
use crate::check::Exercise;
use crate::check::escape::faults::EscapeFault;
use crate::check::escape::read::events_from;
use crate::check::escape::says::{Event, Says};
use crate::check::words::Words;
use crate::logic::escape_room::step::Puzzle;
use crate::logic::escape_room::{Average, MasterCode, Time, cipher_key, puzzles};
use crate::logic::number::Decimal;
use crate::marking::dialogue::{check_ending, try_unusual};
use crate::marking::faults::ProgramFault;
use crate::marking::play::{Dice, Tester};
use crate::marking::sheet::Sheet;
use crate::marking::turn::{Printed, Turn};
use crate::marking::vocabulary::TIMES;

/// A run whose memory check has been passed.
struct Finished {
    key: u32,
    values: Values,
    turn: Rc<Turn>,
}

pub fn test<'a>(tester: &'a Tester<'a>) -> Sheet<'a> {
    let (room, mut sheet) = (Room::find(tester), Sheet::new(tester, Exercise::EscapeRoom, &RULES));
    let start = room.start(Dice::default());
    if start.turn.has_ended() {
        sheet.fail(DIGITS, &start.turn, None, ProgramFault::NotWritten("a first and a last name"));
    }
    if !sheet.survives(DIGITS, &start.turn) || start.turn.has_ended() {
        return sheet;
    }
    let finished = trials::all()
        .filter_map(|(names, values)| play(&room, names, values, &mut sheet))
        .collect_vec();
    judge(&finished, &mut sheet);
    memory::test(&room, &mut sheet);

    let named = room.named(Dice::default(), ("Alex3", "Code7"));
    if let Some(end) = room
        .fill(&named, trials::with_sum(270))
        .answers()
        .into_iter()
        .find(|it| it.2 && it.1.turn.waits())
    {
        check_ending(&end.1, end.1.turn.site == start.turn.site, ESCAPE, &mut sheet);
    }
    try_unusual(&named, "4.5", "a decimal for a value", &mut sheet);
    if sheet.is_sound(DIGITS) && sheet.was_played(SMALL_KEYS) {
        // Some programs take a digit sum of 0 for no digits, which is accepted.
        sheet.pass(KEY_ZERO);
    }
    if [SMALL_KEYS, LARGE_KEYS].iter().any(|&rule| sheet.was_played(rule)) {
        for rule in [SMALL_KEYS, KEY_ONE, LARGE_KEYS, KEY_ZERO] {
            sheet.excuse(rule, "No name gave the program such a key.");
        }
    }
    if sheet.was_played(rules::TIME) {
        for rule in [rules::MESSAGES, rules::ANOMALY] {
            sheet.excuse(rule, "No values gave the program such an hour.");
        }
    }
    sheet
}

fn play(room: &Room, names: (&str, &str), values: Values, sheet: &mut Sheet) -> Option<Finished> {
    let named = room.named(Dice::default(), names);
    let rule = if puzzles::is_keyed_by_length(names.0, names.1) { LENGTH } else { DIGITS };
    let key = judge_key(&named.turn, &room.after_names(&named.turn), names, sheet);
    if !sheet.survives(if key.is_some() { rules::VALUES } else { rule }, &named.turn) {
        return None;
    }
    let turn = if named.turn.waits() { room.fill(&named, values).passed() } else { None };
    // A few programs show the key only with the pattern.
    let key = key.or_else(|| {
        let turn = turn.as_ref()?;
        let about_key = turn
            .said()
            .filter(|line| Words::of(&line.text).has(&["key"]) && !line.text.contains('='));
        judge_key(turn, &about_key.take(1).cloned().collect_vec(), names, sheet)
    });
    if key.is_none() {
        let lines = room.after_names(&named.turn);
        match lines
            .iter()
            .rev()
            .skip(usize::from(named.turn.waits()))
            .find(|line| line.shape.ends_with('#'))
        {
            Some(line) => sheet.unread(rule, line, "the cipher key"),
            None => sheet.fail_at(
                rule,
                &named.turn,
                named.turn.location(),
                "",
                EscapeFault::Missing(Puzzle::NameCipher),
            ),
        }
    }
    if named.turn.has_ended() {
        sheet.fail_at(
            rules::VALUES,
            &named.turn,
            named.turn.location(),
            "",
            EscapeFault::Missing(Puzzle::MemoryBank),
        );
    }
    Some(Finished { key: key.unwrap_or(cipher_key(names.0, names.1)), values, turn: turn? })
}

fn judge(finished: &[Finished], sheet: &mut Sheet) {
    // What every run prints alike is a heading or a legend, unless nothing else gives that result.
    let counts = finished
        .iter()
        .flat_map(|run| {
            run.turn.history().take(2).flat_map(Turn::said).map(|it| it.text.as_str()).unique()
        })
        .counts();
    let most = finished.iter().filter(|run| !run.turn.went_wrong()).count().max(2);
    let headings =
        counts.iter().filter(|(_, count)| **count >= most).map(|(text, _)| *text).collect_vec();

    let averages = finished.iter().map(|run| {
        let average = check_average(AVERAGE, &run.turn, run.values, &headings, sheet);
        if average.is_none() && sheet.survives(AVERAGE, &run.turn) {
            sheet.fail_at(
                AVERAGE,
                &run.turn,
                run.turn.location(),
                "",
                ProgramFault::NotWritten("the average"),
            );
        }
        average.unwrap_or(Average::of(&run.values.map(Decimal::from)))
    });
    let averages = averages.collect_vec();
    let printed = finished.iter().map(|run| run.turn.said().cloned().collect_vec()).collect_vec();
    let lines = printed.iter().map(|printed| numbered(printed)).collect_vec();
    let mut events = lines
        .iter()
        .map(|lines| {
            without_noise(events_from(Puzzle::PatternLock, &lines.iter().collect_vec()), &headings)
        })
        .collect_vec();

    let messages = averages
        .iter()
        .map(|&average| Some(Says::Message(Time::of(average).period())))
        .collect_vec();
    learn(&mut events, &messages, |says| matches!(says, Says::Message(_)));
    let codes =
        finished.iter().zip(&averages).map(|(run, &average)| MasterCode::of(run.key, average));
    let outcomes = codes
        .map(|code| Some(Says::Escapes(code.escapes())).filter(|_| code.value() != 0))
        .collect_vec();
    learn(&mut events, &outcomes, |says| matches!(says, Says::Escapes(_)));

    for (index, Finished { key, turn, .. }) in finished.iter().enumerate() {
        let printed: &[Printed] = &printed[index];
        Results { turn, printed, events: &events[index], key: *key, average: averages[index] }
            .judge(sheet);
    }
}

fn without_noise<'a>(events: Vec<Event<'a>>, headings: &[&str]) -> Vec<Event<'a>> {
    let is_heading = |event: &Event| headings.contains(&event.line.raw.as_str());
    let has_rival = |event: &Event| {
        let kind = std::mem::discriminant(&event.says);
        events.iter().any(|other| std::mem::discriminant(&other.says) == kind && !is_heading(other))
    };
    // `45 seconds = 0 h 0 m 45 s` has four numbers too.
    let is_product = |event: &Event| {
        let words = Words::of(&event.line.raw);
        words.numbers.len() == 1 || event.line.raw.contains(['×', '*', '·']) || words.has(TIMES)
    };
    let is_noise = |event: &Event| match event.says {
        Says::Unknown | Says::Remark => is_heading(event),
        Says::Message(_) | Says::Escapes(_) => is_heading(event) && has_rival(event),
        Says::Term(..) => {
            !is_product(event)
                || is_heading(event) && event.line.raw.to_lowercase().contains("puzzle")
        }
        _ => false,
    };
    events.iter().filter(|event| !is_noise(event)).copied().collect()
}

/// Where a run lacks a result, a line in unknown words is that result if it comes with one and the
/// same due result in nearly all runs that print it.
fn learn<'a>(runs: &mut [Vec<Event<'a>>], due: &[Option<Says<'a>>], is_result: fn(Says) -> bool) {
    let is_open = |event: &Event| {
        matches!(event.says, Says::Unknown | Says::Remark)
            && !event.line.raw.contains(|c: char| c.is_ascii_digit())
    };
    let mut seen: HashMap<&str, Vec<Says>> = HashMap::new();
    for (events, due) in runs.iter().zip(due) {
        events
            .iter()
            .filter(|it| is_open(it))
            .for_each(|it| seen.entry(&it.line.raw).or_default().extend(*due));
    }
    let meaning = |event: &Event| {
        let all =
            seen.get(event.line.raw.as_str()).filter(|all| all.len() >= 3 && is_open(event))?;
        all.iter()
            .copied()
            .find(|one| all.iter().filter(|it| *it == one).count() * 4 >= all.len() * 3)
    };
    for events in runs.iter_mut().filter(|events| !events.iter().any(|it| is_result(it.says))) {
        // A result comes after those that are known to stand before it.
        let start = events
            .iter()
            .rposition(|it| matches!(it.says, Says::Cell(_) | Says::Time(_) | Says::Message(_)))
            .unwrap_or(0);
        if let Some((event, says)) =
            events[start..].iter_mut().find_map(|event| meaning(event).map(|says| (event, says)))
        {
            event.says = says;
        }
    }
}
