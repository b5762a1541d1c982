//! The way through one escape room: the names, the six values and the memory check.

use std::rc::Rc;

use itertools::Itertools;

use super::reading::{pattern_lines, tidied};
use super::trials::{USUAL_NAMES, Values};
use crate::check::escape::read::name_asked;
use crate::check::escape::vocabulary::{AVERAGES, KEY, ORDINALS, RECALL};
use crate::check::words::Words;
use crate::java::{Reading, Site};
use crate::logic::escape_room::puzzles::VALUES;
use crate::marking::dialogue::{agree, is_menu, search};
use crate::marking::dice::Dice;
use crate::marking::play::{Play, Tester};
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
    sites: Vec<Site>,
}

impl<'a> Room<'a> {
    pub fn find(tester: &'a Tester<'a>) -> Self {
        tester.agree_to_go_on();
        let launch = tester.play(Dice::default(), &[]);
        let asks_name = |play: &Play| {
            name_asked(&Words::of(play.turn.prompt())).is_some() && !is_menu(&play.turn)
        };
        let start = search(&launch, 2, AGREEING, asks_name).into_iter().next().unwrap_or(launch);
        let after_one = start.answer(USUAL_NAMES.0).turn;
        let asks_another = name_asked(&Words::of(after_one.prompt())).is_some()
            && after_one.site != start.turn.site;
        let has_key = after_one.said().any(|line| {
            let words = Words::of(&line.text.replace(USUAL_NAMES.0, ""));
            words.has(KEY) && !words.numbers.is_empty()
        });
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
        let named = room.named(Dice::default(), USUAL_NAMES);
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
        // "Again, enter number 3" after two values is no memory check.
        let says_again = |turn: &Turn, count: usize| {
            let words = Words::of(turn.prompt());
            words.has(RECALL)
                && !words
                    .numbers
                    .iter()
                    .any(|it| it.whole() == Some(count as i64 + 1) && count < VALUES - 1)
        };
        for value in values.into_iter().chain([1, 2]) {
            let turn = &bank.play.turn;
            let is_same_read = bank.sites.last() == Some(&turn.site);
            let is_recall = || {
                bank.count > 1
                    && (says_again(turn, bank.count) && !Words::of(from.turn.prompt()).has(RECALL)
                        || !turn.rolls.is_empty())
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
    /// The small numbers and the ordinals in the question. One of them is the position.
    pub fn numbers_named(&self) -> Vec<i64> {
        let in_line = |line: &Printed| {
            let words = Words::of(&line.text);
            words
                .numbers
                .iter()
                .filter_map(|it| it.whole())
                .chain(words.meanings(ORDINALS))
                .collect_vec()
        };
        self.play.turn.said().flat_map(in_line).filter(|number| (-1..10).contains(number)).collect()
    }

    /// Whether the prompts for the values count 0, 1, 2.
    pub fn counts_from_zero(&self) -> bool {
        let numbers = |back: usize| {
            self.play
                .turn
                .history()
                .nth(back)
                .map(|it| Words::of(it.prompt()).numbers)
                .unwrap_or_default()
        };
        let (first, second) = (numbers(self.count), numbers(self.count.saturating_sub(1)));
        first
            .iter()
            .zip(&second)
            .any(|(first, second)| (first.whole(), second.whole()) == (Some(0), Some(1)))
    }

    /// Whether the program took these values as it takes `other`'s, without refusing any.
    pub fn went_like(&self, other: &Self) -> bool {
        self.play.turn.went_wrong()
            || self.sites == other.sites && self.play.turn.site == other.play.turn.site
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
        let is_new_read =
            |turn: &Turn| turn.waits() && turn.site != self.play.turn.site && !has_results(turn);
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
            .numbers_named()
            .pop()
            .and_then(|position| self.values.get(usize::try_from(position - 1).ok()?));
        let likeliest =
            asked.map(|value| self.play.answer(value).turn).filter(|turn| has_pattern(turn));
        likeliest.or_else(|| {
            self.answers().into_iter().find(|(.., passed)| *passed).map(|(_, play, _)| play.turn)
        })
    }
}

pub fn has_pattern(turn: &Turn) -> bool {
    let lines = tidied(turn);
    !pattern_lines(&lines).is_empty() || lines.iter().any(|line| line.shape.contains("#:#:#"))
}

fn has_results(turn: &Turn) -> bool {
    turn.said().any(|line| line.shape.contains('#') && Words::of(&line.text).has(AVERAGES))
        || has_pattern(turn)
}
