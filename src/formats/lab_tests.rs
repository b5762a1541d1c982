//! A teacher's version, from its address to its games.

use itertools::Itertools;

use super::address::Address;
use super::game::{Game, Program};
use super::names::Named;
use super::page::Page;
use super::records::Records;
use super::tests::{play, rows, settings};
use crate::assignment::{Assignment, Draft, Edit, Parameter, Work};
use crate::check::Exercise;
use crate::logic::Refusal;

const VERSIONS: &str = include_str!("../../tests/formats/versions.tsv");

fn read(address: &str) -> Result<Assignment, Refusal> {
    Ok(Address::parse(address)?.lab().assignment()?.unwrap())
}

fn assignment(query: &str) -> Assignment {
    read(&format!("#/task?exercise={query}")).unwrap()
}

#[test]
fn each_of_a_versions_links_holds_all_of_it() {
    for query in [
        "guess-classic&secrets=0-1000&tries=unlimited",
        "guess-hints&secrets=1-20&tries=5&hints=higher-lower&points=hints:3,range:0&title=%3Cb%3E%20%26%20-",
        "guess-tournament&hot=4&warm=9&rounds=20&ratings=0-7-19",
        "lock-exact&required=5-16-30",
        "lock-tolerant&tolerance=20&required=0-0-999",
        "escape-room&values=9&pattern=50&points=1:10,3:35",
        "rocket-cipher&part=rocket&title=One",
        "rocket-cipher&part=cipher&points=encrypts:4",
    ] {
        let version = assignment(query);
        assert!(!version.is_handout());
        let lab = version.lab();
        for link in [
            Address::playing(&version),
            Address::test(lab.clone()),
            Address::Class(lab.clone()),
            Address::Task(lab),
        ] {
            assert_eq!(Address::parse(&link.to_string()).as_ref(), Ok(&link));
            assert_eq!(read(&link.to_string()).as_ref(), Ok(&version), "{link}");
        }
    }
}

#[test]
fn a_value_may_be_written_as_people_type_it() {
    for (typed, plain) in [
        (
            "guess-hints&secrets=1-10&tries=3&hints=hot-cold&hot=1&warm=2&points=win:1&title=%20",
            "guess-hints",
        ),
        ("guess-tournament&rounds=5&ratings=3,%204,%205", "guess-tournament&rounds=5"),
        (
            "guess-hints&secrets=1%20to%20100&tries=Unlimited",
            "guess-hints&secrets=1-100&tries=unlimited",
        ),
        (
            "guess-hints&secrets=%201%E2%80%93100%20&hints=Higher-Lower",
            "guess-hints&secrets=1-100&hints=higher-lower",
        ),
        ("guess-hints&secrets=1..1000", "guess-hints&secrets=1-1000"),
        ("guess-hints&points=Win:%202,%20range:0,", "guess-hints&points=range:0,win:2"),
        ("lock-tolerant&tolerance=%C2%B12", "lock-tolerant&tolerance=2"),
        ("lock-exact&title=%20Lab%0A3%09", "lock-exact&title=Lab%203"),
    ] {
        assert_eq!(assignment(typed), assignment(plain), "{typed}");
    }
}

