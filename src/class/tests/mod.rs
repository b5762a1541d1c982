mod book;
mod cases;
mod gradebook;
mod layouts;
mod limits;
mod outputs;

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::*;
use crate::assignment::Assignment;
use crate::check::Exercise;
use crate::tester::Verdict;

const PROGRAM: &[u8] = b"class Main { public static void main(String[] args) {} }";

fn zip_with(method: CompressionMethod, files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    zip_with(CompressionMethod::Stored, files)
}

/// Each path with the same program in it.
fn programs<'a>(paths: &[&'a str]) -> Vec<(&'a str, &'static [u8])> {
    paths.iter().map(|&path| (path, PROGRAM)).collect()
}

fn read(files: &[(&str, &[u8])]) -> Result<Vec<Submission>, String> {
    let upload = |&(path, bytes): &(&str, &[u8])| Upload { path: path.into(), bytes: bytes.into() };
    read_download(files.iter().map(upload).collect()).map_err(|refusal| refusal.to_string())
}

fn read_zipped(files: &[(&str, &[u8])]) -> Vec<Submission> {
    read(&[("download.zip", &zip(files))]).unwrap()
}

/// A line for each student: `name #id late: paths`.
fn outline(submissions: &[Submission]) -> Vec<String> {
    let line = |Submission { student, is_late, files, .. }: &Submission| {
        let id = student.id.as_ref().map_or(String::new(), |id| format!(" #{}", id.number));
        let paths: String = files.iter().map(|file| format!(" {}", file.path)).collect();
        format!("{}{id}{}:{paths}", student.name, if *is_late { " late" } else { "" })
    };
    submissions.iter().map(line).collect()
}

fn mark(name: &str, id: Option<(Platform, &str)>, mark: Option<f64>) -> Mark {
    let id = id.map(|(platform, number)| Id { platform, number: number.into() });
    Mark {
        row: 0,
        student: Student { name: name.into(), id, ..Student::default() },
        name: name.into(),
        verdict: Verdict::Passes,
        parts: Vec::new(),
        mark,
        comment: String::new(),
        reason: String::new(),
    }
}

fn out_of_ten(rows: Vec<Mark>) -> Marks {
    Marks {
        columns: Vec::new(),
        scale: Scale { out_of: 10.0, is_set: true, rounding: Rounding::default() },
        rows,
    }
}

fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/cases/downloads/{name}")).unwrap()
}

fn download(name: &str) -> Vec<Submission> {
    read(&[(name, &case(name))]).unwrap()
}

/// Runs the class's tests, as the page does.
fn marked(mut class: Class) -> Class {
    while let Some(trial) = { class.trials().next() } {
        class.record(&trial, trial.work());
        class.detect();
    }
    class
}

fn marks_of(class: &Class) -> Vec<Option<f64>> {
    class.marks().unwrap().rows.iter().map(|row| row.mark).collect()
}
