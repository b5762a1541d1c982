//! The place where a refusal appears.

use yew::prelude::*;

use super::prose::prose;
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
    html! {
        <p id={format!("{of}-refusal")} class="refusal" role="alert">
            if let Some(refusal) = &announcement.refusal {
                <span key={announcement.serial}>{ prose(refusal.to_string()) }</span>
            }
        </p>
    }
}
