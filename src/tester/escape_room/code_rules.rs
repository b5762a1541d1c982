//! The rules of the master code, and of the outcome that it decides.

use itertools::{Itertools, iproduct};

use super::behaviour::Behaviour;
use super::mistakes::{self, OWN_OUTCOME};
use super::reading::code_in;
use super::stage::Stage;
use super::visit::Visit;
use crate::assignment::escape_room::EscapeRoom;
use crate::check::escape::faults::{COUNTS_FIZZBUZZ, EscapeFault, ZERO_DENIED};
use crate::check::escape::says::Sign;
use crate::logic::escape_room::{Cell, MasterCode};
use crate::logic::number::Decimal;
use crate::tester::blame::Blame;
use crate::tester::columns::Column;
use crate::tester::ending::ends;
use crate::tester::judgement::{Judged, NOT_REACHED, Shortfall, broken, reached};
use crate::tester::play::Line;
use crate::tester::replies::{Misreply, first_misreply, has_own_words};
use crate::tester::unwritten::has_every_message;

/// One way to work out the master code. A program has to keep to the same in every visit.
#[derive(Clone, Copy)]
struct Working {
    /// Otherwise it works from the key, the average and the pattern that it should have.
    uses_own_results: bool,
    counts_fizzbuzz: bool,
}

struct Code<'v> {
    visit: &'v Visit,
    due: Option<MasterCode>,
    shown: Option<(&'v Line, i64)>,
}

/// The codes of some visits, by one working.
struct Codes<'v> {
    all: Vec<Code<'v>>,
    working: Working,
    /// Whether some number is the due code in every visit, whatever the words around it.
    are_shown_rightly: bool,
}

impl Working {
    fn code(self, asked: &EscapeRoom, seen: &Behaviour, visit: &Visit) -> Option<MasterCode> {
        let own = (seen.own_key(visit)?, visit.own_average()?, visit.shown_cells());
        let right = (visit.names.key(), visit.true_average()?, None);
        let (key, average, cells) = if self.uses_own_results { own } else { right };
        let cells = cells.map_or_else(|| asked.numbers.pattern(key), <[_]>::to_vec);
        let counts = |cell| cell == Cell::Buzz || self.counts_fizzbuzz && cell == Cell::FizzBuzz;
        let buzzes = cells.into_iter().filter(|&cell| counts(cell)).count() as u32;
        (average.integer_part() >= 0).then(|| MasterCode::with_buzzes(key, average, buzzes))
    }
}

impl Code<'_> {
    fn due_value(&self) -> Option<i64> {
        Some(self.due?.value().into())
    }

    /// Whether the code that the visit shows, or else its outcome, speaks against the due code.
    fn is_contradicted(&self, seen: &Behaviour) -> bool {
        let Some(due) = self.due_value() else { return false };
        let contrary = Sign::Escapes(!MasterCode::opens_with(due));
        match self.shown {
            Some((_, shown)) => shown != due,
            None => due != 0 && seen.suggests(self.visit, |sign| sign == contrary),
        }
    }
}

impl<'v> Codes<'v> {
    /// By the working that fits the program best.
    fn at(stage: Stage, asked: &EscapeRoom, seen: &'v Behaviour) -> Judged<Self> {
        let visits = seen.reaching(stage, |_| true)?;
        let mut tried = Vec::new();
        for (uses_own_results, counts_fizzbuzz) in iproduct!([true, false], [false, true]) {
            let codes =
                Self::by(Working { uses_own_results, counts_fizzbuzz }, asked, seen, &visits);
            if codes.are_shown_rightly {
                return Ok(codes);
            }
            tried.push(codes);
        }
        let misfit = |Self { all, .. }: &Self| {
            let has_none = all.iter().all(|code| code.due.is_none());
            (has_none, all.iter().filter(|code| code.is_contradicted(seen)).count())
        };
        Ok(tried.into_iter().min_by_key(misfit).ok_or(NOT_REACHED)?)
    }

    fn by(working: Working, asked: &EscapeRoom, seen: &Behaviour, visits: &[&'v Visit]) -> Self {
        let code = |&visit: &&'v Visit| {
            let shown =
                visit.later_lines().iter().rev().find_map(|line| Some((line, code_in(line)?)));
            Code { visit, due: working.code(asked, seen, visit), shown }
        };
        let all = visits.iter().map(code).collect_vec();
        let known = all.iter().filter_map(|code| Some((code.due_value()?, code.visit)));
        let lines = known.clone().flat_map(|(due, visit)| iproduct!([due], visit.later_lines()));
        let mut columns = Column::all(lines);
        columns.retain(|column| column.varies() && column.is_always(|due| due));
        let right: usize = columns.iter().map(|Column(entries)| entries.len()).sum();
        Self { are_shown_rightly: right >= known.count().max(1), all, working }
    }

