//! The rules of a lock. Each holds what was seen against the assignment.

use itertools::Itertools;

use super::behaviour::{Behaviour, Opened, Shut, Window};
use super::drive::Attempt;
use super::mistakes::{Mistake, OWN_WORDS};
use crate::assignment::lock::{Lock, LockRule};
use crate::check::lock::faults::GIVES_UP_EARLY;
use crate::check::lock::read::Says;
use crate::logic::lock::POSITIONS;
use crate::tester::blame::Blame;
use crate::tester::ending::ends;
use crate::tester::judgement::{Finding, Judged, KEPT, NOT_REACHED, Unseen, broken, reached};

pub fn judge(rule: LockRule, asked: &Lock, seen: &Behaviour) -> Judged {
    match rule {
        LockRule::Asks => asks(asked, seen),
        LockRule::Opens => opens(seen),
        LockRule::Bounds(position) => bounds(position, asked, seen),
        LockRule::Together => together(seen),
        LockRule::Ends if seen.endings.is_empty() && seen.troubles.is_empty() => {
            Err(why_shut(seen).into())
        }
        LockRule::Ends => ends(&seen.troubles, &seen.endings),
    }
}

impl Behaviour {
    fn opened(&self) -> Finding<&Opened> {
        self.lock.as_ref().map_err(|_| why_shut(self))
    }

    /// Whether its attempt is over, by its words or by the end of the program.
    fn refuses(&self) -> bool {
        self.attempt.end.has_ended() || self.dial.verdict(&self.attempt, false).is_some()
    }

    /// Whether it says, or has a text for saying, that it opens or stays shut.
    fn gives_verdict(&self) -> bool {
        self.dial.reader.literal(|sign| matches!(sign, Says::Outcome { .. })).is_some()
            || self.dial.verdict(&self.attempt, false).is_some()
    }
}

fn why_shut(seen: &Behaviour) -> Unseen {
    let Err(Shut { is_certain, last }) = &seen.lock else { return NOT_REACHED };
    let mut unread =
        last.said().filter(|line| !line.has_digits() && !seen.dial.reader.read(line).is_plain);
    match unread.next().filter(|_| seen.attempt.entered == POSITIONS.len()) {
        _ if last.went_wrong() || *is_certain && seen.refuses() && seen.gives_verdict() => {
            NOT_REACHED
        }
        Some(line) if *is_certain && last.has_ended() => {
            Unseen::unread(line, "whether the lock opens")
        }
        None if last.has_ended()
            && !seen.gives_verdict()
            && (*is_certain || last.said().next().is_none()) =>
        {
            Unseen::NotWritten
        }
        _ => Unseen::no_way("three numbers that open the lock"),
    }
}

fn asks(asked: &Lock, seen: &Behaviour) -> Judged {
    let is_whole = |attempt: &Attempt| attempt.entered == POSITIONS.len();
    let too_early = |attempt: &Attempt| {
        let line = attempt.end.said().next();
        let blame = line.map_or(Blame::LastTest, Blame::cause_of);
        broken(
            Mistake::AnswersEarly { entered: attempt.entered },
            &attempt.end,
            line.map_or("", |line| &line.text),
            blame,
        )
    };
    match seen.opened() {
        Ok(_) if !is_whole(&seen.attempt) => too_early(&seen.attempt),
        Ok(Opened { first_miss, .. }) if is_whole(first_miss) || first_miss.end.went_wrong() => {
            KEPT
        }
        Ok(Opened { first_miss, .. }) if asked.is_exact => too_early(first_miss),
        Ok(_) => Ok(Some(GIVES_UP_EARLY)),
        Err(why)
            if is_whole(&seen.attempt)
                && (!seen.attempt.end.waits()
                    || seen.refuses()
                    || matches!(why, Unseen::NotWritten)) =>
        {
            KEPT
        }
        Err(why) => Err(why.into()),
    }
}

fn opens(seen: &Behaviour) -> Judged {
    let (dial, attempt) = (&seen.dial, &seen.attempt);
    let shut_line = dial.verdict(attempt, false);
    let opened = match &seen.lock {
        Ok(opened) => opened,
        Err(shut) => {
            let literal = dial.reader.literal(|sign| sign == Says::Outcome { opens: true });
            if !shut.is_certain || literal.is_none() || !seen.refuses() {
                return Err(why_shut(seen).into());
            }
            let actual = shut_line.map_or("", |line| &line.text);
            return broken(
                Mistake::NeverOpens,
                &attempt.end,
                actual,
                Blame::skipping(literal, Blame::LastTest),
            );
        }
    };
    if let Some(line) = dial.verdict(&opened.miss, true) {
        let (miss, blame) = (&opened.miss, Blame::cause_of(line));
        return match dial.verdict(miss, false) {
            _ if !opened.opens(miss) => {
                broken(Mistake::Swapped(attempt), &miss.end, &line.text, blame)
            }
            Some(_) => {
                broken(Mistake::OpensAndNot(miss), &miss.end, &line.text, Blame::Line(line.at))
            }
            None => broken(
                Mistake::AlwaysOpens(miss),
                &miss.end,
                &line.text,
                Blame::TestOfAnswer(miss.lines_typed - 1).or(blame),
            ),
        };
    }
    let said = opened.opening.line(attempt).ok_or(NOT_REACHED)?;
    match shut_line {
        Some(line) => {
            broken(Mistake::OpensAndNot(attempt), &attempt.end, &line.text, Blame::Line(line.at))
        }
        None if dial.reader.suggests(said, |sign| sign == Says::Outcome { opens: false }) => {
            Err(Unseen::unread(said, "an open lock").into())
        }
        None => Ok(dial.reader.read(said).signs.is_empty().then_some(OWN_WORDS)),
    }
}

