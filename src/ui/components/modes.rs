//! The links between a game's modes.

use yew::prelude::*;

use crate::browser::saves;
use crate::formats::address::Address;
use crate::formats::settings::Settings;
use crate::ui::hooks::use_stored;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub modes: Vec<(&'static str, Settings)>,
    pub current: Settings,
}

/// A challenge has the mode that its sender chose, so it offers only that and a way out.
#[component]
pub fn ModeLinks(Props { modes, current }: &Props) -> Html {
    let under_way = use_stored(*current, |current| -> Vec<Settings> {
        let others = current.related().into_iter().filter(|&other| other != current);
        others.filter(|&other| saves::is_under_way(other)).collect()
    });
    let link = |name: &str, settings: Settings| {
        let has_game = under_way.contains(&settings);
        html! {
            <a
                class={classes!(has_game.then_some("under-way"))}
                href={Address::Game(settings).to_string()}
                title={has_game.then_some("Game under way")}
                aria-current={(settings == *current).then_some("true")}
            >
                { name }
            </a>
        }
    };
    let own_game = current.after_playing();
    html! {
        <nav class="modes" aria-label="Mode">
            if current.is_challenge() {
                <strong class="challenge">{ "Challenge:" }</strong>
                for (name, _) in modes.iter().filter(|(_, mode)| mode.after_playing() == own_game) {
                    { link(name, *current) }
                }
                { link("Leave it", own_game) }
            } else {
                for &(name, settings) in modes { { link(name, settings) } }
            }
        </nav>
    }
}
