//! Buttons that take text out of the page, and the console transcript that has two of them.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::widgets::{button, div, fold, link, scroller};
use crate::browser::{self, clipboard, files};
use crate::logic::address::Address;
use crate::logic::check::Exercise;
use crate::logic::lock::Combination;

/// How a copy went. The app shows it.
pub enum Copied {
    Done,
    /// There is no clipboard, so this text must be copied by hand.
    ByHand(Rc<str>),
}

#[derive(Clone, PartialEq)]
pub struct Share(pub Callback<Copied>);

impl Share {
    pub fn copy(&self, text: Rc<str>) {
        let report = self.0.clone();
        spawn_local(async move {
            report.emit(if clipboard::copy(&text).await {
                Copied::Done
            } else {
                Copied::ByHand(text)
            });
        });
    }

    pub fn copy_button(&self, label: &str, text: Rc<str>) -> Html {
        let share = self.clone();
        button("", label, Callback::from(move |_| share.copy(Rc::clone(&text))))
    }

    /// For addresses without a message, which are never near the limit on links.
    pub fn link_button(&self, label: &str, address: &Address) -> Html {
        self.copy_button(label, browser::address::link_to(address).unwrap_or_default().into())
    }

    pub fn transcript(&self, text: String, file_name: &'static str, open: bool) -> Html {
        let text: Rc<str> = text.into();
        let run = html! { <pre id="transcript">{ AttrValue::from(Rc::clone(&text)) }</pre> };
        let tools = [
            self.copy_button("Copy", Rc::clone(&text)),
            download_button("Download", file_name, text),
        ];
        div(
            "console",
            [
                fold("", "Console", open, scroller("screen", "Console transcript", run)),
                div("tools", tools),
            ],
        )
    }
}

pub fn download_button(label: &str, file_name: &'static str, text: Rc<str>) -> Html {
    button("", label, Callback::from(move |_| _ = files::download(file_name, &text)))
}

pub fn checker_link(exercise: Exercise, combination: Combination) -> Html {
    let address = Address::Check { exercise: Some(exercise), combination: combination.to_string() };
    link("onward", "Wrote this one yourself? Check my program", &address, false)
}
