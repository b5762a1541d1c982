//! One student's code and report, beside the mark and the comment.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlInputElement};
use yew::prelude::*;

use super::fields::{comment_field, look, mark_field, standing};
use super::handle::{changing, editing};
use super::work::Work;
use crate::browser::document;
use crate::browser::kept_class::KeptClass;
use crate::class::{Look, Marked, Row, RowId, Scale};
use crate::ui::components::{Confirm, TestReport, prose};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub row: Row,
    pub label: String,
    /// As in "3 of 30".
    pub place: String,
    pub previous: Option<RowId>,
    pub next: Option<RowId>,
    pub scale: Scale,
    /// Opens another student, or none.
    pub onopen: Callback<Option<RowId>>,
}

/// A modal `dialog` closes on Escape and gives the focus back by itself.
#[component]
pub fn Desk(Props { row, label, place, previous, next, scale, onopen }: &Props) -> Html {
    let (dialog, side) = (use_node_ref(), use_node_ref());
    use_effect_with(dialog.clone(), |dialog| {
        let Some(dialog) = dialog.cast::<HtmlDialogElement>() else { return };
        _ = dialog.show_modal();
        // On a touch screen the keyboard would cover the work.
        if !document::matches_media("(pointer: coarse)") {
            mark_in(&dialog).inspect(|mark| document::focus(mark));
        }
    });
    // The flag on a resubmission stays in sight until the teacher moves on.
    use_effect_with((row.id, dialog.clone(), side.clone()), |(id, dialog, side)| {
        [dialog, side]
            .iter()
            .filter_map(|pane| pane.cast::<Element>())
            .for_each(|pane| pane.set_scroll_top(0));
        // What is typed next replaces this student's mark.
        let mark = dialog.cast().and_then(|dialog| mark_in(&dialog));
        mark.filter(|mark| document::has_focus(mark)).inspect(HtmlInputElement::select);
        let has_seen = changing(*id, |change, ()| change.look = Look::Seen);
        move || has_seen.emit(())
    });
    let close = {
        let dialog = dialog.clone();
        move |_| _ = dialog.cast().inspect(HtmlDialogElement::close)
    };
    let (id, previous, next) = (row.id, *previous, *next);
    let go = onopen.filter_reform(|to: Option<RowId>| to.map(Some));
    let onkeydown = {
        let (go, scale) = (go.clone(), *scale);
        // The last key may not be drawn yet.
        let is_taken = move || {
            let class = KeptClass::shared().class();
            class.rows.iter().any(|row| row.id == id && row.mark(scale).is_ok())
        };
        move |event: KeyboardEvent| {
            let is_mark = event.target_unchecked_into::<Element>().class_name() == "desk-mark";
            let to = match event.key().as_str() {
                "ArrowUp" if event.alt_key() => previous,
                "ArrowDown" if event.alt_key() => next,
                "Enter" if is_mark && is_taken() && !event.repeat() => next,
                _ => return,
            };
            event.prevent_default();
            go.emit(to);
        }
    };
    // A disabled button would drop the focus, and the keys with it.
    let button = |name: &'static str, keys: &'static str, to: Option<RowId>| {
        let go = go.clone();
        html! {
            <button type="button" aria-disabled={to.is_none().to_string()} aria-keyshortcuts={keys} onclick={move |_| _ = go.emit(to)}>{ name }</button>
        }
    };
    let is_repaired = row.change.repair.is_some();
    html! {
        <dialog ref={dialog} class="desk" aria-labelledby="student-name" onclose={onopen.reform(|_| None)} {onkeydown}>
            <header class="row">
                <h2 id="student-name" translate="no" aria-live="polite">{ label }</h2>
                <p class="aside">{ prose(place.clone()) }{ " " }{ look(row.change.look) }</p>
                { button("Previous", "Alt+ArrowUp", previous) }
                { button("Next", "Alt+ArrowDown", next) }
                <button type="button" onclick={close}>{ "Close" }</button>
            </header>
            <div ref={side} class="side stack" tabindex="0" role="group" aria-label="Mark and report">
                <div class="stack tight">
                    <div class="row marking">
                        <strong>{ "Mark" }</strong>
                        { mark_field(row, label, *scale, "desk-mark") }
                        <span>{ prose(format!("of {}", scale.out_of)) }</span>
                        { standing(row) }
                        if let Some(earned) = row.earned(*scale).filter(|_| !row.change.mark.is_empty()) {
                            <p class="aside by-tests">{ prose(format!("The tests alone give {earned}.")) }</p>
                        }
                    </div>
                    <strong>{ "Comment" }</strong>
                    { comment_field(row, label, "desk-comment") }
                    <p class="aside keys">{ "Next: Alt+↓, or Enter in the mark. Previous: Alt+↑." }</p>
                </div>
                if is_repaired {
                    { repair_outcome(row, *scale) }
                }
                if let Some(marked) = if is_repaired { &row.repaired } else { &row.marked } {
                    { findings(marked) }
                }
                <div key={id} class="row">
                    <Confirm label="Remove from the class" confirmation="Yes, with its mark" onconfirm={editing(move |class, ()| class.remove(id))} />
                </div>
            </div>
            <div class="code"><Work key={row.id} row={row.clone()} /></div>
        </dialog>
    }
}

fn mark_in(desk: &Element) -> Option<HtmlInputElement> {
    desk.query_selector(".desk-mark").ok()??.dyn_into().ok()
}

fn repair_outcome(row: &Row, scale: Scale) -> Html {
    let earned = row.repaired.as_ref().map(|repaired| repaired.earned(scale));
    let sentence = match earned {
        None => "Testing your repair…".to_owned(),
        Some(None) => "With your repair, the tests still give no mark.".to_owned(),
        Some(Some(mark)) => format!("With your repair it would earn {mark} of {}.", scale.out_of),
    };
    html! {
        <div id="repair-outcome" class="panel question heading-row">
            <p role="status">{ prose(sentence) }</p>
            if let Some(mark) = earned.flatten() {
                <button type="button" class="small" onclick={changing(row.id, move |change, _| change.give(mark.to_string(), Scale { is_set: true, ..scale }))}>
                    { prose(format!("Give {mark}")) }
                </button>
            }
        </div>
    }
}

fn findings(Marked { report, remarks, .. }: &Marked) -> Html {
    html! {
        <>
            <div class="stack tight">
                <h2>{ prose(report.headline()) }</h2>
                <p>{ prose(report.explanation()) }</p>
                for remark in remarks { <p class="aside">{ prose(remark.clone()) }</p> }
            </div>
            <TestReport report={Rc::clone(report)} />
        </>
    }
}
