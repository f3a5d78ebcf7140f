//! Whole runs with momentum against scikit-learn's. `fixtures/scikit_learn.py` makes the figures.

use crate::{assert_close, settings, weights};
use glassnet::data::Patterns;
use glassnet::data::random::{self, Purpose};
use glassnet::mlp::Network;
use glassnet::train::{Schedule, Trainer};
use serde::Deserialize;

#[derive(Deserialize)]
struct Fixture {
    runs: Vec<Reference>,
}

#[derive(Deserialize)]
struct Reference {
    link: String,
    sizes: Vec<usize>,
    batch: usize,
    epochs: u64,
    x: Vec<Vec<f32>>,
    d: Vec<Vec<f32>>,
    before: Vec<f32>,
    after: Vec<f32>,
}

#[test]
fn whole_runs_end_on_the_weights_that_scikit_learn_finds() {
    let fixture: Fixture =
        serde_json::from_str(include_str!("fixtures/scikit_learn.json")).unwrap();
    assert!(!fixture.runs.is_empty());
    for Reference { link, sizes, batch, epochs, x, d, before, after } in fixture.runs {
        let settings = settings(&link);
        let (hidden, output) = settings.activations();
        let mut network = Network::new(&sizes, hidden, output, settings.loss).unwrap();
        network.weight_ids().zip(before).for_each(|(id, weight)| network[id] = weight);
        let mut sets = [(); 3].map(|()| Patterns::new(x[0].len(), d[0].len()));
        x.iter().zip(&d).for_each(|(x, d)| sets[0].push(x, d));

        let schedule = Schedule { batch, shuffle: false, ..settings.schedule() };
        let mut trainer = Trainer::new(network, sets, schedule, random::stream(0, Purpose::Order));
        assert_eq!(trainer.train_to(epochs), None);
        assert_close(&weights(trainer.network()), &after, 2e-5);
    }
}
