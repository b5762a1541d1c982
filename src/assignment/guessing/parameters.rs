//! A guessing game's numbers, read from parameters and written as them.

use itertools::Itertools;

use super::Guessing;
use crate::assignment::parameters::{Parameter, Parameters, Refused, Setting, one_of, several};
use crate::logic::guessing::{Hints, Mode, Rules};
use crate::logic::number::{refuse, whole_in};

pub const HIGHEST_SECRET: u16 = 1000;
pub const MOST_ROUNDS: u16 = 20;
pub const MOST_TRIES: u16 = 20;

pub const UNLIMITED: &str = "unlimited";
pub const HOT_COLD: &str = "hot-cold";
pub const HIGHER_LOWER: &str = "higher-lower";

impl Guessing {
    pub fn read(mode: Mode, given: &Parameters) -> Result<Self, Refused> {
        let [lowest, highest] = secrets(given)?;
        let rounds = given.whole(Parameter::Rounds, "The number of rounds", 2..=MOST_ROUNDS)?;
        let rounds = rounds.map_or(Rules::HANDOUT.rounds, usize::from);
        let (tries, hints, ratings) = (tries(mode, given)?, hints(given)?, ratings(rounds, given)?);
        Ok(Self { mode, numbers: Rules { lowest, highest, tries, hints, rounds, ratings } })
    }

    pub(in crate::assignment) fn settings(&self) -> Vec<Setting> {
        let (own, usual) = (self.numbers, Rules::HANDOUT);
        let secrets = |rules: Rules| format!("{}-{}", rules.lowest, rules.highest);
        let tries =
            |rules: Rules| rules.tries.map_or(UNLIMITED.to_owned(), |most| most.to_string());
        let kind = if own.hints == Hints::HigherLower { HIGHER_LOWER } else { HOT_COLD };
        let [ratings, top] =
            [own.ratings, top_scores(own.rounds)].map(|wins| wins.iter().join("-"));
        let mut settings = vec![
            Parameter::Secrets.setting(secrets(own), secrets(usual)),
            Parameter::Tries.setting(tries(own), tries(usual)),
            Parameter::Hints.setting(kind, HOT_COLD),
        ];
        if let Some(([hot, warm], [usual_hot, usual_warm])) =
            distances(own.hints).zip(distances(usual.hints))
        {
            settings.extend([
                Parameter::Hot.setting(hot, usual_hot),
                Parameter::Warm.setting(warm, usual_warm),
            ]);
        }
        settings.push(Parameter::Rounds.setting(own.rounds, usual.rounds));
        settings.push(Parameter::Ratings.setting(ratings, top));
        settings
    }
}

/// The greatest that are hot and warm.
pub fn distances(hints: Hints) -> Option<[u16; 2]> {
    if let Hints::HotCold { hot, warm } = hints { Some([hot, warm]) } else { None }
}

/// The ratings of a tournament that is given none.
pub fn top_scores(rounds: usize) -> [usize; 3] {
    [2, 1, 0].map(|lost| rounds.saturating_sub(lost))
}

fn secrets(given: &Parameters) -> Result<[u16; 2], Refused> {
    let read = |typed: &str| match several(typed, "1-100", 0..=HIGHEST_SECRET)? {
        [lowest, highest] if lowest < highest => Ok([lowest, highest]),
        _ => {
            Err(refuse(typed, "is no range: the lowest secret comes first, and then a higher one"))
        }
    };
    let usual = [Rules::HANDOUT.lowest, Rules::HANDOUT.highest];
    Ok(given.read(Parameter::Secrets, read)?.unwrap_or(usual))
}

fn tries(mode: Mode, given: &Parameters) -> Result<Option<usize>, Refused> {
    let read = |typed: &str| match (typed.trim().eq_ignore_ascii_case(UNLIMITED), mode) {
        (true, Mode::Tournament) => Err(refuse(typed, "would win every round of a tournament")),
        (true, _) => Ok(None),
        (false, _) => whole_in(typed, "The number of tries", 1..=MOST_TRIES)
            .map(|most| Some(most.into()))
            .map_err(|cause| cause.and(&format!("A single game may also have “{UNLIMITED}”."))),
    };
    Ok(given.read(Parameter::Tries, read)?.unwrap_or(Rules::HANDOUT.tries))
}

fn hints(given: &Parameters) -> Result<Hints, Refused> {
    let kinds = [(HOT_COLD, Rules::HANDOUT.hints), (HIGHER_LOWER, Hints::HigherLower)];
    let kind = given.read(Parameter::Hints, |typed| one_of(typed, &kinds))?;
    let distance = |parameter| given.whole(parameter, "A distance", 1..=HIGHEST_SECRET);
    let (hot, warm) = (distance(Parameter::Hot)?, distance(Parameter::Warm)?);
    let culprit = if warm.is_some() { Parameter::Warm } else { Parameter::Hot };
    match distances(kind.unwrap_or(Rules::HANDOUT.hints)) {
        Some([usual_hot, usual_warm]) => {
            match (hot.unwrap_or(usual_hot), warm.unwrap_or(usual_warm)) {
                (hot, warm) if hot < warm => Ok(Hints::HotCold { hot, warm }),
                (hot, warm) => Err(culprit.refuse(format!(
                    "Warm must reach further than hot, but hot is {hot} and warm is {warm}."
                ))),
            }
        }
        None if hot.or(warm).is_none() => Ok(Hints::HigherLower),
        None => Err(culprit.refuse(format!("With hints={HIGHER_LOWER}, nothing is hot or warm."))),
    }
}

fn ratings(rounds: usize, given: &Parameters) -> Result<[usize; 3], Refused> {
    let read = |typed: &str| match several::<3>(typed, "8-9-10", 0..=MOST_ROUNDS)?.map(usize::from)
    {
        [.., hacker] if hacker > rounds => {
            Err(refuse(typed, &format!("asks for {hacker} wins, but there are {rounds} rounds")))
        }
        wins @ [advanced, professional, hacker]
            if advanced < professional && professional < hacker =>
        {
            Ok(wins)
        }
        _ => Err(refuse(typed, "does not rise: each rating needs more wins than the one before")),
    };
    Ok(given.read(Parameter::Ratings, read)?.unwrap_or_else(|| top_scores(rounds)))
}
