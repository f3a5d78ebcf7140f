//! The arithmetic of training, stated in full as a plain loop. The kernels match it bit for bit.
//!
//! Every number is an `f32`, every operation is rounded by itself, and every sum is added from its
//! first term to its last. Changing anything here changes what released links show.

use crate::networks::{Design, designs, penalties, rule};
use crate::{bits, cases};
use glassnet::data::Patterns;
use glassnet::mlp::{
    Activation, Combine, Function, Learner, Loss, Network, Penalty, Rule, WeightId,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

pub fn tanh(x: f32) -> f32 {
    let x = x.clamp(-9.0, 9.0);
    let x2 = x * x;
    let x4 = x2 * x2;
    let p =
        (1.0 + 0.134_467_91 * x2) + x4 * ((3.574_308e-3 + 2.193_903_3e-5 * x2) + 1.529_232e-8 * x4);
    let q =
        (1.0 + 0.467_801_2 * x2) + x4 * ((2.617_478_4e-2 + 3.415_709_7e-4 * x2) + 8.547_64e-7 * x4);
    (x * p / q).clamp(-1.0, 1.0)
}

/// eˣ = 2ⁿ eʳ, with n the whole number nearest to x / ln 2.
pub fn exp(x: f32) -> f32 {
    let x = x.clamp(-30.0, 30.0);
    let n = (x * std::f32::consts::LOG2_E).round_ties_even();
    let r = (x - n * (355.0 / 512.0)) + n * 2.121_944_4e-4;
    let r2 = r * r;
    let tail = (0.499_992_3 + 0.166_671_14 * r) + r2 * (4.189_016_7e-2 + 8.312_529e-3 * r);
    libm::ldexpf((1.0 + r) + r2 * tail, n as i32)
}

/// z = g(u) for a layer.
fn activate(g: Activation, u: &[f32]) -> Vec<f32> {
    let k = g.slope;
    if g.function == Function::Softmax {
        let largest = u.iter().copied().fold(f32::MIN, f32::max);
        let powers: Vec<f32> = u.iter().map(|u| exp(u - largest)).collect();
        let total: f32 = powers.iter().sum();
        return powers.iter().map(|power| power / total).collect();
    }
    let unit = |&u: &f32| match g.function {
        Function::Identity => u,
        Function::Logistic => 1.0 / (1.0 + exp(-(k * u))),
        Function::Tanh => tanh(k * u),
        Function::Relu if u > 0.0 => u,
        Function::Relu => 0.0,
        other => unreachable!("{other:?}"),
    };
    u.iter().map(unit).collect()
}

/// g′(u), from z = g(u).
fn derivative(g: Activation, z: f32) -> f32 {
    match g.function {
        Function::Identity => 1.0,
        Function::Logistic => g.slope * z * (1.0 - z),
        Function::Tanh => g.slope * (1.0 - z * z),
        Function::Relu => f32::from(z > 0.0),
        other => unreachable!("{other:?}"),
    }
}

/// A number for each weight, by layer, unit and input. Input 0 is the bias.
type PerWeight = Vec<Vec<Vec<f32>>>;

fn per_weight(network: &Network, value: impl Fn(WeightId) -> f32) -> PerWeight {
    let mut values: PerWeight = network.layers().iter().map(|l| vec![vec![]; l.units()]).collect();
    network.weight_ids().for_each(|id| values[id.layer][id.unit].push(value(id)));
    values
}

struct Plain {
    /// Only its shape, activations and loss are read.
    plan: Network,
    weights: PerWeight,
    changes: PerWeight,
    frozen: Vec<WeightId>,
    updates: u32,
}

impl Plain {
    fn new(network: &Network, frozen: &[WeightId]) -> Self {
        Self {
            plan: network.clone(),
            weights: per_weight(network, |id| network[id]),
            changes: per_weight(network, |_| 0.0),
            frozen: frozen.to_vec(),
            updates: 0,
        }
    }

    /// The inputs, then each layer's outputs. A sum starts from its bias.
    fn forward(&self, x: &[f32]) -> Vec<Vec<f32>> {
        let mut outputs = vec![x.to_vec()];
        for (layer, units) in self.weights.iter().enumerate() {
            let x = &outputs[layer];
            let sum = |w: &Vec<f32>| (0..x.len()).fold(w[0], |u, j| u + w[j + 1] * x[j]);
            let u: Vec<f32> = units.iter().map(sum).collect();
            outputs.push(activate(self.plan.layers()[layer].activation(), &u));
        }
        outputs
    }

    /// Adds one pattern's δ·x to `downhill`.
    fn backward(&self, outputs: &[Vec<f32>], d: &[f32], downhill: &mut PerWeight) {
        let layers = self.plan.layers();
        let g = layers[layers.len() - 1].activation();
        let output_signal = |(&d, &y): (&f32, &f32)| match (self.plan.loss(), g.function) {
            (Loss::Squared, _) => (d - y) * derivative(g, y),
            (_, Function::Softmax) => d - y,
            _ => g.slope * (d - y),
        };
        let mut delta: Vec<f32> = d.iter().zip(&outputs[layers.len()]).map(output_signal).collect();

        for layer in (0..layers.len()).rev() {
            let (w, x) = (&self.weights[layer], &outputs[layer]);
            for (totals, delta) in downhill[layer].iter_mut().zip(&delta) {
                totals[0] += delta;
                (0..x.len()).for_each(|j| totals[j + 1] += x[j] * delta);
            }
            if layer > 0 {
                let g = layers[layer - 1].activation();
                let blame = |j| (0..w.len()).fold(0.0, |sum, k| sum + w[k][j + 1] * delta[k]);
                delta = (0..x.len()).map(|j: usize| blame(j) * derivative(g, x[j])).collect();
            }
        }
    }

    fn learn(&mut self, data: &Patterns, batch: &[u32], rule: &Rule) {
        let mut downhill = per_weight(&self.plan, |_| 0.0);
        for &pattern in batch {
            let (x, d) = data.get(pattern as usize);
            self.backward(&self.forward(x), d, &mut downhill);
        }

        let count = batch.len() as f32;
        let eta = if rule.combine == Combine::Mean { rule.rate / count } else { rule.rate };
        self.updates += 1;
        for id in self.plan.weight_ids().filter(|id| !self.frozen.contains(id)) {
            let WeightId { layer, unit, input } = id;
            let w = &mut self.weights[layer][unit][input];
            let change = &mut self.changes[layer][unit][input];
            let mut downhill = downhill[layer][unit][input];
            let Penalty { squared, absolute, wells, outer_well: a } = rule.penalty;
            if input > 0 {
                let sign = if *w == 0.0 { 0.0 } else { w.signum() };
                let mut gradient = squared * *w + absolute * sign;
                if wells > 0.0 {
                    gradient += wells * *w * (*w * *w - a * a) * (3.0 * (*w * *w) - a * a);
                }
                downhill -= count * gradient;
            }
            *change = eta * downhill + rule.momentum * *change;
            *w += *change;

            if input > 0 && (rule.snap || w.abs() < rule.prune) {
                let is_kept = w.abs() >= rule.prune && w.abs() > a / 2.0;
                (*w, *change) = (if is_kept { a * w.signum() } else { 0.0 }, 0.0);
            }

            // The sweep, which keeps subnormal numbers away.
            for value in [w, change] {
                if self.updates.is_multiple_of(64) && value.abs() < 1e-18 {
                    *value = 0.0;
                }
            }
        }
    }
}

/// Past the first sweep.
const UPDATES: usize = 70;

/// Trains both ways, with the batch sizes taking turns, and returns the plain loop's state.
fn compare(
    mut network: Network,
    data: &Patterns,
    batch_sizes: &[usize],
    rule: &Rule,
    frozen: &[WeightId],
) -> Plain {
    let (mut plain, mut learner) = (Plain::new(&network, frozen), Learner::new(&network));
    frozen.iter().for_each(|&id| learner.freeze(id, Some(network[id])));
    let mut order = (0..data.len() as u32).rev().cycle();
    let (mut other, mut hurried, all) = (network.clone(), learner.clone(), order.clone());
    for &size in batch_sizes.iter().cycle().take(UPDATES) {
        let batch: Vec<u32> = order.by_ref().take(size).collect();
        plain.learn(data, &batch, rule);
        if plain.updates % 3 == 0 {
            learner.learn(&mut network, data, &batch, rule);
        } else {
            learner.learn_in_batches(&mut network, data, &batch, size, rule);
        }

        let expected = plain.weights.concat().concat();
        if !expected.iter().all(|w| w.abs() < 1e3) {
            return plain; // It is diverging, and the bits of a NaN are not fixed.
        }
        let same = bits(&network).into_iter().eq(expected.into_iter().map(f32::to_bits));
        assert!(same, "the weights differ after update {}", plain.updates);
        let same = per_weight(&network, |id| learner.last_change(id)) == plain.changes;
        assert!(same, "the changes differ after update {}", plain.updates);
    }

    // Updates that are asked for together may overlap.
    if let &[size] = batch_sizes {
        let all: Vec<u32> = all.take(UPDATES * size).collect();
        for part in [&all[..5 * size], &all[5 * size..]] {
            hurried.learn_in_batches(&mut other, data, part, size, rule);
        }
        assert!(bits(&other) == bits(&network), "the weights differ after updates in a row");
        assert!(per_weight(&other, |id| hurried.last_change(id)) == plain.changes);
        assert_eq!(hurried.updates(), UPDATES as u64);
    }

    let mut patterns = (0..data.len()).map(|pattern| data.get(pattern).0);
    network.for_each_output(data, |y| {
        assert_eq!(y, plain.forward(patterns.next().unwrap()).pop().unwrap());
    });
    assert_eq!(patterns.len(), 0);
    plain
}

/// Up to eight hidden layers, often all narrow; now and then, one layer is wide.
fn shapes() -> impl Strategy<Value = Vec<usize>> {
    let wide = proptest::option::weighted(0.2, (any::<Index>(), 14..=256_usize));
    let sizes = select(vec![4_usize, 8, 13, 13]).prop_flat_map(|widest| vec(1..=widest, 2..=10));
    (sizes, wide).prop_map(|(mut sizes, wide)| {
        if let Some((place, units)) = wide {
            *place.get_mut(&mut sizes) = units;
        }
        sizes
    })
}

fn rules() -> impl Strategy<Value = Rule> {
    let momentum = prop_oneof![Just(0.0), 0.0..0.9_f32];
    let rounding = (prop_oneof![3 => Just(0.0), 1 => 0.0..0.8_f32], proptest::bool::weighted(0.15));
    (0.001..0.05_f32, momentum, any::<bool>(), penalties(0.01), rounding).prop_map(
        |(rate, momentum, sum, penalty, (prune, snap))| {
            let (rate, combine) =
                if sum { (rate / 20.0, Combine::Sum) } else { (rate, Combine::Mean) };
            Rule { penalty, prune, snap, ..rule(rate, momentum, combine) }
        },
    )
}

fn some_weights(network: &Network, places: &[Index]) -> Vec<WeightId> {
    let ids: Vec<WeightId> = network.weight_ids().collect();
    places.iter().map(|place| *place.get(&ids)).collect()
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn sequential_training_matches_the_plain_loop(
        design in designs(shapes()),
        rule in rules(),
        frozen in vec(any::<Index>(), 0..3),
    ) {
        let frozen = some_weights(&design.network(), &frozen);
        compare(design.network(), &design.patterns(33), &[1], &rule, &frozen);
    }

    #[test]
    fn training_in_batches_of_changing_size_matches_the_plain_loop(
        design in designs(shapes()),
        batch_sizes in vec(prop_oneof![Just(1), 2..=13_usize, 14..=70_usize], 1..4),
        rule in rules(),
        frozen in vec(any::<Index>(), 0..3),
    ) {
        let frozen = some_weights(&design.network(), &frozen);
        compare(design.network(), &design.patterns(75), &batch_sizes, &rule, &frozen);
    }
}

fn tanh_design(sizes: &[usize]) -> Design {
    let g = Function::Tanh.into();
    Design { sizes: sizes.to_vec(), hidden: g, output: g, loss: Loss::Squared, seed: 1 }
}

#[test]
fn the_widest_layers_match_the_plain_loop() {
    let design = tanh_design(&[37, 256, 255, 3]);
    let rule = rule(0.002, 0.9, Combine::Mean);
    let plain = compare(design.network(), &design.patterns(50), &[1, 33, 6, 1], &rule, &[]);
    assert_eq!(plain.updates as usize, UPDATES);
}

#[test]
fn weights_and_changes_that_fade_away_become_exactly_zero() {
    // Nothing but decay acts on the weight from an input that is always zero.
    let mut data = Patterns::new(1, 1);
    data.push(&[0.0], &[0.5]);
    let mut rule = rule(0.5, 0.05, Combine::Mean);
    rule.penalty.squared = 1.1;
    for batch in [1, 2] {
        let plain = compare(tanh_design(&[1, 1]).network(), &data, &[batch], &rule, &[]);
        assert_eq!((plain.weights[0][0][1], plain.changes[0][0][1]), (0.0, 0.0));
    }
}
