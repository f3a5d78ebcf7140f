//! The settings and the timeline in a link.

use crate::damage::{self, pick};
use crate::{fuzz, uses};
use glassnet::data::random::Random;
use glassnet::export::Source;
use glassnet::train::settings::Control;
use glassnet::train::walkthrough::{Exercise, Numbers};
use glassnet::train::{Checked, Moment, Script, Settings, Timeline};
use rand::RngExt;
use serde_json::Value;

/// Enough to replay any of the samples.
const WORK: usize = 1 << 22;

/// The released links to runs, and one with first weights.
pub fn samples() -> Vec<String> {
    let released: Vec<Value> =
        serde_json::from_str(include_str!("../browser/samples/links-v1.json")).unwrap();
    let links = released.iter().take(2).map(|sample| sample["link"].as_str().unwrap());
    let own = "data=xor&hidden=2&validation=0&rule=adam&weights=-0.5,1!,1;-1.5,1,1/-0.5,1,-1\
               &x=0,1&d=1&live=2:rule:alopex;3:clear;3:add:0,1,1;3:add:1,1,0;4:size:9&epoch=6p1";
    links.chain([own]).map(Into::into).collect()
}

fn value_in(link: &str, key: &str) -> String {
    let pairs = link.split('&').filter_map(|pair| pair.split_once('='));
    pairs.filter(|pair| pair.0 == key).map(|pair| pair.1).next_back().unwrap_or_default().into()
}

/// As the page opens a link: a timeline at its start, unless the settings allow none.
pub fn open(link: &str) -> Option<Timeline> {
    let pairs = link.split('&').filter_map(|pair| pair.split_once('='));
    let (settings, _) = Checked::default().with_pairs(pairs);
    let [x, d, weights, points, removed, live, epoch] =
        ["x", "d", "weights", "points", "removed", "live", "epoch"].map(|key| value_in(link, key));
    Exercise::new(&settings, &Numbers { x, d, weights: weights.clone(), changes: weights.clone() })
        .ok();
    let script = Script { weights, points, removed, live, epoch };
    Timeline::from_script(&settings.data.table(settings.points()), &settings, &script).ok()
}

/// Shows the run, trains on, winds back, and shows it again.
pub fn go_on(timeline: &mut Timeline) {
    let show = |timeline: &mut Timeline| {
        timeline.catch_overflow();
        uses::network(timeline.run(), &[], Source::Table(timeline.run().rows().table()));
        timeline.state();
    };
    show(timeline);
    timeline.train_within(u64::MAX, 200);
    show(timeline);
    timeline.head_for(Moment::after(3));
    timeline.travel(WORK);
    show(timeline);
}

/// A setting with a value that it may have, and at an end of its range.
fn extreme_setting(random: &mut Random) -> (&'static str, String) {
    let setting = pick(random, &Settings::table()).clone();
    let value = match setting.control {
        Control::Slider { min, max, .. } => pick(random, &[min, max]).to_string(),
        Control::Choice { options } => pick(random, &options).0.into(),
        Control::Switch => pick(random, &["on", "off"]).to_string(),
        Control::Seed => u32::MAX.to_string(),
        Control::Layers { .. } => pick(random, &["none", "256", "1,1,1,1,1,1,1,1"]).to_string(),
    };
    (setting.key, value)
}

fn damaged(random: &mut Random, link: &str) -> String {
    let mut link = link.to_owned();
    for _ in 0..random.random_range(1..=6) {
        let (key, value) = extreme_setting(random);
        let part = pick(random, &["weights", "points", "removed", "live", "live", "epoch"]);
        link += &match random.random_range(0..4) {
            0 | 1 => format!("&{key}={value}"),
            2 => format!("&live=0p1:{key}:{value};{}", value_in(&link, "live")),
            _ => format!("&{part}={}", damage::text(random, &value_in(&link, part), ";:,/-~pr!")),
        };
    }
    if random.random_bool(0.2) { damage::text(random, &link, "&=") } else { link }
}

#[test]
fn a_damaged_link_opens_and_its_run_goes_on() {
    let samples = samples();
    let make = |random: &mut Random| {
        let sample = pick(random, &samples);
        damaged(random, sample)
    };
    fuzz("link", 500, make, |link| {
        let Some(mut timeline) = open(&link) else { return false };
        timeline.travel(WORK);
        timeline.stay();
        go_on(&mut timeline);
        timeline.take_problems().is_empty()
    });
}
