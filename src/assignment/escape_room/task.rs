//! The escape room as it is put to a student.

use itertools::Itertools;

use super::EscapeRoom;
use crate::assignment::sample::{Sample, SampleText};
use crate::assignment::starter::starter;
use crate::assignment::task::Explained;
use crate::logic::Refusal;
use crate::logic::escape_room::console::{
    CODE_HEADING, FAILED, KEY_LABEL, NAME_PROMPTS, PATTERN_HEADING, TIME_LABEL, TITLE, VERIFIED,
    outcome, recall_prompt, value_prompt,
};
use crate::logic::escape_room::puzzles::Period;
use crate::logic::escape_room::step::Puzzle;
use crate::logic::escape_room::{self, Cell, Mode, Time};

/// Their key gives every kind of cell, and a master code that is not 0.
const SAMPLE_NAMES: [&str; 2] = ["Ada1", "Byron3"];
/// Their average has decimals, and gives a time with hours, minutes and seconds.
const SAMPLE_VALUES: [u16; 9] = [4500, 2300, 6700, 1200, 8900, 3450, 7800, 5610, 905];
const SAMPLE_POSITION: u16 = 2;

impl Explained for EscapeRoom {
    fn title(&self) -> &'static str {
        "Escape room"
    }

    fn numbers(&self) -> Vec<String> {
        let escape_room::Rules { values, cells } = self.numbers;
        vec![format!("{values} values"), format!("a pattern up to {cells}")]
    }

    fn summary(&self) -> String {
        "Your program leads the player through five puzzles, each built on the ones before. Get one working before you start the next.".to_owned()
    }

    fn steps(&self) -> Vec<String> {
        let escape_room::Rules { values, cells } = self.numbers;
        let [first_name, last_name] = NAME_PROMPTS;
        let (fizz, buzz, both) = (Cell::Fizz, Cell::Buzz, Cell::FizzBuzz);
        let (value, recall) = (value_prompt(1), recall_prompt(SAMPLE_POSITION.into()));
        let (messages, anomaly) = (messages(), Period::Anomaly.message());
        let (escapes, denied) = (outcome(true), outcome(false));
        vec![
            format!("Print `{TITLE}`. Read two names, after `{first_name}` and `{last_name}`"),
            format!(
                "Print `{KEY_LABEL}` and the key: the sum of the single digits in both names. If they have no digit, the key is their two lengths added."
            ),
            format!("Read {values} numbers, with prompts such as `{value}`"),
            format!(
                "Pick a position from 1 to {values} with `Math.random()`, and ask for that value again, as in `{recall}`"
            ),
            format!(
                "If the answer is right, print `{VERIFIED}` and the average with two decimals. Use `printf`."
            ),
            format!(
                "If it is wrong, print `{FAILED}` Use a `while` or `do` loop to ask for all {values} values and a new position, until an answer is right."
            ),
            format!(
                "Print `{PATTERN_HEADING}` and the numbers 1 to {cells}, with commas between. Print `{buzz}` instead of a number that the key divides, unless the key is 0 or 1."
            ),
            format!(
                "Print `{fizz}` instead of a number that has the key as a digit, and `{both}` where both words apply. A key of 10 or more is never a digit."
            ),
            format!(
                "Cut the decimals off the average, and take it as seconds. Print `{TIME_LABEL}` and that time as `HH:MM:SS`."
            ),
            format!(
                "Use a `switch` on the hours to print a message: {messages}, and `{anomaly}` for any other."
            ),
            format!(
                "Print `{CODE_HEADING}` and the code, as in the sample. Multiply the key's last digit, the average's first digit and the number of times that you printed `{buzz}` (not `{both}`)."
            ),
            format!(
                "Print `{escapes}` if the code is even, as 0 is, and `{denied}` if it is odd. Then close the `Scanner`."
            ),
        ]
    }

    fn sample(&self) -> Result<Vec<SampleText>, Refusal> {
        let values = SAMPLE_VALUES.iter().take(self.numbers.values);
        let recalled = values.clone().nth(usize::from(SAMPLE_POSITION) - 1);
        let numbers = values.chain(recalled).map(u16::to_string);
        let answers = SAMPLE_NAMES.map(str::to_owned).into_iter().chain(numbers);
        let sample = Sample::played(
            escape_room::EscapeRoom::with_rules(Mode::Play, self.numbers),
            answers,
            |room, typed| room.answer(typed, &mut |_| Ok(SAMPLE_POSITION)),
            escape_room::EscapeRoom::transcript,
        );
        Ok(sample?.texts())
    }

    fn starter(&self) -> String {
        let place = |puzzle: Puzzle| {
            let work = match puzzle {
                Puzzle::NameCipher => "read the names, and print the key",
                Puzzle::MemoryBank => "the values, the check and the average",
                Puzzle::PatternLock => "print the pattern for the key",
                Puzzle::TimeLock => "print the time and its message",
                Puzzle::MasterCode => "print the code and the outcome",
            };
            format!("{puzzle}: {work}.")
        };
        starter("EscapeRoom", &Puzzle::ALL.map(place), "")
    }
}

/// Each message of the day with its hours.
fn messages() -> String {
    let times = (0..).map(|hour| Time { seconds: hour * 3600 });
    let day = times.take_while(|time| time.period() != Period::Anomaly).collect_vec();
    let periods = day.chunk_by(|one, next| one.period() == next.period());
    let mut messages = periods.filter_map(|times| {
        let (first, last) = times.first().zip(times.last())?;
        let hours = [first.hours(), last.hours()].iter().dedup().join(" to ");
        Some(format!("`{}` for {hours}", first.message()))
    });
    messages.join(", ")
}
