//! Changes by hand: points and weights.

use super::Session;
use glassnet::chart::{self, Plane};
use glassnet::mlp::WeightId;
use glassnet::train::Change;
use tsify::Ts;
use wasm_bindgen::prelude::*;

impl Session {
    fn plane(&self) -> Plane {
        Plane::of(self.run(), self.view.axes)
    }
}

#[wasm_bindgen]
impl Session {
    /// Adds a point where the plane on show has (x, y). On a curve, y is its target.
    #[wasm_bindgen(js_name = addPoint)]
    pub fn add_point(&mut self, x: f64, y: f64, class: u8) -> Result<(), JsError> {
        let (plane, table) = (self.plane(), self.run().rows().table());
        let point = plane.row_at(x, y).chain([plane.up.map_or(y, |_| class.into())]);
        let columns = table.inputs().iter().chain([table.target()]);
        let short = point.zip(columns).map(|(value, column)| column.pointed_at(value));
        self.change(Change::Add(short.collect()))
    }

    #[wasm_bindgen(js_name = removePoint)]
    pub fn remove_point(&mut self, row: usize) -> Result<(), JsError> {
        self.change(Change::Remove(row))
    }

    /// The run as it was can be brought back.
    #[wasm_bindgen(js_name = clearPoints)]
    pub fn clear_points(&mut self) -> Result<(), JsError> {
        self.previous = Some((self.timeline().clone(), self.source.clone()));
        self.change(Change::Clear)
    }

    /// Redraws a stretch of a curve.
    pub fn sketch(&mut self, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<(), JsError> {
        let table = self.run().rows().table();
        let (x, y) = (|x| table.inputs()[0].pointed_at(x), |y| table.target().pointed_at(y));
        self.change(Change::Sketch([x(x0), y(y0), x(x1), y(y1)]))
    }

    /// Moves the first unit's line to pass through two points.
    #[wasm_bindgen(js_name = setLine)]
    pub fn set_line(&mut self, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<(), JsError> {
        let weights = chart::weights_of_line(&self.plane(), [[x0, y0], [x1, y1]]);
        self.change(Change::Weights(weights))
    }

    #[wasm_bindgen(js_name = setWeight)]
    pub fn set_weight(&mut self, id: Ts<WeightId>, value: f32) -> Result<(), JsError> {
        self.change(Change::Weights(vec![(id.to_rust()?, value)]))
    }

    pub fn freeze(&mut self, id: Ts<WeightId>, frozen: bool) -> Result<(), JsError> {
        self.change(Change::Freeze(id.to_rust()?, frozen))
    }
}
