//! Adam (Kingma and Ba, 2015): a running mean of the gradient, divided by its running size.

use super::kernel::{Lanes, as_numbers};
use serde::{Deserialize, Serialize};

const EPSILON: f32 = 1e-8;

/// Whose squared gradient sets the size of a weight's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SecondMoment {
    /// Its own, so that every weight moves about as fast.
    PerWeight,
    /// The largest of all, so that the weight with the strongest gradient moves first.
    Shared,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Adam {
    /// β₁ and β₂: the share of the mean and of the square that outlasts a step.
    pub decays: (f32, f32),
    second_moment: SecondMoment,
    #[serde(with = "as_numbers")]
    means: Vec<Lanes>,
    #[serde(with = "as_numbers")]
    squares: Vec<Lanes>,
    /// The decays to the power of the steps taken: the share of each moment that is still its
    /// starting zero.
    unfilled: (f32, f32),
}

impl Adam {
    /// β₂ as published.
    pub const USUAL_SQUARE_DECAY: f32 = 0.999;

    /// For weights that fill `length` vectors. It starts with short memories, for short runs.
    pub fn new(length: usize, second_moment: SecondMoment) -> Self {
        let zeros = vec![Lanes::ZERO; length];
        Self {
            decays: (0.8, 0.95),
            second_moment,
            means: zeros.clone(),
            squares: zeros,
            unfilled: (1.0, 1.0),
        }
    }

    /// Moves `weights` against `gradient`, by about `rate` at most.
    pub fn step(&mut self, rate: f32, gradient: &[Lanes], weights: &mut [Lanes]) {
        let (mean_decay, square_decay) = self.decays;
        self.unfilled = (self.unfilled.0 * mean_decay, self.unfilled.1 * square_decay);
        let rate = rate / (1.0 - self.unfilled.0);
        let square_scale = 1.0 / (1.0 - self.unfilled.1);
        let shared = (self.second_moment == SecondMoment::Shared).then(|| largest_square(gradient));
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, &g), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
            *mean = mean_decay * *mean + (1.0 - mean_decay) * g;
            *square = square_decay * *square + (1.0 - square_decay) * shared.unwrap_or(g * g);
            *weight -= rate * *mean / ((square_scale * *square).sqrt() + EPSILON);
        }
    }
}

fn largest_square(gradient: &[Lanes]) -> Lanes {
    let largest = gradient.iter().fold(Lanes::ZERO, |largest, &g| largest.fast_max(g * g));
    Lanes::splat(largest.to_array().into_iter().fold(0.0, f32::max))
}
