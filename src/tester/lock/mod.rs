//! Tests the combination locks.

mod behaviour;
mod combination;
mod drive;
mod known;
mod mistakes;
mod own_numbers;
mod rules;

use self::behaviour::Behaviour;
use self::drive::{Dial, numbers_of};
use self::own_numbers::OwnNumbers;
use super::ending::survives;
use super::judgement::{NOT_REACHED, Unseen};
use super::play::Dice;
use super::report::Report;
use super::testing::{Sitting, best};
use crate::assignment::Work;
use crate::assignment::lock::{Lock, LockRule};

pub fn test(sitting: &Sitting, asked: &Lock, picks_mode: bool) -> Report {
    let opening = sitting.bench.start(Dice::default(), &[]);
    let exactness = if picks_mode { vec![false, true] } else { vec![asked.is_exact] };
    // A menu may offer both locks.
    let reports = Dial::find_all(&opening, asked.numbers).filter_map(|dial| {
        let seen = Behaviour::measure(dial, asked.required.map(numbers_of));
        best(exactness.iter().map(|&is_exact| judge(sitting, &Lock { is_exact, ..*asked }, &seen)))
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

fn judge(sitting: &Sitting, asked: &Lock, seen: &Behaviour) -> Report {
    let own = seen.lock.as_ref().map(|opened| OwnNumbers::of(asked, opened, &seen.known));
    let own = own.unwrap_or_default();
    let report = sitting.report(asked, &seen.notes, |rule| rules::judge(rule, asked, seen, &own));
    Report { seems: own.version(asked, seen).map(|kept| Work::from(kept).into()), ..report }
}
