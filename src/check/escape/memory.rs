//! Judges the memory bank: its six values, its check and its average.

use super::faults::{self, EscapeFault};
use super::probes::Rule;
use super::says::{Event, Says};
use crate::check::{Findings, Judged, Line, Stop};
use crate::logic::escape_room::Average;
use crate::logic::escape_room::console::{HIDDEN, VERIFIED, recall_prompt, value_prompt};
use crate::logic::escape_room::puzzles::VALUES;
use crate::logic::escape_room::step::Puzzle;
use crate::logic::number::Decimal;

/// A typed number, and how it was written.
type Typed<'a> = (Decimal, &'a str);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Question {
    #[default]
    NotAsked,
    /// With the position that it names, if that is one of the six.
    Open(Option<usize>),
    Passed,
}

#[derive(Default)]
struct Bank<'a> {
    values: Vec<Typed<'a>>,
    question: Question,
    recalled: Option<Typed<'a>>,
    /// The number in the last prompt for a value.
    asked_for: Option<i64>,
    counts_from_zero: bool,
    is_retry: bool,
    unread: Option<&'a Line>,
}

/// The average that the program goes on with. `next` is the first line of a later puzzle.
pub fn judge(events: &[Event], next: Option<&Line>, findings: &mut Findings) -> Option<Average> {
    let mut bank = Bank::default();
    for (index, &Event { line, printed, says }) in events.iter().enumerate() {
        // Our own transcript hides the values while its question is open.
        if line.text().ends_with(HIDDEN) {
            return None;
        }
        let following = events.get(index + 1).map(|event| event.says);
        let judged = match says {
            // A line such as "Enter six numbers" may stand above the prompts for each.
            Says::AsksValue(None) if matches!(following, Some(Says::AsksValue(_))) => {
                findings.extra(line);
                Ok(())
            }
            Says::AsksValue(number) => bank.ask_value(line, printed, number, findings),
            Says::AsksRecall(position) => bank.ask_recall(line, printed, position, findings),
            Says::Number(number, written) => {
                match bank.question {
                    Question::NotAsked => bank.values.push((number, written)),
                    _ => bank.recalled = Some((number, written)),
                }
                Ok(())
            }
            // The handout has no words for a failed check, and those for a pass go with the average.
            Says::Verified { passed } if matches!(bank.question, Question::Open(_)) => {
                bank.verdict(line, passed, findings)
            }
            Says::Average(said) => return Some(bank.average(line, said, findings)),
            _ => {
                bank.unread = Some(line).filter(|_| says == Says::Unknown).or(bank.unread);
                findings.extra(line);
                Ok(())
            }
        };
        findings.record(judged);
    }
    let missing = bank.accuse(Stop::fault(next?, EscapeFault::Missing(Puzzle::MemoryBank)));
    findings.add(missing);
    bank.six_values().as_ref().map(Average::of)
}

