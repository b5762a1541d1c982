//! The rules of the memory bank's dialogue: its values, its question and its retry.

use std::rc::Rc;

use itertools::Itertools;

use super::behaviour::Behaviour;
use super::drive::Bank;
use super::memory::{Answer, Memory, Question, Retry};
use super::mistakes;
use super::reading::has_results;
use crate::assignment::escape_room::EscapeRoom;
use crate::check::escape::vocabulary::AVERAGES;
use crate::java::Use;
use crate::logic::number::Decimal;
use crate::logic::text::counted;
use crate::tester::blame::Blame;
use crate::tester::ending::{blame_loop, survives};
use crate::tester::judgement::{
    Judged, KEPT, NOT_REACHED, Shortfall, Unseen, broken, reached, unless_broken,
};
use crate::tester::play::{Line, Turn};

/// A crash after some results belongs to a later puzzle.
fn survives_bank(turn: &Rc<Turn>) -> Judged<()> {
    if turn.went_wrong() && !has_results(turn) { survives(turn) } else { Ok(()) }
}

/// The program has nothing after this read yet.
fn ends_silently(turn: &Turn) -> bool {
    turn.has_ended() && turn.said().next().is_none()
}

pub fn values(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    let Bank { values, end, .. } = &seen.memory.bank;
    let (count, wanted) = (values.len(), asked.numbers.values);
    if count == wanted {
        return KEPT;
    }
    // A crash before any value may be the key's, unless the key has been shown.
    if count == 0 && seen.visits.iter().all(|visit| visit.shown.key.is_none()) {
        reached(survives_bank(end).is_ok())?;
    } else if count < wanted {
        survives_bank(end)?;
    }
    let repeated = end.history().find_map(|turn| turn.repeated);
    if count == 0 || count < wanted && repeated.is_none() && ends_silently(end) {
        return Err(Unseen::NotWritten.into());
    }
    let blame = Blame::line_or_last_test(repeated.map(|repeated| repeated.at));
    broken(mistakes::value_count(count, wanted), end, &counted(count, "value", "values"), blame)
}

/// Before any rule about the question.
fn has_question(asked: &EscapeRoom, seen: &Behaviour) -> Judged<()> {
    let bank = &seen.memory.bank;
    if bank.has_question() {
        return Ok(());
    }
    if bank.values.is_empty() {
        values(asked, seen).map_err(Shortfall::elsewhere)?;
    }
    reached(survives_bank(&bank.end).is_ok())?;
    Err(Unseen::NotWritten.into())
}

/// The position of the first value: 1, unless the program counts from 0 throughout.
fn first_position(memory: &Memory) -> i64 {
    let from_zero = memory.positions.numbers.keys().copied().eq(0..memory.bank.values.len() as i64);
    memory.first_number().filter(|&first| first <= 1).unwrap_or(i64::from(!from_zero))
}

pub fn positions(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    let (memory, wanted) = (&seen.memory, asked.numbers.values);
    let banks = memory.questions.iter().map(|question| &question.bank);
    banks
        .filter(|bank| bank.values.len() == wanted)
        .try_for_each(|bank| survives_bank(&bank.end))?;
    has_question(asked, seen)?;

    let (drawn, first) = (&memory.positions.numbers, first_position(memory));
    let due = first..=first + wanted as i64 - 1;
    let missing = due.clone().filter(|position| !drawn.contains_key(position)).collect_vec();
    let (mistake, turn) = match drawn.iter().find(|&(position, _)| !due.contains(position)) {
        Some((&position, turn)) => (mistakes::no_such_position(position, &due), turn),
        None if missing.is_empty() => return KEPT,
        None if memory.bank.end.last_draw().is_none() => {
            (mistakes::no_draw(&due), &memory.bank.end)
        }
        None => {
            // Without a number in the question, a position shows only in the answer that passes.
            reached(memory.questions.iter().all(|question| question.position.is_some()))?;
            let turn = drawn.values().next_back().ok_or(NOT_REACHED)?;
            (mistakes::never_asked(&missing, &due, drawn.len() <= 1), turn)
        }
    };
    unless_broken(|| values(asked, seen), broken(mistake, turn, &turn.prompt().text, Blame::Draw))
}

pub fn memory_check(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    has_question(asked, seen)?;
    let mut answers = seen.memory.questions.iter().flat_map(|question| &question.answers);
    if answers.all(|answer| ends_silently(&answer.turn)) {
        return Err(Unseen::NotWritten.into());
    }
    let first = first_position(&seen.memory);
    let (mut judged, mut has_odd_position) = (KEPT, false);
    for question in seen.memory.questions.iter().filter(|question| !question.answers.is_empty()) {
        let index = question.position.map_or(0, |position| position - first);
        match usize::try_from(index).ok().and_then(|index| question.bank.values.get(index)) {
            Some(&due) => judged = judged.and_then(|_| passes_only(question, due)),
            None => has_odd_position = true,
        }
    }
    // Where the positions themselves are shifted, the check may well be right for them.
    let shifted = || if has_odd_position { positions(asked, seen) } else { KEPT };
    unless_broken(|| values(asked, seen).and_then(|_| shifted()), judged)
}

