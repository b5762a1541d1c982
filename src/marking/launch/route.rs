//! Finds the ways through the program's questions to a rocket and to a shifted message.

use std::rc::Rc;

use itertools::Itertools;

use crate::check::cipher::read::{Label, chosen, label};
use crate::check::cipher::vocabulary::{INITIALS, VERBS};
use crate::check::rocket::vocabulary::{Asks, QUESTIONS};
use crate::check::words::Words;
use crate::java::{Location, Reading, Stream};
use crate::logic::cipher::Mode;
use crate::marking::dialogue::{answers, is_menu};
use crate::marking::play::{Dice, Play, Tester};
use crate::marking::turn::Turn;
use crate::marking::vocabulary::{AGREEING, PRELIMINARIES};

const MOST_ROUTES: usize = 300;
const LONGEST_ROUTE: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Size,
    Boosters,
    Message,
    Key,
    /// To a menu or another question, with the direction that the question offers it for.
    Fixed(String, Option<Mode>),
}

#[derive(Clone, Copy)]
pub struct Inputs<'m> {
    pub size: u16,
    pub boosters: u16,
    pub message: &'m str,
    pub key: u16,
}

/// What the routes are explored with. Shifting this message by this key needs no wrap.
pub const SAMPLE: Inputs = Inputs { size: 2, boosters: 3, message: "Hijack", key: 4 };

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
        let launch = tester.play(Dice::default(), &[]);
        let mut found = vec![(
            Route { answers: Vec::new(), end: Rc::clone(&launch.turn), is_guessed: false },
            launch,
        )];
        let mut next = 0;
        while let Some((route, play)) =
            found.get(next).cloned().filter(|_| found.len() < MOST_ROUTES)
        {
            next += 1;
            // A question that has been answered on the way here leads nowhere new.
            let is_repeat = play
                .turn
                .history()
                .skip(1)
                .any(|it| it.site == play.turn.site && it.prompt() == play.turn.prompt());
            if !play.turn.waits() || is_repeat || route.answers.len() == LONGEST_ROUTE {
                continue;
            }
            let (options, is_guessed) = options(&play, &route);
            let mut seen: Vec<(Vec<Location>, Vec<String>, Option<Mode>)> = Vec::new();
            for answer in options {
                let after = play.answer(answer.text(SAMPLE));
                let mode = if let Answer::Fixed(_, mode) = answer { mode } else { None };
                let result = (
                    after.turn.site.clone(),
                    after.turn.said().map(|it| it.text.clone()).collect(),
                    mode,
                );
                // A choice may show only later, so the few likeliest are all followed.
                let is_likely = matches!(&answer, Answer::Fixed(text, _) if mode.is_some() || ["1", "2"].contains(&text.as_str()));
                if is_likely || !seen.contains(&result) {
                    seen.push(result);
                    let answers = [route.answers.as_slice(), &[answer]].concat();
                    found.push((
                        Route {
                            answers,
                            end: Rc::clone(&after.turn),
                            is_guessed: route.is_guessed || is_guessed,
                        },
                        after,
                    ));
                }
            }
        }
        Self { tester, all: found.into_iter().map(|(route, _)| route).collect() }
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

/// What a text asks for, by its words.
pub fn asked_by(text: &str) -> Option<Answer> {
    let words = Words::of(text);
    match (words.meanings(QUESTIONS).collect_vec().as_slice(), label(&words)) {
        ([Asks::Size], _) => Some(Answer::Size),
        ([Asks::Boosters], _) => Some(Answer::Boosters),
        (_, Some(Label::Key)) => Some(Answer::Key),
        (_, Some(Label::Message)) => Some(Answer::Message),
        _ => None,
    }
}

/// The answers to try here, and whether they are only a guess.
fn options(play: &Play, route: &Route) -> (Vec<Answer>, bool) {
    let turn = &play.turn;
    // Two prompts share a line where the first did not wait.
    let last = turn
        .pieces
        .iter()
        .rfind(|it| it.stream != Stream::In && it.text.contains(char::is_alphabetic));
    let last = last.and_then(|piece| piece.text.trim_end().lines().next_back()).unwrap_or_default();
    let prompt = Words::of(turn.prompt());
    let offers_both = prompt.meanings(VERBS).count() == 2
        && (turn.reading() != Some(Reading::Line)
            || asked_by(last) != Some(Answer::Message)
            || prompt.has(&["#", "e", "or decrypt a", "want", "like to"])
                && !prompt.starts_with(&["enter the", "enter a", "enter your", "what"]));
    let is_choice = is_menu(turn)
        && asked_by(last)
            .is_none_or(|_| last.trim_start().starts_with(|c: char| !c.is_alphabetic()))
        || offers_both && asked_by(last) != Some(Answer::Key)
        || prompt.has(&["y n", "yes no"]);
    let is_new = |answer: &Answer| !route.answers.contains(answer);
    let asked = asked_by(last)
        .or(asked_by(turn.prompt()))
        .filter(|it| *it != Answer::Message || turn.reading() != Some(Reading::Number));
    if let Some(asked) = asked.filter(|_| !is_choice) {
        return (vec![asked], false);
    }
    let is_question =
        is_choice || prompt.has(PRELIMINARIES) || matches!(label(&prompt), Some(Label::Choice(_)));
    if is_question {
        let mode = |text: &str| {
            let words = Words::of(text);
            let by_menu = turn
                .said()
                .filter(|line| Words::of(&line.text).numbers.len() <= 3)
                .find_map(|line| chosen(&line.text, text));
            by_menu.filter(|_| {
                words.meaning(INITIALS).is_none()
                    || turn.said().any(|it| Words::of(&it.text).meanings(VERBS).count() > 0)
            })
        };
        let texts = answers(play, &[AGREEING, &["2", "e", "d", "encrypt", "decrypt"]].concat());
        return (
            texts.into_iter().map(|text| Answer::Fixed(text.clone(), mode(&text))).collect(),
            false,
        );
    }
    // Without a prompt of its own, a read takes the next of two things that were asked together.
    let is_second = turn.said().next().is_none() && route.answers.last() == Some(&Answer::Size);
    let in_order = [Answer::Size, Answer::Boosters, Answer::Message, Answer::Key];
    let fits =
        |answer: &Answer| *answer != Answer::Message || turn.reading() != Some(Reading::Number);
    let guessed = in_order.into_iter().filter(is_new).find(fits);
    let choices = ["1", "2"].map(|text| Answer::Fixed(text.to_owned(), None));
    (
        guessed.into_iter().chain(choices.into_iter().filter(|_| !is_second)).collect(),
        !is_second && prompt.meanings(QUESTIONS).count() < 2,
    )
}
