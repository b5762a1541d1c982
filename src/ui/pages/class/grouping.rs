//! Shows how files in an unknown layout were grouped, for the teacher to change and confirm.

use itertools::Itertools;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::handle::editing;
use crate::class::{Class, JavaFile, Row, Submission};
use crate::ui::components::prose;

pub fn grouping(class: &Class) -> Html {
    if !class.has_guesses() {
        return Html::default();
    }
    let labels = class.labels();
    let guessed = class.rows.iter().zip(&labels).filter(|(row, _)| row.submission.is_guessed);
    // Those that may be several students must not be overlooked.
    let guessed = guessed.sorted_by_key(|(row, _)| row.submission.parts.is_empty());
    html! {
        <section id="grouping" class="panel question stack tight" aria-labelledby="grouping-title">
            <h2 id="grouping-title">{ "Whose files are these?" }</h2>
            <p class="aside">
                { "Their names do not say for sure. Put the right student beside each file: files under one name are one submission. No mark leaves this page until you confirm." }
            </p>
            <ul class="groups">{ for guessed.map(|(row, label)| group(class, row, label)) }</ul>
            <datalist id="students">for label in &labels { <option value={label.clone()} /> }</datalist>
            <div class="tools">
                <button id="confirm-grouping" type="button" class="primary" onclick={editing(|class, _| class.confirm_grouping())}>
                    { "These are the right students" }
                </button>
            </div>
        </section>
    }
}

fn group(class: &Class, row: &Row, label: &str) -> Html {
    let (id, Submission { files, parts, .. }) = (row.id, &*row.submission);
    let join = |owner: &Row| {
        let (to, number) = (owner.id, owner.submission.student.distinction());
        html! {
            <button type="button" class="small primary" onclick={editing(move |class, _| class.join(id, to))}>
                { prose(format!("Replace the work of {} ({number})", owner.name())) }
            </button>
        }
    };
    let scale = class.scale();
    let owners = class.rows.iter().filter(|owner| owner.may_take_in(row, scale));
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
            <div class="heading-row">
                <strong translate="no">{ label }</strong>
                if !parts.is_empty() {
                    <button type="button" class="small primary" onclick={editing(move |class, _| class.split(id))}>
                        { prose(format!("Split into {} students", parts.len())) }
                    </button>
                }
            </div>
            if files.is_empty() {
                <p class="aside">{ "No Java" }</p>
            }
            <>{ for files.iter().map(file) }</>
            <>{ for owners.map(join) }</>
        </li>
    }
}
