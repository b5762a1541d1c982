//! A game's picture above its answer bar, and how the focus keeps to its field.

use web_sys::Element;
use yew::prelude::*;

use super::confirm::Confirm;
use crate::browser::document;
use crate::formats::game::Game;
use crate::formats::settings::Settings;
use crate::ui::hooks::{GameHandle, use_window_event};

/// In pixels: more than a phone's toolbars take, and less than its keyboard.
const TOOLBAR_HEIGHT: f64 = 150.0;

pub fn board(picture: Html, answer_bar: Html) -> Html {
    html! {
        <section class="board" aria-label="Game">
            <div class="stage night">{ picture }</div>
            { answer_bar }
        </section>
    }
}

pub fn start_over(handle: &GameHandle) -> Html {
    html! {
        <Confirm
            label="Start over"
            confirmation="Yes, discard this game"
            disabled={!handle.game().is_some_and(Game::is_under_way)}
            onconfirm={handle.callback(GameHandle::start_over)}
        />
    }
}

/// After a click on a button, typing goes on in the field. A tap leaves the focus alone, because a
/// phone would cover the picture with its keyboard.
pub fn back_to_field(handle: &GameHandle) -> Callback<PointerEvent> {
    let field = handle.field.clone();
    Callback::from(move |event: PointerEvent| {
        let target = event.target_dyn_into::<Element>();
        let button = target.and_then(|target| target.closest("button, .alphabets").ok()?);
        if event.pointer_type() == "mouse" && button.is_some() {
            field.cast().inspect(document::focus);
        }
    })
}

/// Focuses the field on arrival, and keeps it in view when a keyboard makes the window lower.
#[hook]
pub fn use_field_in_view(handle: &GameHandle) {
    use_effect_with(handle.game().is_some(), {
        let handle = handle.clone();
        move |_| {
            // A phone's keyboard would cover a game that is played by touch.
            let needs_keys = matches!(handle.settings, Settings::EscapeRoom(..));
            let is_touched = !needs_keys && document::matches_media("(pointer: coarse)");
            if !is_touched && document::may_take_focus() {
                handle.focus_field();
            }
        }
    });
    let height = use_mut_ref(document::window_height);
    let onresize = handle.callback(move |handle| {
        // A phone's toolbar comes and goes while the user scrolls, and must not pull them back.
        let lost = height.replace(document::window_height()) - document::window_height();
        if lost > TOOLBAR_HEIGHT {
            handle.field.cast().filter(document::has_focus).inspect(document::reveal);
        }
    });
    use_window_event("resize", onresize);
}
