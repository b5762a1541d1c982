//! The page, as Yew function components. They show what `logic` returns, and decide no rule.

mod app;
mod catalogue;
mod components;
mod hooks;
mod pages;
mod tools;

use web_sys::Element;
use yew::{AppHandle, BaseComponent, Renderer};

use crate::browser::crash;

/// Shows the page in `#app`.
pub fn start() {
    start_in::<app::App>("app");
}

/// Shows the pages that judge a program in `#tools`, as the release does.
pub fn start_tools() {
    start_in::<tools::Tools>("tools");
}

fn start_in<Root: BaseComponent<Properties = ()>>(id: &str) {
    yew::set_custom_panic_hook(Box::new(crash::on_panic));
    if let Some(root) = gloo::utils::document().get_element_by_id(id) {
        Renderer::<Root>::with_root(root).render();
    }
}

/// Shows the page in `root`.
pub fn mount(root: Element) -> AppHandle<impl BaseComponent> {
    Renderer::<app::App>::with_root(root).render()
}
