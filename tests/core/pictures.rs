//! The numbers behind the drawings.

use crate::{assert_close, run, trained};
use glassnet::chart::{Diagram, Plane, Regions, Scatter, Window, fitted_curve};
use glassnet::data::Role;
use glassnet::train::{Curve, Run};

fn plane(run: &Run, wanted: Option<(usize, usize)>) -> Plane {
    Plane::new(
        run.rows().table(),
        &run.rows().of(Role::Training),
        wanted,
        run.settings().data.stage(),
    )
}

fn regions(run: &Run, plane: &Plane, side: usize) -> Regions {
    Regions::new(plane, side, run.network(), run.encoder()).unwrap()
}

fn with_weights(link: &str, weights: &[f32]) -> Run {
    let mut run = run(&format!("{link}&scaling=none"));
    let edits: Vec<_> = run.network().weight_ids().zip(weights.iter().copied()).collect();
    run.set_weights(&edits).unwrap();
    run
}

/// On a plane from −0.5 to 1.5 each way, class 1 lies where x₂ > 0.6 + x₁/2: at the top left.
fn slanted() -> Run {
    with_weights("data=xor&hidden=1&activation=identity", &[-0.6, -0.5, 1.0, 0.0, 1.0])
}

#[test]
fn regions_and_neuron_maps_run_left_to_right_from_the_top_down() {
    let expected = [[1, 1, 1, 1], [1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]].concat();
    let run = slanted();
    let plane = plane(&run, None);
    assert_eq!(regions(&run, &plane, 4).classes.0, expected);

    let diagram = Diagram::new(&run, &plane, &Window { size: 8, first: vec![] }, 4);
    for layer in &diagram.layers[1..] {
        assert_eq!(layer.maps.iter().map(|&z| u8::from(z >= 128)).collect::<Vec<_>>(), expected);
    }
    let (across, up) = diagram.layers[0].maps.split_at(16);
    // −0.25, 0.25, 0.75 and 1.25, on a scale from −1.25 to 1.25.
    assert_eq!(across, [102, 153, 204, 255].repeat(4));
    assert_eq!(up, [[255; 4], [204; 4], [153; 4], [102; 4]].concat());

    // An odd side leaves a row without its pair, and cells past the last whole vector.
    let diagram = Diagram::new(&run, &plane, &Window { size: 8, first: vec![] }, 5);
    let hidden =
        |cell: usize| -0.6 - 0.5 * (0.4 * (cell % 5) as f32 - 0.3) + 1.3 - 0.4 * (cell / 5) as f32;
    let shades = diagram.layers[1].maps.iter().map(|&shade| f32::from(shade)).collect::<Vec<_>>();
    let expected: Vec<_> = (0..25).map(|cell| 127.5 * (hidden(cell) / 1.55 + 1.0)).collect();
    assert_close(&shades, &expected, 0.501);
}

#[test]
fn a_category_fills_its_strip_and_a_large_table_is_sampled() {
    let run = run("data=mushroom");
    let (table, stalk_root, odor) = (run.rows().table(), 10, 4);
    let plane = plane(&run, Some((odor, stalk_root)));
    assert_eq!((plane.x.range, plane.x.names[0].as_str()), (Some((-0.5, 8.5)), "almond"));

    let scatter = Scatter::new(table, run.rows().roles(), &plane);
    let drawn = scatter.points.chunks(2).enumerate().filter(|(_, point)| !point[0].is_nan());
    assert_eq!((drawn.clone().count(), scatter.missing), (scatter.drawn, 2480));
    assert!((2400..2600).contains(&scatter.drawn), "{}", scatter.drawn);
    for (row, point) in drawn {
        let under: Vec<f64> = plane.row_at(point[0], point[1]).collect();
        assert_eq!(
            [odor, stalk_root].map(|c| under[c]),
            [odor, stalk_root].map(|c| table.inputs()[c].values[row])
        );
    }
}

#[test]
fn the_border_lies_where_the_answer_changes() {
    let run = slanted();
    let border = regions(&run, &plane(&run, None), 32).border;
    assert!(border.len() >= 4 * 31);
    for point in border.chunks(2) {
        let (x1, x2) = (-0.5 + 2.0 * point[0], 1.5 - 2.0 * point[1]);
        assert!((x2 - (0.6 + x1 / 2.0)).abs() < 1e-3, "({x1}, {x2})");
    }
}

