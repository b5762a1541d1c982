//! The layout of the three games: a picture, one field to answer in, and the console.

use yew::prelude::*;

use super::alert::Alert;
use super::answer_bar::{News, Question, answer_bar};
use super::board::{back_to_field, board, start_over, use_field_in_view};
use super::console::console;
use super::links::ChallengeLink;
use super::modes::ModeLinks;
use super::page_layout::PageLayout;
use crate::formats::page::Page;
use crate::formats::settings::Settings;
use crate::ui::catalogue;
use crate::ui::hooks::{GameHandle, use_address};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Page,
    pub handle: GameHandle,
    pub lead: AttrValue,
    /// The name of each of the game's modes.
    pub modes: Vec<(&'static str, Settings)>,
    pub news: News,
    pub question: Question,
    /// What to do after the end, if not to play again.
    #[prop_or_default]
    pub offer: Option<Html>,
    pub file_name: &'static str,
    /// The picture.
    pub children: Html,
    /// Buttons beside Start over.
    #[prop_or_default]
    pub tools: Html,
    /// More about the game, below the field.
    #[prop_or_default]
    pub commentary: Html,
    /// Settings, records and links, below the console.
    pub aside: Html,
    pub rules: Html,
}

#[component]
pub fn GameLayout(props: &Props) -> Html {
    let handle = &props.handle;
    use_address(Some(handle.address_of(handle.settings)));
    use_field_in_view(handle);
    let Some(game) = handle.game() else { return Html::default() };

    html! {
        <PageLayout
            class={classes!("game", props.page.path())}
            title={catalogue::heading(props.page, &handle.passed_on)}
            lead={&props.lead}
            modes={html! { <ModeLinks modes={props.modes.clone()} handle={handle.clone()} /> }}
        >
            <div class="columns">
                <div class="stack" onpointerup={back_to_field(handle)}>
                    { board(props.children.clone(), answer_bar(handle, &props.news, &props.question, props.offer.clone())) }
                    { props.commentary.clone() }
                    if !handle.settings.is_challenge() {
                        <ChallengeLink page={props.page} />
                    }
                    <div class="tools">
                        { props.tools.clone() }
                        { start_over(handle) }
                    </div>
                    if game.is_unrecorded && !game.settings.is_version() {
                        <p class="aside">
                            { "You made this challenge, or have met its secrets before, so it sets no record." }
                        </p>
                    }
                </div>
                <div class="stack">
                    { console(game.transcript().into(), props.file_name) }
                    { props.aside.clone() }
                </div>
            </div>
            { props.rules.clone() }
        </PageLayout>
    }
}

/// Stands in for a game whose secrets could not be rolled.
pub fn game_not_started(handle: &GameHandle) -> Html {
    let announcement = handle.refusal();
    html! {
        if announcement.refusal.is_some() {
            <PageLayout title="The game cannot start" lead="It needs a random secret.">
                <div class="stack narrow">
                    <Alert of="dice" {announcement} />
                    <button type="button" class="primary" onclick={handle.callback(GameHandle::open)}>
                        { "Try again" }
                    </button>
                </div>
            </PageLayout>
        }
    }
}
