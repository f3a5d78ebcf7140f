//! Layers of units and their weights.

use super::kernel::{Lanes, Matrix};
use super::{Activation, Function, Loss};
use crate::data::random::Random;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// Layers are counted by their weights: one hidden layer makes a two-layer network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// `weights[(j, i)]` runs from input j to unit i. Inputs count from 1; row 0 is the bias.
    pub(super) weights: Matrix,
    pub(super) activation: Activation,
}

impl Layer {
    pub fn inputs(&self) -> usize {
        self.weights.rows() - 1
    }

    pub fn units(&self) -> usize {
        self.weights.columns()
    }

    pub fn activation(&self) -> Activation {
        self.activation
    }
}

/// The place of one weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct WeightId {
    /// From 0, the layer next to the inputs.
    pub layer: usize,
    /// The unit that it feeds, from 0.
    pub unit: usize,
    /// The unit that it comes from, from 1. Input 0 is the bias.
    pub input: usize,
}

/// How large the first weights are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Start {
    #[strum(message = "All zero")]
    Zero,
    #[strum(message = "Small (±0.01)")]
    Small,
    /// Uniform with variance 1 / fan-in, so that each unit's sum starts with variance near 1.
    #[strum(message = "Scaled by fan-in")]
    FanIn,
    #[strum(message = "Large (±10)")]
    Large,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NetworkError {
    #[error(
        "A network needs inputs, outputs and at most {} hidden layers.",
        Network::MOST_HIDDEN_LAYERS
    )]
    Depth,
    #[error("A layer of {0} units is not possible: it needs 1 to {most}.", most = Network::MOST_UNITS)]
    Width(usize),
    #[error("Softmax is for the output layer only.")]
    HiddenSoftmax,
    #[error(
        "Softmax outputs need cross-entropy, and cross-entropy needs logistic or softmax outputs."
    )]
    Pairing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    pub(super) layers: Vec<Layer>,
    pub(super) loss: Loss,
}

impl Network {
    pub const MOST_HIDDEN_LAYERS: usize = 8;
    /// In a hidden layer.
    pub const MOST_UNITS: usize = 256;

    /// A network with every weight zero. `sizes` counts the inputs, each hidden layer's units
    /// and the outputs.
    pub fn new(
        sizes: &[usize],
        hidden: Activation,
        output: Activation,
        loss: Loss,
    ) -> Result<Self, NetworkError> {
        let [_, hidden_sizes @ .., _] = sizes else { return Err(NetworkError::Depth) };
        if hidden_sizes.len() > Self::MOST_HIDDEN_LAYERS {
            return Err(NetworkError::Depth);
        }
        let too_wide = hidden_sizes.iter().find(|&&units| units > Self::MOST_UNITS);
        if let Some(&units) = too_wide.or(sizes.iter().find(|&&units| units == 0)) {
            return Err(NetworkError::Width(units));
        }
        let layer = |pair: &[usize]| Layer {
            weights: Matrix::zeros(pair[0] + 1, pair[1]),
            activation: hidden,
        };
        let mut network = Self { layers: sizes.windows(2).map(layer).collect(), loss };
        network.set_functions(hidden, output, loss)?;
        Ok(network)
    }

    /// Changes the activations and the loss, and keeps the weights.
    pub fn set_functions(
        &mut self,
        hidden: Activation,
        output: Activation,
        loss: Loss,
    ) -> Result<(), NetworkError> {
        if hidden.function == Function::Softmax {
            return Err(NetworkError::HiddenSoftmax);
        }
        if !loss.suits(output.function) {
            return Err(NetworkError::Pairing);
        }
        let last = self.layers.len() - 1;
        for (index, layer) in self.layers.iter_mut().enumerate() {
            layer.activation = if index == last { output } else { hidden };
        }
        self.loss = loss;
        Ok(())
    }

