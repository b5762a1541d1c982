//! What a tester writes down while playing, rule by rule.

use std::rc::Rc;

use super::budget::is_endless;
use super::faults::ProgramFault;
use super::play::Tester;
use super::report::{Failure, Outcome, Report, Rule};
use super::turn::{Printed, Turn};
use crate::check::Exercise;
use crate::check::doubt::Doubt;
use crate::check::fault::{Explanation, Fault};
use crate::check::findings::{Findings, Judged, Stop};
use crate::java::{Cause, Limit, Location, State};
use crate::logic::text::quoted;

const TOO_SLOW: &str = "The program takes too many steps to be played hundreds of times.";

struct Evidence {
    turn: Rc<Turn>,
    fault: Fault,
    at: Option<Location>,
}

#[derive(Default)]
struct Tally {
    has_passed: bool,
    evidence: Option<Evidence>,
    /// How the rule comes out unless it fails.
    untested: Option<Outcome>,
}

pub struct Sheet<'a> {
    tester: &'a Tester<'a>,
    pub exercise: Exercise,
    tallies: Vec<(Rule, Tally)>,
    notes: Vec<String>,
}

impl<'a> Sheet<'a> {
    pub fn new(tester: &'a Tester<'a>, exercise: Exercise, rules: &[Rule]) -> Self {
        let tallies = rules.iter().map(|&rule| (rule, Tally::default())).collect();
        Self { tester, exercise, tallies, notes: Vec::new() }
    }

    fn update(&mut self, rule: Rule, change: impl FnOnce(&mut Tally)) {
        if let Some((_, tally)) = self.tallies.iter_mut().find(|(it, _)| it.label == rule.label) {
            change(tally);
        }
    }

    pub fn pass(&mut self, rule: Rule) {
        self.update(rule, |tally| tally.has_passed = true);
    }

    /// `line` is the wrong one. Without it, the fault is in how the turn ends.
    pub fn fail(
        &mut self,
        rule: Rule,
        turn: &Rc<Turn>,
        line: Option<&Printed>,
        fault: impl Into<Explanation>,
    ) {
        let actual = line.or(turn.said().next_back()).map_or("", |line| line.text.trim());
        self.fail_at(rule, turn, line.map(|line| line.at).or(turn.location()), actual, fault);
    }

    pub fn fail_at(
        &mut self,
        rule: Rule,
        turn: &Rc<Turn>,
        at: Option<Location>,
        actual: &str,
        fault: impl Into<Explanation>,
    ) {
        let fault =
            Fault { line: 0, column: None, actual: actual.to_owned(), explanation: fault.into() };
        self.keep(rule, Evidence { turn: Rc::clone(turn), fault, at });
    }

    /// Of two runs that break a rule, the one with fewer answers is kept.
    fn keep(&mut self, rule: Rule, new: Evidence) {
        // Runs that were cut short for want of time show nothing.
        if new.turn.is_cut_short || self.tester.budget.is_spent() && !new.turn.went_wrong() {
            return;
        }
        let length = |evidence: &Evidence| evidence.turn.history().count();
        self.update(rule, |tally| {
            if tally.evidence.as_ref().is_none_or(|old| length(&new) < length(old)) {
                tally.evidence = Some(new);
            }
        });
    }

    pub fn doubt(&mut self, rule: Rule, reason: impl ToString) {
        self.update(rule, |tally| {
            _ = tally.untested.get_or_insert(Outcome::Unclear(reason.to_string()))
        });
    }

    pub fn unread(&mut self, rule: Rule, line: &Printed, what: &str) {
        let (number, text) = (line.at.line, quoted(line.text.trim()));
        self.doubt(rule, format!("Line {number} prints {text}, which could not be read as {what}. Use the handout's words there."));
    }

    /// Every rule that is still open is in doubt.
    pub fn give_up(&mut self, reason: impl ToString) {
        for (_, tally) in self.tallies.iter_mut().filter(|(_, tally)| !tally.has_passed) {
            tally.untested.get_or_insert(Outcome::Unclear(reason.to_string()));
        }
    }

    /// For a rule whose input may never come up, through a fault elsewhere.
    pub fn excuse(&mut self, rule: Rule, reason: &str) {
        self.update(rule, |tally| {
            if !tally.has_passed {
                tally.untested.get_or_insert(Outcome::Excused(reason.to_owned()));
            }
        });
    }

