//! Judges the escape room's first two puzzles, which take input.

use super::{Event, Says, read, results};
use crate::check::console::{Console, Line, Run};
use crate::check::findings::{Findings, Judged, Stop};
use crate::check::probes::Rule;
use crate::check::{Exercise, crash};
use crate::logic::escape_room::console::{
    FAILED, HIDDEN, KEY_LABEL, NAME_PROMPTS, TITLE, VERIFIED, recall_prompt, value_prompt,
};
use crate::logic::escape_room::puzzles::{self, Average, VALUES};
use crate::logic::escape_room::working;
use crate::logic::number::Decimal;
use itertools::Itertools;

pub fn judge(console: &Console, findings: &mut Findings) -> Judged {
    findings.exercise = Some(Exercise::EscapeRoom);
    for run in console.runs() {
        let events = read::events(&run);
        // A program may start again after its master code.
        let restarts = |one: &Event, next: &Event| {
            matches!(one.says, Says::Escapes(_)) && !matches!(next.says, Says::Escapes(_))
        };
        for events in events.chunk_by(|one, next| !restarts(one, next)) {
            judge_room(console, &run, events, findings)?;
        }
    }
    Ok(())
}

fn judge_room(console: &Console, run: &Run, events: &[Event], findings: &mut Findings) -> Judged {
    let Some((key, events)) = name_cipher(events, findings)? else { return Ok(()) };
    let Some((average, events)) = MemoryBank::default().judge(events, findings)? else {
        findings.note_cut_short();
        return Ok(());
    };
    if let Some(trace) =
        run.ended_by.filter(|trace| key == 0 && crash::divides_by_zero(console, trace))
    {
        let rule = "Nothing is divisible by key 0, so the pattern uses the digit rule alone.";
        let expected = puzzles::pattern_line(&puzzles::pattern(key));
        return Err(Stop::fault(trace, &expected, rule).because("% by a key of 0."));
    }
    results::judge(run, events, key, average, findings)
}

/// The key that the program goes on with, and the events after it.
fn name_cipher<'e, 'a>(
    events: &'e [Event<'a>],
    findings: &mut Findings,
) -> Judged<Option<(u32, &'e [Event<'a>])>> {
    let mut names: [Option<&str>; 2] = [None; 2];
    let mut unread: Option<&Line> = None;
    for (index, &Event { line, printed, says }) in events.iter().enumerate() {
        match says {
            Says::Name(which, name) => {
                findings.compare(line, printed, NAME_PROMPTS.get(which).unwrap_or(&""));
                match names.get_mut(which) {
                    Some(slot) => *slot = Some(name),
                    None => {
                        names =
                            <[&str; 2]>::from(name.split_once(' ').unwrap_or((name, ""))).map(Some)
                    }
                }
            }
            Says::Key(said) => {
                let [Some(first), Some(last)] = names else { return Err(Stop::no_answers(line)) };
                let key = check_key(line, said, first, last, findings)?;
                findings.compare(line, printed, &format!("{KEY_LABEL} {key}"));
                return Ok(Some((key, &events[index + 1..])));
            }
            _ => {
                unread = unread.or(names[0].map(|_| line));
                findings.compare(
                    line,
                    printed,
                    if index == 0 && says == Says::Remark { TITLE } else { "" },
                );
            }
        }
    }
    unread.map_or(Ok(None), |line| Err(Stop::unread(line, "the cipher key")))
}

