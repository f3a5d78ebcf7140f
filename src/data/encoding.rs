//! Turning rows into patterns, and a network's outputs back into answers.

use super::{Column, Kind, Patterns, Table};
use serde::{Deserialize, Serialize};
use std::iter::repeat;
use std::ops::{Add, Mul, Sub};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Scaling {
    /// Inputs get mean 0 and deviation 1; a numeric target fits the output unit's range.
    #[strum(message = "Standardised")]
    Standard,
    #[strum(message = "As they are")]
    None,
}

/// What the output units can express.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OutputCoding {
    /// The target of a unit that should be off. A unit that should be on has target 1.
    pub off: f32,
    /// Whether two classes get a unit each, rather than sharing one.
    pub unit_per_class: bool,
}

/// A numeric target spans this share of the output range, whose ends a sigmoid never reaches.
const REACHABLE_SHARE: f64 = 0.8;
/// Keeps a far outlier from overflowing `f32` sums.
pub const LARGEST_CODE: f64 = 1e12;

/// code = (value − centre) / spread
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scale {
    pub centre: f64,
    pub spread: f64,
}

impl Scale {
    const NONE: Self = Self { centre: 0.0, spread: 1.0 };

    fn standardising(column: &Column, rows: &[usize]) -> Self {
        match column.range(rows) {
            Some((low, high)) if low < high => {
                Self { centre: column.typical(rows), spread: column.deviation(rows) }
            }
            constant => Self { centre: constant.map_or(0.0, |range| range.0), spread: 1.0 },
        }
    }

    fn onto_outputs(column: &Column, rows: &[usize], off: f64) -> Self {
        let (low, high) = column.range(rows).unwrap_or((-1.0, 1.0));
        let span = if low < high { high - low } else { 1.0 };
        let spread = span / (REACHABLE_SHARE * (1.0 - off));
        Self { centre: low.midpoint(high) - spread * off.midpoint(1.0), spread }
    }

