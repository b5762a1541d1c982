//! Personal records, as a row of figures.

use yew::prelude::*;

use crate::browser::saves;
use crate::formats::records::Record;
use crate::ui::hooks::use_stored;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: &'static str,
    pub records: Vec<Record>,
}

#[component]
pub fn RecordList(Props { game, records }: &Props) -> Html {
    let stored = use_stored((), |()| saves::records());
    html! {
        <section class="records">
            <h2>{ format!("{game} records") }</h2>
            <dl>
                for &record in records {
                    <div key={label(record)}>
                        <dt>{ label(record) }</dt>
                        <dd translate="no">
                            { stored.get(record).map_or("–".to_owned(), |value| value.to_string()) }
                        </dd>
                    </div>
                }
            </dl>
        </section>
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
