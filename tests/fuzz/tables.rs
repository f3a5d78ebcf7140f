//! Text files, workbooks, and the bundled sets that the page fetches.

use crate::damage::{self, pick};
use crate::{fuzz, uses};
use glassnet::data::DataSet;
use glassnet::data::files::{ReadOptions, Roles};
use glassnet::data::random::Random;
use glassnet::export::Source;
use itertools::Itertools;
use rand::RngExt;
use std::io::{self, Cursor, Write};
use zip::write::SimpleFileOptions;

pub const VISITS: &str = include_str!("samples/visits.csv");
const WORKBOOK: &[u8] = include_bytes!("../files/fixtures/penguins.xlsx");

fn penguins() -> String {
    include_str!("../../src/data/sets/penguins.csv").lines().step_by(20).join("\n")
}

fn open(bytes: &[u8]) -> bool {
    uses::file(bytes, ReadOptions::default(), &Roles { regression: true, ..Roles::default() })
        .is_ok()
}

#[test]
fn damaged_text_is_refused_or_can_be_used() {
    let samples = [VISITS.into(), penguins(), penguins().replace(',', "   ")];
    let make = |random: &mut Random| {
        let (sample, marks) = (pick(random, &samples), pick(random, &["\n", ";,\n", ";,\n. /"]));
        damage::text(random, sample, marks)
    };
    fuzz("text", 500, make, |text| open(text.as_bytes()));
}

#[test]
fn a_damaged_bundled_set_is_refused_or_can_be_used() {
    let make = |random: &mut Random| damage::text(random, &penguins(), ",\n");
    fuzz("bundled", 100, make, |text| {
        let table = DataSet::table_in(&text);
        table.inspect(|table| uses::table(table, &[], Source::Table(table))).is_some()
    });
}

/// The workbook's parts that are read, with only the first rows of each sheet.
pub fn parts() -> Vec<(String, String)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(WORKBOOK)).unwrap();
    let count = archive.len();
    let part = |index| {
        let part = archive.by_index(index).unwrap();
        let (name, mut text) =
            (part.name().unwrap().to_string(), io::read_to_string(part).unwrap());
        if let Some((cut, _)) = text.match_indices("<row ").nth(12) {
            text.replace_range(cut.., "</sheetData></worksheet>");
        }
        (name, text)
    };
    (0..count)
        .map(part)
        .filter(|(name, _)| !name.contains("theme") && !name.contains("docProps"))
        .collect()
}

pub fn packed(parts: &[(String, String)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        writer.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn a_damaged_workbook_is_refused_or_can_be_used() {
    let parts = parts();
    let make = |random: &mut Random| {
        let (mut parts, marks) = (parts.clone(), pick(random, &["\"", "<>", "<>\" "]));
        let at = random.random_range(0..=parts.len());
        let Some((_, text)) = parts.get_mut(at) else {
            return damage::bytes(random, &packed(&parts));
        };
        *text = damage::text(random, text, marks);
        packed(&parts)
    };
    fuzz("workbook", 400, make, |bytes| open(&bytes));
}
