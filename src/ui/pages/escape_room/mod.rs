//! The escape room: a door with five locks, each showing its working.

mod news;
mod puzzle;
pub mod room;
mod rules;

use yew::prelude::*;

use self::room::{room_picture, solved_puzzles};
use crate::browser::address;
use crate::formats::game::{Game, Program};
use crate::formats::page::Page;
use crate::formats::records::Record;
use crate::formats::settings::Settings;
use crate::logic::escape_room::step::{Question, Step};
use crate::logic::escape_room::{Mode, Rules};
use crate::logic::text::in_words;
use crate::ui::components::{
    self, CopyButton, GameLayout, Keyboard, TesterLink, game_not_started, last_game, record_list,
};
use crate::ui::hooks::{use_game, use_media_query};

/// Windows with room for all five locks beside the door.
const ROOMY: &str = "(min-width: 64rem) and (min-height: 48rem)";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
    pub rules: Rules,
}

#[component]
pub fn EscapeRoomPage(&Props { mode, rules }: &Props) -> Html {
    let settings = Settings::EscapeRoom(mode, rules);
    let handle = use_game(settings);
    let is_roomy = use_media_query(ROOMY);
    let Some(Game { program: Program::EscapeRoom(room), .. }) = handle.game() else {
        return game_not_started(&handle);
    };

    let lead = match mode {
        Mode::Play => format!(
            "Give a name and {} numbers, and watch the five locks work.",
            in_words(rules.values)
        ),
        Mode::Quiz => {
            "You do the working. A lock earns its points if you get it right first time.".to_owned()
        }
    };
    let keyboard = match room.step() {
        Step::Question(Question::Key | Question::Code) => Keyboard::Digits,
        _ => Keyboard::Full,
    };
    let modes = vec![
        ("Play", Settings::EscapeRoom(Mode::Play, rules)),
        ("Quiz", Settings::EscapeRoom(Mode::Quiz, rules)),
    ];
    let link = address::link_to(&handle.address_of(settings)).unwrap_or_default();
    let quiz = handle.address_of(Settings::EscapeRoom(Mode::Quiz, rules)).to_string();
    let quiz = html! { <a class="button primary" href={quiz}>{ "The real test: the quiz" }</a> };
    let aside = html! {
        <>
            // The last game's console may hold the very values that are to be recalled.
            if !matches!(room.step(), Step::Recall { .. }) {
                for game in handle.last_games.iter() {
                    if let Program::EscapeRoom(room) = &game.program {
                        { last_game(game, news::news(room), Html::default()) }
                    }
                }
            }
            if mode == Mode::Quiz && !settings.is_version() {
                { record_list("Escape room", &[Record::BestQuiz], &handle.records) }
            }
            <TesterLink />
        </>
    };
    html! {
        <GameLayout
            page={Page::EscapeRoom}
            handle={handle.clone()}
            {lead}
            {modes}
            news={news::news(room)}
            question={components::Question::new(news::prompt(room.step()), keyboard)}
            offer={(mode == Mode::Play).then_some(quiz)}
            file_name="escape-room.txt"
            tools={html! { <CopyButton label="Copy link" text={link} /> }}
            commentary={html! { if !is_roomy { { solved_puzzles(room, &handle) } } }}
            {aside}
            rules={rules::rules(rules)}
        >
            { room_picture(room, &handle, is_roomy) }
        </GameLayout>
    }
}
