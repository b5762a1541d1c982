//! The class that this browser keeps. It outlives the page that shows it, is written as it changes,
//! and follows what other tabs do to it.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use futures::lock::Mutex;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use web_sys::BroadcastChannel;
use yew::Callback;
use yew::platform::spawn_local;

use super::class_database::{Database, NAME};
use crate::class::Class;
use crate::formats::class_records::Writes;

thread_local! {
    static SHARED: Rc<KeptClass> = KeptClass::open();
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keeping {
    #[default]
    Opening,
    Kept,
    /// Storage is blocked or full.
    Failed,
    /// What is stored is damaged. It is left as it is, until the teacher forgets it.
    Unreadable,
}

#[derive(Default)]
pub struct KeptClass {
    class: RefCell<Rc<Class>>,
    /// What the database holds once the writes under way are done, if that is known.
    sent: RefCell<Option<Rc<Class>>>,
    /// What it holds already.
    stored: RefCell<Rc<Class>>,
    database: OnceCell<Database>,
    opening: Mutex<()>,
    keeping: Cell<Keeping>,
    /// How many writes of the teacher's own work are under way, and how many there have been.
    writing: Cell<u32>,
    written: Cell<u32>,
    /// The database tells no other tab of a change.
    other_tabs: Option<BroadcastChannel>,
    /// Whether another tab has written since this one last read.
    is_behind: Cell<bool>,
    once_stored: Cell<Option<fn()>>,
    on_change: RefCell<Callback<()>>,
}

impl KeptClass {
    pub fn shared() -> Rc<Self> {
        SHARED.with(Rc::clone)
    }

    fn open() -> Rc<Self> {
        let kept =
            Rc::new(Self { other_tabs: BroadcastChannel::new(NAME).ok(), ..Self::default() });
        spawn_local(async {
            let kept = Self::shared();
            let _opening = kept.opening.lock().await;
            match Database::open().await {
                Ok(database) => {
                    kept.database.get_or_init(|| database);
                    kept.read().await;
                }
                Err(_) => kept.set_keeping(Keeping::Failed),
            }
        });
        if let Some(channel) = &kept.other_tabs {
            EventListener::new(channel, "message", |_| Self::shared().follow_other_tab()).forget();
        }
        EventListener::new(&window(), "pagehide", |_| Self::shared().leave()).forget();
        let options = EventListenerOptions::enable_prevent_default();
        let warn = |event: &web_sys::Event| {
            if Self::shared().would_be_lost() {
                event.prevent_default();
            }
        };
        EventListener::new_with_options(&window(), "beforeunload", options, warn).forget();
        kept
    }

    /// Waits until it is known whether there is a class.
    pub async fn opened(&self) {
        drop(self.opening.lock().await);
    }

    pub fn class(&self) -> Rc<Class> {
        Rc::clone(&self.class.borrow())
    }

    pub fn keeping(&self) -> Keeping {
        self.keeping.get()
    }

    /// Whether a class that was forgotten could not be erased.
    pub fn is_left_behind(&self) -> bool {
        self.keeping() == Keeping::Failed
            && self.database.get().is_some()
            && self.class().rows.is_empty()
    }

    pub fn watch(&self, on_change: Callback<()>) {
        self.on_change.replace(on_change);
    }

    /// Calls `then` when the write that is under way has succeeded.
    pub fn once_stored(&self, then: fn()) {
        self.once_stored.set(Some(then));
    }

    pub fn edit(self: &Rc<Self>, edit: impl FnOnce(&mut Class)) {
        self.edit_quietly(edit);
        self.publish();
    }

    /// For changes that come in quick succession. Call [`publish`](Self::publish) after them.
    pub fn edit_quietly(&self, edit: impl FnOnce(&mut Class)) {
        let mut class = self.class.borrow_mut();
        let class = Rc::make_mut(&mut class);
        edit(class);
        class.detect();
    }

    /// Nothing of the earlier class stays.
    pub fn replace(self: &Rc<Self>, mut class: Class) {
        self.sent.take();
        self.is_behind.set(false);
        class.settings.serial = self.class().settings.serial.wrapping_add(1);
        self.edit(|old| *old = class);
    }

    pub fn forget(self: &Rc<Self>) {
        if self.keeping() == Keeping::Unreadable {
            self.keeping.set(Keeping::Kept);
        }
        self.replace(Class::default());
    }

    /// Stores the class, and has it shown.
    pub fn publish(self: &Rc<Self>) {
        let may_write = match self.keeping() {
            Keeping::Opening | Keeping::Unreadable => false,
            Keeping::Kept => true,
            // After a failure all is written anew, which would undo another tab's work.
            Keeping::Failed => !self.is_behind.get(),
        };
        if let Some(database) = self.database.get().filter(|_| may_write) {
            let sent = self.sent.replace(Some(self.class()));
            let writes = database.writes(sent.as_deref(), &self.class());
            let is_work = writes.hold_work();
            if is_work || !writes.tests.is_empty() {
                self.writing.update(|writing| writing + u32::from(is_work));
                self.written.update(|written| written + u32::from(is_work));
                spawn_local(Rc::clone(self).write(self.class(), writes));
            }
        }
        self.notify();
    }

    async fn write(self: Rc<Self>, class: Rc<Class>, writes: Writes) {
        let Some(database) = self.database.get() else { return };
        let (is_work, replaces_all) = (writes.hold_work(), writes.replace_all);
        let outcome = database.write(writes).await;
        if !is_work {
            return;
        }
        self.writing.update(|writing| writing - 1);
        if outcome.is_err() {
            self.sent.take();
            return self.set_keeping(Keeping::Failed);
        }
        self.stored.replace(class);
        self.once_stored.take().inspect(|then| then());
        self.tell_other_tabs();
        if replaces_all {
            self.set_keeping(Keeping::Kept);
        }
    }

    /// A page that is left gets no time to finish its writes.
    fn leave(&self) {
        if let Some(database) = self.database.get().filter(|_| self.writing.get() > 0) {
            database.write_later(database.writes(Some(&self.stored.borrow()), &self.class()));
            self.tell_other_tabs();
        }
    }

    fn tell_other_tabs(&self) {
        self.other_tabs.as_ref().map(|channel| channel.post_message(&true.into()));
    }

    fn follow_other_tab(self: Rc<Self>) {
        // Work that this tab could not store must not give way to another tab's.
        if !self.is_behind.replace(true) && self.keeping() == Keeping::Kept {
            spawn_local(async move { self.read().await });
        }
    }

    async fn read(&self) {
        let Some(database) = self.database.get() else { return };
        // What was typed during a read, here or in another tab, is not in it.
        let read = loop {
            self.is_behind.set(false);
            let written = self.written.get();
            let read = database.read().await;
            if written == self.written.get() && !self.is_behind.get() {
                break read;
            }
        };
        let keeping = if read.is_ok() { Keeping::Kept } else { Keeping::Unreadable };
        if let Ok(class) = read.map(Rc::new) {
            self.sent.replace(Some(Rc::clone(&class)));
            self.stored.replace(Rc::clone(&class));
            self.class.replace(class);
        }
        self.set_keeping(keeping);
    }

    fn set_keeping(&self, keeping: Keeping) {
        self.keeping.set(keeping);
        self.notify();
    }

    fn notify(&self) {
        let on_change = self.on_change.borrow().clone();
        on_change.emit(());
    }

    fn would_be_lost(&self) -> bool {
        self.writing.get() > 0 || self.keeping() != Keeping::Kept && !self.class().rows.is_empty()
    }
}
