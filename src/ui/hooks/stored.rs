//! Values that live in the browser's storage.

use std::rc::Rc;

use chrono::NaiveDate;
use yew::prelude::*;

use crate::browser::{document, storage};

/// What `read` finds in storage, read again whenever this tab or another changes it.
#[hook]
pub fn use_stored<D, T>(dependency: D, read: fn(D) -> T) -> Rc<T>
where
    D: Copy + PartialEq + 'static,
    T: PartialEq + 'static,
{
    let value = use_state_eq(|| Rc::new(read(dependency)));
    let setter = value.setter();
    use_effect_with(dependency, move |&dependency| {
        let refresh = move || setter.set(Rc::new(read(dependency)));
        // Other components' effects may have written since the render.
        refresh();
        let listeners = storage::subscribe(Rc::new(refresh));
        || drop(listeners)
    });
    Rc::clone(&value)
}

/// It moves on with the next change, or when the tab comes back into view.
#[hook]
pub fn use_today() -> NaiveDate {
    *use_stored((), |()| document::today())
}
