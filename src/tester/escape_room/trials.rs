//! The names and values that an escape room is tried with.

use itertools::Itertools;

use self::Fraction::{Least, Most, Zero};
use crate::logic::escape_room::puzzles::is_keyed_by_length;
use crate::logic::escape_room::{Average, Rules, Time, cipher_key};
use crate::logic::number::Decimal;

pub const HOUR: i64 = 3600;
pub const HOURS_OF_A_DAY: i64 = 24;

#[derive(Clone, Copy, PartialEq)]
pub struct Names {
    pub first: &'static str,
    pub last: &'static str,
}

/// Those of the handout's sample.
pub const USUAL_NAMES: Names = Names { first: "Alex3", last: "Code7" };
pub const PLAIN_NAMES: Names = Names { first: "Alex", last: "Code" };
/// Their digits add up to 0.
pub const ZERO_NAMES: Names = Names { first: "Alex0", last: "Code0" };

/// Keys 0 to 13 and some larger, from digits anywhere and from lengths. The odd ones from 11 come
/// early, to meet the averages that try the master code.
const NAMES: &str = "Alex3 Code7, Alex Code, Al9 Code2, Al6ex 7Code, Al8 Code9, Alexandra Cipher, \
    Alexandra Code, A99 Code1, Alex1 Code, Alex Code2, A12 Code, Alex1 Code3, Alex5 Code, \
    Al2ex Code4, Alex3 Code4, Alex8 Code0, Alex9 Code, Alex0 Code0, Al Bee, Alex6 Code6, A987 Code1";

impl Names {
    fn all() -> impl Iterator<Item = Self> + Clone {
        let pairs = NAMES.split(", ").filter_map(|name| name.split_once(' '));
        pairs.map(|(first, last)| Self { first, last })
    }

    /// All of them, over and over.
    pub fn cycle() -> impl Iterator<Item = Self> {
        Self::all().cycle()
    }

    /// Names of no digits give the keys that a faulty sum does not.
    pub fn of_length(length: usize) -> Self {
        let alphabet = "Abcdefghijklmnopqrst";
        let letters = |count: usize| alphabet.get(..count).unwrap_or(alphabet);
        Self { first: letters(length.div_ceil(2)), last: letters(length / 2) }
    }

    pub fn key(self) -> u32 {
        cipher_key(self.first, self.last)
    }

    pub fn have_digits(self) -> bool {
        !is_keyed_by_length(self.first, self.last)
    }

    /// The handout leaves open whether the name has a space, and whether a sum of 0 counts as no digits.
    pub fn allow_key(self, key: Decimal) -> bool {
        let length = (self.first.len() + self.last.len()) as i64;
        let by_length = self.key() == 0 || !self.have_digits();
        let is_length = |key: i64| by_length && [length, length + 1].contains(&key);
        key.whole().is_some_and(|key| key == i64::from(self.key()) || is_length(key))
    }
}

/// An average that the values are chosen to have.
#[derive(Clone, Copy)]
pub struct Target {
    pub seconds: i64,
    fraction: Fraction,
}

#[derive(Clone, Copy)]
enum Fraction {
    Zero,
    Least,
    /// Rounding in place of cutting shows here.
    Most,
}

/// Small enough for any program to take.
pub const USUAL: Target = Least.after(45);
pub const OTHER: Target = Most.after(67);
/// None of the values for those two is as small as this.
pub const WRONG_ANSWER: i32 = 3;

pub fn middle_of(hour: i64) -> Target {
    // Minutes and seconds that differ from each other and from hour to hour.
    Least.after(hour * HOUR + (10 + hour % 40) * 60 + (7 * hour + 3) % 60)
}

/// The names and the average of each visit to a room with these numbers.
pub fn trials(numbers: Rules) -> Vec<(Names, Target)> {
    // Only a code that is not 0 shows the average's first digit, and only an odd one is denied.
    // Which keys give one depends on the pattern's length.
    let one = Average::of_all(&[Decimal::from(1)]);
    let gives_odd_code = |names: &Names| !numbers.master_code(names.key(), one).escapes();
    let mut odd = Names::all().filter(|names| names.have_digits()).filter(gives_odd_code).cycle();
    let trial = |(names, target): (Names, Target)| {
        let tries_code = target.seconds < HOUR && names.key() > 10;
        let other = (tries_code && !gives_odd_code(&names)).then(|| odd.next()).flatten();
        (other.unwrap_or(names), target)
    };
    Names::cycle().zip(targets()).map(trial).collect()
}

/// Small averages, both sides of each change of message, and each other hour up to some past the day.
pub fn targets() -> Vec<Target> {
    // A loop that looks for the first digit may stop at 10 or 100.
    let mut targets = vec![Zero.after(45), Least.after(37), Zero.after(10), Zero.after(100)];
    targets.extend([Most.after(59), Most.after(754), Most.after(19), Zero.after(60)]);
    targets.push(Most.after(0));
    let period = |hour: i64| Time { seconds: hour * HOUR }.period();
    for hour in (1..=HOURS_OF_A_DAY).filter(|&hour| period(hour) != period(hour - 1)) {
        targets.extend([Most.after(hour * HOUR - 1), Zero.after(hour * HOUR)]);
    }
    for hour in (0..=HOURS_OF_A_DAY + 1).chain([30, 100]) {
        if targets.iter().all(|target| target.seconds / HOUR != hour) {
            targets.push(middle_of(hour));
        }
    }
    targets
}

impl Fraction {
    const fn after(self, seconds: i64) -> Target {
        Target { seconds, fraction: self }
    }
}

impl Target {
    /// For a program whose average is `scale` times the true one.
    pub fn divided_by(self, scale: f64) -> Self {
        self.fraction.after(i64::from((self.seconds as f64 / scale) as i32))
    }

    /// Whole numbers with this average, all different if it is large enough.
    pub fn values(self, count: usize) -> Vec<i32> {
        let count = count.max(1) as i64;
        let remainder = match self.fraction {
            Zero => 0,
            Least => (count - 1).min(1),
            Most => count - 1,
        };
        let sum = self.seconds * count + remainder;
        let spread = i64::from(sum >= 2 * count * count);
        // All but one lie below the average, and that one makes up the sum.
        let mut values = (1..count).map(|index| self.seconds - spread * index).collect_vec();
        values.insert(values.len() / 2, sum - values.iter().sum::<i64>());
        values.into_iter().map(|value| value as i32).collect()
    }
}
