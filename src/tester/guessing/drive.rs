//! Finds the guessing game in a program, and tells where each guess leads.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

use super::secret::{SecretFinder, is_win};
use crate::check::guess::says::Sign;
use crate::check::guess::vocabulary::{PLAY_AGAIN, TURNS};
use crate::java::{Location, Loop, Reading, Site};
use crate::logic::guessing::Rules;
use crate::tester::judgement::{NOT_REACHED, Unseen};
use crate::tester::play::dialogue::{agree, answers, is_choice, search};
use crate::tester::play::vocabulary::AGREEING;
use crate::tester::play::{Bench, Dice, Line, Turn};
use crate::tester::replies::Reader;
use crate::tester::report::Reason;

/// How many questions may stand before the game, and how many games a menu may offer.
const QUESTIONS_BEFORE: usize = 3;
const MOST_GAMES: usize = 3;
const LAUNCHES_TO_LEARN: usize = 4;
/// A program without a game is followed for this many answers.
const LONGEST_WALK: usize = 100;

pub struct Game {
    pub numbers: Rules,
    pub reader: Rc<Reader<Sign>>,
    pub finder: SecretFinder,
    /// Waits for the first guess.
    first: Rc<Turn>,
    opening: Vec<String>,
    /// Where the guesses of one round are read.
    sites: Vec<Site>,
    /// The loop that a first miss repeats. Unrolled tries have none.
    try_loop: Option<Loop>,
    /// The statements that draw a secret, unless a miss runs them too.
    round_draws: Vec<Location>,
    /// The shapes of the lines that turn down a guess outside the range.
    refusals: Vec<String>,
}

/// Where a guess leads.
#[derive(Clone)]
pub enum Next {
    Try(Rc<Turn>),
    Round(Onward),
    /// To the end, to a crash, or to a question after which no guess comes.
    Elsewhere,
}

/// The way from one guess to the prompt for the next.
#[derive(Clone)]
pub struct Onward {
    pub prompt: Rc<Turn>,
    /// Whether a question, such as "Play again?", lies on the way.
    pub is_asked: bool,
    pub repeated: Option<Loop>,
    pub draws: bool,
}

/// Why there is no game to play, with the turn that went wrong if one did.
pub type NoGame = (Unseen, Option<Rc<Turn>>);

impl Game {
    pub fn find_all(bench: &Rc<Bench>, numbers: &Rules) -> Result<Vec<Self>, NoGame> {
        let (launch, reader) = (bench.start(Dice::default(), &[]), Rc::new(Reader::new(bench)));
        let find = |accepts_fixed_secret: bool| {
            let game = |turn: &Rc<Turn>| Self::at(turn, numbers, &reader, accepts_fixed_secret);
            search(&launch, QUESTIONS_BEFORE, AGREEING, game).take(MOST_GAMES).collect_vec()
        };
        // One answer stands out at a menu too, so that alone is the last resort.
        let games =
            Some(find(false)).filter(|games| !games.is_empty()).unwrap_or_else(|| find(true));
        match games.iter().find_map(Self::setting) {
            Some(at) => Err((Unseen::Unknown(Reason::PlayerChooses { line: at.line }), None)),
            None if games.is_empty() => Err(why_none(launch)),
            None => Ok(games),
        }
    }

