//! The page's addresses: everything after the `#`.

use std::fmt;

use itertools::Itertools;
use percent_encoding::{AsciiSet, utf8_percent_encode};

use super::challenge::LockCode;
use super::names::{MYSTERY, Named};
use super::page::Page;
use super::query::Query;
use super::settings::{LockNumbers, Settings};
use crate::check::Exercise;
use crate::logic::lock::Combination;
use crate::logic::rocket::Rocket;
use crate::logic::text::{self, quoted};
use crate::logic::{Refusal, cipher, guessing};

/// These share one entry of the navigation with `Page::Test`'s own path.
const RUN_CHECKER: &str = "check";
const CLASS: &str = "class";
const LINK_LIMIT: usize = 8_000;
/// Browsers leave these as they are in a path, and chat programs end a link at them.
const ENDS_A_LINK: &AsciiSet = &AsciiSet::EMPTY.add(b'(').add(b')').add(b'\'').add(b'[').add(b']');

/// A value that has a field on its page stays text, so that a bad one can be corrected there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Home,
    Game(Settings),
    Rocket {
        size: String,
        boosters: String,
    },
    Cipher {
        mode: cipher::Mode,
        key: String,
        message: Option<String>,
    },
    Check {
        exercise: Option<Exercise>,
        combination: String,
    },
    /// The combination is only passed on to `Check`.
    Test {
        exercise: Option<Exercise>,
        combination: String,
    },
    Class {
        exercise: Option<Exercise>,
    },
}

impl Address {
    /// Parameters that a page does not know, such as a mailing list's trackers, are ignored.
    pub fn parse(hash: &str) -> Result<Self, Refusal> {
        if hash.len() > LINK_LIMIT {
            return Err(too_long());
        }
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let query = Query::parse(query)?;
        let name = path.trim_matches('/').to_ascii_lowercase();
        match Page::ALL.into_iter().find(|page| page.path() == name) {
            Some(page) => Self::on_page(page, &query),
            None if name == RUN_CHECKER => {
                Ok(Self::Check { exercise: exercise(&query)?, combination: combination(&query) })
            }
            None if name == CLASS => Ok(Self::Class { exercise: exercise(&query)? }),
            None if name.is_empty() => Ok(Self::Home),
            None => Err(Refusal::new(format!("There is no page called {}.", quoted(path)))),
        }
    }

    fn on_page(page: Page, query: &Query) -> Result<Self, Refusal> {
        let field = |name: &str, default: &dyn ToString| {
            query.get(name).map_or_else(|| default.to_string(), str::to_owned)
        };
        Ok(match page {
            Page::EscapeRoom => Self::Game(Settings::EscapeRoom(mode(query)?)),
            Page::Lock => Self::Game(lock(query)?),
            Page::Guess => Self::Game(match query.get("challenge") {
                Some(code) => Settings::GuessChallenge(code.parse()?),
                None => Settings::Guess(mode(query)?),
            }),
            Page::Rocket => Self::Rocket {
                size: field("size", &Rocket::default().size),
                boosters: field("boosters", &Rocket::default().boosters),
            },
            Page::Cipher => Self::Cipher {
                mode: mode(query)?,
                key: field("key", &cipher::Key::default()),
                message: query.get("message").map(text::unix_line_breaks),
            },
            Page::Test => {
                Self::Test { exercise: exercise(query)?, combination: combination(query) }
            }
        })
    }

    /// `None` for the home page.
    pub fn page(&self) -> Option<Page> {
        Some(match self {
            Self::Home => return None,
            Self::Game(Settings::EscapeRoom(_)) => Page::EscapeRoom,
            Self::Game(Settings::Lock(..)) => Page::Lock,
            Self::Game(Settings::Guess(_) | Settings::GuessChallenge(_)) => Page::Guess,
            Self::Rocket { .. } => Page::Rocket,
            Self::Cipher { .. } => Page::Cipher,
            Self::Check { .. } | Self::Test { .. } | Self::Class { .. } => Page::Test,
        })
    }

    pub fn game(&self) -> Option<Settings> {
        if let Self::Game(settings) = self { Some(*settings) } else { None }
    }

