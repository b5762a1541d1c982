//! The rules of the key, the average and the pattern. Each puzzle is judged from the program's own
//! earlier values, so that one fault costs one puzzle.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::behaviour::{Behaviour, Printed, Visit};
use super::code_rules::{escape, master_code};
use super::memory_rules::{memory_check, positions, retry, values};
use super::mistakes::{Mistake, OTHER_KEY, ZERO_IS_NO_DIGITS};
use super::stage::Stage;
use super::time_rules::{message, time};
use super::trials::ZERO_NAMES;
use crate::assignment::escape_room::{EscapeRoom, RoomRule};
use crate::check::escape::faults::{EscapeFault, KEY_ZERO};
use crate::logic::escape_room::{Average, Cell};
use crate::tester::blame::Blame;
use crate::tester::judgement::{
    Judged, KEPT, NOT_REACHED, Shortfall, Unseen, broken, reached, unless_broken,
};
use crate::tester::play::Line;

pub fn judge(rule: RoomRule, asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    match rule {
        RoomRule::Digits => key(seen, true),
        RoomRule::Length => key(seen, false),
        RoomRule::Values => values(asked, seen),
        RoomRule::Positions => positions(asked, seen),
        RoomRule::MemoryCheck => memory_check(asked, seen),
        RoomRule::Retry => retry(asked, seen),
        RoomRule::Average => average(asked, seen),
        RoomRule::SmallKeys => pattern(asked, seen, 2..=9),
        RoomRule::KeyOne => pattern(asked, seen, 1..=1),
        RoomRule::LargeKeys => pattern(asked, seen, 10..=u32::MAX),
        RoomRule::KeyZero => key_zero(asked, seen),
        RoomRule::Time => time(asked, seen),
        RoomRule::Messages => message(asked, seen, false),
        RoomRule::Anomaly => message(asked, seen, true),
        RoomRule::MasterCode => master_code(asked, seen),
        RoomRule::Escape => escape(asked, seen),
    }
}

fn key(seen: &Behaviour, has_digits: bool) -> Judged {
    let visits = seen
        .reaching(Stage::Key, |visit| !visit.has_odd_names && visit.has_digits() == has_digits)?;
    if !seen.asks_names || seen.visits.iter().all(|visit| visit.key.is_none()) {
        let unread = seen
            .unread(|visit| &visit.lines[..visit.before_values], |line| line.shape.ends_with('#'));
        return Err(unread
            .filter(|_| seen.asks_names)
            .map_or(Unseen::NotWritten, |line| Unseen::unread(line, "the cipher key"))
            .into());
    }
    for visit in &visits {
        let (first, last) = visit.names;
        let mistake = EscapeFault::WrongKey { first, last, said: visit.shown_key() };
        match &visit.key {
            None => return broken(mistake, &visit.named, "", Blame::LastTest),
            Some(key) if !visit.is_acceptable_key(key.value) => {
                let line = &visit.lines[key.line];
                let turn = if key.line < visit.before_values { &visit.named } else { &visit.end };
                return broken(
                    mistake,
                    turn,
                    &line.text,
                    Blame::number_in(line, key.value.to_f64(), Vec::new()),
                );
            }
            Some(_) => {}
        }
    }
    reached(!visits.iter().map(|visit| visit.shown_key()).all_equal())?;
    Ok(visits.iter().any(|visit| visit.shown_key() != Some(visit.true_key())).then_some(OTHER_KEY))
}

fn average(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    if seen.memory.bank.values.is_empty() {
        return values(asked, seen).map_err(Shortfall::elsewhere);
    }
    let visits = seen.reaching(Stage::Average, |_| true)?;
    if visits.iter().all(|visit| visit.average.is_none()) {
        let unread = seen.unread(|visit| &visit.lines, |line| line.shape.contains("#.#"));
        return Err(unread
            .map_or_else(|| seen.unwritten(asked), |line| Unseen::unread(line, "the average"))
            .into());
    }
    let judged = visits.iter().try_for_each(|visit| shows_its_average(visit));
    unless_broken(|| values(asked, seen), judged.map(|()| None))?;
    reached(
        visits
            .iter()
            .filter_map(|visit| visit.true_average())
            .map(Average::integer_part)
            .unique()
            .count()
            > 1,
    )?;
    KEPT
}

fn shows_its_average(visit: &Visit) -> Judged<()> {
    let due = visit.true_average().ok_or(NOT_REACHED)?;
    let Some(Printed { value, line }) = &visit.average else {
        return broken(
            Mistake::Average { values: &visit.values, said: None },
            &visit.end,
            "",
            Blame::LastTest,
        );
    };
    let line = &visit.lines[*line];
    if !due.rounds_to(*value) {
        let numbers = visit.values.iter().map(|value| value.to_f64());
        let ingredients =
            numbers.clone().chain([numbers.sum(), visit.values.len() as f64]).collect();
        let mistake = Mistake::Average { values: &visit.values, said: Some(*value) };
        return broken(
            mistake,
            &visit.end,
            &line.text,
            Blame::number_in(line, value.to_f64(), ingredients),
        );
    }
    let mut decimals = line
        .text
        .split('.')
        .skip(1)
        .map(|rest| rest.chars().take_while(char::is_ascii_digit).count());
    if decimals.contains(&2) {
        Ok(())
    } else {
        broken(Mistake::Decimals(due), &visit.end, &line.text, Blame::Line(line.at))
    }
}

