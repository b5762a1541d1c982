//! What a guessing game is seen to do.

use std::collections::HashSet;
use std::iter;
use std::rc::Rc;

use itertools::Itertools;

use super::drive::Game;
use super::first_rounds::FirstRounds;
use super::guess::{Guess, Kind};
use super::secret::is_win;
use super::tournament::Tournament;
use crate::check::guess::says::Sign;
use crate::java::Loop;
use crate::logic::guessing::{Mode, Rules};
use crate::tester::ending::{Ending, note_on_unusual};
use crate::tester::judgement::{Finding, NOT_REACHED};
use crate::tester::play::dice::Drawn;
use crate::tester::play::{Dice, Line, Turn};
use crate::tester::replies::{Follows, Reader};

pub struct Behaviour {
    /// The version that it was played as.
    pub mode: Mode,
    pub numbers: Rules,
    pub reader: Rc<Reader<Sign>>,
    /// Each with a run that waits for its first guess.
    pub secrets: Drawn,
    /// A run in which no guess was treated as right.
    pub without_secret: Option<Rc<Turn>>,
    /// A run that skips its first guess, with the roll that should give the lowest secret.
    pub unplayed: Option<Rc<Turn>>,
    /// A miss after which the secret was another, with the new one.
    pub redrawn: Option<(Guess, i64)>,
    /// A first guess in the range that was turned down, with the line that says so.
    pub refused: Option<(Guess, Line)>,
    /// Those of earlier tries come first.
    pub guesses: Vec<Guess>,
    /// Learnt from first rounds, which no earlier round can have spoiled.
    pub follows: Follows<Kind>,
    pub tournaments: Vec<Tournament>,
    pub endings: Vec<Finding<Ending>>,
    pub troubles: Vec<Rc<Turn>>,
    pub notes: Vec<String>,
}

impl Behaviour {
    /// Without a `mode`, the game is played as the version that it resembles.
    pub fn measure(game: &Game, mode: Option<Mode>) -> Self {
        let (secrets, secretless) = survey(game);
        let first_guess = |start: &Rc<Turn>| start.answer(game.range().start());
        let without_secret = secretless.iter().rfind(|start| !first_guess(start).went_wrong());

        let FirstRounds { mut guesses, redrawn, refused, .. } = FirstRounds::play(game, &secrets);
        let mode = mode.unwrap_or_else(|| resembles(game, &guesses));
        let (tournaments, last_guesses) = match mode {
            Mode::Tournament => play_tournaments(game, &guesses),
            Mode::Classic | Mode::Hints => (Vec::new(), play_to_the_end(game, &guesses)),
        };
        guesses.extend(tournaments.iter().flat_map(|tournament| &tournament.guesses).cloned());
        // A refused guess may or may not use up a try, so what follows one proves nothing.
        let is_taken = |turn: &Turn| game.refusal(turn).is_none();
        guesses.retain(|guess| guess.round_turns().all(is_taken));
        if refused.is_some() {
            guesses.retain(|guess| guess.round == 0);
        }
        guesses.sort_by_key(|guess| (guess.round, guess.tries));

        let first_rounds = guesses.iter().filter(|guess| guess.round == 0);
        let played = tournaments.iter().filter_map(Tournament::last_guess);
        let turns = played.chain(&last_guesses).chain(&guesses).map(|guess| Rc::clone(&guess.turn));
        let turns = secretless.iter().map(first_guess).chain(turns);
        Self {
            follows: Follows::new(first_rounds.map(|guess| (guess.kind(), guess.turn.said()))),
            troubles: turns.filter(|turn| turn.went_wrong()).collect(),
            endings: endings(&last_guesses),
            notes: notes(game),
            without_secret: without_secret.cloned(),
            unplayed: unplayed(game, &secrets),
            reader: Rc::clone(&game.reader),
            numbers: game.numbers,
            mode,
            secrets,
            redrawn,
            refused,
            guesses,
            tournaments,
        }
    }

    pub fn hits(&self) -> impl Iterator<Item = &Guess> {
        self.guesses.iter().filter(|guess| guess.is_hit())
    }

    /// The misses that the program itself takes for misses, and comes through.
    pub fn misses(&self) -> impl Iterator<Item = &Guess> {
        let misses = self.guesses.iter().filter(|guess| !guess.is_hit());
        misses.filter(|miss| !miss.turn.went_wrong() && self.stated(miss, is_win).is_none())
    }

    /// The loop that goes round for another try, if they are not written out one by one.
    pub fn try_loop(&self) -> Option<Loop> {
        self.guesses.iter().filter(|guess| guess.goes_on()).find_map(|guess| guess.turn.repeated)
    }

    pub fn stated<'g>(&self, guess: &'g Guess, is_wanted: fn(Sign) -> bool) -> Option<&'g Line> {
        self.reader.stating(&guess.turn, is_wanted)
    }
}