    /// A link to this address in the file at `url`. Trackers are dropped from the file's query, and
    /// the rest is kept, as a course's site may need it to find the file.
    pub fn link(&self, url: &str) -> Result<String, Refusal> {
        let url = url.split('#').next().unwrap_or_default();
        let (file, query) = url.split_once('?').unwrap_or((url, ""));
        let query = query.split('&').filter(|pair| !pair.is_empty() && !is_tracker(pair)).join("&");
        let file = &if query.is_empty() { file.to_owned() } else { format!("{file}?{query}") };
        let path_start = file.match_indices('/').nth(2).map_or(file.len(), |(at, _)| at);
        let (origin, path) = text::cut(file, path_start);
        let link = format!("{origin}{}{self}", utf8_percent_encode(path, ENDS_A_LINK));
        if link.len() > LINK_LIMIT { Err(too_long()) } else { Ok(link) }
    }

    /// A challenge's code comes first, so that a link cut short cannot pass for a plain game.
    fn query(&self) -> Query {
        let mut query = Query::default();
        match self {
            Self::Home => {}
            Self::Game(Settings::EscapeRoom(mode)) => query.add("mode", mode.name()),
            Self::Game(Settings::Lock(mode, LockNumbers::Shown(combination))) => {
                query.add("mode", mode.name());
                query.add("combination", combination);
            }
            Self::Game(Settings::Lock(mode, LockNumbers::Mystery)) => {
                query.add("mode", mode.name());
                query.add("combination", MYSTERY);
            }
            &Self::Game(Settings::Lock(mode, LockNumbers::Challenge(combination))) => {
                query.add("challenge", LockCode { combination, mode: Some(mode) });
            }
            &Self::Game(Settings::Lock(mode, LockNumbers::OldChallenge(combination))) => {
                query.add("challenge", LockCode { combination, mode: None });
                query.add("mode", mode.name());
            }
            Self::Game(Settings::Guess(mode)) => query.add("mode", mode.name()),
            Self::Game(Settings::GuessChallenge(code)) => {
                query.add("challenge", code);
                query.add("mode", guessing::Mode::Tournament.name());
            }
            Self::Rocket { size, boosters } => {
                query.add("size", size);
                query.add("boosters", boosters);
            }
            Self::Cipher { mode, key, message } => {
                query.add("mode", mode.name());
                query.add("key", key);
                query.add_all("message", message);
            }
            Self::Check { exercise, combination } => {
                query.add_all(Exercise::PARAMETER, exercise.map(Named::name));
                query.add("combination", combination);
            }
            Self::Test { exercise, combination } => {
                query.add_all(Exercise::PARAMETER, exercise.map(Named::name));
                query.add_all(
                    "combination",
                    Some(combination).filter(|it| **it != Combination::default().to_string()),
                );
            }
            Self::Class { exercise } => {
                query.add_all(Exercise::PARAMETER, exercise.map(Named::name))
            }
        }
        query
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = match self {
            Self::Check { .. } => RUN_CHECKER,
            Self::Class { .. } => CLASS,
            _ => self.page().map_or("", Page::path),
        };
        let query = self.query().to_string();
        write!(f, "#/{path}{}{query}", if query.is_empty() { "" } else { "?" })
    }
}

fn mode<T: Named>(query: &Query) -> Result<T, Refusal> {
    query.get(T::PARAMETER).map_or(Ok(T::NAMES[0].1), T::from_name)
}

fn lock(query: &Query) -> Result<Settings, Refusal> {
    Ok(match query.get("challenge").map(str::parse).transpose()? {
        Some(LockCode { combination, mode: Some(mode) }) => {
            Settings::Lock(mode, LockNumbers::Challenge(combination))
        }
        Some(LockCode { combination, mode: None }) => {
            Settings::Lock(mode(query)?, LockNumbers::OldChallenge(combination))
        }
        None => Settings::Lock(mode(query)?, combination(query).parse()?),
    })
}

fn exercise(query: &Query) -> Result<Option<Exercise>, Refusal> {
    query
        .get(Exercise::PARAMETER)
        .filter(|name| !name.is_empty())
        .map(Exercise::from_name)
        .transpose()
}

fn combination(query: &Query) -> String {
    query.get("combination").map_or_else(|| Combination::default().to_string(), str::to_owned)
}

fn is_tracker(pair: &str) -> bool {
    let name = pair.split('=').next().unwrap_or_default();
    // Click ids are fbclid, gclid, msclkid and their kin.
    ["clid", "clkid", "braid"].iter().any(|ending| name.ends_with(ending))
        || ["utm_", "mc_", "_hs", "_g", "igsh", "mkt_", "ref_"]
            .iter()
            .any(|start| name.starts_with(start))
        || ["ref", "si"].contains(&name)
}

fn too_long() -> Refusal {
    Refusal::new("The link is over the limit of 8,000 characters.")
}
