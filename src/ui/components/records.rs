//! Personal records, as a row of figures.

use yew::prelude::*;

use crate::formats::records::{Record, Records};

/// Those of `records` that have been earned.
pub fn record_list(game: &str, records: &[Record], stored: &Records) -> Html {
    let earned = records.iter().filter_map(|&record| Some((label(record), stored.get(record)?)));
    let earned: Vec<(&str, u32)> = earned.collect();
    html! {
        if earned.iter().any(|&(_, value)| value > 0) {
            <section class="records">
                <h2>{ format!("{game} records") }</h2>
                <dl>
                    for (label, value) in earned {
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
        Record::DaysInARow => "Days in a row",
        Record::MostDaysInARow => "Most days in a row",
        Record::LastLaunch => "Day of the last launch",
    }
}
