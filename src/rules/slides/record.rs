//! The stages of a run, kept so that they can be stepped through.

use super::neuron::{Neuron, Shape};
use super::training::Knobs;
use super::{Growth, Slides};
use crate::data::Table;
use crate::rules::inputs::levels::Levels;
use crate::rules::inputs::{Form, Inputs};
use crate::rules::search::check_task;
use crate::rules::soft::schedule::Threshold;
use crate::rules::soft::unit::Batch;
use crate::rules::{Job, Options, RuleSet, RulesError};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum StageKind {
    Start,
    Train,
    RaiseDecay,
    StepBack,
    Prune,
    RaiseWells,
    Snap,
    Read,
    /// No further unit pays, and the default class takes the rest.
    Finish,
}

/// The neurons in training, at the end of a stage.
#[derive(Clone, Debug)]
pub struct Moment {
    pub kind: StageKind,
    pub knobs: Knobs,
    /// The weighted mean over the rows that count, without the penalties.
    pub error: f32,
    pub(super) neurons: Vec<Neuron>,
}

#[derive(Clone, Debug)]
pub struct Stage {
    pub moment: Moment,
    /// The class that the unit is for.
    pub class: usize,
    /// The rules that are frozen by then.
    pub rules: RuleSet,
}

/// What one L-unit gives for some rows.
pub struct Truths {
    pub column: usize,
    pub shape: Shape,
    pub weight: f32,
    pub values: Vec<f32>,
}

/// The first network that the slides' schedule grows: conjunctions of L-units, one at a time.
pub struct Recording {
    pub table: Table,
    pub stages: Vec<Stage>,
    slides: Slides,
}

impl Recording {
    /// The table must hold numbers only, with no gaps.
    pub fn new(table: Table, slides: Slides, options: &Options) -> Result<Self, RulesError> {
        let (rows, mut stages) = (table.all_rows(), Vec::new());
        check_task(&table, &rows)?;
        options.check(&table)?;
        let slides = Slides { l_units: true, at_once: 1, ..slides };
        let mut inputs = Inputs::new(&table, &rows, options, Vec::new());
        let mut growth = Growth::new(&mut inputs, slides, options.seed);
        let default_class = growth.commonest();
        Job::new(async |pulse| {
            growth.grow(default_class, Threshold::Tied, pulse, Some(&mut stages)).await
        })
        .finish(|_| {});
        if let Some(mut last) = stages.last().cloned() {
            (last.moment.kind, last.class) = (StageKind::Finish, default_class);
            stages.push(last);
        }
        Ok(Self { table, stages, slides })
    }

    /// The forward pass of a stage's unit: its output for each row, and those of its L-units.
    pub fn forward(&self, stage: &Stage, rows: &[Vec<f64>]) -> (Vec<f32>, Vec<Truths>) {
        let (training, neuron) = (self.table.all_rows(), &stage.moment.neurons[0]);
        let inputs = Inputs::new(&self.table, &training, &Options::default(), Vec::new());
        let mut batch = Batch::new(rows.len(), neuron.inputs().count());
        for (place, row) in rows.iter().enumerate() {
            for (cell, input) in batch.set_row(place, false, 0.0).iter_mut().zip(neuron.inputs()) {
                let input = inputs.list[input];
                let rank = rank_of(row[input.column], &inputs.columns[input.column]);
                *cell = if input.form == Form::Below { 1.0 - rank } else { rank };
            }
        }
        batch.forward(&neuron.for_trainer(), stage.moment.knobs.cost(self.slides));
        let mut sides = 0..0;
        let truths = neuron.parts().map(|(wire, weight, _)| {
            sides = sides.end..sides.end + wire.inputs.len();
            let whole = if wire.shape == Shape::Complement { 2.0 } else { 1.0 };
            let truth =
                |row| whole - sides.clone().map(|side| batch.failures[(row, side)]).sum::<f32>();
            let column = inputs.list[wire.inputs.start].column;
            Truths {
                column,
                shape: wire.shape,
                weight,
                values: (0..rows.len()).map(truth).collect(),
            }
        });
        (batch.outputs.unit(0).to_vec(), truths.collect())
    }
}

/// Between two values of the training rows, the rank runs in a straight line.
fn rank_of(value: f64, levels: &Levels) -> f32 {
    let above = (levels.level_from(value) as usize).min(levels.count() - 1);
    let Some(below) = above.checked_sub(1) else { return levels.rank(0) };
    let share = (value - levels.value(below)) / (levels.value(above) - levels.value(below));
    levels.rank(below) + share.min(1.0) as f32 * (levels.rank(above) - levels.rank(below))
}
