//! The WebAssembly surface: it converts values and forwards calls.

mod bulk;
mod canvas;
mod session;
mod settings;
mod snapshot;
mod walkthrough;
