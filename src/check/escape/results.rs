//! Judges the last three puzzles, which follow from the program's own key and average.

use itertools::Itertools;

use super::faults::{self, EscapeFault};
use super::probes::Rule;
use super::says::{Event, Says, Sign, Term};
use crate::check::reading::Clarity;
use crate::check::{Ending, Findings, Judged, Line, Run, Stop, Words};
use crate::logic::escape_room::console::{CODE_HEADING, PATTERN_HEADING, TIME_LABEL, outcome};
use crate::logic::escape_room::puzzles::{self, CELLS};
use crate::logic::escape_room::step::Puzzle;
use crate::logic::escape_room::{Average, Cell, MasterCode, Time};

const DAY: i64 = 24 * 3600;

/// `average` is `None` if it could not be told.
pub fn judge(
    room: &Run,
    events: &[Event],
    key: u32,
    average: Option<Average>,
    findings: &mut Findings,
) -> Judged {
    let [pattern, time, code] = sections(events);
    let (time_at, code_at) = (pattern.len(), pattern.len() + time.len());
    let line_at = |at: usize| events.get(at).map(|event| event.line);

    findings.exercised(Rule::Key(key));
    findings.exercised_if((3..=9).contains(&key), Rule::BothWords);
    let cells = cells(pattern);
    if let (0, Ending::Crash { line, divides_by_zero: true }) = (key, room.ending) {
        return Err(Stop::fault(line, EscapeFault::DividesByKeyZero));
    }
    let judged = check_pattern(pattern, &cells, key, line_at(time_at), findings);
    let is_pattern_read = !matches!(judged, Err(Stop::Unclear(_)));
    findings.record(judged);

    // The handout does not cover a negative average.
    let is_negative = average.is_some_and(|average| average.to_string().starts_with('-'));
    if is_negative {
        findings.note(faults::NEGATIVE_AVERAGE);
    }
    let after_cells =
        pattern.rsplit(|event| matches!(event.says, Says::Cell(_))).next().unwrap_or_default();
    if let Some(average) = average.filter(|_| !is_negative) {
        let judged = check_time([after_cells, time], Time::of(average), line_at(code_at), findings);
        findings.record(judged);
        if is_pattern_read {
            let judged = check_code(code, MasterCode::of(key, average), &cells, findings);
            findings.record(judged);
        }
    }

    if code.iter().any(|event| matches!(event.says, Says::Escapes(_))) {
        let mut rest = events.iter().enumerate().skip(time_at);
        let unread = rest.find(|&(at, event)| may_hide_result(event, at > code_at));
        return unread.map_or(Ok(()), |(_, event)| Err(Stop::unsure(event.line)));
    }
    let has_time = time.iter().any(|event| matches!(event.says, Says::Message(_)));
    let (due, rest) = match cells.len() {
        _ if has_time || !code.is_empty() => (Puzzle::MasterCode, &events[time_at..]),
        CELLS.. => (Puzzle::TimeLock, &events[time_at - after_cells.len()..]),
        _ if !time.is_empty() => (Puzzle::TimeLock, time),
        _ => (Puzzle::PatternLock, after_cells),
    };
    let what = format!("the result of the {}", due.to_string().to_lowercase());
    match unread(rest) {
        Some(line) => Err(Stop::unread(line, what)),
        None => findings.stops_before(room, &what, EscapeFault::Missing(due)),
    }
}

/// Whether a line might give a result other than those that were judged. Beside the outcome, any
/// unknown words might.
fn may_hide_result(event: &Event, is_at_the_end: bool) -> bool {
    let words = Words::of(event.printed);
    let reading = words.read();
    let is_unread = reading.has_stray_number
        || reading.has(Sign::Value)
        || reading.clarity == Clarity::Muddled
        || is_at_the_end && !reading.is_understood();
    is_unread && matches!(event.says, Says::Unknown | Says::Remark)
}

/// The events of the pattern, of the time and of the master code.
pub fn sections<'e, 'a>(events: &'e [Event<'a>]) -> [&'e [Event<'a>]; 3] {
    let start_of = |test: fn(Says) -> bool| {
        events.iter().position(|event| test(event.says)).unwrap_or(events.len())
    };
    let code_at = start_of(|says| matches!(says, Says::Term(..) | Says::Escapes(_)));
    let time_at = start_of(|says| matches!(says, Says::Time(_) | Says::Message(_))).min(code_at);
    [&events[..time_at], &events[time_at..code_at], &events[code_at..]]
}