impl Bank<'_> {
    /// A fault, unless a line that could not be read might account for it.
    fn accuse(&self, fault: Stop) -> Stop {
        self.unread.map_or(fault, |line| Stop::unread(line, "part of the memory bank"))
    }

    fn has_missed(&self) -> bool {
        let Question::Open(Some(position)) = self.question else { return false };
        self.recalled.is_some_and(|(recalled, _)| recalled != self.values[position - 1].0)
    }

    fn six_values(&self) -> Option<[Decimal; VALUES]> {
        self.values.iter().map(|&(value, _)| value).collect::<Vec<_>>().try_into().ok()
    }

    fn ask_value(
        &mut self,
        line: &Line,
        printed: &str,
        number: Option<i64>,
        findings: &mut Findings,
    ) -> Judged {
        // Asking for the values again says that the check has failed.
        let is_silent_miss = self.recalled.is_some() && self.question != Question::Passed;
        let judged = if is_silent_miss { self.verdict(line, false, findings) } else { Ok(()) };
        self.counts_from_zero |= number == Some(0);
        // Numbers above the first prompt were printed, not typed.
        if self.asked_for.is_none() && matches!(number, Some(0 | 1)) {
            self.values.clear();
        }
        // The same prompt again means that the last entry was turned down.
        if number.is_some()
            && std::mem::replace(&mut self.asked_for, number) == number
            && self.unread.take().is_some()
        {
            self.values.pop();
        }
        findings.compare(line, printed, &value_prompt(self.values.len() + 1));
        judged
    }

    fn ask_recall(
        &mut self,
        line: &Line,
        printed: &str,
        named: Option<i64>,
        findings: &mut Findings,
    ) -> Judged {
        let named = named.map(|position| position + i64::from(self.counts_from_zero));
        let position = named
            .and_then(|named| usize::try_from(named).ok())
            .filter(|position| (1..=VALUES).contains(position));
        let judged = match (self.values.len(), named) {
            // Asking about the same values again, after a wrong answer.
            _ if self.has_missed() => Err(Stop::fault(line, EscapeFault::WrongValueCount(0))),
            (0, _) if !self.is_retry => Err(Stop::no_answers(line)),
            (VALUES, Some(named)) if position.is_none() => {
                Err(Stop::fault(line, EscapeFault::NoSuchPosition(named)))
            }
            (VALUES, _) => Ok(()),
            (count, _) => Err(self.accuse(Stop::fault(line, EscapeFault::WrongValueCount(count)))),
        };
        self.question = match (&judged, self.question) {
            // There is nothing to hold the answer against.
            (Err(_), _) => Question::Passed,
            (Ok(()), Question::Open(earlier)) => Question::Open(position.or(earlier)),
            (Ok(()), _) => Question::Open(position),
        };
        self.unread = None;
        findings.compare(line, printed, &recall_prompt(position.unwrap_or(1)));
        judged
    }

    fn verdict(&mut self, line: &Line, passed: bool, findings: &mut Findings) -> Judged {
        let judged = self.check_verdict(line, passed, findings);
        if passed {
            self.question = Question::Passed;
        } else {
            *self = Self { is_retry: true, ..Self::default() };
        }
        judged
    }

    fn check_verdict(&self, line: &Line, passed: bool, findings: &mut Findings) -> Judged {
        let (recalled, written) = self.recalled.ok_or_else(|| Stop::no_answers(line))?;
        let Question::Open(Some(position)) = self.question else {
            return Err(Stop::unread(line, "the result for a known position"));
        };
        let (stored, stored_as) = self.values[position - 1];
        findings.exercised_if(recalled != stored, Rule::MemoryMiss);
        if passed == (recalled == stored) {
            return Ok(());
        }
        if !passed && written != stored_as {
            findings.note(faults::RECALLED_AS_TEXT);
            return Ok(());
        }
        let holds_recalled =
            |index: usize| self.values.get(index).is_some_and(|&(value, _)| value == recalled);
        let is_neighbour =
            passed && (holds_recalled(position) || holds_recalled(position.wrapping_sub(2)));
        let fault = EscapeFault::WrongCheck { position, stored, recalled, is_neighbour };
        Err(self.accuse(Stop::fault(line, fault)))
    }

    fn average(&mut self, line: &Line, said: Decimal, findings: &mut Findings) -> Average {
        let values = self.six_values();
        let checked = match self.question {
            Question::Passed => Ok(()),
            Question::Open(_) => self.verdict(line, true, findings),
            Question::NotAsked if values.is_some() || self.is_retry => {
                Err(self.accuse(Stop::fault(line, EscapeFault::NoCheck)))
            }
            Question::NotAsked => Err(Stop::unread(line, "following a memory check")),
        };
        findings.record(checked);

        let printed = Average::of(&[said; VALUES]);
        let Some(values) = values else { return printed };
        let average = Average::of(&values);
        findings.exercised_if(!average.to_string().ends_with(".00"), Rule::FractionalAverage);
        if !average.rounds_to(said) {
            findings.add(Stop::fault(line, EscapeFault::WrongAverage { values, said }));
            return printed;
        }
        if average.to_string().parse() != Ok(said) {
            findings.note(faults::other_rounding(average));
        }
        findings.compare(line, line.text(), &format!("{VERIFIED} {average}"));
        average
    }
}
