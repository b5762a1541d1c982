use locks_and_rockets::logic::lock::{Combination, Lock, Mode};

use crate::support::{case, dial, loaded};

#[test]
fn the_transcript_is_the_handouts_in_both_tolerant_modes() {
    for mode in [Mode::Stepwise, Mode::Tolerant] {
        let lock = dial(mode, "10-20-30", &[14, 20, 30, 13, 17, 31]);
        assert_eq!(lock.transcript(), case("transcripts/lock.txt"));
    }
}

#[test]
fn each_position_opens_at_its_bounds_and_not_just_past_them() {
    for (mode, edge) in [(Mode::Stepwise, 3), (Mode::Tolerant, 3), (Mode::Exact, 0)] {
        for position in 0..3 {
            for (offset, opens) in
                [(edge, true), (-edge, true), (edge + 1, false), (-edge - 1, false)]
            {
                let mut numbers = [10, 20, 30];
                numbers[position] += offset;
                assert_eq!(
                    dial(mode, "10-20-30", &numbers).is_open(),
                    opens,
                    "{mode:?} {numbers:?}"
                );
            }
        }
    }
}

#[test]
fn the_dial_does_not_wrap() {
    assert!(!dial(Mode::Tolerant, "0-999-5", &[999, 0, 5]).is_open());
}

#[test]
fn a_number_off_the_dial_fits_if_it_is_near_enough() {
    assert!(dial(Mode::Tolerant, "2-999-5", &[-1, 1002, 5]).is_open());
    assert!(!dial(Mode::Tolerant, "2-999-5", &[-2, 1002, 5]).is_open());
}

#[test]
fn a_refused_number_changes_nothing() {
    let mut lock = dial(Mode::Exact, "10-20-30", &[10]);
    for typed in ["2.5", "ten", "", "1234567890123"] {
        assert!(
            lock.answer(typed).unwrap_err().to_string().ends_with("whole numbers, such as 12.")
        );
    }
    assert_eq!(lock.transcript(), "Enter first number:\n10\nEnter second number:\n");
}

#[test]
fn a_combination_may_be_written_in_several_ways() {
    for typed in ["10-20-30", " 10 20 30 ", "10, 20, 30", "10 – 20 – 30", "１０－２０－３０"]
    {
        assert_eq!(typed.parse(), Ok(Combination::default()), "{typed}");
    }
    for typed in ["10-20", "1-2-3-4", "10-20-1000", "-1-2-3", "1--2-3", "a-b-c", ""] {
        assert!(typed.parse::<Combination>().is_err(), "{typed}");
    }
}

#[test]
fn a_mystery_lock_takes_three_rolls_up_to_39() {
    let lock = Lock::mystery(Mode::Exact, &mut loaded(&[0, 39, 7])).unwrap();
    assert_eq!(lock, dial(Mode::Exact, "0-39-7", &[]));
    assert!(Lock::mystery(Mode::Exact, &mut loaded(&[0, 40, 7])).is_err());
}
