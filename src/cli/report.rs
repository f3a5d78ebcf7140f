//! Rules and their accuracy, as text.

use glassnet::data::{Confusion, Table};
use glassnet::rules::Findings;
use std::io::{self, Write};

/// 100% is kept for no mistake at all.
fn percent(share: f64) -> String {
    if share == 1.0 { "100%".into() } else { format!("{:.1}%", (100.0 * share).min(99.9)) }
}

/// A cell may hold line breaks or terminal codes, which are shown rather than obeyed.
fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() })
        .collect()
}

pub fn write_rules(
    out: &mut dyn Write,
    findings: &Findings,
    chosen: usize,
    table: &Table,
) -> io::Result<()> {
    let [guess, score] = [0, chosen].map(|set| findings.sets[set].score(table, &table.all_rows()));
    if findings.recommended == 0 {
        writeln!(out, "No rule beats guessing the commonest class.")?;
    }
    let tallies = score.rules.iter().chain([&score.default]);
    for (sentence, tally) in findings.sets[chosen].sentences().iter().zip(tallies) {
        writeln!(
            out,
            "{}  [rows: {}, wrong: {}]",
            printable(sentence),
            tally.decided,
            tally.wrong
        )?;
    }
    writeln!(out, "\nConditions: {}", findings.sets[chosen].conditions())?;
    writeln!(
        out,
        "Guessing the commonest class: {}",
        percent(guess.confusion.accuracy.unwrap_or_default())
    )?;
    write_accuracy(out, "Training", &score.confusion, table)
}

/// With each class's recall, so that a missed rare class cannot hide behind the total.
pub fn write_accuracy(
    out: &mut dyn Write,
    kind: &str,
    confusion: &Confusion,
    table: &Table,
) -> io::Result<()> {
    writeln!(out, "{kind} accuracy: {}", percent(confusion.accuracy.unwrap_or_default()))?;
    table.classes().iter().zip(&confusion.counts).enumerate().try_for_each(
        |(class, (name, counts))| {
            writeln!(
                out,
                "  {}: {} of {} found",
                printable(name),
                counts[class],
                counts.iter().sum::<usize>()
            )
        },
    )
}
