//! Plays a whole tournament to a chosen number of wins.

use std::rc::Rc;

use itertools::Itertools;

use super::drive::{Game, Onward};
use super::guess::Guess;
use crate::assignment::guessing::parameters::MOST_ROUNDS;
use crate::tester::play::dialogue::search;
use crate::tester::play::vocabulary::DECLINING;
use crate::tester::play::{Dice, Line, Turn};

/// A secret that cannot be guessed costs a win, so a tournament is tried with this many dice.
const ATTEMPTS: usize = 8;
/// After this many rounds, a tournament is taken to go on without end.
const ENDLESS: usize = MOST_ROUNDS as usize + 2;
/// Stands for the secret of a round in which none is found. No guess is below 0.
const NO_SECRET: i64 = -1;

pub struct Tournament {
    pub rounds: Vec<Round>,
    /// All but the one that ends the tournament, where "You win" may be about the whole of it.
    pub guesses: Vec<Guess>,
    pub finish: Finish,
}

pub struct Round {
    pub secret: Option<i64>,
    pub is_won: bool,
    /// Waits for its first guess.
    pub start: Rc<Turn>,
    pub last: Guess,
}

pub enum Finish {
    /// With the turn in which it exits after a last question, if it asks one.
    Over(Option<Rc<Turn>>),
    GoesOn,
    /// A round crashed or would not end.
    Cut,
}

impl Tournament {
    /// One for each number of wins, which come on the `winning_tries` in turn.
    pub fn for_each_score(game: &Game, winning_tries: &[usize]) -> Vec<Self> {
        let mut attempts = ATTEMPTS;
        let with_wins = |wins: usize| {
            let is_done = |played: &Self| {
                played.wins() >= wins || played.rounds.len() < wins || winning_tries.is_empty()
            };
            let dice = (0..attempts).map(|attempt| Dice::seeded(wins * ATTEMPTS + attempt));
            let played = dice
                .map(|dice| Self::play(game, wins, winning_tries, dice))
                .find_or_last(is_done)?;
            // Where so many wins cannot be had, more cannot either.
            if !is_done(&played) {
                attempts = 1;
            }
            Some(played)
        };
        (0..=game.numbers.rounds).filter_map(with_wins).collect()
    }

    pub fn without_wins(game: &Game) -> Self {
        Self::play(game, 0, &[], Dice::default())
    }

    fn play(game: &Game, wins: usize, winning_tries: &[usize], dice: Dice) -> Self {
        let mut played = Self { rounds: Vec::new(), guesses: Vec::new(), finish: Finish::GoesOn };
        let (mut start, wanted) = (game.start(dice), game.numbers.rounds);
        // Every other tournament has its wins a round sooner, so that the last round varies too.
        let span = (wanted - wins % 2).max(1);
        for round in 0..ENDLESS {
            // The wins are spread over the rounds. One that could not be had is made up later.
            let wins_due = wins.min((wins * (round + 1)).div_ceil(span));
            let winning_try = winning_tries.iter().copied().cycle().nth(round + wins);
            let winning_try = winning_try.filter(|_| played.wins() < wins_due);
            match played.play_round(game, start, winning_try) {
                Ok(next) => start = next,
                Err(finish) => return Self { finish, ..played },
            }
        }
        // One game that is offered again and again is no tournament.
        if played.between_rounds().is_some_and(|onward| onward.is_asked) {
            played.rounds.truncate(1);
            played.finish = played.last_guess().map_or(Finish::Cut, Finish::after);
        }
        played
    }

    /// Misses until the `winning_try`, or to the end of the round. Gives the start of the next.
    fn play_round(
        &mut self,
        game: &Game,
        start: Rc<Turn>,
        winning_try: Option<usize>,
    ) -> Result<Rc<Turn>, Finish> {
        let (round, found) = (self.rounds.len(), game.secret(&start));
        let secret = found.unwrap_or(NO_SECRET);
        let is_in_range = game.range().contains(&secret);
        let misses = game.misses(secret).skip(round * game.tries_to_test());
        let mut planned = match winning_try.filter(|_| is_in_range) {
            Some(tries) => misses.take(tries - 1).chain(Some(secret)),
            None => misses.take(1).chain(None),
        };
        let first = Guess::play(game, &start, secret, planned.next().ok_or(Finish::Cut)?, 1);
        let guesses = Guess { round, ..first }.play_on(game, planned);
        let last = guesses.last().filter(|last| !last.goes_on()).ok_or(Finish::Cut)?;

        let next = last.onward.as_ref().filter(|onward| self.continues_with(onward, game));
        if is_in_range {
            let judged = guesses.iter().take_while_inclusive(|guess| !guess.is_hit());
            self.guesses.extend(judged.filter(|guess| guess.goes_on() || next.is_some()).cloned());
        }
        let is_won = guesses.iter().any(Guess::is_hit);
        self.rounds.push(Round { secret: found, is_won, start, last: last.clone() });
        next.map(|onward| Rc::clone(&onward.prompt)).ok_or_else(|| Finish::after(last))
    }

    /// Whether `onward` leads to a round of this tournament, as the way after its first round did.
    fn continues_with(&self, onward: &Onward, game: &Game) -> bool {
        let Some(usual) = self.between_rounds() else { return true };
        let has_its_rounds = self.rounds.len() + 1 >= game.numbers.rounds;
        let asks_anew = onward.is_asked && !usual.is_asked && has_its_rounds;
        onward.repeated == usual.repeated && !asks_anew
    }

    /// The way from the first round to the second.
    pub fn between_rounds(&self) -> Option<&Onward> {
        self.rounds.first()?.last.onward.as_ref()
    }

    pub fn wins(&self) -> usize {
        self.rounds.iter().filter(|round| round.is_won).count()
    }

    pub fn last_guess(&self) -> Option<&Guess> {
        Some(&self.rounds.last()?.last)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.finish, Finish::Over(_))
    }

    /// All that it says once it is over, and the turn in which it has said that.
    pub fn closing(&self) -> Option<(&Rc<Turn>, Vec<&Line>)> {
        let Finish::Over(farewell) = &self.finish else { return None };
        let end = &self.last_guess()?.turn;
        let farewell = farewell.as_ref().filter(|turn| turn.said().next().is_some());
        let lines = end.said().chain(farewell.into_iter().flat_map(|turn| turn.said()));
        Some((farewell.unwrap_or(end), lines.collect()))
    }
}

impl Finish {
    fn after(Guess { turn: last, .. }: &Guess) -> Self {
        if last.went_wrong() {
            return Self::Cut;
        }
        let farewell =
            |turn: &Rc<Turn>| (turn.has_ended() && last.waits()).then(|| Rc::clone(turn));
        Self::Over(search(last, 1, DECLINING, farewell).next())
    }
}
