//! The home page's cards, and where each leads.

use std::num::NonZeroU8;

use yew::prelude::*;

use super::art;
use crate::assignment::Parameters;
use crate::browser::{document, saves};
use crate::formats::address::Address;
use crate::formats::game::{Game, Program};
use crate::formats::names::MYSTERY;
use crate::formats::page::Page;
use crate::formats::settings::{LockNumbers, Settings};
use crate::logic::text::counted;
use crate::logic::{cipher, guessing, lock};
use crate::ui::catalogue::{self, LAUNCH_DAY};
use crate::ui::components::{Place, prose};

const FIRST_MESSAGE: &str = "You cracked it! Now write a reply, and send its link to a friend.";
const FIRST_KEY: Option<NonZeroU8> = NonZeroU8::new(23);

/// How today's launch stands. The default is a first visit's.
#[derive(Default, PartialEq)]
pub struct Today {
    pub days: u32,
    pub most_days: u32,
    game: Option<Game>,
}

impl Today {
    pub fn stored() -> Self {
        Self {
            days: saves::days_in_a_row(),
            most_days: saves::streak().most_days,
            game: saves::game(Settings::Launch(Some(document::today()))),
        }
    }
}

pub fn launch_card(Today { days, game, .. }: &Today) -> Html {
    let action = match game {
        Some(game @ Game { program: Program::Launch(launch), .. }) if game.is_over() => {
            format!("Launched: {}", counted(launch.rocket().boosters, "booster", "boosters"))
        }
        Some(game) if game.is_under_way() => "Go on with it".to_owned(),
        _ => "Play today's launch".to_owned(),
    };
    html! {
        <a class="card launch-card night" href={Address::Today.to_string()}>
            <div class="art" aria-hidden="true" translate="no">{ art::rocket() }</div>
            <div class="words">
                <h2>{ LAUNCH_DAY }</h2>
                <p>{ "A signal, a lock and a course. Three minutes, new every day." }</p>
                <span class="button primary">{ prose(action) }</span>
            </div>
            if *days > 1 {
                <span class="badge">{ prose(format!("{days} in a row")) }</span>
            }
        </a>
    }
}

pub fn card(page: Page, Place { address, has_game }: &Place) -> Html {
    let entry = catalogue::entry(page);
    let address = address.clone().or_else(|| first_visit(page));
    html! {
        <a
            class={classes!("card", has_game.then_some("under-way"))}
            href={address.map_or_else(|| page.bare_address(), |address| address.to_string())}
        >
            <div class="art night" aria-hidden="true" translate="no">{ art::of(page) }</div>
            <h2>{ entry.title }</h2>
            <p>{ entry.pitch }</p>
            if *has_game { <span class="badge">{ "Game under way" }</span> }
        </a>
    }
}

/// What a card promises, where that is not its page's default.
fn first_visit(page: Page) -> Option<Address> {
    Some(match page {
        Page::Lock => {
            Settings::Lock(lock::Mode::Stepwise, LockNumbers::Mystery, lock::Rules::HANDOUT).into()
        }
        Page::Guess => Settings::Guess(guessing::Mode::Tournament, guessing::Rules::HANDOUT).into(),
        Page::Cipher => Address::Cipher {
            mode: cipher::Mode::Decrypt,
            key: MYSTERY.to_owned(),
            message: Some(cipher::shift(FIRST_MESSAGE, &FIRST_KEY?.into(), cipher::Mode::Encrypt)),
            passed_on: Parameters::default(),
        },
        Page::EscapeRoom | Page::Rocket | Page::Test => return None,
    })
}
