//! One of the five locks, with its working.

use yew::prelude::*;

use crate::formats::game::Game;
use crate::logic::escape_room::console::HIDDEN;
use crate::logic::escape_room::marks::Marks;
use crate::logic::escape_room::puzzles::{self, Period};
use crate::logic::escape_room::step::{Puzzle, Question, Step};
use crate::logic::escape_room::{Cell, EscapeRoom, MasterCode, Mode, working};
use crate::ui::components::{on_enter, prose, without_double_click};
use crate::ui::hooks::GameHandle;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LockState {
    Waiting,
    Current,
    Open,
    /// Opened in a quiz after a miss, for no points.
    Missed,
    /// Worked out in a quiz, to a code that does not open it.
    StaysShut,
    Denied,
}

impl LockState {
    pub fn of(puzzle: Puzzle, room: &EscapeRoom) -> Self {
        match (room.has_finished(puzzle), room.is_open(puzzle)) {
            (false, _) if room.step().puzzle() == Some(puzzle) => Self::Current,
            (false, _) => Self::Waiting,
            (true, false) if room.mode() == Mode::Quiz => Self::StaysShut,
            (true, false) => Self::Denied,
            (true, true) if room.points(puzzle) == Some(0) => Self::Missed,
            (true, true) => Self::Open,
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Current => "current",
            Self::Open => "open",
            Self::Missed | Self::StaysShut => "missed",
            Self::Denied => "denied",
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Waiting => "·",
            Self::Current => "▸",
            Self::Open => "✓",
            Self::Missed | Self::StaysShut => "○",
            Self::Denied => "✗",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Waiting | Self::Denied => "shut",
            Self::Current => "now",
            Self::Open => "open",
            Self::Missed => "open, after a miss",
            Self::StaysShut => "solved, and shut",
        }
    }
}

pub fn puzzle_card(puzzle: Puzzle, room: &EscapeRoom, handle: &GameHandle) -> Html {
    let state = LockState::of(puzzle, room);
    let points = match (room.mode(), room.points(puzzle)) {
        (Mode::Play, _) => String::new(),
        (Mode::Quiz, None) if room.has_missed(puzzle) => format!("0 of {}", puzzle.points()),
        (Mode::Quiz, None) => format!("{} points", puzzle.points()),
        (Mode::Quiz, Some(earned)) => format!("{earned} of {}", puzzle.points()),
    };
    let working = match puzzle {
        _ if state == LockState::Waiting => Html::default(),
        Puzzle::NameCipher => names(room),
        Puzzle::MemoryBank => memory(room),
        Puzzle::PatternLock => pattern(room, handle),
        Puzzle::TimeLock => clock(room, handle),
        Puzzle::MasterCode => factors(room),
    };
    html! {
        <div key={puzzle.to_string()} class={classes!("puzzle", state.class())}>
            <div class="row">
                <h2>{ puzzle.to_string() }</h2>
                <span class="points">{ prose(points) }</span>
                <span class="state">{ prose(format!("{} {}", state.sign(), state.label())) }</span>
            </div>
            { working }
        </div>
    }
}

fn names(room: &EscapeRoom) -> Html {
    let key = room.key().filter(|_| room.has_answered(Question::Key));
    let by_length =
        room.both_names().is_some_and(|(first, last)| puzzles::is_keyed_by_length(first, last));
    let counts = |c: char| {
        key.and(room.both_names())
            .is_some_and(|(first, last)| puzzles::counts_towards_key(c, first, last))
    };
    let how = if by_length { "length" } else { "sum of digits" };
    html! {
        <div class="working">
            for name in &room.names {
                <span class="letters" translate="no">
                    for c in name.chars() {
                        <span class={classes!(counts(c).then_some("lit"))}>{ c }</span>
                    }
                </span>
            }
            if let Some(key) = key {
                <span class="outcome">{ prose(format!("{how} → key {key}")) }</span>
            }
        </div>
    }
}

