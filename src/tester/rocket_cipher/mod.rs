//! Tests the handout's rocket and cipher, which are one program.

mod cipher_behaviour;
mod cipher_rules;
mod cipher_trials;
mod drive;
mod mistakes;
mod questions;
mod rocket_behaviour;
mod rocket_rules;

use self::cipher_behaviour::CipherBehaviour;
use self::drive::Routes;
use self::rocket_behaviour::RocketBehaviour;
use super::report::Report;
use super::testing::Sitting;
use crate::assignment::rocket_cipher::{RocketCipher, RocketCipherRule};

pub fn test(sitting: &Sitting, asked: &RocketCipher) -> Report {
    let routes = Routes::explore(&sitting.bench);
    let (rocket, cipher) = (RocketBehaviour::measure(&routes), CipherBehaviour::measure(&routes));
    sitting.report(asked, &[], |rule| match rule {
        RocketCipherRule::AsksSize => rocket_rules::asks_size(&rocket),
        RocketCipherRule::Draws(part) => rocket_rules::draws(part, &rocket),
        RocketCipherRule::AsksMessage => cipher_rules::asks_message(&cipher),
        RocketCipherRule::Shifts(mode) => cipher_rules::shifts(mode, &cipher),
        RocketCipherRule::Wraps(mode) => cipher_rules::wraps(mode, &cipher),
        RocketCipherRule::LargeKeys => cipher_rules::large_keys(&cipher),
    })
}
