//! The rockets that test a program's loops.

use std::fmt;

use crate::check::findings::Findings;
use crate::check::probe::Probe;
use crate::logic::rocket::Rocket;

const OUT_OF_REACH: &[&str] =
    &["Whether drawRocket exists, and calls other methods to draw the parts."];

#[derive(Clone, Copy)]
enum Rule {
    Smaller,
    Larger,
    SeveralBoosters,
    NoBoosters,
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Smaller => "A rocket of size 1",
            Self::Larger => "A rocket larger than size 2",
            Self::SeveralBoosters => "Several boosters, and not as many as the size",
            Self::NoBoosters => "No boosters",
        })
    }
}

pub fn suggest(findings: &mut Findings) {
    let rockets = [
        (Rule::Smaller, 1, 1),
        (Rule::Larger, 3, 1),
        (Rule::SeveralBoosters, 1, 2),
        (Rule::NoBoosters, 1, 0),
    ];
    let probes = rockets.map(|(rule, size, boosters)| {
        let picture = Rocket { size, boosters }.picture();
        Probe::new(rule, format!("Size {size}, boosters {boosters}"), picture.trim_end())
    });
    findings.suggest(probes.into(), OUT_OF_REACH);
}

pub fn tick(Rocket { size, boosters }: Rocket, findings: &mut Findings) {
    findings.exercised_if(size == 1, Rule::Smaller);
    findings.exercised_if(size > 2, Rule::Larger);
    findings.exercised_if(boosters > 1 && boosters != size, Rule::SeveralBoosters);
    findings.exercised_if(boosters == 0, Rule::NoBoosters);
}
