//! Finds which of a room's numbers are its key and its average, by comparing all its visits.

use std::collections::HashSet;

use itertools::Itertools;

use super::visit::{Printed, Visit};
use crate::check::escape::vocabulary::{AVERAGES, KEY, KEYS, PUZZLE};
use crate::check::vocabulary::UNFINISHED;
use crate::logic::number::Decimal;
use crate::tester::play::Line;

/// A number that might be a result.
struct Candidate {
    printed: Printed<Decimal>,
    is_named: bool,
    is_right: bool,
}

pub fn read_numbers(visits: &mut [Visit]) {
    let keys = choose(visits, as_key);
    let averages = choose(visits, as_average);
    for (visit, (key, average)) in visits.iter_mut().zip(keys.into_iter().zip(averages)) {
        (visit.shown.key, visit.shown.average) = (key, average);
    }
}

fn as_key(visit: &Visit, index: usize, is_heading: bool) -> Option<Candidate> {
    let (line, names) = (&visit.lines[index], visit.names);
    // The names may be echoed, and their digits are no key.
    let echoes = [names.first, names.last].into_iter().filter(|_| names.have_digits());
    let text = echoes.fold(line.text.clone(), |text, name| text.replace(name, ""));
    let wording = visit.end.bench.wording(text);
    let words = wording.words();

    let speaks_of_key = words.has(KEY) && !words.has(UNFINISHED) && !words.has(&["digit of"]);
    let labelled = words.number_in(KEYS).filter(|_| speaks_of_key && !line.text.contains('='));
    let is_early = index < visit.before_values && is_before(index, &visit.shown.pattern);
    let value = labelled.or(words.numbers.last().copied().filter(|_| is_early && !is_heading))?;
    let is_named = labelled.is_some() || speaks_of_key && !words.has(PUZZLE);
    Some(Candidate {
        printed: Printed { value, index },
        is_named,
        is_right: names.allow_key(value),
    })
}

fn as_average(visit: &Visit, index: usize, is_heading: bool) -> Option<Candidate> {
    let (line, due) = (&visit.lines[index], visit.true_average()?);
    let has_decimals = line.shape.contains(".#");
    let is_in_place = is_before(index, &visit.shown.pattern) && is_before(index, &visit.shown.time);
    if index < visit.before_values || !has_decimals && !is_in_place {
        return None;
    }
    // A format such as `#.00` leaves out the 0 before the point.
    let wording = visit.end.bench.wording(line.text.replace(" .", " 0."));
    let words = wording.words();

    let is_label = |above: &Line| words.has_only_numbers() && above.words().has(AVERAGES);
    let has_label = words.has(AVERAGES) || visit.lines[..index].last().is_some_and(is_label);
    let is_named = has_label && !words.has(&["digit"]) && (has_decimals || !is_heading);
    let right = words.numbers.iter().find(|&&number| due.rounds_to(number));
    let right = right.filter(|_| has_decimals || is_named);
    let value = *right.or(words.numbers.last())?;
    Some(Candidate { printed: Printed { value, index }, is_named, is_right: right.is_some() })
}

fn is_before<T>(index: usize, result: &Option<Printed<T>>) -> bool {
    result.as_ref().is_none_or(|result| index < result.index)
}

/// A number is the result if it is right, or else if its words say so, or else if its statement
/// gives the right result in other visits.
fn choose(
    visits: &[Visit],
    read: fn(&Visit, usize, bool) -> Option<Candidate>,
) -> Vec<Option<Printed<Decimal>>> {
    let headings = headings(visits);
    let candidates_in = |visit: &Visit| {
        let lines = visit.lines.iter().enumerate().filter(|(_, line)| line.has_digits());
        let read = |(index, line): (_, &Line)| read(visit, index, headings.contains(&*line.text));
        lines.filter_map(read).collect_vec()
    };
    let all = visits.iter().map(|visit| (visit, candidates_in(visit))).collect_vec();

    let mut right = HashSet::new();
    for (visit, candidates) in &all {
        for Candidate { printed, .. } in candidates.iter().filter(|candidate| candidate.is_right) {
            right.insert((&visit.line_of(printed).site, printed.value.millionths()));
        }
    }
    // One right number may be chance.
    let known: HashSet<_> = right.into_iter().map(|(site, _)| site).duplicates().collect();

    let best = |(visit, candidates): (&Visit, Vec<Candidate>)| {
        let is_known = |one: &Candidate| known.contains(&visit.line_of(&one.printed).site);
        let likely = candidates.into_iter().filter(|one| one.is_named || is_known(one));
        let best = likely.rev().max_by_key(|one| (one.is_right, one.is_named, is_known(one)));
        best.map(|candidate| candidate.printed)
    };
    all.into_iter().map(best).collect()
}

/// The lines with a number that all visits print alike, but for those that go wrong before it.
fn headings(visits: &[Visit]) -> HashSet<&str> {
    let lines = visits.iter().flat_map(|visit| {
        visit.lines.iter().filter(|line| line.has_digits()).unique_by(|line| &line.text)
    });
    let agrees = |visit: &Visit, line: &Line| {
        visit.lines.iter().any(|own| own.text == line.text)
            || !visit.is_whole() && visit.lines.iter().all(|own| own.site != line.site)
    };
    let repeated = lines.duplicates_by(|line| &line.text);
    let alike = repeated.filter(|line| visits.iter().all(|visit| agrees(visit, line)));
    alike.map(|line| &*line.text).collect()
}
