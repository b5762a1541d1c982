//! What stands around every page.

use yew::prelude::*;

use super::clipboard::ClipboardProvider;
use super::storage_notice::StorageNotice;
use crate::ui::hooks::Route;

pub fn visit(route: Route, page: Html) -> Html {
    html! {
        <ContextProvider<Route> context={route.clone()}>
            <ClipboardProvider>
                <StorageNotice />
                // The key starts a page afresh after each navigation, even to the same page. Yew
                // ignores keys when it compares children, so the attribute makes it look.
                <div key={route.visit} data-visit={route.visit.to_string()}>{ page }</div>
            </ClipboardProvider>
        </ContextProvider<Route>>
    }
}
