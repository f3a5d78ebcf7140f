//! What the page asks to see of a run, and the answer.

use crate::chart::{Diagram, Doubles, Plane, Regions, Scatter, Window, fitted_curve};
use crate::data::Role;
use crate::mlp::WeightId;
use crate::train::{Curve, Mark, Measures, Run};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct View {
    /// The inputs across and up.
    axes: Option<(usize, usize)>,
    /// Given when the network is drawn.
    window: Option<Window>,
    selected: Option<WeightId>,
    /// A moving picture may be coarser than a still one.
    moving: bool,
}

impl View {
    pub fn plane(&self, run: &Run) -> Plane {
        let rows = run.rows();
        Plane::new(rows.table(), &rows.of(Role::Training), self.axes, run.settings().data.stage())
    }

    /// The side of a grid that stays quick to compute, however large the network.
    fn side(&self, run: &Run, coarsest: usize, finest: usize) -> usize {
        let weight_visits = if self.moving { 20_000_000 } else { 400_000_000 };
        (weight_visits / run.network().weight_count()).isqrt().clamp(coarsest, finest)
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    epoch: u64,
    /// How many training patterns the epoch under way has presented.
    presented: usize,
    /// The row presented last, while an epoch is under way.
    latest_row: Option<usize>,
    /// The numbers of inputs, hidden units and outputs.
    sizes: Vec<usize>,
    /// For training, validation and test, as are the curves.
    scores: Vec<Measures>,
    curves: Vec<Doubles>,
    ghost: Option<Doubles>,
    marks: Vec<Mark>,
    best_epoch: Option<u64>,
    plane: Plane,
    scatter: Scatter,
    regions: Option<Regions>,
    fit: Option<Doubles>,
    diagram: Option<Diagram>,
    /// The value of the selected weight.
    selected: Option<f32>,
    /// Whether the run holds anything that its settings do not tell.
    edited: bool,
}

impl Snapshot {
    pub fn new(run: &Run, previous: Option<&Run>, edited: bool, view: &View) -> Self {
        let (trainer, network, rows) = (&run.trainer, run.network(), run.rows());
        let plane = view.plane(run);
        let comparable =
            |old: &&Run| old.settings().data == run.settings().data && old.trainer.has_started();
        Self {
            epoch: trainer.epoch(),
            presented: trainer.presented().len(),
            latest_row: trainer
                .presented()
                .last()
                .map(|&pattern| rows.of(Role::Training)[pattern as usize]),
            sizes: network.sizes(),
            scores: Role::ALL.map(|role| run.score(role)).into(),
            curves: Role::ALL.map(|role| flat(trainer.history().curve(role))).into(),
            ghost: previous
                .filter(comparable)
                .map(|old| flat(old.trainer.history().curve(Role::Training))),
            marks: trainer.history().marks().to_vec(),
            best_epoch: trainer.best_epoch(),
            scatter: Scatter::new(rows.table(), rows.roles(), &plane),
            regions: Regions::new(&plane, view.side(run, 20, 112), network, run.encoder()),
            fit: fitted_curve(&plane, network, run.encoder()),
            diagram: view
                .window
                .as_ref()
                .map(|w| Diagram::new(run, &plane, w, view.side(run, 12, 32))),
            selected: view.selected.filter(|&id| network.contains(id)).map(|id| network[id]),
            edited: edited || rows.has_drawn_points() || !trainer.history().marks().is_empty(),
            plane,
        }
    }
}

fn flat(curve: &Curve) -> Doubles {
    curve.points().into_iter().flat_map(|(epoch, error)| [epoch as f64, error]).collect()
}
