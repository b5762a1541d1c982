//! Finds the ways through the program's questions to a rocket and to a shifted message.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::iter;
use std::rc::Rc;

use itertools::Itertools;

use super::questions::{Answer, Inputs, Options, SAMPLE, blindly, by_words, is_offered};
use crate::java::State;
use crate::logic::cipher::Mode;
use crate::tester::judgement::{NOT_REACHED, Unseen};
use crate::tester::play::{Bench, Dice, Turn};

const MOST_ROUTES: usize = 600;
const LONGEST_ROUTE: usize = 10;

pub struct Route {
    pub answers: Vec<Answer>,
    /// Where it leads with the sample.
    pub end: Rc<Turn>,
    /// Whether a question on the way was not understood, and was answered by its place alone.
    pub is_guessed: bool,
}

pub struct Routes {
    pub bench: Rc<Bench>,
    /// Every start of a route is among them, and the shortest come first.
    pub by_words: Vec<Route>,
    blind: OnceCell<Vec<Route>>,
    is_far_enough: fn(&Route) -> bool,
}

impl Route {
    pub fn has(&self, wanted: &[Answer]) -> bool {
        wanted.iter().all(|answer| self.answers.contains(answer))
    }

    pub fn chosen_mode(&self) -> Option<Mode> {
        let mode =
            |answer: &Answer| if let Answer::Choice(_, mode) = answer { *mode } else { None };
        self.answers.iter().rev().find_map(mode)
    }

    /// Whether its last answer is one that the program asked for, so that it must cope with it.
    pub fn is_proper(&self) -> bool {
        !self.is_guessed && !matches!(self.answers.last(), Some(Answer::Choice(_, None)))
    }

    /// The same way with other inputs, as far as the program asks the same questions.
    pub fn follow(&self, inputs: Inputs) -> Rc<Turn> {
        let earlier = iter::successors(self.end.previous.as_ref(), |turn| turn.previous.as_ref());
        let mut steps = earlier.collect_vec().into_iter().rev().zip(&self.answers).peekable();
        // As far as the answers are the sample's, the run is the same.
        while steps.next_if(|(_, answer)| answer.text(inputs) == answer.text(SAMPLE)).is_some() {}
        let mut turn = Rc::clone(steps.peek().map_or(&self.end, |(question, _)| question));
        while let Some((_, answer)) = steps.next_if(|(question, _)| question.site == turn.site) {
            turn = turn.answer(answer.text(inputs));
        }
        turn
    }

    /// A question that has been answered on the way here leads nowhere new.
    fn goes_on(&self) -> bool {
        let end = &self.end;
        let is_same =
            |turn: &Turn| turn.site == end.site && turn.prompt().text == end.prompt().text;
        end.waits() && self.answers.len() < LONGEST_ROUTE && !end.history().skip(1).any(is_same)
    }

    /// The routes that are one answer longer.
    fn branches(&self, Options { answers, are_guessed }: Options) -> Vec<Self> {
        let (mut branches, mut responses) = (Vec::new(), HashSet::new());
        for answer in answers {
            let text = answer.text(SAMPLE);
            let end = self.end.answer(&text);
            let is_word = answer.is_choice() && text.parse::<i32>().is_err();
            if is_word && crashes_with("NumberFormatException", &end) {
                continue;
            }
            let said = end.said().map(|line| &line.text).join("\n");
            let is_new = responses.insert((end.site.clone(), said));
            // A choice may show only later, so all that the question offers are followed.
            if is_new || are_guessed || is_offered(&self.end, &text) {
                let answers = [self.answers.as_slice(), &[answer]].concat();
                branches.push(Self { answers, end, is_guessed: self.is_guessed || are_guessed });
            }
        }
        branches
    }
}

impl Routes {
    /// No route goes on past one that `is_far_enough`.
    pub fn explore(bench: &Rc<Bench>, is_far_enough: fn(&Route) -> bool) -> Self {
        let by_words = walk(bench, by_words, is_far_enough);
        Self { bench: Rc::clone(bench), by_words, blind: OnceCell::new(), is_far_enough }
    }

    /// Those by words, and then others that take no notice of the words. Only a right result shows
    /// that one of these is a real way through the program.
    pub fn all(&self) -> impl Iterator<Item = &Route> {
        let walk_blindly = || walk(&self.bench, blindly, self.is_far_enough);
        let blind = iter::once_with(move || self.blind.get_or_init(walk_blindly));
        self.by_words.iter().chain(blind.flatten())
    }

    /// Those that go wrong on an answer that the program asked for.
    pub fn troubles(&self) -> impl Iterator<Item = &Route> {
        self.by_words.iter().filter(|route| route.is_proper() && route.end.went_wrong())
    }

    /// Why no route has a part. It is unwritten only if every question was understood.
    pub fn why_no(&self, way: &str) -> Unseen {
        if self.by_words.iter().any(|route| route.is_guessed) {
            Unseen::no_way(way)
        } else if self.troubles().next().is_some() {
            NOT_REACHED
        } else {
            Unseen::NotWritten
        }
    }
}

pub fn crashes_with(class: &str, turn: &Turn) -> bool {
    matches!(turn.state(), State::Crashed(crash) if crash.class == class)
}

fn walk(
    bench: &Rc<Bench>,
    options: fn(&Turn, &[Answer]) -> Options,
    is_far_enough: fn(&Route) -> bool,
) -> Vec<Route> {
    let end = bench.start(Dice::default(), &[]);
    let mut routes = vec![Route { answers: Vec::new(), end, is_guessed: false }];
    for next in 0.. {
        let Some(route) = routes.get(next).filter(|_| routes.len() < MOST_ROUTES) else { break };
        if route.goes_on() && !is_far_enough(route) {
            routes.extend(route.branches(options(&route.end, &route.answers)));
        }
    }
    routes
}
