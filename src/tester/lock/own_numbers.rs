//! Works out from a lock's windows which tolerance and which combination it was written for.

use std::array;

use itertools::Itertools;

use super::behaviour::{Behaviour, Opened, Window};
use super::drive::{Numbers, is_on_dial, numbers_of};
use super::known::Known;
use crate::assignment::lock::{Lock, MOST_TOLERANCE};
use crate::logic::lock::{Combination, POSITIONS, Rules};

#[derive(Default)]
pub struct OwnNumbers {
    pub combination: Numbers,
    /// Only if it gives all three windows exactly, around that combination.
    pub tolerance: Option<u16>,
}

/// A number that a window may be meant to lie around.
#[derive(Clone, Copy)]
struct Centre {
    number: i64,
    /// Whether the program has this number, or has its bounds.
    is_meant: bool,
    errors: usize,
}

type Centres = [Option<Centre>; POSITIONS.len()];

impl OwnNumbers {
    pub fn of(asked: &Lock, opened: &Opened, known: &Known) -> Self {
        let Opened { opening, windows, .. } = opened;
        let required = asked.required.map(numbers_of);
        let centres_for = |tolerance: u16| -> Centres {
            array::from_fn(|position| {
                let required = required.map(|numbers| numbers[position]);
                Centre::of(windows[position].as_ref()?, tolerance.into(), required, known)
            })
        };
        let numbers = |centres: Centres| -> Numbers {
            array::from_fn(|at| centres[at].map_or(opening.numbers[at], |centre| centre.number))
        };
        let is_exact = |combination: Numbers, tolerance: u16| {
            windows.iter().zip(combination).all(|(window, number)| {
                let has_no_error =
                    |window: &Window| window.errors(number, tolerance.into()).next().is_none();
                window.as_ref().is_some_and(|window| !window.goes_on && has_no_error(window))
            })
        };

        // Where the dial's end cuts all three windows short, several tolerances may give them.
        let readings = (0..=MOST_TOLERANCE).map(|most| (numbers(centres_for(most)), most));
        let likeliest = readings
            .filter(|&(combination, most)| is_exact(combination, most))
            .min_set_by_key(|&(own, most)| (Some(own) != required, most != asked.tolerance()));
        let tolerance = if let [(_, only)] = likeliest[..] { Some(only) } else { None };

        let centres = centres_for(tolerance.unwrap_or(asked.tolerance()));
        let may_be_meant = |required: &Numbers| {
            (0..POSITIONS.len()).all(|at| {
                let seen = windows[at].as_ref().zip(centres[at]);
                seen.is_none_or(|(window, centre)| centre.allows(required[at], window, known))
            })
        };
        let combination = required.filter(may_be_meant).unwrap_or(numbers(centres));
        Self { combination, tolerance: tolerance.filter(|&most| is_exact(combination, most)) }
    }

    /// The version of the same exercise that has these numbers.
    pub fn version(&self, asked: &Lock, Behaviour { dial, .. }: &Behaviour) -> Option<Lock> {
        let tolerance = self.tolerance.filter(|&most| (most == 0) == asked.is_exact)?;
        let numbers = if asked.is_exact { asked.numbers } else { Rules { tolerance } };
        let [first, second, third] = self.combination.map(|number| u16::try_from(number).ok());
        let own = Combination([first?, second?, third?]);
        // A combination that is drawn or typed is another in the next run.
        let is_fixed = !dial.is_set_by_user && dial.start.last_draw().is_none();
        let required = asked.required.map(|required| if is_fixed { own } else { required });
        Some(Lock { numbers, required, ..*asked })
    }
}

impl Centre {
    /// The student may choose the number, so any will do that the program has, or has the bounds of.
    fn of(window: &Window, tolerance: i64, required: Option<i64>, known: &Known) -> Option<Self> {
        let (low, high) = window.fitting().minmax().into_option()?;
        let at = |number: i64| {
            let errors = window.errors(number, tolerance).count();
            // A bound is written with `<=` or with `<`, and need not be written if it is off the dial.
            let has_bound = |side: i64| {
                let bound = number + side * tolerance;
                known.has(bound) || known.has(bound + side) || !is_on_dial(bound + side)
            };
            let is_only_a_bound = low < high && [low, high].contains(&number) && errors > 0;
            let is_meant = known.has(number) && !is_only_a_bound || has_bound(-1) && has_bound(1);
            Self { number, is_meant, errors }
        };
        (low..=high).map(at).min_by_key(|&Self { number, is_meant, errors }| {
            let is_other = Some(number) != required;
            (is_other || errors > 0, !is_meant, errors, is_other, (2 * number - low - high).abs())
        })
    }

    /// Whether the window may lie around the `required` number after all, with faulty bounds.
    fn allows(self, required: i64, window: &Window, known: &Known) -> bool {
        let is_plainly_other = self.number != required && self.is_meant && self.errors == 0;
        let is_beside = [required - 1, required + 1].into_iter().any(|next| window.fits(next));
        !is_plainly_other && (window.fits(required) || is_beside && known.has(required))
    }
}
