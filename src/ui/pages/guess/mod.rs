//! The guessing game.

pub mod board;
pub mod news;
mod number_line;
mod rules;
mod wide_line;

use yew::prelude::*;

use self::board::board;
use crate::browser::preferences;
use crate::formats::game::{Game, Program};
use crate::formats::page::Page;
use crate::formats::records::Record;
use crate::formats::settings::Settings;
use crate::logic::guessing::console::PROMPT;
use crate::logic::guessing::{GuessingGame, Mode};
use crate::ui::components::{
    ChallengeButton, GameLayout, Keyboard, Question, TesterLink, game_not_started, last_game,
    prose, record_list, toggle,
};
use crate::ui::hooks::{use_game, use_stored};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
}

#[component]
pub fn GuessPage(&Props { settings }: &Props) -> Html {
    let handle = use_game(settings);
    let is_coached = *use_stored((), |()| preferences::is_coach_on());
    let Some(game @ Game { program: Program::Guess(guessing), .. }) = handle.game() else {
        return game_not_started(&handle);
    };

    let modes =
        [("Classic", Mode::Classic), ("Hints", Mode::Hints), ("Tournament", Mode::Tournament)]
            .map(|(name, mode)| (name, Settings::Guess(mode, guessing.rules)));
    let records = [Record::RoundsWon, Record::Streak, Record::BestTournament];
    let aside = html! {
        <>
            for game in handle.last_games.iter() {
                if let Program::Guess(guessing) = &game.program {
                    { last_game(game, news::news(guessing, game.settings), share_buttons(guessing, game)) }
                }
            }
            if !settings.is_version() {
                { record_list("Guessing game", &records, &handle.records) }
            }
            <TesterLink />
        </>
    };
    html! {
        <GameLayout
            page={Page::Guess}
            handle={handle.clone()}
            lead={news::lead(guessing, settings)}
            modes={modes.to_vec()}
            news={news::news(guessing, settings)}
            question={Question::new(PROMPT, Keyboard::Digits)}
            file_name="guessing-game.txt"
            tools={share_buttons(guessing, game)}
            {aside}
            rules={rules::rules(guessing)}
        >
            { board(guessing, &handle, is_coached, coach(guessing, is_coached)) }
        </GameLayout>
    }
}

fn coach(guessing: &GuessingGame, is_on: bool) -> Html {
    html! {
        <div class={classes!("coaching", is_on.then_some("on"))}>
            { toggle("Coach", is_on, Callback::from(move |_| preferences::set_coach(!is_on))) }
            <p class="coach" role="status">if is_on { { prose(news::coaching(guessing)) } }</p>
        </div>
    }
}

fn share_buttons(guessing: &GuessingGame, game: &Game) -> Html {
    html! {
        if let Some(challenge) = game.challenge() {
            <ChallengeButton {challenge} />
            if let Some(introduction) = news::result_to_share(guessing) {
                <ChallengeButton {challenge} label="Copy result" {introduction} />
            }
        }
    }
}
