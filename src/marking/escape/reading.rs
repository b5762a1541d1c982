//! Picks the results out of all that an escape room prints, with what its other runs have shown.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use crate::check::console::Line;
use crate::check::escape::read::{cells, events_from};
use crate::check::escape::says::{Event, Says, Term};
use crate::check::escape::vocabulary::MASTER;
use crate::check::words::Words;
use crate::logic::escape_room::puzzles::CELLS;
use crate::logic::escape_room::step::Puzzle;
use crate::marking::turn::{Printed, Turn};
use crate::marking::vocabulary::{HANDOUT_OUTCOMES, TIMES};

/// Each rewrites a way of printing a result into the plain one. A line break splits the line.
static REWRITES: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let rewrites = [
        // The average is judged by itself, and its digits are no cells.
        (r"\d+\.\d\d", "\n"),
        (r"(?:\d+:)?\b(\d+:\d+:\d+)\b([^:]|$)", "\n$1\n$2"),
        (r"(?i)^\s*\d+\s*(?:[:=.)]|[-=]+>?)\s*(\d+|(?:fizz|buzz)+)\s*$", "$1"),
        (r"(?i)^\s*((?:fizz|buzz)+)\s*\(\d+\)\s*$", "$1"),
    ];
    rewrites
        .into_iter()
        .filter_map(|(pattern, plain)| Some((Regex::new(pattern).ok()?, plain)))
        .collect()
});

pub fn tidied(turn: &Turn) -> Vec<Printed> {
    let tidy = |line: &Printed| {
        let rewrites = REWRITES.iter().filter(|_| line.shape.contains('#'));
        let text = rewrites.fold(line.text.clone(), |text, (pattern, plain)| {
            pattern.replace_all(&text, *plain).into_owned()
        });
        let parts = text.lines().filter(|part| part.contains(char::is_alphanumeric));
        parts.map(|part| Printed::new(part.to_owned(), line.at)).collect_vec()
    };
    turn.said().flat_map(tidy).collect()
}

/// The one line that holds the pattern, or else the longest stretch of lines of cells.
pub fn pattern_lines(lines: &[Printed]) -> Range<usize> {
    let count =
        |line: &Printed| if line.shape == "#:#:#" { 0 } else { cells(line.text.trim()).len() };
    let counts = lines.iter().map(count).collect_vec();
    if let Some(whole) = counts.iter().position(|&count| count >= CELLS * 3 / 4) {
        return whole..whole + 1;
    }
    let with_cells = counts.iter().positions(|&count| count > 0).collect_vec();
    let stretches =
        with_cells.chunk_by(|one, next| one + 1 == *next).map(|it| it[0]..it[0] + it.len());
    stretches
        .filter(|it| counts[it.clone()].iter().sum::<usize>() >= CELLS / 2)
        .max_by_key(Range::len)
        .unwrap_or(0..0)
}

/// `lines` are those of `printed`, numbered. `headings` are what every run prints alike.
pub fn events<'a>(
    printed: &[Printed],
    lines: &'a [Line],
    headings: &HashSet<&str>,
) -> Vec<Event<'a>> {
    let pattern = pattern_lines(printed);
    let in_pattern = lines[pattern.clone()].iter().flat_map(|line| {
        cells(line.text()).into_iter().map(move |cell| Event::new(line, Says::Cell(cell)))
    });
    let mut later = events_from(Puzzle::TimeLock, &lines[pattern.end..].iter().collect_vec());

    let is_heading = |event: &Event| headings.contains(event.line.raw.as_str());
    let all = later.clone();
    let has_rival = |event: &Event| {
        all.iter().any(|it| discriminant(&it.says) == discriminant(&event.says) && !is_heading(it))
    };
    let code_at = all.iter().position(|it| matches!(it.says, Says::Time(_) | Says::Message(_)));
    later.retain(|event| match event.says {
        Says::Unknown | Says::Remark => !is_heading(event),
        Says::Message(_) | Says::Escapes(_) => !is_heading(event) || !has_rival(event),
        Says::Term(..) => {
            is_working(event, is_heading(event))
                && code_at.is_none_or(|at| all[at].line.number < event.line.number)
        }
        _ => true,
    });
    keep_likeliest(
        &mut later,
        |it| matches!(it, Says::Escapes(_)),
        |words| words.has(HANDOUT_OUTCOMES),
    );
    keep_likeliest(
        &mut later,
        |it| matches!(it, Says::Term(Term::Code, _)),
        |words| words.has(MASTER) || words.numbers.len() > 1,
    );
    put_product_last(&mut later);
    in_pattern.chain(later).collect()
}

