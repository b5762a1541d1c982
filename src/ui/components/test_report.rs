//! A tested program's rules, each passed, failed or not testable.

use std::rc::Rc;

use yew::prelude::*;

use super::fault::FaultCard;
use super::prose::prose;
use crate::formats::java_run::ShownPiece;
use crate::formats::test_report::{ShownFailure, ShownReport, ShownRule, Status};
use crate::marking::Script;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub report: Rc<ShownReport>,
    /// Whether the report is of the source as it now stands.
    #[prop_or(true)]
    pub is_current: bool,
    /// Without it there is no console to replay a run in.
    #[prop_or_default]
    pub onreplay: Option<Callback<Script>>,
}

#[component]
pub fn TestReport(Props { report, is_current, onreplay }: &Props) -> Html {
    let rules = |rules: &mut dyn Iterator<Item = &ShownRule>| {
        html! { <ul class="checklist">for shown in rules { { rule(shown, onreplay.as_ref()) } }</ul> }
    };
    let was_played = report.rules().any(|rule| !matches!(rule.status, Status::NotTestable(_)));
    html! {
        <>
            if report.has_puzzles() {
                for (number, part) in (1..).zip(&report.parts) {
                    <section
                        hidden={!was_played}
                        data-puzzle={number.to_string()}
                        data-points={is_current.then(|| part.points.to_string())}
                        data-out-of={is_current.then(|| part.out_of.to_string())}
                    >
                        <h2 class="heading-row">
                            { prose(format!("{number}. {}", part.name)) }
                            <span class="earned">{ prose(format!("{} of {}", part.points, part.out_of)) }</span>
                        </h2>
                        { rules(&mut part.rules.iter()) }
                    </section>
                }
            } else if was_played {
                <section>
                    <h2>{ "The handout's rules, a point each" }</h2>
                    { rules(&mut report.rules()) }
                </section>
            }
            if !report.code.is_empty() {
                <section>
                    <h2>{ "Asked of the code itself, at no cost in points" }</h2>
                    <ul class="checklist">
                        for (asked, is_met) in &report.code {
                            <li class={if *is_met { "passed" } else { "absent" }}>
                                { headed(if *is_met { "There: " } else { "Not there: " }, asked) }
                            </li>
                        }
                    </ul>
                </section>
            }
            if !report.notes.is_empty() {
                <section>
                    <h2>{ "Notes" }</h2>
                    <ul class="bullets">for note in &report.notes { <li>{ prose(note.clone()) }</li> }</ul>
                </section>
            }
        </>
    }
}

/// A sign shows the status, and a screen reader says it.
fn headed(status: &'static str, text: &str) -> Html {
    html! { <p><span class="unseen">{ prose(status) }</span>{ prose(text.to_owned()) }</p> }
}

fn rule(ShownRule { text, status }: &ShownRule, onreplay: Option<&Callback<Script>>) -> Html {
    match status {
        Status::Passed => html! { <li class="passed">{ headed("Passed: ", text) }</li> },
        Status::NotTestable(reason) => html! {
            <li class="untested">
                { headed("Not testable: ", text) }
                <p class="aside">{ prose(reason.clone()) }</p>
            </li>
        },
        Status::Failed(shown) => html! {
            <li class="failed">{ headed("Failed: ", text) }{ failure(shown, onreplay) }</li>
        },
    }
}

fn failure(failure: &Rc<ShownFailure>, onreplay: Option<&Callback<Script>>) -> Html {
    let replay = onreplay.map(|onreplay| {
        let failure = Rc::clone(failure);
        onreplay.reform(move |_| failure.script.clone())
    });
    html! {
        <FaultCard fault={Rc::clone(&failure.fault)} excerpt_label="The line in the source" is_nested=true>
            <p class="aside">{ "The shortest run that shows it:" }</p>
            <div class="screen listing night" tabindex="0" role="group" aria-label="The shortest run">
                <pre translate="no">
                    if let Some(call) = &failure.call {
                        <span class="typed" data-text={format!("{call}\n")} />
                    }
                    { pieces(&failure.console) }
                </pre>
            </div>
            if let Some(onclick) = replay {
                <button type="button" class="small replay" {onclick}>{ "Replay this run" }</button>
            }
        </FaultCard>
    }
}

/// Only standard output is text of the element. The style sheet draws the rest, from an attribute.
pub fn pieces(pieces: &[ShownPiece]) -> Html {
    let piece = |ShownPiece { stream, text, line }: &ShownPiece| {
        let title = line.map(|line| format!("Line {line}"));
        match stream.as_str() {
            "out" => html! { <span {title}>{ text }</span> },
            _ => html! { <span {title} class={stream.clone()} data-text={text.clone()} /> },
        }
    };
    pieces.iter().map(piece).collect()
}
