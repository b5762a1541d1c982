//! For each rule that a casual run misses: what to type, and what must then be printed.

use std::num::NonZeroU8;

use super::Exercise;
use crate::logic::cipher::{self, Key};
use crate::logic::escape_room::console::{FAILED, KEY_LABEL, TIME_LABEL, VERIFIED, outcome};
use crate::logic::escape_room::puzzles::{self, Average, MasterCode, Time};
use crate::logic::guessing::{self, Rating, Reply};
use crate::logic::lock::{self, Combination, TOLERANCE};
use crate::logic::number::Decimal;
use crate::logic::rocket::Rocket;
use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    KeyFromLength,
    KeyZero,
    KeyOne,
    KeyTen,
    BothWords,
    MemoryMiss,
    FractionalAverage,
    LaterHour,
    PastMidnight,
    OddCode,
    ExactCombination,
    EdgeAbove,
    EdgeBelow,
    PastEdgeBelow,
    FirstMisses,
    SecondMisses,
    ThirdMisses,
    WinOnLastTry,
    Loss,
    HotBelow,
    HotAbove,
    WarmBelow,
    WarmAbove,
    ColdEdge,
    SevenWins,
    EightWins,
    NineWins,
    TenWins,
    OtherSize,
    SeveralBoosters,
    NoBoosters,
    EncryptWraps,
    DecryptWraps,
    SpaceInMessage,
    LargeKey,
}

pub const MISSES: [Rule; 3] = [Rule::FirstMisses, Rule::SecondMisses, Rule::ThirdMisses];
/// Each with the guess's distance from the secret.
pub const HINTS: [(Rule, i64); 4] =
    [(Rule::HotBelow, -1), (Rule::HotAbove, 1), (Rule::WarmBelow, -2), (Rule::WarmAbove, 2)];
