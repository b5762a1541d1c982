//! The table of marks, in which a mark can be overridden and a comment added.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::class::mark_book::{Change, Changes, Row, columns};
use crate::ui::components::prose;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Student,
    Part(usize),
    Mark,
    /// Those that need a person's eye come first.
    Verdict,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: Rc<Vec<Row>>,
    pub changes: Rc<Changes>,
    pub out_of: f64,
    pub is_busy: bool,
    pub onchange: Callback<(Rc<str>, Change)>,
    pub onopen: Callback<Row>,
}

#[component]
pub fn MarksTable(Props { rows, changes, out_of, is_busy, onchange, onopen }: &Props) -> Html {
    let sorting = use_state(|| (Column::Verdict, false));
    // A row stays where it is while its mark is typed.
    let order = use_memo((Rc::clone(rows), *sorting), |(rows, (column, is_reversed))| {
        // The rows come in the order of their names.
        let mut order: Vec<usize> = (0..rows.len()).collect();
        let value = |row: &Row| match *column {
            Column::Student => None,
            Column::Part(index) => row.part(index).map(i64::from),
            Column::Mark => {
                row.mark(&changes.of(row, *out_of), *out_of).ok()?.map(|mark| (mark * 100.0) as i64)
            }
            Column::Verdict => Some(row.urgency().into()),
        };
        order.sort_by_key(|&index| value(&rows[index]));
        if *is_reversed {
            order.reverse();
        }
        order
    });
    let heading = |column: Column, name: String| {
        let (sorted_by, is_reversed) = *sorting;
        let direction =
            (sorted_by == column).then_some(if is_reversed { "descending" } else { "ascending" });
        let onclick = sorting
            .setter()
            .to_callback()
            .reform(move |_| (column, sorted_by == column && !is_reversed));
        html! {
            <th scope="col" class={matches!(column, Column::Part(_)).then_some("part")} aria-sort={direction}>
                <button type="button" {onclick}>{ prose(name) }</button>
            </th>
        }
    };
    let parts = columns(rows);
    html! {
        <div class="marks" hidden={rows.is_empty() && !is_busy}>
            <table id="marks" aria-label="Marks" aria-busy={is_busy.to_string()}>
                <thead>
                    <tr>
                        { heading(Column::Student, "Student".to_owned()) }
                        { heading(Column::Mark, format!("Mark of {out_of}")) }
                        { heading(Column::Verdict, "Verdict".to_owned()) }
                        for (index, name) in parts.iter().enumerate() { { heading(Column::Part(index), name.clone()) } }
                        <th scope="col">{ "Comment" }</th>
                    </tr>
                </thead>
                <tbody>
                    for &index in order.iter() {
                        <TableRow
                            key={index}
                            row={rows[index].clone()}
                            change={changes.of(&rows[index], *out_of)}
                            parts={parts.len()}
                            out_of={*out_of}
                            {onchange}
                            {onopen}
                        />
                    }
                </tbody>
            </table>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    row: Row,
    change: Change,
    parts: usize,
    out_of: f64,
    onchange: Callback<(Rc<str>, Change)>,
    onopen: Callback<Row>,
}

#[component]
fn TableRow(RowProps { row, change, parts, out_of, onchange, onopen }: &RowProps) -> Html {
    let (name, report) = (&row.submission.student.name, &row.marked.report);
    let mark = row.mark(change, *out_of);
    let text = |mark: Option<f64>| mark.map(|mark| mark.to_string()).unwrap_or_default();
    let oninput = |field: fn(&mut Change) -> &mut String| {
        let (key, change) = (Rc::clone(&row.key), change.clone());
        onchange.reform(move |event: InputEvent| {
            let mut change = change.clone();
            *field(&mut change) = event.target_unchecked_into::<HtmlInputElement>().value();
            (Rc::clone(&key), change)
        })
    };
    let opened = row.clone();
    html! {
        <tr data-student={name.clone()} data-verdict={report.verdict().to_string()} data-points={text(mark.clone().unwrap_or_default())}>
            <th scope="row">
                <button type="button" translate="no" onclick={onopen.reform(move |_| opened.clone())}>{ name }</button>
            </th>
            <td>
                <input
                    type="text"
                    class="given"
                    inputmode="decimal"
                    aria-label={format!("Mark of {name}")}
                    aria-invalid={mark.is_err().to_string()}
                    placeholder={row.earned(*out_of).map_or("?".to_owned(), |mark| mark.to_string())}
                    value={change.mark.clone()}
                    oninput={oninput(|change| &mut change.mark)}
                />
                if let Err(refusal) = mark {
                    <p class="refusal" role="alert">{ prose(refusal.to_string()) }</p>
                }
            </td>
            <td>
                <strong class={classes!("standing", report.verdict().to_string())}>{ prose(report.verdict().to_string()) }</strong>
                <span class="aside">{ prose(row.reason()) }</span>
            </td>
            for index in 0..*parts {
                <td class={classes!("part", row.part(index).zip(report.parts.get(index)).filter(|(points, part)| *points < part.out_of).map(|_| "short"))} translate="no">
                    { row.part(index).map_or("–".to_owned(), |points| points.to_string()) }
                </td>
            }
            <td>
                <input
                    type="text"
                    class="comment"
                    maxlength="500"
                    aria-label={format!("Comment for {name}")}
                    value={change.comment.clone()}
                    oninput={oninput(|change| &mut change.comment)}
                />
            </td>
        </tr>
    }
}
