//! Finds the ways through the program's questions to a rocket and to a shifted message.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::iter;
use std::rc::Rc;

use itertools::Itertools;

use super::questions::{Answer, Options, blindly, by_words, is_offered};
use crate::java::State;
use crate::logic::cipher::Mode;
use crate::tester::judgement::{NOT_REACHED, Unseen};
use crate::tester::play::{Bench, Dice, Turn};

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

pub struct Routes {
    pub bench: Rc<Bench>,
    /// Every start of a route is among them, and the shortest come first.
    pub by_words: Vec<Route>,
    blind: OnceCell<Vec<Route>>,
}

impl Answer {
    fn text(&self, inputs: Inputs) -> String {
        match self {
            Self::Size => inputs.size.to_string(),
            Self::Boosters => inputs.boosters.to_string(),
            Self::Message => inputs.message.to_owned(),
            Self::Key => inputs.key.to_string(),
            Self::Choice(text, _) => text.clone(),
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
            .find_map(|answer| if let Answer::Choice(_, mode) = answer { *mode } else { None })
    }

    /// Whether its last answer is one that the program asked for, so that it must cope with it.
    pub fn is_proper(&self) -> bool {
        !self.is_guessed && !matches!(self.answers.last(), Some(Answer::Choice(_, None)))
    }

    /// The same way with other inputs, as far as the program asks the same questions.
    pub fn follow(&self, inputs: Inputs) -> Rc<Turn> {
        let questions = iter::successors(self.end.previous.as_ref(), |turn| turn.previous.as_ref())
            .collect_vec();
        let mut steps = questions.into_iter().rev().zip(&self.answers).peekable();
        // As far as the answers are the sample's, the run is the same.
        while steps.next_if(|(_, answer)| answer.text(inputs) == answer.text(SAMPLE)).is_some() {}
        let mut turn = Rc::clone(steps.peek().map_or(&self.end, |(question, _)| question));
        while let Some((_, answer)) = steps.next_if(|(question, _)| question.site == turn.site) {
            turn = turn.answer(answer.text(inputs));
        }
        turn
    }
}

impl Routes {
    pub fn explore(bench: &Rc<Bench>) -> Self {
        Self { bench: Rc::clone(bench), by_words: walk(bench, by_words), blind: OnceCell::new() }
    }

    /// Those by words, and then others that take no notice of the words. Only a right result shows
    /// that one of these is a real way through the program.
    pub fn all(&self) -> impl Iterator<Item = &Route> {
        let blind = iter::once_with(|| self.blind.get_or_init(|| walk(&self.bench, blindly)));
        self.by_words.iter().chain(blind.flatten())
    }

    /// Why no route has a part. It is unwritten only if every question was understood.
    pub fn why_no(&self, way: &str) -> Unseen {
        if self.by_words.iter().any(|route| route.is_guessed) {
            Unseen::no_way(way)
        } else if self.by_words.iter().any(|route| route.is_proper() && route.end.went_wrong()) {
            NOT_REACHED
        } else {
            Unseen::NotWritten
        }
    }
}

fn walk(bench: &Rc<Bench>, options: fn(&Turn, &[Answer]) -> Options) -> Vec<Route> {
    let start =
        Route { answers: Vec::new(), end: bench.start(Dice::default(), &[]), is_guessed: false };
    let (mut found, mut queue) = (vec![start.clone()], VecDeque::from([start]));
    while let Some(route) = queue.pop_front().filter(|_| found.len() < MOST_ROUTES) {
        let question = &route.end;
        // A question that has been answered on the way here leads nowhere new.
        let is_repeat = question.history().skip(1).any(|earlier| {
            earlier.site == question.site && earlier.prompt().text == question.prompt().text
        });
        if !question.waits() || is_repeat || route.answers.len() == LONGEST_ROUTE {
            continue;
        }
        let Options { answers, are_guessed } = options(question, &route.answers);
        let mut responses = Vec::new();
        for answer in answers {
            let end = question.answer(answer.text(SAMPLE));
            let response = (end.site.clone(), end.said().map(|line| &line.text).join("\n"));
            let is_wrong_type = matches!(end.state(), State::Crashed(crash) if crash.class == "NumberFormatException");
            if is_wrong_type
                && matches!(&answer, Answer::Choice(text, _) if text.parse::<i32>().is_err())
            {
                continue;
            }
            // A choice may show only later, so all that the question offers are followed.
            if are_guessed
                || is_offered(question, &answer.text(SAMPLE))
                || !responses.contains(&response)
            {
                responses.push(response);
                let answers = [route.answers.as_slice(), &[answer]].concat();
                let longer = Route { answers, end, is_guessed: route.is_guessed || are_guessed };
                found.push(longer.clone());
                queue.push_back(longer);
            }
        }
    }
    found
}
