//! Holds what an escape room prints against the checker's judges, each puzzle by itself.

use std::collections::HashSet;
use std::rc::Rc;

use itertools::{Itertools, iproduct};

use super::rules::{ANOMALY, CODE, ESCAPE, MESSAGES, TIME, key_rule, pattern_rule};
use super::trials::Values;
use crate::check::console::Line;
use crate::check::escape::faults::EscapeFault;
use crate::check::escape::judge::check_key;
use crate::check::escape::read::events_from;
use crate::check::escape::results::{cells, check_code, check_pattern, check_time, sections};
use crate::check::escape::says::{Event, Says};
use crate::check::escape::vocabulary::AVERAGES;
use crate::check::fault::Explanation;
use crate::check::words::Words;
use crate::logic::escape_room::puzzles::{self, Period};
use crate::logic::escape_room::step::Puzzle;
use crate::logic::escape_room::{Average, Cell, MasterCode, Time};
use crate::logic::number::Decimal;
use crate::marking::report::Rule;
use crate::marking::sheet::Sheet;
use crate::marking::turn::{Printed, Turn};

/// Gives the key that the program goes on with, if it shows one.
pub fn judge_key(
    turn: &Rc<Turn>,
    printed: &[Printed],
    (first, last): (&str, &str),
    sheet: &mut Sheet,
) -> Option<u32> {
    let rule = key_rule((first, last));
    // The names may be echoed, and their digits are no key.
    let without_names = |line: &Printed| line.text.replace(first, "").replace(last, "");
    let lines = (1..)
        .zip(printed)
        .map(|(number, line)| Line::printed(number, &without_names(line)))
        .collect_vec();
    let key_of = |event: &Event| {
        if let Says::Key(key) = event.says { Some((event.line.number, key)) } else { None }
    };
    let named = lines
        .iter()
        .filter_map(|line| events_from(Puzzle::NameCipher, &[line]).iter().find_map(key_of));
    // Other lines may speak of the key too, and a line in other words is known by its number.
    let due = Decimal::from(puzzles::cipher_key(first, last) as i32);
    let unnamed = lines.iter().filter(|it| Words::of(&it.raw).numbers.last() == Some(&due));
    let named = named.collect_vec();
    let found = named.iter().copied().rfind(|&(_, key)| key == due).or(named.last().copied());
    let (number, said) = found.or(unnamed.map(|line| (line.number, due)).next())?;
    sheet.pass(rule);
    let line = Line::printed(number, &printed[number - 1].text);
    sheet.judge(turn, printed, |_| rule, |findings| check_key(&line, said, first, last, findings));
    said.whole().and_then(|key| u32::try_from(key).ok())
}

/// Gives the average that the program goes on with. Lines among the `headings` do not hold it.
pub fn check_average(
    rule: Rule,
    turn: &Rc<Turn>,
    values: Values,
    headings: &HashSet<&str>,
    sheet: &mut Sheet,
) -> Option<Average> {
    let values = values.map(Decimal::from);
    let due = Average::of(&values);
    let lines = turn
        .history()
        .take(2)
        .flat_map(Turn::said)
        .filter(|line| !headings.contains(line.text.as_str()));
    let read = lines
        .map(|line| (line, Words::of(&line.text.replace(" .", " 0."))))
        .filter(|(_, words)| !words.numbers.is_empty())
        .collect_vec();
    let is_right = |(line, words): &&(&Printed, Words)| {
        line.shape.contains(".#") && words.numbers.iter().any(|&it| due.rounds_to(it))
    };
    let is_named = |(line, words): &&(&Printed, Words)| {
        words.has(AVERAGES) && !words.has(&["digit"]) && !line.shape.contains("#:#")
    };
    let (line, words) = read
        .iter()
        .find(|it| is_named(it) && is_right(it))
        .or(read.iter().find(is_right))
        .or(read.iter().find(is_named))?;
    let said = words
        .numbers
        .iter()
        .copied()
        .find(|&it| due.rounds_to(it))
        .or(words.numbers.last().copied())?;
    if !due.rounds_to(said) {
        sheet.fail(rule, turn, Some(line), EscapeFault::WrongAverage { values, said });
        return Some(Average::of(&[said; puzzles::VALUES]));
    }
    let decimals = line
        .text
        .split('.')
        .skip(1)
        .map(|rest| rest.chars().take_while(char::is_ascii_digit).count());
    if !decimals.into_iter().contains(&2) {
        let fault = Explanation::new(
            "The average's decimals",
            due,
            "The average is shown with exactly two decimals.",
        );
        sheet.fail(
            rule,
            turn,
            Some(line),
            fault.because(&[(true, "it is printed without a format such as printf gives.")]),
        );
    }
    sheet.pass(rule);
    Some(due)
}

