//! Turning a number by dragging, or with the mouse wheel.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

/// In pixels. A finger wobbles this much in a tap.
const WOBBLE: f64 = 5.0;
/// In pixels: less than a notch of a wheel, and several events of a touchpad.
const NOTCH: f64 = 30.0;

#[derive(Clone, Copy, Default)]
struct Press {
    x: i32,
    y: i32,
    number: i64,
}

#[derive(Default)]
pub struct Gesture {
    press: Cell<Press>,
    is_drag: Cell<bool>,
    rolled: Cell<f64>,
}

#[hook]
pub fn use_gesture() -> Rc<Gesture> {
    use_memo((), |()| Gesture::default())
}

impl Gesture {
    /// Takes hold of something that shows `number`. The drag may then leave it.
    pub fn press(&self, event: &PointerEvent, number: i64) {
        self.press.set(Press { x: event.client_x(), y: event.client_y(), number });
        self.is_drag.set(false);
        if event.button() == 0 {
            _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        }
    }

    /// The number that a drag has reached. `steps` is given the pixels to the right and down.
    pub fn drag(&self, event: &PointerEvent, steps: impl Fn(f64, f64) -> f64) -> Option<i64> {
        if !event.target_unchecked_into::<Element>().has_pointer_capture(event.pointer_id()) {
            return None;
        }
        let Press { x, y, number } = self.press.get();
        let (right, down) = (f64::from(event.client_x() - x), f64::from(event.client_y() - y));
        self.is_drag.set(self.is_drag.get() || right.abs().max(down.abs()) > WOBBLE);
        self.is_drag.get().then(|| number.saturating_add(steps(right, down).round() as i64))
    }

    /// A drag ends in a click too.
    pub fn was_tap(&self) -> bool {
        !self.is_drag.get()
    }

    /// 1 for a notch up and -1 for one down. With Ctrl the wheel is left to zoom the page.
    pub fn roll(&self, event: &WheelEvent) -> Option<i64> {
        if event.ctrl_key() {
            return None;
        }
        event.prevent_default();
        let rolled = self.rolled.take() - event.delta_y();
        if rolled.abs() < NOTCH {
            self.rolled.set(rolled);
            return None;
        }
        Some(rolled.signum() as i64)
    }
}
