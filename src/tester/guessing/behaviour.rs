//! What a guessing game is seen to do.

use std::collections::HashSet;
use std::rc::Rc;

use itertools::Itertools;

use super::drive::{Game, Next};
use super::tournament::Tournament;
use crate::check::guess::says::Sign;
use crate::java::{Loop, Site};
use crate::logic::guessing::{Mode, Reply};
use crate::tester::ending::{Ending, note_on_unusual};
use crate::tester::judgement::{Finding, NOT_REACHED};
use crate::tester::play::dice::Drawn;
use crate::tester::play::{Dice, Line, Turn};
use crate::tester::replies::Reader;

/// Of a wide range, this many secrets are played, spread from its one end to the other.
const MOST_SECRETS: usize = 12;
/// A round that goes on for this many tries more than it should is taken to have no limit.
pub const MOST_EXTRA_TRIES: usize = 12;

pub struct Behaviour {
    /// The version that it was played as.
    pub mode: Mode,
    pub reader: Rc<Reader<Sign>>,
    /// Each with a run that waits for its first guess.
    pub secrets: Drawn,
    /// A launch in which no guess was treated as right.
    pub without_secret: Option<Rc<Turn>>,
    /// A miss after which the secret was another, with the old one and the new.
    pub redrawn: Option<(Rc<Turn>, i64, i64)>,
    /// A guess in the range that was turned down, with the line that says so.
    pub refused: Option<(Guess, Line)>,
    /// Those of earlier tries come first.
    pub guesses: Vec<Guess>,
    pub tournaments: Vec<Tournament>,
    pub endings: Vec<Finding<Ending>>,
    pub troubles: Vec<Rc<Turn>>,
    pub notes: Vec<String>,
}

/// One guess, and what the program made of it.
#[derive(Clone)]
pub struct Guess {
    pub secret: i64,
    pub number: i64,
    /// Both from 0.
    pub round: usize,
    pub try_index: usize,
    pub turn: Rc<Turn>,
    pub next: Next,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Win,
    Miss,
    /// A miss after which the round is over, rightly or not.
    Loss,
}

impl Guess {
    pub fn play(
        game: &Game,
        prompt: &Rc<Turn>,
        secret: i64,
        number: i64,
        try_index: usize,
    ) -> Self {
        let turn = prompt.answer(number);
        let should_be_over = number == secret || try_index + 1 >= game.numbers.tries;
        let next = game.next(&turn, should_be_over.then_some(secret));
        Self { secret, number, round: 0, try_index, turn, next }
    }

    pub fn next_try(&self) -> Option<&Rc<Turn>> {
        if let Next::Try(prompt) = &self.next { Some(prompt) } else { None }
    }

    pub fn goes_on(&self) -> bool {
        self.next_try().is_some()
    }

    pub fn kind(&self) -> Kind {
        match self.goes_on() {
            _ if self.number == self.secret => Kind::Win,
            true => Kind::Miss,
            false => Kind::Loss,
        }
    }

    /// This guess, and then misses for as long as its round goes on.
    pub fn to_end_of_round(&self, game: &Game) -> Vec<Self> {
        let earlier = self
            .turn
            .history()
            .take(self.try_index + 1)
            .filter_map(|turn| turn.typed.as_ref()?.parse().ok());
        let earlier: Vec<i64> = earlier.collect();
        let fresh =
            game.range().filter(|number| *number != self.secret && !earlier.contains(number));
        let mut misses = fresh.chain(game.misses(self.secret));
        let next = |last: &Self| {
            Some(Self::play(
                game,
                last.next_try()?,
                last.secret,
                misses.next()?,
                last.try_index + 1,
            ))
        };
        std::iter::successors(Some(self.clone()), next)
            .take(game.numbers.tries + MOST_EXTRA_TRIES)
            .collect()
    }
}

/// The tries that have been followed up: where they are read, their index, and the hint before them.
type Followed = Vec<(Option<Site>, usize, Option<Reply>)>;

