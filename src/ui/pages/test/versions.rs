//! The ways back to text that was replaced.

use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

use super::work::{Notice, Work};
use crate::editing::{Sources, Versions};
use crate::logic::text::{counted, quoted};
use crate::ui::components::{Confirm, prose};

fn restore(work: &Work, version: &Rc<Sources>) -> Callback<MouseEvent> {
    let (work, version) = (work.clone(), Rc::clone(version));
    Callback::from(move |_| work.replace(|sources| sources.clone_from(&version)))
}

pub fn way_back(work: &Work, notice: Option<Notice>, versions: &Versions) -> Html {
    let earlier = versions.0.first();
    let sentence = notice.map(|notice| match notice {
        Notice::Replaced => "Your earlier text is kept.",
        Notice::OtherTab => {
            "This program was changed in another tab. The text that gave way is kept."
        }
    });
    html! {
        <div class="row replaced">
            <p class="aside" role="status">if let Some(sentence) = sentence { { prose(sentence) } }</p>
            if let Some(version) = sentence.and(earlier) {
                <button type="button" class="small" onclick={restore(work, version)}>{ "Undo" }</button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Work,
    pub versions: Rc<Versions>,
}

#[component]
pub fn VersionMenu(Props { work, versions }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let set_open = is_open.setter().to_callback();
    let item = |version: &Rc<Sources>| {
        let names = version.files().into_iter().map(|file| file.path).join(", ");
        let set_open = set_open.clone();
        let onclick = restore(work, version).reform(move |click| {
            set_open.emit(false);
            click
        });
        let mut name = format!("{names}, {}", counted(version.lines().count(), "line", "lines"));
        name.extend(
            version.own_line(&work.sources()).map(|line| format!(", with {}", quoted(line))),
        );
        html! { <button type="button" {onclick}>{ prose(name) }</button> }
    };
    let (erased, was_open) = (work.clone(), *is_open);
    html! {
        if !versions.0.is_empty() {
            <button type="button" class="small" aria-expanded={was_open.to_string()} onclick={set_open.reform(move |_| !was_open)}>
                { "Earlier versions" }
            </button>
            if was_open {
                <div class="versions panel row">
                    <p class="aside">{ "Bring one back, the latest first. What is in the editor now is kept too." }</p>
                    <>{ for versions.0.iter().map(item) }</>
                    <Confirm label="Erase them" confirmation="Yes, erase them" onconfirm={move |()| erased.erase_versions()} />
                </div>
            }
        }
    }
}
