//! Tells a pause, such as "Press Enter to continue", from a real question.

use super::turn::Printed;
use super::vocabulary::{AGAIN, LEAVING, MEMORISE, PAUSES, PRESSES, YES_OR_NO};
use crate::check::words::Words;
use crate::java::{Piece, Reading, State, Wanted};

/// What to type if the program only pauses here, having printed `pieces`. For one who `agrees`,
/// "Continue? (y/n)" is a pause too.
pub fn passing_answer(state: &State, pieces: &[Piece], agrees: bool) -> Option<&'static str> {
    let State::Waiting(Wanted::Line(reading @ (Reading::Line | Reading::Word)), _) = state else {
        return None;
    };
    let prompt = Printed::lines(pieces).into_iter().rfind(|line| !line.is_blank())?.text;
    let words = Words::of(&prompt);
    let mut clauses = prompt.split(['.', '!', '[', '(', ',']).take(10);
    let is_pause =
        words.has(PAUSES) || clauses.any(|clause| Words::of(clause).starts_with(PRESSES));
    if is_pause && !words.has(LEAVING) || words.has(MEMORISE) && words.has(PRESSES) {
        Some(if *reading == Reading::Line { "" } else { "y" })
    } else if agrees && words.has(YES_OR_NO) && !words.has(AGAIN) {
        Some(if words.has(&["yes"]) { "yes" } else { "y" })
    } else {
        None
    }
}
