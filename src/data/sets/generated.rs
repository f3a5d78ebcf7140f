//! Small problems in one and two dimensions, drawn from a seed.
//!
//! Classes take turns, so they are balanced, and point `i` is the same whatever the size.

use crate::data::random::{self, Purpose, Random};
use crate::data::{Column, Sample, Table};
use rand::RngExt;
use std::f64::consts::{PI, TAU};

const TWO_CLASSES: &[&str] = &["A", "B"];

pub fn gate(sample: Sample, holds: fn(bool, bool) -> bool) -> Table {
    plane(sample, &["0", "1"], |index, _| {
        let (a, b) = (index & 2 != 0, index & 1 != 0);
        ([f64::from(a), f64::from(b)], usize::from(holds(a, b)))
    })
}

pub fn circle(sample: Sample) -> Table {
    plane(sample, TWO_CLASSES, |index, random| {
        let class = index % 2;
        let radius = match class {
            0 => random.random_range(0.7..1.0),
            _ => 0.45 * random.random::<f64>().sqrt(),
        };
        (polar(radius, random.random_range(0.0..TAU)), class)
    })
}

pub fn moons(sample: Sample) -> Table {
    plane(sample, TWO_CLASSES, |index, random| {
        let [x, y] = polar(0.65, random.random_range(0.0..PI));
        let side = [1.0, -1.0][index % 2];
        ([side * (x - 0.325), side * (y - 0.16)], index % 2)
    })
}

pub fn spiral(sample: Sample) -> Table {
    const TURNS: f64 = 1.5;
    plane(sample, TWO_CLASSES, |index, random| {
        let along = spread_evenly(index / 2, random);
        let angle = along * TURNS * TAU + PI * (index % 2) as f64;
        (polar(0.1 + 0.9 * along, angle), index % 2)
    })
}

pub fn checkerboard(sample: Sample) -> Table {
    plane(sample, TWO_CLASSES, |index, random| {
        let cell = [index % 3, index / 3 % 3];
        let point = cell.map(|step| (step as f64 + random.random_range(0.08..0.92)) / 1.5 - 1.0);
        (point, (cell[0] + cell[1]) % 2)
    })
}

pub fn diagonal(sample: Sample) -> Table {
    plane(sample, TWO_CLASSES, |index, random| {
        let [x, y] = [(); 2].map(|()| random.random_range(-1.0..1.0));
        let side = if (x + y >= 0.0) == (index % 2 == 1) { 1.0 } else { -1.0 };
        ([side * x, side * y], index % 2)
    })
}

pub fn blobs(sample: Sample) -> Table {
    plane(sample, &["A", "B", "C"], |index, random| {
        let centre = polar(0.6, TAU * (0.3 + (index % 3) as f64 / 3.0));
        (centre.map(|at| at + 0.12 * random::normal(random)), index % 3)
    })
}

pub fn sine(x: f64) -> f64 {
    0.8 * libm::sin(1.5 * PI * x)
}

pub fn bump(x: f64) -> f64 {
    1.4 * libm::exp(-12.0 * (x - 0.2) * (x - 0.2)) - 0.6
}

pub fn stairs(x: f64) -> f64 {
    0.7 * (1.5 * x).round().clamp(-1.0, 1.0)
}

pub fn curve(sample: Sample, height: fn(f64) -> f64) -> Table {
    let mut random = random::stream(sample.seed, Purpose::Points);
    let (xs, ys) = (0..sample.size)
        .map(|index| {
            let x = 2.0 * spread_evenly(index, &mut random) - 1.0;
            (x, height(x) + sample.noise * random::normal(&mut random))
        })
        .unzip();
    table(vec![Column::numbers("x", xs)], Column::numbers("y", ys))
}

fn plane(
    sample: Sample,
    classes: &[&str],
    point: impl Fn(usize, &mut Random) -> ([f64; 2], usize),
) -> Table {
    let mut random = random::stream(sample.seed, Purpose::Points);
    let ((x1, x2), codes) = (0..sample.size)
        .map(|index| {
            let (position, class) = point(index, &mut random);
            let [x1, x2] = position.map(|at| at + sample.noise * random::normal(&mut random));
            ((x1, x2), class as f64)
        })
        .unzip();
    let inputs = vec![Column::numbers("x₁", x1), Column::numbers("x₂", x2)];
    table(inputs, Column::categories("class", classes, codes))
}

fn table(inputs: Vec<Column>, target: Column) -> Table {
    Table::new(inputs, target).expect("generated values are finite")
}

/// A place in 0..1 by golden-ratio steps, which leave no wide gap at any size, slightly jittered.
fn spread_evenly(index: usize, random: &mut Random) -> f64 {
    const GOLDEN_STEP: f64 = 0.618_033_988_749_895;
    (index as f64 * GOLDEN_STEP + 0.02 * random.random::<f64>()).fract()
}

fn polar(radius: f64, angle: f64) -> [f64; 2] {
    [radius * libm::cos(angle), radius * libm::sin(angle)]
}
