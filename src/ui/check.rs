//! The checker: a pasted run and its verdict.

use std::rc::Rc;

use yew::prelude::*;

use super::model::{Model, use_model};
use super::share::Share;
use super::widgets::{
    Field, TextArea, div, fold, group, list, page, paragraph, scroller, span, subheading, when,
};
use super::{home, rules};
use crate::browser::draft::Draft;
use crate::browser::{self, document};
use crate::logic::address::{Address, EXERCISES};
use crate::logic::check::probes::{self, Probe};
use crate::logic::check::report::Fault;
use crate::logic::check::{self, Exercise, Report, Verdict};
use crate::logic::lock::Combination;
use crate::logic::{Refusal, text};

struct Bench {
    run: Draft,
    exercise: Option<Exercise>,
    typed_combination: String,
    /// Why the last file or paste was turned away.
    turned_away: Option<Refusal>,
    /// `None` until there is a run and, for a lock, a combination.
    report: Option<Report>,
}

impl Bench {
    fn new(exercise: Option<Exercise>, typed_combination: String) -> Self {
        let mut bench = Self {
            run: Draft::open("run"),
            exercise,
            typed_combination,
            turned_away: None,
            report: None,
        };
        bench.check();
        bench
    }

    fn combination(&self) -> Result<Combination, Refusal> {
        self.typed_combination.parse()
    }

    fn check(&mut self) {
        let (run, combination) = (self.run.text(), self.combination());
        let can_tell = |report: &Report| {
            combination.is_ok() || !report.exercise().is_some_and(Exercise::is_lock)
        };
        let check = || check::check(run, self.exercise, combination.clone().unwrap_or_default());
        self.report = (!run.trim().is_empty()).then(check).filter(can_tell);
    }

    fn set_run(&mut self, text: Result<String, Refusal>) {
        self.turned_away = text.map(|text| self.run.set(&text)).err();
        self.check();
    }

    fn set_exercise(&mut self, change: Event) {
        let name = document::value(&change);
        self.exercise = EXERCISES.iter().find(|choice| choice.0 == name).map(|choice| choice.1);
        self.follow_settings();
    }

    fn set_combination(&mut self, typed: &str) {
        self.typed_combination = typed.to_owned();
        self.follow_settings();
    }

    fn follow_settings(&mut self) {
        self.check();
        let combination = self.combination().unwrap_or_default().to_string();
        browser::address::replace(&Address::Check { exercise: self.exercise, combination });
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub exercise: Option<Exercise>,
    pub combination: String,
    pub share: Share,
}

#[component]
pub fn CheckPage(Props { exercise, combination, share }: &Props) -> Html {
    let model = use_model(|| Bench::new(*exercise, combination.clone()));
    let bench = model.get();
    let details = bench.report.as_ref().map(|report| details(report, bench.run.text(), share));
    let outcome = div("stack", [verdict(&bench), details.unwrap_or_default(), untested(&bench)]);
    let content = div("", [div("columns even", [inputs(&model), outcome]), rules::CHECK.view()]);
    page(
        home::CHECK.title,
        "Paste what your own program printed, and learn where it breaks the rules.",
        Vec::new(),
        content,
    )
}

fn inputs(model: &Model<Bench>) -> Html {
    let bench = model.get();
    let option = |value: &'static str, exercise: Option<Exercise>| {
        let name =
            exercise.map_or("Detect it from the run".to_owned(), |exercise| exercise.to_string());
        html! { <option {value} selected={exercise == bench.exercise}>{ name }</option> }
    };
    let mut options = vec![option("", None)];
    options.extend(EXERCISES.iter().map(|&(value, exercise)| option(value, Some(exercise))));
    let menu = html! {
        <div class="field">
            <label for="exercise">{ "Exercise" }</label>
            <select id="exercise" onchange={model.on(Bench::set_exercise)}>{ options }</select>
        </div>
    };

    let refusal = bench.combination().err();
    let is_lock = bench
        .exercise
        .or(bench.report.as_ref().and_then(Report::exercise))
        .is_some_and(Exercise::is_lock);
    let combination = Field {
        id: "combination",
        label: "Your program's combination",
        value: &bench.typed_combination,
        number_pad: false,
        refusal: refusal.as_ref(),
        oninput: model.on_input(Bench::set_combination),
        beside: Html::default(),
    };
    let too_long = text::within_limit(bench.run.text()).err();
    let run = TextArea {
        id: "run",
        label: "Console run",
        placeholder: "Enter a guess:\n7\nhot\n8\nRIGHT!",
        value: Rc::clone(bench.run.text()).into(),
        refusal: bench.turned_away.as_ref().or(too_long.as_ref()),
        ontext: model.on(Bench::set_run),
    };
    div("stack", [menu, when(is_lock || refusal.is_some(), combination.view()), run.view()])
}

