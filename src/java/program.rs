//! A compiled program, which can be run any number of times.

use std::rc::Rc;

use itertools::Itertools;

use super::outline::Outline;
use super::problem::{Compiled, Limit, Location};
use super::runtime::code::Code;
use super::runtime::mark::Purpose;
use super::runtime::run::Run;
use super::runtime::site::{Place, Site};
use super::runtime::world::Limits;
use super::value::Value;
use super::{compile, syntax};

/// In characters, over all files.
pub const MOST_SOURCE: usize = 200_000;

#[derive(Clone)]
pub struct Program {
    code: Rc<Code>,
    outlines: Rc<[Outline]>,
    is_traced: bool,
}

impl Program {
    /// The names of the files do not matter. The first `main` among them starts the program.
    pub fn compile(files: &[impl AsRef<str>]) -> Compiled<Self> {
        Self::compile_for(Purpose::Running, files)
    }

    /// The same program for a [`Replay`](super::Replay). Its runs wait at their first statement.
    pub fn compile_for_stepping(files: &[impl AsRef<str>]) -> Compiled<Self> {
        Self::compile_for(Purpose::Stepping, files)
    }

    fn compile_for(purpose: Purpose, files: &[impl AsRef<str>]) -> Compiled<Self> {
        let mut room = MOST_SOURCE;
        for (file, text) in files.iter().map(AsRef::as_ref).enumerate() {
            let allowed = || text.chars().take(room + 1);
            let Some(left) = room.checked_sub(allowed().count()) else {
                let line = 1 + allowed().filter(|&character| character == '\n').count();
                return Location { file, line }.fail(Limit::Source);
            };
            room = left;
        }
        let units = files.iter().enumerate().map(|(file, text)| syntax::parse(file, text.as_ref()));
        let (code, outlines) =
            compile::compile(&units.flatten_ok().collect::<Compiled<Vec<_>>>()?, purpose)?;
        Ok(Self { code: Rc::new(code), outlines: outlines.into(), is_traced: false })
    }

    /// The same program, whose runs record what each value is made from. They are far slower.
    pub fn traced(&self) -> Self {
        Self { is_traced: true, ..self.clone() }
    }

    /// The line of a site, and then that of each call that led to it.
    pub fn locations(&self, site: &Site) -> Vec<Location> {
        let is_written = |place: &&Place| place.method < self.outlines.len() && place.next > 0;
        site.places()
            .iter()
            .filter(is_written)
            .filter_map(|&place| self.code.location(place).ok())
            .collect()
    }

    /// One for each method and constructor, and two for each class's initializers.
    pub fn outlines(&self) -> &[Outline] {
        &self.outlines
    }

    /// Runs `main` until it ends or waits.
    pub fn start(&self, limits: Limits) -> Run {
        Run::start(Rc::clone(&self.code), self.outlines.len(), &[], limits, self.is_traced)
    }

    /// Runs the static method whose heading is made of this name and these arguments' types.
    pub fn call(
        &self,
        result: &str,
        name: &str,
        arguments: &[Value],
        limits: Limits,
    ) -> Option<Run> {
        let types = arguments.iter().map(Value::plain_type).join(", ");
        let heading = format!("static {result} {name}({types})");
        let method = self.outlines.iter().find(|outline| outline.heading == heading)?;
        Some(Run::start(Rc::clone(&self.code), method.id, arguments, limits, self.is_traced))
    }
}
