//! The rules of the rocket, each part by itself.

use std::rc::Rc;

use itertools::{EitherOrBoth, Itertools};

use super::mistakes::Mistake;
use super::rocket_behaviour::{Drawing, RocketBehaviour};
use crate::check::fault::shared_start;
use crate::check::rocket::faults::{DueRow, RocketFault};
use crate::java::Location;
use crate::logic::rocket::Rocket;
use crate::logic::rocket::parts::{Loop, Part};
use crate::logic::text::counted;
use crate::tester::blame::Blame;
use crate::tester::ending::survives;
use crate::tester::judgement::{Breach, Judged, KEPT, Shortfall, Unseen, broken, reached};
use crate::tester::play::Line;

fn swapped(Rocket { size, boosters }: Rocket) -> Rocket {
    Rocket { size: boosters, boosters: size }
}

pub fn asks_size(seen: &RocketBehaviour) -> Judged {
    seen.trouble.iter().try_for_each(survives)?;
    let drawings = seen.by_console.as_ref()?;
    let (_, rocket_of) = seen.drawings();
    for drawing in drawings.iter().filter(|drawing| !drawing.is(drawing.asked)) {
        let by_method = seen.by_method.iter().find(|other| other.asked == drawing.asked);
        let is_another = match by_method {
            Some(by_method) => !drawing.texts().join("\n").contains(&by_method.texts().join("\n")),
            None => rocket_of(drawing.asked) != drawing.asked,
        };
        if is_another {
            survives(&drawing.turn)?;
            let call = drawing
                .rows
                .first()
                .and_then(|row| drawing.turn.bench.program.locations(&row.site).pop());
            let mistake = Mistake::OtherRocket {
                asked: drawing.asked,
                is_swapped: drawing.is(swapped(drawing.asked)),
            };
            return broken(
                mistake,
                &drawing.turn,
                "another rocket",
                call.map_or(Blame::LastTest, Blame::Line),
            );
        }
    }
    reached(!drawings.iter().map(|drawing| drawing.texts().collect_vec()).all_equal())?;
    KEPT
}

impl RocketBehaviour {
    /// The drawings that the parts are judged by, and the rocket that each is meant to be. A fault
    /// in passing on the typed numbers is not held against the parts.
    fn drawings(&self) -> (&[Drawing], fn(Rocket) -> Rocket) {
        let by_console = self.by_console.as_deref().unwrap_or_default();
        let are_all = |rocket_of: fn(Rocket) -> Rocket| {
            !by_console.is_empty()
                && by_console.iter().all(|drawing| drawing.is(rocket_of(drawing.asked)))
        };
        match &self.by_method[..] {
            by_method @ [_, ..] if !are_all(|asked| asked) => (by_method, |asked| asked),
            _ if are_all(swapped) => (by_console, swapped),
            _ => (by_console, |asked| asked),
        }
    }
}

pub fn draws(part: Part, seen: &RocketBehaviour) -> Judged {
    let (drawings, rocket_of) = seen.drawings();
    if drawings.is_empty() {
        return Err(seen.by_console.as_ref().err().unwrap_or(&Unseen::NotWritten).into());
    }
    let rows = drawings
        .iter()
        .map(|drawing| (drawing, rocket_of(drawing.asked)))
        .map(|(drawing, rocket)| (drawing, rocket, drawing.parts(rocket)))
        .collect_vec();
    let is_unwritten = rows
        .iter()
        .all(|(drawing, _, parts)| parts[part as usize].is_empty() && !drawing.turn.went_wrong());
    if is_unwritten && !has_text_for(part, &drawings[0]) {
        return Err(Unseen::NotWritten.into());
    }
    let judged = rows
        .iter()
        .map(|&(drawing, rocket, parts)| draws_once(part, drawing, rocket, parts))
        .collect_vec();
    let is_broken = |judged: &Judged<()>| matches!(judged, Err(Shortfall::Broken(_)));
    judged
        .iter()
        .find(|judged| is_broken(judged))
        .or(judged.iter().find(|judged| judged.is_err()))
        .cloned()
        .unwrap_or(Ok(()))?;
    reached(!rows.iter().map(|(_, rocket, _)| rocket.size).all_equal())?;
    KEPT
}

/// Whether the source has the characters that only this part is drawn with.
fn has_text_for(part: Part, drawing: &Drawing) -> bool {
    let mark = match part {
        Part::Spacecraft => "**",
        Part::Adapter => " %",
        Part::InstrumentUnit => "~#",
        Part::Booster => r"\/",
        Part::Tail => return false,
    };
    drawing.turn.bench.text_literals().any(|(text, _)| text == mark)
}

