//! Many updates in a row. A narrow network that learns a pattern at a time would spend more on
//! loops than on arithmetic, so it runs the same pass on arrays.

use super::Learner;
use super::momentum::{Downhill, descend};
use crate::data::Patterns;
use crate::mlp::kernel::{LANES, Lanes, Storage};
use crate::mlp::{Method, Network, Pass, Rule};

#[derive(Clone, Debug, Default)]
pub enum NarrowPass {
    Four(Pass<[Lanes; 1]>),
    Eight(Pass<[Lanes; 2]>),
    #[default]
    TooWide,
}

impl NarrowPass {
    pub fn new(network: &Network) -> Self {
        match network.sizes().into_iter().max().unwrap_or(0).div_ceil(LANES) {
            1 => Self::Four(Pass::for_one_pattern(network)),
            2 => Self::Eight(Pass::for_one_pattern(network)),
            _ => Self::TooWide,
        }
    }
}

impl Learner {
    /// [`Learner::learn`] for each batch of `order` in turn.
    pub fn learn_in_batches(
        &mut self,
        network: &mut Network,
        data: &Patterns,
        order: &[u32],
        size: usize,
        rule: &Rule,
    ) {
        let is_sequential = size == 1 && rule.method == Method::Momentum && rule.smoothness == 0.0;
        let mut pass = std::mem::take(&mut self.narrow_pass);
        match &mut pass {
            NarrowPass::Four(pass) if is_sequential => {
                self.learn_each(network, data, order, rule, pass)
            }
            NarrowPass::Eight(pass) if is_sequential => {
                self.learn_each(network, data, order, rule, pass)
            }
            _ => order.chunks(size).for_each(|batch| self.learn(network, data, batch, rule)),
        }
        self.narrow_pass = pass;
    }

    #[inline(never)]
    fn learn_each<S: Storage>(
        &mut self,
        network: &mut Network,
        data: &Patterns,
        order: &[u32],
        rule: &Rule,
        pass: &mut Pass<S>,
    ) {
        for &pattern in order {
            pass.present_one(data.get(pattern as usize));
            network.forward(pass);
            network.backward(pass);
            descend(network, &mut self.last_changes, Downhill::OfPattern(pass), 1, rule);
            self.finish_update(network, rule);
        }
    }
}
