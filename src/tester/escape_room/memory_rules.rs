//! The rules of the memory bank's dialogue: its values, its question and its retry.

use itertools::Itertools;

use super::behaviour::Behaviour;
use super::memory::{Memory, Question, Retry};
use super::mistakes::Mistake;
use super::reading::has_results;
use crate::assignment::escape_room::EscapeRoom;
use crate::check::escape::vocabulary::AVERAGES;
use crate::tester::blame::Blame;
use crate::tester::ending::survives;
use crate::tester::judgement::{Judged, KEPT, NOT_REACHED, Unseen, broken, reached, unless_broken};
use crate::tester::play::{Line, Turn};

pub fn values(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    let bank = &seen.memory.bank;
    let (count, wanted) = (bank.values.len(), asked.numbers.values);
    if count == wanted {
        return KEPT;
    }
    if count == 0 {
        if !has_results(&bank.end) && seen.visits.iter().any(|visit| visit.key.is_some()) {
            survives(&bank.end)?;
        }
        let has_more = !bank.end.went_wrong() || has_results(&bank.end);
        return Err(if has_more { Unseen::NotWritten } else { NOT_REACHED }.into());
    }
    if !has_results(&bank.end) && count < wanted {
        survives(&bank.end)?;
    }
    let repeated = bank.end.history().find_map(|turn| turn.repeated);
    let blame = repeated.map_or(Blame::LastTest, |repeated| Blame::Line(repeated.at));
    broken(Mistake::ValueCount { count, wanted }, &bank.end, &format!("{count} values"), blame)
}

/// Before any rule about the question.
fn has_question(asked: &EscapeRoom, seen: &Behaviour) -> Judged<()> {
    let bank = &seen.memory.bank;
    match values(asked, seen) {
        _ if bank.has_question() => Ok(()),
        Err(why) if bank.values.is_empty() => Err(why.elsewhere()),
        _ if bank.end.went_wrong() && !has_results(&bank.end) => Err(NOT_REACHED.into()),
        _ => Err(Unseen::NotWritten.into()),
    }
}

/// The position of the first value: 1, unless the program counts from 0 throughout.
fn first_position(memory: &Memory, values: usize) -> i64 {
    let asks_from_zero = memory.positions.numbers.keys().copied().eq(0..values as i64);
    memory.first_position().filter(|first| *first <= 1).unwrap_or(i64::from(!asks_from_zero))
}

pub fn positions(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    let (memory, wanted) = (&seen.memory, asked.numbers.values);
    let stops = memory
        .questions
        .iter()
        .map(|question| &question.bank)
        .filter(|bank| bank.values.len() == wanted);
    stops.filter(|bank| !has_results(&bank.end)).try_for_each(|bank| survives(&bank.end))?;
    has_question(asked, seen)?;
    let (drawn, first) = (&memory.positions.numbers, first_position(memory, wanted));
    let due = first..first + wanted as i64;
    if let Some((&position, turn)) = drawn.iter().find(|(position, _)| !due.contains(position)) {
        let judged = broken(
            Mistake::NoSuchPosition { position, due },
            turn,
            &turn.prompt().text,
            Blame::Draw,
        );
        return unless_broken(|| values(asked, seen), judged);
    }
    let missing = due.clone().filter(|position| !drawn.contains_key(position)).collect_vec();
    match drawn.last_key_value() {
        _ if missing.is_empty() => KEPT,
        // Without a number in the question, a position shows only in the answer that passes.
        _ if memory.questions.iter().any(|question| question.position.is_none())
            && memory.bank.end.last_draw().is_some() =>
        {
            Err(NOT_REACHED.into())
        }
        last => {
            let turn = last.map_or(&memory.bank.end, |(_, turn)| turn);
            let mistake =
                Mistake::NeverAsked { missing: &missing, due, is_fixed: drawn.len() <= 1 };
            unless_broken(
                || values(asked, seen),
                broken(mistake, turn, &turn.prompt().text, Blame::Draw),
            )
        }
    }
}

pub fn memory_check(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    has_question(asked, seen)?;
    let (memory, wanted) = (&seen.memory, asked.numbers.values);
    let first = first_position(memory, wanted);
    let index_of = |question: &Question| question.position.map(|position| position - first);
    let exists = |question: &&Question| {
        index_of(question)
            .is_none_or(|index| (0..question.bank.values.len() as i64).contains(&index))
    };
    let questions = memory.questions.iter().filter(|question| !question.answers.is_empty());
    let judged = questions
        .clone()
        .filter(exists)
        .try_for_each(|question| checks_one(question, index_of(question)));
    // Where the positions themselves are shifted, the check may well be right for them.
    let has_odd_position = !questions.clone().all(|question| exists(&question));
    unless_broken(
        || if has_odd_position { positions(asked, seen) } else { values(asked, seen) },
        judged.map(|()| None),
    )
}

