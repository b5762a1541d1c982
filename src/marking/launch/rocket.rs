//! Tests the rocket, each part by itself.

use std::rc::Rc;

use itertools::Itertools;

use super::questions::Answer;
use super::route::{Inputs, Routes, SAMPLE};
use crate::check::console::Line;
use crate::check::event::Event;
use crate::check::rocket::{self, is_row, read::Drawing};
use crate::logic::rocket::Rocket;
use crate::logic::rocket::parts::Part;
use crate::marking::faults::ProgramFault;
use crate::marking::report::Rule;
use crate::marking::script::Entry;
use crate::marking::sheet::Sheet;
use crate::marking::turn::{Printed, Turn};

pub const ASKS: Rule =
    Rule::new("Asks size", "The size and the boosters are asked, and the rocket is drawn");
/// In the order of `Part::ALL`.
pub const PARTS: [Rule; 5] = [
    Rule::new("Spacecraft", "The spacecraft is right at every size"),
    Rule::new("Adapter", "The LEM adapter is right at every size"),
    Rule::new("Instruments", "The instrument unit is right at every size"),
    Rule::new("Boosters", "The boosters are right, in size and in number"),
    Rule::new("Tail", "The tail is right at every size"),
];

/// Sizes and boosters, the smallest pictures first.
const ROCKETS: [(u16, u16); 7] = [(1, 1), (2, 1), (1, 2), (2, 2), (3, 2), (4, 3), (7, 1)];

pub fn test(routes: &Routes, sheet: &mut Sheet) {
    let asking = || routes.all.iter().filter(|route| route.has(&[Answer::Size, Answer::Boosters]));
    let is_right = |turn: &Turn| {
        rows(turn).len()
            == Rocket { size: SAMPLE.size.into(), boosters: SAMPLE.boosters.into() }.height()
    };
    let route = routes.any().find(|route| {
        route.has(&[Answer::Size, Answer::Boosters])
            && !rows(&route.end).is_empty()
            && (!route.is_guessed || is_right(&route.end))
    });
    for (size, boosters) in ROCKETS {
        let by_console =
            route.map(|route| routes.follow(route, Inputs { size, boosters, ..SAMPLE }));
        let by_method = routes
            .tester
            .call(Entry::DrawRocket(size.into(), boosters.into()))
            .map(|play| play.turn);
        // A program may well refuse a size, as the handout gives no range.
        let is_refused = |turn: &Rc<Turn>| {
            rows(turn).is_empty()
                && !turn.went_wrong()
                && (size, boosters) != (SAMPLE.size, SAMPLE.boosters)
        };
        for turn in by_console.into_iter().chain(by_method).filter(|turn| !is_refused(turn)) {
            judge(&turn, Rocket { size: size.into(), boosters: boosters.into() }, sheet);
        }
    }
    let unasked = routes.all.iter().find(|route| !rows(&route.end).is_empty() && !route.is_guessed);
    match (route, asking().find(|it| !it.is_guessed), unasked.or(routes.all.last())) {
        (Some(_), ..) => sheet.pass(ASKS),
        (_, Some(route), _) if !sheet.survives(ASKS, &route.end) => {}
        _ if routes.all.iter().any(|route| route.is_guessed) && unasked.is_none() => {
            sheet.doubt(
                ASKS,
                "The questions for the size and the boosters could not be told from the others.",
            );
        }
        (.., Some(route)) if sheet.survives(ASKS, &route.end) => {
            sheet.fail(
                ASKS,
                &route.end,
                None,
                ProgramFault::NotWritten("a rocket of the size and boosters that are typed"),
            );
        }
        _ => {}
    }
}

