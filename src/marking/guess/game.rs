//! What is learnt of one guessing game by playing it: the way to it, and how its rounds end.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use itertools::Itertools;

use crate::check::console::{Kind, Line};
use crate::check::guess::read::read_line;
use crate::check::guess::says::Says;
use crate::java::Site;
use crate::logic::guessing::{Reply, SECRETS};
use crate::marking::dialogue::agree;
use crate::marking::dice::Dice;
use crate::marking::play::{Play, Tester};
use crate::marking::turn::{Printed, Turn};

pub fn guesses() -> impl Iterator<Item = i64> + Clone {
    SECRETS.map(i64::from)
}

pub fn is_win(says: Says) -> bool {
    matches!(says, Says::Reply(Reply::Right) | Says::Outcome { won: true })
}

pub struct Game<'a> {
    pub tester: &'a Tester<'a>,
    /// The answers that lead to the first guess.
    opening: Vec<String>,
    /// Where the program waited on the way there.
    menus: Vec<Site>,
    /// The shapes of all that stands above the first guess.
    above: HashSet<String>,
    /// Those of them that a miss does not repeat, and that so begin a round.
    intro: Vec<String>,
    /// Whether a miss draws a random value, as it does to pick one of several taunts.
    misses_roll: bool,
    /// Where guesses have been read.
    sites: RefCell<Vec<Site>>,
    /// Thousands of turns print the same few lines.
    read: RefCell<HashMap<String, Rc<[Says]>>>,
}

impl<'a> Game<'a> {
    /// Supposes that `start` waits for the first guess.
    pub fn at(start: &Play<'a>) -> Self {
        let turns = guesses().map(|guess| start.answer(guess).turn).collect_vec();
        let is_usual = |test: &dyn Fn(&Turn) -> bool| {
            turns.iter().filter(|it| test(it)).count() > turns.len() / 2
        };
        let above = start.turn.shapes().into_iter().map(str::to_owned).collect_vec();
        // A row of dashes or a bare number may stand anywhere.
        let begins_round = |shape: &&String| {
            shape.contains(char::is_alphabetic) && !is_usual(&|it| it.has_shape(shape))
        };
        let prompt = above.len().saturating_sub(1);
        Self {
            tester: start.tester,
            opening: start.turn.answers(),
            menus: start.turn.history().skip(1).map(|turn| turn.site.clone()).collect(),
            intro: above[..prompt].iter().unique().take(50).filter(begins_round).cloned().collect(),
            misses_roll: is_usual(&|turn| !turn.rolls.is_empty()),
            sites: RefCell::new(vec![start.turn.site.clone()]),
            read: RefCell::default(),
            above: above.into_iter().collect(),
        }
    }

    pub fn start(&self, dice: Dice) -> Play<'a> {
        self.tester.play(dice, &self.opening)
    }

    pub fn says(&self, line: &Printed) -> Rc<[Says]> {
        if let Some(known) = self.read.borrow().get(&line.text) {
            return Rc::clone(known);
        }
        let is_output = Line::printed(0, &line.text).kind == Kind::Output;
        let said: Rc<[Says]> =
            if is_output { read_line(line.text.trim(), true).1.into() } else { [].into() };
        self.read.borrow_mut().insert(line.text.clone(), Rc::clone(&said));
        said
    }

    /// The lines of a turn that are about the guess, without any introduction or prompt.
    pub fn reply<'t>(&self, turn: &'t Turn) -> impl Iterator<Item = &'t Printed> {
        turn.said().filter(|line| !self.above.contains(&line.shape))
    }

    pub fn find<'t>(&self, turn: &'t Turn, test: impl Fn(Says) -> bool) -> Option<&'t Printed> {
        self.reply(turn).find(|line| self.says(line).iter().any(|&says| test(says)))
    }

    pub fn reads_guess(&self, turn: &Turn) -> bool {
        turn.waits() && self.sites.borrow().contains(&turn.site)
    }

    /// Whether the program has left the round: it has ended, or begun another, or shown its menu.
    pub fn is_over(&self, turn: &Turn) -> bool {
        !turn.waits()
            || !turn.rolls.is_empty() && !self.misses_roll
            || self.intro.iter().any(|shape| turn.has_shape(shape))
            || self.menus.contains(&turn.site)
    }

    /// Where the next guess of the same round is read, if there is such a point.
    pub fn next_try(&self, play: &Play<'a>) -> Option<Play<'a>> {
        let is_question = |play: &Play| {
            !self.reads_guess(&play.turn)
                && self.find(&play.turn, |it| it == Says::PlayAgain).is_some()
        };
        let is_next = |play: &Play| !self.is_over(&play.turn) && !is_question(play);
        let next = if is_question(play) {
            agree(play, is_next)?
        } else {
            Some(play.clone()).filter(is_next)?
        };
        if !self.reads_guess(&next.turn) {
            self.sites.borrow_mut().push(next.turn.site.clone());
        }
        Some(next)
    }

    /// Which of `candidates` win on this try: by ending the round where others do not, or else by
    /// the program's words, or else by being the odd one out.
    pub fn winners_among(&self, play: &Play, candidates: impl Iterator<Item = i64>) -> Vec<i64> {
        let turns = candidates.map(|guess| (guess, play.answer(guess).turn)).collect_vec();
        let some = |test: &dyn Fn(&Turn) -> bool| {
            let chosen =
                turns.iter().filter(|(_, turn)| test(turn)).map(|(guess, _)| *guess).collect_vec();
            Some(chosen).filter(|chosen| (1..turns.len()).contains(&chosen.len()))
        };
        let in_all = |line: &Printed| turns.iter().all(|(_, turn)| turn.has_shape(&line.shape));
        let says_so = |turn: &Turn| {
            self.reply(turn).any(|it| self.says(it).iter().copied().any(is_win) && !in_all(it))
        };
        let ends = |turn: &Turn| self.is_over(turn) && !turn.went_wrong();
        let says_miss = |turn: &Turn| {
            self.find(turn, |it| matches!(it, Says::Reply(_) | Says::Refusal)).is_some()
        };
        let is_odd = |turn: &Turn| {
            let others = || turns.iter().map(|(_, it)| it).filter(|it| !std::ptr::eq(&***it, turn));
            others().map(|it| &it.site).all_equal() && others().all(|it| it.site != turn.site)
                || others().map(|it| it.shapes()).all_equal()
                    && others().all(|it| it.shapes() != turn.shapes())
        };
        some(&|turn| ends(turn) && says_so(turn))
            .or_else(|| some(&says_so))
            .or_else(|| some(&ends).filter(|it| it.len() <= 3))
            .or_else(|| some(&|turn| !turn.went_wrong() && !says_miss(turn) && is_odd(turn)))
            .unwrap_or_default()
    }

    pub fn winners(&self, play: &Play) -> Vec<i64> {
        self.winners_among(play, guesses())
    }
}
