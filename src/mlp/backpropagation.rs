//! The forward and the backward pass.
//!
//! `S` only says where signals are stored, and `kernel` only makes the sums fast.

use super::kernel::{self, Functions, Storage};
use super::{Network, Pass};

impl Network {
    /// Carries the inputs to the outputs, a layer at a time.
    #[inline]
    pub fn forward<S: Storage>(&self, pass: &mut Pass<S>) {
        let functions = Functions::get();
        for layer in 0..self.layers.len() {
            self.forward_through(layer, pass, functions);
        }
    }

    /// uᵢ = Σⱼ vᵢⱼ xⱼ, zᵢ = g(uᵢ)
    #[inline(always)]
    pub(super) fn forward_through<S: Storage>(
        &self,
        layer: usize,
        pass: &mut Pass<S>,
        functions: &Functions,
    ) {
        let [below, here, ..] = &mut pass.stages[layer..] else { return };
        let layer = &self.layers[layer];
        kernel::weighted_sums(&layer.weights, &below.outputs, &mut here.sums);
        layer.activation.apply(&here.sums, &mut here.outputs, functions);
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
        let [_, hidden @ .., output] = &mut pass.stages[..] else { return };
        let mut above = &output.error_signals;
        for (pair, here) in self.layers.windows(2).rev().zip(hidden.iter_mut().rev()) {
            let (g, weights_above) = (pair[0].activation, &pair[1].weights);
            kernel::blame_inputs(weights_above, above, &mut here.error_signals);
            g.scale_by_derivative(&here.outputs, &mut here.error_signals);
            above = &here.error_signals;
        }
    }
}
