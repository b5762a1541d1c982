//! How each page is introduced: in the header, on its card and in its own heading.

use crate::assignment::Parameters;
use crate::formats::page::Page;

pub const SITE_NAME: &str = "Locks & Rockets";

pub struct Entry {
    pub title: &'static str,
    /// Short enough for six to share the header of a small phone.
    pub short_title: &'static str,
    pub pitch: &'static str,
    pub art: &'static str,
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
            pitch: "Five locks stand between you and the door. Your name opens the first.",
            art: " .-------.\n |  [#]  |\n |  [#]  |\n |  [#] o|\n |  [#]  |\n_|__[#]__|_",
        },
        Page::Lock => Entry {
            title: "Combination lock",
            short_title: "Lock",
            pitch: "Three numbers open it. Crack a mystery lock in as few attempts as you can.",
            art: "   .----.\n  /      \\\n  |      |\n.----------.\n| 10 20 30 |\n'----------'",
        },
        Page::Guess => Entry {
            title: "Guessing game",
            short_title: "Guess",
            pitch: "Hot, warm or cold? Play ten rounds, then send a friend the same secrets.",
            art: "       ?\n\n1 2 3 4 5 6 7 8\n^     ^   ^\n|     hot |\ncold      hot",
        },
        Page::Rocket => Entry {
            title: "Rocket",
            short_title: "Rocket",
            pitch: "Build it from slashes and stars, learn the loops that draw it, and launch it.",
            art: "    **\n   /**\\\n  +=*=*+\n // % %\\\\\n||~#~#~#||\n//  /\\  \\\\",
        },
        Page::Cipher => Entry {
            title: "Cipher",
            short_title: "Cipher",
            pitch: "Slide the alphabet along to hide a message, or crack one without its key.",
            art: "\nU p t o w n\n| | | | | |\nv v v v v v\nZ u y t | s\n ",
        },
        Page::Test => Entry {
            title: "Write and test",
            short_title: "Test",
            pitch: "Write one of these yourself, in Java, right here. See what works, and what to do next.",
            art: "5 | 7\n6 | cold  <--\n7 | 8\n8 | RIGHT!\n\n7 is hot for 8",
        },
    }
}
