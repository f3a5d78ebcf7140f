//! A picture's cells as bytes, which is as fine as a screen shows them.

use crate::mlp::kernel::{LANES, Lanes};
use wide::{i16x8, i32x8, u8x16};

/// As many cells as have one vector of bytes.
pub const STRETCH: usize = 16;

/// Rounded down, and held to 0..=255.
#[inline(always)]
pub fn bytes(values: [Lanes; STRETCH / LANES]) -> [u8; STRETCH] {
    let [low, high] = bytemuck::cast::<_, [i32x8; 2]>(values.map(Lanes::trunc_int))
        .map(i16x8::from_i32x8_saturate);
    u8x16::narrow_i16x8(low, high).to_array()
}

/// Appends a byte for each value, on a scale from `low`, which gets 0, to `high`, which gets 255.
pub fn extend_with_shades(shades: &mut Vec<u8>, values: &[f32], (low, high): (f32, f32)) {
    let scale = 255.0 / (high - low);
    let shaded = |values: [f32; STRETCH]| {
        bytes(bytemuck::cast::<_, [Lanes; _]>(values).map(|z| (z - low) * scale + 0.5))
    };
    let (whole, rest) = values.as_chunks();
    whole.iter().for_each(|&values| shades.extend(shaded(values)));
    let last = std::array::from_fn(|cell| rest.get(cell).copied().unwrap_or(low));
    shades.extend(&shaded(last)[..rest.len()]);
}
