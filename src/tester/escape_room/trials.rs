//! The names and values that an escape room is tried with.

use itertools::Itertools;

use crate::logic::escape_room::Time;

pub type Names = (&'static str, &'static str);

pub const HOUR: i64 = 3600;
pub const HOURS_OF_A_DAY: i64 = 24;

/// Those of the handout's sample.
pub const USUAL_NAMES: Names = ("Alex3", "Code7");
/// Their digits add up to 0.
pub const ZERO_NAMES: Names = ("Alex0", "Code0");

/// Keys 0 to 13 and some larger, from digits anywhere and from lengths. The odd ones from 11 have
/// one BUZZ however FIZZBUZZ is counted, so they give odd codes.
pub const NAMES: [Names; 21] = [
    USUAL_NAMES,
    ("Alex", "Code"),
    ("Al9", "Code2"),
    ("Al6ex", "7Code"),
    ("Al8", "Code9"),
    ("Alexandra", "Cipher"),
    ("Alexandra", "Code"),
    ("A99", "Code1"),
    ("Alex1", "Code"),
    ("Alex", "Code2"),
    ("A12", "Code"),
    ("Alex1", "Code3"),
    ("Alex5", "Code"),
    ("Al2ex", "Code4"),
    ("Alex3", "Code4"),
    ("Alex8", "Code0"),
    ("Alex9", "Code"),
    ZERO_NAMES,
    ("Al", "Bee"),
    ("Alex6", "Code6"),
    ("A987", "Code1"),
];

/// Names of no digits and of any length up to this give the keys that a faulty sum does not.
pub fn names_of_length(length: usize) -> Names {
    let letters = "Abcdefghijklmnopqrst";
    let last = length / 2;
    (letters.get(..length - last).unwrap_or(letters), letters.get(..last).unwrap_or(letters))
}

/// An average, as its whole seconds and whether it is just short of the next second.
#[derive(Clone, Copy)]
pub struct Target {
    pub seconds: i64,
    pub fraction: Fraction,
}

#[derive(Clone, Copy)]
pub enum Fraction {
    None,
    Least,
    /// Rounding in place of cutting shows here.
    Most,
}

/// Small enough for any program to take.
pub const USUAL: Target = Target { seconds: 45, fraction: Fraction::Least };
pub const OTHER: Target = Target { seconds: 67, fraction: Fraction::Most };

pub fn middle_of(hour: i64) -> Target {
    // Minutes and seconds that differ from each other and from hour to hour.
    Target {
        seconds: hour * HOUR + (10 + hour % 40) * 60 + (7 * hour + 3) % 60,
        fraction: Fraction::Least,
    }
}

/// Small averages, both sides of each change of message, and each other hour up to some past the day.
pub fn targets() -> Vec<Target> {
    use Fraction::*;
    // A loop that looks for the first digit may stop at 10 or 100.
    let small = [
        (45, None),
        (37, Least),
        (10, None),
        (100, None),
        (59, Most),
        (754, Most),
        (19, Most),
        (60, None),
        (0, Most),
    ];
    let period = |hour: i64| Time { seconds: hour * HOUR }.period();
    let changes = (1..=HOURS_OF_A_DAY).filter(|&hour| period(hour) != period(hour - 1));
    let sides = changes.flat_map(|hour| [(hour * HOUR - 1, Most), (hour * HOUR, None)]);
    let targets =
        small.into_iter().chain(sides).map(|(seconds, fraction)| Target { seconds, fraction });
    let hours = (0..=HOURS_OF_A_DAY + 1).chain([30, 100]).map(middle_of);
    let targets = targets.collect_vec();
    let is_new = |middle: &Target| {
        !targets.iter().any(|target| target.seconds / HOUR == middle.seconds / HOUR)
    };
    targets.iter().copied().chain(hours.filter(is_new)).collect()
}

impl Target {
    /// Whole numbers with this average, all different if it is large enough. For a program that
    /// makes `scale` times as much of its values, they are as much smaller.
    pub fn values(self, count: usize, scale: f64) -> Vec<i32> {
        let count = count as i64;
        let remainder = match self.fraction {
            Fraction::None => 0,
            Fraction::Least => (count - 1).min(1),
            Fraction::Most => count - 1,
        };
        let sum = ((self.seconds * count + remainder) as f64 / scale) as i64;
        let (base, spread) = (sum / count.max(1), i64::from(sum >= 2 * count * count));
        // All but one lie below the average, and that one makes up the sum.
        let mut values = (1..count).map(|index| base - spread * index).collect_vec();
        values.insert(values.len() / 2, sum - values.iter().sum::<i64>());
        values.into_iter().map(|value| value as i32).collect()
    }
}
