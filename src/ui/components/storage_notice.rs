//! Says so when progress cannot be saved, or a save cannot be read.

use yew::prelude::*;

use super::prose::prose;
use crate::browser::storage;
use crate::ui::hooks::use_stored;

#[component]
pub fn StorageNotice() -> Html {
    let troubles = use_stored((), |()| storage::troubles());
    let dismissed = use_state(storage::Troubles::default);
    let unreadable = troubles.found_unreadable && !dismissed.found_unreadable;
    let unsaved = troubles.cannot_save && !dismissed.cannot_save;
    html! {
        <aside class="notice" aria-label="Storage">
            <p role="status">
                if unreadable {
                    { prose("A save that this version cannot read has been set aside, unchanged. ") }
                }
                if unsaved {
                    { prose("This browser's storage is blocked or full. You can play on, but a reload loses your progress.") }
                }
            </p>
            if unreadable || unsaved {
                <button type="button" class="small" onclick={move |_| dismissed.set(*troubles)}>
                    { "OK" }
                </button>
            }
        </aside>
    }
}
