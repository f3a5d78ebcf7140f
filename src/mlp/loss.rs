//! Measures of error, each beside the output error signal Δ = −∂E/∂a that it gives.

use super::kernel::{Lanes, Signals, Storage};
use super::{Activation, Function};
use serde::{Deserialize, Serialize};
use std::array::from_fn;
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
pub enum Loss {
    /// E = ½ Σ (d − y)²
    #[strum(message = "Squared error")]
    Squared,
    /// E = −Σ d ln y, and for logistic outputs also −Σ (1 − d) ln(1 − y).
    #[strum(message = "Cross-entropy")]
    CrossEntropy,
}

/// In `f32`, 1 − y is either 0 or at least this. Counting smaller chances as this keeps E finite.
const LEAST_CHANCE: f32 = f32::EPSILON / 2.0;

impl Loss {
    pub fn suits(self, output: Function) -> bool {
        match self {
            Self::Squared => output != Function::Softmax,
            Self::CrossEntropy => matches!(output, Function::Logistic | Function::Softmax),
        }
    }

    /// E for each pattern and output unit, given the target d and the output y.
    #[inline(always)]
    pub fn of_unit(self, output: Function, d: f32, y: f32) -> f32 {
        let surprise = |share: f32, chance: f32| match share {
            0.0 => 0.0,
            _ => -share * libm::logf(if chance < LEAST_CHANCE { LEAST_CHANCE } else { chance }),
        };
        match (self, output) {
            (Self::Squared, _) => 0.5 * (d - y) * (d - y),
            (Self::CrossEntropy, Function::Softmax) => surprise(d, y),
            (Self::CrossEntropy, _) => surprise(d, y) + surprise(1.0 - d, 1.0 - y),
        }
    }

    /// Adds each pattern's E in turn.
    pub(super) fn add_errors(self, output: Function, d: &Signals, y: &Signals, total: &mut f64) {
        // With the loss a constant in each arm, squared error compiles to SIMD.
        match self {
            Self::Squared => y.add_up(d, total, |y, d| Self::Squared.of_lanes(output, d, y)),
            Self::CrossEntropy => y.add_up(d, total, |y, d| self.of_lanes(output, d, y)),
        }
    }

    #[inline(always)]
    fn of_lanes(self, output: Function, d: Lanes, y: Lanes) -> Lanes {
        Lanes::from(from_fn(|lane| self.of_unit(output, d.as_array()[lane], y.as_array()[lane])))
    }

    /// Δ = (d − y) g′(a) for squared error. Cross-entropy cancels g′, all but the slope, and the
    /// delta rule of a step unit leaves it out.
    #[inline(always)]
    pub fn error_signals<S: Storage>(
        self,
        output: Activation,
        d: &Signals<S>,
        y: &Signals<S>,
        delta: &mut Signals<S>,
    ) {
        for ((delta, &d), &y) in delta.lanes_mut().iter_mut().zip(d.lanes()).zip(y.lanes()) {
            *delta = d - y;
        }
        match (self, output.function) {
            (_, Function::Softmax | Function::Step) => {}
            (Self::Squared, _) => output.scale_by_derivative(y, delta),
            (Self::CrossEntropy, _) => {
                delta.lanes_mut().iter_mut().for_each(|delta| *delta = output.slope * *delta);
            }
        }
        delta.clear_spare_units();
    }
}
