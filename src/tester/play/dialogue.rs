//! Finds the way through pauses, menus and questions that no handout asks for.

use std::collections::VecDeque;
use std::rc::Rc;

use itertools::Itertools;

use super::vocabulary::{AGREEING, CHOICES, MEMORISE, NOT_PAUSES, PAUSES, PRESSES, YES_OR_NO};
use super::{Bench, Line, Turn};
use crate::check::vocabulary::Phrases;
use crate::check::words::Words;
use crate::java::{Piece, Reading, State, Wanted};

/// A search tries this many answers at each question, and visits this many questions.
pub const MOST_ANSWERS: usize = 40;
const MOST_QUESTIONS: usize = 40;
const LONGEST_ANSWER: usize = 12;

/// What to type if the program only pauses here, as in "Press Enter to continue".
pub(super) fn answer_to_pause(
    bench: &Bench,
    state: &State,
    printed: &[Piece],
) -> Option<&'static str> {
    let answer = match state {
        State::Waiting(Wanted::Line(Reading::Line), _) => "",
        State::Waiting(Wanted::Line(Reading::Word), _) => "y",
        _ => return None,
    };
    let prompt =
        Line::all(bench, printed, |_, _| false).into_iter().rfind(|line| !line.is_blank())?;
    let words = prompt.words();
    let mut clauses = prompt.text.split(['.', '!', '[', '(', ',']);
    let is_pause = words.has(PAUSES)
        || words.has(PRESSES) && clauses.any(|clause| Words::of(clause).starts_with(PRESSES));
    let is_for_memorising = words.has(MEMORISE) && words.has(PRESSES);
    (is_pause && !words.has(NOT_PAUSES) || is_for_memorising).then_some(answer)
}

/// Whether a turn offers several numbered or lettered items.
pub fn is_menu(turn: &Turn) -> bool {
    let is_item = |shape: &&str| {
        let mut start = shape.trim_start_matches(['[', '(']).chars();
        let (mark, after) = (start.next(), start.next().unwrap_or_default());
        (mark == Some('#') && after == ' ' || ").]".contains(after))
            && shape.contains(char::is_alphabetic)
    };
    turn.shapes().filter(is_item).count() >= 2
}

/// Whether a turn looks as if it asks what to do, and not for one of the exercise's inputs.
pub fn is_choice(turn: &Turn) -> bool {
    is_menu(turn) || turn.prompt_has(YES_OR_NO) || turn.prompt_has(CHOICES)
}

/// What might be an answer here: `usual`, the numbers on offer and the program's own short words.
pub fn answers(turn: &Turn, usual: &[&str]) -> Vec<String> {
    let offered = turn.said().flat_map(|line| &line.words().numbers);
    let offered = offered.filter_map(|number| number.whole()).map(|number| number.to_string());
    let is_word = |text: &String| {
        (1..=LONGEST_ANSWER).contains(&text.len()) && text.chars().all(char::is_alphanumeric)
    };
    let literals = turn.bench.text_literals().map(|(text, _)| text).filter(is_word);
    let all = usual.iter().map(|&answer| answer.to_owned()).chain(offered).chain(literals);
    let can_be_read =
        |answer: &String| turn.reading() != Some(Reading::Number) || answer.parse::<i32>().is_ok();
    let all = all.chain(["2", "3", ""].map(str::to_owned));
    all.filter(can_be_read).unique().take(MOST_ANSWERS).collect()
}

/// What `goal` makes of the turns at most `depth` answers away, the nearest first. The search goes
/// no further past a turn that `goal` accepts.
pub fn search<T, G: FnMut(&Rc<Turn>) -> Option<T>>(
    from: &Rc<Turn>,
    depth: usize,
    usual: Phrases,
    mut goal: G,
) -> impl Iterator<Item = T> + use<T, G> {
    let mut queue = VecDeque::from([(Rc::clone(from), None::<String>, depth)]);
    let mut seen = Vec::new();
    std::iter::from_fn(move || {
        while let Some((question, answer, depth)) = queue.pop_front() {
            let turn = answer.map_or(Rc::clone(&question), |answer| question.answer(answer));
            if turn.went_wrong() || seen.contains(&turn.site) || seen.len() == MOST_QUESTIONS {
                continue;
            }
            seen.push(turn.site.clone());
            if let Some(found) = goal(&turn) {
                return Some(found);
            }
            if depth > 0 && turn.waits() {
                let next = |answer| (Rc::clone(&turn), Some(answer), depth - 1);
                queue.extend(answers(&turn, usual).into_iter().map(next));
            }
        }
        None
    })
}

/// Goes on past a question such as "Another round?", to a turn that `is_goal` accepts.
pub fn agree(from: &Rc<Turn>, is_goal: impl Fn(&Rc<Turn>) -> bool) -> Option<Rc<Turn>> {
    search(from, 1, AGREEING, |turn| is_goal(turn).then(|| Rc::clone(turn))).next()
}
