//! The lesson: each part's rows as tables of counts, so that a student can find their formulas.

use yew::prelude::*;

use crate::logic::rocket::formula::Formula;
use crate::logic::rocket::parts::{self, Loop, Part};
use crate::logic::text::{counted, visible};
use crate::ui::components::{Toggle, prose};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: usize,
    pub chosen: Option<Part>,
    pub onchoose: Callback<Option<Part>>,
}

#[component]
pub fn Loops(&Props { size, chosen, ref onchoose }: &Props) -> Html {
    // Each part is a new puzzle, so choosing another hides the formulas again.
    let revealed = use_state(|| None::<Part>);
    let shows_formulas = chosen.is_some() && *revealed == chosen;
    let reveal = move |_| revealed.set(chosen.filter(|_| !shows_formulas));
    html! {
        <section class="loops panel stack">
            <div>
                <h2>{ "Learn the loops" }</h2>
                <p class="aside">
                    { "Choose a part. Can you work out each count from the size and the row number i?" }
                </p>
            </div>
            <div class="parts" role="group" aria-label="Part">
                for part in Part::ALL {
                    <Toggle
                        pressed={chosen == Some(part)}
                        onclick={onchoose.reform(move |_| (chosen != Some(part)).then_some(part))}
                    >
                        { part.to_string() }
                    </Toggle>
                }
            </div>
            if let Some(part) = chosen {
                for &drawing in part.loops() {
                    { lesson(drawing, size, shows_formulas) }
                }
                <Toggle pressed={shows_formulas} onclick={reveal}>{ "Show the formulas" }</Toggle>
            }
        </section>
    }
}

fn lesson(drawing: Loop, size: usize, shows_formulas: bool) -> Html {
    let pieces = Formula::of_pieces(drawing);
    html! {
        <div key={drawing.to_string()} class="stack tight">
            <h3>{ format!("The {drawing}") }</h3>
            <div class="counts" tabindex="0" role="group" aria-label={format!("Counts of the {drawing}")}>
                { table(drawing, size, &pieces) }
                { table(drawing, size + 1, &pieces) }
            </div>
            if shows_formulas {
                <dl class="formulas">
                    <dt>{ "rows" }</dt>
                    <dd><code translate="no">{ Formula::of_height(drawing).to_string() }</code></dd>
                    for (piece, formula) in pieces.iter().filter(|(_, formula)| !formula.is_constant()) {
                        <dt>{ piece_name(piece) }</dt>
                        <dd><code translate="no">{ formula.to_string() }</code></dd>
                    }
                </dl>
            }
        </div>
    }
}

/// A column for each piece whose count varies, and the row that the counts draw.
fn table(drawing: Loop, size: usize, pieces: &[(&str, Formula)]) -> Html {
    let varying: Vec<usize> = (0..pieces.len()).filter(|&at| !pieces[at].1.is_constant()).collect();
    let rows = counted(drawing.height(size), "row", "rows");
    html! {
        <table>
            <caption>{ prose(format!("Size {size}: {rows}")) }</caption>
            <thead>
                <tr>
                    <th scope="col" translate="no">{ "i" }</th>
                    for &at in &varying {
                        <th scope="col">{ piece_name(pieces[at].0) }</th>
                    }
                    <th scope="col">{ "prints" }</th>
                </tr>
            </thead>
            <tbody translate="no">
                for (i, row) in drawing.rows(size).enumerate() {
                    <tr>
                        <th scope="row">{ i }</th>
                        for &at in &varying {
                            <td>{ row[at].1 }</td>
                        }
                        <td><pre>{ parts::draw(&row) }</pre></td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn piece_name(piece: &str) -> Html {
    match piece {
        " " => html! { "spaces" },
        "." => html! { "dots" },
        _ => html! { <code translate="no">{ visible(piece) }</code> },
    }
}
