//! The lock: three tumblers and a shackle.

use yew::prelude::*;

use super::model::Model;
use super::play::{Play, Scene};
use super::share::{Share, checker_link};
use super::widgets::{
    Field, confirm, decoration, div, form, group, link, list, span, submit, when,
};
use super::{home, rules};
use crate::logic::address::Address;
use crate::logic::check::Exercise;
use crate::logic::game::{Game, Settings};
use crate::logic::lock::{Combination, Lock, Mode, PROMPTS, outcome};
use crate::logic::text::{counted, joined};

const EARLIER_ATTEMPTS_SHOWN: usize = 6;

pub fn scene(lock: &Lock, game: &Game, model: &Model<Play>, share: &Share) -> Scene {
    let mystery = game.settings == Settings::Lock(lock.mode, None);
    let combination = (!mystery).then_some(lock.combination);
    let address = |mode: Mode, combination| Address::Game(Settings::Lock(mode, combination));
    let modes =
        [("Stepwise", Mode::Stepwise), ("Exact", Mode::Exact), ("Tolerant", Mode::Tolerant)];
    let other_lock = if mystery {
        link(
            "button",
            "Use a known combination",
            &address(lock.mode, Some(Combination::default())),
            false,
        )
    } else {
        link("button", "Try a mystery lock", &address(lock.mode, None), false)
    };
    Scene {
        title: home::LOCK.title,
        lead: match lock.mode {
            Mode::Stepwise => "Get within 3 of each number. Every tumbler tells you at once.",
            Mode::Exact => {
                "All three numbers must be exact, and the lock tells you only at the end."
            }
            Mode::Tolerant => "Get within 3 of each number. The lock tells you only at the end.",
        },
        modes: modes
            .map(|(name, mode)| link("", name, &address(mode, combination), mode == lock.mode))
            .into(),
        picture: picture(lock, mystery && !game.is_over()),
        news: news(lock, mystery, game.gave_up),
        prompt: PROMPTS[lock.position()].to_owned(),
        number_pad: true,
        tools: div(
            "contents",
            [
                other_lock,
                share.link_button("Copy link", &Address::Game(game.settings)),
                when(
                    mystery && !game.is_over(),
                    confirm("Give up", "Yes, show the numbers", model.on_click(Play::give_up)),
                ),
            ],
        ),
        beside: div(
            "stack",
            [
                combination_form(model),
                when(
                    mystery,
                    home::figures(&[("Fewest attempts", model.get().records.fewest_attempts)]),
                ),
                checker_link(Exercise::of_lock(lock.mode), combination.unwrap_or_default()),
            ],
        ),
        file_name: "lock.txt",
        rules: &rules::LOCK,
    }
}

fn picture(lock: &Lock, hidden: bool) -> Html {
    let mut attempts = lock.attempts().rev();
    let shown = attempts.next().unwrap_or_default();
    let tumbler = |position: usize| {
        let (class, verdict) = match lock.shown_fit(shown, position) {
            Some(true) => ("tumbler fits", "✓ fits"),
            Some(false) => ("tumbler misses", "✗ misses"),
            None if position == lock.position() && shown.len() < PROMPTS.len() => {
                ("tumbler next", "next")
            }
            None => ("tumbler", ""),
        };
        let number = shown.get(position).map_or("–".to_owned(), u16::to_string);
        div(class, [span("wheel", &number), span("verdict", verdict)])
    };
    let earlier = |attempt: &[u16]| {
        let mark = |(position, number): (usize, &u16)| {
            let fit = lock.shown_fit(attempt, position);
            format!("{number}{}", fit.map_or("", |fits| if fits { "✓" } else { "✗" }))
        };
        joined(attempt.iter().enumerate().map(mark), " ").into()
    };
    let plate = if hidden { "? - ? - ?".to_owned() } else { lock.combination.to_string() };
    div(
        if lock.is_open() { "padlock open" } else { "padlock" },
        [
            decoration("shackle", String::new(), Html::default()),
            div(
                "case",
                [
                    group("tumblers", (0..PROMPTS.len()).map(tumbler).collect()),
                    span("plate", &plate),
                ],
            ),
            list("earlier", attempts.take(EARLIER_ATTEMPTS_SHOWN).map(earlier).collect()),
        ],
    )
}

fn news(lock: &Lock, mystery: bool, gave_up: bool) -> String {
    let (finished, position) = (lock.finished_attempts(), lock.position());
    let attempts = counted(finished, "attempt", "attempts");
    if gave_up {
        return format!("The combination was {}. You made {attempts}.", lock.combination);
    }
    if lock.is_open() {
        let [stepwise, tolerant, exact] =
            [Mode::Stepwise, Mode::Tolerant, Mode::Exact].map(Mode::attempts_needed);
        let used = if lock.mode == Mode::Stepwise {
            "tests each number as it is entered"
        } else {
            "tests only at the end"
        };
        let exactly = if lock.mode == Mode::Exact {
            format!(", or {exact} if each must be exact")
        } else {
            String::new()
        };
        return format!(
            "Open, after {attempts}! This lock {used}. With numbers from 0 to 39, testing each at once lets {stepwise} attempts find any combination; testing at the end can take {tolerant}{exactly}."
        );
    }
    let Some(attempt) = lock.attempts().next_back() else {
        let known = "The combination is on the lock. How far off can you be?";
        let most = lock.mode.attempts_needed();
        let unknown =
            format!("Three random numbers from 0 to 39. With care, {most} attempts are enough.");
        return if mystery { unknown } else { known.to_owned() };
    };
    let last = attempt.len() - 1;
    let fit = lock
        .shown_fit(attempt, last)
        .map_or("is entered", |fits| if fits { "fits" } else { "misses" });
    if position == 0 {
        format!("{} {fit}. {}. On to attempt {}.", attempt[last], outcome(false), finished + 1)
    } else {
        format!("Attempt {}: {} {fit}.", finished + 1, attempt[last])
    }
}

fn combination_form(model: &Model<Play>) -> Html {
    let play = model.get();
    let field = Field {
        id: "combination",
        label: "Set a combination, like 5-16-30",
        value: &play.typed_combination,
        number_pad: false,
        refusal: play.combination_refusal.as_ref(),
        oninput: model.on_input(|play, typed| play.typed_combination = typed.to_owned()),
        beside: submit("", "Set", "#combination"),
    };
    form(model.on(Play::set_combination), field.view())
}
