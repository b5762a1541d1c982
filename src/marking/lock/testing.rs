//! Takes a lock through its tests.

use itertools::{Itertools, iproduct};

use super::combination::{Search, centre, known_numbers, search, spoilt, spoilt_at, window, with};
use super::dial::{Attempt, Dial, Numbers};
use crate::check::Exercise;
use crate::check::fault::Explanation;
use crate::check::lock::faults::{Entry, GIVES_UP_EARLY, LockFault};
use crate::check::lock::read::Says;
use crate::check::words::Words;
use crate::logic::lock::{Combination, Mode, PROMPTS, outcome};
use crate::marking::dialogue::{self, check_ending, is_menu, try_unusual};
use crate::marking::dice::Dice;
use crate::marking::faults::ProgramFault;
use crate::marking::play::{Play, Tester};
use crate::marking::report::Rule;
use crate::marking::sheet::Sheet;
use crate::marking::vocabulary::{AGREEING, PRELIMINARIES};

const ASKS: Rule = Rule::new("Asks", "Three numbers are asked before the lock answers");
const OPENS: Rule = Rule::new("Opens", "The combination opens the lock");
const POSITIONS: [Rule; 3] = [
    Rule::new("First", "The first number fits up to its bounds, and not past them"),
    Rule::new("Second", "The second number fits up to its bounds, and not past them"),
    Rule::new("Third", "The third number fits up to its bounds, and not past them"),
];
const TOGETHER: Rule = Rule::new("Together", "All three must fit at once, and in their order");
const ENDS: Rule = Rule::new("Ends", "The program never crashes or hangs, and it exits");
pub const RULES: [Rule; 7] =
    [ASKS, OPENS, POSITIONS[0], POSITIONS[1], POSITIONS[2], TOGETHER, ENDS];

/// A lock whose combination has been found.
struct Lock<'a> {
    dial: Dial<'a>,
    combination: Numbers,
    mode: Mode,
}

pub fn test<'a>(tester: &'a Tester<'a>, told: Option<Exercise>) -> Sheet<'a> {
    let launch = tester.play(Dice::default(), &[]);
    let starts = dialogue::search(&launch, 3, AGREEING, asks_for_number);
    let found = starts.into_iter().take(3).map(find).collect_vec();
    // A menu may offer both locks.
    let fits = |lock: &&Lock| told.is_none_or(|told| told == Exercise::of_lock(lock.mode));
    let lock = found.iter().flatten().find(fits).or(found.iter().flatten().next());
    let exercise =
        told.or(lock.map(|lock| Exercise::of_lock(lock.mode))).unwrap_or(Exercise::LockTolerant);
    let mut sheet = Sheet::new(tester, exercise, &RULES);
    match (lock, found.first()) {
        (Some(lock), _) => lock.test(
            if exercise == Exercise::LockExact { Mode::Exact } else { Mode::Tolerant },
            &mut sheet,
        ),
        (_, Some(Err(shut))) => judge_shut(shut, &mut sheet),
        _ if launch.turn.has_ended() => {
            sheet.fail(ASKS, &launch.turn, None, ProgramFault::NotWritten("three numbers"))
        }
        _ if sheet.survives(ENDS, &launch.turn) => {
            sheet.give_up("No point was found at which the program asks for the lock's numbers.")
        }
        _ => {}
    }
    sheet
}

fn asks_for_number(play: &Play) -> bool {
    let prompt = Words::of(play.turn.prompt());
    let is_plainly_so = prompt.has(&["first number", "st number", "number #"]);
    play.turn.waits() && (is_plainly_so || !is_menu(&play.turn) && !prompt.has(PRELIMINARIES))
}

/// A lock that nothing opens.
struct Shut<'a> {
    dial: Dial<'a>,
    is_thorough: bool,
    likeliest: Numbers,
}

fn find(start: Play) -> Result<Lock, Box<Shut>> {
    let mut dial = Dial::new(start);
    // Some locks let the user set the combination first.
    if dial
        .start
        .turn
        .said()
        .any(|line| Words::of(&line.text).has(&["set", "create", "new combination"]))
    {
        let set = dial.enter(Combination::default().0.map(i64::from));
        if set.end.turn.waits()
            && set.end.turn.site != dial.start.turn.site
            && dial.outcome(set.lines()) != Some(true)
        {
            dial = Dial::new(set.end);
        }
    }
    let found = match search(&mut dial) {
        Search::Opens(found) => found,
        Search::NeverOpens { is_thorough, likeliest } => {
            return Err(Box::new(Shut { dial, is_thorough, likeliest }));
        }
    };
    let (known, windows) =
        (known_numbers(&dial).concat(), [0, 1, 2].map(|position| window(&dial, found, position)));
    let is_exact = windows.iter().filter(|(low, high)| low == high).count() >= 2
        || windows.iter().all(|(low, high)| low == high || high - low > 8)
            && windows.iter().any(|(low, high)| low == high);
    let combination = [0, 1, 2].map(|position| centre(windows[position], position, &known));
    // With faults at several positions, the centres need not open the lock together.
    let combination =
        if dial.opens(&dial.enter(combination)).is_some() { combination } else { found };
    Ok(Lock { dial, combination, mode: if is_exact { Mode::Exact } else { Mode::Tolerant } })
}

