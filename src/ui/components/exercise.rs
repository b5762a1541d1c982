//! What the pages that set and judge a program share: their tabs, and the choice of the exercise.

use std::iter;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::alert::Alert;
use crate::assignment::Assignment;
use crate::check::Exercise;
use crate::formats::address::{Address, usual_combination};
use crate::formats::names::Named;
use crate::logic::Refusal;
use crate::ui::hooks::{Announcement, use_lab};

#[derive(PartialEq, Properties)]
pub struct TabsProps {
    pub current: Address,
}

/// The assignment and the combination go along from one page to the next.
#[component]
pub fn CheckTabs(TabsProps { current }: &TabsProps) -> Html {
    let lab = current.lab();
    let combination = match current {
        Address::Test { combination, .. } | Address::Check { combination, .. } => {
            combination.clone()
        }
        _ => usual_combination(&lab.parameters),
    };
    let tabs = [
        ("Task sheet", Address::Task(lab.clone())),
        ("Java source", Address::Test { lab: lab.clone(), combination: combination.clone() }),
        ("Console run", Address::Check { lab: lab.clone(), combination }),
        ("Whole class", Address::Class(lab)),
    ];
    html! {
        <nav class="modes" aria-label="Pages for a lab">
            for (name, address) in tabs {
                <a href={address.to_string()} aria-current={(address == *current).then_some("true")}>{ name }</a>
            }
        </nav>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    pub chosen: Option<Assignment>,
    pub onchoose: Callback<Option<Assignment>>,
}

/// After the handouts comes each version that the page has had, so that none is lost by a slip.
#[component]
pub fn ExerciseChoice(ChoiceProps { chosen, onchoose }: &ChoiceProps) -> Html {
    let linked = use_lab().assignment().ok().flatten();
    let known = use_mut_ref(|| {
        iter::once(None)
            .chain(Exercise::all().map(Assignment::handout).map(Some))
            .collect::<Vec<_>>()
    });
    for version in [&linked, chosen] {
        if !known.borrow().contains(version) {
            known.borrow_mut().push(version.clone());
        }
    }
    let choices = known.borrow().clone();
    // An option that was once picked by hand ignores `selected`, so its key replaces it.
    let options: Html = choices.iter().enumerate().map(|(index, choice)| {
        let value = choice.as_ref().map_or("", |assignment| assignment.exercise().name());
        let name = choice.as_ref().map_or("Detect it for me".to_owned(), Assignment::to_string);
        html! { <option key={format!("{index} {}", choice == chosen)} {value} selected={choice == chosen}>{ &name }</option> }
    }).collect();
    let onchange = onchoose.reform(move |change: Event| {
        let index = change.target_unchecked_into::<HtmlSelectElement>().selected_index();
        choices.get(usize::try_from(index).ok()?)?.clone()
    });
    html! {
        <div class="field inline">
            <label for="exercise">{ "Exercise" }</label>
            <select id="exercise" {onchange}>{ options }</select>
        </div>
    }
}

/// Says that a worker has failed, and offers to start another.
pub fn worker_failure(of: &'static str, refusal: &Refusal, retry: &Callback<MouseEvent>) -> Html {
    html! {
        <>
            <Alert {of} announcement={Announcement::from(Some(refusal.clone()))} />
            <button type="button" onclick={retry}>{ "Try again" }</button>
        </>
    }
}
