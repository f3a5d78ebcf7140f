//! Charts on the page's canvases. Main thread only.

use glassnet::chart::{Chart, Frame, Look};
use plotters::drawing::IntoDrawingArea;
use plotters_canvas::CanvasBackend;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// Draws on an area of `width` × `height` units of the canvas's present transform.
#[wasm_bindgen(js_name = drawChart)]
pub fn draw_chart(
    canvas: HtmlCanvasElement,
    width: i32,
    height: i32,
    chart: Ts<Chart>,
    look: Ts<Look>,
) -> Result<Ts<Frame>, JsError> {
    // The backend knows only the canvas's own size; a negative margin makes up the difference.
    let (right, bottom) = (canvas.width() as i32 - width, canvas.height() as i32 - height);
    let backend = CanvasBackend::with_canvas_object(canvas)
        .ok_or_else(|| JsError::new("This browser gave no canvas to draw on."))?;
    let area = backend.into_drawing_area().margin(0, bottom, 0, right);
    Ok(chart.to_rust()?.draw(&area, &look.to_rust()?)?.into_ts()?)
}
