//! Tests the handout's rocket and cipher, which are one program.

mod cipher_behaviour;
mod cipher_rules;
mod cipher_trials;
mod drive;
mod mistakes;
mod questions;
mod rocket_behaviour;
mod rocket_rules;

use std::cell::LazyCell;

use self::cipher_behaviour::CipherBehaviour;
use self::drive::Routes;
use self::rocket_behaviour::{RocketBehaviour, leads_to_rocket};
use super::report::Report;
use super::testing::Sitting;
use crate::assignment::rocket_cipher::{Half, RocketCipher, RocketCipherRule};

pub fn test(sitting: &Sitting, asked: &RocketCipher) -> Report {
    let is_far_enough = if asked.has(Half::Cipher) { |_: &_| false } else { leads_to_rocket };
    let routes = Routes::explore(&sitting.bench, is_far_enough);
    // A half that no rule asks about is not measured.
    let rocket = LazyCell::new(|| RocketBehaviour::measure(&routes));
    let cipher = LazyCell::new(|| CipherBehaviour::measure(&routes));
    sitting.report(asked, &[], |rule| match rule {
        RocketCipherRule::AsksSize => rocket_rules::asks_size(&rocket),
        RocketCipherRule::Draws(part) => rocket_rules::draws(part, &rocket),
        RocketCipherRule::AsksMessage => cipher_rules::asks_message(&cipher),
        RocketCipherRule::Shifts(mode) => cipher_rules::shifts(mode, &cipher),
        RocketCipherRule::Wraps(mode) => cipher_rules::wraps(mode, &cipher),
        RocketCipherRule::LargeKeys => cipher_rules::large_keys(&cipher),
    })
}
