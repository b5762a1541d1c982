//! The guessing game: a number line, a scoreboard and a coach.

use yew::prelude::*;

use super::model::{Model, single};
use super::play::{Play, Scene};
use super::share::{Share, checker_link};
use super::widgets::{aria, decoration, div, group, link, list, span, status, toggle, when};
use super::{home, rules};
use crate::browser;
use crate::logic::address::Address;
use crate::logic::check::Exercise;
use crate::logic::game::Settings;
use crate::logic::guessing::challenge::{self, Challenge};
use crate::logic::guessing::coach::{self, Advice};
use crate::logic::guessing::{
    GuessingGame, Mode, PROMPT, ROUNDS, Rating, Reply, Round, SECRETS, TRIES,
};
use crate::logic::lock::Combination;
use crate::logic::text::{counted, joined};

pub fn scene(game: &GuessingGame, settings: Settings, model: &Model<Play>, share: &Share) -> Scene {
    let play = model.get();
    let modes =
        [("Classic", Mode::Classic), ("Hints", Mode::Hints), ("Tournament", Mode::Tournament)];
    let tournament = game.mode == Mode::Tournament;
    let round = game.current().or(game.latest());
    let advice = if play.coached { coaching(game) } else { String::new() };
    Scene {
        title: home::GUESS.title,
        lead: match settings {
            Settings::Challenge(_) => "A challenge: the same ten secrets that your friend had.",
            Settings::Guess(Mode::Classic) => "A secret from 1 to 10, three tries and no hints.",
            Settings::Guess(Mode::Hints) => {
                "A secret from 1 to 10 and three tries. Hot is 1 away, warm 2, cold more."
            }
            _ => "Ten rounds with hints. Can you beat amateur?",
        },
        modes: modes
            .map(|(name, mode)| {
                link("", name, &Address::Game(Settings::Guess(mode)), mode == game.mode)
            })
            .into(),
        picture: div(
            "stack",
            [
                when(tournament, scoreboard(game)),
                when(
                    tournament && game.is_over(),
                    span(
                        "rating",
                        &format!("{}/{ROUNDS} · {}", game.wins(), Rating::of(game.wins())),
                    ),
                ),
                round.map(|round| round_picture(round, model)).unwrap_or_default(),
                status("coach", &advice),
            ],
        ),
        news: news(game),
        prompt: PROMPT.to_owned(),
        number_pad: true,
        tools: div(
            "contents",
            [
                toggle("Coach", play.coached, model.on_click(|play| play.coached = !play.coached)),
                Challenge::of(game)
                    .map(|challenge| challenge_buttons(game, challenge, share))
                    .unwrap_or_default(),
            ],
        ),
        beside: div(
            "stack",
            [
                home::figures(&[
                    ("Rounds won", play.records.rounds_won),
                    ("Streak", play.records.streak),
                    ("Best tournament", play.records.best_tournament),
                ]),
                checker_link(Exercise::of_guess(game.mode), Combination::default()),
            ],
        ),
        file_name: "guessing-game.txt",
        rules: &rules::GUESS,
    }
}

fn challenge_buttons(game: &GuessingGame, challenge: Challenge, share: &Share) -> Html {
    let address = Address::Game(Settings::Challenge(challenge));
    let link = browser::address::link_to(&address).unwrap_or_default();
    let result = format!("{}\n{link}", challenge::result(game));
    div(
        "contents",
        [
            share.link_button("Copy challenge link", &address),
            when(game.is_over(), share.copy_button("Copy result", result.into())),
        ],
    )
}

fn round_picture(round: &Round, model: &Model<Play>) -> Html {
    let (class, face) = match (round.is_over(), round.is_won()) {
        (false, _) => ("planet", "?".to_owned()),
        (true, won) => (if won { "planet won" } else { "planet lost" }, round.secret.to_string()),
    };
    let left = TRIES - round.tries.len();
    let pips = "●".repeat(left) + &"○".repeat(round.tries.len());
    let tries = format!("{} left", counted(left, "try", "tries"));
    let possible = model.get().coached.then(|| coach::possible(&round.tries));
    let stop = |number: u16| {
        let reply = round.tries.iter().find(|(guess, _)| *guess == number).map(|&(_, reply)| reply);
        let ruled_out = possible.as_ref().is_some_and(|possible| !possible.contains(&number));
        let class = match reply {
            Some(Reply::Right) => "right",
            Some(Reply::Hot) => "hot",
            Some(Reply::Warm) => "warm",
            Some(Reply::Cold) => "cold",
            Some(Reply::Wrong) => "wrong",
            None if ruled_out => "ruled-out",
            None => "",
        };
        let is_spent = reply.is_some() || round.is_over();
        let onclick =
            (!is_spent).then(|| single(model.on_choice(number.to_string(), Play::answer)));
        html! {
            <button type="button" CLASS={class} aria-disabled={aria(is_spent)} {onclick}>
                { span("number", &number.to_string()) }
                { span("tag", &reply.map(|reply| format!(" {reply}")).unwrap_or_default()) }
            </button>
        }
    };
    div(
        "round",
        [
            span(class, &face),
            div("tries", [decoration("pips", String::new(), pips.into()), tries.into()]),
            group("number-line", SECRETS.map(stop).collect()),
        ],
    )
}

fn scoreboard(game: &GuessingGame) -> Html {
    let cell = |(index, round): (usize, &Round)| {
        let (class, mark, meaning) = match (round.is_over(), round.is_won()) {
            (true, true) => ("won", "✓", " won"),
            (true, false) => ("lost", "✗", " lost"),
            _ if index == game.finished_rounds() => ("now", "▸", " being played"),
            _ => ("", "·", ""),
        };
        div(
            class,
            [span("", &(index + 1).to_string()), span("mark", mark), span("unseen", meaning)],
        )
    };
    list("scoreboard", game.rounds.iter().enumerate().map(cell).collect())
}

fn news(game: &GuessingGame) -> String {
    let Some((round, &(guess, reply))) =
        game.latest().and_then(|round| Some((round, round.tries.last()?)))
    else {
        return "Tap a number, or type one.".to_owned();
    };
    let mut news = match reply {
        Reply::Right => format!("{guess} is right, on try {}!", round.tries.len()),
        _ if round.is_over() => format!("{guess} is wrong. The secret was {}.", round.secret),
        _ => {
            return format!(
                "{guess} is {reply}. {} left.",
                counted(TRIES - round.tries.len(), "try", "tries")
            );
        }
    };
    if game.mode == Mode::Tournament {
        let (wins, played) = (game.wins(), game.finished_rounds());
        news += &if played == ROUNDS {
            format!(" You won {wins} of {ROUNDS}, and are rated {}.", Rating::of(wins))
        } else {
            format!(" That makes {wins} of {played}. Round {} has a new secret.", played + 1)
        };
    }
    news
}

fn coaching(game: &GuessingGame) -> String {
    let Some(round) = game.latest() else {
        return format!(
            "Coach: any number is possible. Best play wins {} secrets of 10.",
            coach::best_wins(game.mode)
        );
    };
    if !round.is_over() {
        return format!("Coach: still possible: {}.", joined(coach::possible(&round.tries), ", "));
    }
    match coach::review(game.mode, round) {
        None => "Coach: no guess of the last round could have been better.".to_owned(),
        Some(Advice { try_number, guess, better, possible, guess_wins, better_wins }) => format!(
            "Coach: in the last round, {better} was a better guess than {guess} on try {try_number}. It kept your chance at {better_wins} in {possible}, not {guess_wins} in {possible}."
        ),
    }
}
