//! Activation functions g, each beside its derivative g′.

use super::kernel::{Functions, Lanes, Signals, Storage};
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
    pub fn apply<S: Storage>(self, sums: &Signals<S>, outputs: &mut Signals<S>, f: &Functions) {
        let (k, layer) = (self.slope, (sums, outputs, f));
        match self.function {
            Function::Identity => map(layer, 1.0, |_, u| u),
            Function::Logistic => map(layer, k, Functions::logistic),
            // The usual slope spares a multiplication.
            Function::Tanh if k == 1.0 => map(layer, 1.0, Functions::tanh),
            Function::Tanh => map(layer, k, Functions::tanh),
            Function::Relu => map(layer, 1.0, |_, u| u & u.simd_gt(Lanes::ZERO)),
            Function::Step => map(layer, 1.0, |_, u| Lanes::ONE & u.simd_gt(Lanes::ZERO)),
            Function::Softmax => softmax(sums, layer.1),
        }
    }

    /// Multiplies each signal by g′(u), which is cheapest to find from z = g(u).
    #[inline(always)]
    pub fn scale_by_derivative<S: Storage>(self, outputs: &Signals<S>, signals: &mut Signals<S>) {
        let k = self.slope;
        match self.function {
            Function::Logistic => combine(signals, outputs, |s, z| s * (k * z * (1.0 - z))),
            Function::Tanh if k == 1.0 => combine(signals, outputs, |s, z| s * (1.0 - z * z)),
            Function::Tanh => combine(signals, outputs, |s, z| s * (k * (1.0 - z * z))),
            Function::Relu => combine(signals, outputs, |s, z| s & z.simd_gt(Lanes::ZERO)),
            Function::Step => combine(signals, outputs, |_, _| Lanes::ZERO),
            // Softmax only meets cross-entropy, whose own derivative cancels it.
            Function::Identity | Function::Softmax => {}
        }
    }

    /// g(u) and g′(u) for a single sum.
    pub fn at(self, sum: f32) -> (f32, f32) {
        let [mut sums, mut outputs, mut derivative] =
            [(); 3].map(|()| Signals::<[Lanes; 1]>::for_one_pattern(1));
        (sums[(0, 0)], derivative[(0, 0)]) = (sum, 1.0);
        self.apply(&sums, &mut outputs, Functions::get());
        self.scale_by_derivative(&outputs, &mut derivative);
        (outputs[(0, 0)], derivative[(0, 0)])
    }
}

/// z = g(ku)
#[inline(always)]
fn map<S: Storage>(
    (sums, outputs, functions): (&Signals<S>, &mut Signals<S>, &Functions),
    k: f32,
    g: impl Fn(&Functions, Lanes) -> Lanes,
) {
    // A copy can stay in registers for the whole loop.
    let functions = *functions;
    for (z, &u) in outputs.lanes_mut().iter_mut().zip(sums.lanes()) {
        *z = g(&functions, k * u);
    }
}

#[inline(always)]
fn combine<S: Storage>(
    values: &mut Signals<S>,
    with: &Signals<S>,
    f: impl Fn(Lanes, Lanes) -> Lanes,
) {
    for (value, &other) in values.lanes_mut().iter_mut().zip(with.lanes()) {
        *value = f(*value, other);
    }
}

/// yᵢ = e^aᵢ / Σₖ e^aₖ, after subtracting the largest a so that nothing overflows.
#[inline(never)]
fn softmax<S: Storage>(sums: &Signals<S>, outputs: &mut Signals<S>) {
    let units = 0..sums.units();
    for pattern in 0..sums.patterns() {
        let largest = sums.pattern(pattern).fold(f32::MIN, |a, b| if b > a { b } else { a });
        units.clone().for_each(|unit| outputs[(unit, pattern)] = sums[(unit, pattern)] - largest);
    }
    let functions = *Functions::get();
    outputs.lanes_mut().iter_mut().for_each(|y| *y = functions.exp(*y));
    for pattern in 0..sums.patterns() {
        let total: f32 = outputs.pattern(pattern).sum();
        units.clone().for_each(|unit| outputs[(unit, pattern)] /= total);
    }
}
