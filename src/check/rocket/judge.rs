//! Holds a drawn rocket against ours, row by row.

use super::{Asked, Drawing};
use crate::check::console::{Kind, Line};
use crate::check::findings::{Findings, Judged, Stop};
use crate::check::probes::Rule;
use crate::logic::rocket::parts::Part;
use crate::logic::rocket::picture::{BOOSTERS, BOOSTERS_PROMPT, Rocket, SIZE_PROMPT, SIZES};

pub fn judge(drawings: &[Drawing], findings: &mut Findings) -> Judged {
    drawings.iter().try_for_each(|drawing| judge_one(drawing, findings))
}

fn judge_one(drawing: &Drawing, findings: &mut Findings) -> Judged {
    for (asked, handout) in [(&drawing.size, SIZE_PROMPT), (&drawing.boosters, BOOSTERS_PROMPT)] {
        match (asked, drawing.rows.first()) {
            (Some(asked), _) => findings.compare(asked.line, asked.prompt, handout),
            (None, Some(row)) => findings.missing(row, handout),
            (None, None) => {}
        }
    }
    let Some(first_row) = drawing.rows.first() else {
        findings.note_cut_short();
        return Ok(());
    };
    let typed = |asked: &Option<Asked>| asked.as_ref()?.answer;
    let (Some(size), Some(boosters)) = (typed(&drawing.size), typed(&drawing.boosters)) else {
        let rocket =
            lookalike(&drawing.rows).filter(|&rocket| compare(drawing, rocket, findings).is_ok());
        findings.note("The run does not show a size and a number of boosters, so they were taken from the picture.");
        return rocket.map(drop).ok_or_else(|| Stop::no_answers(first_row));
    };
    let rocket = Rocket::read(&size.to_string(), &boosters.to_string()).map_err(|refusal| {
        Stop::Unclear(format!("{refusal} Other rockets are not checked: draw one in that range."))
    })?;
    compare(drawing, rocket, findings)
}

/// The rocket as wide and as tall as the picture.
fn lookalike(rows: &[&Line]) -> Option<Rocket> {
    let width = rows.last()?.text().len();
    let size =
        SIZES.map(usize::from).find(|&size| Rocket { size, boosters: 0 }.width() == width)?;
    BOOSTERS
        .map(|boosters| Rocket { size, boosters: boosters.into() })
        .find(|rocket| rocket.height() == rows.len())
}

fn compare(drawing: &Drawing, rocket: Rocket, findings: &mut Findings) -> Judged {
    let picture = rocket.picture();
    let parts = Part::ALL.into_iter().flat_map(|part| vec![part; rocket.height_of(part)]);
    let due: Vec<(Part, &str)> = parts.zip(picture.lines()).collect();
    let mut rows = drawing.rows.clone();
    let drawn = |row: &Line| row.raw.trim_ascii_end().to_owned();
    if let [.., band, second_band, _] = rows[..]
        && rocket.boosters == 0
        && rows.len() == due.len() + 1
        && drawn(band) == drawn(second_band)
    {
        findings.note("With no boosters this rocket has two bands above its tail and ours has one. Both are accepted.");
        rows.remove(rows.len() - 2);
    }
    if rows.len() > 2
        && rows.iter().zip(&due).all(|(row, (_, due))| drawn(row) == due.trim_ascii_start())
    {
        return Err(Stop::Unclear(
            "No row of the rocket is indented. If your console shows spaces there, they were lost in copying: save the run to a file and open that.".to_owned(),
        ));
    }

    let rule = |part: Part| {
        format!(
            "This row belongs to the {part} of a rocket with size {} and boosters {}.",
            rocket.size, rocket.boosters
        )
    };
    for (index, row) in rows.iter().enumerate() {
        let actual = drawn(row);
        let Some(&(part, expected)) = due.get(index) else {
            return Err(Stop::fault(row, "", "The tail is the last row of a rocket."));
        };
        let is_cut = drawing.followed_by.is_none() && index + 1 == rows.len() && part != Part::Tail;
        if actual != expected && !(is_cut && expected.starts_with(&actual)) {
            let cause = cause(&actual, expected, due.get(index + 1).map(|next| next.1));
            return Err(Stop::mismatch(row, &actual, expected, &rule(part)).because(cause));
        }
    }
    findings.judged = true;

    if let (Some(&(part, expected)), Some(last)) = (due.get(rows.len()), rows.last()) {
        return match drawing.followed_by.map(|line| line.kind) {
            Some(Kind::Shell) if part != Part::Tail => {
                Err(Stop::ended_early("the rocket was finished"))
            }
            Some(Kind::Output | Kind::Shell) => {
                Err(Stop::missing_after(last, expected, &rule(part)))
            }
            None if part == Part::Tail => Err(Stop::Unclear(
                "The rocket has no tail. If the program prints one, copy the run to its last line."
                    .to_owned(),
            )),
            _ => {
                findings.note_cut_short();
                Ok(())
            }
        };
    }
    findings.exercised_if(rocket.size != 2, Rule::OtherSize);
    findings
        .exercised_if(rocket.boosters > 1 && rocket.boosters != rocket.size, Rule::SeveralBoosters);
    findings.exercised_if(rocket.boosters == 0, Rule::NoBoosters);
    Ok(())
}

fn cause(actual: &str, expected: &str, next: Option<&str>) -> Option<&'static str> {
    let marks =
        |row: &str| -> u128 { row.bytes().fold(0, |marks, byte| marks | 1 << (byte % 128)) };
    if actual.trim_ascii() == expected.trim_ascii() {
        Some("the loop that prints the spaces runs the wrong number of times.")
    } else if next == Some(actual) {
        Some("a row is left out here.")
    } else if marks(actual) == marks(expected) && actual.len() != expected.len() {
        Some("a loop bound that is off by one, such as < for <=.")
    } else {
        None
    }
}
