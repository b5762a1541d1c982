//! The verdict, in a headline and a sentence.

use yew::prelude::*;

use crate::check::Verdict;
use crate::jobs::check::Feedback;
use crate::ui::components::prose;
use crate::ui::hooks::Progress;

/// What the user has yet to give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Awaited {
    Run,
    Combination,
    /// In place of a teacher's version.
    Handout,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub checker: Progress<Feedback>,
    pub awaited: Option<Awaited>,
}

/// `data-verdict` is absent while a run is being checked, so that it is never stale.
#[component]
pub fn VerdictBox(Props { checker, awaited }: &Props) -> Html {
    let (feedback, is_current) = match checker {
        Progress::Working(_) if *awaited == Some(Awaited::Combination) => (None, false),
        _ if awaited.is_some() => (None, true),
        Progress::Done(feedback) => (Some(feedback), true),
        Progress::Working(earlier) => (earlier.as_ref(), false),
        Progress::Failed { .. } => (None, false),
    };
    let (headline, explanation) = match (feedback, awaited, checker) {
        (Some(feedback), ..) => (feedback.headline.as_str(), feedback.explanation.as_str()),
        (_, Some(Awaited::Run), _) => (
            "Waiting for a run",
            "Run your program, then copy everything in its console, your own answers too.",
        ),
        (_, Some(Awaited::Combination), _) => {
            ("Waiting for the combination", "A lock can only be checked against its combination.")
        }
        (_, Some(Awaited::Handout), _) => (
            "This version has other numbers",
            "A pasted run can be judged only by the handouts' numbers. Test your source under “Java source”, or choose a handout's exercise here.",
        ),
        (.., Progress::Failed { .. }) => ("Not checked", "The checker is not running."),
        _ => ("Checking…", "The checker is loading."),
    };
    let verdict = feedback.map_or(Verdict::Unclear, |feedback| feedback.verdict).to_string();
    let line = feedback.and_then(|feedback| feedback.line).filter(|_| is_current);
    html! {
        <div
            id="verdict"
            class={classes!("night", feedback.map(|feedback| feedback.verdict.to_string()))}
            role="status"
            data-verdict={is_current.then_some(verdict)}
            data-line={line.map(|line| line.to_string())}
        >
            <h2>{ prose(headline.to_owned()) }</h2>
            <p>{ prose(explanation.to_owned()) }</p>
            if let Some(exercise) = feedback.and_then(|feedback| feedback.exercise) {
                <p class="aside">{ prose(format!("Checked as: {exercise}")) }</p>
            }
        </div>
    }
}
