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

pub fn scale_fields(class: &Class) -> Html {
    let scale = class.scale();
    let rescaled = class.rows.iter().filter(|row| row.change.rescaled(scale).is_some()).count();
    // Only a total that is finished counts: on the way to 200 comes 20.
    let settle = editing(|class, _: Event| {
        let out_of = class.scale().out_of;
        class.change_all(|change| change.settle(out_of));
    });
    let keep_numbers = editing(move |class, _: MouseEvent| {
        class.change_all(|change| change.give(change.mark.clone(), scale.out_of));
    });
    html! {
        <section class="panel stack tight" aria-label="Scale">
            <div class="two-up" onchange={settle}>
                <Field
                    id="out-of"
                    label="Marks are out of"
                    value={class.settings.out_of.clone()}
                    placeholder={class.own_total().to_string()}
                    announcement={Announcement::from(class.total().err())}
                    oninput={editing(|class, out_of| class.settings.out_of = out_of)}
                />
                { menu("rounding", "Round to", ROUNDINGS, scale.rounding, editing(|class, rounding| class.settings.rounding = rounding)) }
            </div>
            if rescaled > 0 {
                <div class="heading-row">
                    <p class="aside">
                        { prose(format!("{} out of another total, and scaled to this one.", counted(rescaled, "mark of yours was typed", "marks of yours were typed"))) }
                    </p>
                    <button type="button" class="small" onclick={keep_numbers}>{ "Keep my numbers" }</button>
                </div>
            }
        </section>
    }
}
