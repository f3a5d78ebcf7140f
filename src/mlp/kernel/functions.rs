//! `tanh` and `exp` from + − × ÷ alone. The platforms' own versions differ in the last bits.

use super::Lanes;

/// Within 4·10⁻⁷ of tanh, never outside −1..=1, and exactly ±1 from ±9 on.
#[inline(always)]
pub fn tanh(x: Lanes) -> Lanes {
    // A minimax fit of x·P(x²)/Q(x²) on 0..8, with P(0) = Q(0) = 1.
    const P: [f32; 4] = [0.134_467_91, 3.574_308e-3, 2.193_903_3e-5, 1.529_232e-8];
    const Q: [f32; 4] = [0.467_801_2, 2.617_478_4e-2, 3.415_709_7e-4, 8.547_64e-7];
    let x = clamp(x, 9.0);
    let x2 = x * x;
    let x4 = x2 * x2;
    let polynomial = |c: [f32; 4]| (1.0 + c[0] * x2) + x4 * ((c[1] + c[2] * x2) + c[3] * x4);
    clamp(x * polynomial(P) / polynomial(Q), 1.0)
}

/// Within 3·10⁻⁷ of eˣ, relatively, on −30..=30, and constant beyond. The floor keeps what
/// follows from it clear of subnormal numbers, which are slow.
#[inline(always)]
pub fn exp(x: Lanes) -> Lanes {
    // Adding 1.5·2²³ rounds to a whole number, which lands in the lowest bits.
    const ROUNDER: f32 = 12_582_912.0;
    // ln 2 in two parts, the first short enough that multiplying it is exact.
    const LN_2: [f32; 2] = [355.0 / 512.0, -2.121_944_4e-4];
    // A minimax fit of (eʳ − 1 − r)/r² for |r| ≤ ½ ln 2.
    const C: [f32; 4] = [0.499_992_3, 0.166_671_14, 4.189_016_7e-2, 8.312_529e-3];
    let x = clamp(x, 30.0);
    let rounded = x * std::f32::consts::LOG2_E + ROUNDER;
    let n = rounded - ROUNDER;
    let r = (x - n * LN_2[0]) - n * LN_2[1];
    let r2 = r * r;
    let two_to_the_n = Lanes::from_bits((rounded.to_bits() << 23) + Lanes::ONE.to_bits());
    ((1.0 + r) + r2 * ((C[0] + C[1] * r) + r2 * (C[2] + C[3] * r))) * two_to_the_n
}

/// 1 / (1 + e⁻ˣ)
#[inline(always)]
pub fn logistic(x: Lanes) -> Lanes {
    1.0 / (1.0 + exp(-x))
}

#[inline(always)]
fn clamp(x: Lanes, limit: f32) -> Lanes {
    x.fast_max(Lanes::splat(-limit)).fast_min(Lanes::splat(limit))
}
