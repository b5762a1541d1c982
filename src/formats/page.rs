//! The one list of pages. Addresses, the navigation and the home page's cards are made from it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    EscapeRoom,
    Lock,
    Guess,
    Rocket,
    Cipher,
    Test,
}

impl Page {
    pub const ALL: [Self; 6] =
        [Self::EscapeRoom, Self::Lock, Self::Guess, Self::Rocket, Self::Cipher, Self::Test];

    /// What follows `#/` in its address.
    pub fn path(self) -> &'static str {
        match self {
            Self::EscapeRoom => "escape-room",
            Self::Lock => "lock",
            Self::Guess => "guess",
            Self::Rocket => "rocket",
            Self::Cipher => "cipher",
            Self::Test => "test",
        }
    }

    /// Its address with every default.
    pub fn bare_address(self) -> String {
        format!("#/{}", self.path())
    }
}
