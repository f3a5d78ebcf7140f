//! The training loop: patterns in, updates out, errors measured after each epoch.

mod changes;
mod state;

pub(super) use state::State;

use super::divergence::{RUNAWAY, SafetyNet};
use super::stopping::Watch;
use super::{Criteria, History, Moment, Stop};
use crate::data::random::{Random, shuffle};
use crate::data::{Patterns, Role};
use crate::mlp::{Learner, Network, Pass, Rule};
use rand::RngExt;
use std::cmp::Ordering;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    pub rule: Rule,
    /// Patterns in an update. The last of an epoch takes those that are left.
    pub batch: usize,
    pub shuffle: bool,
    /// Whether patterns that are not shuffled come in the order of their targets.
    pub sorted: bool,
    pub criteria: Criteria,
}

/// The whole state of training. A clone goes on exactly as the original would.
#[derive(Clone, Debug)]
pub struct Trainer {
    network: Network,
    learner: Learner,
    /// For each [`Role`].
    sets: Arc<[Patterns; 3]>,
    schedule: Schedule,
    random: Random,
    order: Vec<u32>,
    /// How many of `order` this epoch has presented.
    presented: usize,
    /// How many of those have changed the weights. The others wait for their batch to fill.
    learned: usize,
    epoch: u64,
    /// How often the epoch under way has begun again.
    restarts: u32,
    /// When it last stopped by itself.
    stopped_at: Option<Moment>,
    history: History,
    watch: Watch,
    /// Those of the schedule that have not stopped the run yet.
    criteria: Criteria,
    best: Network,
    safety_net: SafetyNet,
    measuring: Pass,
}

impl Trainer {
    /// `sets` holds the training, validation and test patterns; `random` shuffles.
    ///
    /// # Panics
    /// If the patterns do not have the network's numbers of inputs and outputs.
    pub fn new(network: Network, sets: [Patterns; 3], schedule: Schedule, random: Random) -> Self {
        let mut trainer = Self {
            learner: Learner::seeded(&network, random.clone().random()),
            sets: Arc::new(std::array::from_fn(|_| Patterns::new(0, 0))),
            schedule,
            random,
            order: Vec::new(),
            presented: 0,
            learned: 0,
            epoch: 0,
            restarts: 0,
            stopped_at: None,
            history: History::default(),
            watch: Watch::default(),
            criteria: schedule.criteria,
            best: network.clone(),
            safety_net: SafetyNet::new(&network, 0, 0.0),
            measuring: Pass::new(&network),
            network,
        };
        trainer.set_patterns(sets);
        trainer
    }

    pub fn finish_epoch(&mut self) -> Option<Stop> {
        self.present(usize::MAX)
    }

    /// Trains until that many epochs are complete, or something stops it.
    pub fn train_to(&mut self, epoch: u64) -> Option<Stop> {
        (self.epoch..epoch).find_map(|_| self.finish_epoch())
    }

    /// As [`Trainer::train_to`], but pauses after that many patterns.
    pub fn train_within(&mut self, epoch: u64, mut patterns: usize) -> Option<Stop> {
        while self.epoch < epoch && patterns > 0 {
            let left_in_epoch = self.order.len() - self.presented;
            if let Some(stop) = self.present(patterns) {
                return Some(stop);
            }
            patterns = patterns.saturating_sub(left_in_epoch);
        }
        None
    }

    /// Presents that many more patterns, or the rest of the epoch if that is fewer. The weights
    /// change each time a batch is complete.
    pub fn present(&mut self, patterns: usize) -> Option<Stop> {
        let [training, validation, _] = &*self.sets;
        if training.is_empty() {
            return Some(Stop::NoTrainingRows);
        }
        if self.schedule.criteria.patience > 0 && validation.is_empty() {
            return Some(Stop::NoValidationRows);
        }
        if self.presented == 0 && patterns > 0 {
            if self.schedule.shuffle {
                shuffle(&mut self.order, &mut self.random);
            } else {
                self.order.iter_mut().zip(0..).for_each(|(place, index)| *place = index);
                if self.schedule.sorted {
                    let target = |index: u32| training.get(index as usize).1;
                    self.order.sort_by(|&a, &b| {
                        target(a).partial_cmp(target(b)).unwrap_or(Ordering::Equal)
                    });
                }
            }
        }
        self.presented = self.presented.saturating_add(patterns).min(self.order.len());
        let Schedule { batch, ref rule, .. } = self.schedule;
        let (waiting, size) = (&self.order[self.learned..self.presented], batch.max(1));
        let is_last = self.presented == self.order.len();
        let ready = if is_last { waiting } else { &waiting[..waiting.len() / size * size] };
        self.learner.learn_in_batches(&mut self.network, training, ready, size, rule);
        self.learned += ready.len();
        if !is_last {
            return None;
        }
        self.close_epoch().inspect(|_| self.stopped_at = Some(self.moment()))
    }