/// The last three puzzles of one run.
pub struct Results<'e, 'a> {
    pub turn: &'e Rc<Turn>,
    pub printed: &'e [Printed],
    pub events: &'e [Event<'a>],
    pub key: u32,
    pub is_key_shown: bool,
    pub average: Average,
}

impl<'a> Results<'_, 'a> {
    /// A crash or an endless loop belongs to the first puzzle whose result is missing.
    pub fn judge(&self, sheet: &mut Sheet) {
        let [pattern, time, code] = sections(self.events);
        let cells = cells(pattern);
        let stops_in_pattern = time.is_empty() && code.is_empty() && cells.len() < puzzles::CELLS;
        if stops_in_pattern && !sheet.survives(pattern_rule(self.key), self.turn) {
            return;
        }
        let is_pattern_known = self.judge_pattern(pattern, &cells, sheet);

        let rule = if self.time().is_some() { self.message_rule() } else { TIME };
        if code.is_empty() && self.message().is_none() && !sheet.survives(rule, self.turn) {
            return;
        }
        self.judge_time(time, sheet);

        if sheet.survives(CODE, self.turn) {
            self.judge_code(code, Some(cells.as_slice()).filter(|_| is_pattern_known), sheet);
        }
    }

    fn find(&self, test: fn(Says) -> bool) -> Option<&Event<'a>> {
        self.events.iter().find(|event| test(event.says))
    }

    fn time(&self) -> Option<&Event<'a>> {
        self.find(|says| matches!(says, Says::Time(_)))
    }

    fn message(&self) -> Option<&Event<'a>> {
        self.find(|says| matches!(says, Says::Message(_)))
    }

    fn message_rule(&self) -> Rule {
        if Time::of(self.average).period() == Period::Anomaly { ANOMALY } else { MESSAGES }
    }

    /// Tells whether the master code can be judged from this pattern.
    fn judge_pattern(&self, events: &[Event], cells: &[(&Line, Cell)], sheet: &mut Sheet) -> bool {
        let rule = pattern_rule(self.key);
        if !self.is_key_shown && !cells.iter().map(|it| it.1).eq(puzzles::pattern(self.key)) {
            sheet.excuse(rule, "The program's key was not seen, so its pattern cannot be judged.");
            return false;
        }
        if cells.is_empty() {
            self.lacks(rule, EscapeFault::Missing(Puzzle::PatternLock), sheet);
            return false;
        }
        let end = Line::printed(self.printed.len(), "");
        sheet.pass(rule);
        sheet.judge(
            self.turn,
            self.printed,
            |_| rule,
            |findings| check_pattern(events, cells, self.key, Some(&end), findings),
        );
        true
    }

    fn judge_time(&self, events: &[Event], sheet: &mut Sheet) {
        let (due, shown, message) = (Time::of(self.average), self.time(), self.message());
        let own = shown
            .and_then(|it| if let Says::Time(said) = it.says { Time::read(said) } else { None });
        match message {
            Some(_) => sheet.pass(self.message_rule()),
            None => {
                self.lacks(self.message_rule(), EscapeFault::NoMessage(own.unwrap_or(due)), sheet)
            }
        }
        let Some(shown) = shown else {
            return self.lacks(TIME, EscapeFault::Missing(Puzzle::TimeLock), sheet);
        };
        sheet.pass(TIME);
        let rule_for =
            |line: usize| if line == shown.line.number { TIME } else { self.message_rule() };
        let known = events
            .iter()
            .copied()
            .filter(|it| matches!(it.says, Says::Time(_) | Says::Message(_)))
            .collect_vec();
        sheet.judge(self.turn, self.printed, rule_for, |findings| {
            check_time([&[], &known], due, None, findings)
        });
        self.check_format(shown, sheet);
    }

    fn judge_code(&self, events: &[Event], cells: Option<&[(&Line, Cell)]>, sheet: &mut Sheet) {
        let Some(outcome) = self.find(|says| matches!(says, Says::Escapes(_))) else {
            return self.lacks(ESCAPE, EscapeFault::Missing(Puzzle::MasterCode), sheet);
        };
        sheet.pass(ESCAPE);
        let Some(cells) = cells else {
            return sheet
                .excuse(CODE, "The master code cannot be judged without the key and the pattern.");
        };
        sheet.pass(CODE);
        let rule_for = |line: usize| if line == outcome.line.number { ESCAPE } else { CODE };
        let due = MasterCode::of(self.key, self.average);
        sheet.judge(self.turn, self.printed, rule_for, |findings| {
            check_code(events, due, cells, findings)
        });
    }

    /// A result that is not there is `missing`, unless a line that was not understood may be it.
    fn lacks(&self, rule: Rule, missing: EscapeFault, sheet: &mut Sheet) {
        // The pattern and the time have several numbers, and a message has none.
        let numbers =
            if [TIME, pattern_rule(self.key)].contains(&rule) { 2..usize::MAX } else { 0..1 };
        let unread =
            self.events.iter().filter(|it| matches!(it.says, Says::Unknown | Says::Remark));
        let mut unread = unread.filter_map(|it| self.printed.get(it.line.number - 1));
        match unread.find(|line| numbers.contains(&line.shape.matches('#').count())) {
            Some(line) => sheet.unread(rule, line, "one of the room's results"),
            None => sheet.fail_at(rule, self.turn, self.turn.location(), "", missing),
        }
    }

    fn check_format(&self, shown: &Event, sheet: &mut Sheet) {
        if let &Event { line, says: Says::Time(said), .. } = shown
            && let Some(time) = Time::read(said).filter(|time| time.to_string() != said)
        {
            let fault = Explanation::new(
                "The time's format",
                time,
                "Hours, minutes and seconds each have two digits.",
            );
            sheet.fail(
                TIME,
                self.turn,
                self.printed.get(line.number - 1),
                fault.because(&[(true, "the format does not pad with zeros.")]),
            );
        }
    }
}

