//! The encrypted or decrypted text, and what is worth knowing about it.

use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

use super::state::{CipherState, KeyField};
use crate::logic::cipher::Mode;
use crate::logic::cipher::crack::is_long_enough;
use crate::logic::cipher::readable::Readable;
use crate::logic::text::{self, counted, shortened, visible};
use crate::ui::components::prose;

/// Laying out more on every keystroke would make typing slow.
const SHOWN_AT_FIRST: usize = 10_000;
const PREVIEW: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub result: Rc<str>,
    pub state: CipherState,
    pub shows_spaces: bool,
    /// Given while the result is a message that was received.
    pub onreply: Option<Callback<MouseEvent>>,
}

#[component]
pub fn ResultBox(Props { result, state, shows_spaces, onreply }: &Props) -> Html {
    // Holds the result that Show all was chosen for, so that the next edit is quick again.
    let shown_whole = use_state(|| None::<Rc<str>>);
    let (start, rest) = text::split_after(result, SHOWN_AT_FIRST);
    let is_folded = !rest.is_empty() && shown_whole.as_ref() != Some(result);
    let show_all = {
        let result = Rc::clone(result);
        move |_| shown_whole.set(Some(Rc::clone(&result)))
    };
    let heading = match state.mode {
        Mode::Encrypt => "Encrypted",
        Mode::Decrypt => "Decrypted",
    };
    html! {
        <section class="outcome-box stack tight">
            <div class="heading-row">
                <h2>{ prose(heading) }</h2>
                if let Some(onclick) = onreply {
                    <button type="button" id="reply" class="small" {onclick}>{ "Write a reply" }</button>
                }
            </div>
            <div class="result" tabindex="0" role="group" aria-label="Result">
                <div id="result" translate="no">{ start }<span hidden={is_folded}>{ rest }</span></div>
                if is_folded {
                    <button type="button" class="small" onclick={show_all}>{ "Show the rest" }</button>
                }
                if state.key_field == KeyField::Mystery {
                    <p class="mystery">{ "The key is a mystery. Try the slider, or choose Crack." }</p>
                }
            </div>
            if *shows_spaces {
                <p class="spaces" translate="no">{ both_ends(result) }</p>
            }
            <p class="aside remarks" role="status">{ remarks(result, state).map(prose) }</p>
            <p class="unseen" role="status" translate="no">
                if !result.is_empty() {
                    { format!("{heading} with key {}: {}", state.key, shortened(result, PREVIEW)) }
                }
            </p>
        </section>
    }
}

/// The beginning and the end of a text, with its spaces showing.
pub fn both_ends(text: &str) -> String {
    let (head, rest) = text::split_after(text, PREVIEW);
    let tail_at = rest.char_indices().rev().nth(PREVIEW - 1).map_or(0, |(at, _)| at);
    let gap = if tail_at > 0 { " … " } else { "" };
    format!("{}{gap}{}", visible(head), visible(text::cut(rest, tail_at).1))
}

fn remarks(result: &str, state: &CipherState) -> Option<String> {
    let mut remarks: Vec<String> = Vec::new();
    if result.is_empty() {
        return None;
    }
    if !state.likeliest.is_empty() && !is_long_enough(result) {
        remarks
            .push("This is too short for Crack to be sure. Try the other likely keys.".to_owned());
    }
    if state.key.steps() == 0 {
        remarks.push("This key is a multiple of 95, so it leaves the text unchanged.".to_owned());
    }
    let Readable { count, kinds, has_more_kinds } = Readable::of(result);
    if count > 0 {
        let count = counted(count, "character", "characters");
        let kinds = kinds.iter().map(|c| visible(&c.to_string())).join(" ");
        let more = if has_more_kinds { " and more" } else { "" };
        remarks.push(format!("The cipher cannot shift {count}, left readable: {kinds}{more}"));
    }
    if result.starts_with(' ') || result.ends_with(' ') {
        remarks.push(
            "The result begins or ends with a space. That is a letter too, so copy it.".to_owned(),
        );
    }
    (!remarks.is_empty()).then(|| remarks.join("\n"))
}
