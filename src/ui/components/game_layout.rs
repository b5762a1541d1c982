//! The layout of the three games: a picture, one field to answer in, and the console.

use web_sys::Element;
use yew::prelude::*;

use super::alert::Alert;
use super::answer_bar::{AnswerBar, News};
use super::confirm::Confirm;
use super::console::console;
use super::field::Keyboard;
use super::links::ChallengeLink;
use super::modes::ModeLinks;
use super::page_layout::PageLayout;
use crate::browser::document;
use crate::formats::page::Page;
use crate::formats::settings::Settings;
use crate::ui::catalogue;
use crate::ui::hooks::{GameHandle, use_window_event};

/// In pixels: more than a phone's toolbars take, and less than its keyboard.
const TOOLBAR_HEIGHT: f64 = 150.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Page,
    pub handle: GameHandle,
    pub lead: AttrValue,
    /// The name of each of the game's modes.
    pub modes: Vec<(&'static str, Settings)>,
    pub news: News,
    pub prompt: AttrValue,
    pub keyboard: Keyboard,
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
    use_field_in_view(handle);
    let Some(game) = handle.game() else { return Html::default() };

    // After a click on a button, typing goes on in the field. A tap leaves the focus alone,
    // because a phone would cover the picture with its keyboard.
    let onpointerup = {
        let handle = handle.clone();
        move |event: PointerEvent| {
            let button = event
                .target_dyn_into::<Element>()
                .and_then(|target| target.closest("button").ok()?);
            if event.pointer_type() == "mouse" && button.is_some() {
                handle.field.cast().inspect(document::focus);
            }
        }
    };
    html! {
        <PageLayout
            class={classes!("game", props.page.path())}
            title={catalogue::heading(props.page, &handle.passed_on)}
            lead={&props.lead}
            modes={html! { <ModeLinks modes={props.modes.clone()} handle={handle.clone()} /> }}
        >
            <div class="columns">
                <div class="stack" {onpointerup}>
                    <section class="board" aria-label="Game">
                        <div class="stage night">{ props.children.clone() }</div>
                        <AnswerBar
                            handle={handle.clone()}
                            news={props.news.clone()}
                            prompt={&props.prompt}
                            keyboard={props.keyboard}
                        />
                    </section>
                    { props.commentary.clone() }
                    if !handle.settings.is_challenge() {
                        <ChallengeLink page={props.page} />
                    }
                    <div class="tools">
                        { props.tools.clone() }
                        <Confirm
                            label="Start over"
                            confirmation="Yes, discard this game"
                            disabled={!game.is_under_way()}
                            onconfirm={handle.callback(GameHandle::start_over)}
                        />
                    </div>
                    if game.is_practice && !game.settings.is_version() {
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

/// Focuses the field on arrival, and keeps it in view when a keyboard makes the window lower.
#[hook]
fn use_field_in_view(handle: &GameHandle) {
    use_effect_with((), {
        let handle = handle.clone();
        move |()| {
            if document::may_take_focus() {
                handle.focus_field();
            }
        }
    });
    let height = use_mut_ref(document::window_height);
    let onresize = handle.callback(move |handle| {
        // A phone's toolbar comes and goes while the user scrolls, and must not pull them back.
        let lost = height.replace(document::window_height()) - document::window_height();
        if lost > TOOLBAR_HEIGHT {
            handle.field.cast().filter(document::has_focus).inspect(document::reveal);
        }
    });
    use_window_event("resize", onresize);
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
