//! Reads an escape room's run. What a line can mean depends on which puzzle has been reached.

use super::says::{Event, NamePart, Says, Sign, Term};
use super::vocabulary::*;
use crate::check::typed::{
    Trailing, ends_in_mark, lone_number, only_numbers, split_at_last_mark, split_label,
};
use crate::check::vocabulary::UNFINISHED;
use crate::check::{Kind, Line, Run, Words};
use crate::logic::escape_room::Cell;
use crate::logic::escape_room::console::HIDDEN;
use crate::logic::escape_room::marks::WORDS;
use crate::logic::escape_room::puzzles::CELLS;
use crate::logic::escape_room::step::Puzzle;
use crate::logic::text::cut;

struct Reader<'a> {
    events: Vec<Event<'a>>,
    puzzle: Puzzle,
    /// The last prompt has had its answer, so a number on a line of its own is a debug line.
    is_answered: bool,
}

/// Whether a line says that the player escapes or is denied, if it is plain as a whole.
pub fn plain_outcome(words: &Words) -> Option<bool> {
    let reading = words.read();
    let has = |escapes: &bool| reading.is_plain() && reading.has(Sign::Escapes(*escapes));
    [true, false].into_iter().find(has)
}

pub fn events<'a>(run: &Run<'a>) -> Vec<Event<'a>> {
    events_from(Puzzle::NameCipher, &run.lines)
}

/// Reads lines that begin at this puzzle.
pub fn events_from<'a>(puzzle: Puzzle, lines: &[&'a Line]) -> Vec<Event<'a>> {
    let mut reader = Reader { events: Vec::new(), puzzle, is_answered: false };
    let mut lines = lines.iter().copied().filter(|line| line.kind == Kind::Output).peekable();
    while let Some(line) = lines.next() {
        let text = line.text();
        let words = Words::of(text);
        let name_prompt = split_label(text, name_asked)
            .or_else(|| Some((name_asked(&words).filter(|_| words.has(ENTER))?, text, "")));
        if let Some((part, printed, rest)) = name_prompt {
            reader.puzzle = Puzzle::NameCipher;
            let name = if rest.is_empty() { lines.next().map_or("", Line::text) } else { rest };
            reader.events.push(Event { line, printed, says: Says::Name(part, name.trim()) });
            continue;
        }
        // A program may leave a result out, so a pattern is known by itself too.
        let is_pattern =
            cells(text).len() >= CELLS / 2 || words.has(PATTERN) && words.numbers.len() < 2;
        if reader.puzzle == Puzzle::MemoryBank && is_pattern {
            reader.puzzle = Puzzle::PatternLock;
        }
        if let Some(earlier @ Event { says: Says::Key(_), .. }) = reader.events.last_mut()
            && words.has(KEY)
            && words.has(FINAL_KEYS)
            && !Words::of(earlier.printed).has(FINAL_KEYS)
        {
            (earlier.says, reader.puzzle) = (Says::Remark, Puzzle::NameCipher);
        }
        let before = reader.events.len();
        match reader.puzzle {
            Puzzle::NameCipher => reader.key(line, &words),
            Puzzle::MemoryBank => reader.memory(line, &words, lines.peek().copied()),
            _ => reader.results(line, &words),
        }
        if reader.events.len() == before {
            // It may have asked again, in words of its own.
            reader.is_answered = false;
            reader.say(line, if words.has(HEADINGS) { Says::Remark } else { Says::Unknown });
        }
    }
    reader.events
}

pub fn name_asked(words: &Words) -> Option<NamePart> {
    if !words.has(NAMES) || words.has(NOT_NAME_PROMPTS) {
        return None;
    }
    words.meaning(NAME_PARTS).or(words.has(NAME_REQUESTS).then_some(NamePart::Both))
}

impl<'a> Reader<'a> {
    fn say(&mut self, line: &'a Line, says: Says<'a>) {
        self.events.push(Event::new(line, says));
    }

    fn key(&mut self, line: &'a Line, words: &Words) {
        if words.has(UNFINISHED) {
            return;
        }
        let last = words.numbers.last().copied().filter(|_| words.has(KEY) && !words.has(PUZZLE));
        // The key may come after its working: `3 + 4 = 7`.
        let sum = line.text().rsplit_once('=').and_then(|(_, sum)| lone_number(sum.trim()));
        if let Some(key) = last.and(sum).or(words.number_in(KEYS)).or(last) {
            self.puzzle = Puzzle::MemoryBank;
            self.say(line, Says::Key(key));
        }
    }

