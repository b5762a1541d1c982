//! A button that discards something, and so asks first.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::events::without_double_click;
use super::prose::prose;
use crate::browser::document;
use crate::ui::hooks::use_window_event;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub confirmation: &'static str,
    pub onconfirm: Callback<()>,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub id: Option<&'static str>,
}

/// The first button turns into Cancel, so a double click discards nothing. Escape cancels too.
#[component]
pub fn Confirm(Props { label, confirmation, onconfirm, disabled, id }: &Props) -> Html {
    let is_asking = use_state_eq(|| false);
    let button = use_node_ref();
    let setter = is_asking.setter();
    use_effect_with(*disabled, move |_| setter.set(false));
    use_window_event("keydown", {
        let (is_asking, button) = (is_asking.clone(), button.clone());
        Callback::from(move |event: Event| {
            let is_escape =
                event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape");
            if is_escape && *is_asking {
                is_asking.set(false);
                button.cast().inspect(document::focus);
            }
        })
    });
    let toggle = {
        let is_asking = is_asking.clone();
        move |_| is_asking.set(!*is_asking)
    };
    let confirm = {
        let is_asking = is_asking.setter();
        without_double_click(onconfirm.reform(move |_| is_asking.set(false)))
    };
    html! {
        <>
            <button id={*id} type="button" ref={button} disabled={*disabled} onclick={toggle}>
                { prose(if *is_asking { "Cancel" } else { label }) }
            </button>
            if *is_asking {
                <button type="button" class="danger" onclick={confirm}>{ confirmation }</button>
            }
        </>
    }
}
