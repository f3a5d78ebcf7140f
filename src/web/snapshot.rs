//! What the page asks to see of a run, and the answer.

use super::settings::Pairs;
use super::studies::StudiesWanted;
use super::study_reports::StudiesReport;
use glassnet::chart::{
    self, ActivationCurves, Backdrop, Diagram, Doubles, LayerSignals, Plot, Window,
};
use glassnet::data::{Encoder, Role};
use glassnet::mlp::{Function, WeightId};
use glassnet::train::{Mark, Measures, Race, Rival, Run};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Only what a panel has asked for is computed.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct View {
    /// The inputs across and up.
    pub axes: Option<(usize, usize)>,
    /// A moving picture may be coarser than a still one.
    pub moving: bool,
    regions: bool,
    window: Option<Window>,
    selected: Option<WeightId>,
    /// The hidden units across and up.
    hidden_space: Option<(usize, usize)>,
    handles: bool,
    parts: bool,
    activation: bool,
    signals: bool,
    /// Whether the error curves count patterns seen rather than epochs.
    by_patterns: bool,
    /// For each rival, the keys and values in which it differs.
    pub rivals: Vec<Vec<(String, String)>>,
    pub studies: StudiesWanted,
}

impl View {
    /// The side of a grid that stays quick to compute, however large the network.
    fn side(&self, run: &Run, coarsest: usize, finest: usize) -> usize {
        let weight_visits = if self.moving { 20_000_000 } else { 400_000_000 };
        (weight_visits / run.network().weight_count()).isqrt().clamp(coarsest, finest)
    }

    fn regions_side(&self, run: &Run) -> usize {
        // Between the cells of a step's grid there is no slope to place the border by.
        let has_steps =
            run.network().layers().iter().any(|l| l.activation().function == Function::Step);
        self.side(run, 20, if has_steps { 320 } else { 112 })
    }

    fn plot(&self, run: &Run, backdrop: &Backdrop) -> Plot {
        backdrop.plot(run, self.axes, if self.regions { self.regions_side(run) } else { 1 })
    }

    fn curve(&self, run: &Run, role: Role) -> Doubles {
        let scale =
            if self.by_patterns { run.trainer.patterns(Role::Training).len() as f64 } else { 1.0 };
        let points = run.trainer.history().curve(role).points();
        points.into_iter().flat_map(|(epoch, error)| [epoch as f64 * scale, error]).collect()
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
    input_names: Vec<String>,
    /// For training, validation and test, as are the curves.
    scores: Vec<Measures>,
    curves: Vec<Doubles>,
    /// The training error of the last run, or after a rewind that of this run's future.
    ghost: Option<Doubles>,
    is_rewound: bool,
    marks: Vec<Mark>,
    best_epoch: Option<u64>,
    /// Whether the weights are those of the best epoch, although training has gone past it.
    restored: bool,
    plot: Plot,
    diagram: Option<Diagram>,
    /// The value of the selected weight.
    selected: Option<f32>,
    /// Whether weights or points were changed by hand.
    edited: bool,
    pub can_undo: bool,
    /// Whether going on after a rewind has just set the old future aside.
    pub has_branched: bool,
    /// The run's, if a replay or a rewind may have changed them.
    pub settings: Option<Pairs>,
    /// The last epoch that can be gone back or forward to.
    last_epoch: u64,
    /// How far a replay or a rewind has got, if one is under way.
    travel: Option<f64>,
    /// How many points were drawn by hand.
    drawn: usize,
    hidden_space: Option<Plot>,
    handles: Option<[[f64; 2]; 2]>,
    parts: Vec<Doubles>,
    activation: Option<ActivationCurves>,
    signals: Vec<LayerSignals>,
    rivals: Vec<RivalSnapshot>,
    studies: StudiesReport,
}

#[derive(Serialize, Tsify)]
pub struct RivalSnapshot {
    scores: Vec<Measures>,
    /// Of the training error.
    curve: Doubles,
    plot: Plot,
    /// Whether a problem, such as divergence, has stopped it.
    failed: bool,
}

impl Snapshot {
    pub fn new(
        race: &Race,
        previous: Option<&Run>,
        studies: StudiesReport,
        view: &View,
        backdrop: &Backdrop,
    ) -> Self {
        let (timeline, run) = (race.leader(), race.leader().run());
        let (trainer, network, rows) = (&run.trainer, run.network(), run.rows());
        let plot = view.plot(run, backdrop);
        let comparable =
            |old: &&Run| old.settings().data == run.settings().data && old.trainer.has_started();
        let is_rewound = timeline.latest().trainer.moment() > trainer.moment();
        let rival = |Rival { run, stop, .. }: &Rival| RivalSnapshot {
            scores: Role::ALL.map(|role| run.score(role)).into(),
            curve: view.curve(run, Role::Training),
            plot: view.plot(run, backdrop),
            failed: stop.is_some_and(|stop| stop.is_problem()),
        };
        Self {
            epoch: trainer.epoch(),
            presented: trainer.presented().len(),
            latest_row: trainer
                .presented()
                .last()
                .map(|&pattern| rows.of(Role::Training)[pattern as usize]),
            sizes: network.sizes(),
            input_names: Encoder::input_names(rows.table()),
            scores: Role::ALL.map(|role| run.score(role)).into(),
            curves: Role::ALL.map(|role| view.curve(run, role)).into(),
            ghost: (if is_rewound { Some(timeline.latest()) } else { previous.filter(comparable) })
                .map(|old| view.curve(old, Role::Training)),
            marks: trainer.history().marks().to_vec(),
            best_epoch: trainer.best_epoch(),
            restored: trainer.is_back_at_best(),
            diagram: view
                .window
                .as_ref()
                .map(|window| Diagram::new(run, &plot.plane, window, view.side(run, 12, 32))),
            selected: view.selected.filter(|&id| network.contains(id)).map(|id| network[id]),
            edited: timeline.is_edited(),
            can_undo: false,
            has_branched: false,
            settings: None,
            last_epoch: timeline.end().epoch,
            travel: timeline.progress(),
            is_rewound,
            drawn: rows.drawn_points(),
            hidden_space: view
                .hidden_space
                .and_then(|units| Plot::of_hidden_space(run, Some(units), view.regions_side(run))),
            handles: view.handles.then(|| chart::handles_of_line(run, &plot.plane)).flatten(),
            parts: if view.parts { chart::parts_of_curve(run, &plot.plane) } else { Vec::new() },
            activation: view.activation.then(|| ActivationCurves::new(run)),
            signals: if view.signals { LayerSignals::of(run) } else { Vec::new() },
            rivals: race.rivals().iter().map(rival).collect(),
            studies,
            plot,
        }
    }
}
