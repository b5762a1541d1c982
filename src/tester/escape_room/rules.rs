//! The rules of the key, the average and the pattern. Each puzzle is judged from the program's own
//! earlier values, so that one fault costs one puzzle.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::behaviour::Behaviour;
use super::memory_rules::values;
use super::mistakes::{self, OTHER_KEY, ZERO_IS_NO_DIGITS};
use super::stage::Stage;
use super::trials::{Names, ZERO_NAMES};
use super::visit::Visit;
use crate::assignment::escape_room::EscapeRoom;
use crate::check::escape::faults::{EscapeFault, KEY_ZERO};
use crate::java::Location;
use crate::logic::escape_room::{Average, Cell};
use crate::tester::blame::Blame;
use crate::tester::judgement::{
    Judged, KEPT, NOT_REACHED, Shortfall, Unseen, broken, reached, unless_broken, wrong_line,
};
use crate::tester::play::{Bench, Line};

pub const SMALL_KEYS: RangeInclusive<u32> = 2..=9;
pub const LARGE_KEYS: RangeInclusive<u32> = 10..=u32::MAX;

pub fn key(seen: &Behaviour, by_digits: bool) -> Judged {
    let is_wanted = |visit: &Visit| !visit.has_odd_names && visit.names.have_digits() == by_digits;
    let visits = seen.reaching(Stage::Key, is_wanted)?;
    if !seen.asks_names || seen.visits.iter().all(|visit| visit.shown.key.is_none()) {
        let fits = |line: &Line| seen.asks_names && line.shape.ends_with('#');
        let unread = seen.unread(|visit| &visit.lines[..visit.before_values], fits);
        let unread = unread.map(|line| Unseen::unread(line, "the cipher key"));
        return Err(unread.unwrap_or(Unseen::NotWritten).into());
    }
    // A program that ends at its key may not have come to names without digits yet.
    let is_sum_alone = !by_digits && visits.iter().all(|visit| visit.shown_key() == Some(0));
    if is_sum_alone && seen.memory.bank.start.has_ended() {
        return Err(Unseen::NotWritten.into());
    }
    visits.iter().copied().try_for_each(shows_its_key)?;
    reached(!visits.iter().map(|visit| visit.shown_key()).all_equal())?;
    Ok(visits.iter().any(|visit| visit.shown_key() != Some(visit.names.key())).then_some(OTHER_KEY))
}

fn shows_its_key(visit: &Visit) -> Judged<()> {
    let Names { first, last } = visit.names;
    let mistake = EscapeFault::WrongKey { first, last, said: visit.shown_key() };
    match &visit.shown.key {
        None => broken(mistake, &visit.named, "", Blame::LastTest),
        Some(key) if visit.names.allow_key(key.value) => Ok(()),
        Some(key) => {
            let line = visit.line_of(key);
            let turn = if key.index < visit.before_values { &visit.named } else { &visit.end };
            broken(
                mistake,
                turn,
                &line.text,
                Blame::number_in(line, key.value.to_f64(), Vec::new()),
            )
        }
    }
}

pub fn average(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    if seen.memory.bank.values.is_empty() {
        return values(asked, seen).map_err(Shortfall::elsewhere);
    }
    let visits = seen.reaching(Stage::Average, |_| true)?;
    if visits.iter().all(|visit| visit.shown.average.is_none()) {
        let unread = seen.unread(|visit| &visit.lines, |line| line.shape.contains("#.#"));
        return Err(seen.why_no("the average", unread).into());
    }
    let judged = visits.iter().copied().try_for_each(shows_its_average);
    unless_broken(|| values(asked, seen), judged.and(KEPT))?;
    let averages = visits.iter().filter_map(|visit| visit.true_average());
    reached(!averages.map(Average::integer_part).all_equal())?;
    KEPT
}

fn shows_its_average(visit: &Visit) -> Judged<()> {
    let due = visit.true_average().ok_or(NOT_REACHED)?;
    let mistake = || mistakes::average(&visit.values, visit.shown_average());
    let Some(shown) = &visit.shown.average else {
        return broken(mistake(), &visit.end, "", Blame::LastTest);
    };
    let line = visit.line_of(shown);
    if !due.rounds_to(shown.value) {
        let mut ingredients = visit.values.iter().map(|value| value.to_f64()).collect_vec();
        ingredients.extend([ingredients.iter().sum(), ingredients.len() as f64]);
        let blame = Blame::number_in(line, shown.value.to_f64(), ingredients);
        return broken(mistake(), &visit.end, &line.text, blame);
    }
    let decimals = |rest: &str| rest.chars().take_while(char::is_ascii_digit).count();
    if !line.text.split('.').skip(1).map(decimals).contains(&2) {
        return wrong_line(mistakes::decimals(due), &visit.end, line);
    }
    Ok(())
}

