//! What Launch day says to its player.

use chrono::NaiveDate;
use itertools::Itertools;

use crate::logic::guessing;
use crate::logic::launch::{Launch, NUMBERS, Stage};
use crate::logic::lock::{self, POSITIONS};
use crate::logic::text::{counted, shortened};
use crate::ui::catalogue::{LAUNCH_DAY, SITE_NAME};
use crate::ui::components::{Keyboard, News, Outcome, Question};
use crate::ui::pages;

pub fn name(stage: Stage) -> &'static str {
    match stage {
        Stage::Cipher => "Signal",
        Stage::Lock => "Lock",
        Stage::Guess => "Course",
    }
}

fn amount(stage: Stage, count: usize) -> String {
    match stage {
        Stage::Cipher => counted(count, "try", "tries"),
        Stage::Lock => counted(count, "attempt", "attempts"),
        Stage::Guess => counted(count, "round won", "rounds won"),
    }
}

pub fn par(stage: Stage) -> String {
    amount(stage, stage.par())
}

pub fn score(launch: &Launch, stage: Stage) -> String {
    amount(stage, launch.score(stage))
}

pub fn question(launch: &Launch) -> Question {
    match launch.stage() {
        Some(Stage::Cipher) => Question {
            id: "key",
            ..Question::new(format!("Which key? Par is {}", par(Stage::Cipher)), Keyboard::Digits)
        },
        Some(Stage::Lock) => {
            let (attempt, par) = (launch.lock.finished_attempts() + 1, Stage::Lock.par());
            let dial = POSITIONS[launch.lock.position()];
            Question::new(format!("Attempt {attempt}, par {par}: {dial} dial"), Keyboard::Digits)
        }
        Some(Stage::Guess) | None => Question::new(guessing::console::PROMPT, Keyboard::Digits),
    }
}

/// Where a launch stands among the player's days.
pub struct Days {
    /// Given if this launch is the latest to count for it.
    pub streak: Option<u32>,
    pub is_late: bool,
    pub is_today_waiting: bool,
}

pub fn news(launch: &Launch, days: &Days) -> News {
    match launch.stage() {
        Some(Stage::Cipher) => signal(launch, days.is_late),
        Some(Stage::Lock) => News::Progress(hatch(launch)),
        Some(Stage::Guess) => News::Progress(course(launch)),
        None => ending(launch, days),
    }
}

/// The end of the sentence that says that a stage is done.
fn reward(launch: &Launch, stage: Stage) -> &'static str {
    if launch.has_booster(stage) { ", and a booster is yours!" } else { ", but over par." }
}

fn signal(launch: &Launch, is_late: bool) -> News {
    let tip = "The framed sign stands for a space.";
    match launch.keys_tried.last() {
        Some(key) => News::Miss(format!(
            "Key {} does not make it read. {tip}",
            shortened(&key.to_string(), 6)
        )),
        None if is_late => News::Progress(format!(
            "This is an earlier day's signal. Slide the alphabet until it reads. {tip}"
        )),
        None => News::Progress(format!(
            "Slide the alphabet until the signal reads. {tip} Par earns a booster."
        )),
    }
}

fn hatch(launch: &Launch) -> String {
    let (lock, reward) = (&launch.lock, reward(launch, Stage::Cipher));
    match (pages::lock::news::progress(lock), launch.hint()) {
        (None, _) => format!("Decoded{reward} Set all three dials by the clues, then press Enter."),
        (Some(progress), Some(hint)) if lock.position() > 0 => {
            format!("{progress} A hint: try {hint}.")
        }
        (Some(_), Some(hint)) => {
            format!("Still shut, and past par. A hint: {hint} suits all that you know.")
        }
        (Some(progress), None) => progress,
    }
}

fn course(launch: &Launch) -> String {
    let game = &launch.course;
    let Some(round) = game.latest() else {
        return format!(
            "It was {}{} Now set the course: win {} of {} rounds of hot and cold.",
            launch.lock.combination,
            reward(launch, Stage::Lock),
            Stage::Guess.par(),
            game.rounds.len()
        );
    };
    let next = match round.is_over() {
        true if game.wins() >= Stage::Guess.par() => {
            " The booster is safe. One more round, for glory!"
        }
        true => " The next round has a new secret.",
        false => "",
    };
    pages::guess::news::last_guess(game, round).unwrap_or_default() + next
}

fn ending(launch: &Launch, days: &Days) -> News {
    let (boosters, most) = (launch.rocket().boosters, Stage::ALL.len());
    let last_secret = launch.course.latest().filter(|round| !round.is_won());
    let sentences = [
        last_secret.map(|round| format!("The last secret was {}.", round.secret)),
        Some(format!("You earned {boosters} of {most} boosters.")),
        days.streak.filter(|&days| days > 1).map(|days| format!("{days} days in a row!")),
        Some(
            if days.is_today_waiting {
                "Today's launch is waiting."
            } else {
                "A new signal comes tomorrow."
            }
            .to_owned(),
        ),
    ];
    let (outcome, headline) = if boosters == most {
        (Outcome::Won, "Full power!")
    } else {
        (Outcome::Finished, "Launched!")
    };
    News::Ending {
        outcome,
        headline: headline.to_owned(),
        detail: sentences.into_iter().flatten().join(" "),
    }
}

/// A few lines that give no number of the puzzle away.
pub fn result_to_share(launch: &Launch, date: Option<NaiveDate>) -> String {
    let day = date.map_or("practice".to_owned(), |date| date.to_string());
    let rounds = pages::guess::news::ticks(&launch.course);
    format!(
        "{SITE_NAME}: {LAUNCH_DAY} {day}\n🚀{} {} of {} boosters\n📡 {}\n🔒 {}\n🎯 {rounds}\n",
        "🔥".repeat(launch.rocket().boosters),
        launch.rocket().boosters,
        Stage::ALL.len(),
        score(launch, Stage::Cipher),
        score(launch, Stage::Lock),
    )
}

pub fn rules() -> [String; 4] {
    let [signal, lock, course] = Stage::ALL.map(par);
    [
        format!("Every character of the signal was moved along the alphabet by one key. Sliding is free, and Enter tries a key. Par is {signal}."),
        format!(
            "The lock has three numbers from {} to {}, and an entry within {} of one fits. Each clue leaves a few choices, and the average ties them together. Par is {lock}, and reasoning always makes it.",
            NUMBERS.start(),
            NUMBERS.end(),
            lock::Rules::HANDOUT.tolerance
        ),
        format!("The course is a short tournament of the guessing game. Par is {course}."),
        "Everyone gets the same launch on a date. It counts for your streak if you begin it on its own day, and finish by the end of the next.".to_owned(),
    ]
}
