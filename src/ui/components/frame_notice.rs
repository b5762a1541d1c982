//! A warning for a page whose work leaves only as a download, given before that work is done.

use yew::prelude::*;

use super::buttons::CopyButton;
use crate::browser::{address, document};
use crate::formats::address::Address;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub address: Address,
}

/// It offers to copy a link, because a frame that blocks downloads blocks new tabs too.
#[component]
pub fn FrameNotice(Props { address }: &Props) -> Html {
    html! {
        if document::is_framed() {
            <div class="frame-notice panel row">
                <p class="aside">
                    { "The course page around this one may block downloads. To be safe, work in a tab of its own." }
                </p>
                <CopyButton label="Copy link" text={address::link_to(address).unwrap_or_default()} />
            </div>
        }
    }
}
