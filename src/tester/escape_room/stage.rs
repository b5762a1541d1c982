//! How far each visit gets, so that a crash costs the result that it keeps from being shown.

use itertools::Itertools;

use super::behaviour::{Behaviour, Visit};
use super::drive::asks_input;
use super::memory_rules::memory_check;
use super::reading::has_results;
use crate::assignment::escape_room::EscapeRoom;
use crate::check::escape::says::Sign;
use crate::tester::ending::survives;
use crate::tester::judgement::{Judged, NOT_REACHED, Shortfall, Unseen};
use crate::tester::play::Line;

/// A room's results, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Key,
    Memory,
    Average,
    Pattern,
    Time,
    Message,
    Code,
    Outcome,
}

impl Stage {
    const ALL: [Self; 8] = [
        Self::Key,
        Self::Memory,
        Self::Average,
        Self::Pattern,
        Self::Time,
        Self::Message,
        Self::Code,
        Self::Outcome,
    ];
}

impl Behaviour {
    /// The visits that `is_wanted` accepts and that come through this stage. One that goes wrong in
    /// it breaks the rule that asks.
    pub fn reaching(
        &self,
        stage: Stage,
        is_wanted: impl Fn(&Visit) -> bool,
    ) -> Judged<Vec<&Visit>> {
        let wanted = self
            .visits
            .iter()
            .filter(|visit| is_wanted(visit))
            .map(|visit| (visit, self.stops_at(visit)))
            .collect_vec();
        let stopped = wanted.iter().filter(|(visit, stop)| {
            *stop == Some(stage) && !(visit.has_odd_names && stage < Stage::Pattern)
        });
        stopped.map(|(visit, _)| &visit.end).try_for_each(survives)?;
        let through = wanted
            .iter()
            .filter(|(_, stop)| stop.is_none_or(|stop| stop > stage))
            .map(|(visit, _)| *visit)
            .collect_vec();
        if through.is_empty() && !wanted.is_empty() { Err(NOT_REACHED.into()) } else { Ok(through) }
    }

    pub fn comes_through(&self, visit: &Visit, stage: Stage) -> bool {
        self.stops_at(visit).is_none_or(|stop| stop > stage)
    }

    /// The first result after the last that it shows, leaving out those that no whole visit has.
    fn stops_at(&self, visit: &Visit) -> Option<Stage> {
        if !visit.end.went_wrong() {
            return None;
        }
        let shown = Stage::ALL.into_iter().rfind(|&stage| self.shows(visit, stage));
        let mut later = Stage::ALL.into_iter().filter(|&stage| Some(stage) > shown);
        let is_written = |&stage: &Stage| {
            self.visits.iter().any(|other| !other.end.went_wrong() && self.shows(other, stage))
        };
        later.clone().find(is_written).or(later.next()).or(shown)
    }

    fn shows(&self, visit: &Visit, stage: Stage) -> bool {
        let says = |is_wanted: fn(Sign) -> bool| {
            visit.later_lines().iter().any(|line| self.reader.suggests(line, is_wanted))
        };
        let cells = |visit: &Visit| visit.pattern.as_ref().map(|pattern| pattern.value.len());
        match stage {
            Stage::Key => visit.key.is_some() || !visit.named.went_wrong(),
            Stage::Memory => {
                !visit.values.is_empty()
                    && (self.memory.passing.is_some()
                        || has_results(&visit.end)
                        || !self.memory.bank.has_question() && !self.memory.bank.end.went_wrong())
            }
            Stage::Average => visit.average.is_some(),
            Stage::Pattern => {
                cells(visit).is_some() && cells(visit) >= self.visits.iter().filter_map(cells).max()
            }
            Stage::Time => visit.time.is_some(),
            Stage::Message => says(|sign| matches!(sign, Sign::Message(_))),
            Stage::Code | Stage::Outcome => says(|sign| matches!(sign, Sign::Escapes(_))),
        }
    }

    /// The key that the program goes on with. One that it does not show is taken to be right.
    pub fn own_key(&self, visit: &Visit) -> Option<u32> {
        let is_shown = visit.key.is_some();
        if is_shown { visit.shown_key() } else { Some(visit.true_key()) }
            .filter(|_| self.asks_names)
    }

    /// A line that changes from visit to visit and is no known result, so it may be the missing one.
    pub fn unread<'s>(
        &'s self,
        lines: fn(&Visit) -> &[Line],
        is_like_it: impl Fn(&Line) -> bool,
    ) -> Option<&'s Line> {
        let candidates = |visit: &'s Visit| {
            let known = [visit.key.as_ref(), visit.average.as_ref()]
                .into_iter()
                .flatten()
                .map(|printed| &visit.lines[printed.line].site)
                .collect_vec();
            lines(visit).iter().filter(move |line| !known.contains(&&line.site))
        };
        let varies = |line: &&Line| {
            self.visits.iter().any(|other| {
                !other.end.went_wrong() && other.lines.iter().all(|other| other.text != line.text)
            })
        };
        self.visits.iter().flat_map(candidates).filter(|line| is_like_it(line)).find(varies)
    }

    pub fn if_unwritten(&self, asked: &EscapeRoom, why: Unseen) -> Unseen {
        if matches!(why, Unseen::NotWritten) { self.unwritten(asked) } else { why }
    }

    /// Why a result is in no visit. Behind a memory check that nothing passes, it may well be written.
    pub fn unwritten(&self, asked: &EscapeRoom) -> Unseen {
        let is_blocked = matches!(memory_check(asked, self), Err(Shortfall::Broken(_)))
            && self.memory.passing.is_none();
        match self.visits.iter().find(|visit| !visit.end.went_wrong()) {
            Some(visit)
                if !is_blocked
                    && (visit.end.has_ended()
                        || self.ending.as_ref().is_some_and(Result::is_ok)
                            && !asks_input(&visit.end)) =>
            {
                Unseen::NotWritten
            }
            Some(_) if !is_blocked => {
                Unseen::no_way("way through the room's questions to this result")
            }
            _ => NOT_REACHED,
        }
    }
}