/// The visits whose key, as far as it is known, is one of these.
fn with_keys<'s>(seen: &'s Behaviour, keys: &RangeInclusive<u32>) -> Judged<Vec<(&'s Visit, u32)>> {
    let key_of = |visit: &Visit| seen.own_key(visit).filter(|key| keys.contains(key));
    let visits = seen.reaching(Stage::Pattern, |visit| key_of(visit).is_some())?;
    if seen.visits.iter().all(|visit| visit.shown.pattern.is_none()) {
        reached(seen.reaching(Stage::Pattern, |_| true).is_ok())?;
        let has_word = |line: &Line| line.has_digits() && line.text.to_lowercase().contains("buzz");
        return Err(seen.why_no("the pattern", seen.unread(|visit| &visit.lines, has_word)).into());
    }
    Ok(visits.into_iter().filter_map(|visit| Some((visit, key_of(visit)?))).collect())
}

pub fn pattern(asked: &EscapeRoom, seen: &Behaviour, keys: RangeInclusive<u32>) -> Judged {
    let (visits, unwritten) = (with_keys(seen, &keys)?, unwritten_words(seen));
    let mut is_unfinished = false;
    for &(visit, key) in &visits {
        let (cells, due) = (visit.shown_cells().unwrap_or_default(), asked.numbers.pattern(key));
        // The key may be shown wrongly and used rightly.
        if cells != due && cells != asked.numbers.pattern(visit.names.key()) {
            reached(visit.shown.key.is_some())?;
            let may_stand = |(said, wanted)| said == wanted || unwritten.contains(wanted);
            if cells.len() != due.len() || !cells.iter().zip(&due).all(may_stand) {
                return wrong_pattern(visit, key, &due);
            }
            is_unfinished = true;
        }
    }
    if is_unfinished {
        return Err(Unseen::NotWritten.into());
    }
    // Of the keys without a limit, two show that the pattern follows them.
    let needed = if keys == LARGE_KEYS { 2 } else { keys.count() };
    reached(visits.iter().unique_by(|(_, key)| key).count() >= needed)?;
    reached(!seen.visits.iter().filter_map(Visit::shown_cells).all_equal())?;
    KEPT
}

/// The words that a program neither prints nor has, if it ends at its pattern.
fn unwritten_words(seen: &Behaviour) -> Vec<Cell> {
    let is_unwritten = |word: &Cell| {
        let lacks = |visit: &Visit| !visit.shown_cells().unwrap_or_default().contains(word);
        seen.visits.iter().all(|visit| visit.shown.time.is_none() && lacks(visit))
            && literal_of(*word, &seen.memory.start.bench).is_none()
    };
    [Cell::Fizz, Cell::Buzz, Cell::FizzBuzz].into_iter().filter(is_unwritten).collect()
}

fn literal_of(word: Cell, bench: &Bench) -> Option<Location> {
    let letters = |text: &str| text.trim_matches(|c: char| !c.is_alphabetic()).to_uppercase();
    bench.text_literals().find(|(text, _)| letters(text) == word.to_string()).map(|(_, at)| at)
}

fn wrong_pattern(visit: &Visit, key: u32, due: &[Cell]) -> Judged {
    let Some(shown) = &visit.shown.pattern else {
        return broken(mistakes::cell_count(due, 0), &visit.end, "", Blame::LastTest);
    };
    let (cells, line) = (&shown.value, visit.line_of(shown));
    let wrong = (1..).zip(cells.iter().zip(due)).find(|(_, (said, wanted))| said != wanted);
    let (mistake, blame) = match wrong {
        Some((number, (&said, &wanted))) if cells.len() == due.len() => {
            let literal = literal_of(word_at_fault(wanted, said), &visit.end.bench);
            let blame = Blame::skipping(literal, Blame::cause_of(line));
            (mistakes::cell(due, key, number, said), blame)
        }
        _ => {
            (mistakes::cell_count(due, cells.len()), Blame::Loop(line.at).or(Blame::cause_of(line)))
        }
    };
    broken(mistake, &visit.end, &cells.iter().join(", "), blame)
}

/// The condition to change is that of the word which is missing, or is there without reason.
fn word_at_fault(wanted: Cell, said: Cell) -> Cell {
    match (wanted, said) {
        (Cell::FizzBuzz, Cell::Buzz) | (Cell::Buzz, Cell::FizzBuzz) => Cell::Fizz,
        (Cell::FizzBuzz, Cell::Fizz) | (Cell::Fizz, Cell::FizzBuzz) => Cell::Buzz,
        (Cell::Number(_), word) | (word, _) => word,
    }
}

/// The handout leaves key 0 open, so any pattern will do that the program comes through.
pub fn key_zero(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    let zero = seen.visits.iter().find(|visit| visit.names == ZERO_NAMES);
    let is_no_digits = zero.and_then(Visit::shown_key).is_some_and(|key| key != 0);
    if is_no_digits && key(seen, true).is_ok() {
        let others = pattern(asked, seen, SMALL_KEYS).or_else(|_| pattern(asked, seen, LARGE_KEYS));
        return others.map_err(Shortfall::elsewhere).and(Ok(Some(ZERO_IS_NO_DIGITS)));
    }
    let &(visit, _) = with_keys(seen, &(0..=0))?.first().ok_or(NOT_REACHED)?;
    let is_ours = |cells: &[Cell]| (1..).zip(cells).all(|(at, &cell)| cell == Cell::of(at, 0));
    Ok((!visit.shown_cells().is_some_and(is_ours)).then_some(KEY_ZERO))
}
