//! The data sets that come with Glassnet.

mod generated;
mod iris;
mod monks;
mod stored;

use super::Table;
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
    #[strum(message = "Diagonal")]
    Diagonal,
    #[strum(message = "Three blobs")]
    Blobs,
    #[strum(message = "Iris")]
    Iris,
    #[strum(message = "Penguins")]
    Penguins,
    #[strum(message = "Wisconsin")]
    Wisconsin,
    #[strum(message = "Mushroom")]
    Mushroom,
    #[strum(message = "Monks 1", serialize = "monks-1")]
    Monks1,
    #[strum(message = "Monks 2", serialize = "monks-2")]
    Monks2,
    #[strum(message = "Monks 3", serialize = "monks-3")]
    Monks3,
    #[strum(message = "Sine curve")]
    Sine,
    #[strum(message = "Bump curve")]
    Bump,
    #[strum(message = "Stairs curve")]
    Stairs,
    /// No points: the user draws them.
    #[strum(message = "Draw your own")]
    Blank,
    /// No rows: they come from the user's file.
    #[strum(message = "Your own data")]
    Own,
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
        let no_rows = || generated::gate(sample, |a, _| a).select(&[]);
        match self {
            Self::Xor => generated::gate(sample, |a, b| a != b),
            Self::And => generated::gate(sample, |a, b| a && b),
            Self::Or => generated::gate(sample, |a, b| a || b),
            Self::Circle => generated::circle(sample),
            Self::Moons => generated::moons(sample),
            Self::Spiral => generated::spiral(sample),
            Self::Checkerboard => generated::checkerboard(sample),
            Self::Diagonal => generated::diagonal(sample),
            Self::Blobs => generated::blobs(sample),
            Self::Sine => generated::curve(sample, generated::sine),
            Self::Bump => generated::curve(sample, generated::bump),
            Self::Stairs => generated::curve(sample, generated::stairs),
            Self::Blank => generated::blobs(Sample { size: 0, ..sample }),
            _ => self.fixed_table().unwrap_or_else(no_rows),
        }
    }

    /// Not inlined, so that the page's first visit does without it.
    #[inline(never)]
    fn fixed_table(self) -> Option<Table> {
        match self {
            Self::Iris => Some(iris::table()),
            Self::Monks1 => Some(monks::first()),
            Self::Monks2 => Some(monks::second()),
            Self::Monks3 => Some(monks::third()),
            _ => stored::text(self).and_then(stored::table),
        }
    }

    /// Whether the page fetches it as a file when it is first wanted. In the page's build of the
    /// core, [`DataSet::table`] has no rows for it.
    pub fn is_stored(self) -> bool {
        matches!(self, Self::Penguins | Self::Wisconsin | Self::Mushroom)
    }

    /// The table in such a file; none if the text is not one.
    pub fn table_in(file: &str) -> Option<Table> {
        stored::table(file)
    }

    /// Whether size and noise apply.
    pub fn is_generated(self) -> bool {
        self != Self::Blank && self.stage().is_some()
    }

    /// Whether the target is a number rather than a class.
    pub fn is_curve(self) -> bool {
        matches!(self, Self::Sine | Self::Bump | Self::Stairs)
    }

    /// The span that a plot shows at least, on each axis, so that it stays still as points change.
    pub fn stage(self) -> Option<(f64, f64)> {
        match self {
            Self::Iris | Self::Penguins | Self::Wisconsin | Self::Mushroom | Self::Own => None,
            Self::Monks1 | Self::Monks2 | Self::Monks3 => None,
            Self::Xor | Self::And | Self::Or => Some((-0.5, 1.5)),
            _ => Some((-1.2, 1.2)),
        }
    }

    pub fn credit(self) -> Option<&'static str> {
        Some(match self {
            Self::Iris => iris::CREDIT,
            Self::Penguins => {
                "Measured by K. Gorman, Palmer Station LTER, and published by A. Horst, A. Hill \
                 and K. Gorman (2020). CC0."
            }
            Self::Wisconsin => {
                "Breast tumours graded by W. H. Wolberg, University of Wisconsin Hospitals \
                 (1990). UCI Machine Learning Repository, CC BY 4.0."
            }
            Self::Mushroom => {
                "Drawn from the Audubon Society Field Guide (1981), and given by J. Schlimmer. \
                 UCI Machine Learning Repository, CC BY 4.0. No guide to what is safe to eat."
            }
            Self::Monks1 | Self::Monks2 | Self::Monks3 => {
                "A problem set by S. Thrun and others (1991): all 432 robots, without noise."
            }
            _ => return None,
        })
    }
}
