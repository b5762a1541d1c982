//! The pages that set and judge a program. In the release they are a module of their own, so that the
//! games do not wait for their code.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::components::visit;
use super::hooks::{Route, use_route};
use super::pages::{CheckPage, ClassPage, TaskPage, TestPage, not_found};
use crate::assignment::{Assignment, Lab};
use crate::browser::tools;
use crate::formats::address::Address;

/// It shows nothing while the address is a game's.
#[component]
pub fn Tools() -> Html {
    let route = use_route();
    let Some(page) = route.address.as_ref().ok().and_then(tools_page) else {
        return Html::default();
    };
    // These pages begin after the document has, as if a link had been followed.
    visit(Route { visit: route.visit + 1, ..route }, page)
}

fn tools_page(address: &Address) -> Option<Html> {
    let with_assignment =
        |lab: &Lab, page: &dyn Fn(Option<Assignment>) -> Html| match lab.assignment() {
            Ok(assignment) => page(assignment),
            Err(refused) => not_found(refused.into()),
        };
    Some(match address {
        Address::Check { lab, combination } => with_assignment(lab, &|assignment| {
            html! { <CheckPage {assignment} combination={combination.clone()} /> }
        }),
        Address::Test { lab, combination } => with_assignment(lab, &|assignment| {
            html! { <TestPage {assignment} combination={combination.clone()} /> }
        }),
        Address::Class(lab) => {
            with_assignment(lab, &|assignment| html! { <ClassPage {assignment} /> })
        }
        Address::Task(lab) => {
            with_assignment(lab, &|assignment| html! { <TaskPage {assignment} /> })
        }
        _ => return None,
    })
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
