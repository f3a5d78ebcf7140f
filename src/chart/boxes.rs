//! A rule set on the plane: each rule's box, and the class that every part of the plane gets.

use super::Plane;
use crate::rules::{Comparison, Rule, RuleSet, Test};
use serde::Serialize;

const MOST_TILES: usize = 3000;

#[cfg_attr(feature = "web", tsify::declare)]
type Corner = (f64, f64);

/// A convex polygon in the columns' units, cut off at the edges of the plane.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Patch {
    pub corners: Vec<Corner>,
    /// None is "no answer".
    pub class: Option<usize>,
}

/// The line along which a threshold lies, for dragging it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Edge {
    pub rule: usize,
    pub test: usize,
    pub ends: (Corner, Corner),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Boxes {
    /// One for each rule; none for a rule that is no box there, or tests neither axis.
    pub outlines: Vec<Option<Patch>>,
    /// They cover the plane, with the other inputs held. None if there would be too many to draw.
    pub tiles: Option<Vec<Patch>>,
    /// Of the thresholds on the two columns in view.
    pub edges: Vec<Edge>,
}

impl Boxes {
    pub fn new(set: &RuleSet, plane: &Plane) -> Self {
        let ((left, right), (bottom, top)) =
            (plane.x.range.unwrap_or_default(), plane.y.range.unwrap_or_default());
        let whole = vec![(left, bottom), (right, bottom), (right, top), (left, top)];
        let outline = |rule: &Rule| {
            let sides = rule.of.iter().map(|test| Side::around(test, plane));
            let sides = sides.collect::<Option<Vec<_>>>()?.concat();
            let corners = sides.iter().fold(whole.clone(), |corners, side| side.clip(&corners));
            (rule.is_conjunction() && !sides.is_empty() && !corners.is_empty())
                .then_some(Patch { corners, class: rule.class })
        };
        let outlines: Vec<_> = set.rules.iter().map(outline).collect();

        let (mut pieces, mut edges) = (vec![whole.clone()], Vec::new());
        for (position, rule) in set.rules.iter().enumerate() {
            for (index, test) in rule.of.iter().enumerate() {
                for side in Side::all_of(test, plane) {
                    if pieces.len() > MOST_TILES {
                        break;
                    }
                    let halves =
                        |piece: &Vec<Corner>| [side.clip(piece), side.flipped().clip(piece)];
                    pieces =
                        pieces.iter().flat_map(halves).filter(|half| !half.is_empty()).collect();
                }
                let within = outlines[position].as_ref().map_or(&whole, |patch| &patch.corners);
                let ends =
                    test.feature.column().and_then(|_| Side::of(test, plane)?.across(within));
                edges.extend(ends.map(|ends| Edge { rule: position, test: index, ends }));
            }
        }
        let tile = |corners: Vec<Corner>| {
            let count = corners.len() as f64;
            let (x, y) =
                corners.iter().fold((0.0, 0.0), |m, c| (m.0 + c.0 / count, m.1 + c.1 / count));
            Patch { class: set.classify(&plane.row_at(x, y).collect::<Vec<_>>()), corners }
        };
        let tiles = (pieces.len() <= MOST_TILES).then(|| pieces.into_iter().map(tile).collect());
        Self { outlines, tiles, edges }
    }
}

/// The half of the plane in which `x · a + y · b ≥ least`.
#[derive(Clone, Copy)]
struct Side {
    a: f64,
    b: f64,
    least: f64,
}

impl Side {
    /// Where the test's feature is at least `value`, if it changes over the plane.
    fn from(test: &Test, value: f64, plane: &Plane) -> Option<Self> {
        let (mut a, mut b, mut least) = (0.0, 0.0, value);
        for term in &test.feature.terms {
            match term.column {
                column if column == plane.across => a += term.weight,
                column if Some(column) == plane.up => b += term.weight,
                column => least -= term.weight * plane.held[column],
            }
        }
        ((a, b) != (0.0, 0.0)).then_some(Self { a, b, least })
    }

    /// Where a test with a threshold holds.
    fn of(test: &Test, plane: &Plane) -> Option<Self> {
        let side = Self::from(test, test.threshold()?, plane)?;
        Some(if matches!(test.comparison, Comparison::Below(_)) { side.flipped() } else { side })
    }

    /// The sides that a test gives a box. None if the categories that pass it are not one strip.
    fn around(test: &Test, plane: &Plane) -> Option<Vec<Self>> {
        match (&test.comparison, &Self::all_of(test, plane)[..]) {
            (Comparison::In(_), &[from, to]) => Some(vec![from, to.flipped()]),
            (Comparison::In(_) | Comparison::NotIn(_), [_, ..]) => None,
            (_, sides) => Some(sides.into()),
        }
    }

    /// Every border of a test. A category fills the strip around its code.
    fn all_of(test: &Test, plane: &Plane) -> Vec<Self> {
        let (Comparison::In(listed) | Comparison::NotIn(listed)) = &test.comparison else {
            return Self::of(test, plane).into_iter().collect();
        };
        let borders = listed.iter().flat_map(|c| [c.code as f64 - 0.5, c.code as f64 + 0.5]);
        borders.filter_map(|value| Self::from(test, value, plane)).collect()
    }

    fn flipped(self) -> Self {
        Self { a: -self.a, b: -self.b, least: -self.least }
    }

    fn depth(self, (x, y): Corner) -> f64 {
        x * self.a + y * self.b - self.least
    }

    /// The part of a convex polygon on this side. It is empty if that has no area.
    fn clip(self, corners: &[Corner]) -> Vec<Corner> {
        if !corners.iter().any(|&corner| self.depth(corner) > 0.0) {
            return Vec::new();
        }
        let mut kept = Vec::new();
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (here, there) = (self.depth(from), self.depth(to));
            kept.extend((here >= 0.0).then_some(from));
            if here.min(there) < 0.0 && here.max(there) > 0.0 {
                let way = here / (here - there);
                let (x, y) = (from.0 + way * (to.0 - from.0), from.1 + way * (to.1 - from.1));
                // Exactly on the line where that is possible, so that a repeated cut adds no sliver.
                kept.push(match self {
                    Self { b: 0.0, .. } => (self.least / self.a, y),
                    Self { a: 0.0, .. } => (x, self.least / self.b),
                    _ => (x, y),
                });
            }
        }
        kept
    }

    /// The stretch of the border that bounds a polygon's part on this side.
    fn across(self, corners: &[Corner]) -> Option<(Corner, Corner)> {
        let mut ends = self.clip(corners).into_iter().filter(|&corner| self.depth(corner) == 0.0);
        ends.next().zip(ends.next())
    }
}
