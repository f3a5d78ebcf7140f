//! A network as ONNX: the steps of its [`Encoder`](crate::data::Encoder) around its layers.

use super::Model;
use super::graph::Builder;
use super::protobuf::{Attribute, DOUBLE, FLOAT, STRING, Tensor};
use crate::data::files::Reading;
use crate::data::{InputCode, LARGEST_CODE, Scale, TargetCode};
use crate::export::spellings::likely_spellings;
use crate::mlp::{Activation, Function};
use std::collections::BTreeMap;

/// Where the kernel's `exp` levels off.
const LARGEST_EXPONENT: f32 = 30.0;

impl Model<'_> {
    /// It has an input for each column, and gives `prediction` and `outputs`.
    pub fn to_onnx(&self) -> Vec<u8> {
        let mut graph = Builder::default();
        let columns = self.readings.iter().zip(self.encoder.inputs());
        let declare = |(reading, code): (&Reading, &InputCode)| {
            let kind = if matches!(code, InputCode::OneOf(_)) { STRING } else { DOUBLE };
            graph.input(&reading.name, kind)
        };
        let inputs: Vec<String> = columns.clone().map(declare).collect();
        let encode = |(input, (reading, code)): (&String, (&Reading, &InputCode))| match *code {
            InputCode::Number { scale, fill } => scaled(&mut graph, input, scale, fill),
            InputCode::OneOf(count) => one_of(&mut graph, input, reading, count),
        };
        let units: Vec<String> = inputs.iter().zip(columns).map(encode).collect();
        let mut signals = side_by_side(&mut graph, &units);

        let layers = self.network.layers();
        for (position, layer) in layers.iter().enumerate() {
            let (biases, weights) = self.weights_of(position);
            let weights = Tensor::floats(&[layer.units(), layer.inputs()], weights.concat());
            let biases = Tensor::floats(&[layer.units()], biases);
            let [weights, biases] = [weights, biases].map(|tensor| graph.constant(tensor));
            let by_unit = vec![Attribute::int("transB", 1)];
            let sums = graph.node("Gemm", &[&signals, &weights, &biases], by_unit);
            signals = activate(&mut graph, sums, layer.activation(), position + 1 == layers.len());
        }

        let (answer, kind) = match *self.encoder.target() {
            TargetCode::Number(scale) => (unscaled(&mut graph, &signals, scale), DOUBLE),
            TargetCode::Classes { units, off } => {
                let class = best_supported(&mut graph, &signals, units, off);
                let names = graph.constant(Tensor::strings(self.table.classes()));
                (graph.node("Gather", &[&names, &class], Vec::new()), STRING)
            }
        };
        graph.output("prediction", &answer, kind, None);
        graph.output("outputs", &signals, FLOAT, Some(self.encoder.output_units()));
        graph.finish()
    }
}

fn side_by_side(graph: &mut Builder, parts: &[String]) -> String {
    let parts: Vec<&str> = parts.iter().map(String::as_str).collect();
    graph.node("Concat", &parts, vec![Attribute::int("axis", 1)])
}

fn scaled(graph: &mut Builder, input: &str, scale: Scale, fill: f64) -> String {
    // Only NaN differs from itself. Older runtimes have no IsNaN for doubles.
    let is_present = graph.node("Equal", &[input, input], Vec::new());
    let fill = graph.constant(Tensor::double(fill));
    let x = graph.node("Where", &[&is_present, input, &fill], Vec::new());
    let x = graph.apply("Sub", &x, [Tensor::double(scale.centre)]);
    let x = graph.apply("Div", &x, [Tensor::double(scale.spread)]);
    let x = graph.apply("Clip", &x, [-LARGEST_CODE, LARGEST_CODE].map(Tensor::double));
    let x = graph.cast(&x, FLOAT);
    graph.apply("Unsqueeze", &x, [Tensor::ints(&[1])])
}

/// Any other text gets the code −1, and so turns no unit on.
fn one_of(graph: &mut Builder, input: &str, reading: &Reading, count: usize) -> String {
    let spellings = (0..).zip(reading.categories()).flat_map(|(code, category)| {
        likely_spellings(category).into_iter().map(move |spelling| (spelling, code))
    });
    let (keys, codes) = spellings.collect::<BTreeMap<String, i64>>().into_iter().unzip();
    let table = vec![
        Attribute::strings("keys_strings", keys),
        Attribute::ints("values_int64s", codes),
        Attribute::int("default_int64", -1),
    ];
    let code = graph.node("LabelEncoder", &[input], table);
    let code = graph.apply("Unsqueeze", &code, [Tensor::ints(&[1])]);
    let is_on = graph.apply("Equal", &code, [Tensor::ints(&Vec::from_iter(0..count as i64))]);
    graph.cast(&is_on, FLOAT)
}

fn activate(graph: &mut Builder, mut u: String, g: Activation, is_output: bool) -> String {
    if g.function.has_slope() && g.slope != 1.0 {
        u = graph.apply("Mul", &u, [Tensor::float(g.slope)]);
    }
    match g.function {
        Function::Identity => u,
        // Sigmoid may round small outputs to 0, and which is the largest decides the class.
        Function::Logistic if is_output => {
            let limits = [-LARGEST_EXPONENT, LARGEST_EXPONENT].map(Tensor::float);
            let y = graph.apply("Clip", &u, limits);
            let y = graph.apply("Neg", &y, []);
            let y = graph.apply("Exp", &y, []);
            let y = graph.apply("Add", &y, [Tensor::float(1.0)]);
            graph.apply("Reciprocal", &y, [])
        }
        Function::Logistic => graph.apply("Sigmoid", &u, []),
        Function::Tanh => graph.apply("Tanh", &u, []),
        Function::Relu => graph.apply("Relu", &u, []),
        Function::Softmax => graph.apply("Softmax", &u, []),
        Function::Step => {
            let is_on = graph.apply("Greater", &u, [Tensor::float(0.0)]);
            graph.cast(&is_on, FLOAT)
        }
    }
}

fn unscaled(graph: &mut Builder, y: &str, scale: Scale) -> String {
    let y = graph.apply("Squeeze", y, [Tensor::ints(&[1])]);
    let y = graph.cast(&y, DOUBLE);
    let y = graph.apply("Mul", &y, [Tensor::double(scale.spread)]);
    graph.apply("Add", &y, [Tensor::double(scale.centre)])
}

/// The first of the classes with most support, rounded as the encoder rounds it.
fn best_supported(graph: &mut Builder, y: &str, units: usize, off: f32) -> String {
    let level = graph.apply("Sub", y, [Tensor::float(off)]);
    let mut support = graph.apply("Div", &level, [Tensor::float(1.0 - off)]);
    if units == 1 {
        let one = graph.constant(Tensor::float(1.0));
        let against = graph.node("Sub", &[&one, &support], Vec::new());
        support = side_by_side(graph, &[against, support]);
    }
    graph.node(
        "ArgMax",
        &[&support],
        vec![Attribute::int("axis", 1), Attribute::int("keepdims", 0)],
    )
}
