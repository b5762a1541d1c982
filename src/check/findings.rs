//! What the judges write down as they go.

use std::collections::BTreeSet;

use super::console::{Ending, Line, Run};
use super::doubt::Doubt;
use super::exercise::Exercise;
use super::fault::{Explanation, Fault, shared_start};
use super::probe::Probe;
use crate::logic::number::Decimal;
use crate::logic::text::shortened;

const DIFFERENCES_LISTED: usize = 25;
const NOTES_LISTED: usize = 10;
const DOUBTS_LISTED: usize = 5;

/// Why one part of a run, such as a round or a puzzle, was not judged to its end.
pub enum Stop {
    Breaks(Box<Fault>),
    Unclear(Doubt),
}

pub type Judged<T = ()> = Result<T, Stop>;

impl From<Doubt> for Stop {
    fn from(doubt: Doubt) -> Self {
        Self::Unclear(doubt)
    }
}

impl Stop {
    pub fn fault(line: &Line, fault: impl Into<Explanation>) -> Self {
        Self::breaks(line.number, None, line.text(), fault.into())
    }

    /// A fault where nothing was printed, just below `last`.
    pub fn missing_after(last: &Line, fault: impl Into<Explanation>) -> Self {
        Self::breaks(last.last_number() + 1, None, "", fault.into())
    }

    /// A fault in `actual`, the end of a line, whose every character counts. It is marked where it
    /// first differs.
    pub fn mismatch(line: &Line, actual: &str, fault: impl Into<Explanation>) -> Self {
        let explanation = fault.into();
        let same = shared_start(actual, &explanation.expected);
        let label =
            line.raw.trim_end().chars().count().saturating_sub(actual.trim_end().chars().count());
        Self::breaks(line.number_at(label + same), Some(same + 1), actual, explanation)
    }

    pub fn unread(line: &Line, what: impl ToString) -> Self {
        let (text, what) = (line.text().to_owned(), what.to_string());
        Doubt::Unread { line: line.number, text, what }.into()
    }

    pub fn unsure(line: &Line) -> Self {
        Self::unread(line, "one plain statement")
    }

    pub fn no_answers(line: &Line) -> Self {
        Doubt::NoAnswers { line: line.number }.into()
    }

    pub fn doubt(doubt: impl ToString) -> Self {
        Doubt::Particular(doubt.to_string()).into()
    }

    fn breaks(line: usize, column: Option<usize>, actual: &str, explanation: Explanation) -> Self {
        Self::Breaks(Box::new(Fault { line, column, actual: actual.to_owned(), explanation }))
    }
}

/// A line that is not the handout's. An empty side means that only the other has the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub line: usize,
    pub actual: String,
    pub handout: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub exercise: Option<Exercise>,
    /// In the order of their lines.
    pub faults: Vec<Fault>,
    pub doubts: Vec<Doubt>,
    pub differences: Vec<Difference>,
    pub notes: Vec<String>,
    /// Whether any result of the program was held against a rule.
    pub has_judged: bool,
    /// The line at which a run stops before its program's end.
    pub stopped_at: Option<usize>,
    /// The names of the probes whose input was in the run, whatever the program made of it.
    exercised: BTreeSet<String>,
    pub unexercised: Vec<Probe>,
    /// What the handout asks for and no run can show.
    pub out_of_reach: Vec<&'static str>,
}

impl Findings {
    pub fn new(exercise: Option<Exercise>) -> Self {
        Self { exercise, ..Self::default() }
    }

    /// Writes down how a part went, so that the next part can be judged all the same.
    pub fn record<T>(&mut self, judged: Judged<T>) -> Option<T> {
        judged.map_err(|stop| self.add(stop)).ok()
    }

    pub fn add(&mut self, stop: Stop) {
        match stop {
            Stop::Breaks(fault) => {
                let title = &fault.explanation.title;
                if self.faults.iter().all(|known| known.explanation.title != *title) {
                    self.faults.push(*fault);
                    self.faults.sort_by_key(Fault::position);
                }
            }
            Stop::Unclear(doubt) => {
                if self.doubts.len() < DOUBTS_LISTED && !self.doubts.contains(&doubt) {
                    self.doubts.push(doubt);
                }
            }
        }
    }

