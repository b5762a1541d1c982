//! The address bar.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsValue;

use super::document::now_in_milliseconds;
use crate::formats::address::Address;
use crate::logic::Refusal;

// Safari throws past 100 changes in 10 seconds. These allow at most 20 + 25 in that time.
const BURST: u32 = 20;
const BURST_PERIOD: f64 = 10_000.0;
const QUIET_TIME: u32 = 400;

#[derive(Default)]
struct RateLimit {
    period_began: f64,
    changes: u32,
    delayed_change: Option<Timeout>,
}

thread_local! {
    static RATE_LIMIT: RefCell<RateLimit> = RefCell::default();
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn current() -> Result<Address, Refusal> {
    Address::parse(&hash())
}

pub fn link_to(address: &Address) -> Result<String, Refusal> {
    address.link(&window().location().href().unwrap_or_default())
}

pub fn go_to(address: &Address) {
    _ = window().location().set_hash(&address.to_string());
}

/// Leaves the present address in the history, so that Back returns to it once it is replaced.
pub fn keep_in_history() {
    if let Ok(history) = window().history() {
        _ = history.push_state(&JsValue::NULL, "");
    }
}

/// Makes the address follow a page's fields, without a new entry in the history.
pub fn replace(address: &Address) {
    let (new_hash, old_hash) = (address.to_string(), hash());
    RATE_LIMIT.with_borrow_mut(|limit| {
        limit.delayed_change = None;
        if current().as_ref() == Ok(address) {
            return;
        }
        let write = move || {
            // A delayed change must not overwrite a page that the user has gone to since.
            if hash() == old_hash
                && let Ok(history) = window().history()
            {
                _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&new_hash));
            }
        };
        if now_in_milliseconds() - limit.period_began > BURST_PERIOD {
            (limit.period_began, limit.changes) = (now_in_milliseconds(), 0);
        }
        limit.changes += 1;
        if limit.changes <= BURST {
            write();
        } else {
            limit.delayed_change = Some(Timeout::new(QUIET_TIME, write));
        }
    });
}
