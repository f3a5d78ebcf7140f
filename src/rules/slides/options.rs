//! The choice of a schedule, and the variants that the slides mention.

use crate::mlp::Loss;
use crate::train::Settings;
use crate::train::settings::{Growing, Recipe, Shapes, Update};

/// How units are trained.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Schedule {
    #[default]
    Automatic,
    Slides(Slides),
}

impl Schedule {
    pub fn of(settings: &Settings) -> Self {
        match settings.recipe {
            Recipe::Automatic => Self::Automatic,
            Recipe::Slides => Self::Slides(Slides::of(settings)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slides {
    /// Without them an R-unit weighs the numbers themselves, and its border is oblique.
    pub l_units: bool,
    pub shapes: Shapes,
    pub loss: Loss,
    pub growing: Growing,
    pub update: Update,
    /// How many R-units are trained at a time. It is taken to be from 1 to [`Slides::MOST_AT_ONCE`].
    pub at_once: usize,
}

impl Slides {
    pub const MOST_AT_ONCE: usize = 4;

    pub fn of(settings: &Settings) -> Self {
        Self {
            l_units: settings.l_units,
            shapes: settings.shapes,
            loss: settings.unit_loss,
            growing: settings.growing,
            update: settings.unit_update,
            at_once: settings.at_once as usize,
        }
    }
}

impl Default for Slides {
    fn default() -> Self {
        Self::of(&Settings::default())
    }
}
