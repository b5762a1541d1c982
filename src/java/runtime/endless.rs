//! Shows that a loop never ends, by finding that the whole state of a run repeats.
//!
//! This is Brent's way to find a cycle: keep one earlier state, compare with it as each loop goes
//! round, and keep a newer one whenever the run has gone on twice as long.

use std::cmp::Reverse;
use std::rc::Rc;

use super::site::Place;
use super::snapshot::Snapshot;
use super::world::World;
use crate::java::value::Value;

/// Short loops are never looked at, and a student sees an endless one go round before it stops.
const ROUNDS_UNWATCHED: usize = 16;
/// After copying the state, the watch rests this many times as long as that took.
const REST: u64 = 16;
/// Output has a far lower limit than steps, so it counts for more.
const EFFORT_OF_A_CHARACTER: u64 = 1_000;

/// The end of one round of a loop.
pub struct Round<'a> {
    /// How many calls are open.
    pub depth: usize,
    pub place: Place,
    /// Those of the method that the loop is in.
    pub locals: &'a [Value],
}

#[derive(Clone, Default)]
pub struct Watch {
    rounds: usize,
    /// These two are readings of [`effort`].
    began_at: u64,
    rests_until: u64,
    earlier: Option<Earlier>,
}

#[derive(Clone)]
struct Earlier {
    state: Rc<Snapshot>,
    kept_until: u64,
    depth: usize,
    place: Place,
    locals: Vec<Value>,
    /// The local that differed last time. It is usually the counter, and differs again.
    telltale: usize,
    /// Of the loops that have gone round since. An outer loop ends after those inside it.
    outermost: (usize, Reverse<Place>),
}

/// How far a run has come.
#[inline]
fn effort(world: &World) -> u64 {
    world.steps_taken() + EFFORT_OF_A_CHARACTER * world.console.printed as u64
}

impl Watch {
    /// Call it when a line or a roll arrives, as the same state may then lead somewhere else.
    pub fn restart(&mut self, world: &World) {
        (self.rounds, self.began_at, self.earlier) = (0, effort(world), None);
    }

    /// Whether the whole state is worth copying for [`Self::compare`]. It seldom is.
    #[inline]
    pub fn wants_state(&mut self, round: &Round, world: &World) -> bool {
        let now = effort(world);
        let Some(earlier) = &mut self.earlier else {
            self.rounds = self.rounds.saturating_add(1);
            return self.rounds >= ROUNDS_UNWATCHED && now >= self.rests_until;
        };
        earlier.outermost = earlier.outermost.min((round.depth, Reverse(round.place)));
        now >= self.rests_until && (now >= earlier.kept_until || earlier.resembles(round))
    }

    /// The end of the outermost loop that repeats, if the run has been in this state before.
    pub fn compare(&mut self, round: &Round, state: Snapshot, world: &World) -> Option<Place> {
        let now = effort(world);
        self.rests_until = now + REST * state.cost() as u64;
        if let Some(earlier) = &self.earlier {
            let (_, Reverse(outermost)) = earlier.outermost;
            if *earlier.state == state {
                return Some(outermost);
            }
            if now < earlier.kept_until {
                return None;
            }
        }
        self.earlier = Some(Earlier {
            state: Rc::new(state),
            kept_until: self.rests_until + (now - self.began_at),
            depth: round.depth,
            place: round.place,
            locals: round.locals.to_vec(),
            telltale: 0,
            outermost: (round.depth, Reverse(round.place)),
        });
        None
    }
}

impl Earlier {
    /// A quick test that an equal state always passes.
    #[inline]
    fn resembles(&mut self, round: &Round) -> bool {
        if (self.depth, self.place) != (round.depth, round.place) {
            return false;
        }
        if self.differs(self.telltale, round) {
            return false;
        }
        let found = (0..self.locals.len()).find(|&local| self.differs(local, round));
        found.inspect(|&local| self.telltale = local).is_none()
    }

    /// Only numbers are compared, as a new object may be just like an old one.
    #[inline]
    fn differs(&self, local: usize, round: &Round) -> bool {
        match (self.locals.get(local), round.locals.get(local)) {
            (Some(Value::Int(then)), Some(Value::Int(now))) => then != now,
            (Some(then), Some(now)) => {
                then.real().map(f64::to_bits) != now.real().map(f64::to_bits)
            }
            _ => false,
        }
    }
}
