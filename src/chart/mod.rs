//! What the pictures show: charts drawn by plotters, and the numbers behind the other drawings.

mod axis;
mod border;
mod boxes;
mod bulk;
mod diagram;
mod lines;
mod plane;
mod regions;

pub use axis::Axis;
pub use boxes::{Boxes, Patch};
pub use bulk::{Bulk, Bytes, Doubles, Floats};
pub use diagram::{Diagram, DiagramLayer, Window};
pub use lines::{Chart, Flag, Frame, Look, Series};
pub use plane::{Plane, Scatter};
pub use regions::{Regions, fitted_curve};
