//! The student's program for one exercise, which is stored as it changes and never lost.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::draft::Draft;
use crate::browser::kept_sources::KeptSources;
use crate::browser::storage;
use crate::check::Exercise;
use crate::editing::{Sources, Versions, is_replacement};

/// The drafts of version 1, which lasted as long as their tab: the replaced text, and the source.
const VERSION_1: [&str; 2] = ["replaced:source", "source"];

/// Why there is a new earlier version.
#[derive(Clone, Copy, PartialEq)]
pub enum Notice {
    Replaced,
    OtherTab,
}

thread_local! {
    /// Whether another page has just put its text in.
    static WAS_HANDED_OVER: Cell<bool> = const { Cell::new(false) };
}

struct State {
    kept: KeptSources,
    sources: RefCell<Rc<Sources>>,
    versions: RefCell<Rc<Versions>>,
    notice: Cell<Option<Notice>>,
    /// Whether the last change was made in this tab.
    is_own: Cell<bool>,
    redraw: UseForceUpdateHandle,
}

/// It always reads and changes the program as it is now, and not as it was last drawn.
#[derive(Clone)]
pub struct Work(Rc<State>);

impl PartialEq for Work {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[hook]
pub fn use_work(exercise: Option<Exercise>) -> Work {
    let redraw = use_force_update();
    let work = Work(use_memo(exercise, |&exercise| {
        for draft in VERSION_1.map(Draft::open).iter().filter(|draft| !draft.stored().is_empty()) {
            hand_over(exercise, Sources::typed(&draft.stored()));
            if !storage::troubles().cannot_save {
                draft.store("".into());
            }
        }
        let kept = KeptSources::of(exercise);
        State {
            sources: kept.sources().into(),
            versions: Rc::new(kept.versions()).into(),
            notice: WAS_HANDED_OVER.take().then_some(Notice::Replaced).into(),
            is_own: Cell::new(false),
            kept,
            redraw,
        }
    }));
    use_effect_with(work.clone(), |work| {
        let work = work.clone();
        let listeners = storage::subscribe(Rc::new(move || work.follow_other_tab()));
        || drop(listeners)
    });
    work
}

/// Puts text from elsewhere into the editor, where Undo brings back what that held.
pub fn hand_over(exercise: Option<Exercise>, new: Sources) {
    let kept = KeptSources::of(exercise);
    let old = kept.sources();
    if !old.are_within(&new) {
        kept.keep_version(old);
        WAS_HANDED_OVER.set(true);
    }
    kept.store(&new);
}

impl Work {
    pub fn sources(&self) -> Rc<Sources> {
        Rc::clone(&self.0.sources.borrow())
    }

    pub fn versions(&self) -> Rc<Versions> {
        Rc::clone(&self.0.versions.borrow())
    }

    pub fn notice(&self) -> Option<Notice> {
        self.0.notice.get()
    }

    pub fn type_in(&self, file: usize, text: &str) {
        let mut sources = Sources::clone(&self.sources());
        self.0.notice.take();
        // The browser's own undo covers this only until the tab closes.
        if is_replacement(sources.text(file), text) {
            self.keep_version(self.sources());
        }
        sources.set_text(file, text);
        self.store(sources.into());
    }

    /// For a change that the browser's own undo does not cover.
    pub fn replace(&self, change: impl FnOnce(&mut Sources)) {
        let (old, mut new) = (self.sources(), Sources::clone(&self.sources()));
        change(&mut new);
        let loses_text = !old.are_within(&new);
        if loses_text {
            self.keep_version(old);
        }
        self.0.notice.set(loses_text.then_some(Notice::Replaced));
        self.store(new.into());
    }

    pub fn erase_versions(&self) {
        self.0.kept.erase_versions();
        self.0.versions.take();
        self.0.notice.take();
        self.0.redraw.force_update();
    }

    fn keep_version(&self, sources: Rc<Sources>) {
        self.0.kept.keep_version(sources);
        self.0.versions.replace(self.0.kept.versions().into());
    }

    fn store(&self, sources: Rc<Sources>) {
        // Another tab may have written, and its event not yet have arrived.
        let stored = self.0.kept.sources();
        if stored != self.sources() && !stored.are_within(&sources) {
            self.keep_version(stored);
            self.0.notice.set(Some(Notice::OtherTab));
        }
        self.0.kept.store(&sources);
        self.0.sources.replace(sources);
        self.0.is_own.set(true);
        self.0.redraw.force_update();
    }

    fn follow_other_tab(&self) {
        let (stored, shown) = (self.0.kept.sources(), self.sources());
        if stored == shown {
            return;
        }
        // Once is enough: what follows is the other tab's own typing.
        if self.0.notice.get() != Some(Notice::OtherTab) || self.0.is_own.get() {
            if !shown.is_blank() {
                self.keep_version(shown);
            }
            self.0.notice.set(Some(Notice::OtherTab));
        }
        self.0.is_own.set(false);
        self.0.sources.replace(stored);
        self.0.redraw.force_update();
    }
}
