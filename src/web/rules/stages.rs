//! Iris through the slides' stages.

use crate::settings::{Pairs, checked};
use glassnet::chart::StagePicture;
use glassnet::data::DataSet;
use glassnet::rules::{Options, Recording, Slides, Stage, StageKind};
use glassnet::train::Checked;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct StagesView {
    step: usize,
    axes: Option<(usize, usize)>,
}

#[derive(Serialize, Tsify)]
pub struct StagesSnapshot {
    /// Empty if no unit pays.
    stages: Vec<StageFigures>,
    /// The step that was asked for, or else the last.
    step: usize,
    picture: Option<StagePicture>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StageFigures {
    kind: StageKind,
    class: usize,
    decay: f32,
    wells: f32,
    outer_well: f32,
    slope: f32,
    error: f32,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct StagesSession {
    recorded: Option<(Checked, Recording)>,
}

#[wasm_bindgen]
impl StagesSession {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The run is made once for each settings.
    pub fn snapshot(
        &mut self,
        settings: Ts<Pairs>,
        view: Ts<StagesView>,
    ) -> Result<Ts<StagesSnapshot>, JsError> {
        let (settings, StagesView { step, axes }) = (checked(&settings)?, view.to_rust()?);
        let recording = match self.recorded.take() {
            Some((recorded, recording)) if recorded == settings => recording,
            _ => {
                let iris = DataSet::Iris.table(settings.points());
                Recording::new(iris, Slides::of(&settings), &Options::from_settings(&settings))?
            }
        };
        let figures = |Stage { moment, class, .. }: &Stage| StageFigures {
            kind: moment.kind,
            class: *class,
            decay: moment.knobs.penalty.squared,
            wells: moment.knobs.penalty.wells,
            outer_well: moment.knobs.penalty.outer_well,
            slope: moment.knobs.slope,
            error: moment.error,
        };
        let step = step.min(recording.stages.len().saturating_sub(1));
        let picture =
            recording.stages.get(step).map(|stage| StagePicture::new(&recording, stage, axes));
        let snapshot = StagesSnapshot {
            stages: recording.stages.iter().map(figures).collect(),
            step,
            picture,
        };
        self.recorded = Some((settings, recording));
        Ok(snapshot.into_ts()?)
    }
}
