//! The verdict on a program: what works, and then the one thing to do next.

use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

use crate::assignment::{Assignment, Rule};
use crate::java::Location;
use crate::logic::rocket::Rocket;
use crate::tester::{Failure, Outcome, Report, Verdict};
use crate::ui::components::{prose, with_code};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The newest report. There is none while the editor is empty, or before the first test ends.
    pub latest: Option<Rc<Report>>,
    /// The newest of a program that compiled.
    pub played: Option<Rc<Report>>,
    pub is_current: bool,
    pub is_empty: bool,
    /// The address of the checker of pasted runs, if that can judge this version.
    pub checker: Option<AttrValue>,
    pub onshow: Callback<Location>,
    pub onstep: Callback<Rc<Failure>>,
    pub ondownload: Callback<MouseEvent>,
    /// What the page was opened for, while the program is tested by other numbers.
    pub set_aside: Option<Assignment>,
    /// Tests the program by another version of its exercise.
    pub onadopt: Callback<Assignment>,
    /// The ways to begin.
    pub children: Html,
}

/// Its attributes are absent while a test is under way, so that they are never stale.
#[component]
pub fn VerdictBox(props: &Props) -> Html {
    let Props { latest, played, is_current, is_empty, children, .. } = props;
    let current = latest.as_ref().filter(|_| *is_current);
    let line = current
        .filter(|report| report.verdict() == Verdict::Fails)
        .and_then(|report| report.lines().first().copied());
    let verdict = current.map(|report| report.verdict()).or(is_empty.then_some(Verdict::Unclear));
    // Work in progress is not shown as a failure.
    let look = latest.as_ref().map(|report| match report.verdict() {
        Verdict::Fails => "unfinished".to_owned(),
        verdict => verdict.to_string(),
    });
    let body = match latest {
        Some(report) if report.verdict() == Verdict::Passes => finished(report, props),
        Some(report) => html! {
            <>
                if let Some(played) = played.as_ref().filter(|played| played.was_played()) {
                    { what_works(played, report.does_not_compile()) }
                }
                // One mistake is most often a slip, and several are a program for another task.
                if report.mistakes().count() > 1 {
                    { other_numbers(report, &props.onadopt) }
                    { next_step(report, props) }
                } else {
                    { next_step(report, props) }
                    { other_numbers(report, &props.onadopt) }
                }
            </>
        },
        None if *is_empty => html! {
            <div key="empty" class="stack tight">
                <h2>{ "Waiting for a program" }</h2>
                <p>{ "It is tested as you type." }</p>
                { children.clone() }
            </div>
        },
        None => html! { <h2 key="testing">{ "Testing…" }</h2> },
    };
    html! {
        <div
            id="verdict"
            class={classes!("night", look)}
            role="status"
            tabindex="-1"
            data-verdict={verdict.map(|verdict| verdict.to_string())}
            data-line={line.map(|at| at.line.to_string())}
            data-points={current.map(|report| report.points().to_string())}
            data-out-of={current.map(|report| report.out_of().to_string())}
        >
            if let Some(task) = props.set_aside.clone() {
                <div id="set-aside" class="stack tight narrow">
                    <p><strong>{ prose(format!("This is not the task that you opened, which is “{task}”.")) }</strong></p>
                    <button type="button" class="small" onclick={props.onadopt.reform(move |_| task.clone())}>{ "Go back to that task" }</button>
                </div>
            }
            { body }
        </div>
    }
}

fn what_works(report: &Report, is_earlier: bool) -> Html {
    let passed = report.rules().filter(|(_, outcome)| *outcome == Outcome::Passed);
    let passed = passed.map(|(rule, _)| rule).collect_vec();
    let headline = match passed.len() {
        0 => "It compiles and runs".to_owned(),
        count => format!("{count} of {} rules hold", report.rules().count()),
    };
    html! {
        <div class={classes!("stack", "tight", "works", is_earlier.then_some("stale"))}>
            <h2>{ prose(if is_earlier { format!("Before this edit: {}", headline.to_lowercase()) } else { headline }) }</h2>
            <div class="lights" aria-hidden="true">
                for (rule, outcome) in report.rules() { <span class={outcome.name()} title={rule.sentence.clone()} /> }
            </div>
            <div class="aside">
                if !report.needs_a_person() { { points(report) } }
                if passed.is_empty() {
                    { prose(tested_as(report)) }
                } else {
                    <details>
                        <summary>{ "What works" }</summary>
                        <ul class="bullets">for rule in passed { <li>{ prose(rule.sentence.clone()) }</li> }</ul>
                    </details>
                }
            </div>
        </div>
    }
}

