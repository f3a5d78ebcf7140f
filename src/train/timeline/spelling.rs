//! The record as a link spells it. `docs/links.md` describes the form.

use super::{Change, Entry};
use crate::mlp::WeightId;
use crate::train::Moment;
use itertools::Itertools;
use std::str::FromStr;

pub fn numbers<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split(',').map(|number| number.parse().ok()).collect()
}

/// Layers and units count from 1, and input 0 is the bias.
fn spell_id(WeightId { layer, unit, input }: WeightId) -> String {
    format!("{},{},{input}", layer + 1, unit + 1)
}

fn read_id(text: &str) -> Option<WeightId> {
    let [layer, unit, input]: [usize; 3] = numbers(text)?.try_into().ok()?;
    Some(WeightId { layer: layer.checked_sub(1)?, unit: unit.checked_sub(1)?, input })
}

/// The key and the value of a change to a single setting.
fn lone_setting(change: &Change) -> Option<&(String, String)> {
    let Change::Settings(pairs) = change else { return None };
    pairs.first().filter(|_| pairs.len() == 1)
}

fn spell_change(change: &Change) -> String {
    match change {
        Change::Settings(pairs) => {
            pairs.iter().map(|(key, value)| format!("{key}:{value}")).join(":")
        }
        Change::Weights(weights) => {
            let mut each = weights.iter().map(|&(id, value)| format!("{}:{value}", spell_id(id)));
            format!("set:{}", each.join(":"))
        }
        Change::Freeze(id, true) => format!("freeze:{}", spell_id(*id)),
        Change::Freeze(id, false) => format!("thaw:{}", spell_id(*id)),
        Change::Add(point) => format!("add:{}", point.iter().join(",")),
        Change::Remove(row) => format!("remove:{}", row + 1),
        Change::Clear => "clear".into(),
        Change::Sketch(ends) => format!("sketch:{}", ends.iter().join(",")),
        Change::GoOn => "on".into(),
    }
}

fn read_change(text: &str) -> Option<Change> {
    let words: Vec<&str> = text.split(':').collect();
    Some(match words[..] {
        ["set", ref rest @ ..] => {
            let weight = |pair: &[&str]| Some((read_id(pair[0])?, pair.get(1)?.parse().ok()?));
            Change::Weights(rest.chunks(2).map(weight).collect::<Option<_>>()?)
        }
        [word @ ("freeze" | "thaw"), id] => Change::Freeze(read_id(id)?, word == "freeze"),
        ["add", point] => Change::Add(numbers(point)?),
        ["remove", row] => Change::Remove(row.parse::<usize>().ok()?.checked_sub(1)?),
        ["clear"] => Change::Clear,
        ["sketch", ends] => Change::Sketch(numbers(ends)?.try_into().ok()?),
        ["on"] => Change::GoOn,
        _ => {
            let pair = |pair: &[&str]| Some((pair[0].into(), (*pair.get(1)?).into()));
            Change::Settings(words.chunks(2).map(pair).collect::<Option<_>>()?)
        }
    })
}

/// A drag repeats one key, so `~` stands for the last entry's, and its epoch counts from there.
pub fn spell_entries<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let mut last: Option<&Entry> = None;
    let mut spelled = entries.into_iter().map(|entry| {
        let dragged = last.replace(entry).and_then(|last| {
            let ((key, value), (last_key, _)) =
                (lone_setting(&entry.change)?, lone_setting(&last.change)?);
            let since = Moment { epoch: entry.moment.epoch - last.moment.epoch, ..entry.moment };
            (key == last_key).then(|| format!("~{since}:{value}"))
        });
        dragged.unwrap_or_else(|| format!("{}:{}", entry.moment, spell_change(&entry.change)))
    });
    spelled.join(";")
}

/// None if it cannot be read, or comes before the last entry.
pub fn read_entry(text: &str, last: Option<&Entry>) -> Option<Entry> {
    let (moment, change) = text.split_once(':')?;
    let entry = match moment.strip_prefix('~') {
        None => Entry { moment: moment.parse().ok()?, change: read_change(change)? },
        Some(since) => {
            let (since, last): (Moment, _) = (since.parse().ok()?, last?);
            let key = lone_setting(&last.change)?.0.clone();
            let moment = Moment { epoch: last.moment.epoch + since.epoch, ..since };
            Entry { moment, change: Change::Settings(vec![(key, change.into())]) }
        }
    };
    last.is_none_or(|last| last.moment <= entry.moment).then_some(entry)
}

/// Rising rows, counted from 1, with runs of them as `7-20`.
pub fn spell_rows(rows: &[usize]) -> String {
    let mut runs = rows.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{}-{}", first + 1, last + 1),
        _ => (run[0] + 1).to_string(),
    });
    runs.join(",")
}

/// Whether each of `count` rows is listed.
pub fn read_rows(text: &str, count: usize) -> Option<Vec<bool>> {
    let mut listed = Vec::new();
    for run in text.split_terminator(',') {
        let (first, last) = run.split_once('-').unwrap_or((run, run));
        let (first, last): (usize, usize) = (first.parse().ok()?, last.parse().ok()?);
        (listed.len() < first && first <= last && last <= count).then_some(())?;
        listed.resize(first - 1, false);
        listed.resize(last, true);
    }
    listed.resize(count, false);
    Some(listed)
}