/// The longest stretch of lines that look like a rocket, with any odd or blank lines inside it.
fn rows(turn: &Turn) -> &[Printed] {
    let drawn =
        turn.lines.iter().positions(|line| is_row(&Line::printed(0, &line.text))).collect_vec();
    let has_words = |line: &Printed| line.text.chars().filter(|it| it.is_alphabetic()).count() > 2;
    let stretches = drawn
        .chunk_by(|&one, &next| next - one <= 3 && !turn.lines[one..next].iter().any(has_words));
    match stretches.max_by_key(|stretch| stretch.len()) {
        Some(&[first, _, _, .., last]) => without_banners(&turn.lines[first..=last]),
        _ => &[],
    }
}

/// A row of slashes or stars may stand above the nose or below the tail, after a blank line.
fn without_banners(rows: &[Printed]) -> &[Printed] {
    let start = rows
        .windows(2)
        .position(|pair| pair[0].is_blank() && pair[1].shape == "**")
        .map_or(0, |at| at + 1);
    let end =
        rows.windows(2).rposition(|pair| pair[0].shape.starts_with("//  ") && pair[1].is_blank());
    rows.get(start..end.map_or(rows.len(), |at| at + 1)).unwrap_or(rows)
}

fn judge(turn: &Rc<Turn>, rocket: Rocket, sheet: &mut Sheet) {
    let picture = rocket.picture();
    let mut lines = picture.lines();
    let due = Part::ALL.map(|part| lines.by_ref().take(rocket.height_of(part)).collect_vec());
    let drawn = split(rows(turn), &due);
    for (index, rule) in PARTS.into_iter().enumerate() {
        let is_right =
            drawn[index].iter().map(|row| row.text.trim_end()).eq(due[index].iter().copied());
        if is_right {
            sheet.pass(rule);
            continue;
        }
        // Whatever comes after a crash was never drawn.
        if drawn[index + 1..].iter().all(|part| part.is_empty()) && !sheet.survives(rule, turn) {
            return;
        }
        // The checker sees this part as it was drawn, between faultless ones.
        let at = drawn[index].first().map(|row| row.at).or(turn.location()).unwrap_or_default();
        let faultless = |parts: &[Vec<&str>]| {
            parts.iter().flatten().map(|row| Printed::new((*row).to_owned(), at)).collect_vec()
        };
        let spliced =
            [faultless(&due[..index]), drawn[index].to_vec(), faultless(&due[index + 1..])]
                .concat();
        let lines = Printed::numbered(&spliced);
        let around = Line::printed(spliced.len(), "");
        let asked = |number: usize| Some(Event::new(&around, Some(number as i64)));
        let (size, boosters) = (asked(rocket.size), asked(rocket.boosters));
        let drawing =
            Drawing { size, boosters, rows: lines.iter().collect(), followed_by: Some(&around) };
        sheet.judge(turn, &spliced, |_| rule, |findings| rocket::judge_one(&drawing, findings));
    }
}

/// Shares the rows out among the parts. Those that are drawn rightly mark where the others lie.
fn split<'r>(rows: &'r [Printed], due: &[Vec<&str>; 5]) -> [&'r [Printed]; 5] {
    let has_at = |part: Part, start: usize| {
        let due = &due[part as usize];
        rows[start..].iter().map(|row| row.text.trim_end()).take(due.len()).eq(due.iter().copied())
    };
    let is_band = |row: &Printed| row.text.trim_start().starts_with('+');
    let mut starts = [0, 0, 0, 0, 0, rows.len()];
    for (above, part) in Part::ALL.into_iter().tuple_windows() {
        let start = starts[above as usize];
        let on_time = (start + due[above as usize].len()).min(rows.len());
        starts[part as usize] = match part {
            // There may be any number of boosters above it.
            Part::Tail if has_at(above, start) && has_at(part, on_time) => on_time,
            Part::Tail => {
                rows.iter().rposition(is_band).map_or(on_time, |band| start.max(band + 1))
            }
            _ if has_at(above, start) => on_time,
            _ => (start..rows.len())
                .find(|&row| has_at(part, row))
                .or(rows[start..].iter().position(is_band).map(|band| start + band + 1))
                .unwrap_or(on_time),
        };
    }
    [0, 1, 2, 3, 4].map(|index| &rows[starts[index]..starts[index + 1]])
}
