//! Judges an escape room puzzle by puzzle, each from the program's own earlier values.

use itertools::Itertools;

use super::faults::{self, EscapeFault};
use super::probes::{self, Rule};
use super::says::{Event, NamePart, Says, Sign};
use super::vocabulary::{KEY, TITLES};
use super::{memory, read, results};
use crate::check::{Ending, Exercise, Fault, Findings, Judged, Line, Run, Stop, Words};
use crate::logic::escape_room::console::{HIDDEN, KEY_LABEL, NAME_PROMPTS, TITLE};
use crate::logic::escape_room::puzzles;
use crate::logic::escape_room::step::Puzzle;
use crate::logic::number::Decimal;

pub fn judge(runs: &[Run], findings: &mut Findings) {
    findings.exercise = Some(Exercise::EscapeRoom);
    for run in runs {
        let events = read::events(run);
        let rooms = rooms(&events);
        for (index, events) in rooms.iter().enumerate() {
            // A room that another follows has ended, whatever comes after the whole run.
            let ending = if index + 1 < rooms.len() { Ending::Exit } else { run.ending };
            let lines = events.iter().map(|event| event.line).collect();
            let room = Run { lines, follows_gap: false, ending };
            // Later puzzles are judged from earlier results, so one that was misread spoils them.
            let mut misread = None;
            let unsure_line = |fault: &Fault| {
                let mut blamed = events.iter().positions(|event| event.line.number == fault.line);
                misread = misread.or(blamed.find(|&at| is_unsure(events, at)));
                misread.map(|at| events[at].line)
            };
            findings.judge_warily(|findings| judge_room(&room, events, findings), unsure_line);
        }
    }
    findings.suggest(probes::all(), probes::OUT_OF_REACH);
}

/// Whether a result was picked from a line that is not plain as a whole, or that others put in doubt.
fn is_unsure(events: &[Event], at: usize) -> bool {
    let words = Words::of(events[at].printed);
    let (mut earlier, mut later) = (events[..at].iter(), events[at + 1..].iter());
    match events[at].says {
        Says::Name(..) | Says::AsksValue(_) | Says::AsksRecall(_) | Says::Cell(_) => false,
        Says::Key(_) if later.next().is_some_and(|next| Words::of(next.printed).has(KEY)) => true,
        Says::Term(..) if earlier.any(|event| matches!(event.says, Says::Escapes(_))) => true,
        // Before the time, "Access granted" may be about one puzzle.
        Says::Escapes(_) if later.any(|event| matches!(event.says, Says::Time(_))) => true,
        Says::Escapes(_) => read::plain_outcome(&words).is_none(),
        _ => !words.read::<Sign>().is_plain(),
    }
}

/// A program may start again, and two runs may be pasted together. Each asks for a name anew.
fn rooms<'e, 'a>(events: &'e [Event<'a>]) -> Vec<&'e [Event<'a>]> {
    let mut rooms = Vec::new();
    let (mut start, mut has_key) = (0, false);
    for (index, event) in events.iter().enumerate() {
        has_key |= matches!(event.says, Says::Key(_));
        if has_key && (matches!(event.says, Says::Name(..)) || is_title(event)) {
            rooms.push(&events[start..index]);
            (start, has_key) = (index, false);
        }
    }
    rooms.push(&events[start..]);
    rooms
}

fn is_title(event: &Event) -> bool {
    event.says == Says::Remark
        && event.printed.starts_with(['=', '*'])
        && Words::of(event.printed).has(TITLES)
}

