//! Multi-layer perceptrons trained by backpropagation, and logical rules extracted with C-MLP2LN.

pub mod data;
pub mod mlp;
pub mod rules;