/// FIZZBUZZ may count as a BUZZ, and a code of 0 may be denied, but in all runs alike.
pub fn check_one_reading(runs: &[Results], sheet: &mut Sheet) {
    let against = |(counted, denies_zero): (&[Cell], bool)| {
        let is_against = |Results { events, key, average, .. }: &Results| {
            let [last, first, _] = MasterCode::of(*key, *average).factors;
            let buzzes = events
                .iter()
                .filter(|it| matches!(it.says, Says::Cell(cell) if counted.contains(&cell)));
            let code = MasterCode { factors: [last, first, buzzes.count() as u32] };
            let due = Says::Escapes(code.escapes() && !(denies_zero && code.value() == 0));
            let outcome =
                events.iter().find(|it| matches!(it.says, Says::Escapes(_)) && it.says != due)?;
            Some((outcome.line.number, code.value()))
        };
        runs.iter().filter_map(|run| Some((run, is_against(run)?))).collect_vec()
    };
    let readings = iproduct!([&[Cell::Buzz][..], &[Cell::Buzz, Cell::FizzBuzz]], [false, true]);
    let nearest = readings.map(against).min_by_key(Vec::len).unwrap_or_default();
    if let Some(&(run, (line, code))) =
        nearest.iter().find(|(_, (_, code))| *code != 0).or(nearest.first())
    {
        sheet.fail(
            ESCAPE,
            run.turn,
            run.printed.get(line - 1),
            EscapeFault::WrongOutcome { code: code.into() },
        );
    }
}
