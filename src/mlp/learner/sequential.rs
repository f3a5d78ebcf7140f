//! Many updates in a row, a pattern at a time. The numbers are those of [`Learner::learn`], and
//! only the order of the work differs.

use super::momentum::{Downhill, descend};
use super::{Learner, SWEEP_EVERY};
use crate::data::Patterns;
use crate::mlp::kernel::{Functions, LANES, Lanes, Storage};
use crate::mlp::{Method, Network, Pass, Rule};

/// For one pattern and the next. A narrow network would spend more on loops than on arithmetic, so
/// its passes are arrays.
#[derive(Clone, Debug)]
pub enum TwoPasses {
    Four([Pass<[Lanes; 1]>; 2]),
    Eight([Pass<[Lanes; 2]>; 2]),
    Wide([Pass; 2]),
}

impl TwoPasses {
    fn new(network: &Network) -> Self {
        fn two<S: Storage>(network: &Network) -> [Pass<S>; 2] {
            std::array::from_fn(|_| Pass::for_one_pattern(network))
        }
        match network.sizes().into_iter().max().unwrap_or(0).div_ceil(LANES) {
            1 => Self::Four(two(network)),
            2 => Self::Eight(two(network)),
            _ => Self::Wide(two(network)),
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
        if size == 1 && rule.method == Method::Momentum && rule.smoothness == 0.0 {
            self.learn_each(network, data, order, rule);
        } else {
            order.chunks(size).for_each(|batch| self.learn(network, data, batch, rule));
        }
    }

    #[inline(never)]
    fn learn_each(
        &mut self,
        network: &mut Network,
        data: &Patterns,
        mut order: &[u32],
        rule: &Rule,
    ) {
        let mut passes = self.two_passes.take().unwrap_or_else(|| TwoPasses::new(network));
        while !order.is_empty() {
            // Only the last update of a stretch may need finishing.
            let is_plain = !rule.rounds() && self.frozen.is_empty();
            let most = if is_plain { SWEEP_EVERY - self.updates % SWEEP_EVERY } else { 1 };
            let stretch;
            (stretch, order) = order.split_at(order.len().min(most as usize));
            match &mut passes {
                TwoPasses::Four(passes) => self.overlap(network, data, stretch, rule, passes),
                TwoPasses::Eight(passes) => self.overlap(network, data, stretch, rule, passes),
                TwoPasses::Wide(passes) => self.overlap(network, data, stretch, rule, passes),
            }
            self.updates += stretch.len() as u64 - 1;
            self.finish_update(network, rule);
        }
        self.two_passes = Some(passes);
    }

    /// Changes each layer for one pattern just before the next pattern reaches it. The processor
    /// does that while it waits for the outputs of the layer below.
    #[inline(never)]
    fn overlap<S: Storage>(
        &mut self,
        network: &mut Network,
        data: &Patterns,
        stretch: &[u32],
        rule: &Rule,
        [pass, last]: &mut [Pass<S>; 2],
    ) {
        let (mut pass, mut last, functions) = (pass, last, Functions::get());
        for step in 0..=stretch.len() {
            let next = stretch.get(step);
            if let Some(&pattern) = next {
                pass.present_one(data.get(pattern as usize));
            }
            for (layer, changes) in self.last_changes.iter_mut().enumerate() {
                if step > 0 {
                    let (x, delta) =
                        (&last.stages[layer].outputs, &last.stages[layer + 1].error_signals);
                    descend(
                        &mut network.layers[layer],
                        changes,
                        Downhill::OfPattern { delta, x },
                        rule,
                    );
                }
                if next.is_some() {
                    network.forward_through(layer, pass, functions);
                }
            }
            if next.is_some() {
                network.backward(pass);
                (pass, last) = (last, pass);
            }
        }
    }
}
