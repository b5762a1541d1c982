//! State that components share a way of keeping.

mod arrows;
mod clipboard;
mod download;
mod draft;
mod game;
mod gesture;
mod refusal;
mod route;
mod stored;
mod unsent;
mod window;
mod worker;

pub use arrows::{steps_of, use_arrows};
pub use clipboard::{Clipboard, use_clipboard};
pub use download::use_download;
pub use draft::{DraftHandle, use_draft, use_replaced};
pub use game::{GameHandle, use_game};
pub use gesture::{Gesture, use_gesture};
pub use refusal::{Announcement, use_refusal};
pub use route::{Route, use_address, use_lab, use_passed_on, use_route};
pub use stored::{use_stored, use_today};
pub use window::{use_drop, use_media_query, use_window_event};
pub use worker::{Older, Progress, use_worker};
