//! Judges what a game says to each guess. Words that are not known are understood by when they come.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::faults::GameFault;
use super::game::{Game, is_win};
use super::round::Tried;
use super::rules::{HINTS, LOSS, WIN};
use crate::check::guess::faults::{GuessFault, THIRD_HINT};
use crate::check::guess::says::Says;
use crate::check::guess::vocabulary::{GAME_OVER, WHOLE_GAME};
use crate::check::words::Words;
use crate::logic::guessing::{Mode, Reply};
use crate::logic::number::Decimal;
use crate::marking::sheet::Sheet;
use crate::marking::turn::Printed;

const OWN_HINTS: &str =
    "Some hints are in words of the program's own. They were understood by when they are printed.";

pub struct Replies<'t, 'a> {
    game: &'t Game<'a>,
    tried: &'t [Tried],
    /// How often each shape of line follows a win, a miss with tries left, and a loss.
    counts: HashMap<&'t str, [usize; 3]>,
    totals: [usize; 3],
}

const WINS: usize = 0;
const MISSES: usize = 1;
const LOSSES: usize = 2;

fn kind(tried: &Tried) -> usize {
    if tried.wins() {
        WINS
    } else if tried.loses() {
        LOSSES
    } else {
        MISSES
    }
}

fn hint_of(says: Says) -> Option<Reply> {
    if let Says::Reply(reply) = says { Some(reply).filter(|it| it.is_hint()) } else { None }
}

impl<'t, 'a> Replies<'t, 'a> {
    pub fn new(game: &'t Game<'a>, tried: &'t [Tried]) -> Self {
        let (mut counts, mut totals) = (HashMap::<&str, [usize; 3]>::new(), [0; 3]);
        for one in tried {
            totals[kind(one)] += 1;
            game.reply(&one.turn)
                .for_each(|line| counts.entry(&line.shape).or_default()[kind(one)] += 1);
        }
        Self { game, tried, counts, totals }
    }

    /// The share of this kind of guess that the line follows.
    fn share(&self, line: &Printed, kind: usize) -> f64 {
        self.counts
            .get(line.shape.as_str())
            .map_or(0.0, |it| it[kind] as f64 / self.totals[kind].max(1) as f64)
    }

    fn misses(&self) -> impl Iterator<Item = &'t Tried> + use<'t> {
        self.tried.iter().filter(|it| kind(it) == MISSES)
    }

    /// Whether near and far misses are answered differently.
    pub fn has_hints(&self) -> bool {
        let shapes = |hint: Reply| -> HashSet<&str> {
            let misses = self.misses().filter(|it| Reply::hint(it.guess, it.secret) == hint);
            misses
                .flat_map(|it| self.game.reply(&it.turn))
                .map(|line| line.shape.as_str())
                .collect()
        };
        self.misses().any(|it| self.game.find(&it.turn, |says| hint_of(says).is_some()).is_some())
            || shapes(Reply::Hot) != shapes(Reply::Cold)
    }

    pub fn judge(&self, mode: Mode, sheet: &mut Sheet) {
        for tried in self.tried {
            if tried.wins() {
                self.judge_win(tried, sheet);
            } else {
                self.judge_miss(tried, mode, sheet);
            }
            if tried.loses() {
                self.judge_loss(tried, mode, sheet);
            }
        }
        if mode != Mode::Classic {
            self.judge_own_hints(sheet);
        }
    }

    /// A line is held against a win only if the program also says it where it is true.
    fn judge_win(&self, tried: &Tried, sheet: &mut Sheet) {
        let Tried { secret, guess, turn, .. } = tried;
        let is_inverted = self
            .tried
            .iter()
            .filter(|it| it.loses())
            .all(|it| self.game.find(&it.turn, is_win).is_some());
        for line in self.game.reply(turn) {
            let is_elsewhere = self.share(line, MISSES) + self.share(line, LOSSES) > 0.0;
            for &says in self.game.says(line).iter() {
                match says {
                    Says::Reply(said)
                        if said != Reply::Right && is_elsewhere && !self.is_routine(line) =>
                    {
                        let (guess, secret, due) = (*guess, *secret, Reply::Right);
                        sheet.fail(
                            WIN,
                            turn,
                            Some(line),
                            GuessFault::WrongReply {
                                guess,
                                secret,
                                said,
                                due,
                                has_near_hint: true,
                            },
                        );
                    }
                    Says::Outcome { won: false }
                        if self.share(line, LOSSES) > 0.0 || is_inverted =>
                    {
                        sheet.fail(
                            WIN,
                            turn,
                            Some(line),
                            GuessFault::WrongOutcome { guess: decimal(*guess), won: true },
                        );
                    }
                    _ => {}
                }
            }
        }
        let is_own = |line: &Printed| {
            self.share(line, WINS)
                > self.share(line, MISSES)
                    + self.share(line, LOSSES)
                    + 0.1 / self.totals[WINS] as f64
        };
        let is_score = |says: Says| matches!(says, Says::Wins { .. });
        if self.game.find(turn, |says| is_win(says) || is_score(says)).is_some()
            || self.game.reply(turn).any(is_own)
        {
            sheet.pass(WIN);
        } else {
            sheet.fail(WIN, turn, None, GameFault::NoWinMessage);
        }
    }

    /// Whether a line closes every round, won or lost, and no other turn.
    fn is_routine(&self, line: &Printed) -> bool {
        self.share(line, MISSES) == 0.0
            && (self.share(line, WINS) - self.share(line, LOSSES)).abs() < 0.15
    }

