//! Tests the escape room.

mod behaviour;
mod code_rules;
mod drive;
mod memory;
mod memory_rules;
mod mistakes;
mod numbers;
mod own_numbers;
mod reading;
mod rules;
mod stage;
mod time_rules;
mod trials;
mod visit;

use self::behaviour::Behaviour;
use self::drive::Room;
use super::judgement::Judged;
use super::report::Report;
use super::testing::Sitting;
use crate::assignment::Work;
use crate::assignment::escape_room::{EscapeRoom, RoomRule};

pub fn test(sitting: &Sitting, asked: &EscapeRoom) -> Report {
    let room = Room::find(&sitting.bench, asked.numbers.values);
    let seen = Behaviour::measure(&room, asked.numbers);
    let report = sitting.report(asked, seen.note.as_slice(), |rule| judge(rule, asked, &seen));
    Report { seems: Some(Work::from(own_numbers::version(asked, &seen)).into()), ..report }
}

fn judge(rule: RoomRule, asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    match rule {
        RoomRule::Digits => rules::key(seen, true),
        RoomRule::Length => rules::key(seen, false),
        RoomRule::Values => memory_rules::values(asked, seen),
        RoomRule::Positions => memory_rules::positions(asked, seen),
        RoomRule::MemoryCheck => memory_rules::memory_check(asked, seen),
        RoomRule::Retry => memory_rules::retry(asked, seen),
        RoomRule::Average => rules::average(asked, seen),
        RoomRule::SmallKeys => rules::pattern(asked, seen, rules::SMALL_KEYS),
        RoomRule::KeyOne => rules::pattern(asked, seen, 1..=1),
        RoomRule::LargeKeys => rules::pattern(asked, seen, rules::LARGE_KEYS),
        RoomRule::KeyZero => rules::key_zero(asked, seen),
        RoomRule::Time => time_rules::time(seen),
        RoomRule::Messages => time_rules::messages(seen),
        RoomRule::Anomaly => time_rules::anomaly(seen),
        RoomRule::MasterCode => code_rules::master_code(asked, seen),
        RoomRule::Escape => code_rules::escape(asked, seen),
    }
}
