//! The teacher's own gradebook, filled in, with a preview that follows every change.
//!
//! It is not kept with the class: imported on a later day, an old export would undo newer marks.

use std::rc::Rc;

use serde_bytes::ByteBuf;
use web_sys::HtmlSelectElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::handle::ClassHandle;
use crate::browser::files::Download;
use crate::browser::kept_class::KeptClass;
use crate::browser::uploads;
use crate::class::Filled;
use crate::jobs::class::{FillGradebook, Preview};
use crate::logic::Refusal;
use crate::ui::components::{Alert, prose, worker_failure};
use crate::ui::hooks::{Announcement, Older, Progress, use_download, use_refusal, use_worker};

const ORDER: &str = "Import the gradebook first, and upload the feedback zip after it. Export a fresh gradebook each time: an old one undoes marks that were given since.";

#[derive(Clone, PartialEq)]
struct File {
    name: String,
    bytes: Rc<ByteBuf>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: ClassHandle,
    pub is_busy: bool,
}

#[component]
pub fn GradebookPanel(Props { class, is_busy }: &Props) -> Html {
    let (file, refusal) = (use_state(|| None::<File>), use_refusal());
    let onchange = {
        let (file, refusal) = (file.setter(), refusal.dispatcher());
        move |change: Event| {
            let (chosen, file, refusal) = (uploads::chosen(&change), file.clone(), refusal.clone());
            spawn_local(async move {
                let opened = uploads::read(chosen).await.map(|mut uploads| {
                    file.set(uploads.pop().map(|upload| File {
                        name: upload.path,
                        bytes: Rc::new(upload.bytes.into()),
                    }));
                });
                refusal.dispatch(opened.err());
            });
        }
    };
    html! {
        <>
            <label class="button">
                { "Fill in my Canvas gradebook or Moodle worksheet" }
                <input id="gradebook" type="file" accept=".csv,text/csv" class="unseen" {onchange} />
            </label>
            <Alert of="gradebook" announcement={(*refusal).clone()} />
            if let Some(file) = (*file).clone() {
                <Filling key={Rc::as_ptr(&file.bytes).addr()} class={class.clone()} is_busy={*is_busy} file={file.clone()} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FillingProps {
    class: ClassHandle,
    is_busy: bool,
    file: File,
}

#[component]
fn Filling(FillingProps { class, is_busy, file }: &FillingProps) -> Html {
    let column = use_state(|| None::<usize>);
    let marks = use_memo(class.clone(), |class| class.marks().map(Rc::new));
    let job = (*marks).clone().ok().filter(|_| !is_busy);
    let job =
        job.map(|marks| FillGradebook { bytes: Rc::clone(&file.bytes), column: *column, marks });
    let progress = use_worker(job, Older::Finishes);
    let save = use_download(super::IN_OWN_TAB);

    let current = progress.current().and_then(|answer| answer.as_ref().as_ref().ok());
    use_effect_with(current.map(|preview| preview.names.clone()), |names| {
        let Some(names) = names else { return };
        KeptClass::shared().edit(|class| {
            for (id, name) in names {
                class.change(*id, |change| change.enrolled_as = Some(name.clone()));
            }
        });
    });
    let latest = progress.latest().map(|answer| answer.as_ref().as_ref());
    let refusal = marks.as_ref().clone().err().or(latest.and_then(Result::err).map(Refusal::new));
    let onchange = column.setter().to_callback().reform(|change: Event| {
        change.target_unchecked_into::<HtmlSelectElement>().value().parse().ok()
    });
    let onclick = current.and_then(|preview| preview.filled.as_ref()).map(|filled| {
        let (name, bytes) = (file.name.clone(), filled.bytes.clone());
        save.reform(move |_: MouseEvent| Download::bytes(&name, &bytes))
    });
    html! {
        <div class="stack tight">
            if let Some(Ok(Preview { columns, .. })) = latest {
                <div class="field inline">
                    <label for="gradebook-column">{ "Column" }</label>
                    <select id="gradebook-column" {onchange}>
                        if columns.len() > 1 {
                            <option value="" selected={column.is_none()}>{ "Choose the column for these marks" }</option>
                        }
                        for (index, name) in columns {
                            <option value={index.to_string()} selected={*column == Some(*index) || columns.len() == 1}>{ name }</option>
                        }
                    </select>
                </div>
                <button id="download-gradebook" type="button" disabled={onclick.is_none()} {onclick}>
                    { prose(format!("Download {}, filled in", file.name)) }
                </button>
            }
            if let Progress::Failed { refusal, retry } = &progress {
                { worker_failure("filling", refusal, retry) }
            }
            <Alert of="gradebook-column" announcement={Announcement::from(refusal.clone())} />
            <div id="gradebook-preview" role="status" class="stack tight">
                if let Some(Ok(Preview { filled: Some(filled), .. })) = latest.filter(|_| refusal.is_none()) {
                    { preview(filled) }
                }
            </div>
        </div>
    }
}

fn preview(Filled { entries, sentences, .. }: &Filled) -> Html {
    html! {
        <>
            <details>
                <summary>{ prose(format!("Marks that go into the gradebook: {}.", entries.len())) }</summary>
                <ul class="entries" translate="no">
                    for (name, mark) in entries { <li>{ name }<strong>{ mark }</strong></li> }
                </ul>
            </details>
            for sentence in sentences { <p>{ prose(sentence.clone()) }</p> }
            <p class="aside">{ ORDER }</p>
        </>
    }
}
