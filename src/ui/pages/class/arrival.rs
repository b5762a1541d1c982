//! The question whether files that arrive join the open class or start another.

use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

use super::NAMES_SHOWN;
use super::handle::ClassHandle;
use super::intake::Intake;
use crate::browser::document;
use crate::class::{Arrival, Class, listed};
use crate::logic::text::counted;
use crate::ui::components::prose;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: ClassHandle,
    pub arrived: Rc<Class>,
    pub intake: Intake,
}

#[component]
pub fn ArrivalQuestion(Props { class, arrived, intake }: &Props) -> Html {
    let panel = use_node_ref();
    use_effect_with((Rc::as_ptr(arrived), panel.clone()), |(_, panel)| {
        panel.cast().filter(|_| document::may_take_focus()).inspect(document::focus);
        panel.cast().inspect(document::reveal);
    });
    let arrivals = class.arrivals(arrived);
    let tally = |is_meant: fn(&Arrival) -> bool, one: &str, many: &str| {
        let rows = arrived.rows.iter().zip(&arrivals).filter(|(_, arrival)| is_meant(arrival));
        let names = rows.map(|(row, _)| row.name()).collect_vec();
        (!names.is_empty()).then(|| {
            format!("{}: {}.", counted(names.len(), one, many), listed(&names, NAMES_SHOWN))
        })
    };
    let tallies = [
        tally(|it| matches!(it, Arrival::NewStudent), "new student", "new students"),
        tally(
            |it| matches!(it, Arrival::Resubmission(_)),
            "student with changed work",
            "students with changed work",
        ),
        tally(
            |it| matches!(it, Arrival::Unchanged(_)),
            "student with the same work",
            "students with the same work",
        ),
        tally(
            |it| matches!(it, Arrival::Outdated(_)),
            "older attempt, which is left out",
            "older attempts, which are left out",
        ),
    ];
    let marked = class.rows.iter().filter(|row| row.change.has_work()).count();
    let loses_repair = |arrival: &Arrival| matches!(arrival, Arrival::Resubmission(index) if class.rows[*index].change.repair.is_some());
    let clashes = class.clashes(arrived);
    let adding = [
        Some("Adding keeps your marks and comments.".to_owned()),
        arrivals
            .iter()
            .any(loses_repair)
            .then(|| "Your repair of work that has changed is dropped.".to_owned()),
        (clashes > 0).then(|| {
            format!(
                "The file has another mark for {}: the one here stays, flagged for another look.",
                counted(clashes, "student", "students")
            )
        }),
    ];
    let starting = [
        Some(match marked {
            0 => "A new class takes the place of this one.".to_owned(),
            _ => format!(
                "A new class erases this one, with your marks and comments for {}, so save it as a file first.",
                counted(marked, "student", "students")
            ),
        }),
        arrived.assignment().map(|assignment| format!("It would be marked as “{assignment}”.")),
    ];
    let answer = |act: fn(&Intake, &Class)| {
        let (intake, arrived) = (intake.clone(), Rc::clone(arrived));
        move |_: MouseEvent| act(&intake, &arrived)
    };
    html! {
        <section ref={panel} class="panel question stack tight" tabindex="-1" aria-labelledby="arrival">
            <h2 id="arrival">{ "Do these files belong to the open class?" }</h2>
            <ul>for tally in tallies.into_iter().flatten() { <li>{ prose(tally) }</li> }</ul>
            <p class="aside">{ prose(adding.into_iter().flatten().join(" ")) }</p>
            <p class="aside">{ prose(starting.into_iter().flatten().join(" ")) }</p>
            <div class="tools">
                <button id="add-to-class" type="button" class="primary" onclick={answer(Intake::add)}>{ "Add to this class" }</button>
                <button id="new-class" type="button" onclick={answer(|intake, arrived| intake.start(arrived.clone()))}>{ "Start a new class" }</button>
                <button type="button" onclick={answer(|intake, _| intake.dismiss())}>{ "Leave them out" }</button>
            </div>
        </section>
    }
}
