//! The picture of the rocket, which can be labelled, zoomed and launched.

use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::document;
use crate::logic::rocket::Rocket;
use crate::logic::rocket::parts::Part;
use crate::logic::text::counted;
use crate::ui::components::{prose, switch};

/// With more rows, a character is under half a pixel, which browsers do not draw.
const LEGIBLE_ROWS: usize = 500;
const COUNT_TIME: u32 = 700;
const FLIGHT_TIME: u32 = 2_800;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Launch {
    Standing,
    Counting(u8),
    Flying,
}

impl Launch {
    /// What follows, and after how many milliseconds.
    fn next(self) -> Option<(Self, u32)> {
        match self {
            Self::Standing => None,
            Self::Counting(1) => Some((Self::Flying, COUNT_TIME)),
            Self::Counting(count) => Some((Self::Counting(count - 1), COUNT_TIME)),
            Self::Flying => Some((Self::Standing, FLIGHT_TIME)),
        }
    }
}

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
    let launch = use_state(|| Launch::Standing);
    let (sky, drawing) = (use_node_ref(), use_node_ref());

    let setter = launch.setter();
    use_effect_with(*launch, move |launch| {
        let timer = launch.next().map(|(next, wait)| Timeout::new(wait, move || setter.set(next)));
        || drop(timer)
    });

    // Beside the nose there is only empty sky, so a zoomed rocket is scrolled to its middle.
    let is_zoomed = *wants_zoom && *launch == Launch::Standing;
    use_effect_with(
        (is_zoomed, rocket.size, sky.clone(), drawing.clone()),
        |(.., sky, drawing)| {
            if let (Some(sky), Some(drawing)) = (sky.cast::<Element>(), drawing.cast()) {
                document::centre(&sky, &drawing);
            }
        },
    );

    let (width, height) = (rocket.width(), rocket.height());
    let boosters = counted(rocket.boosters, "booster", "boosters");
    let description = format!(
        "A rocket of size {} with {boosters}, {width} characters wide and {height} tall",
        rocket.size
    );
    let is_tiny = height > LEGIBLE_ROWS;
    let advice = if is_tiny && !is_zoomed { ". Zoom in to see them" } else { "" };
    let is_burning = matches!(*launch, Launch::Counting(1) | Launch::Flying);
    let countdown = match *launch {
        Launch::Standing => None,
        Launch::Counting(count) => Some(count.to_string()),
        Launch::Flying => Some("Lift-off!".to_owned()),
    };
    let onlaunch = {
        let launch = launch.clone();
        move |_| {
            if *launch == Launch::Standing {
                launch.set(Launch::Counting(3));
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
                <div
                    class={classes!(
                        "craft",
                        is_burning.then_some("burning"),
                        (*launch == Launch::Flying).then_some("flying"),
                    )}
                    style={format!("--columns: {width}; --rows: {height}")}
                >
                    <pre
                        id="rocket"
                        ref={drawing}
                        class={classes!(is_tiny.then_some("tiny"))}
                        role="img"
                        aria-label={description}
                        translate="no"
                    >
                        { picture }
                    </pre>
                    if *is_labelled || chosen_part.is_some() {
                        { labels(rocket, chosen_part) }
                    }
                    if is_burning {
                        <pre class="flames" aria-hidden="true" translate="no">{ flames(rocket) }</pre>
                    }
                </div>
            </div>
            <p class="countdown" role="status">{ countdown.map(prose) }</p>
            <p class="caption" role="status">{ prose(format!("{width} × {height} characters{advice}")) }</p>
            <div class="tools">
                { switch("Label the parts", &is_labelled) }
                { switch("Zoom in", &wants_zoom) }
                <button type="button" class="primary" onclick={onlaunch}>{ "Launch" }</button>
            </div>
        </section>
    }
}

fn flames(rocket: Rocket) -> String {
    let row = |flame: &str| format!("  {}\n", format!("  {flame}").repeat(rocket.size));
    ["##", "()", ")(", "''"].map(row).concat()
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
