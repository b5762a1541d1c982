//! What an escape room is seen to do, from its names to its outcome.

use itertools::Itertools;

use super::drive::{Room, asks_input};
use super::memory::Memory;
use super::numbers::read_numbers;
use super::reading::{lines_of, pattern};
use super::trials::{HOUR, HOURS_OF_A_DAY, Names, middle_of, targets, trials};
use super::visit::Visit;
use crate::check::escape::says::Sign;
use crate::logic::escape_room::Rules;
use crate::tester::ending::{Ending, note_on_unusual};
use crate::tester::judgement::{Finding, NOT_REACHED, Unseen};
use crate::tester::play::{Line, Turn};
use crate::tester::replies::{Choice, Heard, Reader, hear};

/// Keys up to this one are sought with other names, where the usual ones do not give them.
const LARGEST_KEY_SOUGHT: u32 = 11;

/// The message of one kind, such as an outcome, that a sign stands for.
type Meaning<M> = fn(Sign) -> Option<M>;

pub struct Behaviour {
    pub reader: Reader<Sign>,
    pub asks_names: bool,
    pub memory: Memory,
    pub visits: Vec<Visit>,
    /// Whether the program refused some of the values that it was given.
    pub refuses_values: bool,
    pub ending: Option<Finding<Ending>>,
    pub note: Option<String>,
}

impl Behaviour {
    pub fn measure(room: &Room, asked: Rules) -> Self {
        let memory = Memory::measure(room);
        let play = |(names, target)| Visit::play(room, &memory, names, target);
        let own_pattern = pattern(lines_of(memory.direct.as_deref().into_iter()).iter());
        let cells = own_pattern.map_or(asked.cells, |(cells, _)| cells.len());
        let mut visits =
            trials(Rules { cells, ..asked }).into_iter().filter_map(play).collect_vec();
        let refuses_values = visits.len() < targets().len();
        read_numbers(&mut visits);

        // A wrong key or average must not hide the later puzzles, so other inputs are tried that
        // give the program the keys and hours that it has not had.
        let for_keys = names_for_missing_keys(&visits).into_iter().zip(targets()).filter_map(play);
        let mut more = for_keys.map(|visit| Visit { has_odd_names: true, ..visit }).collect_vec();
        if let Some(scale) = scale_of_average(&visits) {
            let hours = (0..=HOURS_OF_A_DAY).map(|hour| middle_of(hour).divided_by(scale));
            more.extend(Names::cycle().zip(hours).filter_map(play));
        }
        // Nor must a crash on one key hide the time that was tried with it.
        if let Some(whole) = visits.iter().find(|visit| visit.is_whole()) {
            let cut_short = visits.iter().filter(|visit| !visit.is_whole());
            more.extend(cut_short.filter_map(|visit| play((whole.names, visit.target))));
        }
        if !more.is_empty() {
            visits.extend(more);
            read_numbers(&mut visits);
        }

        let last = visits.iter().find(|visit| visit.is_whole()).map(|visit| &visit.end);
        let starts_over = |last: &Turn| last.waits() && last.site == memory.start.site;
        let ending = last.map(|last| Ending::after(last, starts_over(last)));
        let note = note_on_unusual(&memory.bank.start, "4.5", "a decimal for a value");
        let note = note.filter(|_| !memory.bank.end.went_wrong());
        let (reader, asks_names) = (Reader::new(&room.bench), room.name_lines > 0);
        Self { reader, asks_names, memory, visits, refuses_values, ending, note }
    }

    /// The key that the program goes on with. One that it does not show is taken to be right.
    pub fn own_key(&self, visit: &Visit) -> Option<u32> {
        let key = if visit.shown.key.is_some() { visit.shown_key()? } else { visit.names.key() };
        self.asks_names.then_some(key)
    }

