//! The verdict on a program, with its points.

use yew::prelude::*;

use crate::tester::{Report, Verdict};
use crate::ui::components::prose;
use crate::ui::hooks::Progress;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub test: Progress<Report>,
    pub is_empty: bool,
    /// The address of the checker of pasted runs.
    pub checker: String,
    /// Shows a line in the source.
    pub onshow: Callback<usize>,
}

/// Its attributes are absent while a test is under way, so that they are never stale.
#[component]
pub fn VerdictBox(Props { test, is_empty, checker, onshow }: &Props) -> Html {
    let (report, current) = if *is_empty { (None, None) } else { (test.latest(), test.current()) };
    let (headline, explanation) = match (report, test) {
        (Some(report), _) => (report.headline(), report.explanation()),
        _ if *is_empty => (
            "Waiting for a program".to_owned(),
            "Paste a solution of one of the five exercises, written in Java.".to_owned(),
        ),
        (_, Progress::Failed { .. }) => {
            ("Not tested".to_owned(), "The tester is not running.".to_owned())
        }
        _ => ("Testing…".to_owned(), "Your program is being played.".to_owned()),
    };
    let line = current
        .filter(|report| report.verdict() == Verdict::Fails)
        .and_then(|report| report.lines().first().copied());
    let verdict = current.map(|report| report.verdict()).or(is_empty.then_some(Verdict::Unclear));
    // Work that is only unfinished is not shown as a failure.
    let look = report.map(|report| match report.verdict() {
        Verdict::Fails if report.lines().is_empty() => "unfinished".to_owned(),
        verdict => verdict.to_string(),
    });
    html! {
        <div
            id="verdict"
            class={classes!("night", look)}
            role="status"
            data-verdict={verdict.map(|verdict| verdict.to_string())}
            data-line={line.map(|at| at.line.to_string())}
            data-points={current.map(|report| report.points().to_string())}
            data-out-of={current.map(|report| report.out_of().to_string())}
        >
            <h2>{ prose(headline) }</h2>
            <p>{ prose(explanation) }</p>
            if let Some(report) = report {
                if let Some(exercise) = report.exercise.filter(|_| report.was_played()) {
                    <p class="aside">
                        { prose(format!("Tested as: {exercise}")) }
                        if !report.needs_a_person() {
                            <strong class="earned">{ prose(format!("{} of {} points", report.points(), report.out_of())) }</strong>
                        }
                    </p>
                }
                if let Some(line) = report.lines().first().map(|at| at.line) {
                    <button type="button" class="small" onclick={onshow.reform(move |_| line)}>
                        { prose(format!("Go to line {line}")) }
                    </button>
                }
                if report.needs_a_person() {
                    <a href={checker.clone()}>{ "Check a run from your own computer instead" }</a>
                }
            }
        </div>
    }
}
