//! `Math`.

use std::f64::consts::PI;

use super::objects::compare;
use crate::java::runtime::call::{Call, Table, give};
use crate::java::runtime::interrupt::{Interrupt, Step};
use crate::java::value::Value;

/// How many values `Math.random()` can give.
pub const FRACTIONS: u64 = 1 << 53;

pub const MATH: Table = &[
    ("static double random()", |call| give(call.roll(FRACTIONS)?)),
    ("static N abs(N)", |call| match *call.argument(0)? {
        Value::Int(number) => give(number.wrapping_abs()),
        Value::Long(number) => give(number.wrapping_abs()),
        Value::Float(number) => give(number.abs()),
        _ => give(call.double(0)?.abs()),
    }),
    ("static N max(N, N)", greater),
    ("static N min(N, N)", lesser),
    ("static int round(float)", |call| give(round(call.double(0)?) as i32)),
    ("static long round(double)", |call| give(round(call.double(0)?) as i64)),
    ("static int floorDiv(int, int)", |call| give(floor_divide(call)?.0 as i32)),
    ("static long floorDiv(long, long)", |call| give(floor_divide(call)?.0)),
    ("static int floorMod(long, int)", |call| give(floor_divide(call)?.1 as i32)),
    ("static long floorMod(long, long)", |call| give(floor_divide(call)?.1)),
    ("static float signum(float)", |call| give(signum(call.double(0)?) as f32)),
    ("static double signum(double)", |call| give(signum(call.double(0)?))),
    ("static double floor(double)", |call| give(call.double(0)?.floor())),
    ("static double ceil(double)", |call| give(call.double(0)?.ceil())),
    ("static double rint(double)", |call| give(call.double(0)?.round_ties_even())),
    ("static double sqrt(double)", |call| give(call.double(0)?.sqrt())),
    ("static double toRadians(double)", |call| give(call.double(0)? * (PI / 180.0))),
    ("static double toDegrees(double)", |call| give(call.double(0)? * (180.0 / PI))),
    // The JDK computes these with the processor's best method, which nearly always rounds
    // correctly, as `pxfm` does.
    ("static double pow(double, double)", |call| {
        let (base, exponent) = (call.double(0)?, call.double(1)?);
        let is_undefined = base.abs() == 1.0 && !exponent.is_finite();
        give(if is_undefined { f64::NAN } else { pxfm::f_pow(base, exponent) })
    }),
    ("static double exp(double)", |call| give(pxfm::f_exp(call.double(0)?))),
    ("static double log(double)", |call| give(pxfm::f_log(call.double(0)?))),
    ("static double log10(double)", |call| give(pxfm::f_log10(call.double(0)?))),
    ("static double sin(double)", |call| give(pxfm::f_sin(call.double(0)?))),
    ("static double cos(double)", |call| give(pxfm::f_cos(call.double(0)?))),
    ("static double tan(double)", |call| give(pxfm::f_tan(call.double(0)?))),
    // For these it comes nearer to the fdlibm algorithms of `libm`.
    ("static double cbrt(double)", |call| give(libm::cbrt(call.double(0)?))),
    ("static double asin(double)", |call| give(libm::asin(call.double(0)?))),
    ("static double acos(double)", |call| give(libm::acos(call.double(0)?))),
    ("static double atan(double)", |call| give(libm::atan(call.double(0)?))),
    ("static double atan2(double, double)", |call| {
        give(libm::atan2(call.double(0)?, call.double(1)?))
    }),
    ("static double hypot(double, double)", |call| {
        give(libm::hypot(call.double(0)?, call.double(1)?))
    }),
];

pub fn greater(call: &mut Call) -> Step<Value> {
    call.value(usize::from(compare(call.argument(0)?, call.argument(1)?)? < 0))
}

/// NaN is the greatest value to `compare`, and it wins here too.
pub fn lesser(call: &mut Call) -> Step<Value> {
    if call.double(0)?.is_nan() || call.double(1)?.is_nan() {
        return greater(call);
    }
    call.value(usize::from(compare(call.argument(0)?, call.argument(1)?)? > 0))
}

/// A half goes up, even below zero.
fn round(number: f64) -> f64 {
    let floor = number.floor();
    if number - floor >= 0.5 { floor + 1.0 } else { floor }
}

fn signum(number: f64) -> f64 {
    if number == 0.0 { number } else { number.signum() }
}

/// The quotient rounded down, and its remainder.
fn floor_divide(call: &Call) -> Step<(i64, i64)> {
    let (dividend, divisor) = (call.long(0)?, call.long(1)?);
    if divisor == 0 {
        return Err(Interrupt::raise("ArithmeticException", "/ by zero"));
    }
    let (quotient, remainder) = (dividend.wrapping_div(divisor), dividend.wrapping_rem(divisor));
    let is_rounded_up = remainder != 0 && (remainder < 0) != (divisor < 0);
    Ok(if is_rounded_up { (quotient - 1, remainder + divisor) } else { (quotient, remainder) })
}