pub const RATINGS: [(Rule, usize); 4] =
    [(Rule::SevenWins, 7), (Rule::EightWins, 8), (Rule::NineWins, 9), (Rule::TenWins, 10)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Probe {
    pub rule: Rule,
    pub name: String,
    pub action: String,
    pub expected: String,
}

#[derive(Default)]
struct Probes(Vec<Probe>);

pub fn of(exercise: Exercise, combination: Combination) -> Vec<Probe> {
    let mut probes = Probes::default();
    match exercise {
        Exercise::EscapeRoom => probes.escape_room(),
        Exercise::LockExact => probes.lock(lock::Mode::Exact, combination),
        Exercise::LockTolerant => probes.lock(lock::Mode::Tolerant, combination),
        Exercise::GuessClassic => probes.guessing(guessing::Mode::Classic),
        Exercise::GuessHints => probes.guessing(guessing::Mode::Hints),
        Exercise::GuessTournament => probes.guessing(guessing::Mode::Tournament),
        Exercise::RocketCipher => probes.rocket_and_cipher(),
    }
    probes.0
}

impl Probes {
    fn add(&mut self, rule: Rule, name: &str, action: &str, expected: &str) {
        let [name, action, expected] = [name, action, expected].map(str::to_owned);
        self.0.push(Probe { rule, name, action, expected });
    }

    fn escape_room(&mut self) {
        for (rule, name, first, last) in [
            (Rule::KeyFromLength, "Names without digits", "Ada", "King"),
            (Rule::BothWords, "FIZZ, BUZZ and FIZZBUZZ together", "A12", "B"),
            (Rule::KeyZero, "Key 0", "A0", "B"),
            (Rule::KeyOne, "Key 1", "A1", "B"),
            (Rule::KeyTen, "Key 10", "A3", "B7"),
        ] {
            let key = puzzles::cipher_key(first, last);
            let expected =
                format!("{KEY_LABEL} {key}\n{}", puzzles::pattern_line(&puzzles::pattern(key)));
            self.add(rule, name, &format!("The names {first} and {last}"), &expected);
        }
        self.add(Rule::MemoryMiss, "A failed memory check", "Re-enter a wrong value", FAILED);
        let six_from =
            |first: i32| std::array::from_fn(|index| Decimal::from(first + index as i32));
        for (rule, name, first) in [
            (Rule::FractionalAverage, "An average with a fraction", 10),
            (Rule::LaterHour, "A time past the first hour", 21_598),
            (Rule::PastMidnight, "An average past 24 hours", 90_000),
        ] {
            let average = Average::of(&six_from(first));
            let time = Time { seconds: average.integer_part() };
            let expected = format!("{VERIFIED} {average}\n{TIME_LABEL} {time}\n{}", time.message());
            self.add(
                rule,
                name,
                &format!("The values {}", IntoIterator::into_iter(six_from(first)).join(", ")),
                &expected,
            );
        }
        let code = MasterCode::of(puzzles::cipher_key("A2", "B9"), Average::of(&six_from(10)));
        let expected = format!("{code}\n{}", outcome(code.escapes()));
        self.add(
            Rule::OddCode,
            "An odd master code",
            "The names A2 and B9, and the values 10 to 15",
            &expected,
        );
    }

    fn lock(&mut self, mode: lock::Mode, Combination(wanted): Combination) {
        let mut attempt = |rule: Rule, name: &str, offsets: [i64; 3]| {
            let entered: [i64; 3] = std::array::from_fn(|at| i64::from(wanted[at]) + offsets[at]);
            let opens =
                entered.iter().zip(wanted).all(|(&number, wanted)| mode.fits(number, wanted));
            self.add(
                rule,
                name,
                &IntoIterator::into_iter(entered).join(", "),
                lock::outcome(opens),
            );
        };
        attempt(Rule::ExactCombination, "The combination itself", [0; 3]);
        let edge = if mode == lock::Mode::Exact { 0 } else { i64::from(TOLERANCE) };
        if edge > 0 {
            attempt(Rule::EdgeAbove, "Every number 3 above", [edge; 3]);
            attempt(Rule::EdgeBelow, "Every number 3 below", [-edge; 3]);
            attempt(Rule::PastEdgeBelow, "One number 4 below", [0, 0, -edge - 1]);
        }
        for (position, ordinal) in ["first", "second", "third"].into_iter().enumerate() {
            let mut offsets = [0; 3];
            offsets[position] = edge + 1;
            attempt(
                MISSES[position],
                &format!("Only the {ordinal} number {} away", edge + 1),
                offsets,
            );
        }
    }

    fn guessing(&mut self, mode: guessing::Mode) {
        let secret = 5;
        let mut round = |rule: Rule, name: &str, guesses: &[i64]| {
            let replies =
                guesses.iter().enumerate().map(|(index, &guess)| mode.reply(index, guess, secret));
            let action = format!(
                "Fix the secret at {secret} for a test, and guess {}",
                IntoIterator::into_iter(guesses).join(", ")
            );
            self.add(rule, name, &action, &IntoIterator::into_iter(replies).join("\n"));
        };
        round(Rule::WinOnLastTry, "A win on the third try", &[1, 9, 5]);
        round(Rule::Loss, "Three misses", &[1, 9, 10]);
        if mode == guessing::Mode::Classic {
            return;
        }
        for (rule, distance) in HINTS {
            let side = if distance < 0 { "below" } else { "above" };
            let guess = secret + distance;
            let name = format!("A {} guess {side} the secret", Reply::hint(guess, secret));
            round(rule, &name, &[guess]);
        }
        round(Rule::ColdEdge, "A guess exactly 3 away", &[2, 8]);
        if mode == guessing::Mode::Tournament {
            for (rule, wins) in RATINGS {
                let action = format!("Print each secret for a test, and win {wins} rounds");
                self.add(
                    rule,
                    &format!("Exactly {wins} wins"),
                    &action,
                    &guessing::console::rating_line(Rating::of(wins)),
                );
            }
        }
    }

    fn rocket_and_cipher(&mut self) {
        for (rule, name, size, boosters) in [
            (Rule::OtherSize, "A rocket of another size than 2", 1, 1),
            (Rule::SeveralBoosters, "Several boosters, and not as many as the size", 1, 2),
            (Rule::NoBoosters, "No boosters", 1, 0),
        ] {
            let picture = Rocket { size, boosters }.picture();
            self.add(rule, name, &format!("Size {size}, boosters {boosters}"), picture.trim_end());
        }
        for (rule, name, mode, message, key) in [
            (Rule::EncryptWraps, "Encrypting past ~", cipher::Mode::Encrypt, "z", 9),
            (Rule::DecryptWraps, "Decrypting past the space", cipher::Mode::Decrypt, "$", 9),
            (Rule::SpaceInMessage, "A space in the message", cipher::Mode::Encrypt, "a b", 1),
            (Rule::LargeKey, "A key above 95", cipher::Mode::Encrypt, "xyz", 200),
        ] {
            let key = NonZeroU8::new(key).map(Key::from).unwrap_or_default();
            let verb = if mode == cipher::Mode::Encrypt { "Encrypt" } else { "Decrypt" };
            let expected = format!(
                "{} {}",
                cipher::console::result_label(mode),
                cipher::shift(message, &key, mode)
            );
            self.add(rule, name, &format!("{verb} “{message}” with key {key}"), &expected);
        }
    }
}
