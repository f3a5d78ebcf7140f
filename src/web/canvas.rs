//! Charts on the page's canvases. Main thread only.

use crate::chart::{Chart, Frame, Look};
use plotters::drawing::IntoDrawingArea;
use plotters_canvas::CanvasBackend;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(js_name = drawChart)]
pub fn draw_chart(
    canvas: HtmlCanvasElement,
    chart: Ts<Chart>,
    look: Ts<Look>,
) -> Result<Ts<Frame>, JsError> {
    let backend = CanvasBackend::with_canvas_object(canvas)
        .ok_or_else(|| JsError::new("This browser gave no canvas to draw on."))?;
    Ok(chart.to_rust()?.draw(&backend.into_drawing_area(), &look.to_rust()?)?.into_ts()?)
}
