//! Finds the guessing games in a program, or why there is none.

use std::rc::Rc;

use itertools::Itertools;

use super::drive::Game;
use super::secret::is_win;
use super::settings::setting;
use crate::check::guess::vocabulary::TURNS;
use crate::java::{Location, Reading};
use crate::logic::guessing::Rules;
use crate::tester::judgement::{NOT_REACHED, Unseen};
use crate::tester::play::dialogue::{answers, search};
use crate::tester::play::vocabulary::AGREEING;
use crate::tester::play::{Bench, Dice, Turn};
use crate::tester::replies::Reader;
use crate::tester::report::Reason;

/// How many questions may stand before the game, and how many games a menu may offer.
const QUESTIONS_BEFORE: usize = 3;
const MOST_GAMES: usize = 3;
/// A program without a game is followed for this many answers.
const LONGEST_WALK: usize = 100;

pub struct NoGame {
    pub why: Unseen,
    /// The turn that went wrong on the way.
    pub trouble: Option<Rc<Turn>>,
    /// Whether the program drew a random number before it ended.
    pub has_drawn: bool,
}

impl From<Unseen> for NoGame {
    fn from(why: Unseen) -> Self {
        Self { why, trouble: None, has_drawn: false }
    }
}

pub fn find_games(bench: &Rc<Bench>, numbers: &Rules) -> Result<Vec<Game>, NoGame> {
    let (opening, reader) = (bench.start(Dice::default(), &[]), Rc::new(Reader::new(bench)));
    // One answer stands out at a menu too, so that alone is the last resort.
    for accepts_fixed_secret in [false, true] {
        let game = |turn: &Rc<Turn>| Game::at(turn, numbers, &reader, accepts_fixed_secret);
        let games =
            search(&opening, QUESTIONS_BEFORE, AGREEING, game).take(MOST_GAMES).collect_vec();
        if let Some(why) = games.iter().find_map(chosen) {
            return Err(why);
        } else if !games.is_empty() {
            return Ok(games);
        }
    }
    let game = |turn: Rc<Turn>| Game::at(&turn, numbers, &reader, false);
    if let Some(why) = after_rising_answers(&opening).find_map(game).as_ref().and_then(chosen) {
        return Err(why);
    }
    // A program that ends whatever is typed has no game yet, unless it has tries and words for a win.
    let may_be_game = |last: &Turn| last.answers().len() > 1 && reader.literal(is_win).is_some();
    let way = "point at which the program takes a guess and tells a win from a miss";
    let mut walk = std::iter::successors(Some(opening), only_way_on).take(LONGEST_WALK);
    Err(match walk.find(|turn| !turn.waits()) {
        Some(last) if !last.has_ended() => NoGame { trouble: Some(last), ..NOT_REACHED.into() },
        Some(last) if !may_be_game(&last) => {
            NoGame { has_drawn: last.last_draw().is_some(), ..Unseen::NotWritten.into() }
        }
        _ => Unseen::no_way(way).into(),
    })
}

fn chosen(game: &Game) -> Option<NoGame> {
    setting(game)
        .map(|Location { line, .. }| Unseen::Unknown(Reason::PlayerChooses { line }).into())
}

/// The search gives each question the same answer, and as the two ends of a range that makes no game.
fn after_rising_answers(opening: &Rc<Turn>) -> impl Iterator<Item = Rc<Turn>> + use<> {
    (1..=QUESTIONS_BEFORE).scan(Rc::clone(opening), |turn, question| {
        *turn = turn.answer(10 * question);
        Some(Rc::clone(turn))
    })
}

/// The next turn, if it makes no difference what is typed.
fn only_way_on(turn: &Rc<Turn>) -> Option<Rc<Turn>> {
    let answered = answers(turn, AGREEING).into_iter().map(|answer| turn.answer(answer));
    let (wrong, sound): (Vec<_>, Vec<_>) = answered.partition(|next| next.went_wrong());
    let takes_number = turn.reading() == Some(Reading::Number) || turn.prompt_has(TURNS);
    let next = sound.first().or(wrong.first().filter(|_| takes_number));
    next.filter(|_| sound.iter().map(|next| next.response()).all_equal()).cloned()
}
