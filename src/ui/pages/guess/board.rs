//! The picture of the guessing game: a scoreboard, the secret's planet and ten numbers to tap.

use yew::prelude::*;

use crate::logic::guessing::{GuessingGame, Mode, ROUNDS, Reply, Round, SECRETS, coach};
use crate::logic::text::counted;
use crate::ui::components::{prose, without_double_click};
use crate::ui::hooks::GameHandle;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GuessingGame,
    pub handle: GameHandle,
    pub is_coached: bool,
}

#[component]
pub fn Board(Props { game, handle, is_coached }: &Props) -> Html {
    let Some(round) = game.current().or(game.latest()) else { return Html::default() };
    let possible = is_coached.then(|| coach::possible(&round.tries));
    let is_ruled_out = |number| possible.as_ref().is_some_and(|left| !left.contains(&number));
    html! {
        <div class="round">
            if game.mode == Mode::Tournament {
                { scoreboard(game) }
            }
            { round_status(game, round) }
            <div class="number-line" translate="no">
                for number in SECRETS {
                    { number_button(number, round, is_ruled_out(number), handle) }
                }
            </div>
            if game.mode != Mode::Classic {
                <dl class="legend">
                    for hint in [Reply::Hot, Reply::Warm, Reply::Cold] {
                        <div class={heat(hint)}>
                            <dt translate="no">{ hint.to_string() }</dt>
                            <dd>{ hint.distance().unwrap_or_default() }</dd>
                        </div>
                    }
                </dl>
            }
        </div>
    }
}

/// A round that has just ended keeps the planet until the first guess of the next.
fn round_status(game: &GuessingGame, round: &Round) -> Html {
    let finished = game.just_finished();
    let played = game.finished_rounds();
    let is_tournament = game.mode == Mode::Tournament;
    let caption = match finished.map(Round::is_won) {
        _ if game.rating().is_some() => "Final score".to_owned(),
        Some(true) if is_tournament => format!("Round {played} won!"),
        Some(false) if is_tournament => format!("Round {played} lost"),
        Some(true) => "Found it!".to_owned(),
        Some(false) => "The secret".to_owned(),
        None if is_tournament => format!("Round {}", played + 1),
        None => "The secret".to_owned(),
    };
    let next_round =
        if finished.is_some() { format!("Round {}: ", played + 1) } else { String::new() };
    html! {
        // The key replays the animation for each round.
        <div key={played} class={classes!("moment", finished.map(result))}>
            <span class="planet" translate="no">
                { finished.map_or("?".to_owned(), |round| round.secret.to_string()) }
            </span>
            <div>
                <p class="caption">{ prose(caption) }</p>
                if game.rating().is_some() {
                    <p class="score" translate="no">{ game.wins() }<small>{ format!("/{ROUNDS}") }</small></p>
                } else if !round.is_over() {
                    <p class="pips" aria-hidden="true" translate="no">
                        { ["●".repeat(round.tries_left()), "○".repeat(round.tries.len())].concat() }
                    </p>
                    <p class="tries">
                        { prose(format!("{next_round}{} left", counted(round.tries_left(), "try", "tries"))) }
                    </p>
                }
            </div>
        </div>
    }
}

fn number_button(number: u16, round: &Round, is_ruled_out: bool, handle: &GameHandle) -> Html {
    let reply = round.tries.iter().find(|&&(guess, _)| guess == number).map(|&(_, reply)| reply);
    let is_spent = reply.is_some() || round.is_over();
    let guess = handle.callback(move |handle| handle.answer(&number.to_string()));
    html! {
        <button
            type="button"
            class={classes!(reply.map(heat).or(is_ruled_out.then_some("ruled-out")))}
            aria-disabled={is_spent.to_string()}
            onclick={(!is_spent).then(|| without_double_click(guess))}
        >
            <span class="number">{ number }</span>
            <span class="tag">{ reply.map(|reply| format!(" {reply}")).unwrap_or_default() }</span>
        </button>
    }
}

fn scoreboard(game: &GuessingGame) -> Html {
    let cell = |(index, round): (usize, &Round)| {
        let (class, mark, spoken) = match round.is_over().then(|| round.is_won()) {
            Some(true) => ("won", "✓", "won"),
            Some(false) => ("lost", "✗", "lost"),
            None if index == game.finished_rounds() => ("now", "▸", "being played"),
            None => ("later", "·", "still to play"),
        };
        html! {
            <li {class}>
                <span translate="no">{ index + 1 }</span>
                <span class="mark" aria-hidden="true" translate="no">{ mark }</span>
                <span class="unseen">{ prose(spoken) }</span>
            </li>
        }
    };
    html! { <ol class="scoreboard" aria-label="Rounds">{ for game.rounds.iter().enumerate().map(cell) }</ol> }
}

fn result(round: &Round) -> &'static str {
    if round.is_won() { "won" } else { "lost" }
}

fn heat(reply: Reply) -> &'static str {
    match reply {
        Reply::Right => "right",
        Reply::Hot => "hot",
        Reply::Warm => "warm",
        Reply::Cold => "cold",
        Reply::Wrong => "wrong",
    }
}
