//! The page's addresses: everything after the `#`.

use std::fmt;
use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;

use super::challenge::{LockCode, TournamentCode};
use super::lab::passed_on;
use super::link;
use super::names::{MYSTERY, Named};
use super::page::Page;
use super::query::Query;
use super::settings::{LockNumbers, Settings};
use crate::assignment::escape_room::EscapeRoom;
use crate::assignment::guessing::Guessing;
use crate::assignment::lock::Lock;
use crate::assignment::{Assignment, Lab, Parameter, Parameters};
use crate::check::Exercise;
use crate::logic::lock::Combination;
use crate::logic::rocket::Rocket;
use crate::logic::text::{self, quoted};
use crate::logic::{Refusal, cipher, guessing};

/// These share one entry of the navigation with `Page::Test`'s own path.
const RUN_CHECKER: &str = "check";
const CLASS: &str = "class";
const TASK: &str = "task";

const DAILY: &str = "daily";
/// In place of a date.
const PRACTICE: &str = "practice";
/// With four digits, so that 05-01-27 is not taken for a day in the year 5.
const YEARS: RangeInclusive<i32> = 1000..=9999;

/// A value that has a field on its page stays text, so that a bad one can be corrected there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Home,
    /// The launch of whatever day it is.
    Today,
    /// With what it passes on.
    Game(Settings, Parameters),
    Rocket {
        size: String,
        boosters: String,
        passed_on: Parameters,
    },
    Cipher {
        mode: cipher::Mode,
        key: String,
        message: Option<String>,
        passed_on: Parameters,
    },
    Check {
        lab: Lab,
        combination: String,
    },
    /// The combination is only passed on to `Check`.
    Test {
        lab: Lab,
        combination: String,
    },
    Class(Lab),
    Task(Lab),
}

impl From<Settings> for Address {
    fn from(settings: Settings) -> Self {
        Self::Game(settings, Parameters::default())
    }
}

impl Address {
    /// Parameters that no page knows, such as a mailing list's trackers, are ignored.
    pub fn parse(hash: &str) -> Result<Self, Refusal> {
        link::within_limit(hash)?;
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let query = Query::parse(query)?;
        let name = path.trim_matches('/').to_ascii_lowercase();
        match Page::ALL.into_iter().find(|page| page.path() == name) {
            Some(page) => Self::on_page(page, &query),
            None if name == RUN_CHECKER => {
                let lab = lab(&query)?;
                Ok(Self::Check { combination: combination(&query, &lab.parameters), lab })
            }
            None if name == CLASS => lab(&query).map(Self::Class),
            None if name == TASK => lab(&query).map(Self::Task),
            None if name == DAILY => query.get("date").map_or(Ok(Self::Today), launch),
            None if name.is_empty() => Ok(Self::Home),
            None => Err(Refusal::new(format!("There is no page called {}.", quoted(path)))),
        }
    }

    fn on_page(page: Page, query: &Query) -> Result<Self, Refusal> {
        let field = |name: &str, default: &dyn ToString| {
            query.get(name).map_or_else(|| default.to_string(), str::to_owned)
        };
        let given = &query.parameters()?;
        let passed_on = passed_on(given.clone());
        let address = match page {
            Page::EscapeRoom => Self::Game(
                Settings::EscapeRoom(mode(query)?, EscapeRoom::read(given)?.numbers),
                passed_on,
            ),
            Page::Lock => Self::Game(lock(query, given)?, passed_on),
            Page::Guess => Self::Game(guess(query, given)?, passed_on),
            Page::Rocket => Self::Rocket {
                size: field("size", &Rocket::default().size),
                boosters: field("boosters", &Rocket::default().boosters),
                passed_on,
            },
            Page::Cipher => Self::Cipher {
                mode: mode(query)?,
                key: field("key", &cipher::Key::default()),
                message: query.get("message").map(text::unix_line_breaks),
                passed_on,
            },
            Page::Test => {
                return Ok(Self::Test { lab: lab(query)?, combination: combination(query, given) });
            }
        };
        // What is only passed on is checked too.
        address.lab().exercise.map(|exercise| Assignment::read(exercise, given)).transpose()?;
        Ok(address)
    }

    /// `None` for the home page and Launch day, which have no entry in the navigation.
    pub fn page(&self) -> Option<Page> {
        Some(match self {
            Self::Home | Self::Today | Self::Game(Settings::Launch(_), _) => return None,
            Self::Game(Settings::EscapeRoom(..), _) => Page::EscapeRoom,
            Self::Game(Settings::Lock(..), _) => Page::Lock,
            Self::Game(Settings::Guess(..) | Settings::GuessChallenge(_), _) => Page::Guess,
            Self::Rocket { .. } => Page::Rocket,
            Self::Cipher { .. } => Page::Cipher,
            Self::Check { .. } | Self::Test { .. } | Self::Class(_) | Self::Task(_) => Page::Test,
        })
    }

    pub fn game(&self) -> Option<Settings> {
        if let Self::Game(settings, _) = self { Some(*settings) } else { None }
    }

    /// The assignment that it is for.
    pub fn lab(&self) -> Lab {
        match self {
            Self::Home | Self::Today => Lab::default(),
            Self::Game(settings, passed_on) => {
                let Some(work) = settings.work() else { return Lab::default() };
                let mut parameters = work.parameters();
                passed_on.iter().for_each(|(parameter, value)| parameters.set(parameter, value));
                Lab { exercise: Some(work.exercise()), parameters }
            }
            Self::Rocket { passed_on, .. } | Self::Cipher { passed_on, .. } => {
                Lab { exercise: Some(Exercise::RocketCipher), parameters: passed_on.clone() }
            }
            Self::Check { lab, .. }
            | Self::Test { lab, .. }
            | Self::Class(lab)
            | Self::Task(lab) => lab.clone(),
        }
    }

