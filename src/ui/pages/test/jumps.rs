//! Buttons that keep each part of the page one tap away.

use gloo::utils::window;
use yew::prelude::*;

use crate::browser::document;

/// Where the style sheet has the editor stay, and all else scroll beside it.
const SIDE_BY_SIDE: &str = "(min-width: 54rem)";

pub fn jumps() -> Html {
    let parts =
        [("Task", "task"), ("Code", "editor"), ("Result", "verdict"), ("Every rule", "findings")];
    html! {
        <nav class="modes jumps" aria-label="Parts of this page">
            for (name, id) in parts {
                <button type="button" class={format!("to-{id}")} onclick={move |_| jump(id)}>{ name }</button>
            }
        </nav>
    }
}

fn jump(id: &str) {
    document::jump_to(id);
    if document::matches_media(SIDE_BY_SIDE) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}
