//! Launch day: one game a day that joins the five programs.

pub mod days;
mod mission;
mod news;
mod signal;

use chrono::NaiveDate;
use yew::prelude::*;

use self::mission::{LiftOff, milestone, stages};
use self::signal::Signal;
use super::guess;
use super::lock::padlock::Padlock;
use crate::browser::{address, document, saves};
use crate::formats::address::Address;
use crate::formats::game::{Game, Program};
use crate::formats::settings::Settings;
use crate::logic::launch::{Launch, NUMBERS, Stage, calendar};
use crate::ui::catalogue::LAUNCH_DAY;
use crate::ui::components::{
    CopyButton, PageLayout, answer_bar, back_to_field, board, console, game_not_started,
    rules_and_rulings, start_over, streak_list, use_field_in_view,
};
use crate::ui::hooks::{GameHandle, use_address, use_game, use_stored, use_today};

/// A date of `None` is a practice launch. `is_bare` if the address has only asked for today's.
pub fn daily_page(date: Option<NaiveDate>, is_bare: bool) -> Html {
    // A game that was begun stays open, even after a flight to the west.
    let is_too_early = |&date: &NaiveDate| {
        !calendar::has_come(date, document::today())
            && saves::game(Settings::Launch(Some(date))).is_none()
    };
    match date.filter(is_too_early) {
        Some(date) => days::too_early(date),
        None => html! { <DailyPage {date} {is_bare} /> },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    date: Option<NaiveDate>,
    is_bare: bool,
}

#[component]
fn DailyPage(&Props { date, is_bare }: &Props) -> Html {
    let (settings, today) = (Settings::Launch(date), use_today());
    let handle = use_game(settings);
    let (days, most_days) =
        *use_stored((), |()| (saves::days_in_a_row(), saves::streak().most_days));
    // A launch that was already over on arrival has had its moment.
    let was_played = use_mut_ref(|| false);
    *was_played.borrow_mut() |= handle.game().is_some_and(|game| !game.is_over());
    let was_played = *was_played.borrow();
    // A game under way has its date in the address, so that a reload after midnight finds it.
    let is_today = is_bare && date == Some(today) && !handle.game().is_some_and(Game::is_under_way);
    use_address(Some(if is_today { Address::Today } else { settings.into() }));
    use_field_in_view(&handle);
    let Some(game @ Game { program: Program::Launch(launch), .. }) = handle.game() else {
        return game_not_started(&handle);
    };

    let stage = match launch.stage() {
        Some(Stage::Cipher) => "cipher",
        Some(Stage::Lock) => "lock",
        Some(Stage::Guess) => "guess",
        None => "launched",
    };
    let copy = game.is_over().then(|| copy_result(launch, date));
    let is_latest = date == Some(today) || date.is_some() && was_played;
    let is_today_done =
        || saves::game(Settings::Launch(Some(today))).is_some_and(|game| game.is_over());
    let standing = news::Days {
        streak: (is_latest && game.sets_records()).then_some(days),
        is_late: game.is_unrecorded,
        is_today_waiting: game.is_over() && !is_today_done(),
    };
    let news = news::news(launch, &standing);
    let picture = html! {
        <div class="mission">
            { stages(launch) }
            <div class="scene">
                { scene(launch, &handle, was_played) }
                if was_played { { milestone(launch) } }
            </div>
        </div>
    };
    html! {
        <PageLayout
            class="game daily"
            title={LAUNCH_DAY}
            lead="Read the signal, open the lock and set the course. Each stage within par earns your rocket a booster."
            modes={days::nearby(date, today)}
        >
            <div id="daily" class="columns" data-stage={stage}>
                <div class="stack" onpointerup={back_to_field(&handle)}>
                    { board(picture, answer_bar(&handle, &news, &news::question(launch), copy)) }
                    { days::others(game, today) }
                    if date.is_none() {
                        <div class="tools">{ start_over(&handle) }</div>
                    }
                </div>
                <div class="stack">
                    { console(game.transcript().into(), "launch-day.txt") }
                    { streak_list(days, most_days) }
                </div>
            </div>
            { rules_and_rulings(&news::rules().each_ref().map(String::as_str), &[]) }
        </PageLayout>
    }
}

/// A practice launch cannot be sent, so its link leads to today's.
fn copy_result(launch: &Launch, date: Option<NaiveDate>) -> Html {
    let link = address::link_to(&date.map_or(Address::Today, |_| Settings::Launch(date).into()));
    let result = news::result_to_share(launch, date) + &link.unwrap_or_default();
    html! { <CopyButton label="Copy result" text={result} is_primary=true /> }
}

fn scene(launch: &Launch, handle: &GameHandle, is_new: bool) -> Html {
    match launch.stage() {
        Some(Stage::Cipher) => {
            html! { <Signal signal={launch.signal()} handle={handle.clone()} /> }
        }
        Some(Stage::Lock) => html! {
            <>
                <ol class="clues" aria-label="Clues">
                    for (position, clue) in launch.clues().into_iter().enumerate() {
                        <li aria-current={(position == launch.lock.position()).then_some("step")}>{ clue }</li>
                    }
                </ol>
                <div class="hatch">
                    <Padlock lock={launch.lock.clone()} handle={handle.clone()} range={NUMBERS} is_hidden=true />
                </div>
            </>
        },
        Some(Stage::Guess) => guess::board::board(&launch.course, handle, false, Html::default()),
        None => html! { <LiftOff launch={launch.clone()} {is_new} /> },
    }
}
