//! Small choices that the page remembers, such as where each page was left.

use super::storage::{self, Area, StorageKey};
use crate::assignment::Parameters;
use crate::formats::address::Address;
use crate::formats::draft;
use crate::formats::page::Page;
use crate::formats::settings::Settings;
use crate::formats::sharing::Sharing;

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

fn find_sharing() -> (StorageKey, Option<Sharing>) {
    StorageKey::find(Area::Tab, "sharing", Sharing::open)
}

pub fn sharing() -> Sharing {
    find_sharing().1.unwrap_or_default()
}

pub fn change_sharing(change: impl FnOnce(Sharing) -> Sharing) {
    let (key, stored) = find_sharing();
    let old = stored.unwrap_or_default();
    let new = change(old);
    if new != old {
        key.write(&new.save());
        storage::announce_change();
    }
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

/// The challenge that was last opened on a page, whatever has been played there since.
pub fn last_challenge(page: Page) -> Option<Settings> {
    Address::parse(&get(Area::Device, &challenge_name(page))?).ok()?.game()
}

fn challenge_name(page: Page) -> String {
    format!("challenge:{}", page.path())
}

/// The task sheet that was last open, whatever has been tested or marked since.
pub fn last_sheet() -> Option<Address> {
    Address::parse(&get(Area::Device, "sheet")?).ok()
}

pub fn remember_address(address: &Address) {
    let Some(page) = address.page() else { return };
    let (area, name) = where_kept(page);
    let mut left_at = address.clone();
    match &mut left_at {
        // These have no way to leave a teacher's version but their link in the header.
        Address::Rocket { passed_on, .. } | Address::Cipher { passed_on, .. } => {
            *passed_on = Parameters::default()
        }
        Address::Task(_) => set(Area::Device, "sheet", &address.to_string()),
        _ => {}
    }
    set(area, &name, &left_at.to_string());
    if address.game().is_some_and(Settings::is_challenge) {
        set(Area::Device, &challenge_name(page), &address.to_string());
    }
}
