//! What just happened in a game, and the field for what comes next.

use yew::prelude::*;

use super::events::is_touch;
use super::field::{Field, Keyboard};
use super::prose::prose;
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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: GameHandle,
    pub news: News,
    pub prompt: AttrValue,
    pub keyboard: Keyboard,
}

/// After the end the field is out of sight and keeps the focus, so that Enter plays again.
#[component]
pub fn AnswerBar(Props { handle, news, prompt, keyboard }: &Props) -> Html {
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
    let oninput = {
        let handle = handle.clone();
        move |text: String| handle.type_in(&text)
    };
    let onclick = {
        let handle = handle.clone();
        move |click: MouseEvent| {
            // A quick typist's next click may count as a double click too, but follows an edit.
            if click.detail() > 1 && (handle.is_untouched() || handle.typed().is_empty()) {
                return handle.focus_field();
            }
            if is_over {
                handle.play_again()
            } else {
                handle.submit()
            }
            // After a tap on Play again, a phone's keyboard would cover the new game.
            if !(is_over && is_touch(&click)) {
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
                id="answer"
                input_ref={&handle.field}
                label={if is_over { "Game over".into() } else { prompt.clone() }}
                value={AttrValue::from(handle.typed())}
                keyboard={if is_over { Keyboard::None } else { *keyboard }}
                announcement={handle.refusal()}
                {oninput}
                onenter={handle.callback(GameHandle::submit)}
            >
                <button type="button" class="primary" {onclick}>
                    { prose(if is_over { "Play again" } else { "Enter" }) }
                </button>
            </Field>
        </div>
    }
}
