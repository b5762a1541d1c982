//! The marks as a CSV file, and the feedback as a zip.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::NAMES_SHOWN;
use super::gradebook::GradebookPanel;
use super::handle::{ClassHandle, editing};
use super::marking::Markers;
use crate::browser::document;
use crate::browser::files::Download;
use crate::browser::kept_class::KeptClass;
use crate::class::{Class, CsvStyle, Look, Row, listed};
use crate::jobs::class::Export;
use crate::logic::Refusal;
use crate::ui::components::{Alert, menu, prose};
use crate::ui::hooks::{use_download, use_refusal};

const SEPARATORS: &[(char, &str)] = &[(',', "Comma"), (';', "Semicolon"), ('\t', "Tab")];
const DECIMAL_SIGNS: &[(char, &str)] = &[('.', "Point, as in 6.5"), (',', "Comma, as in 6,5")];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: ClassHandle,
    pub markers: Rc<Markers>,
    pub is_busy: bool,
}

#[component]
pub fn Exports(Props { class, markers, is_busy }: &Props) -> Html {
    let (refusal, save) = (use_refusal(), use_download(super::IN_OWN_TAB));
    let download = |name: &'static str, job: fn(&Class) -> Result<Export, Refusal>| {
        let (markers, save, refusal) = (Rc::clone(markers), save.clone(), refusal.dispatcher());
        move |_: MouseEvent| {
            let (markers, save, refusal) = (Rc::clone(&markers), save.clone(), refusal.clone());
            let job = job(&KeptClass::shared().class());
            spawn_local(async move {
                let file = async { markers.client().ask_or_refuse(job?).await }.await;
                refusal.dispatch(file.map(|bytes| save.emit(Download::bytes(name, &bytes))).err());
            });
        }
    };
    let table = download("marks.csv", |class| Ok(Export::Table(class.marks()?, csv_style(class))));
    let feedback = download("feedback.zip", |class| class.feedback().map(Export::Feedback));
    let flagged: Vec<&str> =
        class.rows.iter().filter(|row| row.change.look == Look::Again).map(Row::name).collect();
    let style = csv_style(class);
    let set_separator = editing(|class, separator| {
        class.settings.csv = Some(CsvStyle { separator, ..csv_style(class) })
    });
    let set_sign = editing(|class, decimal_sign| {
        class.settings.csv = Some(CsvStyle { decimal_sign, ..csv_style(class) })
    });
    html! {
        <section id="exports" class="panel stack tight" tabindex="-1">
            <h2>{ "Take the marks with you" }</h2>
            if !flagged.is_empty() {
                <p class="panel question">{ prose(format!("The work has changed since you last saw it: {}.", listed(&flagged, NAMES_SHOWN))) }</p>
            }
            <div class="tools">
                <button id="download-marks" type="button" class="primary" disabled={*is_busy} onclick={table}>{ "Marks (CSV)" }</button>
                <button id="download-feedback" type="button" disabled={*is_busy} onclick={feedback}>{ "Feedback (zip)" }</button>
            </div>
            <Alert of="exports" announcement={(*refusal).clone()} />
            <GradebookPanel class={class.clone()} is_busy={*is_busy} />
            <details>
                <summary>{ "How the CSV is written" }</summary>
                <div class="two-up">
                    { menu("csv-separator", "Separator", SEPARATORS, style.separator, set_separator) }
                    { menu("csv-decimal-sign", "Decimal sign", DECIMAL_SIGNS, style.decimal_sign, set_sign) }
                </div>
            </details>
        </section>
    }
}

fn csv_style(class: &Class) -> CsvStyle {
    class.settings.csv.unwrap_or_else(|| CsvStyle::for_decimal_sign(document::decimal_sign()))
}
