//! What a table of marks needs to know of an assignment.

use super::{Asked, Assignment};

impl Assignment {
    pub fn part_names(&self) -> Vec<String> {
        self.weights().into_iter().map(|(name, _)| name).collect()
    }

    pub fn out_of(&self) -> u32 {
        self.weights().iter().map(|(_, points)| points).sum()
    }

    fn weights(&self) -> Vec<(String, u32)> {
        fn of(asked: &impl Asked) -> Vec<(String, u32)> {
            asked.parts().into_iter().map(|part| (part.name, part.points)).collect()
        }
        match self {
            Self::EscapeRoom(asked) => of(asked),
            Self::Lock(asked) => of(asked),
            Self::Guessing(asked) => of(asked),
            Self::RocketCipher(asked) => of(asked),
        }
    }
}
