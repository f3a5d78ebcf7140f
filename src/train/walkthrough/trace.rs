//! The values of one pass, named as in the lecture.
//!
//! Stage 0 is the inputs x. Hidden stages have u, z, δ and weights v; the last has a, y, Δ and w.

use super::Quantity;
use crate::mlp::{Activation, Network, Pass, WeightId};

pub struct Trace<'a> {
    pub network: &'a Network,
    pub pass: &'a Pass,
    pub error: f32,
}

impl Trace<'_> {
    pub fn last_stage(&self) -> usize {
        self.network.layers().len()
    }

    pub fn units(&self, stage: usize) -> std::ops::Range<usize> {
        0..self.pass.stages()[stage].outputs.units()
    }

    pub fn activation(&self, stage: usize) -> Activation {
        self.network.layers()[stage - 1].activation()
    }

    /// The weights into a unit, with the bias last.
    pub fn weights_into(&self, stage: usize, unit: usize) -> Vec<WeightId> {
        let inputs = (1..=self.units(stage - 1).end).chain([0]);
        inputs.map(|input| WeightId { layer: stage - 1, unit, input }).collect()
    }

    pub fn weights_out_of(&self, stage: usize, from: usize) -> Vec<WeightId> {
        self.units(stage + 1).map(|unit| WeightId { layer: stage, unit, input: from + 1 }).collect()
    }

    pub fn sum(&self, stage: usize, unit: usize) -> Quantity {
        self.named(["u", "a"], stage, unit, self.pass.stages()[stage].sums[(unit, 0)])
    }

    pub fn output(&self, stage: usize, unit: usize) -> Quantity {
        let letters = if stage == 0 { ["x", "x"] } else { ["z", "y"] };
        self.named(letters, stage, unit, self.pass.stages()[stage].outputs[(unit, 0)])
    }

    pub fn signal(&self, stage: usize, unit: usize) -> Quantity {
        self.named(["δ", "Δ"], stage, unit, self.pass.stages()[stage].error_signals[(unit, 0)])
    }

    pub fn derivative(&self, stage: usize, unit: usize) -> Quantity {
        let sum = self.sum(stage, unit);
        Quantity { inside: Some("g′"), value: self.activation(stage).at(sum.value).1, ..sum }
    }

    pub fn target(&self, unit: usize) -> Quantity {
        self.named(["d", "d"], self.last_stage(), unit, self.pass.targets()[(unit, 0)])
    }

    /// What a weight multiplies; none for a bias.
    pub fn source(&self, id: WeightId) -> Option<Quantity> {
        id.input.checked_sub(1).map(|from| self.output(id.layer, from))
    }

    pub fn weight(&self, id: WeightId) -> Quantity {
        let mut weight = self.named(["v", "w"], id.layer + 1, id.unit, self.network[id]);
        weight.subscript += &id.input.to_string();
        weight
    }

    pub fn change(&self, id: WeightId, value: f32) -> Quantity {
        let weight = self.weight(id);
        Quantity { letter: format!("Δ{}", weight.letter), value, ..weight }
    }

    fn named(
        &self,
        [hidden, output]: [&str; 2],
        stage: usize,
        unit: usize,
        value: f32,
    ) -> Quantity {
        let last = self.last_stage();
        Quantity {
            subscript: (unit + 1).to_string(),
            layer: (last > 2 && (1..last).contains(&stage)).then_some(stage),
            ..Quantity::plain(if stage == last { output } else { hidden }, value)
        }
    }
}
