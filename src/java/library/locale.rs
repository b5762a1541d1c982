//! `Locale.US`. Every run is in that locale already, so naming it changes nothing.

use crate::java::runtime::call::{Call, DONE, Table};
use crate::java::runtime::interrupt::{Interrupt, Step};
use crate::java::value::Value;

pub const LOCALE: Table =
    &[("static void setDefault(Locale)", |call| require_locale(call, 0).and(DONE))];

pub fn require_locale(call: &Call, index: usize) -> Step {
    match call.argument(index)? {
        Value::Locale => Ok(()),
        other => Err(Interrupt::misfit(other)),
    }
}