fn verdict(bench: &Bench) -> Html {
    let report = bench.report.as_ref();
    let (headline, explanation) = match report {
        Some(report) => (report.headline(), report.explanation()),
        None if bench.run.text().trim().is_empty() => (
            "Waiting for a run".to_owned(),
            "Run your program, then copy everything in the console, your own answers too.",
        ),
        None => (
            "Waiting for the combination".to_owned(),
            "A lock's run can only be checked against its combination.",
        ),
    };
    let checked_as =
        report.and_then(Report::exercise).map(|exercise| format!("Checked as: {exercise}"));
    html! {
        <div id="verdict" role="status" CLASS={if report.is_some() { "night" } else { "night waiting" }}
            data-verdict={report.map_or(Verdict::Unclear, Report::verdict).to_string()}
            data-line={report.and_then(Report::line).map(|line| line.to_string())}>
            { subheading(&headline) }
            { paragraph("", explanation) }
            { paragraph("aside", &checked_as.unwrap_or_default()) }
        </div>
    }
}

fn details(report: &Report, run: &str, share: &Share) -> Html {
    let section = |title: &str, items: Vec<Html>| {
        when(!items.is_empty(), div("", [subheading(title), list("bullets", items)]))
    };
    div(
        "stack",
        [
            report.fault.as_ref().map(|found| fault(found, run)).unwrap_or_default(),
            section(
                "Wording",
                report.differences.iter().map(|difference| difference.to_string().into()).collect(),
            ),
            section("Notes", report.notes.iter().map(|note| note.as_str().into()).collect()),
            div("tools", [share.copy_button("Copy feedback", report.to_string().into())]),
        ],
    )
}

fn fault(fault: &Fault, run: &str) -> Html {
    let side = |name: &str, text: &str| {
        let [before, at, after] = fault.around_column(text);
        div(
            "line",
            [span("gutter", name), span("", &before), span("offending", &at), span("", &after)],
        )
    };
    let line = |(number, text): (usize, String)| {
        let (class, arrow) =
            if number == fault.line { ("line offending", "▸ ") } else { ("line", "") };
        div(class, [span("gutter", &format!("{arrow}{number}")), span("", &text)])
    };
    let excerpt = group("", check::excerpt(run, fault.line).into_iter().map(line).collect());
    div(
        "stack",
        [
            scroller(
                "listing",
                "Expected and actual",
                div("", [side("Expected", &fault.expected), side("Actual", &fault.actual)]),
            ),
            paragraph(
                "cause",
                &fault.cause.map(|cause| format!("Likely cause: {cause}")).unwrap_or_default(),
            ),
            scroller("listing", "The offending line in your run", excerpt),
        ],
    )
}

fn untested(bench: &Bench) -> Html {
    let all_of = |exercise: Exercise| {
        probe_list(&probes::of(exercise, bench.combination().unwrap_or_default()))
    };
    let (title, content) =
        match (bench.report.as_ref().filter(|report| report.exercise.is_some()), bench.exercise) {
            (Some(report), _) if report.unexercised.is_empty() => (
                "Rules not exercised",
                paragraph("", "None: this run tried every rule on our list."),
            ),
            (Some(report), _) => {
                ("Rules that this run did not exercise", probe_list(&report.unexercised))
            }
            (None, Some(exercise)) => ("Worth trying in your run", all_of(exercise)),
            (None, None) => {
                let folded = EXERCISES
                    .iter()
                    .map(|&(_, exercise)| fold("", &exercise.to_string(), false, all_of(exercise)));
                ("Worth trying in your run", group("folds", folded.collect()))
            }
        };
    div("", [subheading(title), content])
}

fn probe_list(probes: &[Probe]) -> Html {
    let probe = |Probe { name, action, expected, .. }: &Probe| {
        div("", [span("name", name), paragraph("", action), paragraph("expected", expected)])
    };
    list("probes", probes.iter().map(probe).collect())
}
