//! The checker: a pasted run and its verdict.

mod probes;
mod verdict;

use std::rc::Rc;

use yew::prelude::*;

use self::probes::Probes;
use self::verdict::{Awaited, VerdictBox};
use super::test::hand_over;
use crate::assignment::{Assignment, Lab};
use crate::browser::address;
use crate::check::Exercise;
use crate::editing::Sources;
use crate::formats::address::Address;
use crate::jobs::check::{CheckRun, Feedback};
use crate::logic::lock::Combination;
use crate::ui::components::{
    CheckTabs, CopyButton, ExerciseChoice, FaultCard, Field, PageLayout, TextArea, prose,
    rules_and_rulings, worker_failure,
};
use crate::ui::hooks::{
    Announcement, Older, Progress, use_address, use_draft, use_replaced, use_worker,
};

const RULES: &[&str] = &[
    "Paste what your program printed, with the answers that you typed. It may be written in any programming language.",
    "The run is judged by the same rules as the games here. It never leaves your browser.",
    "A run that passes shows only that this run is right, so try the rules that it did not reach.",
];
const RULINGS: &[&str] = &[
    "Whatever your terminal or IDE adds does not count, and nor do empty lines or spaces at the end of a line.",
    "Your own words for the same thing are listed, and are no fault. Nor is a menu, a debug line, a question whether to play again, or counting rounds from 0.",
    "Where the games follow a ruling of ours, any other reasonable reading passes, with a note.",
    "When the checker is in doubt, it says “unclear”. It never guesses.",
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Option<Assignment>,
    pub combination: String,
}

#[component]
pub fn CheckPage(props: &Props) -> Html {
    let assignment = use_state(|| props.assignment.clone());
    let lab = Lab::from(assignment.as_ref());
    let (exercise, has_own_numbers) = (lab.exercise, !lab.has_handouts_numbers());
    let typed_combination = use_state(|| props.combination.clone());
    let (run, replaced) = (use_draft("run"), use_replaced("run"));
    let area = use_node_ref();
    let combination = typed_combination.parse::<Combination>();
    use_address(combination.as_ref().ok().map(|combination| Address::Check {
        lab: lab.clone(),
        combination: combination.to_string(),
    }));
    let request = CheckRun { run: run.text(), exercise, combination: (*typed_combination).clone() };
    let checker = use_worker(Some(request), Older::Finishes);

    let feedback = checker.latest().cloned();
    let is_lock = exercise.or_else(|| feedback.as_ref()?.exercise).is_some_and(Exercise::is_lock);
    let awaited = match run.text().trim() {
        _ if has_own_numbers => Some(Awaited::Handout),
        "" => Some(Awaited::Run),
        _ => (is_lock && combination.is_err()).then_some(Awaited::Combination),
    };
    let address = Address::Check { lab: lab.clone(), combination: (*typed_combination).clone() };
    let test_it = {
        let (source, combination) = (run.text(), (*typed_combination).clone());
        move |_| {
            hand_over(exercise, Sources::typed(&source));
            address::go_to(&Address::Test { lab: lab.clone(), combination: combination.clone() });
        }
    };
    let onchange = {
        let run = run.clone();
        move |text: Rc<str>| run.set(text)
    };
    html! {
        <PageLayout
            class="check"
            title="Check a console run"
            lead="For a program that this page cannot run: paste what it printed, and learn where it breaks the rules."
            modes={html! { <CheckTabs current={address} /> }}
        >
            <div class="columns even">
                <div class="stack tight">
                    <ExerciseChoice chosen={(*assignment).clone()} onchoose={assignment.setter().to_callback()} />
                    if is_lock || combination.is_err() {
                        <Field
                            id="combination"
                            class="inline"
                            label="Its combination"
                            value={(*typed_combination).clone()}
                            announcement={Announcement::from(combination.err())}
                            oninput={typed_combination.setter().to_callback()}
                        />
                    }
                    <TextArea
                        id="run"
                        label="Console run"
                        placeholder="Enter a guess:\n7\nhot\n8\nRIGHT!"
                        value={run.text()}
                        {replaced}
                        {onchange}
                        {area}
                    />
                </div>
                <div class="stack" aria-busy={matches!(checker, Progress::Working(_)).to_string()}>
                    if let Progress::Failed { refusal, retry } = &checker {
                        { worker_failure("checker", refusal, retry) }
                    }
                    <VerdictBox checker={checker.clone()} {awaited} />
                    if run.text().contains("void main") {
                        <button type="button" class="primary" onclick={test_it}>{ "This is Java source: test it" }</button>
                    }
                    if let Some(feedback) = feedback.filter(|_| !has_own_numbers) {
                        if awaited.is_none() {
                            { findings(&feedback) }
                        }
                        <Probes {feedback} has_run={awaited.is_none()} />
                    }
                </div>
            </div>
            { rules_and_rulings(RULES, RULINGS) }
        </PageLayout>
    }
}

fn findings(feedback: &Feedback) -> Html {
    html! {
        <>
            for (fault, excerpt) in &feedback.faults {
                <FaultCard fault={fault.clone()} excerpt={excerpt.clone()} place={format!("Line {}", fault.line)} is_alone={feedback.faults.len() == 1} excerpt_label="The line in your run" />
            }
            for (heading, items) in feedback.lists.iter().filter(|(_, items)| !items.is_empty()) {
                <section>
                    <h2>{ prose(heading.clone()) }</h2>
                    <ul class="bullets">for item in items { <li>{ prose(item.clone()) }</li> }</ul>
                </section>
            }
            <CopyButton label="Copy feedback" text={feedback.text.clone()} />
        </>
    }
}
