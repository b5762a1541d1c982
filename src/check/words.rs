//! A line as words and numbers, whatever its case, spacing, punctuation and small typos.

use crate::logic::number::Decimal;
use crate::logic::text::{cut, plain, split_after};

/// Alternatives with `|` between them. As one string they take far less room in the page than a
/// slice of strings does.
pub type Phrases = &'static str;

pub fn each(phrases: Phrases) -> impl Iterator<Item = &'static str> {
    // Quicker than `split`, which is made for long stretches between its separators.
    let mut rest = Some(phrases);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = text.bytes().position(|byte| byte == b'|').unwrap_or(text.len());
        rest = text.get(end + 1..);
        text.get(..end)
    })
}

pub fn is_one_of(word: &str, phrases: Phrases) -> bool {
    each(phrases).any(|phrase| phrase == word)
}

/// Whether the text, as it stands, begins with one of the phrases.
pub fn begins_with(text: &str, phrases: Phrases) -> bool {
    each(phrases).any(|phrase| text.starts_with(phrase))
}

/// Whether the text, as it stands, has one of the phrases in it.
pub fn contains(text: &str, phrases: Phrases) -> bool {
    each(phrases)
        .any(|phrase| text.as_bytes().windows(phrase.len()).any(|part| part == phrase.as_bytes()))
}

/// No line of these programs says anything after this many characters.
const READ_LIMIT: usize = 400;

/// The words that decide what a line means. A near miss is read as the word itself.
const SPELLINGS: Phrases = "right|wrong|correct|incorrect|guess|number|round|rounds|\
    thinking|amateur|advanced|professional|hacker|congratulations|first|second|third|enter|\
    opens|combination|boosters|message|encrypt|decrypt|encrypted|decrypted|cipher|average|\
    verified|verification|midnight|morning|afternoon|evening|anomaly|successful|denied|warm|\
    cold";
/// Real words that are one edit from one of the above.
const NOT_TYPOS: Phrases = "open|booster|correctly";

pub struct Words {
    /// Lower-case words between single spaces, with `#` for each number: ` won # out of # `.
    text: String,
    pub numbers: Vec<Decimal>,
    /// A bit for the opening of each word. Most phrases are ruled out by it without a search.
    openings: u128,
}

impl Words {
    pub fn of(line: &str) -> Self {
        let mut words = Self { text: String::from(" "), numbers: Vec::new(), openings: 0 };
        let line: String =
            split_after(line, READ_LIMIT).0.chars().map(plain).filter(|&c| c != '\'').collect();
        let bytes = line.as_bytes();
        let between = |start: usize, end: usize| line.get(start..end).unwrap_or_default();
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            let run = |belongs: fn(&u8) -> bool| {
                at + bytes[at..].iter().take_while(|b| belongs(b)).count()
            };
            at = if byte.is_ascii_alphabetic() {
                let end = run(u8::is_ascii_alphabetic);
                words.push(respelled(&between(at, end).to_ascii_lowercase()));
                end
            } else if byte.is_ascii_digit() {
                let end = run(|b| b.is_ascii_digit() || b".,".contains(b));
                let negative =
                    matches!(bytes[..at], [b'-'] | [.., b' ' | b'(' | b':' | b'=', b'-']);
                words.push_numbers(
                    between(at - usize::from(negative), end).trim_end_matches(['.', ',']),
                );
                end
            } else {
                at + 1
            };
        }
        words
    }

    fn push(&mut self, word: &str) {
        self.openings |= opening(word);
        self.text += word;
        self.text += " ";
    }

    /// `3,725.00` is one number and `10,20,30` three.
    fn push_numbers(&mut self, written: &str) {
        // A printed double has more decimals than a typed number may.
        let kept =
            written.rfind(['.', ',']).map_or(written, |point| split_after(written, point + 7).0);
        if let Ok(number) = kept.parse() {
            self.numbers.push(number);
            self.push("#");
        } else if written.contains(',') {
            written.split(',').for_each(|part| self.push_numbers(part));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.text.split_ascii_whitespace()
    }

    /// Whether any of the phrases stands in the line as whole words.
    pub fn has(&self, phrases: Phrases) -> bool {
        self.find(phrases).is_some()
    }

    pub fn starts_with(&self, phrases: Phrases) -> bool {
        each(phrases).any(|phrase| self.position(phrase) == Some(1))
    }

    pub fn ends_with(&self, phrases: Phrases) -> bool {
        let text = self.text.trim_ascii_end();
        each(phrases)
            .any(|phrase| text.strip_suffix(phrase).is_some_and(|rest| rest.ends_with(' ')))
    }

    /// The number at the first `#` of the first phrase that is found.
    pub fn number_in(&self, phrases: Phrases) -> Option<Decimal> {
        let before = cut(&self.text, self.find(phrases)?).0;
        self.numbers.get(before.bytes().filter(|&byte| byte == b'#').count()).copied()
    }

    /// The index of the one word of the list that the line has, if it has exactly one.
    pub fn only_one_of(&self, choices: &[Phrases]) -> Option<usize> {
        let mut found = (0..choices.len()).filter(|&index| self.has(choices[index]));
        found.next().filter(|_| found.next().is_none())
    }

    /// Whether two lines say the same but for their numbers.
    pub fn same_as(&self, other: &Self) -> bool {
        self.iter().filter(|&word| word != "#").eq(other.iter().filter(|&word| word != "#"))
    }

    fn find(&self, phrases: Phrases) -> Option<usize> {
        each(phrases).find_map(|phrase| self.position(phrase))
    }

    fn position(&self, phrase: &str) -> Option<usize> {
        if self.openings & opening(phrase) == 0 {
            return None;
        }
        let (text, phrase) = (self.text.as_bytes(), phrase.as_bytes());
        (1..text.len()).find(|&at| {
            text[at - 1] == b' '
                && text.get(at + phrase.len()) == Some(&b' ')
                && text[at..].starts_with(phrase)
        })
    }
}

