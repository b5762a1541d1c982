//! Stands in for a page whose address was refused.

use yew::prelude::*;

use crate::logic::Refusal;
use crate::ui::components::{Alert, PageLayout};
use crate::ui::hooks::Announcement;

pub fn not_found(refusal: Refusal) -> Html {
    html! {
        <PageLayout title="Off course" lead="This address cannot be opened as it is.">
            <div class="stack narrow">
                <Alert of="address" announcement={Announcement::from(Some(refusal))} />
                <a class="button primary" href="#/">{ "Go to the start" }</a>
            </div>
        </PageLayout>
    }
}
