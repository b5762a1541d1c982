//! Small choices that the page remembers: where each page was left, and the coach's switch.

use super::storage::{self, Area, StorageKey};
use crate::formats::address::Address;
use crate::formats::draft;
use crate::formats::page::Page;

fn get(area: Area, name: &str) -> Option<String> {
    StorageKey::find(area, name, draft::open).1
}

fn set(area: Area, name: &str, value: &str) {
    let (key, old) = StorageKey::find(area, name, draft::open);
    if old.as_deref() != Some(value) {
        key.write(&draft::save(value));
        storage::announce_change();
    }
}

pub fn is_coach_on() -> bool {
    get(Area::Device, "coach").is_some_and(|value| value == "on")
}

pub fn set_coach(is_on: bool) {
    set(Area::Device, "coach", if is_on { "on" } else { "off" });
}

/// The cipher's address can hold a message, and messages never outlive their tab.
fn where_kept(page: Page) -> (Area, String) {
    let area = if page == Page::Cipher { Area::Tab } else { Area::Device };
    // Release 1 stored this entry under the path that it had then.
    (area, format!("left-at:{}", if page == Page::Test { "check" } else { page.path() }))
}

/// The mode and settings that a page was last used with.
pub fn last_address(page: Page) -> Option<Address> {
    let (area, name) = where_kept(page);
    Address::parse(&get(area, &name)?).ok().filter(|address| address.page() == Some(page))
}

pub fn remember_address(address: &Address) {
    if let Some((area, name)) = address.page().map(where_kept) {
        set(area, &name, &address.to_string());
    }
}
