//! A text area for Java, with numbered lines.

use std::rc::Rc;

use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::line_numbers::LineNumbers;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: &'static str,
    pub label: AttrValue,
    pub text: Rc<str>,
    pub marked: Vec<usize>,
    pub onchange: Callback<Rc<str>>,
}

#[component]
pub fn CodeEditor(Props { id, label, text, marked, onchange }: &Props) -> Html {
    let numbers = use_node_ref();
    let onscroll = {
        let numbers = numbers.clone();
        move |event: Event| {
            numbers.cast::<Element>().inspect(|numbers| {
                numbers.set_scroll_top(event.target_unchecked_into::<Element>().scroll_top())
            });
        }
    };
    html! {
        <div class="numbered">
            <LineNumbers count={text.matches('\n').count() + 1} marked={marked.clone()} scroller={numbers} />
            <textarea id={*id} aria-label={label} value={AttrValue::from(Rc::clone(text))} {onscroll} spellcheck="false"
                oninput={onchange.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value().into())} />
        </div>
    }
}