/// `45 seconds = 0 h 0 m 45 s` has four numbers too, and `Puzzle 5` has one.
fn is_working(event: &Event, is_heading: bool) -> bool {
    let words = Words::of(&event.line.raw);
    let is_product = event.line.raw.contains(['×', '*', '·']) || words.has(TIMES);
    if words.numbers.len() == 1 { !is_heading || !words.has(&["puzzle"]) } else { is_product }
}

/// Of several lines that might give one result, the others are only remarks on it.
fn keep_likeliest(
    events: &mut Vec<Event>,
    is_result: fn(Says) -> bool,
    is_plain: fn(&Words) -> bool,
) {
    let results = || events.iter().filter(|event| is_result(event.says));
    let likeliest =
        results().find(|it| is_plain(&Words::of(&it.line.raw))).or(results().next_back());
    let line = likeliest.map(|event| event.line.number);
    events.retain(|event| !is_result(event.says) || Some(event.line.number) == line);
}

/// `code = 0 (0 x 4 x 2)`.
fn put_product_last(events: &mut [Event]) {
    for terms in events
        .chunk_by_mut(|one, next| one.line.number == next.line.number)
        .filter(|it| it.len() == Term::ALL.len())
    {
        let words = Words::of(terms[0].line.raw.rsplit('=').next().unwrap_or_default());
        if words.numbers.len() >= 3 {
            let numbers = terms.iter().filter_map(|it| {
                if let Says::Term(_, number) = it.says { Some(number) } else { None }
            });
            let numbers = numbers.collect_vec().into_iter().cycle().skip(1);
            terms
                .iter_mut()
                .zip(Term::ALL)
                .zip(numbers)
                .for_each(|((event, term), number)| event.says = Says::Term(term, number));
        }
    }
}

/// Where a run lacks a result, a line in unknown words is that result if it comes with one and the
/// same due result in nearly all runs that print it. Tells whether there was such a line.
pub fn learn<'a>(
    runs: &mut [Vec<Event<'a>>],
    due: &[Option<Says<'a>>],
    is_result: fn(Says) -> bool,
) -> bool {
    let is_open = |event: &Event| {
        matches!(event.says, Says::Unknown | Says::Remark)
            && !event.line.raw.contains(|c: char| c.is_ascii_digit())
    };
    let mut seen: HashMap<&str, Vec<Says>> = HashMap::new();
    for (events, due) in runs.iter().zip(due) {
        for text in events.iter().filter(|it| is_open(it)).map(|it| it.line.raw.as_str()).unique() {
            seen.entry(text).or_default().extend(*due);
        }
    }
    let usual = |all: Vec<Says<'a>>| {
        let is_usual = |one: &Says| all.iter().filter(|it| *it == one).count() * 4 >= all.len() * 3;
        all.iter().copied().find(is_usual).filter(|_| all.len() >= 3)
    };
    let meanings: HashMap<&str, Says> =
        seen.into_iter().filter_map(|(text, all)| Some((text, usual(all)?))).collect();
    let meaning =
        |event: &Event| meanings.get(event.line.raw.as_str()).copied().filter(|_| is_open(event));
    let mut has_learnt = false;
    for events in runs.iter_mut().filter(|events| !events.iter().any(|it| is_result(it.says))) {
        // A result comes after those that are known to stand before it.
        let start = events
            .iter()
            .rposition(|it| matches!(it.says, Says::Cell(_) | Says::Time(_) | Says::Message(_)))
            .unwrap_or(0);
        if let Some((event, says)) =
            events[start..].iter_mut().find_map(|event| meaning(event).map(|says| (event, says)))
        {
            (event.says, has_learnt) = (says, true);
        }
    }
    has_learnt
}
