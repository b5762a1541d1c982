//! A finished game that the current one has followed.

use yew::prelude::*;

use super::answer_bar::News;
use super::buttons::CopyButton;
use super::prose::prose;
use crate::formats::game::Game;

/// `news` is how it ended, and `buttons` share it.
pub fn last_game(game: &Game, news: News, buttons: Html) -> Html {
    let News::Ending { headline, detail, .. } = news else { return Html::default() };
    let kind = if game.settings.is_challenge() { "challenge" } else { "game" };
    let transcript = AttrValue::from(game.transcript());
    html! {
        <details class="last-game panel">
            <summary>{ prose(format!("Last {kind}: {headline}")) }</summary>
            <div class="stack">
                <p>{ prose(detail) }</p>
                <div class="screen night" tabindex="0" role="group" aria-label="Its console">
                    <pre translate="no">{ &transcript }</pre>
                </div>
                <div class="tools">
                    <CopyButton label="Copy its output" text={transcript} />
                    { buttons }
                </div>
            </div>
        </details>
    }
}
