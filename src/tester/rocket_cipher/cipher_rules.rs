//! The rules of the cipher.

use std::rc::Rc;

use super::cipher_behaviour::{CipherBehaviour, Direction, Outcome, Shifted};
use super::cipher_trials::Demand;
use super::mistakes::{self, REFUSES_LARGE_KEYS};
use crate::check::cipher::faults::CipherFault;
use crate::check::cipher::read::Value;
use crate::check::cipher::shift::Shift;
use crate::check::console;
use crate::check::fault::shared_start;
use crate::logic::cipher::Mode;
use crate::tester::blame::Blame;
use crate::tester::ending::survives;
use crate::tester::judgement::{Breach, Finding, Judged, KEPT, Shortfall, Unseen, broken};

fn demanding(demand: Demand, all: &[Shifted]) -> impl Iterator<Item = &Shifted> {
    all.iter().filter(move |shifted| shifted.trial.demand == demand)
}

/// What the user sees. But a fault in passing the message on is not held against the method.
fn results(mode: Mode, seen: &CipherBehaviour) -> Finding<&[Shifted]> {
    let consoles = seen.encrypting.by_console.iter().chain(&seen.decrypting.by_console);
    let passes_on = consoles.flat_map(|all| demanding(Demand::Plain, all)).all(Shifted::is_right);
    let Direction { by_console, by_method, has_empty_method, .. } =
        if mode == Mode::Encrypt { &seen.encrypting } else { &seen.decrypting };
    // `main` may do the work itself, and leave the method empty.
    let shifts_in_main =
        || by_console.iter().flat_map(|all| demanding(Demand::Plain, all)).any(Shifted::is_right);
    if *has_empty_method && by_console.is_ok() && !shifts_in_main() {
        Err(Unseen::NotWritten)
    } else if by_method.is_empty() || by_console.is_ok() && passes_on {
        by_console.as_deref().map_err(Unseen::clone)
    } else {
        Ok(by_method)
    }
}

pub fn asks_message(seen: &CipherBehaviour) -> Judged {
    if let Some(turn) = &seen.skips_message {
        let prompt = turn.said().find(|line| line.words().has(&["message", "text"]));
        let blame = Blame::line_or_last_test(prompt.map(|line| line.at));
        return broken(mistakes::message_not_read(), turn, &turn.prompt().text, blame);
    }
    seen.trouble.iter().try_for_each(survives)?;
    for Direction { by_console, is_chosen, by_method, .. } in [&seen.encrypting, &seen.decrypting] {
        for (typed, called) in demanding(Demand::Plain, by_console.as_ref()?).zip(by_method) {
            shows_what_method_gives(typed, called)?;
        }
        if !is_chosen {
            return Err(Unseen::NotWritten.into());
        }
    }
    KEPT
}

fn shows_what_method_gives(typed: &Shifted, called: &Shifted) -> Judged {
    let Shifted { trial, turn, .. } = typed;
    let printed: String = turn.pieces.iter().map(|piece| piece.text.as_str()).collect();
    let is_lost = |result: &&str| !typed.is_right() && !printed.contains(result.trim());
    let Some(result) = called.text().filter(is_lost) else { return KEPT };
    let actual = typed.text().unwrap_or_default();
    let blame = if trial.message.contains(' ') {
        // The second word may well crash the next read, but the mistake is in this one.
        let read = turn.console().find(|piece| piece.text.trim_end() == trial.message);
        Blame::line_or_last_test(read.map(|piece| piece.at))
    } else {
        survives(turn)?;
        let shown = turn.said().find(|line| !actual.is_empty() && line.text.contains(actual));
        shown.map_or(Blame::LastTest, Blame::cause_of)
    };
    broken(mistakes::not_passed_on(trial, result), turn, actual, blame)
}

