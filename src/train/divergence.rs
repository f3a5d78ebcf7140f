//! Noticing that training has run away, and keeping weights to come back to.

use crate::mlp::Network;
use serde::{Deserialize, Serialize};

/// A weight, or a growth of the error, beyond this means divergence.
pub const RUNAWAY: f32 = 1e6;
/// Only modest weights are worth returning to: from huge ones, any useful rate diverges again.
const MODEST: f32 = 100.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SafetyNet {
    /// The error when the user last changed the network or the data, and at least 1.
    baseline: f64,
    weights: Network,
    epoch: u64,
}

impl SafetyNet {
    pub fn new(network: &Network, epoch: u64, error: f64) -> Self {
        Self { baseline: error.max(1.0), weights: network.clone(), epoch }
    }

    /// Whether the network has diverged. If instead it is sound, it becomes the one to return to.
    pub fn catches(&mut self, network: &Network, epoch: u64, error: f64) -> bool {
        if error.is_finite() && error <= 2.0 * self.baseline && network.weights_within(MODEST) {
            self.weights.copy_weights(network);
            self.epoch = epoch;
            return false;
        }
        let bounded = error.is_finite() && error < f64::from(RUNAWAY) * self.baseline;
        !(bounded && network.weights_within(RUNAWAY))
    }

    /// The last sound weights, and their epoch.
    pub fn last_sound(&self) -> (&Network, u64) {
        (&self.weights, self.epoch)
    }
}
