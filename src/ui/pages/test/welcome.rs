//! What stands beside an empty editor: the ways to begin.

use std::rc::Rc;

use yew::prelude::*;

use super::work::Work;
use crate::assignment::Assignment;
use crate::browser::kept_sources::KeptSources;
use crate::check::Exercise;
use crate::editing::Sources;
use crate::formats::names::Named;
use crate::jobs::test::EXAMPLE;
use crate::ui::components::prose;

pub fn beginnings(
    work: &Work,
    exercise: Option<Exercise>,
    onstarter: Option<&Callback<()>>,
) -> Html {
    let put_in = |sources: Rc<Sources>| {
        let work = work.clone();
        move |_: MouseEvent| work.replace(|old| old.clone_from(&sources))
    };
    // Each version of a game builds on the one before it.
    let is_related = |other: &Exercise| {
        exercise.is_some_and(|own| own != *other && own.family() == other.family())
    };
    let related = Exercise::all()
        .filter(is_related)
        .map(|other| (other, KeptSources::of(Some(other)).sources()));
    html! {
        <div class="tools">
            if let Some(onstarter) = onstarter {
                <button type="button" class="primary" onclick={onstarter.reform(|_| ())}>{ "Begin with the starter" }</button>
            }
            for (other, sources) in related.filter(|(_, sources)| !sources.is_blank()) {
                <button type="button" onclick={put_in(sources)}>{ prose(format!("Build on my “{other}”")) }</button>
            }
            if exercise.is_none() {
                <button type="button" onclick={put_in(Sources::typed(EXAMPLE).into())}>{ "Try an example with a fault" }</button>
            }
        </div>
    }
}

/// It takes the task's place while there is no exercise.
pub fn exercises(onchoose: &Callback<Option<Assignment>>) -> Html {
    let choice = |exercise: Exercise| {
        let is_begun = !KeptSources::of(Some(exercise)).sources().is_blank();
        html! {
            <button type="button" onclick={onchoose.reform(move |_| Some(Assignment::handout(exercise)))}>
                { prose(format!("{exercise}{}", if is_begun { " (begun)" } else { "" })) }
            </button>
        }
    };
    html! {
        <section id="task" class="stack tight" tabindex="-1" aria-labelledby="task-title">
            <h2 id="task-title">{ "Which one will you write?" }</h2>
            <p class="aside">{ "Each has its task, a starter and a place of its own. The exact lock is the shortest." }</p>
            <div class="tools">{ for Exercise::all().map(choice) }</div>
        </section>
    }
}
