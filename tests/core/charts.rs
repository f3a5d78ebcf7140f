//! Charts with axes, drawn as SVG.

use crate::cases;
use glassnet::chart::{Axis, Bulk, Chart, Flag, Frame, Look, Series};
use plotters::prelude::{IntoDrawingArea, SVGBackend};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::sync::mpsc;
use std::time::Duration;

fn chart(x: Axis, y: Axis, points: Vec<f64>) -> Chart {
    let series = |dashed| Series {
        points: Bulk(points.clone()),
        colour: (1, 2, 3),
        width: 1.0,
        dashed,
        dot: 0.0,
    };
    let flags = points.iter().take(2).map(|&x| Flag { x, label: "η 0.3".into() }).collect();
    Chart { x, y, series: vec![series(false), series(true)], flags, grid: true }
}

fn axis(range: Option<(f64, f64)>, log: bool) -> Axis {
    Axis { range, log, ..Axis::default() }
}

/// On a thread of its own, so that a hang fails the test.
fn draw(chart: Chart, size: (u32, u32), scale: f64) -> (Frame, String) {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let look = Look { scale, font: "sans-serif".into(), ink: (0, 0, 0), grid: (9, 9, 9) };
        let mut svg = String::new();
        let frame = chart.draw(&SVGBackend::with_string(&mut svg, size).into_drawing_area(), &look);
        sender.send((frame.unwrap(), svg))
    });
    receiver.recv_timeout(Duration::from_secs(10)).expect("drawing hung or panicked")
}

fn numbers() -> impl Strategy<Value = f64> {
    let awkward =
        vec![0.0, 1.0, 1.0 + 1e-15, 1.0 + 2e-9, 5e-324, f64::MAX, f64::INFINITY, f64::NAN];
    let size = prop_oneof![select(awkward), (-324.0..308.0).prop_map(libm::exp10), 0.0..100.0];
    (size, prop::bool::weighted(0.3))
        .prop_map(|(size, negative)| if negative { -size } else { size })
}

fn axes() -> impl Strategy<Value = Axis> {
    let narrow =
        (numbers(), -16.0..0.0).prop_map(|(at, power)| (at, at + at.abs() * libm::exp10(power)));
    let range = proptest::option::of(prop_oneof![(numbers(), numbers()), narrow]);
    (range, any::<bool>()).prop_map(|(range, log)| axis(range, log))
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn any_numbers_at_any_size_give_a_chart_with_proper_axes(
        (x, y) in (axes(), axes()),
        points in vec(numbers(), 0..8),
        size in prop_oneof![(0..100_u32, 0..100_u32), (100..2000_u32, 100..1000_u32)],
        scale in select(vec![0.25, 1.0, 1.5, 3.0]),
    ) {
        let logs = [x.log, y.log];
        let (frame, _) = draw(chart(x, y, points), size, scale);
        for ((low, high), log) in [frame.x, frame.y].into_iter().zip(logs) {
            prop_assert!(low < high && (high - low).is_finite() && (low > 0.0 || !log), "{:?}", frame);
        }
    }
}

#[test]
fn a_log_axis_puts_powers_of_ten_at_equal_steps_and_zero_at_the_bottom() {
    let points = vec![0.0, 1.0, 10.0, 0.1, 20.0, 0.01, 40.0, 0.0];
    let (frame, svg) = draw(chart(axis(None, false), axis(None, true), points), (800, 600), 2.0);
    assert_eq!((frame.x, frame.y), ((0.0, 40.0), (0.01, 1.0)));

    let line = svg.lines().find(|line| line.contains("#010203")).unwrap();
    let pixels =
        line.split("points=\"").nth(1).unwrap().split([',', ' ']).map_while(|n| n.parse().ok());
    let found: Vec<f32> = pixels.map(|pixel: f32| pixel / 2.0).collect();
    let place = |(across, down): (f64, f64)| {
        [frame.left + across * frame.width, frame.top + down * frame.height].map(|at| at as f32)
    };
    let expected = [(0.0, 0.0), (0.25, 0.5), (0.5, 1.0), (1.0, 1.0)].map(place).concat();
    crate::assert_close(&found, &expected, 1.0);
}

#[cfg(feature = "files")]
#[test]
fn in_an_exported_figure_a_level_line_lies_on_its_grid_line() {
    let [x, y] = [(0.0, 10.0), (0.0, 100.0)].map(|range| axis(Some(range), false));
    let figure = glassnet::export::Figure {
        title: "Error".into(),
        legend: Vec::new(),
        chart: chart(x, y, vec![0.0, 40.0, 10.0, 40.0]),
        look: Look { scale: 1.0, font: "sans-serif".into(), ink: (0, 0, 0), grid: (9, 9, 9) },
        background: (255, 255, 255),
    };
    let svg = figure.to_svg().unwrap();
    let lines: Vec<&str> = svg.lines().collect();
    let attribute = |line: &str, name: &str| -> String {
        line.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap().into()
    };
    let height = attribute(lines[lines.iter().position(|&text| text == "40").unwrap() - 1], "y");
    let is_grid = |line: &&&str| line.starts_with("<line") && attribute(line, "y1") == height;
    let grid = lines.iter().find(is_grid).unwrap();
    let series = lines.iter().find(|line| line.contains("#010203")).unwrap();
    let [from, to] = ["x1", "x2"].map(|end| attribute(grid, end));
    assert_eq!(attribute(series, "points"), format!("{from},{height} {to},{height} "));
}
