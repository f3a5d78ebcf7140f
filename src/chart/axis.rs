//! An axis of numbers, dates or categories, whose range is always finite and never empty.

use crate::data::dates;
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Axis {
    pub title: String,
    /// Without one, the axis fits what is drawn.
    #[serde(default)]
    pub range: Option<(f64, f64)>,
    #[serde(default)]
    pub log: bool,
    /// The categories at 0, 1, 2 and so on. Each fills the strip around its code.
    #[serde(default)]
    pub names: Vec<String>,
    /// Whether a value is a number of [days](dates).
    #[serde(default)]
    pub dates: bool,
}

impl Axis {
    /// What a place along it stands for.
    pub(super) fn value_at(&self, place: f64) -> f64 {
        let last = self.names.len().checked_sub(1);
        last.map_or(place, |last| place.round().clamp(0.0, last as f64) + 0.0)
    }

    /// The most letters that a label has; none for numbers.
    pub(super) fn longest_label(&self) -> Option<usize> {
        let names = self.names.iter().map(|name| name.chars().count());
        names.max().or(self.dates.then_some("2024-02-29".len()))
    }

    /// A name is cut to `letters`.
    pub(super) fn label(&self, value: f64, letters: usize) -> String {
        match self.names.get(value as usize) {
            Some(name) if name.chars().count() <= letters => name.clone(),
            Some(name) => name.chars().take(letters.saturating_sub(2)).chain(['…']).collect(),
            None if self.dates => dates::iso(value),
            None => Ruler::format(&value),
        }
    }
}

/// A log axis shows no more powers of ten than this, so an error of zero stays on the chart.
const MOST_DECADES: f64 = 12.0;
/// Plotters hangs on a range whose ticks overflow.
const FARTHEST: f64 = 1e150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ruler {
    pub low: f64,
    pub high: f64,
    log: bool,
    /// Whether only whole numbers get a tick.
    whole: bool,
}

impl Ruler {
    /// A fitted axis ends on round numbers, so that it holds still while a curve grows.
    /// A linear one includes zero.
    pub fn new(axis: &Axis, values: &mut dyn Iterator<Item = f64>) -> Self {
        let usable = |value: &f64| value.abs() < FARTHEST && (!axis.log || *value > 1.0 / FARTHEST);
        let given = axis.range.filter(|(low, high)| usable(low) && usable(high));
        let extent =
            || values.filter(usable).map(|v| (v, v)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (low, high) = match (given, given.or_else(extent).unwrap_or((1.0, 1.0))) {
            (Some(range), _) => range,
            (None, (low, high)) if axis.log => {
                let top = round_up(high);
                let decade =
                    libm::floor(libm::log10(low)).max(libm::floor(libm::log10(top)) - MOST_DECADES);
                (libm::exp10(decade).min(top / 10.0), top)
            }
            (None, (low, high)) => (-round_up(-low), round_up(high)),
        };
        let wide_enough = high - low > 1e-9 * low.abs().max(high.abs()).max(1.0 / FARTHEST);
        let high = if wide_enough { high } else { low + low.abs().max(1.0) };
        Self { low, high, log: axis.log, whole: axis.longest_label().is_some() }
    }

    /// From 0 at `low` to 1 at `high`.
    fn share(&self, value: f64) -> f64 {
        let stretch = |value: f64| if self.log { libm::log10(value) } else { value };
        let value = value.max(self.low).min(self.high);
        (stretch(value) - stretch(self.low)) / (stretch(self.high) - stretch(self.low))
    }
}

fn round_up(value: f64) -> f64 {
    if value <= 0.0 {
        return 0.0;
    }
    let decade = libm::exp10(libm::floor(libm::log10(value)));
    let steps = [1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0].map(|step| step * decade);
    steps.into_iter().find(|&step| step >= value).unwrap_or(10.0 * decade)
}

impl Ranged for Ruler {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        from + (self.share(*value) * f64::from(to - from)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let most = hint.max_num_points();
        if most == 0 {
            return Vec::new();
        }
        if self.whole {
            let stride = ((self.high - self.low) / most as f64).ceil();
            let ticks = (0..most).map(|tick| self.low.ceil() + tick as f64 * stride);
            return ticks.filter(|&tick| tick <= self.high).collect();
        }
        if !self.log {
            return RangedCoordf64::from(self.range()).key_points(most);
        }
        let first = libm::ceil(libm::log10(self.low) - 1e-9) as i32;
        let powers = first..=libm::floor(libm::log10(self.high) + 1e-9) as i32;
        let stride = powers.clone().count().div_ceil(most).max(1);
        powers.rev().step_by(stride).map(|power| libm::exp10(power.into())).collect()
    }

    fn range(&self) -> Range<f64> {
        self.low..self.high
    }
}

impl ValueFormatter<f64> for Ruler {
    fn format(value: &f64) -> String {
        // Through `f32`, which drops the dust that stepping leaves in the last digits.
        let text = match value.abs() {
            size if size < 1e-15 => "0".into(),
            size if !(1e-3..1e12).contains(&size) => format!("{:e}", *value as f32),
            size if size >= 1e6 => format!("{}M", (value / 1e6) as f32),
            size if size >= 1e4 => format!("{}k", (value / 1e3) as f32),
            _ => (*value as f32).to_string(),
        };
        text.replace('-', "−")
    }
}