/// Decrypting that goes through the formula for encrypting shares that formula's mistake.
pub fn shifts(mode: Mode, seen: &CipherBehaviour) -> Judged {
    let line = |judged: &Judged| match judged {
        Err(Shortfall::Broken(breach)) => Some(breach.blame.line(&breach.turn)),
        _ => None,
    };
    let judged = meets(Demand::Plain, mode, seen);
    let Some(wrong) = line(&judged) else { return judged };
    let encrypting = [Demand::Plain, Demand::Wrap].map(|demand| meets(demand, Mode::Encrypt, seen));
    encrypting.into_iter().find(|other| line(other) == Some(wrong)).unwrap_or(judged)
}

/// A cipher that wraps in neither direction has one mistake.
pub fn wraps(mode: Mode, seen: &CipherBehaviour) -> Judged {
    let judge = |mode: Mode| {
        shifts(mode, seen).map_err(Shortfall::elsewhere)?;
        meets(Demand::Wrap, mode, seen)
    };
    let cause = |judged: &Judged| match judged {
        Err(Shortfall::Broken(breach)) => breach.explanation.cause.clone(),
        _ => None,
    };
    let (judged, encrypting) = (judge(mode), judge(Mode::Encrypt));
    let is_same_mistake = cause(&judged).is_some() && cause(&judged) == cause(&encrypting);
    if is_same_mistake { encrypting } else { judged }
}

pub fn large_keys(seen: &CipherBehaviour) -> Judged {
    match [Mode::Encrypt, Mode::Decrypt].map(|mode| takes_large_keys(mode, seen)) {
        // A fault in one direction counts for more than a doubt about the other.
        [Err(Shortfall::Unseen(_)), fault @ Err(Shortfall::Broken(_))] => fault,
        [encrypting, decrypting] => encrypting.and(decrypting),
    }
}

fn takes_large_keys(mode: Mode, seen: &CipherBehaviour) -> Judged {
    shifts(mode, seen).map_err(Shortfall::elsewhere)?;
    let mut large = demanding(Demand::LargeKey, results(mode, seen)?);
    if large.all(|shifted| shifted.result == Outcome::Refused) {
        return wraps(mode, seen).and(Ok(Some(REFUSES_LARGE_KEYS)));
    }
    // Without the wrap, no large key can work.
    meets(Demand::LargeKey, mode, seen).or_else(|fault| wraps(mode, seen).and(Err(fault)))
}

fn meets(demand: Demand, mode: Mode, seen: &CipherBehaviour) -> Judged {
    let wrong = demanding(demand, results(mode, seen)?).find(|shifted| !shifted.is_right());
    let Some(wrong @ Shifted { trial, turn, result }) = wrong else { return KEPT };
    match result {
        Outcome::Text(actual) => Err(Shortfall::Broken(Rc::new(wrong_result(wrong, actual)))),
        Outcome::Refused => {
            let blame = turn.said().next().map_or(Blame::LastTest, Blame::cause_of);
            broken(mistakes::key_refused(trial.key), turn, &turn.prompt().text, blame)
        }
        Outcome::Nothing => {
            survives(turn)?;
            broken(mistakes::no_result(trial), turn, "", Blame::LastTest)
        }
    }
}

fn wrong_result(Shifted { trial, turn, .. }: &Shifted, actual: &str) -> Breach {
    let (line, key) = (console::Line::printed(1, actual), trial.parsed_key());
    let source = Value { line: &line, text: &trial.message, is_inline: false };
    let shift = Shift { source, key: &key, mode: trial.mode };
    let same = shared_start(actual, &trial.due());
    let code = actual.chars().nth(same).map(|wrong| f64::from(u32::from(wrong)));
    let formula = |number| Blame::Formula { number, shown: None, ingredients: Vec::new() };
    let blame = code.map_or(Blame::LastTest, |code| formula(code).or(Blame::LastTest));
    let fault = CipherFault::WrongResult { shift, actual };
    Breach { column: Some(same + 1), ..Breach::new(fault, turn, actual, blame) }
}
