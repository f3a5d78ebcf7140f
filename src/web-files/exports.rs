//! The exporters. Rules cross from the core as plain objects, and tables and networks as bytes.

use crate::{MOST_BYTES, OwnData};
use glassnet::data::files::{ReadOptions, Reading, Sheet};
use glassnet::data::{Encoder, Table};
use glassnet::export::{Figure, Model, RuleFile, Source, error_curves, rules_as_text};
use glassnet::mlp::Network;
use glassnet::rules::RuleSet;
use glassnet::train::History;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum RuleFormat {
    Text,
    Json,
    Python,
    Sql,
    Predictions,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum NetworkFormat {
    Onnx,
    Weights,
    Curves,
    Predictions,
}

fn unpacked<T: DeserializeOwned>(packed: &[u8]) -> Result<T, JsError> {
    postcard::from_bytes(packed).map_err(|error| JsError::new(&error.to_string()))
}

/// Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
fn for_excel(mut csv: Vec<u8>) -> Vec<u8> {
    if !csv.is_ascii() {
        csv.splice(..0, "\u{feff}".bytes());
    }
    csv
}

/// Knows how the data was read, and which rows to answer. A new one is for data from no file.
#[wasm_bindgen]
#[derive(Default)]
pub struct Exporter {
    sheet: Option<Rc<Sheet>>,
    readings: Vec<Reading>,
}

#[wasm_bindgen]
impl OwnData {
    pub fn exporter(&self) -> Exporter {
        Exporter { sheet: Some(self.sheet.clone()), readings: self.loaded.readings.clone() }
    }
}

#[wasm_bindgen]
impl Exporter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers the rows of a second file instead. Gives the name of its sheet, if it is a workbook.
    #[wasm_bindgen(js_name = useRowsOf)]
    pub fn use_rows_of(
        &mut self,
        bytes: &[u8],
        encoding: Option<String>,
    ) -> Result<Option<String>, JsError> {
        let options = ReadOptions { encoding, ..ReadOptions::default() };
        let sheet = self.sheet.insert(Rc::new(Sheet::read_within(bytes, options, MOST_BYTES)?));
        Ok(sheet.name().map(Into::into))
    }

    pub fn rules(
        &self,
        set: JsValue,
        table: &[u8],
        format: Ts<RuleFormat>,
    ) -> Result<Vec<u8>, JsError> {
        let (set, table): (RuleSet, Table) =
            (serde_wasm_bindgen::from_value(set)?, unpacked(table)?);
        let (file, mut csv) = (RuleFile::new(&set, &table, &self.readings)?, Vec::new());
        Ok(match format.to_rust()? {
            RuleFormat::Text => rules_as_text(&set, &table).into(),
            RuleFormat::Json => file.to_json()?.into(),
            RuleFormat::Python => file.to_python().into(),
            RuleFormat::Sql => file.to_sql(self.source(&table))?.into(),
            RuleFormat::Predictions => {
                file.write_predictions(self.source(&table), &mut csv).map(|()| for_excel(csv))?
            }
        })
    }

    pub fn network(&self, run: &[u8], format: Ts<NetworkFormat>) -> Result<Vec<u8>, JsError> {
        let (network, encoder, table, history): (Network, Encoder, Table, History) = unpacked(run)?;
        let (model, mut csv) = (Model::of(&network, &encoder, &table, &self.readings), Vec::new());
        Ok(match format.to_rust()? {
            NetworkFormat::Onnx => model.to_onnx(),
            NetworkFormat::Weights => model.to_json()?.into(),
            NetworkFormat::Curves => error_curves(&history).into(),
            NetworkFormat::Predictions => {
                model.write_predictions(self.source(&table), &mut csv).map(|()| for_excel(csv))?
            }
        })
    }
}

impl Exporter {
    fn source<'a>(&'a self, table: &'a Table) -> Source<'a> {
        self.sheet.as_deref().map_or(Source::Table(table), Source::Sheet)
    }
}

/// A rule file's rules over a table of the core's.
#[wasm_bindgen(js_name = readRules)]
pub fn read_rules(file: &[u8], table: &[u8]) -> Result<JsValue, JsError> {
    let set = RuleFile::from_json(file)?.rules_over(&unpacked(table)?)?;
    Ok(serde_wasm_bindgen::to_value(&set)?)
}

#[wasm_bindgen(js_name = figureAsSvg)]
pub fn figure_as_svg(figure: JsValue) -> Result<String, JsError> {
    Ok(serde_wasm_bindgen::from_value::<Figure>(figure)?.to_svg()?)
}
