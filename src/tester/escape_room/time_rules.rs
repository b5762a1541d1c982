//! The rules of the time lock: the time and its message.

use itertools::Itertools;

use super::behaviour::Behaviour;
use super::mistakes::{self, OWN_MESSAGES};
use super::reading::is_about_code;
use super::stage::Stage;
use super::trials::{HOUR, HOURS_OF_A_DAY};
use super::visit::Visit;
use crate::check::escape::faults::{EscapeFault, HOURS_WRAP};
use crate::check::escape::says::Sign;
use crate::logic::escape_room::Time;
use crate::logic::escape_room::puzzles::Period;
use crate::logic::number::Decimal;
use crate::tester::blame::Blame;
use crate::tester::judgement::{Finding, Judged, Shortfall, Unseen, broken, reached, wrong_line};
use crate::tester::play::Line;
use crate::tester::replies::{Misreply, first_misreply, has_own_words};
use crate::tester::unwritten::has_every_message;

const DAY: i64 = HOURS_OF_A_DAY * HOUR;

/// That hours go on past 24 is only our ruling, so a program may begin again at 0.
fn wraps_hours(seen: &Behaviour) -> bool {
    let hours = seen.visits.iter().filter_map(|visit| visit.own_time().zip(visit.shown_hour()));
    let late = hours.filter(|(time, _)| time.seconds >= DAY);
    late.map(|(time, hour)| hour == time.seconds % DAY / HOUR).all_equal_value() == Ok(true)
}

/// A rule that lacks some hours is untested, and this says why.
fn has_had_hours(seen: &Behaviour, are_enough: bool) -> Finding<()> {
    if !are_enough && seen.refuses_values {
        return Err(Unseen::no_way("values for every hour that the program accepts"));
    }
    reached(are_enough)
}

pub fn time(seen: &Behaviour) -> Judged {
    let visits = seen.reaching(Stage::Time, |_| true)?;
    if visits.iter().all(|visit| visit.shown.time.is_none()) {
        let fits = |line: &Line| line.shape.matches('#').count() >= 2 && !is_about_code(line);
        return Err(seen.why_no("the time", seen.unread(Visit::later_lines, fits)).into());
    }
    let wraps = wraps_hours(seen);
    visits.iter().try_for_each(|visit| shows_its_time(visit, wraps))?;
    let hours = visits.iter().filter_map(|visit| visit.own_time()).map(Time::hours);
    has_had_hours(seen, hours.unique().count() > 1)?;
    Ok(wraps.then_some(HOURS_WRAP))
}

/// The time may follow the average that the program shows, or the one that it should.
fn shows_its_time(visit: &Visit, wraps: bool) -> Judged<()> {
    let Some(due) = visit.own_time() else { return Ok(()) };
    let said = visit.shown.time.as_ref().map_or("", |time| &time.value);
    let on_clock = |time: Time| if wraps { Time { seconds: time.seconds % DAY } } else { time };
    let mut right = [due].into_iter().chain(visit.true_average().map(Time::of));
    if right.any(|time| on_clock(time).to_string() == said) {
        return Ok(());
    }
    // Without the average to see, the fault may be in that.
    reached(visit.shown.average.is_some())?;
    let mistake = EscapeFault::WrongTime { due, said };
    let Some(line) = visit.shown.time.as_ref().map(|time| visit.line_of(time)) else {
        return broken(mistake, &visit.end, "", Blame::LastTest);
    };
    if Time::read(said) == Some(due) {
        return wrong_line(mistakes::time_format(due), &visit.end, line);
    }
    let mut ingredients = fields(&due.to_string());
    let wrong = fields(said).into_iter().zip(&ingredients).find(|(said, right)| said != *right);
    let wrong = wrong.map_or(0.0, |(said, _)| said);
    ingredients.push(due.seconds as f64);
    ingredients.extend(visit.shown_average().map(Decimal::to_f64));
    broken(mistake, &visit.end, &line.text, Blame::number_in(line, wrong, ingredients))
}

fn fields(time: &str) -> Vec<f64> {
    time.split(':').filter_map(|field| field.parse().ok()).collect()
}

pub fn messages(seen: &Behaviour) -> Judged {
    message_by_either_time(seen, false)
}

pub fn anomaly(seen: &Behaviour) -> Judged {
    if wraps_hours(seen) {
        return messages(seen).map_err(Shortfall::elsewhere).and(Ok(Some(HOURS_WRAP)));
    }
    message_by_either_time(seen, true)
}

fn shows_time(seen: &Behaviour) -> bool {
    seen.visits.iter().any(|visit| visit.shown.time.is_some())
}

/// The message may follow the average that the program shows, or the hour that it shows.
fn message_by_either_time(seen: &Behaviour, is_anomaly: bool) -> Judged {
    let shown = |visit: &Visit| Some(Time { seconds: visit.shown_hour()?.checked_mul(HOUR)? });
    match message(seen, is_anomaly, Visit::own_time) {
        Err(Shortfall::Broken(_)) if shows_time(seen) => message(seen, is_anomaly, shown),
        judged => judged,
    }
}

fn message(seen: &Behaviour, is_anomaly: bool, time_of: fn(&Visit) -> Option<Time>) -> Judged {
    let is_judged = |time: Time| (time.period() == Period::Anomaly) == is_anomaly;
    seen.reaching(Stage::Message, |visit| time_of(visit).is_some_and(is_judged))?;
    // The other rule's visits are heard too, as a program's own words are told by how they differ.
    let whole = seen.visits.iter().filter(|visit| seen.comes_through(visit, Stage::Message));
    let (visits, times): (Vec<_>, Vec<_>) =
        whole.filter_map(|visit| Some((visit, time_of(visit)?))).unzip();
    if visits.is_empty() && !shows_time(seen) && !seen.has_text(period_of) {
        return Err(seen.unwritten().into());
    }
    let periods = times.iter().map(|time| time.period());
    let heard = seen.hear(visits.iter().copied().zip(periods), period_of)?;
    let heard = heard.into_iter().enumerate().filter(|&(index, _)| is_judged(times[index]));
    let literal = |period| seen.reader.literal(|sign| sign == Sign::Message(period));
    let replies = heard.clone().map(|(index, heard)| (times[index].period(), heard));
    has_every_message(replies, |period| literal(period).is_some())?;

    if let Some((index, misreply)) = first_misreply(heard.clone()) {
        let alike =
            if let Misreply::Alike { other, .. } = misreply { times.get(other) } else { None };
        let is_second = matches!(misreply, Misreply::Wrong { is_extra: true, .. });
        let mistake = mistakes::message(times[index], alike, is_second);
        let blame = misreply.blame(times[index].period(), literal);
        return broken(mistake, &visits[index].end, misreply.text(), blame);
    }
    let has_own_words = has_own_words(heard.map(|(_, heard)| heard), "the time's message")?;
    let mut needed =
        if is_anomaly { vec![0, HOURS_OF_A_DAY] } else { (0..HOURS_OF_A_DAY).collect() };
    needed.retain(|&hour| times.iter().all(|time| time.seconds / HOUR != hour));
    has_had_hours(seen, needed.is_empty())?;
    Ok(has_own_words.then_some(OWN_MESSAGES))
}

fn period_of(sign: Sign) -> Option<Period> {
    if let Sign::Message(period) = sign { Some(period) } else { None }
}
