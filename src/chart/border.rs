//! The borders between classes on a grid, by marching squares.

/// Segments x₁, y₁, x₂, y₂ in 0..1. A border crosses between two neighbouring cells where the
/// supports of their classes are equal.
pub fn trace(side: usize, classes: &[u8], support: impl Fn(usize, usize) -> f32) -> Vec<f32> {
    let centre = |cell: usize| [cell % side, cell / side].map(|at| (at as f32 + 0.5) / side as f32);
    let crossing = |(a, b): (usize, usize)| {
        let lead = |cell| support(cell, classes[a].into()) - support(cell, classes[b].into());
        let share = Some(lead(a) / (lead(a) - lead(b))).filter(|s| s.is_finite()).unwrap_or(0.5);
        let (from, to) = (centre(a), centre(b));
        [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
    };
    let mut segments = Vec::new();
    for cell in cells_at_borders(side, classes) {
        let [a, b, c, d] = [cell - side - 1, cell - side, cell, cell - 1];
        let edges = [(a, b), (b, c), (c, d), (d, a)].into_iter();
        let points: Vec<_> = edges.filter(|e| classes[e.0] != classes[e.1]).map(crossing).collect();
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

/// The lower right cell of each square of four that are not all of one class.
fn cells_at_borders(side: usize, classes: &[u8]) -> Vec<usize> {
    // Most stretches are of one class, which one comparison shows.
    const STRETCH: usize = 8;
    let stretch =
        |first: usize| classes.get(first..).and_then(|rest| rest.first_chunk::<STRETCH>());
    let mut cells = Vec::new();
    for row in (1..side).map(|row| row * side) {
        for first in (row + 1..row + side).step_by(STRETCH) {
            let others = |cell: usize| [cell - 1, cell - side, cell - side - 1];
            if stretch(first).is_none()
                || others(first).iter().any(|&other| stretch(other) != stretch(first))
            {
                let is_mixed = |&cell: &usize| {
                    others(cell).iter().any(|&other| classes[other] != classes[cell])
                };
                cells.extend((first..(first + STRETCH).min(row + side)).filter(is_mixed));
            }
        }
    }
    cells
}
