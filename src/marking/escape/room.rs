//! The way through one escape room: the names, the six values and the memory check.

use std::rc::Rc;

use itertools::Itertools;

use super::trials::Values;
use crate::check::console::Line;
use crate::check::escape::read::{events_from, name_asked};
use crate::check::escape::says::Says;
use crate::check::escape::vocabulary::{AVERAGES, KEY, ORDINALS, POSITIONS, RECALL};
use crate::check::words::Words;
use crate::java::{Location, Reading};
use crate::logic::escape_room::puzzles::VALUES;
use crate::logic::escape_room::step::Puzzle;
use crate::marking::dialogue::{agree, is_menu, search};
use crate::marking::play::{Dice, Play, Tester};
use crate::marking::turn::{Printed, Turn};
use crate::marking::vocabulary::AGREEING;

pub struct Room<'a> {
    tester: &'a Tester<'a>,
    opening: Vec<String>,
    names_share_a_line: bool,
    values_share_a_line: bool,
}

/// A run in which the values have been typed.
pub struct Bank<'a> {
    pub play: Play<'a>,
    pub values: Values,
    /// How many the program took before it went on.
    pub count: usize,
    /// Where they were read.
    sites: Vec<Vec<Location>>,
}

impl<'a> Room<'a> {
    pub fn find(tester: &'a Tester<'a>) -> Self {
        let launch = tester.play(Dice::default(), &[]);
        let asks_name = |play: &Play| {
            name_asked(&Words::of(play.turn.prompt())).is_some() && !is_menu(&play.turn)
        };
        let start = search(&launch, 2, AGREEING, asks_name).into_iter().next().unwrap_or(launch);
        let after_one = start.answer("Alex3").turn;
        let asks_another = name_asked(&Words::of(after_one.prompt())).is_some()
            && after_one.site != start.turn.site;
        let has_key =
            after_one.said().any(|line| Words::of(&line.text).has(KEY) && line.shape.contains('#'));
        let names_share_a_line = !asks_another
            && (has_key
                || !after_one.waits()
                || after_one.reading() == Some(Reading::Number)
                || after_one.site == start.turn.site && after_one.said().count() > 0);
        let mut room = Self {
            tester,
            opening: start.turn.answers(),
            names_share_a_line,
            values_share_a_line: false,
        };
        let named = room.named(Dice::default(), ("Alex3", "Code7"));
        let (after_one, after_all) =
            (named.answer(45).turn, named.answer("45 23 67 12 89 34").turn);
        room.values_share_a_line = named.turn.reading() == Some(Reading::Line)
            && after_all.waits()
            && after_all.site != named.turn.site
            && (after_one.went_wrong() || after_one.site == named.turn.site);
        room
    }

    pub fn start(&self, dice: Dice) -> Play<'a> {
        self.tester.play(dice, &self.opening)
    }

    pub fn named(&self, dice: Dice, (first, last): (&str, &str)) -> Play<'a> {
        let start = self.start(dice);
        if self.names_share_a_line {
            start.answer(format!("{first} {last}"))
        } else {
            start.answer(first).answer(last)
        }
    }

    /// What was printed from the first name on.
    pub fn after_names(&self, named: &Turn) -> Vec<Printed> {
        let turns = named.history().take(if self.names_share_a_line { 1 } else { 2 }).collect_vec();
        turns.into_iter().rev().flat_map(Turn::said).cloned().collect()
    }

    /// Types values for as long as the program asks for them, which may not be six times.
    pub fn fill(&self, from: &Play<'a>, values: Values) -> Bank<'a> {
        let mut bank = Bank { play: from.clone(), values, count: 0, sites: Vec::new() };
        if self.values_share_a_line {
            return Bank {
                play: from.answer(values.iter().join(" ")),
                count: VALUES,
                sites: vec![from.turn.site.clone()],
                ..bank
            };
        }
        for value in values.into_iter().chain([1, 2]) {
            let turn = &bank.play.turn;
            let is_same_read = bank.sites.last() == Some(&turn.site);
            let is_recall = || {
                bank.count > 1 && (Words::of(turn.prompt()).has(RECALL) || !turn.rolls.is_empty())
            };
            if !turn.waits() || !is_same_read && (bank.count >= VALUES || is_recall()) {
                break;
            }
            bank.sites.push(turn.site.clone());
            (bank.play, bank.count) = (bank.play.answer(value), bank.count + 1);
        }
        bank
    }
}