/// The pattern's cells with their lines, without debug numbers on lines above or below it.
pub fn cells<'a>(events: &[Event<'a>]) -> Vec<(&'a Line, Cell)> {
    let cell = |event: &Event<'a>| match event.says {
        Says::Cell(cell) => Some((event.line, cell)),
        _ => None,
    };
    let all: Vec<(&Line, Cell)> = events.iter().filter_map(cell).collect();
    // A 0 above it or a 21 below it comes from the pattern's own loop.
    let is_stray = |&(line, _): &(&Line, Cell), own: [u32; 2]| {
        line.text().parse().is_ok_and(|number| !own.contains(&number))
    };
    let mut cells = &all[..];
    while cells.len() > CELLS {
        cells = match cells {
            [first, rest @ ..] if is_stray(first, [0, 1]) => rest,
            [rest @ .., last] if is_stray(last, [20, 21]) => rest,
            _ => break,
        };
    }
    cells.to_vec()
}

/// The first line that might be a result in a form that was not understood.
fn unread<'a>(events: &[Event<'a>]) -> Option<&'a Line> {
    let has_numbers = |line: &Line| Words::of(line.text()).numbers.len() > 1;
    let is_unread = |event: &&Event| {
        event.says == Says::Unknown || event.says == Says::Remark && has_numbers(event.line)
    };
    events.iter().find(is_unread).map(|event| event.line)
}

/// `next` is the first line of a later puzzle.
pub fn check_pattern(
    events: &[Event],
    cells: &[(&Line, Cell)],
    key: u32,
    next: Option<&Line>,
    findings: &mut Findings,
) -> Judged {
    let first_line = cells.first().map_or(usize::MAX, |(line, _)| line.number);
    for &Event { line, printed, .. } in
        events.iter().filter(|event| !matches!(event.says, Says::Cell(_)))
    {
        let handout = if line.number < first_line { PATTERN_HEADING } else { "" };
        findings.compare(line, printed, handout);
    }
    let (Some(&(first, _)), Some(&(last, _))) = (cells.first(), cells.last()) else {
        return match (next, unread(events)) {
            (None, _) => Ok(()),
            (Some(_), Some(line)) => Err(Stop::unread(line, "a pattern of twenty cells")),
            (Some(next), None) => Err(Stop::fault(next, EscapeFault::Missing(Puzzle::PatternLock))),
        };
    };
    if cells.len() > CELLS + 2 && !cells.iter().map(|(line, _)| line.number).all_equal() {
        return Err(Stop::unread(first, "the start of a pattern of twenty cells"));
    }
    let printed = || cells.iter().map(|&(_, cell)| cell);
    if key == 0
        && (printed().eq((1..=CELLS as u32).map(Cell::Number)) || printed().eq(puzzles::pattern(1)))
    {
        findings.note(faults::KEY_ZERO);
        return Ok(());
    }
    let mut numbered = (1..=CELLS as u32).zip(cells);
    let wrong = numbered.find(|&(number, &(_, cell))| cell != Cell::of(number, key));
    // With a cell too many or too few, the first that differs need not be the wrong one.
    if cells.len() > CELLS || cells.len() < CELLS && next.is_some() {
        let line = wrong.map_or(last, |(_, &(line, _))| line);
        return Err(Stop::fault(line, EscapeFault::WrongCellCount { key, count: cells.len() }));
    }
    if let Some((number, &(line, said))) = wrong {
        return Err(Stop::fault(line, EscapeFault::WrongCell { key, number, said }));
    }
    findings.compare(first, first.text(), &puzzles::pattern_line(&puzzles::pattern(key)));
    Ok(())
}

