//! How error signals become changes of the weights.

use super::Penalty;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// The lecture's: change(t) = η·δ·x + α·change(t − 1).
    #[default]
    #[strum(message = "Momentum")]
    Momentum,
    /// Each weight moves by about η, along a running mean of its gradient that decays by α.
    #[strum(message = "Adam")]
    Adam,
    /// Each weight moves by exactly η, one way or the other, and no gradient is used.
    #[strum(message = "Alopex")]
    Alopex,
}

/// How the patterns of a batch make one change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Combine {
    /// Keeps one rate usable at every batch size.
    #[default]
    #[strum(message = "Their mean")]
    Mean,
    /// As in the lecture.
    #[strum(message = "Their sum")]
    Sum,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rule {
    pub method: Method,
    /// η
    pub rate: f32,
    /// α
    pub momentum: f32,
    pub combine: Combine,
    pub penalty: Penalty,
    /// λ of the penalty on the mapping's curvature. Alopex does without.
    pub smoothness: f32,
    /// After each update, weights smaller than this become 0.
    pub prune: f32,
    /// Whether after each update every weight goes to the nearest well of the penalty.
    pub snap: bool,
}

impl Rule {
    pub(super) fn rounds(&self) -> bool {
        self.prune > 0.0 || self.snap
    }
}
