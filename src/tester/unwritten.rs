//! Tells a message that is not written yet from one that a faulty condition skips.

use crate::tester::judgement::{Finding, Unseen};
use crate::tester::replies::{Heard, Misreply};

/// `replies` pairs the message that was due with what was heard. A choice of messages is only
/// unfinished if all that is said is right, and each silence is for a message that the source lacks.
pub fn has_every_message<'t, M: Copy + PartialEq>(
    replies: impl Iterator<Item = (M, Heard<'t, M>)>,
    is_in_source: impl Fn(M) -> bool,
) -> Finding<()> {
    let (mut said, mut missing) = (Vec::new(), Vec::new());
    for (due, heard) in replies {
        match heard {
            Heard::Right => said.push(due),
            Heard::Fault(Misreply::Nothing) => missing.push(due),
            _ => return Ok(()),
        }
    }
    let is_unwritten = |due: &M| !said.contains(due) && !is_in_source(*due);
    if !missing.is_empty() && missing.iter().all(is_unwritten) {
        Err(Unseen::NotWritten)
    } else {
        Ok(())
    }
}
