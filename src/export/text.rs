//! Rules and their accuracy, as text.

use crate::data::{Confusion, Table};
use crate::rules::{Feature, RuleSet, Tally};

/// 100% is kept for all rows, and 0% for none.
pub fn percent(share: f64) -> String {
    match share {
        0.0 => "0%".into(),
        1.0 => "100%".into(),
        _ => format!("{:.1}%", (100.0 * share).clamp(0.1, 99.9)),
    }
}

/// Whether a terminal or an editor would act on it: by breaking the line, or turning it round.
pub(super) fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text on one line, with line breaks and terminal codes shown rather than obeyed.
pub fn printable(text: &str) -> String {
    let shown = |c: char| if is_command(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(shown).collect()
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

/// A feature as Python and SQL write it, given how they name a column. Both add from the left,
/// as [`Feature::value`] does, and so round alike. `gap` comes before each further term.
pub(super) fn weighted_sum(
    feature: &Feature,
    gap: &str,
    value_of: impl Fn(usize) -> String,
) -> String {
    let terms = feature.terms.iter().enumerate().map(|(position, term)| {
        let sign = [["", "-"], ["+ ", "- "]][position.min(1)][usize::from(term.weight < 0.0)];
        match term.weight.abs() {
            1.0 => format!("{sign}{}", value_of(term.column)),
            weight => format!("{sign}{weight:?} * {}", value_of(term.column)),
        }
    });
    terms.collect::<Vec<_>>().join(gap)
}
