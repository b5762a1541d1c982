//! `Random` and its subclasses: Java's own sequence when seeded, and otherwise one roll from the
//! caller for each value.

use super::math::FRACTIONS;
use crate::java::problem::Defect;
use crate::java::runtime::call::{Call, DONE, Table, give};
use crate::java::runtime::interrupt::{Interrupt, Message, Step};
use crate::java::runtime::object::Object;
use crate::java::value::Value;

const MULTIPLIER: u64 = 0x5_DEEC_E66D;

pub const RANDOM: Table = &[
    ("new()", |call| call.new_object(Object::Random(None))),
    ("new(long)", |call| call.new_object(seeded(call.long(0)?))),
    ("void setSeed(long)", set_seed),
    ("int nextInt()", |call| match generator(call)? {
        Some(mut generator) => give(generator.next(32)),
        None => give(random_bits(call)? as i32),
    }),
    ("int nextInt(int)", |call| match (call.int(1)?, generator(call)?) {
        (..=0, _) => Err(Interrupt::raise("IllegalArgumentException", "bound must be positive")),
        (bound, Some(mut generator)) => give(generator.below(bound)),
        (bound, None) => rolled(call, 0, bound.into()),
    }),
    ("int nextInt(int, int)", |call| match (call.int(1)?, call.int(2)?, generator(call)?) {
        (origin, bound, _) if origin >= bound => {
            Err(Interrupt::raise("IllegalArgumentException", "bound must be greater than origin"))
        }
        (origin, bound, Some(mut generator)) => give(generator.between(origin, bound)),
        (origin, bound, None) => rolled(call, origin.into(), bound.into()),
    }),
    ("long nextLong()", |call| match generator(call)? {
        Some(mut generator) => {
            give((i64::from(generator.next(32)) << 32).wrapping_add(generator.next(32).into()))
        }
        None => give(random_bits(call)? as i64),
    }),
    ("boolean nextBoolean()", |call| match generator(call)? {
        Some(mut generator) => give(generator.next(1) != 0),
        None => give(call.roll(2)? >= 0.5),
    }),
    ("float nextFloat()", |call| {
        let steps = match generator(call)? {
            Some(mut generator) => generator.next(24),
            None => (call.roll(1 << 24)? * f64::from(1 << 24)) as i32,
        };
        give(steps as f32 / (1 << 24) as f32)
    }),
    ("double nextDouble()", |call| fraction(call, 0.0, 1.0)),
    ("double nextDouble(double)", |call| fraction(call, 0.0, call.double(1)?)),
    ("double nextDouble(double, double)", |call| fraction(call, call.double(1)?, call.double(2)?)),
];

pub const SECURE_RANDOM: Table = &[("new()", |call| call.new_object(Object::SecureRandom))];

pub const THREAD_LOCAL_RANDOM: Table = &[("static S current()", |_| Ok(Value::ThreadLocalRandom))];

fn fraction(call: &mut Call, origin: f64, bound: f64) -> Step<Value> {
    if origin >= bound || !(bound - origin).is_finite() {
        return Err(Interrupt::unsupported("`nextDouble` with an empty or endless range"));
    }
    let fraction = match generator(call)? {
        Some(mut it) => {
            ((i64::from(it.next(26)) << 27) + i64::from(it.next(27))) as f64 / FRACTIONS as f64
        }
        None => call.roll(FRACTIONS)?,
    };
    give((fraction * (bound - origin) + origin).min(bound.next_down()))
}

fn seeded(seed: i64) -> Object {
    Object::Random(Some(seed as u64 ^ MULTIPLIER))
}

fn rolled(call: &mut Call, origin: i64, bound: i64) -> Step<Value> {
    let outcomes = bound - origin;
    let offset = (call.roll(outcomes as u64)? * outcomes as f64) as i64;
    give((origin + offset.min(outcomes - 1)) as i32)
}

/// Sixty-four bits from one roll. Programs take their last digits or their sign, so every bit has
/// to vary even if the rolls are round numbers. This mixes them as SplitMix64 does.
pub fn random_bits(call: &mut Call) -> Step<u64> {
    let bits = call.roll(FRACTIONS)?.to_bits().wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    Ok(bits ^ (bits >> 31))
}

fn set_seed(call: &mut Call) -> Step<Value> {
    if *call.argument(0)? == Value::ThreadLocalRandom {
        return Err(Interrupt::Raise("UnsupportedOperationException", Message::None));
    }
    let seed = call.long(1)?;
    match call.object_mut(0)? {
        // It only adds the seed to its own, and stays unpredictable.
        Object::SecureRandom => {}
        random => *random = seeded(seed),
    }
    DONE
}

/// `None` if the receiver has no seed.
fn generator<'a>(call: &'a mut Call) -> Step<Option<Generator<'a>>> {
    if *call.argument(0)? == Value::ThreadLocalRandom {
        return Ok(None);
    }
    match call.object_mut(0)? {
        Object::Random(state) => Ok(state.as_mut().map(Generator)),
        Object::SecureRandom => Ok(None),
        _ => Err(Defect::WrongType.into()),
    }
}

/// The 48-bit linear congruential generator that Java's documentation specifies.
struct Generator<'a>(&'a mut u64);

impl Generator<'_> {
    fn next(&mut self, bits: u32) -> i32 {
        *self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(11) % (1 << 48);
        (*self.0 >> (48 - bits)) as i32
    }

    fn below(&mut self, bound: i32) -> i32 {
        if bound.count_ones() == 1 {
            return ((i64::from(bound) * i64::from(self.next(31))) >> 31) as i32;
        }
        loop {
            // Draws from the last, incomplete stretch would favour small values.
            let drawn = self.next(31);
            if (drawn - drawn % bound).checked_add(bound - 1).is_some() {
                return drawn % bound;
            }
        }
    }

    fn between(&mut self, origin: i32, bound: i32) -> i32 {
        let size = bound.wrapping_sub(origin);
        if size.count_ones() == 1 {
            return (self.next(32) & size.wrapping_sub(1)).wrapping_add(origin);
        }
        if size > 0 {
            return self.below(size) + origin;
        }
        loop {
            let drawn = self.next(32);
            if (origin..bound).contains(&drawn) {
                return drawn;
            }
        }
    }
}