fn check_key(
    line: &Line,
    said: Decimal,
    first: &str,
    last: &str,
    findings: &mut Findings,
) -> Judged<u32> {
    findings.judged = true;
    let key = puzzles::cipher_key(first, last);
    let by_length = puzzles::digits(first, last).next().is_none();
    let length = puzzles::name_length(first, last);
    let spaces = first.chars().chain(last.chars()).filter(|&c| c == ' ').count() as u32;
    // Consoles mangle other characters, and programs differ on full-width digits.
    let is_plain = first
        .chars()
        .chain(last.chars())
        .all(|c| c.is_ascii() || !by_length && puzzles::digit(c).is_none());
    match said.whole().and_then(|said| u32::try_from(said).ok()) {
        Some(said) if said == key => {
            findings.exercised_if(by_length, Rule::KeyFromLength);
            Ok(key)
        }
        Some(said)
            if !is_plain
                || (by_length || key == 0) && (length - spaces..=length + 1).contains(&said)
                || key == 0 && said == 1 =>
        {
            findings.note(&format!(
                "Our key for these names is {key} and the program's is {said}. The handout leaves open how to count spaces, accents and a digit sum of 0, so both are accepted."
            ));
            Ok(said)
        }
        said => {
            let adds_codes = said == Some(key + 48 * puzzles::digits(first, last).count() as u32);
            let cause =
                adds_codes.then_some("character codes are added. c - '0' is a digit's value.");
            Err(Stop::fault(line, &format!("{KEY_LABEL} {key}"), &working::key(first, last))
                .because(cause))
        }
    }
}

