//! The links between a game's modes.

use yew::prelude::*;

use crate::browser::saves;
use crate::formats::address::Address;
use crate::formats::settings::Settings;
use crate::ui::hooks::{GameHandle, use_stored};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub modes: Vec<(&'static str, Settings)>,
    pub handle: GameHandle,
}

/// A challenge has the mode that its sender chose, so it offers only that and a way out. A teacher's
/// version offers the modes of its own exercise, as its numbers and points may fit no other.
#[component]
pub fn ModeLinks(Props { modes, handle }: &Props) -> Html {
    let current = &handle.settings;
    let under_way = use_stored(*current, |current| -> Vec<Settings> {
        let others = current.related().into_iter().filter(|&other| other != current);
        others.filter(|&other| saves::is_under_way(other)).collect()
    });
    let link = |name: &str, settings: Settings, address: Address| {
        let has_game = under_way.contains(&settings);
        html! {
            <a
                class={classes!(has_game.then_some("under-way"))}
                href={address.to_string()}
                title={has_game.then_some("Game under way")}
                aria-current={(address == handle.address_of(*current)).then_some("true")}
            >
                { name }
            </a>
        }
    };
    let in_lab = |name: &str, settings: Settings| link(name, settings, handle.address_of(settings));
    let (own_game, handout) = (current.after_playing(), current.as_handout());
    let is_lab = current.is_version() || !handle.passed_on.is_empty();
    let is_offered = |settings: Settings| match current.is_challenge() {
        true => settings.after_playing() == own_game,
        false => !is_lab || settings.exercise() == current.exercise(),
    };
    html! {
        <nav class="modes" aria-label="Mode">
            if current.is_challenge() || is_lab {
                <strong class="challenge">{ if current.is_challenge() { "Challenge:" } else { "Lab:" } }</strong>
            }
            for &(name, settings) in modes.iter().filter(|&&(_, settings)| is_offered(settings)) {
                { in_lab(name, if current.is_challenge() { *current } else { settings }) }
            }
            if current.is_challenge() {
                { in_lab("Leave it", own_game) }
            } else if is_lab {
                { link("Leave the lab", handout, handout.into()) }
            }
        </nav>
    }
}
