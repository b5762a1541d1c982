//! A small, exact interpreter of the Java of a first course. It knows nothing of the exercises.
//!
//! [`syntax`] parses, [`compile`] checks and translates, and [`runtime`] runs, with the help of
//! [`library`]. Whatever is outside that Java is named as unsupported, and never guessed at.
//! [`stepping`] walks through a run a statement at a time.

mod compile;
mod jdk;
mod library;
mod mistake;
mod operator;
mod outline;
mod problem;
mod program;
mod runtime;
mod signature;
mod stepping;
mod syntax;
mod text;
mod types;
mod value;

pub use mistake::Mistake;
pub use outline::{Outline, Use};
pub use problem::{Cause, Defect, Limit, Location, Problem};
pub use program::{MOST_SOURCE, Program};
pub use runtime::console::Piece;
pub use runtime::interrupt::{Reading, Wanted};
pub use runtime::run::{Crash, Run, State};
pub use runtime::site::{Loop, Site};
pub use runtime::trace::{Event, EventKind};
pub use runtime::world::Limits;
pub use stepping::{Board, Call, Cell, Cue, Drawing, Replay, Scene, Variable};
pub use syntax::colours::{Colour, colours, lexemes};
pub use value::{Stream, Value};