fn judge_shut(Shut { dial, is_thorough, likeliest }: &Shut, sheet: &mut Sheet) {
    let attempt = dial.enter(*likeliest);
    let turn = &attempt.end.turn;
    if !sheet.survives(ENDS, turn) {
        return;
    }
    let is_decided = turn.has_ended() || dial.outcome(attempt.lines()) == Some(false);
    let is_lock = dial.start.turn.said().chain(attempt.lines()).any(|line| {
        dial.says(line, |it| {
            matches!(it, Says::Outcome { .. } | Says::Prompt { position: Some(_) })
        })
    });
    let is_unread = |line: &&_| {
        dial.says(line, |it| matches!(it, Says::Unknown | Says::Comment { fits: true, .. }))
    };
    match turn.said().find(is_unread).filter(|_| dial.outcome(attempt.lines()).is_none()) {
        Some(line) if is_lock => sheet.unread(OPENS, line, "whether the lock opens"),
        _ if is_lock
            && is_decided
            && *is_thorough
            && (attempt.typed == PROMPTS.len() || dial.is_one_line()) =>
        {
            let rule =
                "No three of the numbers that the program holds open the lock, in any order.";
            let fault = Explanation::new("The lock never opens", outcome(true), rule);
            sheet.pass(ASKS);
            sheet.pass(ENDS);
            sheet.fail(
                OPENS,
                turn,
                turn.said().next(),
                fault.because(&[(true, "a condition that can never be true.")]),
            );
        }
        _ => sheet.give_up("No three numbers were found that open the lock."),
    }
}

impl Lock<'_> {
    fn test(&self, mode: Mode, sheet: &mut Sheet) {
        let (dial, right, edge) = (&self.dial, self.combination, i64::from(mode.tolerance()));
        let mut judge = |rule: Rule, start: &Play, numbers: Numbers| {
            // That a negative number may fit is our ruling, and not the handout's.
            if numbers.iter().all(|&number| number >= 0) {
                self.judge(rule, mode, &dial.enter_at(start, numbers), sheet);
            }
        };
        judge(OPENS, &dial.start, right);
        for (position, rule) in POSITIONS.into_iter().enumerate() {
            let near = (1..=edge + 4)
                .flat_map(|offset| [right[position] - offset, right[position] + offset]);
            for number in
                [spoilt(right[position])].into_iter().chain(near).chain([0, right[position] + 517])
            {
                judge(rule, &dial.start, with(right, position, number));
            }
        }
        let offsets = [0, -edge, edge, -edge - 1, edge + 1].into_iter().unique().collect_vec();
        let corners = iproduct!(&offsets, &offsets, &offsets)
            .map(|(a, b, c)| [right[0] + a, right[1] + b, right[2] + c]);
        let reordered = iproduct!(right, right, right).map(|(a, b, c)| [a, b, c]);
        let is_several = |numbers: &Numbers| {
            numbers.iter().zip(right).filter(|(number, right)| **number != *right).count() > 1
        };
        corners
            .chain(reordered)
            .chain([right.map(spoilt)])
            .filter(is_several)
            .for_each(|numbers| judge(TOGETHER, &dial.start, numbers));

        // Nothing of a failed attempt may count towards the next.
        for failed in [0, 2].map(|position| dial.enter(spoilt_at(right, position))) {
            let is_again =
                |play: &Play| play.turn.site == dial.start.turn.site && play.turn.rolls.is_empty();
            if let Some(again) = dialogue::agree(&failed.end, is_again)
                .filter(|_| dial.opens(&failed).is_none() && failed.typed == PROMPTS.len())
            {
                judge(OPENS, &again, right);
                [0, 2]
                    .into_iter()
                    .for_each(|position| judge(TOGETHER, &again, spoilt_at(right, position)));
            }
        }
        let opened = dial.enter(right).end;
        check_ending(&opened, opened.turn.site == dial.start.turn.site, ENDS, sheet);
        try_unusual(&dial.start, "ten", "a word for a number", sheet);
        sheet.note(format!("The program's combination is {}.", right.iter().join("-")));
    }

    fn judge(&self, rule: Rule, mode: Mode, attempt: &Attempt, sheet: &mut Sheet) {
        let (dial, turn) = (&self.dial, &attempt.end.turn);
        if !sheet.survives(ENDS, turn) {
            return;
        }
        let numbers = attempt.numbers.into_iter().enumerate().collect_vec();
        let combination = Combination(self.combination.map(|number| number as u16));
        let entry = Entry { mode, combination, numbers: &numbers, is_combination_confirmed: true };
        let (opened, miss) = (dial.opens(attempt), entry.misses().first().copied());
        let is_refused = || {
            attempt.turns().any(|turn| dial.is_refused(turn))
                && !dial
                    .enter(self.combination.map(spoilt))
                    .turns()
                    .any(|turn| dial.is_refused(turn))
        };
        if attempt.typed == PROMPTS.len() || dial.is_one_line() {
            sheet.pass(ASKS);
        } else if opened.is_some() || mode == Mode::Exact && !is_refused() {
            sheet.fail(
                ASKS,
                turn,
                turn.said().next(),
                LockFault::AnswersEarly { entered: attempt.typed },
            );
        } else {
            sheet.note(GIVES_UP_EARLY);
        }
        match (opened, miss) {
            (Some(line), Some(miss)) => sheet.fail(rule, turn, Some(line), LockFault::Opens(entry, miss)),
            (None, None) if is_refused() => sheet.note("The program refuses some numbers as off its dial. The handout does not say how large a dial is."),
            (None, None) => sheet.fail(rule, turn, turn.said().next(), LockFault::StaysShut(entry)),
            _ => sheet.pass(rule),
        }
    }
}