    fn memory(&mut self, line: &'a Line, words: &Words, next: Option<&Line>) {
        let average =
            words.numbers.last().filter(|_| words.has(AVERAGES) && words.ends_with_number());
        let asks = words.has(QUESTIONS) && !words.has(NOT_QUESTIONS);
        let passed = words.read::<Sign>().trusted().find_map(|(sign, _)| sign.succeeds());
        if let Some(passed) = passed.filter(|_| !asks) {
            self.is_answered = false;
            self.say(line, Says::Verified { passed });
        } else if average.is_none() {
            self.prompt_and_numbers(line, next);
        }
        if let Some(&average) = average {
            self.puzzle = Puzzle::PatternLock;
            self.say(line, Says::Average(average));
        }
    }

    fn prompt_and_numbers(&mut self, line: &'a Line, next: Option<&Line>) {
        let text = line.text();
        let typed_below = next
            .is_some_and(|next| !only_numbers(next.text()).is_empty() && !next.raw.contains(':'));
        let (printed, typed) = match (split_at_last_mark(text), Trailing::of(text)) {
            (Some((head, rest)), _) if !only_numbers(rest).is_empty() || rest.ends_with(HIDDEN) => {
                (head, rest)
            }
            (None, _) if !only_numbers(text).is_empty() => ("", text),
            (None, Some(trailing))
                if !typed_below && !Words::of(trailing.head).numbers.is_empty() =>
            {
                cut(text, trailing.head.len())
            }
            _ => (text, ""),
        };
        let words = Words::of(printed);
        let position = words.whole_in(POSITIONS).or(words.meaning(ORDINALS));
        let says = match printed {
            "" if self.is_answered => return self.say(line, Says::Remark),
            "" => None,
            _ if words.has(NOT_PROMPTS) && !words.has(WHAT) => return,
            // "Yes, that is the number" asks for none.
            _ if !typed_below && typed.is_empty() && !ends_in_mark(text) && !words.has(ENTER) => {
                return;
            }
            _ if words.has(RECALL) && !words.has(ALL_VALUES) => Some(Says::AsksRecall(position)),
            _ if words.has(VALUE_PROMPTS) || words.has_only_numbers() => {
                Some(Says::AsksValue(position))
            }
            _ => return,
        };
        let asked = says.or(self.events.last().map(|event| event.says));
        let wants_one = matches!(asked, Some(Says::AsksValue(Some(_)) | Says::AsksRecall(_)));
        self.is_answered = !typed.trim().is_empty() && (wants_one || says.is_some());
        self.events.extend(says.map(|says| Event { line, printed, says }));

        let written = typed.split_whitespace().map(|part| part.trim_end_matches(','));
        for part in written.filter(|part| !["", HIDDEN].contains(part)) {
            let says = part.parse().map_or(Says::Unknown, |number| Says::Number(number, part));
            self.events.push(Event { line, printed: "", says });
        }
    }

    fn results(&mut self, line: &'a Line, words: &Words) {
        let text = line.text();
        let parts = text.split(|c: char| !c.is_ascii_digit() && c != ':' && c != '-');
        let time =
            parts.map(|part| part.trim_matches(':')).find(|part| part.split(':').count() == 3);
        if self.puzzle == Puzzle::PatternLock {
            cells(text).into_iter().for_each(|cell| self.say(line, Says::Cell(cell)));
        }
        if time.is_some() || words.has(MASTER) {
            self.puzzle = Puzzle::TimeLock;
        }
        self.events.extend(time.map(|time| Event::new(line, Says::Time(time))));
        let numbers: Vec<i64> = words.numbers.iter().filter_map(|number| number.whole()).collect();
        match (&numbers[..], words.meaning(TERMS)) {
            _ if time.is_some() || self.puzzle == Puzzle::PatternLock => {}
            (numbers @ [_, _, _, _], _) if text.contains('=') => {
                for (term, &number) in Term::ALL.into_iter().zip(numbers) {
                    self.say(line, Says::Term(term, number));
                }
            }
            (&[number], Some(term)) if words.ends_with_number() => {
                self.say(line, Says::Term(term, number))
            }
            _ => {}
        }
        for (sign, _) in words.read().trusted() {
            match sign {
                Sign::Message(period) => self.say(line, Says::Message(period)),
                Sign::Escapes(escapes) => self.say(line, Says::Escapes(escapes)),
                _ => {}
            }
        }
    }
}

/// The cells of a line that has nothing else, or a long row of them beside a label.
pub fn cells(text: &str) -> Vec<Cell> {
    let cell = |token: &str| {
        let word = WORDS.into_iter().find(|word| word.to_string().eq_ignore_ascii_case(token));
        word.or_else(|| token.parse().ok().map(Cell::Number))
    };
    for part in text.split(':') {
        let tokens =
            part.split(|c: char| !c.is_ascii_alphanumeric()).filter(|token| !token.is_empty());
        // Twice the pattern is enough to see that it is too long.
        let cells: Vec<Cell> = tokens.clone().take(2 * CELLS).map_while(cell).collect();
        if cells.len() >= CELLS / 2 || part == text && cells.len() == tokens.count() {
            return cells;
        }
    }
    Vec::new()
}
