//! The rule that a miss gets the right hint.

use std::convert::identity;

use itertools::Itertools;

use super::behaviour::{Behaviour, HintsBy, hints_by};
use super::guess::Guess;
use super::hint_words::{HintReader, hint_reader};
use super::mistakes::{self, ONE_SIDED, OTHER_HINTS, OWN_DIRECTIONS, OWN_HINTS, REVERSED};
use super::outcome_rules::is_wrong;
use super::secret::is_win;
use crate::check::guess::says::Sign;
use crate::logic::guessing::{Hints, Response, Rules};
use crate::tester::blame::Blame;
use crate::tester::judgement::{Judged, KEPT, NOT_REACHED, Unseen, broken, reached, wrong_branch};
use crate::tester::replies::{Choice, Heard, Misreply, first_misreply, has_own_words, hear};
use crate::tester::unwritten::has_every_message;

pub fn hints(asked: &Rules, seen: &Behaviour) -> Judged {
    // The last miss needs no hint, unless a round has no other.
    let has_second_try = seen.misses().any(Guess::goes_on);
    let needs_hint =
        |miss: &&Guess| !asked.is_used_up(miss.tries) && (miss.goes_on() || !has_second_try);
    let misses = seen.misses().filter(needs_hint).collect_vec();
    let first = misses.first().ok_or(NOT_REACHED)?;
    let reader = hint_reader(&first.turn.bench, asked.hints);
    let choices = misses.iter().map(|Guess { number, secret, turn, .. }| Choice {
        due: asked.hint(*number, *secret),
        turn,
        lines: turn.said().collect(),
    });
    let choices = choices.collect_vec();
    let heard = match hear(&choices, &reader, identity) {
        Err(Unseen::NotWritten) => return no_hints(asked, seen, first),
        heard => heard?,
    };
    let replies = choices.iter().map(|choice| choice.due).zip(heard.iter().copied());
    has_every_message(replies, |hint| reader.literal(|said| said == Some(hint)).is_some())?;
    needed_hints_are_right(asked, &reader, &misses, &heard)?;
    all_hints_are_true(asked, seen, &reader)?;

    let (what, own_words) = match asked.hints {
        Hints::HotCold { .. } => ("hot, warm or cold", OWN_HINTS),
        Hints::HigherLower => ("too high or too low", OWN_DIRECTIONS),
    };
    let has_own_words = has_own_words(heard.into_iter(), what)?;
    let was_due = |hint: Response| choices.iter().any(|choice| choice.due == hint);
    reached(asked.possible_hints().into_iter().all(was_due))?;
    let both = last_miss_gets_both(asked, seen).then_some(mistakes::HINT_AND_WRONG);
    Ok(has_own_words.then_some(own_words).or(both))
}

/// Hints of the other kind are a mistake, and none at all are only unfinished.
fn no_hints(asked: &Rules, seen: &Behaviour, miss: &Guess) -> Judged {
    let other = if asked.hints == Hints::HigherLower { HintsBy::Distance } else { HintsBy::Side };
    let reply = miss.turn.said().next().filter(|_| hints_by(&seen.guesses) == Some(other));
    let mistake = mistakes::hint(asked, miss, None, Some(OTHER_HINTS));
    wrong_branch(mistake, &miss.turn, reply.ok_or(Unseen::NotWritten)?)
}

fn needed_hints_are_right(
    asked: &Rules,
    reader: &HintReader,
    misses: &[&Guess],
    heard: &[Heard<Response>],
) -> Judged {
    let Some((index, misreply)) = first_misreply(heard.iter().copied().enumerate()) else {
        return KEPT;
    };
    let (miss, cause) = (misses[index], cause(asked.hints, misses, heard));
    let literal = |hint: Response| reader.literal(|said| said == Some(hint));
    let mut blame = misreply.blame(asked.hint(miss.number, miss.secret), literal);
    if cause == Some(ONE_SIDED) {
        let number = -(miss.distance() as f64);
        blame = Blame::Formula { number, shown: None, ingredients: Vec::new() }.or(blame);
    }
    let alike = misreply.alike().map(|other| misses[other]);
    broken(mistakes::hint(asked, miss, alike, cause), &miss.turn, misreply.text(), blame)
}

fn cause(hints: Hints, misses: &[&Guess], heard: &[Heard<Response>]) -> Option<&'static str> {
    if hints == Hints::HigherLower {
        let is_opposite =
            |heard: &_| matches!(heard, Heard::Fault(Misreply::Wrong { is_extra: false, .. }));
        return heard.iter().all(is_opposite).then_some(REVERSED);
    }
    let faulty = misses.iter().zip(heard).filter(|(_, heard)| matches!(heard, Heard::Fault(_)));
    // A secret that is stuck at an end of the range has only one side.
    let has_two_sides = !misses.iter().map(|miss| miss.is_above()).all_equal();
    (has_two_sides && faulty.map(|(miss, _)| miss.is_above()).all_equal()).then_some(ONE_SIDED)
}

/// A hint that is not needed must still be true. One that replaces or denies a win is the fault
/// of that rule.
fn all_hints_are_true(asked: &Rules, seen: &Behaviour, reader: &HintReader) -> Judged {
    for guess in &seen.guesses {
        let due = asked.hint(guess.number, guess.secret);
        let is_false = |said: Option<Response>| said.is_some_and(|said| said != due);
        if let Some(line) = guess.turn.said().find(|line| reader.states(line, is_false))
            && guess.is_hit() == seen.stated(guess, is_win).is_some()
            && !(guess.is_hit() && seen.reader.states(line, is_wrong))
        {
            return wrong_branch(mistakes::hint(asked, guess, None, None), &guess.turn, line);
        }
    }
    KEPT
}

fn last_miss_gets_both(asked: &Rules, seen: &Behaviour) -> bool {
    seen.misses().filter(|miss| Some(miss.tries) == asked.tries).any(|last| {
        seen.stated(last, |sign| matches!(sign, Sign::Reply(reply) if reply.is_hint())).is_some()
            && seen.stated(last, is_wrong).is_some()
    })
}
