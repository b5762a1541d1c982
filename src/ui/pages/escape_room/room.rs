//! The picture of the room: its door and its locks.

use yew::prelude::*;

use super::puzzle::{LockState, puzzle_card};
use crate::logic::escape_room::puzzles;
use crate::logic::escape_room::step::Puzzle;
use crate::logic::escape_room::{EscapeRoom, Mode};
use crate::ui::components::prose;
use crate::ui::hooks::GameHandle;

/// Unless it shows every puzzle, it shows the one being solved, under a strip of all five.
pub fn room_picture(room: &EscapeRoom, handle: &GameHandle, shows_every_puzzle: bool) -> Html {
    let card = |puzzle| puzzle_card(puzzle, room, handle);
    html! {
        // In play, one answer opens the last four locks, so each waits its turn.
        <div
            class={classes!(
                "room",
                (room.mode() == Mode::Play).then_some("in-turn"),
                shows_every_puzzle.then_some("roomy"),
            )}
        >
            if !shows_every_puzzle {
                { strip(room) }
            }
            <div class="entrance">
                { door(room.has_escaped(), Puzzle::ALL.map(|puzzle| room.is_open(puzzle))) }
                if let Some(score) = room.score() {
                    <p class="score" translate="no">{ score }<small>{ "/100" }</small></p>
                }
            </div>
            if shows_every_puzzle {
                <ol class="puzzles">for puzzle in Puzzle::ALL { <li>{ card(puzzle) }</li> }</ol>
            } else if let Some(puzzle) = room.step().puzzle() {
                if let (Puzzle::MasterCode, Some(key)) = (puzzle, room.key()) {
                    <p class="recap" translate="no">{ puzzles::pattern_line(&room.rules.pattern(key)) }</p>
                }
                { card(puzzle) }
            }
        </div>
    }
}

pub fn door(is_open: bool, open_bolts: [bool; Puzzle::ALL.len()]) -> Html {
    html! {
        <div class={classes!("doorway", is_open.then_some("open"))} aria-hidden="true">
            <div class="door">
                for is_open in open_bolts { <span class={classes!("bolt", is_open.then_some("open"))} /> }
            </div>
        </div>
    }
}

fn strip(room: &EscapeRoom) -> Html {
    let item = |(number, puzzle): (u32, Puzzle)| {
        let state = LockState::of(puzzle, room);
        html! {
            <li class={state.class()}>
                <span aria-hidden="true" translate="no">{ format!("{number} {}", state.sign()) }</span>
                <span class="unseen">{ prose(format!("{puzzle}: {}", state.label())) }</span>
            </li>
        }
    };
    html! { <ol class="strip">{ for (1..).zip(Puzzle::ALL).map(item) }</ol> }
}

/// The working of the finished locks, where the picture has no room for it.
pub fn solved_puzzles(room: &EscapeRoom, handle: &GameHandle) -> Html {
    let solved = Puzzle::ALL.into_iter().filter(|&puzzle| room.has_finished(puzzle));
    html! {
        if room.has_finished(Puzzle::NameCipher) {
            <ol class="puzzles solved night" aria-label="The locks so far">
                for puzzle in solved {
                    <li>{ puzzle_card(puzzle, room, handle) }</li>
                }
            </ol>
        }
    }
}
