//! Settings: read from text, checked once, and then trusted.

mod domain;
mod presets;
mod rule_choices;
mod table;

pub use domain::Control;
pub use rule_choices::{Growing, Recipe, Shapes, Update};
pub use table::{Effect, Setting, Settings};

use super::{Criteria, Schedule};
use crate::data::{OutputCoding, Sample};
use crate::mlp::{Activation, Function, Loss, Method, NetworkError, Penalty, Rule};
use std::ops::Deref;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    #[strum(message = "Sequential")]
    Sequential,
    #[strum(message = "Mini-batch")]
    MiniBatch,
    #[strum(message = "Batch")]
    Batch,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SettingError {
    #[error("There is no setting called \"{0}\".")]
    Unknown(String),
    #[error("{label} ({key}) cannot be \"{text}\". It must be {expected}.")]
    Value { key: String, label: String, text: String, expected: String },
    #[error("{}", NetworkError::Pairing)]
    Pairing,
    #[error(
        "The target is a number, so softmax and cross-entropy, which are for classes, do not apply."
    )]
    ClassesOnly,
}

impl SettingError {
    pub fn unknown(key: &str) -> Self {
        Self::Unknown(excerpt(key))
    }

    pub fn value(key: &str, label: &str, text: &str, expected: String) -> Self {
        Self::Value { key: key.into(), label: label.into(), text: excerpt(text), expected }
    }
}

/// Enough of a user's text to recognise it in a message.
fn excerpt(text: &str) -> String {
    text.char_indices().nth(40).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

impl Settings {
    pub fn check(self) -> Result<Checked, SettingError> {
        let mut read_back = Self::default();
        self.pairs().iter().try_for_each(|(key, text)| read_back.set(key, text))?;
        read_back.check_outputs(read_back.data.is_curve())?;
        Ok(Checked(read_back))
    }

    pub(super) fn check_outputs(&self, target_is_number: bool) -> Result<(), SettingError> {
        if target_is_number && self.loss == Loss::CrossEntropy {
            Err(SettingError::ClassesOnly)
        } else if self.loss.suits(self.output) {
            Ok(())
        } else {
            Err(SettingError::Pairing)
        }
    }
}

/// Settings that cannot hold a bad value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Checked(Settings);

impl Deref for Checked {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.0
    }
}

impl Checked {
    /// The settings whose choice changes others, in the order in which a link applies them.
    const LEADING: [&str; 3] = ["data", "output", "rule"];

    /// These settings under the keys and values of a link. What cannot be used is reported.
    pub fn with_pairs<'a>(
        self,
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> (Self, Vec<SettingError>) {
        let pairs: Vec<_> = pairs.into_iter().collect();
        // Whatever the link's order, a choice must come before the settings that it changes.
        let turn =
            |key: &str| Self::LEADING.iter().position(|&k| k == key).unwrap_or(Self::LEADING.len());
        let (mut settings, mut problems) = (self, Vec::new());
        for (key, text) in
            (0..=Self::LEADING.len()).flat_map(|now| pairs.iter().filter(move |p| turn(p.0) == now))
        {
            match settings.with(key, text) {
                Ok(changed) => settings = changed,
                Err(problem) => problems.push(problem),
            }
        }
        (settings, problems)
    }

    /// These settings with one changed. A data set brings its own defaults, an output
    /// function a loss that suits it, and an update rule a rate that suits it.
    pub fn with(&self, key: &str, text: &str) -> Result<Self, SettingError> {
        let mut next = self.0.clone();
        next.set(key, text)?;
        if next.data != self.data {
            next = Settings { seed: self.seed, ..Settings::for_data(next.data) };
        }
        if next.output != self.output && !next.loss.suits(next.output) {
            next.loss =
                if next.output == Function::Softmax { Loss::CrossEntropy } else { Loss::Squared };
        }
        if next.rule != self.rule && next.data == self.data {
            next.rate = Settings::usual_rate(next.data, next.rule);
        }
        next.check_outputs(next.data.is_curve())?;
        Ok(Self(next))
    }

