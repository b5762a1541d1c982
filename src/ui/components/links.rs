//! Links between pages.

use yew::prelude::*;

use crate::browser::{preferences, saves};
use crate::formats::address::Address;
use crate::formats::page::Page;
use crate::formats::settings::Settings;
use crate::logic::lock::Combination;
use crate::ui::hooks::{use_lab, use_stored};

#[derive(PartialEq, Properties)]
pub struct PageLinkProps {
    pub page: Page,
    #[prop_or_default]
    pub is_current: bool,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// Leads to a page's game under way and says so, or else to the page as it was left.
#[component]
pub fn PageLink(PageLinkProps { page, is_current, class, children }: &PageLinkProps) -> Html {
    let (href, has_game) = &*use_stored(*page, |page| {
        let (under_way, last) = (game_under_way(page), preferences::last_address(page));
        let has_game = under_way.is_some();
        // The address that was left has a lab's title too.
        let address = last
            .filter(|last| !has_game || last.game() == under_way)
            .or(under_way.map(Address::from));
        (address.map_or_else(|| bare_address(page), |address| address.to_string()), has_game)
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

fn bare_address(page: Page) -> String {
    format!("#/{}", page.path())
}

/// Of several, the one that the page was left at, and then its challenge.
fn game_under_way(page: Page) -> Option<Settings> {
    let last = preferences::last_address(page).and_then(|address| address.game());
    let default = Address::parse(&bare_address(page)).ok().and_then(|address| address.game());
    let nearby = last.into_iter().chain(default).flat_map(Settings::related);
    let mut games = last.into_iter().chain(preferences::last_challenge(page)).chain(nearby);
    games.find(|&settings| saves::is_under_way(settings))
}

#[derive(PartialEq, Properties)]
pub struct ChallengeLinkProps {
    pub page: Page,
}

/// Leads back to the challenge that was last opened on a page, until it is finished.
#[component]
pub fn ChallengeLink(ChallengeLinkProps { page }: &ChallengeLinkProps) -> Html {
    let unfinished = use_stored(*page, |page| {
        let is_open =
            |&settings: &Settings| saves::game(settings).is_some_and(|game| !game.is_over());
        preferences::last_challenge(page).filter(is_open)
    });
    let game = if *page == Page::Lock { "lock" } else { "tournament" };
    html! {
        if let Some(challenge) = *unfinished {
            <a class="onward" href={Address::from(challenge).to_string()}>
                { format!("Back to your {game} challenge") }
            </a>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct TesterLinkProps {
    /// Of a lock that shows it.
    #[prop_or_default]
    pub combination: Option<Combination>,
}

/// Leads from a program to where it is written, in the same version.
#[component]
pub fn TesterLink(TesterLinkProps { combination }: &TesterLinkProps) -> Html {
    let lab = use_lab();
    let address = match combination {
        Some(combination) => Address::Test { lab, combination: combination.to_string() },
        None => Address::test(lab),
    };
    html! {
        <a class="onward" href={address.to_string()}>
            { "Write this one yourself, or test your program" }
        </a>
    }
}
