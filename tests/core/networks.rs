//! Random networks and patterns for property tests, and the shapes that a network refuses.

use crate::{settings, weights};
use glassnet::data::Patterns;
use glassnet::data::random::{self, Purpose};
use glassnet::mlp::Function::{Identity, Logistic, Relu, Softmax, Tanh};
use glassnet::mlp::{
    Activation, Combine, Function, Loss, Network, NetworkError, Penalty, Rule, Start,
};
use proptest::prelude::*;
use proptest::sample::select;
use rand::RngExt;

pub const HIDDEN: &[Function] = &[Identity, Logistic, Tanh, Relu];
pub const OUTPUTS: &[(Function, Loss)] = &[
    (Identity, Loss::Squared),
    (Logistic, Loss::Squared),
    (Tanh, Loss::Squared),
    (Relu, Loss::Squared),
    (Logistic, Loss::CrossEntropy),
    (Softmax, Loss::CrossEntropy),
];

#[derive(Clone, Debug)]
pub struct Design {
    pub sizes: Vec<usize>,
    pub hidden: Activation,
    pub output: Activation,
    pub loss: Loss,
    pub seed: u32,
}

pub fn designs(sizes: impl Strategy<Value = Vec<usize>>) -> impl Strategy<Value = Design> {
    let slope = || prop_oneof![Just(1.0), 0.3..2.0_f32];
    (sizes, select(HIDDEN), slope(), select(OUTPUTS), slope(), any::<u32>()).prop_map(
        |(sizes, hidden, k, (output, loss), output_k, seed)| Design {
            sizes,
            hidden: hidden.with_slope(k),
            output: output.with_slope(output_k),
            loss,
            seed,
        },
    )
}

impl Design {
    pub fn network(&self) -> Network {
        let mut network = Network::new(&self.sizes, self.hidden, self.output, self.loss).unwrap();
        network.randomise(Start::FanIn, &mut random::stream(self.seed, Purpose::Weights));
        network
    }

    /// Inputs in −1..1, and targets that turn one output on.
    pub fn patterns(&self, count: usize) -> Patterns {
        let (inputs, outputs) = (self.sizes[0], self.sizes[self.sizes.len() - 1]);
        let mut random = random::stream(self.seed, Purpose::Points);
        let mut patterns = Patterns::new(inputs, outputs);
        for _ in 0..count {
            let x: Vec<f32> = (0..inputs).map(|_| random.random_range(-1.0..1.0)).collect();
            let on = random.random_range(0..outputs);
            patterns.push(&x, &(0..outputs).map(|k| f32::from(k == on)).collect::<Vec<_>>());
        }
        patterns
    }
}

/// Gradient descent with momentum, and no penalty.
pub fn rule(rate: f32, momentum: f32, combine: Combine) -> Rule {
    Rule { rate, momentum, combine, ..settings("").schedule().rule }
}

/// Each strength is zero half of the time.
pub fn penalties(most: f32) -> impl Strategy<Value = Penalty> {
    let strength = || prop_oneof![Just(0.0), 0.0..most];
    (strength(), strength(), strength(), 0.5..1.5_f32).prop_map(
        |(squared, absolute, wells, outer_well)| Penalty { squared, absolute, wells, outer_well },
    )
}

#[test]
fn impossible_shapes_and_pairings_are_refused() {
    let refusal = |sizes: &[usize], hidden: Function, output: Function, loss| {
        Network::new(sizes, hidden.into(), output.into(), loss).err()
    };
    let of_shape = |sizes: &[usize]| refusal(sizes, Tanh, Tanh, Loss::Squared);
    assert_eq!(of_shape(&[2]), Some(NetworkError::Depth));
    assert_eq!(of_shape(&[2; 10]), None);
    assert_eq!(of_shape(&[2; 11]), Some(NetworkError::Depth));
    assert_eq!(of_shape(&[300, 256, 300]), None);
    assert_eq!(of_shape(&[2, 257, 1]), Some(NetworkError::Width(257)));
    assert_eq!(of_shape(&[2, 0, 1]), Some(NetworkError::Width(0)));
    assert_eq!(refusal(&[2; 3], Softmax, Tanh, Loss::Squared), Some(NetworkError::HiddenSoftmax));
    assert_eq!(refusal(&[2; 3], Tanh, Softmax, Loss::Squared), Some(NetworkError::Pairing));
    assert_eq!(refusal(&[2; 3], Tanh, Tanh, Loss::CrossEntropy), Some(NetworkError::Pairing));
}

#[test]
fn first_weights_have_mean_zero_and_variance_one_over_the_fan_in() {
    for fan_in in [4, 100] {
        let mut network =
            Network::new(&[fan_in, 4000], Tanh.into(), Tanh.into(), Loss::Squared).unwrap();
        network.randomise(Start::FanIn, &mut random::stream(1, Purpose::Weights));
        let all = weights(&network);
        let moment = |power| all.iter().map(|w| w.powi(power)).sum::<f32>() / all.len() as f32;
        assert!(moment(1).abs() < 0.01);
        assert!((moment(2) * fan_in as f32 - 1.0).abs() < 0.03);
    }
}
