//! Mark a class: a download goes in, and marks and feedback come out.

mod chart;
mod exports;
mod intake;
mod marking;
mod student;
mod table;

use std::rc::Rc;

use yew::prelude::*;

use self::chart::MostFailed;
use self::exports::Exports;
use self::intake::{Intake, use_submissions};
use self::marking::use_marking;
use self::student::StudentDialog;
use self::table::MarksTable;
use crate::check::Exercise;
use crate::class::mark_book::{Change, Changes, Row};
use crate::formats::address::Address;
use crate::logic::text::counted;
use crate::ui::components::{
    Alert, CheckTabs, Confirm, ExerciseChoice, Field, FrameNotice, PageLayout, Rules, prose,
};
use crate::ui::hooks::{Announcement, use_address, use_draft};

const RULES: &[&str] = &[
    "Give the zip from Canvas or Moodle, a folder with a folder or a zip for each student, or loose .java files.",
    "Each program is tested as in “Test my program”. It runs inside this page, and never on your computer itself.",
    "The limits are 1,000 students, 200,000 files and 500 MB unpacked, with zips at most four deep.",
];
const RULINGS: &[&str] = &[
    "A row with a rule that could not be tested has no mark until you give one, unless a fault of the program explains that. A program that does not compile gets 0.",
    "Where a student has several programs, the one for the exercise is tested, and the row says which.",
    "Your marks and comments are kept until this tab is closed.",
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub exercise: Option<Exercise>,
}

#[component]
pub fn ClassPage(props: &Props) -> Html {
    let exercise = use_state(|| props.exercise);
    let address = Address::Class { exercise: *exercise };
    use_address(Some(address.clone()));
    let submissions = use_submissions();
    let marking = use_marking(submissions.all(), *exercise);
    let opened = use_state(|| None::<Row>);

    let draft = use_draft("class-changes");
    let changes: Rc<Changes> = use_memo(draft.text(), |save| Changes::open(save));
    // Rows keep this callback from one render to the next, and so are not drawn again.
    let newest = use_mut_ref(|| (draft.clone(), Changes::default()));
    *newest.borrow_mut() = (draft.clone(), Changes::clone(&changes));
    let change = use_callback((), move |(key, change): (Rc<str>, Change), ()| {
        let (draft, mut changes) = newest.borrow().clone();
        changes.by_row.insert(key, change);
        changes.by_row.retain(|_, change| !change.is_empty());
        draft.set(changes.save().into());
    });
    let set_total = {
        let (draft, changes) = (draft.clone(), Rc::clone(&changes));
        move |out_of: String| {
            draft.set(Changes { out_of, ..Changes::clone(&changes) }.save().into())
        }
    };
    let clear_changes = Callback::from(move |()| draft.set("".into()));
    let clear_all = {
        let (submissions, clear_changes) = (submissions.clone(), clear_changes.clone());
        move |()| {
            submissions.clear();
            clear_changes.emit(());
        }
    };
    let onopen = use_callback(opened.setter(), |row: Row, opened| opened.set(Some(row)));

    let (rows, total) = (Rc::clone(&marking.rows), submissions.all().len());
    let own_total = Changes::default().out_of(&rows).unwrap_or_default();
    let out_of = changes.out_of(&rows);
    let is_busy = marking.is_busy || submissions.is_reading();
    let has_no_mark = |row: &&Row| {
        row.marked.report.needs_a_person() && changes.of(row, own_total).mark.trim().is_empty()
    };
    let waiting = match rows.iter().filter(has_no_mark).count() {
        0 => String::new(),
        count => format!(" Still without a mark: {count}."),
    };
    let status = match marking.exercise {
        _ if submissions.is_reading() => "Reading the files…".to_owned(),
        _ if marking.is_busy => "Marking…".to_owned(),
        _ if total == 0 => String::new(),
        Some(exercise) => format!(
            "{} of {} tested as: {exercise}.{waiting}",
            marking.done,
            counted(total, "student", "students")
        ),
        None => "No exercise could be told from these submissions. Choose it above.".to_owned(),
    };
    html! {
        <PageLayout
            class="check class"
            title="Mark a class"
            lead="Drop the download, and get the marks and everyone's feedback."
            modes={html! { <CheckTabs current={address.clone()} /> }}
        >
            <div class="stack">
                <FrameNotice {address} />
                <Intake submissions={submissions.clone()}>
                    <ExerciseChoice exercise={*exercise} onchoose={exercise.setter().to_callback()} />
                </Intake>
                <div class="row progress">
                    <p role="status">if !status.is_empty() { { prose(status) } }</p>
                    if marking.is_busy {
                        <progress aria-label="Students marked" max={total.to_string()} value={marking.done.to_string()} />
                        <span translate="no">{ format!("{} / {total}", marking.done) }</span>
                        <button type="button" class="small" onclick={marking.cancel}>{ "Cancel" }</button>
                    } else if marking.done < total {
                        <button type="button" class="small" onclick={marking.resume}>{ "Mark the rest" }</button>
                    }
                </div>
                <Alert of="marking" announcement={Announcement::from(marking.refusal)} />
                if !rows.is_empty() {
                    <div class="columns even">
                        <MostFailed rows={Rc::clone(&rows)} />
                        <Exports rows={Rc::clone(&rows)} changes={Rc::clone(&changes)} {is_busy}>
                            <Field
                                id="out-of"
                                class="inline"
                                label="Marks are out of"
                                value={changes.out_of.clone()}
                                placeholder={own_total.to_string()}
                                announcement={Announcement::from(out_of.clone().err())}
                                oninput={set_total}
                            />
                        </Exports>
                    </div>
                }
                <MarksTable {rows} changes={Rc::clone(&changes)} out_of={out_of.unwrap_or(own_total)} {is_busy} onchange={change} {onopen} />
                <div class="row clearing">
                    if *changes != Changes::default() {
                        <Confirm label="Clear my marks and comments" confirmation="Yes, clear them" onconfirm={clear_changes} />
                    }
                    if total > 0 {
                        <Confirm label="Clear the class" confirmation="Yes, clear it all" onconfirm={clear_all} />
                    }
                </div>
            </div>
            if let Some(row) = (*opened).clone() {
                <StudentDialog {row} onclose={opened.setter().to_callback().reform(|_| None)} />
            }
            <Rules rules={RULES} rulings={RULINGS} />
        </PageLayout>
    }
}
