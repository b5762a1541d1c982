//! One component for each address.

mod check;
mod cipher;
mod escape_room;
mod guess;
mod home;
mod lock;
mod not_found;
mod rocket;

pub use check::CheckPage;
pub use cipher::CipherPage;
pub use escape_room::EscapeRoomPage;
pub use guess::GuessPage;
pub use home::HomePage;
pub use lock::LockPage;
pub use not_found::NotFoundPage;
pub use rocket::RocketPage;
