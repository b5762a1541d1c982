//! How far the marking has come, and the question which assignment was set.

use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

use super::handle::{ClassHandle, editing};
use super::marking::Markers;
use crate::assignment::Assignment;
use crate::class::{Choice, Class, Look, OtherNumbers, Row, Voters, Votes};
use crate::logic::text::{counted, listed};
use crate::ui::components::prose;

pub fn progress(class: &ClassHandle, markers: &Rc<Markers>, is_reading: bool) -> Html {
    let total = class.rows.len();
    let done = total - class.trials().filter(|trial| trial.repair.is_none()).count();
    let is_marking = done < total && !markers.is_paused();
    let status = match class.assignment() {
        _ if is_reading => "Reading the files…".to_owned(),
        _ if is_marking => "Marking…".to_owned(),
        Some(assignment) if total > 0 && class.other_numbers().is_none() => {
            summary(class, &assignment)
        }
        _ => String::new(),
    };
    let act = |act: fn(&Markers)| {
        let markers = Rc::clone(markers);
        move |_: MouseEvent| act(&markers)
    };
    html! {
        <div class="row progress">
            <p role="status">if !status.is_empty() { { prose(status) } }</p>
            if is_marking {
                <progress aria-label="Students marked" max={total.to_string()} value={done.to_string()} />
                <span translate="no">{ format!("{done} / {total}") }</span>
                <button type="button" class="small" onclick={act(Markers::pause)}>{ "Cancel" }</button>
            } else if markers.is_paused() && class.trials().next().is_some() {
                <button type="button" class="small" onclick={act(Markers::resume)}>{ "Mark the rest" }</button>
            }
        </div>
    }
}

fn summary(class: &Class, assignment: &Assignment) -> String {
    let (rows, scale) = (class.marked_rows(), class.scale());
    let count =
        |is_counted: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| is_counted(row)).count();
    let tested = count(&|row| row.earned(scale).is_some());
    let counts = [
        ("Still without a mark", count(&|row| row.mark(scale) == Ok(None))),
        ("For another look", count(&|row| row.change.look == Look::Again)),
        ("Seen", count(&|row| row.change.look == Look::Seen)),
    ];
    let counts = counts
        .iter()
        .filter(|(_, count)| *count > 0)
        .map(|(what, count)| format!(" {what}: {count}."))
        .join("");
    format!(
        "{tested} of {} tested as: {assignment}.{counts}",
        counted(rows.len(), "student", "students")
    )
}

/// `linked` is the assignment that the address names.
pub fn exercise_question(
    class: &Class,
    linked: Option<&Assignment>,
    onchoose: &Callback<Option<Assignment>>,
) -> Html {
    let (question, offered): (String, Vec<Assignment>) = match (
        &class.settings.choice,
        class.assignment().zip(linked.cloned()),
    ) {
        _ if class.rows.is_empty() => return Html::default(),
        (_, Some((kept, linked))) if kept != linked => (
            format!(
                "This link is for “{linked}”, but the class that is kept here was marked as “{kept}”. To mark another class, drop its files."
            ),
            vec![kept, linked],
        ),
        (Choice::Detected(votes), None) if votes.leave_doubt() => (
            doubt(votes),
            votes.counts.iter().map(|&(exercise, _)| Assignment::handout(exercise)).collect(),
        ),
        _ => return Html::default(),
    };
    html! {
        <section id="exercise-question" class="panel question stack tight" aria-label="Which exercise">
            <p role="status">{ prose(question) }</p>
            <div class="tools">
                for assignment in offered { { mark_as(assignment, onchoose) } }
            </div>
        </section>
    }
}

fn mark_as(assignment: Assignment, onchoose: &Callback<Option<Assignment>>) -> Html {
    let label = prose(format!("Mark as “{assignment}”"));
    html! { <button type="button" onclick={onchoose.reform(move |_| Some(assignment.clone()))}>{ label }</button> }
}

pub fn numbers_question(class: &Class, onchoose: &Callback<Option<Assignment>>) -> Html {
    let Some((OtherNumbers { version, keeping_it, played }, chosen)) =
        class.other_numbers().zip(class.assignment())
    else {
        return Html::default();
    };
    let [kept, asked] = [(&version, &chosen), (&chosen, &version)]
        .map(|(one, other)| listed(&one.work().numbers_unlike(other.work())));
    let question = format!(
        "Which numbers did you set? Of the {} that could be played, {} to have been written for {kept}. The assignment has {asked}. No marks are given until you say. If you set points or a title too, open your own link to this page instead.",
        counted(played, "program", "programs"),
        counted(keeping_it, "seems", "seem")
    );
    let confirm = editing(|class, _: MouseEvent| class.settings.confirmed = class.assignment());
    html! {
        <section id="numbers-question" class="panel question stack tight" aria-label="Which numbers">
            <p role="status">{ prose(question) }</p>
            <div class="tools">
                { mark_as(version, onchoose) }
                <button id="keep-numbers" type="button" onclick={confirm}>{ prose(format!("Keep “{chosen}”")) }</button>
            </div>
        </section>
    }
}

fn doubt(votes: &Votes) -> String {
    let tally =
        votes.counts.iter().map(|(exercise, count)| format!("“{exercise}” for {count}")).join(", ");
    let evidence = match votes.voters {
        _ if votes.counts.is_empty() => {
            return "No exercise could be told from these submissions. Choose it above.".to_owned();
        }
        Voters::WorkingAmongOthers => {
            format!(
                "Each student whose work passes handed in several programs. The first to pass was {tally}."
            )
        }
        Voters::Working => format!("The programs that work are of different exercises: {tally}."),
        Voters::Faulty => format!("No program keeps every rule. The nearest exercise is {tally}."),
    };
    let meanwhile =
        if votes.winner().is_some() { "" } else { " No marks are given until you say." };
    format!("Which exercise did you set? {evidence}{meanwhile}")
}