#[derive(Default)]
struct MemoryBank<'a> {
    values: Vec<(Decimal, &'a str)>,
    /// Set while the memory question is open, to the position that it names.
    question: Option<Option<usize>>,
    recalled: Option<(Decimal, &'a str)>,
    verified: bool,
    /// The number in the last prompt for a value.
    asked_for: Option<i64>,
    counts_from_zero: bool,
    unread: Option<&'a Line<'a>>,
}

impl<'a> MemoryBank<'a> {
    /// The average that the program goes on with, and the events after it.
    fn judge<'e>(
        mut self,
        events: &'e [Event<'a>],
        findings: &mut Findings,
    ) -> Judged<Option<(Average, &'e [Event<'a>])>> {
        for (index, &Event { line, printed, says }) in events.iter().enumerate() {
            // Our own transcript hides the values while its question is open.
            if line.text().ends_with(HIDDEN) {
                return Ok(None);
            }
            match says {
                Says::AsksValue(number) => {
                    if self.recalled.is_some() && !self.verified {
                        self.verdict(line, false, findings)?;
                    }
                    self.counts_from_zero |= number == Some(0);
                    // The same prompt again means that the last entry was turned down.
                    if number.is_some()
                        && std::mem::replace(&mut self.asked_for, number) == number
                        && self.unread.take().is_some()
                    {
                        self.values.pop();
                    }
                    findings.compare(line, printed, &value_prompt(self.values.len() + 1));
                }
                Says::AsksRecall(position) => self.ask(line, printed, position, findings)?,
                Says::Number(number, written) if self.question.is_some() => {
                    self.recalled = Some((number, written))
                }
                Says::Number(number, written) => self.values.push((number, written)),
                Says::Verified(passed) if self.question.is_some() => {
                    self.verdict(line, passed, findings)?;
                    if !passed {
                        findings.compare(line, printed, FAILED);
                    }
                }
                Says::Average(said) => {
                    let average = self.average(line, said, findings)?;
                    findings.compare(line, printed, &format!("{VERIFIED} {average}"));
                    return Ok(Some((average, &events[index + 1..])));
                }
                _ => {
                    self.unread = Some(line).filter(|_| says == Says::Unknown).or(self.unread);
                    findings.extra(line);
                }
            }
        }
        match self.unread.filter(|_| self.recalled.is_some()) {
            Some(line) => Err(Stop::unread(line, "the result of the memory check")),
            None => Ok(None),
        }
    }

    /// A fault, unless a line that could not be read might account for it.
    fn accuse(&self, fault: Stop) -> Stop {
        self.unread.map_or_else(|| fault, |line| Stop::unread(line, "part of the memory bank"))
    }

    fn ask(
        &mut self,
        line: &Line,
        printed: &str,
        position: Option<i64>,
        findings: &mut Findings,
    ) -> Judged {
        let count = self.values.len();
        if count != VALUES {
            let rule = format!(
                "All six values are asked before each memory check, and here {count} were."
            );
            let expected =
                if count < VALUES { value_prompt(count + 1) } else { "six values".to_owned() };
            let never_typed = count == 0 && !findings.has_exercised(Rule::MemoryMiss);
            return Err(if never_typed {
                Stop::no_answers(line)
            } else {
                self.accuse(Stop::fault(line, &expected, &rule))
            });
        }
        let position = position.map(|position| position + i64::from(self.counts_from_zero));
        if let Some(position) = position.filter(|position| !(1..=VALUES as i64).contains(position))
        {
            let rule = format!("The positions run from 1 to 6, so there is no value {position}.");
            let cause = (position == 0).then_some("a random range that starts at 0. Add 1 to it.");
            return Err(Stop::fault(line, "a position from 1 to 6", &rule).because(cause));
        }
        let position = position.map(|position| position as usize).or(self.question.flatten());
        (self.question, self.unread) = (Some(position), None);
        findings.compare(line, printed, &recall_prompt(position.unwrap_or(1)));
        Ok(())
    }

    fn verdict(&mut self, line: &Line, passed: bool, findings: &mut Findings) -> Judged {
        let (recalled, written) = self.recalled.ok_or_else(|| Stop::no_answers(line))?;
        let Some(position) = self.question.flatten() else {
            return Err(Stop::unread(line, "the result for a known position"));
        };
        let (stored, stored_as) = self.values[position - 1];
        if passed != (recalled == stored) {
            if !passed && written != stored_as {
                findings.note("The program compares the recalled value as text and we compare it as a number. Both are accepted.");
            } else {
                let rule = format!(
                    "Value {position} was {stored} and {recalled} was typed, so the check {}.",
                    if passed { "fails" } else { "passes" }
                );
                let is_neighbour = [position.wrapping_sub(2), position]
                    .iter()
                    .any(|&at| self.values.get(at).is_some_and(|value| value.0 == recalled));
                let cause = (is_neighbour || !passed)
                    .then_some("an index that is off by one. Position 1 is index 0.");
                return Err(self.accuse(
                    Stop::fault(line, if passed { FAILED } else { VERIFIED }, &rule).because(cause),
                ));
            }
        }
        findings.exercised_if(!passed, Rule::MemoryMiss);
        if passed {
            self.verified = true;
        } else {
            *self = Self::default();
        }
        Ok(())
    }

    fn average(&mut self, line: &Line, said: Decimal, findings: &mut Findings) -> Judged<Average> {
        let numbers: Vec<Decimal> = self.values.iter().map(|value| value.0).collect();
        let (Ok(values), Some(_)) = (<[Decimal; VALUES]>::try_from(numbers), self.question) else {
            let rule = "The average comes after six values and a memory check that passes.";
            let is_plain = self.values.len() == VALUES || findings.has_exercised(Rule::MemoryMiss);
            return Err(if is_plain {
                self.accuse(Stop::fault(line, "the memory bank", rule))
            } else {
                Stop::unread(line, "following a memory check")
            });
        };
        if !self.verified {
            self.verdict(line, true, findings)?;
        }
        let average = Average::of(&values);
        if !average.rounds_to(said) {
            let rule = format!(
                "The average of {} is {average}.",
                IntoIterator::into_iter(values).join(", ")
            );
            let cause = (said.whole() == Some(average.integer_part()))
                .then_some("integer division. Divide by 6.0, not by 6.");
            return Err(Stop::fault(line, &format!("{VERIFIED} {average}"), &rule).because(cause));
        }
        if average.to_string().parse() != Ok(said) {
            findings.note(&format!("We print this average as {average}: two decimals, a half rounded away from zero. Other rounding is accepted."));
        }
        findings.exercised_if(said.whole().is_none(), Rule::FractionalAverage);
        Ok(average)
    }
}
