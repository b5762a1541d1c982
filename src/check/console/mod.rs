//! Tells a program's own lines from what the terminal, the shell and the IDE put around them.

mod crash;
mod line;
mod margin;
mod menu;
mod patterns;
mod read;
mod terminal;
mod wrap;

pub use line::{Ending, Kind, Line, Run};
pub use patterns::{is_shell, is_source_code};
pub use read::Console;
#[cfg(feature = "web")]
pub use terminal::screen;
pub use wrap::{Width, possible_widths, wrapped_note};
