//! The way from one day's launch to another's.

use chrono::NaiveDate;
use yew::prelude::*;

use crate::browser::saves;
use crate::formats::address::Address;
use crate::formats::game::Game;
use crate::formats::settings::Settings;
use crate::logic::Refusal;
use crate::logic::launch::calendar;
use crate::ui::catalogue::LAUNCH_DAY;
use crate::ui::components::{Alert, PageLayout, prose};
use crate::ui::hooks::Announcement;

fn address(date: Option<NaiveDate>) -> String {
    Address::from(Settings::Launch(date)).to_string()
}

/// Which launch this is, between links to the day before and the day after.
pub fn nearby(date: Option<NaiveDate>, today: NaiveDate) -> Html {
    let Some(date) = date else {
        return html! { <p class="modes days"><strong>{ "Practice" }</strong></p> };
    };
    let after = date.succ_opt().filter(|&after| calendar::has_come(after, today));
    html! {
        <nav class="modes days" aria-label="Days">
            if let Some(before) = date.pred_opt() {
                <a href={address(Some(before))} aria-label="The day before">{ "←" }</a>
            }
            <strong>{ prose(if date == today { "Today".to_owned() } else { date.to_string() }) }</strong>
            if after.is_some() {
                <a href={address(after)} aria-label="The day after">{ "→" }</a>
            }
        </nav>
    }
}

/// What else there is to play, and why this one may not count.
pub fn others(game: &Game, today: NaiveDate) -> Html {
    html! {
        <>
            if game.is_unrecorded {
                <p class="aside">{ "This launch's own day has passed, so it does not count for your streak." }</p>
            }
            if game.settings != Settings::Launch(Some(today)) {
                <a class="onward" href={Address::Today.to_string()}>{ "Today's launch" }</a>
            }
            if game.date() != today.pred_opt() { { unfinished_launch(today) } }
            if game.settings != Settings::Launch(None) && !game.is_over() {
                <a class="onward" href={address(None)}>{ "Try a practice launch" }</a>
            }
        </>
    }
}

pub fn unfinished_launch(today: NaiveDate) -> Html {
    html! {
        if saves::is_under_way(Settings::Launch(today.pred_opt())) {
            <a class="onward" href={address(today.pred_opt())}>{ "Finish yesterday's launch" }</a>
        }
    }
}

pub fn too_early(date: NaiveDate) -> Html {
    let refusal = Refusal::new(format!(
        "By your calendar, {date} has not come yet. Its launch opens on that day."
    ));
    html! {
        <PageLayout title={LAUNCH_DAY} lead="No peeking: this signal is still on its way.">
            <div class="stack narrow">
                <Alert of="address" announcement={Announcement::from(Some(refusal))} />
                <a class="button primary" href={Address::Today.to_string()}>{ "Play today's launch" }</a>
            </div>
        </PageLayout>
    }
}
