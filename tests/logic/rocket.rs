use locks_and_rockets::logic::rocket::Rocket;
use proptest::prelude::*;

use crate::support::{case, seeded};

#[test]
fn draws_the_assignments_pictures() {
    for (size, boosters) in [(2, 2), (2, 3), (3, 1)] {
        let picture = case(&format!("rockets/size-{size}-boosters-{boosters}.txt"));
        assert_eq!(Rocket::new(size, boosters).unwrap().picture(), picture);
    }
    assert_eq!(Rocket::default().transcript(), case("transcripts/rocket.txt"));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_row_below_the_adapter_has_one_width_and_none_ends_in_a_space(
        size in 1..=50_u16,
        boosters in 0..=50_u16,
    ) {
        let picture = Rocket::new(size, boosters).unwrap().picture();
        let size = usize::from(size);
        prop_assert!(picture.lines().skip(2 * size + 2).all(|row| row.len() == 4 * size + 6));
        prop_assert!(picture.lines().all(|row| !row.ends_with(' ')));
    }
}

#[test]
fn without_boosters_the_tail_follows_one_band() {
    let picture = Rocket::new(1, 0).unwrap().picture();
    assert!(picture.ends_with("||~#~#~#||\n+=*=*=*=*+\n//  /\\  \\\\\n"));
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let refusal = |size, boosters| Rocket::new(size, boosters).unwrap_err().to_string();
    assert_eq!(refusal(0, 1), "“0” is out of range. The size is a whole number from 1 to 50.");
    assert!(refusal(51, 1).contains("from 1 to 50"));
    assert!(refusal(1, 51).contains("from 0 to 50"));
}
