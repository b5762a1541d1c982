//! The messages that a program is seen to shift, at the console and through its two methods.

use std::ops::Index;
use std::rc::Rc;

use itertools::Itertools;

use super::drive::{Inputs, Route, Routes, SAMPLE};
use super::questions::{Answer, asked_by};
use crate::check::cipher::read::{Label, split};
use crate::check::cipher::shift::unquoted;
use crate::java::{State, Stream};
use crate::logic::cipher::key::{ALPHABET, LETTERS};
use crate::logic::cipher::{Key, Mode, shift};
use crate::tester::judgement::Finding;
use crate::tester::play::script::Entry;
use crate::tester::play::{Line, Turn};

pub struct CipherBehaviour {
    encrypting: Direction,
    decrypting: Direction,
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
}

/// What a message and a key put to the test.
#[derive(Clone, Copy, PartialEq)]
pub enum Trial {
    Plain,
    Wrap,
    LargeKey,
}

pub struct Shifted {
    pub trial: Trial,
    pub mode: Mode,
    pub message: String,
    pub key: u16,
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

impl Shifted {
    pub fn due(&self) -> String {
        shifted(&self.message, self.key, self.mode)
    }

    pub fn is_right(&self) -> bool {
        self.result == Outcome::Text(self.due())
    }
}

pub fn key_of(key: u16) -> Key {
    key.to_string().parse().unwrap_or_default()
}

fn shifted(message: &str, key: u16, mode: Mode) -> String {
    shift(message, &key_of(key), mode)
}

/// The short messages come first, as they make the clearer report.
fn trials(mode: Mode) -> Vec<(Trial, String, u16)> {
    // Many programs trim their input, so the space stands in the middle.
    let mut alphabet = ALPHABET.map(char::from).collect_vec();
    alphabet.rotate_left(usize::from(LETTERS) / 2);
    let (alphabet, letters) = (&*String::from_iter(alphabet), u16::from(LETTERS));
    let [spaced, short] =
        if mode == Mode::Encrypt { ["Uptown Funk", "xyz~"] } else { ["Zuyt|s%Kzsp", "$%!a"] };
    let plain = [(SAMPLE.message, SAMPLE.key), (spaced, 5)].map(|trial| (Trial::Plain, trial));
    let wraps = [
        (short, 9),
        (alphabet, 1),
        (alphabet, letters / 2),
        (alphabet, letters - 1),
        (alphabet, letters),
    ]
    .map(|trial| (Trial::Wrap, trial));
    let large = [
        (short, 100),
        (short, 200),
        (alphabet, letters + 1),
        (alphabet, 2 * letters),
        (alphabet, 1000),
    ]
    .map(|trial| (Trial::LargeKey, trial));
    plain
        .into_iter()
        .chain(wraps)
        .chain(large)
        .map(|(trial, (message, key))| (trial, message.to_owned(), key))
        .collect()
}

impl Index<Mode> for CipherBehaviour {
    type Output = Direction;

