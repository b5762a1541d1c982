//! Learns how one guessing game runs, and tells where each guess leads.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

use super::refusals::refusals;
use super::secret::{SecretFinder, is_reply, is_win, sample};
use crate::assignment::guessing::parameters::MOST_TRIES;
use crate::check::guess::says::Sign;
use crate::check::guess::vocabulary::PLAY_AGAIN;
use crate::java::{Location, Loop, Site};
use crate::logic::guessing::Rules;
use crate::tester::play::dialogue::{agree, is_choice};
use crate::tester::play::vocabulary::NAME;
use crate::tester::play::{Dice, Line, Turn};
use crate::tester::replies::Reader;

const RUNS_TO_LEARN: usize = 4;
/// A program may read this many guesses before it compares one.
const MOST_IGNORED: usize = 2;

pub struct Game {
    pub numbers: Rules,
    pub reader: Rc<Reader<Sign>>,
    pub finder: SecretFinder,
    /// Waits for the first guess.
    pub first: Rc<Turn>,
    /// Where the guesses of one round are read.
    sites: Vec<Site>,
    /// The loop that a first miss repeats. Unrolled tries have none.
    try_loop: Option<Loop>,
    /// The statements that draw a secret, unless a miss runs them too.
    round_draws: Vec<Location>,
    /// The shapes of the lines that turn down a guess, as outside the range or as tried already.
    refusals: Vec<String>,
}

/// The way from one guess to the prompt for the next.
#[derive(Clone)]
pub struct Onward {
    pub prompt: Rc<Turn>,
    /// Whether a question, such as "Play again?", lies on the way.
    pub is_asked: bool,
    pub is_new_round: bool,
    pub repeated: Option<Loop>,
    draws: bool,
}

impl Game {
    /// The game whose first guess `first` waits for, if it does.
    pub fn at(
        first: &Rc<Turn>,
        numbers: &Rules,
        reader: &Rc<Reader<Sign>>,
        accepts_fixed_secret: bool,
    ) -> Option<Self> {
        let (site, range) = (first.site.clone()?, range_of(numbers));
        let start = |dice| first.bench.start(dice, &first.answers());
        let starts = Dice::spread(RUNS_TO_LEARN).map(start).collect_vec();
        let learn = |ignored: usize| SecretFinder::learn(&starts, range.clone(), ignored, reader);
        let (mut finder, secrets) = learn(0);

        let replies = |guess| reader.stating(&first.answer(guess), is_reply).is_some();
        let secret_varies = !secrets.iter().all_equal();
        let has_fixed_secret = accepts_fixed_secret && !secrets.is_empty();
        let is_question = is_choice(first) || first.prompt_has(NAME);
        let is_game =
            secret_varies || !is_question && (has_fixed_secret || sample(&range).any(replies));
        if !is_game {
            return None;
        }
        // The program may read its first guesses without comparing them.
        if secrets.is_empty() {
            let later = (1..=MOST_IGNORED).map(learn).find(|(_, secrets)| !secrets.is_empty());
            finder = later.map_or(finder, |(finder, _)| finder);
        }
        let mut game = Self {
            numbers: *numbers,
            reader: Rc::clone(reader),
            finder,
            first: Rc::clone(first),
            sites: vec![site],
            try_loop: None,
            refusals: Vec::new(),
            round_draws: first.history().flat_map(|turn| &turn.rolls).map(|&(_, at)| at).collect(),
        };
        if secret_varies {
            game.refusals = refusals(&game, &starts);
        }
        game.learn_tries(&starts);
        Some(game)
    }

    /// Misses for one round, to learn how a new try looks.
    fn learn_tries(&mut self, starts: &[Rc<Turn>]) {
        let mut secrets = starts.iter().filter_map(|start| Some((start, self.secret(start)?)));
        let in_range = secrets.find(|(_, secret)| self.range().contains(secret));
        let (start, secret) = in_range.unwrap_or((&self.first, *self.range().start()));
        let misses = self.surest_misses(start, secret);
        let after = |guess: i64| self.after(&start.answer(guess), secret, guess, 1);
        let Some(first_miss) = misses.first().copied().and_then(after) else { return };
        // The secrets of all rounds may have been drawn at the start.
        let secrets = [start, &first_miss.prompt].map(|prompt| self.secret(prompt));
        let has_new_secret = first_miss.draws || !secrets.iter().flatten().all_equal();
        let is_like_miss =
            |hit: Onward| hit.draws == first_miss.draws && hit.repeated == first_miss.repeated;
        let has_one_try = has_new_secret && after(secret).is_some_and(is_like_miss);
        if has_one_try {
            return;
        }

        let mut prompt = Rc::clone(start);
        self.try_loop = first_miss.repeated;
        if first_miss.draws {
            self.round_draws.clear();
        }
        for miss in misses {
            let onward = self.onward(&prompt.answer(miss), secret, false);
            let Some(next_try) = onward.filter(|onward| !onward.is_new_round) else { break };
            prompt = next_try.prompt;
            self.sites.extend(prompt.site.clone());
        }
    }

