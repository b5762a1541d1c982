//! The lock's dials. The one that is asked for turns with the field, and those after it hold their
//! number until their turn. Up is higher.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::padlock::Props;
use crate::browser::document;
use crate::logic::lock::{Lock, POSITIONS};
use crate::logic::number;
use crate::ui::components::{on_enter, prose};
use crate::ui::hooks::{GameHandle, Gesture, steps_of, use_arrows, use_gesture};

/// In pixels, to drag a dial through all its numbers.
const WHOLE_TURN: f64 = 360.0;

#[derive(Clone)]
pub struct Dials {
    lock: Lock,
    handle: GameHandle,
    range: RangeInclusive<i64>,
    ahead: Rc<RefCell<[Option<i64>; POSITIONS.len()]>>,
    /// Whether a dial has been turned in this attempt. One that is only typed goes number by number.
    is_turned: Rc<RefCell<bool>>,
    gesture: Rc<Gesture>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_dials(props: &Props) -> Dials {
    let dials = Dials {
        lock: props.lock.clone(),
        handle: props.handle.clone(),
        range: (*props.range.start()).into()..=(*props.range.end()).into(),
        ahead: use_mut_ref(Default::default),
        is_turned: use_mut_ref(|| false),
        gesture: use_gesture(),
        redraw: use_force_update(),
    };
    let position = dials.lock.position();
    use_arrows(
        dials.handle.field.clone(),
        dials.callback(move |dials, steps| dials.turn(position, steps)),
    );
    let is_fresh = dials.lock.attempts().len() == 0;
    use_effect_with((position, is_fresh, dials.can_turn(position)), {
        let dials = dials.clone();
        move |&(_, _, is_playing)| {
            if position == 0 {
                dials.is_turned.replace(false);
            }
            if is_fresh || !is_playing { dials.reset() } else { dials.offer(position) }
        }
    });
    dials
}

impl Dials {
    fn callback<E: 'static>(&self, action: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let dials = self.clone();
        Callback::from(move |event| action(&dials, event))
    }

    fn can_turn(&self, position: usize) -> bool {
        position >= self.lock.position() && self.handle.game().is_some_and(|game| !game.is_over())
    }

    /// It reads the field, as a held key can outrun the renders.
    fn turned(&self, position: usize) -> Option<i64> {
        let is_asked = position == self.lock.position();
        if is_asked { self.handle.number_in_field() } else { self.ahead.borrow()[position] }
    }

    /// Where a dial is turned from.
    fn number(&self, position: usize) -> i64 {
        let last = self.lock.last_at(position).map(|(number, _)| number);
        self.turned(position).or(last).unwrap_or(self.range.start().midpoint(*self.range.end()))
    }

    fn set(&self, position: usize, number: i64) {
        let number = number.clamp(*self.range.start(), *self.range.end());
        if !self.can_turn(position) {
            return;
        }
        self.is_turned.replace(true);
        if position == self.lock.position() {
            self.handle.dial(number);
        } else {
            self.ahead.borrow_mut()[position] = Some(number);
            self.redraw.force_update();
        }
    }

    fn turn(&self, position: usize, steps: i64) {
        self.set(position, self.number(position) + steps);
    }

    /// It begins a new number where it would lead off the dial.
    fn type_digit(&self, position: usize, digit: i64) {
        let longer = self.turned(position).map(|number| number * 10 + digit);
        self.set(position, longer.filter(|number| self.range.contains(number)).unwrap_or(digit));
    }

    /// The number that a later dial has been turned to, or else the one that has fitted there.
    fn settled(&self, position: usize) -> Option<i64> {
        self.ahead.borrow()[position].or(self.lock.fitted_at(position))
    }

