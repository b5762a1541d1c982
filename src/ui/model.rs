//! A page's state, and callbacks that change it.
//!
//! A change may save, roll dice or move the address. Those belong in event handlers and not in a
//! reducer, so each page has a plain struct whose methods its callbacks call.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::document;

pub struct Model<M> {
    state: Rc<RefCell<M>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_model<M: 'static>(init: impl FnOnce() -> M) -> Model<M> {
    Model { state: use_mut_ref(init), redraw: use_force_update() }
}

impl<M> Clone for Model<M> {
    fn clone(&self) -> Self {
        Self { state: Rc::clone(&self.state), redraw: self.redraw.clone() }
    }
}

impl<M: 'static> Model<M> {
    pub fn get(&self) -> Ref<'_, M> {
        self.state.borrow()
    }

    pub fn change(&self, change: impl FnOnce(&mut M)) {
        change(&mut self.state.borrow_mut());
        self.redraw.force_update();
    }

    /// Taking a function pointer, not a closure, keeps one copy of this code for each event type.
    pub fn on<E: 'static>(&self, method: fn(&mut M, E)) -> Callback<E> {
        let model = self.clone();
        Callback::from(move |event| model.change(|state| method(state, event)))
    }

    pub fn on_click(&self, method: fn(&mut M)) -> Callback<MouseEvent> {
        let model = self.clone();
        Callback::from(move |_| model.change(method))
    }

    /// For a button that stands for a text, such as a guess or a key.
    pub fn on_choice(&self, text: String, method: fn(&mut M, &str)) -> Callback<MouseEvent> {
        let model = self.clone();
        Callback::from(move |_| model.change(|state| method(state, &text)))
    }

    pub fn on_input(&self, method: fn(&mut M, &str)) -> Callback<InputEvent> {
        let model = self.clone();
        Callback::from(move |event: InputEvent| {
            model.change(|state| method(state, &document::value(&event)))
        })
    }
}

/// Runs `on_event` for a window event, for as long as the component lives.
#[hook]
pub fn use_window_event(name: &'static str, on_event: Callback<()>) {
    use_memo((), move |()| document::listen(name, move |_| on_event.emit(())));
}

/// Ignores the second click of a double click.
pub fn single(onclick: Callback<MouseEvent>) -> Callback<MouseEvent> {
    Callback::from(move |click: MouseEvent| {
        if click.detail() > 1 {
            click.prevent_default();
        } else {
            onclick.emit(click);
        }
    })
}
