//! The rules of the guessing game that is being played, in words.

use yew::Html;

use crate::logic::guessing::{GuessingGame, Mode, Rules};
use crate::logic::text::{in_words, listed};
use crate::ui::components::{rules_and_rulings, that_apply};

pub fn rules(GuessingGame { mode, rules: numbers, .. }: &GuessingGame) -> Html {
    let (range, is_handout) = (numbers.range(), *numbers == Rules::HANDOUT);
    let hints: Vec<String> = numbers
        .possible_hints()
        .into_iter()
        .map(|hint| format!("{} is {hint}", numbers.guess_that_gets(hint)))
        .collect();
    let ratings: Vec<String> = numbers
        .rating_bands()
        .into_iter()
        .map(|(rating, wins)| format!("{rating} for {wins}"))
        .collect();
    let (has_hints, has_rounds) = (numbers.has_hints(*mode), *mode == Mode::Tournament);
    let rules = [
        (true, &*format!("Find a secret number {range}, with {}.", numbers.tries_in_words())),
        (has_hints, &format!("After a miss, you get a hint: {}.", listed(&hints))),
        (
            has_rounds,
            &format!(
                "There are {} rounds. Your rating goes by your wins: {}.",
                in_words(numbers.rounds),
                listed(&ratings)
            ),
        ),
    ];
    let rulings = [
        (
            has_hints && numbers.tries.is_some(),
            "The last miss of a round is just “wrong”, with no hint.",
        ),
        (true, &format!("A guess that is not {range} costs no try. A repeated guess costs one.")),
        (
            has_hints && is_handout,
            "The handout's sample run calls 6 warm when the secret is 7. By its own rule that is hot.",
        ),
        (
            has_rounds,
            "A tournament also prints the rounds lost. The handout asks for that, and its sample leaves it out.",
        ),
    ];
    rules_and_rulings(&that_apply(&rules), &that_apply(&rulings))
}