    /// Puts the number that a dial has held into the field, unless the player is already typing.
    /// Where all the dials are set, the one Enter that began the attempt carries it through.
    fn offer(&self, position: usize) {
        let are_set = (position..POSITIONS.len()).all(|later| self.settled(later).is_some());
        let goes_on = are_set && *self.is_turned.borrow() && self.handle.is_current();
        let number = if goes_on { self.settled(position) } else { self.ahead.borrow()[position] };
        self.ahead.borrow_mut()[position] = None;
        if let Some(number) = number.filter(|_| self.handle.number_in_field().is_none()) {
            self.handle.dial(number);
            if goes_on {
                self.handle.submit();
            }
        }
    }

    fn reset(&self) {
        if self.ahead.take().iter().any(Option::is_some) {
            self.redraw.force_update();
        }
    }

    pub fn tumbler(&self, position: usize) -> Html {
        let is_asked = position == self.lock.position() && self.can_turn(position);
        let turned = if is_asked {
            number::whole(&self.handle.typed()).ok()
        } else {
            self.ahead.borrow()[position]
        };
        let last = self.lock.last_at(position);
        let shown = turned.or(last.map(|(number, _)| number));
        let (class, verdict) = match last.filter(|&(number, _)| Some(number) == shown) {
            Some((_, Some(true))) => (Some("fits"), "✓ fits"),
            Some((_, Some(false))) => (Some("misses"), "✗ no fit"),
            _ => (None, if is_asked { "next" } else { "" }),
        };
        html! {
            <div class={classes!("tumbler", class, is_asked.then_some("next"))}>
                { self.wheel(position, shown) }
                <span class="verdict">{ prose(verdict) }</span>
            </div>
        }
    }

    fn wheel(&self, position: usize, shown: Option<i64>) -> Html {
        let can_turn = self.can_turn(position);
        let text = shown.map_or("–".to_owned(), |number| number.to_string());
        let per_pixel = (self.range.end() - self.range.start()) as f64 / WHOLE_TURN;
        let onpointerdown = self.callback(move |dials, press: PointerEvent| {
            dials.gesture.press(&press, dials.number(position));
            // A phone then puts its keyboard away.
            let wheel = press.target_unchecked_into::<Element>().closest(".wheel").ok().flatten();
            wheel.as_ref().and_then(JsCast::dyn_ref).inspect(|wheel| document::focus(wheel));
        });
        let onpointermove = self.callback(move |dials, drag: PointerEvent| {
            if let Some(number) = dials.gesture.drag(&drag, |_, down| -down * per_pixel) {
                dials.set(position, number);
            }
        });
        let onwheel = self.callback(move |dials, roll: WheelEvent| {
            if let Some(steps) = dials.gesture.roll(&roll) {
                dials.turn(position, steps);
            }
        });
        let onclick = self.callback(move |dials, tap: MouseEvent| {
            let part = tap.target_unchecked_into::<Element>().class_name();
            if dials.gesture.was_tap() {
                dials.turn(position, i64::from(part == "up") - i64::from(part == "down"));
            }
        });
        let enter = on_enter(self.handle.callback(GameHandle::submit_dialled));
        let onkeydown = self.callback(move |dials, press: KeyboardEvent| {
            match (steps_of(&press), number::whole(&press.key())) {
                (Some(steps), _) => dials.turn(position, steps),
                (_, Ok(digit)) if !press.ctrl_key() => dials.type_digit(position, digit),
                _ => enter.emit(press),
            }
        });
        html! {
            <div
                class="wheel"
                style={format!("--length: {}", text.chars().count())}
                role="spinbutton"
                tabindex={if can_turn { "0" } else { "-1" }}
                aria-label={format!("The {} dial", POSITIONS[position])}
                aria-valuenow={shown.map(|number| number.to_string())}
                aria-disabled={(!can_turn).to_string()}
                translate="no"
                onwheel={can_turn.then_some(onwheel)}
                {onpointerdown}
                {onpointermove}
                {onclick}
                {onkeydown}
            >
                <span class="up" /><span>{ text }</span><span class="down" />
            </div>
        }
    }
}
