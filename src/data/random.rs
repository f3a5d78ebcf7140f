//! Seeded random numbers that are the same on every machine.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// A generator chosen by name, because `StdRng` may change between releases of `rand`.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// What numbers are drawn for. Each purpose has its own stream, so that drawing more for one
/// (a wider layer, say) leaves the others as they were.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Points = 1,
    Split = 2,
    Weights = 3,
    Order = 4,
    Rules = 5,
    Moves = 6,
}

pub fn stream(seed: u32, purpose: Purpose) -> Random {
    Random::seed_from_u64((purpose as u64) << 32 | u64::from(seed))
}

/// Every shuffle comes here, because only for a single caller does the compiler inline the dice.
#[inline(never)]
pub fn shuffle(order: &mut [u32], random: &mut Random) {
    order.shuffle(random);
}

/// A standard normal number by the Box–Muller transform, on `libm` for the same bits everywhere.
pub fn normal(random: &mut Random) -> f64 {
    let radius = (-2.0 * libm::log(1.0 - random.random::<f64>())).sqrt();
    radius * libm::cos(std::f64::consts::TAU * random.random::<f64>())
}