fn judge_room(room: &Run, events: &[Event], findings: &mut Findings) -> Judged {
    let Some((key, events)) = name_cipher(room, events, findings)? else { return Ok(()) };

    let is_later = |event: &Event| {
        matches!(event.says, Says::Cell(_) | Says::Time(_) | Says::Message(_) | Says::Escapes(_))
    };
    let average_at = events.iter().position(|event| matches!(event.says, Says::Average(_)));
    let bank_end = average_at.map(|at| at + 1).or(events.iter().position(is_later));
    let (bank, later) = events.split_at(bank_end.unwrap_or(events.len()));
    let average = memory::judge(bank, later.first().map(|event| event.line), findings);

    let is_waiting = |event: &Event| {
        matches!(event.says, Says::AsksValue(_) | Says::AsksRecall(_))
            || event.line.text().ends_with(HIDDEN)
    };
    if bank_end.is_some() {
        return results::judge(room, later, key, average, findings);
    }
    match bank.last() {
        Some(last) if last.says == Says::Unknown => {
            Err(Stop::unread(last.line, "part of the memory bank"))
        }
        Some(last) if is_waiting(last) => {
            findings.stops_waiting(room);
            Ok(())
        }
        _ => findings.stops_before(room, "the average", EscapeFault::Missing(Puzzle::MemoryBank)),
    }
}

/// The key that the program goes on with, and the events after it.
fn name_cipher<'e, 'a>(
    room: &Run,
    events: &'e [Event<'a>],
    findings: &mut Findings,
) -> Judged<Option<(u32, &'e [Event<'a>])>> {
    let (mut first, mut last): (Option<&str>, Option<&str>) = (None, None);
    let mut unread: Option<&Line> = None;
    for (index, event @ &Event { line, printed, says }) in events.iter().enumerate() {
        let handout = match says {
            Says::Name(NamePart::First, name) => {
                first = Some(name);
                NAME_PROMPTS[0]
            }
            Says::Name(NamePart::Last, name) => {
                last = Some(name);
                NAME_PROMPTS[1]
            }
            Says::Name(NamePart::Both, names) => {
                (first, last) = names.split_once(' ').or(Some((names, ""))).unzip();
                NAME_PROMPTS[0]
            }
            Says::Key(said) => {
                let names = first.zip(last).ok_or_else(|| Stop::no_answers(line));
                let judged =
                    names.and_then(|(first, last)| check_key(line, said, first, last, findings));
                findings.record(judged);
                findings.compare(line, printed, &format!("{KEY_LABEL} {said}"));
                let key = said.whole().and_then(|key| u32::try_from(key).ok());
                return Ok(key.map(|key| (key, &events[index + 1..])));
            }
            _ => {
                unread = unread.or(first.map(|_| line));
                if says == Says::Remark && index == 0 || is_title(event) { TITLE } else { "" }
            }
        };
        findings.compare(line, printed, handout);
    }
    match (unread, last) {
        (Some(line), _) => return Err(Stop::unread(line, "the cipher key")),
        (None, Some(name)) if !name.is_empty() => {
            let fault = EscapeFault::Missing(Puzzle::NameCipher);
            findings.stops_before(room, "the cipher key", fault)?;
        }
        (None, _) if first.is_some() => findings.stops_waiting(room),
        (None, _) => {}
    }
    Ok(None)
}

pub fn check_key(
    line: &Line,
    said: Decimal,
    first: &str,
    last: &str,
    findings: &mut Findings,
) -> Judged {
    findings.has_judged = true;
    let key = puzzles::cipher_key(first, last);
    let by_length = puzzles::is_keyed_by_length(first, last);
    findings.exercised_if(by_length, Rule::KeyFromLength);
    let has_digit = |name| !puzzles::is_keyed_by_length(name, "");
    findings.exercised_if(has_digit(first) && has_digit(last), Rule::KeyFromDigits);

    let characters = || first.chars().chain(last.chars());
    let length = puzzles::name_length(first, last);
    let lengths = length - characters().filter(|&c| c == ' ').count() as u32..=length + 1;
    // Consoles mangle other characters, and programs differ on full-width digits.
    let is_plain = characters().all(|c| c.is_ascii() || !by_length && puzzles::digit(c).is_none());
    match said.whole().and_then(|said| u32::try_from(said).ok()) {
        Some(said) if said == key => Ok(()),
        Some(said)
            if !is_plain
                || (by_length || key == 0) && lengths.contains(&said)
                || (key, said) == (0, 1) =>
        {
            findings.note(faults::other_key(key, said));
            Ok(())
        }
        said => Err(Stop::fault(line, EscapeFault::WrongKey { first, last, said })),
    }
}
