//! One saved game and its answer field.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::refusal::{Announcement, use_refusal};
use super::route::use_passed_on;
use super::stored::use_stored;
use super::unsent::{Unsent, use_unsent};
use crate::assignment::Parameters;
use crate::browser::{address, document, saves};
use crate::formats::address::Address;
use crate::formats::game::Game;
use crate::formats::records::Records;
use crate::formats::settings::Settings;
use crate::logic::{Refusal, number};

/// An Enter or a tap this soon after an answer is a slip. It neither plays again nor repeats a miss.
const SLIP_TIME: f64 = 500.0;

#[derive(Default, PartialEq)]
struct LastAnswer {
    at: f64,
    is_followed_by_edit: bool,
}

/// Its actions read the game from storage and the text from the field, never from the last
/// render, because a quick typist can be several answers ahead of that.
#[derive(Clone, PartialEq)]
pub struct GameHandle {
    pub settings: Settings,
    pub passed_on: Parameters,
    pub field: NodeRef,
    /// The finished games that this one has followed.
    pub last_games: Rc<Vec<Game>>,
    pub records: Rc<Records>,
    game: Rc<Option<Game>>,
    unsent: Unsent,
    refusal: UseReducerHandle<Announcement>,
    last_answer: Rc<RefCell<LastAnswer>>,
    is_dialled: Rc<RefCell<bool>>,
}

#[hook]
pub fn use_game(settings: Settings) -> GameHandle {
    // State and not an effect, because the first render is what a bad save would crash.
    let _on_panic = use_state(|| saves::set_aside_on_panic(settings));
    let game = use_stored(settings, saves::game);
    let handle = GameHandle {
        settings,
        passed_on: use_passed_on(),
        field: use_node_ref(),
        last_games: use_stored(settings, saves::last_games),
        records: use_stored((), |()| saves::records()),
        unsent: use_unsent(settings, Option::as_ref(&game)),
        game,
        refusal: use_refusal(),
        last_answer: use_mut_ref(LastAnswer::default),
        is_dialled: use_mut_ref(|| false),
    };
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

    /// Whether no answer has come since this handle's render.
    pub fn is_current(&self) -> bool {
        saves::game(self.settings) == *self.game
    }

    /// Of a game in the same lab.
    pub fn address_of(&self, settings: Settings) -> Address {
        Address::in_lab(settings, &self.passed_on)
    }

    pub fn typed(&self) -> Rc<str> {
        self.unsent.text(self.game())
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
    }

    pub fn type_in(&self, text: &str) {
        self.is_dialled.replace(false);
        self.edit(text);
    }

    /// Fills the field from a dial or a slider.
    pub fn dial(&self, number: i64) {
        self.is_dialled.replace(true);
        self.fill_field(&number.to_string());
        // Typing then replaces the number. Selecting could move the focus, so that must be there.
        let field = self.field.cast::<HtmlInputElement>();
        field.filter(|field| document::has_focus(field)).inspect(HtmlInputElement::select);
    }

    /// What Enter does on a dial or a slider, which may be gone afterwards.
    pub fn submit_dialled(&self) {
        self.submit();
        self.focus_field();
    }

    /// Whether the player last used a dial or a slider, and so needs no keyboard on the screen.
    pub fn is_dialled(&self) -> bool {
        *self.is_dialled.borrow()
    }

    /// What the field holds at this moment, if that is a whole number.
    pub fn number_in_field(&self) -> Option<i64> {
        number::whole(&self.field.cast::<HtmlInputElement>()?.value()).ok()
    }

    fn edit(&self, text: &str) {
        self.unsent.set(text);
        self.last_answer.borrow_mut().is_followed_by_edit = true;
        self.refusal.dispatch(None);
    }

    /// What Enter does.
    pub fn submit(&self) {
        let Some(game) = saves::game(self.settings) else { return };
        if game.has_just_missed() && self.has_just_answered() && self.is_untouched() {
            return;
        }
        let typed = self.field.cast::<HtmlInputElement>().map(|field| field.value());
        let typed = document::composed(&typed.unwrap_or_default());
        match (game.is_over(), typed.trim().is_empty()) {
            (false, false) => self.answer(&typed),
            (false, true) => match game.fitted_number() {
                Some(number) => {
                    self.is_dialled.replace(true);
                    self.answer(&number.to_string());
                }
                None => self.answer(&game.marks_as_answer()),
            },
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
            self.last_answer.replace(LastAnswer {
                at: document::now_in_milliseconds(),
                is_followed_by_edit: false,
            });
        }
        self.refusal.dispatch(answered.err());
    }

    /// Whether nothing has been typed or marked since the last answer.
    pub fn is_untouched(&self) -> bool {
        !self.last_answer.borrow().is_followed_by_edit
    }

    fn has_just_answered(&self) -> bool {
        document::now_in_milliseconds() - self.last_answer.borrow().at < SLIP_TIME
    }

    pub fn cycle_mark(&self, number: u32) {
        let Some(game) = saves::game(self.settings).filter(Game::asks_pattern) else { return };
        let marks = game.shown_marks().cycled(number);
        saves::change_game(self.settings, |game| game.marks = marks);
        self.fill_field(&marks.to_string());
    }

    pub fn play_again(&self) {
        let finished = saves::game(self.settings).filter(Game::is_over);
        let Some(game) = finished.filter(|_| !self.has_just_answered()) else { return };
        self.fill_field("");
        match saves::play_again(&game) {
            Ok(next) if next != self.settings => address::go_to(&self.address_of(next)),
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
    pub fn fill_field(&self, text: &str) {
        if let Some(field) = self.field.cast::<HtmlInputElement>() {
            field.set_value(text);
        }
        self.edit(text);
    }
}
