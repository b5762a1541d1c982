//! How each page is introduced: in the header, on its card and in its own heading.

use crate::assignment::Parameters;
use crate::formats::page::Page;

pub const SITE_NAME: &str = "Locks & Rockets";
pub const LAUNCH_DAY: &str = "Launch day";

pub struct Entry {
    pub title: &'static str,
    /// Short enough for six to share the header of a small phone.
    pub short_title: &'static str,
    /// What its card opens on a first visit, in two lines of a small phone's card.
    pub pitch: &'static str,
}

/// The teacher's name for it, where the address has one.
pub fn heading(page: Page, given: &Parameters) -> String {
    given.title().ok().flatten().unwrap_or_else(|| entry(page).title.to_owned())
}

pub fn entry(page: Page) -> Entry {
    match page {
        Page::EscapeRoom => Entry {
            title: "Escape room",
            short_title: "Escape",
            pitch: "Five locks. Your name opens the first.",
        },
        Page::Lock => Entry {
            title: "Combination lock",
            short_title: "Lock",
            pitch: "A mystery lock, for you to crack.",
        },
        Page::Guess => Entry {
            title: "Guessing game",
            short_title: "Guess",
            pitch: "A tournament of hot and cold.",
        },
        Page::Rocket => Entry {
            title: "Rocket",
            short_title: "Rocket",
            pitch: "Build it from slashes, then launch it.",
        },
        Page::Cipher => Entry {
            title: "Cipher",
            short_title: "Cipher",
            pitch: "A message with no key. Can you read it?",
        },
        Page::Test => Entry {
            title: "Write and test",
            short_title: "Test",
            pitch: "Write these in Java, right here.",
        },
    }
}
