//! The kept class, as the page's components see and change it.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::kept_class::KeptClass;
use crate::class::{Change, Class, RowId};

#[derive(Clone)]
pub struct ClassHandle(Rc<Class>);

impl PartialEq for ClassHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl std::ops::Deref for ClassHandle {
    type Target = Class;

    fn deref(&self) -> &Class {
        &self.0
    }
}

/// The class as it stands. The component is drawn again whenever that changes.
#[hook]
pub fn use_class() -> ClassHandle {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        // The class may have opened since the first render.
        redraw.force_update();
        KeptClass::shared().watch(Callback::from(move |()| redraw.force_update()));
    });
    ClassHandle(KeptClass::shared().class())
}

/// Changes the class as it is at that moment, and not as it was last drawn.
pub fn editing<T: 'static>(edit: impl Fn(&mut Class, T) + 'static) -> Callback<T> {
    Callback::from(move |value| KeptClass::shared().edit(|class| edit(class, value)))
}

pub fn changing<T: 'static>(id: RowId, edit: impl Fn(&mut Change, T) + 'static) -> Callback<T> {
    editing(move |class, value| class.change(id, |change| edit(change, value)))
}
