//! The page's addresses: everything after the `#`.

use std::fmt;

use super::check::Exercise;
use super::game::Settings;
use super::lock::Combination;
use super::query::Query;
use super::rocket::Rocket;
use super::text::{self, joined, quoted};
use super::{Refusal, cipher, escape_room, guessing, lock};

const LINK_LIMIT: usize = 8_000;
const MYSTERY: &str = "mystery";

/// The values of a parameter. Where it is left out, its default is the first.
type Choices<T> = &'static [(&'static str, T)];

const ESCAPE_MODES: Choices<escape_room::Mode> =
    &[("play", escape_room::Mode::Play), ("quiz", escape_room::Mode::Quiz)];
const LOCK_MODES: Choices<lock::Mode> = &[
    ("stepwise", lock::Mode::Stepwise),
    ("exact", lock::Mode::Exact),
    ("tolerant", lock::Mode::Tolerant),
];
const GUESS_MODES: Choices<guessing::Mode> = &[
    ("hints", guessing::Mode::Hints),
    ("classic", guessing::Mode::Classic),
    ("tournament", guessing::Mode::Tournament),
];
const CIPHER_MODES: Choices<cipher::Mode> =
    &[("encrypt", cipher::Mode::Encrypt), ("decrypt", cipher::Mode::Decrypt)];
pub(crate) const EXERCISES: Choices<Exercise> = &[
    ("escape-room", Exercise::EscapeRoom),
    ("lock-exact", Exercise::LockExact),
    ("lock-tolerant", Exercise::LockTolerant),
    ("guess-classic", Exercise::GuessClassic),
    ("guess-hints", Exercise::GuessHints),
    ("guess-tournament", Exercise::GuessTournament),
    ("rocket-cipher", Exercise::RocketCipher),
];

/// A value that has a field on its page stays text, so that a bad one can be corrected there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Home,
    Game(Settings),
    Rocket { size: String, boosters: String },
    Cipher { mode: cipher::Mode, key: String, message: Option<String> },
    Check { exercise: Option<Exercise>, combination: String },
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
        let field = |name: &str, default: &dyn ToString| {
            query.get(name).map_or_else(|| default.to_string(), str::to_owned)
        };
        Ok(match path.trim_matches('/').to_ascii_lowercase().as_str() {
            "" => Self::Home,
            "escape-room" => {
                Self::Game(Settings::EscapeRoom(choose(&query, "mode", ESCAPE_MODES)?))
            }
            "lock" => Self::Game(Settings::Lock(
                choose(&query, "mode", LOCK_MODES)?,
                read_combination(&field("combination", &Combination::default()))?,
            )),
            "guess" => Self::Game(match query.get("challenge") {
                Some(code) => Settings::Challenge(code.parse()?),
                None => Settings::Guess(choose(&query, "mode", GUESS_MODES)?),
            }),
            "rocket" => Self::Rocket {
                size: field("size", &Rocket::default().size),
                boosters: field("boosters", &Rocket::default().boosters),
            },
            "cipher" => Self::Cipher {
                mode: choose(&query, "mode", CIPHER_MODES)?,
                key: field("key", &cipher::Key::default()),
                message: query.get("message").map(text::unix_line_breaks),
            },
            "check" => Self::Check {
                exercise: match query.get("exercise") {
                    None | Some("") => None,
                    Some(_) => Some(choose(&query, "exercise", EXERCISES)?),
                },
                combination: field("combination", &Combination::default()),
            },
            _ => return Err(Refusal::new(format!("There is no page called {}.", quoted(path)))),
        })
    }

    /// A link to this address on the page at `base`.
    pub fn link(&self, base: &str) -> Result<String, Refusal> {
        let mut link = String::new();
        for c in base.chars() {
            // Browsers leave these as they are in a path, and chat programs stop at them.
            match c {
                '(' | ')' | '\'' | '[' | ']' if link.matches('/').count() > 2 => {
                    link += &format!("%{:02X}", u32::from(c));
                }
                _ => link.push(c),
            }
        }
        link += &self.to_string();
        if link.len() > LINK_LIMIT { Err(too_long()) } else { Ok(link) }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = Query::default();
        let path = match self {
            Self::Home => return f.write_str("#/"),
            Self::Game(Settings::EscapeRoom(mode)) => {
                query.add("mode", name_of(mode, ESCAPE_MODES));
                "escape-room"
            }
            Self::Game(Settings::Lock(mode, combination)) => {
                query.add("mode", name_of(mode, LOCK_MODES));
                query.add(
                    "combination",
                    &combination.map_or(MYSTERY.to_owned(), |set| set.to_string()),
                );
                "lock"
            }
            Self::Game(Settings::Guess(mode)) => {
                query.add("mode", name_of(mode, GUESS_MODES));
                "guess"
            }
            Self::Game(Settings::Challenge(challenge)) => {
                // The code comes first, so that a link cut short cannot pass for a plain game.
                query.add("challenge", &challenge.to_string());
                query.add("mode", name_of(&guessing::Mode::Tournament, GUESS_MODES));
                "guess"
            }
            Self::Rocket { size, boosters } => {
                query.add("size", size);
                query.add("boosters", boosters);
                "rocket"
            }
            Self::Cipher { mode, key, message } => {
                query.add("mode", name_of(mode, CIPHER_MODES));
                query.add("key", key);
                if let Some(message) = message {
                    query.add("message", message);
                }
                "cipher"
            }
            Self::Check { exercise, combination } => {
                if let Some(exercise) = exercise {
                    query.add("exercise", name_of(exercise, EXERCISES));
                }
                query.add("combination", combination);
                "check"
            }
        };
        write!(f, "#/{path}?{}", query.encode())
    }
}

/// A set combination, or `None` for a mystery.
pub(crate) fn read_combination(typed: &str) -> Result<Option<Combination>, Refusal> {
    if typed.trim().eq_ignore_ascii_case(MYSTERY) { Ok(None) } else { typed.parse().map(Some) }
}

fn choose<T: Copy>(query: &Query, name: &str, choices: Choices<T>) -> Result<T, Refusal> {
    let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
    Ok(choices[position(query, name, &names)?].1)
}

fn position(query: &Query, name: &str, choices: &[&str]) -> Result<usize, Refusal> {
    let Some(value) = query.get(name) else { return Ok(0) };
    choices.iter().position(|choice| choice.eq_ignore_ascii_case(value.trim())).ok_or_else(|| {
        let choices = joined(choices, ", ");
        Refusal::new(format!("There is no {name} {}. It is one of: {choices}.", quoted(value)))
    })
}

fn name_of<T: PartialEq>(value: &T, choices: Choices<T>) -> &'static str {
    choices.iter().find(|choice| choice.1 == *value).map_or("", |choice| choice.0)
}

fn too_long() -> Refusal {
    Refusal::new("The link is over the limit of 8,000 characters.")
}
