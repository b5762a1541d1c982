//! The site's name and its navigation.

use yew::prelude::*;

use super::places::Places;
use crate::formats::page::Page;
use crate::ui::catalogue::{self, SITE_NAME};
use crate::ui::hooks::use_stored;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub current: Option<Page>,
}

#[component]
pub fn Header(Props { current }: &Props) -> Html {
    header(*current, &use_stored((), |()| Places::stored()))
}

pub fn header(current: Option<Page>, places: &Places) -> Html {
    html! {
        <header class="site night">
            <a class="brand" href="#/" translate="no">
                <span class="logo" aria-hidden="true">{ r"/**\" }</span>
                <span class="site-name">{ SITE_NAME }</span>
            </a>
            <nav aria-label="Programs">
                for (page, place) in places.iter() {
                    <a
                        class={classes!(place.has_game.then_some("under-way"))}
                        href={place.address.as_ref().map_or_else(|| page.bare_address(), ToString::to_string)}
                        title={place.has_game.then_some("Game under way")}
                        aria-current={(current == Some(page)).then_some("page")}
                    >
                        { catalogue::entry(page).short_title }
                    </a>
                }
            </nav>
        </header>
    }
}