    /// The game whose first guess `first` waits for, if it does.
    fn at(
        first: &Rc<Turn>,
        numbers: &Rules,
        reader: &Rc<Reader<Sign>>,
        accepts_fixed_secret: bool,
    ) -> Option<Self> {
        first.site.as_ref()?;
        let (opening, range) = (first.answers(), range_of(numbers));
        let starts = Dice::spread(LAUNCHES_TO_LEARN)
            .map(|dice| first.bench.start(dice, &opening))
            .collect_vec();
        let learn = |ignored: usize| SecretFinder::learn(&starts, range.clone(), ignored, reader);
        let (mut finder, secrets) = learn(0);
        let is_reply = |sign: Sign| matches!(sign, Sign::Reply(_) | Sign::Outcome { .. });
        let replies =
            |guess: i64| first.answer(guess).said().any(|line| reader.states(line, is_reply));
        let has_secret = secrets.iter().any(Option::is_some);
        let secret_varies = !secrets.iter().flatten().all_equal();
        let is_game = secret_varies
            || !is_choice(first)
                && (has_secret && accepts_fixed_secret || range.clone().any(replies));
        if is_game && !has_secret {
            let later = (1..numbers.tries)
                .map(learn)
                .find(|(_, secrets)| secrets.iter().any(Option::is_some));
            finder = later.map_or(finder, |(finder, _)| finder);
        }
        let game = Self {
            numbers: numbers.clone(),
            reader: Rc::clone(reader),
            finder,
            first: Rc::clone(first),
            opening,
            sites: first.site.iter().cloned().collect(),
            try_loop: None,
            refusals: if secret_varies { refusals(&starts, &range) } else { Vec::new() },
            round_draws: first.history().flat_map(|turn| &turn.rolls).map(|&(_, at)| at).collect(),
        };
        is_game.then(|| game.with_its_loops(&starts))
    }

    /// Misses for one round, to learn how a new try looks.
    fn with_its_loops(mut self, starts: &[Rc<Turn>]) -> Self {
        let in_range =
            |start: &Rc<Turn>| self.secret(start).filter(|secret| self.range().contains(secret));
        let found = starts.iter().find_map(|start| Some((Rc::clone(start), in_range(start)?)));
        let (start, secret) = found.unwrap_or((Rc::clone(&self.first), *self.range().start()));
        // Those far from the secret are the surest to be taken for misses.
        let far = self
            .range()
            .filter(|&miss| miss != secret)
            .sorted_by_key(|miss| Reverse(miss.abs_diff(secret)));
        let mut misses = far
            .filter(|miss| self.refusal(&start.answer(miss)).is_none())
            .take(self.numbers.tries - 1)
            .collect_vec();
        // With `!=` for `==`, the secret is the one guess that leads to another try.
        let wins_and_leaves = |miss: &&mut i64| {
            let turn = start.answer(**miss);
            turn.said().any(|line| self.reader.states(line, is_win))
                && self.onward(&turn, None).is_none_or(|onward| onward.is_asked)
        };
        misses.iter_mut().filter(wins_and_leaves).for_each(|miss| *miss = secret);
        let Some(first_miss) =
            misses.first().and_then(|miss| self.onward(&start.answer(miss), None))
        else {
            return self;
        };
        let after_hit = self.onward(&start.answer(secret), Some(secret));
        let has_one_try = first_miss.draws
            && after_hit.is_some_and(|hit| hit.draws && hit.repeated == first_miss.repeated);
        if has_one_try {
            return self;
        }
        self.try_loop = first_miss.repeated;
        if first_miss.draws {
            self.round_draws.clear();
        }
        let mut prompt = start;
        for miss in misses {
            let Next::Try(next) = self.next(&prompt.answer(miss), None) else { break };
            self.sites.extend(next.site.clone());
            prompt = next;
        }
        self
    }

    /// A read before the game that takes any number, such as the size of the range.
    fn setting(&self) -> Option<Location> {
        let is_setting = |(after, question): (&Turn, &Rc<Turn>)| {
            let leads_on = |answer: &str| question.answer(answer).site == after.site;
            leads_on("7") && leads_on("8") && !leads_on("word") && !is_choice(question)
        };
        let mut questions =
            self.first.history().filter_map(|turn| Some((turn, turn.previous.as_ref()?)));
        questions.find(|&pair| is_setting(pair))?.1.location()
    }

    pub fn start(&self, dice: Dice) -> Rc<Turn> {
        self.first.bench.start(dice, &self.opening)
    }

    pub fn range(&self) -> RangeInclusive<i64> {
        range_of(&self.numbers)
    }

