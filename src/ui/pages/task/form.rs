//! The form for a teacher's own version: a field for each number that the exercise has.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::assignment::guessing::parameters::{HIGHER_LOWER, HOT_COLD};
use crate::assignment::rocket_cipher::Half;
use crate::assignment::{Draft, Edit, Parameter, Part, Rule, Work};
use crate::check::Exercise;
use crate::formats::names::Named;
use crate::logic::guessing::Mode;
use crate::ui::components::{Alert, Field, menu, prose};
use crate::ui::hooks::Announcement;

const HINTS: &[(&str, &str)] =
    &[(HOT_COLD, "Hot, warm or cold"), (HIGHER_LOWER, "Higher or lower")];
const PARTS: &[(&str, &str)] = &[
    ("", "Both"),
    (Half::Rocket.name(), "Only the rocket"),
    (Half::Cipher.name(), "Only the cipher"),
];

pub fn form(draft: &Draft, edit: &Callback<Edit>) -> Html {
    let work = draft.assignment().work();
    let luck = if let Work::Guessing(game) = work { game.luck() } else { None };
    let numbers = Parameter::ALL.into_iter().filter(|&parameter| {
        ![Parameter::Title, Parameter::Points].contains(&parameter) && draft.has_field(parameter)
    });
    html! {
        <div class="stack tight">
            { exercise_menu(work.exercise(), edit) }
            <button id="higher-or-lower" type="button" class="small" onclick={edit.reform(|_| Edit::HigherOrLower)}>
                { "The classic: 1 to 100, higher or lower" }
            </button>
            { field(Parameter::Title, draft, edit) }
            <div class="two-up">
                for parameter in numbers { <div key={parameter.name()}>{ field(parameter, draft, edit) }</div> }
            </div>
            if let Some(help) = help(work) { <p class="aside">{ prose(help) }</p> }
            <p id="luck" class="luck" role="status">{ luck.map(prose) }</p>
            <fieldset>
                <legend>{ prose(format!("Points, {} in all", draft.assignment().out_of())) }</legend>
                <div class="worth">for part in work.parts() { { points(&part, draft, edit) } }</div>
                <Alert of="points" announcement={refusal(Parameter::Points, draft)} />
            </fieldset>
            <p class="aside">
                { "An empty field keeps the usual value, which it shows in grey. The links below are the whole version, so keep them: this page remembers only the last sheet." }
            </p>
        </div>
    }
}

/// What its fields' labels have no room for.
fn help(work: &Work) -> Option<&'static str> {
    Some(match work {
        Work::Guessing(game) if game.mode == Mode::Tournament => {
            "The ratings are the fewest wins for advanced, professional and hacker."
        }
        Work::Guessing(_) => "The tries may be “unlimited”.",
        Work::Lock(_) => "Without a combination, such as 5-16-30, each student chooses their own.",
        Work::EscapeRoom(_) | Work::RocketCipher(_) => return None,
    })
}

fn exercise_menu(chosen: Exercise, edit: &Callback<Edit>) -> Html {
    let onchange = edit.reform(move |change: Event| {
        let name = change.target_unchecked_into::<HtmlSelectElement>().value();
        Edit::Choose(Exercise::from_name(&name).unwrap_or(chosen))
    });
    html! {
        <div class="field">
            <label for="exercise">{ "Exercise" }</label>
            <select id="exercise" {onchange}>
                for &(value, exercise) in Exercise::NAMES {
                    <option key={format!("{value} {}", exercise == chosen)} {value} selected={exercise == chosen}>{ Work::handout(exercise).title() }</option>
                }
            </select>
        </div>
    }
}

fn field(parameter: Parameter, draft: &Draft, edit: &Callback<Edit>) -> Html {
    let (id, typed, work) = (parameter.name(), draft.typed(parameter), draft.assignment().work());
    let oninput = edit.reform(move |typed: String| Edit::Type(parameter, typed));
    let choice = |label: &'static str, choices: &'static [(&str, &str)]| {
        let current = choices.iter().map(|&(value, _)| value).find(|&value| value == typed);
        menu(id, label, choices, current.unwrap_or(choices[0].0), oninput.reform(str::to_owned))
    };
    let label = match parameter {
        Parameter::Hints => return choice("Hints", HINTS),
        Parameter::Part => return choice("Parts", PARTS),
        Parameter::Secrets => "Secrets",
        Parameter::Tries => "Tries",
        Parameter::Hot => "Hot within",
        Parameter::Warm => "Warm within",
        Parameter::Rounds => "Rounds",
        Parameter::Ratings => "Ratings",
        Parameter::Tolerance => "Tolerance",
        Parameter::Required => "Combination",
        Parameter::Values => "Memory values",
        Parameter::Pattern => "Pattern's length",
        Parameter::Points => "Points",
        Parameter::Title => "Title",
    };
    let usual = work.settings().into_iter().find(|setting| setting.parameter == parameter);
    let placeholder = match parameter {
        Parameter::Title => work.title().to_owned(),
        Parameter::Required => "any".to_owned(),
        _ => usual.map(|setting| setting.usual).unwrap_or_default(),
    };
    html! { <Field {id} {label} value={typed.to_owned()} {placeholder} {oninput} announcement={refusal(parameter, draft)} /> }
}

fn points(part: &Part<Rule>, draft: &Draft, edit: &Callback<Edit>) -> Html {
    let (id, typed) = (part.id.clone(), draft.typed_points(part));
    let oninput = edit.reform(move |input: InputEvent| {
        Edit::TypePoints(id.clone(), input.target_unchecked_into::<HtmlInputElement>().value())
    });
    let is_refused = !typed.is_empty() && part.read_points(typed).is_err();
    html! {
        <label key={part.id.as_str()}>
            { &part.name }
            <input
                id={format!("points-{}", part.id)}
                type="text"
                inputmode="numeric"
                autocomplete="off"
                value={typed.to_owned()}
                placeholder={part.points.to_string()}
                aria-invalid={is_refused.to_string()}
                aria-describedby="points-refusal"
                {oninput}
            />
        </label>
    }
}

fn refusal(parameter: Parameter, draft: &Draft) -> Announcement {
    draft.refusal(parameter).cloned().into()
}