#[test]
fn points_lie_in_the_regions_of_their_own_classes_whichever_input_runs_up() {
    const SIDE: usize = 100;
    for link in ["data=moons", "data=blobs"] {
        let run = trained(link, 300);
        for axes in [(0, 1), (1, 0)] {
            let plane = plane(&run, Some(axes));
            let scatter = Scatter::new(run.rows().table(), run.rows().roles(), &plane);
            let regions = regions(&run, &plane, SIDE);
            let cell =
                |at: f64, (from, to): (f64, f64)| ((at - from) / (to - from) * 99.999) as usize;
            let (across, (bottom, top)) = (plane.x.range.unwrap(), plane.y.range.unwrap());
            let strays =
                scatter.points.chunks(2).zip(scatter.classes.iter()).filter(|&(p, &class)| {
                    regions.classes[cell(p[1], (top, bottom)) * SIDE + cell(p[0], across)] != class
                });
            assert!(strays.count() <= 2, "{link} on {axes:?}");
        }
    }
}

#[test]
fn iris_shows_its_petals_and_three_named_classes() {
    let run = trained("data=iris", 300);
    for wanted in [None, Some((1, 1)), Some((0, 4))] {
        let plane = plane(&run, wanted);
        assert_eq!([plane.x.title, plane.y.title], ["petal length (cm)", "petal width (cm)"]);
    }
    let plane = plane(&run, None);
    let scatter = Scatter::new(run.rows().table(), run.rows().roles(), &plane);
    assert_eq!(scatter.legend, ["setosa", "versicolor", "virginica"]);
    assert!((0..3).all(|class| regions(&run, &plane, 16).classes.contains(&class)));
}

#[test]
fn inputs_off_the_axes_are_held_at_their_means() {
    // The second species wins where the sepal length, whose mean is 5.843, is above the cut.
    for (cut, class) in [(5.84, 1), (5.85, 0)] {
        let weights = [[0.0; 5], [-cut, 1.0, 0.0, 0.0, 0.0], [0.0; 5]].concat();
        let run = with_weights("data=iris&validation=0&hidden=none", &weights);
        let plane = plane(&run, Some((3, 2)));
        let held: Vec<f32> = plane.held.iter().map(|&mean| mean as f32).collect();
        assert_close(&held, &[5.843, 3.057, 3.758, 1.199], 1e-3);
        assert_eq!(regions(&run, &plane, 3).classes.0, [class; 9]);
    }
}

#[test]
fn a_fitted_curve_shows_the_networks_function() {
    let run = with_weights("data=sine&hidden=none", &[0.25, -2.0]);
    let curve = fitted_curve(&plane(&run, None), run.network(), run.encoder()).unwrap();
    assert!(curve[0] < -1.0 && curve[curve.len() - 2] > 1.0);
    assert!(curve.chunks(2).all(|p| (p[1] - (0.25 - 2.0 * p[0])).abs() < 1e-6));
}

#[test]
fn a_window_onto_wide_layers_shows_the_weights_between_the_units_in_it() {
    // Each weight is its own place in the list: 2-5-4-1 has 15, then 24, then 5.
    let places: Vec<f32> = (0..44_u8).map(f32::from).collect();
    let run = with_weights("data=xor&hidden=5,4", &places);
    let window = Window { size: 2, first: vec![0, 1, 99] };
    let layer = &Diagram::new(&run, &plane(&run, None), &window, 3).layers[2];
    assert_eq!((layer.units, layer.first, layer.shown), (4, 2, 2));
    assert_eq!(layer.weights.0, [27.0, 29.0, 30.0, 33.0, 35.0, 36.0]);
}

#[test]
fn a_million_epochs_keep_their_spikes_in_a_thousand_points() {
    let spikes = [(3, 9.0), (123_457, 5.0), (600_001, 1e-9), (999_998, 2.0)];
    let mut curve = Curve::default();
    for epoch in 0..=1_000_000 {
        let spike = spikes.iter().find(|spike| spike.0 == epoch);
        curve.push(epoch, spike.map_or(1.0 / (1.0 + epoch as f64), |spike| spike.1));
    }
    let points = curve.points();
    assert!((400..1100).contains(&points.len()), "{}", points.len());
    assert!(spikes.iter().all(|spike| points.contains(spike)));
    assert!(points.is_sorted_by(|a, b| a.0 < b.0));
    assert_eq!((points[0].0, points[points.len() - 1].0), (0, 1_000_000));
}

#[test]
fn the_curves_hold_each_sets_error_after_each_epoch() {
    let link = "data=moons&test=20";
    let whole = trained(link, 3);
    for role in Role::ALL {
        let point = |epoch| (epoch, trained(link, epoch).score(role).error.unwrap());
        assert_eq!(whole.trainer.history().curve(role).points(), [0, 1, 2, 3].map(point));
    }
}
