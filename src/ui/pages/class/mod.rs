//! Mark a class: a download goes in, and marks and feedback come out.

mod arrival;
mod chart;
mod desk;
mod exports;
mod fields;
mod gradebook;
mod grouping;
mod handle;
mod intake;
mod keeping;
mod marking;
mod scale;
mod status;
mod table;
mod work;

use std::rc::Rc;

use yew::prelude::*;

use self::arrival::ArrivalQuestion;
use self::exports::Exports;
use self::handle::{editing, use_class};
use self::intake::{DropZone, use_intake};
use self::keeping::KeepingBar;
use self::marking::use_markers;
use self::table::MarksTable;
use crate::assignment::Assignment;
use crate::browser::document;
use crate::browser::kept_class::{Keeping, KeptClass};
use crate::class::Change;
use crate::formats::address::Address;
use crate::ui::components::{
    Alert, CheckTabs, Confirm, ExerciseChoice, FrameNotice, PageLayout, rules_and_rulings,
};
use crate::ui::hooks::{Announcement, use_address};

/// What to do where a course page blocks downloads.
const IN_OWN_TAB: &str = "Open this page in a tab of its own.";
/// How many students a sentence names before it counts the rest.
const NAMES_SHOWN: usize = 5;
const RULES: &[&str] = &[
    "Give the zip from Canvas, Moodle, Blackboard or Brightspace, a folder with a folder or a zip for each student, or loose .java files.",
    "Each program is tested as in “Write and test”. It runs inside this page, and never on your computer itself.",
    "The limits are 1,000 students, 200,000 files and 500 MB unpacked, with zips at most four deep.",
];
const RULINGS: &[&str] = &[
    "A row with a rule that could not be tested has no mark until you give one, unless a fault of the program explains that. A program that does not compile gets 0.",
    "Where a student has several programs, the one for the exercise is tested, and the row says which.",
    "A resubmission is tested anew. Your mark and comment stay, flagged for another look.",
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Option<Assignment>,
}

#[component]
pub fn ClassPage(props: &Props) -> Html {
    // The address's assignment is for a new class. A kept class has its own, which no link changes.
    let linked = use_state(|| props.assignment.clone());
    let address = Address::Class(linked.as_ref().into());
    use_address(Some(address.clone()));
    let (class, markers, kept) = (use_class(), use_markers(), KeptClass::shared());
    let intake = use_intake((*linked).clone(), Rc::clone(&markers));

    let has_class = !class.rows.is_empty();
    let choose = Callback::from({
        let (linked, markers) = (linked.setter(), Rc::clone(&markers));
        move |assignment: Option<Assignment>| {
            linked.set(assignment.clone().filter(|_| !has_class));
            KeptClass::shared().edit_quietly(|class| class.settings.choice = assignment.into());
            markers.resume();
        }
    });
    let clear_changes = editing(|class, ()| {
        class.change_all(|change| {
            *change = Change { enrolled_as: change.enrolled_as.take(), ..Change::default() }
        });
    });
    let regroup = editing(|class, ()| class.question_grouping())
        .reform(|_: MouseEvent| document::jump_to("exercise"));
    let is_marking = !markers.is_paused() && class.trials().next().is_some();
    let is_for_another = linked.is_some() && *linked != class.assignment();
    let is_busy = is_marking || intake.is_reading() || kept.keeping() == Keeping::Opening;
    html! {
        <PageLayout
            class="check class"
            title="Mark a class"
            lead="Drop the download, and get the marks and everyone's feedback."
            modes={html! { <CheckTabs current={Address::Class(linked.as_ref().or(class.settings.choice.chosen()).into())} /> }}
        >
            <div class="stack">
                <FrameNotice {address} />
                <KeepingBar class={class.clone()} keeping={kept.keeping()} />
                <DropZone intake={intake.clone()} {has_class} />
                if let Some(arrived) = intake.waiting() {
                    <ArrivalQuestion class={class.clone()} {arrived} intake={intake.clone()} />
                }
                <div class="two-up choice">
                    <ExerciseChoice chosen={if has_class { class.settings.choice.chosen().cloned() } else { (*linked).clone() }} onchoose={&choose} />
                    if has_class { { scale::fields(&class) } }
                </div>
                { scale::question(&class) }
                { status::progress(&class, &markers, intake.is_reading()) }
                <Alert of="marking" announcement={Announcement::from(markers.refusal())} />
                { status::exercise_question(&class, linked.as_ref(), &choose) }
                if !is_marking && !is_for_another { { status::numbers_question(&class, &choose) } }
                { grouping::grouping(&class) }
                // A new class inherits no gradebook, and no order of rows.
                <div key={class.settings.serial} class="stack">
                    <MarksTable class={class.clone()} {is_busy} />
                    if has_class {
                        <div class="columns even">
                            <Exports class={class.clone()} {markers} {is_busy} />
                            if class.other_numbers().is_none() { { chart::most_failed(&class) } }
                        </div>
                    }
                </div>
                <div class="row clearing">
                    if class.rows.iter().any(|row| row.submission.student.id.is_none()) && !class.has_guesses() {
                        <button type="button" onclick={regroup}>{ "Change whose files are whose" }</button>
                    }
                    if class.rows.iter().any(|row| row.change.has_work()) {
                        <Confirm label="Clear my marks and comments" confirmation="Yes, clear them" onconfirm={clear_changes} />
                    }
                </div>
            </div>
            { rules_and_rulings(RULES, RULINGS) }
        </PageLayout>
    }
}
