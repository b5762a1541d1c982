//! Where the links to the pages lead: to a game under way, or else to the page as it was left.

use crate::browser::{preferences, saves};
use crate::formats::address::Address;
use crate::formats::page::Page;
use crate::formats::settings::Settings;

/// The default is a first visit's.
#[derive(Default, PartialEq)]
pub struct Places([Place; Page::ALL.len()]);

#[derive(Default, PartialEq)]
pub struct Place {
    /// `None` for a page that has not been visited.
    pub address: Option<Address>,
    pub has_game: bool,
}

impl Places {
    pub fn stored() -> Self {
        Self(Page::ALL.map(place))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Page, &Place)> {
        Page::ALL.into_iter().zip(&self.0)
    }
}

fn place(page: Page) -> Place {
    let last = preferences::last_address(page);
    let under_way = game_under_way(page, last.as_ref().and_then(Address::game));
    // The address that was left has a lab's title too.
    let last = last.filter(|last| under_way.is_none() || last.game() == under_way);
    Place { address: last.or(under_way.map(Address::from)), has_game: under_way.is_some() }
}

/// Of several, the one that the page was left at, and then its challenge.
fn game_under_way(page: Page, last: Option<Settings>) -> Option<Settings> {
    let default = Address::parse(&page.bare_address()).ok().and_then(|address| address.game());
    let nearby = last.into_iter().chain(default).flat_map(Settings::related);
    let mut games = last.into_iter().chain(preferences::last_challenge(page)).chain(nearby);
    games.find(|&settings| saves::is_under_way(settings))
}
