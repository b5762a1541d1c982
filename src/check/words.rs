//! A line as words and numbers, whatever its case, spacing, punctuation and small typos.

use std::sync::LazyLock;

use itertools::Itertools;

use super::vocabulary::{NOT_TYPOS, Phrases, SPELLINGS, Table};
use crate::logic::number::Decimal;
use crate::logic::text::{plain, split_after};

/// No line of these programs says anything after this many characters.
const READ_LIMIT: usize = 400;
const NUMBER: &str = "#";

/// What the punctuation after a word does to its clause.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    Stop,
    Colon,
    Question,
}

/// A word matches both as it was written and as it was probably meant. So no correction can keep
/// a phrase from matching its own text.
pub struct Word {
    written: String,
    meant: Option<&'static str>,
    pub mark: Mark,
}

impl Word {
    /// Whether it is one of the choices of a place in a phrase, such as `won|win`.
    fn fills(&self, place: &str) -> bool {
        place.split('|').any(|choice| self.written == choice || self.meant == Some(choice))
    }

    pub fn is_one_of(&self, words: Phrases) -> bool {
        words.iter().any(|place| self.fills(place))
    }

    pub fn is_number(&self) -> bool {
        self.written == NUMBER
    }
}

pub struct Words {
    words: Vec<Word>,
    pub numbers: Vec<Decimal>,
}

