//! Training a few neurons together until their cost stops falling, at settings that stay fixed.

use super::Slides;
use super::neuron::{Neuron, Shape};
use crate::data::random::Random;
use crate::mlp::kernel::Lanes;
use crate::mlp::{Alopex, Penalty};
use crate::rules::Pulse;
use crate::rules::inputs::Inputs;
use crate::rules::inputs::goal::Goal;
use crate::rules::soft::descent::{Bounds, Descent, Rates, Wandering};
use crate::rules::soft::schedule::{MOST_IMBALANCE, pick};
use crate::rules::soft::team::Team;
use crate::rules::soft::unit::{Batch, Cost, Parameters, scalars_mut};
use crate::train::settings::Update;
use rand::{RngExt, SeedableRng};

/// Of more rows than these, each round draws this many.
const MOST_WANTED: usize = 128;
const MOST_UNWANTED: usize = 256;
const MOST_ROUNDS: usize = 10;
/// The steps of a round, and their size.
const GRADIENT_ROUND: (usize, f32) = (20, 0.1);
const ALOPEX_ROUND: (usize, f32) = (100, 0.01);
/// As a share of the weights' rate.
const CUT_RATE: f32 = 0.2;
/// A round that lowers the cost by less than this share is the last.
const LEAST_FALL: f32 = 0.01;
/// So is one that lowers it by less than this, which matters when it is nearly 0.
const NEGLIGIBLE: f32 = 1e-4;
/// Ranks run from 0 to 1, so a slope of 1 would hardly bend an L-unit.
const L_SLOPE_A_STEP: f32 = 8.0;

/// What a stage sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knobs {
    /// λ₁, λ₂ and a.
    pub penalty: Penalty,
    /// T
    pub slope: f32,
}

impl Knobs {
    /// T·a, which is what makes the unit crisp.
    pub fn steepness(self) -> f32 {
        self.slope * self.penalty.outer_well
    }

    pub fn cost(self, slides: Slides) -> Cost {
        let (l_slope, penalty) = (L_SLOPE_A_STEP * self.steepness(), Penalty::default());
        Cost { l_slope, r_slope: self.slope, loss: slides.loss, penalty }
    }

    /// A weight on a number stays real, so it has no wells.
    fn penalty_on(self, shape: Shape) -> Penalty {
        let wells = if shape == Shape::Number { 0.0 } else { self.penalty.wells };
        Penalty { wells, ..self.penalty }
    }
}

/// Trains neurons for one goal.
pub struct Training {
    slides: Slides,
    pub wanted: Vec<u32>,
    unwanted: Vec<u32>,
    /// How much the unwanted rows count in all, where the wanted ones count 1.
    balance: f32,
    pub random: Random,
}

impl Training {
    pub fn new(slides: Slides, goal: &Goal, random: &mut Random) -> Self {
        let random = Random::seed_from_u64(random.random());
        let balance = ((goal.most_loss() / goal.most_gain()) as f32).min(MOST_IMBALANCE);
        Self { slides, balance, wanted: goal.wanted(), unwanted: goal.unwanted(), random }
    }

