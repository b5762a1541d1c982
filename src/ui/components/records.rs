//! Personal records, as a row of figures.

use yew::prelude::*;

use crate::formats::records::{Record, Records};
use crate::ui::catalogue::LAUNCH_DAY;

/// Those of `records` that have been earned.
pub fn record_list(game: &str, records: &[Record], stored: &Records) -> Html {
    let earned = records.iter().filter_map(|&record| Some((label(record), stored.get(record)?)));
    figures(game, &earned.collect::<Vec<_>>())
}

pub fn streak_list(days: u32, most_days: u32) -> Html {
    figures(LAUNCH_DAY, &[("Days in a row", days), ("Most days in a row", most_days)])
}

fn figures(game: &str, earned: &[(&'static str, u32)]) -> Html {
    html! {
        if earned.iter().any(|&(_, value)| value > 0) {
            <section class="records">
                <h2>{ format!("{game} records") }</h2>
                <dl>
                    for &(label, value) in earned {
                        <div key={label}><dt>{ label }</dt><dd translate="no">{ value }</dd></div>
                    }
                </dl>
            </section>
        }
    }
}

fn label(record: Record) -> &'static str {
    match record {
        Record::RoundsWon => "Rounds won",
        Record::Streak => "Wins in a row",
        Record::BestStreak => "Most wins in a row",
        Record::BestTournament => "Best tournament, of 10",
        Record::BestQuiz => "Best quiz, of 100",
        Record::FewestStepwise => "Fewest attempts, stepwise",
        Record::FewestExact => "Fewest attempts, exact",
        Record::FewestTolerant => "Fewest attempts, tolerant",
        Record::FewestInAnyMode => "Fewest attempts, mode not recorded",
    }
}
