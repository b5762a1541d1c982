//! Judges each attempt at a lock by itself.

use super::attempts::{Claim, gather};
use super::faults::{self, Entry, LockFault};
use super::{probes, read};
use crate::check::{Exercise, Findings, Judged, Run, Stop, Words};
use crate::logic::lock::{Combination, Mode, PROMPTS, Rules};

/// The sizes of dial on which a program may have wrapped its numbers.
const DIALS: [i64; 4] = [40, 60, 100, 1000];
const EDGE: i64 = Rules::HANDOUT.tolerance as i64;

pub fn judge(runs: &[Run], combination: Combination, findings: &mut Findings) {
    let mut claims = Vec::new();
    for run in runs {
        let gathered = gather(run, &read::events(run), &mut claims, findings);
        findings.record(gathered);
    }
    let mode = match findings.exercise {
        Some(Exercise::LockExact) => Ok(Mode::Exact),
        Some(_) => Ok(Mode::Tolerant),
        None => detect(&claims, combination, findings),
    };
    let Some(mode) = findings.record(mode) else { return };
    findings.exercise = Some(Exercise::of_lock(mode));

    let confirms =
        |claim: &Claim| claim.fits && entry(claim, mode, combination).misses().is_empty();
    let is_combination_confirmed = claims.iter().any(confirms);
    for claim in &claims {
        let entry = Entry { is_combination_confirmed, ..entry(claim, mode, combination) };
        probes::tick(&entry, findings);
        let judged = judge_claim(claim, entry, findings);
        findings.record(judged);
    }
    findings.suggest(probes::all(mode, combination), probes::OUT_OF_REACH);
}

fn entry<'a>(claim: &'a Claim, mode: Mode, combination: Combination) -> Entry<'a> {
    Entry { mode, combination, numbers: &claim.numbers, is_combination_confirmed: false }
}

/// A lock is taken for the exact one only if it refused a near miss and opened for none.
fn detect(claims: &[Claim], combination: Combination, findings: &mut Findings) -> Judged<Mode> {
    let furthest = |claim: &Claim| {
        let entry = entry(claim, Mode::Exact, combination);
        claim.numbers.iter().map(|number| entry.offset(number).abs()).max().unwrap_or(0)
    };
    let near_misses = || claims.iter().filter(|claim| (1..=EDGE).contains(&furthest(claim)));
    if near_misses().any(|claim| claim.fits) {
        findings.note(faults::TAKEN_FOR_TOLERANT);
        return Ok(Mode::Tolerant);
    }
    match near_misses().map(furthest).min() {
        None => Ok(Mode::Tolerant),
        Some(EDGE) => Err(Stop::doubt(faults::EXACT_OR_FAULTY)),
        Some(_) => {
            findings.note(faults::TAKEN_FOR_EXACT);
            Ok(Mode::Exact)
        }
    }
}

fn judge_claim(claim: &Claim, entry: Entry, findings: &mut Findings) -> Judged {
    findings.has_judged = true;
    let Entry { mode, combination: Combination(wanted), .. } = entry;
    let misses = entry.misses();
    let is_early = claim.is_outcome && claim.numbers.len() < PROMPTS.len();
    let fits_on_dial = |dial: i64| {
        misses.iter().all(|&(at, number)| {
            (0..dial).contains(&number)
                && [-dial, dial].iter().any(|turn| mode.fits(number + turn, wanted[at]))
        })
    };
    let fault = match (misses.first(), claim.fits) {
        (None, _) if claim.is_silent => {
            return Err(Stop::missing_after(claim.line, LockFault::NoOutcome));
        }
        (Some(_), _) if claim.is_silent => return Err(Stop::doubt(faults::SILENT)),
        _ if is_early && (claim.fits || mode == Mode::Exact) => {
            LockFault::AnswersEarly { entered: claim.numbers.len() }
        }
        (None, false) => LockFault::StaysShut(entry),
        (Some(_), true) if mode != Mode::Exact && DIALS.into_iter().any(fits_on_dial) => {
            findings.note(faults::DIAL_WRAPS);
            return Ok(());
        }
        (Some(&miss), true) => LockFault::Opens(entry, miss),
        (None, true) | (Some(_), false) => {
            if is_early {
                findings.note(faults::GIVES_UP_EARLY);
            }
            return Ok(());
        }
    };
    Err(match read::plain_claim(&Words::of(claim.line.text())) {
        Some(_) => Stop::fault(claim.line, fault),
        None => Stop::unsure(claim.line),
    })
}
