//! The picture of the rocket, which can be labelled, zoomed and launched.

use web_sys::Element;
use yew::prelude::*;

use super::flight::{Flight, LEGIBLE_ROWS, countdown, craft, use_flight};
use crate::browser::document;
use crate::logic::rocket::Rocket;
use crate::logic::rocket::parts::Part;
use crate::logic::text::counted;
use crate::ui::components::{prose, switch};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rocket: Rocket,
    pub picture: AttrValue,
    pub chosen_part: Option<Part>,
}

#[component]
pub fn LaunchPad(&Props { rocket, ref picture, chosen_part }: &Props) -> Html {
    let is_labelled = use_state(|| false);
    let wants_zoom = use_state(|| false);
    let flight = use_flight(Flight::Standing);
    let sky = use_node_ref();

    // Beside the nose there is only empty sky, so a zoomed rocket is scrolled to its middle.
    let is_zoomed = *wants_zoom && *flight == Flight::Standing;
    use_effect_with((is_zoomed, rocket.size, sky.clone()), |(.., sky)| {
        if let Some(sky) = sky.cast::<Element>()
            && let Ok(Some(drawing)) = sky.query_selector("pre")
        {
            document::centre(&sky, &drawing);
        }
    });

    let (width, height) = (rocket.width(), rocket.height());
    let advice = if height > LEGIBLE_ROWS && !is_zoomed { ". Zoom in to see them" } else { "" };
    let shown_labels = (*is_labelled || chosen_part.is_some()).then(|| labels(rocket, chosen_part));
    let onlaunch = {
        let flight = flight.clone();
        move |_| {
            if *flight == Flight::Standing {
                flight.set(Flight::COUNTDOWN);
            }
        }
    };
    html! {
        <section class="stage night launch-pad" aria-label="Launch pad">
            <div
                ref={sky}
                class={classes!("sky", is_zoomed.then_some("zoomed"))}
                tabindex="0"
                role="group"
                aria-label="Sky"
            >
                { craft(rocket, picture, *flight, shown_labels) }
            </div>
            { countdown(*flight) }
            <p class="caption" role="status">{ prose(format!("{width} × {height} characters{advice}")) }</p>
            <div class="tools">
                { switch("Label the parts", &is_labelled) }
                { switch("Zoom in", &wants_zoom) }
                <button type="button" class="primary" onclick={onlaunch}>{ "Launch" }</button>
            </div>
        </section>
    }
}

fn labels(rocket: Rocket, chosen: Option<Part>) -> Html {
    let name = |part: Part| match part {
        Part::Booster => counted(rocket.boosters, "booster", "boosters"),
        _ => part.to_string(),
    };
    html! {
        <ul class="labels">
            for part in Part::ALL.into_iter().filter(|&part| rocket.copies(part) > 0) {
                <li
                    class={classes!((chosen == Some(part)).then_some("chosen"))}
                    style={format!("flex-grow: {}", rocket.height_of(part))}
                >
                    { prose(name(part)) }
                </li>
            }
        </ul>
    }
}
