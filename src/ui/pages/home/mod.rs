//! The home page: Launch day, a way into each program, and the records that have been earned.

mod art;
mod cards;

use yew::prelude::*;

use self::cards::{Today, card, launch_card};
use super::daily::days::unfinished_launch;
use crate::assignment::Lab;
use crate::browser::{document, saves};
use crate::formats::address::Address;
use crate::formats::page::Page;
use crate::formats::records::Record;
use crate::ui::catalogue::SITE_NAME;
use crate::ui::components::{
    ChallengeLink, Confirm, PageLayout, Places, header, record_list, streak_list,
};
use crate::ui::hooks::use_stored;

const RECORDS: [(&str, &[Record]); 3] = [
    (
        "Guessing game",
        &[Record::RoundsWon, Record::Streak, Record::BestStreak, Record::BestTournament],
    ),
    (
        "Mystery lock",
        &[
            Record::FewestStepwise,
            Record::FewestExact,
            Record::FewestTolerant,
            Record::FewestInAnyMode,
        ],
    ),
    ("Escape room", &[Record::BestQuiz]),
];

/// The site as a first visitor sees it. The build puts this in the release's HTML, so it must
/// not touch the browser.
#[component]
pub fn FirstVisit() -> Html {
    let places = Places::default();
    html! { <>{ header(None, &places) }{ home(&places, &Today::default(), Html::default()) }</> }
}

#[component]
pub fn HomePage() -> Html {
    let (places, today, records) =
        &*use_stored((), |()| (Places::stored(), Today::stored(), saves::records()));
    let section = use_node_ref();
    let clear = {
        let section = section.clone();
        move |()| {
            saves::clear_records();
            // The button that had the focus goes with the records.
            section.cast().inspect(document::focus);
        }
    };
    let own = html! {
        <>
            <div class="challenges">
                { unfinished_launch(document::today()) }
                for page in [Page::Lock, Page::Guess] { <ChallengeLink {page} /> }
            </div>
            <div ref={section} class="all-records" tabindex="-1" role="group" aria-label="Your records">
                { streak_list(today.days, today.most_days) }
                for (game, shown) in RECORDS { { record_list(game, shown, records) } }
                if !records.is_empty() || today.most_days > 0 {
                    <div class="row">
                        <Confirm label="Clear records" confirmation="Yes, clear them" onconfirm={clear} />
                    </div>
                }
            </div>
        </>
    };
    home(places, today, own)
}

/// What is the player's `own` comes last, so that nothing moves when it arrives.
fn home(places: &Places, today: &Today, own: Html) -> Html {
    html! {
        <PageLayout class="home" title={SITE_NAME} lead="Five classic programs, ready for lift-off.">
            <div class="cards">
                { launch_card(today) }
                for (page, place) in places.iter() { { card(page, place) } }
            </div>
            <div class="for-teachers">
                <a class="onward" href={Address::Task(Lab::default()).to_string()}>
                    { "Teachers: set a lab with your own numbers, and mark it here" }
                </a>
                <p class="aside">{ "Nothing that you type or earn leaves this browser." }</p>
            </div>
            { own }
        </PageLayout>
    }
}
