//! What the table and the desk both show of a row.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::handle::changing;
use crate::class::{Look, Row, Scale, Standing};
use crate::logic::text::counted;
use crate::ui::components::prose;

/// A feedback file holds any comment, but no one types more than this about one program.
const COMMENT_CHARACTERS: usize = 10_000;

pub fn mark_field(row: &Row, label: &str, scale: Scale, class: &'static str) -> Html {
    let refusal = row.mark(scale).err();
    let oninput = changing(row.id, move |change, event: InputEvent| {
        change.give(event.target_unchecked_into::<HtmlInputElement>().value(), scale);
        change.look = Look::Seen;
    });
    html! {
        <>
            <input
                type="text"
                {class}
                inputmode="decimal"
                autocomplete="off"
                aria-label={format!("Mark of {label}")}
                aria-invalid={refusal.is_some().to_string()}
                disabled={row.submission.is_guessed}
                placeholder={row.earned(scale).map_or("?".to_owned(), |mark| mark.to_string())}
                value={row.change.typed(scale)}
                {oninput}
            />
            if let Some(refusal) = refusal {
                <p class="refusal" role="alert">{ prose(refusal.to_string()) }</p>
            }
        </>
    }
}

pub fn comment_field(row: &Row, label: &str, class: &'static str) -> Html {
    let oninput = changing(row.id, |change, event: InputEvent| {
        change.comment = event.target_unchecked_into::<HtmlTextAreaElement>().value();
    });
    html! {
        <textarea
            {class}
            rows="1"
            maxlength={COMMENT_CHARACTERS.to_string()}
            aria-label={format!("Comment for {label}")}
            disabled={row.submission.is_guessed}
            value={row.change.comment.clone()}
            {oninput}
        />
    }
}

/// Most marks below the full one are good marks, so nothing here says "fails".
pub fn standing(row: &Row) -> Html {
    let (look, words) = match row.standing() {
        Standing::NeedsYou if !row.change.mark.is_empty() => ("absent", "Marked by you".to_owned()),
        Standing::NotMarked => ("absent", "Not marked yet".to_owned()),
        Standing::NeedsYou => ("untested", "Needs you".to_owned()),
        Standing::DoesNotCompile => ("failed", "Does not compile".to_owned()),
        Standing::Mistakes(count) => ("partial", counted(count, "mistake", "mistakes")),
        Standing::Unfinished => ("todo", "Unfinished".to_owned()),
        Standing::Passes => ("passed", "Every rule holds".to_owned()),
    };
    html! { <strong class={classes!("standing", look)}>{ prose(words) }</strong> }
}

pub fn look(look: Look) -> Html {
    match look {
        Look::NotYet => Html::default(),
        Look::Seen => html! { <span key="seen" class="look">{ "seen" }</span> },
        Look::Again => {
            html! { <span key="again" class="look again">{ "changed: look again" }</span> }
        }
    }
}
