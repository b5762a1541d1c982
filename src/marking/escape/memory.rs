//! Tests the memory bank's dialogue: its six values, its question and its retry.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;

use super::results::check_average;
use super::room::{Bank, Room, has_pattern};
use super::rules::{AVERAGE, CHECK, POSITIONS, RETRY, VALUES};
use super::trials::{USUAL_NAMES, USUAL_SUM, with_sum};
use crate::check::escape::faults::EscapeFault;
use crate::check::fault::Explanation;
use crate::logic::escape_room::console::value_prompt;
use crate::logic::escape_room::puzzles;
use crate::logic::number::Decimal;
use crate::marking::dice::Dice;
use crate::marking::play::Play;
use crate::marking::sheet::Sheet;

/// These leave no gap of a tenth between their rolls.
const LAUNCHES: usize = 18;
const MOST_LAUNCHES: usize = 80;
const LAST: i64 = puzzles::VALUES as i64;

pub fn test(room: &Room, sheet: &mut Sheet) {
    let mut questions: BTreeMap<String, Bank> = BTreeMap::new();
    for (launches, dice) in Dice::all().take(MOST_LAUNCHES).enumerate() {
        let named = room.named(dice, USUAL_NAMES);
        let bank = room.fill(&named, with_sum(USUAL_SUM));
        if !named.turn.waits() || !check_count(&bank, sheet) {
            continue;
        }
        let question = bank.play.turn.said().map(|line| &line.text).join("\n");
        questions.entry(question).or_insert(bank);
        if launches >= LAUNCHES && questions.len() >= puzzles::VALUES {
            break;
        }
    }
    let named = questions.values().map(Bank::numbers_named).collect_vec();
    let mut positions = Vec::new();
    for (bank, own) in questions.values().zip(&named) {
        // The position is the number that changes from one question to the next.
        let times =
            |numbers: &[i64], number: i64| numbers.iter().filter(|&&it| it == number).count();
        let changes =
            |&number: &i64| named.iter().any(|other| times(other, number) < times(own, number));
        let asked =
            own.iter().copied().find(changes).map(|it| it + i64::from(bank.counts_from_zero()));
        positions.extend(check_question(bank, asked, sheet));
    }
    let Some(bank) = questions.values().next_back() else { return };
    let missing = (1..=LAST).filter(|position| !positions.contains(position)).collect_vec();
    if positions.is_empty() {
        sheet.doubt(POSITIONS, "The position that the memory check asks for could not be told.");
    } else if missing.is_empty() {
        sheet.pass(POSITIONS);
    } else {
        let rule = format!(
            "With rolls from the lowest to the highest, position {} is never asked.",
            missing.iter().join(", ")
        );
        let fault = Explanation::new(
            "A position that is never asked",
            "any position from 1 to 6",
            rule,
        )
        .because(&[
            (
                positions.iter().all_equal(),
                "the position is fixed, or the cast to int comes before the multiplication.",
            ),
            (true, "a random range that is too narrow."),
        ]);
        let actual = format!("only {}", positions.iter().sorted().dedup().join(", "));
        sheet.fail_at(POSITIONS, &bank.play.turn, bank.play.turn.last_roll(), &actual, fault);
    }
    check_retry(room, bank, sheet);
}

/// Whether the program took six values and now asks its question.
fn check_count(bank: &Bank, sheet: &mut Sheet) -> bool {
    let turn = &bank.play.turn;
    let rule =
        if bank.count == puzzles::VALUES && !turn.rolls.is_empty() { POSITIONS } else { VALUES };
    if !sheet.survives(rule, turn) {
        return false;
    }
    if bank.count != puzzles::VALUES {
        sheet.fail(VALUES, turn, None, EscapeFault::WrongValueCount(bank.count));
        return false;
    }
    sheet.pass(VALUES);
    if !turn.waits() {
        sheet.fail(CHECK, turn, turn.said().next(), EscapeFault::NoCheck);
    }
    turn.waits()
}

