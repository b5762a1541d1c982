//! What an escape room is seen to do, from its names to its outcome.

use std::collections::HashSet;
use std::rc::Rc;

use itertools::Itertools;

use super::drive::Room;
use super::memory::Memory;
use super::reading::{lines_of, pattern, time_in};
use super::trials::{self, HOUR, HOURS_OF_A_DAY, Names, Target};
use crate::check::escape::says::Sign;
use crate::check::escape::vocabulary::{AVERAGES, KEY, KEYS, PUZZLE};
use crate::check::vocabulary::UNFINISHED;
use crate::logic::escape_room::{Average, Cell, cipher_key};
use crate::logic::number::Decimal;
use crate::tester::ending::{Ending, note_on_unusual};
use crate::tester::judgement::Finding;
use crate::tester::play::{Line, Turn};
use crate::tester::replies::Reader;

/// Keys up to this one are sought with other names, where the usual ones do not give them.
const LARGEST_KEY_SOUGHT: usize = 11;

pub struct Behaviour {
    pub reader: Reader<Sign>,
    pub asks_names: bool,
    pub memory: Memory,
    pub visits: Vec<Visit>,
    /// Whether the program refused some of the values that it was given.
    pub refuses_values: bool,
    pub ending: Option<Finding<Ending>>,
    pub notes: Vec<String>,
}

/// One run through the whole room.
pub struct Visit {
    pub names: Names,
    /// The names are too short for a program to have to take them.
    pub has_odd_names: bool,
    pub values: Vec<Decimal>,
    /// The turn of the last name, and the last turn of all.
    pub named: Rc<Turn>,
    pub end: Rc<Turn>,
    /// What it printed from the first name on, but for its prompts for the values.
    pub lines: Vec<Line>,
    /// How many of the lines came before the values.
    pub before_values: usize,
    pub key: Option<Printed<Decimal>>,
    pub average: Option<Printed<Decimal>>,
    pub pattern: Option<Printed<Vec<Cell>>>,
    pub time: Option<Printed<String>>,
}

/// A result, with the index of the last line that holds it.
pub struct Printed<T> {
    pub value: T,
    pub line: usize,
}

/// A number that might be a result.
struct Candidate {
    printed: Printed<Decimal>,
    is_named: bool,
    is_right: bool,
}

impl Behaviour {
    pub fn measure(room: &Room) -> Self {
        let memory = Memory::measure(room);
        let start = room.start(memory.dice.clone());
        let visit = |names: Names, target: Target, scale: f64| {
            Visit::play(room, &memory, &start, names, target, scale)
        };
        let trials = trials::NAMES.into_iter().cycle().zip(trials::targets()).collect_vec();
        let mut visits =
            trials.iter().filter_map(|&(names, target)| visit(names, target, 1.0)).collect_vec();
        let refuses_values = visits.len() < trials.len();
        read_numbers(&mut visits);

        // A wrong key or average must not hide the later puzzles, so other inputs are tried that
        // give the program the keys and hours that it has not had.
        let keys: HashSet<u32> = visits.iter().filter_map(Visit::shown_key).collect();
        let lengths = (0..=LARGEST_KEY_SOUGHT)
            .filter(|&length| !keys.is_empty() && !keys.contains(&(length as u32)));
        let names = lengths
            .flat_map(|length| [length, length.saturating_sub(1)])
            .unique()
            .map(trials::names_of_length);
        let by_length =
            names.zip(trials::targets()).filter_map(|(names, target)| visit(names, target, 1.0));
        let mut more = by_length.map(|visit| Visit { has_odd_names: true, ..visit }).collect_vec();
        if let Some(scale) = scale_of_average(&visits) {
            let hours = (0..=HOURS_OF_A_DAY).map(trials::middle_of);
            more.extend(
                trials::NAMES
                    .into_iter()
                    .cycle()
                    .zip(hours)
                    .filter_map(|(names, target)| visit(names, target, scale)),
            );
        }
        if !more.is_empty() {
            visits.extend(more);
            read_numbers(&mut visits);
        }
        let last = visits.iter().map(|visit| &visit.end).find(|end| !end.went_wrong());
        let notes = note_on_unusual(&memory.bank.start, "4.5", "a decimal for a value")
            .filter(|_| !memory.bank.end.went_wrong());
        Self {
            reader: Reader::new(&room.bench),
            ending: last.map(|last| Ending::after(last, last.waits() && last.site == start.site)),
            asks_names: room.name_lines > 0,
            notes: notes.into_iter().collect(),
            memory,
            visits,
            refuses_values,
        }
    }
}

