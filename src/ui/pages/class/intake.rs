//! Takes in a download or a saved class, and asks what it is to a class that is open.

use std::cell::RefCell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::marking::Markers;
use crate::assignment::Assignment;
use crate::browser::draft::Draft;
use crate::browser::kept_class::{Keeping, KeptClass};
use crate::browser::uploads::{self, Chosen};
use crate::browser::{document, json};
use crate::class::{Arrival, Class, Submission, Upload, check_class_size};
use crate::formats::class_file::ClassFile;
use crate::formats::class_version_1 as version_1;
use crate::formats::text_file::refuse;
use crate::jobs::class::Unpack;
use crate::logic::Refusal;
use crate::ui::components::Alert;
use crate::ui::hooks::{Announcement, use_drop, use_refusal};

#[derive(Clone, PartialEq)]
pub struct Intake {
    /// What a new class is marked as.
    assignment: Option<Assignment>,
    markers: Rc<Markers>,
    is_reading: UseStateHandle<bool>,
    /// What has arrived while a class is open.
    waiting: UseStateHandle<Option<Rc<Class>>>,
    refusal: UseReducerHandle<Announcement>,
    /// Counts the drops, so that a slow read cannot undo a later one.
    latest: Rc<RefCell<u32>>,
}

#[hook]
pub fn use_intake(assignment: Option<Assignment>, markers: Rc<Markers>) -> Intake {
    let intake = Intake {
        assignment,
        markers,
        is_reading: use_state(|| false),
        waiting: use_state(|| None),
        refusal: use_refusal(),
        latest: use_mut_ref(|| 0),
    };
    use_effect_with(KeptClass::shared().keeping() != Keeping::Opening, {
        let intake = intake.clone();
        move |&is_open| _ = is_open.then(|| intake.begin())
    });
    intake
}

impl Intake {
    pub fn is_reading(&self) -> bool {
        *self.is_reading
    }

    pub fn waiting(&self) -> Option<Rc<Class>> {
        (*self.waiting).clone()
    }

    fn begin(&self) {
        match json::read(&Draft::open(version_1::SUBMISSIONS).stored())
            .filter(|all: &Vec<_>| !all.is_empty())
        {
            Some(submissions) => self.receive(self.downloaded(submissions)),
            None if KeptClass::shared().class().rows.is_empty() => self.markers.warm_up(),
            None => {}
        }
    }

    /// Version 1 did not keep a large class, but did keep its marks for when its files came again.
    fn downloaded(&self, submissions: Vec<Submission>) -> Class {
        let mut class = Class::new(submissions, self.assignment.clone());
        version_1::restore(&mut class, &Draft::open(version_1::CHANGES).stored());
        class
    }

    /// What is refused leaves the open class as it is.
    fn take(&self, files: impl Future<Output = Result<Vec<Chosen>, Refusal>> + 'static) {
        let this = self.clone();
        let number = this.latest.replace_with(|latest| *latest + 1) + 1;
        this.is_reading.set(true);
        spawn_local(async move {
            let read = async { this.read(uploads::read(files.await?).await?).await }.await;
            KeptClass::shared().opened().await;
            if number == *this.latest.borrow() {
                this.refusal.dispatch(read.map(|class| this.receive(class)).err());
                this.is_reading.set(false);
            }
        });
    }

    async fn read(&self, uploads: Vec<Upload>) -> Result<Class, Refusal> {
        if let [Upload { path, bytes }] = uploads.as_slice()
            && path.to_lowercase().ends_with(".json")
        {
            let file: Option<ClassFile> = json::read(&String::from_utf8_lossy(bytes));
            let cause =
                "is not a class that this page saved, or is from a newer version of the page";
            let class = Class::from(file.ok_or_else(|| refuse(path, cause))?);
            return check_class_size(class.rows.len()).map(|()| class);
        }
        let mut submissions = self.markers.client().ask_or_refuse(Unpack(uploads)).await?;
        // macOS stores the accents of a name apart from their letters.
        for submission in &mut submissions {
            submission.student.name = document::composed(&submission.student.name);
        }
        Ok(self.downloaded(submissions))
    }

    fn receive(&self, class: Class) {
        if KeptClass::shared().class().rows.is_empty() {
            self.start(class);
        } else {
            self.waiting.set(Some(Rc::new(class)));
        }
    }

    pub fn start(&self, class: Class) {
        let has_marks = class.rows.iter().any(|row| row.change.has_work());
        KeptClass::shared().replace(class);
        self.taken_in(has_marks);
    }

    pub fn add(&self, arrived: &Class) {
        let kept = KeptClass::shared();
        let class = kept.class();
        let newcomers = class.arrivals(arrived).into_iter().filter(|it| *it == Arrival::NewStudent);
        if let Err(refusal) = check_class_size(class.rows.len() + newcomers.count()) {
            return self.refusal.dispatch(Some(refusal));
        }
        kept.edit(|class| class.add(arrived));
        self.taken_in(arrived.rows.iter().any(|row| row.change.has_work()));
    }

    pub fn dismiss(&self) {
        self.waiting.set(None);
    }

    /// What version 1 stored goes once it has a new home.
    fn taken_in(&self, has_marks: bool) {
        if has_marks || !Draft::open(version_1::SUBMISSIONS).stored().is_empty() {
            KeptClass::shared().once_stored(forget_version_1);
        }
        self.dismiss();
        self.markers.resume();
    }
}

pub fn forget_version_1() {
    for name in [version_1::SUBMISSIONS, version_1::CHANGES] {
        Draft::open(name).store("".into());
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub intake: Intake,
    pub has_class: bool,
}

#[component]
pub fn DropZone(Props { intake, has_class }: &Props) -> Html {
    use_drop(Callback::from({
        let intake = intake.clone();
        move |data| intake.take(uploads::dropped(&data))
    }));
    let onchange = Callback::from({
        let intake = intake.clone();
        move |change: Event| {
            let files = uploads::chosen(&change);
            if !files.is_empty() {
                intake.take(async { Ok(files) });
            }
        }
    });
    html! {
        <section class={classes!("intake", has_class.then_some("filled"))} aria-label="The class's files">
            <div class="drop night">
                if *has_class {
                    <p key="more"><strong>{ "Late work, or another class?" }</strong>{ " Drop it here." }</p>
                } else {
                    <p key="first">
                        <strong>{ "Drop a zip, a folder, .java files or a saved class here." }</strong>
                        { " Nothing leaves your browser." }
                    </p>
                }
                <div class="row">
                    <label class={classes!("button", (!has_class).then_some("primary"))}>
                        { "Choose a zip or files" }
                        <input id="submissions" type="file" multiple=true class="unseen" onchange={&onchange} />
                    </label>
                    <label class="button">
                        { "Choose a folder" }
                        <input type="file" webkitdirectory=true class="unseen" {onchange} />
                    </label>
                </div>
            </div>
            <Alert of="submissions" announcement={(*intake.refusal).clone()} />
        </section>
    }
}