    /// Judges a part, and turns each of its faults into a doubt if it rests on a line that is
    /// not plain. `unsure_line` is asked about the faults in order.
    pub fn judge_warily<'a>(
        &mut self,
        judge: impl FnOnce(&mut Self) -> Judged,
        mut unsure_line: impl FnMut(&Fault) -> Option<&'a Line>,
    ) {
        let earlier = std::mem::take(&mut self.faults);
        let judged = judge(self);
        self.record(judged);
        for fault in std::mem::replace(&mut self.faults, earlier) {
            self.add(unsure_line(&fault).map_or(Stop::Breaks(Box::new(fault)), Stop::unsure));
        }
    }

    pub fn note(&mut self, note: impl ToString) {
        let note = note.to_string();
        if self.notes.len() < NOTES_LISTED && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// The run stops where the program waits for input, so it is judged as far as it goes.
    pub fn stops_waiting(&mut self, run: &Run) {
        if !matches!(run.ending, Ending::Gap) {
            self.stopped_at = run.lines.last().map(|line| line.last_number());
        }
    }

    /// The run stops where `what` is due. That is the `fault` only if the program is seen to end.
    pub fn stops_before(&mut self, run: &Run, what: &str, fault: impl Into<Explanation>) -> Judged {
        match (run.ending, run.lines.last()) {
            (Ending::Exit, Some(last)) => Err(Stop::missing_after(last, fault)),
            (Ending::Unknown, _) => Err(Doubt::MissingOrCut { what: what.to_owned() }.into()),
            // A crash is explained by itself.
            _ => {
                self.stops_waiting(run);
                Ok(())
            }
        }
    }

    pub fn exercised(&mut self, rule: impl ToString) {
        self.exercised.insert(rule.to_string());
    }

    pub fn exercised_if(&mut self, condition: bool, rule: impl ToString) {
        if condition {
            self.exercised(rule);
        }
    }

    /// Lists the probes that the run has left untried. Call it after judging.
    pub fn suggest(&mut self, probes: Vec<Probe>, out_of_reach: &[&'static str]) {
        let untried = probes.into_iter().filter(|probe| !self.exercised.contains(&probe.name));
        self.unexercised.extend(untried);
        self.out_of_reach.extend(out_of_reach);
    }

    /// Lists `actual`, which stands on `line`, unless it is the handout's text. Lines that are ours
    /// and not the handout's must not be passed here.
    pub fn compare(&mut self, line: &Line, actual: &str, handout: &str) {
        let actual = actual.trim();
        let is_same =
            actual == handout || !handout.is_empty() && same_but_for_console(actual, handout);
        // A bare number that no rule is about is a debug line.
        let is_bare_number = handout.is_empty() && actual.parse::<Decimal>().is_ok();
        if is_same || is_bare_number || self.differences.len() == DIFFERENCES_LISTED {
            return;
        }
        let actual = shortened(actual, 120);
        // A line that differs in every round is listed once.
        if !self.differences.iter().any(|known| known.actual == actual && known.handout == handout)
        {
            let (line, handout) = (line.number, handout.to_owned());
            self.differences.push(Difference { line, actual, handout });
            self.differences.sort_by_key(|difference| difference.line);
        }
    }

    /// Lists a line that the handout does not have.
    pub fn extra(&mut self, line: &Line) {
        self.compare(line, line.text(), "");
    }

    /// Lists a line of the handout that should have come near `line`.
    pub fn missing(&mut self, line: &Line, handout: &str) {
        self.compare(line, "", handout);
    }
}

/// A console may print `?` or other marks for a symbol, and a comma for a decimal point.
fn same_but_for_console(actual: &str, handout: &str) -> bool {
    let has_symbols = !handout.is_ascii();
    let kept = |text: &str| -> String {
        let ascii = text.chars().filter(|&c| !has_symbols || (c.is_ascii() && c != '?'));
        ascii.map(|c| if c == ',' && has_symbols { '.' } else { c }).collect()
    };
    kept(actual).trim() == kept(handout).trim()
}
