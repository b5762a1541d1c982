//! What is still worth trying, and what must then be printed.

use std::rc::Rc;

use yew::prelude::*;

use crate::check::probe::Probe;
use crate::jobs::check::Feedback;
use crate::ui::components::prose;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub feedback: Rc<Feedback>,
    pub has_run: bool,
}

#[component]
pub fn Probes(Props { feedback, has_run }: &Props) -> Html {
    let heading = match has_run {
        true if feedback.exercise.is_some() => "Rules that this run did not try",
        _ => "Worth trying in your run",
    };
    let content = match &feedback.probes[..] {
        [(_, probes)] if probes.is_empty() => html! {
            <p>{ prose("None: this run tried every rule that a run can show.") }</p>
        },
        [(_, probes)] => list(probes),
        exercises => html! {
            for (exercise, probes) in exercises {
                <details><summary>{ prose(exercise.to_string()) }</summary>{ list(probes) }</details>
            }
        },
    };
    html! { <section><h2>{ prose(heading) }</h2>{ content }</section> }
}

fn list(probes: &[Probe]) -> Html {
    html! {
        <dl class="probes">
            for Probe { name, action, expected } in probes {
                <dt>{ prose(name.clone()) }</dt>
                <dd>{ prose(action.clone()) }<pre class="expected" translate="no">{ expected }</pre></dd>
            }
        </dl>
    }
}
