//! The combination lock.

mod news;
mod padlock;
mod set_combination;
mod share;

use yew::prelude::*;

use self::padlock::Padlock;
use self::set_combination::{SetCombination, use_combination_field};
use self::share::ShareButtons;
use crate::check::Exercise;
use crate::formats::address::Address;
use crate::formats::game::{Game, Program};
use crate::formats::page::Page;
use crate::formats::records::Record;
use crate::formats::settings::{LockNumbers, Settings};
use crate::logic::lock::{Combination, Mode, PROMPTS};
use crate::ui::components::{
    ChallengeButton, Confirm, GameLayout, GameNotStarted, Keyboard, LastGame, ModeLinks,
    RecordList, Rules, TesterLink,
};
use crate::ui::hooks::{GameHandle, use_game};

const RULES: &[&str] = &[
    "The combination is three whole numbers from 0 to 999. You always enter all three, in order.",
    "Stepwise: a number fits if it is within 3, and the lock tells you at once.",
    "Exact: each number must be equal. Tolerant: within 3. Both answer only after the third number.",
    "A lock that answers at the end is much safer. With numbers from 0 to 39, a careful thief opens the stepwise lock in 6 attempts. The tolerant one can take 216, and the exact one 64,000.",
];
const RULINGS: &[&str] = &[
    "You may enter any whole number, so -1 fits 2. The dial does not wrap around from 999 to 0.",
    "The console prints the same in every mode.",
    "A challenge keeps the mode that its sender chose. You can give it up after one whole attempt.",
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
    pub numbers: LockNumbers,
}

#[component]
pub fn LockPage(&Props { mode, numbers }: &Props) -> Html {
    let settings = Settings::Lock(mode, numbers);
    let handle = use_game(settings);
    let field = use_combination_field(mode, numbers);
    let Some(game @ Game { program: Program::Lock(lock), .. }) = handle.game() else {
        return html! { <GameNotStarted handle={handle.clone()} /> };
    };
    let shown = match numbers {
        LockNumbers::Shown(combination) => Some(combination),
        LockNumbers::Mystery | LockNumbers::Challenge(_) | LockNumbers::OldChallenge(_) => None,
    };
    let is_hidden = shown.is_none() && !game.is_over();

    let lead = match mode {
        Mode::Stepwise => "Get within 3 of each number. The lock tells you at once if it fits.",
        Mode::Exact => "All three numbers must be exact, and the lock answers only at the end.",
        Mode::Tolerant => "Get within 3 of each number. The lock answers only at the end.",
    };
    let modes =
        [("Stepwise", Mode::Stepwise), ("Exact", Mode::Exact), ("Tolerant", Mode::Tolerant)]
            .map(|(name, mode)| (name, Settings::Lock(mode, numbers)));
    let keyboard =
        if shown.is_some() && lock.takes_a_negative() { Keyboard::Full } else { Keyboard::Digits };
    let (other_lock, other_numbers) = match shown {
        Some(_) => ("Try a mystery lock", LockNumbers::Mystery),
        None => ("Use a known lock", LockNumbers::Shown(Combination::default())),
    };
    let tools = html! {
        <>
            <a class="button" href={Address::Game(Settings::Lock(mode, other_numbers)).to_string()}>
                { other_lock }
            </a>
            <ShareButtons {mode} combination={lock.combination} is_shown={shown.is_some()} field={field.clone()} />
            if is_hidden {
                <Confirm
                    label="Give up"
                    confirmation="Yes, show the numbers"
                    disabled={!game.may_give_up()}
                    onconfirm={handle.callback(GameHandle::give_up)}
                />
            }
        </>
    };
    let aside = html! {
        <>
            for game in handle.last_games.iter() {
                if let Program::Lock(lock) = &game.program {
                    <LastGame game={game.clone()} news={news::news(lock, game)}>
                        if let Some(challenge) = game.challenge() { <ChallengeButton {challenge} /> }
                    </LastGame>
                }
            }
            <SetCombination {field} />
            if shown.is_none() {
                <RecordList game="Mystery lock" records={vec![Record::fewest_attempts(mode)]} />
            }
            <TesterLink exercise={Exercise::of_lock(mode)} combination={shown.unwrap_or_default()} />
        </>
    };
    html! {
        <GameLayout
            page={Page::Lock}
            handle={handle.clone()}
            {lead}
            modes={html! { <ModeLinks modes={modes.to_vec()} current={settings} /> }}
            news={news::news(lock, game)}
            prompt={PROMPTS[lock.position()]}
            {keyboard}
            file_name="lock.txt"
            {tools}
            {aside}
            rules={html! { <Rules rules={RULES} rulings={RULINGS} /> }}
        >
            <Padlock lock={lock.clone()} {is_hidden} />
        </GameLayout>
    }
}