/// Gives the position that the question is about.
fn check_question(bank: &Bank, asked: Option<i64>, sheet: &mut Sheet) -> Option<i64> {
    let answers = bank.answers();
    let accepted = answers.iter().positions(|(.., passed)| *passed).collect_vec();
    let index = match (asked, &accepted[..]) {
        (Some(position @ 1..=LAST), _) => position as usize - 1,
        (Some(position), _) => {
            let (turn, actual) = (&bank.play.turn, bank.play.turn.prompt().trim());
            sheet.fail_at(
                POSITIONS,
                turn,
                turn.last_roll(),
                actual,
                EscapeFault::NoSuchPosition(position),
            );
            return None;
        }
        (None, &[index]) => index,
        (None, _) => {
            let (value, play, _) = answers.first()?;
            let rule = format!(
                "Exactly one of the six values passes the check, and here {} do.",
                accepted.len()
            );
            let fault = Explanation::new(
                "The memory check",
                format!("a check of {value} against one position"),
                rule,
            );
            sheet.fail(CHECK, &play.turn, play.turn.said().next(), fault);
            return None;
        }
    };
    for (other, (value, play, passed)) in answers.iter().enumerate() {
        // A crash after the check has passed belongs to a later puzzle.
        if play.turn.said().next().is_none() && !sheet.survives(CHECK, &play.turn) {
            continue;
        }
        if *passed == (other == index) {
            sheet.pass(CHECK);
        } else {
            let (stored, recalled) = (Decimal::from(bank.values[index]), Decimal::from(*value));
            let is_neighbour = matches!(accepted[..], [only] if only.abs_diff(index) == 1);
            let fault =
                EscapeFault::WrongCheck { position: index + 1, stored, recalled, is_neighbour };
            sheet.fail(CHECK, &play.turn, play.turn.said().next(), fault);
        }
    }
    Some(index as i64 + 1)
}

/// Misses again and again, so that an `if` in place of the loop shows too.
fn check_retry(room: &Room, first: &Bank, sheet: &mut Sheet) {
    const MISS: i32 = 3;
    let mut missed = first.play.answer(MISS);
    for (retries, sum) in [131, 403, 200, 310].into_iter().enumerate() {
        // A program may give up on the player after three misses, but not let them through.
        if retries > 1 && first.restart(&missed).is_none() && !has_pattern(&missed.turn) {
            break;
        }
        let Some(bank) = retry(room, first, &missed, sum, sheet) else { return };
        match bank.passed() {
            Some(turn) if sheet.is_sound(AVERAGE) => {
                _ = check_average(RETRY, &turn, bank.values, &HashSet::new(), sheet)
            }
            None if first.passed().is_some() => {
                let rule = "After a miss and six new values, none of them passes the memory check.";
                let fault =
                    Explanation::new("The retry never passes", "a check of the new values", rule);
                sheet.fail(RETRY, &bank.play.turn, None, fault);
            }
            _ => {}
        }
        missed = bank.play.answer(MISS);
    }
    sheet.pass(RETRY);
}

fn retry<'a>(
    room: &Room<'a>,
    bank: &Bank<'a>,
    missed: &Play<'a>,
    sum: i32,
    sheet: &mut Sheet,
) -> Option<Bank<'a>> {
    if !sheet.survives(RETRY, &missed.turn) {
        return None;
    }
    let Some(again) = bank.restart(missed) else {
        let rule = "After a wrong answer, the program starts over with all six values.";
        let fault = Explanation::new("No retry", value_prompt(1), rule);
        sheet.fail(
            RETRY,
            &missed.turn,
            None,
            fault.because(&[(
                true,
                "the values are not read inside a loop that repeats until the check passes.",
            )]),
        );
        return None;
    };
    let next = room.fill(&again, with_sum(sum));
    if !sheet.survives(RETRY, &next.play.turn) {
        return None;
    }
    if next.count != puzzles::VALUES || !next.play.turn.waits() {
        let fault = if next.count == puzzles::VALUES {
            EscapeFault::NoCheck
        } else {
            EscapeFault::WrongValueCount(next.count)
        };
        sheet.fail(RETRY, &next.play.turn, None, fault);
        return None;
    }
    Some(next)
}