impl Words {
    pub fn of(line: &str) -> Self {
        let mut words = Self { words: Vec::new(), numbers: Vec::new() };
        let line: String =
            split_after(line, READ_LIMIT).0.chars().map(plain).filter(|&c| c != '\'').collect();
        let line = line.replace("(s)", "s").replace('%', " percent ");
        let bytes = line.as_bytes();
        let between = |start: usize, end: usize| line.get(start..end).unwrap_or_default();
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            let end_of = |belongs: fn(&u8) -> bool| {
                at + bytes[at..].iter().take_while(|b| belongs(b)).count()
            };
            at = if byte.is_ascii_alphabetic() {
                let end = end_of(u8::is_ascii_alphabetic);
                words.push(between(at, end).to_ascii_lowercase());
                end
            } else if byte.is_ascii_digit() {
                let end = end_of(|b| b.is_ascii_digit() || b".,".contains(b));
                let negative =
                    matches!(bytes[..at], [b'-'] | [.., b' ' | b'(' | b':' | b'=', b'-']);
                let written = between(at - usize::from(negative), end).trim_end_matches(['.', ',']);
                words.push_numbers(written);
                at - usize::from(negative) + written.len()
            } else {
                let end = end_of(|b| !b.is_ascii_alphanumeric());
                words.punctuate(between(at, end), bytes.get(end).is_some_and(u8::is_ascii_digit));
                end
            };
        }
        words
    }

    fn push(&mut self, written: String) {
        self.words.push(Word { meant: correction(&written), written, mark: Mark::None });
    }

    /// A number belongs to the label before it, as in `Wins: 3`, unless a sentence ends there.
    fn punctuate(&mut self, marks: &str, before_number: bool) {
        let Some(word) = self.words.last_mut() else { return };
        let ends_sentence = marks.replace("...", "").contains(['.', '!', '?', ',', ';', '|']);
        if marks.starts_with('?') {
            word.mark = Mark::Question;
        } else if !before_number && marks.trim() == ":" {
            word.mark = Mark::Colon;
        } else if ends_sentence || !before_number && marks != "-" && !marks.trim().is_empty() {
            word.mark = Mark::Stop;
        } else if word.is_number() && marks.trim() == "/" {
            self.push("of".to_owned());
        }
    }

    /// `3,725.00` is one number and `10,20,30` three.
    fn push_numbers(&mut self, written: &str) {
        // A printed double has more decimals than a typed number may.
        let kept =
            written.rfind(['.', ',']).map_or(written, |point| split_after(written, point + 7).0);
        if let Ok(number) = kept.parse() {
            self.numbers.push(number);
            self.push(NUMBER.to_owned());
        } else if written.contains(',') {
            written.split(',').for_each(|part| self.push_numbers(part));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Word> {
        self.words.iter()
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[Word]> {
        self.words.split_inclusive(|word| word.mark != Mark::None)
    }

    pub fn remove(&mut self, unwanted: Phrases) {
        self.words.retain(|word| !word.is_one_of(unwanted));
    }

    pub fn has_only_numbers(&self) -> bool {
        self.words.len() == self.numbers.len()
    }

    /// Whether any of the phrases stands in the line.
    pub fn has(&self, phrases: Phrases) -> bool {
        self.find(phrases).is_some()
    }

    pub fn starts_with(&self, phrases: Phrases) -> bool {
        phrases.iter().any(|phrase| length_of(phrase, &self.words).is_some())
    }

    pub fn ends_with(&self, phrases: Phrases) -> bool {
        let is_whole =
            |end: &[Word]| phrases.iter().any(|phrase| length_of(phrase, end) == Some(end.len()));
        (0..self.words.len()).any(|at| is_whole(&self.words[at..]))
    }

    pub fn ends_with_number(&self) -> bool {
        self.ends_with(&[NUMBER])
    }

    /// The numbers from the first `#` of the first phrase that is found.
    pub fn numbers_from(&self, phrases: Phrases) -> &[Decimal] {
        let before = |at: usize| self.words[..at].iter().filter(|word| word.is_number()).count();
        self.find(phrases).map_or(&[], |at| &self.numbers[before(at)..])
    }

    pub fn number_in(&self, phrases: Phrases) -> Option<Decimal> {
        self.numbers_from(phrases).first().copied()
    }

    pub fn whole_in(&self, phrases: Phrases) -> Option<i64> {
        self.number_in(phrases)?.whole()
    }

    /// Each meaning of the table that the line has.
    pub fn meanings<T: Copy>(&self, table: Table<T>) -> impl Iterator<Item = T> {
        table.iter().filter(|(_, phrases)| self.has(phrases)).map(|&(meaning, _)| meaning)
    }

    /// The meaning that the line has, if it has exactly one.
    pub fn meaning<T: Copy>(&self, table: Table<T>) -> Option<T> {
        self.meanings(table).exactly_one().ok()
    }

    /// What the line says, but for its numbers.
    pub fn wording(&self) -> String {
        self.iter().filter(|word| !word.is_number()).map(|word| &word.written).join(" ")
    }

    fn find(&self, phrases: Phrases) -> Option<usize> {
        let position = |phrase| {
            (0..self.words.len()).find(|&at| length_of(phrase, &self.words[at..]).is_some())
        };
        phrases.iter().copied().find_map(position)
    }
}

/// How many of the words the phrase takes at most, if they begin with it.
pub fn length_of(phrase: &str, words: &[Word]) -> Option<usize> {
    fn taken(places: &str, words: &[Word]) -> Option<usize> {
        if places.is_empty() {
            return Some(0);
        }
        let (place, rest) = places.split_once(' ').unwrap_or((places, ""));
        let filled =
            words.split_first().filter(|(word, _)| word.fills(place.trim_end_matches('?')));
        let with = filled.and_then(|(_, later)| Some(1 + taken(rest, later)?));
        with.max(place.ends_with('?').then(|| taken(rest, words)).flatten())
    }
    // Most phrases are ruled out at once, as they lack the first word.
    let first = words.first().filter(|word| word.meant.is_some() || phrase.contains(&word.written));
    first.and_then(|_| taken(phrase, words)).filter(|&length| length > 0)
}

/// The word of the spelling list that `word` is a near miss of.
fn correction(word: &str) -> Option<&'static str> {
    static KNOWN: LazyLock<Vec<&str>> =
        LazyLock::new(|| SPELLINGS.iter().flat_map(|choices| choices.split('|')).collect());
    let spellings = || KNOWN.iter().copied();
    if word.len() < 4 || spellings().any(|known| known == word) || NOT_TYPOS.contains(&word) {
        return None;
    }
    spellings().find(|known| {
        let edits = if known.len() > 7 { 2 } else { 1 };
        known.as_bytes()[0] == word.as_bytes()[0]
            && known.len().abs_diff(word.len()) <= edits
            // So many words are one letter from a short one that only swapped letters count there.
            && (known.len() > 4 || known.bytes().sorted().eq(word.bytes().sorted()))
            && strsim::osa_distance(known, word) <= edits
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_typos_fall_away() {
        assert!(Words::of("Round10: you're Advansed, WRAM!").has(&["round # youre advanced warm"]));
        assert!(!Words::of("a night of gold, a cord").has(&["right", "cold"]));
        assert!(!Words::of("a hotel").has(&["hot", "a hot"]));
    }

    #[test]
    fn numbers_are_read_as_programs_print_them() {
        let numbers =
            |line| Words::of(line).numbers.iter().map(Decimal::to_string).collect::<Vec<_>>();
        assert_eq!(numbers("1-10, or -3."), ["1", "10", "-3"]);
        assert_eq!(numbers("45,00 3,725.00 10,20,30"), ["45", "3725", "10", "20", "30"]);
        assert_eq!(numbers("33.333333333333336"), ["33.333333"]);
    }
}
