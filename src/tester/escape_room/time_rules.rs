//! The rules of the time lock: the time and its message.

use itertools::Itertools;

use super::behaviour::{Behaviour, Printed, Visit};
use super::code_rules::is_about_code;
use super::mistakes::{Mistake, OWN_MESSAGES};
use super::stage::Stage;
use super::trials::{HOUR, HOURS_OF_A_DAY};
use crate::assignment::escape_room::EscapeRoom;
use crate::check::escape::faults::{EscapeFault, HOURS_WRAP};
use crate::check::escape::says::Sign;
use crate::logic::escape_room::Time;
use crate::logic::escape_room::puzzles::Period;
use crate::tester::blame::Blame;
use crate::tester::judgement::{Finding, Judged, NOT_REACHED, Shortfall, Unseen, broken, reached};
use crate::tester::play::Line;
use crate::tester::replies::{Choice, Misreply, first_misreply, has_own_words, hear};

const DAY: i64 = HOURS_OF_A_DAY * HOUR;

impl Visit {
    /// From the average that the program shows, or else from the one that it should.
    pub fn times(&self) -> impl Iterator<Item = Time> {
        self.own_average().into_iter().chain(self.true_average()).map(Time::of)
    }

    fn shown_hour(&self) -> Option<i64> {
        self.time.as_ref()?.value.split(':').next()?.parse().ok()
    }
}

impl Behaviour {
    /// That hours go on past 24 is our ruling.
    fn wraps_hours(&self) -> bool {
        let late = self
            .visits
            .iter()
            .filter_map(|visit| Some((visit.times().next()?.seconds, visit.shown_hour()?)));
        let mut late = late.filter(|(seconds, _)| *seconds >= DAY).peekable();
        late.peek().is_some() && late.all(|(seconds, hour)| hour == seconds % DAY / HOUR)
    }

    /// A rule that lacks some inputs is untested, and this says why.
    fn has_had(&self, all_inputs: bool) -> Finding<()> {
        reached(all_inputs).map_err(|why| {
            if self.refuses_values {
                Unseen::no_way("values for every hour that the program accepts")
            } else {
                why
            }
        })
    }
}

pub fn time(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    let visits = seen.reaching(Stage::Time, |_| true)?;
    if visits.iter().all(|visit| visit.time.is_none()) {
        let has_three_numbers =
            |line: &Line| line.shape.matches('#').count() >= 2 && !is_about_code(line);
        let unread = seen.unread(Visit::later_lines, has_three_numbers);
        return Err(unread
            .map_or_else(|| seen.unwritten(asked), |line| Unseen::unread(line, "the time"))
            .into());
    }
    let wraps = seen.wraps_hours();
    for visit in &visits {
        let Some(due) = visit.times().next().filter(|time| time.seconds >= 0) else { continue };
        let is_due = |time: Time, shown: &str| {
            Time { seconds: if wraps { time.seconds % DAY } else { time.seconds } }.to_string()
                == shown
        };
        match &visit.time {
            Some(Printed { value, .. }) if visit.times().any(|time| is_due(time, value)) => {}
            // Without the average to see, the fault may be in that.
            _ if visit.average.is_none() => return Err(NOT_REACHED.into()),
            Some(Printed { value, line }) => {
                return wrong_time(visit, due, value, &visit.lines[*line]);
            }
            None => {
                return broken(
                    EscapeFault::WrongTime { due, said: "" },
                    &visit.end,
                    "",
                    Blame::LastTest,
                );
            }
        }
    }
    let hours = visits
        .iter()
        .filter_map(|visit| visit.times().next())
        .filter(|time| time.seconds >= 0)
        .map(Time::hours);
    seen.has_had(!hours.into_iter().all_equal())?;
    Ok(wraps.then_some(HOURS_WRAP))
}

fn wrong_time(visit: &Visit, due: Time, shown: &str, line: &Line) -> Judged {
    if Time::read(shown) == Some(due) {
        return broken(Mistake::TimeFormat(due), &visit.end, &line.text, Blame::Line(line.at));
    }
    let fields =
        |time: &str| time.split(':').filter_map(|field| field.parse().ok()).collect::<Vec<f64>>();
    let right = fields(&due.to_string());
    let wrong = fields(shown)
        .into_iter()
        .zip(&right)
        .find(|(said, right)| said != *right)
        .map_or(0.0, |(said, _)| said);
    let averages = visit.average.iter().map(|average| average.value.to_f64());
    let ingredients = right.iter().copied().chain([due.seconds as f64]).chain(averages).collect();
    broken(
        EscapeFault::WrongTime { due, said: shown },
        &visit.end,
        &line.text,
        Blame::number_in(line, wrong, ingredients),
    )
}

