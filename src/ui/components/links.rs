//! Links between pages.

use yew::prelude::*;

use crate::browser::{preferences, saves};
use crate::formats::address::Address;
use crate::formats::page::Page;
use crate::formats::settings::Settings;
use crate::logic::lock::Combination;
use crate::ui::hooks::{use_lab, use_stored};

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
