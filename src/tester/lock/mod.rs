//! Tests the combination locks.

mod behaviour;
mod combination;
mod drive;
mod known;
mod mistakes;
mod rules;

use self::behaviour::Behaviour;
use self::drive::Dial;
use super::ending::survives;
use super::judgement::{NOT_REACHED, Unseen};
use super::play::Dice;
use super::report::Report;
use super::testing::{Sitting, best};
use crate::assignment::lock::{Lock, LockRule};

pub fn test(sitting: &Sitting, asked: &Lock, picks_mode: bool) -> Report {
    let opening = sitting.bench.start(Dice::default(), &[]);
    let exactness = if picks_mode { vec![false, true] } else { vec![asked.is_exact] };
    // A menu may offer both locks.
    let reports = Dial::find_all(&opening, asked.numbers).filter_map(|dial| {
        let seen = Behaviour::measure(dial);
        best(exactness.iter().map(|&is_exact| {
            let asked = Lock { is_exact, ..*asked };
            sitting.report(&asked, &seen.notes, |rule| rules::judge(rule, &asked, &seen))
        }))
    });
    let way = "point at which the program asks for the lock's numbers";
    let without_lock = |rule| match rule {
        _ if opening.has_ended() => Err(Unseen::NotWritten.into()),
        _ if opening.waits() => Err(Unseen::no_way(way).into()),
        LockRule::Ends => survives(&opening).map(|()| None),
        _ => Err(NOT_REACHED.into()),
    };
    best(reports).unwrap_or_else(|| sitting.report(asked, &[], without_lock))
}