    pub fn secret(&self, start: &Rc<Turn>) -> Option<i64> {
        self.finder.of_round(start, &self.reader)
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
    pub fn next(&self, turn: &Rc<Turn>, should_be_over: Option<i64>) -> Next {
        let Some(onward) = self.onward(turn, should_be_over) else { return Next::Elsewhere };
        let has_left_its_loop = match self.try_loop {
            Some(try_loop) => onward.repeated.is_some_and(|repeated| repeated < try_loop),
            None => onward.prompt.site == self.first.site,
        };
        if has_left_its_loop || onward.draws {
            Next::Round(onward)
        } else {
            Next::Try(onward.prompt)
        }
    }

    fn onward(&self, turn: &Rc<Turn>, should_be_over: Option<i64>) -> Option<Onward> {
        let prompt = agree(turn, |prompt| self.asks_guess(prompt, should_be_over))?;
        let turns = prompt.since(turn);
        let draws =
            turns.iter().flat_map(|turn| &turn.rolls).any(|(_, at)| self.round_draws.contains(at));
        let (is_asked, repeated) =
            (turns.len() > 1, turns.iter().filter_map(|turn| turn.repeated).min());
        Some(Onward { prompt, is_asked, repeated, draws })
    }

    fn asks_guess(&self, turn: &Rc<Turn>, should_be_over: Option<i64>) -> bool {
        let Some(site) = &turn.site else { return false };
        if self.sites.contains(site) {
            return true;
        }
        let is_question = turn.reading() != self.first.reading()
            || self.first.history().any(|earlier| earlier.site == turn.site)
            || is_choice(turn)
            || turn.prompt_has(PLAY_AGAIN);
        let wins_here =
            |secret: i64| turn.answer(secret).said().any(|line| self.reader.suggests(line, is_win));
        let is_same_prompt =
            turn.prompt().words().wording() == self.first.prompt().words().wording();
        is_same_prompt && !turn.prompt().is_blank()
            || !is_question && should_be_over.is_none_or(wins_here)
    }
}

fn range_of(numbers: &Rules) -> RangeInclusive<i64> {
    i64::from(*numbers.secrets.start())..=i64::from(*numbers.secrets.end())
}

/// A refusal follows a guess just outside the range whatever the secret is, and never one well inside it.
fn refusals(starts: &[Rc<Turn>], range: &RangeInclusive<i64>) -> Vec<String> {
    let after = |guess: i64| starts.iter().map(|start| start.answer(guess)).collect_vec();
    let inside = [range.start() + 1, range.start().midpoint(*range.end()), range.end() - 1]
        .map(after)
        .concat();
    let refusing = |outside: Vec<Rc<Turn>>| {
        let is_refusal = |shape: &&str| {
            outside.iter().all(|turn| turn.has_shape(shape))
                && !inside.iter().any(|turn| turn.has_shape(shape))
        };
        outside
            .iter()
            .take(1)
            .flat_map(|turn| turn.shapes())
            .filter(is_refusal)
            .map(str::to_owned)
            .collect_vec()
    };
    [range.start() - 1, range.end() + 1].map(after).into_iter().flat_map(refusing).collect()
}

/// A game is unwritten only if the program comes to its end whatever is typed.
fn why_none(mut turn: Rc<Turn>) -> NoGame {
    for _ in 0..LONGEST_WALK {
        if !turn.waits() {
            return if turn.has_ended() {
                (Unseen::NotWritten, None)
            } else {
                (NOT_REACHED, Some(turn))
            };
        }
        let answered = answers(&turn, AGREEING).into_iter().map(|answer| turn.answer(answer));
        let (wrong, sound): (Vec<_>, Vec<_>) = answered.partition(|next| next.went_wrong());
        let takes_number = turn.reading() == Some(Reading::Number) || turn.prompt_has(TURNS);
        let next = sound.first().or(wrong.first().filter(|_| takes_number));
        match next.filter(|_| sound.iter().map(|next| next.response()).all_equal()) {
            Some(next) => turn = Rc::clone(next),
            None => break,
        }
    }
    (Unseen::no_way("point at which the program takes a guess and tells a win from a miss"), None)
}
