//! Keeps a whole test short, whatever the program does.

use std::cell::Cell;

use super::script::Script;
use crate::java::{Limits, Piece, Program, Run, State, Wanted};

/// Far more than any of these exercises needs, and far less than the console allows.
const LIMITS: Limits = Limits { steps: 500_000, memory: 100_000, output: 50_000 };
/// For making sure of a loop that seemed endless.
const PATIENT: Limits = Limits { steps: 20_000_000, memory: 1_000_000, output: 200_000 };
/// After this many turns have reached a limit, the next ones are given up on sooner.
const STOPS_BEFORE_HASTE: usize = 8;
const STEPS_IN_HASTE: usize = 20_000;

const STEPS_IN_ALL: usize = 40_000_000;
/// What a turn costs besides its steps, for each byte that it prints and each value that it holds.
const STEPS_FOR_A_BYTE: usize = 20;
const STEPS_FOR_A_VALUE: usize = 5;

#[derive(Default)]
pub struct Budget {
    spent: Cell<usize>,
    stops: Cell<usize>,
    /// The most steps of any turn that came to an end.
    longest: Cell<usize>,
}

impl Budget {
    pub fn is_spent(&self) -> bool {
        self.spent.get() > STEPS_IN_ALL
    }

    /// Those of the next turn.
    pub fn limits(&self) -> Limits {
        let steps = match self.stops.get() {
            _ if self.is_spent() => 0,
            ..STOPS_BEFORE_HASTE => LIMITS.steps,
            _ => (2 * self.longest.get()).clamp(STEPS_IN_HASTE, LIMITS.steps),
        };
        Limits { steps, ..LIMITS }
    }

    pub fn charge(&self, run: &Run, printed: &[Piece]) {
        let bytes: usize = printed.iter().map(|piece| piece.text.len()).sum();
        let steps = run.steps() + run.size() * STEPS_FOR_A_VALUE + bytes * STEPS_FOR_A_BYTE;
        self.spent.set(self.spent.get().saturating_add(steps));
        match run.state() {
            State::Stopped(_) => self.stops.set(self.stops.get() + 1),
            _ => self.longest.set(self.longest.get().max(run.steps())),
        }
    }
}

/// Whether a run that reached a limit also reaches a far higher one.
pub fn is_endless(program: &Program, script: &Script) -> bool {
    let Some(mut run) = script.entry.start(program, PATIENT) else { return false };
    let (mut lines, mut rolls) = (script.lines.iter(), script.rolls.iter().cycle());
    loop {
        match run.state() {
            State::Waiting(Wanted::Line(_), _) => match lines.next() {
                Some(line) => run.type_line(Some(line)),
                None => return false,
            },
            State::Waiting(..) => run.roll(rolls.next().copied().unwrap_or_default()),
            state => return matches!(state, State::Stopped(_)),
        }
    }
}
