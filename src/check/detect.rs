//! Works out which program a run comes from.

use super::console::{Console, Kind};
use super::findings::{Judged, Stop};
use super::words::{Phrases, Words, begins_with, contains};
use super::{Exercise, rocket};

const LINES_SAMPLED: usize = 300;
const CODE_STARTS: Phrases = "public |import |def |class |#include|print(|int |Scanner ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Escape,
    RocketCipher,
    Lock,
    Guess,
}

/// A line counts for the first of these that it has: the escape room has locks and a cipher of its
/// own, and a guess may be the second or third too.
const CLUES: [(Family, Phrases); 6] = [
    (Family::Escape, "escape|cipher key|memory|buzz|first name|last name|average"),
    (Family::RocketCipher, "rocket|boosters|message|key|encrypt|decrypt|encrypted|decrypted"),
    (Family::Lock, "lock|locker|locked|unlocked|combination|dial|opened|granted"),
    (Family::Guess, "guess|thinking|hot|warm|cold|round|try #|tries"),
    (Family::Lock, "first|second|third|st|nd|rd"),
    (Family::Guess, "wrong|right|win|won|winner|lost|missed"),
];

impl Family {
    pub fn of(exercise: Exercise) -> Self {
        match exercise {
            Exercise::EscapeRoom => Self::Escape,
            Exercise::RocketCipher => Self::RocketCipher,
            Exercise::LockExact | Exercise::LockTolerant => Self::Lock,
            Exercise::GuessClassic | Exercise::GuessHints | Exercise::GuessTournament => {
                Self::Guess
            }
        }
    }
}

pub fn family(console: &Console, told: Option<Exercise>) -> Judged<Family> {
    let unclear = |doubt: &str| Err(Stop::Unclear(doubt.to_owned()));
    let mut votes = [0_usize; CLUES.len()];
    let mut code_lines = 0;
    for line in console
        .lines
        .iter()
        .filter(|line| matches!(line.kind, Kind::Output | Kind::Debug))
        .take(LINES_SAMPLED)
    {
        code_lines += usize::from(
            begins_with(line.text(), CODE_STARTS) || contains(line.raw, "System.out.print"),
        );
        let words = Words::of(line.raw);
        if rocket::is_row(line) && line.raw.contains(['/', '|']) {
            votes[Family::RocketCipher as usize] += 1;
        } else if let Some((family, _)) = CLUES.iter().find(|(_, clues)| words.has(clues)) {
            votes[*family as usize] += 1;
        }
    }
    if code_lines >= 2 {
        return unclear(
            "This looks like source code. Run the program, and paste what it prints in the console, with the answers that you type.",
        );
    }
    let most = votes.into_iter().max().unwrap_or(0);
    let likeliest =
        CLUES.iter().map(|clue| clue.0).find(|&family| most > 0 && votes[family as usize] == most);
    match (told.map(Family::of), likeliest) {
        (Some(told), Some(other)) if told != other && most >= 4 * votes[told as usize] + 3 => {
            unclear(
                "This looks like a run of another exercise than the one chosen. Choose again, or let it be detected.",
            )
        }
        (Some(family), _) | (None, Some(family)) => Ok(family),
        (None, None) => unclear(
            "This does not read like a run of any of the exercises. Choose the exercise, and paste what the program printed, in English.",
        ),
    }
}
