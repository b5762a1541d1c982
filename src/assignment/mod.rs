//! An exercise as data: its numbers, and the rules, points and task that are drawn from them.

pub mod escape_room;
pub mod guessing;
pub mod lock;
pub mod rocket_cipher;

mod sample;
mod starter;
mod task;

use serde::{Deserialize, Serialize};

use self::escape_room::EscapeRoom;
use self::guessing::Guessing;
use self::lock::Lock;
use self::rocket_cipher::RocketCipher;
pub use self::sample::SampleText;
use self::task::Explained;
pub use self::task::Task;
use crate::check::Exercise;
use crate::check::exercise::Family;
use crate::logic;

/// What a student is asked to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assignment {
    EscapeRoom(EscapeRoom),
    Lock(Lock),
    Guessing(Guessing),
    RocketCipher(RocketCipher),
}

/// One thing that an assignment asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    /// As `data-rule` has it.
    pub id: String,
    /// A word or two, for the heading of a column.
    pub label: String,
    pub sentence: String,
    /// How to go about it, without the code. Backticks mark names from Java.
    pub hint: String,
}

/// Rules that share some points: one of the escape room's puzzles, or else a single rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part<R> {
    pub name: String,
    pub points: u32,
    pub rules: Vec<R>,
}

/// The assignment of one kind of exercise.
pub trait Asked {
    /// Names one of its rules.
    type Rule: Copy;

    fn exercise(&self) -> Exercise;
    fn rules(&self) -> Vec<Self::Rule>;
    fn describe(&self, rule: Self::Rule) -> Rule;

    /// Unless the handout says otherwise, each rule is worth a point.
    fn parts(&self) -> Vec<Part<Self::Rule>> {
        let part = |rule| Part { name: self.describe(rule).label, points: 1, rules: vec![rule] };
        self.rules().into_iter().map(part).collect()
    }
}

impl Rule {
    fn new(id: &str, label: impl ToString, sentence: impl ToString, hint: &str) -> Self {
        let (label, sentence) = (label.to_string(), sentence.to_string());
        Self { id: id.to_owned(), label, sentence, hint: hint.to_owned() }
    }

    /// What stands under a later rule that this one's mistake breaks too.
    pub fn same_mistake(&self) -> String {
        format!("The same mistake as under “{}”.", self.sentence)
    }

    fn ends() -> Self {
        let hint = "Something inside each loop must change what its condition tests. When the exercise is over, let `main` reach its end.";
        Self::new("ends", "Ends", "The program never crashes or hangs, and it exits", hint)
    }
}

impl Assignment {
    /// The exercise with its handout's numbers.
    pub fn handout(exercise: Exercise) -> Self {
        match exercise.family() {
            Family::Escape => {
                Self::EscapeRoom(EscapeRoom { numbers: logic::escape_room::Rules::HANDOUT })
            }
            Family::Lock => Self::Lock(Lock {
                is_exact: exercise == Exercise::LockExact,
                numbers: logic::lock::Rules::HANDOUT,
            }),
            Family::Guess => Self::Guessing(Guessing {
                mode: exercise.guess_mode(),
                numbers: logic::guessing::Rules::HANDOUT,
            }),
            Family::RocketCipher => Self::RocketCipher(RocketCipher),
        }
    }

    pub fn exercise(&self) -> Exercise {
        match self {
            Self::EscapeRoom(asked) => asked.exercise(),
            Self::Lock(asked) => asked.exercise(),
            Self::Guessing(asked) => asked.exercise(),
            Self::RocketCipher(asked) => asked.exercise(),
        }
    }

    pub fn task(&self) -> Task {
        match self {
            Self::EscapeRoom(asked) => asked.task(),
            Self::Lock(asked) => asked.task(),
            Self::Guessing(asked) => asked.task(),
            Self::RocketCipher(asked) => asked.task(),
        }
    }

    pub fn parts(&self) -> Vec<Part<Rule>> {
        match self {
            Self::EscapeRoom(asked) => asked.described_parts(),
            Self::Lock(asked) => asked.described_parts(),
            Self::Guessing(asked) => asked.described_parts(),
            Self::RocketCipher(asked) => asked.described_parts(),
        }
    }

    pub fn out_of(&self) -> u32 {
        self.parts().iter().map(|part| part.points).sum()
    }

    /// A Java program that compiles, and has comments where the work goes.
    pub fn starter(&self) -> String {
        match self {
            Self::EscapeRoom(asked) => asked.starter(),
            Self::Lock(asked) => asked.starter(),
            Self::Guessing(asked) => asked.starter(),
            Self::RocketCipher(asked) => asked.starter(),
        }
    }
}
