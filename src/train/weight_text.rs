//! Weights as a link spells them: each unit lists its bias first, `;` parts units and `/` layers.
//! A `!` after a weight freezes it.

use super::{Run, SettingError};
use crate::mlp::{Network, WeightId};

pub fn spell(network: &Network, value: impl Fn(WeightId) -> f32) -> String {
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

/// Numbers with commas between them. `key` and `label` name them in an error.
pub fn list(key: &str, label: &str, text: &str) -> Result<Vec<f32>, SettingError> {
    text.split(',').map(|part| number(key, label, part)).collect()
}

fn number(key: &str, label: &str, text: &str) -> Result<f32, SettingError> {
    let expected = || format!("a number from −{0} to {0}", Run::LARGEST_EDIT);
    let value = text.trim().parse().ok().filter(|value: &f32| value.abs() <= Run::LARGEST_EDIT);
    value.ok_or_else(|| SettingError::value(key, label, text, expected()))
}

/// Puts the given values where the network has a place for them, so that they survive a change
/// of shape. The last layer given is the output layer. Returns the weights to freeze.
pub fn fill(
    network: &mut Network,
    key: &str,
    label: &str,
    text: &str,
) -> Result<Vec<WeightId>, SettingError> {
    let mut frozen = Vec::new();
    let given: Vec<&str> = text.split('/').filter(|layer| !layer.is_empty()).collect();
    let last = network.layers().len() - 1;
    for (index, units) in given.iter().enumerate() {
        let layer = match index {
            _ if index + 1 == given.len() => last,
            _ if index < last => index,
            _ => continue,
        };
        for (unit, values) in units.split(';').enumerate() {
            for (input, text) in values.split(',').enumerate() {
                let value = number(key, label, text.trim_end_matches('!'))?;
                let id = WeightId { layer, unit, input };
                if network.contains(id) {
                    network[id] = value;
                    frozen.extend(text.ends_with('!').then_some(id));
                }
            }
        }
    }
    Ok(frozen)
}
