//! An R-unit with whole weights and infinite slopes: snapping a trained unit, and refining it.

use super::cut::best_cut;
use crate::rules::inputs::goal::{Goal, is_progress};
use crate::rules::inputs::row_set::RowSet;
use crate::rules::inputs::{Form, Input, Inputs};
use crate::rules::soft::schedule::{Threshold, TrainedLink};
use std::rc::Rc;

/// An input with weight 1.
#[derive(Clone)]
pub struct Condition {
    pub input: Input,
    /// For a number, the first level above the cut.
    pub cut: u32,
    rows: Rc<RowSet>,
}

impl Condition {
    fn from_link(inputs: &Inputs, link: &TrainedLink) -> Self {
        let input = inputs.list[link.input];
        let cut = match input.form {
            Form::AtLeast => inputs.columns[input.column].cut_at(link.cut),
            Form::Below => inputs.columns[input.column].cut_at(1.0 - link.cut),
            _ => 0,
        };
        Self::new(inputs, input, cut)
    }

    pub fn new(inputs: &Inputs, input: Input, cut: u32) -> Self {
        Self { input, cut, rows: Rc::new(inputs.rows_meeting(input, cut)) }
    }

    /// Only the rows between the old cut and the new one change.
    fn move_cut(&mut self, cut: u32, inputs: &Inputs) {
        let passed = self.cut.min(cut) as usize..self.cut.max(cut) as usize;
        Rc::make_mut(&mut self.rows).flip(inputs.columns[self.input.column].rows_in(passed));
        self.cut = cut;
    }
}

#[derive(Clone)]
pub struct CrispUnit {
    pub class: usize,
    pub at_least: usize,
    pub conditions: Vec<Condition>,
    pub fires: Rc<RowSet>,
}

impl CrispUnit {
    pub fn new(inputs: &Inputs, class: usize, at_least: usize, conditions: Vec<Condition>) -> Self {
        let fires = Rc::new(rows_meeting(inputs, &conditions, at_least).swap_remove(at_least));
        Self { class, at_least, conditions, fires }
    }

    /// Sets the k largest weights to 1 and the rest to 0. Rounding would lose good units whose
    /// weights are all small, so k, and a learned threshold, are those that score best.
    pub fn snap(
        inputs: &Inputs,
        links: &[TrainedLink],
        threshold: Threshold,
        goal: &Goal,
    ) -> Option<Self> {
        let links = links.iter().take_while(|link| link.weight > 0.0);
        let conditions: Vec<_> = links.map(|link| Condition::from_link(inputs, link)).collect();
        let mut meeting = rows_meeting(inputs, &[], conditions.len());
        let mut best = None;
        for kept in 1..=conditions.len() {
            count_in(&mut meeting[..=kept], &conditions[kept - 1]);
            let least = if threshold == Threshold::Tied { kept } else { 1 };
            for at_least in (least..=kept).rev() {
                let profit = goal.profit(&meeting[at_least], size(&conditions[..kept], at_least));
                if best.is_none_or(|(best, _, _)| profit > best) {
                    best = Some((profit, kept, at_least));
                }
            }
        }
        let (_, kept, at_least) = best?;
        Some(Self::new(inputs, goal.class, at_least, conditions[..kept].to_vec()))
    }

    pub fn size(&self) -> usize {
        size(&self.conditions, self.at_least)
    }

    pub fn needs_all(&self) -> bool {
        needs_all(&self.conditions, self.at_least)
    }

    pub fn profit(&self, goal: &Goal) -> f64 {
        goal.profit(&self.fires, self.size())
    }

    /// Moves each cut to its best place, and drops the conditions that do not pay. Adds none.
    pub fn refine(mut self, inputs: &Inputs, goal: &Goal) -> Self {
        loop {
            let before = self.profit(goal);
            self = self.with_best_cuts(inputs, goal);
            while let Some(simpler) = self.with_one_dropped(inputs, goal) {
                self = simpler;
            }
            if !is_progress(self.profit(goal) - before, goal.most_gain()) {
                return self;
            }
        }
    }

