//! Reads an escape room's run. What a line can mean depends on which puzzle has been reached.

use super::{Event, Says};
use crate::check::console::{Kind, Line, Run};
use crate::check::words::{Phrases, Trailing, Words, only_numbers, split_label};
use crate::logic::escape_room::console::HIDDEN;
use crate::logic::escape_room::puzzles::{CELLS, Period};
use crate::logic::escape_room::{Cell, Time};
use crate::logic::number::Decimal;
use crate::logic::text::cut;

const RECALL: Phrases = "re enter|reenter|verification|verify|recall|what was|what did|at position|again|\
    confirm|retype|repeat";
const FAILED: Phrases = "failed|incorrect|wrong|mismatch|not correct|not right|not match|not verified|\
    start again|start over|try again";
const PASSED: Phrases = "verified|correct|right|passed|successful|success";
const ORDINALS: [Phrases; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
const MESSAGE_WORDS: [Phrases; 6] =
    ["midnight", "dawn", "morning", "afternoon", "evening", "anomaly"];
const FACTORS: [Phrases; 4] = ["last digit", "first digit", "buzz", "code|result|product"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Names,
    Memory,
    Pattern,
    Ending,
}

struct Reader<'a> {
    events: Vec<Event<'a>>,
    stage: Stage,
}

pub fn events<'a>(run: &Run<'a>) -> Vec<Event<'a>> {
    let mut reader = Reader { events: Vec::new(), stage: Stage::Names };
    let mut lines = run.lines.iter().copied().filter(|line| line.kind == Kind::Output).peekable();
    while let Some(line) = lines.next() {
        let text = line.text();
        let name_prompt = split_label(text, name_asked).or_else(|| {
            let words = Words::of(text);
            Some((name_asked(&words).filter(|_| words.has("enter"))?, text, ""))
        });
        if let Some((which, printed, rest)) =
            name_prompt.filter(|_| matches!(reader.stage, Stage::Names | Stage::Ending))
        {
            reader.stage = Stage::Names;
            let name = if rest.is_empty() { lines.next().map_or("", Line::text) } else { rest };
            reader.events.push(Event { line, printed, says: Says::Name(which, name.trim()) });
            continue;
        }
        let before = reader.events.len();
        match reader.stage {
            Stage::Names => reader.key(line),
            Stage::Memory => reader.memory(line, lines.peek().copied()),
            Stage::Pattern | Stage::Ending => reader.results(line),
        }
        if reader.events.len() == before {
            let is_heading =
                Words::of(text).has("room|puzzle|pattern|master|lock|memory|challenge");
            reader.say(line, if is_heading { Says::Remark } else { Says::Unknown });
        }
    }
    reader.events
}

fn name_asked(words: &Words) -> Option<usize> {
    if !words.has("name|surname") || words.has("cipher|puzzle|key|length") {
        return None;
    }
    words
        .only_one_of(&["first", "last|surname|family"])
        .or(words.has("enter|what|your").then_some(2))
}

impl<'a> Reader<'a> {
    fn say(&mut self, line: &'a Line<'a>, says: Says<'a>) {
        self.events.push(Event { line, printed: line.text(), says });
    }

    fn key(&mut self, line: &'a Line<'a>) {
        let words = Words::of(line.raw);
        let named = words.number_in("key #|key is #|generated #");
        if let Some(key) = named.or(words
            .numbers
            .last()
            .copied()
            .filter(|_| words.has("key") && !words.has("puzzle")))
        {
            self.stage = Stage::Memory;
            self.say(line, Says::Key(key));
        }
    }

    fn memory(&mut self, line: &'a Line<'a>, next: Option<&Line>) {
        let text = line.text();
        let words = Words::of(text);
        let average =
            words.numbers.last().filter(|_| words.has("average|avg|mean") && words.ends_with("#"));
        let asks = words.has("enter|reenter|what") && !words.has("all|start");
        if !asks && (words.has(FAILED) || words.has(PASSED)) {
            self.say(line, Says::Verified(!words.has(FAILED)));
        } else if average.is_none() {
            self.prompt_and_numbers(line, next);
        }
        if let Some(&average) = average {
            self.stage = Stage::Pattern;
            self.say(line, Says::Average(average));
        }
    }

