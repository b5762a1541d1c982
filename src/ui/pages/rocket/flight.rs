//! A rocket that stands, counts down and flies.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::logic::rocket::Rocket;
use crate::logic::text::counted;
use crate::ui::components::prose;

/// With more rows, a character is under half a pixel, which browsers do not draw.
pub const LEGIBLE_ROWS: usize = 500;
const FUELLING_TIME: u32 = 1_600;
const COUNT_TIME: u32 = 700;
const FLIGHT_TIME: u32 = 2_800;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flight {
    Standing,
    /// A pause before the countdown.
    Fuelling,
    Counting(u8),
    Flying,
}

impl Flight {
    pub const COUNTDOWN: Self = Self::Counting(3);

    /// What follows, and after how many milliseconds.
    fn next(self) -> Option<(Self, u32)> {
        match self {
            Self::Standing => None,
            Self::Fuelling => Some((Self::COUNTDOWN, FUELLING_TIME)),
            Self::Counting(1) => Some((Self::Flying, COUNT_TIME)),
            Self::Counting(count) => Some((Self::Counting(count - 1), COUNT_TIME)),
            Self::Flying => Some((Self::Standing, FLIGHT_TIME)),
        }
    }
}

/// It moves on by itself until the rocket stands again.
#[hook]
pub fn use_flight(at_first: Flight) -> UseStateHandle<Flight> {
    let flight = use_state(|| at_first);
    let setter = flight.setter();
    use_effect_with(*flight, move |flight| {
        let timer = flight.next().map(|(next, wait)| Timeout::new(wait, move || setter.set(next)));
        || drop(timer)
    });
    flight
}

pub fn craft(rocket: Rocket, picture: &AttrValue, flight: Flight, labels: Option<Html>) -> Html {
    let (width, height) = (rocket.width(), rocket.height());
    let boosters = counted(rocket.boosters, "booster", "boosters");
    let description = format!(
        "A rocket of size {} with {boosters}, {width} characters wide and {height} tall",
        rocket.size
    );
    let is_burning = matches!(flight, Flight::Counting(1) | Flight::Flying);
    html! {
        <div
            class={classes!("craft", is_burning.then_some("burning"), (flight == Flight::Flying).then_some("flying"))}
            style={format!("--columns: {width}; --rows: {height}")}
        >
            <pre
                id="rocket"
                class={classes!((height > LEGIBLE_ROWS).then_some("tiny"))}
                role="img"
                aria-label={description}
                translate="no"
            >
                { picture }
            </pre>
            { labels }
            if is_burning { { flames(rocket) } }
        </div>
    }
}

pub fn countdown(flight: Flight) -> Html {
    let words = match flight {
        Flight::Standing | Flight::Fuelling => None,
        Flight::Counting(count) => Some(count.to_string()),
        Flight::Flying => Some("Lift-off!".to_owned()),
    };
    html! { <p class="countdown" role="status">{ words.map(prose) }</p> }
}

pub fn flames(rocket: Rocket) -> Html {
    let row = |flame: &str| format!("  {}\n", format!("  {flame}").repeat(rocket.size));
    html! {
        <pre class="flames" aria-hidden="true" translate="no">{ ["##", "()", ")(", "''"].map(row).concat() }</pre>
    }
}