fn draws_once(
    part: Part,
    drawing: &Drawing,
    rocket: Rocket,
    parts: [&[Line]; Part::ALL.len()],
) -> Judged<()> {
    let (rows, due) = (parts[part as usize], DueRow::of_part(rocket, part).collect_vec());
    let is_right = |(row, due): (&Line, &DueRow)| row.text.trim_end() == due.text;
    let wrong = rows
        .iter()
        .zip_longest(&due)
        .find_position(|pair| !pair.clone().both().is_some_and(is_right));
    let Some((index, wrong)) = wrong else { return Ok(()) };

    let is_last_drawn = parts[part as usize + 1..].iter().all(|later| later.is_empty());
    if is_last_drawn && drawing.turn.went_wrong() {
        // A crash costs the first part that is not whole, and no later one.
        let is_whole = |&earlier: &Part| parts[earlier as usize].len() >= rocket.height_of(earlier);
        reached(!rows.is_empty() || Part::ALL[..part as usize].last().is_none_or(is_whole))?;
        return survives(&drawing.turn);
    }
    let own_line = |row: &Line, column: usize| own_line(row, column, drawing, rocket);
    let one_booster = Rocket { boosters: 1, ..rocket }.height_of(Part::Booster);
    if part == Part::Booster
        && rows.len().is_multiple_of(one_booster)
        && rows.iter().zip(due.iter().cycle()).all(is_right)
    {
        let blame = parts[Part::Tail as usize]
            .first()
            .map_or(Blame::LastTest, |tail| Blame::TestBefore(own_line(tail, 0)));
        let drawn = counted(rows.len() / one_booster, "booster", "boosters");
        return broken(
            Mistake::BoosterCount { rocket, drawn: &drawn },
            &drawing.turn,
            &drawn,
            blame,
        );
    }
    let is_ahead =
        |rows: &[Line], due: &[DueRow]| rows.first().zip(due.first()).is_some_and(is_right);
    let in_loop = |row: Option<&Line>| {
        row.map_or(Blame::LastTest, |row| {
            Blame::Loop(own_line(row, 0)).or(Blame::Line(own_line(row, 0)))
        })
    };
    let (fault, actual, blame) = match wrong {
        // The band below the last part may be meant as the top of the next.
        EitherOrBoth::Right(due)
            if is_last_drawn
                && part != Part::Tail
                && index + 1 == rocket.height_of(part)
                && matches!(due.drawing, Loop::Band | Loop::NarrowBand) =>
        {
            return Err(Unseen::NotWritten.into());
        }
        EitherOrBoth::Right(due) => {
            (RocketFault::MissingRow { rocket, due }, "", in_loop(rows.last()))
        }
        EitherOrBoth::Left(row) => {
            (RocketFault::ExtraRow { due: None }, &*row.text, in_loop(Some(row)))
        }
        EitherOrBoth::Both(row, wanted)
            if rows.len() < due.len() && is_ahead(&rows[index..], &due[index + 1..]) =>
        {
            let is_first = wanted.i == 0 && wanted.drawing == due[index + 1].drawing;
            (
                RocketFault::MissingRow { rocket, due: wanted },
                &*row.text,
                in_loop(rows.get(if is_first { index } else { index.saturating_sub(1) })),
            )
        }
        EitherOrBoth::Both(row, wanted)
            if rows.len() > due.len() && is_ahead(&rows[index + 1..], &due[index..]) =>
        {
            (RocketFault::ExtraRow { due: Some(wanted) }, &*row.text, in_loop(Some(row)))
        }
        EitherOrBoth::Both(row, due) => {
            let (actual, same) = (row.text.trim_end(), shared_start(&row.text, &due.text));
            // Too short a row has its mistake before the first wrong character.
            let column = if actual.len() < due.text.len() { same.saturating_sub(1) } else { same };
            let at = own_line(row, column);
            let blame = Blame::Character { row: row.text.clone(), column }.or(Blame::Line(at));
            let breach = Breach::new(
                RocketFault::WrongRow { rocket, due, actual },
                &drawing.turn,
                actual,
                blame,
            );
            return Err(Shortfall::Broken(Rc::new(Breach { column: Some(same + 1), ..breach })));
        }
    };
    let breach = match fault {
        RocketFault::ExtraRow { due: None } => Breach::new(
            Mistake::TooManyRows { rocket, part, rows: rows.len() },
            &drawing.turn,
            actual,
            blame,
        ),
        fault => Breach::new(fault, &drawing.turn, actual, blame),
    };
    Err(Shortfall::Broken(Rc::new(breach)))
}

/// The line that printed this column. A helper that draws other rows rightly is passed over for
/// the line that calls it.
fn own_line(row: &Line, column: usize, drawing: &Drawing, rocket: Rocket) -> Location {
    let (program, picture) = (&drawing.turn.bench.program, rocket.picture());
    let is_unlike =
        |other: &&Line| other.site != row.site && picture.lines().contains(&other.text.trim_end());
    let sound = drawing
        .rows
        .iter()
        .filter(is_unlike)
        .flat_map(Line::writers)
        .unique()
        .flat_map(|site| program.locations(site))
        .collect_vec();
    let callers = program.locations(row.writer_of(column));
    callers.iter().find(|at| !sound.contains(at)).or(callers.first()).copied().unwrap_or(row.at)
}
