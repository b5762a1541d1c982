//! The links that hold a version.

use yew::prelude::*;

use crate::assignment::Assignment;
use crate::browser::address::link_to;
use crate::formats::address::Address;
use crate::ui::components::CopyButton;

struct Link {
    id: &'static str,
    name: &'static str,
    copy_label: &'static str,
    address: Address,
}

/// Those for students come first.
fn all(assignment: &Assignment) -> [Link; 4] {
    [
        ("play-link", "Play it", "Copy play link", Address::playing(assignment)),
        ("write-link", "Write it", "Copy write link", Address::test(assignment.lab())),
        ("mark-link", "Mark it", "Copy mark link", Address::Class(assignment.lab())),
        ("sheet-link", "This sheet", "Copy sheet link", Address::Task(assignment.lab())),
    ]
    .map(|(id, name, copy_label, address)| Link { id, name, copy_label, address })
}

pub fn links(assignment: &Assignment) -> Html {
    html! {
        <section class="lab-links" aria-label="Links to this version">
            for Link { id, name, copy_label, address } in all(assignment) {
                <a {id} class="onward" href={address.to_string()}>{ name }</a>
                <CopyButton label={copy_label} text={link_to(&address).unwrap_or_default()} />
            }
        </section>
    }
}

/// The links that students need, written out for a course page or for paper.
pub fn for_students(assignment: &Assignment) -> String {
    let [play, write, ..] = all(assignment).map(|Link { name, address, .. }| {
        format!("{name}: {}", link_to(&address).unwrap_or_default())
    });
    format!("{play}\n{write}\n")
}
