//! Works out how many values and cells an escape room was written for.

use itertools::Itertools;

use super::behaviour::Behaviour;
use super::judge;
use super::visit::Visit;
use crate::assignment::escape_room::EscapeRoom;
use crate::assignment::escape_room::RoomRule::{
    Average, KeyOne, LargeKeys, Positions, SmallKeys, Values,
};
use crate::logic::escape_room::Rules;
use crate::tester::judgement::is_broken;

/// The assignment, with each number that the program keeps throughout in place of its own.
pub fn version(asked: &EscapeRoom, seen: &Behaviour) -> EscapeRoom {
    let judged = |rule, numbers| judge(rule, &EscapeRoom { numbers }, seen);
    let keeps_values = |&values: &usize| {
        let numbers = Rules { values, ..asked.numbers };
        values != asked.numbers.values
            && [Values, Positions].into_iter().all(|rule| judged(rule, numbers).is_ok())
            && !is_broken(&judged(Average, numbers))
    };
    let keeps_cells = |&cells: &usize| {
        let numbers = Rules { cells, ..asked.numbers };
        cells != asked.numbers.cells
            && [SmallKeys, KeyOne, LargeKeys].into_iter().all(|rule| judged(rule, numbers).is_ok())
    };
    let values = Some(seen.memory.bank.values.len()).filter(keeps_values);
    let whole = seen.visits.iter().filter(|visit| visit.is_whole());
    let cells = whole.filter_map(Visit::shown_cells).map(<[_]>::len).all_equal_value().ok();
    let numbers = Rules {
        values: values.unwrap_or(asked.numbers.values),
        cells: cells.filter(keeps_cells).unwrap_or(asked.numbers.cells),
    };
    EscapeRoom { numbers }
}
