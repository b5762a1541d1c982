//! One student's report and source.

use std::rc::Rc;

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::class::JavaFile;
use crate::class::mark_book::Row;
use crate::java::Location;
use crate::ui::components::{TestReport, source_line};

/// A file of more lines is no first-year program, and would take long to draw.
const LINES_SHOWN: usize = 2_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub row: Row,
    pub onclose: Callback<Event>,
}

/// A modal `dialog` closes on Escape and gives the focus back by itself.
#[component]
pub fn StudentDialog(Props { row, onclose }: &Props) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        dialog.cast::<HtmlDialogElement>().inspect(|dialog| _ = dialog.show_modal());
    });
    let onclick = {
        let dialog = dialog.clone();
        move |_| _ = dialog.cast().inspect(HtmlDialogElement::close)
    };
    let (report, files) = (&row.marked.report, &row.submission.files);
    // A row that was not tested shows all that was handed in.
    let is_tested = !row.marked.files.is_empty();
    let shown: Vec<&JavaFile> = if is_tested {
        row.marked.files.iter().filter_map(|&index| files.get(index)).collect()
    } else {
        files.iter().collect()
    };
    let faulty = report.lines();
    let source = |(file, JavaFile { path, text }): (usize, &JavaFile)| {
        html! {
            <section class="stack tight">
                <h2 translate="no">{ path }</h2>
                <div class="listing night" tabindex="0" role="group" aria-label={path.clone()} translate="no">
                    for (number, text) in (1..).zip(text.lines().take(LINES_SHOWN)) {
                        { source_line(number, text, faulty.contains(&Location { file, line: number })) }
                    }
                </div>
                if text.lines().count() > LINES_SHOWN {
                    <p class="aside">{ "Only its first 2,000 lines are shown." }</p>
                }
            </section>
        }
    };
    html! {
        <dialog ref={dialog} class="student" aria-labelledby="student-name" {onclose}>
            <div class="stack">
                <div class="heading-row">
                    <h2 id="student-name" translate="no">{ &row.submission.student.name }</h2>
                    <button type="button" {onclick}>{ "Close" }</button>
                </div>
                <div id="verdict" class={classes!("night", report.verdict().to_string())}>
                    <h2>{ report.headline() }</h2>
                    <p>{ report.explanation() }</p>
                    for remark in &row.marked.remarks { <p class="aside">{ remark }</p> }
                </div>
                <TestReport report={Rc::clone(report)} />
                { for shown.into_iter().enumerate().map(source) }
            </div>
        </dialog>
    }
}