/// How many times the true average the program's is, unless the hours come out the same.
fn scale_of_average(visits: &[Visit]) -> Option<f64> {
    let both = visits.iter().filter_map(|visit| {
        Some((visit.average.as_ref()?.value.to_f64(), visit.true_average()?.integer_part()))
    });
    let hour = |seconds: f64| (seconds / HOUR as f64).floor();
    let (shown, due) =
        both.filter(|&(shown, due)| hour(shown) != hour(due as f64)).max_by_key(|&(_, due)| due)?;
    Some(shown / due as f64).filter(|scale| scale.is_normal())
}

impl Visit {
    /// `None` if the program refuses the names or the values.
    fn play(
        room: &Room,
        memory: &Memory,
        start: &Rc<Turn>,
        names: Names,
        target: Target,
        scale: f64,
    ) -> Option<Self> {
        let named = room.named(start, names);
        let bank = room.fill(&named, &target.values(memory.bank.values.len().max(1), scale));
        let is_taken = named.went_wrong()
            || memory.bank.start.went_wrong()
            || named.site == memory.bank.start.site && bank.went_like(&memory.bank);
        let end = is_taken.then(|| memory.pass(&bank))?;
        let mut lines = lines_of(named.since(start).into_iter().skip(room.name_lines.min(1)));
        let before_values = lines.len();
        if !bank.values.is_empty() {
            let last_value =
                end.since(&named).into_iter().filter(|turn| turn.typed.is_some()).collect_vec();
            lines.extend(lines_of(last_value.into_iter().skip_while(|turn| {
                bank.sites.iter().any(|site| turn.site.as_ref() == Some(site))
            })));
        }
        let pattern = pattern(&lines).map(|(value, range)| Printed { value, line: range.end - 1 });
        let time = lines
            .iter()
            .enumerate()
            .find_map(|(line, text)| Some(Printed { value: time_in(&text.text)?, line }));
        let values = bank.values.iter().copied().map(Decimal::from).collect();
        Some(Self {
            names,
            has_odd_names: false,
            values,
            named,
            end,
            lines,
            before_values,
            key: None,
            average: None,
            pattern,
            time,
        })
    }

    pub fn true_key(&self) -> u32 {
        cipher_key(self.names.0, self.names.1)
    }

    /// The handout leaves open whether the name has a space, and whether a sum of 0 counts as no digits.
    pub fn is_acceptable_key(&self, key: Decimal) -> bool {
        let length = (self.names.0.len() + self.names.1.len()) as i64;
        let by_length = self.true_key() == 0 || !self.has_digits();
        key.whole().is_some_and(|key| {
            key == i64::from(self.true_key()) || by_length && [length, length + 1].contains(&key)
        })
    }

    pub fn has_digits(&self) -> bool {
        [self.names.0, self.names.1].iter().any(|name| name.contains(|c: char| c.is_ascii_digit()))
    }

    pub fn shown_key(&self) -> Option<u32> {
        self.key.as_ref()?.value.whole()?.try_into().ok()
    }

    pub fn true_average(&self) -> Option<Average> {
        (!self.values.is_empty()).then(|| Average::of_all(&self.values))
    }

    /// The average that the program goes on with.
    pub fn own_average(&self) -> Option<Average> {
        let shown = self.average.as_ref().map(|shown| shown.value);
        let is_true = |average: &Average| shown.is_none_or(|shown| average.rounds_to(shown));
        self.true_average().filter(is_true).or(shown.map(|shown| Average::of_all(&[shown])))
    }

    /// The lines after the pattern and the time, or after whatever there is before them.
    pub fn later_lines(&self) -> &[Line] {
        let known = [self.key.as_ref(), self.average.as_ref()]
            .into_iter()
            .flatten()
            .map(|printed| printed.line + 1);
        let known = known.chain(self.pattern.as_ref().map(|pattern| pattern.line + 1));
        let start = self.time.as_ref().map_or_else(|| known.max().unwrap_or(0), |time| time.line);
        self.lines.get(start..).unwrap_or_default()
    }

