//! A network's weights as JSON, with all that is needed to apply them.

use super::Model;
use crate::data::{InputCode, Scale, TargetCode};
use crate::export::rule_file::FileColumn;
use serde::Serialize;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct File<'a> {
    version: u32,
    inputs: Vec<Input>,
    layers: Vec<Layer>,
    target: Target<'a>,
}

#[derive(Serialize)]
struct Input {
    #[serde(flatten)]
    column: FileColumn,
    #[serde(flatten)]
    coding: Option<NumberCoding>,
}

#[derive(Serialize)]
struct NumberCoding {
    fill: f64,
    centre: f64,
    spread: f64,
}

#[derive(Serialize)]
struct Layer {
    activation: &'static str,
    slope: f32,
    biases: Vec<f32>,
    weights: Vec<Vec<f32>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Target<'a> {
    Number { name: &'a str, centre: f64, spread: f64 },
    Classes { name: &'a str, classes: &'a [String], off: f32 },
}

impl Model<'_> {
    pub fn to_json(&self) -> Result<String, serde_json::Error> {
        let columns = self.table.inputs().iter().zip(&self.readings);
        let inputs = columns.zip(self.encoder.inputs()).map(|((column, reading), code)| Input {
            column: FileColumn::new(column, reading),
            coding: match *code {
                InputCode::Number { scale: Scale { centre, spread }, fill } => {
                    Some(NumberCoding { fill, centre, spread })
                }
                InputCode::OneOf(_) => None,
            },
        });
        let layers = self.network.layers().iter().enumerate().map(|(position, layer)| {
            let ((biases, weights), g) = (self.weights_of(position), layer.activation());
            let slope = if g.function.has_slope() { g.slope } else { 1.0 };
            Layer { activation: g.function.into(), slope, biases, weights }
        });
        let (name, classes) = (&self.table.target().name, self.table.classes());
        let target = match *self.encoder.target() {
            TargetCode::Number(Scale { centre, spread }) => Target::Number { name, centre, spread },
            TargetCode::Classes { off, .. } => Target::Classes { name, classes, off },
        };
        let (inputs, layers) = (inputs.collect(), layers.collect());
        Ok(serde_json::to_string_pretty(&File { version: VERSION, inputs, layers, target })? + "\n")
    }
}
