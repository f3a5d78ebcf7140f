//! The borders between classes on a grid, by marching squares.

/// Segments x₁, y₁, x₂, y₂ in 0..1. A border crosses between two neighbouring cells where the
/// supports of their classes are equal.
pub fn trace(side: usize, classes: &[u8], support: impl Fn(usize, usize) -> f32) -> Vec<f32> {
    let mut segments = Vec::new();
    let mut points = Vec::with_capacity(4);
    for (column, row) in squares_at_borders(side, classes) {
        let [a, b, c, d] =
            [(column - 1, row - 1), (column, row - 1), (column, row), (column - 1, row)];
        points.clear();
        for ((x0, y0), (x1, y1)) in [(a, b), (b, c), (c, d), (d, a)] {
            let (from, to) = (y0 * side + x0, y1 * side + x1);
            if classes[from] != classes[to] {
                let lead =
                    |cell| support(cell, classes[from].into()) - support(cell, classes[to].into());
                let (near, far) = (lead(from), lead(to));
                let share = Some(near / (near - far)).filter(|s| s.is_finite()).unwrap_or(0.5);
                let between = |from: usize, to: usize| {
                    (from as f32 + 0.5 + share * (to as f32 - from as f32)) / side as f32
                };
                points.push([between(x0, x1), between(y0, y1)]);
            }
        }
        if let [from, to] = points[..] {
            segments.extend([from, to].as_flattened());
        } else {
            // Where three or four borders meet, each runs to their middle.
            let middle =
                |axis: usize| points.iter().map(|p| p[axis]).sum::<f32>() / points.len() as f32;
            segments.extend(points.iter().flat_map(|&[x, y]| [x, y, middle(0), middle(1)]));
        }
    }
    segments
}

/// The column and row of the lower right cell of each square of four that are not all of one class.
fn squares_at_borders(side: usize, classes: &[u8]) -> Vec<(usize, usize)> {
    // Eight squares are compared at once, and most such stretches have no border.
    const STRETCH: usize = 8;
    let (mut squares, padded) = (Vec::new(), [classes, &[0; STRETCH]].concat());
    let eight = |cell: usize| u64::from_le_bytes(padded[cell..cell + STRETCH].as_chunks().0[0]);
    for row in 1..side {
        for first in (1..side).step_by(STRETCH) {
            let cell = row * side + first;
            let here = eight(cell);
            let mixed = (here ^ eight(cell - 1))
                | (here ^ eight(cell - side))
                | (here ^ eight(cell - side - 1));
            if mixed != 0 {
                let columns = (first..side).zip(mixed.to_le_bytes());
                squares.extend(
                    columns.filter(|&(_, mixed)| mixed != 0).map(|(column, _)| (column, row)),
                );
            }
        }
    }
    squares
}
