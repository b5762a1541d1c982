//! Reads a line as a whole, and tells how far its words can be trusted.
//!
//! A keyword proves nothing: "The correct value was 7" is no win. So only a line that is plain,
//! with every word in a known phrase, may be held against a program.

use itertools::Itertools;

use super::vocabulary::{FILLERS, HEDGES, LEADING_HEDGES, NUMBERS, PLEASANTRIES, Phrases, Table};
use super::words::{Mark, Word, Words, length_of};
use crate::logic::number::Decimal;

/// What a phrase of one exercise means.
pub trait Sign: Copy + PartialEq + 'static {
    const PHRASES: Table<Self>;
    /// Words that lead up to a sign and say nothing themselves, beside those of all exercises.
    const FILLERS: Phrases = &[];
    /// The meaning of a phrase that no rule is about.
    const REMARK: Self;

    /// Whether it states a result.
    fn is_claim(self) -> bool {
        self != Self::REMARK
    }

    fn contradicts(self, _other: Self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clarity {
    /// Signs conflict, or stand in a question, in a label or beside a word such as "not".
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
        let conflicts = claims.tuple_combinations().any(|(&(one, its), &(other, theirs))| {
            let numbers_differ = !its.is_empty() && !theirs.is_empty() && its != theirs;
            one.contradicts(other) || other.contradicts(one) || one == other && numbers_differ
        });
        if conflicts {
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
        let mark = clause.last().map_or(Mark::None, |word| word.mark);
        let (mut at, mut only_fillers) = (0, true);
        while at < clause.len() {
            let known = longest_phrase::<S>(&clause[at..]);
            let end = at + known.map_or(1, |(_, length)| length);
            let count = clause[at..end].iter().filter(|word| word.is_number()).count();
            let own = numbers.split_off(..count).unwrap_or_default();
            // "Winner:" is a label, and what follows it decides.
            let is_open = mark == Mark::Question || mark == Mark::Colon && own.is_empty();
            let is_doubtful = || is_open || is_hedged(&clause[..at], &clause[end..]);
            // One word claims something only by itself: "You are right", but not "Guess right".
            let is_keyword = end == at + 1 && !(only_fillers && end == clause.len());
            let clarity = match known.map(|(sign, _)| sign) {
                None => Clarity::Partial,
                Some(Some(sign)) if sign.is_claim() && is_doubtful() => Clarity::Muddled,
                Some(Some(sign)) if sign.is_claim() && is_keyword => Clarity::Partial,
                Some(_) => Clarity::Plain,
            };
            self.clarity = self.clarity.min(clarity);
            self.has_stray_number |= known.is_none() && clause[at].is_one_of(NUMBERS);
            self.signs.extend(known.and_then(|(sign, _)| Some((sign?, own))));
            only_fillers &= matches!(known, Some((None, _)));
            at = end;
        }
    }
}

fn is_hedged(before: &[Word], after: &[Word]) -> bool {
    before.iter().chain(after).any(|word| word.is_one_of(HEDGES))
        || before.iter().any(|word| word.is_one_of(LEADING_HEDGES))
}

/// The longest phrase that the words begin with: its sign, if it is no filler, and its length.
fn longest_phrase<S: Sign>(words: &[Word]) -> Option<(Option<S>, usize)> {
    let shared = [(None, FILLERS), (None, S::FILLERS), (Some(S::REMARK), PLEASANTRIES)];
    let own = S::PHRASES.iter().map(|&(sign, phrases)| (Some(sign), phrases));
    let matches = shared.into_iter().chain(own).flat_map(|(sign, phrases)| {
        phrases.iter().filter_map(move |phrase| Some((sign, length_of(phrase, words)?)))
    });
    matches.max_by_key(|&(_, length)| length)
}