    /// One for each try but the last, and one at least. Those far from the secret are surest to be
    /// taken for misses.
    fn surest_misses(&self, start: &Rc<Turn>, secret: i64) -> Vec<i64> {
        let misses = self.range().filter(|&miss| miss != secret);
        let farthest = misses.sorted_by_key(|miss| Reverse(miss.abs_diff(secret)));
        let taken = farthest.filter(|miss| self.refusal(&start.answer(miss)).is_none());
        // With `!=` for `==`, the secret is the one guess that leads to another try.
        let unless_it_wins = |miss: i64| {
            let turn = start.answer(miss);
            let wins = self.reader.stating(&turn, is_win).is_some();
            let leaves = || self.onward(&turn, secret, false).is_none_or(|onward| onward.is_asked);
            if wins && leaves() { secret } else { miss }
        };
        taken.take(self.tries_to_test().max(2) - 1).map(unless_it_wins).collect()
    }

    pub fn start(&self, dice: Dice) -> Rc<Turn> {
        self.first.bench.start(dice, &self.first.answers())
    }

    pub fn range(&self) -> RangeInclusive<i64> {
        range_of(&self.numbers)
    }

    /// Unlimited tries are tested as far as the greatest limit that can be set.
    pub fn tries_to_test(&self) -> usize {
        self.numbers.tries.unwrap_or(MOST_TRIES.into())
    }

    /// Of the round whose first guess `start` waits for.
    pub fn secret(&self, start: &Rc<Turn>) -> Option<i64> {
        self.finder.at(&self.finder.first_compared(start))
    }

    pub fn refusal<'t>(&self, turn: &'t Turn) -> Option<&'t Line> {
        turn.said().find(|line| self.refusals.contains(&line.shape))
    }

    /// Wrong guesses without end. None comes twice before all have come, as a program may refuse that.
    pub fn misses(&self, secret: i64) -> impl Iterator<Item = i64> + use<> {
        self.range().filter(move |&guess| guess != secret).cycle()
    }

    /// Where the `turn` of a guess leads, when so many tries are used with it.
    pub fn after(&self, turn: &Rc<Turn>, secret: i64, guess: i64, tries: usize) -> Option<Onward> {
        self.onward(turn, secret, guess == secret || self.numbers.is_used_up(tries))
    }

    /// Where the round `should_be_over`, an unknown prompt is a try only if the secret still wins.
    fn onward(&self, turn: &Rc<Turn>, secret: i64, should_be_over: bool) -> Option<Onward> {
        let prompt = agree(turn, |prompt| self.asks_guess(prompt, secret, should_be_over))?;
        let turns = prompt.since(turn);
        let mut rolls = turns.iter().flat_map(|turn| &turn.rolls);
        let draws = rolls.any(|(_, at)| self.round_draws.contains(at));
        let repeated = turns.iter().filter_map(|turn| turn.repeated).min();
        let has_left_its_loop = match self.try_loop {
            Some(try_loop) => repeated.is_some_and(|repeated| repeated < try_loop),
            None => prompt.site == self.first.site,
        };
        let (is_asked, is_new_round) = (turns.len() > 1, has_left_its_loop || draws);
        Some(Onward { prompt, is_asked, is_new_round, repeated, draws })
    }

    fn asks_guess(&self, turn: &Rc<Turn>, secret: i64, should_be_over: bool) -> bool {
        let Some(site) = &turn.site else { return false };
        if self.sites.contains(site) {
            return true;
        }
        let prompt = turn.prompt();
        let is_same_prompt = prompt.words().wording() == self.first.prompt().words().wording();
        if is_same_prompt && !prompt.is_blank() {
            return true;
        }
        if turn.reading() != self.first.reading()
            || self.first.history().any(|earlier| earlier.site == turn.site)
        {
            return false;
        }
        // "Want to try again?" may be a question, or the prompt for the next guess.
        if is_choice(turn) || turn.prompt_has(PLAY_AGAIN) {
            let hit = turn.answer(secret);
            return hit.said().next().is_some() && self.finder.is_hit(&hit);
        }
        !should_be_over || self.reader.suggesting(&turn.answer(secret), is_win).is_some()
    }
}

pub fn range_of(numbers: &Rules) -> RangeInclusive<i64> {
    i64::from(*numbers.secrets().start())..=i64::from(*numbers.secrets().end())
}
