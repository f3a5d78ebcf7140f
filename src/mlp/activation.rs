//! Activation functions g, each beside its derivative g′.

use super::kernel::{self, Lanes, Signals};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Function {
    #[strum(message = "Identity")]
    Identity,
    #[strum(message = "Logistic")]
    Logistic,
    #[strum(message = "Tanh")]
    Tanh,
    #[strum(message = "ReLU")]
    Relu,
    /// A threshold unit. It has no gradient: as an output it learns by the delta rule,
    /// Δw = η(d − y)x, and as a hidden unit not at all.
    #[strum(message = "Step")]
    Step,
    /// For outputs under cross-entropy only.
    #[strum(message = "Softmax")]
    Softmax,
}

impl Function {
    pub fn with_slope(self, slope: f32) -> Activation {
        Activation { function: self, slope }
    }

    pub fn has_slope(self) -> bool {
        matches!(self, Self::Logistic | Self::Tanh)
    }

    /// The output that stands for "off", where 1 stands for "on".
    pub fn off(self) -> f32 {
        match self {
            Self::Identity | Self::Tanh => -1.0,
            Self::Logistic | Self::Relu | Self::Step | Self::Softmax => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Activation {
    pub function: Function,
    /// k in logistic(ka) and tanh(ka). The other functions have none.
    pub slope: f32,
}

impl From<Function> for Activation {
    fn from(function: Function) -> Self {
        function.with_slope(1.0)
    }
}

impl Activation {
    /// z = g(u)
    #[inline(always)]
    pub fn apply(self, sums: &Signals, outputs: &mut Signals) {
        let k = self.slope;
        match self.function {
            Function::Identity => combine(outputs, sums, |_, u| u),
            Function::Logistic => combine(outputs, sums, |_, u| kernel::logistic(k * u)),
            Function::Tanh => combine(outputs, sums, |_, u| kernel::tanh(k * u)),
            Function::Relu => combine(outputs, sums, |_, u| u & u.simd_gt(Lanes::ZERO)),
            Function::Step => combine(outputs, sums, |_, u| Lanes::ONE & u.simd_gt(Lanes::ZERO)),
            Function::Softmax => softmax(sums, outputs),
        }
    }

    /// Multiplies each signal by g′(u), which is cheapest to find from z = g(u).
    #[inline(always)]
    pub fn scale_by_derivative(self, outputs: &Signals, signals: &mut Signals) {
        let k = self.slope;
        match self.function {
            Function::Logistic => combine(signals, outputs, |s, z| s * (k * z * (1.0 - z))),
            Function::Tanh => combine(signals, outputs, |s, z| s * (k * (1.0 - z * z))),
            Function::Relu => combine(signals, outputs, |s, z| s & z.simd_gt(Lanes::ZERO)),
            Function::Step => signals.lanes_mut().fill(Lanes::ZERO),
            // Softmax only meets cross-entropy, whose own derivative cancels it.
            Function::Identity | Function::Softmax => {}
        }
    }

    /// g(u) and g′(u) for a single sum.
    pub fn at(self, sum: f32) -> (f32, f32) {
        let [mut sums, mut outputs, mut derivative] = [(); 3].map(|()| Signals::zeros(1, 1));
        (sums[(0, 0)], derivative[(0, 0)]) = (sum, 1.0);
        self.apply(&sums, &mut outputs);
        self.scale_by_derivative(&outputs, &mut derivative);
        (outputs[(0, 0)], derivative[(0, 0)])
    }
}

#[inline(always)]
fn combine(values: &mut Signals, with: &Signals, f: impl Fn(Lanes, Lanes) -> Lanes) {
    values.lanes_mut().iter_mut().zip(with.lanes()).for_each(|(v, &w)| *v = f(*v, w));
}

/// yᵢ = e^aᵢ / Σₖ e^aₖ, after subtracting the largest a so that nothing overflows.
fn softmax(sums: &Signals, outputs: &mut Signals) {
    let units = 0..sums.units();
    for pattern in 0..sums.patterns() {
        let largest = sums.pattern(pattern).fold(f32::MIN, |a, b| if b > a { b } else { a });
        units.clone().for_each(|unit| outputs[(unit, pattern)] = sums[(unit, pattern)] - largest);
    }
    outputs.lanes_mut().iter_mut().for_each(|y| *y = kernel::exp(*y));
    for pattern in 0..sums.patterns() {
        let total: f32 = outputs.pattern(pattern).sum();
        units.clone().for_each(|unit| outputs[(unit, pattern)] /= total);
    }
}
