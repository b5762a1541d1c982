//! The finished game that the current one took the place of.

use yew::prelude::*;

use super::answer_bar::News;
use super::buttons::CopyButton;
use super::prose::prose;
use crate::browser::saves;
use crate::formats::game::Game;
use crate::formats::settings::Settings;
use crate::ui::hooks::use_stored;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    /// How a game ended, and the buttons that share it.
    pub describe: Callback<Game, Option<(News, Html)>>,
}

#[component]
pub fn LastGame(Props { settings, describe }: &Props) -> Html {
    let last = use_stored(*settings, saves::last_game);
    let Some(game) = &*last else { return Html::default() };
    let Some((News::Ending { headline, detail, .. }, tools)) = describe.emit(game.clone()) else {
        return Html::default();
    };
    let transcript = AttrValue::from(game.transcript());
    html! {
        <details id="last-game" class="panel">
            <summary>{ prose(format!("Last game: {headline}")) }</summary>
            <div class="stack">
                <p>{ prose(detail) }</p>
                <div class="screen night" tabindex="0" role="group" aria-label="The last game's console">
                    <pre translate="no">{ &transcript }</pre>
                </div>
                <div class="tools">
                    <CopyButton label="Copy its console" text={transcript} />
                    { tools }
                </div>
            </div>
        </details>
    }
}
