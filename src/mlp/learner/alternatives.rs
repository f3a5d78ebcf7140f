//! Adam and Alopex, as update rules for a whole network.

use super::Learner;
use crate::data::Patterns;
use crate::mlp::kernel::{Lanes, Matrix};
use crate::mlp::{Adam, Network, Pass, Rule, SecondMoment};

impl Learner {
    pub(super) fn descend_by_adam(
        &mut self,
        network: &mut Network,
        data: &Patterns,
        batch: &[u32],
        rule: &Rule,
    ) {
        self.sum_downhill(network, data, batch, rule);
        if self.adams.is_empty() {
            let adam = |total: &Matrix| Adam::new(total.lanes().len(), SecondMoment::PerWeight);
            self.adams = self.downhill.iter().map(adam).collect();
        }
        for ((layer, total), adam) in
            network.layers.iter_mut().zip(&mut self.downhill).zip(&mut self.adams)
        {
            let (biases, gradient) = (total.stride(), total.lanes_mut());
            for (place, (g, &w)) in gradient.iter_mut().zip(layer.weights.lanes()).enumerate() {
                let penalty = if place < biases { Lanes::ZERO } else { rule.penalty.gradient(w) };
                *g = penalty - *g / batch.len() as f32;
            }
            adam.decays = (rule.momentum, Adam::USUAL_SQUARE_DECAY);
            adam.step(rule.rate, gradient, layer.weights.lanes_mut());
        }
    }

    pub(super) fn move_by_alopex(
        &mut self,
        network: &mut Network,
        data: &Patterns,
        batch: &[u32],
        rule: &Rule,
    ) {
        let mut error = 0.0;
        for part in batch.chunks(Pass::CAPACITY) {
            self.pass.present(data, part.iter().map(|&index| index as usize));
            network.forward(&mut self.pass);
            network.add_errors(&self.pass, &mut error);
        }
        let weights = network.weight_ids().filter(|id| id.input > 0);
        let penalty: f64 = weights.map(|id| f64::from(rule.penalty.cost(network[id]))).sum();
        self.alopex.observe(error / batch.len() as f64 + penalty);
        for id in network.weight_ids() {
            let change = &mut self.last_changes[id.layer][(id.input, id.unit)];
            self.alopex.shift(&mut network[id], change, rule.rate);
        }
    }
}
