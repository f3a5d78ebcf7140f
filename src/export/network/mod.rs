//! A trained network with the coding of its columns, so that it applies to the user's own rows.

mod graph;
mod onnx;
mod protobuf;
mod weights;

use super::predictions::write_rows;
use super::spellings::reading_of;
use super::{PredictError, Source};
use crate::data::files::Reading;
use crate::data::{Encoder, Table};
use crate::mlp::{Network, WeightId};
use crate::train::Run;
use std::io::Write;

/// Rows are coded this many at a time, since a category takes a unit for each of its values.
const ROWS_AT_ONCE: usize = 1024;

#[derive(Clone, Debug)]
pub struct Model<'a> {
    network: &'a Network,
    encoder: &'a Encoder,
    table: &'a Table,
    /// One for each of the table's inputs.
    readings: Vec<Reading>,
}

impl<'a> Model<'a> {
    /// `readings` tell how the run's table was read. One that came from no file has none.
    pub fn new(run: &'a Run, readings: &[Reading]) -> Self {
        Self::of(run.network(), run.encoder(), run.rows().table(), readings)
    }

    /// The same from the parts of a run.
    pub fn of(
        network: &'a Network,
        encoder: &'a Encoder,
        table: &'a Table,
        readings: &[Reading],
    ) -> Self {
        let readings = table.inputs().iter().map(|column| reading_of(column, readings)).collect();
        Self { network, encoder, table, readings }
    }

    /// Adds `prediction`. Writes nothing unless every row can be read.
    pub fn write_predictions(&self, source: Source, out: impl Write) -> Result<(), PredictError> {
        let columns = source.values(&self.readings)?;
        let (rows, mut answers) = (columns.first().map_or(0, Vec::len), Vec::new());
        for first in (0..rows).step_by(ROWS_AT_ONCE) {
            let some = first..rows.min(first + ROWS_AT_ONCE);
            let some = some.map(|row| columns.iter().map(move |column| column[row]));
            let patterns = self.encoder.unlabelled(some);
            self.network.for_each_output(&patterns, |y| answers.push(self.encoder.answer(y)));
        }
        let answer = |row: usize| [self.table.target().spell(answers[row]).into()];
        write_rows(source, &columns, ["prediction"], out, answer)
    }

    /// A layer's biases, and the weights into each of its units.
    fn weights_of(&self, layer: usize) -> (Vec<f32>, Vec<Vec<f32>>) {
        let shape = &self.network.layers()[layer];
        let weight = |unit, input| self.network[WeightId { layer, unit, input }];
        let into = |unit| (1..=shape.inputs()).map(|input| weight(unit, input)).collect();
        (0..shape.units()).map(|unit| (weight(unit, 0), into(unit))).collect::<(_, Vec<Vec<_>>)>()
    }
}
