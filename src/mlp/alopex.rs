//! Alopex: learning without a gradient, from whether the last move raised or lowered the error.

use super::kernel::{Functions, Lanes};
use crate::data::random::Random;
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// The temperature is set anew after this many moves.
const MOVES_A_TEMPERATURE: u32 = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alopex {
    random: Random,
    last_error: Option<f64>,
    /// The mean |ΔE| of the last round of moves. τ is the step δ times this.
    usual_change: f64,
    /// The sum of |ΔE| and the number of moves in this round.
    round: (f64, u32),
    /// The chance that a weight that rose now falls. Every Δw is ±δ, so it serves all weights.
    down_after_up: f32,
}

impl Alopex {
    pub fn new(random: Random) -> Self {
        Self { random, last_error: None, usual_change: 0.0, round: (0.0, 0), down_after_up: 0.5 }
    }

    /// Begins a move, given the error that the last one led to.
    pub fn observe(&mut self, error: f64) {
        let rise = self.last_error.replace(error).map_or(0.0, |last| error - last);
        self.round = (self.round.0 + rise.abs(), self.round.1 + 1);
        if self.round.1 == MOVES_A_TEMPERATURE || self.usual_change == 0.0 {
            self.usual_change = self.round.0 / f64::from(self.round.1);
            self.round = (0.0, 0);
        }
        let odds = if self.usual_change > 0.0 { (rise / self.usual_change) as f32 } else { 0.0 };
        self.down_after_up = Functions::get().logistic(Lanes::splat(odds)).to_array()[0];
    }

    /// Moves a weight by −δ with probability σ(Δw·ΔE / τ), and otherwise by +δ. `change` is its Δw.
    pub fn shift(&mut self, weight: &mut f32, change: &mut f32, delta: f32) {
        let down = if *change > 0.0 { self.down_after_up } else { 1.0 - self.down_after_up };
        *change = if self.random.random::<f32>() < down { -delta } else { delta };
        *weight += *change;
    }
}
