//! The rules of a lock. Each holds what was seen against the assignment.

use itertools::Itertools;

use super::behaviour::{Behaviour, Opened, Window, nearest};
use super::combination::NeverOpens;
use super::drive::{Attempt, is_on_dial, is_verdict};
use super::mistakes;
use super::own_numbers::OwnNumbers;
use crate::assignment::lock::{Lock, LockRule};
use crate::check::lock::faults::GIVES_UP_EARLY;
use crate::check::lock::read::Says;
use crate::java::{Use, Value};
use crate::tester::blame::Blame;
use crate::tester::ending::ends;
use crate::tester::judgement::{
    Finding, Judged, KEPT, NOT_REACHED, Unseen, broken, reached, wrong_branch, wrong_line,
};

pub fn judge(rule: LockRule, asked: &Lock, seen: &Behaviour, own: &OwnNumbers) -> Judged {
    match rule {
        LockRule::Asks => asks(asked, seen),
        LockRule::Opens => {
            opens(seen).and_then(|note| has_combination(asked, seen, own).and(Ok(note)))
        }
        LockRule::Bounds(position) => bounds(position, own.combination[position], asked, seen),
        LockRule::Together => together(seen),
        LockRule::Ends => match opened(seen) {
            Err(why) if seen.ending.is_none() && seen.troubles.is_empty() => Err(why.into()),
            _ => ends(&seen.troubles, seen.ending.as_slice()),
        },
    }
}

/// The lock as it was seen to open, or why it was not.
fn opened(seen: &Behaviour) -> Finding<&Opened> {
    let is_certain = match &seen.lock {
        Ok(opened) => return Ok(opened),
        Err(NeverOpens { is_certain }) => *is_certain,
    };
    let Behaviour { dial, attempt, last, .. } = seen;
    let gives_verdict =
        dial.reader.literal(is_verdict).is_some() || dial.says_shut(attempt).is_some();
    // A crash and a lock that never opens are each the fault of one rule.
    reached(!(last.went_wrong() || is_certain && is_over(seen) && gives_verdict))?;
    let unread = last.said().find(|line| !line.has_digits() && !dial.reader.read(line).is_plain);
    let ignores_numbers = is_certain || last.said().next().is_none();
    Err(match unread.filter(|_| attempt.is_whole()) {
        Some(line) if last.has_ended() && is_certain => {
            Unseen::unread(line, "whether the lock opens")
        }
        None if last.has_ended() && ignores_numbers && !gives_verdict => Unseen::NotWritten,
        _ => Unseen::no_way("three numbers that open the lock"),
    })
}

/// Whether the attempt at a lock that stays shut is over, by its words or by the end of the program.
fn is_over(seen: &Behaviour) -> bool {
    seen.attempt.end.has_ended() || seen.dial.says_shut(&seen.attempt).is_some()
}

fn is_answered(attempt: &Attempt, seen: &Behaviour) -> bool {
    !attempt.end.went_wrong() && !seen.dial.refuses(attempt)
}

/// The line with which the lock opens, or else whatever it says first.
fn reply<'a>(opened: &Opened, attempt: &'a Attempt) -> &'a str {
    opened.opening.line(attempt).or(attempt.end.said().next()).map_or("", |line| &line.text)
}

fn asks(asked: &Lock, seen: &Behaviour) -> Judged {
    let attempt = &seen.attempt;
    match opened(seen) {
        Ok(_) if !attempt.is_whole() => answers_early(attempt),
        Ok(Opened { first_miss: miss, .. }) if miss.is_whole() || miss.end.went_wrong() => KEPT,
        Ok(Opened { first_miss, .. }) if asked.is_exact => answers_early(first_miss),
        Ok(_) => Ok(Some(GIVES_UP_EARLY)),
        Err(why) => {
            let asks_no_more =
                !attempt.end.waits() || is_over(seen) || matches!(why, Unseen::NotWritten);
            if attempt.is_whole() && asks_no_more { KEPT } else { Err(why.into()) }
        }
    }
}

fn answers_early(Attempt { entered, end, .. }: &Attempt) -> Judged {
    match end.said().next() {
        Some(line) => wrong_branch(mistakes::answers_early(*entered), end, line),
        None => broken(mistakes::answers_early(*entered), end, "", Blame::LastTest),
    }
}

fn opens(seen: &Behaviour) -> Judged {
    let Behaviour { dial, attempt, .. } = seen;
    if matches!(seen.lock, Err(NeverOpens { is_certain: true }))
        && is_over(seen)
        && let Some(due) = dial.reader.literal(|sign| sign == Says::Outcome { opens: true })
    {
        let actual = dial.says_shut(attempt).map_or("", |line| &line.text);
        let blame = Blame::skipping(Some(due), Blame::LastTest);
        return broken(mistakes::never_opens(), &attempt.end, actual, blame);
    }
    let opened = opened(seen)?;
    miss_stays_shut(opened, seen)?;
    let said = opened.opening.line(attempt).ok_or(NOT_REACHED)?;
    if let Some(line) = dial.says_shut(attempt) {
        wrong_line(mistakes::opens_and_not(attempt), &attempt.end, line)
    } else if dial.reader.suggests(said, |sign| sign == Says::Outcome { opens: false }) {
        Err(Unseen::unread(said, "an open lock").into())
    } else {
        Ok(dial.reader.read(said).signs.is_empty().then_some(mistakes::OWN_WORDS))
    }
}

