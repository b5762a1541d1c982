//! Shows the page that the address names, and the notices that belong to no page.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::check::CheckPage;
use super::cipher::CipherPage;
use super::home::{self, HomePage};
use super::model::{use_model, use_window_event};
use super::play::PlayPage;
use super::rocket::RocketPage;
use super::share::{Copied, Share};
use super::widgets::{alert, button, div, link, page, status};
use crate::browser::storage::{self, Trouble};
use crate::browser::{self, crash, document};
use crate::logic::Refusal;
use crate::logic::address::Address;

const TOAST_TIME: u32 = 2_000;

struct Shell {
    address: Result<Address, Refusal>,
    /// Counts navigations, so that each starts its page afresh.
    visit: u32,
    trouble: Option<Trouble>,
    toast: Option<Timeout>,
    to_copy_by_hand: Option<Rc<str>>,
}

impl Shell {
    fn navigate(&mut self, (): ()) {
        crash::clear_suspects();
        self.address = browser::address::current();
        self.visit += 1;
        self.to_copy_by_hand = None;
    }
}

#[component]
pub fn App() -> Html {
    let model = use_model(|| Shell {
        address: browser::address::current(),
        visit: 0,
        trouble: None,
        toast: None,
        to_copy_by_hand: None,
    });
    use_window_event("hashchange", model.on(Shell::navigate));
    let share = use_memo((), |()| {
        let on_trouble = model.on(|shell, trouble| shell.trouble = Some(trouble));
        storage::on_first_trouble(move |trouble| on_trouble.emit(trouble));
        let (model, hide_toast) = (model.clone(), model.on(|shell, ()| shell.toast = None));
        Share(Callback::from(move |copied| {
            let hide_toast = hide_toast.clone();
            model.change(|shell| match copied {
                Copied::Done => {
                    shell.toast = Some(Timeout::new(TOAST_TIME, move || hide_toast.emit(())))
                }
                Copied::ByHand(text) => {
                    shell.to_copy_by_hand = Some(text);
                    document::after_render(|| document::select_text("#by-hand"));
                }
            });
        }))
    });

    let shell = model.get();
    let (title, path) = home::title_and_path(shell.address.as_ref().ok());
    use_effect_with(shell.visit, move |&visit| {
        document::arrive(&title, path);
        if document::focus("#answer").is_none() && visit > 0 {
            document::focus("h1");
        }
    });

    let trouble = match shell.trouble {
        None => "",
        Some(Trouble::CannotSave) => {
            "This browser's storage is blocked or full. Play on: progress lasts until you reload."
        }
        Some(Trouble::Unreadable) => {
            "A save that this version cannot read has been set aside, unchanged."
        }
    };
    let by_hand = shell.to_copy_by_hand.clone().map(|text| {
        html! {
            <div class="by-hand" role="dialog" aria-label="Copy by hand">
                <label for="by-hand">{ "The clipboard is not available. The text is selected: copy it from here." }</label>
                <textarea id="by-hand" readonly=true value={AttrValue::from(text)} />
                { button("", "Close", model.on_click(|shell| {
                    shell.to_copy_by_hand = None;
                    document::focus("h1");
                })) }
            </div>
        }
    });
    let content = html! { <div key={shell.visit}>{ view(&shell.address, (*share).clone()) }</div> };
    let toast = status("toast", if shell.toast.is_some() { "Copied" } else { "" });
    div("", [status("notice", trouble), content, toast, by_hand.unwrap_or_default()])
}

fn view(address: &Result<Address, Refusal>, share: Share) -> Html {
    match address.clone() {
        Ok(Address::Home) => html! { <HomePage /> },
        Ok(Address::Game(settings)) => html! { <PlayPage {settings} {share} /> },
        Ok(Address::Rocket { size, boosters }) => {
            html! { <RocketPage {size} {boosters} {share} /> }
        }
        Ok(Address::Cipher { mode, key, message }) => {
            html! { <CipherPage {mode} typed_key={key} {message} {share} /> }
        }
        Ok(Address::Check { exercise, combination }) => {
            html! { <CheckPage {exercise} {combination} {share} /> }
        }
        Err(refusal) => {
            let way_out = link("button primary", "Go to the start", &Address::Home, false);
            let content = div("stack narrow", [alert("address", Some(&refusal)), way_out]);
            page("Off course", "This address leads nowhere.", Vec::new(), content)
        }
    }
}
