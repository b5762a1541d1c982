//! The page, as Yew function components. They show what `logic` returns, and decide no rule.

mod app;
mod catalogue;
mod components;
mod hooks;
mod pages;
mod tools;

use web_sys::Element;
use yew::{AppHandle, BaseComponent, Renderer};

pub use self::pages::FirstVisit;
use crate::browser::{crash, serve};

/// Shows the page in `#app`.
pub fn start() {
    start_in::<app::App>("app");
}

/// Shows the pages that set and judge a program in `#tools`, or in a worker, does their jobs.
pub fn start_tools() {
    match serve::worker_scope() {
        Some(scope) => serve::serve(&scope),
        None => start_in::<tools::Tools>("tools"),
    }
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
