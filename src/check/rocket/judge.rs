//! Holds a drawn rocket against ours, row by row.

use super::faults::{self, DueRow, RocketFault};
use super::probes;
use super::read::{Asked, Drawing};
use super::vocabulary::{LABELS, REQUESTS};
use crate::check::{Doubt, Ending, Findings, Judged, Kind, Line, Run, Stop, Words};
use crate::logic::rocket::Rocket;
use crate::logic::rocket::parts::{Loop, Part};
use crate::logic::rocket::picture::{BOOSTERS, BOOSTERS_PROMPT, SIZE_PROMPT, SIZES};

pub fn judge(drawings: &[Drawing], findings: &mut Findings) {
    for drawing in drawings {
        let judged = judge_one(drawing, findings);
        findings.record(judged);
    }
}

fn judge_one(drawing: &Drawing, findings: &mut Findings) -> Judged {
    for (asked, handout) in [(&drawing.size, SIZE_PROMPT), (&drawing.boosters, BOOSTERS_PROMPT)] {
        match (asked, drawing.rows.first()) {
            (Some(asked), _) => findings.compare(asked.line, asked.printed, handout),
            (None, Some(row)) => findings.missing(row, handout),
            (None, None) => {}
        }
    }
    let typed = |asked: &Option<Asked>| asked.as_ref()?.says;
    let (Some(size), Some(boosters)) = (typed(&drawing.size), typed(&drawing.boosters)) else {
        return match (drawing.rows.first(), same_rocket(&drawing.rows)) {
            (None, _) => {
                findings.stops_waiting(&as_run(drawing));
                Ok(())
            }
            (Some(_), Some(rocket)) => {
                findings.note(faults::TAKEN_FROM_PICTURE);
                compare(drawing, rocket, findings)
            }
            (Some(first_row), None) => Err(Stop::no_answers(first_row)),
        };
    };
    let rocket = Rocket::read(&size.to_string(), &boosters.to_string()).map_err(Doubt::Refused)?;
    if drawing.rows.is_empty() {
        return findings.stops_before(&as_run(drawing), "the rocket", RocketFault::NoPicture);
    }
    compare(drawing, rocket, findings)
}

/// The drawing as a run of its own, which has ended if anything follows it.
fn as_run<'a>(drawing: &Drawing<'a>) -> Run<'a> {
    let mut lines: Vec<&Line> =
        [drawing.size, drawing.boosters].iter().flatten().map(|asked| asked.line).collect();
    lines.sort_by_key(|line| line.number);
    lines.extend(&drawing.rows);
    Run { lines, follows_gap: false, ending: Ending::of(drawing.followed_by) }
}

fn drawn(row: &Line) -> &str {
    row.raw.trim_ascii_end()
}

/// The rocket that these rows are exactly, if there is one.
fn same_rocket(rows: &[&Line]) -> Option<Rocket> {
    let width = drawn(rows.last()?).len();
    let size =
        SIZES.map(usize::from).find(|&size| Rocket { size, boosters: 0 }.width() == width)?;
    let mut rockets = BOOSTERS.map(|boosters| Rocket { size, boosters: boosters.into() });
    let rocket = rockets.find(|rocket| rocket.height() == rows.len())?;
    rocket.picture().lines().eq(rows.iter().map(|row| drawn(row))).then_some(rocket)
}

/// No more than `limit` rows, so that a few typed digits cannot cost a million characters' work.
fn due_rows(rocket: Rocket, limit: usize) -> Vec<DueRow> {
    Part::ALL.into_iter().flat_map(|part| DueRow::of_part(rocket, part)).take(limit).collect()
}