    fn encode(self, value: f64) -> f32 {
        ((value - self.centre) / self.spread).clamp(-LARGEST_CODE, LARGEST_CODE) as f32
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum InputCode {
    /// One unit. A missing value reads as `fill`.
    Number { scale: Scale, fill: f64 },
    /// A unit for each category. A missing value turns none on.
    OneOf(usize),
}

impl InputCode {
    fn units(&self) -> usize {
        match self {
            Self::Number { .. } => 1,
            Self::OneOf(categories) => *categories,
        }
    }

    /// The value of one of its units.
    #[inline]
    fn encode(&self, value: f64, unit: usize) -> f32 {
        match *self {
            Self::Number { scale, fill } => scale.encode(if value.is_nan() { fill } else { value }),
            Self::OneOf(_) => f32::from(unit as f64 == value),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TargetCode {
    Number(Scale),
    Classes { units: usize, off: f32 },
}

/// How one output unit speaks for a class.
#[derive(Clone, Copy, Debug)]
pub struct Support {
    pub unit: usize,
    off: f32,
    gain: f32,
    base: f32,
}

impl Support {
    /// For one output of the unit, or for a vector of them.
    #[inline(always)]
    pub fn given<T: Sub<f32, Output = T> + Mul<f32, Output = T> + Add<f32, Output = T>>(
        self,
        y: T,
    ) -> T {
        (y - self.off) * self.gain + self.base
    }
}

/// The coding of a table's columns, fitted on training rows alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encoder {
    inputs: Vec<InputCode>,
    target: TargetCode,
}

impl Encoder {
    pub fn fit(table: &Table, training: &[usize], scaling: Scaling, coding: OutputCoding) -> Self {
        let input = |column: &Column| match &column.kind {
            Kind::Category(names) => InputCode::OneOf(names.len()),
            Kind::Number | Kind::Date => InputCode::Number {
                scale: match scaling {
                    Scaling::Standard => Scale::standardising(column, training),
                    Scaling::None => Scale::NONE,
                },
                fill: column.typical(training),
            },
        };
        let target = match (table.classes().len(), scaling) {
            (0, Scaling::None) => TargetCode::Number(Scale::NONE),
            (0, Scaling::Standard) => {
                TargetCode::Number(Scale::onto_outputs(table.target(), training, coding.off.into()))
            }
            (2, _) if !coding.unit_per_class => TargetCode::Classes { units: 1, off: coding.off },
            (units, _) => TargetCode::Classes { units, off: coding.off },
        };
        Self { inputs: table.inputs().iter().map(input).collect(), target }
    }

    pub fn inputs(&self) -> &[InputCode] {
        &self.inputs
    }

    pub fn target(&self) -> &TargetCode {
        &self.target
    }

    /// This coding of the inputs, with the other's coding of the target.
    pub fn with_target_of(&self, other: &Self) -> Self {
        Self { inputs: self.inputs.clone(), target: other.target.clone() }
    }

    pub fn input_units(&self) -> usize {
        self.inputs.iter().map(InputCode::units).sum()
    }

    /// The place of each unit that codes one input, and its code for each of the values.
    pub fn units_of(&self, input: usize, values: &[f64]) -> Vec<(usize, Vec<f32>)> {
        let (first, code): (usize, _) =
            (self.inputs[..input].iter().map(InputCode::units).sum(), &self.inputs[input]);
        let codes = |unit| values.iter().map(|&value| code.encode(value, unit)).collect();
        (0..code.units()).map(|unit| (first + unit, codes(unit))).collect()
    }

    /// A name for each input unit: its column's, or for a category "colour: red".
    pub fn input_names(table: &Table) -> Vec<String> {
        let names = |column: &Column| match column.category_names() {
            [] => vec![column.name.clone()],
            names => names.iter().map(|name| format!("{}: {name}", column.name)).collect(),
        };
        table.inputs().iter().flat_map(names).collect()
    }

    pub fn output_units(&self) -> usize {
        match self.target {
            TargetCode::Number(_) => 1,
            TargetCode::Classes { units, .. } => units,
        }
    }

    pub fn patterns(&self, table: &Table, rows: &[usize]) -> Patterns {
        let mut patterns = Patterns::new(self.input_units(), self.output_units());
        let (mut x, mut d) = (Vec::new(), Vec::new());
        for &row in rows {
            self.encode_inputs(table.row(row), &mut x);
            self.encode_target(table.target().values[row], &mut d);
            patterns.push(&x, &d);
        }
        patterns
    }

    /// Patterns to ask a network about. Their targets are zero.
    pub fn unlabelled<Row: IntoIterator<Item = f64>>(
        &self,
        rows: impl IntoIterator<Item = Row>,
    ) -> Patterns {
        let mut patterns = Patterns::new(self.input_units(), self.output_units());
        let (mut x, d) = (Vec::new(), vec![0.0; self.output_units()]);
        for row in rows {
            self.encode_inputs(row, &mut x);
            patterns.push(&x, &d);
        }
        patterns
    }

    fn encode_inputs(&self, row: impl IntoIterator<Item = f64>, x: &mut Vec<f32>) {
        x.clear();
        for (code, value) in self.inputs.iter().zip(row.into_iter().chain(repeat(f64::NAN))) {
            (0..code.units()).for_each(|unit| x.push(code.encode(value, unit)));
        }
    }

    fn encode_target(&self, value: f64, d: &mut Vec<f32>) {
        d.clear();
        match self.target {
            TargetCode::Number(scale) => d.push(scale.encode(value)),
            TargetCode::Classes { units, off } => {
                let classes = if units == 1 { 1..2 } else { 0..units };
                d.extend(classes.map(|class| if class as f64 == value { 1.0 } else { off }));
            }
        }
    }

    /// How strongly the outputs `y` speak for a class: 0 at "off" and 1 at "on".
    pub fn support(&self, y: &[f32], class: usize) -> f32 {
        let support = self.support_for(class);
        support.given(y[support.unit])
    }

    pub fn support_for(&self, class: usize) -> Support {
        let (is_shared, off) = match self.target {
            TargetCode::Classes { units, off } => (units == 1, off),
            TargetCode::Number(_) => (true, 0.0),
        };
        let (unit, gain) = (if is_shared { 0 } else { class }, 1.0 / (1.0 - off));
        let (base, gain) = if is_shared && class == 0 { (1.0, -gain) } else { (0.0, gain) };
        Support { unit, off, gain, base }
    }

    /// What the outputs `y` mean: a number in the target's units, or the best-supported class.
    pub fn answer(&self, y: &[f32]) -> f64 {
        match self.target {
            TargetCode::Number(scale) => f64::from(y[0]) * scale.spread + scale.centre,
            TargetCode::Classes { units, .. } => {
                let better = |a, b| if self.support(y, b) > self.support(y, a) { b } else { a };
                (1..units.max(2)).fold(0, better) as f64
            }
        }
    }
}
