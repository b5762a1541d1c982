//! A tested program's rules, each passed, failed, still to write or untested.

use std::rc::Rc;

use yew::prelude::*;

use super::fault::FaultCard;
use super::prose::prose;
use crate::assignment::Rule;
use crate::java::Stream;
use crate::tester::{ConsoleText, Failure, Outcome, Report, Script};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub report: Rc<Report>,
    /// Whether the report is of the source as it now stands.
    #[prop_or(true)]
    pub is_current: bool,
    /// Without these there is no console to replay a run in, and no stepper to show a fault in.
    #[prop_or_default]
    pub onreplay: Option<Callback<Script>>,
    #[prop_or_default]
    pub onstep: Option<Callback<Rc<Failure>>>,
}

#[component]
pub fn TestReport(props: &Props) -> Html {
    let Props { report, is_current, .. } = props;
    let rules = |rules: &mut dyn Iterator<Item = &(Rule, Outcome)>| {
        html! { <ul class="checklist">for (rule, outcome) in rules { { item(props, rule, outcome) } }</ul> }
    };
    let was_played = report.was_played();
    html! {
        <>
            if report.has_puzzles() {
                for (number, part) in (1..).zip(&report.parts) {
                    <section
                        hidden={!was_played}
                        data-puzzle={number.to_string()}
                        data-points={is_current.then(|| part.points().to_string())}
                        data-out-of={is_current.then(|| part.out_of.to_string())}
                    >
                        <h2 class="heading-row">
                            { prose(format!("{number}. {}", part.name)) }
                            <span class="earned">{ prose(format!("{} of {}", part.points(), part.out_of)) }</span>
                        </h2>
                        { rules(&mut part.rules.iter()) }
                    </section>
                }
            } else if !report.parts.is_empty() {
                <section hidden={!was_played}>
                    <h2>{ "The handout's rules" }</h2>
                    { rules(&mut report.rules()) }
                </section>
            }
            if !report.requirements.is_empty() {
                <section>
                    <h2>{ "Asked of the code itself, at no cost in points" }</h2>
                    <ul class="checklist">
                        for (asked, is_met) in &report.requirements {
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

/// `data-outcome` is absent while a newer source is tested, so that it is never stale.
fn item(props: &Props, rule: &Rule, outcome: &Outcome) -> Html {
    let Props { report, is_current, .. } = props;
    let aside = |text: String| html! { <p class="aside">{ prose(text) }</p> };
    let (status, detail) = match outcome {
        Outcome::Passed => ("Passed: ", Html::default()),
        Outcome::Todo => ("Still to write: ", aside("Not written yet.".to_owned())),
        Outcome::Untested(reason) => ("Untested: ", aside(reason.to_string())),
        Outcome::Failed(failure) => match report.reported_under(failure) {
            Some(earlier) => ("Failed: ", aside(earlier.same_mistake())),
            None => ("Failed: ", evidence(props, failure)),
        },
    };
    html! {
        <li class={outcome.name()} data-rule={rule.id.clone()} data-outcome={is_current.then_some(outcome.name())}>
            { headed(status, &rule.sentence) }{ detail }
        </li>
    }
}

fn evidence(Props { report, is_current, onreplay, onstep }: &Props, failure: &Rc<Failure>) -> Html {
    let (replayed, stepped, place) =
        (Rc::clone(failure), Rc::clone(failure), report.place(failure.at()));
    html! {
        <FaultCard fault={failure.fault.clone()} excerpt={failure.excerpt.clone()} {place} excerpt_label="The line in the source" is_nested=true>
            <p class="aside">{ "A run that shows it:" }</p>
            <div class="screen listing night" tabindex="0" role="group" aria-label="A run that shows it">
                <pre translate="no">
                    if let Some(call) = failure.script.entry.call() {
                        <span class="typed" data-text={format!("{call}\n")} />
                    }
                    { pieces(&failure.console) }
                </pre>
            </div>
            if let Some((onreplay, onstep)) = onreplay.as_ref().zip(onstep.as_ref()) {
                <div class="row replay">
                    <button type="button" class="small" disabled={!is_current} onclick={onstep.reform(move |_| Rc::clone(&stepped))}>{ "Step through it" }</button>
                    <button type="button" class="small" onclick={onreplay.reform(move |_| replayed.script.clone())}>{ "Replay this run" }</button>
                </div>
            }
        </FaultCard>
    }
}

/// Only standard output is text of the element. The style sheet draws the rest, from an attribute.
pub fn pieces(console: &[ConsoleText]) -> Html {
    let piece = |ConsoleText { stream, text, line }: &ConsoleText| {
        let title = line.map(|line| format!("Line {line}"));
        match stream {
            Stream::Out => html! { <span {title}>{ text }</span> },
            Stream::In => html! { <span {title} class="typed" data-text={text.clone()} /> },
            Stream::Err => html! { <span {title} class="err" data-text={text.clone()} /> },
        }
    };
    console.iter().map(piece).collect()
}
