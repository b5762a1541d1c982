//! Words that change, on a page that the browser may be translating.

use yew::prelude::*;

/// A translator replaces text nodes, and Yew would go on writing to the ones that it made. The key
/// makes Yew replace the whole element instead. Use it for any text that can change, unless that
/// is `translate="no"`.
pub fn prose(text: impl Into<AttrValue>) -> Html {
    let text: AttrValue = text.into();
    html! { <span key={text.as_str()}>{ text.clone() }</span> }
}

/// A sentence in which backticks mark code.
pub fn with_code(text: &str) -> Html {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => html! { { piece } },
        _ => html! { <code translate="no">{ piece }</code> },
    };
    html! { <span key={text}>{ for text.split('`').enumerate().map(piece) }</span> }
}