fn period_of(sign: Sign) -> Option<Period> {
    if let Sign::Message(period) = sign { Some(period) } else { None }
}

pub fn outcome_of(sign: Sign) -> Option<bool> {
    if let Sign::Escapes(escapes) = sign { Some(escapes) } else { None }
}

/// The lines that might be one kind of message: those that suggest it, and those in unknown words.
pub fn lines_for<'v, M>(
    visit: &'v Visit,
    seen: &Behaviour,
    message: fn(Sign) -> Option<M>,
) -> Vec<&'v Line> {
    let is_other_result = |sign: Sign| period_of(sign).is_some() || outcome_of(sign).is_some();
    let might_be = |line: &&Line| {
        seen.reader.suggests(line, |sign| message(sign).is_some())
            || !seen.reader.suggests(line, is_other_result)
                && (!line.has_digits()
                    || visit.time.as_ref().is_some_and(|time| line.text.contains(&time.value)))
    };
    visit.later_lines().iter().filter(might_be).collect()
}

/// The message may follow the average, or the hour that the program shows if that is another.
pub fn message(asked: &EscapeRoom, seen: &Behaviour, is_anomaly: bool) -> Judged {
    let by_shown_hour =
        |visit: &Visit| visit.shown_hour()?.checked_mul(HOUR).map(|seconds| Time { seconds });
    if is_anomaly && seen.wraps_hours() {
        return message(asked, seen, false).map_err(Shortfall::elsewhere).and(Ok(Some(HOURS_WRAP)));
    }
    let by_average = gives_messages(asked, seen, is_anomaly, |visit| visit.times().next());
    match by_average {
        Err(Shortfall::Broken(_))
            if seen.wraps_hours()
                || time(asked, seen).is_err()
                    && seen.visits.iter().any(|visit| visit.time.is_some()) =>
        {
            gives_messages(asked, seen, is_anomaly, by_shown_hour)
        }
        judged => judged,
    }
}

fn gives_messages(
    asked: &EscapeRoom,
    seen: &Behaviour,
    is_anomaly: bool,
    time_of: impl Fn(&Visit) -> Option<Time>,
) -> Judged {
    let time_of = |visit: &Visit| time_of(visit).filter(|time| time.seconds >= 0);
    let is_judged = |time: Time| (time.period() == Period::Anomaly) == is_anomaly;
    seen.reaching(Stage::Message, |visit| time_of(visit).is_some_and(is_judged))?;
    let whole = seen.visits.iter().filter(|visit| seen.comes_through(visit, Stage::Message));
    let choice = |visit| {
        let time = time_of(visit)?;
        Some((
            time,
            Choice {
                due: time.period(),
                turn: &visit.end,
                lines: lines_for(visit, seen, period_of),
            },
        ))
    };
    let (times, choices): (Vec<Time>, Vec<_>) = whole.filter_map(choice).unzip();
    let has_text = seen.reader.literal(|sign| period_of(sign).is_some()).is_some();
    if choices.is_empty() && !has_text && seen.visits.iter().all(|visit| visit.time.is_none()) {
        return Err(seen.unwritten(asked).into());
    }
    let heard =
        hear(&choices, &seen.reader, period_of).map_err(|why| seen.if_unwritten(asked, why))?;
    let own = || heard.iter().copied().enumerate().filter(|(index, _)| is_judged(times[*index]));
    if let Some((index, misreply)) = first_misreply(own()) {
        let other =
            if let Misreply::Alike { other, .. } = misreply { Some(times[other]) } else { None };
        let is_second = matches!(misreply, Misreply::Wrong { is_extra: true, .. });
        let blame = misreply.blame(choices[index].due, |period| {
            seen.reader.literal(|sign| sign == Sign::Message(period))
        });
        return broken(
            Mistake::Message { time: times[index], other, is_second },
            choices[index].turn,
            misreply.text(),
            blame,
        );
    }
    let has_own_words = has_own_words(own().map(|(_, heard)| heard), "the time's message")?;
    let has_hour = |hour: i64| times.iter().any(|time| time.hours() == hour as u64);
    seen.has_had(
        has_hour(0)
            && if is_anomaly {
                has_hour(HOURS_OF_A_DAY)
            } else {
                (0..HOURS_OF_A_DAY).all(has_hour)
            },
    )?;
    Ok(has_own_words.then_some(OWN_MESSAGES))
}
