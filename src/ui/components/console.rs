//! What a program has printed so far.

use yew::prelude::*;

use super::buttons::{CopyButton, DownloadButton};
use super::screen::Screen;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub transcript: AttrValue,
    pub file_name: &'static str,
    /// A picture starts folded away, as the page shows it already, and its lines never wrap.
    #[prop_or_default]
    pub is_picture: bool,
}

#[component]
pub fn Console(Props { transcript, file_name, is_picture }: &Props) -> Html {
    html! {
        <section class="console night" aria-label="Console">
            <details open={!is_picture}>
                <summary>{ "Console" }</summary>
                <Screen label="Console transcript" length={transcript.len()}>
                    <pre id="transcript" class={classes!(is_picture.then_some("unwrapped"))} translate="no">
                        { transcript }
                    </pre>
                </Screen>
            </details>
            <div class="console-tools">
                <CopyButton label="Copy" text={transcript} />
                <DownloadButton label="Download" file_name={*file_name} text={transcript} />
            </div>
        </section>
    }
}
