//! An R-unit as the slides draw it, with one weight for each L-unit of one or two sigmoids.
//!
//! The unit trainer has one weight for each sigmoid. A window s − s′ fails by as much as its two
//! sides together, and a complement 1 − s + s′ by that less 1, so either is two of the trainer's
//! inputs with one weight between them.

use super::Slides;
use crate::data::random::Random;
use crate::rules::inputs::{FALSE, Form, Inputs};
use crate::rules::soft::schedule::Threshold;
use crate::rules::soft::unit::{Parameters, scalars, scalars_mut};
use crate::train::settings::Shapes;
use rand::RngExt;
use serde::Serialize;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Shape {
    Window,
    Complement,
    Above,
    Below,
    /// A category or a gap, which is a truth value already.
    Truth,
    /// A number without an L-unit. Its negative is another input.
    Number,
}

impl Shape {
    fn sigmoids(self) -> usize {
        match self {
            Self::Window | Self::Complement => 2,
            Self::Above | Self::Below => 1,
            Self::Truth | Self::Number => 0,
        }
    }
}

/// One input of the R-unit.
#[derive(Clone, Debug)]
pub struct Wire {
    pub shape: Shape,
    /// Positions in the list of inputs.
    pub inputs: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Neuron {
    /// Those with sigmoids come first.
    pub wires: Vec<Wire>,
    /// A weight for each wire, and a cut for each sigmoid.
    pub parameters: Parameters,
    /// Whether it learns how many conditions may fail.
    pub threshold: Threshold,
}

impl Neuron {
    /// Small random weights on the conditions that one row meets.
    pub fn around(
        row: usize,
        inputs: &Inputs,
        slides: Slides,
        threshold: Threshold,
        random: &mut Random,
    ) -> Self {
        let wires = wires(inputs, slides);
        let small = (1.0 / inputs.table.inputs().len() as f32).min(0.2);
        let (mut weights, mut cuts) = (Vec::new(), Vec::new());
        for wire in &wires {
            let values = wire.inputs.clone().map(|input| inputs.values[(row, input)]);
            let is_met = match wire.shape {
                Shape::Complement => false,
                Shape::Number => values.clone().all(|failure| failure < 0.0),
                _ if slides.l_units => values.clone().all(|x| x != FALSE),
                _ => values.clone().all(|failure| failure == 0.0),
            };
            weights.push(if is_met { small * random.random_range(0.5..1.0) } else { 0.0 });
            cuts.extend(values.take(wire.shape.sigmoids()).map(|x| match wire.shape {
                Shape::Complement => random.random_range(0.55..0.85),
                _ => x.clamp(0.0, 1.0) * random.random_range(0.3..1.0),
            }));
        }
        Self { wires, parameters: Parameters::from(&weights, &cuts, 0.0), threshold }
    }

    pub fn weights(&self) -> &[f32] {
        &scalars(&self.parameters.weights)[..self.wires.len()]
    }

    pub fn weights_mut(&mut self) -> &mut [f32] {
        &mut scalars_mut(&mut self.parameters.weights)[..self.wires.len()]
    }

    /// Each wire with its weight and its cuts.
    pub fn parts(&self) -> impl Iterator<Item = (&Wire, f32, &[f32])> {
        let mut cuts = scalars(&self.parameters.cuts);
        self.wires.iter().zip(self.weights()).map(move |(wire, &weight)| {
            let own;
            (own, cuts) = cuts.split_at(wire.shape.sigmoids());
            (wire, weight, own)
        })
    }

    /// The trainer's inputs, as positions in the list of inputs.
    pub fn inputs(&self) -> impl Iterator<Item = usize> {
        self.wires.iter().flat_map(|wire| wire.inputs.clone())
    }

    /// Removes the wires whose weights are under `least`.
    pub fn prune(&mut self, least: f32) {
        let kept = self.parts().filter(|part| part.1 >= least);
        let kept = kept.map(|(wire, weight, cuts)| (wire.clone(), weight, cuts.to_vec())).collect();
        self.set_parts(kept);
    }

    /// A window or complement with a bias at the end of the ranks has become an "above" or "below".
    /// Weight decay would share one weight between such twins, so it hands its weight over.
    pub fn merge_twins(&mut self) {
        const AT_THE_END: f32 = 0.02;
        let mut parts: Vec<_> =
            self.parts().map(|(wire, w, cuts)| (wire.clone(), w, cuts.to_vec())).collect();
        for place in (0..parts.len()).rev() {
            let (wire, weight, cuts) = parts[place].clone();
            let end = if wire.shape == Shape::Window { 0.0 } else { 1.0 };
            let Some(idle) = cuts.iter().position(|cut| (cut - end).abs() < AT_THE_END) else {
                continue;
            };
            let live = wire.inputs.start + 1 - idle;
            let twin = parts.iter_mut().find(|part| part.0.inputs == (live..live + 1));
            if let (2, Some((_, own_weight, own_cuts))) = (cuts.len(), twin) {
                if weight > *own_weight {
                    own_cuts[0] = cuts[1 - idle];
                }
                *own_weight += weight;
                parts.remove(place);
            }
        }
        self.set_parts(parts);
    }

