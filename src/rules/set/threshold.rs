//! Turning a gap between two training values into a number to print.

/// The number with the fewest digits that is above `low` and at most `high`. Of several, the
/// nearest to the middle.
pub fn shortest_between(low: f64, high: f64) -> f64 {
    if low < 0.0 && high >= 0.0 {
        return 0.0;
    }
    // Rounding in decimal text is exact, where scaling by powers of ten is not.
    let rounded = |value: f64, decimals: usize| format!("{value:.decimals$e}").parse().ok();
    (0..f64::DIGITS as usize + 1)
        .flat_map(|decimals| [low / 2.0 + high / 2.0, high].map(|value| rounded(value, decimals)))
        .flatten()
        .find(|&candidate| low < candidate && candidate <= high)
        .unwrap_or(high)
}

/// The same, but clear of both ends by `margin`, so that rounding cannot carry a sum across it.
pub fn shortest_inside(low: f64, high: f64, margin: f64) -> f64 {
    shortest_between(low + margin, high - margin)
}
