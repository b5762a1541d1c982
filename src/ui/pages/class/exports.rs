//! The three ways out: a CSV, the feedback, and the teacher's own gradebook filled in.

use std::rc::Rc;

use serde_bytes::ByteBuf;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files::Download;
use crate::browser::uploads;
use crate::browser::worker::Client;
use crate::class::mark_book::{Changes, Row};
use crate::jobs::class::{Export, Format, ReadGradebook};
use crate::logic::Refusal;
use crate::ui::components::{Alert, prose};
use crate::ui::hooks::{use_download, use_refusal};

#[derive(Clone, PartialEq)]
struct Gradebook {
    name: String,
    bytes: Rc<ByteBuf>,
    columns: Vec<(usize, String)>,
    chosen: Option<usize>,
}

impl Gradebook {
    fn format(&self) -> Option<Format> {
        Some(Format::Gradebook { bytes: ByteBuf::clone(&self.bytes), column: self.chosen? })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: Rc<Vec<Row>>,
    pub changes: Rc<Changes>,
    pub is_busy: bool,
    pub children: Html,
}

#[component]
pub fn Exports(Props { rows, changes, is_busy, children }: &Props) -> Html {
    let (gradebook, sentences) = (use_state(|| None::<Gradebook>), use_state(Vec::<String>::new));
    let refusal = use_refusal();
    let save = use_download("Open this page in a tab of its own.");
    let export = Callback::from({
        let (rows, changes) = (Rc::clone(rows), Rc::clone(changes));
        let (sentences, refusal) = (sentences.setter(), refusal.dispatcher());
        // Without a name nothing is saved, and only what would be said of the file is shown.
        move |(name, format): (Option<String>, Format)| {
            let (marks, save, sentences, refusal) =
                (changes.marks(&rows), save.clone(), sentences.clone(), refusal.clone());
            spawn_local(async move {
                let exported =
                    async { Client::default().ask_or_refuse(Export(format, marks?)).await };
                let saved = exported.await.map(|(bytes, told)| {
                    name.inspect(|name| save.emit(Download::bytes(name, &bytes)));
                    sentences.set(told);
                });
                refusal.dispatch(saved.err());
            });
        }
    });
    // Unmatched students and another maximum are named before the gradebook is downloaded.
    let ready = gradebook.as_ref().filter(|_| !is_busy).cloned();
    use_effect_with((ready, Rc::clone(rows), changes.out_of.clone()), {
        let (export, sentences) = (export.clone(), sentences.setter());
        move |(ready, ..)| match ready.as_ref().and_then(Gradebook::format) {
            Some(format) => export.emit((None, format)),
            None => sentences.set(Vec::new()),
        }
    });
    let onchoose = {
        let (gradebook, refusal) = (gradebook.setter(), refusal.dispatcher());
        move |change: Event| {
            let input: HtmlInputElement = change.target_unchecked_into();
            let (chosen, gradebook, refusal) =
                (uploads::listed(input.files()), gradebook.clone(), refusal.clone());
            input.set_value("");
            spawn_local(async move {
                refusal.dispatch(open(chosen).await.map(|it| gradebook.set(it)).err())
            });
        }
    };
    let choose_column = {
        let gradebook = gradebook.clone();
        move |change: Event| {
            let chosen = change.target_unchecked_into::<HtmlSelectElement>().value().parse().ok();
            gradebook.set(gradebook.as_ref().map(|it| Gradebook { chosen, ..it.clone() }));
        }
    };
    let download = |name: &'static str, format: Format| {
        export.reform(move |_: MouseEvent| (Some(name.to_owned()), format.clone()))
    };
    let fill = |gradebook: Gradebook| {
        let format = gradebook.format()?;
        Some(export.reform(move |_: MouseEvent| (Some(gradebook.name.clone()), format.clone())))
    };
    html! {
        <section class="panel stack tight">
            <h2>{ "Take the marks with you" }</h2>
            { children.clone() }
            <div class="tools">
                <button id="download-marks" type="button" class="primary" disabled={*is_busy} onclick={download("marks.csv", Format::Table)}>
                    { "Marks (CSV)" }
                </button>
                <button id="download-feedback" type="button" disabled={*is_busy} onclick={download("feedback.zip", Format::Feedback)}>
                    { "Feedback (zip)" }
                </button>
            </div>
            <label class="button">
                { "Fill in my Canvas gradebook or Moodle worksheet" }
                <input id="gradebook" type="file" accept=".csv,text/csv" class="unseen" onchange={onchoose} />
            </label>
            if let Some(opened) = &*gradebook {
                <div class="field inline">
                    <label for="gradebook-column">{ "Column" }</label>
                    <select id="gradebook-column" key={opened.name.clone()} onchange={choose_column}>
                        <option value="" selected={opened.chosen.is_none()}>{ "Choose the column for these marks" }</option>
                        for (index, name) in &opened.columns {
                            <option value={index.to_string()} selected={opened.chosen == Some(*index)}>{ name }</option>
                        }
                    </select>
                </div>
                <button id="download-gradebook" type="button" disabled={*is_busy || opened.chosen.is_none()} onclick={fill(opened.clone())}>
                    { prose(format!("Download {}, filled in", opened.name)) }
                </button>
            }
            <Alert of="exports" announcement={(*refusal).clone()} />
            <div role="status" class="stack tight">for sentence in sentences.iter() { <p>{ prose(sentence.clone()) }</p> }</div>
        </section>
    }
}

async fn open(chosen: Vec<uploads::Chosen>) -> Result<Option<Gradebook>, Refusal> {
    let Some(upload) = uploads::read(chosen).await?.pop() else { return Ok(None) };
    let bytes = ByteBuf::from(upload.bytes);
    let (columns, chosen) = Client::default().ask_or_refuse(ReadGradebook(bytes.clone())).await?;
    Ok(Some(Gradebook { name: upload.path, bytes: Rc::new(bytes), columns, chosen }))
}
