//! What the page is told of each study.

use glassnet::chart::{Doubles, Landscape};
use glassnet::mlp::WeightId;
use glassnet::train::study::{
    CriterionResult, Descent, RateMap, SizeResult, Slice, StartResult, Study, Surface,
};
use glassnet::train::{Measures, Run, Stop};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StudiesReport {
    pub surface: Option<SurfaceReport>,
    pub rate_map: Option<RateMapReport>,
    pub starts: Option<StartsReport>,
    pub criteria: Option<CriteriaReport>,
    pub cross_validation: Option<CrossValidationReport>,
}

#[derive(Serialize, Tsify)]
pub struct SurfaceReport {
    progress: f64,
    weights: [WeightId; 2],
    /// Where the network's own weights are.
    position: [f32; 2],
    /// None until the surface is finished.
    landscape: Option<Landscape>,
    paths: Vec<Trail>,
}

#[derive(Serialize, Tsify)]
pub struct Trail {
    momentum: f32,
    /// The two weights and the error, for each step.
    points: Doubles,
    /// The step at which it reached the bottom for good.
    arrival: Option<usize>,
    diverged: bool,
}

impl SurfaceReport {
    pub fn new(surface: &Surface, descents: &[Descent], run: &Run) -> Self {
        let path = |descent: &Descent| Trail {
            momentum: descent.rule.momentum,
            points: descent
                .path
                .iter()
                .flat_map(|&([a, b], error)| [a.into(), b.into(), error])
                .collect(),
            arrival: descent.arrival(surface.range().0),
            diverged: descent.diverged,
        };
        Self {
            progress: descents
                .iter()
                .map(Study::progress)
                .fold(surface.progress(), f64::min)
                .midpoint(surface.progress()),
            weights: surface.slice.weights,
            position: Slice::new(run, Some(surface.slice.weights)).position(),
            landscape: (surface.progress() == 1.0).then(|| Landscape::new(surface)),
            paths: descents.iter().map(path).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RateMapReport {
    progress: f64,
    rates: Doubles,
    momenta: Doubles,
    goal: f64,
    most_epochs: u32,
    /// In rows of one momentum: the epochs taken, infinity for a run that never got there, −1 for
    /// one that diverged and NaN for one not known yet.
    epochs: Doubles,
}

impl RateMapReport {
    pub fn new(map: &RateMap) -> Self {
        let epochs = |cell| match map.estimate(cell % RateMap::SIDE, cell / RateMap::SIDE) {
            Some(Stop::TargetError(epochs)) => epochs as f64,
            Some(Stop::Diverged { .. }) => -1.0,
            Some(_) => f64::INFINITY,
            None => f64::NAN,
        };
        Self {
            progress: map.progress(),
            rates: map.rates.iter().copied().collect(),
            momenta: map.momenta.iter().copied().collect(),
            goal: map.goal,
            most_epochs: RateMap::MOST_EPOCHS,
            epochs: (0..map.cells.len()).map(epochs).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StartsReport {
    pub progress: f64,
    pub most_epochs: u32,
    pub goal: f64,
    pub results: Vec<StartResult>,
}

#[derive(Serialize, Tsify)]
pub struct CriteriaReport {
    pub progress: f64,
    pub results: Vec<CriterionResult>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CrossValidationReport {
    pub progress: f64,
    /// The number of rows in each fold.
    pub folds: Vec<usize>,
    pub test_rows: usize,
    pub present_fold: Option<usize>,
    pub epochs: u32,
    pub sizes: Vec<usize>,
    pub results: Vec<SizeResult>,
    pub verdict: Option<(usize, Measures)>,
}
