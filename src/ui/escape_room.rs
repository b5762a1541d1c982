//! The escape room: a door with five locks, each showing its working.

use yew::prelude::*;

use super::model::{Model, single};
use super::play::{Play, Scene};
use super::share::checker_link;
use super::widgets::{button, decoration, div, group, link, list, span, when};
use super::{home, rules};
use crate::browser::document;
use crate::logic::address::Address;
use crate::logic::check::Exercise;
use crate::logic::escape_room::console::{FAILED, HIDDEN};
use crate::logic::escape_room::marks::Marks;
use crate::logic::escape_room::puzzles::{self, MESSAGES, VALUES};
use crate::logic::escape_room::{Cell, EscapeRoom, MasterCode, Mode, PUZZLES, Question, Step};
use crate::logic::game::Settings;
use crate::logic::lock::Combination;

pub fn scene(room: &EscapeRoom, model: &Model<Play>) -> Scene {
    let is_quiz = room.quiz.is_some();
    let mode = |name: &str, mode: Mode| {
        link("", name, &Address::Game(Settings::EscapeRoom(mode)), is_quiz == (mode == Mode::Quiz))
    };
    Scene {
        title: home::ESCAPE_ROOM.title,
        lead: if is_quiz {
            "You do the working. An answer that is right first time earns the lock's points."
        } else {
            "Give a name and six numbers, and watch the five locks work."
        },
        modes: vec![mode("Play", Mode::Play), mode("Quiz", Mode::Quiz)],
        picture: picture(room, model),
        news: news(room),
        prompt: prompt(room.step()),
        number_pad: matches!(room.step(), Step::Question(Question::Key | Question::Code)),
        tools: Html::default(),
        beside: div(
            "stack",
            [
                when(is_quiz, home::figures(&[("Best quiz", model.get().records.best_quiz)])),
                checker_link(Exercise::EscapeRoom, Combination::default()),
            ],
        ),
        file_name: "escape-room.txt",
        rules: &rules::ESCAPE_ROOM,
    }
}

fn prompt(step: Step) -> String {
    let question = match step {
        Step::Question(Question::Key) => "What is the cipher key?",
        Step::Question(Question::Pattern) => {
            "Tap the cells, or type each word and its numbers, or “none”:"
        }
        Step::Question(Question::Time) => "What time is that, as HH:MM:SS?",
        Step::Question(Question::Message) => "Which message goes with that time?",
        Step::Question(Question::Code) => "What is the master code?",
        _ => return step.console_prompt().unwrap_or_default(),
    };
    question.to_owned()
}

fn news(room: &EscapeRoom) -> String {
    if let Some(explanation) = room.quiz.as_ref().and_then(|quiz| quiz.explanation.as_ref()) {
        return format!("Not quite. {explanation}");
    }
    let key = room.key().unwrap_or_default();
    let news = match room.step() {
        Step::Name(0) => "The door is shut. Any name will do; one with digits is more fun.",
        Step::Name(_) => "And your last name?",
        Step::Value(1) if room.checks.is_empty() => {
            return format!("The key is {key}. Now choose six numbers, and remember them.");
        }
        Step::Value(1) => FAILED,
        Step::Value(position) => return format!("On to value {position} of {VALUES}."),
        Step::Recall(position) => {
            return format!("The cells are covered. What was value {position}?");
        }
        Step::Question(Question::Key) => "Work out the key from your names.",
        Step::Question(Question::Pattern) => {
            return format!(
                "Memory verified. Mark the cells for key {key}: one tap for FIZZ, two for BUZZ, three for FIZZBUZZ. Then press Enter."
            );
        }
        Step::Question(Question::Time) => "The pattern is right. Now read the average as a time.",
        Step::Question(Question::Message) => "The time is right. Choose its message.",
        Step::Question(Question::Code) => "One lock to go. Multiply its three factors.",
        Step::Over => {
            return room.master_code().map(|code| ending(code, room.score())).unwrap_or_default();
        }
    };
    news.to_owned()
}

fn ending(code: MasterCode, score: Option<u32>) -> String {
    let result = match code.value() {
        0 => "You escaped! The master code is 0, and zero is even, though the handout's sample denies it.".to_owned(),
        even if code.escapes() => format!("You escaped! The master code {even} is even."),
        odd => format!("Access denied: the master code {odd} is odd. Another name or other numbers may get you out."),
    };
    result + &score.map(|score| format!(" Your score is {score} out of 100.")).unwrap_or_default()
}

