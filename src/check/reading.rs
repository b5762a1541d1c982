//! Reads a line as a whole, and tells how far its words can be trusted.
//!
//! A keyword proves nothing: "The correct value was 7" is no win. So only a line that is plain,
//! with every word in a known phrase, may be held against a program.

use itertools::Itertools;

use super::vocabulary::{FILLERS, HEDGES, PLEASANTRIES, Phrases, Table};
use super::words::{Mark, Word, Words};
use crate::logic::number::Decimal;

/// What a phrase of one exercise means.
pub trait Sign: Copy + PartialEq + 'static {
    const PHRASES: Table<Self>;
    /// Words that lead up to a sign and say nothing themselves, beside those of all exercises.
    const FILLERS: Phrases;
    /// The meaning of a phrase that no rule is about.
    const REMARK: Self;

    /// Whether it states a result.
    fn is_claim(self) -> bool;
    fn contradicts(self, other: Self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clarity {
    /// Signs conflict, or stand in a question or beside a word such as "not" or "if".
    Muddled,
    /// Some words are unknown. The signs may agree with a program, and never accuse it.
    Partial,
    Plain,
}

pub struct Reading<'w, S> {
    /// In the order of the line, each with the numbers in its phrase.
    pub signs: Vec<(S, &'w [Decimal])>,
    pub clarity: Clarity,
    /// A number is in no known phrase, so it might be any result.
    pub has_stray_number: bool,
}

impl Words {
    pub fn read<S: Sign>(&self) -> Reading<'_, S> {
        let mut reading: Reading<S> =
            Reading { signs: Vec::new(), clarity: Clarity::Plain, has_stray_number: false };
        let mut numbers = &self.numbers[..];
        for clause in self.clauses() {
            reading.add_clause(clause, &mut numbers);
        }
        let claims = reading.signs.iter().filter(|(sign, _)| sign.is_claim());
        let conflict = |((one, its), (other, theirs)): (&(S, _), &(S, _))| {
            one.contradicts(*other) || other.contradicts(*one) || one == other && its != theirs
        };
        if claims.tuple_combinations().any(conflict) {
            reading.clarity = Clarity::Muddled;
        }
        reading
    }
}

impl<'w, S: Sign> Reading<'w, S> {
    pub fn is_plain(&self) -> bool {
        self.clarity == Clarity::Plain
    }

    pub fn has(&self, sign: S) -> bool {
        self.signs.iter().any(|&(found, _)| found == sign)
    }

    pub fn has_claims(&self) -> bool {
        self.signs.iter().any(|(sign, _)| sign.is_claim())
    }

    /// Whether the line is known well enough for a run to pass with it.
    pub fn is_understood(&self) -> bool {
        self.is_plain() || self.clarity == Clarity::Partial && !self.signs.is_empty()
    }

    /// The signs, unless the line is muddled.
    pub fn trusted(&self) -> impl Iterator<Item = (S, &'w [Decimal])> {
        self.signs.iter().copied().filter(|_| self.clarity != Clarity::Muddled)
    }

    fn add_clause(&mut self, clause: &[Word], numbers: &mut &'w [Decimal]) {
        let is_question = clause.last().is_some_and(|word| word.mark == Mark::Question);
        let (mut at, mut only_fillers) = (0, true);
        while at < clause.len() {
            let known = longest_phrase::<S>(&clause[at..]);
            let end = at + known.map_or(1, |(_, length)| length);
            let count = clause[at..end].iter().filter(|word| word.is_number()).count();
            let own = numbers.split_off(..count).unwrap_or_default();
            let is_hedged =
                || clause[..at].iter().chain(&clause[end..]).any(|word| word.is_one_of(HEDGES));
            let clarity = match known.map(|(sign, _)| sign) {
                None => Clarity::Partial,
                Some(Some(sign)) if sign.is_claim() && (is_question || is_hedged()) => {
                    Clarity::Muddled
                }
                // One word claims something only by itself: "You are right", not "Guess right".
                Some(Some(sign)) if sign.is_claim() && end == at + 1 => {
                    if only_fillers && end == clause.len() {
                        Clarity::Plain
                    } else {
                        Clarity::Partial
                    }
                }
                Some(_) => Clarity::Plain,
            };
            self.clarity = self.clarity.min(clarity);
            self.has_stray_number |= known.is_none() && count > 0;
            self.signs.extend(known.and_then(|(sign, _)| Some((sign?, own))));
            only_fillers &= matches!(known, Some((None, _)));
            at = end;
        }
    }
}

/// The longest phrase that the words begin with: its sign, if it is no filler, and its length.
fn longest_phrase<S: Sign>(words: &[Word]) -> Option<(Option<S>, usize)> {
    let shared = [(None, FILLERS), (None, S::FILLERS), (Some(S::REMARK), PLEASANTRIES)];
    let own = S::PHRASES.iter().map(|&(sign, phrases)| (Some(sign), phrases));
    let matches = shared.into_iter().chain(own).flat_map(|(sign, phrases)| {
        let likely = phrases.iter().filter(|phrase| words[0].may_be_in(phrase));
        likely.filter_map(move |phrase| Some((sign, length_of(phrase, words)?)))
    });
    matches.filter(|&(_, length)| length > 0).max_by_key(|&(_, length)| length)
}

/// How many of the words the phrase takes at most, if they begin with it.
fn length_of(phrase: &str, words: &[Word]) -> Option<usize> {
    if phrase.is_empty() {
        return Some(0);
    }
    let (place, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
    let mut choices = place.trim_end_matches('?').split('|');
    let taken = words.split_first().filter(|(word, _)| choices.any(|choice| word.is(choice)));
    let with = taken.and_then(|(_, later)| Some(1 + length_of(rest, later)?));
    with.max(place.ends_with('?').then(|| length_of(rest, words)).flatten())
}
