//! Tests the cipher, at the console and through `encrypt` and `decrypt`.

use std::rc::Rc;

use itertools::Itertools;

use super::questions::{Answer, asked_by};
use super::route::{Inputs, Route, Routes, SAMPLE};
use crate::check::cipher::faults::CipherFault;
use crate::check::cipher::read::{Label, Value, split};
use crate::check::cipher::shift::{Shift, unquoted};
use crate::check::console::Line;
use crate::check::fault::Explanation;
use crate::check::findings::Stop;
use crate::java::{State, Stream};
use crate::logic::cipher::key::{ALPHABET, LETTERS};
use crate::logic::cipher::{Key, Mode, shift};
use crate::marking::faults::ProgramFault;
use crate::marking::report::Rule;
use crate::marking::script::Entry;
use crate::marking::sheet::Sheet;
use crate::marking::turn::{Printed, Turn};

pub const ASKS: Rule =
    Rule::new("Asks message", "The direction, the message and the key are asked");
const ENCRYPTS: Rule = Rule::new("Encrypts", "Encrypting moves each character on by the key");
const DECRYPTS: Rule = Rule::new("Decrypts", "Decrypting moves each character back");
const WRAPS_ON: Rule =
    Rule::new("Wraps on", "Encrypting wraps around all 95 characters, with keys up to 95");
const WRAPS_BACK: Rule =
    Rule::new("Wraps back", "Decrypting wraps around all 95 characters, with keys up to 95");
const LARGE_KEYS: Rule = Rule::new("Large keys", "Keys above 95 work too");
pub const SHIFTS: [Rule; 5] = [ENCRYPTS, DECRYPTS, WRAPS_ON, WRAPS_BACK, LARGE_KEYS];

fn shifted(inputs: Inputs, mode: Mode) -> String {
    shift(inputs.message, &key_of(inputs), mode)
}

fn key_of(inputs: Inputs) -> Key {
    inputs.key.to_string().parse().unwrap_or_default()
}

pub fn test(routes: &Routes, sheet: &mut Sheet) {
    // Many programs trim their input, so the space stands in the middle.
    let mut alphabet = ALPHABET.map(char::from).collect_vec();
    alphabet.rotate_left(1);
    alphabet.swap(47, usize::from(LETTERS) - 1);
    let alphabet = String::from_iter(alphabet);
    let letters = u16::from(LETTERS);
    let mut has_both = true;
    for (mode, plain, wraps) in
        [(Mode::Encrypt, ENCRYPTS, WRAPS_ON), (Mode::Decrypt, DECRYPTS, WRAPS_BACK)]
    {
        let route = route_for(routes, mode);
        has_both &= route.is_some_and(Route::has_choice);
        let [short, spaced] =
            if mode == Mode::Encrypt { ["xyz~", "Uptown Funk"] } else { ["$%!a", "Zuyt|s%Kzsp"] };
        let trials = [(plain, SAMPLE.message, SAMPLE.key), (plain, spaced, 5), (wraps, short, 9)]
            .into_iter();
        let trials = trials
            .chain([1, 9, 47, letters - 1, letters].map(|key| (wraps, alphabet.as_str(), key)));
        let large = [(short, 100), (short, 200)]
            .into_iter()
            .chain([letters + 1, 2 * letters, 1000].map(|key| (alphabet.as_str(), key)));
        for (rule, message, key) in
            trials.chain(large.map(|(message, key)| (LARGE_KEYS, message, key)))
        {
            let inputs = Inputs { message, key, ..SAMPLE };
            if let Some(route) = route {
                judge_console(rule, routes, route, inputs, mode, sheet);
            }
            // The handout's methods take keys up to 95, and `main` may see to larger ones.
            if route.is_none() || key <= letters {
                judge_method(rule, routes, inputs, mode, sheet);
            }
        }
    }
    if has_both { sheet.pass(ASKS) } else { judge_questions(routes, sheet) }
}

