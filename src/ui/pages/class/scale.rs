//! What the marks are out of, and how they are rounded.

use yew::prelude::*;

use super::handle::editing;
use crate::class::{Class, Rounding};
use crate::logic::text::counted;
use crate::ui::components::{Field, menu, prose};
use crate::ui::hooks::Announcement;

const ROUNDINGS: &[(Rounding, &str)] = &[
    (Rounding::Hundredths, "Two decimals"),
    (Rounding::Tenths, "One decimal"),
    (Rounding::Halves, "Halves"),
    (Rounding::Whole, "Whole numbers"),
];

pub fn fields(class: &Class) -> Html {
    // Only a total that is finished counts: on the way to 200 comes 20.
    let settle = editing(|class, _: Event| {
        let scale = class.scale();
        class.change_all(|change| change.settle(scale));
    });
    html! {
        <>
            <div onchange={settle}>
                <Field
                    id="out-of"
                    label="Marks are out of"
                    value={class.settings.out_of.clone()}
                    placeholder={class.own_total().to_string()}
                    announcement={Announcement::from(class.total().err())}
                    oninput={editing(|class, out_of| class.settings.out_of = out_of)}
                />
            </div>
            { menu("rounding", "Round to", ROUNDINGS, class.settings.rounding, editing(|class, rounding| class.settings.rounding = rounding)) }
        </>
    }
}

pub fn question(class: &Class) -> Html {
    let (scale, in_doubt) = (class.scale(), class.marks_in_doubt());
    let answer = |keeps_numbers: bool| {
        editing(move |class, _: MouseEvent| {
            class.change_all(|change| match change.is_in_doubt(scale) {
                true if keeps_numbers => change.give(change.mark.clone(), scale),
                true => change.predates_total = false,
                false => {}
            });
        })
    };
    let (marks, total) = (counted(in_doubt, "mark", "marks"), scale.out_of);
    html! {
        if in_doubt > 0 {
            <div id="scale-question" class="panel question stack tight">
                <p role="status">{ prose(format!("You typed {marks} before the total was {total}. Did you mean your numbers out of {total}?")) }</p>
                <div class="tools">
                    <button type="button" onclick={answer(true)}>{ "Yes, keep my numbers" }</button>
                    <button type="button" onclick={answer(false)}>{ "No, scale them" }</button>
                </div>
            </div>
        }
    }
}
