//! How runs end, in any exercise: crashes, endless loops, and whether the program exits.

use std::rc::Rc;

use super::blame::Blame;
use super::judgement::{Finding, Judged, KEPT, NOT_REACHED, Unseen, broken, is_broken};
use super::play::Turn;
use super::play::dialogue::{MOST_ANSWERS, answers, search};
use super::play::vocabulary::DECLINING;
use super::report::Reason;
use crate::check::fault::Explanation;
use crate::java::{Cause, Crash, Loop, State};

/// How many questions may stand between the end of an exercise and the exit.
const QUESTIONS_AT_THE_END: usize = 3;

/// What a program does once its exercise is over.
pub enum Ending {
    Exits,
    /// It begins again without asking.
    StartsOver(Rc<Turn>),
    /// It asks what to do, and no answer ends it.
    KeepsAsking(Rc<Turn>),
}

impl Ending {
    /// Even a program that `starts_over` may take one answer, such as a 0, to quit.
    pub fn after(last: &Rc<Turn>, starts_over: bool) -> Finding<Self> {
        let depth = if starts_over { 1 } else { QUESTIONS_AT_THE_END };
        if search(last, depth, DECLINING, |turn| turn.has_ended().then_some(())).next().is_some() {
            Ok(Self::Exits)
        } else if last.went_wrong() {
            Err(NOT_REACHED)
        } else if starts_over {
            Ok(Self::StartsOver(Rc::clone(last)))
        } else if was_asked_thoroughly(last) {
            Ok(Self::KeepsAsking(Rc::clone(last)))
        } else {
            Err(Unseen::no_way("answer that ends the program"))
        }
    }
}

/// Whether every likely answer was tried, and none led anywhere but back or on to another read.
fn was_asked_thoroughly(question: &Rc<Turn>) -> bool {
    let answers = answers(question, DECLINING);
    let is_stopped = |answer| matches!(question.answer(answer).state(), State::Stopped(_));
    answers.len() < MOST_ANSWERS && !answers.iter().any(is_stopped)
}

/// Whether a turn on proper input ran well. Only a crash or a proven endless loop is a fault.
pub fn survives(turn: &Rc<Turn>) -> Judged<()> {
    match turn.state() {
        State::Crashed(crash) => {
            broken(explain_crash(crash), turn, &crash.to_string(), Blame::Line(crash.at))
        }
        State::Stopped(problem) if *problem.cause == Cause::Endless => {
            broken(endless(problem.at.line), turn, "it never stops", Blame::Line(problem.at))
        }
        State::Stopped(problem) => Err(Unseen::Unknown(Reason::stopped_by(problem)).into()),
        State::Waiting(..) | State::Ended(_) => Ok(()),
    }
}

/// The rule that a program exits. `troubles` are its turns that went wrong on proper input.
pub fn ends(troubles: &[Rc<Turn>], endings: &[Finding<Ending>]) -> Judged {
    // A fault counts for more than a limit of ours, so it is looked for first.
    let faults = troubles.iter().filter(|turn| is_broken(&survives(turn)));
    let shortest = faults.min_by_key(|turn| turn.history().count());
    shortest.into_iter().chain(troubles).try_for_each(survives)?;
    for ending in endings {
        let (mistake, turn) = match ending.as_ref()? {
            Ending::Exits => continue,
            Ending::StartsOver(turn) => (starts_over(), turn),
            Ending::KeepsAsking(turn) => (keeps_asking(), turn),
        };
        let declined = turn.answer(answers(turn, DECLINING).first().map_or("", String::as_str));
        let blame = blame_loop(turn.repeated.or(declined.repeated));
        return broken(mistake, turn, &turn.prompt().text, blame);
    }
    if endings.is_empty() { Err(Unseen::NotWritten.into()) } else { KEPT }
}

/// For something that happens too often or too seldom, in this loop if it is in one.
pub fn blame_loop(repeated: Option<Loop>) -> Blame {
    repeated.map_or(Blame::LastTest, |repeated| Blame::Line(repeated.at))
}

/// The handouts do not say what must happen on such input, so a crash is only worth a note.
pub fn note_on_unusual(prompt: &Rc<Turn>, answer: &str, what: &str) -> Option<String> {
    let turn = Some(prompt).filter(|prompt| prompt.waits())?.answer(answer);
    let State::Crashed(crash) = turn.state() else { return None };
    let line = crash.at.line;
    Some(format!(
        "Typing {what} (“{answer}”) crashes the program at line {line}. The handout does not cover that."
    ))
}

pub fn explain_crash(crash: &Crash) -> Explanation {
    let is = |class: &str, text: &str| {
        crash.class.contains(class) && crash.message.as_deref().unwrap_or_default().contains(text)
    };
    let closed = "a Scanner was closed before this read. Closing any Scanner closes System.in.";
    let index = "an index past the end. The first is 0, and the last is one less than the length.";
    let leftover = "an empty text was read as a number. After nextInt() or next(), nextLine() gives the empty rest of that line.";
    let format =
        "a format that does not fit its value. %d takes whole numbers, and %f takes doubles.";
    let rule = format!("The program crashes with {crash}.");
    Explanation::new(format!("A crash with {}", crash.class), "no exception", rule).because(&[
        (is("Arithmetic", "zero"), "a division or a % by zero."),
        (is("IndexOutOfBounds", ""), index),
        (is("NoSuchElement", "No line") || is("IllegalState", "closed"), closed),
        (is("NumberFormat", "\"\""), leftover),
        (is("IllegalFormatConversion", ""), format),
        (is("InputMismatch", ""), "a read such as nextInt() met input of another kind."),
    ])
}

fn endless(line: usize) -> Explanation {
    let rule = format!(
        "The loop at line {line} never ends in this run: it goes round without reading, and what its condition tests stays the same."
    );
    Explanation::new("An endless loop", "the program goes on", rule)
}

fn starts_over() -> Explanation {
    let rule = "The exercise is over here, and the program starts again without asking.";
    Explanation::new("The program starts again", "the end of the program", rule)
}

fn keeps_asking() -> Explanation {
    let rule = "The exercise is over here. The program asks what to do, and goes on after “n”, “no”, “0” and every answer that it offers.";
    Explanation::new("No way out", "the end of the program", rule)
}
