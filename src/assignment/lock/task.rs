//! A lock as it is put to a student.

use super::Lock;
use crate::assignment::sample::{Sample, SampleText};
use crate::assignment::starter::starter;
use crate::assignment::task::Explained;
use crate::logic::Refusal;
use crate::logic::lock::{self, Combination, NUMBERS, PROMPTS, outcome};

impl Explained for Lock {
    fn title(&self) -> &'static str {
        if self.is_exact { "Combination lock" } else { "Combination lock with near misses" }
    }

    fn numbers(&self) -> Vec<String> {
        let combination = self.required.map(|required| format!("the combination {required}"));
        let tolerance = (!self.is_exact).then(|| format!("a tolerance of ±{}", self.tolerance()));
        tolerance.into_iter().chain(combination).collect()
    }

    fn summary(&self) -> String {
        let fits = self.fits();
        format!(
            "Your program is a lock with a combination of three numbers. It opens if each number that the user enters is {fits}."
        )
    }

    fn steps(&self) -> Vec<String> {
        let ([first, second, third], fits) = (PROMPTS, self.fits());
        vec![
            match self.required {
                Some(required) => {
                    format!("The combination is {required}. Keep its three numbers in variables.")
                }
                None => format!(
                    "Choose a combination, and keep its three whole numbers in variables. The sample's is {}.",
                    Combination::default()
                ),
            },
            format!(
                "Print `{first}` and read a whole number. Do the same with `{second}` and `{third}`"
            ),
            format!(
                "When all three are read, test them in a single `if`. If each is {fits}, print `{}`.",
                outcome(true)
            ),
            format!("Otherwise print `{}`. Either way, the program then ends.", outcome(false)),
        ]
    }

    fn sample(&self) -> Result<Vec<SampleText>, Refusal> {
        let combination = self.required.unwrap_or_default();
        let ([first, second, third], most) = (combination.0, self.tolerance());
        let answers = [(first + most).min(*NUMBERS.end()), second.saturating_sub(most), third];
        let game = lock::Lock::new(self.mode(), combination).with_rules(self.numbers);
        Ok(Sample::played(game, answers, lock::Lock::answer, lock::Lock::transcript)?.texts())
    }

    fn starter(&self) -> String {
        let places = [
            "Keep the combination in variables.",
            "Ask for the three numbers.",
            "Say whether the lock opens.",
        ];
        starter("ComboLock", &places, "")
    }
}

impl Lock {
    fn fits(&self) -> String {
        match self.tolerance() {
            0 => "exactly the right one for its place".to_owned(),
            most => format!("at most {most} above or below the right one for its place"),
        }
    }
}