    fn close_epoch(&mut self) -> Option<Stop> {
        (self.presented, self.learned) = (0, 0);
        let (epoch, errors) = (self.epoch + 1, self.errors());
        let error = errors[0].unwrap_or_default();
        if self.safety_net.catches(&self.network, epoch, error) {
            let restored = self.return_to_sound_weights();
            self.restarts += 1;
            return Some(Stop::Diverged { epoch, restored, rate: self.schedule.rule.rate });
        }
        (self.epoch, self.restarts) = (epoch, 0);
        self.history.record(epoch, errors);
        if self.watch.observe(epoch, error, errors[1]) {
            self.best.copy_weights(&self.network);
        }
        let stop = self.watch.verdict(epoch, &self.criteria)?;
        self.criteria.retire(stop);
        if let Stop::Early { .. } = stop {
            self.network.copy_weights(&self.best);
            self.learner.forget_momentum();
        }
        Some(stop)
    }

    /// Gives their epoch.
    fn return_to_sound_weights(&mut self) -> u64 {
        let (weights, epoch) = self.safety_net.last_sound();
        self.network.copy_weights(weights);
        self.learner.forget_momentum();
        epoch
    }

    /// A change makes the present weights the ones to return to, so they must not be running away.
    pub(super) fn prepare_for_change(&mut self) {
        if !self.network.weights_within(RUNAWAY) || self.has_overflowed() {
            self.return_to_sound_weights();
        }
    }

    /// Whether the epoch under way has taken a weight or an error past every number.
    pub fn has_overflowed(&mut self) -> bool {
        self.learned > 0
            && !(self.network.weights_within(f32::MAX)
                && self
                    .sets
                    .iter()
                    .all(|set| self.network.has_finite_error(set, &mut self.measuring)))
    }

    /// The training error after the last complete epoch, or the last change by hand.
    pub fn last_error(&self) -> f64 {
        self.watch.last_error().unwrap_or_default()
    }

    /// The mean error of the present weights, for each [`Role`] that has patterns.
    pub fn errors(&mut self) -> [Option<f64>; 3] {
        self.sets.each_ref().map(|set| self.network.mean_error(set, &mut self.measuring))
    }

    pub fn has_started(&self) -> bool {
        self.moment() > Moment::START
    }

    pub(super) fn has_just_stopped(&self) -> bool {
        self.stopped_at == Some(self.moment())
    }

    pub fn moment(&self) -> Moment {
        Moment { epoch: self.epoch, restarts: self.restarts, patterns: self.presented as u32 }
    }

    /// The number of complete epochs.
    pub fn epoch(&self) -> u64 {
        self.epoch
    }

    /// The epoch, with the share of the next one that is done.
    pub fn position(&self) -> f64 {
        self.epoch as f64 + self.presented as f64 / self.order.len().max(1) as f64
    }

    /// The training patterns that this epoch has presented so far.
    pub fn presented(&self) -> &[u32] {
        &self.order[..self.presented]
    }

    /// The epoch with the lowest validation error since the last change by hand.
    pub fn best_epoch(&self) -> Option<u64> {
        self.watch.best_epoch()
    }

    pub fn is_back_at_best(&self) -> bool {
        self.best_epoch().is_some_and(|best| best < self.epoch) && self.network == self.best
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    pub fn learner(&self) -> &Learner {
        &self.learner
    }

    pub fn patterns(&self, role: Role) -> &Patterns {
        &self.sets[role as usize]
    }

    pub fn history(&self) -> &History {
        &self.history
    }
}
