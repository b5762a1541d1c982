//! The lesson: each part's rows as tables of counts, so that a student can find their formulas.

use yew::prelude::*;

use crate::logic::rocket::formula::Formula;
use crate::logic::rocket::parts::{self, Loop, Part};
use crate::logic::text::counted;
use crate::ui::components::{prose, switch, toggle};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: usize,
    pub chosen: Option<Part>,
    pub onchoose: Callback<Option<Part>>,
}

#[component]
pub fn Loops(&Props { size, chosen, ref onchoose }: &Props) -> Html {
    let shows_formulas = use_state_eq(|| false);
    // Each part is a new puzzle, so choosing another hides the formulas again.
    let onchoose = onchoose.reform({
        let shows_formulas = shows_formulas.setter();
        move |part: Option<Part>| {
            shows_formulas.set(false);
            part
        }
    });
    html! {
        <section class="loops panel stack">
            <div>
                <h2>{ "Learn the loops" }</h2>
                <p class="aside">
                    { "Choose a part. Can you work out each count from the size and the row number i, which starts at 0?" }
                </p>
            </div>
            <div class="parts" role="group" aria-label="Part">
                for part in Part::ALL {
                    { toggle(
                        part.to_string(),
                        chosen == Some(part),
                        onchoose.reform(move |_| (chosen != Some(part)).then_some(part)),
                    ) }
                }
            </div>
            if let Some(part) = chosen {
                { switch("Show the formulas", &shows_formulas) }
                for &drawing in part.loops() {
                    { lesson(drawing, size, *shows_formulas) }
                }
            }
        </section>
    }
}

fn lesson(drawing: Loop, size: usize, shows_formulas: bool) -> Html {
    let pieces = Formula::of_pieces(drawing);
    html! {
        <div key={drawing.to_string()} class="stack tight">
            <h3>{ format!("The {drawing}") }</h3>
            if shows_formulas {
                <pre class="formulas" translate="no">{ pseudocode(drawing, &pieces) }</pre>
            }
            <div class="counts" tabindex="0" role="group" aria-label={format!("Counts of the {drawing}")}>
                { table(drawing, size, &pieces) }
                { table(drawing, size + 1, &pieces) }
            </div>
        </div>
    }
}

/// The outer loop over the rows, and an inner loop for each piece that repeats.
fn pseudocode(drawing: Loop, pieces: &[(&str, Formula)]) -> String {
    let mut code = format!("for each i below {}:", Formula::of_height(drawing));
    for (piece, times) in pieces {
        code += &format!("\n  print \"{piece}\"");
        if !times.is_constant() {
            code += &format!(", {times} times");
        }
    }
    code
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
        _ => html! { <code translate="no">{ format!("\"{piece}\"") }</code> },
    }
}
