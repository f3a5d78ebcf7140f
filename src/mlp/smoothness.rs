//! The smoothness penalty: λ · ½ Σ (∂²a/∂xⱼ²)² around each training pattern, over all inputs j.
//!
//! The curvature is a second difference of the output sums a. An update measures it along one
//! input, each in turn, so the cost is three more passes whatever the number of inputs. It also
//! measures at a new spot near the pattern each time, or the network would hide kinks between spots.

use super::{Network, Pass};

/// The distance h of the second difference, in the network's own units.
pub const REACH: f32 = 0.2;

/// A pattern is shown three times: shifted by −h, 0 and +h, and counted 1, −2 and 1 times.
const STENCIL: [(f32, f32); 3] = [(-REACH, 1.0), (0.0, -2.0), (REACH, 1.0)];

/// As many patterns as fill a pass when each is shown three times.
pub const PATTERNS_A_PASS: usize = Pass::CAPACITY / STENCIL.len();

impl Network {
    /// A forward and backward pass whose error signals are −∂/∂a of the penalty in that update.
    /// `pass` has been presented each pattern three times in a row.
    pub(super) fn propagate_curvature(&self, pass: &mut Pass, update: u64, lambda: f32) {
        // Steps of the golden ratio spread the spots evenly over −h..h.
        let spot =
            REACH * ((update as u32).wrapping_mul(0x9E37_79B9) as i32 as f32 / i32::MAX as f32);
        let input = (update % self.layers[0].inputs() as u64) as usize;
        let places = 0..pass.patterns();
        for (place, (shift, _)) in places.clone().zip(STENCIL.iter().cycle()) {
            pass.stages[0].outputs[(input, place)] += spot + shift;
        }
        self.forward(pass);

        let strength = lambda * self.layers[0].inputs() as f32;
        let output = &mut pass.stages[self.layers.len()];
        for unit in 0..output.sums.units() {
            for first in places.clone().step_by(STENCIL.len()) {
                let terms = (first..).zip(STENCIL.map(|(_, count)| count / (REACH * REACH)));
                let curvature: f32 = terms.clone().map(|(at, c)| c * output.sums[(unit, at)]).sum();
                for (place, count) in terms {
                    output.error_signals[(unit, place)] = -strength * curvature * count;
                }
            }
        }
        self.hand_back(pass);
    }
}
