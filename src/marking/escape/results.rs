//! Holds what an escape room prints against the checker's judges, each puzzle by itself.

use std::rc::Rc;

use itertools::Itertools;

use super::rules::{ANOMALY, CODE, DIGITS, ESCAPE, LENGTH, MESSAGES, TIME, pattern_rule};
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
use crate::logic::escape_room::{Average, MasterCode, Time};
use crate::logic::number::Decimal;
use crate::marking::report::Rule;
use crate::marking::sheet::Sheet;
use crate::marking::turn::{Printed, Turn};

pub fn numbered(printed: &[Printed]) -> Vec<Line> {
    (1..).zip(printed).map(|(number, line)| Line::printed(number, &line.text)).collect()
}

/// Gives the key that the program goes on with, if it shows one.
pub fn judge_key(
    turn: &Rc<Turn>,
    printed: &[Printed],
    (first, last): (&str, &str),
    sheet: &mut Sheet,
) -> Option<u32> {
    let rule = if puzzles::is_keyed_by_length(first, last) { LENGTH } else { DIGITS };
    let lines = numbered(printed);
    let key_of = |event: &Event| {
        if let Says::Key(key) = event.says { Some((event.line.number, key)) } else { None }
    };
    let named = lines
        .iter()
        .filter_map(|line| events_from(Puzzle::NameCipher, &[line]).iter().find_map(key_of));
    // Other lines may speak of the key too, and a line in other words is known by its number.
    let due = Decimal::from(puzzles::cipher_key(first, last) as i32);
    let unnamed = lines.iter().filter(|it| {
        Words::of(&it.raw.replace(first, "").replace(last, "")).numbers.last() == Some(&due)
    });
    let named = named.collect_vec();
    let found = named.iter().copied().rfind(|&(_, key)| key == due).or(named.last().copied());
    let (number, said) = found.or(unnamed.map(|line| (line.number, due)).next())?;
    sheet.pass(rule);
    sheet.judge(
        turn,
        printed,
        |_| rule,
        |findings| check_key(&lines[number - 1], said, first, last, findings),
    );
    said.whole().and_then(|key| u32::try_from(key).ok())
}

/// Gives the average that the program goes on with. Lines among the `headings` do not hold it.
pub fn check_average(
    rule: Rule,
    turn: &Rc<Turn>,
    values: Values,
    headings: &[&str],
    sheet: &mut Sheet,
) -> Option<Average> {
    let values = values.map(Decimal::from);
    let due = Average::of(&values);
    let lines = turn
        .history()
        .take(2)
        .flat_map(Turn::said)
        .filter(|line| !headings.contains(&line.text.as_str()));
    let read = lines
        .map(|line| (line, Words::of(&line.text)))
        .filter(|(_, words)| !words.numbers.is_empty())
        .collect_vec();
    let is_right = |(line, words): &&(&Printed, Words)| {
        line.shape.contains("#.#") && words.numbers.iter().any(|&it| due.rounds_to(it))
    };
    let is_named = |(line, words): &&(&Printed, Words)| {
        words.has(AVERAGES) && !words.has(&["digit"]) && !line.shape.contains("#:#")
    };
    let (line, words) = read
        .iter()
        .find(|it| is_named(it) && is_right(it))
        .or(read.iter().find(is_named))
        .or(read.iter().find(is_right))?;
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
    pub average: Average,
}

impl Results<'_, '_> {
    pub fn judge(&self, sheet: &mut Sheet) {
        let [pattern, time, code] = sections(self.events);
        let (cells, rule, due) = (cells(pattern), pattern_rule(self.key), Time::of(self.average));
        let has = |test: fn(Says) -> bool| self.events.iter().find(|event| test(event.says));
        let end = Line::printed(self.printed.len(), "");

        let stops_here = time.is_empty() && code.is_empty() && cells.len() < puzzles::CELLS;
        if stops_here && !sheet.survives(rule, self.turn) {
            return;
        }
        if self.is_there(!cells.is_empty(), rule, EscapeFault::Missing(Puzzle::PatternLock), sheet)
        {
            sheet.judge(
                self.turn,
                self.printed,
                |_| rule,
                |findings| check_pattern(pattern, &cells, self.key, Some(&end), findings),
            );
        }

        let (shown, message) =
            (has(|it| matches!(it, Says::Time(_))), has(|it| matches!(it, Says::Message(_))));
        let for_message = if due.period() == Period::Anomaly { ANOMALY } else { MESSAGES };
        if code.is_empty()
            && message.is_none()
            && !sheet.survives(if shown.is_some() { for_message } else { TIME }, self.turn)
        {
            return;
        }
        let own_time = shown
            .and_then(|it| if let Says::Time(said) = it.says { Time::read(said) } else { None });
        self.is_there(shown.is_some(), TIME, EscapeFault::Missing(Puzzle::TimeLock), sheet);
        self.is_there(
            message.is_some(),
            for_message,
            EscapeFault::NoMessage(own_time.unwrap_or(due)),
            sheet,
        );
        let rule_for = |line: usize| {
            if shown.is_some_and(|it| it.line.number == line)
                && message.is_none_or(|it| it.line.number != line)
            {
                TIME
            } else {
                for_message
            }
        };
        let known = time
            .iter()
            .copied()
            .filter(|it| matches!(it.says, Says::Time(_) | Says::Message(_)))
            .collect_vec();
        if shown.is_some() {
            sheet.judge(self.turn, self.printed, rule_for, |findings| {
                check_time([&[], &known], due, None, findings)
            });
        }
        self.check_format(shown, sheet);

        let outcome = has(|it| matches!(it, Says::Escapes(_)));
        if !sheet.survives(CODE, self.turn)
            || !self.is_there(
                outcome.is_some(),
                ESCAPE,
                EscapeFault::Missing(Puzzle::MasterCode),
                sheet,
            )
        {
            return;
        }
        sheet.pass(CODE);
        let shows_working = has(|it| matches!(it, Says::Term(..))).is_some();
        let rule_for = |line: usize| {
            if shows_working && outcome.is_some_and(|it| it.line.number != line) {
                CODE
            } else {
                ESCAPE
            }
        };
        sheet.judge(self.turn, self.printed, rule_for, |findings| {
            check_code(code, MasterCode::of(self.key, self.average), &cells, findings)
        });
    }

    /// A result that is not there is missing, unless a line that was not understood may be it.
    fn is_there(
        &self,
        is_there: bool,
        rule: Rule,
        missing: EscapeFault,
        sheet: &mut Sheet,
    ) -> bool {
        let unread = self
            .events
            .iter()
            .filter(|it| it.says == Says::Unknown)
            .filter_map(|it| self.printed.get(it.line.number - 1));
        // The pattern and the time have several numbers, and a message has none.
        let wants_numbers = [TIME, pattern_rule(self.key)].contains(&rule);
        match unread.into_iter().find(|line| {
            if wants_numbers {
                line.shape.matches('#').count() > 1
            } else {
                !line.shape.contains('#')
            }
        }) {
            _ if is_there => sheet.pass(rule),
            Some(line) => sheet.unread(rule, line, "one of the room's results"),
            None => sheet.fail_at(rule, self.turn, self.turn.location(), "", missing),
        }
        is_there
    }

    fn check_format(&self, shown: Option<&Event>, sheet: &mut Sheet) {
        if let Some(&Event { line, says: Says::Time(said), .. }) = shown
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