fn picture(room: &EscapeRoom, model: &Model<Play>) -> Html {
    let reached = room.step().puzzle();
    let escaped = room.is_over() && room.master_code().is_some_and(MasterCode::escapes);
    let opened = if room.is_over() && !escaped { reached - 1 } else { reached };
    let workings =
        [names(room), memory(room), pattern(room, model), clock(room, model), factors(room)];
    let lock = |(index, working): (usize, Html)| {
        let (name, worth) = PUZZLES[index];
        let (class, state) = match index {
            _ if index < opened => ("puzzle open", "✓ open"),
            _ if index == reached => ("puzzle current", "▸ now"),
            _ if room.is_over() => ("puzzle denied", "✗ shut"),
            _ => ("puzzle", "shut"),
        };
        let points = match (room.points(index), &room.quiz) {
            (Some(earned), _) => format!("{earned}/{worth}"),
            (None, Some(_)) => format!("{worth} points"),
            (None, None) => String::new(),
        };
        let heading =
            div("row", [span("name", name), span("points", &points), span("state", state)]);
        div(class, [heading, when(index <= reached, working)])
    };
    let bolts =
        (0..PUZZLES.len()).map(|index| span(if index < opened { "bolt open" } else { "bolt" }, ""));
    div(
        if room.quiz.is_some() { "room" } else { "room in-turn" },
        [
            decoration(
                if escaped { "doorway open" } else { "doorway" },
                String::new(),
                group("door", bolts.collect()),
            ),
            list("puzzles", workings.into_iter().enumerate().map(lock).collect()),
        ],
    )
}

fn names(room: &EscapeRoom) -> Html {
    let solved = room.key().filter(|_| room.has_answered(Question::Key));
    let by_length = room
        .both_names()
        .is_some_and(|(first, last)| puzzles::digits(first, last).next().is_none());
    let letter = |c: char| {
        let counts = solved.is_some() && (by_length || puzzles::digit(c).is_some());
        span(if counts { "lit" } else { "" }, c.encode_utf8(&mut [0; 4]))
    };
    let mut working: Vec<Html> = room
        .names
        .iter()
        .map(|name| group("letters", name.chars().map(letter).collect()))
        .collect();
    let how = if by_length { "length" } else { "digit sum" };
    working.extend(solved.map(|key| span("outcome", &format!("{how} → key {key}"))));
    group("working", working)
}

fn memory(room: &EscapeRoom) -> Html {
    let values = match (room.average(), room.checks.last()) {
        (Some(_), Some(check)) => &check.values[..],
        _ => &room.values,
    };
    let cell = |position: usize| match (room.step(), values.get(position - 1)) {
        (Step::Recall(asked), _) if asked == position => span("cell lit", "?"),
        (Step::Recall(_), _) => span("cell", HIDDEN),
        (_, Some(value)) => span("cell", &value.to_string()),
        (step, None) => span(if step == Step::Value(position) { "cell next" } else { "cell" }, ""),
    };
    let mut working: Vec<Html> = (1..=VALUES).map(cell).collect();
    working.extend(room.average().map(|average| span("outcome", &format!("average {average}"))));
    group("working", working)
}

fn pattern(room: &EscapeRoom, model: &Model<Play>) -> Html {
    let solved = room.key().filter(|_| room.has_answered(Question::Pattern)).map(puzzles::pattern);
    let marks: Marks = model.get().typed.text().parse().unwrap_or_default();
    let cell = |(number, cell): (u32, Cell)| {
        let (class, word) = match cell {
            Cell::Number(_) => ("cell", String::new()),
            Cell::Fizz => ("cell fizz", format!(" {cell}")),
            Cell::Buzz => ("cell buzz", format!(" {cell}")),
            Cell::FizzBuzz => ("cell fizz buzz", format!(" {cell}")),
        };
        let face = div("contents", [span("", &number.to_string()), span("word", &word)]);
        if solved.is_some() {
            return div(class, [face]);
        }
        let onclick = model.on_choice(marks.cycled(number).to_string(), Play::type_in);
        html! { <button type="button" CLASS={class} {onclick}>{ face }</button> }
    };
    group("pattern", (1..).zip(solved.unwrap_or(marks.0)).map(cell).collect())
}

fn clock(room: &EscapeRoom, model: &Model<Play>) -> Html {
    let time = room.time().filter(|_| room.has_answered(Question::Time));
    let hands = format!("--seconds:{}", time.map_or(0, |time| time.seconds % (12 * 3600)));
    let choice = |message: &str| {
        let choose = model.on_choice(message.to_owned(), |play, message| {
            play.answer(message);
            document::focus("#answer");
        });
        button("small", message, single(choose))
    };
    let message = match time {
        Some(time) if room.has_answered(Question::Message) => span("outcome", time.message()),
        Some(_) => group("tools", MESSAGES.map(choice).into()),
        None => Html::default(),
    };
    div(
        "working",
        [
            decoration("clock", hands, Html::default()),
            span("cell", &time.map_or("--:--:--".to_owned(), |time| time.to_string())),
            message,
        ],
    )
}

fn factors(room: &EscapeRoom) -> Html {
    let code = room.master_code().filter(|_| room.has_answered(Question::Code));
    let show = |number: Option<u32>| number.map_or("?".to_owned(), |number| number.to_string());
    let factor = |index: usize, name: &str| {
        div(
            "factor",
            [span("cell", &show(code.map(|code| code.factors[index]))), span("word", name)],
        )
    };
    div(
        "working factors",
        [
            factor(0, "key's last digit"),
            span("", "×"),
            factor(1, "average's first digit"),
            span("", "×"),
            factor(2, "BUZZ count"),
            span("outcome", &format!("= {}", show(code.map(MasterCode::value)))),
        ],
    )
}
