//! The numbers of a homework problem: a small network, one pattern, and the last changes.

use crate::data::Role;
use crate::data::random::{self, Purpose};
use crate::mlp::{Network, Rule, WeightId};
use crate::train::weight_text::{fill, list, spell};
use crate::train::{Checked, Run, RunError};
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// An exercise's numbers as a link spells them: lists with commas, and see [`Run::starting_from`].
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
        Self::check_size(&sizes)?;
        let (hidden, output) = settings.activations();
        let mut network = Network::new(&sizes, hidden, output, settings.loss)?;
        let mut last_changes = network.clone();
        let mut random = random::stream(settings.seed, Purpose::Weights);
        for id in network.weight_ids() {
            network[id] = random.random_range(-10..=10) as f32 / 10.0;
        }
        fill(&mut network, "weights", "A weight", &numbers.weights)?;
        fill(&mut last_changes, "changes", "A last change", &numbers.changes)?;
        let Rule { rate, momentum, .. } = settings.schedule().rule;
        let rule = Rule { rate, momentum, ..Rule::default() };
        Ok(Self { network, x, d, last_changes, rule })
    }

    fn check_size(sizes: &[usize]) -> Result<(), RunError> {
        let fits = sizes.len() <= Self::MOST_HIDDEN_LAYERS + 2
            && sizes.iter().all(|&n| n <= Self::MOST_UNITS);
        fits.then_some(()).ok_or(RunError::TooLargeToWalk)
    }

    pub fn numbers(&self) -> Numbers {
        Numbers::of(&self.x, &self.d, &self.network, |id| self.last_changes[id])
    }
}

impl Numbers {
    /// Fresh numbers to practise on, in tenths: inputs, targets and, by leaving them out, weights.
    pub fn dealt(inputs: usize, outputs: usize, seed: u32) -> Self {
        let mut random = random::stream(seed, Purpose::Points);
        let mut deal = |count, least| {
            let tenths =
                (0..count).map(|_| (random.random_range(least..=10) as f32 / 10.0).to_string());
            tenths.collect::<Vec<_>>().join(",")
        };
        Self { x: deal(inputs, 1), d: deal(outputs, 0), ..Self::default() }
    }

    /// A run's present weights and momentum, with the training pattern that it gets most wrong.
    pub fn from_run(run: &Run) -> Result<Self, RunError> {
        let (network, patterns) = (run.network(), run.trainer.patterns(Role::Training));
        Exercise::check_size(&network.sizes())?;
        let mut misses = Vec::new();
        network.for_each_output(patterns, |y| {
            let d = patterns.get(misses.len()).1;
            misses.push(d.iter().zip(y).map(|(d, y)| (d - y).abs()).sum::<f32>());
        });
        let worst = (0..misses.len()).max_by(|&a, &b| misses[a].total_cmp(&misses[b]));
        let (x, d) = patterns.get(worst.ok_or(RunError::NoPatterns)?);
        Ok(Self::of(x, d, network, |id| run.trainer.learner().last_change(id)))
    }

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
