//! What every page has: a heading, a line that says what to do, and perhaps its modes.

use gloo::utils::window;
use yew::prelude::*;

use super::prose::prose;
use crate::browser::document;
use crate::ui::catalogue::SITE_NAME;
use crate::ui::hooks::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub lead: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub modes: Html,
    pub children: Html,
}

#[component]
pub fn PageLayout(Props { title, lead, class, modes, children }: &Props) -> Html {
    let (page, heading) = (use_node_ref(), use_node_ref());
    let route = use_context::<Route>();

    use_effect_with(title.clone(), move |title| {
        let tab_title = if title == SITE_NAME {
            SITE_NAME.to_owned()
        } else {
            format!("{title} · {SITE_NAME}")
        };
        gloo::utils::document().set_title(&tab_title);
    });
    // Does what a browser does after following a link to another document.
    use_effect_with((page.clone(), heading.clone()), move |(page, heading)| {
        // On a slow machine this comes late, and the user may be typing already.
        let is_in_use = page.cast().is_some_and(|page| document::holds_focus(&page));
        if route.is_some_and(|route| route.visit > 0) && !is_in_use {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            heading.cast().filter(|_| document::may_take_focus()).inspect(document::focus);
        }
    });

    html! {
        <main ref={page} class={class.clone()}>
            <header class="title">
                <h1 ref={heading} tabindex="-1">{ prose(title) }</h1>
                <p class="lead">{ prose(lead) }</p>
                { modes.clone() }
            </header>
            { children.clone() }
        </main>
    }
}
