//! The fuzzy reading of a rule set, all over the plane.

use super::{Bulk, Plane, Regions};
use crate::rules::FuzzyRules;

const SIDE: usize = 72;
/// Less than a shade of colour.
const LEAST_CHANCE: f64 = 0.004;

/// Each cell's likeliest answer and its lead. No answer is the class after the last.
pub fn haze(mut fuzzy: FuzzyRules, plane: &Plane) -> Regions {
    fuzzy.least_chance = LEAST_CHANCE;
    let (bottom, top) = plane.y.range.unwrap_or_default();
    let (columns, mut classes, mut leads) = (plane.columns(SIDE), Vec::new(), Vec::new());
    for row in 0..SIDE {
        let y = top + (bottom - top) * (row as f64 + 0.5) / SIDE as f64;
        for &x in &columns {
            let (mut winner, mut best, mut second) = (0, 0.0, 0.0);
            for (class, chance) in
                fuzzy.chances(&plane.row_at(x, y).collect::<Vec<_>>()).into_iter().enumerate()
            {
                second = chance.min(best).max(second);
                if chance > best {
                    (winner, best) = (class, chance);
                }
            }
            classes.push(winner as u8);
            leads.push((255.0 * (best - second)) as u8);
        }
    }
    Regions { side: SIDE, classes: Bulk(classes), leads: Bulk(leads), border: Bulk::default() }
}
