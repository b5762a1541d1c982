//! The page, as Yew function components. They show what `logic` returns, and decide no rule.

mod app;
mod catalogue;
mod components;
mod hooks;
mod pages;

use web_sys::Element;
use yew::{AppHandle, BaseComponent, Renderer};

use crate::browser::crash;

/// Shows the page in `#app`, with a hook for panics.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(crash::on_panic));
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        mount(root);
    }
}

/// Shows the page in `root`.
pub fn mount(root: Element) -> AppHandle<impl BaseComponent> {
    Renderer::<app::App>::with_root(root).render()
}
