//! The kernel's `tanh` and `exp` keep their stated error bounds.

use crate::plain_loop;
use glassnet::mlp::kernel::{Functions, Lanes};

fn at(function: fn(&Functions, Lanes) -> Lanes, x: f32) -> f32 {
    function(Functions::get(), Lanes::splat(x)).to_array()[0]
}

/// Every 499th `f32` from 10⁻¹⁰ up to the limit, with both signs, and zero.
fn sweep(limit: f32) -> impl Iterator<Item = f32> {
    let sizes = (1e-10_f32.to_bits()..limit.to_bits()).step_by(499).map(f32::from_bits);
    sizes.chain([0.0, limit]).flat_map(|x| [x, -x])
}

#[test]
fn tanh_is_within_its_stated_error_and_never_beyond_one() {
    for x in sweep(20.0) {
        let y = at(Functions::tanh, x);
        assert!((f64::from(y) - f64::from(x).tanh()).abs() <= 4e-7, "tanh({x}) = {y}");
        assert!(y.abs() <= 1.0, "tanh({x}) = {y}");
    }
}

#[test]
fn tanh_is_exactly_one_from_nine_on() {
    for x in [9.0, 9.5, 1e10, f32::MAX, f32::INFINITY] {
        assert_eq!((at(Functions::tanh, x), at(Functions::tanh, -x)), (1.0, -1.0));
    }
}

#[test]
fn exp_is_within_its_stated_relative_error() {
    for x in sweep(30.0) {
        let y = at(Functions::exp, x);
        assert!((f64::from(y) / f64::from(x).exp() - 1.0).abs() <= 3e-7, "exp({x}) = {y}");
    }
}

#[test]
fn exp_is_constant_beyond_thirty_so_the_logistic_never_underflows() {
    for x in [30.5, 100.0, f32::MAX, f32::INFINITY] {
        assert_eq!(
            (at(Functions::exp, x), at(Functions::exp, -x)),
            (at(Functions::exp, 30.0), at(Functions::exp, -30.0))
        );
        assert_eq!(at(Functions::logistic, x), 1.0);
        assert!(at(Functions::logistic, -x).is_normal());
    }
}

#[test]
fn both_match_the_plain_loop_over_their_whole_range() {
    for x in sweep(40.0) {
        assert_eq!(at(Functions::tanh, x).to_bits(), plain_loop::tanh(x).to_bits(), "tanh({x})");
        assert_eq!(at(Functions::exp, x).to_bits(), plain_loop::exp(x).to_bits(), "exp({x})");
    }
}
