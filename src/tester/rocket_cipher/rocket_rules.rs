//! The rules of the rocket, each part by itself.

use std::rc::Rc;

use itertools::Itertools;

use super::mistakes;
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

/// A drawing, cut into the parts of the rocket that it is meant to be.
struct Figure<'d> {
    drawing: &'d Drawing,
    rocket: Rocket,
    parts: [&'d [Line]; Part::ALL.len()],
}

fn swapped(Rocket { size, boosters }: Rocket) -> Rocket {
    Rocket { size: boosters, boosters: size }
}

fn are_swapped(drawings: &[Drawing]) -> bool {
    drawings.iter().all(|drawing| drawing.is(swapped(drawing.asked)))
}

pub fn asks_size(seen: &RocketBehaviour) -> Judged {
    seen.trouble.iter().try_for_each(survives)?;
    // The questions are written, but they show nothing until there is something to draw.
    let draws_nothing =
        matches!(seen.by_console, Err(Unseen::NotWritten)) && seen.by_method.is_empty();
    reached(!(seen.reads_numbers && draws_nothing))?;
    let drawings = seen.by_console.as_ref()?;
    let is_another = |drawing: &&Drawing| {
        let by_method = seen.by_method.iter().find(|other| other.asked == drawing.asked);
        let differs = |by_method: &Drawing| !drawing.text().contains(&by_method.text());
        !drawing.is(drawing.asked) && by_method.map_or_else(|| are_swapped(drawings), differs)
    };
    if let Some(drawing @ Drawing { asked, turn, rows }) = drawings.iter().find(is_another) {
        survives(turn)?;
        let call = rows.first().and_then(|row| turn.bench.program.locations(&row.site).pop());
        let mistake = mistakes::other_rocket(*asked, drawing.is(swapped(*asked)));
        return broken(mistake, turn, "another rocket", Blame::line_or_last_test(call));
    }
    reached(!drawings.iter().map(Drawing::text).all_equal())?;
    KEPT
}

/// What the parts are judged by. A fault in passing on the typed numbers is not held against them.
fn figures(seen: &RocketBehaviour) -> Vec<Figure<'_>> {
    let typed = seen.by_console.as_deref().unwrap_or_default();
    let are_right = !typed.is_empty() && typed.iter().all(|drawing| drawing.is(drawing.asked));
    let drawings = if are_right || seen.by_method.is_empty() { typed } else { &seen.by_method };
    let swaps = seen.by_method.is_empty() && are_swapped(typed);
    let figures = drawings.iter().map(|drawing| {
        let rocket = if swaps { swapped(drawing.asked) } else { drawing.asked };
        Figure { drawing, rocket, parts: drawing.parts(rocket) }
    });
    figures.collect()
}

pub fn draws(part: Part, seen: &RocketBehaviour) -> Judged {
    let figures = figures(seen);
    if figures.is_empty() {
        seen.by_console.as_ref()?;
    }
    if figures.iter().all(|figure| figure.leaves_out(part)) {
        return Err(Unseen::NotWritten.into());
    }
    // A fault at one size counts for more than a doubt at another.
    let shortfalls = figures.iter().filter_map(|figure| figure.draws(part).err());
    if let Some(shortfall) = shortfalls.min_by_key(|one| matches!(one, Shortfall::Unseen(_))) {
        return Err(shortfall);
    }
    reached(!figures.iter().map(|figure| figure.rocket.size).all_equal())?;
    KEPT
}

fn is_right((row, due): (&Line, &DueRow)) -> bool {
    row.text.trim_end() == due.text
}

