//! The page, as Yew function components. They show what `logic` returns and know no rule.

mod app;
mod check;
mod cipher;
mod escape_room;
mod guessing;
mod home;
mod lock;
mod model;
mod play;
mod rocket;
mod rules;
mod share;
mod widgets;

use web_sys::Element;
use yew::{AppHandle, BaseComponent, Renderer};

use crate::browser::{crash, document};

/// Shows the page in `#app`, with a hook for panics.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(crash::on_panic));
    if let Some(root) = document::find("#app") {
        mount(root);
    }
}

/// Shows the page in `root`.
pub fn mount(root: Element) -> AppHandle<impl BaseComponent> {
    Renderer::<app::App>::with_root(root).render()
}
