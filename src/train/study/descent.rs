//! Batch training of just two weights, whose path can be drawn on their error surface.

use super::{Slice, Study};
use crate::mlp::{Combine, Learner, Network, Pass, Rule};
use crate::train::Run;

#[derive(Clone, Debug)]
pub struct Descent {
    slice: Slice,
    pub rule: Rule,
    /// The two weights and the error, at the start and after each step.
    pub path: Vec<([f32; 2], f64)>,
    /// Whether it ran away, which ends the path.
    pub diverged: bool,
    learner: Learner,
    moved: Network,
    pass: Pass,
}

impl Descent {
    pub const STEPS: usize = 300;

    pub fn new(slice: Slice, from: [f32; 2], rule: Rule) -> Self {
        let (mut moved, mut pass) = (slice.network.clone(), Pass::new(&slice.network));
        let path = vec![(from, slice.error_at(from, &mut moved, &mut pass))];
        Self { learner: Learner::new(&moved), slice, rule, path, diverged: false, moved, pass }
    }

    /// The run's rule, without the penalties, which the surface does not show.
    pub fn rule_of(run: &Run) -> Rule {
        let Rule { method, rate, momentum, .. } = run.settings().schedule().rule;
        Rule { method, rate, momentum, combine: Combine::Mean, ..Rule::default() }
    }

    /// The step from which the path stays within a hundredth of its first height above `lowest`.
    pub fn arrival(&self, lowest: f64) -> Option<usize> {
        let level = lowest + 0.01 * (self.path[0].1 - lowest).max(0.0);
        let step = self.path.iter().rposition(|point| point.1 > level).map_or(0, |last| last + 1);
        (step < self.path.len() && !self.diverged).then_some(step)
    }
}

impl Study for Descent {
    fn advance(&mut self, work: usize) {
        const RUNAWAY: f64 = 1e3;
        let everything: Vec<u32> = (0..self.slice.patterns.len() as u32).collect();
        for _ in (self.path.len()..=Self::STEPS).take(work.div_ceil(self.slice.epoch_cost())) {
            self.learner.learn(&mut self.moved, &self.slice.patterns, &everything, &self.rule);
            let place = self.slice.weights.map(|id| self.moved[id]);
            // This also puts back all other weights, which the update moved too.
            let error = self.slice.error_at(place, &mut self.moved, &mut self.pass);
            self.diverged |= !error.is_finite() || error > RUNAWAY * self.path[0].1.max(1.0);
            if self.diverged {
                return;
            }
            self.path.push((place, error));
        }
    }

    fn progress(&self) -> f64 {
        if self.diverged { 1.0 } else { (self.path.len() - 1) as f64 / Self::STEPS as f64 }
    }

    fn is_about(&self, run: &Run) -> bool {
        self.slice.is_about(run)
    }
}
