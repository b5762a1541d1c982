//! One game and its answer field, for the escape room, the lock and the guessing game.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::draft::{DraftHandle, use_draft};
use super::refusal::{Announcement, use_refusal};
use super::route::use_address;
use super::stored::use_stored;
use crate::browser::{address, document, saves};
use crate::formats::address::Address;
use crate::formats::game::Game;
use crate::formats::settings::Settings;
use crate::logic::Refusal;
use crate::logic::escape_room::marks::Marks;

/// An Enter or a tap this soon after a game's last answer is a slip, not a wish to play again.
const SLIP_TIME: f64 = 500.0;

/// Its actions read the game from storage and the text from the field, never from the last
/// render, because a quick typist can be several answers ahead of that.
#[derive(Clone, PartialEq)]
pub struct GameHandle {
    pub settings: Settings,
    pub field: NodeRef,
    /// The finished games that this one has followed.
    pub last_games: Rc<Vec<Game>>,
    game: Rc<Option<Game>>,
    typed: DraftHandle,
    refusal: UseReducerHandle<Announcement>,
    answered_at: UseStateHandle<f64>,
}

#[hook]
pub fn use_game(settings: Settings) -> GameHandle {
    // State and not an effect, because the first render is what a bad save would crash.
    let _on_panic = use_state(|| saves::set_aside_on_panic(settings));
    let handle = GameHandle {
        settings,
        field: use_node_ref(),
        last_games: use_stored(settings, saves::last_games),
        game: use_stored(settings, saves::game),
        typed: use_draft(&Address::Game(settings).to_string()),
        refusal: use_refusal(),
        answered_at: use_state(|| 0.0),
    };
    use_address(Some(Address::Game(settings)));
    // Runs again if the save is gone, as after the user clears the site's data.
    use_effect_with(handle.game.is_some(), {
        let handle = handle.clone();
        move |_| handle.open()
    });
    handle
}

impl GameHandle {
    /// `None` until it has started, and if its secrets could not be rolled.
    pub fn game(&self) -> Option<&Game> {
        Option::as_ref(&self.game)
    }

    pub fn typed(&self) -> Rc<str> {
        self.typed.text()
    }

    pub fn refusal(&self) -> Announcement {
        (*self.refusal).clone()
    }

    /// A callback that ignores its event and runs an action.
    pub fn callback<E: 'static>(&self, action: impl Fn(&Self) + 'static) -> Callback<E> {
        let handle = self.clone();
        Callback::from(move |_| action(&handle))
    }

    pub fn open(&self) {
        self.refusal.dispatch(saves::open(self.settings).err());
        // An unsent pattern outlives the tab, and the tab's draft does not.
        if let Some(game) = saves::game(self.settings)
            && self.typed().is_empty()
        {
            self.fill_field(&game.unsent);
        }
    }

    pub fn type_in(&self, text: &str) {
        self.typed.set(text.into());
        if self.game().is_some_and(Game::asks_pattern) {
            saves::change_game(self.settings, |game| {
                game.unsent = if game.asks_pattern() { text.to_owned() } else { String::new() };
            });
        }
        self.refusal.dispatch(None);
    }

    /// What Enter does.
    pub fn submit(&self) {
        let Some(game) = saves::game(self.settings) else { return };
        let typed = self.field.cast::<HtmlInputElement>().map(|field| field.value());
        let typed = document::composed(&typed.unwrap_or_default());
        match (game.is_over(), typed.trim().is_empty()) {
            (false, false) => self.answer(&typed),
            (false, true) => self.answer(&game.marks_as_answer()),
            (true, true) => self.play_again(),
            (true, false) => {
                self.fill_field("");
                let over = "This game is over. Press Enter to play again.";
                self.refusal.dispatch(Some(Refusal::new(over)));
            }
        }
    }

    pub fn answer(&self, text: &str) {
        let answered = saves::answer(self.settings, text);
        if answered.is_ok() {
            self.fill_field(
                &saves::game(self.settings).map(|game| game.unsent).unwrap_or_default(),
            );
            self.answered_at.set(document::now_in_milliseconds());
        }
        self.refusal.dispatch(answered.err());
    }

    /// The pattern that the quiz's grid shows: the typed one while it can be read.
    pub fn marks(&self) -> Marks {
        self.typed().parse().ok().or(self.game().map(|game| game.marks)).unwrap_or_default()
    }

    pub fn cycle_mark(&self, number: u32) {
        let marks = self.marks().cycled(number);
        saves::change_game(self.settings, |game| game.marks = marks);
        self.fill_field(&marks.to_string());
    }

    pub fn play_again(&self) {
        let is_slip = document::now_in_milliseconds() - *self.answered_at < SLIP_TIME;
        let Some(game) = saves::game(self.settings).filter(|game| game.is_over() && !is_slip)
        else {
            return;
        };
        self.fill_field("");
        match saves::play_again(&game) {
            Ok(next) if next != self.settings => address::go_to(&Address::Game(next)),
            started => self.refusal.dispatch(started.err()),
        }
    }

    pub fn start_over(&self) {
        self.fill_field("");
        self.refusal.dispatch(saves::start_over(self.settings).err());
        self.focus_field();
    }

    pub fn give_up(&self) {
        self.fill_field("");
        saves::change_game(self.settings, |game| game.gave_up = true);
        self.focus_field();
    }

    pub fn focus_field(&self) {
        if let Some(field) = self.field.cast::<HtmlInputElement>() {
            document::focus(&field);
            document::reveal(&field);
        }
    }

    /// The element is changed at once, because the next key may arrive before the next render.
    fn fill_field(&self, text: &str) {
        if let Some(field) = self.field.cast::<HtmlInputElement>() {
            field.set_value(text);
        }
        self.type_in(text);
    }
}
