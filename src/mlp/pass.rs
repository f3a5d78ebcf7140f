//! Everything that flows through a network for one pattern, or for several at once.

use super::Network;
use super::kernel::{LANES, Lanes, Signals, Storage};
use crate::data::Patterns;

/// What one layer holds during a pass. The first stage is the inputs, and has only `outputs`.
#[derive(Clone, Debug)]
pub struct Stage<S = Vec<Lanes>> {
    /// u in a hidden layer, a in the output layer.
    pub sums: Signals<S>,
    /// x, z or y.
    pub outputs: Signals<S>,
    /// δ in a hidden layer, Δ in the output layer.
    pub error_signals: Signals<S>,
}

#[derive(Clone, Debug)]
pub struct Pass<S = Vec<Lanes>> {
    pub(super) stages: Vec<Stage<S>>,
    /// d
    pub(super) targets: Signals<S>,
}

impl<S: Storage> Pass<S> {
    pub(super) fn for_one_pattern(network: &Network) -> Self {
        let stage = |(index, units)| {
            let inner = Signals::for_one_pattern(if index == 0 { 0 } else { units });
            Stage {
                sums: inner.clone(),
                outputs: Signals::for_one_pattern(units),
                error_signals: inner,
            }
        };
        let stages: Vec<_> = network.sizes().into_iter().enumerate().map(stage).collect();
        let targets = stages[stages.len() - 1].outputs.clone();
        Self { stages, targets }
    }

    #[inline(always)]
    pub(super) fn present_one(&mut self, (x, d): (&[f32], &[f32])) {
        self.stages[0].outputs.set_only_pattern(x);
        self.targets.set_only_pattern(d);
    }
}

impl Pass {
    /// The most patterns that a pass takes at once. Results do not depend on it.
    pub const CAPACITY: usize = super::kernel::MOST_PATTERNS;

    pub fn new(network: &Network) -> Self {
        Self::for_one_pattern(network)
    }

    /// For inputs that are given by [`Pass::set_input`].
    pub fn full(network: &Network) -> Self {
        let mut pass = Self::new(network);
        pass.resize(Self::CAPACITY);
        pass
    }

    /// One input of every pattern of a full pass.
    #[inline(always)]
    pub fn set_input(&mut self, input: usize, values: [Lanes; Self::CAPACITY / LANES]) {
        self.stages[0].outputs.lanes_mut().as_chunks_mut().0[input] = values;
    }

    /// Presents the chosen patterns: their inputs and their targets.
    #[inline(always)]
    pub fn present(
        &mut self,
        patterns: &Patterns,
        mut chosen: impl ExactSizeIterator<Item = usize>,
    ) {
        let count = chosen.len();
        if count != self.patterns() {
            self.resize(count);
        }
        if count == 1 {
            return self.present_one(patterns.get(chosen.next().unwrap_or(0)));
        }
        // Spare lanes get the first pattern of all, and count for nothing.
        let (mut rows, width) = ([0; Self::CAPACITY], patterns.inputs() + patterns.outputs());
        rows.iter_mut().zip(chosen).for_each(|(row, index)| *row = index * width);
        let rows = rows.as_chunks().0;
        self.stages[0].outputs.set_patterns(patterns.values(), rows, 0);
        self.targets.set_patterns(patterns.values(), rows, patterns.inputs());
    }

    #[cold]
    fn resize(&mut self, patterns: usize) {
        assert!(patterns <= Self::CAPACITY, "too many patterns for one pass");
        for Stage { sums, outputs, error_signals } in &mut self.stages {
            [sums, outputs, error_signals].into_iter().for_each(|signals| signals.resize(patterns));
        }
        self.targets.resize(patterns);
    }

    #[inline(always)]
    pub fn patterns(&self) -> usize {
        self.targets.patterns()
    }

    /// The inputs, then each layer.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// y
    pub fn outputs(&self) -> &Signals {
        &self.stages[self.stages.len() - 1].outputs
    }

    /// d
    pub fn targets(&self) -> &Signals {
        &self.targets
    }
}
