//! What a learner carries from one update to the next, to be stored and taken up again.

use super::Learner;
use crate::mlp::alopex::Alopex;
use crate::mlp::kernel::Matrix;
use crate::mlp::{Adam, Network, WeightId};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Memory {
    last_changes: Vec<Matrix>,
    frozen: Vec<(WeightId, f32)>,
    updates: u64,
    adams: Vec<Adam>,
    alopex: Alopex,
}

impl Learner {
    pub fn memory(&self) -> Memory {
        let Self { last_changes, frozen, updates, adams, alopex, .. } = self.clone();
        Memory { last_changes, frozen, updates, adams, alopex }
    }

    /// Refuses a memory that is not of a network of this shape.
    pub fn recall(&mut self, memory: Memory, network: &Network) -> bool {
        let Memory { last_changes, frozen, updates, adams, alopex } = memory;
        let layers = self.last_changes.len();
        let fits = last_changes.len() == layers
            && last_changes.iter().zip(&self.last_changes).all(|(a, b)| a.has_shape_of(b))
            && frozen.iter().all(|&(id, _)| network.contains(id))
            && [0, layers].contains(&adams.len());
        if fits {
            (self.last_changes, self.updates) = (last_changes, updates);
            self.frozen.clear();
            frozen.into_iter().for_each(|(id, value)| self.freeze(id, Some(value)));
            (self.adams, self.alopex) = (adams, alopex);
        }
        fits
    }
}
