//! Links between pages and between modes.

use yew::prelude::*;

use crate::browser::{preferences, saves};
use crate::check::Exercise;
use crate::formats::address::Address;
use crate::formats::page::Page;
use crate::formats::settings::Settings;
use crate::logic::lock::Combination;
use crate::ui::hooks::use_stored;

#[derive(PartialEq, Properties)]
pub struct PageLinkProps {
    pub page: Page,
    #[prop_or_default]
    pub is_current: bool,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// Leads to a page as it was left, and says if a game is under way there.
#[component]
pub fn PageLink(PageLinkProps { page, is_current, class, children }: &PageLinkProps) -> Html {
    let (href, has_game) = &*use_stored(*page, |page| {
        let bare = format!("#/{}", page.path());
        let last = preferences::last_address(page);
        // The game under way may be in another mode than the last, or on a mystery lock.
        let addresses = [last.clone(), Address::parse(&bare).ok()].into_iter().flatten();
        let mut games = addresses.flat_map(|address| match address {
            Address::Game(settings) => settings.related(),
            _ => Vec::new(),
        });
        (last.map_or(bare, |last| last.to_string()), games.any(is_under_way))
    });
    html! {
        <a
            class={classes!(class.clone(), has_game.then_some("under-way"))}
            href={href.clone()}
            title={has_game.then_some("Game under way")}
            aria-current={is_current.then_some("page")}
        >
            { children.clone() }
        </a>
    }
}

fn is_under_way(settings: Settings) -> bool {
    saves::game(settings).is_some_and(|game| game.is_under_way())
}

#[derive(PartialEq, Properties)]
pub struct ModeLinksProps {
    pub modes: Vec<(&'static str, Settings)>,
    pub current: Settings,
}

#[component]
pub fn ModeLinks(ModeLinksProps { modes, current }: &ModeLinksProps) -> Html {
    let under_way = use_stored(*current, |current| -> Vec<Settings> {
        current
            .related()
            .into_iter()
            .filter(|&other| other != current && is_under_way(other))
            .collect()
    });
    html! {
        <nav class="modes" aria-label="Mode">
            for (name, settings) in modes {
                <a
                    class={classes!(under_way.contains(settings).then_some("under-way"))}
                    href={Address::Game(*settings).to_string()}
                    title={under_way.contains(settings).then_some("Game under way")}
                    aria-current={(settings == current).then_some("true")}
                >
                    { name }
                </a>
            }
        </nav>
    }
}

#[derive(PartialEq, Properties)]
pub struct TesterLinkProps {
    pub exercise: Exercise,
    #[prop_or_default]
    pub combination: Combination,
}

#[component]
pub fn TesterLink(TesterLinkProps { exercise, combination }: &TesterLinkProps) -> Html {
    let address = Address::Test { exercise: Some(*exercise), combination: combination.to_string() };
    html! {
        <a class="onward" href={address.to_string()}>
            { "Wrote this one yourself? Test my program" }
        </a>
    }
}