impl<'a> Bank<'a> {
    /// The position that the question names, and the line that names it.
    pub fn asked(&self) -> Option<(i64, &Printed)> {
        self.play.turn.said().rev().take(3).find_map(|line| {
            let words = Words::of(&line.text);
            let only = words.numbers.iter().exactly_one().ok().and_then(|number| number.whole());
            Some((words.whole_in(POSITIONS).or(words.meaning(ORDINALS)).or(only)?, line))
        })
    }

    pub fn is_at_first_value(&self, turn: &Turn) -> bool {
        turn.waits() && (self.sites.first() == Some(&turn.site) || self.is_second_copy(turn))
    }

    /// Some programs repeat the code that reads the values, inside their loop.
    fn is_second_copy(&self, turn: &Turn) -> bool {
        let first_prompt = self.play.turn.history().nth(self.sites.len()).map(Turn::prompt);
        first_prompt == Some(turn.prompt()) && turn.site != self.play.turn.site
    }

    /// Where the values are asked anew after this answer, if they are.
    pub fn restart(&self, answered: &Play<'a>) -> Option<Play<'a>> {
        let is_new_read = |turn: &Turn| {
            turn.reading() == Some(Reading::Number)
                && turn.site != self.play.turn.site
                && !has_results(turn)
        };
        let found = agree(answered, |play| self.is_at_first_value(&play.turn))
            .filter(|_| !has_pattern(&answered.turn));
        found.or_else(|| is_new_read(&answered.turn).then(|| answered.clone()))
    }

    /// The run after each different value is given as the answer, and whether that passed.
    pub fn answers(&self) -> Vec<(i32, Play<'a>, bool)> {
        let plays = self
            .values
            .iter()
            .unique()
            .map(|&value| (value, self.play.answer(value)))
            .collect_vec();
        let any_has_results = plays.iter().any(|(_, play)| has_results(&play.turn));
        let passed = |play: &Play<'a>| {
            let asks_again =
                play.turn.site == self.play.turn.site || self.is_at_first_value(&play.turn);
            has_pattern(&play.turn) || !asks_again && (has_results(&play.turn) || !any_has_results)
        };
        plays.into_iter().map(|(value, play)| (value, play.clone(), passed(&play))).collect()
    }

    /// The run after the first answer that passes, trying the likeliest first.
    pub fn passed(&self) -> Option<Rc<Turn>> {
        if !self.play.turn.waits() || has_pattern(&self.play.turn) {
            return Some(Rc::clone(&self.play.turn));
        }
        let asked = self
            .asked()
            .and_then(|(position, _)| self.values.get(usize::try_from(position - 1).ok()?));
        let likeliest = asked
            .map(|value| self.play.answer(value).turn)
            .filter(|turn| turn.has_ended() && has_pattern(turn));
        likeliest.or_else(|| {
            self.answers().into_iter().find(|(.., passed)| *passed).map(|(_, play, _)| play.turn)
        })
    }
}

fn has_pattern(turn: &Turn) -> bool {
    let lines = turn.said().map(|line| Line::printed(0, &line.text)).collect_vec();
    let events = events_from(Puzzle::PatternLock, &lines.iter().collect_vec());
    events.iter().filter(|event| matches!(event.says, Says::Cell(_))).count() > 10
        || events.iter().any(|event| matches!(event.says, Says::Time(_)))
}

fn has_results(turn: &Turn) -> bool {
    turn.said().any(|line| line.shape.contains('#') && Words::of(&line.text).has(AVERAGES))
        || has_pattern(turn)
}
