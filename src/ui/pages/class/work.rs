//! A student's files on the desk, as they were handed in or as the teacher mends a copy of them.

use std::rc::Rc;

use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::handle::changing;
use crate::browser::{document, text_area};
use crate::class::{JavaFile, Marked, Row};
use crate::ui::components::{CodeEditor, Confirm, source_line};

/// A file of more lines is no first-year program, and would take long to draw.
const LINES_SHOWN: usize = 2_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub row: Row,
}

#[component]
pub fn Work(Props { row }: &Props) -> Html {
    let is_repairing = use_state(|| row.change.repair.is_some());
    let handed_in = &row.submission.files;
    let files = row.change.repair.as_deref().unwrap_or(handed_in);
    let marked = if row.change.repair.is_some() { &row.repaired } else { &row.marked }.as_deref();
    // The file with the first fault, or else the one with `main`.
    let shown = use_state(|| {
        let fault = marked.and_then(|marked| marked.report.lines().first().map(|at| at.file));
        marked
            .and_then(|marked| marked.files.get(fault.unwrap_or_default()).copied())
            .unwrap_or_default()
    });
    let (index, listing, area) = (*shown, use_node_ref(), use_node_ref());
    let faulty = marked.map(|marked| faulty_lines(marked, index)).unwrap_or_default();
    use_effect_with((index, *is_repairing, listing.clone()), {
        let first = faulty.first().copied();
        move |(.., listing)| {
            _ = listing
                .cast::<Element>()
                .zip(first)
                .inspect(|(listing, line)| document::scroll_to_line(listing, *line))
        }
    });
    use_effect_with((*is_repairing, index, area.clone()), {
        let first = faulty.first().copied().unwrap_or(1);
        let is_new = row.change.repair.is_none();
        move |(.., area)| {
            let Some(area) = area.cast::<HtmlTextAreaElement>() else { return };
            if is_new {
                text_area::put_caret(&area, first);
                document::focus(&area);
            }
            text_area::show_line(&area, first);
        }
    });
    let Some(JavaFile { path, text }) = files.get(index) else {
        return html! { <p class="aside">{ "There is no Java to show." }</p> };
    };

    let submission = Rc::clone(&row.submission);
    let mend = changing(row.id, move |change, text: Rc<str>| {
        let mut files = change.repair.as_deref().unwrap_or(&submission.files).to_vec();
        files.get_mut(index).into_iter().for_each(|file| file.text = text.to_string());
        change.repair = (files != submission.files).then(|| files.into());
    });
    let discard = changing(row.id, {
        let is_repairing = is_repairing.setter();
        move |change, ()| {
            change.repair = None;
            is_repairing.set(false);
        }
    });
    html! {
        <>
            <div class="row files">
                for (other, file) in files.iter().enumerate() {
                    <button type="button" class="small file" translate="no" aria-pressed={(other == index).to_string()} onclick={shown.setter().to_callback().reform(move |_| other)}>
                        { &file.path }
                    </button>
                }
                <span class="gap" />
                if *is_repairing {
                    <Confirm label="Discard the repair" confirmation="Yes, discard it" onconfirm={discard} />
                } else {
                    <button type="button" class="small" onclick={is_repairing.setter().to_callback().reform(|_| true)}>{ "Try a repair" }</button>
                }
            </div>
            if *is_repairing {
                <CodeEditor key={index} id="repair" label={format!("Your copy of {path}")} text={Rc::<str>::from(text.as_str())} marked={faulty} onchange={mend} {area} />
                <p class="aside">{ "You are changing a copy. The submission stays as it was, and the feedback says what you changed." }</p>
            } else {
                <div ref={listing} class="listing night" tabindex="0" role="group" aria-label={path.clone()} translate="no">
                    for (number, text) in (1..).zip(text.lines().take(LINES_SHOWN)) {
                        { source_line(number, text, faulty.contains(&number)) }
                    }
                </div>
                if text.lines().count() > LINES_SHOWN {
                    <p class="aside">{ "Only its first 2,000 lines are shown." }</p>
                }
            }
        </>
    }
}

/// A report counts among the files that were tested, and `file` among all of them.
fn faulty_lines(marked: &Marked, file: usize) -> Vec<usize> {
    let lines = marked.report.lines().into_iter();
    lines.filter(|at| marked.files.get(at.file) == Some(&file)).map(|at| at.line).collect()
}
