//! Multi-layer perceptrons trained by backpropagation, and logical rules extracted with C-MLP2LN.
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

pub mod chart;
pub mod data;
#[cfg(feature = "files")]
pub mod export;
pub mod mlp;
pub mod rules;
pub mod train;
#[cfg(feature = "web")]
mod web;
