//! Data, networks, training and pictures, through their public interface.

mod boxes;
mod charts;
mod defaults;
mod functions;
mod gradients;
mod lessons;
mod links;
mod live_changes;
mod networks;
mod pictures;
mod plain_loop;
mod same_bits;
mod scikit_learn;
mod stopping;
mod studies;
mod tables;
mod timelines;
mod training;
mod update_rules;
mod worked_example;

use glassnet::mlp::Network;
use glassnet::train::{Checked, Run};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run: this many, unless `PROPTEST_CASES` says otherwise.
fn cases(usual: u32) -> Config {
    Config {
        cases: std::env::var("PROPTEST_CASES").map_or(usual, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1986),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Settings as a link spells them: `data=xor&rate=0.3`.
fn settings(link: &str) -> Checked {
    changed(&Checked::default(), link)
}

fn changed(start: &Checked, link: &str) -> Checked {
    let pairs = link.split_terminator('&').map(|pair| pair.split_once('=').unwrap());
    let (settings, problems) = start.clone().with_pairs(pairs);
    assert_eq!(problems, [], "in {link}");
    settings
}

fn run(link: &str) -> Run {
    Run::new(settings(link)).unwrap()
}

fn trained(link: &str, epochs: u64) -> Run {
    let mut run = run(link);
    assert_eq!(run.trainer.train_to(epochs), None, "in {link}");
    run
}

fn change(run: &mut Run, link: &str) {
    run.apply(changed(run.settings(), link)).unwrap();
}

/// Layer by layer and unit by unit, with each unit's bias first.
fn weights(network: &Network) -> Vec<f32> {
    network.weight_ids().map(|id| network[id]).collect()
}

fn bits(network: &Network) -> Vec<u32> {
    weights(network).into_iter().map(f32::to_bits).collect()
}

#[track_caller]
fn assert_close(found: &[f32], expected: &[f32], tolerance: f32) {
    assert_eq!(found.len(), expected.len(), "{found:?} should be {expected:?}");
    let close = found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(close, "{found:?} should be {expected:?}");
}
