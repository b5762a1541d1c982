//! Storage that may be blocked, full, or hold what this version cannot read.

use std::cell::{Cell, RefCell};

use web_sys::Storage;

/// All of an owner's GitHub Pages sites share one storage.
const PREFIX: &str = "locks-and-rockets:";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Area {
    /// Kept for good, and shared by all tabs.
    Device,
    /// Gone when the tab closes.
    Tab,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    Unreadable,
}

type Watcher = Box<dyn Fn(Trouble)>;

thread_local! {
    /// Keys and values that storage would not take, so that they last as long as the page does.
    static UNSAVED: RefCell<Vec<(String, String)>> = RefCell::default();
    /// Told of the first trouble only.
    static WATCHER: Cell<Option<Watcher>> = Cell::default();
}

pub fn on_first_trouble(watcher: impl Fn(Trouble) + 'static) {
    WATCHER.set(Some(Box::new(watcher)));
}

fn report(trouble: Trouble) {
    if let Some(watcher) = WATCHER.take() {
        watcher(trouble);
    }
}

/// The key under which a value is kept.
#[derive(Clone, PartialEq, Eq)]
pub struct Place {
    area: Area,
    key: String,
}

impl Place {
    /// The first value under `name` that opens, and its place, or else the first free place.
    ///
    /// One that does not open stays where it is, for the version that wrote it, and this version
    /// goes on at `name~2`.
    pub fn find<T>(area: Area, name: &str, open: impl Fn(&str) -> Option<T>) -> (Self, Option<T>) {
        let mut place = Self { area, key: [PREFIX, name].concat() };
        let mut copy = 1_u32;
        while let Some(stored) = place.read() {
            if let Some(value) = open(&stored) {
                return (place, Some(value));
            }
            copy += 1;
            place.key = format!("{PREFIX}{name}~{copy}");
        }
        if copy > 1 {
            report(Trouble::Unreadable);
        }
        (place, None)
    }

    fn storage(&self) -> Option<Storage> {
        let window = web_sys::window()?;
        if self.area == Area::Device { window.local_storage() } else { window.session_storage() }
            .ok()?
    }

    fn read(&self) -> Option<String> {
        let unsaved =
            UNSAVED.with_borrow(|unsaved| unsaved.iter().find(|pair| pair.0 == self.key).cloned());
        unsaved.map(|(_, value)| value).or_else(|| self.storage()?.get_item(&self.key).ok()?)
    }

    pub fn write(&self, value: &str) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|pair| pair.0 != self.key));
        if self.storage().is_none_or(|storage| storage.set_item(&self.key, value).is_err()) {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.push((self.key.clone(), value.to_owned())));
            report(Trouble::CannotSave);
        }
    }

    /// Moves the value to a key that is never opened.
    pub fn set_aside(&self) -> Option<()> {
        let storage = self.storage()?;
        let value = storage.get_item(&self.key).ok()??;
        // Removing it first frees the room for its copy.
        storage.remove_item(&self.key).ok()?;
        storage.set_item(&format!("{}~crashed", self.key), &value).ok()
    }
}
