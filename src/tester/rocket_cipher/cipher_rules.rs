//! The rules of the cipher.

use std::rc::Rc;

use super::cipher_behaviour::{CipherBehaviour, Direction, Outcome, Shifted, Trial, key_of};
use super::mistakes::{Mistake, REFUSES_LARGE_KEYS};
use crate::check::cipher::faults::CipherFault;
use crate::check::cipher::read::Value;
use crate::check::cipher::shift::Shift;
use crate::check::console;
use crate::check::fault::shared_start;
use crate::logic::cipher::Mode;
use crate::tester::blame::Blame;
use crate::tester::ending::survives;
use crate::tester::judgement::{Breach, Finding, Judged, KEPT, Shortfall, Unseen, broken};
use crate::tester::play::Turn;

const MODES: [Mode; 2] = [Mode::Encrypt, Mode::Decrypt];

fn of_trial(all: &[Shifted], trial: Trial) -> impl Iterator<Item = &Shifted> {
    all.iter().filter(move |shifted| shifted.trial == trial)
}

impl CipherBehaviour {
    /// What the user sees. But a fault in passing the message on is not held against the method.
    fn results(&self, mode: Mode) -> Finding<&[Shifted]> {
        let consoles = MODES.iter().filter_map(|&mode| self[mode].by_console.as_ref().ok());
        let passes_on = consoles.flat_map(|all| of_trial(all, Trial::Plain)).all(Shifted::is_right);
        match &self[mode] {
            Direction { by_console: Ok(all), by_method, .. }
                if passes_on || by_method.is_empty() =>
            {
                Ok(all)
            }
            Direction { by_console: Err(why), by_method, .. } if by_method.is_empty() => {
                Err(why.clone())
            }
            Direction { by_method, .. } => Ok(by_method),
        }
    }
}

pub fn asks_message(seen: &CipherBehaviour) -> Judged {
    if let Some(turn) = &seen.skips_message {
        let read =
            turn.said().find(|line| line.words().has(&["message", "text"])).map(|line| line.at);
        return broken(
            Mistake::MessageNotRead,
            turn,
            &turn.prompt().text,
            read.map_or(Blame::LastTest, Blame::Line),
        );
    }
    seen.trouble.iter().try_for_each(survives)?;
    for Direction { by_console, is_chosen, by_method } in MODES.map(|mode| &seen[mode]) {
        let plain =
            of_trial(by_console.as_ref()?, Trial::Plain).zip(of_trial(by_method, Trial::Plain));
        for (typed, called) in
            plain.filter(|(typed, called)| !typed.is_right() && !called.turn.went_wrong())
        {
            let Outcome::Text(result) = &called.result else { continue };
            let printed: String =
                typed.turn.pieces.iter().map(|piece| piece.text.as_str()).collect();
            if !printed.contains(result.trim()) {
                return not_passed_on(typed, result);
            }
        }
        if !is_chosen {
            return Err(Unseen::NotWritten.into());
        }
    }
    KEPT
}

fn not_passed_on(typed: &Shifted, result: &str) -> Judged {
    let read = typed
        .turn
        .console()
        .find(|piece| piece.text.trim_end() == typed.message)
        .map(|piece| piece.at);
    let actual = if let Outcome::Text(text) = &typed.result { text } else { "" };
    let reads_one_word = typed.message.contains(' ');
    let blame = match (
        read,
        typed.turn.said().find(|line| !actual.is_empty() && line.text.contains(actual)),
    ) {
        (Some(read), _) if reads_one_word => Blame::Line(read),
        (_, Some(line)) => Blame::cause_of(line),
        _ => Blame::LastTest,
    };
    if !reads_one_word {
        survives(&typed.turn)?;
    }
    broken(Mistake::NotPassedOn { typed, result }, &typed.turn, actual, blame)
}

pub fn shifts(mode: Mode, seen: &CipherBehaviour) -> Judged {
    all_right(seen.results(mode)?, Trial::Plain)
}

/// A cipher that wraps in neither direction has one mistake.
pub fn wraps(mode: Mode, seen: &CipherBehaviour) -> Judged {
    let judge = |mode: Mode| {
        shifts(mode, seen).map_err(Shortfall::elsewhere)?;
        all_right(seen.results(mode)?, Trial::Wrap)
    };
    let cause = |judged: &Judged| {
        if let Err(Shortfall::Broken(breach)) = judged {
            breach.explanation.cause.clone()
        } else {
            None
        }
    };
    let (judged, encrypting) = (judge(mode), judge(Mode::Encrypt));
    if cause(&judged).is_some() && cause(&judged) == cause(&encrypting) {
        encrypting
    } else {
        judged
    }
}

pub fn large_keys(seen: &CipherBehaviour) -> Judged {
    let judge = |mode: Mode| {
        shifts(mode, seen).map_err(Shortfall::elsewhere)?;
        let results = seen.results(mode)?;
        let refuses =
            of_trial(results, Trial::LargeKey).all(|shifted| shifted.result == Outcome::Refused);
        let judged = if refuses {
            Ok(Some(REFUSES_LARGE_KEYS))
        } else {
            all_right(results, Trial::LargeKey)
        };
        // Without the wrap, no large key can work.
        if refuses || judged.is_err() { wraps(mode, seen).and(judged) } else { judged }
    };
    match MODES.map(judge) {
        [_, broken @ Err(Shortfall::Broken(_))]
            if !matches!(judge(Mode::Encrypt), Err(Shortfall::Broken(_))) =>
        {
            broken
        }
        [encrypting, decrypting] => encrypting.and(decrypting),
    }
}

fn all_right(all: &[Shifted], trial: Trial) -> Judged {
    let Some(wrong) = of_trial(all, trial).find(|shifted| !shifted.is_right()) else { return KEPT };
    let turn = &wrong.turn;
    let actual = match &wrong.result {
        Outcome::Text(actual) => actual,
        Outcome::Refused => {
            return broken(
                Mistake::KeyRefused(wrong.key),
                turn,
                &turn.prompt().text,
                refusing_line(turn),
            );
        }
        Outcome::Nothing => {
            return survives(turn).and(broken(Mistake::NoResult(wrong), turn, "", Blame::LastTest));
        }
    };
    let (line, key) = (console::Line::printed(1, actual), key_of(wrong.key));
    let shift = Shift {
        source: Value { line: &line, text: &wrong.message, is_inline: false },
        key: &key,
        mode: wrong.mode,
    };
    let same = shared_start(actual, &wrong.due());
    let blame = match actual.chars().nth(same) {
        Some(printed) => Blame::Formula {
            number: u32::from(printed).into(),
            shown: None,
            ingredients: Vec::new(),
        },
        None => Blame::LastTest,
    };
    let breach = Breach::new(
        CipherFault::WrongResult { shift, actual },
        turn,
        actual,
        blame.or(Blame::LastTest),
    );
    Err(Shortfall::Broken(Rc::new(Breach { column: Some(same + 1), ..breach })))
}

fn refusing_line(turn: &Turn) -> Blame {
    turn.said().next().map_or(Blame::LastTest, Blame::cause_of)
}