impl Behaviour {
    /// Without a `mode`, the game is played as the version that it resembles.
    pub fn measure(game: &Game, mode: Option<Mode>) -> Self {
        let (mut troubles, mut without_secret) = (Vec::new(), None);
        let secrets = Drawn::survey(game.numbers.secrets.len(), |dice| {
            let start = game.start(dice);
            let secret = game.secret(&start);
            if secret.is_none() {
                let first_guess = start.answer(game.range().start());
                match first_guess.went_wrong() {
                    true => troubles.push(first_guess),
                    false => without_secret = Some(Rc::clone(&start)),
                }
            }
            Some((secret?, start))
        });
        let unusual = [
            ("five".to_owned(), "a word for a guess"),
            ((game.range().end() + 1).to_string(), "a guess outside the range"),
        ];
        let start = game.start(Dice::default());
        let mut seen = Self {
            mode: Mode::Classic,
            reader: Rc::clone(&game.reader),
            secrets,
            without_secret,
            redrawn: None,
            refused: None,
            guesses: Vec::new(),
            tournaments: Vec::new(),
            endings: Vec::new(),
            troubles,
            notes: unusual
                .iter()
                .filter_map(|(answer, what)| note_on_unusual(&start, answer, what))
                .collect(),
        };
        seen.play_first_rounds(game);
        seen.mode = mode.unwrap_or_else(|| seen.resembles(game));
        if seen.mode == Mode::Tournament {
            seen.play_tournaments(game);
        } else {
            seen.play_endings(game);
        }
        seen.guesses.retain(|guess| {
            seen.refused.is_none()
                || guess.round == 0 && guess.turn.history().all(|turn| game.refusal(turn).is_none())
        });
        seen.guesses.sort_by_key(|guess| (guess.round, guess.try_index));
        seen.troubles.extend(
            seen.guesses
                .iter()
                .map(|guess| Rc::clone(&guess.turn))
                .filter(|turn| turn.went_wrong()),
        );
        seen
    }

    fn play_first_rounds(&mut self, game: &Game) {
        let all = self.secrets.numbers.iter().map(|(&secret, start)| (secret, Rc::clone(start)));
        let (inside, outside): (Vec<_>, Vec<_>) =
            all.partition(|(secret, _)| game.range().contains(secret));
        let rounds = if inside.is_empty() { outside } else { inside };
        let count = rounds.len().min(MOST_SECRETS);
        for index in 0..count {
            let (secret, start) = &rounds[index * (rounds.len() - 1) / (count - 1).max(1)];
            // Programs branch on the hint, so with one secret each hint is followed up.
            self.explore(game, start, *secret, &[], index == count / 2, &mut Followed::new());
        }
    }

    /// Tries the guesses around the secret and at the ends of the range, on this try and the later ones.
    fn explore(
        &mut self,
        game: &Game,
        prompt: &Rc<Turn>,
        secret: i64,
        earlier: &[i64],
        by_hint: bool,
        followed: &mut Followed,
    ) {
        let reach = i64::from(game.numbers.warm) + 2;
        let near = (secret - reach..=secret + reach)
            .filter(|number| *number == secret || game.range().contains(number));
        let numbers = [*game.range().start(), *game.range().end()].into_iter().chain(near).unique();
        for number in numbers.filter(|number| *number == secret || !earlier.contains(number)) {
            let guess = Guess::play(game, prompt, secret, number, earlier.len());
            if let Some(line) = game.refusal(&guess.turn).cloned() {
                self.refused =
                    self.refused.take().or(game.range().contains(&number).then_some((guess, line)));
                continue;
            }
            let way = |next: &Turn| {
                (
                    next.site.clone(),
                    earlier.len(),
                    by_hint.then(|| game.numbers.hint(number, secret)),
                )
            };
            let next =
                guess.next_try().filter(|next| number != secret && !followed.contains(&way(next)));
            followed.extend(next.map(|next| way(next)));
            match next {
                Some(next) if earlier.len() < game.numbers.tries => {
                    let secret = self.secret_after(game, &guess, next);
                    self.explore(
                        game,
                        next,
                        secret,
                        &[earlier, &[number]].concat(),
                        by_hint,
                        followed,
                    );
                    self.guesses.push(guess);
                }
                Some(_) if self.redrawn.is_none() => {
                    self.guesses.extend(guess.to_end_of_round(game))
                }
                _ => self.guesses.push(guess),
            }
        }
    }

