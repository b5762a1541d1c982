//! The guessing game.

mod board;
mod news;

use yew::prelude::*;

use self::board::Board;
use crate::browser::preferences;
use crate::check::Exercise;
use crate::formats::game::{Game, Program};
use crate::formats::page::Page;
use crate::formats::records::Record;
use crate::formats::settings::Settings;
use crate::logic::guessing::console::PROMPT;
use crate::logic::guessing::{GuessingGame, Mode};
use crate::ui::components::{
    ChallengeButton, GameLayout, GameNotStarted, Keyboard, LastGame, ModeLinks, RecordList, Rules,
    TesterLink, Toggle, prose,
};
use crate::ui::hooks::{use_game, use_stored};

const RULES: &[&str] = &[
    "Find a secret number from 1 to 10 in three tries.",
    "With hints, a guess 1 away is hot, 2 away is warm, and 3 or more away is cold.",
    "A tournament is ten rounds: up to 7 wins is amateur, 8 advanced, 9 professional and 10 hacker.",
];
const RULINGS: &[&str] = &[
    "A third miss is just “wrong”, in every mode.",
    "A guess outside 1 to 10 costs no try. A repeated guess costs one.",
    "The handout's sample run calls 6 warm when the secret is 7. By its own rule that is hot.",
    "A tournament also prints the rounds lost. The handout asks for that, and its sample leaves it out.",
];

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

    let lead = match guessing.mode {
        _ if settings.is_challenge() => "A challenge: the same ten secrets that your friend had.",
        Mode::Classic => "A secret from 1 to 10, three tries and no hints.",
        Mode::Hints => {
            "A secret from 1 to 10 and three tries. Each miss tells you how close you are."
        }
        Mode::Tournament => "Ten rounds with hints, and a rating at the end. How many can you win?",
    };
    let modes =
        [("Classic", Mode::Classic), ("Hints", Mode::Hints), ("Tournament", Mode::Tournament)]
            .map(|(name, mode)| (name, Settings::Guess(mode)));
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
            <RecordList game="Guessing game" {records} />
            <TesterLink exercise={Exercise::of_guess(guessing.mode)} />
        </>
    };
    html! {
        <GameLayout
            page={Page::Guess}
            handle={handle.clone()}
            {lead}
            modes={html! { <ModeLinks modes={modes.to_vec()} current={settings} /> }}
            news={news::news(guessing, settings)}
            prompt={PROMPT}
            keyboard={Keyboard::Digits}
            file_name="guessing-game.txt"
            {tools}
            commentary={coach}
            {aside}
            rules={html! { <Rules rules={RULES} rulings={RULINGS} /> }}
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
