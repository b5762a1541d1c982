//! How far each visit gets, so that a crash costs the result that it keeps from being shown.

use itertools::Itertools;

use self::Stage::{Average, Code, Key, Memory, Message, Outcome, Pattern, Time};
use super::behaviour::Behaviour;
use super::reading::has_results;
use super::visit::Visit;
use crate::check::escape::says::Sign;
use crate::tester::ending::survives;
use crate::tester::judgement::{Judged, reached};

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

const STAGES: [Stage; 8] = [Key, Memory, Average, Pattern, Time, Message, Code, Outcome];

impl Behaviour {
    /// The wanted visits that come through this stage. One that goes wrong in it breaks the rule
    /// that asks.
    pub fn reaching(&self, stage: Stage, wanted: impl Fn(&Visit) -> bool) -> Judged<Vec<&Visit>> {
        reached(stage <= Average || !self.memory.is_never_left())?;
        let mut visits = self.visits.iter().filter(|visit| wanted(visit)).collect_vec();
        for visit in &visits {
            let is_excused = visit.has_odd_names && stage < Pattern;
            if !is_excused && self.stops_at(visit) == Some(stage) {
                survives(&visit.end)?;
            }
        }
        let were_none = visits.is_empty();
        visits.retain(|visit| self.comes_through(visit, stage));
        reached(were_none || !visits.is_empty())?;
        Ok(visits)
    }

    pub fn comes_through(&self, visit: &Visit, stage: Stage) -> bool {
        self.stops_at(visit).is_none_or(|stop| stop > stage)
    }

    /// The first result after the last that it shows, leaving out those that no whole visit has.
    fn stops_at(&self, visit: &Visit) -> Option<Stage> {
        if visit.is_whole() {
            return None;
        }
        let shown = STAGES.into_iter().rfind(|&stage| self.shows(visit, stage));
        let mut later = STAGES.into_iter().filter(|&stage| Some(stage) > shown);
        let is_written = |&stage: &Stage| {
            self.visits.iter().any(|other| other.is_whole() && self.shows(other, stage))
        };
        later.clone().find(is_written).or(later.next()).or(shown)
    }

    fn shows(&self, visit: &Visit, stage: Stage) -> bool {
        let cells = |visit: &Visit| visit.shown_cells().map_or(0, <[_]>::len);
        match stage {
            Key => visit.shown.key.is_some() || !visit.named.went_wrong(),
            Memory => {
                !visit.values.is_empty() && (self.memory.lets_by() || has_results(&visit.end))
            }
            Average => visit.shown.average.is_some(),
            Pattern => cells(visit) > 0 && self.visits.iter().all(|any| cells(any) <= cells(visit)),
            Time => visit.shown.time.is_some(),
            Message => self.suggests(visit, |sign| matches!(sign, Sign::Message(_))),
            Code | Outcome => self.suggests(visit, |sign| matches!(sign, Sign::Escapes(_))),
        }
    }
}