    /// These settings with just the given ones changed, whatever those would bring with them.
    pub fn with_exactly(&self, pairs: &[(String, String)]) -> Result<Self, SettingError> {
        let mut next = self.0.clone();
        pairs.iter().try_for_each(|(key, text)| next.set(key, text))?;
        next.check_outputs(next.data.is_curve())?;
        Ok(Self(next))
    }

    /// The fewest keys and values with which [`Checked::with_pairs`] turns these settings into `goal`.
    pub fn pairs_towards(mut self, goal: &Self) -> Vec<(&'static str, String)> {
        let missing =
            |from: &Self| from.differences(goal).into_iter().map(|(row, text)| (row.key, text));
        let mut pairs = Vec::new();
        for leader in Self::LEADING {
            let Some((key, text)) = missing(&self).find(|pair| pair.0 == leader) else { continue };
            self = self.with(key, &text).unwrap_or(self);
            pairs.push((key, text));
        }
        pairs.extend(missing(&self));
        pairs
    }

    /// Whether a setting makes any difference, given the others.
    pub fn uses(&self, key: &str) -> bool {
        match key {
            "size" | "noise" => self.data.is_generated(),
            "activation" => !self.hidden.is_empty(),
            "slope" => !self.hidden.is_empty() && self.activation.has_slope(),
            "output-slope" => self.output.has_slope(),
            "momentum" | "mode" | "smoothness" => self.rule != Method::Alopex,
            "batch" => self.uses("mode") && self.mode == Mode::MiniBatch,
            "combine" => self.rule == Method::Momentum && self.mode != Mode::Sequential,
            "outer-well" => self.wells > 0.0 || self.snap,
            "l-units" | "unit-loss" | "growing" | "unit-update" | "at-once" => {
                self.recipe == Recipe::Slides
            }
            "shapes" => self.uses("l-units") && self.l_units,
            "sorted" => !self.shuffle,
            _ => true,
        }
    }

    /// The settings in which `other` differs, each with its value there.
    pub fn differences(&self, other: &Self) -> Vec<(Setting, String)> {
        let values = self.pairs().into_iter().zip(other.pairs());
        let rows = Settings::table().into_iter().zip(values);
        rows.filter(|(_, (old, new))| old != new).map(|(row, (_, new))| (row, new.1)).collect()
    }

    pub fn points(&self) -> Sample {
        Sample { size: self.size as usize, noise: self.noise, seed: self.sample }
    }

    /// Of the hidden and of the output units.
    pub fn activations(&self) -> (Activation, Activation) {
        let hidden = self.activation.with_slope(self.slope as f32);
        (hidden, self.output.with_slope(self.output_slope as f32))
    }

    pub fn coding(&self) -> OutputCoding {
        OutputCoding { off: self.output.off(), unit_per_class: self.output == Function::Softmax }
    }

    pub fn schedule(&self) -> Schedule {
        let penalty = Penalty {
            squared: self.decay as f32,
            absolute: self.sparsity as f32,
            wells: self.wells as f32,
            outer_well: self.outer_well as f32,
        };
        Schedule {
            rule: Rule {
                method: self.rule,
                smoothness: self.smoothness as f32,
                rate: self.rate as f32,
                momentum: self.momentum as f32,
                combine: self.combine,
                penalty,
                prune: self.prune as f32,
                snap: self.snap,
            },
            batch: match self.mode {
                // Alopex compares one error with the next, so both must be of the same patterns.
                _ if self.rule == Method::Alopex => usize::MAX,
                Mode::Sequential => 1,
                Mode::MiniBatch => self.batch as usize,
                Mode::Batch => usize::MAX,
            },
            shuffle: self.shuffle,
            sorted: self.sorted,
            criteria: Criteria {
                max_epochs: self.max_epochs.into(),
                target_error: self.target_error,
                least_change: self.least_change,
                patience: self.patience.into(),
            },
        }
    }
}
