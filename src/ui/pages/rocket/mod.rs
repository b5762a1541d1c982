//! The rocket: its launch pad, its controls and the loops that draw it.

pub mod flight;
mod launch_pad;
mod loops;

use std::rc::Rc;

use yew::prelude::*;

use self::launch_pad::LaunchPad;
use self::loops::Loops;
use crate::browser::address;
use crate::formats::address::Address;
use crate::formats::page::Page;
use crate::logic::rocket::Rocket;
use crate::logic::rocket::parts::Part;
use crate::logic::rocket::picture::{BOOSTERS, SIZES, read_boosters, read_size};
use crate::ui::catalogue;
use crate::ui::components::{
    CopyButton, Dial, DownloadButton, PageLayout, TesterLink, picture_console, rules_and_rulings,
};
use crate::ui::hooks::{use_address, use_passed_on};

const RULES: &[&str] = &[
    "The size scales every part: spacecraft, LEM adapter (which held the lunar module), instrument unit, boosters and tail.",
    "A band runs below each part but the tail, and below each booster. No row ends in a space.",
];
const RULINGS: &[&str] = &[
    "The size is 1 to 50, with 0 to 50 boosters.",
    "With no boosters, the tail comes straight after the instrument unit's band.",
];

/// What is in the two fields, and the last value that each allowed.
#[derive(Clone)]
struct RocketState {
    size: String,
    boosters: String,
    rocket: Rocket,
}

enum Action {
    TypeSize(String),
    TypeBoosters(String),
}

impl Reducible for RocketState {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        match action {
            Action::TypeSize(size) => {
                next.rocket.size = read_size(&size).map_or(next.rocket.size, usize::from);
                next.size = size;
            }
            Action::TypeBoosters(boosters) => {
                next.rocket.boosters =
                    read_boosters(&boosters).map_or(next.rocket.boosters, usize::from);
                next.boosters = boosters;
            }
        }
        Rc::new(next)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: String,
    pub boosters: String,
}

#[component]
pub fn RocketPage(Props { size, boosters }: &Props) -> Html {
    let state = use_reducer(|| RocketState {
        size: size.clone(),
        boosters: boosters.clone(),
        rocket: Rocket::read(size, boosters).unwrap_or_default(),
    });
    let chosen_part = use_state(|| None::<Part>);
    let (rocket, passed_on) = (state.rocket, use_passed_on());
    let title = catalogue::heading(Page::Rocket, &passed_on);
    let picture = use_memo(rocket, |rocket| AttrValue::from(rocket.picture()));
    let transcript = use_memo(rocket, |rocket| AttrValue::from(rocket.transcript()));

    // While a field is refused, the picture is not what was asked for, so nothing is shared.
    let address =
        Rocket::read(&state.size, &state.boosters).ok().map(|Rocket { size, boosters }| {
            Address::Rocket { size: size.to_string(), boosters: boosters.to_string(), passed_on }
        });
    let to_share = address.as_ref().map(|_| (*picture).clone()).unwrap_or_default();
    let link =
        address.as_ref().and_then(|address| address::link_to(address).ok()).unwrap_or_default();
    use_address(address);

    let dispatch = state.dispatcher().to_callback();
    html! {
        <PageLayout
            class="rocket"
            {title}
            lead="Nested loops draw it, and every part is made of keyboard characters."
        >
            <div class="columns">
                <LaunchPad {rocket} picture={&*picture} chosen_part={*chosen_part} />
                <div class="stack">
                    <div class="stack tight">
                        <Dial
                            id="size"
                            label="Size"
                            range={SIZES}
                            typed={state.size.clone()}
                            position={rocket.size}
                            refusal={read_size(&state.size).err()}
                            oninput={dispatch.reform(Action::TypeSize)}
                        />
                        <Dial
                            id="boosters"
                            label="Boosters"
                            range={BOOSTERS}
                            typed={state.boosters.clone()}
                            position={rocket.boosters}
                            refusal={read_boosters(&state.boosters).err()}
                            oninput={dispatch.reform(Action::TypeBoosters)}
                        />
                    </div>
                    <div class="tools">
                        <CopyButton label="Copy picture" text={&to_share} />
                        <DownloadButton label="Download picture" file_name="rocket.txt" text={to_share} />
                        <CopyButton label="Copy link" text={link} />
                    </div>
                    <Loops size={rocket.size} chosen={*chosen_part} onchoose={chosen_part.setter().to_callback()} />
                    { picture_console((*transcript).clone(), "rocket-run.txt") }
                    <TesterLink />
                </div>
            </div>
            { rules_and_rulings(RULES, RULINGS) }
        </PageLayout>
    }
}