impl Figure<'_> {
    fn rows(&self, part: Part) -> &[Line] {
        self.parts[part as usize]
    }

    /// The source lacks even the characters that only this part is drawn with.
    fn leaves_out(&self, part: Part) -> bool {
        let turn = &self.drawing.turn;
        let mark = match part {
            Part::Spacecraft => Some("**"),
            Part::Adapter => Some(" %"),
            Part::InstrumentUnit => Some("~#"),
            Part::Booster => Some(r"\/"),
            Part::Tail => None,
        };
        let has_mark = || turn.bench.text_literals().any(|(text, _)| Some(&*text) == mark);
        self.rows(part).is_empty() && !turn.went_wrong() && !has_mark()
    }

    fn draws(&self, part: Part) -> Judged<()> {
        let (rocket, turn) = (self.rocket, &self.drawing.turn);
        let (rows, due) = (self.rows(part), DueRow::of_part(rocket, part).collect_vec());
        let right = rows.iter().zip(&due).take_while(|&pair| is_right(pair)).count();
        if right == rows.len() && right == due.len() {
            return Ok(());
        }
        let is_last_drawn = self.parts[part as usize + 1..].iter().all(|later| later.is_empty());
        if is_last_drawn && turn.went_wrong() {
            // A crash costs the first part that is not whole, and no later one.
            let is_whole = |&above: &Part| self.rows(above).len() >= rocket.height_of(above);
            reached(!rows.is_empty() || Part::ALL[..part as usize].last().is_none_or(is_whole))?;
            return survives(turn);
        }
        if part == Part::Booster {
            self.has_no_other_boosters(&due)?;
        }
        // The band below the last part may be meant as the top of the next.
        let lacks_band =
            matches!(due[right..], [DueRow { drawing: Loop::Band | Loop::NarrowBand, .. }]);
        let has_only_first = |count: usize| {
            let written = due.iter().filter(|row| part.loops()[..count].contains(&row.drawing));
            rows.iter().map(|row| row.text.trim_end()).eq(written.map(|row| &row.text))
        };
        let is_unfinished =
            right == rows.len() && lacks_band || (1..part.loops().len()).any(has_only_first);
        if is_last_drawn && part != Part::Tail && is_unfinished {
            return Err(Unseen::NotWritten.into());
        }
        Err(Shortfall::Broken(Rc::new(self.first_fault(part, right, &due[right..]))))
    }

    /// For boosters that are not as they should be. Each may be right, and only their number wrong.
    fn has_no_other_boosters(&self, due: &[DueRow]) -> Judged<()> {
        let rows = self.rows(Part::Booster);
        let height = Rocket { boosters: 1, ..self.rocket }.height_of(Part::Booster);
        if !rows.len().is_multiple_of(height) || !rows.iter().zip(due.iter().cycle()).all(is_right)
        {
            return Ok(());
        }
        let tail = self.rows(Part::Tail).first().map(|row| self.own_line(row, 0));
        let blame = tail.map_or(Blame::LastTest, Blame::TestBefore);
        let drawn = counted(rows.len() / height, "booster", "boosters");
        broken(mistakes::booster_count(self.rocket, &drawn), &self.drawing.turn, &drawn, blame)
    }

    /// The part's first `right` rows are right, and the `due` ones should come after them.
    fn first_fault(&self, part: Part, right: usize, due: &[DueRow]) -> Breach {
        let (rocket, turn, all) = (self.rocket, &self.drawing.turn, self.rows(part));
        let (rows, above) = (&all[right..], all[..right].last());
        let actual = rows.first().map_or("", |row| &row.text);
        let (fault, looped) = match (rows, due) {
            (_, []) => (mistakes::too_many_rows(rocket, part, all.len()), rows.first()),
            ([], [due, ..]) => (RocketFault::MissingRow { rocket, due }.into(), above),
            ([row, ..], [wanted, next, ..]) if rows.len() < due.len() && is_right((row, next)) => {
                let starts_late = wanted.i == 0 && wanted.drawing == next.drawing;
                let looped = above.filter(|_| !starts_late).or(Some(row));
                (RocketFault::MissingRow { rocket, due: wanted }.into(), looped)
            }
            ([row, next, ..], [wanted, ..])
                if rows.len() > due.len() && is_right((next, wanted)) =>
            {
                (RocketFault::ExtraRow { due: Some(wanted) }.into(), Some(row))
            }
            ([row, ..], [wanted, ..]) => return self.wrong_row(row, wanted),
        };
        let at = looped.map(|row| self.own_line(row, 0));
        let blame = at.map_or(Blame::LastTest, |at| Blame::Loop(at).or(Blame::Line(at)));
        Breach::new(fault, turn, actual, blame)
    }

    fn wrong_row(&self, row: &Line, due: &DueRow) -> Breach {
        let (actual, same) = (row.text.trim_end(), shared_start(&row.text, &due.text));
        // Too short a row has its mistake before the first wrong character.
        let column = if actual.len() < due.text.len() { same.saturating_sub(1) } else { same };
        let formula = Blame::Character { row: row.text.clone(), column };
        let blame = formula.or(Blame::Line(self.own_line(row, column)));
        let fault = RocketFault::WrongRow { rocket: self.rocket, due, actual };
        Breach { column: Some(same + 1), ..Breach::new(fault, &self.drawing.turn, actual, blame) }
    }

    /// The line that printed this column. A helper that draws other rows rightly is passed over for
    /// the line that calls it.
    fn own_line(&self, row: &Line, column: usize) -> Location {
        let (program, picture) = (&self.drawing.turn.bench.program, self.rocket.picture());
        let others = self.drawing.rows.iter().filter(|other| other.site != row.site);
        let right = others.filter(|other| picture.lines().contains(&other.text.trim_end()));
        let writers = right.flat_map(Line::writers).unique();
        let sound = writers.flat_map(|site| program.locations(site)).collect_vec();
        let callers = program.locations(row.writer_of(column));
        *callers.iter().find(|at| !sound.contains(at)).or(callers.first()).unwrap_or(&row.at)
    }
}
