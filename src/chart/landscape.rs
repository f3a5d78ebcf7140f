//! An error surface as heights and contour lines.

use super::{Bulk, Floats, border};
use crate::train::study::Surface;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Landscape {
    pub side: usize,
    pub reach: f32,
    pub lowest: f64,
    pub highest: f64,
    /// From 0 at the lowest error to 1 at the highest, in rows from the top down.
    pub heights: Floats,
    /// Line segments as x₁, y₁, x₂, y₂ in 0..1 from the top left.
    pub contours: Floats,
}

impl Landscape {
    const BANDS: f32 = 14.0;

    /// The surface must be finished.
    pub fn new(surface: &Surface) -> Self {
        let (lowest, highest) = surface.range();
        let height =
            |error: &f64| ((error - lowest) / (highest - lowest).max(1e-12)).min(1.0) as f32;
        let heights: Floats = surface.errors.iter().map(height).collect();
        // By the square root, which spaces a bowl's contours evenly.
        let levels: Vec<f32> = heights.iter().map(|height| Self::BANDS * height.sqrt()).collect();
        let contours_at = |band: u8| {
            let above: Vec<u8> =
                levels.iter().map(|&level| u8::from(level > band.into())).collect();
            border::trace(Surface::SIDE, &above, |cell, side| {
                side as f32 * (levels[cell] - f32::from(band))
            })
        };
        let contours = Bulk((1..Self::BANDS as u8).flat_map(contours_at).collect());
        Self { side: Surface::SIDE, reach: surface.reach, lowest, highest, heights, contours }
    }
}
