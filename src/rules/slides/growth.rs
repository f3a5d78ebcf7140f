//! Steps 4 to 8 of the slides' algorithm: read the rule, freeze it, and go on with what is left.

use super::record::{Moment, Stage, StageKind};
use super::stages::Stages;
use super::{Slides, oblique, reading};
use crate::data::random::{self, Purpose, Random};
use crate::rules::Pulse;
use crate::rules::crisp::list::List;
use crate::rules::inputs::Inputs;
use crate::rules::inputs::goal::{Goal, Stake};
use crate::rules::search::frontier::Frontier;
use crate::rules::search::growth::{
    FEW_CLASSES, MOST_UNITS_OF_A_CLASS, PRICE_STEP, least_price, rarest_first,
};
use crate::rules::soft::schedule::Threshold;

/// A frozen unit's false alarms are never undone, so narrow units come first. Broad ones follow at
/// the true cost, which noisy data needs.
const FALSE_ALARM_COSTS: [f64; 2] = [4.0, 1.0];

pub struct Growth<'a, 'b> {
    slides: Slides,
    inputs: &'a mut Inputs<'b>,
    /// Rarest first.
    classes: Vec<usize>,
    random: Random,
}

impl<'a, 'b> Growth<'a, 'b> {
    pub fn new(inputs: &'a mut Inputs<'b>, slides: Slides, seed: u32) -> Self {
        if !slides.l_units {
            oblique::recode(inputs);
        }
        Self {
            slides,
            classes: rarest_first(inputs),
            inputs,
            random: random::stream(seed, Purpose::Rules),
        }
    }

    /// For each default class, grows a network of conjunctions and one that learns its thresholds.
    /// Each then shrinks as conditions get dearer, and the best of each size is kept.
    pub async fn explore(mut self, pulse: &Pulse) -> Frontier {
        let mut frontier = Frontier::new(List::empty(self.commonest()), self.inputs);
        self.classes.iter().for_each(|&class| _ = frontier.offer(&List::empty(class), self.inputs));
        let turns = if self.classes.len() <= FEW_CLASSES { self.classes.len() } else { 1 };
        let defaults = self.classes.iter().rev().take(turns);
        let networks: Vec<_> = defaults
            .flat_map(|&class| [Threshold::Tied, Threshold::Learned].map(|t| (class, t)))
            .collect();
        for (turn, &(default_class, threshold)) in networks.iter().enumerate() {
            let pulse = part(pulse, turn, networks.len());
            let mut list = self.grow(default_class, threshold, &pulse, None).await;
            let mut price = least_price(0.0);
            while !list.units.is_empty() {
                list.simplify(self.inputs, price);
                if frontier.offer(&list, self.inputs) {
                    pulse.show(|| list.network(self.inputs));
                }
                price *= PRICE_STEP;
                pulse.beat().await;
            }
        }
        frontier
    }

    pub fn commonest(&self) -> usize {
        self.classes[self.classes.len() - 1]
    }

    /// Class by class, adds units for as long as they pay, and keeps their stages in `record`.
    pub async fn grow(
        &mut self,
        default_class: usize,
        threshold: Threshold,
        pulse: &Pulse,
        mut record: Option<&mut Vec<Stage>>,
    ) -> List {
        let mut list = List::empty(default_class);
        let classes: Vec<usize> =
            self.classes.iter().copied().filter(|&class| class != default_class).collect();
        for (turn, &class) in classes.iter().enumerate() {
            let (pulse, first) = (part(pulse, turn, classes.len()), list.units.len());
            for false_alarm_cost in FALSE_ALARM_COSTS {
                let aim = Aim { class, threshold, false_alarm_cost };
                while list.units.len() - first < MOST_UNITS_OF_A_CLASS
                    && let Some(stages) = self.add_units(&mut list, aim, &pulse).await
                {
                    record.iter_mut().for_each(|record| record.extend_from_slice(&stages));
                    pulse.show(|| list.network(self.inputs));
                    pulse.reach(1.0 - 1.0 / (1 + list.units.len() - first) as f64);
                }
            }
            pulse.reach(1.0);
        }
        list
    }

    /// Trains new units, and freezes those whose rules pay for their conditions. None if none does.
    async fn add_units(&mut self, list: &mut List, aim: Aim, pulse: &Pulse) -> Option<Vec<Stage>> {
        let (goal, before) = (aim.goal(list, self.inputs), list.clone());
        let can_pay = goal.most_gain() > goal.price && goal.wanted().len() >= goal.least_coverage;
        if !can_pay || self.inputs.list.is_empty() {
            return None;
        }
        let stages =
            Stages::new(self.slides, aim.threshold, self.inputs, &goal, &mut self.random, pulse);
        let moments = stages.run().await?;
        let logical = Moment { kind: StageKind::Read, ..moments.last()?.clone() };
        for neuron in &logical.neurons {
            let (goal, columns) = (aim.goal(list, self.inputs), self.inputs.columns.len());
            let unit = reading::read(neuron, self.inputs, &goal)
                .map(|read| read.0.refine(self.inputs, &goal));
            match unit.filter(|unit| unit.profit(&goal) > 0.0) {
                Some(unit) => list.units.push(unit),
                None => self.inputs.columns.truncate(columns),
            }
        }
        (list.units.len() > before.units.len()).then(|| {
            let [earlier, later] = [&before, list].map(|list| list.network(self.inputs).rules());
            let stage = |moment, rules| Stage { moment, class: aim.class, rules };
            let trained = moments.into_iter().map(|moment| stage(moment, earlier.clone()));
            trained.chain([stage(logical, later)]).collect()
        })
    }
}

/// The kind of unit that is sought.
#[derive(Clone, Copy)]
struct Aim {
    class: usize,
    threshold: Threshold,
    false_alarm_cost: f64,
}

impl Aim {
    /// To fire on the class's rows that no frozen unit has taken, and on no others.
    fn goal(self, frozen: &List, inputs: &Inputs) -> Goal {
        let (left, scoring) = (frozen.reaching(frozen.units.len(), inputs), &inputs.scoring);
        let own = &inputs.rows_of_class[self.class];
        let (wanted, unwanted) = (left.and(own), left.without(own));
        let price = least_price(scoring.weight(&wanted).min(scoring.weight(&unwanted)));
        let stakes = vec![
            Stake { rows: wanted, gain: 1.0 },
            Stake { rows: unwanted, gain: -self.false_alarm_cost },
        ];
        scoring.goal(self.class, stakes, price)
    }
}

fn part(pulse: &Pulse, turn: usize, turns: usize) -> Pulse {
    pulse.part(turn as f64 / turns as f64, (turn + 1) as f64 / turns as f64)
}