/// Takes the lines between the pattern and the time, and those from the time on. `next` is the
/// first line of the master code.
pub fn check_time(
    [before, events]: [&[Event]; 2],
    due: Time,
    next: Option<&Line>,
    findings: &mut Findings,
) -> Judged {
    // The message goes with the time that the program printed.
    let mut shown: Option<Time> = Some(due);
    let (mut has_time, mut messages) = (false, 0);
    for &Event { line, printed, says } in events {
        match says {
            Says::Time(said) => {
                (shown, has_time) = (Time::read(said), true);
                if shown.is_some_and(|shown| shown != due && shown.seconds == due.seconds % DAY) {
                    findings.note(faults::HOURS_WRAP);
                } else if shown != Some(due) {
                    findings.add(Stop::fault(line, EscapeFault::WrongTime { due, said }));
                }
                findings.compare(line, printed, &format!("{TIME_LABEL} {}", shown.unwrap_or(due)));
            }
            Says::Message(said) => {
                messages += 1;
                findings.exercised(Rule::Message(due.period()));
                let time = shown.unwrap_or(due);
                if ![time.period(), due.period()].contains(&said) {
                    let fault = EscapeFault::WrongMessage { time, said, is_second: messages > 1 };
                    return Err(Stop::fault(line, fault));
                }
                findings.compare(line, printed, said.message());
            }
            _ if printed.starts_with("Master") => findings.compare(line, printed, CODE_HEADING),
            _ => findings.extra(line),
        }
    }
    let Some(next) = events.first().filter(|_| !has_time).map(|event| event.line).or(next) else {
        return Ok(());
    };
    match (has_time, messages, unread(before).filter(|_| !has_time).or(unread(events))) {
        (true, 1.., _) => Ok(()),
        (.., Some(line)) => Err(Stop::unread(line, "the time in HH:MM:SS, or its message")),
        (true, _, None) => {
            findings.exercised(Rule::Message(due.period()));
            Err(Stop::fault(next, EscapeFault::NoMessage(shown.unwrap_or(due))))
        }
        (false, _, None) => Err(Stop::fault(next, EscapeFault::Missing(Puzzle::TimeLock))),
    }
}

pub fn check_code(
    events: &[Event],
    ours: MasterCode,
    cells: &[(&Line, Cell)],
    findings: &mut Findings,
) -> Judged {
    // The codes that the program's own pattern allows, with our way of counting first.
    let [last, first, _] = ours.factors;
    let count =
        |words: &[Cell]| cells.iter().filter(|(_, cell)| words.contains(cell)).count() as u32;
    let own = [count(&[Cell::Buzz]), count(&[Cell::Buzz, Cell::FizzBuzz])];
    let mut codes: Vec<MasterCode> =
        own.map(|buzzes| MasterCode { factors: [last, first, buzzes] }).into();
    if cells.is_empty() {
        codes = vec![ours];
    }
    let due = codes[0];
    let mut printed_code: Option<i64> = None;
    let mut wrong: Option<Stop> = None;

    for &Event { line, printed, says } in events {
        match says {
            Says::Term(term, said) => {
                let gives = |code: &MasterCode| {
                    i64::from(code.factors.get(term as usize).copied().unwrap_or(code.value()))
                        == said
                };
                if codes.iter().any(gives) {
                    codes.retain(gives);
                } else {
                    wrong = wrong.or(Some(Stop::fault(line, EscapeFault::WrongCode(codes[0]))));
                }
                if term == Term::Code {
                    printed_code = Some(said);
                    findings.compare(line, printed, &codes[0].to_string());
                }
            }
            Says::Escapes(escapes) => {
                let mut values: Vec<i64> = codes.iter().map(|code| code.value().into()).collect();
                values = printed_code.map_or(values, |code| vec![code]);
                findings
                    .exercised_if(values[0] != 0, Rule::Escapes(MasterCode::opens_with(values[0])));
                if values.contains(&0) && !escapes {
                    findings.note(faults::ZERO_DENIED);
                } else if values.iter().all(|&value| MasterCode::opens_with(value) != escapes)
                    && (printed_code.is_some() || wrong.is_none())
                {
                    findings.add(Stop::fault(line, EscapeFault::WrongOutcome { code: values[0] }));
                }
                if printed_code.is_none() {
                    findings.missing(line, &due.to_string());
                }
                findings.compare(line, printed, outcome(escapes));
            }
            _ => findings.extra(line),
        }
    }
    if codes[0] != due {
        findings.note(faults::COUNTS_FIZZBUZZ);
    }
    wrong.map_or(Ok(()), Err)
}