fn bounds(position: usize, asked: &Lock, seen: &Behaviour) -> Judged {
    let (opened, tolerance) = (seen.opened()?, i64::from(asked.tolerance()));
    reached(position < seen.attempt.entered && opened.windows.iter().any(Option::is_some))?;
    let Some(window) = &opened.windows[position] else {
        let is_changed =
            |attempt: &&Attempt| attempt.numbers[position] != opened.opening.numbers[position];
        let attempt = opened
            .mixed
            .iter()
            .filter(is_changed)
            .find(|attempt| opened.opens(attempt))
            .ok_or(NOT_REACHED)?;
        let line = opened.opening.line(attempt).ok_or(NOT_REACHED)?;
        let blame = Blame::TestOfAnswer(attempt.lines_typed.saturating_sub(position + 1));
        return broken(
            Mistake::NotTested { position },
            &attempt.end,
            &line.text,
            blame.or(Blame::cause_of(line)),
        );
    };
    let centre = centre(window, tolerance, seen).ok_or(NOT_REACHED)?;
    let is_wrong = |(number, (_, opens)): &(&i64, &(Attempt, bool))| {
        *opens != ((*number - centre).abs() <= tolerance)
    };
    let Some((&number, (attempt, opens))) =
        window.0.iter().filter(is_wrong).min_by_key(|(number, _)| number.abs_diff(centre))
    else {
        return KEPT;
    };
    let unlike = window
        .0
        .iter()
        .filter(|(_, (_, other))| other != opens)
        .min_by_key(|(other, _)| other.abs_diff(number));
    let blame = unlike.map_or(Blame::LastTest, |(_, (other, _))| Blame::Difference {
        other: other.end.clone(),
        answers: attempt.lines_typed,
    });
    let actual =
        opened.opening.line(attempt).or(attempt.end.said().next()).map_or("", |line| &line.text);
    broken(
        Mistake::Bounds { position, window, centre, number, opens: *opens, tolerance },
        &attempt.end,
        actual,
        blame,
    )
}

/// The number that a window was meant to lie around. The student chooses it, so any will do that
/// the program has, or has the bounds of.
fn centre(window: &Window, tolerance: i64, seen: &Behaviour) -> Option<i64> {
    let (low, high) = window.fitting().minmax().into_option()?;
    let errors = |centre: i64| {
        window
            .0
            .iter()
            .filter(|(number, (_, opens))| *opens != ((*number - centre).abs() <= tolerance))
            .count()
    };
    let has_bounds = |centre: i64| {
        [tolerance, tolerance + 1]
            .iter()
            .any(|gap| seen.known.has(centre - gap) && seen.known.has(centre + gap))
    };
    let is_meant = |centre: i64| {
        seen.known.has(centre)
            && (low == high || ![low, high].contains(&centre) || errors(centre) == 0)
            || has_bounds(centre)
    };
    (low..=high)
        .min_by_key(|&centre| (!is_meant(centre), errors(centre), (2 * centre - low - high).abs()))
}

/// The lock opens when each number fits its own window, whether or not those are the right size.
fn together(seen: &Behaviour) -> Judged {
    let opened = seen.opened()?;
    reached(opened.windows.iter().flatten().count() > 1)?;
    let misfit = |attempt: &Attempt| {
        let mut windows = opened.windows.iter().zip(attempt.numbers);
        windows
            .position(|(window, number)| window.as_ref().is_some_and(|window| !window.fits(number)))
    };
    let attempts = opened
        .mixed
        .iter()
        .map(|attempt| (attempt, false))
        .chain(opened.retries.iter().map(|attempt| (attempt, true)));
    let mut attempts = attempts.filter(|(attempt, _)| !attempt.end.went_wrong());
    let Some((attempt, is_retry)) =
        attempts.find(|(attempt, _)| opened.opens(attempt) != misfit(attempt).is_none())
    else {
        return KEPT;
    };
    let line = opened.opening.line(attempt).or(attempt.end.said().next());
    let mistake = Mistake::Together { attempt, misfit: misfit(attempt), is_retry };
    let blame =
        opened.opening.line(&seen.attempt).map_or(Blame::LastTest, |open| Blame::Line(open.at));
    broken(mistake, &attempt.end, line.map_or("", |line| &line.text), blame)
}