fn passes_only(Question { position, answers, .. }: &Question, due: i32) -> Judged {
    let is_misjudged = |answer: &&Answer| answer.passes != (answer.value == due);
    let Some(Answer { value, turn, passes, .. }) = answers.iter().rfind(is_misjudged) else {
        return KEPT;
    };
    survives_bank(turn)?;
    let passing = answers.iter().filter(|answer| answer.passes).map(|answer| answer.value);
    let mistake = mistakes::check(*position, due, *value, &passing.collect_vec());
    let Some(said) = turn.said().next() else { return broken(mistake, turn, "", Blame::LastTest) };
    let blame = match answers.iter().find(|other| other.passes != *passes) {
        Some(other) => Blame::Difference { other: Rc::clone(&other.turn), answers: 1 },
        None => Blame::LastTest,
    };
    broken(mistake, turn, &said.text, blame.or(Blame::cause_of(said)))
}

pub fn retry(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    has_question(asked, seen)?;
    unless_broken(|| memory_check(asked, seen), goes_on_after_a_pass(&seen.memory))?;
    let judged = starts_anew_after_each_miss(&seen.memory);
    // A check that lets a wrong answer pass, or no answer, never comes to its retry.
    let is_sound = |Question { answers, .. }: &Question| {
        answers.iter().any(|answer| answer.passes)
            && answers.last().is_some_and(|wrong| !wrong.passes && !wrong.turn.went_wrong())
    };
    if seen.memory.questions.iter().all(is_sound) {
        return judged;
    }
    let earlier = || values(asked, seen).and(memory_check(asked, seen)).and(positions(asked, seen));
    unless_broken(earlier, judged)
}

fn goes_on_after_a_pass(memory: &Memory) -> Judged {
    let direct = memory.direct.iter().map(|passed| (&memory.bank, passed));
    let later =
        memory.retries.iter().filter_map(|retry| retry.bank.as_ref().zip(retry.passed.as_ref()));
    let Some((_, turn)) = direct.chain(later).find(|(bank, turn)| bank.starts_over_in(turn)) else {
        return KEPT;
    };
    broken(mistakes::retry_after_pass(), turn, &turn.prompt().text, blame_loop(turn.repeated))
}

fn starts_anew_after_each_miss(memory: &Memory) -> Judged {
    for (misses, Retry { missed, bank, passed }) in (1..).zip(&memory.retries) {
        let Some(bank) = bank else { return without_retry(memory, missed, misses) };
        survives(&bank.end)?;
        let (count, wanted) = (bank.values.len(), memory.bank.values.len());
        if count != wanted || !bank.has_question() {
            let mistake = mistakes::partial_retry(count, wanted);
            return broken(mistake, &bank.end, &bank.end.prompt().text, Blame::LastTest);
        }
        let direct = memory.direct.as_ref().ok_or(NOT_REACHED)?;
        let Some(passed) = passed else {
            let mistake = mistakes::retry_never_passes();
            return broken(mistake, &bank.end, "no value passes", Blame::LastTest);
        };
        forgets_old_values(bank, passed, direct)?;
    }
    KEPT
}

fn without_retry(memory: &Memory, missed: &Rc<Turn>, misses: usize) -> Judged {
    let mut answers = memory.questions.iter().flat_map(|question| &question.answers);
    let stops_without_loop =
        !has_results(missed) && missed.bench.places_of(&[Use::While]).is_empty();
    let is_unattempted = stops_without_loop || !answers.any(|answer| answer.has_results);
    if misses == 1 && missed.has_ended() && is_unattempted {
        return Err(Unseen::NotWritten.into());
    }
    survives_bank(missed)?;
    // A program may give up on the player after a second miss, but not let them through.
    if misses > 1 && !has_results(missed) {
        return KEPT;
    }
    let said = missed.said().next().map(|line| line.at);
    let blame = Blame::line_or_last_test(missed.repeated.map(|repeated| repeated.at).or(said));
    broken(mistakes::no_retry(misses), missed, &missed.prompt().text, blame)
}

/// The same values must give the same average, whatever was typed before the miss.
fn forgets_old_values(bank: &Bank, passed: &Rc<Turn>, direct: &Turn) -> Judged {
    match average_in(passed).zip(average_in(direct)) {
        Some(((line, shown), (fresh, due))) if shown != due => {
            let typed = bank.values.iter().copied().map(f64::from).collect();
            let blame = Blame::number_in(line, shown.to_f64(), typed);
            broken(mistakes::stale_average(&fresh.text), passed, &line.text, blame)
        }
        _ => KEPT,
    }
}

fn average_in(passed: &Turn) -> Option<(&Line, Decimal)> {
    let mut lines = passed.history().take(2).flat_map(Turn::said);
    let line = lines.find(|line| line.shape.contains("#.#") && line.words().has(AVERAGES))?;
    Some((line, *line.words().numbers.last()?))
}
