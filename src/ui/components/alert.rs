//! The place where a refusal appears.

use web_sys::Element;
use yew::prelude::*;

use super::prose::prose;
use crate::browser::document;
use crate::ui::hooks::Announcement;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The id of what was refused. A field is described by `<id>-refusal`.
    pub of: &'static str,
    pub announcement: Announcement,
}

/// It stays in the page while it is empty, because screen readers only announce changes.
#[component]
pub fn Alert(Props { of, announcement }: &Props) -> Html {
    let alert = use_node_ref();
    // A button at the window's edge would otherwise seem to have worked.
    let refuses_an_action = announcement.serial > 0 && announcement.refusal.is_some();
    use_effect_with((announcement.serial, alert.clone()), move |(_, alert)| {
        if refuses_an_action && document::may_take_focus() {
            alert.cast::<Element>().inspect(document::reveal);
        }
    });
    html! {
        <p ref={alert} id={format!("{of}-refusal")} class="refusal" role="alert">
            if let Some(refusal) = &announcement.refusal {
                <span key={announcement.serial}>{ prose(refusal.to_string()) }</span>
            }
        </p>
    }
}
