//! All that training has changed in a trainer, to be stored and taken up again.

use super::Trainer;
use crate::data::random::Random;
use crate::mlp::{Memory, Network};
use crate::train::divergence::{RUNAWAY, SafetyNet};
use crate::train::stopping::Watch;
use crate::train::{Criteria, History, Moment};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct State {
    moment: Moment,
    stopped_at: Option<Moment>,
    learned: u32,
    order: Vec<u32>,
    random: Random,
    network: Network,
    best: Network,
    memory: Memory,
    history: History,
    watch: Watch,
    criteria: Criteria,
    safety_net: SafetyNet,
}

impl State {
    pub fn moment(&self) -> Moment {
        self.moment
    }
}

impl Trainer {
    pub(in crate::train) fn state(&self) -> State {
        State {
            moment: self.moment(),
            stopped_at: self.stopped_at,
            learned: self.learned as u32,
            order: self.order.clone(),
            random: self.random.clone(),
            network: self.network.clone(),
            best: self.best.clone(),
            memory: self.learner.memory(),
            history: self.history.clone(),
            watch: self.watch.clone(),
            criteria: self.criteria,
            safety_net: self.safety_net.clone(),
        }
    }

    /// A state comes from a file, so one that does not fit this trainer is refused.
    pub(in crate::train) fn resume(&mut self, state: State) -> bool {
        let (Moment { epoch, restarts, patterns }, rows) = (state.moment, self.order.len());
        let networks = [&state.network, &state.best, state.safety_net.last_sound().0];
        // Weights can run away only within an epoch, and are caught at its end.
        let settled = &networks[usize::from(state.learned > 0)..];
        let fits = networks
            .iter()
            .all(|other| self.network.has_shape_of(other) && other.weights_within(f32::MAX))
            && settled.iter().all(|network| network.weights_within(RUNAWAY))
            && state.order.len() == rows
            && state.order.iter().all(|&index| (index as usize) < rows)
            && state.learned <= patterns
            && (patterns as usize) < rows.max(1)
            && state.history.ends_by(epoch)
            && state.watch.best_epoch() <= Some(epoch);
        if !fits || !self.learner.recall(state.memory, &self.network) {
            return false;
        }
        self.network.copy_weights(&state.network);
        (self.epoch, self.restarts, self.stopped_at) = (epoch, restarts, state.stopped_at);
        (self.presented, self.learned) = (patterns as usize, state.learned as usize);
        (self.order, self.random, self.best) = (state.order, state.random, state.best);
        (self.history, self.watch) = (state.history, state.watch);
        (self.criteria, self.safety_net) = (state.criteria, state.safety_net);
        true
    }
}
