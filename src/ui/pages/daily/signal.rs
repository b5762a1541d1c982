//! The first stage: a signal, and an alphabet that slides until it reads.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::logic::cipher::crack::commonest;
use crate::logic::cipher::{self, Key, Mode};
use crate::logic::launch::KEYS;
use crate::ui::components::on_enter;
use crate::ui::hooks::{GameHandle, use_arrows, use_gesture};
use crate::ui::pages::cipher::alphabets::alphabets;

/// In pixels, about.
const LETTER_WIDTH: f64 = 20.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub signal: AttrValue,
    pub handle: GameHandle,
}

#[component]
pub fn Signal(Props { signal, handle }: &Props) -> Html {
    let gesture = use_gesture();
    let key: Option<Key> = handle.typed().parse().ok();
    // While the field is empty, as it is after a wrong key, the alphabet stays where it was.
    let last_key = use_mut_ref(Key::unchanging);
    let key = key.unwrap_or_else(|| last_key.borrow().clone());
    last_key.replace(key.clone());
    let position = i64::from(key.steps());

    let set = Callback::from({
        let handle = handle.clone();
        move |key: i64| handle.dial(key.clamp((*KEYS.start()).into(), (*KEYS.end()).into()))
    });
    let turn = set.reform({
        let handle = handle.clone();
        move |steps: i64| handle.number_in_field().unwrap_or(position) + steps
    });
    use_arrows(handle.field.clone(), turn.clone());
    let onpointerdown = {
        let gesture = gesture.clone();
        move |press: PointerEvent| gesture.press(&press, position)
    };
    let onpointermove = {
        let set = set.clone();
        move |drag: PointerEvent| {
            if let Some(key) = gesture.drag(&drag, |right, _| right / LETTER_WIDTH) {
                set.emit(key);
            }
        }
    };
    let oninput = set.reform(|input: InputEvent| {
        input.target_unchecked_into::<HtmlInputElement>().value_as_number() as i64
    });
    let onkeydown = on_enter(handle.callback(GameHandle::submit_dialled));
    html! {
        <div class="receiver">
            <pre id="signal" translate="no">{ signal }</pre>
            <div class="slide" {onpointerdown} {onpointermove}>
                { alphabets(commonest(signal), Some(&key), Mode::Decrypt) }
            </div>
            <div class="row">
                <button type="button" aria-label="One key down" onclick={turn.reform(|_| -1)}>{ "−" }</button>
                <input
                    type="range"
                    aria-label="Key slider"
                    min={KEYS.start().to_string()}
                    max={KEYS.end().to_string()}
                    value={position.to_string()}
                    {oninput}
                    {onkeydown}
                />
                <button type="button" aria-label="One key up" onclick={turn.reform(|_| 1)}>{ "+" }</button>
            </div>
            <pre class="reading" translate="no">{ cipher::shift(signal, &key, Mode::Decrypt) }</pre>
        </div>
    }
}
