//! What just happened in a game, and the field for what comes next.

use yew::prelude::*;

use super::events::without_double_click;
use super::field::{Field, Keyboard};
use super::prose::prose;
use crate::ui::hooks::GameHandle;

#[derive(Clone, PartialEq)]
pub enum News {
    /// A sentence or two, during a game.
    Progress(String),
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
    let (outcome, headline, detail) = match news {
        News::Progress(detail) => (None, None, detail),
        News::Ending { outcome, headline, detail } => (Some(outcome), Some(headline), detail),
    };
    let is_over = outcome.is_some();
    let outcome = outcome.map(|outcome| match outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Finished => "finished",
    });
    let oninput = {
        let handle = handle.clone();
        move |text: String| handle.type_in(&text)
    };
    let onclick = without_double_click(handle.callback(move |handle| {
        if is_over {
            handle.play_again()
        } else {
            handle.submit()
        }
        handle.focus_field();
    }));
    html! {
        <div class={classes!("answer-bar", is_over.then_some("over"), outcome)}>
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