    /// Where a lab is written.
    pub fn test(lab: Lab) -> Self {
        Self::Test { combination: usual_combination(&lab.parameters), lab }
    }

    /// A challenge's code comes first, so that a link cut short cannot pass for a plain game.
    fn query(&self) -> Query {
        let (mut query, lab) = (Query::default(), self.lab());
        if self.page() == Some(Page::Test) {
            query.add_all(Exercise::PARAMETER, lab.exercise.map(Named::name));
        }
        match self {
            Self::Home | Self::Today | Self::Class(_) | Self::Task(_) => {}
            Self::Game(settings, _) => add_game(&mut query, *settings),
            Self::Rocket { size, boosters, .. } => {
                query.add("size", size);
                query.add("boosters", boosters);
            }
            Self::Cipher { mode, key, message, .. } => {
                query.add("mode", mode.name());
                query.add("key", key);
                query.add_all("message", message);
            }
            Self::Test { combination, .. }
                if *combination == usual_combination(&lab.parameters) => {}
            Self::Check { combination, .. } | Self::Test { combination, .. } => {
                query.add("combination", combination);
            }
        }
        query.add_parameters(&lab.parameters);
        query
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = match self {
            Self::Check { .. } => RUN_CHECKER,
            Self::Class(_) => CLASS,
            Self::Task(_) => TASK,
            Self::Today | Self::Game(Settings::Launch(_), _) => DAILY,
            _ => self.page().map_or("", Page::path),
        };
        let query = self.query().to_string();
        write!(f, "#/{path}{}{query}", if query.is_empty() { "" } else { "?" })
    }
}

fn add_game(query: &mut Query, settings: Settings) {
    match settings {
        Settings::EscapeRoom(mode, _) => query.add("mode", mode.name()),
        Settings::Lock(mode, LockNumbers::Shown(combination), _) => {
            query.add("mode", mode.name());
            query.add("combination", combination);
        }
        Settings::Lock(mode, LockNumbers::Mystery, _) => {
            query.add("mode", mode.name());
            query.add("combination", MYSTERY);
        }
        Settings::Lock(mode, LockNumbers::Challenge(combination), rules) => {
            query.add("challenge", LockCode { combination, mode: Some(mode), rules });
        }
        Settings::Lock(mode, LockNumbers::OldChallenge(combination), rules) => {
            query.add("challenge", LockCode { combination, mode: None, rules });
            query.add("mode", mode.name());
        }
        Settings::Guess(mode, _) => query.add("mode", mode.name()),
        Settings::GuessChallenge(code) => {
            query.add("challenge", code);
            query.add("mode", guessing::Mode::Tournament.name());
        }
        Settings::Launch(Some(date)) => query.add("date", date),
        Settings::Launch(None) => query.add("date", PRACTICE),
    }
}

fn mode<T: Named>(query: &Query) -> Result<T, Refusal> {
    query.get(T::PARAMETER).map_or(Ok(T::NAMES[0].1), T::from_name)
}

fn lock(query: &Query, given: &Parameters) -> Result<Settings, Refusal> {
    let Lock { numbers: rules, required, .. } = Lock::read(false, given)?;
    let (mode, numbers) =
        match query.get("challenge").map(|code| LockCode::read(code, rules)).transpose()? {
            Some(LockCode { combination, mode: Some(mode), .. }) => {
                (mode, LockNumbers::Challenge(combination))
            }
            Some(LockCode { combination, .. }) => {
                (mode(query)?, LockNumbers::OldChallenge(combination))
            }
            None => (mode(query)?, combination(query, given).parse()?),
        };
    if let LockNumbers::Shown(shown) = numbers
        && required.is_some_and(|required| required != shown)
    {
        return Err(Parameter::Required
            .refuse(format!("The link's combination is {shown}."))
            .into());
    }
    Ok(Settings::Lock(mode, numbers, rules))
}

fn guess(query: &Query, given: &Parameters) -> Result<Settings, Refusal> {
    let challenge = query.get("challenge");
    let mode = if challenge.is_some() { guessing::Mode::Tournament } else { mode(query)? };
    let rules = Guessing::read(mode, given)?.numbers;
    match challenge {
        Some(code) => TournamentCode::read(code, rules).map(Settings::GuessChallenge),
        None => Ok(Settings::Guess(mode, rules)),
    }
}

fn launch(typed: &str) -> Result<Address, Refusal> {
    if typed.trim().eq_ignore_ascii_case(PRACTICE) {
        return Ok(Settings::Launch(None).into());
    }
    let read = || {
        let (year, month, day) = typed.trim().split('-').map(str::parse::<u16>).collect_tuple()?;
        NaiveDate::from_ymd_opt(year.ok()?.into(), month.ok()?.into(), day.ok()?.into())
    };
    let date = read().filter(|date| YEARS.contains(&date.year())).ok_or_else(|| {
        Refusal::new(format!("{} is not a date. One looks like 2027-01-05.", quoted(typed)))
    })?;
    Ok(Settings::Launch(Some(date)).into())
}

fn lab(query: &Query) -> Result<Lab, Refusal> {
    let name = query.get(Exercise::PARAMETER).filter(|name| !name.is_empty());
    Ok(Lab {
        exercise: name.map(Exercise::from_name).transpose()?,
        parameters: query.parameters()?,
    })
}

fn combination(query: &Query, given: &Parameters) -> String {
    query.get("combination").map_or_else(|| usual_combination(given), str::to_owned)
}

/// For an address that names none.
pub fn usual_combination(given: &Parameters) -> String {
    given.get(Parameter::Required).map_or_else(|| Combination::default().to_string(), str::to_owned)
}
