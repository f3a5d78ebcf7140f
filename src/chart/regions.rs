//! What a network answers all over the plane.

use super::grid::Grid;
use super::{Bulk, Bytes, Doubles, Floats, Plane, border};
use crate::data::Encoder;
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
    /// None for a plane that shows a curve.
    pub fn new(plane: &Plane, side: usize, network: &Network, encoder: &Encoder) -> Option<Self> {
        plane.up?;
        let outputs = Grid::new(plane, encoder, side).outputs(network, network.layers().len());
        let of_class = |class| {
            let (unit, support) = encoder.support_for(class);
            outputs[unit].iter().map(|&y| support(y)).collect()
        };
        Some(Self::of_supports(side, &(0..outputs.len().max(2)).map(of_class).collect::<Vec<_>>()))
    }

    /// Takes each class's support in every cell. It goes a class at a time, which suits SIMD.
    fn of_supports(side: usize, supports: &[Vec<f32>]) -> Self {
        let mut best = supports[0].clone();
        let (mut second, mut winners) = (vec![f32::MIN; best.len()], vec![0_u32; best.len()]);
        for (class, supports) in (1..).zip(&supports[1..]) {
            let standings = best.iter_mut().zip(&mut second).zip(&mut winners);
            for (((best, second), winner), &support) in standings.zip(supports) {
                let wins = support > *best;
                let loser = if wins { *best } else { support };
                *second = if loser > *second { loser } else { *second };
                (*best, *winner) =
                    (if wins { support } else { *best }, if wins { class } else { *winner });
            }
        }
        let classes: Bytes = winners.iter().map(|&class| class as u8).collect();
        let lead =
            |(best, second): (&f32, &f32)| ((255.0 * (best - second)) as i32).clamp(0, 255) as u8;
        let border = Bulk(border::trace(side, &classes, |cell, class| supports[class][cell]));
        Self { side, classes, leads: best.iter().zip(&second).map(lead).collect(), border }
    }
}

/// The network's answer across the plane, as x, y, x, y, … None for a plane of two inputs.
pub fn fitted_curve(plane: &Plane, network: &Network, encoder: &Encoder) -> Option<Doubles> {
    const POINTS: usize = 256;
    plane.up.is_none().then(|| {
        let outputs = Grid::new(plane, encoder, POINTS).outputs(network, network.layers().len());
        let answer =
            |cell: usize| encoder.answer(&outputs.iter().map(|y| y[cell]).collect::<Vec<_>>());
        plane
            .columns(POINTS)
            .into_iter()
            .enumerate()
            .flat_map(|(cell, x)| [x, answer(cell)])
            .collect()
    })
}
