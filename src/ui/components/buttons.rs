//! Buttons that switch something, or take text out of the page.

use yew::prelude::*;

use super::prose::prose;
use crate::assignment::Parameters;
use crate::browser::files::Download;
use crate::browser::{address, saves};
use crate::formats::address::Address;
use crate::formats::settings::Settings;
use crate::ui::hooks::{use_clipboard, use_download, use_passed_on};

pub fn toggle(
    label: impl Into<AttrValue>,
    is_pressed: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" aria-pressed={is_pressed.to_string()} {onclick}>{ prose(label) }</button>
    }
}

/// A toggle for a state of its own.
pub fn switch(label: &'static str, is_on: &UseStateHandle<bool>) -> Html {
    let state = is_on.clone();
    toggle(label, **is_on, Callback::from(move |_| state.set(!*state)))
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub label: &'static str,
    pub text: AttrValue,
    #[prop_or_default]
    pub is_primary: bool,
}

#[component]
pub fn CopyButton(CopyProps { label, text, is_primary }: &CopyProps) -> Html {
    let text = text.clone();
    let onclick = use_clipboard().copy.reform(move |_| text.clone());
    html! { <button type="button" class={classes!(is_primary.then_some("primary"))} {onclick}>{ label }</button> }
}

#[derive(PartialEq, Properties)]
pub struct DownloadProps {
    pub label: &'static str,
    pub file_name: &'static str,
    pub text: AttrValue,
}

#[component]
pub fn DownloadButton(DownloadProps { label, file_name, text }: &DownloadProps) -> Html {
    let (toast, file_name, text) = (use_clipboard().toast, *file_name, text.clone());
    let download = use_download("Use Copy.");
    let onclick = move |_| {
        if text.is_empty() {
            toast.emit("There is nothing to download yet.".into());
        } else {
            download.emit(Download::text(file_name, &text));
        }
    };
    html! { <button type="button" {onclick}>{ label }</button> }
}

#[derive(PartialEq, Properties)]
pub struct ChallengeProps {
    pub challenge: Settings,
    #[prop_or("Copy challenge link")]
    pub label: &'static str,
    /// Text to put above the link.
    #[prop_or_default]
    pub introduction: AttrValue,
}

/// Copies a link that gives someone else a game's secrets, hidden.
#[component]
pub fn ChallengeButton(ChallengeProps { challenge, label, introduction }: &ChallengeProps) -> Html {
    let (challenge, introduction, passed_on) = (*challenge, introduction.clone(), use_passed_on());
    let onclick = use_clipboard()
        .copy
        .reform(move |_| format!("{introduction}{}", link_to_send(challenge, &passed_on)).into());
    html! { <button type="button" {onclick}>{ label }</button> }
}

/// Whoever sends a challenge knows its secrets, so it then sets no record for them.
pub fn link_to_send(game: Settings, passed_on: &Parameters) -> String {
    if game.is_challenge() {
        saves::mark_as_own(game);
    }
    address::link_to(&Address::in_lab(game, passed_on)).unwrap_or_default()
}
