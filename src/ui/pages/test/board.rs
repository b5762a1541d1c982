//! The calls and the variables of one moment, drawn as on a board.

use yew::prelude::*;

use crate::java::{Board, Call, Cell, Drawing, Variable};
use crate::logic::text::{counted, with_controls_visible};
use crate::ui::components::prose;

/// The call that is running comes first, and those that wait for it below.
pub fn board(Board { calls, calls_left_out, statics }: &Board) -> Html {
    let call = |(depth, Call { method, at, variables, fields }): (usize, &Call)| {
        let state = if depth + 1 == calls.len() { "is at" } else { "waits at" };
        html! {
            <>
                if depth == 0 && *calls_left_out > 0 {
                    <p class="aside">{ prose(counted(*calls_left_out, "more call", "more calls")) }</p>
                }
                <section class="call">
                    <h3><code translate="no">{ method }</code><span class="aside">{ prose(format!(" {state} line {}", at.line)) }</span></h3>
                    { list(variables.iter().chain(fields), true) }
                </section>
            </>
        }
    };
    html! {
        <div class="stack tight">
            <>{ for calls.iter().enumerate().rev().map(call) }</>
            if !statics.is_empty() {
                <section class="call"><h3>{ "Static fields" }</h3>{ list(statics.iter(), true) }</section>
            }
        </div>
    }
}

/// An object's fields are not `in_scope`: they are part of a variable's value.
fn list<'v>(variables: impl Iterator<Item = &'v Variable>, in_scope: bool) -> Html {
    let item = |Variable { name, ty, is_changed, value }: &Variable| {
        html! {
            <div class={classes!(is_changed.then_some("changed"))}>
                <dt>
                    <span class="aside">{ ty }</span>{ " " }{ name }
                    if *is_changed { <span class="unseen">{ ", just changed" }</span> }
                </dt>
                <dd data-name={in_scope.then(|| name.clone())}>{ drawing(value) }</dd>
            </div>
        }
    };
    html! { <dl class="variables" translate="no">{ for variables.map(item) }</dl> }
}

/// The style sheet writes each cell's index below it.
fn drawing(value: &Drawing) -> Html {
    let more = |left_out: usize| html! { if left_out > 0 { <span class="aside">{ format!(" and {left_out} more") }</span> } };
    match value {
        Drawing::Plain(text) => html! { <span class="box">{ text }</span> },
        Drawing::Named(class) => html! { <span class="aside">{ format!("a {class}") }</span> },
        Drawing::Text { characters, .. } if characters.is_empty() => {
            html! { <span class="box">{ "\"\"" }</span> }
        }
        Drawing::Cells { cells, .. } if cells.is_empty() => {
            html! { <span class="aside">{ "empty" }</span> }
        }
        Drawing::Text { characters, left_out } => {
            let shown = |c: char| {
                if c == '\n' { "\\n".to_owned() } else { with_controls_visible(&c.to_string()) }
            };
            html! {
                <>
                    <div class="cells characters">for c in characters.chars() { <div><span class="box">{ shown(c) }</span></div> }</div>
                    { more(*left_out) }
                </>
            }
        }
        Drawing::Cells { cells, left_out } => {
            let has_rows = cells.iter().any(|cell| !matches!(cell.value, Drawing::Plain(_)));
            let cell = |Cell { is_changed, value }: &Cell| {
                html! { <div class={classes!(is_changed.then_some("changed"))}>{ drawing(value) }<span class="unseen">{ " " }</span></div> }
            };
            html! { <><div class={classes!("cells", has_rows.then_some("rows"))}>{ for cells.iter().map(cell) }</div>{ more(*left_out) }</> }
        }
        Drawing::Object { class, fields, left_out } => html! {
            <div class="call"><span class="aside">{ format!("a {class}") }</span>{ list(fields.iter(), false) }{ more(*left_out) }</div>
        },
    }
}
