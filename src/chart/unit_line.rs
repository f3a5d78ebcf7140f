//! The line that a single unit draws on the plane, as two handles to drag it by.

use super::Plane;
use crate::mlp::{Pass, WeightId};
use crate::train::Run;

/// Two points (x, y) on the line. Going from the first to the second, the unit fires on the left.
pub type Handles = [[f64; 2]; 2];

/// The first unit's sum at the origin, one step across and one step up.
fn sums_at_corners(run: &Run, plane: &Plane) -> [f64; 3] {
    let corners = run
        .encoder()
        .unlabelled([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)].map(|(x, y)| plane.row_at(x, y)));
    let mut sums = [0.0; 3];
    run.network().forward_all(&corners, &mut Pass::new(run.network()), |pass| {
        sums = [0, 1, 2].map(|corner| pass.stages()[1].sums[(0, corner)].into());
    });
    sums
}

/// Either side of the line's nearest point to the middle of the plane, and kept within sight.
/// None unless the network is that one layer, and draws a line.
pub fn handles_of_line(run: &Run, plane: &Plane) -> Option<Handles> {
    let [c, across, up] = sums_at_corners(run, plane);
    let (a, b) = (across - c, up - c);
    let length = Some(libm::hypot(a, b)).filter(|&length| {
        length > 1e-6 && plane.up.is_some() && run.network().layers().len() == 1
    })?;
    let ((left, right), (bottom, top)) = (plane.x.range?, plane.y.range?);
    let (x, y, half) = (left.midpoint(right), bottom.midpoint(top), (right - left) / 4.0);
    let away = ((a * x + b * y + c) / length).clamp(-1.7 * half, 1.7 * half);
    let (a, b) = (a / length, b / length);
    Some([-half, half].map(|along| [x - a * away + b * along, y - b * away - a * along]))
}

/// The first unit's weights for the line through the handles, on unscaled inputs.
pub fn weights_of_line(plane: &Plane, [[x0, y0], [x1, y1]]: Handles) -> Vec<(WeightId, f32)> {
    let length = libm::hypot(x1 - x0, y1 - y0);
    let Some(up) = plane.up.filter(|_| length > 1e-6) else { return Vec::new() };
    let (a, b) = ((y0 - y1) / length, (x1 - x0) / length);
    let weights = [(0, -a * x0 - b * y0), (plane.across + 1, a), (up + 1, b)];
    weights.map(|(input, value)| (WeightId { layer: 0, unit: 0, input }, value as f32)).into()
}
