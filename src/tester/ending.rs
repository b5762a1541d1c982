//! How runs end, in any exercise: crashes, endless loops, and whether the program exits.

use std::rc::Rc;

use super::blame::Blame;
use super::judgement::{Finding, Judged, KEPT, NOT_REACHED, Unseen, broken};
use super::play::Turn;
use super::play::dialogue::{MOST_ANSWERS, answers, search};
use super::play::vocabulary::DECLINING;
use super::report::Reason;
use crate::check::fault::Explanation;
use crate::java::{Cause, Crash, State};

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

enum Mistake<'a> {
    Crashes(&'a Crash),
    Endless { line: usize },
    StartsOver,
    KeepsAsking,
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
            broken(Mistake::Crashes(crash), turn, &crash.to_string(), Blame::Line(crash.at))
        }
        State::Stopped(problem) if *problem.cause == Cause::Endless => {
            let mistake = Mistake::Endless { line: problem.at.line };
            broken(mistake, turn, "it never stops", Blame::Line(problem.at))
        }
        State::Stopped(problem) => Err(Unseen::Unknown(Reason::stopped_by(problem)).into()),
        State::Waiting(..) | State::Ended(_) => Ok(()),
    }
}

/// The rule that a program exits. `troubles` are its turns that went wrong on proper input.
pub fn ends(troubles: &[Rc<Turn>], endings: &[Finding<Ending>]) -> Judged {
    // A fault counts for more than a limit of ours, so it is looked for first.
    let is_fault = |turn: &&Rc<Turn>| match turn.state() {
        State::Stopped(problem) => *problem.cause == Cause::Endless,
        _ => true,
    };
    let shortest = troubles.iter().filter(is_fault).min_by_key(|turn| turn.history().count());
    shortest.into_iter().chain(troubles).try_for_each(survives)?;
    for ending in endings {
        let (mistake, turn) = match ending.as_ref()? {
            Ending::Exits => continue,
            Ending::StartsOver(turn) => (Mistake::StartsOver, turn),
            Ending::KeepsAsking(turn) => (Mistake::KeepsAsking, turn),
        };
        let declined = turn.answer(answers(turn, DECLINING).first().map_or("", String::as_str));
        let repeated = turn.repeated.or(declined.repeated);
        let blame = repeated.map_or(Blame::LastTest, |repeated| Blame::Line(repeated.at));
        return broken(mistake, turn, &turn.prompt().text, blame);
    }
    if endings.is_empty() { Err(Unseen::NotWritten.into()) } else { KEPT }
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

impl From<Mistake<'_>> for Explanation {
    fn from(mistake: Mistake) -> Self {
        let exit = "the end of the program";
        match mistake {
            Mistake::Crashes(crash) => {
                let is = |class: &str, text: &str| {
                    crash.class.contains(class)
                        && crash.message.iter().any(|said| said.contains(text))
                };
                let title = format!("A crash with {}", crash.class);
                Self::new(title, "no exception", format!("The program crashes with {crash}.")).because(&[
                    (is("Arithmetic", "zero"), "a division or a % by zero."),
                    (is("IndexOutOfBounds", ""), "an index past the end. The first is 0, and the last is one less than the length."),
                    (is("NoSuchElement", "No line") || is("IllegalState", "closed"), "a Scanner was closed before this read. Closing any Scanner closes System.in."),
                    (is("NumberFormat", "\"\""), "nextLine() read the empty rest of a line that nextInt() or next() left."),
                    (is("IllegalFormatConversion", ""), "a format that does not fit its value. %d takes whole numbers, and %f takes doubles."),
                ])
            }
            Mistake::Endless { line } => Self::new(
                "An endless loop",
                "the program goes on",
                format!(
                    "The loop at line {line} never ends: it reads nothing, and nothing in it changes what its condition tests."
                ),
            ),
            Mistake::StartsOver => Self::new(
                "The program starts again",
                exit,
                "The exercise is over here, and the program starts again without asking.",
            ),
            Mistake::KeepsAsking => Self::new(
                "No way out",
                exit,
                "The exercise is over here. The program asks what to do, and goes on after “n”, “no”, “0” and every answer that it offers.",
            ),
        }
    }
}
