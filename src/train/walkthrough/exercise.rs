//! The numbers of a homework problem: a small network, one pattern, and the last changes.

use crate::data::random::{self, Purpose};
use crate::mlp::{Network, Rule, WeightId};
use crate::train::{Checked, Run, RunError, SettingError};
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// An exercise's numbers as a link spells them: lists with commas. In `weights` and `changes`
/// each unit lists its bias first, `;` parts units and `/` parts layers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Numbers {
    pub x: String,
    pub d: String,
    pub weights: String,
    /// change(t − 1), for momentum.
    pub changes: String,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub(super) network: Network,
    pub(super) x: Vec<f32>,
    pub(super) d: Vec<f32>,
    /// Laid out as the network's weights.
    pub(super) last_changes: Network,
    pub(super) rule: Rule,
}

impl Exercise {
    /// Beyond these sizes the numbers no longer fit a page.
    pub const MOST_HIDDEN_LAYERS: usize = 3;
    pub const MOST_UNITS: usize = 8;

    /// The settings give the hidden layers, the functions, the rate and the momentum. Weights that
    /// `numbers` leaves out are dealt from the seed, in tenths; changes left out are zero.
    pub fn new(settings: &Checked, numbers: &Numbers) -> Result<Self, RunError> {
        let (x, d) = (list("x", "The input", &numbers.x)?, list("d", "The target", &numbers.d)?);
        let sizes = [&[x.len()], &settings.hidden[..], &[d.len()]].concat();
        if settings.hidden.len() > Self::MOST_HIDDEN_LAYERS
            || sizes.iter().any(|&units| units > Self::MOST_UNITS)
        {
            return Err(RunError::TooLargeToWalk);
        }
        let (hidden, output) = settings.activations();
        let mut network = Network::new(&sizes, hidden, output, settings.loss)?;
        let mut last_changes = network.clone();
        let mut random = random::stream(settings.seed, Purpose::Weights);
        for id in network.weight_ids() {
            network[id] = random.random_range(-10..=10) as f32 / 10.0;
        }
        fill(&mut network, "weights", "A weight", &numbers.weights)?;
        fill(&mut last_changes, "changes", "A last change", &numbers.changes)?;
        let rule = Rule { penalty: Default::default(), ..settings.schedule().rule };
        Ok(Self { network, x, d, last_changes, rule })
    }

    pub fn numbers(&self) -> Numbers {
        Numbers::of(&self.x, &self.d, &self.network, |id| self.last_changes[id])
    }
}

impl Numbers {
    pub(super) fn of(
        x: &[f32],
        d: &[f32],
        network: &Network,
        change: impl Fn(WeightId) -> f32,
    ) -> Self {
        let join = |values: &[f32]| values.iter().map(f32::to_string).collect::<Vec<_>>().join(",");
        let unchanged = network.weight_ids().all(|id| change(id) == 0.0);
        Self {
            x: join(x),
            d: join(d),
            weights: spell(network, |id| network[id]),
            changes: if unchanged { String::new() } else { spell(network, change) },
        }
    }
}

fn spell(network: &Network, value: impl Fn(WeightId) -> f32) -> String {
    let mut text = String::new();
    for id in network.weight_ids() {
        text += match (id.layer, id.unit, id.input) {
            (0, 0, 0) => "",
            (_, 0, 0) => "/",
            (_, _, 0) => ";",
            _ => ",",
        };
        text += &value(id).to_string();
    }
    text
}

fn list(key: &str, label: &str, text: &str) -> Result<Vec<f32>, SettingError> {
    let number = |part: &str| {
        part.trim().parse().ok().filter(|value: &f32| value.abs() <= Run::LARGEST_EDIT).ok_or_else(
            || {
                SettingError::value(
                    key,
                    label,
                    part,
                    format!("a number from −{0} to {0}", Run::LARGEST_EDIT),
                )
            },
        )
    };
    text.split(',').map(number).collect()
}

/// Puts the given values where the network has a place for them, so that they survive a change
/// of shape. The last layer given is the output layer.
fn fill(network: &mut Network, key: &str, label: &str, text: &str) -> Result<(), SettingError> {
    let given: Vec<&str> = text.split('/').filter(|layer| !layer.is_empty()).collect();
    let last = network.layers().len() - 1;
    for (index, units) in given.iter().enumerate() {
        let layer = match index {
            _ if index + 1 == given.len() => last,
            _ if index < last => index,
            _ => continue,
        };
        for (unit, values) in units.split(';').enumerate() {
            for (input, value) in list(key, label, values)?.into_iter().enumerate() {
                let id = WeightId { layer, unit, input };
                if network.contains(id) {
                    network[id] = value;
                }
            }
        }
    }
    Ok(())
}
