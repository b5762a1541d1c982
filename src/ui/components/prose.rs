//! Words that change, on a page that the browser may be translating.

use yew::prelude::*;

/// A translator replaces text nodes, and Yew would go on writing to the ones that it made. The key
/// makes Yew replace the whole element instead. Use it for any text that can change, unless that
/// is `translate="no"`.
pub fn prose(text: impl Into<AttrValue>) -> Html {
    let text: AttrValue = text.into();
    html! { <span key={text.as_str()}>{ text.clone() }</span> }
}
