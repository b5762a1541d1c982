//! The names that modes and exercises have in an address.

use itertools::Itertools;

use crate::check::Exercise;
use crate::logic::text::quoted;
use crate::logic::{Refusal, cipher, escape_room, guessing, lock};

/// A value that an address gives by name.
pub trait Named: Copy + PartialEq + 'static {
    /// The parameter that holds it.
    const PARAMETER: &str = "mode";
    /// Every value with its name, the default first.
    const NAMES: &[(&str, Self)];

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(_, value)| value)
    }

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }

    fn from_name(typed: &str) -> Result<Self, Refusal> {
        let found = Self::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed.trim()));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let names = Self::NAMES.iter().map(|(name, _)| name).join(", ");
            let (parameter, typed) = (Self::PARAMETER, quoted(typed));
            Refusal::new(format!("There is no {parameter} {typed}. It is one of: {names}."))
        })
    }
}

impl Named for escape_room::Mode {
    const NAMES: &[(&str, Self)] = &[("play", Self::Play), ("quiz", Self::Quiz)];
}

impl Named for lock::Mode {
    const NAMES: &[(&str, Self)] =
        &[("stepwise", Self::Stepwise), ("exact", Self::Exact), ("tolerant", Self::Tolerant)];
}

impl Named for guessing::Mode {
    const NAMES: &[(&str, Self)] =
        &[("hints", Self::Hints), ("classic", Self::Classic), ("tournament", Self::Tournament)];
}

impl Named for cipher::Mode {
    const NAMES: &[(&str, Self)] = &[("encrypt", Self::Encrypt), ("decrypt", Self::Decrypt)];
}

impl Named for Exercise {
    const PARAMETER: &str = "exercise";
    const NAMES: &[(&str, Self)] = &[
        ("escape-room", Self::EscapeRoom),
        ("lock-exact", Self::LockExact),
        ("lock-tolerant", Self::LockTolerant),
        ("guess-classic", Self::GuessClassic),
        ("guess-hints", Self::GuessHints),
        ("guess-tournament", Self::GuessTournament),
        ("rocket-cipher", Self::RocketCipher),
    ];
}

/// Stands for a combination or a key that the player has to find.
pub const MYSTERY: &str = "mystery";

pub fn is_mystery(typed: &str) -> bool {
    typed.trim().eq_ignore_ascii_case(MYSTERY)
}