fn miss_stays_shut(Opened { opening, miss, .. }: &Opened, seen: &Behaviour) -> Judged {
    let Some(line) = seen.dial.says_open(miss) else { return KEPT };
    if !opening.opens(miss) {
        wrong_branch(mistakes::swapped(&seen.attempt), &miss.end, line)
    } else if seen.dial.says_shut(miss).is_some() {
        wrong_line(mistakes::opens_and_not(miss), &miss.end, line)
    } else {
        let blame = test_of(0, miss).or(Blame::cause_of(line));
        broken(mistakes::always_opens(miss), &miss.end, &line.text, blame)
    }
}

/// A combination that is close to the required one opens for that too, and differs at its bounds.
fn has_combination(asked: &Lock, seen: &Behaviour, own: &OwnNumbers) -> Judged {
    let Some((required, with_required)) = asked.required.zip(seen.with_required.as_ref()) else {
        return KEPT;
    };
    if seen.dial.is_set_by_user {
        return Err(Unseen::no_way("fixed combination, as the lock lets its user set one").into());
    }
    let mut pairs = own.combination.into_iter().zip(with_required.numbers);
    let Some((position, (number, _))) = pairs.find_position(|(own, due)| own != due) else {
        return KEPT;
    };
    let opened = opened(seen)?;
    let is_due = |attempt: &Attempt| {
        let mut pairs = attempt.numbers.into_iter().zip(required.0);
        pairs.all(|(entered, wanted)| asked.numbers.fits(asked.mode(), entered, wanted))
    };
    let attempts = [with_required].into_iter().chain(opened.attempts());
    let wrong = attempts
        .filter(|attempt| is_answered(attempt, seen))
        .filter(|attempt| opened.opening.opens(attempt) != is_due(attempt))
        .min_by_key(|attempt| (!is_due(attempt), !attempt.numbers.into_iter().all(is_on_dial)))
        .ok_or(NOT_REACHED)?;
    let written = wrong.end.bench.places_of(&[Use::Literal(Value::Int(number as i32))]);
    let blame = match written.into_iter().dedup().exactly_one() {
        Ok(at) => Blame::Line(at),
        Err(_) => test_of(position, wrong).or(Blame::LastTest),
    };
    let mistake = mistakes::other_combination(required, own, wrong, is_due(wrong));
    broken(mistake, &wrong.end, reply(opened, wrong), blame)
}

/// The comparison of the number at this position.
fn test_of(position: usize, attempt: &Attempt) -> Blame {
    Blame::TestOfAnswer(attempt.lines_typed.saturating_sub(position + 1))
}

fn bounds(position: usize, centre: i64, asked: &Lock, seen: &Behaviour) -> Judged {
    let (opened, tolerance) = (opened(seen)?, i64::from(asked.tolerance()));
    reached(position < seen.attempt.entered && opened.windows.iter().any(Option::is_some))?;
    let Some(window) = &opened.windows[position] else { return not_tested(position, opened) };
    reached(window.fitting().next().is_some())?;
    let Some(wrong) = nearest(window.errors(centre, tolerance), centre) else { return KEPT };
    let unlike =
        nearest(window.trials.iter().filter(|trial| trial.opens != wrong.opens), wrong.number);
    let blame = unlike.map_or(Blame::LastTest, |unlike| Blame::Difference {
        other: unlike.attempt.end.clone(),
        answers: wrong.attempt.lines_typed,
    });
    let mistake = mistakes::bounds(position, window, wrong, centre, tolerance, &seen.known);
    broken(mistake, &wrong.attempt.end, reply(opened, &wrong.attempt), blame)
}

fn not_tested(position: usize, Opened { opening, mixed, .. }: &Opened) -> Judged {
    let mut changed =
        mixed.iter().filter(|attempt| attempt.numbers[position] != opening.numbers[position]);
    let attempt = changed.find(|attempt| opening.opens(attempt)).ok_or(NOT_REACHED)?;
    let line = opening.line(attempt).ok_or(NOT_REACHED)?;
    let blame = test_of(position, attempt).or(Blame::cause_of(line));
    broken(mistakes::not_tested(position), &attempt.end, &line.text, blame)
}

/// The lock opens when each number fits its own window, whether or not those are the right size.
fn together(seen: &Behaviour) -> Judged {
    let opened @ Opened { opening, windows, mixed, retries, .. } = opened(seen)?;
    reached(windows.iter().flatten().count() > 1)?;
    let misses =
        |(window, number): (&Option<Window>, i64)| window.iter().any(|window| !window.fits(number));
    for (attempts, is_retry) in [(mixed, false), (retries, true)] {
        for attempt in attempts.iter().filter(|attempt| is_answered(attempt, seen)) {
            let misfit = windows.iter().zip(attempt.numbers).position(misses);
            if opening.opens(attempt) != misfit.is_none() {
                let mistake = mistakes::together(attempt, misfit, is_retry);
                let open = opening.line(&seen.attempt);
                let blame = open.map_or(Blame::LastTest, Blame::cause_of);
                return broken(mistake, &attempt.end, reply(opened, attempt), blame);
            }
        }
    }
    KEPT
}
