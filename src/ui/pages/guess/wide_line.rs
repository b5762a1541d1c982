//! A wide range, as a line that narrows: the whole range above, and a slider over what is left.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::number_line::heat;
use crate::logic::guessing::{GuessingGame, Round};
use crate::logic::number::whole_in;
use crate::ui::components::on_enter;
use crate::ui::hooks::GameHandle;

const GUESSES_SHOWN: usize = 6;

pub fn wide_line(game: &GuessingGame, round: &Round, handle: &GameHandle) -> Html {
    let (rules, possible) = (&game.rules, game.coach().possible(&round.tries));
    let (&low, &high) =
        possible.first().zip(possible.last()).unwrap_or((&rules.lowest, &rules.highest));
    let place = |first: u16, last: u16| {
        format!("--from: {}; --to: {}", first - rules.lowest, last + 1 - rules.lowest)
    };
    let position = whole_in(&handle.typed(), "A guess", low..=high).unwrap_or(low.midpoint(high));
    let propose = Callback::from({
        let handle = handle.clone();
        move |slider: HtmlInputElement| handle.dial(slider.value_as_number() as i64)
    });
    let onkeydown = on_enter(handle.callback(move |handle| handle.answer(&position.to_string())));
    html! {
        <div class="wide-line" style={format!("--numbers: {}", rules.secrets().len())} translate="no">
            <div class="whole" aria-hidden="true">
                for (first, last) in stretches(&possible) { <span class="left" style={place(first, last)} /> }
                <span class="funnel" style={place(low, high)} />
                for &(guess, said) in &round.tries { <i class={heat(said)} style={place(guess, guess)} /> }
            </div>
            <div class="row">
                <span class="number">{ low }</span>
                <input
                    type="range"
                    aria-label="The numbers that are left"
                    min={low.to_string()}
                    max={high.to_string()}
                    value={position.to_string()}
                    disabled={round.is_over()}
                    oninput={propose.reform(|input: InputEvent| input.target_unchecked_into())}
                    onclick={propose.reform(|click: MouseEvent| click.target_unchecked_into())}
                    {onkeydown}
                />
                <span class="number">{ high }</span>
            </div>
            <ol class="guesses" aria-label="Your guesses, newest first">
                for &(guess, said) in round.tries.iter().rev().take(GUESSES_SHOWN) {
                    <li class={heat(said)}><b>{ guess }</b>{ format!(" {said}") }</li>
                }
            </ol>
        </div>
    }
}

/// The first and the last of each run of neighbours.
pub fn stretches(numbers: &[u16]) -> Vec<(u16, u16)> {
    let runs = numbers.chunk_by(|one, next| one + 1 == *next);
    runs.filter_map(|run| Some((*run.first()?, *run.last()?))).collect()
}
