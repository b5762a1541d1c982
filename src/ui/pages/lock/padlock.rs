//! The picture of the lock: a shackle, three tumblers and the attempts before this one.

use itertools::Itertools;
use yew::prelude::*;

use crate::logic::lock::{Lock, PROMPTS};
use crate::ui::components::prose;

const EARLIER_ATTEMPTS_SHOWN: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lock: Lock,
    pub is_hidden: bool,
}

#[component]
pub fn Padlock(Props { lock, is_hidden }: &Props) -> Html {
    let mut attempts = lock.attempts().rev();
    let latest = attempts.next().unwrap_or_default();
    let range = lock.range();
    html! {
        <div class={classes!("padlock", lock.is_open().then_some("open"))}>
            <div class="shackle" />
            <div class="case">
                <div class="tumblers">
                    for position in 0..PROMPTS.len() {
                        { tumbler(lock, latest, position) }
                    }
                </div>
                if *is_hidden {
                    <p class="plate">{ prose(format!("each from {} to {}", range.start(), range.end())) }</p>
                } else {
                    <p class="plate"><span translate="no">{ lock.combination.to_string() }</span></p>
                }
            </div>
            <ol class="earlier" aria-label="Earlier attempts, newest first" translate="no">
                for attempt in attempts.take(EARLIER_ATTEMPTS_SHOWN) {
                    <li>{ marked(lock, attempt) }</li>
                }
            </ol>
        </div>
    }
}

fn tumbler(lock: &Lock, attempt: &[i64], position: usize) -> Html {
    let (class, verdict) = match lock.shown_fit(attempt, position) {
        Some(true) => (Some("fits"), "✓ fits"),
        Some(false) => (Some("misses"), "✗ no fit"),
        None if position == attempt.len() => (Some("next"), "next"),
        None => (None, ""),
    };
    let number = attempt.get(position).map_or("–".to_owned(), i64::to_string);
    html! {
        <div class={classes!("tumbler", class)}>
            <span class="wheel" style={format!("--length: {}", number.chars().count())} translate="no">
                { number }
            </span>
            <span class="verdict">{ prose(verdict) }</span>
        </div>
    }
}

fn marked(lock: &Lock, attempt: &[i64]) -> String {
    let sign =
        |position| lock.shown_fit(attempt, position).map(|fits| if fits { "✓" } else { "✗" });
    let numbers = attempt.iter().enumerate();
    numbers.map(|(position, number)| format!("{number}{}", sign(position).unwrap_or(""))).join(" ")
}
