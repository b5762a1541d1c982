//! Write and test: the task, an editor, a console, the next step and a stepper.

mod board;
mod console;
mod editor;
mod jumps;
mod reports;
mod stepper;
mod verdict;
mod versions;
mod walk;
mod welcome;
mod work;
mod workbench;

use yew::prelude::*;

pub use self::work::hand_over;
use self::workbench::Workbench;
use crate::assignment::{Assignment, Lab};
use crate::browser::kept_sources::KeptSources;
use crate::browser::preferences;
use crate::editing::Sources;
use crate::formats::address::Address;
use crate::formats::page::Page;
use crate::ui::catalogue;
use crate::ui::components::{CheckTabs, PageLayout, rules_and_rulings};
use crate::ui::hooks::use_address;

const RULES: &[&str] = &[
    "The page runs your Java itself, many times over, and chooses every random value. Nothing leaves your browser.",
    "It knows the Java of a first course. Anything else, such as inheritance, lambdas or files, is named with its line.",
    "Each exercise's program is kept in this browser until you clear it. On a shared computer, erase its earlier versions too.",
    "It finds most of a beginner's compile errors. Where it and javac differ, javac is right.",
];
const RULINGS: &[&str] = &[
    "Your own words, a menu, a debug line and a question whether to play again are no faults.",
    "A crash, an endless loop and a program that never exits are faults. A part that is not written yet is no fault, and earns nothing.",
    "Input that the handout does not cover, such as a word for a number, gets only a note.",
    "Points come only from rules that were seen to hold. What could not be played or read is untested, and the report says why.",
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Option<Assignment>,
    /// Only for the link to the checker of runs. A program's own combination is found by playing.
    pub combination: String,
}

#[component]
pub fn TestPage(props: &Props) -> Html {
    let assignment = use_state(|| props.assignment.clone());
    let (lab, combination) = (Lab::from(assignment.as_ref()), props.combination.clone());
    let address = Address::Test { lab: lab.clone(), combination: combination.clone() };
    let checker = lab
        .has_handouts_numbers()
        .then(|| AttrValue::from(Address::Check { lab, combination }.to_string()));
    use_address(Some(address.clone()));

    let set_aside = props.assignment.clone().filter(|linked| {
        assignment.as_ref().is_some_and(|own| own.exercise() == linked.exercise() && own != linked)
    });
    // Whoever comes back another day comes back to their task.
    use_effect_with((address.clone(), set_aside.clone()), |(_, set_aside)| {
        set_aside
            .as_ref()
            .inspect(|task| preferences::remember_address(&Address::test(task.lab())));
    });

    let onchoose = use_callback(assignment.clone(), |chosen: Option<Assignment>, assignment| {
        // To name the exercise of a program that was pasted is not to leave that program.
        let [from, to] = [assignment.as_ref(), chosen.as_ref()]
            .map(|own| KeptSources::of(own.map(Assignment::exercise)));
        if assignment.is_none() && to.sources().is_blank() {
            to.store(&from.sources());
            from.store(&Sources::default());
        }
        assignment.set(chosen);
    });
    html! {
        <PageLayout
            class="check test"
            title={catalogue::entry(Page::Test).title}
            lead="Write your Java here, and see what works and what to do next."
            modes={html! { <CheckTabs current={address} /> }}
        >
            <Workbench assignment={(*assignment).clone()} {onchoose} {checker} {set_aside} />
            { rules_and_rulings(RULES, RULINGS) }
        </PageLayout>
    }
}
