//! The three pages that judge a program. In the release they are a module of their own, so that the
//! games do not wait for their code.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::components::Visit;
use super::hooks::{Route, use_route};
use super::pages::{CheckPage, ClassPage, TestPage};
use crate::browser::tools;
use crate::formats::address::Address;

/// It shows nothing while the address is a game's.
#[component]
pub fn Tools() -> Html {
    let route = use_route();
    let page = match route.address.clone() {
        Ok(Address::Check { exercise, combination }) => {
            html! { <CheckPage {exercise} {combination} /> }
        }
        Ok(Address::Test { exercise, combination }) => {
            html! { <TestPage {exercise} {combination} /> }
        }
        Ok(Address::Class { exercise }) => html! { <ClassPage {exercise} /> },
        _ => return Html::default(),
    };
    // These pages begin after the document has, as if a link had been followed.
    html! { <Visit route={Route { visit: route.visit + 1, ..route }}>{ page }</Visit> }
}

/// Starts that module, which then shows its pages below the games' header.
#[component]
pub fn ToolsStarter() -> Html {
    let has_started = use_state(|| false);
    let setter = has_started.setter();
    use_effect_with((), |()| {
        spawn_local(async move {
            tools::start().await;
            setter.set(true);
        })
    });
    html! {
        if !*has_started {
            <p class="message" role="status">{ "Loading this page…" }</p>
        }
    }
}
