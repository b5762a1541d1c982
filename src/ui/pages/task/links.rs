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

/// The name and the whole address of each link that students need.
fn for_students(assignment: &Assignment) -> [(&'static str, String); 2] {
    let [play, write, ..] = all(assignment);
    [play, write].map(|Link { name, address, .. }| (name, link_to(&address).unwrap_or_default()))
}

pub fn as_text(assignment: &Assignment) -> String {
    for_students(assignment).map(|(name, link)| format!("{name}: {link}\n")).concat()
}

/// They can be followed in a sheet that is printed to a file.
pub fn on_paper(assignment: &Assignment) -> Html {
    html! {
        <div class="on-paper">
            for (name, link) in for_students(assignment) {
                <p>{ format!("{name}: ") }<a href={link.clone()} translate="no">{ link }</a></p>
            }
        </div>
    }
}
