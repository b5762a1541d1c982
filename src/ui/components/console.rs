//! What a program has printed so far.

use yew::prelude::*;

use super::buttons::{CopyButton, DownloadButton};
use super::screen::Screen;

pub fn console(transcript: AttrValue, file_name: &'static str) -> Html {
    section(&transcript, file_name, false)
}

/// It starts folded away, as the page shows the picture already, and its lines never wrap.
pub fn picture_console(transcript: AttrValue, file_name: &'static str) -> Html {
    section(&transcript, file_name, true)
}

fn section(transcript: &AttrValue, file_name: &'static str, is_picture: bool) -> Html {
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
                <DownloadButton label="Download" {file_name} text={transcript} />
            </div>
        </section>
    }
}
