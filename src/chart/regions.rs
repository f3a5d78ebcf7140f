//! What a network answers all over the plane.

use super::{Bulk, Bytes, Doubles, Floats, Plane, border};
use crate::data::{Encoder, Patterns};
use crate::mlp::Network;

/// A square grid of answers, in rows from the top down.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Regions {
    pub side: usize,
    pub classes: Bytes,
    /// The winning class's lead over the next, from 0 to 255.
    pub leads: Bytes,
    /// Line segments between classes, as x₁, y₁, x₂, y₂ in 0..1 from the top left.
    pub border: Floats,
}

impl Regions {
    /// `grid` holds the network's input for each of `side` × `side` cells.
    pub(super) fn over(grid: &Patterns, side: usize, network: &Network, encoder: &Encoder) -> Self {
        let count = encoder.output_units().max(2);
        let mut supports = Vec::with_capacity(grid.len() * count);
        let (mut classes, mut leads) = (Vec::new(), Vec::new());
        network.for_each_output(grid, |y| {
            let first = supports.len();
            supports.extend((0..count).map(|class| encoder.support(y, class)));
            let (cell, winner) = (&supports[first..], encoder.answer(y) as usize);
            let others = (0..count).filter(|&class| class != winner).map(|class| cell[class]);
            classes.push(winner as u8);
            leads.push((255.0 * (cell[winner] - others.fold(f32::MIN, f32::max))) as u8);
        });
        let border = border::trace(side, &classes, |cell, class| supports[cell * count + class]);
        Self { side, classes: Bulk(classes), leads: Bulk(leads), border: Bulk(border) }
    }

    /// None for a plane that shows a curve.
    pub fn new(plane: &Plane, side: usize, network: &Network, encoder: &Encoder) -> Option<Self> {
        plane.up.map(|_| Self::over(&plane.grid(encoder, side), side, network, encoder))
    }
}

/// The network's answer across the plane, as x, y, x, y, … None for a plane of two inputs.
pub fn fitted_curve(plane: &Plane, network: &Network, encoder: &Encoder) -> Option<Doubles> {
    const POINTS: usize = 256;
    plane.up.is_none().then(|| {
        let mut answers = Vec::new();
        network.for_each_output(&plane.grid(encoder, POINTS), |y| answers.push(encoder.answer(y)));
        plane.columns(POINTS).into_iter().zip(answers).flat_map(<[f64; 2]>::from).collect()
    })
}
