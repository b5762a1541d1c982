//! Finds the guessing game in a program, and takes it through its tests.

use itertools::Itertools;

use super::game::{Game, guesses, is_win};
use super::replies::Replies;
use super::round::Rounds;
use super::rules::{ENDS, rules};
use super::{secrets, standing, tournament};
use crate::check::Exercise;
use crate::check::guess::says::{Says, Sign};
use crate::check::words::Words;
use crate::logic::guessing::Mode;
use crate::marking::dialogue::{check_ending, is_menu, search, try_unusual};
use crate::marking::dice::Dice;
use crate::marking::faults::ProgramFault;
use crate::marking::play::{Play, Tester};
use crate::marking::sheet::Sheet;
use crate::marking::vocabulary::AGREEING;

pub fn test<'a>(tester: &'a Tester<'a>, told: Option<Exercise>) -> Sheet<'a> {
    let launch = tester.play(Dice::default(), &[]);
    let games = search(&launch, 3, AGREEING, is_first_guess).iter().map(Game::at).collect_vec();
    // A menu may offer several versions of the game.
    let modes = games.iter().map(|game| (game, Exercise::of_guess(detect(game)))).collect_vec();
    let chosen = modes.iter().find(|(_, detected)| Some(*detected) == told).or(modes.first());
    let exercise = told.or(chosen.map(|(_, detected)| *detected)).unwrap_or(Exercise::GuessClassic);
    let mut sheet = Sheet::new(tester, exercise, &rules(exercise));
    match chosen {
        Some((game, _)) => play(game, exercise.guess_mode(), &mut sheet),
        None if told.is_none() => {}
        None if launch.turn.has_ended() => {
            sheet.fail(ENDS, &launch.turn, None, ProgramFault::NotWritten("a guess"))
        }
        None => {
            let is_number = launch.turn.prompt().to_lowercase().contains("guess");
            let mut firsts = guesses().filter(|_| is_number).map(|guess| launch.answer(guess).turn);
            if sheet.survives(ENDS, &launch.turn) && firsts.all(|turn| sheet.survives(ENDS, &turn))
            {
                sheet.give_up("No point was found at which the program takes a guess and tells a win from a miss.");
            }
        }
    }
    sheet
}

/// The guess that wins depends on the roll, or else the replies say that this is a guess.
fn is_first_guess(play: &Play) -> bool {
    if !play.turn.waits() {
        return false;
    }
    let game = Game::at(play);
    let winners = Dice::all().take(6).map(|dice| game.winners(&game.start(dice))).collect_vec();
    let turns = guesses().map(|guess| play.answer(guess).turn).collect_vec();
    let count = |test: fn(Says) -> bool| {
        turns.iter().filter(|turn| game.find(turn, test).is_some()).count()
    };
    let replies = count(|says| matches!(says, Says::Reply(_) | Says::Outcome { .. }));
    let speaks_of_guessing =
        play.turn.said().any(|line| Words::of(&line.text).has(&["guess", "thinking"]));
    let is_lost = |says: Says| says == Says::Outcome { won: false };
    let can_be_lost = || {
        play.turn.last_roll().is_some()
            && game.find(&play.answer(1).answer(2).answer(3).turn, is_lost).is_some()
    };
    let depends_on_roll = !winners.iter().all_equal();
    let has_one_winner = count(is_win) == 1 && speaks_of_guessing;
    let answers_all = replies >= 8 && (speaks_of_guessing || count(is_win) > 0);
    depends_on_roll || !is_menu(&play.turn) && (has_one_winner || answers_all || can_be_lost())
}

fn detect(game: &Game) -> Mode {
    let start = Dice::all().take(12).map(|dice| game.start(dice)).filter_map(|start| {
        game.winners(&start).into_iter().exactly_one().ok().map(|secret| (start, secret))
    });
    let (mut rounds, mut scratch) =
        (Rounds::new(game), Sheet::new(game.tester, Exercise::GuessClassic, &[]));
    for (start, secret) in start.take(3) {
        guesses().for_each(|guess| _ = rounds.guess(&start, secret, guess, 0, &mut scratch));
    }
    let has_ratings = game.tester.texts().any(|text| {
        Words::of(&text).read().signs.iter().any(|(sign, _)| matches!(sign, Sign::Rating(_)))
    });
    let goes_on = |play: &Play| {
        let counts_rounds = play.turn.said().any(|line| {
            game.says(line).iter().any(|it| matches!(it, Says::RoundNumber(_) | Says::Wins { .. }))
        });
        play.turn.waits() && has_ratings
            || game.reads_guess(&play.turn) && game.is_over(&play.turn) && counts_rounds
    };
    if rounds.ends.iter().any(|(play, ..)| goes_on(play)) {
        Mode::Tournament
    } else if Replies::new(game, &rounds.tried).has_hints() {
        Mode::Hints
    } else {
        Mode::Classic
    }
}

fn play(game: &Game, mode: Mode, sheet: &mut Sheet) {
    let mut rounds = Rounds::new(game);
    for (&secret, start) in &secrets::survey(game, sheet) {
        rounds.explore(start, secret, &[], sheet);
    }
    if mode == Mode::Tournament && !rounds.ends.is_empty() {
        let tournaments = tournament::play_all(&mut rounds, sheet);
        standing::judge(game, &tournaments, sheet);
    } else {
        for (play, secret, _) in
            rounds.ends.iter().unique_by(|(play, _, has_won)| (&play.turn.site, has_won))
        {
            check_ending(
                play,
                game.reads_guess(&play.turn) && !rounds.goes_on(play, *secret),
                ENDS,
                sheet,
            );
        }
    }
    rounds.check_tries(sheet);
    Replies::new(game, &rounds.tried).judge(mode, sheet);
    try_unusual(&game.start(Dice::default()), "five", "a word for a guess", sheet);
    try_unusual(&game.start(Dice::default()), "11", "a guess outside 1 to 10", sheet);
}
