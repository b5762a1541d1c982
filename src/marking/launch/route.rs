//! Finds the ways through the program's questions to a rocket and to a shifted message.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::iter;
use std::rc::Rc;

use itertools::Itertools;

use super::questions::{Answer, blindly, by_words, is_offered};
use crate::java::Site;
use crate::logic::cipher::Mode;
use crate::marking::dice::Dice;
use crate::marking::play::{Play, Tester};
use crate::marking::turn::Turn;

const MOST_ROUTES: usize = 600;
const LONGEST_ROUTE: usize = 10;

#[derive(Clone, Copy)]
pub struct Inputs<'m> {
    pub size: u16,
    pub boosters: u16,
    pub message: &'m str,
    pub key: u16,
}

/// What the routes are explored with. Shifting this message by this key needs no wrap.
pub const SAMPLE: Inputs = Inputs { size: 3, boosters: 2, message: "Hijack", key: 4 };

#[derive(Clone)]
pub struct Route {
    pub answers: Vec<Answer>,
    /// Where it leads with the sample.
    pub end: Rc<Turn>,
    /// Whether a question on the way was not understood, and was answered by its place alone.
    pub is_guessed: bool,
}

pub struct Routes<'a> {
    pub tester: &'a Tester<'a>,
    /// Every start of a route is among them, and the shortest come first.
    pub all: Vec<Route>,
    blind: OnceCell<Vec<Route>>,
}

impl Answer {
    fn text(&self, inputs: Inputs) -> String {
        match self {
            Self::Size => inputs.size.to_string(),
            Self::Boosters => inputs.boosters.to_string(),
            Self::Message => inputs.message.to_owned(),
            Self::Key => inputs.key.to_string(),
            Self::Fixed(text, _) => text.clone(),
        }
    }
}

impl Route {
    pub fn has(&self, wanted: &[Answer]) -> bool {
        wanted.iter().all(|answer| self.answers.contains(answer))
    }

    pub fn chosen_mode(&self) -> Option<Mode> {
        self.answers
            .iter()
            .rev()
            .find_map(|it| if let Answer::Fixed(_, mode) = it { *mode } else { None })
    }

    pub fn has_choice(&self) -> bool {
        self.answers.iter().any(|answer| matches!(answer, Answer::Fixed(..)))
    }
}

impl<'a> Routes<'a> {
    pub fn explore(tester: &'a Tester<'a>) -> Self {
        Self { tester, all: walk(tester, by_words), blind: OnceCell::new() }
    }

    /// Those routes, and then others that take no notice of the words. Only a right result shows
    /// that one of these is a real way through the program.
    pub fn any(&self) -> impl Iterator<Item = &Route> {
        let blind = iter::once_with(|| self.blind.get_or_init(|| walk(self.tester, blindly)));
        self.all.iter().chain(blind.flatten())
    }

    /// Follows a route with other inputs, as far as the program asks the same questions.
    pub fn follow(&self, route: &Route, inputs: Inputs) -> Rc<Turn> {
        let sites = route.end.history().skip(1).map(|turn| &turn.site).collect_vec();
        let mut play = self.tester.play(Dice::default(), &[]);
        for (answer, site) in route.answers.iter().zip(sites.into_iter().rev()) {
            if play.turn.site != *site {
                break;
            }
            play = play.answer(answer.text(inputs));
        }
        play.turn
    }
}

/// `options` gives the answers to try at a point, and whether they are only a guess.
fn walk<'a>(
    tester: &'a Tester<'a>,
    options: fn(&Play, &[Answer]) -> (Vec<Answer>, bool),
) -> Vec<Route> {
    let launch = tester.play(Dice::default(), &[]);
    let start = Route { answers: Vec::new(), end: Rc::clone(&launch.turn), is_guessed: false };
    let (mut found, mut queue) = (vec![start.clone()], VecDeque::from([(start, launch)]));
    while let Some((route, play)) = queue.pop_front().filter(|_| found.len() < MOST_ROUTES) {
        // A question that has been answered on the way here leads nowhere new.
        let is_repeat = play
            .turn
            .history()
            .skip(1)
            .any(|it| it.site == play.turn.site && it.prompt() == play.turn.prompt());
        if !play.turn.waits() || is_repeat || route.answers.len() == LONGEST_ROUTE {
            continue;
        }
        let (options, is_guessed) = options(&play, &route.answers);
        let mut seen: Vec<(Site, Vec<String>)> = Vec::new();
        for answer in options {
            let after = play.answer(answer.text(SAMPLE));
            let result =
                (after.turn.site.clone(), after.turn.said().map(|it| it.text.clone()).collect());
            // A choice may show only later, so all that the question offers are followed.
            if is_guessed || is_offered(&play.turn, &answer.text(SAMPLE)) || !seen.contains(&result)
            {
                seen.push(result);
                let (answers, end) =
                    ([route.answers.as_slice(), &[answer]].concat(), Rc::clone(&after.turn));
                let longer = Route { answers, end, is_guessed: route.is_guessed || is_guessed };
                found.push(longer.clone());
                queue.push_back((longer, after));
            }
        }
    }
    found
}
