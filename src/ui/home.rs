//! The home page: a way into each program, and the player's records.

use yew::prelude::*;

use super::model::{use_model, use_window_event};
use super::widgets::{
    confirm, decoration, div, group, list, page, paragraph, span, subheading, when,
};
use crate::browser::{document, saves};
use crate::logic::address::Address;
use crate::logic::game::Settings;
use crate::logic::records::Records;

const NAME: &str = "Locks & Rockets";

pub struct Destination {
    pub title: &'static str,
    path: &'static str,
    pitch: &'static str,
    art: &'static str,
}

pub const ESCAPE_ROOM: Destination = Destination {
    title: "Escape room",
    path: "#/escape-room",
    pitch: "Five locks stand between you and the door. Your name opens the first.",
    art: " .-------.\n |  [#]  |\n |  [#]  |\n |  [#] o|\n |  [#]  |\n_|__[#]__|_",
};
pub const LOCK: Destination = Destination {
    title: "Combination lock",
    path: "#/lock",
    pitch: "Three tumblers, three numbers. Crack a mystery lock in as few attempts as you can.",
    art: "   .----.\n  /      \\\n  |      |\n.----------.\n| 10 20 30 |\n'----------'",
};
pub const GUESS: Destination = Destination {
    title: "Guessing game",
    path: "#/guess",
    pitch: "Hot, warm or cold? Win ten rounds, then send a friend the same secrets.",
    art: "       ?\n\n1 2 3 4 5 6 7 8\n^     ^   ^\n|     hot |\ncold      hot",
};
pub const ROCKET: Destination = Destination {
    title: "Rocket",
    path: "#/rocket",
    pitch: "Build it from slashes and stars, add boosters, and launch it.",
    art: "    **\n   /**\\\n  +=*=*+\n // % %\\\\\n||~#~#~#||\n//  /\\  \\\\",
};
pub const CIPHER: Destination = Destination {
    title: "Cipher",
    path: "#/cipher",
    pitch: "Slide one alphabet along another to hide a message, or crack one without its key.",
    art: "\nU p t o w n\n| | | | | |\nv v v v v v\nZ u y t | s\n ",
};
pub const CHECK: Destination = Destination {
    title: "Check my program",
    path: "#/check",
    pitch: "Wrote one of these yourself? Paste its console run and see where it breaks the rules.",
    art: "5 | 7\n6 | cold  <--\n7 | 8\n8 | RIGHT!\n\n7 is hot for 8",
};

/// The tab's title, and the link of the site's header that leads to this page.
pub fn title_and_path(address: Option<&Address>) -> (String, &'static str) {
    let destination = match address {
        None | Some(Address::Home) => return (NAME.to_owned(), ""),
        Some(Address::Game(Settings::EscapeRoom(_))) => ESCAPE_ROOM,
        Some(Address::Game(Settings::Lock(..))) => LOCK,
        Some(Address::Game(Settings::Guess(_) | Settings::Challenge(_))) => GUESS,
        Some(Address::Rocket { .. }) => ROCKET,
        Some(Address::Cipher { .. }) => CIPHER,
        Some(Address::Check { .. }) => CHECK,
    };
    (format!("{} · {NAME}", destination.title), destination.path)
}

#[component]
pub fn HomePage() -> Html {
    let model = use_model(saves::load_records);
    use_window_event("storage", model.on(|records, ()| *records = saves::load_records()));
    let records = *model.get();
    let clear = model.on_click(|records| {
        *records = saves::change_records(|stored| *stored = Records::default());
        document::focus("h1");
    });
    let has_records = records != Records::default();

    let cards = [ESCAPE_ROOM, LOCK, GUESS, ROCKET, CIPHER, CHECK].iter().map(card).collect();
    let records = div(
        "records stack",
        [
            subheading("Your records"),
            figures(&[
                ("Rounds won", records.rounds_won),
                ("Streak", records.streak),
                ("Best streak", records.best_streak),
                ("Best tournament, of 10", records.best_tournament),
                ("Best quiz, of 100", records.best_quiz),
                ("Fewest attempts at a mystery lock", records.fewest_attempts),
            ]),
            div(
                "tools",
                [
                    when(has_records, confirm("Clear records", "Yes, clear them", clear)),
                    paragraph("aside", "Records stay in this browser. Nothing you type leaves it."),
                ],
            ),
        ],
    );
    page(
        "Five classic programs, ready for lift-off",
        "Exercises from the handouts of first programming courses, made to play. Each shows why it works, and exactly what its console would print.",
        Vec::new(),
        div("home", [group("cards", cards), records]),
    )
}

fn card(destination: &Destination) -> Html {
    html! {
        <a class="card" href={destination.path}>
            { decoration("art night", String::new(), span("", destination.art)) }
            { subheading(destination.title) }
            { paragraph("", destination.pitch) }
        </a>
    }
}

pub fn figures(figures: &[(&str, Option<u32>)]) -> Html {
    let figure = |&(name, value): &(&str, Option<u32>)| {
        let value = value.map_or("–".to_owned(), |value| value.to_string());
        div("figure", [span("", name), span("value", &value)])
    };
    list("figures", figures.iter().map(figure).collect())
}
