//! A player's answer to the pattern lock, written `FIZZ 13, BUZZ 6 9, FIZZBUZZ 3` or `none`.

use std::fmt;

use itertools::Itertools;

use super::puzzles::{Cell, MOST_CELLS};
use crate::logic::number::refuse;
use crate::logic::{Refusal, text};

pub const WORDS: [Cell; 3] = [Cell::Fizz, Cell::Buzz, Cell::FizzBuzz];
const EXAMPLE: &str = "Tap the cells, or type like this: FIZZ 13, BUZZ 6 9, FIZZBUZZ 3.";

/// The cells past the end of a room's pattern are always plain numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks(pub [Cell; MOST_CELLS]);

impl Marks {
    pub fn of(cells: &[Cell]) -> Self {
        Self(std::array::from_fn(|index| {
            cells.get(index).copied().unwrap_or(Cell::Number(index as u32 + 1))
        }))
    }

    /// For a pattern of `length` cells.
    pub fn read(typed: &str, length: usize) -> Result<Self, Refusal> {
        let read = || {
            let plain = text::plain_line(typed)?.to_ascii_uppercase().replace("Z-B", "Z B");
            let tokens = read_tokens(&plain, length)?;
            let marks = if tokens.is_empty() {
                plain.contains("NONE").then(Self::default)
            } else {
                // `FIZZ BUZZ` is two cells in a printed line without commas, and otherwise one.
                let joined = read_tokens(&plain.replace("FIZZ BUZZ", "FIZZBUZZ"), length)?;
                let as_printed = |cells: &[Cell]| Self::as_printed(cells, length);
                as_printed(&tokens)
                    .or_else(|| as_printed(&joined))
                    .or_else(|| Self::as_groups(&tokens))
            };
            marks.ok_or_else(|| refuse(typed, "does not pair each word with its numbers"))
        };
        read().map_err(|cause| cause.and(EXAMPLE))
    }

    /// Moves a cell on to its next word, and after the last back to its number.
    #[cfg(feature = "web")]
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

    /// Reads all the cells in order, as the console prints them.
    fn as_printed(cells: &[Cell], length: usize) -> Option<Self> {
        let in_place = |(number, cell): (u32, Cell)| is_word(&cell) || cell == Cell::Number(number);
        // `FIZZ 2 3 … 20` is a group. A printed line that starts with a word has two in a row.
        let is_group =
            is_word(cells.first()?) && !cells.windows(2).any(|pair| pair.iter().all(is_word));
        let is_whole = cells.len() == length && (1..).zip(cells.iter().copied()).all(in_place);
        (is_whole && !is_group).then(|| Self::of(cells))
    }

    /// Reads words that are each followed by their numbers, or numbers followed by their word.
    /// A number that stands under both FIZZ and BUZZ is FIZZBUZZ.
    fn as_groups(tokens: &[Cell]) -> Option<Self> {
        // A printed line with a cell missing would otherwise pass for groups, and be marked wrong.
        let counted = (1..=3).zip(tokens).filter(|&(number, &cell)| cell == Cell::Number(number));
        if counted.count() > 1 && !tokens.first().is_some_and(is_word) {
            return None;
        }
        let runs: Vec<&[Cell]> =
            tokens.chunk_by(|one, next| is_word(one) == is_word(next)).collect();
        let (groups, []) = runs.as_chunks::<2>() else { return None };
        let (mut fizzes, mut buzzes) = (Vec::new(), Vec::new());
        for group in groups.iter().map(|group| group.concat()) {
            let has = |word: Cell| group.contains(&word) || group.contains(&Cell::FizzBuzz);
            for token in &group {
                if let &Cell::Number(number) = token {
                    fizzes.extend(has(Cell::Fizz).then_some(number));
                    buzzes.extend(has(Cell::Buzz).then_some(number));
                }
            }
        }
        Some(Self(std::array::from_fn(|index| {
            let number = index as u32 + 1;
            Cell::with_words(number, fizzes.contains(&number), buzzes.contains(&number))
        })))
    }
}

impl Default for Marks {
    fn default() -> Self {
        Self::of(&[])
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group = |word: Cell| {
            let numbers = self.0.iter().positions(|&cell| cell == word).map(|at| at + 1).join(" ");
            (!numbers.is_empty()).then(|| format!("{word} {numbers}"))
        };
        let groups = WORDS.into_iter().filter_map(group).join(", ");
        f.write_str(if groups.is_empty() { "none" } else { &groups })
    }
}

fn is_word(cell: &Cell) -> bool {
    !matches!(cell, Cell::Number(_))
}

/// The words and numbers of a text in capitals, whatever punctuation stands between them.
fn read_tokens(text: &str, length: usize) -> Result<Vec<Cell>, Refusal> {
    let pieces = text.split(|c: char| " ,;:.=&()".contains(c));
    let mut tokens: Vec<Cell> = Vec::new();
    for piece in pieces.filter(|piece| !["", "AND", "-"].contains(piece)) {
        if piece == "NONE" {
            // `FIZZ none` marks nothing.
            tokens.pop_if(|last| is_word(last));
        } else if let Some(word) = WORDS.into_iter().find(|word| word.to_string() == piece) {
            tokens.push(word);
        } else {
            let number = piece.parse().ok().filter(|number| (1..=length as u32).contains(number));
            let unknown =
                || refuse(piece, &format!("is not FIZZ, BUZZ or a number from 1 to {length}"));
            tokens.push(Cell::Number(number.ok_or_else(unknown)?));
        }
    }
    Ok(tokens)
}
