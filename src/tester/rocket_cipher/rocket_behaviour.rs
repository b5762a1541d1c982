//! The rockets that a program is seen to draw, each cut into its parts.

use std::rc::Rc;

use itertools::Itertools;

use super::drive::{Inputs, Route, Routes, SAMPLE};
use super::questions::Answer;
use crate::check::rocket::is_row;
use crate::logic::rocket::Rocket;
use crate::logic::rocket::parts::Part;
use crate::tester::judgement::Finding;
use crate::tester::play::script::Entry;
use crate::tester::play::{Line, Turn};

/// Sizes and boosters, the smallest pictures first.
const ROCKETS: [(u16, u16); 7] = [(1, 1), (2, 1), (1, 2), (2, 2), (3, 2), (4, 3), (7, 1)];
/// A picture may have this many odd or blank lines between two of its rows.
const WIDEST_GAP: usize = 2;

pub struct RocketBehaviour {
    pub by_console: Finding<Vec<Drawing>>,
    /// From `drawRocket`, if the program has it.
    pub by_method: Vec<Drawing>,
    /// A run that goes wrong before the program has both numbers.
    pub trouble: Option<Rc<Turn>>,
}

pub struct Drawing {
    pub asked: Rocket,
    pub turn: Rc<Turn>,
    pub rows: Vec<Line>,
}

impl RocketBehaviour {
    pub fn measure(routes: &Routes) -> Self {
        let has_both = |route: &&Route| route.has(&[Answer::Size, Answer::Boosters]);
        let draws = |route: &&Route| {
            let drawing = Drawing::of(SAMPLE.size, SAMPLE.boosters, Rc::clone(&route.end));
            if route.is_guessed {
                drawing.rows.len() == drawing.asked.height()
            } else {
                drawing.is_begun()
            }
        };
        let route = routes
            .all()
            .filter(has_both)
            .filter(|route| route.is_proper() || !route.end.went_wrong())
            .find(draws);
        let by_console = route
            .ok_or_else(|| routes.why_no("questions for the size and the boosters"))
            .map(|route| {
                let draw = |(size, boosters)| {
                    Drawing::of(size, boosters, route.follow(Inputs { size, boosters, ..SAMPLE }))
                };
                // A program may well refuse a size, as the handout gives no range.
                ROCKETS.map(draw).into_iter().filter(Drawing::is_begun).collect()
            });
        let call = |(size, boosters): (u16, u16)| {
            Some(Drawing::of(
                size,
                boosters,
                routes.bench.call(Entry::DrawRocket(size.into(), boosters.into()))?,
            ))
        };
        let is_for_cipher = |answer: &Answer| !matches!(answer, Answer::Size | Answer::Boosters);
        let mut broken =
            routes.by_words.iter().filter(|route| route.is_proper() && route.end.went_wrong());
        let trouble = broken
            .find(|route| !has_both(route) && !route.answers.last().is_some_and(is_for_cipher));
        Self {
            by_console,
            by_method: ROCKETS.into_iter().filter_map(call).filter(Drawing::is_begun).collect(),
            trouble: trouble.map(|route| Rc::clone(&route.end)),
        }
    }
}

impl Drawing {
    fn of(size: u16, boosters: u16, turn: Rc<Turn>) -> Self {
        let rows = picture(&turn.lines).to_vec();
        Self { asked: Rocket { size: size.into(), boosters: boosters.into() }, turn, rows }
    }

    fn is_begun(&self) -> bool {
        !self.rows.is_empty() || self.turn.went_wrong()
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row.text.trim_end())
    }

    pub fn is(&self, rocket: Rocket) -> bool {
        self.texts().eq(rocket.picture().lines())
    }

    /// The rows of each part. Where there are as many as in `rocket`, they are counted off, and
    /// otherwise told by their characters.
    pub fn parts(&self, rocket: Rocket) -> [&[Line]; Part::ALL.len()] {
        let mut current = Part::Spacecraft;
        let by_characters = self.rows.iter().map(|row| {
            current = part_of(&row.text)
                .filter(|&part| part as usize >= current as usize)
                .unwrap_or(current);
            current
        });
        let parts = by_characters.collect_vec();
        let mut rest = &self.rows[..];
        let is_whole = self.rows.len() == rocket.height()
            && !Part::ALL.iter().all(|part| parts.contains(part));
        Part::ALL.map(|part| {
            let count = if is_whole {
                rocket.height_of(part)
            } else {
                parts.iter().filter(|&&other| other == part).count()
            };
            rest.split_off(..count).unwrap_or_default()
        })
    }
}

/// A band belongs to the part above it.
fn part_of(row: &str) -> Option<Part> {
    let row = row.trim();
    match () {
        () if row.starts_with('+') || row.contains('=') => None,
        () if row.contains('*') => Some(Part::Spacecraft),
        () if row.contains('%') => Some(Part::Adapter),
        () if row.contains(['~', '#']) => Some(Part::InstrumentUnit),
        () if row.starts_with('|') => row.contains(['.', '/', '\\']).then_some(Part::Booster),
        () => (row.starts_with('/') && row.contains(' ')).then_some(Part::Tail),
    }
}

/// The longest stretch of lines that look like a rocket, with any odd or blank lines inside it.
fn picture(lines: &[Line]) -> &[Line] {
    let drawn = lines.iter().positions(|line| is_row(line.as_pasted())).collect_vec();
    let has_words = |line: &Line| line.text.chars().filter(|c| c.is_alphabetic()).count() > 2;
    let stretches = drawn.chunk_by(|&one, &next| {
        next - one <= WIDEST_GAP + 1 && !lines[one..next].iter().any(has_words)
    });
    match stretches.max_by_key(|stretch| stretch.len()) {
        Some(&[first, .., last]) => without_banners(&lines[first..=last]),
        _ => &[],
    }
}

/// A row of slashes or stars may stand above the nose or below the tail, after a blank line.
fn without_banners(rows: &[Line]) -> &[Line] {
    let start = rows
        .windows(2)
        .position(|pair| pair[0].is_blank() && pair[1].shape == "**")
        .map_or(0, |at| at + 1);
    let end =
        rows.windows(2).rposition(|pair| pair[0].shape.starts_with("//  ") && pair[1].is_blank());
    rows.get(start..end.map_or(rows.len(), |at| at + 1)).unwrap_or(rows)
}
