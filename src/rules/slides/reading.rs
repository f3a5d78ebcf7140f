//! Reading a neuron as a crisp unit, whether or not its weights are whole yet.

use super::neuron::{Neuron, Shape};
use super::oblique;
use crate::rules::crisp::unit::CrispUnit;
use crate::rules::inputs::goal::{Goal, Stake};
use crate::rules::inputs::{Form, Inputs};
use crate::rules::soft::schedule::{KEPT_WEIGHTS, TrainedLink};

/// For each neuron, the least weight that it would need if it were made crisp now; 0 if it has none.
pub fn least_weights(neurons: &[Neuron], inputs: &mut Inputs, goal: &Goal) -> Vec<f32> {
    let (columns, mut least_weights, mut left) = (inputs.columns.len(), Vec::new(), None);
    for neuron in neurons {
        let goal = left.as_ref().unwrap_or(goal);
        let copy = read(neuron, inputs, goal);
        least_weights.push(copy.as_ref().map_or(0.0, |copy| copy.1));
        if let Some((unit, _)) = copy.filter(|copy| copy.0.profit(goal) > 0.0) {
            left = Some(behind(&unit, goal));
        }
    }
    inputs.columns.truncate(columns);
    least_weights
}

/// What is left of a goal behind a unit.
fn behind(unit: &CrispUnit, goal: &Goal) -> Goal {
    let left = |stake: &Stake| Stake { rows: stake.rows.without(&unit.fires), ..*stake };
    Goal { stakes: goal.stakes.iter().map(left).collect(), ..*goal }
}

/// The unit of the largest weights that scores best, and the least weight in it. An oblique one
/// adds its sum to the columns of `inputs`.
pub fn read(neuron: &Neuron, inputs: &mut Inputs, goal: &Goal) -> Option<(CrispUnit, f32)> {
    let links = links(neuron, inputs);
    if neuron.is_oblique() {
        return oblique::read(neuron, &links, inputs, goal);
    }
    let unit = CrispUnit::snap(inputs, &links, neuron.threshold, goal)?;
    let least = links[unit.conditions.len() - 1].weight;
    Some((unit, least))
}

/// The conditions with the largest weights, in falling order. A side of an L-unit that lies past
/// all the rows says nothing, and nor does a side that a larger weight has already.
fn links(neuron: &Neuron, inputs: &Inputs) -> Vec<TrainedLink> {
    let mut all = Vec::new();
    for (wire, weight, cuts) in
        neuron.parts().filter(|part| part.0.shape != Shape::Number && part.1 > 0.0)
    {
        let cuts = cuts.iter().copied().chain([0.0]);
        let sides =
            wire.inputs.clone().zip(cuts).map(|(input, cut)| TrainedLink { input, weight, cut });
        let sides: Vec<_> = sides.filter(|side| parts_rows(side, inputs)).collect();
        let levels = &inputs.columns[inputs.list[wire.inputs.start].column];
        // With no row between its biases, an L-unit is a constant that only moves the threshold.
        if !matches!(sides[..], [a, b] if levels.cut_at(a.cut) == levels.cut_at(1.0 - b.cut)) {
            all.extend(sides);
        }
    }
    all.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let mut links: Vec<TrainedLink> = Vec::new();
    for link in all {
        let is_new = links.iter().all(|larger| larger.input != link.input);
        if links.len() < KEPT_WEIGHTS && is_new {
            links.push(link);
        }
    }
    links
}

fn parts_rows(link: &TrainedLink, inputs: &Inputs) -> bool {
    let input = inputs.list[link.input];
    let levels = &inputs.columns[input.column];
    let rank = if input.form == Form::Below { 1.0 - link.cut } else { link.cut };
    !input.has_cut() || (levels.rank(0)..levels.rank(levels.count() - 1)).contains(&rank)
}