    fn key_candidates(&self, is_heading: &impl Fn(&Line) -> bool) -> Vec<Candidate> {
        let candidate = |(index, line): (usize, &Line)| {
            // The names may be echoed, and their digits are no key.
            let names = [self.names.0, self.names.1].into_iter().filter(|_| self.has_digits());
            let wording = self
                .end
                .bench
                .wording(names.fold(line.text.clone(), |text, name| text.replace(name, "")));
            let words = wording.words();
            let is_early = index < self.before_values
                && self.pattern.as_ref().is_none_or(|pattern| index < pattern.line);
            let speaks_of_key =
                words.has(KEY) && !words.has(UNFINISHED) && !words.has(&["digit of"]);
            let labelled =
                words.number_in(KEYS).filter(|_| speaks_of_key && !line.text.contains('='));
            let value = labelled.or(words
                .numbers
                .last()
                .copied()
                .filter(|_| is_early && !is_heading(line)))?;
            let is_named = labelled.is_some() || speaks_of_key && !words.has(PUZZLE);
            Some(Candidate {
                printed: Printed { value, line: index },
                is_named,
                is_right: self.is_acceptable_key(value),
            })
        };
        self.lines
            .iter()
            .enumerate()
            .filter(|(_, line)| line.has_digits())
            .filter_map(candidate)
            .collect()
    }

    fn average_candidates(&self, is_heading: &impl Fn(&Line) -> bool) -> Vec<Candidate> {
        let Some(due) = self.true_average() else { return Vec::new() };
        let end = [
            self.pattern.as_ref().map(|pattern| pattern.line),
            self.time.as_ref().map(|time| time.line),
        ];
        let candidate = |(index, line): (usize, &Line)| {
            // A format such as `#.00` leaves out the 0 before the point.
            let wording = self.end.bench.wording(line.text.replace(" .", " 0."));
            let (words, has_decimals) = (wording.words(), line.shape.contains(".#"));
            let is_under_label = words.has_only_numbers()
                && index > 0
                && self.lines[index - 1].words().has(AVERAGES);
            let is_named = (words.has(AVERAGES) || is_under_label)
                && !words.has(&["digit"])
                && (has_decimals || !is_heading(line));
            let right = words
                .numbers
                .iter()
                .copied()
                .find(|&number| due.rounds_to(number))
                .filter(|_| has_decimals || is_named);
            let value = right.or(words.numbers.last().copied())?;
            let is_in_place = has_decimals || end.iter().flatten().all(|&end| index < end);
            is_in_place.then_some(Candidate {
                printed: Printed { value, line: index },
                is_named,
                is_right: right.is_some(),
            })
        };
        self.lines
            .iter()
            .enumerate()
            .skip(self.before_values)
            .filter(|(_, line)| line.has_digits())
            .filter_map(candidate)
            .collect()
    }
}

/// Finds the key and the average in each visit. What all visits print alike is a heading.
fn read_numbers(visits: &mut [Visit]) {
    let whole = visits.iter().filter(|visit| !visit.end.went_wrong()).count().max(2);
    let counts = visits
        .iter()
        .flat_map(|visit| visit.lines.iter().map(|line| line.text.as_str()).unique())
        .counts();
    let is_heading = |line: &Line| counts[line.text.as_str()] >= whole;
    let keys = choose(visits, |visit| visit.key_candidates(&is_heading));
    let averages = choose(visits, |visit| visit.average_candidates(&is_heading));
    for (visit, (key, average)) in visits.iter_mut().zip(keys.into_iter().zip(averages)) {
        (visit.key, visit.average) = (key, average);
    }
}

/// A number is the result if it is right, or else if its words say so, or else if its statement
/// gives the right result in other visits.
fn choose(
    visits: &[Visit],
    candidates: impl Fn(&Visit) -> Vec<Candidate>,
) -> Vec<Option<Printed<Decimal>>> {
    let all = visits.iter().map(|visit| (visit, candidates(visit))).collect_vec();
    let right = all.iter().flat_map(|(visit, candidates)| {
        candidates.iter().filter(|candidate| candidate.is_right).map(|candidate| {
            (&visit.lines[candidate.printed.line].site, candidate.printed.value.millionths())
        })
    });
    // One right number may be chance.
    let known: HashSet<_> = right.unique().map(|(site, _)| site.clone()).duplicates().collect();
    let best = |(visit, candidates): (&Visit, Vec<Candidate>)| {
        let rank = |candidate: &Candidate| {
            let is_known = known.contains(&visit.lines[candidate.printed.line].site);
            (candidate.is_right && (is_known || candidate.is_named), candidate.is_named, is_known)
        };
        let ranked = candidates.into_iter().rev().max_by_key(rank);
        ranked
            .filter(|candidate| rank(candidate) != (false, false, false))
            .map(|candidate| candidate.printed)
    };
    all.into_iter().map(best).collect()
}
