//! The gradient of a team of neurons, against finite differences of the lecture's cost in `f64`.

use super::neuron::{Neuron, Shape};
use super::training::{Knobs, Training, gradients};
use super::{Slides, oblique};
use crate::data::random::{Purpose, stream};
use crate::data::{Column, Table};
use crate::mlp::{Loss, Penalty};
use crate::rules::Options;
use crate::rules::inputs::goal::Stake;
use crate::rules::inputs::{Form, Inputs};
use crate::rules::soft::schedule::Threshold;
use crate::rules::soft::unit::{Parameters, scalars, scalars_mut};
use rand::RngExt;

/// Six rows of each class. The numbers are distinct, so a rank is (x + ½) / 12.
const X: [f64; 12] = [3.0, 0.0, 7.0, 11.0, 5.0, 2.0, 9.0, 1.0, 10.0, 4.0, 8.0, 6.0];
const KNOBS: Knobs = Knobs {
    penalty: Penalty { squared: 0.03, absolute: 0.0, wells: 0.2, outer_well: 1.25 },
    slope: 0.8,
};

fn lectures_cost(neurons: &[Neuron], inputs: &Inputs, loss: Loss) -> f64 {
    let sigmoid = |x: f64| 1.0 / (1.0 + libm::exp(-x));
    let sum = |neuron: &Neuron, row: usize| {
        let s = |bias: f32| sigmoid(8.0 * ((X[row] + 0.5) / 12.0 - f64::from(bias)));
        let terms = neuron.parts().map(|(wire, weight, cuts)| {
            let (weight, form) = (f64::from(weight), inputs.list[wire.inputs.start].form);
            let l = match wire.shape {
                Shape::Window => s(cuts[0]) - s(1.0 - cuts[1]),
                Shape::Complement => 1.0 - s(1.0 - cuts[1]) + s(cuts[0]),
                Shape::Above => s(cuts[0]),
                Shape::Below => 1.0 - s(1.0 - cuts[0]),
                Shape::Truth => f64::from(form == Form::Is(u32::from(row.is_multiple_of(3)))),
                Shape::Number => {
                    let z = (X[row] - 5.5) / (143.0_f64 / 12.0).sqrt();
                    return weight * if form == Form::Below { -z } else { z };
                }
            };
            // Its part of θ = Σ W − 1 − 2t is taken off.
            weight * (2.0 * l - 1.0) - weight
        });
        terms.sum::<f64>() + 1.0 + 2.0 * f64::from(neuron.parameters.tolerance)
    };
    let errors = (0..X.len()).map(|row| {
        let off: f64 = neurons.iter().map(|neuron| sigmoid(-0.8 * sum(neuron, row))).product();
        let (miss, share) = if row < 6 { (off, 1.0) } else { (1.0 - off, 1.5) };
        share / 6.0 * if loss == Loss::Squared { 0.5 * miss * miss } else { -libm::log(1.0 - miss) }
    });
    let penalties = neurons.iter().flat_map(Neuron::parts).map(|(wire, w, _)| {
        let (w, wells) = (f64::from(w), if wire.shape == Shape::Number { 0.0 } else { 0.2 });
        0.03 / 2.0 * w * w + wells / 2.0 * (w * (w - 1.25) * (w + 1.25)).powi(2)
    });
    errors.chain(penalties).sum()
}

fn each_number(unit: &mut Parameters) -> impl Iterator<Item = &mut f32> {
    let Parameters { weights, cuts, tolerance } = unit;
    scalars_mut(weights).iter_mut().chain(scalars_mut(cuts)).chain([tolerance])
}

#[test]
fn every_shape_loss_and_size_of_team_descends_the_lectures_cost() {
    let column = |of: fn(usize) -> bool| (0..X.len()).map(|row| f64::from(of(row))).collect();
    let kind = Column::categories("kind", &["a", "b"], column(|row| row.is_multiple_of(3)));
    let target = Column::categories("class", &["yes", "no"], column(|row| row >= 6));
    let table = Table::new(vec![Column::numbers("x", X.into()), kind], target).unwrap();
    let rows = table.all_rows();
    for seed in 0..12 {
        let loss = [Loss::Squared, Loss::CrossEntropy][seed as usize % 2];
        let slides = Slides { loss, l_units: seed % 4 < 2, ..Slides::default() };
        let mut inputs = Inputs::new(&table, &rows, &Options::default(), Vec::new());
        if !slides.l_units {
            oblique::recode(&mut inputs);
        }
        let stake = |class: usize, gain| Stake { rows: inputs.rows_of_class[class].clone(), gain };
        let goal = inputs.scoring.goal(0, vec![stake(0, 1.0), stake(1, -1.5)], 0.0);
        let mut random = stream(seed, Purpose::Rules);
        let neuron = |_| {
            let mut neuron = Neuron::around(0, &inputs, slides, Threshold::Learned, &mut random);
            each_number(&mut neuron.parameters).for_each(|p| *p = random.random_range(0.2..0.8));
            neuron
        };
        let neurons: Vec<_> = (0..=seed % 3).map(neuron).collect();

        let mut team = Training::new(slides, &goal, &mut random).draw(&neurons, &inputs);
        for (unit, mut found) in
            gradients(&mut team, &neurons, KNOBS, KNOBS.cost(slides)).into_iter().enumerate()
        {
            assert!(scalars(&found.weights).iter().any(|g| g.abs() > 0.01));
            for (at, &mut found) in each_number(&mut found).enumerate() {
                let nudged = |by: f32| {
                    let mut neurons = neurons.clone();
                    *each_number(&mut neurons[unit].parameters).nth(at).unwrap() += by;
                    lectures_cost(&neurons, &inputs, loss)
                };
                let expected = (nudged(1e-3) - nudged(-1e-3)) / 2e-3;
                assert!(
                    (f64::from(found) - expected).abs() < 3e-4,
                    "seed {seed}, {at}: {found}, {expected}"
                );
            }
        }
    }
}
