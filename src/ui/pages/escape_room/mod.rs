//! The escape room: a door with five locks, each showing its working.

mod news;
mod puzzle;
mod room;

use yew::prelude::*;

use self::room::{Room, SolvedPuzzles};
use crate::browser::address;
use crate::check::Exercise;
use crate::formats::address::Address;
use crate::formats::game::{Game, Program};
use crate::formats::page::Page;
use crate::formats::records::Record;
use crate::formats::settings::Settings;
use crate::logic::escape_room::Mode;
use crate::logic::escape_room::step::{Question, Step};
use crate::ui::components::{
    CopyButton, GameLayout, GameNotStarted, Keyboard, LastGame, ModeLinks, RecordList, Rules,
    TesterLink,
};
use crate::ui::hooks::{use_game, use_media_query};

/// Windows with room for all five locks beside the door.
const ROOMY: &str = "(min-width: 64rem) and (min-height: 48rem)";

const RULES: &[&str] = &[
    "The key is the sum of the single digits in your two names. If they have no digit, it is their length.",
    "Enter six numbers, then one of them again from memory. If you get it wrong, you enter all six again.",
    "From 1 to 20, a number divisible by the key is BUZZ, one with the key as a digit is FIZZ, and one with both is FIZZBUZZ. With key 1, only the digit counts.",
    "The average without its decimals is a time in seconds. Hour 0 is midnight, 1–5 dawn, 6–11 morning, 12–17 afternoon, 18–23 evening, and any other an anomaly.",
    "The master code is the key's last digit × the average's first digit × the number of BUZZ words. An even code opens the door.",
];
const RULINGS: &[&str] = &[
    "The length counts the characters of both names, with no space between them. Wide digits such as ７ are digits, and the name A0 has key 0.",
    "Values may be negative or have decimals, and 67.0 is the same as 67. The average is exact, and a half rounds away from zero. Only printing rounds it: 59.998 prints as 60.00 and is 59 seconds.",
    "A key of 10 or more is never a digit, and nothing is divisible by key 0.",
    "Hours go on past 24. A negative time keeps its minus sign and is an anomaly.",
    "FIZZBUZZ is not counted as BUZZ, and a minus sign is not a digit.",
    "A code of 0 is even and opens the door, though the handout's sample run denies it.",
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
}

#[component]
pub fn EscapeRoomPage(&Props { mode }: &Props) -> Html {
    let settings = Settings::EscapeRoom(mode);
    let handle = use_game(settings);
    let is_roomy = use_media_query(ROOMY);
    let Some(Game { program: Program::EscapeRoom(room), .. }) = handle.game() else {
        return html! { <GameNotStarted handle={handle.clone()} /> };
    };

    let lead = match mode {
        Mode::Play => "Give a name and six numbers, and watch the five locks work.",
        Mode::Quiz => "You do the working. A lock earns its points if you get it right first time.",
    };
    let keyboard = match room.step() {
        Step::Question(Question::Key | Question::Code) => Keyboard::Digits,
        _ => Keyboard::Full,
    };
    let modes = vec![
        ("Play", Settings::EscapeRoom(Mode::Play)),
        ("Quiz", Settings::EscapeRoom(Mode::Quiz)),
    ];
    let link = address::link_to(&Address::Game(settings)).unwrap_or_default();
    let aside = html! {
        <>
            // The last game's console may hold the very values that are to be recalled.
            if !matches!(room.step(), Step::Recall { .. }) {
                for game in handle.last_games.iter() {
                    if let Program::EscapeRoom(room) = &game.program {
                        <LastGame game={game.clone()} news={news::news(room)} />
                    }
                }
            }
            if mode == Mode::Quiz {
                <RecordList game="Escape room" records={vec![Record::BestQuiz]} />
            }
            <TesterLink exercise={Exercise::EscapeRoom} />
        </>
    };
    html! {
        <GameLayout
            page={Page::EscapeRoom}
            handle={handle.clone()}
            {lead}
            modes={html! { <ModeLinks {modes} current={settings} /> }}
            news={news::news(room)}
            prompt={news::prompt(room.step())}
            {keyboard}
            file_name="escape-room.txt"
            tools={html! { <CopyButton label="Copy link" text={link} /> }}
            commentary={html! { if !is_roomy { <SolvedPuzzles room={room.clone()} handle={handle.clone()} /> } }}
            {aside}
            rules={html! { <Rules rules={RULES} rulings={RULINGS} /> }}
        >
            <Room room={room.clone()} handle={handle.clone()} shows_every_puzzle={is_roomy} />
        </GameLayout>
    }
}
