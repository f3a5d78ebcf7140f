//! How well a run's network does, and what it answers.

use super::Run;
use crate::data::{Confusion, Patterns, Role};
use crate::mlp::Pass;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Measures {
    pub rows: usize,
    /// The mean over the patterns; none without rows.
    pub error: Option<f64>,
    /// None when the target is a number.
    pub confusion: Option<Confusion>,
    /// The root of the mean squared miss, in the target's own units. None for classes.
    pub miss: Option<f64>,
}

impl Measures {
    pub fn accuracy(&self) -> Option<f64> {
        self.confusion.as_ref()?.accuracy
    }
}

impl Run {
    pub fn score(&self, role: Role) -> Measures {
        let (table, patterns) = (self.rows().table(), self.trainer.patterns(role));
        let (error, answers) = self.error_and_answers(patterns);
        let targets = self.rows().roles().iter().zip(&table.target().values);
        let pairs = targets.filter(|target| *target.0 == role).map(|target| *target.1).zip(answers);
        let (mut confusion, mut miss) = (None, None);
        if !table.classes().is_empty() {
            confusion = Some(Confusion::tally(
                table.classes().len(),
                pairs.map(|(d, y)| (d as usize, y as usize)),
            ));
        } else if !patterns.is_empty() {
            miss = Some(
                (pairs.map(|(d, y)| (d - y) * (d - y)).sum::<f64>() / patterns.len() as f64).sqrt(),
            );
        }
        Measures { rows: patterns.len(), error, confusion, miss }
    }

    /// The training error of always answering with the mean target: what learning has to beat.
    pub fn error_of_guessing(&self) -> f64 {
        let (network, patterns) = (self.network(), self.trainer.patterns(Role::Training));
        let (loss, function) = (network.loss(), network.output_activation().function);
        let count = patterns.len().max(1) as f64;
        let of_unit = |unit: usize| {
            let targets = (0..patterns.len()).map(move |pattern| patterns.get(pattern).1[unit]);
            let mean = (targets.clone().map(f64::from).sum::<f64>() / count) as f32;
            targets.map(|d| f64::from(loss.of_unit(function, d, mean))).sum::<f64>()
        };
        (0..patterns.outputs()).map(of_unit).sum::<f64>() / count
    }

    /// The answer for a row of inputs: a number in the target's units, or the index of a class.
    /// Inputs that are NaN, or left off the end, count as missing.
    pub fn predict(&self, row: &[f64]) -> f64 {
        self.error_and_answers(&self.encoder().unlabelled([row.iter().copied()])).1[0]
    }

    fn error_and_answers(&self, patterns: &Patterns) -> (Option<f64>, Vec<f64>) {
        let (network, mut answers) = (self.network(), Vec::with_capacity(patterns.len()));
        let mut y = vec![0.0; patterns.outputs()];
        let error = network.measure(patterns, &mut Pass::new(network), |pass| {
            for pattern in 0..pass.patterns() {
                y.iter_mut()
                    .zip(pass.outputs().pattern(pattern))
                    .for_each(|(y, output)| *y = output);
                answers.push(self.encoder().answer(&y));
            }
        });
        (error, answers)
    }
}
