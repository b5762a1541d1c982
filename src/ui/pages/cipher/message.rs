//! The cipher's message: a link's, or else the user's own draft. Neither is lost to the other.

use std::rc::Rc;

use yew::prelude::*;

use super::state::{Action, CipherState};
use crate::browser::{address, preferences};
use crate::formats::sharing::Sharing;
use crate::logic::cipher::Mode;
use crate::ui::hooks::{DraftHandle, use_draft, use_replaced, use_stored};

#[derive(Clone)]
pub struct MessageEditor {
    pub sharing: Sharing,
    /// What Undo brings back.
    pub replaced: DraftHandle,
    draft: DraftHandle,
    state: UseReducerHandle<CipherState>,
}

#[hook]
pub fn use_message(state: &UseReducerHandle<CipherState>, opened_in: Mode) -> MessageEditor {
    let stored = *use_stored((), |()| preferences::sharing());
    MessageEditor {
        sharing: if state.linked_message.is_some() { stored.on_arrival(opened_in) } else { stored },
        replaced: use_replaced("message"),
        draft: use_draft("message"),
        state: state.clone(),
    }
}

impl MessageEditor {
    pub fn text(&self) -> Rc<str> {
        self.state.linked_message.clone().unwrap_or_else(|| self.draft.text())
    }

    pub fn enter(&self, text: Rc<str>) {
        self.set(text, self.sharing.after_edit());
    }

    /// Makes the result of `mode` the message.
    pub fn swap(&self, result: Rc<str>, mode: Mode) {
        self.set(result, self.sharing.after_swap(mode));
    }

    /// Empties the message for a reply.
    pub fn make_room(&self) {
        self.keep_draft();
        self.enter("".into());
    }

    /// After a link's message has been replaced, Back returns to it and Undo to the user's own.
    fn set(&self, text: Rc<str>, sharing: Sharing) {
        if self.state.linked_message.is_some() {
            address::keep_in_history();
            self.keep_draft();
        }
        self.draft.set(text);
        preferences::change_sharing(|_| sharing);
        self.state.dispatch(Action::EditMessage);
    }

    /// A draft that only came from swapping this message must not push out text that was typed.
    fn keep_draft(&self) {
        let draft = self.draft.text();
        let swapped = self.state.result(&self.text());
        if !draft.is_empty() && swapped.as_deref() != Some(&draft) {
            self.replaced.set(draft);
        }
    }
}