    fn judge_miss(&self, tried: &Tried, mode: Mode, sheet: &mut Sheet) {
        let &Tried { secret, guess, index, ref turn } = tried;
        let due = Reply::hint(guess, secret);
        for line in self.game.reply(turn) {
            for &says in self.game.says(line).iter() {
                let is_sure_win = self.share(line, WINS) > 0.2
                    && (!self.is_routine(line)
                        || says == Says::Outcome { won: true } && mode != Mode::Tournament);
                match (says, hint_of(says)) {
                    (_, Some(said)) if said != due && mode != Mode::Classic => {
                        let has_near_hint = self.has_near_hint(guess > secret);
                        sheet.fail(
                            HINTS,
                            turn,
                            Some(line),
                            GuessFault::WrongReply { guess, secret, said, due, has_near_hint },
                        );
                    }
                    (_, Some(_)) if tried.loses() => sheet.note(THIRD_HINT),
                    (_, Some(_)) => sheet.pass(HINTS),
                    _ if is_win(says) && is_sure_win && self.share(line, MISSES) < 0.99 => {
                        sheet.fail(
                            WIN,
                            turn,
                            Some(line),
                            GuessFault::WrongOutcome { guess: decimal(guess), won: false },
                        );
                    }
                    (Says::Outcome { won: false }, _)
                        if !tried.loses()
                            && self.share(line, LOSSES) > 0.0
                            && Words::of(&line.text).has(WHOLE_GAME)
                            && !line.shape.contains('#') =>
                    {
                        sheet.fail(
                            LOSS,
                            turn,
                            Some(line),
                            GuessFault::LossTooEarly { misses: index + 1 },
                        );
                    }
                    _ => {}
                }
            }
        }
    }

    /// Whether any guess on this side of the secret is rightly called hot or warm.
    fn has_near_hint(&self, is_above: bool) -> bool {
        self.misses().filter(|it| (it.guess > it.secret) == is_above).any(|it| {
            let due = Reply::hint(it.guess, it.secret);
            due != Reply::Cold
                && self.game.find(&it.turn, |says| hint_of(says) == Some(due)).is_some()
        })
    }

    fn judge_loss(&self, tried: &Tried, mode: Mode, sheet: &mut Sheet) {
        let Tried { secret, turn, .. } = tried;
        // In a tournament, the score tells it.
        let mut is_told = mode == Mode::Tournament;
        for line in self.game.reply(turn) {
            let (said, is_own) = (self.game.says(line), self.share(line, MISSES) == 0.0);
            if let Some(&Says::Secret(told)) = said.iter().find(|it| matches!(it, Says::Secret(_)))
                && let Some(told) = told.whole().filter(|_| {
                    is_own && !Words::of(&line.text).numbers.contains(&decimal(*secret))
                })
            {
                sheet.fail(
                    LOSS,
                    turn,
                    Some(line),
                    GuessFault::SecretChanged { known: *secret, told },
                );
            }
            is_told |=
                said.iter().any(|it| matches!(it, Says::Outcome { won: false } | Says::Secret(_)))
                    || is_own
                        && self.share(line, WINS) == 0.0
                        && !said.iter().any(|&it| hint_of(it).is_some())
                        && line.text.contains(' ')
                    || is_own && Words::of(&line.text).has(GAME_OVER);
        }
        if is_told {
            sheet.pass(LOSS)
        } else {
            sheet.fail(LOSS, turn, None, GuessFault::NoFailureMessage)
        }
    }

    /// Whatever its words, one and the same reply cannot stand for two distances.
    fn judge_own_hints(&self, sheet: &mut Sheet) {
        let has_known_hint =
            |it: &Tried| self.game.find(&it.turn, |says| hint_of(says).is_some()).is_some();
        let shapes = |it: &&'t Tried| {
            self.game.reply(&it.turn).map(|line| line.shape.as_str()).collect_vec()
        };
        let due = |it: &Tried| Reply::hint(it.guess, it.secret);
        let groups = self.misses().filter(|it| !has_known_hint(it)).into_group_map_by(shapes);
        for (_, group) in groups.iter().sorted_by_key(|(shapes, _)| *shapes) {
            let says_nothing_new =
                |it: &Tried| self.game.find(&it.turn, |says| says == Says::Unknown).is_none();
            let texts =
                |it: &'t Tried| self.game.reply(&it.turn).map(|line| &line.text).collect_vec();
            let meaning = [Reply::Hot, Reply::Warm, Reply::Cold]
                .into_iter()
                .max_by_key(|&hint| group.iter().filter(|it| due(it) == hint).count());
            let Some(odd) =
                group.iter().find(|it| Some(due(it)) != meaning || says_nothing_new(it))
            else {
                sheet.note(OWN_HINTS);
                sheet.pass(HINTS);
                continue;
            };
            let line = self.game.reply(&odd.turn).next();
            let is_ambiguous =
                group.iter().any(|other| due(other) != due(odd) && texts(other) == texts(odd));
            match line.filter(|_| !is_ambiguous && !says_nothing_new(odd)) {
                Some(line) => sheet.unread(HINTS, line, "hot, warm or cold"),
                None => sheet.fail(
                    HINTS,
                    &odd.turn,
                    line,
                    GuessFault::NoHint { guess: odd.guess, due: Some(due(odd)) },
                ),
            }
        }
    }
}

fn decimal(number: i64) -> Decimal {
    Decimal::from(number as i32)
}
