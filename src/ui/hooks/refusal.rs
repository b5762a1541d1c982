//! The refusal of an action, such as an answer or a file.

use std::rc::Rc;

use yew::prelude::*;

use crate::logic::Refusal;

#[derive(Clone, Default, PartialEq)]
pub struct Announcement {
    pub refusal: Option<Refusal>,
    /// Differs each time, so that a screen reader repeats a refusal that is repeated.
    pub serial: u32,
}

/// For a field that is judged as it changes, where the same refusal need not be read out again.
impl From<Option<Refusal>> for Announcement {
    fn from(refusal: Option<Refusal>) -> Self {
        Self { refusal, serial: 0 }
    }
}

impl Reducible for Announcement {
    type Action = Option<Refusal>;

    fn reduce(self: Rc<Self>, refusal: Self::Action) -> Rc<Self> {
        if refusal.is_none() && self.refusal.is_none() {
            return self;
        }
        Rc::new(Self { refusal, serial: self.serial + 1 })
    }
}

/// Dispatch a refusal to show it, and `None` to take it away.
#[hook]
pub fn use_refusal() -> UseReducerHandle<Announcement> {
    use_reducer_eq(Announcement::default)
}
