//! Runs the tests that the class is waiting for, on several workers.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::kept_class::KeptClass;
use crate::browser::worker::{Client, Failure, useful_workers};
use crate::class::{Marked, Trial};
use crate::jobs::test::WarmUp;
use crate::logic::Refusal;

/// Results are shown this often, in milliseconds: to draw the table for each would be slower than
/// the marking.
const BETWEEN_DRAWINGS: u32 = 250;

#[derive(Default)]
struct Marker {
    client: Client,
    in_hand: RefCell<Option<Trial>>,
}

pub struct Markers {
    all: Vec<Marker>,
    is_paused: Cell<bool>,
    /// Why no worker starts.
    refusal: RefCell<Option<Refusal>>,
    next_drawing: RefCell<Option<Timeout>>,
}

/// There is one for each page.
impl PartialEq for Markers {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// They look for work after each render, and end with the page.
#[hook]
pub fn use_markers() -> Rc<Markers> {
    let markers = use_memo((), |()| Markers {
        all: (0..useful_workers()).map(|_| Marker::default()).collect(),
        is_paused: Cell::default(),
        refusal: RefCell::default(),
        next_drawing: RefCell::default(),
    });
    let (working, ending) = (Rc::clone(&markers), Rc::clone(&markers));
    use_effect(move || working.wake());
    use_effect_with((), move |()| move || ending.stop());
    markers
}

impl Markers {
    /// For other work on the class, which need not start a worker of its own.
    pub fn client(&self) -> &Client {
        &self.all[0].client
    }

    pub fn warm_up(self: &Rc<Self>) {
        for index in 0..self.all.len() {
            let markers = Rc::clone(self);
            spawn_local(async move { _ = markers.all[index].client.ask(WarmUp).await });
        }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused.get()
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal.borrow().clone()
    }

    pub fn pause(&self) {
        self.stop();
        KeptClass::shared().publish();
    }

    pub fn resume(&self) {
        self.is_paused.set(false);
        self.refusal.take();
        KeptClass::shared().publish();
    }

    fn stop(&self) {
        self.is_paused.set(true);
        self.all.iter().for_each(|marker| marker.client.cancel());
    }

    fn wake(self: &Rc<Self>) {
        for (index, marker) in self.all.iter().enumerate() {
            if marker.in_hand.borrow().is_none()
                && let Some(trial) = self.next_trial()
            {
                marker.in_hand.replace(Some(trial.clone()));
                spawn_local(Rc::clone(self).mark(index, trial));
            }
        }
    }

    fn next_trial(&self) -> Option<Trial> {
        let is_free = |trial: &Trial| {
            self.all.iter().all(|marker| marker.in_hand.borrow().as_ref() != Some(trial))
        };
        KeptClass::shared().class().trials().find(is_free).filter(|_| !self.is_paused())
    }

    /// A worker that dies or hangs costs this row alone: the next starts another.
    async fn mark(self: Rc<Self>, index: usize, trial: Trial) {
        let (marker, kept) = (&self.all[index], KeptClass::shared());
        let marked = match marker.client.ask(trial.clone()).await {
            Ok(marked) => Some(marked),
            Err(Failure::Stopped) => Some(Marked::cut_short(trial.assignment.as_ref())),
            Err(Failure::Cancelled) => None,
            Err(failure @ Failure::CannotStart) => {
                self.refusal.replace(Some(failure.into()));
                self.stop();
                None
            }
        };
        kept.edit_quietly(|class| {
            marked.into_iter().for_each(|marked| class.record(&trial, marked))
        });
        marker.in_hand.take();
        self.wake();
        if self.all.iter().all(|marker| marker.in_hand.borrow().is_none()) {
            self.next_drawing.take();
            kept.publish();
        } else if self.next_drawing.borrow().is_none() {
            let markers = Rc::clone(&self);
            let draw = move || {
                markers.next_drawing.take();
                kept.publish();
            };
            self.next_drawing.replace(Some(Timeout::new(BETWEEN_DRAWINGS, draw)));
        }
    }
}
