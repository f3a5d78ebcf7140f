//! What the pictures show: charts drawn by plotters, and the numbers behind the other drawings.

mod axis;
mod border;
mod boxes;
mod bulk;
mod bytes;
mod diagram;
mod grid;
mod haze;
mod insides;
mod landscape;
mod lines;
mod linguistic;
mod plane;
mod plot;
mod regions;
mod scatter;
mod stage;
#[cfg(feature = "web")]
mod typed_arrays;
mod unit_line;
mod wells;

pub use axis::Axis;
pub use boxes::{Boxes, Edge, Patch};
pub use bulk::{Bulk, Bytes, Doubles, Floats};
pub use diagram::{Diagram, DiagramLayer, Window};
pub use haze::haze;
pub use insides::{ActivationCurves, Histogram, LayerSignals, parts_of_curve};
pub use landscape::Landscape;
pub use lines::{Chart, Flag, Frame, Look, Series};
pub use linguistic::{Linguistic, ShapeFit};
pub use plane::Plane;
pub use plot::{Backdrop, Plot};
pub use regions::{Regions, fitted_curve};
pub use scatter::Scatter;
pub use stage::{LUnitCurve, StagePicture};
pub use unit_line::{Handles, handles_of_line, weights_of_line};
pub use wells::Wells;
