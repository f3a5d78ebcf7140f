//! The automatic schedule for one unit: where it starts, and how slopes and costs change.

use super::descent::{Bounds, Descent, Rates};
use super::unit::{Batch, Cost, Parameters, scalars_mut};
use crate::data::random::Random;
use crate::mlp::{Loss, Penalty};
use crate::rules::inputs::goal::Goal;
use crate::rules::inputs::{FALSE, Inputs};
use rand::RngExt;
use std::ops::Range;

/// How many weights survive pruning, and so the most tests in a rule.
pub const KEPT_WEIGHTS: usize = 16;
/// Beyond this, a single unwanted row in a batch would undo what the unit has learned.
pub const MOST_IMBALANCE: f32 = 100.0;

// Each pair is the value at the start of the schedule and at its end.
const L_SLOPE: (f32, f32) = (8.0, 40.0);
const R_SLOPE: (f32, f32) = (4.0, 5.0);
/// A unit that learns its threshold starts softer, so that rows that fail several conditions count.
const LOOSE_R_SLOPE: (f32, f32) = (2.0, 5.0);
const WEIGHT_RATE: (f32, f32) = (0.15, 0.1);
const CUT_RATE: (f32, f32) = (0.05, 0.01);
const TOLERANCE_RATE: f32 = 0.25;

struct Phase {
    /// The part of the whole schedule, which runs from 0 to 1.
    progress: Range<f32>,
    steps: usize,
    /// The rows of each kind in a batch.
    wanted: usize,
    unwanted: usize,
}

const ON_ALL_INPUTS: Phase = Phase { progress: 0.0..0.7, steps: 40, wanted: 16, unwanted: 32 };
const AFTER_PRUNING: Phase = Phase { progress: 0.7..1.0, steps: 16, wanted: 32, unwanted: 96 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Threshold {
    /// Every condition must hold.
    Tied,
    /// The unit learns how many may fail.
    Learned,
}

/// One weight of a trained unit, with the cut of its L-unit.
#[derive(Clone, Copy)]
pub struct TrainedLink {
    /// A position in the list of inputs.
    pub input: usize,
    pub weight: f32,
    pub cut: f32,
}

/// Trains units for one goal.
pub struct Schedule<'a> {
    inputs: &'a Inputs<'a>,
    goal: &'a Goal,
    wanted: Vec<u32>,
    unwanted: Vec<u32>,
    /// The errors that the wanted rows can save, and that the unwanted ones can cause.
    stakes: (f32, f32),
}

impl<'a> Schedule<'a> {
    /// The goal must want some row.
    pub fn new(inputs: &'a Inputs, goal: &'a Goal) -> Self {
        let stakes = (goal.most_gain() as f32, goal.most_loss() as f32);
        Self { inputs, goal, wanted: goal.wanted(), unwanted: goal.unwanted(), stakes }
    }

    /// Trains a unit from a new start, and gives its largest weights in falling order.
    pub fn train(&self, threshold: Threshold, random: &mut Random) -> Vec<TrainedLink> {
        let mut links = self.start(random);
        let mut tolerance = (threshold == Threshold::Learned).then_some(0.5);
        self.descend(&mut links, &mut tolerance, ON_ALL_INPUTS, random);
        links = in_input_order(&largest(links), self.inputs.list.len());
        self.descend(&mut links, &mut tolerance, AFTER_PRUNING, random);
        largest(links)
    }

    /// A loose box around one wanted row: small weights on the conditions that it meets.
    fn start(&self, random: &mut Random) -> Vec<TrainedLink> {
        let row = pick(&self.wanted, random);
        let small = (1.5 / self.inputs.columns.len() as f32).min(0.2);
        let link = |input| {
            let x = self.inputs.values[(row, input)];
            let cut = x.clamp(0.0, 1.0) * random.random_range(0.3..1.0);
            TrainedLink { input, weight: if x == FALSE { 0.0 } else { small }, cut }
        };
        (0..self.inputs.list.len()).map(link).collect()
    }

