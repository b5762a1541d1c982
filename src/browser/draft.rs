//! Text that survives a reload in its tab, and no longer than the tab.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;

use super::storage::{Area, Place};
use super::{crash, document};
use crate::logic::draft;

/// Longer text is stored once typing pauses, to keep each keystroke quick.
const STORED_AT_ONCE: usize = 20_000;
const PAUSE: u32 = 1_000;

struct Pending {
    place: Place,
    text: Cell<Option<Rc<str>>>,
}

impl Pending {
    fn flush(&self) {
        // After a panic the thread counts as panicking for good, and this text may be the cause.
        if let Some(text) = self.text.take().filter(|_| !std::thread::panicking()) {
            self.place.write(&draft::save(&text));
        }
    }
}

pub struct Draft {
    text: Rc<str>,
    pending: Rc<Pending>,
    pause: Option<Timeout>,
    _on_leaving: Option<EventListener>,
}

impl Draft {
    pub fn open(name: &str) -> Self {
        let (place, text) = Place::find(Area::Tab, &["draft:", name].concat(), draft::open);
        crash::suspect(&place);
        let pending = Rc::new(Pending { place, text: Cell::default() });
        let on_leaving = Rc::clone(&pending);
        Self {
            text: text.unwrap_or_default().into(),
            pending,
            pause: None,
            _on_leaving: document::listen("pagehide", move |_| on_leaving.flush()),
        }
    }

    pub fn text(&self) -> &Rc<str> {
        &self.text
    }

    /// Changes the text and leaves the stored one as it is.
    pub fn set_unsaved(&mut self, text: &str) {
        self.text = text.into();
    }

    pub fn set(&mut self, text: &str) {
        self.set_unsaved(text);
        self.pending.text.set(Some(Rc::clone(&self.text)));
        if text.len() <= STORED_AT_ONCE {
            self.pending.flush();
        } else {
            let pending = Rc::clone(&self.pending);
            self.pause = Some(Timeout::new(PAUSE, move || pending.flush()));
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.pending.flush();
    }
}
