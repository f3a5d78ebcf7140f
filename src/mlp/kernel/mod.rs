//! SIMD storage and arithmetic.
//!
//! The arithmetic is fixed, so that a seed gives the same bits on every machine and in every
//! release: only + − × ÷ in `f32`, never fused, and every sum added from first term to last.
//! Lanes hold different sums, never parts of one. `tests/core/plain_loop.rs` states it in scalars.
//!
//! A pass calls `products`, which picks the loops of `one_pattern` or `many_patterns`. An update
//! calls `outer_products` and `shifts`. `tiles` is their innermost loop.

mod functions;
mod many_patterns;
mod matrix;
mod one_pattern;
mod outer_products;
mod products;
mod shifts;
mod signals;
mod tiles;

pub use functions::Functions;
pub use many_patterns::MOST_PATTERNS;
pub use matrix::Matrix;
pub(super) use matrix::as_numbers;
pub use outer_products::{Scratch, add_outer_products};
pub use products::{blame_inputs, weighted_sums};
pub use shifts::{NextChange, shift_along, shift_along_product};
pub use signals::{Signals, Storage};

/// Four numbers that one instruction works on.
pub type Lanes = wide::f32x4;
pub const LANES: usize = 4;
