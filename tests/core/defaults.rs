//! The settings that come with each data set learn it.

use crate::trained;
use glassnet::data::Role;

fn accuracy(data: &str, seed: u32, epochs: u64) -> f64 {
    trained(&format!("data={data}&seed={seed}"), epochs).score(Role::Training).accuracy().unwrap()
}

/// The seeds from 1 to `last` that fall short, each with its accuracy.
fn failures(data: &str, last: u32, epochs: u64, wanted: f64) -> Vec<(u32, f64)> {
    let results = (1..=last).map(|seed| (seed, accuracy(data, seed, epochs)));
    results.filter(|&(_, accuracy)| accuracy < wanted).collect()
}

#[test]
fn xor_is_learned_perfectly_on_99_of_100_seeds() {
    let failures = failures("xor", 100, 300, 1.0);
    assert!(failures.len() <= 1, "{failures:?}");
}

#[test]
fn iris_reaches_96_per_cent_on_99_of_100_seeds() {
    let failures = failures("iris", 100, 300, 0.96);
    assert!(failures.len() <= 1, "{failures:?}");
}

#[test]
fn the_spiral_is_learned_with_two_hidden_layers() {
    assert_eq!(crate::settings("data=spiral").hidden.len(), 2);
    assert_eq!(failures("spiral", 10, 1000, 0.98), []);
}

#[test]
fn every_other_set_of_classes_is_learned() {
    for data in ["and", "or", "circle", "moons", "checkerboard", "blobs"] {
        assert_eq!(failures(data, 10, 1000, 0.97), [], "{data}");
    }
}

#[test]
fn every_table_of_cases_is_learned() {
    for data in ["penguins", "wisconsin", "monks-1", "monks-2", "monks-3"] {
        assert_eq!(failures(data, 10, 200, 0.96), [], "{data}");
    }
    assert_eq!(failures("mushroom", 3, 10, 0.99), []);
}

#[test]
fn every_curve_is_fitted_to_95_per_cent_of_its_variance() {
    for (data, seed) in
        ["sine", "bump", "stairs"].into_iter().flat_map(|d| [1, 2, 3, 4, 5].map(|s| (d, s)))
    {
        let run = trained(&format!("data={data}&seed={seed}"), 1000);
        let table = run.rows().table();
        let (xs, ys) = (&table.inputs()[0].values, &table.target().values);
        let mean = ys.iter().sum::<f64>() / ys.len() as f64;
        let variance: f64 = ys.iter().map(|y| (y - mean).powi(2)).sum();
        let left: f64 = xs.iter().zip(ys).map(|(&x, y)| (y - run.predict(&[x])).powi(2)).sum();
        assert!(left < 0.05 * variance, "{data}, seed {seed}: {}", left / variance);
    }
}

#[test]
fn a_single_layer_cannot_learn_xor() {
    let run = trained("data=xor&hidden=none", 300);
    assert!(run.score(Role::Training).accuracy().unwrap() < 0.8);
}
