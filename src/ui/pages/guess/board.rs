//! The picture of the guessing game: a scoreboard, the secret's planet and the numbers.

use yew::prelude::*;

use super::number_line::{MOST_BUTTONS, heat, number_line};
use super::wide_line::wide_line;
use crate::logic::guessing::{GuessingGame, Mode, Round};
use crate::logic::text::counted;
use crate::ui::components::prose;
use crate::ui::hooks::GameHandle;

pub fn board(game: &GuessingGame, handle: &GameHandle, is_coached: bool, coach: Html) -> Html {
    let Some(round) = game.current().or(game.latest()) else { return Html::default() };
    let rules = &game.rules;
    let hints = rules.possible_hints().into_iter().filter(|_| rules.has_hints(game.mode));
    let legend: Vec<_> = hints.filter_map(|hint| Some((hint, rules.distance(hint)?))).collect();
    html! {
        <div class="round">
            if game.mode == Mode::Tournament {
                { scoreboard(game) }
            }
            { round_status(game, round) }
            { coach }
            if rules.secrets().len() <= MOST_BUTTONS {
                { number_line(game, round, is_coached, handle) }
            } else {
                { wide_line(game, round, handle) }
            }
            if !legend.is_empty() {
                <dl class="legend">
                    for (hint, distance) in legend {
                        <div class={heat(hint)}>
                            <dt translate="no">{ hint.to_string() }</dt>
                            <dd>{ distance }</dd>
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
                    <p class="score" translate="no">{ game.wins() }<small>{ format!("/{}", game.rounds.len()) }</small></p>
                } else if let Some(left) = round.tries_left.filter(|_| !round.is_over()) {
                    <p class="pips" aria-hidden="true" translate="no">
                        { ["●".repeat(left), "○".repeat(round.tries.len())].concat() }
                    </p>
                    <p class="tries">
                        { prose(format!("{next_round}{} left", counted(left, "try", "tries"))) }
                    </p>
                } else if !round.is_over() {
                    <p class="tries">{ prose(format!("Guess number {}", round.tries.len() + 1)) }</p>
                }
            </div>
        </div>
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
    let style = format!("--rounds: {}", game.rounds.len());
    html! { <ol class="scoreboard" {style} aria-label="Rounds">{ for game.rounds.iter().enumerate().map(cell) }</ol> }
}

fn result(round: &Round) -> &'static str {
    if round.is_won() { "won" } else { "lost" }
}
