//! One stage of the slides' schedule: its unit's region, its L-units and the rules so far.

use super::{Bulk, Floats, Plane, Plot, Regions, Scatter, border};
use crate::data::Role;
use crate::rules::{Recording, Shape, Stage, StageKind, Truths};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(rename_all = "camelCase"))]
pub struct StagePicture {
    /// A row that an earlier rule has taken is drawn as if held out.
    pub plot: Plot,
    pub l_units: Vec<LUnitCurve>,
    /// The frozen rules as sentences, and at the finish the default class too.
    pub sentences: Vec<String>,
    /// Of the frozen rules, with the default class for the rest.
    pub accuracy: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct LUnitCurve {
    pub column: usize,
    pub shape: Shape,
    pub weight: f32,
    /// L at even steps from the column's least value to its greatest.
    pub truths: Floats,
}

impl StagePicture {
    pub fn new(recording: &Recording, stage: &Stage, axes: Option<(usize, usize)>) -> Self {
        let (table, rows, set) = (&recording.table, recording.table.all_rows(), &stage.rules);
        let plane = Plane::new(table, &rows, axes, None);
        let earlier = match stage.moment.kind {
            StageKind::Finish => 0,
            StageKind::Read => set.rules.len() - 1,
            _ => set.rules.len(),
        };
        let role = |&row: &usize| match set.deciding_rule(&table.row(row).collect::<Vec<_>>()) {
            Some(rule) if rule < earlier => Role::Validation,
            _ => Role::Training,
        };
        let scatter = Scatter::new(table, &rows.iter().map(role).collect::<Vec<_>>(), &plane);
        let mut sentences = set.sentences();
        sentences.truncate(set.rules.len() + usize::from(stage.moment.kind == StageKind::Finish));
        Self {
            plot: Plot {
                regions: Some(regions(recording, stage, &plane)),
                fit: None,
                scatter,
                plane,
            },
            l_units: curves(recording, stage),
            sentences,
            accuracy: set.score(table, &rows).confusion.accuracy,
        }
    }
}

/// Where the unit fires, or once it has been read, its rule. At the finish, every answer.
fn regions(recording: &Recording, stage: &Stage, plane: &Plane) -> Regions {
    const SIDE: usize = 160;
    let (bottom, top) = plane.y.range.unwrap_or_default();
    let ys = (0..SIDE).map(|row| top - (top - bottom) * (row as f64 + 0.5) / SIDE as f64);
    let xs = plane.columns(SIDE);
    let grid: Vec<Vec<f64>> =
        ys.flat_map(|y| xs.iter().map(move |&x| plane.row_at(x, y).collect())).collect();
    let (mut classes, set) = (vec![stage.class as u8; grid.len()], &stage.rules);
    let outputs = match (stage.moment.kind, set.rules.last()) {
        (StageKind::Finish, _) => {
            classes =
                grid.iter().map(|row| set.classify(row).unwrap_or(stage.class) as u8).collect();
            vec![1.0; grid.len()]
        }
        (StageKind::Read, Some(rule)) => grid.iter().map(|row| rule.holds(row).into()).collect(),
        _ => recording.forward(stage, &grid).0,
    };
    const OFF: u8 = u8::MAX;
    let sides: Vec<u8> = classes
        .iter()
        .zip(&outputs)
        .map(|(&class, &y)| if y > 0.5 { class } else { OFF })
        .collect();
    let support = |cell: usize, class: usize| match class as u8 {
        OFF => 1.0 - outputs[cell],
        class => outputs[cell] * f32::from(class == classes[cell]),
    };
    let border = Bulk(border::trace(SIDE, &sides, support));
    let leads = outputs.iter().map(|y| (255.0 * y) as u8).collect();
    Regions { side: SIDE, classes: Bulk(classes), leads, border }
}

fn curves(recording: &Recording, stage: &Stage) -> Vec<LUnitCurve> {
    const STEPS: usize = 80;
    let (table, rows) = (&recording.table, recording.table.all_rows());
    let ranges: Vec<_> =
        table.inputs().iter().map(|c| c.range(&rows).unwrap_or_default()).collect();
    let at = |step| {
        ranges.iter().map(|(low, high)| low + (high - low) * step as f64 / STEPS as f64).collect()
    };
    let (_, truths) = recording.forward(stage, &(0..=STEPS).map(at).collect::<Vec<_>>());
    let curve = |unit: Truths| LUnitCurve {
        column: unit.column,
        shape: unit.shape,
        weight: unit.weight,
        truths: Bulk(unit.values),
    };
    truths.into_iter().map(curve).collect()
}
