//! The rockets that test a program's loops.

use crate::check::{Findings, Probe};
use crate::logic::rocket::Rocket;

const OUT_OF_REACH: &[&str] =
    &["Whether drawRocket exists, and calls other methods to draw the parts."];

const SMALLER: &str = "A rocket of size 1";
const LARGER: &str = "A rocket larger than size 2";
const SEVERAL_BOOSTERS: &str = "Several boosters, and not as many as the size";
const NO_BOOSTERS: &str = "No boosters";

pub fn suggest(findings: &mut Findings) {
    let rockets = [(SMALLER, 1, 1), (LARGER, 3, 1), (SEVERAL_BOOSTERS, 1, 2), (NO_BOOSTERS, 1, 0)];
    let probes = rockets.map(|(rule, size, boosters)| {
        let picture = Rocket { size, boosters }.picture();
        Probe::new(rule, format!("Size {size}, boosters {boosters}"), picture.trim_end())
    });
    findings.suggest(probes.into(), OUT_OF_REACH);
}

pub fn tick(Rocket { size, boosters }: Rocket, findings: &mut Findings) {
    findings.exercised_if(size == 1, SMALLER);
    findings.exercised_if(size > 2, LARGER);
    findings.exercised_if(boosters > 1 && boosters != size, SEVERAL_BOOSTERS);
    findings.exercised_if(boosters == 0, NO_BOOSTERS);
}
