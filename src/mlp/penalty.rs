//! Penalties on the weights, each beside its gradient. Biases are never penalised.

use super::kernel::Lanes;

/// The strengths λ, per pattern, so that they mean the same at every batch size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Penalty {
    /// λ · ½ Σ w², or weight decay.
    pub squared: f32,
    /// λ · Σ |w|, which drives weights to zero.
    pub absolute: f32,
}

impl Penalty {
    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    /// What one weight adds to the error.
    pub fn cost(self, w: f32) -> f32 {
        self.squared * 0.5 * w * w + self.absolute * w.abs()
    }

    #[inline(always)]
    pub fn gradient(self, w: Lanes) -> Lanes {
        let sign = Lanes::ONE.copysign(w) & w.simd_ne(Lanes::ZERO);
        self.squared * w + self.absolute * sign
    }
}
