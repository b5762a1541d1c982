//! Tests one program: compiles it, works out its exercise, and turns the judgements into a report.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use super::excerpt::Excerpt;
use super::judgement::{Breach, Judged, NOT_REACHED, Shortfall, Unseen};
use super::play::Bench;
use super::play::script::ConsoleText;
use super::report::{ASSIGNS, Failure, Obstacle, Outcome, Part, Reason, Report, Verdict};
use super::requirements::requirements;
use super::{escape_room, guessing, lock, rocket_cipher};
use crate::assignment::{Asked, Assignment, Work};
use crate::check::Exercise;
use crate::check::console::Line;
use crate::check::detect::clue;
use crate::check::exercise::Family;
use crate::check::fault::Fault;
use crate::java::{Cause, Cue, Location, Problem, Program, Use};
use crate::logic::text::with_controls_visible;

/// A program's first texts are enough to suggest its exercise.
const MOST_CLUES: usize = 500;
/// An endless loop prints far more than anyone would read.
const MOST_PIECES_SHOWN: usize = 600;
const MOST_LINES_OF_A_PIECE: usize = 200;
const LINES_ABOVE_A_FAULT: usize = 2;
const LOST_CHARACTER: &str = "A character in this line could not be read, and shows as �: the file \
    was not saved as UTF-8. It may well compile where it was written.";

/// Without an `assignment`, the program is held to the handout that it keeps best.
pub fn test(files: &[impl AsRef<str>], assignment: Option<&Assignment>) -> Report {
    let sources = files.iter().map(AsRef::as_ref).collect_vec();
    let program = match Program::compile(files) {
        Ok(program) => program,
        Err(problem) => return not_run(&problem, &sources, assignment),
    };
    let suggested = families(Bench::new(&program).text_literals().map(|(text, _)| text));
    let play = |work: &Work, picks_mode: bool| {
        play(&Sitting { bench: Bench::new(&program), sources: &sources }, work, picks_mode)
    };
    let as_family = |family: Family| play(&Work::handout(first_version(family)), true);
    let mut report = match assignment {
        Some(assignment) => {
            let report = play(assignment.work(), false);
            let is_other = |family: &&Family| **family != assignment.exercise().family();
            let rival =
                suggested.first().filter(is_other).filter(|_| report.verdict() != Verdict::Passes);
            let rival =
                rival.map(|&family| as_family(family)).filter(|rival| is_better(rival, &report));
            let why = rival.and_then(|rival| rival.exercise()).map(Reason::OtherExercise);
            why.map_or(report, |why| untested(assignment.work(), &Unseen::Unknown(why)))
                .scored_by(assignment)
        }
        // A program in another language suggests nothing, but a game or a lock shows in how it
        // behaves. Any program that reads three numbers earns a lock's first point.
        None => {
            let families = suggested.iter().copied().chain([Family::Guess, Family::Lock]).unique();
            best(families.map(as_family).take_while_inclusive(|report| !is_unmistakable(report)))
                .filter(|report| !suggested.is_empty() || report.points() > 1)
                .unwrap_or_default()
        }
    };
    if let Some(assignment) = report.assignment.as_ref().filter(|_| report.was_played()) {
        report.requirements = requirements(&program, assignment.work());
    }
    report
}

/// No lock or guessing game solves a whole puzzle of the escape room.
fn is_unmistakable(report: &Report) -> bool {
    report.has_puzzles() && report.parts.iter().any(|part| part.points() == part.out_of)
}

fn first_version(family: Family) -> Exercise {
    match family {
        Family::Escape => Exercise::EscapeRoom,
        Family::RocketCipher => Exercise::RocketCipher,
        Family::Lock => Exercise::LockTolerant,
        Family::Guess => Exercise::GuessClassic,
    }
}

/// One test of a program against one kind of exercise.
pub(super) struct Sitting<'a> {
    pub bench: Rc<Bench>,
    sources: &'a [&'a str],
}

/// Where it `picks_mode`, the assignment stands for any version of its exercise.
fn play(sitting: &Sitting, work: &Work, picks_mode: bool) -> Report {
    let report = match work {
        Work::EscapeRoom(asked) => escape_room::test(sitting, asked),
        Work::Lock(asked) => lock::test(sitting, asked, picks_mode),
        Work::Guessing(asked) => guessing::test(sitting, asked, picks_mode),
        Work::RocketCipher(asked) => rocket_cipher::test(sitting, asked),
    };
    if !sitting.bench.is_spent() {
        let can_be_set = |kept: &Work| Work::read(kept.exercise(), &kept.parameters()) == Ok(*kept);
        let seems = report
            .seems
            .filter(|kept| Some(kept) != report.assignment.as_ref() && can_be_set(kept.work()));
        return Report { seems, ..report };
    }
    // Runs that were cut short may have hidden a fault, or made one up.
    let reason = sitting.bench.first_limit().map_or(Reason::TooSlow, Reason::stopped_by);
    untested(work, &Unseen::Unknown(reason))
}

/// The first report that passes, or else the one with the greatest share of its points.
pub(super) fn best(reports: impl Iterator<Item = Report>) -> Option<Report> {
    let reports = reports.take_while_inclusive(|report| report.verdict() != Verdict::Passes);
    reports.reduce(|best, other| if is_better(&other, &best) { other } else { best })
}

