//! The combination lock.

mod dials;
pub mod news;
pub mod padlock;
mod rules;
mod set_combination;
mod share;

use yew::prelude::*;

use self::padlock::Padlock;
use self::set_combination::{set_combination, use_combination_field};
use self::share::ShareButtons;
use crate::formats::address::usual_combination;
use crate::formats::game::{Game, Program};
use crate::formats::page::Page;
use crate::formats::records::Record;
use crate::formats::settings::{LockNumbers, Settings};
use crate::logic::lock::{Mode, PROMPTS, Rules};
use crate::ui::components::{
    ChallengeButton, Confirm, GameLayout, Keyboard, Question, TesterLink, game_not_started,
    last_game, record_list,
};
use crate::ui::hooks::{GameHandle, use_game};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
    pub numbers: LockNumbers,
    pub rules: Rules,
}

#[component]
pub fn LockPage(&Props { mode, numbers, rules }: &Props) -> Html {
    let settings = Settings::Lock(mode, numbers, rules);
    let handle = use_game(settings);
    let field = use_combination_field(mode, numbers, rules);
    let Some(game @ Game { program: Program::Lock(lock), .. }) = handle.game() else {
        return game_not_started(&handle);
    };
    let shown = match numbers {
        LockNumbers::Shown(combination) => Some(combination),
        LockNumbers::Mystery | LockNumbers::Challenge(_) | LockNumbers::OldChallenge(_) => None,
    };
    let is_hidden = shown.is_none() && !game.is_over();

    let aim = news::aim(lock);
    let lead = match mode {
        Mode::Stepwise => format!("{aim} The lock tells you at once if it fits."),
        Mode::Exact | Mode::Tolerant => format!("{aim} The lock answers only at the end."),
    };
    let modes =
        [("Stepwise", Mode::Stepwise), ("Exact", Mode::Exact), ("Tolerant", Mode::Tolerant)]
            .map(|(name, mode)| (name, Settings::Lock(mode, numbers, rules)));
    let keyboard =
        if shown.is_some() && lock.takes_a_negative() { Keyboard::Full } else { Keyboard::Digits };
    let (other_lock, other_numbers) = match shown {
        Some(_) => ("Try a mystery lock", LockNumbers::Mystery),
        None => (
            "Use a known lock",
            LockNumbers::Shown(usual_combination(&handle.passed_on).parse().unwrap_or_default()),
        ),
    };
    let tools = html! {
        <>
            <a class="button" href={handle.address_of(Settings::Lock(mode, other_numbers, rules)).to_string()}>
                { other_lock }
            </a>
            <ShareButtons {mode} {rules} combination={lock.combination} is_shown={shown.is_some()} field={field.clone()} />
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
                    { last_game(game, news::news(lock, game), html! {
                        if let Some(challenge) = game.challenge() { <ChallengeButton {challenge} /> }
                    }) }
                }
            }
            { set_combination(&field) }
            if shown.is_none() && !settings.is_version() {
                { record_list("Mystery lock", &[Record::fewest_attempts(mode)], &handle.records) }
            }
            <TesterLink combination={shown} />
        </>
    };
    html! {
        <GameLayout
            page={Page::Lock}
            handle={handle.clone()}
            {lead}
            modes={modes.to_vec()}
            news={news::news(lock, game)}
            question={Question::new(PROMPTS[lock.position()], keyboard)}
            file_name="lock.txt"
            {tools}
            {aside}
            rules={rules::rules(mode, rules, matches!(numbers, LockNumbers::Challenge(_)))}
        >
            <Padlock lock={lock.clone()} handle={handle.clone()} range={lock.range()} {is_hidden} />
        </GameLayout>
    }
}
