//! The table of marks, in which a mark can be overridden and a comment added.

use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

use super::desk::Desk;
use super::fields::{comment_field, look, mark_field, standing};
use super::handle::ClassHandle;
use crate::browser::document;
use crate::class::{Look, Row, RowId, Scale};
use crate::ui::components::prose;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Student,
    Part(usize),
    Mark,
    /// Those that need a person's eye come first.
    Standing,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: ClassHandle,
    pub is_busy: bool,
}

#[component]
pub fn MarksTable(Props { class, is_busy }: &Props) -> Html {
    let (rows, labels, scale) = (class.marked_rows(), class.labels(), class.scale());
    let sorting = use_state(|| (Column::Standing, false));
    let opened = use_state(|| None::<RowId>);
    let onopen = use_callback(opened.setter(), |id: Option<RowId>, opened| opened.set(id));

    let by_name = use_memo(labels.clone(), |labels| {
        (0..labels.len())
            .sorted_by(|&one, &other| document::alphabetical(&labels[one], &labels[other]))
            .collect_vec()
    });
    // A row stays where it is while it is seen and marked.
    let tests = rows.iter().map(|row| (row.id, row.standing(), row.earned(scale))).collect_vec();
    let order =
        use_memo((Rc::clone(&by_name), tests, *sorting), |(by_name, _, (column, is_reversed))| {
            let value = |row: &Row| match *column {
                Column::Student => None,
                Column::Part(index) => row.part(index, scale),
                Column::Mark => row.mark(scale).ok()?,
                Column::Standing => Some(row.urgency().into()),
            };
            let mut order = by_name.to_vec();
            order.sort_by_cached_key(|&index| {
                value(&rows[index]).map(|value| (value * 100.0) as i64)
            });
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
    let desk = order.iter().position(|&index| Some(rows[index].id) == *opened).map(|place| {
        let id_at = |place: Option<usize>| Some(rows[*order.get(place?)?].id);
        html! {
            <Desk
                row={rows[order[place]].clone()}
                label={labels[order[place]].clone()}
                place={format!("{} of {}", place + 1, rows.len())}
                previous={id_at(place.checked_sub(1))}
                next={id_at(Some(place + 1))}
                {scale}
                onopen={&onopen}
            />
        }
    });
    let unseen = order.iter().find(|&&index| rows[index].change.look != Look::Seen);
    let parts = class.columns();
    html! {
        <>
            if let Some(first) = unseen.or(order.first()).map(|&index| rows[index].id) {
                <div class="row clearing">
                    <button id="open-desk" type="button" onclick={onopen.reform(move |_| Some(first))}>{ "Go through them one by one" }</button>
                    <button type="button" onclick={|_| document::jump_to("exports")}>{ "Take the marks ↓" }</button>
                </div>
            }
            <div class="marks" hidden={rows.is_empty()}>
                <table id="marks" aria-label="Marks" aria-busy={is_busy.to_string()}>
                    <thead>
                        <tr>
                            { heading(Column::Student, "Student".to_owned()) }
                            { heading(Column::Mark, format!("Mark of {}", scale.out_of)) }
                            { heading(Column::Standing, "Result".to_owned()) }
                            for (index, name) in parts.iter().enumerate() { { heading(Column::Part(index), name.clone()) } }
                            <th scope="col">{ "Comment" }</th>
                        </tr>
                    </thead>
                    <tbody>
                        for &index in order.iter() {
                            <TableRow key={rows[index].id} row={rows[index].clone()} label={labels[index].clone()} parts={parts.len()} {scale} onopen={&onopen} />
                        }
                    </tbody>
                </table>
            </div>
            if let Some(desk) = desk { { desk } }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    row: Row,
    label: String,
    parts: usize,
    scale: Scale,
    onopen: Callback<Option<RowId>>,
}

#[component]
fn TableRow(RowProps { row, label, parts, scale, onopen }: &RowProps) -> Html {
    let (id, handed_in_as) = (row.id, &row.submission.student.name);
    let mark = row.mark(*scale).ok().flatten().map(|mark| mark.to_string());
    let part = |index: usize| {
        let part = row.report().and_then(|report| report.parts.get(index));
        let is_short = part.is_some_and(|part| part.points() < part.out_of);
        let points = row.part(index, *scale);
        html! {
            <td class={classes!("part", points.filter(|_| is_short).map(|_| "short"))} translate="no">
                { points.map_or("–".to_owned(), |points| points.to_string()) }
            </td>
        }
    };
    html! {
        <tr data-student={handed_in_as.clone()} data-verdict={row.verdict().to_string()} data-points={mark.unwrap_or_default()}>
            <th scope="row">
                <button type="button" translate="no" onclick={onopen.reform(move |_| Some(id))}>{ label }</button>
                if row.name() != handed_in_as {
                    <span class="aside" translate="no">{ handed_in_as }</span>
                }
                { look(row.change.look) }
            </th>
            <td>{ mark_field(row, label, *scale, "given") }</td>
            <td>{ standing(row) }<span class="aside">{ prose(row.reason()) }</span></td>
            { for (0..*parts).map(part) }
            <td>{ comment_field(row, label, "comment") }</td>
        </tr>
    }
}
