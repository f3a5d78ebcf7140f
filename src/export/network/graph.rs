//! Builds an ONNX graph, a step at a time. A value in it is known by its name.

use super::protobuf::{Attribute, Graph, Model, Node, OperatorSet, Tensor, ValueInfo};
use crate::export::spellings::free_name;
use prost::Message;
use std::collections::BTreeSet;

/// Those of ONNX 1.8, which any runtime of the last years has.
const IR_VERSION: i64 = 7;
const OPERATOR_SETS: [(&str, i64); 2] = [("", 13), (ML, 2)];
const ML: &str = "ai.onnx.ml";

#[derive(Default)]
pub struct Builder {
    graph: Graph,
    names: BTreeSet<String>,
}

impl Builder {
    fn claim(&mut self, wanted: &str) -> String {
        let name = free_name(wanted, |name| self.names.contains(name));
        self.names.insert(name.clone());
        name
    }

    /// Inputs come before all else, so that they get the names that they ask for.
    pub fn input(&mut self, name: &str, kind: i32) -> String {
        let name = self.claim(name);
        self.graph.input.push(ValueInfo::rows(&name, kind, None));
        name
    }

    pub fn output(&mut self, name: &str, value: &str, kind: i32, width: Option<usize>) {
        let name = self.claim(name);
        self.graph.output.push(ValueInfo::rows(&name, kind, width));
        self.push("Identity", &[value], Vec::new(), name);
    }

    pub fn constant(&mut self, mut tensor: Tensor) -> String {
        let name = self.claim(&format!("constant_{}", self.names.len()));
        tensor.name.clone_from(&name);
        self.graph.initializer.push(tensor);
        name
    }

    pub fn node(&mut self, operator: &str, inputs: &[&str], attributes: Vec<Attribute>) -> String {
        let name = self.claim(&format!("{operator}_{}", self.names.len()));
        self.push(operator, inputs, attributes, name.clone());
        name
    }

    /// An operator whose further inputs are constants.
    pub fn apply<const N: usize>(&mut self, operator: &str, to: &str, with: [Tensor; N]) -> String {
        let constants = with.map(|tensor| self.constant(tensor));
        let inputs: Vec<_> = [to].into_iter().chain(constants.iter().map(String::as_str)).collect();
        self.node(operator, &inputs, Vec::new())
    }

    pub fn cast(&mut self, value: &str, kind: i32) -> String {
        self.node("Cast", &[value], vec![Attribute::int("to", kind)])
    }

    fn push(&mut self, operator: &str, inputs: &[&str], attribute: Vec<Attribute>, name: String) {
        self.graph.node.push(Node {
            input: inputs.iter().map(|&input| input.into()).collect(),
            output: vec![name],
            op_type: operator.into(),
            attribute,
            domain: if operator == "LabelEncoder" { ML } else { "" }.into(),
        });
    }

    pub fn finish(self) -> Vec<u8> {
        let is_used = |set: &(&str, i64)| self.graph.node.iter().any(|node| node.domain == set.0);
        let sets = OPERATOR_SETS.into_iter().filter(is_used);
        let sets = sets.map(|(domain, version)| OperatorSet { domain: domain.into(), version });
        let model = Model {
            ir_version: IR_VERSION,
            producer_name: "Glassnet".into(),
            producer_version: env!("CARGO_PKG_VERSION").into(),
            opset_import: sets.collect(),
            graph: Some(Graph { name: "perceptron".into(), ..self.graph }),
        };
        model.encode_to_vec()
    }
}
