//! Tests the escape room.

mod behaviour;
mod code_rules;
mod drive;
mod memory;
mod memory_rules;
mod mistakes;
mod reading;
mod rules;
mod stage;
mod time_rules;
mod trials;

use self::behaviour::Behaviour;
use self::drive::Room;
use super::report::Report;
use super::testing::Sitting;
use crate::assignment::escape_room::EscapeRoom;

pub fn test(sitting: &Sitting, asked: &EscapeRoom) -> Report {
    let seen = Behaviour::measure(&Room::find(&sitting.bench, asked.numbers));
    sitting.report(asked, &seen.notes, |rule| rules::judge(rule, asked, &seen))
}
