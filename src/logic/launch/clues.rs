//! Three clues to a combination, of the escape room's kinds.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use crate::logic::dice::{pick, roll};
use crate::logic::escape_room::puzzles::{Cell, cipher_key, is_divisible};
use crate::logic::lock::{Combination, MYSTERY_NUMBERS};
use crate::logic::{Dice, Refusal};

/// 0 is left out, as people disagree whether it is a multiple.
pub const NUMBERS: RangeInclusive<u16> = 1..=*MYSTERY_NUMBERS.end();
/// For the sum of digits, and for the BUZZ. Each attempt settles one candidate for both, and the
/// average follows from them, so this many attempts are always enough.
pub const MOST_CANDIDATES: usize = 3;
/// With fewer, a first attempt would too often open the lock.
const FEWEST_COMBINATIONS: usize = 4;

const DIGIT_SUMS: RangeInclusive<u16> = 3..=10;
/// From 7 up, no entry is near enough to two multiples to fit both.
const BUZZ_KEYS: RangeInclusive<u16> = 7..=13;
/// Where each clue's number stands in a combination, until `ORDERS` deals them to the dials.
const SUM: usize = 0;
const BUZZ: usize = 1;
const AVERAGE: usize = 2;
const ORDERS: [[usize; 3]; 6] = [
    [SUM, BUZZ, AVERAGE],
    [BUZZ, SUM, AVERAGE],
    [SUM, AVERAGE, BUZZ],
    [BUZZ, AVERAGE, SUM],
    [AVERAGE, SUM, BUZZ],
    [AVERAGE, BUZZ, SUM],
];
const DIALS: [&str; 3] = ["1st", "2nd", "3rd"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clues {
    digit_sum: u16,
    buzz_key: u16,
    average: Average,
    order: [usize; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Average {
    /// The number is the average of the other two.
    OfOthers,
    /// It brings the average of all three to this.
    OfAll(u16),
}

impl Clues {
    /// Fair clues, and one of the combinations that they are true of.
    pub fn draw(dice: Dice) -> Result<(Self, Combination), Refusal> {
        let order = pick(dice, &ORDERS)?;
        let (digit_sum, buzz_key) = (roll(dice, DIGIT_SUMS)?, roll(dice, BUZZ_KEYS)?);
        let pairs = pairs(digit_sum, buzz_key);

        // The average of the others is seldom fair, so it is taken whenever it is.
        let is_fair = |average: &Average| is_fair(&average.combinations(&pairs));
        let average = if is_fair(&Average::OfOthers) {
            Average::OfOthers
        } else {
            pick(dice, &NUMBERS.map(Average::OfAll).filter(is_fair).collect_vec())?
        };
        // The key itself may be tried, but the escape room would call it FIZZBUZZ.
        let mut combinations = average.combinations(&pairs);
        combinations.retain(|&[_, buzz, _]| Cell::of(buzz.into(), buzz_key.into()) == Cell::Buzz);
        let numbers = pick(dice, &combinations)?;
        let clues = Self { digit_sum, buzz_key, average, order };
        Ok((clues, clues.on_dials(numbers)))
    }

    /// All that the clues are true of.
    pub fn combinations(self) -> impl Iterator<Item = Combination> {
        let all = self.average.combinations(&pairs(self.digit_sum, self.buzz_key)).into_iter();
        all.map(move |numbers| self.on_dials(numbers))
    }

    fn on_dials(self, numbers: [u16; 3]) -> Combination {
        Combination(self.order.map(|clue| numbers[clue]))
    }

    pub fn lines(self) -> [String; 3] {
        let clues = [
            format!("its digits add up to {}", self.digit_sum),
            format!("a multiple of {} (BUZZ)", self.buzz_key),
            self.average.to_string(),
        ];
        std::array::from_fn(|dial| format!("{}: {}.", DIALS[dial], clues[self.order[dial]]))
    }
}

impl Average {
    /// Each pair that some third number completes, with that number.
    fn combinations(self, pairs: &[(u16, u16)]) -> Vec<[u16; 3]> {
        let third = |sum: u16| match self {
            Self::OfOthers => sum.is_multiple_of(2).then_some(sum / 2),
            Self::OfAll(average) => (3 * average).checked_sub(sum),
        };
        let completed =
            pairs.iter().filter_map(|&(one, other)| Some([one, other, third(one + other)?]));
        completed.filter(|[.., third]| NUMBERS.contains(third)).collect()
    }
}

impl fmt::Display for Average {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OfOthers => f.write_str("the average of the others"),
            Self::OfAll(average) => write!(f, "makes all three average {average}"),
        }
    }
}

/// The numbers that the sum of digits and the BUZZ allow.
fn pairs(digit_sum: u16, buzz_key: u16) -> Vec<(u16, u16)> {
    // The escape room's key is a sum of digits.
    let summing =
        NUMBERS.filter(|number| cipher_key(&number.to_string(), "") == u32::from(digit_sum));
    let multiples = NUMBERS.filter(|&number| is_divisible(number.into(), buzz_key.into()));
    iproduct!(summing, multiples).collect()
}

fn is_fair(combinations: &[[u16; 3]]) -> bool {
    let candidates = |clue: usize| {
        NUMBERS.filter(|&number| combinations.iter().any(|numbers| numbers[clue] == number)).count()
    };
    combinations.len() >= FEWEST_COMBINATIONS
        && candidates(SUM).max(candidates(BUZZ)) <= MOST_CANDIDATES
}