fn is_complete(route: &&Route) -> bool {
    route.has(&[Answer::Message, Answer::Key])
}

/// Whether the route ends in the sample, rightly shifted this way.
fn gives(route: &Route, mode: Mode) -> bool {
    let due = shifted(SAMPLE, mode);
    route.end.said().any(|line| line.text.contains(&due))
}

/// The direction that the program's own words give a route, in its menu or at its result.
fn claimed_mode(route: &Route) -> Option<Mode> {
    let labelled = |line: &Printed| match split(&Line::printed(0, &line.text))? {
        (Label::Result(mode), ..) => mode,
        _ => None,
    };
    route.chosen_mode().or_else(|| route.end.said().find_map(labelled))
}

/// An answer that the program does not know leads to the same words whatever the message is.
fn has_result(routes: &Routes, route: &Route) -> bool {
    let other = routes.follow(route, Inputs { message: "Other", ..SAMPLE });
    route.end.went_wrong()
        || !other.said().map(|it| &it.text).eq(route.end.said().map(|it| &it.text))
}

/// The route that the program offers for this direction, or else any that goes that way.
fn route_for<'r>(routes: &'r Routes, mode: Mode) -> Option<&'r Route> {
    let is_offered = |route: &&Route| claimed_mode(route) == Some(mode) && !route.is_guessed;
    let offered = routes.all.iter().filter(is_complete).filter(is_offered).collect_vec();
    if let Some(right) = offered.iter().find(|route| gives(route, mode)) {
        return Some(right);
    }
    let is_swapped =
        offered.iter().any(|route| route.chosen_mode().is_some() && gives(route, mode.opposite()));
    let goes_that_way =
        |route: &&Route| gives(route, mode) && route.chosen_mode() != Some(mode.opposite());
    let unlabelled =
        if is_swapped { None } else { routes.any().filter(is_complete).find(goes_that_way) };
    unlabelled.or_else(|| offered.into_iter().find(|route| has_result(routes, route)))
}

fn judge_console(
    rule: Rule,
    routes: &Routes,
    route: &Route,
    inputs: Inputs,
    mode: Mode,
    sheet: &mut Sheet,
) {
    let (turn, due) = (routes.follow(route, inputs), shifted(inputs, mode));
    if turn.said().any(|line| line.text.contains(due.trim())) {
        sheet.pass(rule);
        sheet.survives(rule, &turn);
        return;
    }
    let is_whole = turn.history().count() == route.end.history().count();
    if inputs.key > LETTERS.into() && (!is_whole || is_refusal(routes, route, inputs, &turn)) {
        sheet.note("The program refuses keys above 95, which the handout leaves as a challenge.");
        return sheet.pass(rule);
    }
    if !sheet.survives(rule, &turn) {
        return;
    }
    let lines = turn.said().map(|line| (line, Line::printed(0, &line.text))).collect_vec();
    let candidates = lines.iter().flat_map(|(printed, line)| {
        let after_label =
            split(line).map(|(.., rest)| rest).or(line.raw.split_once(": ").map(|it| it.1));
        after_label
            .into_iter()
            .chain([line.raw.as_str()])
            .map(move |text| (*printed, unquoted(text.strip_prefix(' ').unwrap_or(text))))
    });
    let distance = |text: &str| {
        (
            text == inputs.message,
            text.is_empty(),
            text.chars().count().abs_diff(due.len()) + strsim::levenshtein(text, &due),
        )
    };
    match candidates.min_by_key(|(_, text)| distance(text)).filter(|_| is_whole) {
        Some((line, actual)) => accuse(rule, &turn, line.clone(), actual, inputs, mode, sheet),
        None => sheet.fail(rule, &turn, None, CipherFault::NoResult),
    }
}