#[test]
fn a_bad_value_is_refused_by_name() {
    let long_title = format!("#/lock?title={}", "a".repeat(201));
    for (address, parameter, cause) in [
        ("#/guess?secrets=1-1001", "secrets", "from 0 to 1000"),
        ("#/guess?secrets=-5-10", "secrets", "below 0"),
        ("#/guess?secrets=20-1", "secrets", "lowest secret comes first"),
        ("#/guess?secrets=5-5", "secrets", "no range"),
        ("#/guess?secrets=100", "secrets", "not two numbers"),
        ("#/guess?tries=0", "tries", "from 1 to 20"),
        ("#/guess?tries=", "tries", "empty"),
        ("#/guess?tries=3&tries=5", "tries", "twice"),
        ("#/guess?mode=tournament&tries=unlimited", "tries", "tournament"),
        ("#/guess?hints=loud", "hints", "hot-cold or higher-lower"),
        ("#/guess?mode=classic&hints=higher-lower", "hints", "does not belong"),
        ("#/guess?hot=2", "hot", "further than hot"),
        ("#/guess?hints=higher-lower&warm=5", "warm", "nothing is hot or warm"),
        ("#/guess?rounds=5", "rounds", "does not belong"),
        ("#/guess?mode=tournament&rounds=21", "rounds", "from 2 to 20"),
        ("#/guess?mode=tournament&rounds=5&ratings=8-9-10", "ratings", "there are 5 rounds"),
        ("#/guess?mode=tournament&ratings=8-8-10", "ratings", "does not rise"),
        ("#/lock?tolerance=21", "tolerance", "from 1 to 20"),
        ("#/lock?mode=exact&tolerance=3", "tolerance", "does not belong"),
        ("#/lock?required=1-2", "required", "not three numbers"),
        ("#/lock?required=1-2-3&combination=1-2-4", "required", "1-2-4"),
        ("#/escape-room?values=10", "values", "from 2 to 9"),
        ("#/escape-room?pattern=9", "pattern", "from 10 to 50"),
        ("#/rocket?part=tail", "part", "rocket or cipher"),
        ("#/cipher?tries=3", "tries", "does not belong"),
        ("#/guess?mode=classic&points=hints:3", "points", "“hints”"),
        ("#/rocket?points=tail:1001", "points", "from 0 to 1000"),
        ("#/test?secrets=1-20", "secrets", "names no exercise"),
        ("#/class?exercise=escape-room&points=6:1", "points", "1, 2, 3, 4, 5"),
        ("#/task?exercise=guess-hints&tries=unlimited&points=loss:2", "points", "“loss”"),
        ("#/task?exercise=lock-exact&points=asks:1.5", "points", "not a whole number"),
        ("#/task?exercise=lock-exact&points=asks:2,asks:3", "points", "twice"),
        ("#/task?exercise=escape-room&points=1:0,2:0,3:0,4:0,5:0", "points", "add up to 0"),
        (&long_title, "title", "200 characters"),
    ] {
        let refusal = match Address::parse(address) {
            // The pages that set or judge a program read their lab themselves.
            Ok(parsed) if parsed.page() == Some(Page::Test) => read(address).unwrap_err(),
            parsed => parsed.unwrap_err(),
        };
        let refusal = refusal.to_string();
        assert!(
            refusal.contains(&format!("“{parameter}” is refused")) && refusal.contains(cause),
            "{refusal}"
        );
    }
}

#[test]
fn a_versions_saves_and_challenges_open_and_a_cut_challenge_does_not() {
    for [address, stored, shows] in rows(VERSIONS) {
        assert_eq!(Address::parse(address).unwrap().to_string(), address);
        let game = Game::open(settings(address), stored).expect(address);
        assert!(game.transcript().contains(&shows.replace('⏎', "\n")), "{}", game.transcript());
        assert_eq!(game.save(), stored);
        if game.settings.is_challenge() {
            let start = address.find("=3-").unwrap();
            assert!(
                (start..address.len()).all(|length| Address::parse(&address[..length]).is_err())
            );
        }
    }
}

#[test]
fn a_versions_challenge_has_its_secrets_and_its_games_set_no_record() {
    let mut records = Records::default();
    for secrets in [vec![0, 1000], (981..=1000).collect_vec()] {
        let address = format!("#/guess?mode=tournament&secrets=0-1000&rounds={}", secrets.len());
        let own = play(&mut records, &address, &secrets, &secrets.iter().join(" "));
        let link = Address::from(own.challenge().unwrap()).to_string();
        let friends = play(&mut records, &link, &[], &secrets.iter().join(" "));
        assert!(own.is_over() && friends.program == own.program);
        assert_eq!(friends.settings.after_playing(), own.settings);
    }
    let lock = play(&mut records, "#/lock?combination=mystery&tolerance=9", &[9; 3], "0 0 18");
    assert!(matches!(lock.program, Program::Lock(lock) if lock.is_open()));
    records.count_abandoned(&play(&mut Records::default(), "#/guess?tries=5", &[5], "1"));
    assert!(records.is_empty());
}

#[test]
fn a_lock_of_ones_own_stays_in_its_lab_without_the_required_combination() {
    let Ok(Address::Game(_, passed_on)) = Address::parse("#/lock?required=1-2-3&title=Lab") else {
        panic!()
    };
    for (numbers, rest) in
        [("1-2-3", "&required=1-2-3"), ("mystery", "&required=1-2-3"), ("4-5-6", "")]
    {
        let own = format!("#/lock?mode=exact&combination={numbers}");
        assert_eq!(
            Address::in_lab(settings(&own), &passed_on).to_string(),
            format!("{own}{rest}&title=Lab")
        );
    }
}

