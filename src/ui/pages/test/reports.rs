//! The reports on a program, as it is typed.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::assignment::Assignment;
use crate::class::JavaFile;
use crate::jobs::test::TestSource;
use crate::tester::Report;
use crate::ui::hooks::{Older, Progress, use_worker};

#[derive(Clone, Default)]
pub struct Reports {
    pub latest: Option<Rc<Report>>,
    /// It stays while a line is half typed: the latest of a program that compiled, if any did.
    pub played: Option<Rc<Report>>,
}

/// `files` is empty while the editor is. No report outlasts that, or a change of assignment.
#[hook]
pub fn use_reports(
    files: Vec<JavaFile>,
    assignment: Option<Assignment>,
) -> (Progress<Report>, Reports) {
    let is_empty = files.is_empty();
    let test =
        use_worker(Some(TestSource { files, assignment: assignment.clone() }), Older::IsCancelled);
    let reports = use_memo((assignment, is_empty), |_| RefCell::<Reports>::default());
    let mut reports = reports.borrow_mut();
    if let Some(report) = test.current().filter(|_| !is_empty) {
        reports.latest = Some(Rc::clone(report));
        if !report.does_not_compile()
            || reports.played.as_ref().is_none_or(|played| played.does_not_compile())
        {
            reports.played = Some(Rc::clone(report));
        }
    }
    (test, reports.clone())
}
