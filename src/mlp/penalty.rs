//! Penalties on the weights, each beside its gradient. Biases are never penalised.

use super::kernel::Lanes;

/// The strengths λ, per pattern, so that they mean the same at every batch size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Penalty {
    /// λ₁ · ½ Σ w², or weight decay.
    pub squared: f32,
    /// λ · Σ |w|, which drives weights to zero.
    pub absolute: f32,
    /// λ₂ · ½ Σ w²(w − a)²(w + a)², which has a well at 0 and at ±a.
    pub wells: f32,
    /// a
    pub outer_well: f32,
}

impl Default for Penalty {
    fn default() -> Self {
        Self { squared: 0.0, absolute: 0.0, wells: 0.0, outer_well: 1.0 }
    }
}

impl Penalty {
    pub fn is_none(self) -> bool {
        self.squared == 0.0 && self.absolute == 0.0 && self.wells == 0.0
    }

    /// What one weight adds to the error.
    pub fn cost(self, w: f32) -> f32 {
        let shrinking = self.squared * 0.5 * w * w + self.absolute * w.abs();
        if self.wells == 0.0 {
            return shrinking;
        }
        let from_wells = w * (w - self.outer_well) * (w + self.outer_well);
        shrinking + self.wells * 0.5 * from_wells * from_wells
    }

    #[inline(always)]
    pub fn gradient(self, w: Lanes) -> Lanes {
        let sign = Lanes::ONE.copysign(w) & w.simd_ne(Lanes::ZERO);
        let shrinking = self.squared * w + self.absolute * sign;
        if self.wells == 0.0 {
            return shrinking;
        }
        let (w2, a2) = (w * w, self.outer_well * self.outer_well);
        shrinking + self.wells * w * (w2 - a2) * (3.0 * w2 - a2)
    }

    /// Whichever of 0 and ±a is nearest.
    pub fn nearest_well(self, w: f32) -> f32 {
        if w.abs() > 0.5 * self.outer_well { self.outer_well.copysign(w) } else { 0.0 }
    }
}
