//! Judges the escape room's last three puzzles, which follow from the key and the average.

use super::{Event, Says};
use crate::check::console::{Line, Run};
use crate::check::findings::{Findings, Judged, Stop};
use crate::check::probes::Rule;
use crate::logic::escape_room::console::{CODE_HEADING, PATTERN_HEADING, TIME_LABEL, outcome};
use crate::logic::escape_room::puzzles::{self, Average, CELLS, Cell, MasterCode, Time};
use crate::logic::escape_room::working;

const DAY: i64 = 24 * 3600;

struct Results<'f> {
    time: Time,
    /// The codes that the lines so far allow, ours first.
    codes: Vec<MasterCode>,
    /// The handout does not cover a negative average, so nothing that follows from it is judged.
    negative: bool,
    findings: &'f mut Findings,
}

pub fn judge(
    run: &Run,
    events: &[Event],
    key: u32,
    average: Average,
    findings: &mut Findings,
) -> Judged {
    let find = |test: fn(Says) -> bool| events.iter().position(|event| test(event.says));
    let time_at = find(|says| matches!(says, Says::Time(_)));
    let (pattern, ending) = events.split_at(time_at.unwrap_or(events.len()));
    let cells = check_pattern(pattern, key, ending.first().map(|event| event.line), findings)?;
    if time_at.is_none() {
        let after_cells = &events[events
            .iter()
            .rposition(|event| matches!(event.says, Says::Cell(_)))
            .map_or(0, |at| at + 1)..];
        let is_unread = |event: &&Event| {
            event.says != Says::Remark || event.line.raw.contains(|c: char| c.is_ascii_digit())
        };
        if let Some(event) = after_cells.iter().find(is_unread) {
            return Err(Stop::unread(event.line, "the pattern or a time in HH:MM:SS"));
        }
    }

    let ours = MasterCode::of(key, average);
    let [last, first, _] = ours.factors;
    let count = |words: &[Cell]| cells.iter().filter(|cell| words.contains(cell)).count() as u32;
    let codes = [count(&[Cell::Buzz]), count(&[Cell::Buzz, Cell::FizzBuzz])]
        .map(|buzzes| MasterCode { factors: [last, first, buzzes] });
    let time = Time { seconds: average.integer_part() };
    let negative = average.to_string().starts_with('-');
    let mut results = Results { time, codes: codes.to_vec(), negative, findings };
    let (mut has_message, mut unread): (bool, Option<&Line>) = (false, None);
    for &Event { line, printed, says } in ending {
        if !has_message && matches!(says, Says::Factor(..) | Says::Escapes(_)) && !negative {
            let fault = Stop::fault(line, results.time.message(), &working::message(results.time))
                .because("the switch has no case or default for this hour.");
            return Err(unread.map_or(fault, |line| Stop::unread(line, "the time's message")));
        }
        let handout = match says {
            Says::Time(said) => results.time(line, said)?,
            Says::Message(said) => {
                has_message = true;
                results.message(line, said)?
            }
            Says::Factor(index, said) => results.factor(line, index, said)?,
            Says::Escapes(said) => results.outcome(line, said)?,
            Says::Remark if printed.starts_with("Master") => CODE_HEADING.to_owned(),
            _ => {
                unread = Some(line).filter(|_| says == Says::Unknown).or(unread);
                String::new()
            }
        };
        // The factors share a line, whose wording is known once the last has been read.
        if !matches!(says, Says::Factor(0..3, _)) {
            results.findings.compare(line, printed, &handout);
        }
    }

    if let Some(at) = find(|says| matches!(says, Says::Escapes(_))) {
        if find(|says| matches!(says, Says::Factor(..))).is_none() {
            results.findings.missing(events[at].line, &ours.to_string());
        }
    } else {
        match unread {
            Some(line) => return Err(Stop::unread(line, "a result of the last two puzzles")),
            None if run.has_exited() => return Err(Stop::ended_early("the escape was decided")),
            None => results.findings.note_cut_short(),
        }
    }
    Ok(())
}