impl Behaviour {
    /// The visits whose key, as far as it is known, is one of these.
    fn with_keys(
        &self,
        asked: &EscapeRoom,
        keys: &RangeInclusive<u32>,
    ) -> Judged<Vec<(&Visit, u32)>> {
        let key_of = |visit: &Visit| self.own_key(visit).filter(|key| keys.contains(key));
        let visits = self.reaching(Stage::Pattern, |visit| key_of(visit).is_some())?;
        if self.visits.iter().all(|visit| visit.pattern.is_none()) {
            let has_word =
                |line: &Line| line.text.to_lowercase().contains("buzz") && line.has_digits();
            let unread = self.unread(|visit| &visit.lines, has_word);
            self.reaching(Stage::Pattern, |_| true).map_err(|_| NOT_REACHED)?;
            return Err(unread
                .map_or_else(|| self.unwritten(asked), |line| Unseen::unread(line, "the pattern"))
                .into());
        }
        Ok(visits.into_iter().filter_map(|visit| Some((visit, key_of(visit)?))).collect())
    }
}

fn pattern(asked: &EscapeRoom, seen: &Behaviour, keys: RangeInclusive<u32>) -> Judged {
    let visits = seen.with_keys(asked, &keys)?;
    for &(visit, key) in &visits {
        let cells = visit.pattern.as_ref().map_or(&[][..], |pattern| &pattern.value);
        // The key may be shown wrongly and used rightly.
        if cells != asked.numbers.pattern(key) && cells != asked.numbers.pattern(visit.true_key()) {
            reached(visit.key.is_some())?;
            return wrong_pattern(asked, visit, key);
        }
    }
    let tried = visits.iter().map(|&(_, key)| key).unique().count();
    let follows_key =
        !seen.visits.iter().filter_map(|visit| Some(&visit.pattern.as_ref()?.value)).all_equal();
    // Of the keys without a limit, two show that the pattern follows them.
    reached(follows_key && tried >= if *keys.end() == u32::MAX { 2 } else { keys.count() })?;
    KEPT
}

fn wrong_pattern(asked: &EscapeRoom, visit: &Visit, key: u32) -> Judged {
    let due = asked.numbers.pattern(key);
    let Some(Printed { value: cells, line }) = &visit.pattern else {
        return broken(Mistake::CellCount { due: &due, count: 0 }, &visit.end, "", Blame::LastTest);
    };
    let (line, actual) = (&visit.lines[*line], cells.iter().join(", "));
    let wrong = (1..).zip(cells.iter().zip(&due)).find(|(_, (said, due))| said != due);
    let Some((number, (&said, &wanted))) = wrong.filter(|_| cells.len() == due.len()) else {
        let blame = Blame::Loop(line.at).or(Blame::cause_of(line));
        return broken(
            Mistake::CellCount { due: &due, count: cells.len() },
            &visit.end,
            &actual,
            blame,
        );
    };
    // The condition to change is that of the word which is missing, or is there without reason.
    let word = match (wanted, said) {
        (Cell::FizzBuzz, Cell::Buzz) | (Cell::Buzz, Cell::FizzBuzz) => Cell::Fizz,
        (Cell::FizzBuzz, Cell::Fizz) | (Cell::Fizz, Cell::FizzBuzz) => Cell::Buzz,
        (Cell::Number(_), word) | (word, _) => word,
    };
    let is_word = |text: &str| {
        text.trim_matches(|c: char| !c.is_alphabetic()).eq_ignore_ascii_case(&word.to_string())
    };
    let literal = visit.end.bench.text_literals().find(|(text, _)| is_word(text)).map(|(_, at)| at);
    broken(
        Mistake::Cell { due: &due, key, number, said },
        &visit.end,
        &actual,
        Blame::skipping(literal, Blame::cause_of(line)),
    )
}

/// The handout leaves key 0 open, so any pattern will do that the program comes through.
fn key_zero(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    let zero = seen.visits.iter().find(|visit| visit.names == ZERO_NAMES);
    let is_no_digits =
        zero.and_then(|visit| Some((visit, visit.key.as_ref()?))).is_some_and(|(visit, key)| {
            visit.shown_key() != Some(0) && visit.is_acceptable_key(key.value)
        });
    if is_no_digits && key(seen, true).is_ok() {
        pattern(asked, seen, 2..=9)
            .or(pattern(asked, seen, 10..=u32::MAX))
            .map_err(Shortfall::elsewhere)?;
        return Ok(Some(ZERO_IS_NO_DIGITS));
    }
    let visits = seen.with_keys(asked, &(0..=0))?;
    let &(visit, _) = visits.first().ok_or(NOT_REACHED)?;
    match &visit.pattern {
        Some(pattern) if pattern.value == asked.numbers.pattern(0) => KEPT,
        _ => Ok(Some(KEY_ZERO)),
    }
}
