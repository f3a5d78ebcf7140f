//! Multi-layer perceptrons trained by backpropagation, and logical rules extracted with C-MLP2LN.
//!
//! | Module | Start from | For |
//! | --- | --- | --- |
//! | [`data`] | [`data::Table`], [`data::files::Sheet`] | Tables, bundled or read from a file |
//! | [`mlp`] | [`mlp::Network`] | The forward and the backward pass |
//! | [`train`] | [`train::Run`] | Settings, and the training loop |
//! | [`rules`] | [`rules::find_rules`] | Rule sets, and the method that learns them |
//! | [`chart`] | [`chart::Chart`] | Charts for any plotters backend |
//! | [`export`] | [`export::RuleFile`], [`export::Model`] | JSON, Python, SQL, ONNX and predictions |
//!
//! Reading files and exporting need the feature `files`. The default feature `cli` includes it.
//!
//! # Train a network
//!
//! ```
//! use glassnet::data::{DataSet, Role};
//! use glassnet::train::{Run, Settings};
//!
//! let settings = Settings { momentum: 0.8, ..Settings::for_data(DataSet::Xor) }.check()?;
//! let mut run = Run::new(settings)?;
//! run.trainer.train_to(300);
//!
//! assert_eq!(run.score(Role::Training).accuracy(), Some(1.0));
//! assert_eq!(run.predict(&[0.0, 1.0]), 1.0);
//! # Ok::<(), glassnet::train::RunError>(())
//! ```
//!
//! # Read a file, find its rules and export them
//!
//! ```
//! use glassnet::data::files::{ReadOptions, Roles, Sheet};
//! use glassnet::export::{RuleFile, Source};
//! use glassnet::rules::{Options, find_rules};
//!
//! let sheet = Sheet::read(&std::fs::read("src/data/sets/iris.csv")?, ReadOptions::default())?;
//! let loaded = sheet.load(&Roles::default())?;
//! let (table, rows) = (&loaded.table, loaded.table.all_rows());
//!
//! let found = find_rules(table, &rows, &Options::seeded(1))?;
//! let rules = &found.sets[found.recommended];
//! println!("{rules}");
//! assert!(rules.score(table, &rows).confusion.accuracy > Some(0.95));
//!
//! let class = rules.classify(&[5.1, 3.5, 1.4, 0.2]);
//! assert_eq!(class.map(|class| rules.classes[class].as_str()), Some("setosa"));
//!
//! let file = RuleFile::new(rules, table, &loaded.readings)?;
//! assert!(file.to_python().contains("def predict(row):"));
//! assert!(file.to_sql(Source::Sheet(&sheet))?.contains("'virginica'"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Apply a rule file to new rows
//!
//! ```
//! use glassnet::data::files::{ReadOptions, Sheet};
//! use glassnet::export::{RuleFile, Source};
//!
//! let rules = RuleFile::from_json(br#"{
//!     "version": 1, "target": "outcome", "else": "well",
//!     "rules": [{ "class": "ill", "at_least": 1,
//!                 "of": [{ "column": "glucose", "op": ">=", "value": 140 }] }]
//! }"#)?;
//! let sheet = Sheet::read(b"name,glucose\nAda,152\nBo,95\n", ReadOptions::default())?;
//!
//! let mut csv = Vec::new();
//! rules.write_predictions(Source::Sheet(&sheet), &mut csv)?;
//! assert_eq!(csv, b"name,glucose,prediction,deciding_rule\nAda,152,ill,1\nBo,95,well,else\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Train on your own table and export the network
//!
//! ```
//! use glassnet::data::files::{ReadOptions, Roles, Sheet};
//! use glassnet::data::{DataSet, Role};
//! use glassnet::export::Model;
//! use glassnet::train::{Run, Settings};
//!
//! let sheet = Sheet::read(&std::fs::read("src/data/sets/penguins.csv")?, ReadOptions::default())?;
//! let loaded = sheet.load(&Roles { target: Some("species".into()), ..Roles::default() })?;
//!
//! let mut run = Run::on(loaded.table, Settings::for_data(DataSet::Own).check()?)?;
//! run.trainer.train_to(100);
//! assert!(run.score(Role::Validation).accuracy() > Some(0.9));
//!
//! let onnx: Vec<u8> = Model::new(&run, &loaded.readings).to_onnx();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod chart;
pub mod data;
#[cfg(feature = "files")]
pub mod export;
pub mod mlp;
pub mod rules;
pub mod train;
