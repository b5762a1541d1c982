//! The answer that has been typed and not yet sent.

use std::rc::Rc;

use yew::prelude::*;

use super::draft::{DraftHandle, use_draft};
use crate::browser::saves;
use crate::formats::address::Address;
use crate::formats::game::Game;
use crate::formats::settings::Settings;

/// The quiz's pattern is part of the saved game, so every tab marks the same cells. Any other answer
/// is a draft of this tab, and holds only for the turn in which it was typed.
#[derive(Clone, PartialEq)]
pub struct Unsent {
    settings: Settings,
    draft: DraftHandle,
    turn: DraftHandle,
}

#[hook]
pub fn use_unsent(settings: Settings, game: Option<&Game>) -> Unsent {
    let name = Address::from(settings).to_string();
    let unsent =
        Unsent { settings, draft: use_draft(&name), turn: use_draft(&format!("turn:{name}")) };
    use_effect_with(game.map(Game::turn), {
        let unsent = unsent.clone();
        move |_| unsent.follow_turn()
    });
    unsent
}

impl Unsent {
    pub fn text(&self, game: Option<&Game>) -> Rc<str> {
        match game {
            Some(game) if game.asks_pattern() => game.unsent.as_str().into(),
            _ => self.draft.text(),
        }
    }

    pub fn set(&self, text: &str) {
        let Some(game) = saves::game(self.settings) else { return };
        self.turn.set(game.turn().to_string().into());
        if game.asks_pattern() {
            self.draft.set("".into());
            saves::change_game(self.settings, |game| game.unsent = text.to_owned());
        } else {
            self.draft.set(text.into());
        }
    }

    /// Drops a draft whose question another tab has answered. The turn comes from storage, because
    /// the effects of a first render can run after the player has answered here.
    fn follow_turn(&self) {
        let draft = self.draft.text();
        if draft.is_empty() {
            return;
        }
        let Some(game) = saves::game(self.settings) else { return };
        match self.turn.text().parse::<usize>() {
            Ok(typed_in) if typed_in == game.turn() => {}
            Ok(_) => self.draft.set("".into()),
            // Earlier releases stored no turn.
            Err(_) => self.set(&draft),
        }
    }
}
