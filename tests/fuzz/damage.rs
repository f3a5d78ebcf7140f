//! Damage that keeps most of a sample's structure, so that it gets past a reader's first checks.

use glassnet::data::random::Random;
use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

/// Values at the edges of types, ranges and calendars, and text that means something to a program.
const AWKWARD: &str = "|0|-0|1|-1|2|3|0.5|255|256|1000|65536|4294967295|4294967296|1000000000000|\
    18446744073709551615|1e38|-1e39|1e308|-1.7e308|5e-324|1e999|NaN|inf|-inf|1.234|1,234|٣|\
    1000-01-01|9999-12-31|2024-02-30|01/02/03|29 Feb 2024 25:61|NA|none|Total|true|XFD1048576|\
    \"|'|\\|%|%Y%|=1+1|\u{0}|\u{1b}[2J|\u{202e}|\u{feff}|\u{a0}|İ|ﷺ|😀|\r|\n|\t| ";

pub fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> &'a T {
    items.choose(random).unwrap()
}

fn awkward(random: &mut Random) -> &'static str {
    pick::<&str>(random, &AWKWARD.split('|').collect_vec())
}

fn copies(random: &mut Random) -> usize {
    *pick(random, &[2, 2, 3, 10, 100, 2500])
}

/// A few changes to the words that `marks` part, or to runs of words with their marks.
pub fn text(random: &mut Random, sample: &str, marks: &str) -> String {
    let is_mark = |c: char| marks.contains(c);
    let mut parts: Vec<String> = sample.split_inclusive(is_mark).map(Into::into).collect();
    for _ in 0..random.random_range(1..=3) {
        if parts.is_empty() {
            break;
        }
        let at = random.random_range(0..parts.len());
        let run = at..parts.len().min(at + random.random_range(1..=8));
        let other = pick(random, &parts).trim_end_matches(is_mark).to_owned();
        let word = ..parts[at].trim_end_matches(is_mark).len();
        match random.random_range(0..12) {
            0..=4 => parts[at].replace_range(word, awkward(random)),
            5 | 6 => parts[at].replace_range(word, &other),
            7 => parts[at].insert_str(word.end, awkward(random)),
            8 => drop(parts.drain(run)),
            9 if parts[run.clone()].concat().len() < 500 => {
                parts[at] = parts[run].concat().repeat(copies(random));
            }
            9 | 10 => {
                let (old, new) = (parts[at].clone(), awkward(random));
                let alike = parts.iter_mut().filter(|part| **part == old);
                alike.for_each(|part| part.replace_range(word, new));
            }
            _ => parts.truncate(at),
        }
    }
    parts.concat()
}

/// A few changes to values, fields and items. The result is still JSON.
pub fn json(random: &mut Random, sample: &str) -> String {
    let original: Value = serde_json::from_str(sample).unwrap();
    let (mut places, mut damaged) = (Vec::new(), original.clone());
    list_places(&original, String::new(), &mut places);
    for _ in 0..random.random_range(1..=3) {
        let place = pick(random, &places);
        let Some(value) = damaged.pointer_mut(place) else { continue };
        let field = |place: &str| place.rsplit('/').next().map(str::to_owned);
        let kindred = places.iter().filter(|other| field(other) == field(place)).collect_vec();
        match (random.random_range(0..8), value) {
            (0, value) => *value = pick(random, &[json!(null), json!([]), json!({})]).clone(),
            (1 | 2, value) => {
                *value = original.pointer(pick::<&String>(random, &kindred)).unwrap().clone()
            }
            (3 | 4, Value::Array(items)) if (1..10).contains(&items.len()) => {
                items.extend(vec![pick(random, items).clone(); copies(random).min(100)]);
            }
            (_, Value::Array(items)) => items.retain(|_| random.random()),
            (_, Value::Object(fields)) => fields.retain(|_, _| random.random_bool(0.8)),
            (3, Value::String(text)) if text.len() < 100 => *text = text.repeat(copies(random)),
            (_, Value::String(text)) => *text = awkward(random).into(),
            (_, value) => *value = serde_json::from_str(awkward(random)).unwrap_or(json!(0)),
        }
    }
    damaged.to_string()
}

fn list_places(value: &Value, place: String, places: &mut Vec<String>) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        list_places(inner, format!("{place}/{key}"), places);
    }
    for (key, inner) in value.as_array().into_iter().flatten().enumerate() {
        list_places(inner, format!("{place}/{key}"), places);
    }
    places.push(place);
}

/// Changed bytes, and the largest counts and the oddest floats in place of others.
pub fn bytes(random: &mut Random, sample: &[u8]) -> Vec<u8> {
    const LARGEST_COUNTS: [&[u8]; 2] =
        [b"\xff\xff\xff\xff\x0f", b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01"];
    let mut bytes = sample.to_vec();
    for _ in 0..random.random_range(1..=2) {
        let at = random.random_range(0..bytes.len() - 4);
        match random.random_range(0..4) {
            0 => bytes[at] = random.random(),
            1 => bytes[at] = *pick(random, &[0, 1, 0x7f, 0xff]),
            2 => drop(bytes.splice(at..=at, pick(random, &LARGEST_COUNTS).iter().copied())),
            _ => {
                let float = pick(random, &[f32::NAN, f32::INFINITY, f32::MAX, -f32::MAX]);
                bytes[at..at + 4].copy_from_slice(&float.to_le_bytes());
            }
        }
    }
    bytes
}
