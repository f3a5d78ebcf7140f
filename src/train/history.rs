//! The error curves of a run, in bounded memory.

use crate::data::Role;
use serde::{Deserialize, Serialize};

/// An epoch and the error there.
type Point = (u64, f64);

const MOST_SPANS: usize = 512;
const MOST_MARKS: usize = 64;

/// Keeps the lowest and the highest point of each span of epochs, so no spike is lost. When the
/// spans run out, neighbours merge.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    spans: Vec<Span>,
    /// A span covers 2 to this power of epochs.
    level: u32,
    ends: Option<(Point, Point)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Span {
    low: Point,
    high: Point,
}

impl Span {
    fn absorb(&mut self, other: Self) {
        self.low = if other.low.1 < self.low.1 { other.low } else { self.low };
        self.high = if other.high.1 > self.high.1 { other.high } else { self.high };
    }
}

impl Curve {
    /// Epochs must not go down.
    pub fn push(&mut self, epoch: u64, error: f64) {
        let point = (epoch, error);
        self.ends = Some((self.ends.map_or(point, |ends| ends.0), point));
        self.add(Span { low: point, high: point });
        if self.spans.len() > MOST_SPANS {
            self.level += 1;
            std::mem::take(&mut self.spans).into_iter().for_each(|span| self.add(span));
        }
    }

    fn add(&mut self, span: Span) {
        match self.spans.last_mut() {
            Some(last) if last.low.0 >> self.level == span.low.0 >> self.level => last.absorb(span),
            _ => self.spans.push(span),
        }
    }

    /// About a thousand points at most, in order, the first and the latest among them.
    pub fn points(&self) -> Vec<Point> {
        let Some((first, latest)) = self.ends else { return Vec::new() };
        let in_order = |&Span { low, high }| if low.0 < high.0 { [low, high] } else { [high, low] };
        let extremes = self.spans.iter().flat_map(in_order);
        let mut points: Vec<Point> = [first].into_iter().chain(extremes).chain([latest]).collect();
        points.dedup();
        points
    }
}

/// A change made while training.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Mark {
    pub epoch: f64,
    pub subject: String,
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    curves: [Curve; 3],
    marks: Vec<Mark>,
    last_change: f64,
}

impl History {
    pub fn curve(&self, role: Role) -> &Curve {
        &self.curves[role as usize]
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Whether a stored history could be that of a run at this epoch.
    pub(super) fn ends_by(&self, epoch: u64) -> bool {
        let is_sound = |&(at, error): &Point| at <= epoch && error.is_finite();
        self.marks.iter().all(|mark| mark.epoch.is_finite())
            && self
                .curves
                .iter()
                .all(|curve| curve.level < 60 && curve.points().iter().all(is_sound))
    }

    /// Takes an error for each [`Role`]. Absent and infinite ones are not recorded.
    pub(super) fn record(&mut self, epoch: u64, errors: [Option<f64>; 3]) {
        for (curve, error) in self.curves.iter_mut().zip(errors) {
            if let Some(error) = error.filter(|error| error.is_finite()) {
                curve.push(epoch, error);
            }
        }
    }

    /// One drag of a slider leaves one mark: where it began, with the value that it ended on.
    pub(super) fn mark(&mut self, mark: Mark) {
        let soon_after = mark.epoch - self.last_change <= (0.02 * mark.epoch).max(5.0);
        self.last_change = mark.epoch;
        match self.marks.last_mut() {
            Some(last) if soon_after && last.subject == mark.subject => last.value = mark.value,
            _ => self.marks.push(mark),
        }
        if self.marks.len() > MOST_MARKS {
            self.marks.remove(0);
        }
    }
}
