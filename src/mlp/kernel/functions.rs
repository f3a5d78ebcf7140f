//! `tanh` and `exp` from + − × ÷ alone. The platforms' own versions differ in the last bits.

use super::Lanes;
use std::hint::black_box;

/// The functions' constants, as vectors.
#[derive(Clone, Copy)]
pub struct Functions {
    one: Lanes,
    /// A minimax fit of tanh by x·P(x²)/Q(x²) on 0..8, with P(0) = Q(0) = 1.
    p: [Lanes; 4],
    q: [Lanes; 4],
    largest_square: Lanes,
    minus_one: Lanes,
    exp_domain: [Lanes; 2],
    log2_e: Lanes,
    /// Adding 1.5·2²³ rounds to a whole number, which lands in the lowest bits.
    rounder: Lanes,
    /// ln 2 in two parts, the first short enough that multiplying it is exact.
    ln_2: [Lanes; 2],
    /// A minimax fit of (eʳ − 1 − r)/r² for |r| ≤ ½ ln 2.
    c: [Lanes; 4],
}

static FUNCTIONS: Functions = Functions {
    one: Lanes::ONE,
    p: splats([0.134_467_91, 3.574_308e-3, 2.193_903_3e-5, 1.529_232e-8]),
    q: splats([0.467_801_2, 2.617_478_4e-2, 3.415_709_7e-4, 8.547_64e-7]),
    largest_square: Lanes::splat(81.0),
    minus_one: Lanes::splat(-1.0),
    exp_domain: splats([-30.0, 30.0]),
    log2_e: Lanes::splat(std::f32::consts::LOG2_E),
    rounder: Lanes::splat(12_582_912.0),
    ln_2: splats([355.0 / 512.0, -2.121_944_4e-4]),
    c: splats([0.499_992_3, 0.166_671_14, 4.189_016_7e-2, 8.312_529e-3]),
};

impl Functions {
    /// Hides the constants from the compiler. Chromium rebuilds a literal vector at every use, in
    /// three instructions, which is slower than reading it.
    #[inline(always)]
    pub fn get() -> &'static Self {
        black_box(&FUNCTIONS)
    }

    /// Within 4·10⁻⁷ of tanh, never outside −1..=1, and exactly ±1 from ±9 on.
    #[inline(always)]
    pub fn tanh(&self, x: Lanes) -> Lanes {
        // Past ±9 the quotient is past ±1 whether or not x itself is held back.
        let x2 = (x * x).fast_min(self.largest_square);
        let x4 = x2 * x2;
        let polynomial =
            |c: [Lanes; 4]| (self.one + c[0] * x2) + x4 * ((c[1] + c[2] * x2) + c[3] * x4);
        clamp(x * polynomial(self.p) / polynomial(self.q), [self.minus_one, self.one])
    }

    /// Within 3·10⁻⁷ of eˣ, relatively, on −30..=30, and constant beyond. The floor keeps what
    /// follows from it clear of subnormal numbers, which are slow.
    #[inline(always)]
    pub fn exp(&self, x: Lanes) -> Lanes {
        let Self { one, exp_domain, log2_e, rounder, ln_2, c, .. } = *self;
        let x = clamp(x, exp_domain);
        let rounded = x * log2_e + rounder;
        let n = rounded - rounder;
        let r = (x - n * ln_2[0]) - n * ln_2[1];
        let r2 = r * r;
        let two_to_the_n = Lanes::from_bits((rounded.to_bits() << 23) + one.to_bits());
        ((one + r) + r2 * ((c[0] + c[1] * r) + r2 * (c[2] + c[3] * r))) * two_to_the_n
    }

    /// 1 / (1 + e⁻ˣ)
    #[inline(always)]
    pub fn logistic(&self, x: Lanes) -> Lanes {
        self.one / (self.one + self.exp(-x))
    }
}

#[inline(always)]
fn clamp(x: Lanes, [low, high]: [Lanes; 2]) -> Lanes {
    x.fast_max(low).fast_min(high)
}

const fn splats<const N: usize>(values: [f32; N]) -> [Lanes; N] {
    let (mut lanes, mut index) = ([Lanes::ZERO; N], 0);
    while index < N {
        lanes[index] = Lanes::splat(values[index]);
        index += 1;
    }
    lanes
}
