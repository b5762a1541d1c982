//! Plays an escape room with every trial, and judges the runs together.

use std::rc::Rc;

use itertools::Itertools;

use super::memory;
use super::reading::{events, learn, tidied};
use super::results::{Results, check_average, check_one_reading, judge_key};
use super::room::Room;
use super::rules::{
    self, AVERAGE, DIGITS, ESCAPE, KEY_ONE, KEY_ZERO, LARGE_KEYS, RULES, SMALL_KEYS,
};
use super::trials::{self, Values};
use crate::check::Exercise;
use crate::check::escape::faults::EscapeFault;
use crate::check::escape::says::Says;
use crate::check::words::Words;
use crate::logic::escape_room::step::Puzzle;
use crate::logic::escape_room::{Average, MasterCode, Time, cipher_key};
use crate::logic::number::Decimal;
use crate::marking::dialogue::{check_ending, try_unusual};
use crate::marking::dice::Dice;
use crate::marking::faults::ProgramFault;
use crate::marking::play::Tester;
use crate::marking::sheet::Sheet;
use crate::marking::turn::{Printed, Turn};

/// A run whose memory check has been passed.
struct Finished {
    key: u32,
    /// Otherwise `key` is the one that it should have.
    is_key_shown: bool,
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

    let named = room.named(Dice::default(), trials::USUAL_NAMES);
    if let Some(end) = room
        .fill(&named, trials::with_sum(trials::USUAL_SUM))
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
    let rule = rules::key_rule(names);
    let key = judge_key(&named.turn, &room.after_names(&named.turn), names, sheet);
    if !sheet.survives(if key.is_some() { rules::VALUES } else { rule }, &named.turn) {
        return None;
    }
    let bank = Some(room.fill(&named, values)).filter(|_| named.turn.waits());
    if bank.as_ref().is_some_and(|bank| {
        !bank.went_like(&room.fill(&named, trials::with_sum(trials::USUAL_SUM)))
    }) {
        sheet.note("The program refuses some values, so it was tried with fewer averages.");
        return None;
    }
    let turn = bank.and_then(|bank| bank.passed());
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
    Some(Finished {
        key: key.unwrap_or(cipher_key(names.0, names.1)),
        is_key_shown: key.is_some(),
        values,
        turn: turn?,
    })
}

fn judge(finished: &[Finished], sheet: &mut Sheet) {
    let printed = finished.iter().map(|run| tidied(&run.turn)).collect_vec();
    // What every run prints alike is a heading or a legend, unless nothing else gives that result.
    let texts = finished.iter().zip(&printed).flat_map(|(run, tidied)| {
        run.turn
            .history()
            .take(2)
            .flat_map(Turn::said)
            .chain(tidied)
            .map(|it| it.text.as_str())
            .unique()
    });
    let most = finished.iter().filter(|run| !run.turn.went_wrong()).count().max(2);
    let headings = texts
        .counts()
        .into_iter()
        .filter(|(_, count)| *count >= most)
        .map(|(text, _)| text)
        .collect();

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
    let lines = printed.iter().map(|printed| Printed::numbered(printed)).collect_vec();
    let mut events = printed
        .iter()
        .zip(&lines)
        .map(|(printed, lines)| events(printed, lines, &headings))
        .collect_vec();

    let messages = averages
        .iter()
        .map(|&average| Some(Says::Message(Time::of(average).period())))
        .collect_vec();
    _ = learn(&mut events, &messages, |says| matches!(says, Says::Message(_)));
    let codes =
        finished.iter().zip(&averages).map(|(run, &average)| MasterCode::of(run.key, average));
    let outcomes = codes
        .map(|code| Some(Says::Escapes(code.escapes())).filter(|_| code.value() != 0))
        .collect_vec();
    if learn(&mut events, &outcomes, |says| matches!(says, Says::Escapes(_))) {
        sheet.note("The outcome is in words of the program's own. They differ rightly between even and odd codes, but which of them means an escape was not checked.");
    }

    let results =
        finished.iter().enumerate().map(|(index, Finished { key, is_key_shown, turn, .. })| {
            Results {
                turn,
                printed: &printed[index],
                events: &events[index],
                key: *key,
                is_key_shown: *is_key_shown,
                average: averages[index],
            }
        });
    let results = results.collect_vec();
    results.iter().for_each(|results| results.judge(sheet));
    if sheet.is_sound(ESCAPE) && sheet.is_sound(rules::CODE) {
        check_one_reading(&results, sheet);
    }
}
