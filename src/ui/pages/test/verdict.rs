//! The verdict on a program, with its points.

use yew::prelude::*;

use crate::check::Exercise;
use crate::formats::names::Named;
use crate::formats::test_report::ShownReport;
use crate::marking::Verdict;
use crate::ui::components::prose;
use crate::ui::hooks::Progress;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub test: Progress<ShownReport>,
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
        (Some(report), _) => (report.headline.as_str(), report.explanation.as_str()),
        _ if *is_empty => (
            "Waiting for a program",
            "Paste a solution of one of the five exercises, written in Java.",
        ),
        (_, Progress::Failed { .. }) => ("Not tested", "The tester is not running."),
        _ => ("Testing…", "Your program is being played."),
    };
    let line = current.filter(|it| it.verdict == Verdict::Fails).and_then(|it| it.lines.first());
    html! {
        <div
            id="verdict"
            class={classes!("night", report.map(|report| report.verdict.to_string()))}
            role="status"
            data-verdict={current.map(|it| it.verdict).or(is_empty.then_some(Verdict::Unclear)).map(|it| it.to_string())}
            data-line={line.map(|(_, line)| line.to_string())}
            data-points={current.map(|it| it.points.to_string())}
            data-out-of={current.map(|it| it.out_of.to_string())}
        >
            <h2>{ prose(headline.to_owned()) }</h2>
            <p>{ prose(explanation.to_owned()) }</p>
            if let Some(report) = report {
                if let Some(exercise) = Exercise::named(report.exercise.as_deref()) {
                    <p class="aside">
                        { prose(format!("Tested as: {exercise}")) }
                        if !report.is_unclear() {
                            <strong class="earned">{ prose(format!("{} of {} points", report.points, report.out_of)) }</strong>
                        }
                    </p>
                }
                if let Some(&(_, line)) = report.lines.first() {
                    <button type="button" class="small" onclick={onshow.reform(move |_| line)}>
                        { prose(format!("Go to line {line}")) }
                    </button>
                }
                if report.is_unclear() {
                    <a href={checker.clone()}>{ "Check a run from your own computer instead" }</a>
                }
            }
        </div>
    }
}
