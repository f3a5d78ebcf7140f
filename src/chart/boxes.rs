//! A rule set on the plane: each rule's box, and the class that every part of the plane gets.

use super::Plane;
use crate::rules::{Comparison, Rule, RuleSet};
use serde::Serialize;

/// A rectangle in the columns' units, cut off at the edges of the plane.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Patch {
    pub x: (f64, f64),
    pub y: (f64, f64),
    pub class: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Boxes {
    /// One for each rule; none for a rule that needs only some of its tests, or none of the axes.
    pub outlines: Vec<Option<Patch>>,
    /// They cover the plane, with the other inputs held.
    pub tiles: Vec<Patch>,
}

impl Boxes {
    pub fn new(set: &RuleSet, plane: &Plane) -> Self {
        let across = (plane.across, plane.x.range.unwrap_or_default());
        let up = (plane.up.unwrap_or(usize::MAX), plane.y.range.unwrap_or_default());
        let outline = |rule: &Rule| {
            let side = |(column, (low, high)): (usize, (f64, f64))| {
                let interval = rule.interval(column)?;
                Some((
                    interval.from.unwrap_or(low).max(low),
                    interval.below.unwrap_or(high).min(high),
                ))
            };
            let patch = Patch { x: side(across)?, y: side(up)?, class: rule.class };
            ((patch.x, patch.y) != (across.1, up.1)).then_some(patch)
        };
        let (columns, mut tiles) = (strips(set, across), Vec::new());
        for y in strips(set, up) {
            for &x in &columns {
                let middle: Vec<f64> = plane.row_at(x.0.midpoint(x.1), y.0.midpoint(y.1)).collect();
                tiles.push(Patch { x, y, class: set.classify(&middle) });
            }
        }
        Self { outlines: set.rules.iter().map(outline).collect(), tiles }
    }
}

/// An axis, cut at every threshold that the set has on its column.
fn strips(set: &RuleSet, (column, (low, high)): (usize, (f64, f64))) -> Vec<(f64, f64)> {
    let tests = set.rules.iter().flat_map(|rule| &rule.of).filter(|test| test.column == column);
    let cuts = tests.filter_map(|test| match test.comparison {
        Comparison::Below(cut) | Comparison::AtLeast(cut) => Some(cut),
        _ => None,
    });
    let (mut strips, mut from) = (Vec::new(), low);
    while from < high {
        let to = cuts.clone().filter(|&cut| cut > from).fold(high, f64::min);
        strips.push((from, to));
        from = to;
    }
    strips
}
