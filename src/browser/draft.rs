//! Text that survives a reload in its tab, and no longer than the tab.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;

use super::storage::{Area, SetAsideOnPanic, StorageKey};
use crate::formats::draft;

/// Longer text is stored once typing pauses, to keep each keystroke quick.
const STORED_AT_ONCE: usize = 20_000;
const PAUSE: u32 = 1_000;

struct Pending {
    key: StorageKey,
    text: Cell<Option<Rc<str>>>,
}

impl Pending {
    fn flush(&self) {
        // After a panic the thread counts as panicking for good, and this text may be the cause.
        if let Some(text) = self.text.take().filter(|_| !std::thread::panicking()) {
            self.key.write(&draft::save(&text));
        }
    }
}

pub struct Draft {
    pending: Rc<Pending>,
    pause: Cell<Option<Timeout>>,
    _on_panic: SetAsideOnPanic,
}

impl Draft {
    pub fn open(name: &str) -> Self {
        let (key, _) = StorageKey::find(Area::Tab, &format!("draft:{name}"), draft::open);
        let _on_panic = SetAsideOnPanic::new(&key);
        let pending = Rc::new(Pending { key, text: Cell::default() });
        Self { pending, pause: Cell::default(), _on_panic }
    }

    /// Stores text that is waiting for a pause in the typing.
    pub fn flush(&self) {
        self.pending.flush();
    }

    pub fn stored(&self) -> String {
        self.pending.key.read().and_then(|stored| draft::open(&stored)).unwrap_or_default()
    }

    pub fn store(&self, text: Rc<str>) {
        let is_short = text.len() <= STORED_AT_ONCE;
        self.pending.text.set(Some(text));
        if is_short {
            self.pending.flush();
        } else {
            let pending = Rc::clone(&self.pending);
            self.pause.set(Some(Timeout::new(PAUSE, move || pending.flush())));
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.pending.flush();
    }
}
