//! The digits that `DecimalFormat` shows for a double of 2⁵³ or more.
//!
//! It still finds them as `Double.toString` did before JDK 19, so they are not always the
//! shortest: 1e23 comes out as 99999999999999990000000.

use std::ops::Range;

use super::decimal::Decimal;

/// From here on, doubles are whole numbers with gaps between them.
pub const LARGE: f64 = (1u64 << 53) as f64;
/// Java works in a `long` below the end of this range, and inside it the `long` can overflow.
const OVERFLOWING: Range<f64> = 9.582623612606716e24..9.87748235083163e25;
/// As many digits as always fit a `u128`.
const KEPT_DIGITS: usize = 38;

/// `size` is finite and at least [`LARGE`].
pub fn large_digits(size: f64) -> Decimal {
    let exact = format!("{size:.0}");
    match (size as u128).checked_ilog2() {
        Some(..58) => Decimal::read(&exact),
        Some(58..61) => Decimal::read(&exact).rounded(-1),
        Some(61..63) => Decimal::read(&exact).rounded(-2),
        _ => {
            let dropped = exact.len().saturating_sub(KEPT_DIGITS);
            let scaled = |value: f64| {
                let mut digits = format!("{value:.0}");
                digits.truncate(digits.len().saturating_sub(dropped));
                digits.parse().unwrap_or(0)
            };
            let margin = (size - size.next_down()) / 2.0;
            Decimal::read(&format!("{}e{dropped}", roundest(size, scaled(size), scaled(margin))))
        }
    }
}

/// The number with the most zeros at its end that Java finds within `margin` of `exact`.
fn roundest(size: f64, exact: u128, margin: u128) -> u128 {
    let with_unit = |unit: u128| {
        let below = exact % unit;
        let reach = below + margin;
        // Java's sum counts in steps of which 2 × 5²⁶ make a unit.
        let largest_long = unit.saturating_mul(1 << 62) / 5u128.pow(26);
        let overflows = OVERFLOWING.contains(&size) && (margin..reach).contains(&largest_long);
        let may_go_up = !overflows && (reach > unit || reach == unit && size >= OVERFLOWING.end);
        let may_go_down = below < margin;
        let goes_up = may_go_up && (!may_go_down || 2 * below > unit);
        (may_go_up || may_go_down).then(|| exact - below + if goes_up { unit } else { 0 })
    };
    let powers = 0..exact.checked_ilog10().unwrap_or(0);
    powers.rev().find_map(|power| with_unit(10u128.pow(power))).unwrap_or(exact)
}
