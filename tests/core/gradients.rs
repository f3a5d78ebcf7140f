//! Updates against finite differences of the error, which is worked out here in `f64`.

use crate::networks::{Design, HIDDEN, OUTPUTS, designs, penalties, rule};
use crate::{cases, weights};
use glassnet::data::Patterns;
use glassnet::mlp::{Activation, Combine, Function, Learner, Loss, Pass, Penalty};
use proptest::collection::vec;
use proptest::prelude::*;

fn activate(g: Activation, sums: &[f64]) -> Vec<f64> {
    let k = f64::from(g.slope);
    let unit = |&u: &f64| match g.function {
        Function::Logistic => 1.0 / (1.0 + (-k * u).exp()),
        Function::Tanh => (k * u).tanh(),
        Function::Relu => u.max(0.0),
        Function::Softmax => 1.0 / sums.iter().map(|other| (other - u).exp()).sum::<f64>(),
        _ => u,
    };
    sums.iter().map(unit).collect()
}

/// The mean error of the patterns, plus the penalties.
fn cost(design: &Design, weights: &[f64], data: &Patterns, strengths: Penalty) -> f64 {
    let Penalty { squared, absolute, wells, outer_well } = strengths;
    let [squared, absolute, wells, a] = [squared, absolute, wells, outer_well].map(f64::from);
    let mut total = 0.0;
    for (x, d) in (0..data.len()).map(|pattern| data.get(pattern)) {
        let (mut z, mut rest): (Vec<f64>, _) = (x.iter().map(|&x| x.into()).collect(), weights);
        for &units in &design.sizes[1..] {
            let layer = rest.split_off(..units * (z.len() + 1)).unwrap();
            let mut sums = Vec::new();
            for w in layer.chunks(z.len() + 1) {
                sums.push(w[0] + w[1..].iter().zip(&z).map(|(w, z)| w * z).sum::<f64>());
                let penalty = |w: &f64| {
                    squared * w * w / 2.0
                        + absolute * w.abs()
                        + wells * (w * (w - a) * (w + a)).powi(2) / 2.0
                };
                total += w[1..].iter().map(penalty).sum::<f64>();
            }
            z = activate(if rest.is_empty() { design.output } else { design.hidden }, &sums);
        }
        for (d, y) in d.iter().map(|&d| f64::from(d)).zip(z) {
            total += match (design.loss, design.output.function) {
                (Loss::Squared, _) => (d - y).powi(2) / 2.0,
                (_, Function::Softmax) => -d * y.ln(),
                _ => -d * y.ln() - (1.0 - d) * (1.0 - y).ln(),
            };
        }
    }
    total / data.len() as f64
}

fn check(design: &Design, patterns: u32, strengths: Penalty) {
    const STEP: f64 = 1e-6;
    let (mut network, data) = (design.network(), design.patterns(patterns as usize));
    let start: Vec<f64> = weights(&network).into_iter().map(f64::from).collect();

    let error = network.mean_error(&data, &mut Pass::new(&network)).unwrap();
    let expected = cost(design, &start, &data, Penalty::default());
    // An `f32` output near 1 says little about 1 − y, which cross-entropy takes the log of.
    assert!((error - expected).abs() < 0.01 * expected + 1e-5, "{error} {expected} {design:?}");

    let (mut learner, mut rule) = (Learner::new(&network), rule(1.0, 0.0, Combine::Mean));
    rule.penalty = strengths;
    learner.learn(&mut network, &data, &(0..patterns).collect::<Vec<_>>(), &rule);

    let weights = network.weight_ids().zip(&start).filter(|(id, _)| id.input > 0);
    let penalty: f64 = weights.map(|(_, &w)| f64::from(strengths.cost(w as f32))).sum();
    let expected = cost(design, &start, &data, strengths) - expected;
    assert!((penalty - expected).abs() < 1e-4 * expected + 1e-6, "{penalty} {expected}");

    for (place, id) in network.weight_ids().enumerate() {
        let [below, here, above] = [-STEP, 0.0, STEP].map(|step| {
            let mut moved = start.clone();
            moved[place] += step;
            cost(design, &moved, &data, strengths)
        });
        // At a kink of ReLU or |w| the two sides differ, and anything between them will do.
        let (left, right) = ((here - below) / STEP, (above - here) / STEP);
        let slack = 2e-5 * (1.0 + here) + 1e-4 * left.abs();
        let gradient = -f64::from(learner.last_change(id));
        assert!(
            (left.min(right) - slack..left.max(right) + slack).contains(&gradient),
            "{id:?} has gradient {gradient}, not {left}, in {design:?}"
        );
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn every_activation_loss_and_penalty_descends_its_own_gradient(
        sizes in vec(1..=6_usize, 2..=5),
        slopes in (0.3..2.0_f32, 0.3..1.2_f32),
        patterns in prop_oneof![Just(1), 2..=6_u32],
        strengths in penalties(0.1),
        seed: u32,
    ) {
        for hidden in HIDDEN {
            for &(output, loss) in OUTPUTS {
                let (hidden, output) = (hidden.with_slope(slopes.0), output.with_slope(slopes.1));
                let design = Design { sizes: sizes.clone(), hidden, output, loss, seed };
                check(&design, patterns, strengths);
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_bound_on_the_sums_never_hides_an_overflow(
        design in designs(vec(1..=9_usize, 2..=6)),
        power in 0..38,
    ) {
        let (mut network, data) = (design.network(), design.patterns(5));
        network.weight_ids().for_each(|id| network[id] *= 10_f32.powi(power));
        let mut pass = Pass::new(&network);
        let is_finite = network.mean_error(&data, &mut pass).unwrap().is_finite();
        prop_assert_eq!(network.has_finite_error(&data, &mut pass), is_finite);
    }
}
