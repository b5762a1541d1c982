//! The lock's rules, in words.

use yew::Html;

use crate::logic::lock::{MYSTERY_NUMBERS, Mode, PROMPTS, Rules};
use crate::ui::components::{rules_and_rulings, that_apply};

pub fn rules(mode: Mode, numbers: Rules, is_challenge: bool) -> Html {
    let (tolerance, sweep) = (numbers.tolerance, numbers.sweep(Mode::Stepwise, MYSTERY_NUMBERS));
    let safety = format!(
        "A lock that answers at the end is much safer. With numbers from 0 to 39, a careful thief opens the stepwise lock in {sweep} attempts. The tolerant one can take {}, and the exact one 64,000.",
        sweep.pow(PROMPTS.len() as u32)
    );
    let stepwise = format!(
        "Stepwise: a number fits if it is within {tolerance}, and the lock tells you at once."
    );
    let others = format!(
        "Exact: each number must be equal. Tolerant: within {tolerance}. Both answer only after the third number."
    );
    let mut rules = vec![
        "The combination is three whole numbers from 0 to 999. You always enter all three, in order.",
        &stepwise,
        &others,
    ];
    // The widest tolerance takes in the whole dial.
    rules.extend((sweep > 1).then_some(safety.as_str()));
    let below_zero = format!(
        "You may enter any whole number, so -1 fits {}. The dial does not wrap around.",
        tolerance - 1
    );
    let rulings = [
        (mode != Mode::Exact, below_zero.as_str()),
        (
            mode == Mode::Stepwise,
            "The console does not say which numbers fit: it prints the same in every mode.",
        ),
        (
            is_challenge,
            "A challenge keeps the mode that its sender chose. You can give it up after one whole attempt.",
        ),
    ];
    rules_and_rulings(&rules, &that_apply(&rulings))
}