    /// Gives the error that is left, without the penalties.
    pub async fn converge(
        &mut self,
        neurons: &mut [Neuron],
        knobs: Knobs,
        inputs: &Inputs<'_>,
        pulse: &Pulse,
    ) -> f32 {
        let (cost, a) = (knobs.cost(self.slides), knobs.penalty.outer_well);
        neurons.iter_mut().for_each(|neuron| neuron.tie_threshold(a));
        let bounds =
            |n: &Neuron| Bounds { most_weight: f32::MAX, least_tolerance: n.least_tolerance(a) };
        let mut descents: Vec<_> =
            neurons.iter().map(|n| Descent::new(&n.parameters, bounds(n))).collect();
        let mut wanderings: Vec<_> =
            neurons.iter().map(|n| Wandering::new(&n.parameters, bounds(n))).collect();
        let mut alopex = Alopex::new(Random::seed_from_u64(self.random.random()));
        let (steps, size) =
            if self.slides.update == Update::Alopex { ALOPEX_ROUND } else { GRADIENT_ROUND };
        // A steeper unit needs finer steps.
        let size = size / knobs.steepness().sqrt();
        let rates = |neuron: &Neuron| Rates {
            weights: size * a,
            cuts: size * CUT_RATE,
            tolerance: if neuron.learns_threshold() { size * a } else { 0.0 },
        };
        let mut error = 0.0;
        for _ in 0..MOST_ROUNDS {
            let mut team = self.draw(neurons, inputs);
            let before = team.error(&units(neurons), cost) + penalties(neurons, knobs);
            for _ in 0..steps {
                if self.slides.update == Update::Alopex {
                    let total = team.error(&units(neurons), cost) + penalties(neurons, knobs);
                    alopex.observe(total.into());
                    for (neuron, wandering) in neurons.iter_mut().zip(&mut wanderings) {
                        let rates = rates(neuron);
                        wandering.step(&mut neuron.parameters, &mut alopex, rates);
                    }
                } else {
                    let gradients = gradients(&mut team, neurons, knobs, cost);
                    for ((neuron, descent), gradient) in
                        neurons.iter_mut().zip(&mut descents).zip(gradients)
                    {
                        let rates = rates(neuron);
                        descent.follow(&mut neuron.parameters, gradient, rates);
                    }
                }
                neurons.iter_mut().for_each(Neuron::order_biases);
                pulse.beat().await;
            }
            error = team.error(&units(neurons), cost);
            if error + penalties(neurons, knobs) > (1.0 - LEAST_FALL) * before - NEGLIGIBLE {
                break;
            }
        }
        error / (1.0 + self.balance)
    }

    pub fn error(&mut self, neurons: &[Neuron], knobs: Knobs, inputs: &Inputs) -> f32 {
        let total = self.draw(neurons, inputs).error(&units(neurons), knobs.cost(self.slides));
        total / (1.0 + self.balance)
    }

    pub fn draw(&mut self, neurons: &[Neuron], inputs: &Inputs) -> Team {
        let mut rows = Vec::new();
        let kinds = [(&self.wanted, MOST_WANTED, true), (&self.unwanted, MOST_UNWANTED, false)];
        for (all, most, is_wanted) in kinds {
            let count = all.len().min(most);
            let share = if is_wanted { 1.0 } else { self.balance } / count as f32;
            rows.extend((0..count).map(|place| {
                let row = if count < all.len() {
                    pick(all, &mut self.random)
                } else {
                    all[place] as usize
                };
                (row, is_wanted, share)
            }));
        }
        let batch = |neuron: &Neuron| {
            let mut batch = Batch::new(rows.len(), neuron.inputs().count());
            batch.has_l_units = self.slides.l_units;
            for (place, &(row, is_wanted, share)) in rows.iter().enumerate() {
                let cells = batch.set_row(place, is_wanted, share).iter_mut();
                cells
                    .zip(neuron.inputs())
                    .for_each(|(cell, input)| *cell = inputs.values[(row, input)]);
            }
            batch
        };
        Team::new(neurons.iter().map(batch).collect())
    }
}

fn units(neurons: &[Neuron]) -> Vec<Parameters> {
    neurons.iter().map(Neuron::for_trainer).collect()
}

fn penalties(neurons: &[Neuron], knobs: Knobs) -> f32 {
    let parts = neurons.iter().flat_map(Neuron::parts);
    parts.map(|(wire, weight, _)| knobs.penalty_on(wire.shape).cost(weight)).sum()
}

/// Of the error and the penalties together.
pub fn gradients(team: &mut Team, neurons: &[Neuron], knobs: Knobs, cost: Cost) -> Vec<Parameters> {
    let with_penalty = |(neuron, trainers): (&Neuron, Parameters)| {
        let mut gradient = neuron.own_gradient(&trainers);
        for (g, (wire, weight, _)) in
            scalars_mut(&mut gradient.weights).iter_mut().zip(neuron.parts())
        {
            *g += knobs.penalty_on(wire.shape).gradient(Lanes::splat(weight)).to_array()[0];
        }
        gradient
    };
    neurons.iter().zip(team.gradients(&units(neurons), cost)).map(with_penalty).collect()
}
