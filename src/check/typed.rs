//! Finds the answers that were typed on a line, beside what the program printed there.

use super::words::Words;
use crate::logic::number::Decimal;
use crate::logic::text::{cut, plain};

/// A line that ends in a number, which may have been typed there.
pub struct Trailing<'a> {
    pub head: &'a str,
    pub number: Decimal,
    /// A colon, a question mark or the like stands before the number.
    pub after_mark: bool,
}

impl<'a> Trailing<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let is_digit = |c: char| plain(c).is_ascii_digit();
        let before_digits = text.trim_end_matches(|c: char| is_digit(c) || c == '.' || c == ',');
        let digits = cut(text, before_digits.len()).1.trim_start_matches(['.', ',']);
        let mut head = cut(text, text.len() - digits.len()).0;
        // A hyphen after a digit is a range, as in `1-10`.
        if let Some(unsigned) = head.strip_suffix(['-', '+', '−']) {
            if unsigned.ends_with(is_digit) {
                return None;
            }
            head = unsigned;
        } else if head == "." || head.ends_with(" .") {
            head = cut(head, head.len() - 1).0;
        }
        let number = cut(text, head.len()).1.parse().ok().filter(|_| digits.ends_with(is_digit))?;
        let head = head.trim_ascii_end();
        let after_mark = head.ends_with([':', '?', '>', '=', ')', ']', '!', '.']);
        Some(Self { head, number, after_mark })
    }

    /// Whether the number stands alone, or after a bare `>` prompt.
    pub fn is_alone(&self) -> bool {
        self.head.chars().all(|c| matches!(c, '>' | ':' | '?' | '-' | ' '))
    }
}

/// Whether a text ends as prompts do.
pub fn ends_in_mark(text: &str) -> bool {
    text.ends_with([':', '?', '>'])
}

/// The number that a line consists of.
pub fn lone_number(text: &str) -> Option<Decimal> {
    Trailing::of(text).filter(Trailing::is_alone).map(|trailing| trailing.number)
}

/// The numbers of a text that has nothing else in it: `10 20 30`, `10-20-30`.
pub fn only_numbers(text: &str) -> Vec<Decimal> {
    let has_letters = text.bytes().any(|byte| byte.is_ascii_alphabetic());
    if has_letters { Vec::new() } else { Words::of(text).numbers }
}

/// Splits a line after its last `:`, `?` or `>`.
pub fn split_at_last_mark(text: &str) -> Option<(&str, &str)> {
    text.rfind([':', '?', '>']).map(|at| cut(text, at + 1))
}

/// Splits a line after the first `:`, `?` or `>` at which its beginning is a known label.
pub fn split_label<T>(text: &str, label: impl Fn(&Words) -> Option<T>) -> Option<(T, &str, &str)> {
    let marks = text.match_indices([':', '?', '>']).map(|(at, _)| at + 1);
    marks.take(4).find_map(|end| {
        let (head, rest) = cut(text, end);
        Some((label(&Words::of(head))?, head, rest))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_no_answer() {
        assert!(Trailing::of("Pick a number, 1-10").is_none());
        let answer = Trailing::of("Try 1 (1-10): -2").unwrap();
        assert_eq!((answer.head, answer.number), ("Try 1 (1-10):", Decimal::from(-2)));
    }
}
