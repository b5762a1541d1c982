//! The buttons that copy a link to a lock.

use yew::prelude::*;

use super::set_combination::CombinationField;
use crate::formats::settings::{LockNumbers, Settings};
use crate::logic::lock::{Combination, Mode, Rules};
use crate::ui::components::link_to_send;
use crate::ui::hooks::{use_clipboard, use_passed_on};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
    pub rules: Rules,
    pub combination: Combination,
    pub is_shown: bool,
    pub field: CombinationField,
}

/// A combination that is typed and not yet set is the one that is meant. It is sent, and set too,
/// so that the page shows the lock that the link holds.
#[component]
pub fn ShareButtons(&Props { mode, rules, combination, is_shown, ref field }: &Props) -> Html {
    let (clipboard, passed_on) = (use_clipboard(), use_passed_on());
    let send = |numbers: fn(Combination) -> LockNumbers| {
        let passed_on = passed_on.clone();
        let link = move |combination| {
            link_to_send(Settings::Lock(mode, numbers(combination), rules), &passed_on)
        };
        let (copy, field) = (clipboard.copy.clone(), field.clone());
        move |_: MouseEvent| match field.unset().map(|typed| typed.parse::<Combination>()) {
            None => copy.emit(link(combination).into()),
            Some(Ok(typed)) => {
                copy.emit(link(typed).into());
                field.set();
            }
            Some(Err(cause)) => field.refuse(cause.and("No link was copied.")),
        }
    };
    html! {
        <>
            if is_shown {
                <button type="button" onclick={send(LockNumbers::Shown)}>{ "Copy link" }</button>
            }
            <button type="button" onclick={send(LockNumbers::Challenge)}>{ "Copy challenge link" }</button>
        </>
    }
}
