//! The page that the escape room, the lock and the guessing game share: a picture, one field to
//! answer in, and the console.

use yew::prelude::*;

use super::model::{Model, single, use_model, use_window_event};
use super::rules::Rules;
use super::share::Share;
use super::widgets::{Field, alert, button, confirm, div, form, page, status, submit};
use super::{escape_room, guessing, lock};
use crate::browser::draft::Draft;
use crate::browser::{self, dice, document, saves};
use crate::logic::Refusal;
use crate::logic::address::{Address, read_combination};
use crate::logic::game::{Game, Program, Settings};
use crate::logic::guessing::Mode;
use crate::logic::records::Records;

/// An Enter this soon after a game's last answer is a bounce, not a wish to play again.
const BOUNCE_TIME: f64 = 500.0;

/// What one of the three programs puts on the page.
pub struct Scene {
    pub title: &'static str,
    pub lead: &'static str,
    pub modes: Vec<Html>,
    pub picture: Html,
    /// What just happened, in a sentence or two.
    pub news: String,
    pub prompt: String,
    pub number_pad: bool,
    /// Buttons beside Start over.
    pub tools: Html,
    /// Settings, records and links below the console.
    pub beside: Html,
    pub file_name: &'static str,
    pub rules: &'static Rules,
}

pub struct Play {
    settings: Settings,
    /// An error if the dice could not be rolled.
    game: Result<Game, Refusal>,
    pub typed: Draft,
    refusal: Option<Refusal>,
    answered_at: f64,
    pub records: Records,
    /// The guessing game's coach is on.
    pub coached: bool,
    /// The lock's second field.
    pub typed_combination: String,
    pub combination_refusal: Option<Refusal>,
}

impl Play {
    fn open(settings: Settings) -> Self {
        Self {
            settings,
            game: saves::load_game(settings).map_or_else(|| start(settings), Ok),
            typed: Draft::open(&Address::Game(settings).to_string()),
            refusal: None,
            answered_at: 0.0,
            records: saves::load_records(),
            coached: false,
            typed_combination: String::new(),
            combination_refusal: None,
        }
    }

    /// Follows what another tab has done.
    fn catch_up(&mut self, (): ()) {
        self.records = saves::load_records();
        if let Some(game) = saves::load_game(self.settings) {
            self.game = Ok(game);
        }
    }

    pub fn type_in(&mut self, text: &str) {
        self.typed.set(text);
        self.refusal = None;
    }

    fn submit(&mut self, (): ()) {
        if !self.game.as_ref().is_ok_and(Game::is_over) {
            self.answer(&document::composed(self.typed.text()));
        } else if document::now_in_milliseconds() - self.answered_at > BOUNCE_TIME {
            self.play_again();
        }
    }

    pub fn answer(&mut self, text: &str) {
        let Ok(game) = &mut self.game else { return };
        self.refusal = game.answer(text, &mut dice::roll).err();
        // The desk sticks to the window's edge, where it would cover what an answer has changed.
        document::after_render(|| document::scroll_into_view(".desk-end"));
        if self.refusal.is_none() {
            saves::save_game(game);
            self.records = saves::change_records(|records| records.count(game));
            // Twenty marks are too much work to lose over one wrong cell.
            if !matches!(&game.program, Program::EscapeRoom(room) if room.has_missed_pattern()) {
                self.typed.set("");
            }
            self.answered_at = document::now_in_milliseconds();
        }
    }

    pub fn give_up(&mut self) {
        if let Ok(game) = &mut self.game {
            game.gave_up = true;
            saves::save_game(game);
        }
        document::focus("#answer");
    }

    pub fn set_combination(&mut self, (): ()) {
        let Settings::Lock(mode, _) = self.settings else { return };
        let go = |set| browser::address::go_to(&Address::Game(Settings::Lock(mode, set)));
        self.combination_refusal = read_combination(&self.typed_combination).map(go).err();
    }

    fn play_again(&mut self) {
        match self.settings {
            // Its secrets are known by now.
            Settings::Challenge(_) => {
                browser::address::go_to(&Address::Game(Settings::Guess(Mode::Tournament)))
            }
            _ => self.start_anew(),
        }
    }

    fn start_over(&mut self) {
        self.typed.set("");
        self.start_anew();
        document::focus("#answer");
    }

    fn start_anew(&mut self) {
        self.refusal = start(self.settings).map(|game| self.game = Ok(game)).err();
    }
}

/// Saved at once, so that a challenge link copied before the first guess stays true.
fn start(settings: Settings) -> Result<Game, Refusal> {
    Game::start(settings, &mut dice::roll).inspect(saves::save_game)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    pub share: Share,
}

#[component]
pub fn PlayPage(Props { settings, share }: &Props) -> Html {
    let model = use_model(|| Play::open(*settings));
    use_window_event("storage", model.on(Play::catch_up));
    match &model.get().game {
        Ok(game) => view(&model, game, share),
        Err(refusal) => {
            let retry = button(
                "primary",
                "Try again",
                model.on_click(|play| play.game = start(play.settings)),
            );
            let content = div("stack narrow", [alert("dice", Some(refusal)), retry]);
            page("No dice", "This game needs a random secret.", Vec::new(), content)
        }
    }
}

fn view(model: &Model<Play>, game: &Game, share: &Share) -> Html {
    let scene = match &game.program {
        Program::EscapeRoom(room) => escape_room::scene(room, model),
        Program::Lock(state) => lock::scene(state, game, model, share),
        Program::Guess(state) => guessing::scene(state, game.settings, model, share),
    };
    let play = model.get();
    let over = game.is_over();
    let answer = Field {
        id: "answer",
        label: if over { "Press Enter to play again" } else { &scene.prompt },
        value: play.typed.text(),
        number_pad: scene.number_pad,
        refusal: play.refusal.as_ref(),
        oninput: model.on_input(Play::type_in),
        beside: if over {
            button(
                "primary",
                "Play again",
                single(model.on_click(|play| {
                    play.play_again();
                    document::focus("#answer");
                })),
            )
        } else {
            submit("primary", "Enter", "#answer")
        },
    };
    let start_over = game
        .is_under_way()
        .then(|| confirm("Start over", "Yes, discard this game", model.on_click(Play::start_over)));
    let columns = div(
        "columns",
        [
            div(
                "stack",
                [
                    div(
                        "",
                        [
                            div("stage night", [scene.picture]),
                            div(
                                "desk",
                                [
                                    status("news night", &scene.news),
                                    form(model.on(Play::submit), answer.view()),
                                ],
                            ),
                            div("desk-end", []),
                        ],
                    ),
                    div("tools", [scene.tools, start_over.unwrap_or_default()]),
                ],
            ),
            div(
                "stack",
                [share.transcript(game.transcript(), scene.file_name, true), scene.beside],
            ),
        ],
    );
    page(scene.title, scene.lead, scene.modes, div("", [columns, scene.rules.view()]))
}
