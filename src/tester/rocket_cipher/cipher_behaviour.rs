//! The messages that a program is seen to shift, at the console and through its two methods.

use std::rc::Rc;

use itertools::Itertools;

use super::cipher_trials::{Trial, method_name};
use super::drive::{Route, Routes, crashes_with};
use super::questions::{Answer, Inputs, SAMPLE, asked_by};
use crate::check::cipher::read::{Label, split};
use crate::check::cipher::shift::unquoted;
use crate::java::{State, Stream};
use crate::logic::cipher::Mode;
use crate::tester::judgement::Finding;
use crate::tester::play::script::Entry;
use crate::tester::play::{Bench, Line, Turn};

const INPUTS: [Answer; 2] = [Answer::Message, Answer::Key];
const REFUSAL: &str = "IllegalArgumentException";

pub struct CipherBehaviour {
    pub encrypting: Direction,
    pub decrypting: Direction,
    /// A run that asks for a message and does not wait for one.
    pub skips_message: Option<Rc<Turn>>,
    /// A run that goes wrong at one of the cipher's questions.
    pub trouble: Option<Rc<Turn>>,
}

pub struct Direction {
    pub by_console: Finding<Vec<Shifted>>,
    /// Whether the user chooses this direction.
    pub is_chosen: bool,
    /// From `encrypt` or `decrypt`, unless the program lacks it or it does nothing yet.
    pub by_method: Vec<Shifted>,
    /// Whether the method is a stub that does the same work for every message.
    pub has_empty_method: bool,
}

pub struct Shifted {
    pub trial: Trial,
    pub turn: Rc<Turn>,
    pub result: Outcome,
}

#[derive(PartialEq)]
pub enum Outcome {
    Text(String),
    /// The program turns the key down.
    Refused,
    Nothing,
}

impl CipherBehaviour {
    pub fn measure(routes: &Routes) -> Self {
        let reads_message = routes.by_words.iter().any(|route| route.has(&[Answer::Message]));
        let skips =
            |route: &&Route| !reads_message && route.is_proper() && asks_message(&route.end);
        let is_midway = |route: &&Route| {
            !route.has(&INPUTS) && route.answers.last().is_some_and(|last| !last.is_for_rocket())
        };
        Self {
            encrypting: Direction::measure(routes, Mode::Encrypt),
            decrypting: Direction::measure(routes, Mode::Decrypt),
            skips_message: routes.by_words.iter().find(skips).map(|route| Rc::clone(&route.end)),
            trouble: routes.troubles().find(is_midway).map(|route| Rc::clone(&route.end)),
        }
    }
}

fn asks_message(turn: &Turn) -> bool {
    let printed = turn.pieces.iter().filter(|piece| piece.stream == Stream::Out);
    let mut prompts = printed.filter(|piece| piece.text.trim_end().ends_with([':', '?']));
    prompts.any(|prompt| asked_by(&prompt.text) == Some(Answer::Message))
}

impl Direction {
    fn measure(routes: &Routes, mode: Mode) -> Self {
        let call = |trial| Shifted::by_method(&routes.bench, trial);
        let mut by_method = Trial::all(mode).into_iter().filter_map(call).collect_vec();
        let steps = by_method.iter().map(|call| call.turn.steps());
        let has_empty_method = is_stub(&by_method) && steps.dedup().count() == 1;
        if is_stub(&by_method) {
            by_method.clear();
        }
        let route = route_for(routes, mode);
        let is_chosen = route.is_some_and(|route| route.answers.iter().any(Answer::is_choice));
        let way = "questions for the direction, the message and the key";
        let by_console = route.ok_or_else(|| routes.why_no(way)).map(|route| {
            Trial::all(mode).into_iter().map(|trial| Shifted::by_console(route, trial)).collect()
        });
        Self { by_console, is_chosen, by_method, has_empty_method }
    }
}

/// A method that is not written yet returns its message, or the same every time.
fn is_stub(calls: &[Shifted]) -> bool {
    let is_idle = |call: &Shifted| call.text().is_none_or(|text| text == call.trial.message);
    !calls.iter().any(|call| call.turn.went_wrong())
        && (calls.iter().all(is_idle) || calls.iter().map(Shifted::text).all_equal())
}

impl Shifted {
    fn by_method(bench: &Rc<Bench>, trial: Trial) -> Option<Self> {
        let name = method_name(trial.mode).to_owned();
        let turn = bench.call(Entry::Cipher(name, trial.message.clone(), trial.key.into()))?;
        let result = match turn.state() {
            State::Ended(Some(text)) => Outcome::Text(text.clone()),
            _ if crashes_with(REFUSAL, &turn) => Outcome::Refused,
            _ => Outcome::Nothing,
        };
        Some(Self { trial, turn, result })
    }

