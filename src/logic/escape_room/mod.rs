//! The escape room: five puzzles, each built on the ones before.

pub(crate) mod console;
pub(crate) mod marks;
pub(crate) mod puzzles;
pub(crate) mod quiz;

pub use puzzles::{Average, Cell, MasterCode, Time, cipher_key, pattern};
pub(crate) use quiz::Question;

use self::puzzles::VALUES;
use self::quiz::Quiz;
use super::dice::roll;
use super::number::Decimal;
use super::{Dice, Refusal, text};

/// The puzzles' names and points, in order.
pub(crate) const PUZZLES: [(&str, u32); 5] = [
    ("Name cipher", 15),
    ("Memory bank", 25),
    ("Pattern lock", 30),
    ("Time lock", 20),
    ("Master code", 10),
];

/// Who does the working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The program does, as on the console.
    Play,
    /// The player does, for points.
    Quiz,
}

/// What the room is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The first name (0) or the last (1).
    Name(usize),
    /// The value for this position, from 1.
    Value(usize),
    Recall(usize),
    Question(Question),
    Over,
}

impl Step {
    pub fn console_prompt(self) -> Option<String> {
        match self {
            Self::Name(index) => console::NAME_PROMPTS.get(index).map(|&prompt| prompt.to_owned()),
            Self::Value(position) => Some(console::value_prompt(position)),
            Self::Recall(position) => Some(console::recall_prompt(position)),
            Self::Question(_) | Self::Over => None,
        }
    }

    /// The index into [`PUZZLES`], or one past it when all are done.
    pub fn puzzle(self) -> usize {
        match self {
            Self::Name(_) => 0,
            Self::Value(_) | Self::Recall(_) => 1,
            Self::Question(question) => question.puzzle(),
            Self::Over => PUZZLES.len(),
        }
    }
}

/// Six values, and the answer to the question about one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MemoryCheck {
    pub values: [Decimal; VALUES],
    /// From 1 to 6.
    pub position: usize,
    pub recalled: Decimal,
}

impl MemoryCheck {
    pub fn stored(&self) -> Decimal {
        self.values[self.position - 1]
    }

    pub fn passed(&self) -> bool {
        self.stored() == self.recalled
    }
}

/// A run of the escape room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EscapeRoom {
    pub(crate) names: Vec<String>,
    pub(crate) checks: Vec<MemoryCheck>,
    /// The values entered since the last check, and the position asked once there are six.
    pub(crate) values: Vec<Decimal>,
    asked: Option<usize>,
    pub(crate) quiz: Option<Quiz>,
}

impl EscapeRoom {
    /// A room with every lock shut.
    pub fn new(mode: Mode) -> Self {
        let quiz = (mode == Mode::Quiz).then(Quiz::default);
        Self { names: Vec::new(), checks: Vec::new(), values: Vec::new(), asked: None, quiz }
    }

    /// Answers the waiting prompt. The sixth value rolls the position to recall.
    pub fn answer(&mut self, typed: &str, dice: Dice) -> Result<(), Refusal> {
        let number = || {
            let allowed = "A value is any number, such as 45, -3 or 0.5.";
            typed.parse::<Decimal>().map_err(|cause| cause.and(allowed))
        };
        match self.step() {
            Step::Name(_) => {
                let allowed = "A name has 1 to 200 characters.";
                self.names.push(text::line(typed).map_err(|cause| cause.and(allowed))?);
            }
            Step::Value(position) => {
                let value = number()?;
                if position == VALUES {
                    self.asked = Some(roll(dice, 1..=VALUES as u16)?.into());
                }
                self.values.push(value);
            }
            Step::Recall(position) => {
                let recalled = number()?;
                if let Ok(values) = std::mem::take(&mut self.values).try_into() {
                    self.checks.push(MemoryCheck { values, position, recalled });
                }
                self.asked = None;
            }
            Step::Question(question) => {
                let mistake = question.mark(typed, self)?;
                if let Some(quiz) = &mut self.quiz {
                    quiz.record(question, mistake);
                }
            }
            Step::Over => return Err(Refusal::new("This run is over.")),
        }
        Ok(())
    }

    /// Whether the master code has been reached.
    pub fn is_over(&self) -> bool {
        self.step() == Step::Over
    }

    /// The console run so far. While a value is to be recalled, all values are hidden.
    pub fn transcript(&self) -> String {
        console::transcript(self)
    }

    /// The points out of 100, once a quiz is over.
    pub fn score(&self) -> Option<u32> {
        (0..PUZZLES.len()).map(|puzzle| self.points(puzzle)).sum()
    }

    /// What a finished puzzle of a quiz earned: all its points on the first try, or none.
    pub(crate) fn points(&self, puzzle: usize) -> Option<u32> {
        let quiz = self.quiz.as_ref().filter(|_| puzzle < self.step().puzzle())?;
        let missed = quiz.missed(puzzle) || (puzzle == 1 && self.checks.len() > 1);
        Some(if missed { 0 } else { PUZZLES.get(puzzle)?.1 })
    }

    pub(crate) fn step(&self) -> Step {
        let question = self.quiz.as_ref().and_then(Quiz::question);
        if self.key().is_none() {
            Step::Name(self.names.len())
        } else if question == Some(Question::Key) || self.average().is_some() {
            question.map_or(Step::Over, Step::Question)
        } else {
            self.asked.map_or(Step::Value(self.values.len() + 1), Step::Recall)
        }
    }

    /// Whether a result may be shown, once it exists: always in play, and in a quiz when given.
    pub(crate) fn has_answered(&self, question: Question) -> bool {
        self.quiz.as_ref().and_then(Quiz::question).is_none_or(|open| open > question)
    }

    /// Whether the last answer was a wrong pattern.
    pub(crate) fn has_missed_pattern(&self) -> bool {
        self.step() == Step::Question(Question::Pattern)
            && self.quiz.as_ref().is_some_and(|quiz| quiz.explanation.is_some())
    }

    pub(crate) fn both_names(&self) -> Option<(&str, &str)> {
        Some((self.names.first()?, self.names.get(1)?))
    }

    pub(crate) fn key(&self) -> Option<u32> {
        self.both_names().map(|(first, last)| cipher_key(first, last))
    }

    pub(crate) fn average(&self) -> Option<Average> {
        self.checks.last().filter(|check| check.passed()).map(|check| Average::of(&check.values))
    }

    pub(crate) fn time(&self) -> Option<Time> {
        Some(Time { seconds: self.average()?.integer_part() })
    }

    pub(crate) fn master_code(&self) -> Option<MasterCode> {
        Some(MasterCode::of(self.key()?, self.average()?))
    }
}