fn points(report: &Report) -> Html {
    html! { <strong class="earned">{ prose(format!("{} of {} points", report.points(), report.out_of())) }</strong> }
}

fn tested_as(report: &Report) -> String {
    report
        .assignment
        .as_ref()
        .map(|assignment| format!("Tested as: {assignment}."))
        .unwrap_or_default()
}

fn other_numbers(report: &Report, onadopt: &Callback<Assignment>) -> Html {
    let seems = report.seems.as_ref().map(|version| *version.work());
    html! {
        if let Some((sentence, work)) = report.other_numbers().zip(seems) {
            <p id="other-numbers" class="aside">{ prose(format!("{sentence} If the task is the one you were set, change the program.")) }</p>
            <div class="row">
                <button id="adopt-numbers" type="button" class="small" onclick={onadopt.reform(move |_| Assignment::from(work))}>
                    { "Test by the program's numbers" }
                </button>
            </div>
        }
    }
}

/// The first fault, or else the first rule that is still to write.
fn next_step(report: &Report, Props { checker, onshow, onstep, is_current, .. }: &Props) -> Html {
    let fault = report.rules().find_map(|(rule, outcome)| match outcome {
        Outcome::Failed(failure) => Some((rule, Rc::clone(failure))),
        _ => None,
    });
    let unwritten =
        report.rules().find(|(_, outcome)| *outcome == Outcome::Todo).map(|(rule, _)| rule);
    let step = match (&fault, unwritten) {
        (Some((_, failure)), _) => {
            let explanation = &failure.fault.explanation;
            let [expected, actual] = [&explanation.expected, &failure.fault.actual]
                .map(|text| failure.fault.around_column(text).concat());
            html! {
                <p>
                    <strong>{ prose(format!("{}: {}. ", report.place(failure.at()), explanation.title)) }</strong>
                    { prose(explanation.rule.clone()) }
                    <span class="compared">{ "Expected: " }<code translate="no">{ expected }</code></span>
                    <span class="compared">{ "Actual: " }<code translate="no">{ actual }</code></span>
                    if let Some(cause) = &explanation.cause { { prose(format!("Likely cause: {cause}")) } }
                </p>
            }
        }
        (None, Some(rule)) => {
            html! {
                <>
                    <p><strong>{ prose("Next, make this true: ") }</strong>{ prose(format!("{}.", rule.sentence)) }</p>
                    if let Some(warning) = report.warning() { <p>{ prose(warning) }</p> }
                </>
            }
        }
        (None, None) => html! { <p>{ prose(report.explanation()) }</p> },
    };
    let rule = fault.as_ref().map(|(rule, _)| *rule).or(unwritten);
    html! {
        <div id="next-step" class="stack tight">
            <h2>{ prose(report.headline()) }</h2>
            { step }
            <div class="row">
                if let Some(&at) = report.lines().first() {
                    <button type="button" class="small" onclick={onshow.reform(move |_| at)}>{ prose(format!("Go to line {}", at.line)) }</button>
                }
                if let Some((_, failure)) = fault {
                    <button type="button" class="small" disabled={!is_current} onclick={onstep.reform(move |_| Rc::clone(&failure))}>{ "Show me" }</button>
                }
            </div>
            if let Some(Rule { id, hint, .. }) = rule {
                <details key={id.as_str()}><summary>{ "A hint" }</summary><p>{ with_code(hint) }</p></details>
            }
            if report.needs_a_person() {
                if let Some(doubt) = report.doubt().filter(|_| rule.is_some()) {
                    <p class="aside">{ prose(format!("Some rules are untested. {doubt}")) }</p>
                }
                if let Some(checker) = checker { <a href={checker.clone()}>{ "Check a run from your own computer instead" }</a> }
            }
        </div>
    }
}

fn finished(report: &Report, Props { ondownload, .. }: &Props) -> Html {
    let rocket = Rocket::new(1, 1).map(Rocket::picture).unwrap_or_default();
    html! {
        <div key="finished" class="finished">
            <div class="stack tight">
                <h2>{ "You wrote it! Every rule holds" }</h2>
                <p>{ prose(format!("{} {}", report.explanation(), tested_as(report))) }</p>
                <p>{ points(report) }</p>
                <button type="button" class="primary" onclick={ondownload}>{ "Download it to hand in" }</button>
            </div>
            <pre class="lift-off" aria-hidden="true" translate="no">{ rocket }</pre>
        </div>
    }
}
