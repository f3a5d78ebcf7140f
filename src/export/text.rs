//! Rules and their accuracy, as text.

use super::printable;
use crate::data::{Confusion, Table};
use crate::rules::{RuleSet, Tally};

/// 100% is kept for all rows, and 0% for none.
pub fn percent(share: f64) -> String {
    match share {
        0.0 => "0%".into(),
        1.0 => "100%".into(),
        _ => format!("{:.1}%", (100.0 * share).clamp(0.1, 99.9)),
    }
}

/// A line for each rule, with its size and its accuracy on the `table` that it was learned from.
pub fn rules_as_text(set: &RuleSet, table: &Table) -> String {
    let score = set.score(table, &table.all_rows());
    let line = |(sentence, Tally { decided, wrong }): (String, &Tally)| {
        format!("{}  [rows: {decided}, wrong: {wrong}]\n", printable(&sentence))
    };
    let tallies = score.rules.iter().chain([&score.default]);
    let commonest = (0..table.classes().len()).map(|class| rows_of(&score.confusion, class)).max();
    format!(
        "{}\nConditions: {}\nGuessing the commonest class: {}\n{}",
        set.sentences().into_iter().zip(tallies).map(line).collect::<String>(),
        set.conditions(),
        percent(commonest.unwrap_or(0) as f64 / table.rows().max(1) as f64),
        accuracy_as_text("Training", &score.confusion, table.classes())
    )
}

/// With each class's recall, so that a missed rare class cannot hide behind the total.
pub fn accuracy_as_text(kind: &str, confusion: &Confusion, classes: &[String]) -> String {
    let share = |share: Option<f64>| percent(share.unwrap_or_default());
    let mut text = format!("{kind} accuracy: {}", share(confusion.accuracy));
    if confusion.unanswered.iter().any(|&rows| rows > 0) {
        let (wrong, unanswered) = (share(confusion.errors), share(confusion.rejections));
        text += &format!(" (wrong: {wrong}, unanswered: {unanswered})");
    }
    for (class, name) in classes.iter().enumerate() {
        let (found, rows) = (confusion.counts[class][class], rows_of(confusion, class));
        text += &format!("\n  {}: {found} of {rows} found", printable(name));
        if confusion.unanswered[class] > 0 {
            text += &format!(", {} unanswered", confusion.unanswered[class]);
        }
    }
    text + "\n"
}

fn rows_of(confusion: &Confusion, class: usize) -> usize {
    confusion.counts[class].iter().sum::<usize>() + confusion.unanswered[class]
}
