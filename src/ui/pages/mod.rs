//! One component for each address.

mod check;
mod cipher;
mod class;
mod daily;
mod escape_room;
mod guess;
mod home;
mod lock;
mod not_found;
mod rocket;
mod task;
mod test;

pub use check::CheckPage;
pub use cipher::CipherPage;
pub use class::ClassPage;
pub use daily::daily_page;
pub use escape_room::EscapeRoomPage;
pub use guess::GuessPage;
pub use home::{FirstVisit, HomePage};
pub use lock::LockPage;
pub use not_found::not_found;
pub use rocket::RocketPage;
pub use task::TaskPage;
pub use test::TestPage;
