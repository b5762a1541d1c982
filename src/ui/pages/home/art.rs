//! The cards' pictures, in the games' own pieces and styles.

use yew::prelude::*;

use crate::formats::page::Page;
use crate::logic::cipher::{Key, Mode};
use crate::logic::guessing::Reply;
use crate::logic::rocket::Rocket;
use crate::ui::pages::cipher::alphabets::alphabets;
use crate::ui::pages::escape_room::room::door;
use crate::ui::pages::rocket::flight::flames;

pub fn of(page: Page) -> Html {
    match page {
        Page::EscapeRoom => door(true, [true, true, true, false, false]),
        Page::Lock => html! {
            <div class="padlock">
                <div class="shackle" />
                <div class="case">
                    <div class="tumblers">
                        for (class, number) in [("fits", "17"), ("misses", "4"), ("next", "?")] {
                            <div {class}><div class="wheel">{ number }</div></div>
                        }
                    </div>
                </div>
            </div>
        },
        Page::Guess => html! {
            <div class="row">
                <span class="planet">{ "?" }</span>
                <ol class="guesses">
                    for (guess, reply) in [(2, Reply::Cold), (9, Reply::Warm), (6, Reply::Hot)] {
                        <li class={reply.to_string()}>{ format!("{guess} {reply}") }</li>
                    }
                </ol>
            </div>
        },
        Page::Rocket => rocket(),
        Page::Cipher => alphabets(b'e', Some(&Key::default()), Mode::Encrypt),
        Page::Test => html! {
            <pre class="snippet">
                <b>{ "if" }</b>{ " (guess == 7)\n  win();  " }<i>{ "✓" }</i>{ "\n" }
                <b>{ "else" }</b>{ " hint();" }
            </pre>
        },
    }
}

pub fn rocket() -> Html {
    let rocket = Rocket { size: 1, boosters: 0 };
    html! { <div class="model"><pre>{ rocket.picture() }</pre>{ flames(rocket) }</div> }
}
