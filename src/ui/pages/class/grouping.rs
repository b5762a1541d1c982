//! Shows how files in an unknown layout were grouped, for the teacher to change and confirm.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::handle::editing;
use crate::class::{Class, JavaFile, Row};

pub fn grouping(class: &Class) -> Html {
    if !class.has_guesses() {
        return Html::default();
    }
    let labels = class.labels();
    let guessed = class.rows.iter().zip(&labels).filter(|(row, _)| row.submission.is_guessed);
    html! {
        <section id="grouping" class="panel question stack tight" aria-labelledby="grouping-title">
            <h2 id="grouping-title">{ "Whose files are these?" }</h2>
            <p class="aside">
                { "Their names do not say for sure. Put the right student beside each file: files under one name are one submission. No mark leaves this page until you confirm." }
            </p>
            <ul class="groups">{ for guessed.map(|(row, label)| group(row, label)) }</ul>
            <datalist id="students">for label in &labels { <option value={label.clone()} /> }</datalist>
            <div class="tools">
                <button id="confirm-grouping" type="button" class="primary" onclick={editing(|class, _| class.confirm_grouping())}>
                    { "These are the right students" }
                </button>
            </div>
        </section>
    }
}

fn group(row: &Row, label: &str) -> Html {
    let (id, files) = (row.id, &row.submission.files);
    let file = |JavaFile { path, .. }: &JavaFile| {
        let moved = path.clone();
        let onchange = editing(move |class, change: Event| {
            class.move_file(
                id,
                &moved,
                &change.target_unchecked_into::<HtmlInputElement>().value(),
            );
        });
        // With a default value, drawing the marks as they come does not undo what is being typed.
        html! {
            <label key={format!("{label}/{path}")} translate="no">
                <code>{ path }</code>
                <input type="text" list="students" ~defaultValue={label.to_owned()} {onchange} />
            </label>
        }
    };
    html! {
        <li key={id} class="stack tight">
            <>{ for files.iter().map(file) }</>
            if files.len() > 1 {
                <button type="button" class="small" onclick={editing(move |class, _| class.split(id))}>
                    { "These are several students" }
                </button>
            }
        </li>
    }
}
