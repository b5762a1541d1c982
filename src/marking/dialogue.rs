//! Finds the way through menus and questions that no handout asks for.

use std::collections::VecDeque;

use itertools::Itertools;

use super::faults::ProgramFault;
use super::play::Play;
use super::report::Rule;
use super::sheet::Sheet;
use super::turn::Turn;
use super::vocabulary::{AGREEING, DECLINING};
use crate::check::words::Words;
use crate::java::Reading;

const MOST_ANSWERS: usize = 40;
const MOST_POINTS: usize = 40;
const LONGEST_ANSWER: usize = 12;

/// Whether a turn offers several numbered or lettered items.
pub fn is_menu(turn: &Turn) -> bool {
    let is_item = |shape: &&str| {
        let mut start = shape.trim_start_matches(['[', '(']).chars();
        let (mark, after) = (start.next(), start.next().unwrap_or_default());
        (mark == Some('#') && after == ' ' || ").]".contains(after))
            && shape.contains(char::is_alphabetic)
    };
    turn.shapes().into_iter().filter(is_item).count() >= 2
        && !turn.prompt().to_lowercase().contains("guess")
}

/// What might be an answer here: the numbers on offer, the program's own short words, and `usual`.
pub fn answers(play: &Play, usual: &[&str]) -> Vec<String> {
    let offered = play.turn.said().flat_map(|line| Words::of(&line.text).numbers);
    let offered = offered.filter_map(|number| number.whole()).filter(|it| (-1..100).contains(it));
    let is_word = |text: &String| {
        (1..=LONGEST_ANSWER).contains(&text.len())
            && text.chars().all(|c| c.is_ascii_alphanumeric())
    };
    let all = usual.iter().map(|it| (*it).to_owned()).chain(offered.map(|it| it.to_string()));
    let all =
        all.chain(play.tester.texts().filter(is_word)).chain(["2", "3", ""].map(str::to_owned));
    let fits = |answer: &String| {
        play.turn.reading() != Some(Reading::Number) || answer.parse::<i64>().is_ok()
    };
    all.filter(fits).unique().take(MOST_ANSWERS).collect()
}

/// The points at most `depth` answers away that `is_goal` accepts, the nearest first.
pub fn search<'a>(
    from: &Play<'a>,
    depth: usize,
    usual: &[&str],
    mut is_goal: impl FnMut(&Play<'a>) -> bool,
) -> Vec<Play<'a>> {
    let (mut goals, mut queue) = (Vec::new(), VecDeque::from([(from.clone(), depth)]));
    let mut seen = vec![from.turn.site.clone()];
    while let Some((play, depth)) = queue.pop_front() {
        if is_goal(&play) {
            goals.push(play);
        } else if depth > 0 && play.turn.waits() {
            for next in answers(&play, usual).into_iter().map(|answer| play.answer(answer)) {
                if !next.turn.went_wrong()
                    && !seen.contains(&next.turn.site)
                    && seen.len() < MOST_POINTS
                {
                    seen.push(next.turn.site.clone());
                    queue.push_back((next, depth - 1));
                }
            }
        }
    }
    goals
}

/// Goes on past a question such as "Another round?", to a point that `is_goal` accepts.
pub fn agree<'a>(play: &Play<'a>, is_goal: impl FnMut(&Play<'a>) -> bool) -> Option<Play<'a>> {
    search(play, 1, AGREEING, is_goal).into_iter().next()
}

/// Judges a program that has finished its exercise. If it `starts_over` without asking, only one
/// answer, such as a 0, may end it.
pub fn check_ending(play: &Play, starts_over: bool, rule: Rule, sheet: &mut Sheet) {
    let depth = if starts_over { 1 } else { 3 };
    if !search(play, depth, DECLINING, |it| it.turn.has_ended()).is_empty() {
        sheet.pass(rule);
    } else if starts_over || answers(play, DECLINING).len() < MOST_ANSWERS {
        sheet.fail(rule, &play.turn, None, ProgramFault::NeverExits { asks: !starts_over });
    } else {
        sheet
            .doubt(rule, "The program asks what to do next, and no answer was found that ends it.");
    }
}

/// The handouts do not say what must happen on such input, so a crash is only worth a note.
pub fn try_unusual(play: &Play, answer: &str, what: &str, sheet: &mut Sheet) {
    let turn = play.answer(answer).turn;
    if play.turn.waits() && turn.went_wrong() {
        let line = turn.location().map_or(0, |at| at.line);
        sheet.note(format!(
            "Typing {what} (“{answer}”) breaks the program at line {line}. The handout does not cover that."
        ));
    }
}