    fn with_best_cuts(mut self, inputs: &Inputs, goal: &Goal) -> Self {
        for position in 0..self.conditions.len() {
            let Condition { input, cut, .. } = self.conditions[position];
            if input.has_cut() {
                let others = rows_meeting(inputs, &self.without(position), self.at_least);
                let pivotal = others[self.at_least - 1].without(&others[self.at_least]);
                let best = best_cut(&inputs.columns[input.column], input.form, &pivotal, goal);
                if best != cut {
                    self.conditions[position].move_cut(best, inputs);
                }
            }
        }
        Self::new(inputs, self.class, self.at_least, self.conditions)
    }

    fn with_one_dropped(&self, inputs: &Inputs, goal: &Goal) -> Option<Self> {
        let (mut best_profit, mut best) = (self.profit(goal), None);
        for position in 0..self.conditions.len() {
            let others = self.without(position);
            let meeting = rows_meeting(inputs, &others, self.at_least);
            let thresholds = [self.at_least - 1, self.at_least].into_iter();
            for at_least in thresholds.filter(|at_least| (1..=others.len()).contains(at_least)) {
                let profit = goal.profit(&meeting[at_least], size(&others, at_least));
                if profit >= best_profit {
                    (best_profit, best) = (profit, Some((position, at_least)));
                }
            }
        }
        best.map(|(position, at_least)| {
            Self::new(inputs, self.class, at_least, self.without(position))
        })
    }

    fn without(&self, position: usize) -> Vec<Condition> {
        [&self.conditions[..position], &self.conditions[position + 1..]].concat()
    }

    /// The least box around two conjunctions of one class, if it has any side.
    pub fn merged_with(&self, other: &Self, inputs: &Inputs) -> Option<Self> {
        let looser = |own: &Condition| {
            let theirs = other.conditions.iter().find(|theirs| theirs.input == own.input)?;
            let own_is_looser = (own.cut < theirs.cut) == (own.input.form == Form::AtLeast);
            Some(if own_is_looser { own } else { theirs }.clone())
        };
        let are_boxes = [self, other].iter().all(|unit| unit.at_least == unit.conditions.len());
        let sides: Vec<_> = self.conditions.iter().filter_map(looser).collect();
        (are_boxes && self.class == other.class && !sides.is_empty())
            .then(|| Self::new(inputs, self.class, sides.len(), sides))
    }
}

/// The size of the rule that will be read.
fn size(conditions: &[Condition], at_least: usize) -> usize {
    let terms: usize = conditions.iter().map(|condition| condition.input.terms).sum();
    terms + usize::from(!needs_all(conditions, at_least))
}

/// Whether the rule will be a conjunction. The categories of a column are one test in it.
fn needs_all(conditions: &[Condition], at_least: usize) -> bool {
    let category_of = |c: &Condition| matches!(c.input.form, Form::Is(_)).then_some(c.input.column);
    let starts_test = |&at: &usize| {
        let column = category_of(&conditions[at]);
        column.is_none() || conditions[..at].iter().all(|earlier| category_of(earlier) != column)
    };
    at_least >= (0..conditions.len()).filter(starts_test).count()
}

/// For each m up to `most`, the rows that meet at least m of the conditions.
fn rows_meeting(inputs: &Inputs, conditions: &[Condition], most: usize) -> Vec<RowSet> {
    let mut meeting = vec![inputs.all_rows.clone()];
    meeting.resize(most + 1, inputs.all_rows.cleared());
    for (counted, condition) in conditions.iter().enumerate() {
        count_in(&mut meeting[..=most.min(counted + 1)], condition);
    }
    meeting
}

fn count_in(meeting: &mut [RowSet], condition: &Condition) {
    for m in (1..meeting.len()).rev() {
        let (fewer, more) = meeting.split_at_mut(m);
        more[0].add_common(&fewer[m - 1], &condition.rows);
    }
}
