//! Storage that may be blocked, full, or hold what this version cannot read.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use web_sys::{Event, Storage};

/// All of an owner's GitHub Pages sites share one storage.
const PREFIX: &str = "locks-and-rockets:";
/// The browser's `storage` event reaches other tabs only, so this tab announces its own changes.
const CHANGED: &str = "locks-and-rockets:changed";
/// How many keys are tried for one name before its value is only kept in memory.
const KEYS_TRIED: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Area {
    /// Kept for good, and shared by all tabs.
    Device,
    /// Gone when the tab closes.
    Tab,
    /// Gone when the page is reloaded.
    Memory,
}

/// What has gone wrong since the page was loaded.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Troubles {
    pub cannot_save: bool,
    pub found_unreadable: bool,
}

thread_local! {
    /// The values that storage would not take.
    static UNSAVED: RefCell<HashMap<StorageKey, String>> = RefCell::default();
    static TROUBLES: Cell<Troubles> = Cell::default();
    static IN_USE: RefCell<Vec<StorageKey>> = RefCell::default();
}

pub fn troubles() -> Troubles {
    TROUBLES.get()
}

/// Calls `on_change` when any tab changes what is stored, until the listeners are dropped.
pub fn subscribe(on_change: Rc<dyn Fn()>) -> [EventListener; 4] {
    // A page that Back brings out of the browser's cache has heard nothing while it was there,
    // and one that returns from the background may find that the day has changed.
    ["storage", "pageshow", "visibilitychange", CHANGED].map(|event| {
        let on_change = Rc::clone(&on_change);
        EventListener::new(&window(), event, move |_| on_change())
    })
}

pub fn announce_change() {
    if let Ok(event) = Event::new(CHANGED) {
        _ = window().dispatch_event(&event);
    }
}

fn report(troubles: Troubles) {
    if TROUBLES.replace(troubles) != troubles {
        // Later, because a subscriber may be what ran into the trouble, and cannot be re-entered.
        Timeout::new(0, announce_change).forget();
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct StorageKey {
    area: Area,
    key: String,
}

impl StorageKey {
    /// The first value under `name` that opens, with its key, or else the first free key.
    ///
    /// A value that does not open stays where it is, for the version that wrote it, and this
    /// version goes on at `name~2`.
    pub fn find<T>(area: Area, name: &str, open: impl Fn(&str) -> Option<T>) -> (Self, Option<T>) {
        let mut candidates = Self::candidates(area, name).enumerate();
        let found = candidates.find_map(|(skipped, key)| match key.read() {
            Some(stored) => {
                let _on_panic = SetAsideOnPanic::new(&key);
                open(&stored).map(|value| (key, Some(value)))
            }
            None => {
                if skipped > 0 {
                    report(Troubles { found_unreadable: true, ..troubles() });
                }
                Some((key, None))
            }
        });
        found.unwrap_or_else(|| (Self::in_memory(name), None))
    }

    fn candidates(area: Area, name: &str) -> impl Iterator<Item = Self> {
        let suffixes =
            (1..=KEYS_TRIED).map(|n| if n == 1 { String::new() } else { format!("~{n}") });
        let stored = suffixes.map(move |end| Self { area, key: format!("{PREFIX}{name}{end}") });
        stored.chain([Self::in_memory(name)])
    }

    fn in_memory(name: &str) -> Self {
        Self { area: Area::Memory, key: name.to_owned() }
    }

    fn storage(&self) -> Option<Storage> {
        match self.area {
            Area::Device => window().local_storage().ok()?,
            Area::Tab => window().session_storage().ok()?,
            Area::Memory => None,
        }
    }

    pub fn read(&self) -> Option<String> {
        let unsaved = UNSAVED.with_borrow(|unsaved| unsaved.get(self).cloned());
        unsaved.or_else(|| self.storage()?.get_item(&self.key).ok()?)
    }

    /// Subscribers are not told: call [`announce_change`] once all writes of a change are done.
    pub fn write(&self, value: &str) {
        if self.storage().is_some_and(|storage| storage.set_item(&self.key, value).is_ok()) {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(self));
        } else {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(self.clone(), value.to_owned()));
            report(Troubles { cannot_save: true, ..troubles() });
        }
    }

    pub fn remove(&self) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(self));
        self.storage().map(|storage| storage.remove_item(&self.key));
    }

    /// Moves the value to a key that is never opened.
    fn set_aside(&self) -> Option<()> {
        let storage = self.storage()?;
        let value = storage.get_item(&self.key).ok()??;
        // Removing it first frees the room for its copy.
        storage.remove_item(&self.key).ok()?;
        storage.set_item(&format!("{}~crashed", self.key), &value).ok()
    }
}

/// While this lives, a panic sets the value under its key aside. That value may be the cause,
/// and would otherwise crash the page again after every reload.
pub struct SetAsideOnPanic(StorageKey);

impl SetAsideOnPanic {
    pub fn new(key: &StorageKey) -> Self {
        IN_USE.with_borrow_mut(|keys| keys.push(key.clone()));
        Self(key.clone())
    }
}

impl Drop for SetAsideOnPanic {
    fn drop(&mut self) {
        IN_USE.with_borrow_mut(|keys| {
            if let Some(index) = keys.iter().position(|key| *key == self.0) {
                keys.swap_remove(index);
            }
        });
    }
}

pub fn set_aside_values_in_use() {
    for key in IN_USE.take() {
        key.set_aside();
    }
}
