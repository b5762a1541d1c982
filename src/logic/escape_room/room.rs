//! A run of the escape room, from the first name to the master code.

use super::console::{self, KEY_LABEL, TITLE, VERIFIED};
use super::memory::MemoryBank;
use super::puzzles::{MasterCode, Rules, Time, cipher_key};
use super::quiz::{self, Marked, Quiz};
use super::step::{Puzzle, Question, Step};
use crate::logic::number::Decimal;
use crate::logic::{Dice, Refusal, text};

/// Who does the working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The program does, as on the console.
    Play,
    /// The player does, for points.
    Quiz,
}

/// A run of the escape room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EscapeRoom {
    pub(crate) rules: Rules,
    /// The first name and then the last, as far as they have been given.
    pub(crate) names: Vec<String>,
    pub(crate) bank: MemoryBank,
    quiz: Option<Quiz>,
}

impl EscapeRoom {
    /// A room with every lock shut.
    pub fn new(mode: Mode) -> Self {
        Self::with_rules(mode, Rules::HANDOUT)
    }

    pub(crate) fn with_rules(mode: Mode, rules: Rules) -> Self {
        let quiz = (mode == Mode::Quiz).then(Quiz::default);
        Self { rules, names: Vec::new(), bank: MemoryBank::new(rules.values), quiz }
    }

    /// Answers the waiting prompt. The last value rolls the position to recall.
    pub fn answer(&mut self, typed: &str, dice: Dice) -> Result<(), Refusal> {
        match self.step() {
            Step::FirstName | Step::LastName => {
                let allowed = "A name has 1 to 200 characters.";
                self.names.push(text::line(typed).map_err(|cause| cause.and(allowed))?);
            }
            Step::Value { .. } | Step::Recall { .. } => {
                let allowed = "A value is any number, such as 45, -3 or 0.5.";
                let number: Decimal = typed.parse().map_err(|cause: Refusal| cause.and(allowed))?;
                self.bank.enter(number, dice)?;
            }
            Step::Question(question) => {
                let too_early = || Refusal::new("That question is not open yet.");
                let marked = self.mark(question, typed).ok_or_else(too_early)??;
                if let Some(quiz) = &mut self.quiz {
                    quiz.record(question, marked);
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

    /// The console run so far. While a value is to be recalled, all values are hidden. In a quiz,
    /// it stops before the line that would answer the open question.
    pub fn transcript(&self) -> String {
        let mut run = format!("{TITLE}\n{}", console::names(&self.names));
        if let Some(key) = self.key().filter(|_| self.has_answered(Question::Key)) {
            run += &format!("{KEY_LABEL} {key}\n\n{}", console::memory_bank(&self.bank));
            if let Some(average) = self.bank.average() {
                run += &format!("{VERIFIED} {average}\n");
                for (question, lines) in console::results(self.rules, key, average) {
                    if self.has_answered(question) {
                        run += &lines;
                    }
                }
            }
        }
        if let Some(prompt) = console::prompt(self.step()) {
            run += &format!("{prompt} ");
        }
        run
    }

    /// The points out of 100, once a quiz is over.
    pub fn score(&self) -> Option<u32> {
        Puzzle::ALL.into_iter().map(|puzzle| self.points(puzzle)).sum()
    }

    /// What a finished puzzle of a quiz earned: all its points on the first try, or none.
    pub(crate) fn points(&self, puzzle: Puzzle) -> Option<u32> {
        let earned = if self.has_missed(puzzle) { 0 } else { puzzle.points() };
        (self.quiz.is_some() && self.has_finished(puzzle)).then_some(earned)
    }

    pub(crate) fn has_missed(&self, puzzle: Puzzle) -> bool {
        match puzzle {
            Puzzle::MemoryBank => self.bank.has_missed(),
            _ => self.quiz.as_ref().is_some_and(|quiz| quiz.has_missed(puzzle)),
        }
    }

    pub(crate) fn step(&self) -> Step {
        let question = self.quiz.as_ref().and_then(Quiz::question);
        match self.names[..] {
            [] => Step::FirstName,
            [_] => Step::LastName,
            _ if question == Some(Question::Key) || self.bank.verified().is_some() => {
                question.map_or(Step::Over, Step::Question)
            }
            _ => self.bank.step(),
        }
    }

    pub(crate) fn has_finished(&self, puzzle: Puzzle) -> bool {
        self.step().puzzle().is_none_or(|current| current > puzzle)
    }

    /// Whether a result may be shown, once it exists: always in play, and in a quiz when given.
    pub(crate) fn has_answered(&self, question: Question) -> bool {
        self.quiz.as_ref().and_then(Quiz::question).is_none_or(|open| open > question)
    }

    pub(crate) fn both_names(&self) -> Option<(&str, &str)> {
        Some((self.names.first()?, self.names.get(1)?))
    }

    pub(crate) fn key(&self) -> Option<u32> {
        self.both_names().map(|(first, last)| cipher_key(first, last))
    }

    pub(crate) fn time(&self) -> Option<Time> {
        self.bank.average().map(Time::of)
    }

    pub(crate) fn master_code(&self) -> Option<MasterCode> {
        Some(self.rules.master_code(self.key()?, self.bank.average()?))
    }

    /// `None` if what the question asks about does not exist yet.
    fn mark(&self, question: Question, typed: &str) -> Option<Result<Marked, Refusal>> {
        let (first, last) = self.both_names()?;
        Some(match question {
            Question::Key => quiz::mark_key(typed, first, last),
            Question::Pattern => quiz::mark_pattern(typed, self.rules, self.key()?),
            Question::Time => quiz::mark_time(typed, self.time()?),
            Question::Message => quiz::mark_message(typed, self.time()?),
            Question::Code => quiz::mark_code(typed, self.master_code()?),
        })
    }
}

/// What the page shows of a room.
#[cfg(feature = "web")]
impl EscapeRoom {
    pub(crate) fn mode(&self) -> Mode {
        if self.quiz.is_some() { Mode::Quiz } else { Mode::Play }
    }

    pub(crate) fn asks_pattern(&self) -> bool {
        self.step() == Step::Question(Question::Pattern)
    }

    /// Why the last answer to a quiz question was wrong, if it was.
    pub(crate) fn explanation(&self) -> Option<&str> {
        self.quiz.as_ref()?.explanation.as_deref()
    }

    /// An odd master code leaves the last lock shut.
    pub(crate) fn is_open(&self, puzzle: Puzzle) -> bool {
        self.has_finished(puzzle)
            && (puzzle != Puzzle::MasterCode || self.master_code().is_some_and(MasterCode::escapes))
    }

    pub(crate) fn has_escaped(&self) -> bool {
        self.is_open(Puzzle::MasterCode)
    }
}
