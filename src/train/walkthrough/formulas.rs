//! The lecture's formulas, each with the result that the network really produced.

use super::notation::{Line, Quantity, Token, sum, tokens};
use super::trace::Trace;
use crate::mlp::{Function, Loss, Rule, WeightId};

impl Trace<'_> {
    pub fn sum_line(&self, stage: usize, unit: usize) -> Line {
        let term = |id| match self.source(id) {
            Some(source) => tokens![self.weight(id), "·", source],
            None => tokens![self.weight(id)],
        };
        let formula = sum(self.weights_into(stage, unit).into_iter().map(term));
        Line { result: self.sum(stage, unit), formula }
    }

    pub fn output_line(&self, stage: usize, unit: usize) -> Line {
        let u = self.sum(stage, unit);
        let ku = [self.slope(stage), tokens![u.clone()]].concat();
        let formula = match self.activation(stage).function {
            Function::Identity => tokens![u],
            Function::Logistic => [tokens!["1 / (1 + exp(−"], ku, tokens!["))"]].concat(),
            Function::Tanh => [tokens!["tanh("], ku, tokens![")"]].concat(),
            Function::Relu => tokens!["max(0, ", u, ")"],
            Function::Step => tokens!["1 if ", u, " > 0, else 0"],
            Function::Softmax => {
                let all = sum(self.units(stage).map(|k| tokens!["exp(", self.sum(stage, k), ")"]));
                [tokens!["exp(", u, ") / ("], all, tokens![")"]].concat()
            }
        };
        Line { result: self.output(stage, unit), formula }
    }

    pub fn error_line(&self) -> Line {
        let last = self.last_stage();
        let (loss, function) = (self.network.loss(), self.activation(last).function);
        let term = |unit| {
            let (d, y) = (self.target(unit), self.output(last, unit));
            match (loss, function) {
                (Loss::Squared, _) => tokens!["(", d, " − ", y, ")²"],
                (_, Function::Softmax) => tokens![d, "·ln(", y, ")"],
                _ => tokens![d.clone(), "·ln(", y.clone(), ") + (1 − ", d, ")·ln(1 − ", y, ")"],
            }
        };
        let opening = if loss == Loss::Squared { "½ [" } else { "−[" };
        let formula = [tokens![opening], sum(self.units(last).map(term)), tokens!["]"]].concat();
        Line { result: Quantity::plain("E", self.error), formula }
    }

    /// g′ where it is used, then the error signal.
    pub fn signal_lines(&self, stage: usize, unit: usize) -> Vec<Line> {
        let (result, derivative) = (self.signal(stage, unit), self.derivative(stage, unit));
        let formula = if stage < self.last_stage() {
            let term =
                |id: WeightId| tokens![self.weight(id), "·", self.signal(stage + 1, id.unit)];
            let blame = sum(self.weights_out_of(stage, unit).into_iter().map(term));
            [tokens![derivative, "·("], blame, tokens![")"]].concat()
        } else {
            let miss = tokens!["(", self.target(unit), " − ", self.output(stage, unit), ")"];
            if self.network.loss() == Loss::CrossEntropy
                || self.activation(stage).function == Function::Step
            {
                return vec![Line { result, formula: [self.slope(stage), miss].concat() }];
            }
            [miss, tokens!["·", derivative]].concat()
        };
        vec![self.derivative_line(stage, unit), Line { result, formula }]
    }

    fn derivative_line(&self, stage: usize, unit: usize) -> Line {
        let z = self.output(stage, unit);
        let formula = match self.activation(stage).function {
            Function::Logistic => {
                [self.slope(stage), tokens![z.clone(), "·(1 − ", z, ")"]].concat()
            }
            Function::Tanh => [self.slope(stage), tokens!["(1 − ", z, "²)"]].concat(),
            Function::Relu => tokens!["1 if ", self.sum(stage, unit), " > 0, else 0"],
            Function::Identity | Function::Softmax | Function::Step => Vec::new(),
        };
        Line { result: self.derivative(stage, unit), formula }
    }

    pub fn change_line(&self, id: WeightId, rule: &Rule, last: f32, change: f32) -> Line {
        let mut formula =
            tokens![Quantity::plain("η", rule.rate), "·", self.signal(id.layer + 1, id.unit)];
        formula.extend(self.source(id).into_iter().flat_map(|source| tokens!["·", source]));
        if rule.momentum != 0.0 {
            let last = Quantity { inside: Some("last"), ..self.change(id, last) };
            formula.extend(tokens![" + ", Quantity::plain("α", rule.momentum), "·", last]);
        }
        Line { result: self.change(id, change), formula }
    }

    pub fn update_line(&self, id: WeightId, change: f32, after: &Self) -> Line {
        let result = Quantity { inside: Some("new"), ..after.weight(id) };
        Line { result, formula: tokens![self.weight(id), " + ", self.change(id, change)] }
    }

    /// "k·", where there is a slope other than 1.
    fn slope(&self, stage: usize) -> Vec<Token> {
        let g = self.activation(stage);
        if g.function.has_slope() && g.slope != 1.0 {
            tokens![Quantity::plain("k", g.slope), "·"]
        } else {
            Vec::new()
        }
    }
}
