//! The multi-layer perceptron and backpropagation.
//!
//! Start at [`Network::forward`] and [`Network::backward`], which follow the lecture line by
//! line, and then at [`Learner::learn`], which changes the weights. How the sums are made fast
//! stays in [`kernel`].

mod activation;
mod adam;
mod alopex;
mod backpropagation;
pub mod kernel;
mod learner;
mod loss;
mod measuring;
mod network;
mod pass;
mod penalty;
mod rule;
mod smoothness;

pub use activation::{Activation, Function};
pub use adam::{Adam, SecondMoment};
pub use alopex::Alopex;
pub use learner::{Learner, Memory};
pub use loss::Loss;
pub use network::{Layer, Network, NetworkError, Start, WeightId};
pub use pass::{Pass, Stage};
pub use penalty::Penalty;
pub use rule::{Combine, Method, Rule};
