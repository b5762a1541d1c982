//! The pieces that the pages share.

use std::ops::RangeInclusive;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::model::{single, use_model};
use crate::browser::{document, files};
use crate::logic::address::Address;
use crate::logic::{Refusal, text};

// `html!` expands to much code at every use, so even the plainest elements are made here. A class
// that varies is written `CLASS`: the same attribute, without the 1.5 kB of Yew's class lists.

pub fn div<const N: usize>(class: &'static str, children: [Html; N]) -> Html {
    group(class, children.into())
}

pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div CLASS={class}>{ children }</div> }
}

pub fn span(class: &'static str, text: &str) -> Html {
    html! { <span CLASS={class}>{ text }</span> }
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p CLASS={class}>{ text }</p> }
}

pub fn subheading(text: &str) -> Html {
    html! { <h2>{ text }</h2> }
}

pub fn list(class: &'static str, items: Vec<Html>) -> Html {
    let items: Vec<Html> = items.into_iter().map(|item| html! { <li>{ item }</li> }).collect();
    html! { <ul CLASS={class}>{ items }</ul> }
}

pub fn when(shown: bool, content: Html) -> Html {
    if shown { content } else { Html::default() }
}

/// Pure ornament, or a picture of what the text beside it says.
pub fn decoration(class: &'static str, style: String, content: Html) -> Html {
    html! { <div CLASS={class} {style} aria-hidden="true">{ content }</div> }
}

/// Text that screen readers announce when it changes.
pub fn status(class: &'static str, text: &str) -> Html {
    html! { <p CLASS={class} role="status">{ text }</p> }
}

pub fn alert(id: &str, refusal: Option<&Refusal>) -> Html {
    let text = refusal.map(Refusal::to_string).unwrap_or_default();
    html! { <p id={format!("{id}-refusal")} class="refusal" role="alert">{ text }</p> }
}

pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" CLASS={class} {onclick}>{ label }</button> }
}

pub fn toggle(label: &str, pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" aria-pressed={aria(pressed)} {onclick}>{ label }</button> }
}

pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

pub fn link(class: &'static str, label: &str, address: &Address, current: bool) -> Html {
    html! { <a CLASS={class} href={address.to_string()} aria-current={current.then_some("true")}>{ label }</a> }
}

/// A page: its title, a line that says what to do, its modes, and everything else.
pub fn page(title: &str, lead: &str, modes: Vec<Html>, content: Html) -> Html {
    html! {
        <main>
            <div class="title">
                <div><h1 tabindex="-1">{ title }</h1>{ paragraph("lead", lead) }</div>
                { when(!modes.is_empty(), group("modes", modes)) }
            </div>
            { content }
        </main>
    }
}

/// A one-line field, with its label above and its refusal below.
pub struct Field<'a> {
    pub id: &'static str,
    pub label: &'a str,
    pub value: &'a str,
    /// A phone's number pad has no minus sign, so it is only for numbers from 0 up.
    pub number_pad: bool,
    pub refusal: Option<&'a Refusal>,
    pub oninput: Callback<InputEvent>,
    /// A button or a slider.
    pub beside: Html,
}

impl Field<'_> {
    pub fn view(self) -> Html {
        let Self { id, label, value, number_pad, refusal, oninput, beside } = self;
        html! {
            <div class="field">
                <label for={id}>{ label }</label>
                <div class="row">
                    <input {id} type="text" value={value.to_owned()} {oninput}
                        inputmode={if number_pad { "numeric" } else { "text" }}
                        autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false"
                        aria-invalid={aria(refusal.is_some())} aria-describedby={format!("{id}-refusal")} />
                    { beside }
                </div>
                { alert(id, refusal) }
            </div>
        }
    }
}

/// A field for a whole number, with a slider beside it.
pub struct Dial<'a> {
    pub id: &'static str,
    pub label: &'static str,
    pub range: RangeInclusive<u16>,
    pub typed: &'a str,
    /// Where the slider stands, which is the last value that was allowed.
    pub position: usize,
}

