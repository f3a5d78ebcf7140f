//! The choices that the table offers for learning rules.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Recipe {
    #[strum(message = "Automatic")]
    Automatic,
    #[strum(message = "The slides’")]
    Slides,
}

/// The L-units that each number gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Shapes {
    /// Window, complement, above and below.
    #[strum(message = "All four")]
    Four,
    #[strum(message = "Above, below")]
    OneSided,
}

/// What grows to make an R-unit crisp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Growing {
    #[strum(message = "The slope T")]
    Slope,
    /// a, and with it the weights, while T stays as it is.
    #[strum(message = "The wells’ a", serialize = "a")]
    OuterWell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Update {
    #[strum(message = "Gradient")]
    Gradient,
    #[strum(message = "Alopex")]
    Alopex,
}