fn memory(room: &EscapeRoom) -> Html {
    let values = room.bank.verified().map_or(&room.bank.values[..], |check| &check.values);
    let cell = |position: usize| {
        let (class, text) = match (room.step(), values.get(position - 1)) {
            (Step::Recall { position: asked }, _) if asked == position => (Some("lit"), "?".into()),
            (Step::Recall { .. }, _) => (None, HIDDEN.into()),
            (_, Some(value)) => (None, value.to_string()),
            (step, None) => ((step == Step::Value { position }).then_some("next"), String::new()),
        };
        html! { <span class={classes!("cell", class)} translate="no">{ text }</span> }
    };
    html! {
        <div class="working memory">
            { for (1..=room.rules.values).map(cell) }
            if let Some(average) = room.bank.average() {
                <span class="outcome">{ prose(format!("average {}", working::average(average))) }</span>
            }
        </div>
    }
}

fn pattern(room: &EscapeRoom, handle: &GameHandle) -> Html {
    let solved = room
        .key()
        .filter(|_| room.has_answered(Question::Pattern))
        .map(|key| Marks::of(&room.rules.pattern(key)));
    let cell = |(number, cell): (u32, Cell)| {
        let (class, word) = match cell {
            Cell::Number(_) => (None, String::new()),
            Cell::Fizz => (Some("fizz"), format!(" {cell}")),
            Cell::Buzz => (Some("buzz"), format!(" {cell}")),
            Cell::FizzBuzz => (Some("fizzbuzz"), format!(" {cell}")),
        };
        let class = classes!("cell", class);
        let face = html! { <>{ number }<span class="word">{ word }</span></> };
        let onclick = handle.callback(move |handle| handle.cycle_mark(number));
        html! {
            if solved.is_some() {
                <span {class}>{ face }</span>
            } else {
                <button type="button" {class} {onclick}>{ face }</button>
            }
        }
    };
    // On a cell, Space marks it and Enter sends the answer, as it does everywhere else.
    let onkeydown = on_enter(handle.callback(|handle| {
        handle.submit();
        handle.focus_field();
    }));
    let cells =
        solved.unwrap_or_else(|| handle.game().map(Game::shown_marks).unwrap_or_default()).0;
    html! { <div class="pattern" translate="no" {onkeydown}>{ for (1..=room.rules.cells as u32).zip(cells).map(cell) }</div> }
}

fn clock(room: &EscapeRoom, handle: &GameHandle) -> Html {
    let time = room.time().filter(|_| room.has_answered(Question::Time));
    let hands = format!("--seconds: {}", time.map_or(0, |time| time.seconds % (12 * 3600)));
    let choice = |period: Period| {
        let onclick = without_double_click(handle.callback(move |handle| {
            handle.answer(period.message());
            handle.focus_field();
        }));
        html! { <button type="button" {onclick}>{ period.message() }</button> }
    };
    html! {
        <div class="working" translate="no">
            <span class="clock" style={hands} aria-hidden="true" />
            <span class="cell">{ time.map_or("--:--:--".to_owned(), |time| time.to_string()) }</span>
            if room.step() == Step::Question(Question::Message) {
                <div class="choices">{ for Period::ALL.map(choice) }</div>
            } else if let Some(time) = time {
                <span class="outcome">{ time.message() }</span>
            }
        </div>
    }
}

fn factors(room: &EscapeRoom) -> Html {
    let code = room.master_code().filter(|_| room.has_answered(Question::Code));
    let show = |number: Option<u32>| number.map_or("?".to_owned(), |number| number.to_string());
    let names = ["key's last digit", "average's first digit", "BUZZ count"];
    html! {
        <div class="working factors">
            for (index, name) in names.into_iter().enumerate() {
                if index > 0 {
                    <span>{ "×" }</span>
                }
                <span class="factor">
                    <span class="cell" translate="no">{ show(code.map(|code| code.factors[index])) }</span>
                    <span class="word">{ name }</span>
                </span>
            }
            <span class="outcome" translate="no">{ format!("= {}", show(code.map(MasterCode::value))) }</span>
        </div>
    }
}