impl Dial<'_> {
    pub fn view(self, refusal: Option<Refusal>, oninput: Callback<InputEvent>) -> Html {
        let Self { id, label, range, typed: value, position } = self;
        let beside = html! {
            <input type="range" aria-label={format!("{label} slider")} oninput={oninput.clone()}
                min={range.start().to_string()} max={range.end().to_string()} value={position.to_string()} />
        };
        let refusal = refusal.as_ref();
        Field { id, label, value, number_pad: true, refusal, oninput, beside }.view()
    }
}

pub fn form(onsubmit: Callback<()>, content: Html) -> Html {
    let onsubmit = Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        onsubmit.emit(());
    });
    // A held Enter key would submit again and again.
    let onkeydown = Callback::from(|key: KeyboardEvent| {
        if key.repeat() && key.key() == "Enter" {
            key.prevent_default();
        }
    });
    html! { <form {onsubmit} {onkeydown}>{ content }</form> }
}

pub fn submit(class: &'static str, label: &str, then_focus: &'static str) -> Html {
    let onclick = single(Callback::from(move |_| _ = document::focus(then_focus)));
    html! { <button CLASS={class} {onclick}>{ label }</button> }
}

/// A field for long text, which can also be filled from a file.
pub struct TextArea<'a> {
    pub id: &'static str,
    pub label: &'a str,
    pub placeholder: &'static str,
    pub value: AttrValue,
    pub refusal: Option<&'a Refusal>,
    /// Gets the new text, or why a file or a paste was turned away.
    pub ontext: Callback<Result<String, Refusal>>,
}

impl TextArea<'_> {
    pub fn view(self) -> Html {
        let Self { id, label, placeholder, value, refusal, ontext } = self;
        let oninput = ontext.reform(|event: InputEvent| Ok(document::value(&event)));
        let on_refused = ontext.clone();
        // Stopped here, a huge paste is never laid out, and the earlier text stays.
        let onpaste = Callback::from(move |paste: Event| {
            if let Some(Err(refusal)) =
                document::pasted_text(&paste).map(|pasted| text::within_limit(&pasted))
            {
                paste.prevent_default();
                on_refused.emit(Err(refusal));
            }
        });
        let onchange = Callback::from(move |change: Event| {
            if let Some(file) = files::chosen(&change) {
                let ontext = ontext.clone();
                spawn_local(async move { ontext.emit(files::read(file).await) });
            }
        });
        html! {
            <div class="field">
                <div class="row spread">
                    <label for={id}>{ label }</label>
                    <label class="button small">{ "Open a file" }<input type="file" class="unseen" {onchange} /></label>
                </div>
                <textarea {id} {value} {placeholder} {oninput} {onpaste}
                    autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false"
                    aria-invalid={aria(refusal.is_some())} aria-describedby={format!("{id}-refusal")} />
                { alert(id, refusal) }
            </div>
        }
    }
}

/// A box that scrolls, and so must be reachable by keyboard.
pub fn scroller(class: &'static str, label: &'static str, content: Html) -> Html {
    html! { <div CLASS={class} tabindex="0" role="group" aria-label={label}>{ content }</div> }
}

pub fn fold(class: &'static str, summary: &str, open: bool, content: Html) -> Html {
    html! { <details CLASS={class} {open}><summary>{ summary }</summary>{ content }</details> }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub label: &'static str,
    pub confirmation: &'static str,
    pub onconfirm: Callback<MouseEvent>,
}

/// A button that discards something, and so asks first. A double click only cancels.
#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    let model = use_model(|| false);
    let (asking, ask) = (*model.get(), model.on_click(|asking| *asking = !*asking));
    html! {
        <>
            { button("", if asking { "Cancel" } else { props.label }, ask) }
            { when(asking, button("danger", props.confirmation, single(props.onconfirm.clone()))) }
        </>
    }
}

/// Whoever shows it stops showing it once it has been confirmed.
pub fn confirm(
    label: &'static str,
    confirmation: &'static str,
    onconfirm: Callback<MouseEvent>,
) -> Html {
    html! { <Confirm {label} {confirmation} {onconfirm} /> }
}
