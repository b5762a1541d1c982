//! A player's answer to the pattern lock, written `FIZZ 13, BUZZ 6 9, FIZZBUZZ 3` or `none`.
//!
//! Tapping a cell edits this same text, so that typing and tapping cannot disagree.

use std::fmt;
use std::str::FromStr;

use super::puzzles::{CELLS, Cell};
use crate::logic::Refusal;
use crate::logic::number::{refuse, whole_in};
use crate::logic::text::{self, joined};

const WORDS: [Cell; 3] = [Cell::Fizz, Cell::Buzz, Cell::FizzBuzz];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks(pub [Cell; CELLS]);

impl Marks {
    /// Moves a cell on to its next word, and after the last back to its number.
    pub fn cycled(mut self, number: u32) -> Self {
        if let Some(cell) = self.0.get_mut((number as usize).wrapping_sub(1)) {
            *cell = match cell {
                Cell::Number(_) => Cell::Fizz,
                Cell::Fizz => Cell::Buzz,
                Cell::Buzz => Cell::FizzBuzz,
                Cell::FizzBuzz => Cell::Number(number),
            };
        }
        self
    }
}

impl Default for Marks {
    fn default() -> Self {
        Self(std::array::from_fn(|index| Cell::Number(index as u32 + 1)))
    }
}

impl FromStr for Marks {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let example = "Tap the cells, or type each word and then its numbers, or type “none”.";
        let plain =
            text::plain_line(typed).map_err(|cause| cause.and(example))?.to_ascii_uppercase();
        let tokens: Vec<&str> =
            plain.split([' ', ',', ';', ':', '.']).filter(|token| !token.is_empty()).collect();
        let word = |token: &str| WORDS.into_iter().find(|word| word.to_string() == token);
        let mut marks = Self::default();

        // All twenty cells in order, as the console prints them, are an answer too.
        let in_place =
            |(number, token): (u32, &&str)| word(token).is_some() || **token == number.to_string();
        if tokens.len() == CELLS && (1..).zip(&tokens).all(in_place) {
            for (cell, token) in marks.0.iter_mut().zip(tokens) {
                *cell = word(token).unwrap_or(*cell);
            }
            return Ok(marks);
        }

        let mut current: Option<Cell> = None;
        for token in tokens.into_iter().filter(|token| !["NONE", "AND"].contains(token)) {
            if word(token).is_some() {
                current = word(token);
                continue;
            }
            let cell = current.ok_or_else(|| {
                refuse(token, "needs FIZZ, BUZZ or FIZZBUZZ before it").and(example)
            })?;
            marks.0[usize::from(whole_in(token, "A cell", 1..=CELLS as u16)?) - 1] = cell;
        }
        Ok(marks)
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group = |word: Cell| {
            let numbers = (1..).zip(self.0).filter(|&(_, cell)| cell == word);
            let numbers = joined(numbers.map(|(number, _): (u32, Cell)| number), " ");
            (!numbers.is_empty()).then(|| format!("{word} {numbers}"))
        };
        let groups = joined(WORDS.into_iter().filter_map(group), ", ");
        f.write_str(if groups.is_empty() { "none" } else { &groups })
    }
}
