//! The site's name and its navigation.

use yew::prelude::*;

use super::links::PageLink;
use crate::formats::page::Page;
use crate::ui::catalogue::{self, SITE_NAME};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub current: Option<Page>,
}

#[component]
pub fn Header(Props { current }: &Props) -> Html {
    html! {
        <header class="site night">
            <a class="brand" href="#/" translate="no">
                <span class="logo" aria-hidden="true">{ r"/**\" }</span>
                <span class="site-name">{ SITE_NAME }</span>
            </a>
            <nav aria-label="Programs">
                for page in Page::ALL {
                    <PageLink {page} is_current={*current == Some(page)}>
                        <span>{ catalogue::entry(page).short_title }</span>
                    </PageLink>
                }
            </nav>
        </header>
    }
}
