//! Plays a whole tournament to a chosen number of wins.

use std::rc::Rc;

use itertools::Itertools;

use super::behaviour::Guess;
use super::drive::{Game, Next, Onward};
use crate::tester::play::dialogue::search;
use crate::tester::play::vocabulary::DECLINING;
use crate::tester::play::{Dice, Line, Turn};

/// A secret that cannot be guessed costs a win, so a tournament is tried with this many dice.
const ATTEMPTS: usize = 8;
/// After this many rounds too many, a tournament is taken to go on without end.
const MOST_EXTRA_ROUNDS: usize = 2;

pub struct Tournament {
    pub rounds: Vec<Round>,
    pub finish: Finish,
}

pub struct Round {
    pub secret: Option<i64>,
    pub is_won: bool,
    /// Waits for its first guess.
    pub start: Rc<Turn>,
    /// The turn of its last guess.
    pub end: Rc<Turn>,
    /// The way to the next round.
    pub onward: Option<Onward>,
}

pub enum Finish {
    /// With the turn in which it exits after a last question, if it asks one.
    Over {
        farewell: Option<Rc<Turn>>,
    },
    GoesOn,
    /// A round crashed or would not end.
    Cut,
}

impl Tournament {
    /// Wins on the `winning_tries` in turn. Gives the guesses too, but for those that end the
    /// tournament, where "You win" may be about all of it.
    pub fn with_wins(game: &Game, wins: usize, winning_tries: &[usize]) -> (Self, Vec<Guess>) {
        let play = |attempt: usize| {
            Self::play(game, wins, winning_tries, Dice::seeded(wins * ATTEMPTS + attempt))
        };
        let has_missed_its_wins = |tournament: &Self| {
            tournament.wins() < wins && tournament.rounds.len() >= wins && !winning_tries.is_empty()
        };
        let mut played = play(0);
        for attempt in 1..ATTEMPTS {
            if !has_missed_its_wins(&played.0) {
                break;
            }
            played = play(attempt);
        }
        played
    }

    fn play(game: &Game, wins: usize, winning_tries: &[usize], dice: Dice) -> (Self, Vec<Guess>) {
        let (mut tournament, mut guesses) =
            (Self { rounds: Vec::new(), finish: Finish::GoesOn }, Vec::new());
        let (mut start, wanted) = (game.start(dice), game.numbers.rounds);
        for round in 0..wanted + MOST_EXTRA_ROUNDS {
            let secret = game.secret(&start);
            let in_range = secret.filter(|secret| game.range().contains(secret));
            // The wins are spread over the rounds. One that could not be had is made up later.
            let is_due =
                tournament.wins() < wins.min((wins * (round + 1)).div_ceil(wanted - wins % 2));
            let winning_try = winning_tries
                .iter()
                .cycle()
                .nth(round + wins)
                .filter(|_| is_due && in_range.is_some());
            let played =
                play_round(game, &start, secret.unwrap_or(-1), round, winning_try.copied());
            let Some(last) = played.last().filter(|last| !last.goes_on()).cloned() else {
                tournament.finish = Finish::Cut;
                break;
            };
            let is_won = played.iter().any(|guess| guess.number == guess.secret);
            let onward = if let Next::Round(onward) = last.next { Some(onward) } else { None };
            let next = onward
                .as_ref()
                .filter(|onward| tournament.continues_with(onward, wanted))
                .map(|onward| Rc::clone(&onward.prompt));
            let is_inner = |guess: &Guess| guess.goes_on() || next.is_some();
            let judged = played.iter().take_while_inclusive(|guess| guess.number != guess.secret);
            guesses.extend(
                judged
                    .filter(|guess| in_range.is_some() && is_inner(guess))
                    .map(|guess| Guess { round, ..guess.clone() }),
            );
            tournament.rounds.push(Round {
                secret,
                is_won,
                start,
                end: Rc::clone(&last.turn),
                onward,
            });
            let Some(next) = next else {
                tournament.finish = Finish::after(&last.turn);
                break;
            };
            start = next;
        }
        // One game that is offered again and again is no tournament.
        if let (
            Finish::GoesOn,
            Some(Round { end, onward: Some(Onward { is_asked: true, .. }), .. }),
        ) = (&tournament.finish, tournament.rounds.first())
        {
            tournament.finish = Finish::after(end);
            tournament.rounds.truncate(1);
        }
        (tournament, guesses)
    }

    /// Whether `onward` leads to a round of this tournament, as the way after its first round did.
    fn continues_with(&self, onward: &Onward, wanted: usize) -> bool {
        let Some(first) = self.rounds.first().and_then(|round| round.onward.as_ref()) else {
            return true;
        };
        let asks_anew = onward.is_asked && !first.is_asked && self.rounds.len() + 1 >= wanted;
        onward.repeated == first.repeated && !asks_anew
    }

    pub fn wins(&self) -> usize {
        self.rounds.iter().filter(|round| round.is_won).count()
    }

    pub fn last_turn(&self) -> Option<&Rc<Turn>> {
        Some(&self.rounds.last()?.end)
    }

    /// The last turn of one that is over, and whether the next begins without a question.
    pub fn ending(&self) -> Option<(&Rc<Turn>, bool)> {
        let last = self.rounds.last().filter(|_| matches!(self.finish, Finish::Over { .. }))?;
        Some((&last.end, last.onward.as_ref().is_some_and(|onward| !onward.is_asked)))
    }

    /// All that it says once it is over, and the turn in which it has said that.
    pub fn closing(&self) -> Option<(&Rc<Turn>, Vec<&Line>)> {
        let Finish::Over { farewell } = &self.finish else { return None };
        let end = self.last_turn()?;
        let lines = end.said().chain(farewell.iter().flat_map(|turn| turn.said()));
        Some((
            farewell.as_ref().filter(|turn| turn.said().next().is_some()).unwrap_or(end),
            lines.collect(),
        ))
    }
}

impl Finish {
    fn after(last: &Rc<Turn>) -> Self {
        if last.went_wrong() {
            return Self::Cut;
        }
        let is_farewell =
            |turn: &Rc<Turn>| (turn.has_ended() && last.waits()).then(|| Rc::clone(turn));
        Self::Over { farewell: search(last, 1, DECLINING, is_farewell).next() }
    }
}

/// Misses until the `winning_try`, or to the end of the round.
fn play_round(
    game: &Game,
    start: &Rc<Turn>,
    secret: i64,
    round: usize,
    winning_try: Option<usize>,
) -> Vec<Guess> {
    let misses =
        game.misses(secret).skip(round * game.numbers.tries).take(winning_try.unwrap_or(1));
    let mut played: Vec<Guess> = Vec::new();
    for (try_index, number) in misses.chain(winning_try.map(|_| secret)).enumerate() {
        let Some(prompt) = played.last().map_or(Some(start), Guess::next_try) else { break };
        played.push(Guess::play(game, prompt, secret, number, try_index));
    }
    let rest = played.pop().map(|last| last.to_end_of_round(game));
    played.extend(rest.into_iter().flatten());
    played
}
