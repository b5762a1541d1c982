//! Reads a paste as a console, and hands its runs to their exercise's judge.

use super::console::{self, Console, Kind};
use super::doubt::Doubt;
use super::exercise::{Exercise, Family};
use super::findings::{Findings, Judged};
use super::report::Report;
use super::{cipher, detect, escape, guess, lock, rocket};
use crate::logic::lock::Combination;
use crate::logic::text;

/// Checks what a program printed, typed answers included. With no `exercise`, it is detected.
pub fn check(run: &str, exercise: Option<Exercise>, combination: Combination) -> Report {
    let read = |width: Option<usize>| {
        let mut findings = Findings::new(exercise);
        let judged = text::within_limit(run).map_err(|refusal| Doubt::Refused(refusal).into());
        let judged =
            judged.and_then(|()| judge(&Console::read(run, width)?, combination, &mut findings));
        findings.record(judged);
        findings
    };
    // A paste does not say whether the terminal broke its long lines, so both readings are tried.
    let mut best = read(None);
    if !best.faults.is_empty() || !best.doubts.is_empty() || !best.differences.is_empty() {
        for width in console::possible_widths(run) {
            let joined = read(Some(width.columns));
            if explains_more(&joined, &best, &width) {
                best = joined;
                best.note(console::wrapped_note(width.columns));
            }
        }
    }
    Report(best)
}

/// Whether joining the lines that are as wide as the terminal makes more sense of a run.
fn explains_more(joined: &Findings, as_pasted: &Findings, width: &console::Width) -> bool {
    let problems = |findings: &Findings| {
        (findings.faults.len(), findings.doubts.len(), findings.differences.len())
    };
    match (as_pasted.faults.first(), joined.faults.first()) {
        (Some(old), Some(new)) if old.position() == new.position() => {
            problems(joined) < problems(as_pasted)
        }
        // Only a fault at a break can be the terminal's doing.
        (Some(old), _) if !width.is_near_a_break(old.line) => false,
        (Some(old), new) if width.is_usual => new.is_none_or(|new| new.position() > old.position()),
        // Some line is always the longest. Joining must not excuse a fault by garbling that line,
        // so it has to mend text that is compared character by character or cell by cell.
        (Some(old), new) => {
            let is_exact = old.column.is_some() || joined.exercise == Some(Exercise::EscapeRoom);
            is_exact && new.map_or(joined.doubts.is_empty(), |new| new.position() > old.position())
        }
        // The first rows of a message and of its result may match, with the fault in a later row.
        (None, Some(new)) => {
            let mends = joined.doubts.len() < as_pasted.doubts.len();
            width.is_usual && (mends || new.column.is_some() && width.breaks() > 1)
        }
        // Any two lines in the student's own words make one difference less when joined.
        (None, None) => {
            problems(joined) == (0, 0, 0)
                || width.is_usual
                    && (joined.doubts.len(), joined.differences.len() + 1)
                        < (as_pasted.doubts.len(), as_pasted.differences.len())
        }
    }
}

fn judge(console: &Console, combination: Combination, findings: &mut Findings) -> Judged {
    let family = detect::family(console, findings.exercise);
    let nothing = Console::default();
    let (family, console) = match (findings.record(family), findings.exercise) {
        (Some(family), _) => (family, console),
        // The paste is not judged, and the chosen exercise still lists what to try.
        (None, Some(exercise)) => (exercise.family(), &nothing),
        (None, None) => return Ok(()),
    };
    match family {
        Family::Escape => escape::judge(&console.runs(), findings),
        Family::Lock => lock::judge(&console.runs(), combination, findings),
        Family::Guess => guess::judge(&console.runs(), findings),
        Family::RocketCipher => judge_rocket_and_cipher(console, findings),
    }
    for line in console.lines.iter().filter(|line| line.kind == Kind::Debug) {
        findings.extra(line);
    }
    for crash in console.crashes() {
        findings.note(&crash);
        if crash.is_the_programs_doing()
            && findings.faults.iter().all(|fault| fault.line != crash.line)
        {
            findings.add(Doubt::Crashed { line: crash.line }.into());
        }
    }
    if findings.has_judged || !findings.doubts.is_empty() || !findings.faults.is_empty() {
        Ok(())
    } else {
        Err(Doubt::NothingJudged.into())
    }
}

/// These two read the console's own lines, because a message may look like a shell's prompt.
fn judge_rocket_and_cipher(console: &Console, findings: &mut Findings) {
    findings.exercise = Some(Exercise::RocketCipher);
    let (drawings, rest) = rocket::set_apart(&console.lines, cipher::role_of);
    let has_cipher = cipher::judge(&rest, console.had_no_break_spaces, findings);
    rocket::judge(&drawings, findings);
    if !drawings.is_empty() || !has_cipher {
        rocket::suggest(findings);
    }
    if has_cipher || drawings.is_empty() {
        cipher::suggest(findings);
    }
}
