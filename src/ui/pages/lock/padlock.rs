//! The picture of the lock: a shackle, three dials and the attempts before this one.

use std::ops::RangeInclusive;

use itertools::Itertools;
use yew::prelude::*;

use super::dials::use_dials;
use crate::logic::lock::{Lock, PROMPTS};
use crate::ui::components::prose;
use crate::ui::hooks::GameHandle;

const EARLIER_ATTEMPTS_SHOWN: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lock: Lock,
    pub handle: GameHandle,
    /// The numbers on a dial.
    pub range: RangeInclusive<u16>,
    pub is_hidden: bool,
}

#[component]
pub fn Padlock(props @ Props { lock, range, is_hidden, .. }: &Props) -> Html {
    let dials = use_dials(props);
    html! {
        <div class={classes!("padlock", lock.is_open().then_some("open"))}>
            <div class="shackle" />
            <div class="case">
                <div class="tumblers">for position in 0..PROMPTS.len() { { dials.tumbler(position) } }</div>
                if *is_hidden {
                    <p class="plate">{ prose(what_fits(lock, range)) }</p>
                } else {
                    <p class="plate"><span translate="no">{ lock.combination.to_string() }</span></p>
                }
            </div>
            <ol class="earlier" aria-label="Earlier attempts, newest first" translate="no">
                for attempt in lock.attempts().take(lock.finished_attempts()).rev().take(EARLIER_ATTEMPTS_SHOWN) {
                    <li>{ marked(lock, attempt) }</li>
                }
            </ol>
        </div>
    }
}

fn what_fits(lock: &Lock, range: &RangeInclusive<u16>) -> String {
    let (lowest, highest) = (range.start(), range.end());
    match lock.rules.tolerance_of(lock.mode) {
        0 => format!("each from {lowest} to {highest}"),
        tolerance => format!("{lowest} to {highest}, ±{tolerance} fits"),
    }
}

fn marked(lock: &Lock, attempt: &[i64]) -> String {
    let sign =
        |position| lock.shown_fit(attempt, position).map(|fits| if fits { "✓" } else { "✗" });
    let numbers = attempt.iter().enumerate();
    numbers.map(|(position, number)| format!("{number}{}", sign(position).unwrap_or(""))).join(" ")
}
