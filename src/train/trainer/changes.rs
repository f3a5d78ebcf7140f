//! What may be changed by hand while a trainer is under way.

use super::{Schedule, Trainer};
use crate::data::Patterns;
use crate::mlp::{Network, WeightId};
use crate::train::divergence::SafetyNet;
use crate::train::stopping::Watch;
use crate::train::{History, Mark};
use std::sync::Arc;

impl Trainer {
    pub fn set_schedule(&mut self, schedule: Schedule) {
        if schedule.rule.method != self.schedule.rule.method {
            self.learner.forget_momentum();
        }
        if schedule.criteria != self.schedule.criteria {
            self.criteria = schedule.criteria;
        }
        self.schedule = schedule;
    }

    /// Goes on with other patterns. If their number differs, the epoch under way starts again.
    ///
    /// # Panics
    /// As [`Trainer::new`].
    pub fn set_patterns(&mut self, sets: [Patterns; 3]) {
        let sizes = self.network.sizes();
        let ends = (sizes[0], sizes[sizes.len() - 1]);
        assert!(sets.iter().all(|set| (set.inputs(), set.outputs()) == ends), "pattern sizes");
        if sets[0].len() != self.order.len() {
            self.order = (0..sets[0].len() as u32).collect();
            self.restarts += u32::from(self.presented > 0);
            (self.presented, self.learned) = (0, 0);
        }
        self.sets = Arc::new(sets);
        self.measure_afresh();
    }

    /// Goes on with other weights or functions. Frozen weights stay frozen, at their new values.
    ///
    /// # Panics
    /// If the network's shape differs.
    pub fn set_network(&mut self, network: Network) {
        assert_eq!(network.sizes(), self.network.sizes(), "layer sizes");
        self.network = network;
        for (id, _) in self.learner.frozen().to_vec() {
            self.learner.freeze(id, Some(self.network[id]));
        }
        self.measure_afresh();
    }

    pub fn freeze(&mut self, ids: &[WeightId], frozen: bool) {
        ids.iter().for_each(|&id| self.learner.freeze(id, frozen.then(|| self.network[id])));
        self.measure_afresh();
    }

    /// After a change by hand, earlier errors are no yardstick, and earlier weights would undo it.
    fn measure_afresh(&mut self) {
        let errors = self.errors();
        let error = errors[0].unwrap_or_default();
        self.safety_net = SafetyNet::new(&self.network, self.epoch, error);
        self.watch = Watch::default();
        self.watch.observe(self.epoch, error, errors[1]);
        self.best.copy_weights(&self.network);
        if !self.has_started() {
            self.history = History::default();
            self.history.record(0, errors);
        }
    }

    /// Marks the error curve at the present moment, once training has started.
    pub fn mark(&mut self, subject: &str, value: &str) {
        if self.has_started() {
            let (subject, value) = (subject.into(), value.into());
            self.history.mark(Mark { epoch: self.position(), subject, value });
        }
    }
}
