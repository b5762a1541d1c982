//! Works out which program a run comes from.

use itertools::Itertools;

use super::console::{self, Console, Kind, Line};
use super::doubt::Doubt;
use super::exercise::{Exercise, Family};
use super::findings::Judged;
use super::rocket;
use super::vocabulary::CLUES;
use super::words::Words;

const LINES_SAMPLED: usize = 300;

pub fn clue(line: &Line) -> Option<Family> {
    if rocket::is_row(line) && line.raw.contains(['/', '|']) {
        return Some(Family::RocketCipher);
    }
    Words::of(&line.raw).meanings(CLUES).next()
}

pub fn family(console: &Console, told: Option<Exercise>) -> Judged<Family> {
    let printed =
        console.lines.iter().filter(|line| matches!(line.kind, Kind::Output | Kind::Debug));
    let sample: Vec<&Line> = printed.take(LINES_SAMPLED).collect();
    if sample.iter().filter(|line| console::is_source_code(line.text())).count() >= 2 {
        return Err(Doubt::SourceCode.into());
    }
    let clues: Vec<Family> = sample.into_iter().filter_map(clue).collect();
    let votes = |family: Family| clues.iter().filter(|&&clue| clue == family).count();
    // Of several with the most votes, the first in the table wins.
    let families = CLUES.iter().map(|&(family, _)| family).filter(|&family| votes(family) > 0);
    let likeliest = families.max_set_by_key(|&family| votes(family)).first().copied();
    match (told.map(Exercise::family), likeliest) {
        (Some(told), Some(other)) if votes(other) >= 4 * votes(told) + 3 => {
            Err(Doubt::OtherExercise.into())
        }
        (Some(family), _) | (None, Some(family)) => Ok(family),
        (None, None) => Err(Doubt::NoExercise.into()),
    }
}
