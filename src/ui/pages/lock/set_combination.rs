//! The field that leads to a lock with a combination of the player's choice.

use yew::prelude::*;

use crate::browser::address;
use crate::formats::address::Address;
use crate::formats::settings::Settings;
use crate::logic::lock::Mode;
use crate::ui::components::Field;
use crate::ui::hooks::use_refusal;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
}

#[component]
pub fn SetCombination(&Props { mode }: &Props) -> Html {
    let typed = use_state(String::new);
    let refusal = use_refusal();
    let set = Callback::from({
        let (typed, refusal) = (typed.clone(), refusal.dispatcher());
        move |()| match typed.parse() {
            Ok(numbers) => address::go_to(&Address::Game(Settings::Lock(mode, numbers))),
            Err(cause) => refusal.dispatch(Some(cause)),
        }
    });
    let oninput = {
        let (typed, refusal) = (typed.setter(), refusal.dispatcher());
        move |text: String| {
            typed.set(text);
            refusal.dispatch(None);
        }
    };
    html! {
        <div class="stack tight">
            <Field
                id="combination"
                label="Set your own combination"
                placeholder="5-16-30"
                value={(*typed).clone()}
                announcement={(*refusal).clone()}
                {oninput}
                onenter={&set}
            >
                <button type="button" onclick={set.reform(|_| ())}>{ "Set" }</button>
            </Field>
            <p class="aside">{ "To send it with the numbers hidden, choose Copy challenge link." }</p>
        </div>
    }
}
