//! What a network answers all over the plane.

use super::bytes::{STRETCH, bytes};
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
        // The last stretch may reach past the end.
        outputs.extend([0.0; STRETCH]);

        let (mut classes, mut leads) =
            (Vec::with_capacity(cells + STRETCH), Vec::with_capacity(cells + STRETCH));
        for first in (0..cells).step_by(STRETCH) {
            let standings = from_fn(|group| {
                let four = |unit: usize| {
                    Lanes::from(
                        outputs[unit * cells + first + group * LANES..][..LANES].as_chunks().0[0],
                    )
                };
                winners_and_leads(supports.iter().map(|support| support.given(four(support.unit))))
            });
            classes.extend(bytes(standings.map(|[winners, _]| winners)));
            leads.extend(bytes(standings.map(|[_, leads]| leads)));
        }
        classes.truncate(cells);
        leads.truncate(cells);
        let support = |cell: usize, class: usize| {
            supports[class].given(outputs[supports[class].unit * cells + cell])
        };
        let border = Bulk(border::trace(side, &classes, support));
        Some(Self { side, classes: Bulk(classes), leads: Bulk(leads), border })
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
