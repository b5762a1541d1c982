//! Tells the lines of a guessing game that can be relied on from those that cannot.

use std::collections::HashSet;

use super::read::words_of;
use super::says::{Event, Says, Sign};
use crate::check::Line;
use crate::check::typed::ends_in_mark;

fn by_line<'e, 'a>(events: &'e [Event<'a>]) -> impl Iterator<Item = &'e [Event<'a>]> {
    events.chunk_by(|one, next| one.line.number == next.line.number)
}

fn has(line: &[Event], says: Says) -> bool {
    line.iter().any(|event| event.says == says)
}

/// The events, without what any line that is not plain seems to claim.
pub fn only_plain<'a>(events: &[Event<'a>]) -> Vec<Event<'a>> {
    let kept = by_line(events).flat_map(|line| {
        line.iter().filter(|event| !event.says.is_claim() || !has(line, Says::Unknown))
    });
    kept.copied().collect()
}

/// The first line after a guess that might be a result, and could not be read.
pub fn first_unread<'a>(events: &[Event<'a>]) -> Option<&'a Line> {
    let lines: Vec<&[Event]> = by_line(events).collect();
    let (mut has_guess, mut opening) = (false, HashSet::new());
    for (index, &line) in lines.iter().enumerate() {
        let has_own_guess = line.iter().any(Event::is_guess);
        let text = if has_own_guess { line[0].printed } else { line[0].line.text() };
        if has(line, Says::Unknown) {
            let words = words_of(text);
            let is_answered = lines.get(index + 1).is_some_and(|next| next[0].is_guess());
            let asks = has(line, Says::Prompt) && (is_answered || ends_in_mark(text));
            let is_aside =
                asks || has_own_guess || has(line, Says::PlayAgain) || text.contains('=');
            let reading = words.read::<Sign>();
            let is_read = (reading.is_understood() || has(line, Says::Intro))
                && !reading.has_stray_number
                || is_aside && !reading.has_claims();
            // What a program also prints before any guess says nothing about one.
            if !has_guess {
                opening.insert(words.wording());
            } else if !is_read && !opening.contains(&words.wording()) {
                return Some(line[0].line);
            }
        }
        has_guess |= has_own_guess;
    }
    None
}
