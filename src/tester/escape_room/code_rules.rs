//! The rules of the master code, and of the outcome that it decides.

use itertools::{Itertools, iproduct};

use super::behaviour::{Behaviour, Visit};
use super::mistakes::{Mistake, OWN_OUTCOME};
use super::stage::Stage;
use super::time_rules::{lines_for, outcome_of};
use crate::assignment::escape_room::EscapeRoom;
use crate::check::escape::faults::{COUNTS_FIZZBUZZ, EscapeFault, ZERO_DENIED};
use crate::check::escape::says::{Sign, Term};
use crate::check::escape::vocabulary::TERMS;
use crate::check::words::Words;
use crate::logic::escape_room::{Cell, MasterCode};
use crate::tester::blame::Blame;
use crate::tester::columns::Column;
use crate::tester::ending::ends;
use crate::tester::judgement::{Finding, Judged, NOT_REACHED, Shortfall, broken, reached};
use crate::tester::play::Line;
use crate::tester::replies::{Choice, Misreply, first_misreply, has_own_words, hear};

/// One way to work out the master code. A program has to keep to the same in every visit.
#[derive(Clone, Copy)]
struct Working {
    /// Otherwise it works from the key, the average and the pattern that it should have.
    uses_own_results: bool,
    counts_fizzbuzz: bool,
}

impl Working {
    fn all() -> impl Iterator<Item = Self> {
        iproduct!([true, false], [false, true])
            .map(|(uses_own_results, counts_fizzbuzz)| Self { uses_own_results, counts_fizzbuzz })
    }

    fn code(self, asked: &EscapeRoom, seen: &Behaviour, visit: &Visit) -> Option<MasterCode> {
        let (key, average) = match self.uses_own_results {
            true => (seen.own_key(visit)?, visit.own_average()?),
            false => (seen.own_key(visit).map(|_| visit.true_key())?, visit.true_average()?),
        };
        let own = visit
            .pattern
            .as_ref()
            .filter(|_| self.uses_own_results)
            .map(|pattern| pattern.value.clone());
        let is_counted =
            |cell: &Cell| *cell == Cell::Buzz || self.counts_fizzbuzz && *cell == Cell::FizzBuzz;
        let buzzes = own
            .unwrap_or_else(|| asked.numbers.pattern(key))
            .into_iter()
            .filter(is_counted)
            .count();
        (average.integer_part() >= 0).then(|| MasterCode::with_buzzes(key, average, buzzes as u32))
    }
}

pub fn is_about_code(line: &Line) -> bool {
    let is_product = line.text.contains('=')
        && (line.text.contains(['×', '*', '·']) || line.words().has(&["x", "times"]));
    is_product || line.words().meaning(TERMS) == Some(Term::Code)
}

/// The code that a visit shows: at the end of its line, or before the working in `0 (0 x 4 x 2)`.
fn shown_code(visit: &Visit) -> Option<(&Line, i64)> {
    visit
        .later_lines()
        .iter()
        .rev()
        .filter(|line| line.has_digits() && is_about_code(line))
        .find_map(|line| {
            let (before, after) = line.text.rsplit_once('=').unwrap_or(("", &line.text));
            let [before, after] = [before, after].map(|text| Words::of(text).numbers);
            let code = match (&before[..], &after[..]) {
                (_, [code] | [code, _, _, _]) | ([.., code], [_, _, _]) => code,
                _ => return None,
            };
            Some((line, code.whole()?))
        })
}

/// Each visit with its code: the one that it shows, if it shows the right one or all show one.
struct Codes<'v> {
    visits: Vec<(&'v Visit, MasterCode)>,
    working: Working,
    is_shown_rightly: bool,
}

