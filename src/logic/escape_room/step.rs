//! The five puzzles, and the steps that lead through them.

use std::fmt;

/// In the order that they are solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Puzzle {
    NameCipher,
    MemoryBank,
    PatternLock,
    TimeLock,
    MasterCode,
}

impl Puzzle {
    pub const ALL: [Self; 5] =
        [Self::NameCipher, Self::MemoryBank, Self::PatternLock, Self::TimeLock, Self::MasterCode];

    pub fn points(self) -> u32 {
        match self {
            Self::NameCipher => 15,
            Self::MemoryBank => 25,
            Self::PatternLock => 30,
            Self::TimeLock => 20,
            Self::MasterCode => 10,
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NameCipher => "Name cipher",
            Self::MemoryBank => "Memory bank",
            Self::PatternLock => "Pattern lock",
            Self::TimeLock => "Time lock",
            Self::MasterCode => "Master code",
        })
    }
}

/// A result that the player works out in a quiz, in the order asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Question {
    Key,
    Pattern,
    Time,
    Message,
    Code,
}

impl Question {
    pub const ALL: [Self; 5] = [Self::Key, Self::Pattern, Self::Time, Self::Message, Self::Code];

    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Key => Puzzle::NameCipher,
            Self::Pattern => Puzzle::PatternLock,
            Self::Time | Self::Message => Puzzle::TimeLock,
            Self::Code => Puzzle::MasterCode,
        }
    }
}

/// What the room is waiting for. Positions count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    FirstName,
    LastName,
    Value { position: usize },
    Recall { position: usize },
    Question(Question),
    Over,
}

impl Step {
    /// The puzzle being solved, until all are done.
    pub fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::FirstName | Self::LastName => Some(Puzzle::NameCipher),
            Self::Value { .. } | Self::Recall { .. } => Some(Puzzle::MemoryBank),
            Self::Question(question) => Some(question.puzzle()),
            Self::Over => None,
        }
    }
}
