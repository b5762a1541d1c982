//! The part of a console that scrolls.

use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// How much has been printed. When that changes, the newest line comes back into view.
    pub length: usize,
    pub children: Html,
}

#[component]
pub fn Screen(Props { label, length, children }: &Props) -> Html {
    let screen = use_node_ref();
    use_effect_with((*length, screen.clone()), |(_, screen)| {
        // The style sheet reverses its column, so 0 is its end.
        screen.cast::<Element>().inspect(|screen| screen.set_scroll_top(0));
    });
    html! {
        <div ref={screen} class="screen" tabindex="0" role="group" aria-label={*label}>
            { children.clone() }
        </div>
    }
}
