//! Points with a network's answers behind them: over its inputs, or over its last hidden layer.

use super::{Doubles, Plane, Regions, Scatter, fitted_curve};
use crate::data::{Column, Encoder, Role, Scaling, Table};
use crate::mlp::{Function, Network, Pass};
use crate::train::{Rows, Run};
use std::cell::RefCell;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Plot {
    pub plane: Plane,
    pub scatter: Scatter,
    /// On a plane of two inputs.
    pub regions: Option<Regions>,
    /// On a plane of one input and the target.
    pub fit: Option<Doubles>,
}

impl Plane {
    /// The plane of a run's inputs.
    pub fn of(run: &Run, axes: Option<(usize, usize)>) -> Self {
        let rows = run.rows();
        Self::new(rows.table(), &rows.of(Role::Training), axes, run.settings().data.stage())
    }
}

/// Keeps the plane and the points from one plot to the next: they take passes over every cell.
#[derive(Default)]
pub struct Backdrop(RefCell<Option<Kept>>);

struct Kept {
    rows: Rows,
    axes: Option<(usize, usize)>,
    plane: Plane,
    scatter: Scatter,
}

impl Backdrop {
    pub fn plot(&self, run: &Run, axes: Option<(usize, usize)>, side: usize) -> Plot {
        let (rows, mut kept) = (run.rows(), self.0.borrow_mut());
        kept.take_if(|kept| kept.axes != axes || !kept.rows.is_copy_of(rows));
        let Kept { plane, scatter, .. } = kept.get_or_insert_with(|| {
            let plane = Plane::of(run, axes);
            Kept {
                rows: rows.clone(),
                axes,
                scatter: Scatter::new(rows.table(), rows.roles(), &plane),
                plane,
            }
        });
        Plot::new(plane.clone(), scatter.clone(), side, run.network(), run.encoder())
    }
}

impl Plot {
    pub fn of_inputs(run: &Run, axes: Option<(usize, usize)>, side: usize) -> Self {
        Backdrop::default().plot(run, axes, side)
    }

    /// The rows as the output layer sees them. None without a hidden layer.
    pub fn of_hidden_space(run: &Run, units: Option<(usize, usize)>, side: usize) -> Option<Self> {
        let (network, given) = (run.network(), run.rows().table());
        let stage = network.layers().len() - 1;
        let layer = &network.layers()[stage.checked_sub(1)?];
        let mut outputs = vec![Vec::new(); layer.units()];
        let patterns = run.encoder().patterns(given, &given.all_rows());
        network.forward_all(&patterns, &mut Pass::new(network), |pass| {
            for (unit, values) in outputs.iter_mut().enumerate() {
                values
                    .extend(pass.stages()[stage].outputs.unit(unit).iter().map(|&z| f64::from(z)));
            }
        });
        let column = |(unit, values)| Column::numbers(&format!("neuron {}", unit + 1), values);
        let table = Table::new(
            outputs.into_iter().enumerate().map(column).collect(),
            given.target().clone(),
        )
        .ok()?;

        let training = run.rows().of(Role::Training);
        let lowest = if layer.activation().function == Function::Relu {
            0.0
        } else {
            layer.activation().function.off().into()
        };
        let margin = 0.1 * (1.0 - lowest);
        let plane = Plane::new(
            &table,
            &training,
            units.or(Some((0, 1))),
            Some((lowest - margin, 1.0 + margin)),
        );
        let unscaled = Encoder::fit(&table, &training, Scaling::None, run.settings().coding());
        let encoder = unscaled.with_target_of(run.encoder());
        let scatter = Scatter::new(&table, run.rows().roles(), &plane);
        Some(Self::new(plane, scatter, side, &network.output_layer(), &encoder))
    }

    fn new(
        plane: Plane,
        scatter: Scatter,
        side: usize,
        network: &Network,
        encoder: &Encoder,
    ) -> Self {
        Self {
            scatter,
            regions: Regions::new(&plane, side, network, encoder),
            fit: fitted_curve(&plane, network, encoder),
            plane,
        }
    }
}