fn codes<'v>(asked: &EscapeRoom, seen: &'v Behaviour, visits: &[&'v Visit]) -> Finding<Codes<'v>> {
    let by = |working: Working| {
        let visits = visits
            .iter()
            .filter_map(|&visit| Some((visit, working.code(asked, seen, visit)?)))
            .collect_vec();
        let lines = visits
            .iter()
            .flat_map(|(visit, code)| visit.later_lines().iter().map(|line| (*code, line)));
        let is_code = |column: &&Column<MasterCode>| {
            column.varies() && column.is_always(|code| code.value().into())
        };
        let is_shown_rightly =
            Column::all(lines).iter().filter(is_code).map(|column| column.0.len()).sum::<usize>()
                >= visits.len().max(1);
        Codes { visits, working, is_shown_rightly }
    };
    let disagrees = |(visit, code): &&(&Visit, MasterCode)| match shown_code(visit) {
        Some((_, shown)) => shown != i64::from(code.value()),
        None => {
            code.value() != 0
                && visit.later_lines().iter().any(|line| {
                    seen.reader.suggests(line, |sign| outcome_of(sign) == Some(!code.escapes()))
                })
        }
    };
    let mut tried = Vec::new();
    for codes in Working::all().map(by) {
        if codes.is_shown_rightly {
            return Ok(codes);
        }
        tried.push(codes);
    }
    let nearest = tried
        .into_iter()
        .filter(|codes| !codes.visits.is_empty())
        .min_by_key(|codes| codes.visits.iter().filter(disagrees).count());
    nearest.ok_or(NOT_REACHED)
}

pub fn master_code(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    let visits = seen.reaching(Stage::Code, |_| true)?;
    if visits.iter().all(|visit| shown_code(visit).is_none())
        && !codes(asked, seen, &visits).is_ok_and(|codes| codes.is_shown_rightly)
    {
        // A code that is not shown is right if the outcomes are.
        outcomes(asked, seen, &visits).map_err(Shortfall::elsewhere)?;
    }
    let codes = codes(asked, seen, &visits)?;
    for &(visit, due) in codes.visits.iter().filter(|_| !codes.is_shown_rightly) {
        if let Some((line, shown)) =
            shown_code(visit).filter(|(_, shown)| *shown != i64::from(due.value()))
        {
            // A result that is not shown may be where the fault is.
            reached(visit.key.is_some() && visit.average.is_some() && visit.pattern.is_some())?;
            let earlier = [
                visit.shown_key().map(f64::from),
                visit.times().next().map(|time| time.seconds as f64),
                visit.average.as_ref().map(|average| average.value.to_f64()),
            ];
            let ingredients = due
                .factors
                .map(f64::from)
                .into_iter()
                .chain(earlier.into_iter().flatten())
                .collect();
            return broken(
                EscapeFault::WrongCode(due),
                &visit.end,
                &line.text,
                Blame::number_in(line, shown as f64, ingredients),
            );
        }
    }
    reached(
        codes
            .visits
            .iter()
            .map(|(_, code)| code.value())
            .filter(|&value| value != 0)
            .unique()
            .count()
            > 1,
    )?;
    Ok(codes.working.counts_fizzbuzz.then_some(COUNTS_FIZZBUZZ))
}

pub fn escape(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    let visits = seen.reaching(Stage::Outcome, |_| true)?;
    let note = outcomes(asked, seen, &visits)?;
    ends(&[], seen.ending.as_slice())?;
    Ok(note)
}

/// The outcome follows the code that the program shows, or else the one that it should have.
fn outcomes(asked: &EscapeRoom, seen: &Behaviour, visits: &[&Visit]) -> Judged {
    let worked = codes(asked, seen, visits);
    let code_of = |visit: &Visit| {
        let due = worked
            .iter()
            .flat_map(|codes| &codes.visits)
            .find(|(other, _)| std::ptr::eq(*other, visit))
            .map(|(_, code)| code.value().into());
        let is_right = worked.as_ref().is_ok_and(|codes| codes.is_shown_rightly);
        shown_code(visit).map(|(_, shown)| shown).filter(|_| !is_right).or(due)
    };
    let coded = visits.iter().filter_map(|&visit| Some((visit, code_of(visit)?))).collect_vec();
    let denies = |visit: &Visit| {
        lines_for(visit, seen, outcome_of)
            .iter()
            .any(|line| seen.reader.suggests(line, |sign| sign == Sign::Escapes(false)))
    };
    // The handout's sample denies a code of 0, against its own rule, so that may go either way.
    let (zeros, others): (Vec<_>, Vec<_>) = coded.into_iter().partition(|(_, code)| *code == 0);
    let choices = others
        .iter()
        .map(|&(visit, code)| Choice {
            due: MasterCode::opens_with(code),
            turn: &visit.end,
            lines: lines_for(visit, seen, outcome_of),
        })
        .collect_vec();
    if choices.is_empty()
        && seen.reader.literal(|sign| outcome_of(sign).is_some()).is_none()
        && seen
            .unread(Visit::later_lines, |line| {
                !line.has_digits() && seen.reader.read(line).signs.is_empty()
            })
            .is_none()
    {
        return Err(seen.unwritten(asked).into());
    }
    let heard =
        hear(&choices, &seen.reader, outcome_of).map_err(|why| seen.if_unwritten(asked, why))?;
    if let Some((index, misreply)) = first_misreply(heard.iter().copied().enumerate()) {
        let (visit, code) = others[index];
        let is_both = matches!(misreply, Misreply::Wrong { is_extra: true, .. });
        let is_shown = shown_code(visit).is_some()
            || worked.as_ref().is_ok_and(|codes| codes.is_shown_rightly);
        reached(
            is_both
                || is_shown
                || visit.key.is_some() && visit.average.is_some() && visit.pattern.is_some(),
        )?;
        let blame = if let (Misreply::Wrong { line, .. }, true) = (misreply, is_both) {
            Blame::Line(line.at)
        } else {
            misreply.blame(true, |_| None)
        };
        return broken(
            Mistake::Outcome { code, is_shown, is_both },
            &visit.end,
            misreply.text(),
            blame,
        );
    }
    let has_own_words = has_own_words(heard.into_iter(), "an escape or a denial")?;
    reached(!choices.iter().map(|choice| choice.due).all_equal())?;
    Ok(has_own_words
        .then_some(OWN_OUTCOME)
        .or(zeros.iter().any(|(visit, _)| denies(visit)).then_some(ZERO_DENIED)))
}