    pub fn note(&mut self, note: impl ToString) {
        let note = note.to_string();
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Whether a turn on proper input ran well. If not, that is written down against `rule`.
    pub fn survives(&mut self, rule: Rule, turn: &Rc<Turn>) -> bool {
        let (actual, fault) = match &turn.state {
            State::Crashed(crash) => (crash.to_string(), ProgramFault::Crashes(crash)),
            State::Stopped(problem) => match *problem.cause {
                Cause::Limit(limit) => ("it never stops".to_owned(), ProgramFault::Endless(limit)),
                Cause::Endless => {
                    ("it never stops".to_owned(), ProgramFault::Endless(Limit::Steps))
                }
                _ => {
                    self.doubt(rule, format!("Line {}: {problem}", problem.at.line));
                    return false;
                }
            },
            _ => return true,
        };
        self.fail_at(rule, turn, turn.location(), &actual, fault);
        false
    }

    /// Runs one of the checker's judges over `lines`, which it numbers from 1. `rule_for` tells
    /// the rule that a fault on a line breaks.
    pub fn judge(
        &mut self,
        turn: &Rc<Turn>,
        lines: &[Printed],
        rule_for: impl Fn(usize) -> Rule,
        judge: impl FnOnce(&mut Findings) -> Judged,
    ) {
        let mut findings = Findings::new(Some(self.exercise));
        let line = |number: usize| lines.get(number.saturating_sub(1)).or(lines.last());
        match judge(&mut findings) {
            Err(Stop::Unclear(Doubt::Unread { line: number, what, .. })) => {
                line(number)
                    .into_iter()
                    .for_each(|line| self.unread(rule_for(number), line, &what));
            }
            Err(Stop::Unclear(doubt)) => self.doubt(rule_for(0), doubt),
            judged => _ = findings.record(judged),
        }
        for fault in findings.faults {
            let at = line(fault.line).map(|line| line.at).or(turn.location());
            self.keep(rule_for(fault.line), Evidence { turn: Rc::clone(turn), fault, at });
        }
        findings.notes.into_iter().for_each(|note| self.note(note));
    }

    fn is(&self, rule: Rule, test: fn(&Tally) -> bool) -> bool {
        self.tallies.iter().any(|(it, tally)| *it == rule && test(tally))
    }

    pub fn was_played(&self, rule: Rule) -> bool {
        self.is(rule, |tally| tally.has_passed)
    }

    /// Whether a rule has held in every run so far.
    pub fn is_sound(&self, rule: Rule) -> bool {
        self.is(rule, |tally| tally.has_passed && tally.evidence.is_none())
    }

    /// Whether anything has been decided, either way.
    pub fn is_started(&self) -> bool {
        self.tallies.iter().any(|(_, tally)| tally.has_passed || tally.evidence.is_some())
    }

    /// A run that only reached the tester's own low limits is slow, and no evidence.
    fn confirm_endless_loops(&mut self) {
        // Most rules that an endless loop breaks have the same loop behind them.
        let mut confirmed = Vec::new();
        for (_, tally) in &mut self.tallies {
            let Some(Evidence { turn, at, .. }) = &tally.evidence else { continue };
            if !matches!(turn.state, State::Stopped(_)) || confirmed.contains(at) {
                continue;
            }
            if is_endless(self.tester.program, &turn.script()) {
                confirmed.push(*at);
            } else {
                (tally.evidence, tally.untested) =
                    (None, Some(Outcome::Unclear(TOO_SLOW.to_owned())));
            }
        }
    }

    pub fn finish(mut self) -> Report {
        self.confirm_endless_loops();
        let has_fault = self.tallies.iter().any(|(_, tally)| tally.evidence.is_some());
        if self.tester.budget.is_spent() {
            // What held in the runs that there was time for may not hold in the rest.
            self.tallies.iter_mut().for_each(|(_, tally)| tally.has_passed &= has_fault);
            self.give_up(TOO_SLOW);
        }
        let doubt = self.tallies.iter().find_map(|(_, tally)| match &tally.untested {
            Some(Outcome::Unclear(reason)) => Some(reason.clone()),
            _ => None,
        });
        let outcome =
            |(rule, tally): (Rule, Tally)| (rule, tally.outcome(has_fault, doubt.as_deref()));
        Report {
            exercise: Some(self.exercise),
            rules: self.tallies.into_iter().map(outcome).collect(),
            notes: self.notes,
            runs: self.tester.runs(),
            ..Report::default()
        }
    }
}

impl Tally {
    /// A rule that was never played is put down to the program's fault, or to a doubt, if there is one.
    fn outcome(self, has_fault: bool, doubt: Option<&str>) -> Outcome {
        match (self.evidence, self.untested) {
            (Some(Evidence { turn, fault, at }), _) => Outcome::Failed(Box::new(Failure {
                fault,
                at,
                script: turn.script(),
                console: turn.console(),
            })),
            (_, Some(Outcome::Excused(reason))) if !has_fault => Outcome::Unclear(reason),
            (_, Some(outcome)) => outcome,
            _ if self.has_passed => Outcome::Passed,
            _ if has_fault && doubt.is_none() => Outcome::NotReached,
            _ => Outcome::Unclear(doubt.unwrap_or("The program never came to this.").to_owned()),
        }
    }
}
