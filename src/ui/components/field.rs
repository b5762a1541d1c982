//! One-line fields.

use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::alert::Alert;
use super::events::on_enter;
use super::prose::prose;
use crate::logic::Refusal;
use crate::ui::hooks::Announcement;

/// What a phone shows for a field.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Keyboard {
    #[default]
    Full,
    /// It may have no minus sign, so it is only for numbers from 0 up.
    Digits,
    None,
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub id: &'static str,
    pub label: AttrValue,
    pub value: AttrValue,
    pub oninput: Callback<String>,
    pub announcement: Announcement,
    #[prop_or_default]
    pub onenter: Callback<()>,
    #[prop_or_default]
    pub keyboard: Keyboard,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub input_ref: NodeRef,
    #[prop_or_default]
    pub class: Classes,
    /// A button or a slider, beside the input.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Field(props: &FieldProps) -> Html {
    let id = props.id;
    let inputmode = match props.keyboard {
        Keyboard::Full => "text",
        Keyboard::Digits => "numeric",
        Keyboard::None => "none",
    };
    html! {
        <div class={classes!("field", props.class.clone())}>
            <label for={id}>{ prose(&props.label) }</label>
            <input
                {id}
                ref={&props.input_ref}
                type="text"
                value={&props.value}
                placeholder={props.placeholder.clone()}
                oninput={props.oninput.reform(input_value)}
                onkeydown={on_enter(props.onenter.clone())}
                {inputmode}
                enterkeyhint="enter"
                autocomplete="off"
                autocorrect="off"
                autocapitalize="off"
                spellcheck="false"
                aria-invalid={props.announcement.refusal.is_some().to_string()}
                aria-describedby={format!("{id}-refusal")}
            />
            { props.children.clone() }
            <Alert of={id} announcement={props.announcement.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DialProps {
    pub id: &'static str,
    pub label: &'static str,
    pub range: RangeInclusive<u16>,
    pub typed: AttrValue,
    /// Where the slider stands, which is the last value that was allowed.
    pub position: usize,
    pub refusal: Option<Refusal>,
    pub oninput: Callback<String>,
    #[prop_or_default]
    pub placeholder: Option<&'static str>,
}

/// A field for a whole number, with a slider beside it.
#[component]
pub fn Dial(props: &DialProps) -> Html {
    html! {
        <Field
            id={props.id}
            class="dial"
            label={props.label}
            value={&props.typed}
            placeholder={props.placeholder}
            keyboard={Keyboard::Digits}
            oninput={&props.oninput}
            announcement={Announcement::from(props.refusal.clone())}
        >
            <input
                type="range"
                aria-label={format!("{} slider", props.label)}
                min={props.range.start().to_string()}
                max={props.range.end().to_string()}
                value={props.position.to_string()}
                oninput={props.oninput.reform(input_value)}
            />
        </Field>
    }
}

fn input_value(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