    fn set_parts(&mut self, parts: Vec<(Wire, f32, Vec<f32>)>) {
        let (wires, weights, cuts): (Vec<_>, Vec<_>, Vec<_>) = parts.into_iter().collect();
        self.parameters = Parameters::from(&weights, &cuts.concat(), self.parameters.tolerance);
        self.wires = wires;
    }

    /// Multiplies the unit's whole sum, 1 + 2t − 2 Σ W(1 − L), which leaves its border in place.
    pub fn rescale(&mut self, factor: f32) {
        self.weights_mut().iter_mut().for_each(|weight| *weight *= factor);
        self.parameters.tolerance = factor * (self.parameters.tolerance + 0.5) - 0.5;
    }

    /// Weights on numbers have no whole-number meaning, so there θ is free.
    pub fn is_oblique(&self) -> bool {
        self.wires.iter().any(|wire| wire.shape == Shape::Number)
    }

    pub fn learns_threshold(&self) -> bool {
        self.threshold == Threshold::Learned || self.is_oblique()
    }

    /// The t at which a row that meets every condition has the sum a, and one that fails one has −a.
    pub fn least_tolerance(&self, a: f32) -> f32 {
        if self.is_oblique() { f32::MIN } else { (a - 1.0) / 2.0 }
    }

    /// Puts t back where it belongs for wells at a.
    pub fn tie_threshold(&mut self, a: f32) {
        let (least, t) = (self.least_tolerance(a), self.parameters.tolerance);
        self.parameters.tolerance = if self.learns_threshold() { t.max(least) } else { least };
    }

    /// Keeps b ≤ b′. A side's cut counts from its own end of the ranks.
    pub fn order_biases(&mut self) {
        let mut cuts = scalars_mut(&mut self.parameters.cuts);
        for wire in &self.wires {
            if let Some([first, second]) = cuts.split_off_mut(..wire.shape.sigmoids()) {
                let excess = *first + *second - 1.0;
                if (excess > 0.0) == (wire.shape == Shape::Window) {
                    (*first, *second) = (*first - excess / 2.0, *second - excess / 2.0);
                }
            }
        }
    }

    /// The same unit with a weight for each sigmoid.
    pub fn for_trainer(&self) -> Parameters {
        let (mut weights, mut tolerance) = (Vec::new(), self.parameters.tolerance);
        for (wire, &weight) in self.wires.iter().zip(self.weights()) {
            weights.extend(wire.inputs.clone().map(|_| weight));
            tolerance += if wire.shape == Shape::Complement { weight } else { 0.0 };
        }
        Parameters::from(&weights, scalars(&self.parameters.cuts), tolerance)
    }

    /// The chain rule back through [`Neuron::for_trainer`].
    pub fn own_gradient(&self, trainers: &Parameters) -> Parameters {
        let mut by_input = scalars(&trainers.weights).iter();
        let of_wire = |wire: &Wire| {
            let direct: f32 = by_input.by_ref().take(wire.inputs.len()).sum();
            direct + if wire.shape == Shape::Complement { trainers.tolerance } else { 0.0 }
        };
        let weights: Vec<f32> = self.wires.iter().map(of_wire).collect();
        Parameters::from(&weights, scalars(&trainers.cuts), trainers.tolerance)
    }
}

fn wires(inputs: &Inputs, slides: Slides) -> Vec<Wire> {
    let mut wires = Vec::new();
    for (at, input) in inputs.list.iter().enumerate() {
        let shape = match input.form {
            _ if !input.has_cut() => Shape::Truth,
            _ if !slides.l_units && input.terms > 1 => continue,
            _ if !slides.l_units => Shape::Number,
            Form::AtLeast => Shape::Above,
            _ => Shape::Below,
        };
        if shape == Shape::Above && slides.shapes == Shapes::Four {
            // A number's `Below` input follows its `AtLeast`.
            wires.extend(
                [Shape::Window, Shape::Complement].map(|shape| Wire { shape, inputs: at..at + 2 }),
            );
        }
        wires.push(Wire { shape, inputs: at..at + 1 });
    }
    wires
}
