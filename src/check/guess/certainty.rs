//! Tells the lines of a guessing game that can be relied on from those that cannot.

use std::collections::HashSet;

use super::read::words_of;
use super::says::{Event, Says, Sign};
use crate::check::Line;
use crate::check::reading::Sign as _;
use crate::check::typed::ends_in_mark;

fn by_line<'e, 'a>(events: &'e [Event<'a>]) -> impl Iterator<Item = &'e [Event<'a>]> {
    events.chunk_by(|one, next| one.line.number == next.line.number)
}

fn has(line: &[Event], says: Says) -> bool {
    line.iter().any(|event| event.says == says)
}

/// Marks each reply that contradicts the first to its guess, unless the program or the handout gives
/// first replies in just those words. After "wrong", "Correct answer" is about something else.
pub fn doubt_second_replies(events: Vec<Event>) -> Vec<Event> {
    let mut usual = HashSet::from(["right", "wrong", "hot", "warm", "cold"].map(String::from));
    let (mut marked, mut first) = (Vec::new(), None::<Sign>);
    for event in events {
        marked.push(event);
        first = first.filter(|_| !event.is_guess());
        let Says::Reply(reply) = event.says else { continue };
        let (reply, wording) = (Sign::Reply(reply), words_of(event.printed).wording());
        let conflicts = |first: Sign| first.contradicts(reply) || reply.contradicts(first);
        if first.is_none() {
            first = Some(reply);
            usual.insert(wording);
        } else if first.is_some_and(conflicts) && !usual.contains(&wording) {
            marked.push(Event { says: Says::Unknown, ..event });
        }
    }
    marked
}

/// The events, without what any line that is not plain seems to claim.
pub fn only_plain<'a>(events: &[Event<'a>]) -> Vec<Event<'a>> {
    let kept = by_line(events).flat_map(|line| {
        line.iter().filter(|event| !event.says.is_claim() || !has(line, Says::Unknown))
    });
    kept.copied().collect()
}

/// The line nearest to this one that seems to claim something, and is not plain.
pub fn nearest_unsure<'a>(events: &[Event<'a>], number: usize) -> Option<&'a Line> {
    let claims = |line: &&[Event]| line.iter().any(|event| event.says.is_claim());
    let unsure = by_line(events).filter(|line| has(line, Says::Unknown)).filter(claims);
    unsure.map(|line| line[0].line).min_by_key(|line| line.number.abs_diff(number))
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
