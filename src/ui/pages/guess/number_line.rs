//! A narrow range, as a button for each number.

use yew::prelude::*;

use crate::logic::guessing::{GuessingGame, Reply, Response, Round};
use crate::ui::components::without_double_click;
use crate::ui::hooks::GameHandle;

/// As many as a small phone has room for.
pub const MOST_BUTTONS: usize = 21;
/// More than these stand in narrower columns.
const WIDE_BUTTONS: usize = 10;

pub fn number_line(
    game: &GuessingGame,
    round: &Round,
    is_coached: bool,
    handle: &GameHandle,
) -> Html {
    let possible = is_coached.then(|| game.coach().possible(&round.tries));
    let is_ruled_out = |number| possible.as_ref().is_some_and(|left| !left.contains(&number));
    let count = game.rules.secrets().len();
    html! {
        <div class={classes!("number-line", (count > WIDE_BUTTONS).then_some("crowded"))} style={format!("--numbers: {count}")} translate="no">
            for number in game.rules.secrets() {
                { button(number, round, is_ruled_out(number), handle) }
            }
        </div>
    }
}

fn button(number: u16, round: &Round, is_ruled_out: bool, handle: &GameHandle) -> Html {
    let said = round.tries.iter().find(|&&(guess, _)| guess == number).map(|&(_, said)| said);
    let is_spent = said.is_some() || round.is_over();
    let guess = handle.callback(move |handle| handle.answer(&number.to_string()));
    html! {
        <button
            type="button"
            class={classes!(said.map(heat).or(is_ruled_out.then_some("ruled-out")))}
            aria-disabled={is_spent.to_string()}
            onclick={(!is_spent).then(|| without_double_click(guess))}
        >
            <span class="number">{ number }</span>
            <span class="tag">{ said.map(|said| format!(" {said}")).unwrap_or_default() }</span>
        </button>
    }
}

/// The class that gives a response its colour.
pub fn heat(response: Response) -> &'static str {
    match response {
        Response::Plain(Reply::Right) => "right",
        Response::Plain(Reply::Hot) | Response::TooHigh => "hot",
        Response::Plain(Reply::Warm) => "warm",
        Response::Plain(Reply::Cold) | Response::TooLow => "cold",
        Response::Plain(Reply::Wrong) => "wrong",
    }
}
