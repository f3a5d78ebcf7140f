//! The forward and the backward pass.

use super::kernel::{self, Functions, Storage};
use super::{Network, Pass};
use crate::data::Patterns;

impl Network {
    /// Carries the inputs to the outputs, a layer at a time: uᵢ = Σⱼ vᵢⱼ xⱼ, zᵢ = g(uᵢ).
    #[inline]
    pub fn forward<S: Storage>(&self, pass: &mut Pass<S>) {
        let [inputs, stages @ ..] = &mut pass.stages[..] else { return };
        let (mut below, functions) = (&inputs.outputs, Functions::get());
        for (layer, here) in self.layers.iter().zip(stages) {
            kernel::weighted_sums(&layer.weights, below, &mut here.sums);
            layer.activation.apply(&here.sums, &mut here.outputs, functions);
            below = &here.outputs;
        }
    }

    /// Finds the output error signals, Δₖ = (dₖ − yₖ) g′(aₖ), and from them the hidden ones.
    #[inline]
    pub fn backward<S: Storage>(&self, pass: &mut Pass<S>) {
        let (g, output) = (self.output_activation(), &mut pass.stages[self.layers.len()]);
        self.loss.error_signals(g, &pass.targets, &output.outputs, &mut output.error_signals);
        self.hand_back(pass);
    }

    /// Hands the blame for the output error back to each hidden layer: δⱼ = g′(uⱼ) Σₖ wₖⱼ Δₖ.
    #[inline(always)]
    pub(super) fn hand_back<S: Storage>(&self, pass: &mut Pass<S>) {
        let (Some((mut layer_above, layers)), [_, hidden @ .., output]) =
            (self.layers.split_last(), &mut pass.stages[..])
        else {
            return;
        };
        let mut above = &output.error_signals;
        for (layer, here) in layers.iter().rev().zip(hidden.iter_mut().rev()) {
            kernel::blame_inputs(&layer_above.weights, above, &mut here.error_signals);
            layer.activation.scale_by_derivative(&here.outputs, &mut here.error_signals);
            (layer_above, above) = (layer, &here.error_signals);
        }
    }

    /// Runs all patterns forward, some at a time, and shows each finished pass to `look`.
    pub fn forward_all(&self, patterns: &Patterns, pass: &mut Pass, mut look: impl FnMut(&Pass)) {
        for first in (0..patterns.len()).step_by(Pass::CAPACITY) {
            let count = Pass::CAPACITY.min(patterns.len() - first);
            pass.present(patterns, first..first + count);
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
        self.measure(patterns, pass, |_| {})
    }

    /// [`Network::mean_error`], with each finished pass shown to `look`.
    pub fn measure(
        &self,
        patterns: &Patterns,
        pass: &mut Pass,
        mut look: impl FnMut(&Pass),
    ) -> Option<f64> {
        let mut total = 0.0;
        self.forward_all(patterns, pass, |pass| {
            self.add_errors(pass, &mut total);
            look(pass);
        });
        (!patterns.is_empty()).then(|| total / patterns.len() as f64)
    }

    /// Adds E of each pattern of a finished forward pass.
    #[inline(always)]
    pub(super) fn add_errors(&self, pass: &Pass, total: &mut f64) {
        let output = self.output_activation().function;
        self.loss.add_errors(output, &pass.targets, pass.outputs(), total);
    }
}
