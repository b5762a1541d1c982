//! Tests the handout's rocket and cipher, which are one program.

mod cipher;
mod questions;
mod rocket;
mod route;

use super::play::Tester;
use super::report::Rule;
use super::sheet::Sheet;
use crate::check::Exercise;

pub const RULES: [Rule; 12] = {
    let ([a, b, c, d, e], [f, g, h, i, j]) = (rocket::PARTS, cipher::SHIFTS);
    [rocket::ASKS, a, b, c, d, e, cipher::ASKS, f, g, h, i, j]
};

pub fn test<'a>(tester: &'a Tester<'a>) -> Sheet<'a> {
    let mut sheet = Sheet::new(tester, Exercise::RocketCipher, &RULES);
    let routes = route::Routes::explore(tester);
    rocket::test(&routes, &mut sheet);
    cipher::test(&routes, &mut sheet);
    sheet
}
