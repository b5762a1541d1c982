//! Finds the numbers that a game keeps, where those are not the ones asked for.
//!
//! Each number whose rule is broken is measured, and the game is played anew with it. The number
//! stands only if the rule then holds.

use itertools::Itertools;

use super::behaviour::{Behaviour, HintsBy, hints_by};
use super::drive::Game;
use super::rules::{judge, repeated_reply};
use crate::assignment::guessing::parameters::HIGHEST_SECRET;
use crate::assignment::guessing::{GuessRule, Guessing};
use crate::assignment::{Asked, Work};
use crate::check::guess::says::Sign;
use crate::logic::guessing::{Hints, Mode, Rating, Rules};
use crate::tester::judgement::{Judged, Shortfall, is_broken};
use crate::tester::play::{Bench, Dice};
use crate::tester::replies::Reader;

/// Gives the game's numbers, with one of them as it was measured.
type Measure = fn(&Game, &Behaviour) -> Option<Rules>;

/// Each is measured in a game that is played by those before it.
const NUMBERS: [(GuessRule, Measure); 5] = [
    (GuessRule::Range, range),
    (GuessRule::Tries, tries),
    (GuessRule::Hints, hints),
    (GuessRule::Rounds, rounds),
    (GuessRule::Rating, ratings),
];

pub struct OtherVersion {
    game: Game,
    pub seen: Behaviour,
}

impl OtherVersion {
    pub fn find(game: &Game, as_asked: &Behaviour, mode: Option<Mode>) -> Option<Self> {
        let mut found: Option<Self> = None;
        for (rule, measure) in NUMBERS {
            let (game, seen) =
                found.as_ref().map_or((game, as_asked), |other| (&other.game, &other.seen));
            if version(seen).rules().contains(&rule)
                && is_broken(&judge(rule, &seen.numbers, seen))
                && let Some(numbers) = measure(game, seen).filter(|own| *own != seen.numbers)
                && let Some(other) = Self::play(game, &numbers, mode)
                && judge(rule, &numbers, &other.seen).is_ok()
            {
                found = Some(other);
            }
        }
        found
    }

    /// On a bench of its own, so that it cannot use up the steps of the test itself.
    fn play(game: &Game, numbers: &Rules, mode: Option<Mode>) -> Option<Self> {
        let bench = Bench::new(&game.first.bench.program);
        let first = bench.start(Dice::default(), &game.first.answers());
        let game = Game::at(&first, numbers, &Reader::new(&bench).into(), false)?;
        let seen = Behaviour::measure(&game, mode);
        (!bench.is_spent()).then_some(Self { game, seen })
    }

    pub fn work(&self) -> Work {
        version(&self.seen).into()
    }

    /// Play by the task's numbers makes faults up in a solution of other ones, as when it refuses
    /// a guess. Play by its own does so where a number is a slip. So each clears the other.
    pub fn judge(&self, rule: GuessRule, as_asked: &Behaviour) -> Judged {
        let is_about_number = NUMBERS.iter().any(|(about, _)| *about == rule);
        match [&self.seen, as_asked].map(|seen| judge(rule, &as_asked.numbers, seen)) {
            [Err(_), Ok(note)] => Ok(note),
            [Err(Shortfall::Broken(_)), unseen @ Err(Shortfall::Unseen(_))] if !is_about_number => {
                unseen
            }
            [own, _] => own,
        }
    }
}

fn version(seen: &Behaviour) -> Guessing {
    Guessing { mode: seen.mode, numbers: seen.numbers }
}

fn range(game: &Game, seen: &Behaviour) -> Option<Rules> {
    let outermost = [Dice::lowest(), Dice::highest()].map(|dice| game.secret(&game.start(dice)));
    let secrets = outermost.into_iter().flatten().chain(seen.secrets.numbers.keys().copied());
    let (lowest, highest) = secrets.minmax().into_option()?;
    let (lowest, highest) = (lowest.try_into().ok()?, highest.try_into().ok()?);
    (lowest < highest && highest <= HIGHEST_SECRET).then_some(Rules {
        lowest,
        highest,
        ..seen.numbers
    })
}

fn tries(_: &Game, seen: &Behaviour) -> Option<Rules> {
    let loss = seen.misses().find(|miss| !miss.goes_on());
    // A read outside the loop takes one guess, but nobody set the game that way.
    let is_meant = loss.is_none_or(|loss| repeated_reply(seen, loss).is_none());
    is_meant.then_some(Rules { tries: loss.map(|loss| loss.tries), ..seen.numbers })
}

fn hints(game: &Game, seen: &Behaviour) -> Option<Rules> {
    if hints_by(&seen.guesses) == Some(HintsBy::Side) {
        return Some(Rules { hints: Hints::HigherLower, ..seen.numbers });
    }
    // From the lowest secret, every distance can be tried.
    let (&secret, start) = seen.secrets.numbers.first_key_value()?;
    let replies = (secret..*game.range().end()).map(|guess| start.answer(guess + 1).response());
    let changes = (1..=HIGHEST_SECRET).zip(replies.tuple_windows());
    let changes = changes.filter(|(_, (reply, next))| reply != next);
    let (hot, warm) = changes.map(|(distance, _)| distance).next_tuple()?;
    Some(Rules { hints: Hints::HotCold { hot, warm }, ..seen.numbers })
}

fn rounds(_: &Game, seen: &Behaviour) -> Option<Rules> {
    let rounds = seen.tournaments.iter().find(|played| played.is_over())?.rounds.len();
    (rounds > 1).then_some(Rules { rounds, ..seen.numbers })
}

fn ratings(_: &Game, seen: &Behaviour) -> Option<Rules> {
    let fewest_wins = |rating: Rating| {
        let is_rated = |line| seen.reader.suggests(line, |sign| sign == Sign::Rating(Some(rating)));
        let rated = seen.tournaments.iter().filter(|played| {
            played.closing().is_some_and(|(_, lines)| lines.into_iter().any(is_rated))
        });
        rated.map(|played| played.wins()).min()
    };
    let [advanced, professional, hacker] =
        [Rating::Advanced, Rating::Professional, Rating::Hacker].map(fewest_wins);
    Some(Rules { ratings: [advanced?, professional?, hacker?], ..seen.numbers })
}
