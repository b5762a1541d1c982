//! What just happened in a game, and the field for what comes next.

use yew::prelude::*;

use super::events::is_touch;
use super::field::{Field, Keyboard};
use super::prose::prose;
use crate::formats::game::Game;
use crate::formats::settings::Settings;
use crate::ui::hooks::GameHandle;

#[derive(Clone, PartialEq)]
pub enum News {
    /// A sentence or two, during a game.
    Progress(String),
    /// Why an answer cost points.
    Miss(String),
    Ending {
        outcome: Outcome,
        headline: String,
        detail: String,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    /// Neither, as with a middling score.
    Finished,
}

/// The field for the next answer.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub id: &'static str,
    pub prompt: AttrValue,
    pub keyboard: Keyboard,
}

impl Question {
    pub fn new(prompt: impl Into<AttrValue>, keyboard: Keyboard) -> Self {
        Self { id: "answer", prompt: prompt.into(), keyboard }
    }
}

/// After the end the field is out of sight and keeps the focus, so that Enter plays again. It then
/// takes that button's place for Tab, and `offer` stands beside it as the better thing to do next.
pub fn answer_bar(
    handle: &GameHandle,
    news: &News,
    question: &Question,
    offer: Option<Html>,
) -> Html {
    let (tone, headline, detail) = match news {
        News::Progress(detail) => (None, None, detail),
        News::Miss(detail) => (Some("miss"), None, detail),
        News::Ending { outcome: Outcome::Won, headline, detail } => {
            (Some("won"), Some(headline), detail)
        }
        News::Ending { outcome: Outcome::Lost, headline, detail } => {
            (Some("lost"), Some(headline), detail)
        }
        News::Ending { outcome: Outcome::Finished, headline, detail } => {
            (None, Some(headline), detail)
        }
    };
    let is_over = headline.is_some();
    let offer = offer.filter(|_| is_over);
    let label = match handle.settings {
        _ if !is_over => "Enter",
        Settings::Launch(_) => "Another one",
        _ => "Play again",
    };
    let fitted = handle.game().and_then(Game::fitted_number);
    let oninput = {
        let handle = handle.clone();
        move |text: String| handle.type_in(&text)
    };
    let onclick = {
        let handle = handle.clone();
        move |click: MouseEvent| {
            // A quick typist's next click may count as a double click too, but follows an edit.
            // Numbers that have fitted are meant to be clicked through.
            let is_slip = click.detail() > 1
                && (handle.is_untouched() || handle.typed().is_empty())
                && fitted.is_none();
            match (is_slip, is_over) {
                (true, _) => {}
                (false, true) => handle.play_again(),
                (false, false) => handle.submit(),
            }
            // A phone's keyboard would cover a new game, or the dials that are in use.
            if !(is_touch(&click) && (is_over || handle.is_dialled())) {
                handle.focus_field();
            }
        }
    };
    html! {
        <div class={classes!("answer-bar", is_over.then_some("over"), tone)}>
            <p class="news night" role="status">
                if let Some(headline) = headline {
                    <strong class="headline">{ prose(format!("{headline} ")) }</strong>
                }
                { prose(detail.clone()) }
            </p>
            <Field
                id={question.id}
                input_ref={&handle.field}
                label={if is_over { "Game over".into() } else { question.prompt.clone() }}
                value={AttrValue::from(handle.typed())}
                keyboard={if is_over { Keyboard::None } else { question.keyboard }}
                placeholder={fitted.map(|number| AttrValue::from(number.to_string()))}
                announcement={handle.refusal()}
                {oninput}
                onenter={handle.callback(GameHandle::submit)}
            >
                <button type="button" class={classes!(offer.is_none().then_some("primary"))} tabindex={is_over.then_some("-1")} {onclick}>
                    { prose(label) }
                </button>
                { offer }
            </Field>
        </div>
    }
}
