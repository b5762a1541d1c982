//! The guessing game.

mod board;
mod news;
mod number_line;
mod rules;
mod wide_line;

use yew::prelude::*;

use self::board::Board;
use crate::browser::preferences;
use crate::formats::game::{Game, Program};
use crate::formats::page::Page;
use crate::formats::records::Record;
use crate::formats::settings::Settings;
use crate::logic::guessing::console::PROMPT;
use crate::logic::guessing::{GuessingGame, Mode};
use crate::ui::components::{
    ChallengeButton, GameLayout, GameNotStarted, Keyboard, LastGame, RecordList, TesterLink,
    Toggle, prose,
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
        return html! { <GameNotStarted handle={handle.clone()} /> };
    };

    let modes =
        [("Classic", Mode::Classic), ("Hints", Mode::Hints), ("Tournament", Mode::Tournament)]
            .map(|(name, mode)| (name, Settings::Guess(mode, guessing.rules)));
    let tools = html! {
        <>
            <Toggle pressed={is_coached} onclick={move |_| preferences::set_coach(!is_coached)}>
                { "Coach" }
            </Toggle>
            { share_buttons(guessing, game) }
        </>
    };
    let coach = html! {
        <p class="coach night" role="status">if is_coached { { prose(news::coaching(guessing)) } }</p>
    };
    let records = vec![Record::RoundsWon, Record::Streak, Record::BestTournament];
    let aside = html! {
        <>
            for game in handle.last_games.iter() {
                if let Program::Guess(guessing) = &game.program {
                    <LastGame game={game.clone()} news={news::news(guessing, game.settings)}>
                        { share_buttons(guessing, game) }
                    </LastGame>
                }
            }
            if !settings.is_version() {
                <RecordList game="Guessing game" {records} />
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
            prompt={PROMPT}
            keyboard={Keyboard::Digits}
            file_name="guessing-game.txt"
            {tools}
            commentary={coach}
            {aside}
            rules={rules::rules(guessing)}
        >
            <Board game={guessing.clone()} handle={handle.clone()} {is_coached} />
        </GameLayout>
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
