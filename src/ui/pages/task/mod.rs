//! The task sheet, and the form that makes one's own version of it.

mod form;
mod links;

use std::rc::Rc;

use yew::prelude::*;

use crate::assignment::{Assignment, Draft, Edit, Task};
use crate::browser::{document, preferences};
use crate::check::Exercise;
use crate::formats::address::Address;
use crate::ui::components::{CheckTabs, CopyButton, PageLayout, task_sheet};
use crate::ui::hooks::use_address;

impl Reducible for Draft {
    type Action = Edit;

    fn reduce(mut self: Rc<Self>, edit: Edit) -> Rc<Self> {
        Rc::make_mut(&mut self).edit(edit);
        self
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Option<Assignment>,
}

#[component]
pub fn TaskPage(props: &Props) -> Html {
    let draft = use_reducer(|| {
        let assignment = props.assignment.clone().or_else(last_assignment);
        Draft::from(assignment.unwrap_or_else(|| Assignment::handout(Exercise::GuessHints)))
    });
    let assignment = draft.assignment();
    let task = use_memo(assignment.clone(), Assignment::task);
    let address = Address::Task(assignment.lab());
    use_address(Some(address.clone()));

    // While a field is refused, the sheet is not what was asked for, so nothing is shared.
    let is_ready = draft.is_ready();
    html! {
        <PageLayout
            class="check sheet"
            title={task.title.clone()}
            lead="A task to write in Java, with a game to play first and tests to mark it."
            modes={html! { <CheckTabs current={address} /> }}
        >
            <div class="columns">
                <div class="stack setting">
                    // Whoever was sent a task comes to read it.
                    <details id="own-version" class="panel" open={props.assignment.is_none()}>
                        <summary>{ "Make your own version" }</summary>
                        { form::form(&draft, &draft.dispatcher().to_callback()) }
                    </details>
                    if is_ready {
                        { links::links(assignment) }
                        <div class="tools">
                            <button type="button" onclick={|_| document::print()}>{ "Print the sheet" }</button>
                            <CopyButton label="Copy as text" text={format!("{task}\n{}", links::as_text(assignment))} />
                        </div>
                    } else {
                        <p class="aside">{ "The links come back once each marked field is mended." }</p>
                    }
                </div>
                <section id="task" class={classes!("stack", "tight", (!is_ready).then_some("stale"))} aria-label="The task">
                    { task_sheet(&task, "h2") }
                    <h2>{ Task::STARTER_HEADING }</h2>
                    <div class="listing sample starter night" tabindex="0" role="group" aria-label={Task::STARTER_HEADING}>
                        <pre translate="no">{ &task.starter }</pre>
                    </div>
                    if is_ready { { links::on_paper(assignment) } }
                </section>
            </div>
        </PageLayout>
    }
}

/// So that a teacher who comes back finds the version that they were making.
fn last_assignment() -> Option<Assignment> {
    preferences::last_sheet()?.lab().assignment().ok()?
}
