//! Line numbers and marked lines, drawn behind a text area.

use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

/// No source within the limits of a first course has more lines.
const MOST_LINES: usize = 10_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub count: usize,
    pub marked: Vec<usize>,
    /// The text area scrolls this along with itself.
    pub scroller: NodeRef,
}

#[component]
pub fn LineNumbers(Props { count, marked, scroller }: &Props) -> Html {
    let numbers: Rc<Rc<str>> =
        use_memo(*count, |&count| (1..=count.min(MOST_LINES)).join("\n").into());
    let mark = |line: &usize| html! { <mark style={format!("--number: {line}")}>{ line }</mark> };
    html! {
        <div ref={scroller} class="line-numbers" aria-hidden="true" translate="no">
            <pre>{ AttrValue::from(Rc::clone(&*numbers)) }</pre>
            { for marked.iter().map(mark) }
        </div>
    }
}
