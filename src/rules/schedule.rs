//! The automatic schedule for one unit: where it starts, and how slopes and costs change.

use super::goal::Goal;
use super::inputs::Inputs;
use super::unit::{Batch, Cost, Parameters};
use crate::data::random::Random;
use crate::mlp::kernel::Lanes;
use crate::mlp::{Adam, Loss, Penalty, SecondMoment};
use rand::RngExt;
use std::ops::Range;

/// How many weights survive pruning, and so the most tests in a rule.
const KEPT_WEIGHTS: usize = 16;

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

#[derive(Clone, Copy, PartialEq)]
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
    inputs: &'a Inputs,
    goal: &'a Goal,
    wanted: Vec<usize>,
    unwanted: Vec<usize>,
}

impl<'a> Schedule<'a> {
    /// The goal must want some row.
    pub fn new(inputs: &'a Inputs, goal: &'a Goal) -> Self {
        Self { inputs, goal, wanted: goal.wanted.to_vec(), unwanted: goal.unwanted.to_vec() }
    }

    /// Trains a unit from a new start, and gives its largest weights in falling order.
    pub fn train(&self, threshold: Threshold, random: &mut Random) -> Vec<TrainedLink> {
        let mut links = self.start(random);
        let mut tolerance = if threshold == Threshold::Learned { 0.5 } else { 0.0 };
        self.descend(&mut links, &mut tolerance, threshold, ON_ALL_INPUTS, random);
        links = largest(links);
        links = in_input_order(&links, self.inputs.list.len());
        self.descend(&mut links, &mut tolerance, threshold, AFTER_PRUNING, random);
        largest(links)
    }

    /// A loose box around one wanted row: small weights on the conditions that it meets.
    fn start(&self, random: &mut Random) -> Vec<TrainedLink> {
        let row = pick(&self.wanted, random);
        let weight = 1.0 / self.inputs.columns.len() as f32;
        let link = |input| {
            let x = self.inputs.values[(row, input)];
            let cut = x.clamp(0.0, 1.0) * random.random_range(0.5..1.0);
            TrainedLink { input, weight: if x < 0.0 { 0.0 } else { weight.min(0.2) }, cut }
        };
        (0..self.inputs.list.len()).map(link).collect()
    }

    fn descend(
        &self,
        links: &mut [TrainedLink],
        tolerance: &mut f32,
        threshold: Threshold,
        phase: Phase,
        random: &mut Random,
    ) {
        if links.is_empty() {
            return;
        }
        let numbers = links.partition_point(|link| self.inputs.list[link.input].has_cut());
        let mut unit =
            Parameters { tolerance: *tolerance, ..Parameters::zeros(links.len(), numbers) };
        scalars(&mut unit.weights).zip(&*links).for_each(|(w, link)| *w = link.weight);
        scalars(&mut unit.cuts).zip(&*links).for_each(|(b, link)| *b = link.cut);
        let mut gradient = unit.clone();
        let mut batch = Batch::new(phase.wanted + phase.unwanted, links.len());
        let mut for_weights = Adam::new(unit.weights.len(), SecondMoment::Shared);
        let mut for_cuts = Adam::new(unit.cuts.len(), SecondMoment::PerWeight);
        let mut for_tolerance = Adam::new(1, SecondMoment::PerWeight);

        let steps = phase.steps;
        for step in 0..steps {
            let Range { start, end } = phase.progress;
            let progress = start + (end - start) * step as f32 / steps as f32;
            self.draw(&mut batch, links, &phase, progress, random);
            batch.find_gradient(&unit, self.cost(threshold, progress), &mut gradient);
            hold_at_bounds(&unit.weights, &mut gradient.weights);
            for_weights.step(between(0.2, 0.15, progress), &gradient.weights, &mut unit.weights);
            for_cuts.step(between(0.05, 0.01, progress), &gradient.cuts, &mut unit.cuts);
            for value in unit.weights.iter_mut().chain(&mut unit.cuts) {
                *value = value.fast_max(Lanes::ZERO).fast_min(Lanes::ONE);
            }
            if threshold == Threshold::Learned {
                let mut t = [Lanes::splat(unit.tolerance)];
                for_tolerance.step(0.15, &[Lanes::splat(gradient.tolerance)], &mut t);
                unit.tolerance = t[0].to_array()[0].max(0.0);
            }
        }
        scalars(&mut unit.weights).zip(&mut *links).for_each(|(w, link)| link.weight = *w);
        scalars(&mut unit.cuts).zip(links).for_each(|(b, link)| link.cut = *b);
        *tolerance = unit.tolerance;
    }

    fn cost(&self, threshold: Threshold, progress: f32) -> Cost {
        let first_slope = if threshold == Threshold::Learned { 2.0 } else { 3.0 };
        // The wanted rows' shares add up to 1, and an error costs ½.
        let absolute = 0.5 * self.goal.price as f32 / self.wanted.len() as f32;
        Cost {
            l_slope: between(8.0, 80.0, progress),
            r_slope: between(first_slope, 6.0, progress),
            loss: Loss::Squared,
            penalty: Penalty { absolute: absolute.clamp(0.001, 0.02), ..Penalty::default() },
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
        let cost = self.unwanted.len() * self.goal.false_alarm_cost;
        let balance = between(1.0, (cost as f32 / self.wanted.len() as f32).min(30.0), progress);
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

/// A weight pressed against 0 or 1 cannot move, and must not slow the others down.
fn hold_at_bounds(weights: &[Lanes], gradient: &mut [Lanes]) {
    for (g, &w) in gradient.iter_mut().zip(weights) {
        let can_fall = g.simd_gt(Lanes::ZERO) & w.simd_gt(Lanes::ZERO);
        let can_rise = g.simd_lt(Lanes::ZERO) & w.simd_lt(Lanes::ONE);
        *g &= can_fall | can_rise;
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
fn between(first: f32, last: f32, progress: f32) -> f32 {
    first * libm::powf(last / first, progress)
}

/// Draws a `u32`, because `usize` differs between machines.
fn pick(rows: &[usize], random: &mut Random) -> usize {
    rows[random.random_range(0..rows.len() as u32) as usize]
}

fn scalars(lanes: &mut [Lanes]) -> impl Iterator<Item = &mut f32> {
    bytemuck::cast_slice_mut(lanes).iter_mut()
}
