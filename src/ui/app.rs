//! The header, and under it the page that the address names.

use yew::prelude::*;

use super::components::{Header, visit};
use super::hooks::use_route;
use super::pages::{
    CipherPage, EscapeRoomPage, GuessPage, HomePage, LockPage, RocketPage, daily_page, not_found,
};
use super::tools::{Tools, ToolsStarter};
use crate::browser::document;
use crate::formats::address::Address;
use crate::formats::settings::Settings;
use crate::logic::Refusal;

#[component]
pub fn App() -> Html {
    let route = use_route();
    let current = route.address.as_ref().ok().and_then(Address::page);
    html! {
        <>
            <Header {current} />
            if let Some(page) = game_page(route.address.clone()) {
                { visit(route, page) }
            } else if cfg!(feature = "split") {
                <ToolsStarter />
            } else {
                <Tools />
            }
        </>
    }
}

/// `None` for the pages that set or judge a program.
fn game_page(address: Result<Address, Refusal>) -> Option<Html> {
    Some(match address {
        Ok(Address::Home) => html! { <HomePage /> },
        Ok(Address::Today) => daily_page(Some(document::today()), true),
        Ok(Address::Game(Settings::Launch(date), _)) => daily_page(date, false),
        Ok(Address::Game(Settings::EscapeRoom(mode, rules), _)) => {
            html! { <EscapeRoomPage {mode} {rules} /> }
        }
        Ok(Address::Game(Settings::Lock(mode, numbers, rules), _)) => {
            html! { <LockPage {mode} {numbers} {rules} /> }
        }
        Ok(Address::Game(settings @ (Settings::Guess(..) | Settings::GuessChallenge(_)), _)) => {
            html! { <GuessPage {settings} /> }
        }
        Ok(Address::Rocket { size, boosters, .. }) => html! { <RocketPage {size} {boosters} /> },
        Ok(Address::Cipher { mode, key, message, .. }) => {
            html! { <CipherPage {mode} typed_key={key} linked_message={message} /> }
        }
        Ok(Address::Check { .. } | Address::Test { .. } | Address::Class(_) | Address::Task(_)) => {
            return None;
        }
        Err(refusal) => not_found(refusal),
    })
}
