//! The rockets that a program is seen to draw, each cut into its parts.

use std::rc::Rc;

use itertools::Itertools;

use super::drive::{Route, Routes};
use super::questions::{Answer, Inputs, SAMPLE};
use crate::check::rocket::is_row;
use crate::logic::rocket::Rocket;
use crate::logic::rocket::parts::Part;
use crate::tester::judgement::Finding;
use crate::tester::play::script::Entry;
use crate::tester::play::{Line, Turn};

const NUMBERS: [Answer; 2] = [Answer::Size, Answer::Boosters];
/// Sizes and boosters, the smallest pictures first.
const ROCKETS: [(u16, u16); 7] = [(1, 1), (2, 1), (1, 2), (2, 2), (3, 2), (4, 3), (7, 1)];
/// A picture may have this many odd or blank lines between two of its rows.
const WIDEST_GAP: usize = 2;

pub struct RocketBehaviour {
    pub by_console: Finding<Vec<Drawing>>,
    /// From `drawRocket`, if the program has it.
    pub by_method: Vec<Drawing>,
    /// Whether it asks for the size and the boosters, whatever it then draws.
    pub reads_numbers: bool,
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
        let route = routes.all().find(|route| leads_to_rocket(route));
        let route = route.ok_or_else(|| routes.why_no("questions for the size and the boosters"));
        let reads_numbers = routes.by_words.iter().any(|route| route.has(&NUMBERS));
        let by_console = route.map(|route| {
            drawings(|size, boosters| Some(route.follow(Inputs { size, boosters, ..SAMPLE })))
        });
        let call = |size: u16, boosters: u16| Entry::DrawRocket(size.into(), boosters.into());
        let by_method = drawings(|size, boosters| routes.bench.call(call(size, boosters)));
        let is_early = |route: &&Route| {
            !route.has(&NUMBERS) && route.answers.last().is_none_or(Answer::is_for_rocket)
        };
        let trouble = routes.troubles().find(is_early).map(|route| Rc::clone(&route.end));
        Self { by_console, by_method, reads_numbers, trouble }
    }
}

/// A route that was guessed counts only if its picture has the right height.
pub fn leads_to_rocket(route: &Route) -> bool {
    if !route.has(&NUMBERS) || route.end.went_wrong() && !route.is_proper() {
        return false;
    }
    let drawing = Drawing::of(SAMPLE.size, SAMPLE.boosters, Rc::clone(&route.end));
    if route.is_guessed { drawing.rows.len() == drawing.asked.height() } else { drawing.is_begun() }
}

/// A program may well refuse a size, as the handout gives no range.
fn drawings(run: impl Fn(u16, u16) -> Option<Rc<Turn>>) -> Vec<Drawing> {
    let draw = |(size, boosters)| Some(Drawing::of(size, boosters, run(size, boosters)?));
    ROCKETS.into_iter().filter_map(draw).filter(Drawing::is_begun).collect()
}

impl Drawing {
    fn of(size: u16, boosters: u16, turn: Rc<Turn>) -> Self {
        let rows = picture(&turn.lines).to_vec();
        Self { asked: Rocket { size: size.into(), boosters: boosters.into() }, turn, rows }
    }

    fn is_begun(&self) -> bool {
        !self.rows.is_empty() || self.turn.went_wrong()
    }

    pub fn text(&self) -> String {
        self.rows.iter().map(|row| row.text.trim_end()).join("\n")
    }

    pub fn is(&self, rocket: Rocket) -> bool {
        self.text().lines().eq(rocket.picture().lines())
    }

    /// The rows of each part. They are told by their characters, unless that leaves a part empty
    /// although there are as many rows as in `rocket`. Then they are counted off.
    pub fn parts(&self, rocket: Rocket) -> [&[Line]; Part::ALL.len()] {
        let (mut heights, mut current) = ([0; Part::ALL.len()], 0);
        for row in &self.rows {
            current = part_of(&row.text).map_or(current, |part| current.max(part as usize));
            heights[current] += 1;
        }
        if self.rows.len() == rocket.height() && heights.contains(&0) {
            heights = Part::ALL.map(|part| rocket.height_of(part));
        }
        let mut rest = &self.rows[..];
        heights.map(|height| rest.split_off(..height).unwrap_or_default())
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
    let pairs = rows.iter().tuple_windows();
    let nose = pairs.clone().position(|(above, row)| above.is_blank() && row.shape == "**");
    let is_last = |(row, below): (&Line, &Line)| row.shape.starts_with("//  ") && below.is_blank();
    let end = pairs.positions(is_last).last().map_or(rows.len(), |last| last + 1);
    rows.get(nose.map_or(0, |above| above + 1)..end).unwrap_or(rows)
}
