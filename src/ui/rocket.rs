//! The rocket on its pad.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::model::{Model, use_model};
use super::share::{Share, checker_link, download_button};
use super::widgets::{Dial, button, decoration, div, group, page, scroller, status, toggle, when};
use super::{home, rules};
use crate::browser;
use crate::logic::address::Address;
use crate::logic::check::Exercise;
use crate::logic::lock::Combination;
use crate::logic::rocket::{self, BOOSTERS, Part, Rocket, SIZES};
use crate::logic::text::counted;

/// What is announced at each tick of a launch. The flight lasts for the last four.
const LAUNCH: [&str; 7] = ["3", "2", "1", "Lift-off!", "Lift-off!", "Lift-off!", "Lift-off!"];
const IGNITION: usize = 2;
const TICK: u32 = 700;
/// With more rows, a character is under half a pixel, which browsers do not draw.
const LEGIBLE_ROWS: usize = 500;

struct Pad {
    size: String,
    boosters: String,
    /// The last rocket that the fields allowed.
    rocket: Rocket,
    picture: Rc<str>,
    labelled: bool,
    zoomed: bool,
    /// The index into `LAUNCH`.
    launch: Option<usize>,
}

impl Pad {
    fn new(size: String, boosters: String) -> Self {
        let rocket = Rocket::read(&size, &boosters).unwrap_or_default();
        Self {
            size,
            boosters,
            rocket,
            picture: rocket.picture().into(),
            labelled: false,
            zoomed: false,
            launch: None,
        }
    }

    fn set_size(&mut self, typed: &str) {
        self.size = typed.to_owned();
        self.rebuild();
    }

    fn set_boosters(&mut self, typed: &str) {
        self.boosters = typed.to_owned();
        self.rebuild();
    }

    fn rebuild(&mut self) {
        if let Ok(rocket) = Rocket::read(&self.size, &self.boosters) {
            (self.rocket, self.picture) = (rocket, rocket.picture().into());
            browser::address::replace(&self.address());
        }
    }

    fn address(&self) -> Address {
        Address::Rocket {
            size: self.rocket.size.to_string(),
            boosters: self.rocket.boosters.to_string(),
        }
    }

    fn tick(&mut self, (): ()) {
        self.launch = self.launch.map(|tick| tick + 1).filter(|&tick| tick < LAUNCH.len());
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: String,
    pub boosters: String,
    pub share: Share,
}

#[component]
pub fn RocketPage(Props { size, boosters, share }: &Props) -> Html {
    let model = use_model(|| Pad::new(size.clone(), boosters.clone()));
    let pad = model.get();
    let tick = model.on(Pad::tick);
    use_memo(pad.launch, |launch| launch.map(|_| Timeout::new(TICK, move || tick.emit(()))));

    let size = Dial {
        id: "size",
        label: "Size",
        range: SIZES,
        typed: &pad.size,
        position: pad.rocket.size,
    };
    let boosters = Dial {
        id: "boosters",
        label: "Boosters",
        range: BOOSTERS,
        typed: &pad.boosters,
        position: pad.rocket.boosters,
    };
    let controls = div(
        "stack",
        [
            size.view(rocket::read_size(&pad.size).err(), model.on_input(Pad::set_size)),
            boosters.view(
                rocket::read_boosters(&pad.boosters).err(),
                model.on_input(Pad::set_boosters),
            ),
            div(
                "tools",
                [
                    toggle(
                        "Label the parts",
                        pad.labelled,
                        model.on_click(|pad| pad.labelled = !pad.labelled),
                    ),
                    toggle("Zoom in", pad.zoomed, model.on_click(|pad| pad.zoomed = !pad.zoomed)),
                ],
            ),
            div(
                "tools",
                [
                    share.copy_button("Copy picture", Rc::clone(&pad.picture)),
                    download_button("Download picture", "rocket.txt", Rc::clone(&pad.picture)),
                    share.link_button("Copy link", &pad.address()),
                ],
            ),
            share.transcript(pad.rocket.transcript(), "rocket-run.txt", false),
            checker_link(Exercise::RocketCipher, Combination::default()),
        ],
    );
    let content = div("", [div("columns", [stage(&model), controls]), rules::ROCKET.view()]);
    page(
        home::ROCKET.title,
        "Nested loops, ready for launch. It is text from nose to flames.",
        Vec::new(),
        content,
    )
}

fn stage(model: &Model<Pad>) -> Html {
    let pad = model.get();
    let rocket = pad.rocket;
    let (width, height) = (rocket.width(), rocket.height());
    let boosters = counted(rocket.boosters, "booster", "boosters");
    let description = format!(
        "A rocket of size {} with {boosters}, {width} characters wide and {height} tall",
        rocket.size
    );
    let label = |&(part, rows): &(Part, usize)| {
        let name = if part == Part::Boosters { boosters.clone() } else { part.to_string() };
        html! { <div style={format!("flex-grow:{rows}")}>{ name }</div> }
    };
    let labels = rocket.part_heights().iter().filter(|(_, rows)| *rows > 0).map(label).collect();
    let is_tiny = height > LEGIBLE_ROWS;
    let caption = format!(
        "{width} × {height} characters.{}",
        if is_tiny { " Zoom in to see them." } else { "" }
    );
    let class = match pad.launch {
        Some(tick) if tick > IGNITION => "craft burning flying",
        Some(IGNITION) => "craft burning",
        _ => "craft",
    };
    let craft = html! {
        <div CLASS={class} style={format!("--columns:{width};--rows:{height}")}>
            <pre id="rocket" CLASS={if is_tiny { "tiny" } else { "" }} role="img" aria-label={description}>{ AttrValue::from(Rc::clone(&pad.picture)) }</pre>
            { when(pad.labelled, group("labels", labels)) }
            { when(pad.launch.is_some(), decoration("flames", String::new(), rocket.flames().into())) }
        </div>
    };
    div(
        "stage night launch-pad",
        [
            scroller(
                if pad.zoomed && pad.launch.is_none() { "sky zoomed" } else { "sky" },
                "Launch pad",
                craft,
            ),
            status("countdown", pad.launch.map_or("", |tick| LAUNCH[tick])),
            div(
                "row spread",
                [
                    status("caption", &caption),
                    button(
                        "primary",
                        "Launch",
                        model.on_click(|pad| pad.launch = pad.launch.or(Some(0))),
                    ),
                ],
            ),
        ],
    )
}