fn compare(drawing: &Drawing, rocket: Rocket, findings: &mut Findings) -> Judged {
    findings.has_judged = true;
    probes::tick(rocket, findings);
    let mut rows = drawing.rows.clone();
    if let [.., band, second_band, _] = rows[..]
        && rocket.boosters == 0
        && rows.len() == rocket.height() + 1
        && drawn(band) == drawn(second_band)
    {
        findings.note(faults::TWO_BANDS);
        rows.remove(rows.len() - 2);
    }
    let due = due_rows(rocket, rows.len() + 3);
    if rows.len() > 2
        && rows.iter().zip(&due).all(|(row, due)| drawn(row) == due.text.trim_ascii_start())
    {
        return Err(Stop::doubt(faults::NO_INDENT));
    }
    if let Some(stranger) = beside_the_rocket(&rows, &due) {
        return Err(Stop::unread(stranger, "a row of the rocket or a decoration"));
    }
    let other = same_rocket(&rows).filter(|&other| other != rocket);
    let mut asked = [drawing.size, drawing.boosters].into_iter().flatten();
    if let Some(unsure) = asked.find(|asked| other.is_some() && !asks_plainly(asked)) {
        return Err(Stop::unread(unsure.line, "a question and its answer"));
    }
    let is_same_height = rows.len() == rocket.height();

    for (index, &row) in rows.iter().enumerate() {
        let actual = drawn(row);
        let Some(wanted) = due.get(index) else {
            return Err(Stop::fault(row, RocketFault::ExtraRow { due: None }));
        };
        let is_cut = drawing.followed_by.is_none()
            && index + 1 == rows.len()
            && wanted.drawing != Loop::Tail;
        if actual == wanted.text || is_cut && wanted.text.starts_with(actual) {
            continue;
        }
        let fault = match other {
            Some(drawn) => {
                RocketFault::OtherRocket { asked: rocket, drawn, expected: &wanted.text }
            }
            None if rows.len() < rocket.height() && is_ahead(&rows[index..], &due[index + 1..]) => {
                RocketFault::MissingRow { rocket, due: wanted }
            }
            None if rows.len() > rocket.height() && is_ahead(&rows[index + 1..], &due[index..]) => {
                RocketFault::ExtraRow { due: Some(wanted) }
            }
            None => RocketFault::WrongRow { rocket, due: wanted, actual },
        };
        // With a row too many or too few, every later one would be held against the wrong row.
        let next = rows.get(index + 1).zip(due.get(index + 1));
        let is_aligned = matches!(fault, RocketFault::WrongRow { .. })
            && (is_same_height || next.is_some_and(|(row, due)| drawn(row) == due.text));
        let stop = Stop::mismatch(row, actual, fault);
        if !is_aligned {
            return Err(stop);
        }
        findings.add(stop);
    }

    match due.get(rows.len()) {
        Some(due) if drawing.followed_by.is_none_or(|line| line.kind != Kind::Gap) => {
            let fault = RocketFault::MissingRow { rocket, due };
            findings.stops_before(&as_run(drawing), "the rocket's tail", fault)
        }
        _ => Ok(()),
    }
}

/// A line such as "Largest size: 5" only looks like a question and its answer.
fn asks_plainly(asked: &Asked) -> bool {
    let words = Words::of(asked.printed);
    let is_label = words.iter().all(|word| word.is_one_of(LABELS));
    is_label || words.has(REQUESTS) || asked.printed.ends_with('?')
}

/// The first line above or below a faultless rocket, unless it repeats one of its rows. It may be
/// a star or a flame.
fn beside_the_rocket<'a>(rows: &[&'a Line], due: &[DueRow]) -> Option<&'a Line> {
    let start =
        rows.iter().position(|row| due.first().is_some_and(|tip| drawn(row) == tip.text))?;
    let (above, rest) = rows.split_at(start);
    let is_faultless = rest.iter().zip(due).all(|(row, due)| drawn(row) == due.text);
    let beside = above.iter().chain(rest.iter().skip(due.len())).next().copied();
    beside.filter(|line| is_faultless && due.iter().all(|due| due.text != drawn(line)))
}

/// Whether the next two rows, or all that are left, are the next that are due.
fn is_ahead(rows: &[&Line], due: &[DueRow]) -> bool {
    !rows.is_empty()
        && !due.is_empty()
        && rows.iter().zip(due).take(2).all(|(row, due)| drawn(row) == due.text)
}
