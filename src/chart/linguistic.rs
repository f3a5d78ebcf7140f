//! A network of two hidden sigmoids on one input, seen as an L-unit of each shape.

use super::{Axis, Doubles, Plane, Scatter};
use crate::mlp::{Pass, WeightId};
use crate::train::Run;

/// Lines are x, y, x, y, …
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Linguistic {
    pub x: Axis,
    /// b and b′, where s and s′ pass ½.
    pub biases: [f32; 2],
    pub sigmoids: [Doubles; 2],
    pub shapes: Vec<ShapeFit>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct ShapeFit {
    pub name: &'static str,
    pub line: Doubles,
    /// Each row, at the truth value that it should get.
    pub targets: Scatter,
}

/// A name, L from s and s′, and which of three classes, from the lowest up, it should be true of.
type Shape = (&'static str, fn(f64, f64) -> f64, [bool; 3]);

const SHAPES: [Shape; 4] = [
    ("Window: s − s′", |s, upper| s - upper, [false, true, false]),
    ("Complement: 1 − s + s′", |s, upper| 1.0 - s + upper, [true, false, true]),
    ("Below: 1 − s", |s, _| 1.0 - s, [true, false, false]),
    ("Above: s′", |_, upper| upper, [false, false, true]),
];

impl Linguistic {
    /// None unless there are three classes, and two hidden units that each see the same one input.
    pub fn new(run: &Run) -> Option<Self> {
        const POINTS: usize = 300;
        let (network, table) = (run.network(), run.rows().table());
        let inputs = table.inputs().len();
        let weight = |unit, input| network[WeightId { layer: 0, unit, input }];
        if network.sizes() != [inputs, 2, 3] || inputs < 2 {
            return None;
        }
        let sees_only = |seen: usize| {
            (0..inputs)
                .all(|at| [0, 1].map(|unit| weight(unit, at + 1)) == [f32::from(at == seen); 2])
        };
        let across = (0..inputs).find(|&input| sees_only(input))?;
        let plane = Plane::of(run, Some((across, (across + 1) % inputs)));
        let xs = plane.columns(POINTS);
        let grid = run.encoder().unlabelled(xs.iter().map(|&x| plane.row_at(x, 0.0)));
        let mut outputs = Vec::new();
        network.forward_all(&grid, &mut Pass::new(network), |pass| {
            let hidden = &pass.stages()[1].outputs;
            outputs
                .extend(hidden.unit(0).iter().zip(hidden.unit(1)).map(|(&s, &upper)| (s, upper)));
        });
        let line = |truth: fn(f64, f64) -> f64| {
            let along = xs.iter().zip(&outputs);
            along.flat_map(|(&x, &(s, upper))| [x, truth(s.into(), upper.into())]).collect()
        };
        let fit = |(name, truth, is_true_of): Shape| {
            let mut targets = Scatter::new(table, run.rows().roles(), &plane);
            for (point, &class) in targets.points.0.chunks_mut(2).zip(targets.classes.iter()) {
                point[1] = is_true_of[usize::from(class)].into();
            }
            ShapeFit { name, line: line(truth), targets }
        };
        Some(Self {
            biases: [0, 1].map(|unit| -weight(unit, 0)),
            sigmoids: [line(|s, _| s), line(|_, upper| upper)],
            shapes: SHAPES.map(fit).into(),
            x: plane.x,
        })
    }
}
