//! The names and values that an escape room is tried with.

use crate::logic::escape_room::puzzles::VALUES;

pub type Values = [i32; VALUES];

/// Those of the handout's sample.
pub const USUAL_NAMES: (&str, &str) = ("Alex3", "Code7");

/// Keys 0 and 1, every kind of digit, and keys from 10. The odd ones from 11 have one BUZZ however
/// FIZZBUZZ is counted, so they give odd codes.
const NAMES: [(&str, &str); 17] = [
    USUAL_NAMES,
    ("Al9", "Code2"),
    ("Alex", "Code"),
    ("Alex1", "Code"),
    ("A12", "Code"),
    ("Al6ex", "7Code"),
    ("Alex", "Code2"),
    ("Alex0", "Code0"),
    ("Alex5", "Code"),
    ("Al8", "Code9"),
    ("Alex3", "Code4"),
    ("Al", "Bee"),
    ("Alex6", "Code6"),
    ("Alex9", "Code"),
    ("A99", "Code1"),
    ("A987", "Code1"),
    ("Alexandra", "Cipher"),
];

const HOUR: i32 = 3600;
/// Values with this sum are small enough for any program to take.
pub const USUAL_SUM: i32 = 271;

/// Each hour of the day, both sides of each boundary, and averages that would round up.
pub fn all() -> impl Iterator<Item = ((&'static str, &'static str), Values)> {
    let sixths = [45 * 6, 37 * 6 + 1, 59 * 6 + 5, 60 * 6, 7 * 6 + 3, 754 * 6 + 4, 3, 19 * 6 + 5];
    let boundaries =
        [1, 6, 12, 18, 24].into_iter().flat_map(|hour| [hour * HOUR * 6 - 1, hour * HOUR * 6]);
    let hours =
        (2..23).chain([25, 30, 100]).map(|hour| (hour * HOUR + hour * 97 % HOUR) * 6 + hour % 6);
    // A loop that looks for the first digit may stop at 10.
    let round = [10 * 6, 100 * 6].map(|sum| (NAMES[1], with_sum(sum)));
    NAMES
        .into_iter()
        .cycle()
        .zip(sixths.into_iter().chain(boundaries).chain(hours).map(with_sum))
        .chain(round)
}

/// Six whole numbers that add up to `sum`, all different if it is large enough.
pub fn with_sum(sum: i32) -> Values {
    let (base, spread) = (sum / 6, i32::from(sum >= 36));
    let mut values = [2, -3, 5, -1, -5, 0].map(|offset| base + offset * spread);
    values[2] += sum - values.iter().sum::<i32>();
    values
}
