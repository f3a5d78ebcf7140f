//! What the core reads of a project file: the choices made in reading its data, and a trainer's state.

use crate::damage::{self, pick};
use crate::tables::VISITS;
use crate::{fuzz, links, uses};
use glassnet::data::random::Random;
use glassnet::train::{Script, Timeline};
use itertools::Itertools;
use std::hash::{DefaultHasher, Hasher};

const CHOICES: &str = r#"[
    { "encoding": "utf-8", "separator": "semicolon", "header": true, "skip": [1, 5], "decimal": "comma",
      "dates": "dmy", "missing": ["95 €"], "notMissing": ["NA"],
      "types": [["change", "category"], ["seen", "date"], ["weight", "number"]] },
    { "target": "weight", "ignore": ["outcome"], "keep": ["town"], "group": "patient id",
      "cut": 3, "cutAt": [70, 80.5], "regression": true }
]"#;

#[test]
fn damaged_choices_are_refused_or_give_a_table_that_can_be_used() {
    let make = |random: &mut Random| damage::json(random, CHOICES);
    fuzz("choices", 400, make, |text| {
        serde_json::from_str(&text)
            .is_ok_and(|(options, roles)| uses::file(VISITS.as_bytes(), options, &roles).is_ok())
    });
}

/// The checksum in front of a state turns away chance damage, so it is made again to get past it.
fn sealed(timeline: &Timeline, layout: u32, state: &[u8]) -> Vec<u8> {
    let Script { weights, points, removed, live, epoch } = timeline.script();
    let settings = timeline.origin().settings().pairs().into_iter().map(|pair| pair.1).join("&");
    let mut hasher = DefaultHasher::new();
    hasher.write(
        format!("{layout} {settings} {weights} {points} {removed} {live} {epoch}").as_bytes(),
    );
    hasher.write(state);
    [&hasher.finish().to_le_bytes(), state].concat()
}

#[test]
fn a_damaged_state_is_passed_over_or_can_be_trained_on() {
    let saved = |link: String| {
        let mut timeline = links::open(&link).unwrap();
        timeline.travel(usize::MAX);
        let state = timeline.state().unwrap();
        let layout = (1..100).find(|&layout| sealed(&timeline, layout, &state[8..]) == state);
        (link, timeline, layout.expect("the seal is made as in `sealed`"), state)
    };
    let samples = links::samples().into_iter().map(saved).collect_vec();
    let make = |random: &mut Random| {
        let (link, timeline, layout, state) = pick(random, &samples);
        (link.clone(), sealed(timeline, *layout, &damage::bytes(random, &state[8..])))
    };
    fuzz("state", 2000, make, |(link, state)| {
        let mut timeline = links::open(&link).unwrap();
        let is_taken = timeline.skip_ahead(&state);
        timeline.travel(usize::MAX);
        links::go_on(&mut timeline);
        is_taken
    });
}
