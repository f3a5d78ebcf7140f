//! Adam, Alopex, the delta rule and the smoothness penalty.

use crate::networks::{Design, rule};
use crate::{assert_close, run, trained, weights};
use glassnet::data::{Patterns, Role};
use glassnet::mlp::Function::{Identity, Step, Tanh};
use glassnet::mlp::{Combine, Learner, Loss, Method, Network, Rule};

fn line(weight: f32, bias: f32) -> Network {
    let mut network =
        Network::new(&[1, 1], Identity.into(), Identity.into(), Loss::Squared).unwrap();
    network.weight_ids().zip([bias, weight]).for_each(|(id, value)| network[id] = value);
    network
}

fn pattern(x: &[f32], d: f32) -> Patterns {
    let mut patterns = Patterns::new(x.len(), 1);
    patterns.push(x, &[d]);
    patterns
}

#[test]
fn adam_follows_the_published_algorithm() {
    let (x, d, rate, beta) = (2.0, 1.0, 0.1, [0.9_f64, 0.999]);
    let mut network = line(-0.5, 0.25);
    let mut learner = Learner::new(&network);
    let (mut expected, mut moments) = ([0.25, -0.5], [[0.0; 2]; 2]);
    for t in 1..=30 {
        let adam =
            Rule { method: Method::Adam, ..rule(rate as f32, beta[0] as f32, Combine::Mean) };
        learner.learn(&mut network, &pattern(&[x as f32], d as f32), &[0], &adam);

        let miss = expected[0] + expected[1] * x - d;
        for ((w, [m, v]), g) in expected.iter_mut().zip(&mut moments).zip([miss, miss * x]) {
            (*m, *v) = (beta[0] * *m + (1.0 - beta[0]) * g, beta[1] * *v + (1.0 - beta[1]) * g * g);
            *w -= rate * (*m / (1.0 - beta[0].powi(t)))
                / ((*v / (1.0 - beta[1].powi(t))).sqrt() + 1e-8);
        }
        assert_close(&weights(&network), &expected.map(|w| w as f32), 1e-4);
    }
}

#[test]
fn alopex_moves_every_weight_by_the_rate_and_learns_xor() {
    let mut run = run("data=xor&rule=alopex&rate=0.25");
    let before = weights(run.network());
    run.trainer.finish_epoch();
    let moves: Vec<f32> =
        weights(run.network()).iter().zip(before).map(|(a, b)| (a - b).abs()).collect();
    assert_close(&moves, &vec![0.25; moves.len()], 1e-6);

    for seed in 1..=10 {
        let run = trained(&format!("data=xor&rule=alopex&seed={seed}"), 1500);
        assert_eq!(run.score(Role::Training).accuracy(), Some(1.0), "seed {seed}");
    }
}

#[test]
fn a_step_output_learns_by_the_delta_rule_and_a_hidden_step_not_at_all() {
    let mut network = Network::new(&[2, 1, 1], Step.into(), Step.into(), Loss::Squared).unwrap();
    network
        .weight_ids()
        .zip([0.5, 1.0, 1.0, -1.0, 0.5])
        .for_each(|(id, value)| network[id] = value);
    // z = 1 and y = 0, so the output's bias and weight each gain η(d − y)·1.
    Learner::new(&network).learn(
        &mut network,
        &pattern(&[1.0, 2.0], 1.0),
        &[0],
        &rule(0.25, 0.0, Combine::Mean),
    );
    assert_eq!(weights(&network), [0.5, 1.0, 1.0, -0.75, 0.75]);
}

#[test]
fn the_smoothness_penalty_descends_its_own_gradient() {
    const H: f64 = 0.2;
    let (x, lambda) = ([0.3, -0.4], 0.05);
    // 2-3-1, with the first update's second difference: along input 1, and counted for both inputs.
    let penalty = |w: &[f64]| {
        let sum = |shift: f64| {
            let hidden =
                w[..9].chunks(3).map(|v| (v[0] + v[1] * (x[0] + shift) + v[2] * x[1]).tanh());
            w[9] + hidden.zip(&w[10..]).map(|(z, w)| z * w).sum::<f64>()
        };
        lambda * 2.0 * 0.5 * ((sum(-H) - 2.0 * sum(0.0) + sum(H)) / (H * H)).powi(2)
    };
    for seed in 0..20 {
        let (hidden, output) = (Tanh.into(), Identity.into());
        let start =
            Design { sizes: vec![2, 3, 1], hidden, output, loss: Loss::Squared, seed }.network();
        let [with, without] = [lambda as f32, 0.0].map(|smoothness| {
            let (mut network, rule) =
                (start.clone(), Rule { smoothness, ..rule(1.0, 0.0, Combine::Mean) });
            Learner::new(&start).learn(
                &mut network,
                &pattern(&x.map(|x| x as f32), 0.5),
                &[0],
                &rule,
            );
            weights(&network)
        });
        let slope = |index: usize| {
            let [up, down] = [1e-5, -1e-5].map(|nudge| {
                let mut nudged: Vec<f64> = weights(&start).into_iter().map(f64::from).collect();
                nudged[index] += nudge;
                penalty(&nudged)
            });
            ((up - down) / 2e-5) as f32
        };
        let found: Vec<f32> = without.iter().zip(with).map(|(a, b)| a - b).collect();
        assert_close(&found, &(0..found.len()).map(slope).collect::<Vec<_>>(), 2e-5);
    }
}