fn opening(phrase: &str) -> u128 {
    let hash = match *phrase.as_bytes() {
        [first, second, ..] if second != b' ' => usize::from(first) * 11 + usize::from(second),
        [first, ..] => usize::from(first),
        [] => 0,
    };
    1 << (hash % 128)
}

fn respelled(word: &str) -> &str {
    if word.len() < 4 || is_one_of(word, SPELLINGS) || is_one_of(word, NOT_TYPOS) {
        return word;
    }
    let is_near = |known: &&str| {
        let edits = if known.len() > 7 { 2 } else { 1 };
        let sum = |text: &str| text.bytes().map(u32::from).sum::<u32>();
        known.as_bytes()[0] == word.as_bytes()[0]
            && known.len().abs_diff(word.len()) <= edits
            // So many words are one letter from a short one that only swapped letters count there.
            && (known.len() > 4 || sum(known) == sum(word))
            && strsim::osa_distance(known, word) <= edits
    };
    each(SPELLINGS).find(is_near).unwrap_or(word)
}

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
        Some(Self {
            head,
            number,
            after_mark: head.ends_with([':', '?', '>', '=', ')', ']', '!', '.']),
        })
    }

    /// Whether the number stands alone, or after a bare `>` prompt.
    pub fn is_alone(&self) -> bool {
        self.head.chars().all(|c| matches!(c, '>' | ':' | '?' | '-' | ' '))
    }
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
    fn case_spacing_and_typos_fall_away() {
        assert_eq!(
            Words::of("Round10: you're Advansed, WRAM!").text,
            " round # youre advanced warm "
        );
        assert_eq!(Words::of("a night of gold, a cord").text, " a night of gold a cord ");
    }

    #[test]
    fn numbers_are_read_as_programs_print_them() {
        let numbers =
            |line| Words::of(line).numbers.iter().map(Decimal::to_string).collect::<Vec<_>>();
        assert_eq!(numbers("1-10, or -3."), ["1", "10", "-3"]);
        assert_eq!(numbers("45,00 3,725.00 10,20,30"), ["45", "3725", "10", "20", "30"]);
        assert_eq!(numbers("33.333333333333336"), ["33.333333"]);
    }

    #[test]
    fn a_range_is_no_answer() {
        assert!(Trailing::of("Pick a number, 1-10").is_none());
        let answer = Trailing::of("Try 1 (1-10): -2").unwrap();
        assert_eq!((answer.head, answer.number), ("Try 1 (1-10):", Decimal::from(-2)));
    }
}
