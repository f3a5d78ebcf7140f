//! A link gives the same weights in every release, and on every machine:
//! `tests/browser/same-bits.spec.js` holds browsers to the same fixture.
//!
//! To add a run, give it an empty hash in `fixtures/runs.json`; the failure prints the right one.
//! A hash that changes means that copied links have changed, so each link spells out its settings.

use crate::{bits, run};
use serde::Deserialize;

#[derive(Deserialize)]
struct Recorded {
    link: String,
    epochs: u64,
    hash: String,
}

/// FNV-1a, on words in place of bytes.
fn hash(words: &[u32]) -> String {
    let mix = |hash: u32, word: &u32| (hash ^ word).wrapping_mul(0x0100_0193);
    format!("{:08x}", words.iter().fold(0x811c_9dc5, mix))
}

#[test]
fn recorded_links_give_their_recorded_weights() {
    let runs: Vec<Recorded> = serde_json::from_str(include_str!("fixtures/runs.json")).unwrap();
    let replay = |recorded: &Recorded| {
        let mut run = run(&recorded.link);
        run.trainer.train_to(recorded.epochs);
        hash(&bits(run.network()))
    };
    let found: Vec<String> = runs.iter().map(replay).collect();
    assert_eq!(found, runs.iter().map(|recorded| &*recorded.hash).collect::<Vec<_>>());
}
