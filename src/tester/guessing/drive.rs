//! Learns how one guessing game runs, and tells where each guess leads.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

use super::secret::{SecretFinder, is_win};
use crate::check::guess::says::Sign;
use crate::check::guess::vocabulary::PLAY_AGAIN;
use crate::java::{Location, Loop, Site};
use crate::logic::guessing::Rules;
use crate::tester::play::dialogue::{agree, is_choice};
use crate::tester::play::{Dice, Line, Turn};
use crate::tester::replies::Reader;

const RUNS_TO_LEARN: usize = 4;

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
    /// The shapes of the lines that turn down a guess outside the range.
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

        let is_reply = |sign: Sign| matches!(sign, Sign::Reply(_) | Sign::Outcome { .. });
        let replies = |guess| reader.stating(&first.answer(guess), is_reply).is_some();
        let secret_varies = !secrets.iter().all_equal();
        let has_fixed_secret = accepts_fixed_secret && !secrets.is_empty();
        let is_game =
            secret_varies || !is_choice(first) && (has_fixed_secret || range.clone().any(replies));
        if !is_game {
            return None;
        }
        // The program may read its first guesses without comparing them.
        if secrets.is_empty() {
            let later = (1..numbers.tries.unwrap_or(20))
                .map(learn)
                .find(|(_, secrets)| !secrets.is_empty());
            finder = later.map_or(finder, |(finder, _)| finder);
        }
        let mut game = Self {
            numbers: *numbers,
            reader: Rc::clone(reader),
            finder,
            first: Rc::clone(first),
            sites: vec![site],
            try_loop: None,
            refusals: if secret_varies { refusals(&starts, &range) } else { Vec::new() },
            round_draws: first.history().flat_map(|turn| &turn.rolls).map(|&(_, at)| at).collect(),
        };
        game.learn_tries(&starts);
        Some(game)
    }

    /// Misses for one round, to learn how a new try looks.
    fn learn_tries(&mut self, starts: &[Rc<Turn>]) {
        let mut secrets = starts.iter().filter_map(|start| Some((start, self.secret(start)?)));
        let in_range = secrets.find(|(_, secret)| self.range().contains(secret));
        let (start, secret) = in_range.unwrap_or((&self.first, *self.range().start()));
        let misses = self.surest_misses(start, secret);
        let onward_from = |guess: &i64| self.onward(&start.answer(guess), None);
        let Some(first_miss) = misses.first().and_then(onward_from) else { return };
        let after_hit = self.onward(&start.answer(secret), Some(secret));
        let is_like_miss = |hit: Onward| hit.draws && hit.repeated == first_miss.repeated;
        let has_one_try = first_miss.draws && after_hit.is_some_and(is_like_miss);
        if has_one_try {
            return;
        }

        let mut prompt = Rc::clone(start);
        self.try_loop = first_miss.repeated;
        if first_miss.draws {
            self.round_draws.clear();
        }
        for miss in misses {
            let onward = self.onward(&prompt.answer(miss), None);
            let Some(next_try) = onward.filter(|onward| !onward.is_new_round) else { break };
            prompt = next_try.prompt;
            self.sites.extend(prompt.site.clone());
        }
    }

    /// One for each try but the last. Those far from the secret are surest to be taken for misses.
    fn surest_misses(&self, start: &Rc<Turn>, secret: i64) -> Vec<i64> {
        let misses = self.range().filter(|&miss| miss != secret);
        let farthest = misses.sorted_by_key(|miss| Reverse(miss.abs_diff(secret)));
        let taken = farthest.filter(|miss| self.refusal(&start.answer(miss)).is_none());
        // With `!=` for `==`, the secret is the one guess that leads to another try.
        let unless_it_wins = |miss: i64| {
            let turn = start.answer(miss);
            let wins = self.reader.stating(&turn, is_win).is_some();
            let leaves = || self.onward(&turn, None).is_none_or(|onward| onward.is_asked);
            if wins && leaves() { secret } else { miss }
        };
        taken.take(self.numbers.tries.unwrap_or(20) - 1).map(unless_it_wins).collect()
    }

    pub fn start(&self, dice: Dice) -> Rc<Turn> {
        self.first.bench.start(dice, &self.first.answers())
    }

    pub fn range(&self) -> RangeInclusive<i64> {
        range_of(&self.numbers)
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

    /// Where the round `should_be_over`, that holds its secret. An unknown prompt then counts as
    /// another try only if the secret still wins there.
    pub fn onward(&self, turn: &Rc<Turn>, should_be_over: Option<i64>) -> Option<Onward> {
        let prompt = agree(turn, |prompt| self.asks_guess(prompt, should_be_over))?;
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

    fn asks_guess(&self, turn: &Rc<Turn>, should_be_over: Option<i64>) -> bool {
        let Some(site) = &turn.site else { return false };
        if self.sites.contains(site) {
            return true;
        }
        let prompt = turn.prompt();
        let is_same_prompt = prompt.words().wording() == self.first.prompt().words().wording();
        let is_question = turn.reading() != self.first.reading()
            || self.first.history().any(|earlier| earlier.site == turn.site)
            || is_choice(turn)
            || turn.prompt_has(PLAY_AGAIN);
        let wins = |secret| self.reader.suggesting(&turn.answer(secret), is_win).is_some();
        is_same_prompt && !prompt.is_blank() || !is_question && should_be_over.is_none_or(wins)
    }
}

pub fn range_of(numbers: &Rules) -> RangeInclusive<i64> {
    i64::from(*numbers.secrets().start())..=i64::from(*numbers.secrets().end())
}

/// A refusal follows a guess just outside the range whatever the secret is, and never one well inside it.
fn refusals(starts: &[Rc<Turn>], range: &RangeInclusive<i64>) -> Vec<String> {
    let (low, high) = (*range.start(), *range.end());
    let after = |guess: i64| starts.iter().map(|start| start.answer(guess)).collect_vec();
    let inside = [low + 1, low.midpoint(high), high - 1].map(after).concat();
    let mut refusals = Vec::new();
    for outside in [low - 1, high + 1].map(after) {
        let shapes = outside.iter().take(1).flat_map(|turn| turn.shapes());
        let shared = shapes.filter(|shape| outside.iter().all(|turn| turn.has_shape(shape)));
        refusals.extend(shared.map(str::to_owned));
    }
    refusals.retain(|shape| !inside.iter().any(|turn| turn.has_shape(shape)));
    refusals
}
