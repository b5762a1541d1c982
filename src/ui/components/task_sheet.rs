//! A task in words, with its sample run and its rules.

use yew::prelude::*;

use super::prose::{prose, with_code};
use crate::assignment::{Part, Rule, SampleText, Task};

/// `level` is the tag of its headings.
pub fn task_sheet(task: &Task, level: &'static str) -> Html {
    let piece = |SampleText { text, is_typed }: &SampleText| match is_typed {
        true => html! { <kbd>{ text }</kbd> },
        false => html! { { text } },
    };
    html! {
        <>
            <p>{ with_code(&task.summary) }</p>
            <ol class="steps">for step in &task.steps { <li>{ with_code(step) }</li> }</ol>
            <@{level}>
                { Task::SAMPLE_HEADING }<span class="aside">{ " (what the player types is underlined)" }</span>
            </@>
            <div class="listing sample night" tabindex="0" role="group" aria-label={Task::SAMPLE_HEADING}>
                <pre translate="no">{ for task.sample.iter().map(piece) }</pre>
            </div>
            <@{level}>{ prose(task.rules_heading()) }</@>
            <ul class="bullets">{ for task.rules.iter().map(part) }</ul>
        </>
    }
}

fn part(part: &Part<Rule>) -> Html {
    match part.listed_rules() {
        [] => html! { <li>{ prose(part.heading()) }</li> },
        rules => html! {
            <li>
                <strong>{ prose(part.heading()) }</strong>
                <ul class="bullets">for rule in rules { <li>{ prose(rule.sentence.clone()) }</li> }</ul>
            </li>
        },
    }
}
