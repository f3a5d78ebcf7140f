//! The data sets that come with Glassnet.

use super::{Table, generated, iris};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DataSet {
    #[strum(message = "XOR")]
    Xor,
    #[strum(message = "AND")]
    And,
    #[strum(message = "OR")]
    Or,
    #[strum(message = "Circle")]
    Circle,
    #[strum(message = "Moons")]
    Moons,
    #[strum(message = "Spiral")]
    Spiral,
    #[strum(message = "Checkerboard")]
    Checkerboard,
    #[strum(message = "Three blobs")]
    Blobs,
    #[strum(message = "Iris")]
    Iris,
    #[strum(message = "Sine curve")]
    Sine,
    #[strum(message = "Bump curve")]
    Bump,
    #[strum(message = "Stairs curve")]
    Stairs,
    /// No points: the user draws them.
    #[strum(message = "Draw your own")]
    Blank,
}

/// Which points of a generated set to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub size: usize,
    /// The standard deviation of Gaussian noise: on the inputs of classes, on the target of curves.
    pub noise: f64,
    pub seed: u32,
}

impl DataSet {
    /// The rows. A measured set ignores `sample`.
    pub fn table(self, sample: Sample) -> Table {
        match self {
            Self::Xor => generated::gate(sample, |a, b| a != b),
            Self::And => generated::gate(sample, |a, b| a && b),
            Self::Or => generated::gate(sample, |a, b| a || b),
            Self::Circle => generated::circle(sample),
            Self::Moons => generated::moons(sample),
            Self::Spiral => generated::spiral(sample),
            Self::Checkerboard => generated::checkerboard(sample),
            Self::Blobs => generated::blobs(sample),
            Self::Iris => iris::table(),
            Self::Sine => generated::curve(sample, generated::sine),
            Self::Bump => generated::curve(sample, generated::bump),
            Self::Stairs => generated::curve(sample, generated::stairs),
            Self::Blank => generated::blobs(Sample { size: 0, ..sample }),
        }
    }

    /// Whether size and noise apply.
    pub fn is_generated(self) -> bool {
        !matches!(self, Self::Iris | Self::Blank)
    }

    /// Whether the target is a number rather than a class.
    pub fn is_curve(self) -> bool {
        matches!(self, Self::Sine | Self::Bump | Self::Stairs)
    }

    /// The span that a plot shows at least, on each axis, so that it stays still as points change.
    pub fn stage(self) -> Option<(f64, f64)> {
        match self {
            Self::Iris => None,
            Self::Xor | Self::And | Self::Or => Some((-0.5, 1.5)),
            _ => Some((-1.2, 1.2)),
        }
    }

    pub fn credit(self) -> Option<&'static str> {
        (self == Self::Iris).then_some(iris::CREDIT)
    }
}
