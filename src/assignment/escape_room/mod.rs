//! What is asked of an escape room, puzzle by puzzle.

mod hints;
mod task;

use self::hints::hint;
use super::{Asked, Parameter, Parameters, Part, Refused, Setting};
use crate::logic::escape_room::Rules;
use crate::logic::escape_room::puzzles::MOST_CELLS;
use crate::logic::escape_room::step::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EscapeRoom {
    pub numbers: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomRule {
    Digits,
    Length,
    Values,
    Positions,
    MemoryCheck,
    Retry,
    Average,
    SmallKeys,
    KeyOne,
    LargeKeys,
    KeyZero,
    Time,
    Messages,
    Anomaly,
    MasterCode,
    Escape,
}

fn rules_of(puzzle: Puzzle) -> Vec<RoomRule> {
    use RoomRule::*;
    match puzzle {
        Puzzle::NameCipher => vec![Digits, Length],
        Puzzle::MemoryBank => vec![Values, Positions, MemoryCheck, Retry, Average],
        Puzzle::PatternLock => vec![SmallKeys, KeyOne, LargeKeys, KeyZero],
        Puzzle::TimeLock => vec![Time, Messages, Anomaly],
        Puzzle::MasterCode => vec![MasterCode, Escape],
    }
}

impl EscapeRoom {
    pub fn read(given: &Parameters) -> Result<Self, Refused> {
        let values = given.whole(Parameter::Values, "The number of values", 2..=9)?;
        let cells =
            given.whole(Parameter::Pattern, "The pattern's length", 10..=MOST_CELLS as u16)?;
        let values = values.map_or(Rules::HANDOUT.values, usize::from);
        Ok(Self {
            numbers: Rules { values, cells: cells.map_or(Rules::HANDOUT.cells, usize::from) },
        })
    }

    pub(super) fn settings(&self) -> Vec<Setting> {
        vec![
            Parameter::Values.setting(self.numbers.values, Rules::HANDOUT.values),
            Parameter::Pattern.setting(self.numbers.cells, Rules::HANDOUT.cells),
        ]
    }
}

impl Asked for EscapeRoom {
    type Rule = RoomRule;

    fn rules(&self) -> Vec<RoomRule> {
        Puzzle::ALL.into_iter().flat_map(rules_of).collect()
    }

    fn parts(&self) -> Vec<Part<RoomRule>> {
        let part = |(number, puzzle): (u32, Puzzle)| Part {
            id: number.to_string(),
            name: puzzle.to_string(),
            points: puzzle.points(),
            rules: rules_of(puzzle),
        };
        (1..).zip(Puzzle::ALL).map(part).collect()
    }

    fn name(rule: RoomRule) -> (&'static str, &'static str) {
        use RoomRule::*;
        match rule {
            Digits => ("digits", "Digits"),
            Length => ("length", "Length"),
            Values => ("values", "Values"),
            Positions => ("positions", "Positions"),
            MemoryCheck => ("memory-check", "Memory check"),
            Retry => ("retry", "Retry"),
            Average => ("average", "Average"),
            SmallKeys => ("small-keys", "Keys 2–9"),
            KeyOne => ("key-1", "Key 1"),
            LargeKeys => ("large-keys", "Keys from 10"),
            KeyZero => ("key-0", "Key 0"),
            Time => ("time", "Time"),
            Messages => ("messages", "Messages"),
            Anomaly => ("anomaly", "Anomaly"),
            MasterCode => ("master-code", "Master code"),
            Escape => ("escape", "Escape"),
        }
    }

    fn explain(&self, rule: RoomRule) -> (String, &'static str) {
        use RoomRule::*;
        let values = self.numbers.values;
        let sentence = match rule {
            Digits => "The key is the sum of the digits in both names",
            Length => "With no digits, the key is the length of the name",
            Values => &format!("Exactly {values} values are asked"),
            Positions => {
                &format!("Any position from 1 to {values} can be asked again, and no other")
            }
            MemoryCheck => "Only the value at that position passes",
            Retry => "After a miss, all the values are asked anew",
            Average => "The average is right, with two decimals",
            SmallKeys => "BUZZ, FIZZ and FIZZBUZZ are right for keys 2 to 9",
            KeyOne => "Key 1 uses the digit rule alone",
            LargeKeys => "A key of 10 or more is never a digit",
            KeyZero => "Key 0 gives a pattern too",
            Time => "The average's integer part is shown as HH:MM:SS",
            Messages => "Every hour of the day gets its message",
            Anomaly => "An hour past the day is an anomaly",
            MasterCode => "The master code is the product of its three numbers",
            Escape => "An even code escapes, an odd one is denied, and the program exits",
        };
        (sentence.to_owned(), hint(rule))
    }
}