    /// One phase of gradient descent. Without a `tolerance` to learn, t stays 0.
    fn descend(
        &self,
        links: &mut [TrainedLink],
        tolerance: &mut Option<f32>,
        phase: Phase,
        random: &mut Random,
    ) {
        if links.is_empty() {
            return;
        }
        let numbers = links.partition_point(|link| self.inputs.list[link.input].has_cut());
        let mut unit = Parameters::zeros(links.len(), numbers);
        scalars_mut(&mut unit.weights)
            .iter_mut()
            .zip(&*links)
            .for_each(|(w, link)| *w = link.weight);
        scalars_mut(&mut unit.cuts).iter_mut().zip(&*links).for_each(|(b, link)| *b = link.cut);
        unit.tolerance = tolerance.unwrap_or(0.0);
        let mut batch = Batch::new(phase.wanted + phase.unwanted, links.len());
        let mut descent = Descent::new(&unit, Bounds::LOGICAL);
        for step in 0..phase.steps {
            let Range { start, end } = phase.progress;
            let progress = start + (end - start) * step as f32 / phase.steps as f32;
            let rates = Rates {
                weights: between(WEIGHT_RATE, progress),
                cuts: between(CUT_RATE, progress),
                tolerance: tolerance.map_or(0.0, |_| TOLERANCE_RATE),
            };
            self.draw(&mut batch, links, &phase, progress, random);
            descent.step(&mut unit, &mut batch, self.cost(tolerance.is_some(), progress), rates);
        }
        scalars_mut(&mut unit.weights)
            .iter_mut()
            .zip(&mut *links)
            .for_each(|(w, link)| link.weight = *w);
        scalars_mut(&mut unit.cuts).iter_mut().zip(links).for_each(|(b, link)| link.cut = *b);
        *tolerance = tolerance.map(|_| unit.tolerance);
    }

    fn cost(&self, learns_tolerance: bool, progress: f32) -> Cost {
        // The wanted rows' shares add up to 1, so this states λ in errors a condition.
        let price = self.goal.price as f32 / self.stakes.0;
        Cost {
            l_slope: between(L_SLOPE, progress),
            r_slope: between(if learns_tolerance { LOOSE_R_SLOPE } else { R_SLOPE }, progress),
            loss: Loss::Squared,
            penalty: Penalty { absolute: (0.3 * price).clamp(0.001, 0.04), ..Penalty::default() },
        }
    }

    /// The two kinds of row start balanced, or a rare class would leave the unit stuck at 0, and
    /// end at their true cost.
    fn draw(
        &self,
        batch: &mut Batch,
        links: &[TrainedLink],
        phase: &Phase,
        progress: f32,
        random: &mut Random,
    ) {
        let ratio = (self.stakes.1 / self.stakes.0).min(MOST_IMBALANCE);
        let balance = between((1.0, ratio), progress);
        let values = &self.inputs.values;
        for place in 0..phase.wanted + phase.unwanted {
            let (rows, share) = match place < phase.wanted {
                true => (&self.wanted, 1.0 / phase.wanted as f32),
                false => (&self.unwanted, balance / phase.unwanted as f32),
            };
            if rows.is_empty() {
                return;
            }
            let row = &values.lanes()[pick(rows, random) * values.stride()..];
            let row: &[f32] = &bytemuck::cast_slice(row)[..values.columns()];
            let cells = batch.set_row(place, place < phase.wanted, share);
            if cells.len() == row.len() {
                cells.copy_from_slice(row);
            } else {
                cells.iter_mut().zip(links).for_each(|(cell, link)| *cell = row[link.input]);
            }
        }
    }
}

/// The largest weights, in falling order. The rest are pruned.
fn largest(links: Vec<TrainedLink>) -> Vec<TrainedLink> {
    let mut kept: Vec<TrainedLink> = Vec::new();
    for link in links {
        kept.insert(kept.partition_point(|other| other.weight >= link.weight), link);
        kept.truncate(KEPT_WEIGHTS);
    }
    kept
}

fn in_input_order(links: &[TrainedLink], inputs: usize) -> Vec<TrainedLink> {
    (0..inputs).filter_map(|input| links.iter().find(|link| link.input == input).copied()).collect()
}

/// From `first` to `last` by equal factors.
fn between((first, last): (f32, f32), progress: f32) -> f32 {
    first * libm::expf(progress * libm::logf(last / first))
}

/// Draws a `u32`, because `usize` differs between machines.
pub fn pick(rows: &[u32], random: &mut Random) -> usize {
    rows[random.random_range(0..rows.len() as u32) as usize] as usize
}
