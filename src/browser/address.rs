//! The address bar.

use crate::logic::text::cut;
use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::document::now_in_milliseconds;
use crate::logic::Refusal;
use crate::logic::address::Address;

// Safari throws past 100 changes in 10 seconds. These allow at most 20 + 25 in that time.
const BURST: u32 = 20;
const BURST_PERIOD: f64 = 10_000.0;
const QUIET_TIME: u32 = 400;

#[derive(Default)]
struct Pace {
    period_began: f64,
    changes: u32,
    waiting: Option<Timeout>,
}

thread_local! {
    static PACE: RefCell<Pace> = RefCell::default();
}

/// The whole address, cut before its `#`.
fn parts() -> (String, String) {
    let href =
        web_sys::window().and_then(|window| window.location().href().ok()).unwrap_or_default();
    let (base, hash) = cut(&href, href.find('#').unwrap_or(href.len()));
    (base.to_owned(), hash.to_owned())
}

pub fn current() -> Result<Address, Refusal> {
    Address::parse(&parts().1)
}

pub fn link_to(address: &Address) -> Result<String, Refusal> {
    address.link(&parts().0)
}

pub fn go_to(address: &Address) {
    if let Some(window) = web_sys::window() {
        _ = window.location().set_hash(&address.to_string());
    }
}

/// Makes the address follow a page's fields, without a new entry in the history.
pub fn replace(address: &Address) {
    let (hash, replaced) = (address.to_string(), parts().1);
    PACE.with_borrow_mut(|pace| {
        pace.waiting = None;
        if hash == replaced {
            return;
        }
        let write = move || {
            // If the user has left meanwhile, this address is no longer theirs.
            let history = web_sys::window().filter(|_| parts().1 == replaced)?.history().ok()?;
            history.replace_state_with_url(&JsValue::NULL, "", Some(&hash)).ok()
        };
        if now_in_milliseconds() - pace.period_began > BURST_PERIOD {
            (pace.period_began, pace.changes) = (now_in_milliseconds(), 0);
        }
        pace.changes += 1;
        if pace.changes <= BURST {
            write();
        } else {
            pace.waiting = Some(Timeout::new(QUIET_TIME, move || _ = write()));
        }
    });
}
