//! Changing the weights. The lecture's rule is in `momentum`.

mod alternatives;
mod memory;
mod momentum;
mod rounding;
mod sequential;

pub use memory::Memory;

use super::alopex::Alopex;
use super::kernel::{self, Lanes, Matrix};
use super::{Adam, Method, Network, Pass, Rule, WeightId, smoothness};
use crate::data::Patterns;
use crate::data::random::{self, Purpose};
use momentum::Downhill;
use sequential::TwoPasses;

/// A dead unit's momentum would decay to a subnormal number and stick there, which halves the
/// speed. So this often, in updates, weights and changes smaller than `TINY` become zero.
const SWEEP_EVERY: u64 = 64;
const TINY: f32 = 1e-18;

/// Updates a network's weights, and remembers the last changes for momentum.
#[derive(Clone, Debug)]
pub struct Learner {
    last_changes: Vec<Matrix>,
    /// In the order of the weights.
    frozen: Vec<(WeightId, f32)>,
    updates: u64,
    pass: Pass,
    two_passes: Option<TwoPasses>,
    /// Σ δ·x over a batch, which is −∂E/∂w.
    downhill: Vec<Matrix>,
    scratch: Box<kernel::Scratch>,
    /// One for each layer, once Adam has been used.
    adams: Vec<Adam>,
    alopex: Alopex,
}

impl Learner {
    pub fn new(network: &Network) -> Self {
        Self::seeded(network, 0)
    }

    /// Only Alopex uses the seed.
    pub fn seeded(network: &Network, seed: u32) -> Self {
        let zeros: Vec<_> = network.layers.iter().map(|l| Matrix::zeros_like(&l.weights)).collect();
        Self {
            last_changes: zeros.clone(),
            frozen: Vec::new(),
            updates: 0,
            pass: Pass::new(network),
            two_passes: None,
            downhill: zeros,
            scratch: Box::new([Lanes::ZERO; _]),
            adams: Vec::new(),
            alopex: Alopex::new(random::stream(seed, Purpose::Moves)),
        }
    }

    /// One update from the patterns listed in `batch`. All weights change at the same time,
    /// after the error signals have been found with the old ones.
    pub fn learn(&mut self, network: &mut Network, data: &Patterns, batch: &[u32], rule: &Rule) {
        match rule.method {
            _ if batch.is_empty() => return,
            Method::Momentum => {
                self.sum_downhill(network, data, batch, rule);
                let layers = network.layers.iter_mut().zip(&mut self.last_changes);
                for ((layer, changes), total) in layers.zip(&self.downhill) {
                    let downhill: Downhill = Downhill::Summed { total, patterns: batch.len() };
                    momentum::descend(layer, changes, downhill, rule);
                }
            }
            Method::Adam => self.descend_by_adam(network, data, batch, rule),
            Method::Alopex => self.move_by_alopex(network, data, batch, rule),
        }
        self.finish_update(network, rule);
    }

    fn sum_downhill(&mut self, network: &Network, data: &Patterns, batch: &[u32], rule: &Rule) {
        for (index, part) in batch.chunks(Pass::CAPACITY).enumerate() {
            self.pass.present(data, part.iter().map(|&index| index as usize));
            network.forward(&mut self.pass);
            network.backward(&mut self.pass);
            self.add_pass_to_downhill(index == 0);
        }
        if rule.smoothness > 0.0 {
            self.add_curvature(network, data, batch, rule.smoothness);
        }
    }

    #[inline(never)]
    fn add_curvature(&mut self, network: &Network, data: &Patterns, batch: &[u32], lambda: f32) {
        for part in batch.chunks(smoothness::PATTERNS_A_PASS) {
            self.pass.present(data, (0..3 * part.len()).map(|place| part[place / 3] as usize));
            network.propagate_curvature(&mut self.pass, self.updates, lambda);
            self.add_pass_to_downhill(false);
        }
    }

    fn add_pass_to_downhill(&mut self, afresh: bool) {
        for (total, pair) in self.downhill.iter_mut().zip(self.pass.stages.windows(2)) {
            let (x, delta) = (&pair[0].outputs, &pair[1].error_signals);
            kernel::add_outer_products(x, delta, &mut self.scratch, total, afresh);
        }
    }

    #[inline(always)]
    fn finish_update(&mut self, network: &mut Network, rule: &Rule) {
        if rule.rounds() {
            self.round_weights(network, rule);
        }
        self.updates += 1;
        if self.updates.is_multiple_of(SWEEP_EVERY) {
            self.sweep(network);
        }
        if !self.frozen.is_empty() {
            self.hold_frozen(network);
        }
    }

    #[cold]
    fn sweep(&mut self, network: &mut Network) {
        let weights = network.layers.iter_mut().map(|layer| &mut layer.weights);
        for matrix in weights.chain(&mut self.last_changes) {
            matrix.lanes_mut().iter_mut().for_each(|v| *v &= !v.abs().simd_lt(Lanes::splat(TINY)));
        }
    }

    #[cold]
    fn hold_frozen(&mut self, network: &mut Network) {
        for &(id, value) in &self.frozen {
            network[id] = value;
            self.last_changes[id.layer][(id.input, id.unit)] = 0.0;
        }
    }

    /// The signals of the last patterns given to [`Learner::learn`], from before the weights changed.
    pub fn pass(&self) -> &Pass {
        &self.pass
    }

    pub fn updates(&self) -> u64 {
        self.updates
    }

    pub fn last_change(&self, id: WeightId) -> f32 {
        self.last_changes[id.layer][(id.input, id.unit)]
    }

    pub fn set_last_change(&mut self, id: WeightId, change: f32) {
        self.last_changes[id.layer][(id.input, id.unit)] = change;
    }

    pub fn forget_momentum(&mut self) {
        self.adams.clear();
        self.last_changes.iter_mut().for_each(|changes| changes.lanes_mut().fill(Lanes::ZERO));
    }

    /// Holds a weight at a value from the next update on, or with `None` lets it learn again.
    pub fn freeze(&mut self, id: WeightId, value: Option<f32>) {
        match (self.frozen.binary_search_by_key(&id, |frozen| frozen.0), value) {
            (Ok(place), Some(value)) => self.frozen[place].1 = value,
            (Ok(place), None) => _ = self.frozen.remove(place),
            (Err(place), Some(value)) => self.frozen.insert(place, (id, value)),
            (Err(_), None) => {}
        }
    }

    /// The frozen weights, each with its value.
    pub fn frozen(&self) -> &[(WeightId, f32)] {
        &self.frozen
    }
}