    fn by_console(route: &Route, trial: Trial) -> Self {
        let turn = route.follow(trial.inputs());
        Self { result: read_result(route, &turn, &trial), trial, turn }
    }

    pub fn text(&self) -> Option<&str> {
        if let Outcome::Text(text) = &self.result { Some(text) } else { None }
    }

    pub fn is_right(&self) -> bool {
        self.text() == Some(&self.trial.due())
    }
}

/// The route that the program offers for this direction, or else any that goes that way. One
/// that leads to no result counts only if the direction's method is called.
fn route_for(routes: &Routes, mode: Mode) -> Option<&Route> {
    let understood = routes.by_words.iter().filter(|route| route.has(&INPUTS) && !route.is_guessed);
    let offered = || understood.clone().filter(|route| claimed_mode(route) == Some(mode));
    let is_swapped =
        |route: &&Route| route.chosen_mode().is_some() && gives(route, mode.opposite());
    let goes_that_way = |route: &&Route| {
        route.has(&INPUTS) && gives(route, mode) && route.chosen_mode() != Some(mode.opposite())
    };
    offered()
        .find(|route| gives(route, mode))
        .or_else(|| offered().find(is_swapped))
        .or_else(|| routes.all().find(goes_that_way))
        .or_else(|| offered().find(|route| has_result(route)))
        .or_else(|| offered().next().filter(|_| routes.bench.calls(method_name(mode))))
}

/// Whether the route ends in the sample, rightly shifted this way.
fn gives(route: &Route, mode: Mode) -> bool {
    let due = Trial::sample(mode).due();
    route.end.said().any(|line| line.text.contains(&due))
}

/// The direction that the program's own words give a route, in its menu or at its result.
fn claimed_mode(route: &Route) -> Option<Mode> {
    let labelled = |line: &Line| match split(line.as_pasted())? {
        (Label::Result(mode), ..) => mode,
        _ => None,
    };
    route.chosen_mode().or_else(|| route.end.said().find_map(labelled))
}

/// An answer that the program does not know leads to the same words whatever the key is.
fn has_result(route: &Route) -> bool {
    let other = route.follow(Inputs { message: "Other", key: SAMPLE.key + 1, ..SAMPLE });
    let is_echo = |line: &Line| line.text.contains(SAMPLE.message);
    let mut pairs = route.end.said().zip(other.said());
    route.end.went_wrong() || pairs.any(|(line, other)| line.shape != other.shape && !is_echo(line))
}

fn read_result(route: &Route, turn: &Turn, trial: &Trial) -> Outcome {
    let due = trial.due();
    if turn.said().any(|line| line.text.contains(due.trim())) {
        return Outcome::Text(due);
    }
    // A key is refused with words that no message changes, and that the sample's key does not get.
    let with_sample = route.follow(Inputs { key: trial.key, ..SAMPLE });
    let is_refusal = |line: &Line| {
        all_said(&route.end).all(|usual| usual.site != line.site)
            && all_said(&with_sample).any(|other| other.text == line.text)
    };
    if all_said(turn).any(is_refusal) || crashes_with(REFUSAL, turn) {
        return Outcome::Refused;
    }
    let is_whole = turn.history().count() == route.end.history().count() && !turn.went_wrong();
    let asks_again = turn.waits() && trial.key != SAMPLE.key && with_sample.site == turn.site;
    match nearest_text(turn, &trial.message, &due) {
        Some(text) if is_whole => Outcome::Text(text.to_owned()),
        _ if asks_again => Outcome::Refused,
        _ => Outcome::Nothing,
    }
}

fn all_said(turn: &Turn) -> impl Iterator<Item = &Line> {
    turn.history().flat_map(Turn::said)
}

/// The line, or the part of one after its label, that is most like the `due` result.
fn nearest_text<'t>(turn: &'t Turn, message: &str, due: &str) -> Option<&'t str> {
    let texts = turn.said().map(|line| line.as_pasted()).flat_map(|line| {
        let after_colon = line.raw.split_once(": ").map(|(_, rest)| rest);
        split(line).map(|(.., rest)| rest).or(after_colon).into_iter().chain([line.raw.as_str()])
    });
    let distance =
        |text: &str| text.chars().count().abs_diff(due.len()) + strsim::levenshtein(text, due);
    let texts = texts.map(|text| unquoted(text.strip_prefix(' ').unwrap_or(text)));
    texts.min_by_key(|&text| (text.is_empty(), text == message, distance(text)))
}