    /// Draws every weight and bias from a uniform distribution around zero.
    pub fn randomise(&mut self, start: Start, random: &mut Random) {
        for id in self.weight_ids() {
            let limit = match start {
                Start::Zero => continue,
                Start::Small => 0.01,
                Start::FanIn => (3.0 / self.layers[id.layer].inputs() as f32).sqrt(),
                Start::Large => 10.0,
            };
            self[id] = limit * (2.0 * random.random::<f32>() - 1.0);
        }
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    pub fn output_activation(&self) -> Activation {
        self.layers[self.layers.len() - 1].activation
    }

    /// The output layer alone, as a network whose inputs are the last hidden units.
    pub fn output_layer(&self) -> Self {
        Self { layers: self.layers[self.layers.len() - 1..].to_vec(), loss: self.loss }
    }

    /// The network of the `free` inputs alone, with the others held at their values in `x`.
    pub fn holding(&self, x: &[f32], free: &[usize]) -> Self {
        let (mut held, all) = (self.clone(), &self.layers[0].weights);
        let mut weights = Matrix::zeros(1 + free.len(), all.columns());
        for unit in 0..all.columns() {
            let others = (0..x.len()).filter(|input| !free.contains(input));
            weights[(0, unit)] =
                others.fold(all[(0, unit)], |sum, j| sum + all[(1 + j, unit)] * x[j]);
            (1..).zip(free).for_each(|(row, &j)| weights[(row, unit)] = all[(1 + j, unit)]);
        }
        held.layers[0].weights = weights;
        held
    }

    pub fn loss(&self) -> Loss {
        self.loss
    }

    /// The numbers of inputs, hidden units and outputs, as given to [`Network::new`].
    pub fn sizes(&self) -> Vec<usize> {
        [self.layers[0].inputs()].into_iter().chain(self.layers.iter().map(Layer::units)).collect()
    }

    pub fn weight_count(&self) -> usize {
        self.layers.iter().map(|layer| (layer.inputs() + 1) * layer.units()).sum()
    }

    /// Every weight, layer by layer and unit by unit, with each unit's bias first.
    pub fn weight_ids(&self) -> impl Iterator<Item = WeightId> + use<> {
        let sizes = self.sizes();
        (0..self.layers.len()).flat_map(move |layer| {
            let inputs = sizes[layer];
            (0..sizes[layer + 1]).flat_map(move |unit| {
                (0..=inputs).map(move |input| WeightId { layer, unit, input })
            })
        })
    }

    pub fn has_shape_of(&self, other: &Self) -> bool {
        let mut pairs = self.layers.iter().zip(&other.layers);
        self.layers.len() == other.layers.len()
            && pairs.all(|(a, b)| a.weights.has_shape_of(&b.weights))
    }

    pub fn contains(&self, id: WeightId) -> bool {
        self.layers.get(id.layer).is_some_and(|l| id.unit < l.units() && id.input <= l.inputs())
    }

    /// Whether every weight is a number no larger than `limit`.
    pub fn weights_within(&self, limit: f32) -> bool {
        let within = |w: &Lanes| w.abs().simd_le(Lanes::splat(limit)).all();
        self.layers.iter().all(|layer| layer.weights.lanes().iter().all(within))
    }

    /// Takes the weights of a network of the same shape, and keeps the activations.
    pub fn copy_weights(&mut self, source: &Self) {
        for (layer, source) in self.layers.iter_mut().zip(&source.layers) {
            layer.weights.clone_from(&source.weights);
        }
    }
}

impl Index<WeightId> for Network {
    type Output = f32;

    fn index(&self, id: WeightId) -> &f32 {
        &self.layers[id.layer].weights[(id.input, id.unit)]
    }
}

impl IndexMut<WeightId> for Network {
    fn index_mut(&mut self, id: WeightId) -> &mut f32 {
        &mut self.layers[id.layer].weights[(id.input, id.unit)]
    }
}