pub(super) fn is_better(one: &Report, other: &Report) -> bool {
    one.points() * other.out_of().max(1) > other.points() * one.out_of().max(1)
}

/// The kinds of exercise that these texts speak of, the likeliest first.
pub(super) fn families(texts: impl Iterator<Item = String>) -> Vec<Family> {
    let clues = texts.unique().take(MOST_CLUES).filter_map(|text| clue(&Line::printed(0, &text)));
    let clues = clues.collect_vec();
    let count = |family: &Family| clues.iter().filter(|clue| *clue == family).count();
    let all = [Family::Escape, Family::RocketCipher, Family::Lock, Family::Guess].into_iter();
    all.filter(|family| count(family) > 0).sorted_by_key(|family| Reverse(count(family))).collect()
}

fn not_run(problem: &Problem, sources: &[&str], assignment: Option<&Assignment>) -> Report {
    let Location { file, line } = problem.at;
    let line = sources.get(file).and_then(|source| source.lines().nth(line.saturating_sub(1)));
    let obstacle = match *problem.cause {
        Cause::Invalid(_)
            if line.is_some_and(|line| line.contains(char::REPLACEMENT_CHARACTER)) =>
        {
            Obstacle::CannotBeRun(problem.at, LOST_CHARACTER.to_owned())
        }
        Cause::Invalid(_) => Obstacle::DoesNotCompile(problem.at, problem.to_string()),
        _ => Obstacle::CannotBeRun(problem.at, problem.to_string()),
    };
    let report = assignment
        .map(|assignment| untested(assignment.work(), &NOT_REACHED).scored_by(assignment));
    Report { obstacle: Some(obstacle), ..report.unwrap_or_default() }
}

fn untested(work: &Work, why: &Unseen) -> Report {
    match work {
        Work::EscapeRoom(asked) => report(asked, &[], |_| Err(why.into())),
        Work::Lock(asked) => report(asked, &[], |_| Err(why.into())),
        Work::Guessing(asked) => report(asked, &[], |_| Err(why.into())),
        Work::RocketCipher(asked) => report(asked, &[], |_| Err(why.into())),
    }
}

impl Sitting<'_> {
    /// `notes` are on what was seen besides the rules.
    pub fn report<A: Asked + Copy + Into<Work>>(
        &self,
        asked: &A,
        notes: &[String],
        judge: impl Fn(A::Rule) -> Judged,
    ) -> Report {
        let mut report = report(asked, self.sources, judge);
        report.notes.extend_from_slice(notes);
        let tests = self.bench.places_of(&[Use::If, Use::While]);
        let mut assignments = self.bench.places_of(&[Use::AssignmentAsTest]).into_iter();
        let assigning_test = assignments.find(|at| tests.contains(at));
        Report { runs: self.bench.runs(), assigning_test, ..report }
    }
}

fn report<A: Asked + Copy + Into<Work>>(
    asked: &A,
    sources: &[&str],
    judge: impl Fn(A::Rule) -> Judged,
) -> Report {
    let mut notes = Vec::new();
    let mut outcome = |rule: A::Rule| match judge(rule) {
        Ok(note) => {
            notes.extend(note);
            Outcome::Passed
        }
        Err(Shortfall::Broken(breach)) => Outcome::Failed(Rc::new(failure(&breach, sources))),
        Err(Shortfall::Unseen(Unseen::NotWritten)) => Outcome::Todo,
        Err(Shortfall::Unseen(Unseen::Unknown(reason))) => Outcome::Untested(reason),
    };
    let parts = asked.parts().into_iter().map(|part| Part {
        name: part.name,
        out_of: part.points,
        rules: part.rules.into_iter().map(|rule| (asked.describe(rule), outcome(rule))).collect(),
    });
    let parts = parts.collect();
    let notes = notes.into_iter().unique().map(str::to_owned).collect();
    let work: Work = (*asked).into();
    Report { assignment: Some(work.into()), parts, notes, ..Report::default() }
}

fn failure(
    Breach { explanation, turn, actual, column, blame }: &Breach,
    sources: &[&str],
) -> Failure {
    let at = blame.line(turn);
    let source = sources.get(at.file).into_iter().flat_map(|source| source.lines());
    let source = source.map(|line| line.replace('\t', "    ")).collect_vec();
    let mut console = ConsoleText::all(&turn.console().cloned().collect_vec());
    console.truncate(MOST_PIECES_SHOWN);
    for ConsoleText { text, .. } in &mut console {
        *text = text.split('\n').take(MOST_LINES_OF_A_PIECE).map(with_controls_visible).join("\n");
    }
    let mut explanation = explanation.clone();
    if turn.bench.places_of(&[Use::AssignmentAsTest]).contains(&at) {
        explanation.cause = Some(ASSIGNS.to_owned());
    }
    Failure {
        fault: Fault { line: at.line, column: *column, actual: actual.clone(), explanation },
        file: at.file,
        excerpt: Excerpt::around(at.line, &source, LINES_ABOVE_A_FAULT),
        script: turn.script(),
        console,
        cue: Cue { at, text: actual.clone(), column: *column },
    }
}
