//! What a network answers all over the plane.

use super::grid::Grid;
use super::{Bulk, Bytes, Doubles, Floats, Plane, border};
use crate::data::Encoder;
use crate::mlp::Network;
use crate::mlp::kernel::{LANES, Lanes};
use std::array::from_fn;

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
    /// None for a plane that shows a curve.
    pub fn new(plane: &Plane, side: usize, network: &Network, encoder: &Encoder) -> Option<Self> {
        plane.up?;
        let grid = Grid::new(plane, encoder, side);
        let (cells, mut outputs) = (grid.cells(), grid.outputs(network, network.layers().len()));
        let supports: Vec<_> =
            (0..encoder.output_units().max(2)).map(|class| encoder.support_for(class)).collect();
        // The last vector may reach past the end.
        outputs.extend([0.0; LANES]);

        let standings = |cell: usize| {
            winners_and_leads(supports.iter().map(|(unit, support)| {
                let outputs = &outputs[unit * cells + cell..][..LANES];
                Lanes::from(from_fn::<_, LANES, _>(|lane| support(outputs[lane])))
            }))
        };
        let (mut classes, mut leads) =
            (vec![[0; LANES]; cells.div_ceil(LANES)], vec![[0; LANES]; cells.div_ceil(LANES)]);
        for (place, (classes, leads)) in classes.iter_mut().zip(&mut leads).enumerate() {
            [*classes, *leads] = standings(place * LANES).map(bytes);
        }
        let [classes, leads] = [classes, leads].map(|bytes| {
            let mut bytes = bytes.into_flattened();
            bytes.truncate(cells);
            Bulk(bytes)
        });
        let support = |cell: usize, class: usize| {
            (supports[class].1)(outputs[supports[class].0 * cells + cell])
        };
        Some(Self { side, border: Bulk(border::trace(side, &classes, support)), classes, leads })
    }
}

/// For four cells, from each class's support there. A lead of 1 becomes 255.
#[inline(always)]
fn winners_and_leads(mut supports: impl Iterator<Item = Lanes>) -> [Lanes; 2] {
    let (mut best, mut second) = (supports.next().unwrap_or_default(), Lanes::splat(f32::MIN));
    let (mut winner, mut class) = (Lanes::ZERO, Lanes::ZERO);
    for support in supports {
        class += Lanes::ONE;
        winner = support.simd_gt(best).select(class, winner);
        (best, second) = (best.fast_max(support), second.fast_max(best.fast_min(support)));
    }
    [winner, 255.0 * (best - second)]
}

/// Rounded down, and held to 0..=255.
#[inline(always)]
fn bytes(values: Lanes) -> [u8; LANES] {
    values
        .fast_max(Lanes::ZERO)
        .fast_min(Lanes::splat(255.0))
        .trunc_int()
        .to_array()
        .map(|value| value as u8)
}

/// The network's answer across the plane, as x, y, x, y, … None for a plane of two inputs.
pub fn fitted_curve(plane: &Plane, network: &Network, encoder: &Encoder) -> Option<Doubles> {
    const POINTS: usize = 256;
    plane.up.is_none().then(|| {
        let outputs = Grid::new(plane, encoder, POINTS).outputs(network, network.layers().len());
        let answer = |cell: usize| {
            encoder.answer(&outputs.chunks(POINTS).map(|y| y[cell]).collect::<Vec<_>>())
        };
        plane
            .columns(POINTS)
            .into_iter()
            .enumerate()
            .flat_map(|(cell, x)| [x, answer(cell)])
            .collect()
    })
}