/// The secrets that are drawn, and the runs in which none is found.
fn survey(game: &Game) -> (Drawn, Vec<Rc<Turn>>) {
    let (mut secretless, count) = (Vec::new(), game.numbers.secrets().len());
    game.first.bench.allow_for(count);
    let secrets = Drawn::survey(count, |dice| {
        let start = game.start(dice);
        let secret = game.secret(&start);
        if secret.is_none() {
            secretless.push(Rc::clone(&start));
        }
        Some((secret?, start))
    });
    (secrets, secretless)
}

/// A variable for the guess may start at 0, which some ranges have as a secret.
fn unplayed(game: &Game, secrets: &Drawn) -> Option<Rc<Turn>> {
    let start = game.start(Dice::lowest());
    let wins =
        game.reader.stating(&start, is_win).is_some_and(|win| !game.first.has_shape(&win.shape));
    let is_unseen = !secrets.numbers.contains_key(game.range().start());
    (is_unseen && (wins || start.has_ended())).then_some(start)
}

fn notes(game: &Game) -> Vec<String> {
    let (start, too_high) = (game.start(Dice::default()), game.range().end() + 1);
    let word = note_on_unusual(&start, "five", "a word for a guess");
    let outside = note_on_unusual(&start, &too_high.to_string(), "a guess outside the range");
    word.into_iter().chain(outside).collect()
}

/// The last guess of a single game, for each way in which one was seen to end.
fn play_to_the_end(game: &Game, guesses: &[Guess]) -> Vec<Guess> {
    let closing = guesses.iter().filter(|guess| guess.kind() != Kind::Miss);
    let ways = closing.unique_by(|guess| (&guess.turn.site, guess.turn.repeated, guess.is_hit()));
    let last = ways.filter_map(|guess| guess.clone().play_on(game, iter::empty()).pop());
    last.filter(|last| !last.goes_on()).collect()
}

/// One for each number of wins, and a last guess for each way in which they end.
fn play_tournaments(game: &Game, guesses: &[Guess]) -> (Vec<Tournament>, Vec<Guess>) {
    // Scores are tested with wins on the tries where a win counts, whatever other tries do.
    let counts = |&tries: &usize| {
        let on_try = guesses.iter().filter(|guess| guess.tries == tries);
        let (hits, misses): (Vec<&Guess>, Vec<&Guess>) = on_try.partition(|guess| guess.is_hit());
        let to_misses: HashSet<_> = misses.iter().map(|miss| miss.turn.response()).collect();
        hits.iter().any(|hit| !to_misses.contains(&hit.turn.response()))
    };
    let winning_tries = (1..=game.tries_to_test()).filter(counts).collect_vec();
    let tournaments = Tournament::for_each_score(game, &winning_tries);
    let over = tournaments.iter().filter(|tournament| tournament.is_over());
    let last = over.filter_map(Tournament::last_guess).unique_by(|last| &last.turn.site);
    let last_guesses = last.cloned().collect();
    (tournaments, last_guesses)
}

fn endings(last_guesses: &[Guess]) -> Vec<Finding<Ending>> {
    if last_guesses.is_empty() {
        return vec![Err(NOT_REACHED)];
    }
    let starts_over = |last: &Guess| last.onward.as_ref().is_some_and(|onward| !onward.is_asked);
    last_guesses.iter().map(|last| Ending::after(&last.turn, starts_over(last))).collect()
}

fn resembles(game: &Game, guesses: &[Guess]) -> Mode {
    let is_rated = game.reader.literal(|sign| matches!(sign, Sign::Rating(Some(_)))).is_some();
    let has_rounds = |played: Tournament| played.rounds.len() > 1 && played.is_over();
    if is_rated || has_rounds(Tournament::without_wins(game)) {
        return Mode::Tournament;
    }
    let hint = game.reader.literal(|sign| matches!(sign, Sign::Reply(reply) if reply.is_hint()));
    if hint.is_some() || hints_by(guesses).is_some() { Mode::Hints } else { Mode::Classic }
}

/// What the reply to a first miss goes by, whatever its words are.
#[derive(PartialEq)]
pub enum HintsBy {
    Distance,
    Side,
}

pub fn hints_by(guesses: &[Guess]) -> Option<HintsBy> {
    // A taunt that is picked at random is no hint.
    let is_first_miss =
        |guess: &&Guess| guess.round == 0 && guess.tries == 1 && guess.kind() == Kind::Miss;
    let misses = guesses.iter().filter(is_first_miss).filter(|miss| miss.turn.rolls.is_empty());
    let mut differing = misses
        .tuple_combinations()
        .filter(|(one, other)| {
            one.secret == other.secret && !one.turn.shapes().eq(other.turn.shapes())
        })
        .peekable();
    differing.peek()?;
    let is_by_side = differing.all(|(one, other)| one.is_above() != other.is_above());
    Some(if is_by_side { HintsBy::Side } else { HintsBy::Distance })
}