/// The cells that the program printed. `next` is the line after the pattern, if the run goes on.
fn check_pattern(
    events: &[Event],
    key: u32,
    next: Option<&Line>,
    findings: &mut Findings,
) -> Judged<Vec<Cell>> {
    let due = puzzles::pattern(key);
    let due_line = puzzles::pattern_line(&due);
    let mut printed: Vec<(&Line, Cell)> = Vec::new();
    for event in events {
        match event.says {
            Says::Cell(cell) => printed.push((event.line, cell)),
            _ => findings.compare(
                event.line,
                event.printed,
                if printed.is_empty() { PATTERN_HEADING } else { "" },
            ),
        }
    }
    let cells: Vec<Cell> = printed.iter().map(|&(_, cell)| cell).collect();
    let Some(&(last_line, _)) = printed.last() else {
        return next.map_or(Ok(cells), |next| {
            Err(Stop::unread(next, "following a pattern of twenty cells"))
        });
    };
    if cells.len() > CELLS + 2 {
        return Err(Stop::unread(printed[0].0, "the start of a pattern of twenty cells"));
    }
    let plain_numbers = (1..).zip(&cells).all(|(number, &cell)| cell == Cell::Number(number));
    if key == 0 && cells.len() == CELLS && (plain_numbers || cells == puzzles::pattern(1)) {
        findings.note("For key 0 we print FIZZ for 10 and 20. The handout leaves that open, so this pattern is accepted.");
        findings.exercised_if(true, Rule::KeyZero);
        return Ok(cells);
    }

    let wrong = (1..)
        .zip(&printed)
        .find(|&(number, &(_, cell))| number as usize > CELLS || cell != Cell::of(number, key));
    if let Some((number, &(line, cell))) = wrong.filter(|(number, _)| *number as usize <= CELLS) {
        let rule = format!(
            "{}, so its cell is {}, not {cell}.",
            working::cell(number, key).trim_end_matches('.'),
            Cell::of(number, key)
        );
        let cause = match Cell::of(number, key) {
            _ if key >= 10 && matches!(cell, Cell::Fizz | Cell::FizzBuzz) => {
                Some("the key is searched for as text, not as one digit.")
            }
            _ if key == 1 => Some("the special case for key 1 is missing."),
            Cell::FizzBuzz => Some("the test for both rules must come before the tests for each."),
            _ => None,
        };
        return Err(Stop::fault(line, &due_line, &rule).because(cause));
    }
    if cells.len() > CELLS || cells.len() < CELLS && next.is_some() {
        let rule = format!("The pattern has 20 cells, and this one has {}.", cells.len());
        return Err(Stop::fault(last_line, &due_line, &rule)
            .because("a loop bound that is off by one, such as < for <=."));
    }
    findings.compare(printed[0].0, printed[0].0.text(), &due_line);
    for (rule, applies) in [
        (Rule::KeyZero, key == 0),
        (Rule::KeyOne, key == 1),
        (Rule::KeyTen, key == 10),
        (Rule::BothWords, (3..=9).contains(&key)),
    ] {
        findings.exercised_if(applies, rule);
    }
    Ok(cells)
}

/// Each method returns the handout's wording for its line.
impl Results<'_> {
    fn time(&mut self, line: &Line, said: Option<Time>) -> Judged<String> {
        let due = self.time;
        let seconds = said.map(|time| time.seconds);
        if said != Some(due) && self.negative {
            self.findings.note("The handout does not cover a negative average, so the time and the master code were not checked.");
        } else if said != Some(due) && seconds == Some(due.seconds % DAY) {
            self.findings
                .note("The program wraps the hours at 24 and we do not. Both are accepted.");
        } else if said != Some(due) {
            let cause = match seconds {
                None => Some("a missing % 60."),
                Some(seconds) => {
                    (seconds == due.seconds + 1).then_some("the average is rounded, not cut.")
                }
            };
            return Err(Stop::fault(line, &format!("{TIME_LABEL} {due}"), &working::time(due))
                .because(cause));
        }
        self.time = said.unwrap_or(due);
        Ok(format!("{TIME_LABEL} {}", self.time))
    }

    fn message(&mut self, line: &Line, said: &str) -> Judged<String> {
        if said != self.time.message() && !self.negative {
            let cause = "a case of the switch covers the wrong hours, or has no break.";
            return Err(
                Stop::fault(line, self.time.message(), &working::message(self.time)).because(cause)
            );
        }
        self.findings.exercised_if((3600..DAY).contains(&self.time.seconds), Rule::LaterHour);
        self.findings.exercised_if(self.time.seconds >= DAY, Rule::PastMidnight);
        Ok(said.to_owned())
    }

    fn factor(&mut self, line: &Line, index: usize, said: i64) -> Judged<String> {
        let fits = |code: &MasterCode| {
            i64::from(code.factors.get(index).copied().unwrap_or(code.value())) == said
        };
        let due = self.codes[0];
        if self.codes.iter().any(fits) {
            self.codes.retain(fits);
        } else if !self.negative {
            return Err(Stop::fault(line, &due.to_string(), &working::code(due)));
        }
        if self.codes[0] != due {
            self.findings
                .note("The program counts FIZZBUZZ as a BUZZ and we do not. Both are accepted.");
        }
        Ok(self.codes[0].to_string())
    }

    fn outcome(&mut self, line: &Line, escapes: bool) -> Judged<String> {
        let code = self.codes[0];
        if code.value() == 0 && !escapes {
            self.findings.note("A master code of 0 is even, so ours escapes, but the handout's sample denies it. Both are accepted.");
        } else if !self.negative && !self.codes.iter().any(|code| code.escapes() == escapes) {
            let rule = format!(
                "The master code {} is {}.",
                code.value(),
                if code.escapes() {
                    "even, so the escape succeeds"
                } else {
                    "odd, so access is denied"
                }
            );
            return Err(Stop::fault(line, outcome(code.escapes()), &rule));
        }
        self.findings.exercised_if(!code.escapes(), Rule::OddCode);
        Ok(outcome(escapes).to_owned())
    }
}
