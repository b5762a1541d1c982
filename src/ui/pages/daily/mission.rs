//! How the launch is going: its stages, the end of each, and the rocket that they have built.

use yew::prelude::*;

use super::news::{name, par, score};
use crate::logic::launch::{Launch, Stage};
use crate::ui::components::prose;
use crate::ui::pages::rocket::flight::{Flight, countdown, craft, use_flight};

pub fn stages(launch: &Launch) -> Html {
    let item = |stage: Stage| {
        let (class, sign, state) = match launch.has_finished(stage) {
            true if launch.has_booster(stage) => ("open", "★", "booster earned"),
            true => ("missed", "✓", "done, with no booster"),
            false if launch.stage() == Some(stage) => ("current", "▸", "now"),
            false => ("waiting", "·", "to come"),
        };
        html! {
            <li {class}>
                <span aria-hidden="true" translate="no">{ format!("{sign} ") }</span>
                { name(stage) }
                <span class="unseen">{ prose(format!(": {state}")) }</span>
            </li>
        }
    };
    html! { <ol class="strip">{ for Stage::ALL.map(item) }</ol> }
}

/// Covers the next stage for a moment. The news says the same, for those who do not see it.
pub fn milestone(launch: &Launch) -> Html {
    let (stage, headline) = match launch.stage() {
        Some(Stage::Lock) if launch.lock.attempts().len() == 0 => (Stage::Cipher, "It reads!"),
        Some(Stage::Guess) if launch.course.latest().is_none() => (Stage::Lock, "It opens!"),
        None => (Stage::Guess, "Course set!"),
        Some(_) => return Html::default(),
    };
    html! {
        <div key={headline} class="milestone" aria-hidden="true">
            <strong>{ headline }</strong>
            if stage == Stage::Lock { <p translate="no">{ launch.lock.combination.to_string() }</p> }
            <p>{ score(launch, stage) }</p>
            if launch.has_booster(stage) { <p class="reward">{ "★ Within par: a booster" }</p> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub launch: Launch,
    /// Whether it was finished just now, so that the rocket has yet to fly.
    pub is_new: bool,
}

#[component]
pub fn LiftOff(Props { launch, is_new }: &Props) -> Html {
    let flight = use_flight(if *is_new { Flight::Fuelling } else { Flight::Standing });
    let rocket = launch.rocket();
    let fly = flight.setter().to_callback().reform(|_| Flight::COUNTDOWN);
    html! {
        <div class="debrief">
            <div class="sky">{ craft(rocket, &rocket.picture().into(), *flight, None) }</div>
            <div class="stack tight">
                <dl>
                    for stage in Stage::ALL {
                        <div class={classes!(launch.has_booster(stage).then_some("open"))}>
                            <dt>{ name(stage) }</dt>
                            <dd>{ score(launch, stage) }</dd>
                            <dd class="aside">{ format!("Par: {}", par(stage)) }</dd>
                        </div>
                    }
                </dl>
                <button type="button" class="small" onclick={fly}>{ "Watch it again" }</button>
            </div>
            { countdown(*flight) }
        </div>
    }
}