/// Whether a statement that the sample never reached says something that no message changes.
fn is_refusal(routes: &Routes, route: &Route, inputs: Inputs, turn: &Turn) -> bool {
    let other = routes.follow(route, Inputs { message: SAMPLE.message, ..inputs });
    let is_new = |line: &&Printed| {
        !route.end.history().flat_map(Turn::said).any(|it| it.shape == line.shape)
    };
    let is_constant =
        |line: &Printed| other.history().flat_map(Turn::said).any(|it| it.text == line.text);
    turn.history().flat_map(Turn::said).filter(is_new).any(is_constant)
        || matches!(&turn.state, State::Crashed(crash) if crash.class == "IllegalArgumentException")
}

fn judge_method(rule: Rule, routes: &Routes, inputs: Inputs, mode: Mode, sheet: &mut Sheet) {
    let name = if mode == Mode::Encrypt { "encrypt" } else { "decrypt" };
    let entry = Entry::Cipher(name.to_owned(), inputs.message.to_owned(), inputs.key.into());
    let Some(turn) = routes.tester.call(entry).map(|play| play.turn) else { return };
    let outlines = routes.tester.program.outlines();
    let at = outlines
        .iter()
        .find(|it| it.heading.contains(&format!(" {name}(")))
        .map(|it| it.at)
        .unwrap_or_default();
    match &turn.state {
        State::Ended(Some(result)) if *result == shifted(inputs, mode) => sheet.pass(rule),
        State::Ended(result) => {
            let actual = result.as_deref().unwrap_or("null");
            accuse(rule, &turn, Printed::new(actual.to_owned(), at), actual, inputs, mode, sheet);
        }
        _ => _ = sheet.survives(rule, &turn),
    }
}

fn accuse(
    rule: Rule,
    turn: &Rc<Turn>,
    printed: Printed,
    actual: &str,
    inputs: Inputs,
    mode: Mode,
    sheet: &mut Sheet,
) {
    let (line, key) = (Line::printed(1, actual), key_of(inputs));
    let shift = Shift {
        source: Value { line: &line, text: inputs.message, is_inline: false },
        key: &key,
        mode,
    };
    sheet.judge(
        turn,
        &[printed],
        |_| rule,
        |_| Err(Stop::mismatch(&line, actual, CipherFault::WrongResult { shift, actual })),
    );
}

/// Says why the console does not offer both directions.
fn judge_questions(routes: &Routes, sheet: &mut Sheet) {
    let skips_message = |route: &&Route| {
        let mut prompts = route.end.pieces.iter().filter(|piece| {
            piece.stream == Stream::Out && piece.text.trim_end().ends_with([':', '?'])
        });
        prompts.any(|piece| asked_by(&piece.text) == Some(Answer::Message))
    };
    let reads_message =
        routes.all.iter().any(|route| route.has(&[Answer::Message]) && !route.is_guessed);
    let broken = routes.all.iter().find(|route| {
        route.end.went_wrong()
            && !route.is_guessed
            && !matches!(route.answers.last(), Some(Answer::Fixed(_, None)))
    });
    if let Some(route) = routes.all.iter().find(skips_message).filter(|_| !reads_message) {
        let fault = Explanation::new(
            "The message is never read",
            "a pause for the message",
            "The program asks for a message, and goes on without waiting for one.",
        );
        sheet.fail(
            ASKS,
            &route.end,
            None,
            fault.because(&[(
                true,
                "nextLine() reads the empty rest of the line that nextInt() or next() left.",
            )]),
        );
    } else if let Some(route) = broken {
        sheet.survives(ASKS, &route.end);
    } else if routes.all.iter().any(|route| route.is_guessed) {
        sheet.doubt(ASKS, "The questions for the direction, the message and the key could not be told from the others.");
    } else if let Some(route) =
        routes.all.iter().rfind(|route| route.chosen_mode().is_some()).or(routes.all.last())
    {
        sheet.fail(
            ASKS,
            &route.end,
            None,
            ProgramFault::NotWritten("a choice of encrypting or decrypting a typed message"),
        );
    }
}