    fn secret_after(&mut self, game: &Game, miss: &Guess, next: &Rc<Turn>) -> i64 {
        let has_drawn = next.since(&miss.turn).iter().any(|turn| !turn.rolls.is_empty());
        let secret =
            has_drawn.then(|| game.finder.at(next, &game.reader)).flatten().unwrap_or(miss.secret);
        if secret != miss.secret {
            self.redrawn.get_or_insert((Rc::clone(&miss.turn), miss.secret, secret));
        }
        secret
    }

    /// One for each way in which a single game was seen to end.
    fn play_endings(&mut self, game: &Game) {
        let place = |guess: &&Guess| -> (Option<Site>, Option<Loop>, bool) {
            (guess.turn.site.clone(), guess.turn.repeated, guess.kind() == Kind::Win)
        };
        let closing =
            self.guesses.iter().filter(|guess| guess.kind() != Kind::Miss).unique_by(place);
        let last = closing
            .filter_map(|guess| guess.to_end_of_round(game).pop())
            .filter(|last| !last.goes_on());
        for Guess { turn, next, .. } in last {
            self.endings.push(Ending::after(
                &turn,
                matches!(next, Next::Round(onward) if !onward.is_asked),
            ));
            self.troubles.extend(turn.went_wrong().then_some(turn));
        }
        if self.endings.is_empty() {
            self.endings.push(Err(NOT_REACHED));
        }
    }

    fn play_tournaments(&mut self, game: &Game) {
        // Scores are tested with wins on the tries where a win counts, whatever other tries do.
        let counts = |&try_index: &usize| {
            let on_try = || self.guesses.iter().filter(move |guess| guess.try_index == try_index);
            let misses: HashSet<_> = on_try()
                .filter(|guess| guess.kind() != Kind::Win)
                .map(|guess| guess.turn.response())
                .collect();
            on_try()
                .any(|guess| guess.kind() == Kind::Win && !misses.contains(&guess.turn.response()))
        };
        let winning_tries = (0..game.numbers.tries).filter(counts).collect_vec();
        for wins in 0..=game.numbers.rounds {
            let (tournament, guesses) = Tournament::with_wins(game, wins, &winning_tries);
            self.guesses.extend(guesses);
            self.troubles.extend(tournament.last_turn().filter(|turn| turn.went_wrong()).cloned());
            self.tournaments.push(tournament);
        }
        let over = self.tournaments.iter().filter_map(Tournament::ending);
        self.endings = over
            .unique_by(|(turn, _)| &turn.site)
            .map(|(turn, starts_over)| Ending::after(turn, starts_over))
            .collect();
        if self.endings.is_empty() {
            self.endings.push(Err(NOT_REACHED));
        }
    }

    fn resembles(&self, game: &Game) -> Mode {
        let has_text = |is_wanted: fn(Sign) -> bool| self.reader.literal(is_wanted).is_some();
        let (tournament, _) = Tournament::with_wins(game, 0, &[]);
        let first_misses =
            self.guesses.iter().filter(|guess| guess.try_index == 0 && guess.kind() == Kind::Miss);
        let replies = |hint: Reply| -> HashSet<_> {
            let misses = first_misses
                .clone()
                .filter(|miss| game.numbers.hint(miss.number, miss.secret) == hint);
            misses
                .filter(|miss| miss.turn.rolls.is_empty())
                .map(|miss| miss.turn.response().0)
                .collect()
        };
        if has_text(|sign| matches!(sign, Sign::Rating(Some(_))))
            || tournament.rounds.len() > 1 && tournament.ending().is_some()
        {
            Mode::Tournament
        } else if has_text(|sign| matches!(sign, Sign::Reply(reply) if reply.is_hint()))
            || replies(Reply::Hot) != replies(Reply::Cold)
        {
            Mode::Hints
        } else {
            Mode::Classic
        }
    }
}
