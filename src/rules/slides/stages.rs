//! Step 3 of the slides' algorithm: from small random weights to weights of 0 and 1.

use super::Slides;
use super::neuron::{Neuron, Shape};
use super::reading;
use super::record::{Moment, StageKind};
use super::training::{Knobs, Training};
use crate::data::random::Random;
use crate::mlp::Penalty;
use crate::rules::Pulse;
use crate::rules::inputs::Inputs;
use crate::rules::inputs::goal::Goal;
use crate::rules::soft::schedule::{Threshold, pick};
use crate::train::settings::Growing;

// The slides' numbers.
const FIRST_DECAY: f32 = 1e-5;
const LATER_DECAYS: [f32; 5] = [1e-4, 1e-3, 0.01, 0.1, 1.0];
const SHARP_RISE: f32 = 5.0;
const PRUNED_BELOW: f32 = 0.1;
const NEAR_A_WELL: f32 = 0.05;
const LAST_SLOPE: f32 = 1000.0;

/// The top of the ridge between the wells at 0 and 1, 1/√3.
const RIDGE: f32 = 0.577_350_26;
/// Under √3, so that a weight in the old well is still beyond the new ridge.
const WELL_STEP: f32 = 1.5;
const LAST_WELL: f32 = 3.0;
const MOST_STAGES_OF_WELLS: usize = 12;

/// One attempt at new neurons for a goal.
pub struct Stages<'a, 'b> {
    slides: Slides,
    inputs: &'a mut Inputs<'b>,
    goal: &'a Goal,
    pulse: &'a Pulse,
    training: Training,
    neurons: Vec<Neuron>,
    knobs: Knobs,
    moments: Vec<Moment>,
}

impl<'a, 'b> Stages<'a, 'b> {
    /// The goal must want some row.
    pub fn new(
        slides: Slides,
        threshold: Threshold,
        inputs: &'a mut Inputs<'b>,
        goal: &'a Goal,
        random: &mut Random,
        pulse: &'a Pulse,
    ) -> Self {
        let mut training = Training::new(slides, goal, random);
        let Training { wanted, random, .. } = &mut training;
        let neuron = |_| Neuron::around(pick(wanted, random), inputs, slides, threshold, random);
        let neurons = (0..slides.at_once.clamp(1, Slides::MOST_AT_ONCE)).map(neuron).collect();
        let penalty = Penalty { squared: FIRST_DECAY, ..Penalty::default() };
        let knobs = Knobs { penalty, slope: 1.0 };
        Self { slides, inputs, goal, pulse, training, neurons, knobs, moments: Vec::new() }
    }

    /// The state after each stage. The last is the logical one. None if no weight survives.
    pub async fn run(mut self) -> Option<Vec<Moment>> {
        self.note(StageKind::Start)?;
        self.raise_decay().await;
        self.prune();
        self.note(StageKind::Prune)?;
        self.raise_wells().await;
        self.snap();
        self.note(StageKind::Snap)?;
        Some(self.moments)
    }

    /// λ₁ tenfold and T + 1 until the error jumps, and then a step back. On noisy data it never
    /// jumps, and λ₁ stops at 1.
    async fn raise_decay(&mut self) {
        let mut error = self.train(StageKind::Train).await;
        for decay in LATER_DECAYS {
            let before = (self.neurons.clone(), self.knobs);
            self.neurons.iter_mut().for_each(Neuron::merge_twins);
            self.knobs.penalty.squared = decay;
            self.knobs.slope += 1.0;
            let next_error = self.train(StageKind::RaiseDecay).await;
            if next_error > SHARP_RISE * error {
                (self.neurons, self.knobs) = before;
                self.train(StageKind::StepBack).await;
                return;
            }
            error = next_error;
        }
    }

    /// λ₂ would erase a good unit whose weights are all small, so they are first scaled to put the
    /// ridge just under those that the crisp copy needs.
    fn prune(&mut self) {
        let needed = reading::least_weights(&self.neurons, self.inputs, self.goal);
        for (neuron, needed) in self.neurons.iter_mut().zip(needed) {
            let lesser = neuron.weights().iter().filter(|&&weight| weight < needed);
            let next = lesser.fold(needed / 3.0, |next, &weight| next.max(weight));
            if needed > 0.0 {
                neuron.rescale(RIDGE / (needed * next).sqrt());
            }
            neuron.prune(PRUNED_BELOW);
        }
    }

    /// λ₂ takes over from λ₁, and grows until every weight is near a well.
    async fn raise_wells(&mut self) {
        self.knobs.penalty = Penalty { wells: self.knobs.penalty.squared, ..Penalty::default() };
        for _ in 0..MOST_STAGES_OF_WELLS {
            if self.slides.growing == Growing::Slope {
                self.knobs.slope += 1.0;
            }
            self.train(StageKind::RaiseWells).await;
            let penalty = self.knobs.penalty;
            let is_near =
                |w: f32| (w - penalty.nearest_well(w)).abs() <= NEAR_A_WELL * penalty.outer_well;
            let mut parts = self.neurons.iter().flat_map(Neuron::parts);
            if !parts.all(|(wire, weight, _)| wire.shape == Shape::Number || is_near(weight)) {
                self.knobs.penalty.wells *= 10.0;
            } else if self.slides.growing == Growing::OuterWell && penalty.outer_well < LAST_WELL {
                self.knobs.penalty.outer_well *= WELL_STEP;
            } else {
                return;
            }
        }
    }

    fn snap(&mut self) {
        for neuron in &mut self.neurons {
            neuron.rescale(1.0 / self.knobs.penalty.outer_well);
            for place in 0..neuron.wires.len() {
                if neuron.wires[place].shape != Shape::Number {
                    let weight = &mut neuron.weights_mut()[place];
                    *weight = Penalty::default().nearest_well(*weight);
                }
            }
            neuron.prune(f32::MIN_POSITIVE);
        }
        self.knobs = Knobs { penalty: Penalty::default(), slope: LAST_SLOPE };
    }

    async fn train(&mut self, kind: StageKind) -> f32 {
        let error =
            self.training.converge(&mut self.neurons, self.knobs, self.inputs, self.pulse).await;
        self.moments.push(Moment { kind, knobs: self.knobs, error, neurons: self.neurons.clone() });
        error
    }

    fn note(&mut self, kind: StageKind) -> Option<()> {
        self.neurons.retain(|neuron| !neuron.wires.is_empty());
        self.neurons.first()?;
        self.neurons
            .iter_mut()
            .for_each(|neuron| neuron.tie_threshold(self.knobs.penalty.outer_well));
        let error = self.training.error(&self.neurons, self.knobs, self.inputs);
        self.moments.push(Moment { kind, knobs: self.knobs, error, neurons: self.neurons.clone() });
        Some(())
    }
}