    fn prompt_and_numbers(&mut self, line: &'a Line<'a>, next: Option<&Line>) {
        let text = line.text();
        let typed_below = next
            .is_some_and(|next| !only_numbers(next.text()).is_empty() && !next.raw.contains(':'));
        let (printed, typed) = match (text.rfind([':', '?', '>']), Trailing::of(text)) {
            (Some(at), _)
                if !only_numbers(cut(text, at + 1).1).is_empty() || text.ends_with(HIDDEN) =>
            {
                cut(text, at + 1)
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
        let ordinal = words.only_one_of(&ORDINALS).map(|index| index as i64 + 1);
        let position = words
            .number_in("value #|number #|position #|slot #|# st|# nd|# rd|# th")
            .and_then(Decimal::whole)
            .or(ordinal);
        let is_prompt = words.has("value|values|number|numbers|enter|slot")
            || words.iter().all(|word| word == "#");
        let says = match printed {
            "" => None,
            _ if words.has("whole|invalid|entered|sum|total|stored") && !words.has("what") => {
                return;
            }
            _ if words.has(RECALL) && !words.has("all|values|numbers") => {
                Some(Says::AsksRecall(position))
            }
            _ if is_prompt => Some(Says::AsksValue(position)),
            _ => return,
        };
        self.events.extend(says.map(|says| Event { line, printed, says }));

        let typed = typed.trim();
        let written: Vec<&str> = typed
            .split([' ', '\t'])
            .map(|part| part.trim_end_matches(','))
            .filter(|part| !part.is_empty())
            .collect();
        for part in written.into_iter().filter(|&part| part != HIDDEN) {
            let says = part.parse().map_or(Says::Unknown, |number| Says::Number(number, part));
            self.events.push(Event { line, printed: "", says });
        }
    }

    fn results(&mut self, line: &'a Line<'a>) {
        let text = line.text();
        let words = Words::of(text);
        let parts = text.split(|c: char| !c.is_ascii_digit() && c != ':' && c != '-');
        let time =
            parts.map(|part| part.trim_matches(':')).find(|part| part.split(':').count() == 3);
        if self.stage == Stage::Pattern {
            cells(text).into_iter().for_each(|cell| self.say(line, Says::Cell(cell)));
        }
        if let Some(time) = time {
            self.stage = Stage::Ending;
            self.say(line, Says::Time(Time::read(time)));
        }
        if let Some(index) = words.only_one_of(&MESSAGE_WORDS) {
            return self.say(line, Says::Message(Period::ALL[index].message()));
        }
        let numbers: Vec<i64> = words.numbers.iter().filter_map(|number| number.whole()).collect();
        match (&numbers[..], words.only_one_of(&FACTORS)) {
            _ if time.is_some() || self.stage != Stage::Ending => {}
            (&[last, first, buzzes, code], _) if text.contains('=') => {
                (0..)
                    .zip([last, first, buzzes, code])
                    .for_each(|(index, number)| self.say(line, Says::Factor(index, number)));
            }
            (&[number], Some(index)) if words.ends_with("#") => {
                self.say(line, Says::Factor(index, number))
            }
            _ => {}
        }
        if words.has("denied|successful|escaped") {
            self.say(line, Says::Escapes(!words.has("denied|not")));
        }
    }
}

/// The cells of a line that has nothing else, or a long row of them beside a label.
fn cells(text: &str) -> Vec<Cell> {
    let cell = |token: &str| {
        let words = [Cell::Fizz, Cell::Buzz, Cell::FizzBuzz];
        let word = words.into_iter().find(|word| word.to_string().eq_ignore_ascii_case(token));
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
