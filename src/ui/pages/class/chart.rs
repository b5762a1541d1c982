//! The rules that the class failed most.

use yew::prelude::*;

use crate::class::Class;
use crate::ui::components::prose;

const BARS: usize = 5;

pub fn most_failed(class: &Class) -> Html {
    let (failed, students) = (class.most_failed(), class.rows.len());
    html! {
        <section class="panel stack tight">
            <h2>{ "Failed most: tomorrow's lesson" }</h2>
            if failed.is_empty() {
                <p class="aside">{ "No program that was tested breaks a rule." }</p>
            } else {
                <ol class="chart">
                    for (rule, count) in failed.into_iter().take(BARS) {
                        <li>
                            { prose(rule) }
                            <strong>{ prose(format!("{count} of {students}")) }</strong>
                            <span class="bar" style={format!("--share: {}%", 100 * count / students)} />
                        </li>
                    }
                </ol>
            }
        </section>
    }
}
