//! The forward and the backward pass.

use super::{Network, Pass, kernel};
use crate::data::Patterns;

impl Network {
    /// Carries the inputs to the outputs, a layer at a time: uᵢ = Σⱼ vᵢⱼ xⱼ, zᵢ = g(uᵢ).
    pub fn forward(&self, pass: &mut Pass) {
        for (index, layer) in self.layers.iter().enumerate() {
            let [below, here, ..] = &mut pass.stages[index..] else { return };
            kernel::weighted_sums(&layer.weights, &below.outputs, &mut here.sums);
            layer.activation.apply(&here.sums, &mut here.outputs);
        }
    }

    /// Finds the output error signals, Δₖ = (dₖ − yₖ) g′(aₖ), and from them the hidden ones.
    pub fn backward(&self, pass: &mut Pass) {
        let last = self.layers.len() - 1;
        let (g, output) = (self.layers[last].activation, &mut pass.stages[last + 1]);
        self.loss.error_signals(g, &pass.targets, &output.outputs, &mut output.error_signals);
        self.hand_back(pass);
    }

    /// Hands the blame for the output error back to each hidden layer: δⱼ = g′(uⱼ) Σₖ wₖⱼ Δₖ.
    #[inline(always)]
    pub(super) fn hand_back(&self, pass: &mut Pass) {
        for index in (0..self.layers.len() - 1).rev() {
            let [_, here, above, ..] = &mut pass.stages[index..] else { return };
            let (g, weights_above) =
                (self.layers[index].activation, &self.layers[index + 1].weights);
            kernel::blame_inputs(weights_above, &above.error_signals, &mut here.error_signals);
            g.scale_by_derivative(&here.outputs, &mut here.error_signals);
        }
    }

    /// Runs all patterns forward, some at a time, and shows each finished pass to `look`.
    pub fn forward_all(&self, patterns: &Patterns, pass: &mut Pass, mut look: impl FnMut(&Pass)) {
        for first in (0..patterns.len()).step_by(Pass::BEST_SIZE) {
            pass.present(patterns, first..patterns.len().min(first + Pass::BEST_SIZE));
            self.forward(pass);
            look(pass);
        }
    }

    /// Shows `look` the outputs y for each pattern in turn.
    pub fn for_each_output(&self, patterns: &Patterns, mut look: impl FnMut(&[f32])) {
        let mut y = Vec::new();
        self.forward_all(patterns, &mut Pass::new(self), |pass| {
            for pattern in 0..pass.patterns() {
                y.clear();
                y.extend(pass.outputs().pattern(pattern));
                look(&y);
            }
        });
    }

    /// E, averaged over the patterns; none if there are none. Penalties are no part of it.
    pub fn mean_error(&self, patterns: &Patterns, pass: &mut Pass) -> Option<f64> {
        let mut total = 0.0;
        self.forward_all(patterns, pass, |pass| self.add_errors(pass, &mut total));
        (!patterns.is_empty()).then(|| total / patterns.len() as f64)
    }

    /// Adds E of each pattern of a finished forward pass.
    #[inline(always)]
    pub(super) fn add_errors(&self, pass: &Pass, total: &mut f64) {
        let output = self.output_activation().function;
        for pattern in 0..pass.patterns() {
            let pairs = pass.targets.pattern(pattern).zip(pass.outputs().pattern(pattern));
            *total += f64::from(pairs.map(|(d, y)| self.loss.of_unit(output, d, y)).sum::<f32>());
        }
    }
}