    fn index(&self, mode: Mode) -> &Direction {
        if mode == Mode::Encrypt { &self.encrypting } else { &self.decrypting }
    }
}

impl CipherBehaviour {
    pub fn measure(routes: &Routes) -> Self {
        let asks_message = |route: &&Route| {
            let mut prompts = route.end.pieces.iter().filter(|piece| {
                piece.stream == Stream::Out && piece.text.trim_end().ends_with([':', '?'])
            });
            prompts.any(|piece| asked_by(&piece.text) == Some(Answer::Message))
        };
        let reads_message = routes.by_words.iter().any(|route| route.has(&[Answer::Message]));
        let skipping = routes
            .by_words
            .iter()
            .filter(|route| route.is_proper())
            .find(asks_message)
            .filter(|_| !reads_message);
        let is_ciphers = |route: &&Route| {
            matches!(route.answers.last(), Some(Answer::Message | Answer::Key | Answer::Choice(..)))
        };
        let broken = routes
            .by_words
            .iter()
            .filter(is_ciphers)
            .find(|route| route.is_proper() && route.end.went_wrong() && !is_complete(route));
        Self {
            encrypting: Direction::measure(routes, Mode::Encrypt),
            decrypting: Direction::measure(routes, Mode::Decrypt),
            skips_message: skipping.map(|route| Rc::clone(&route.end)),
            trouble: broken.map(|route| Rc::clone(&route.end)),
        }
    }
}

impl Direction {
    fn measure(routes: &Routes, mode: Mode) -> Self {
        let name = if mode == Mode::Encrypt { "encrypt" } else { "decrypt" };
        let call = |(trial, message, key): (Trial, String, u16)| {
            let turn =
                routes.bench.call(Entry::Cipher(name.to_owned(), message.clone(), key.into()))?;
            let result = match turn.state() {
                State::Ended(Some(text)) => Outcome::Text(text.clone()),
                _ if is_refusal_by_exception(&turn) => Outcome::Refused,
                _ => Outcome::Nothing,
            };
            Some(Shifted { trial, mode, message, key, turn, result })
        };
        let mut by_method = trials(mode).into_iter().filter_map(call).collect_vec();
        let is_stub = |shifted: &Shifted| {
            !shifted.turn.went_wrong()
                && match &shifted.result {
                    Outcome::Text(text) => {
                        *text == shifted.message
                            || by_method.iter().all(|other| other.result == shifted.result)
                    }
                    _ => true,
                }
        };
        if by_method.iter().all(is_stub) {
            by_method.clear();
        }
        let route = route_for(routes, mode, routes.bench.calls(name));
        let by_console = route
            .ok_or_else(|| routes.why_no("questions for the direction, the message and the key"))
            .map(|route| {
                let follow = |(trial, message, key): (Trial, String, u16)| {
                    let turn = route.follow(Inputs { message: &message, key, ..SAMPLE });
                    Shifted {
                        trial,
                        mode,
                        result: read_result(route, &turn, &message, key, mode),
                        message,
                        key,
                        turn,
                    }
                };
                trials(mode).into_iter().map(follow).collect()
            });
        let is_chosen = route.is_some_and(|route| {
            route.answers.iter().any(|answer| matches!(answer, Answer::Choice(..)))
        });
        Self { by_console, is_chosen, by_method }
    }
}

fn is_complete(route: &&Route) -> bool {
    route.has(&[Answer::Message, Answer::Key])
}

/// Whether the route ends in the sample, rightly shifted this way.
fn gives(route: &Route, mode: Mode) -> bool {
    let due = shifted(SAMPLE.message, SAMPLE.key, mode);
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
    route.end.went_wrong()
        || route.end.said().zip(other.said()).any(|(line, other)| {
            line.text != other.text && !is_echo(line) && line.shape != other.shape
        })
}

/// The route that the program offers for this direction, or else any that goes that way. One
/// that leads to no result counts only if the direction `is_attempted`.
fn route_for(routes: &Routes, mode: Mode, is_attempted: bool) -> Option<&Route> {
    let is_offered = |route: &&Route| claimed_mode(route) == Some(mode) && !route.is_guessed;
    let offered = routes.by_words.iter().filter(is_complete).filter(is_offered).collect_vec();
    if let Some(right) = offered.iter().find(|route| gives(route, mode)) {
        return Some(right);
    }
    let is_swapped =
        offered.iter().any(|route| route.chosen_mode().is_some() && gives(route, mode.opposite()));
    let goes_that_way =
        |route: &&Route| gives(route, mode) && route.chosen_mode() != Some(mode.opposite());
    let unlabelled =
        (!is_swapped).then(|| routes.all().filter(is_complete).find(goes_that_way)).flatten();
    unlabelled.or_else(|| {
        offered
            .iter()
            .copied()
            .find(|route| has_result(route))
            .or(offered.first().copied().filter(|_| is_attempted))
    })
}

fn is_refusal_by_exception(turn: &Turn) -> bool {
    matches!(turn.state(), State::Crashed(crash) if crash.class == "IllegalArgumentException")
}

/// The text in a turn that is nearest to the right result.
fn read_result(route: &Route, turn: &Turn, message: &str, key: u16, mode: Mode) -> Outcome {
    let due = shifted(message, key, mode);
    if turn.said().any(|line| line.text.contains(due.trim())) {
        return Outcome::Text(due);
    }
    // A key is refused with words that no message changes, and that the sample's key does not get.
    let with_sample = route.follow(Inputs { key, ..SAMPLE });
    let is_new = |line: &&Line| {
        !route.end.history().flat_map(Turn::said).any(|usual| usual.site == line.site)
    };
    let is_constant = |line: &Line| {
        with_sample.history().flat_map(Turn::said).any(|other| other.text == line.text)
    };
    let is_whole = turn.history().count() == route.end.history().count();
    if key != SAMPLE.key && turn.history().flat_map(Turn::said).filter(is_new).any(is_constant)
        || is_refusal_by_exception(turn)
    {
        return Outcome::Refused;
    }
    let lines = turn.said().map(|line| line.as_pasted()).collect_vec();
    let candidates = lines.iter().flat_map(|line| {
        let after_label =
            split(line).map(|(.., rest)| rest).or(line.raw.split_once(": ").map(|(_, rest)| rest));
        after_label
            .into_iter()
            .chain([line.raw.as_str()])
            .map(|text| unquoted(text.strip_prefix(' ').unwrap_or(text)))
    });
    let distance = |text: &&str| {
        (
            text.is_empty(),
            *text == message,
            text.chars().count().abs_diff(due.len()) + strsim::levenshtein(text, &due),
        )
    };
    match candidates.min_by_key(distance) {
        Some(text) if is_whole && !turn.went_wrong() => Outcome::Text(text.to_owned()),
        _ if turn.waits() && key != SAMPLE.key && with_sample.site == turn.site => Outcome::Refused,
        _ => Outcome::Nothing,
    }
}
