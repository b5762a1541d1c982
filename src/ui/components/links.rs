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
    let (href, is_under_way) = &*use_stored(*page, |page| {
        // A game from before addresses were remembered is found under the page's defaults.
        let bare = format!("#/{}", page.path());
        let last = preferences::last_address(page);
        let game = match last.clone().or_else(|| Address::parse(&bare).ok()) {
            Some(Address::Game(settings)) => saves::game(settings),
            _ => None,
        };
        (last.map_or(bare, |last| last.to_string()), game.is_some_and(|game| game.is_under_way()))
    });
    html! {
        <a
            class={classes!(class.clone(), is_under_way.then_some("under-way"))}
            href={href.clone()}
            title={is_under_way.then_some("Game under way")}
            aria-current={is_current.then_some("page")}
        >
            { children.clone() }
        </a>
    }
}

#[derive(PartialEq, Properties)]
pub struct ModeLinksProps {
    pub modes: Vec<(&'static str, Settings)>,
    pub current: Settings,
}

#[component]
pub fn ModeLinks(ModeLinksProps { modes, current }: &ModeLinksProps) -> Html {
    html! {
        <nav class="modes" aria-label="Mode">
            for (name, settings) in modes {
                <a
                    href={Address::Game(*settings).to_string()}
                    aria-current={(settings == current).then_some("true")}
                >
                    { name }
                </a>
            }
        </nav>
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckerLinkProps {
    pub exercise: Exercise,
    #[prop_or_default]
    pub combination: Combination,
}

#[component]
pub fn CheckerLink(CheckerLinkProps { exercise, combination }: &CheckerLinkProps) -> Html {
    let address =
        Address::Check { exercise: Some(*exercise), combination: combination.to_string() };
    html! {
        <a class="onward" href={address.to_string()}>
            { "Wrote this one yourself? Check my program" }
        </a>
    }
}
