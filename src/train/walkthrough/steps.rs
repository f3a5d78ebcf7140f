//! The order in which an update is told, and what is known after each step.

use super::trace::Trace;
use super::{Difference, Exercise, Line, Numbers, Quantity};
use crate::data::Patterns;
use crate::mlp::{Learner, Network, Pass, WeightId};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Start,
    Sum,
    Activation,
    Error,
    OutputSignal,
    HiddenSignal,
    Change,
    Update,
    SecondPass,
    SecondError,
}

/// What is known of a unit so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct UnitValues {
    pub sum: Option<Quantity>,
    pub output: Option<Quantity>,
    pub signal: Option<Quantity>,
    /// Whether the step works on this unit.
    pub lit: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Step {
    pub phase: Phase,
    pub lines: Vec<Line>,
    /// The weights that the step uses or changes.
    pub edges: Vec<WeightId>,
    /// The inputs, then each layer.
    pub units: Vec<Vec<UnitValues>>,
    /// Whether the weights have changed by now.
    pub updated: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WeightStory {
    pub id: WeightId,
    pub before: Quantity,
    pub last_change: f32,
    pub after: f32,
    /// The error signal of the unit that the weight feeds. Term A, ∂E/∂u, is its negative.
    pub signal: Quantity,
    /// Term B, ∂u/∂w: what the weight multiplies. None for a bias, where it is 1.
    pub source: Option<Quantity>,
    /// A × B
    pub gradient: f32,
    pub check: Difference,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Walkthrough {
    pub steps: Vec<Step>,
    pub weights: Vec<WeightStory>,
    pub inputs: Vec<Quantity>,
    pub targets: Vec<Quantity>,
    /// The exercise that the next update poses.
    pub next: Numbers,
}

impl Exercise {
    pub fn walk(&self) -> Walkthrough {
        let mut pattern = Patterns::new(self.x.len(), self.d.len());
        pattern.push(&self.x, &self.d);
        let (mut learner, mut updated) = (Learner::new(&self.network), self.network.clone());
        self.network.weight_ids().for_each(|id| learner.set_last_change(id, self.last_changes[id]));
        learner.learn(&mut updated, &pattern, &[0], &self.rule);

        let mut second_pass = Pass::new(&updated);
        let mut error =
            |net: &Network| net.mean_error(&pattern, &mut second_pass).unwrap_or(0.0) as f32;
        let errors = (error(&self.network), error(&updated));
        let before = Trace { network: &self.network, pass: learner.pass(), error: errors.0 };
        let after = Trace { network: &updated, pass: &second_pass, error: errors.1 };

        let mut story = Story::new(&before);
        story.forward(&before);
        story.backward(&before);
        story.changes(&before, |id| {
            before.change_line(id, &self.rule, self.last_changes[id], learner.last_change(id))
        });
        story.update(&before, |id| before.update_line(id, learner.last_change(id), &after));
        story.forward_again(&before, &after);

        let weight = |id| WeightStory {
            id,
            before: before.weight(id),
            last_change: self.last_changes[id],
            after: updated[id],
            signal: before.signal(id.layer + 1, id.unit),
            source: before.source(id),
            gradient: -before.signal(id.layer + 1, id.unit).value
                * before.source(id).map_or(1.0, |x| x.value),
            check: Difference::around(&self.network, &pattern, id),
        };
        Walkthrough {
            steps: story.steps,
            weights: self.network.weight_ids().map(weight).collect(),
            inputs: before.units(0).map(|unit| before.output(0, unit)).collect(),
            targets: before.units(before.last_stage()).map(|unit| before.target(unit)).collect(),
            next: Numbers::of(&self.x, &self.d, &updated, |id| learner.last_change(id)),
        }
    }
}

struct Story {
    steps: Vec<Step>,
    units: Vec<Vec<UnitValues>>,
    updated: bool,
}

impl Story {
    fn new(trace: &Trace) -> Self {
        let blank = |stage| vec![UnitValues::default(); trace.units(stage).len()];
        let units = (0..=trace.last_stage()).map(blank).collect();
        let mut story = Self { steps: Vec::new(), units, updated: false };
        trace.units(0).for_each(|unit| story.light(0, unit).output = Some(trace.output(0, unit)));
        story.tell(Phase::Start, Vec::new(), Vec::new());
        story
    }

    fn forward(&mut self, trace: &Trace) {
        for stage in 1..=trace.last_stage() {
            for unit in trace.units(stage) {
                self.light(stage, unit).sum = Some(trace.sum(stage, unit));
                self.tell(
                    Phase::Sum,
                    vec![trace.sum_line(stage, unit)],
                    trace.weights_into(stage, unit),
                );
            }
            trace
                .units(stage)
                .for_each(|u| self.light(stage, u).output = Some(trace.output(stage, u)));
            let lines = trace.units(stage).map(|unit| trace.output_line(stage, unit)).collect();
            self.tell(Phase::Activation, lines, Vec::new());
        }
        self.tell_error(Phase::Error, trace, vec![trace.error_line()]);
    }

    fn backward(&mut self, trace: &Trace) {
        for stage in (1..=trace.last_stage()).rev() {
            for unit in trace.units(stage) {
                self.light(stage, unit).signal = Some(trace.signal(stage, unit));
                let lines = trace.signal_lines(stage, unit);
                if stage == trace.last_stage() {
                    self.tell(Phase::OutputSignal, lines, Vec::new());
                } else {
                    self.tell(Phase::HiddenSignal, lines, trace.weights_out_of(stage, unit));
                }
            }
        }
    }

    fn changes(&mut self, trace: &Trace, line: impl Fn(WeightId) -> Line) {
        for stage in (1..=trace.last_stage()).rev() {
            for unit in trace.units(stage) {
                let edges = trace.weights_into(stage, unit);
                self.light(stage, unit);
                self.tell(Phase::Change, edges.iter().copied().map(&line).collect(), edges);
            }
        }
    }

    fn update(&mut self, trace: &Trace, line: impl Fn(WeightId) -> Line) {
        self.updated = true;
        self.units[1..].iter_mut().for_each(|stage| stage.fill(UnitValues::default()));
        let edges: Vec<WeightId> = trace.network.weight_ids().collect();
        self.tell(Phase::Update, edges.iter().copied().map(line).collect(), edges);
    }

    fn forward_again(&mut self, before: &Trace, trace: &Trace) {
        for stage in 1..=trace.last_stage() {
            let (mut lines, mut edges) = (Vec::new(), Vec::new());
            for unit in trace.units(stage) {
                let values = self.light(stage, unit);
                values.sum = Some(trace.sum(stage, unit));
                values.output = Some(trace.output(stage, unit));
                lines.extend([trace.sum_line(stage, unit), trace.output_line(stage, unit)]);
                edges.extend(trace.weights_into(stage, unit));
            }
            self.tell(Phase::SecondPass, lines, edges);
        }
        let first = Quantity { inside: Some("last"), ..before.error_line().result };
        self.tell_error(
            Phase::SecondError,
            trace,
            vec![trace.error_line(), Line { result: first, ..before.error_line() }],
        );
    }

    fn tell_error(&mut self, phase: Phase, trace: &Trace, lines: Vec<Line>) {
        self.units[trace.last_stage()].iter_mut().for_each(|unit| unit.lit = true);
        self.tell(phase, lines, Vec::new());
    }

    fn light(&mut self, stage: usize, unit: usize) -> &mut UnitValues {
        self.units[stage][unit].lit = true;
        &mut self.units[stage][unit]
    }

    fn tell(&mut self, phase: Phase, lines: Vec<Line>, edges: Vec<WeightId>) {
        self.steps.push(Step {
            phase,
            lines,
            edges,
            units: self.units.clone(),
            updated: self.updated,
        });
        self.units.iter_mut().flatten().for_each(|unit| unit.lit = false);
    }
}
