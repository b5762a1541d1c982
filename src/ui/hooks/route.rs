//! The address, read and written.

use std::rc::Rc;

use yew::prelude::*;

use super::window::use_window_event;
use crate::assignment::{Lab, Parameters};
use crate::browser::{address, preferences};
use crate::formats::address::Address;
use crate::formats::lab::passed_on;
use crate::logic::Refusal;

#[derive(Clone, PartialEq)]
pub struct Route {
    pub address: Result<Address, Refusal>,
    /// How many navigations there have been since the page was loaded.
    pub visit: u32,
}

impl Reducible for Route {
    type Action = Result<Address, Refusal>;

    fn reduce(self: Rc<Self>, address: Self::Action) -> Rc<Self> {
        Rc::new(Self { address, visit: self.visit + 1 })
    }
}

/// Follows links, Back, Forward and edits of the address.
#[hook]
pub fn use_route() -> Route {
    let route = use_reducer(|| Route { address: address::current(), visit: 0 });
    let dispatcher = route.dispatcher();
    use_window_event(
        "hashchange",
        Callback::from(move |_| dispatcher.dispatch(address::current())),
    );
    (*route).clone()
}

/// The assignment that the page was opened for.
#[hook]
pub fn use_lab() -> Lab {
    let route = use_context::<Route>();
    route.and_then(|route| route.address.ok()).map(|address| address.lab()).unwrap_or_default()
}

/// What a game's address keeps of that assignment, besides the game's own numbers.
#[hook]
pub fn use_passed_on() -> Parameters {
    passed_on(use_lab().parameters)
}

/// Keeps the address bar, and the header's link to this page, at the page's current settings.
/// While a field is refused there are none, and both stay as they are.
#[hook]
pub fn use_address(current: Option<Address>) {
    use_effect_with(current, |current| {
        if let Some(current) = current {
            address::replace(current);
            preferences::remember_address(current);
        }
    });
}
