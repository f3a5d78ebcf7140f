//! SIMD storage and arithmetic.
//!
//! The arithmetic is fixed, so that a seed gives the same bits on every machine and in every
//! release: only + − × ÷ in `f32`, never fused, and every sum added from first term to last.
//! Lanes hold different sums, never parts of one. `tests/core/plain_loop.rs` states it in scalars.

mod functions;
mod matrix;
mod products;
mod signals;
mod tiles;

pub use functions::{exp, logistic, tanh};
pub use matrix::Matrix;
pub(super) use matrix::as_numbers;
pub use products::{add_outer_products, blame_inputs, weighted_sums};
pub use signals::Signals;

/// Four numbers that one instruction works on.
pub type Lanes = wide::f32x4;
pub const LANES: usize = 4;