    /// A line that changes from visit to visit and is no known result, so it may be a missing one.
    pub fn unread(
        &self,
        lines: fn(&Visit) -> &[Line],
        fits: impl Fn(&Line) -> bool,
    ) -> Option<&Line> {
        let varies = |line: &Line| {
            let mut whole = self.visits.iter().filter(|visit| visit.is_whole());
            whole.any(|visit| visit.lines.iter().all(|other| other.text != line.text))
        };
        self.visits.iter().find_map(|visit| {
            let known = || visit.shown.key.iter().chain(&visit.shown.average);
            let is_known =
                |line: &Line| known().any(|known| visit.line_of(known).site == line.site);
            lines(visit).iter().find(|line| !is_known(line) && fits(line) && varies(line))
        })
    }

    /// Why no visit has the result `what`, given any line that might be it.
    pub fn why_no(&self, what: &str, unread: Option<&Line>) -> Unseen {
        unread.map_or_else(|| self.unwritten(), |line| Unseen::unread(line, what))
    }

    /// Behind a memory check that nothing gets past, a result may well be written.
    pub fn unwritten(&self) -> Unseen {
        let whole = self.visits.iter().find(|visit| visit.is_whole());
        let is_barred = self.memory.is_impassable() || self.memory.is_never_left();
        let Some(Visit { end, .. }) = whole.filter(|_| !is_barred) else {
            return NOT_REACHED;
        };
        if end.has_ended() || matches!(self.ending, Some(Ok(_))) && !asks_input(end) {
            Unseen::NotWritten
        } else {
            Unseen::no_way("way through the room's questions to this result")
        }
    }

    /// Whether the source has a text that plainly is a message of this kind.
    pub fn has_text<M>(&self, meaning: Meaning<M>) -> bool {
        self.reader.literal(|sign| meaning(sign).is_some()).is_some()
    }

    pub fn suggests(&self, visit: &Visit, is_wanted: impl Fn(Sign) -> bool) -> bool {
        visit.later_lines().iter().any(|line| self.reader.suggests(line, &is_wanted))
    }

    /// What each visit says where one message of a kind is due.
    pub fn hear<'v, M: Copy + PartialEq>(
        &self,
        visits: impl Iterator<Item = (&'v Visit, M)>,
        meaning: Meaning<M>,
    ) -> Finding<Vec<Heard<'v, M>>> {
        let choices = visits.map(|(visit, due)| {
            let lines =
                visit.later_lines().iter().filter(|line| self.might_be(line, visit, meaning));
            Choice { due, turn: &visit.end, lines: lines.collect() }
        });
        hear(&choices.collect_vec(), &self.reader, meaning).map_err(|why| match why {
            Unseen::NotWritten => self.unwritten(),
            Unseen::Unknown(_) => why,
        })
    }

    /// Whether a line suggests a message of this kind, or is in unknown words.
    fn might_be<M>(&self, line: &Line, visit: &Visit, meaning: Meaning<M>) -> bool {
        let is_message = |sign| matches!(sign, Sign::Message(_) | Sign::Escapes(_));
        let has_time = || visit.shown.time.iter().any(|time| line.text.contains(&time.value));
        self.reader.suggests(line, |sign| meaning(sign).is_some())
            || !self.reader.suggests(line, is_message) && (!line.has_digits() || has_time())
    }
}

fn names_for_missing_keys(visits: &[Visit]) -> Vec<Names> {
    let keys = visits.iter().filter_map(Visit::shown_key).collect_vec();
    let missing = (0..=LARGEST_KEY_SOUGHT).filter(|key| !keys.is_empty() && !keys.contains(key));
    // The program may count a space between the names.
    let lengths = missing.flat_map(|key| [key, key.saturating_sub(1)]).unique();
    lengths.map(|length| Names::of_length(length as usize)).collect()
}

/// How many times the true average the program's is, unless the hours come out the same.
fn scale_of_average(visits: &[Visit]) -> Option<f64> {
    let both = visits.iter().filter_map(|visit| {
        Some((visit.shown_average()?.to_f64(), visit.true_average()?.integer_part()))
    });
    let hour = |seconds: f64| (seconds / HOUR as f64).floor();
    let differing = both.filter(|&(shown, due)| hour(shown) != hour(due as f64));
    let (shown, due) = differing.max_by_key(|&(_, due)| due)?;
    Some(shown / due as f64).filter(|scale| scale.is_normal())
}