    /// The code that decides a visit's outcome: the one that it shows, or else the one that is due.
    fn deciding(&self, code: &Code) -> Option<i64> {
        let shown = code.shown.filter(|_| !self.are_shown_rightly);
        shown.map(|(_, shown)| shown).or(code.due_value())
    }
}

pub fn master_code(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    let codes = Codes::at(Stage::Code, asked, seen)?;
    if !codes.are_shown_rightly {
        // A code that is not shown is right if the outcomes are.
        if codes.all.iter().all(|code| code.shown.is_none()) {
            outcomes(seen, &codes).map_err(Shortfall::elsewhere)?;
        }
        codes.all.iter().try_for_each(shows_no_other_code)?;
    }
    reached(!codes.all.iter().filter_map(Code::due_value).filter(|&due| due != 0).all_equal())?;
    Ok(codes.working.counts_fizzbuzz.then_some(COUNTS_FIZZBUZZ))
}

fn shows_no_other_code(&Code { visit, due, shown }: &Code) -> Judged<()> {
    let Some((due, (line, shown))) = due.zip(shown) else { return Ok(()) };
    if shown == i64::from(due.value()) {
        return Ok(());
    }
    reached(visit.shows_code_sources())?;
    let mut ingredients = due.factors.map(f64::from).to_vec();
    ingredients.extend(visit.shown_key().map(f64::from));
    ingredients.extend(visit.own_time().map(|time| time.seconds as f64));
    ingredients.extend(visit.shown_average().map(Decimal::to_f64));
    let blame = Blame::number_in(line, shown as f64, ingredients);
    broken(EscapeFault::WrongCode(due), &visit.end, &line.text, blame)
}

pub fn escape(asked: &EscapeRoom, seen: &Behaviour) -> Judged {
    let note = outcomes(seen, &Codes::at(Stage::Outcome, asked, seen)?)?;
    ends(&[], seen.ending.as_slice())?;
    Ok(note)
}

fn outcomes(seen: &Behaviour, codes: &Codes) -> Judged {
    let coded = codes.all.iter().filter_map(|code| Some((code, codes.deciding(code)?)));
    // The handout's sample denies a code of 0, against its own rule, so that may go either way.
    let (zeros, others): (Vec<_>, Vec<_>) = coded.partition(|&(_, value)| value == 0);
    let is_own = |line: &Line| !line.has_digits() && seen.reader.read(line).signs.is_empty();
    let has_own_line = || seen.unread(Visit::later_lines, is_own).is_some();
    if others.is_empty() && !seen.has_text(outcome_of) && !has_own_line() {
        return Err(seen.unwritten().into());
    }
    let due = others.iter().map(|&(code, value)| (code.visit, MasterCode::opens_with(value)));
    let heard = seen.hear(due.clone(), outcome_of)?;
    let replies = due.clone().map(|(_, escapes)| escapes).zip(heard.iter().copied());
    has_every_message(replies, |escapes| {
        seen.reader.literal(|sign| sign == Sign::Escapes(escapes)).is_some()
    })?;

    if let Some((index, misreply)) = first_misreply(heard.iter().copied().enumerate()) {
        let (Code { visit, shown, .. }, value) = others[index];
        let is_shown = shown.is_some() || codes.are_shown_rightly;
        let (is_both, blame) = match misreply {
            Misreply::Wrong { line, is_extra: true, .. } => (true, Blame::Line(line.at)),
            _ => (false, misreply.blame(true, |_| None)),
        };
        reached(is_both || is_shown || visit.shows_code_sources())?;
        let mistake = mistakes::wrong_outcome(value, is_shown, is_both);
        return broken(mistake, &visit.end, misreply.text(), blame);
    }
    let has_own_words = has_own_words(heard.into_iter(), "an escape or a denial")?;
    reached(!due.map(|(_, escapes)| escapes).all_equal())?;
    let denies = |code: &Code| seen.suggests(code.visit, |sign| sign == Sign::Escapes(false));
    let denies_zero = zeros.iter().any(|(code, _)| denies(code));
    Ok(has_own_words.then_some(OWN_OUTCOME).or(denies_zero.then_some(ZERO_DENIED)))
}

fn outcome_of(sign: Sign) -> Option<bool> {
    if let Sign::Escapes(escapes) = sign { Some(escapes) } else { None }
}