/// Only the value at this `index` passes, or else one value alone.
fn checks_one(question: &Question, index: Option<i64>) -> Judged<()> {
    let passing = question.answers.iter().filter(|answer| answer.passes).collect_vec();
    let is_due = |at: usize| index.map_or(at == 0, |index| at as i64 == index);
    let Some((_, answer)) =
        question.answers.iter().enumerate().rev().find(|(at, answer)| answer.passes != is_due(*at))
    else {
        return Ok(());
    };
    if !has_results(&answer.turn) {
        survives(&answer.turn)?;
    }
    let due = index
        .and_then(|index| Some((question.position?, question.answers.get(index as usize)?.value)));
    let mistake = Mistake::Check {
        due,
        typed: answer.value,
        passing: passing.iter().map(|answer| answer.value).collect(),
    };
    let other = question.answers.iter().find(|other| other.passes != answer.passes);
    let blame = other.map_or(Blame::LastTest, |other| Blame::Difference {
        other: other.turn.clone(),
        answers: 1,
    });
    let said = answer.turn.said().next();
    broken(
        mistake,
        &answer.turn,
        said.map_or("", |line| &line.text),
        said.map_or(Blame::LastTest, |line| blame.or(Blame::cause_of(line))),
    )
}

pub fn retry(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    has_question(asked, seen)?;
    let memory = &seen.memory;
    let is_last_part = !memory
        .questions
        .iter()
        .flat_map(|question| &question.answers)
        .any(|answer| has_results(&answer.turn));
    let judged =
        memory.retries.iter().enumerate().try_for_each(|(earlier, retry)| match &retry.bank {
            None if earlier == 0 && is_last_part && retry.missed.has_ended() => {
                Err(Unseen::NotWritten.into())
            }
            // A program may give up on the player after a second miss, but not let them through.
            None if earlier > 0 && !retry.missed.went_wrong() && !has_results(&retry.missed) => {
                Ok(())
            }
            _ => starts_anew(retry, memory, earlier + 1),
        });
    // A check that lets a wrong answer pass never comes to its retry.
    let passes_miss = memory
        .questions
        .iter()
        .filter_map(|question| question.answers.last())
        .any(|wrong| wrong.passes || wrong.turn.went_wrong());
    let never_passes = memory
        .questions
        .iter()
        .any(|question| !question.answers.iter().any(|answer| answer.passes));
    let earlier = || {
        if passes_miss || never_passes {
            values(asked, seen).and(memory_check(asked, seen)).and(positions(asked, seen))
        } else {
            KEPT
        }
    };
    unless_broken(earlier, judged.map(|()| None))
}

fn starts_anew(
    Retry { missed, bank, passed }: &Retry,
    memory: &Memory,
    misses: usize,
) -> Judged<()> {
    let Some(bank) = bank else {
        if !has_results(missed) {
            survives(missed)?;
        }
        let said = missed.said().next();
        let blame = missed
            .repeated
            .map(|repeated| Blame::Line(repeated.at))
            .or(said.map(|line| Blame::Line(line.at)));
        return broken(
            Mistake::NoRetry { misses },
            missed,
            &missed.prompt().text,
            blame.unwrap_or(Blame::LastTest),
        );
    };
    survives(&bank.end)?;
    let (count, wanted) = (bank.values.len(), memory.bank.values.len());
    if count != wanted || !bank.has_question() {
        return broken(
            Mistake::PartialRetry { count, wanted },
            &bank.end,
            &bank.end.prompt().text,
            Blame::LastTest,
        );
    }
    let (Some(passed), Some(direct)) = (passed, &memory.direct) else {
        reached(memory.direct.is_some())?;
        return broken(Mistake::RetryNeverPasses, &bank.end, "no value passes", Blame::LastTest);
    };
    // The same values must give the same average, whatever was typed before the miss.
    fn average(turn: &Turn) -> Option<&Line> {
        turn.history()
            .take(2)
            .flat_map(Turn::said)
            .find(|line| line.shape.contains("#.#") && line.words().has(AVERAGES))
    }
    match (average(passed), average(direct)) {
        (Some(line), Some(fresh))
            if line.words().numbers.last() != fresh.words().numbers.last() =>
        {
            let shown = line.words().numbers.last().map_or(0.0, |number| number.to_f64());
            let typed = bank.values.iter().map(|&value| f64::from(value)).collect();
            broken(
                Mistake::StaleAverage { fresh: fresh.text.trim() },
                passed,
                &line.text,
                Blame::number_in(line, shown, typed),
            )
        }
        _ => Ok(()),
    }
}
