//! The task, with its sample run and its rules.

use yew::prelude::*;

use crate::assignment::{Assignment, Part, Rule, SampleText, Task};
use crate::check::Exercise;
use crate::logic::text::counted;
use crate::ui::components::{prose, with_code};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub exercise: Exercise,
}

#[component]
pub fn TaskSheet(Props { exercise }: &Props) -> Html {
    let Task { title, summary, steps, sample, rules } = Assignment::handout(*exercise).task();
    let piece = |SampleText { text, is_typed }: &SampleText| match is_typed {
        true => html! { <kbd>{ text }</kbd> },
        false => html! { { text } },
    };
    html! {
        <section id="task" class="stack tight" tabindex="-1" aria-labelledby="task-title">
            <h2 id="task-title">{ prose(format!("The task: {title}")) }</h2>
            <p>{ with_code(&summary) }</p>
            <ol class="steps">for step in &steps { <li>{ with_code(step) }</li> }</ol>
            <h3>{ "A sample run" }<span class="aside">{ " (what the player types is yellow and underlined)" }</span></h3>
            <div class="listing sample night" tabindex="0" role="group" aria-label="A sample run">
                <pre translate="no">{ for sample.iter().map(piece) }</pre>
            </div>
            <h3>{ "What is tested" }</h3>
            <ul class="bullets">{ for rules.iter().map(part) }</ul>
        </section>
    }
}

fn part(Part { name, points, rules }: &Part<Rule>) -> Html {
    let points = counted(*points as usize, "point", "points");
    match rules.as_slice() {
        [only] => html! { <li>{ prose(format!("{} ({points})", only.sentence)) }</li> },
        _ => html! {
            <li>
                <strong>{ prose(format!("{name} ({points})")) }</strong>
                <ul class="bullets">for rule in rules { <li>{ prose(rule.sentence.clone()) }</li> }</ul>
            </li>
        },
    }
}
