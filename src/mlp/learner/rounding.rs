//! Pruning and snapping, which finish what the penalties begin. Biases are left alone.

use super::Learner;
use crate::mlp::{Network, Rule};

impl Learner {
    #[cold]
    pub(super) fn round_weights(&mut self, network: &mut Network, rule: &Rule) {
        for (layer, changes) in network.layers.iter_mut().zip(&mut self.last_changes) {
            let biases = changes.stride();
            let weights: &mut [f32] =
                bytemuck::cast_slice_mut(&mut layer.weights.lanes_mut()[biases..]);
            let changes: &mut [f32] = bytemuck::cast_slice_mut(&mut changes.lanes_mut()[biases..]);
            for (w, change) in weights.iter_mut().zip(changes) {
                // Without its momentum, a weight stays put until a single update frees it.
                if w.abs() < rule.prune {
                    (*w, *change) = (0.0, 0.0);
                } else if rule.snap {
                    (*w, *change) = (rule.penalty.nearest_well(*w), 0.0);
                }
            }
        }
    }
}
