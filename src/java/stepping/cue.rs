//! Finds the step at which a run goes wrong. A line in a loop runs many times, and one pass matters.

use serde::{Deserialize, Serialize};

use super::replay::{Position, Replay};
use crate::java::problem::{Cause, Location};
use crate::java::runtime::object::Object;
use crate::java::runtime::run::State;
use crate::java::value::{Value, utf16};

/// What is needed to find that step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cue {
    /// The line to blame.
    pub at: Location,
    /// What the run printed or returned that it should not have. It may be only a description.
    pub text: String,
    /// From 1, where one character of that text is wrong.
    pub column: Option<usize>,
}

/// One run of the line to blame.
struct Pass {
    number: usize,
    /// How much of the console there was before it, in bytes.
    printed: usize,
    /// Whether a variable came to hold the wrong character between this pass and the next.
    makes_it: bool,
}

impl Replay {
    /// The number of the step that `cue` stands for.
    pub fn find(&self, cue: &Cue) -> usize {
        match self.state() {
            State::Crashed(crash) if crash.at == cue.at => None,
            State::Stopped(problem) if *problem.cause == Cause::Endless && problem.at == cue.at => {
                self.first_pass_for_ever(cue.at)
            }
            _ => self.pass_behind_output(cue),
        }
        .unwrap_or(self.last())
    }

    /// The loop may have ended well before, or have gone round well while it had input.
    fn first_pass_for_ever(&self, at: Location) -> Option<usize> {
        let machine = self.end.run.machine();
        let mut position =
            self.position(self.end.after_input.max(*machine.progress.loops.get(&at)?));
        let line = machine.code().line_of_step(at)?;
        while position.paused_at()? != line {
            position.advance_to(position.number() + 1);
        }
        Some(position.number())
    }

    fn pass_behind_output(&self, cue: &Cue) -> Option<usize> {
        let up_to_wrong: String = cue.text.chars().take(cue.column.unwrap_or(0)).collect();
        let code = self.start.run.machine().code();
        // A `case` may be to blame for never running, and then its `switch` has made the choice.
        let lines =
            [code.line_of_step(cue.at), code.line_of_switch_above(cue.at)].into_iter().flatten();
        let passes = lines
            .map(|line| self.passes(line, &utf16(&up_to_wrong)))
            .find(|passes| !passes.is_empty())?;
        let console: String = self.console().iter().map(|piece| piece.text.as_str()).collect();
        let start = match cue.column {
            Some(_) => wrong_row(&console, &cue.text, &passes),
            None => console.rfind(&cue.text),
        };
        // A row that is too short goes wrong at its end, which is past its text.
        let right = cue.text.chars().take(cue.column.unwrap_or(0).saturating_sub(1));
        let wrong =
            start.map_or(console.len(), |start| start + right.map(char::len_utf8).sum::<usize>());
        let earlier = || passes.iter().filter(|pass| pass.printed <= wrong);
        let latest = earlier().next_back().or(passes.first())?;
        let maker = earlier().rfind(|pass| pass.makes_it && pass.printed == latest.printed);
        Some(maker.unwrap_or(latest).number)
    }

    fn passes(&self, line: Location, up_to_wrong: &[u16]) -> Vec<Pass> {
        let (mut position, mut passes, mut was_held) = (self.start.clone(), Vec::new(), false);
        while let Some(at) = position.paused_at() {
            let (number, printed) = (position.number(), position.printed);
            if at == line {
                passes.push(Pass { number, printed, makes_it: false });
            }
            position.advance_to(number + 1);
            if let Some(pass) = passes.last_mut().filter(|_| !up_to_wrong.is_empty()) {
                let is_held = holds_text(&position, up_to_wrong);
                pass.makes_it |= is_held && !was_held;
                was_held = is_held;
            }
        }
        passes
    }
}

/// Where a wrong text first shows. A row that looks the same may be right elsewhere, so a whole row
/// counts for most, and then one in which the line to blame had a part.
fn wrong_row(console: &str, text: &str, passes: &[Pass]) -> Option<usize> {
    let (mut alike, mut start) = (Vec::new(), 0);
    for row in console.split_inclusive('\n') {
        if row.trim_end() == text {
            alike.push(start..start + row.len());
        }
        start += row.len();
    }
    let blamed = alike.iter().find(|row| passes.iter().any(|pass| row.contains(&pass.printed)));
    blamed.or(alike.first()).map(|row| row.start).or_else(|| console.rfind(text))
}

/// Whether a string, a `StringBuilder` or an array of characters begins with `start`.
fn holds_text(position: &Position, start: &[u16]) -> bool {
    let machine = position.run.machine();
    machine.variables().any(|value| match (value, machine.world.heap.get(value)) {
        (Value::Text(units), _) => units.starts_with(start),
        (_, Ok(Object::Builder(units))) => units.starts_with(start),
        (_, Ok(Object::Array { items, .. })) => {
            items.iter().take(start.len()).cloned().eq(start.iter().copied().map(Value::Char))
        }
        _ => false,
    })
}