#[test]
fn a_version_is_named_by_what_tells_it_from_its_handout() {
    for (query, name) in [
        ("lock-tolerant", "Lock, within ±3"),
        ("lock-tolerant&tolerance=5", "Combination lock with near misses (a tolerance of ±5)"),
        (
            "guess-hints&secrets=1-20&tries=5&title=Lab%203",
            "Lab 3 (secrets from 1 to 20, five tries)",
        ),
        ("escape-room&points=1:10", "Escape room (out of 95)"),
    ] {
        assert_eq!(assignment(query).to_string(), name);
    }
}

#[test]
fn a_version_that_takes_luck_gets_a_warning() {
    for (query, warning) in [
        ("", Some("A perfect player finds only 9 of the 10 secrets in three tries.")),
        ("&tries=4", None),
        // Some line of play wins all of these, which the coach does not find.
        ("&secrets=1-17&tries=4&warm=3", Some("may not always win")),
        (
            "&secrets=1-100&tries=6&hints=higher-lower",
            Some("63 of the 100 secrets in six tries. With 7 tries"),
        ),
        ("&secrets=1-100&tries=7&hints=higher-lower", None),
        ("&secrets=0-1000&tries=unlimited", None),
    ] {
        let Work::Guessing(game) = *assignment(&format!("guess-hints{query}")).work() else {
            panic!()
        };
        assert_eq!(game.luck().is_some(), warning.is_some(), "{query}");
        assert!(game.luck().unwrap_or_default().contains(warning.unwrap_or_default()));
    }
}

#[test]
fn a_form_keeps_its_last_good_version_and_what_it_hides() {
    let mut draft = Draft::from(assignment("guess-hints&hot=3&warm=6&points=loss:4&title=Lab"));
    draft.edit(Edit::HigherOrLower);
    let classic =
        assignment("guess-hints&secrets=1-100&tries=unlimited&hints=higher-lower&title=Lab");
    assert_eq!((draft.assignment(), draft.is_ready()), (&classic, true));

    draft.edit(Edit::TypePoints("win".into(), "1,5".into()));
    assert!(draft.refusal(Parameter::Points).unwrap().to_string().contains("not a whole number"));
    assert_eq!(draft.assignment(), &classic);
    draft.edit(Edit::TypePoints("win".into(), " ".into()));
    draft.edit(Edit::Choose(Exercise::GuessTournament));
    assert!(draft.refusal(Parameter::Tries).is_some());

    draft.edit(Edit::Type(Parameter::Tries, String::new()));
    draft.edit(Edit::Type(Parameter::Hints, "hot-cold".into()));
    let tournament =
        assignment("guess-tournament&secrets=1-100&hot=3&warm=6&points=loss:4&title=Lab");
    assert_eq!((draft.assignment(), draft.is_ready()), (&tournament, true));
}

#[test]
fn a_form_refuses_each_wrong_field_and_takes_the_others() {
    use Parameter::*;
    let mut draft = Draft::from(assignment("guess-tournament&secrets=1-20&tries=5"));
    for (parameter, typed) in [
        (Secrets, "20-1"),
        (Tries, "five"),
        (Hot, "5"),
        (Warm, "3"),
        (Rounds, "2O"),
        (Ratings, "18-19-20"),
        (Title, "Lab 9"),
    ] {
        draft.edit(Edit::Type(parameter, typed.into()));
    }
    draft.edit(Edit::TypePoints("win".into(), "9".into()));
    let refused = Parameter::ALL.into_iter().filter(|&field| draft.refusal(field).is_some());
    assert_eq!(refused.collect_vec(), [Secrets, Tries, Warm, Rounds]);
    let kept = assignment("guess-tournament&secrets=1-20&tries=5&points=win:9&title=Lab%209");
    assert_eq!((draft.assignment(), draft.is_ready()), (&kept, false));
}

#[test]
fn a_form_takes_its_title_whatever_else_is_typed() {
    let values = ["", "x", "1", "2", "5", "20", "1-20", "5-7-9", "unlimited", "higher-lower"];
    let mut rng = fastrand::Rng::with_seed(0);
    let mut draft = Draft::from(assignment("guess-tournament&ratings=5-7-9&points=loss:2"));
    for turn in 0..2000 {
        let value = rng.choice(values).unwrap().to_owned();
        draft.edit(match rng.usize(..12) {
            0 => Edit::Choose(rng.choice(Exercise::NAMES).unwrap().1),
            1 => Edit::TypePoints("loss".into(), value),
            _ => Edit::Type(*rng.choice(&Parameter::ALL[..12]).unwrap(), value),
        });
        draft.edit(Edit::Type(Parameter::Title, turn.to_string()));
        assert_eq!(draft.assignment().title(), Some(&*turn.to_string()));
    }
}
