//! The header, and under it the page that the address names.

use yew::prelude::*;

use super::components::{ClipboardProvider, Header, StorageNotice};
use super::hooks::{Route, use_route};
use super::pages::{
    CheckPage, CipherPage, ClassPage, EscapeRoomPage, GuessPage, HomePage, LockPage, NotFoundPage,
    RocketPage, TestPage,
};
use crate::formats::address::Address;
use crate::formats::settings::Settings;
use crate::logic::Refusal;

#[component]
pub fn App() -> Html {
    let route = use_route();
    let current = route.address.as_ref().ok().and_then(Address::page);
    html! {
        <ContextProvider<Route> context={route.clone()}>
            <ClipboardProvider>
                <Header {current} />
                <StorageNotice />
                // The key starts a page afresh after each navigation, even to the same page.
                <div key={route.visit}>{ switch(route.address) }</div>
            </ClipboardProvider>
        </ContextProvider<Route>>
    }
}

fn switch(address: Result<Address, Refusal>) -> Html {
    match address {
        Ok(Address::Home) => html! { <HomePage /> },
        Ok(Address::Game(Settings::EscapeRoom(mode))) => html! { <EscapeRoomPage {mode} /> },
        Ok(Address::Game(Settings::Lock(mode, numbers))) => html! { <LockPage {mode} {numbers} /> },
        Ok(Address::Game(settings @ (Settings::Guess(_) | Settings::GuessChallenge(_)))) => {
            html! { <GuessPage {settings} /> }
        }
        Ok(Address::Rocket { size, boosters }) => html! { <RocketPage {size} {boosters} /> },
        Ok(Address::Cipher { mode, key, message }) => {
            html! { <CipherPage {mode} typed_key={key} linked_message={message} /> }
        }
        Ok(Address::Check { exercise, combination }) => {
            html! { <CheckPage {exercise} {combination} /> }
        }
        Ok(Address::Test { exercise, combination }) => {
            html! { <TestPage {exercise} {combination} /> }
        }
        Ok(Address::Class { exercise }) => html! { <ClassPage {exercise} /> },
        Err(refusal) => html! { <NotFoundPage {refusal} /> },
    }
}
