//! The home page: a way into each program, and the player's records.

use yew::prelude::*;

use crate::assignment::Lab;
use crate::browser::{document, saves};
use crate::formats::address::Address;
use crate::formats::page::Page;
use crate::formats::records::{Record, Records};
use crate::ui::catalogue;
use crate::ui::components::{ChallengeLink, Confirm, PageLayout, PageLink, RecordList};
use crate::ui::hooks::use_stored;

#[component]
pub fn HomePage() -> Html {
    let records = use_stored((), |()| saves::records());
    let section = use_node_ref();
    let clear = {
        let section = section.clone();
        move |()| {
            saves::change_records(|records| *records = Records::default());
            // The button that had the focus goes with the records.
            section.cast().inspect(document::focus);
        }
    };
    let guessing =
        vec![Record::RoundsWon, Record::Streak, Record::BestStreak, Record::BestTournament];
    let mut lock = vec![Record::FewestStepwise, Record::FewestExact, Record::FewestTolerant];
    lock.extend(records.get(Record::FewestInAnyMode).map(|_| Record::FewestInAnyMode));

    html! {
        <PageLayout
            class="home"
            title="Five classic programs, ready for lift-off"
            lead="Exercises from first programming courses, made to play. Each shows how it works, and exactly what its program prints."
        >
            <div class="challenges">
                for page in [Page::Lock, Page::Guess] { <ChallengeLink {page} /> }
            </div>
            <div class="cards">for page in Page::ALL { { card(page) } }</div>
            <p class="for-teachers">
                <a class="onward" href={Address::Task(Lab::default()).to_string()}>
                    { "Teachers: set a lab with your own numbers, and mark it here" }
                </a>
            </p>
            <section ref={section} class="all-records" tabindex="-1" aria-label="Your records">
                <RecordList game="Guessing game" records={guessing} />
                <RecordList game="Mystery lock" records={lock} />
                <RecordList game="Escape room" records={vec![Record::BestQuiz]} />
            </section>
            <footer class="row">
                <p class="aside">{ "Records stay in this browser. Nothing you type leaves it." }</p>
                if !records.is_empty() {
                    <Confirm label="Clear records" confirmation="Yes, clear them" onconfirm={clear} />
                }
            </footer>
        </PageLayout>
    }
}

fn card(page: Page) -> Html {
    let entry = catalogue::entry(page);
    html! {
        <PageLink {page} class="card">
            <div class="art night" aria-hidden="true" translate="no"><pre>{ entry.art }</pre></div>
            <h2>{ entry.title }</h2>
            <p>{ entry.pitch }</p>
            <span class="badge">{ "Game under way" }</span>
        </PageLink>
    }
}
