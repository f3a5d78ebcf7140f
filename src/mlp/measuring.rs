//! Running many patterns forward, for their outputs or their error.

use super::{Function, Network, Pass};
use crate::data::Patterns;

impl Network {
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

    /// Whether the error on these patterns is a number. A bound on the sums nearly always shows
    /// that, and spares the pass.
    pub fn has_finite_error(&self, patterns: &Patterns, pass: &mut Pass) -> bool {
        /// Its square, added up over any number of units, is far from overflowing.
        const HARMLESS: f32 = 1e14;
        let bound = self.layers.iter().try_fold(patterns.largest(), |input, layer| {
            let sum = layer.weights.largest() * (1.0 + input * layer.inputs() as f32);
            let is_bounded =
                !matches!(layer.activation.function, Function::Identity | Function::Relu);
            (sum < HARMLESS).then_some(if is_bounded { 1.0 } else { sum })
        });
        (bound.is_some() && patterns.largest() < HARMLESS)
            || self.mean_error(patterns, pass).is_none_or(f64::is_finite)
    }

    /// Adds E of each pattern of a finished forward pass.
    #[inline(always)]
    pub(super) fn add_errors(&self, pass: &Pass, total: &mut f64) {
        let output = self.output_activation().function;
        self.loss.add_errors(output, &pass.targets, pass.outputs(), total);
    }
}
