//! What the three pages that judge a program share: their tabs, and the choice of the exercise.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::alert::Alert;
use crate::check::Exercise;
use crate::formats::address::Address;
use crate::formats::names::Named;
use crate::logic::Refusal;
use crate::logic::lock::Combination;
use crate::ui::hooks::Announcement;

#[derive(PartialEq, Properties)]
pub struct TabsProps {
    pub current: Address,
}

/// The exercise and the combination go along from one page to the next.
#[component]
pub fn CheckTabs(TabsProps { current }: &TabsProps) -> Html {
    let (exercise, combination) = match current.clone() {
        Address::Test { exercise, combination } | Address::Check { exercise, combination } => {
            (exercise, combination)
        }
        Address::Class { exercise } => (exercise, Combination::default().to_string()),
        _ => return Html::default(),
    };
    let tabs = [
        ("Java source", Address::Test { exercise, combination: combination.clone() }),
        ("Console run", Address::Check { exercise, combination }),
        ("Whole class", Address::Class { exercise }),
    ];
    html! {
        <nav class="modes" aria-label="What to test">
            for (name, address) in tabs {
                <a href={address.to_string()} aria-current={(address == *current).then_some("true")}>{ name }</a>
            }
        </nav>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    pub exercise: Option<Exercise>,
    pub onchoose: Callback<Option<Exercise>>,
}

#[component]
pub fn ExerciseChoice(ChoiceProps { exercise, onchoose }: &ChoiceProps) -> Html {
    let onchange = onchoose.reform(|change: Event| {
        Exercise::from_name(&change.target_unchecked_into::<HtmlSelectElement>().value()).ok()
    });
    html! {
        <div class="field inline">
            <label for="exercise">{ "Exercise" }</label>
            <select id="exercise" {onchange}>
                <option value="" selected={exercise.is_none()}>{ "Detect it for me" }</option>
                for &(value, choice) in Exercise::NAMES {
                    <option {value} selected={*exercise == Some(choice)}>{ choice.to_string() }</option>
                }
            </select>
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
