//! The pieces that pages share.

mod alert;
mod answer_bar;
mod buttons;
mod clipboard;
mod confirm;
mod console;
mod events;
mod field;
mod game_layout;
mod header;
mod last_game;
mod links;
mod page_layout;
mod prose;
mod records;
mod rules;
mod storage_notice;
mod text_area;

pub use alert::Alert;
pub use answer_bar::{News, Outcome};
pub use buttons::{ChallengeButton, CopyButton, DownloadButton, Toggle};
pub use clipboard::ClipboardProvider;
pub use confirm::Confirm;
pub use console::Console;
pub use events::{on_enter, without_double_click};
pub use field::{Dial, Field, Keyboard};
pub use game_layout::{GameLayout, GameNotStarted};
pub use header::Header;
pub use last_game::LastGame;
pub use links::{CheckerLink, ModeLinks, PageLink};
pub use page_layout::PageLayout;
pub use prose::prose;
pub use records::RecordList;
pub use rules::Rules;
pub use storage_notice::StorageNotice;
pub use text_area::TextArea;
