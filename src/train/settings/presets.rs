//! Starting settings that learn each bundled set at a pace that a person can watch.

use super::Settings;
use crate::data::{DataSet, Scaling};
use crate::mlp::{Function, Loss, Method};

impl Settings {
    pub(super) fn usual_rate(data: DataSet, rule: Method) -> f64 {
        match rule {
            Method::Momentum => Self::for_data(data).rate,
            Method::Adam => 0.01,
            Method::Alopex => 0.02,
        }
    }

    pub fn for_data(data: DataSet) -> Self {
        let base = Self { data, ..Self::default() };
        let easy = Self { hidden: vec![4], size: 200, noise: 0.05, rate: 0.03, ..base.clone() };
        let gate = Self { size: 120, noise: 0.08, ..easy.clone() };
        let classes = Self { output: Function::Softmax, loss: Loss::CrossEntropy, ..easy.clone() };
        let curve = Self { hidden: vec![8], size: 100, output: Function::Identity, ..easy.clone() };
        match data {
            DataSet::Spiral => base,
            DataSet::Checkerboard => Self { loss: Loss::CrossEntropy, rate: 0.03, ..base },
            DataSet::Xor => Self { hidden: vec![6], ..gate },
            DataSet::And | DataSet::Or => Self { hidden: vec![2], ..gate },
            DataSet::Diagonal => Self { size: 400, noise: 0.02, ..easy },
            DataSet::Circle => Self { hidden: vec![6], rate: 0.05, ..easy },
            DataSet::Moons => Self { hidden: vec![6], rate: 0.2, ..easy },
            DataSet::Blobs => Self { rate: 0.003, ..classes },
            DataSet::Iris | DataSet::Penguins => Self { rate: 0.01, ..classes },
            DataSet::Wisconsin | DataSet::Mushroom => Self { rate: 0.003, ..classes },
            DataSet::Monks1 | DataSet::Monks2 | DataSet::Monks3 => {
                Self { hidden: vec![6], ..classes }
            }
            DataSet::Own => Self { hidden: vec![8], rate: 0.01, batch: 32, ..classes },
            // The first few points would be a poor yardstick for scaling all later ones.
            DataSet::Blank => Self {
                hidden: vec![8],
                rate: 0.1,
                validation: 0,
                scaling: Scaling::None,
                ..classes
            },
            DataSet::Sine | DataSet::Bump => curve,
            DataSet::Stairs => Self { hidden: vec![8, 4], rate: 0.1, ..curve },
        }
    }
}
