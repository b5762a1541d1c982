//! What a version 1 save meant, where today's rules would read it otherwise.

use crate::logic::escape_room::Cell;
use crate::logic::escape_room::marks::{Marks, WORDS};
use crate::logic::escape_room::puzzles::CELLS;
use crate::logic::number::whole_in;
use crate::logic::text;

/// Version 1 gave each number the last word before it, so `FIZZ BUZZ 3` was a miss. Read as a hit,
/// it would send the save's later answers to the wrong questions.
pub fn pattern(answer: &str) -> Option<Marks> {
    let plain = text::plain_line(answer).ok()?.to_ascii_uppercase();
    let tokens: Vec<&str> =
        plain.split([' ', ',', ';', ':', '.']).filter(|token| !token.is_empty()).collect();
    let word = |token: &str| WORDS.into_iter().find(|word| word.to_string() == token);
    let in_place =
        |(number, token): (u32, &&str)| word(token).is_some() || **token == number.to_string();
    if tokens.len() == CELLS && (1..).zip(&tokens).all(in_place) {
        return Marks::read(answer, CELLS).ok();
    }

    let mut marks = Marks::default();
    let mut last_word: Option<Cell> = None;
    for token in tokens.into_iter().filter(|token| !["NONE", "AND"].contains(token)) {
        if let Some(word) = word(token) {
            last_word = Some(word);
        } else {
            let number = whole_in(token, "A cell", 1..=CELLS as u16).ok()?;
            marks.0[usize::from(number) - 1] = last_word?;
        }
    }
    Some(marks)
}
