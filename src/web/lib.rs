//! The WebAssembly surface: it converts values and forwards calls.

mod canvas;
mod errands;
mod rules;
mod sequel;
mod session;
mod settings;
mod snapshot;
mod studies;
mod study_reports;
mod tables;
mod walkthrough;
