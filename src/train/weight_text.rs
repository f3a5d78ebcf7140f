//! Weights as a link spells them: each unit lists its bias first, `;` parts units and `/` layers.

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
pub fn fill(network: &mut Network, key: &str, label: &str, text: &str) -> Result<(), SettingError> {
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
