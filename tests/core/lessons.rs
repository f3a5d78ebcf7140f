//! What each lesson claims, on the very settings that it opens with, over many seeds.

use crate::{assert_close, change, changed, settings, weights};
use glassnet::chart::{LayerSignals, Linguistic, Plot, Wells};
use glassnet::data::Role;
use glassnet::mlp::{Rule, WeightId};
use glassnet::train::study::{
    CriteriaStudy, CrossValidation, Descent, RateMap, Slice, StartsStudy, Study, Surface,
};
use glassnet::train::walkthrough::{Exercise, Numbers};
use glassnet::train::{Run, Settings, Stop};

/// The link keys that a lesson's file gives for one of its scenes.
struct Opening(Vec<(String, String)>);

impl Opening {
    fn of(lesson: &str, scene: &str) -> Self {
        let path = format!("{}/www/lessons/course/{lesson}.ts", env!("CARGO_MANIFEST_DIR"));
        let source = std::fs::read_to_string(path).unwrap();
        let start_after = |text: &str| {
            text.split_once("start:").unwrap().1.split('\'').nth(1).unwrap().to_string()
        };
        let mut link = start_after(&source);
        if !scene.is_empty() {
            let scenes = source.split_once("scenes:").unwrap().1;
            link += &format!(
                "&{}",
                start_after(scenes.split_once(&format!("id: '{scene}'")).unwrap().1)
            );
        }
        let pairs = link.split('&').filter_map(|pair| pair.split_once('='));
        Self(pairs.map(|(key, value)| (key.into(), value.into())).collect())
    }

    fn get(&self, key: &str) -> &str {
        self.0.iter().rfind(|pair| pair.0 == key).map_or("", |pair| &pair.1)
    }

    fn numbers(&self, key: &str) -> Vec<f32> {
        self.get(key).split([',', ';']).filter_map(|number| number.parse().ok()).collect()
    }

    /// The seed decides the points as well as the weights.
    fn run(&self, seed: u32, differences: &str) -> Run {
        let keys: Vec<_> = Settings::table().iter().map(|setting| setting.key).collect();
        let own = self.0.iter().filter(|pair| keys.contains(&pair.0.as_str()));
        let link: String = own.map(|(key, value)| format!("{key}={value}&")).collect();
        let settings = changed(&settings(&format!("{link}seed={seed}&sample={seed}")), differences);
        Run::new(settings.clone()).unwrap().starting_from(settings, self.get("weights")).unwrap()
    }

    fn trained(&self, seed: u32, differences: &str, epochs: u64) -> Run {
        let mut run = self.run(seed, differences);
        assert!(!run.trainer.train_to(epochs).is_some_and(Stop::is_problem));
        run
    }

    fn surface(&self, run: &Run) -> Surface {
        let id = |n: &[f32]| WeightId {
            layer: n[0] as usize - 1,
            unit: n[1] as usize - 1,
            input: n[2] as usize,
        };
        let pair = self.numbers("pair");
        let slice = Slice::new(run, (!pair.is_empty()).then(|| [id(&pair[..3]), id(&pair[3..])]));
        let reach = self.numbers("reach").first().copied().unwrap_or(slice.natural_reach());
        finished(Surface::new(slice, reach))
    }

    fn from(&self) -> [f32; 2] {
        self.numbers("from").try_into().unwrap()
    }
}

fn finished<S: Study>(mut study: S) -> S {
    study.finish();
    study
}

fn descent(surface: &Surface, from: [f32; 2], rule: Rule) -> Descent {
    finished(Descent::new(surface.slice.clone(), from, rule))
}

fn accuracy(run: &Run) -> f64 {
    run.score(Role::Training).accuracy().unwrap()
}

fn error(run: &Run, role: Role) -> f64 {
    run.score(role).error.unwrap()
}

#[track_caller]
fn holds_on(least: usize, seeds: u32, claim: impl Fn(u32) -> bool) {
    let failed: Vec<u32> = (1..=seeds).filter(|&seed| !claim(seed)).collect();
    assert!(seeds as usize - failed.len() >= least, "fails on seeds {failed:?} of {seeds}");
    assert!(!failed.contains(&1), "fails on the seed that the lesson opens with");
}

#[test]
fn a_perceptron_comes_to_rest_on_and_and_or_and_never_on_xor() {
    // Ten seconds at the lesson's speed.
    for scene in ["and", "or"] {
        let lesson = Opening::of("perceptron", scene);
        holds_on(50, 50, |seed| {
            accuracy(&lesson.run(seed, "")) < 1.0 && accuracy(&lesson.trained(seed, "", 12)) == 1.0
        });
    }
    let lesson = Opening::of("perceptron", "xor");
    holds_on(50, 50, |seed| {
        let mut run = lesson.run(seed, "");
        (0..200).all(|_| run.trainer.finish_epoch().is_none() && accuracy(&run) < 1.0)
    });
}

#[test]
fn two_hidden_units_usually_make_xor_separable_and_the_hand_made_ones_do() {
    let lesson = Opening::of("xor", "trained");
    let solved = |seed| accuracy(&lesson.trained(seed, "", 200)) == 1.0;
    holds_on(85, 100, solved);
    holds_on(20, 20, |seed| accuracy(&lesson.trained(seed, "hidden=1", 200)) < 1.0);

    let by_hand = Opening::of("xor", "by-hand").run(1, "");
    assert_eq!(accuracy(&by_hand), 1.0);
    let hidden = Plot::of_hidden_space(&by_hand, None, 8).unwrap().scatter.points;
    assert_eq!(*hidden, [0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 1.0], "OR and AND of each corner");
}

#[test]
fn a_line_cannot_enclose_a_region_two_layers_can_and_three_join_regions() {
    let [one, two, three] = ["one", "two", "three"].map(|scene| Opening::of("layers", scene));
    holds_on(20, 20, |seed| accuracy(&one.trained(seed, "", 100)) < 0.75);
    holds_on(20, 20, |seed| accuracy(&two.run(seed, "")) == 1.0);
    holds_on(20, 20, |seed| {
        let mut run = three.run(seed, "");
        let with_a_square_missing = accuracy(&run);
        run.set_weights(&[(WeightId { layer: 2, unit: 0, input: 4 }, 1.0)]).unwrap();
        with_a_square_missing < 0.9 && accuracy(&run) == 1.0
    });
}

#[test]
fn more_sigmoids_fit_a_curve_more_closely() {
    let lesson = Opening::of("approximation", "sine");
    holds_on(17, 20, |seed| {
        let [one, four, own] = ["hidden=1", "hidden=4", ""]
            .map(|size| error(&lesson.trained(seed, size, 300), Role::Training));
        one > four && four > own && own < 0.002
    });
}

#[test]
fn term_a_times_term_b_is_the_gradient_for_any_dealt_numbers() {
    for functions in ["", "activation=logistic&output=logistic", "activation=tanh&output=softmax"] {
        holds_on(50, 50, |seed| {
            let settings =
                Opening::of("worked-example", "practice").run(seed, functions).settings().clone();
            let weights = Exercise::new(
                &settings,
                &Numbers { d: "1,0".into(), ..Numbers::dealt(2, 2, seed) },
            )
            .unwrap()
            .walk()
            .weights;
            weights
                .iter()
                .all(|weight| (f64::from(weight.gradient) - weight.check.slope).abs() < 5e-4)
        });
    }
}

#[test]
fn a_saturated_unit_stops_learning_until_its_slope_is_lowered() {
    let [fresh, saturated] =
        ["mid-range", "saturated"].map(|scene| Opening::of("activation", scene));
    holds_on(20, 20, |seed| accuracy(&fresh.trained(seed, "", 100)) == 1.0);
    holds_on(20, 20, |seed| {
        let errors =
            [0, 300].map(|epochs| error(&saturated.trained(seed, "", epochs), Role::Training));
        errors[1] > 0.3 && errors[1] > 0.99 * errors[0]
    });
    holds_on(20, 20, |seed| accuracy(&saturated.trained(seed, "output-slope=0.2", 300)) == 1.0);
}

#[test]
fn sequential_mode_gets_ahead_at_a_large_rate_and_is_level_at_a_small_one() {
    let lesson = Opening::of("modes", "race");
    let ratio = |seed, rate: &str, epochs| {
        let [sequential, batch] =
            ["", "&mode=batch"].map(|mode| lesson.trained(seed, &format!("{rate}{mode}"), epochs));
        error(&batch, Role::Training) / error(&sequential, Role::Training)
    };
    holds_on(18, 20, |seed| ratio(seed, "momentum=0", 5) > 1.2);
    holds_on(18, 20, |seed| (ratio(seed, "rate=0.01", 20) - 1.0).abs() < 0.1);
}

#[test]
fn shuffling_cures_the_forgetting_on_sorted_data() {
    let lesson = Opening::of("modes", "sorted");
    holds_on(19, 20, |seed| {
        let [shuffled, sorted] =
            ["", "shuffle=off&sorted=on"].map(|order| lesson.trained(seed, order, 30));
        error(&sorted, Role::Training) > 2.0 * error(&shuffled, Role::Training)
    });
}

#[test]
fn every_start_reaches_the_bottom_of_a_bowl_but_not_of_a_hidden_layers_surface() {
    let share_arriving = |scene, seed| {
        let lesson = Opening::of("error-surface", scene);
        let run = lesson.run(seed, "");
        let surface = lesson.surface(&run);
        let at = |step: u32| surface.reach * (step as f32 / 2.5 - 0.8);
        let arrives = |cell: &u32| {
            descent(&surface, [at(cell % 5), at(cell / 5)], Descent::rule_of(&run))
                .arrival(surface.range().0)
                .is_some()
        };
        (0..25).filter(arrives).count()
    };
    holds_on(10, 10, |seed| share_arriving("linear", seed) == 25);
    holds_on(10, 10, |seed| (5..20).contains(&share_arriving("hidden", seed)));
}

#[test]
fn only_fan_in_weights_start_mid_range_and_learn_on_most_seeds() {
    let lesson = Opening::of("initial-weights", "fan-in");
    let study = finished(StartsStudy::new(&lesson.run(1, "")));
    let learned: Vec<_> =
        study.results.iter().map(|result| (result.start, result.learned, result.tried)).collect();
    assert!(
        matches!(
            learned[..],
            [("zero", 0, 100), ("small", 0..10, 100), ("fan-in", 95.., 100), ("large", 0..40, 100)]
        ),
        "{learned:?}"
    );

    let saturated_share = |seed, start| {
        let counts = LayerSignals::of(&lesson.run(seed, start)).remove(1).outputs.counts;
        f64::from(counts[0] + counts[counts.len() - 1]) / f64::from(counts.iter().sum::<u32>())
    };
    holds_on(19, 20, |seed| {
        saturated_share(seed, "") < 0.4 && saturated_share(seed, "start=large") > 0.7
    });
    holds_on(18, 20, |seed| accuracy(&lesson.trained(seed, "start=small&slope=20", 300)) == 1.0);
}

#[test]
fn with_momentum_the_valley_is_crossed_in_fewer_steps() {
    let lesson = Opening::of("momentum", "valley");
    holds_on(30, 30, |seed| {
        let run = lesson.run(seed, "");
        let (surface, rule) = (lesson.surface(&run), Descent::rule_of(&run));
        let steps = |rate, momentum| {
            descent(&surface, lesson.from(), Rule { rate, momentum, ..rule })
                .arrival(surface.range().0)
        };
        let is_quicker =
            steps(rule.rate, rule.momentum).unwrap() * 2 <= steps(rule.rate, 0.0).unwrap();
        is_quicker && steps(2.0, 0.0).is_none() && steps(2.0, 0.6).is_some()
    });
}

#[test]
fn train_moves_the_network_along_the_descent_that_is_drawn() {
    let scenes = [
        ("momentum", "valley"),
        ("momentum", "local-minimum"),
        ("error-surface", "linear"),
        ("error-surface", "hidden"),
    ];
    for lesson in scenes.map(|(lesson, scene)| Opening::of(lesson, scene)) {
        let (surface, trained) = (lesson.surface(&lesson.run(1, "")), lesson.trained(1, "", 20));
        let drawn = descent(&surface, lesson.from(), Descent::rule_of(&trained)).path[20].0;
        assert_close(&surface.slice.weights.map(|id| trained.network()[id]), &drawn, 1e-3);
        assert!(surface.is_about(&trained));
    }
}

#[test]
fn momentum_carries_a_descent_out_of_a_local_minimum() {
    let lesson = Opening::of("momentum", "local-minimum");
    holds_on(18, 20, |seed| {
        let run = lesson.run(seed, "");
        let (surface, rule) = (lesson.surface(&run), Descent::rule_of(&run));
        let plain = Rule { momentum: 0.0, ..rule };
        let (rest, height) = *descent(&surface, lesson.from(), plain).path.last().unwrap();
        let around = [
            [0.2, 0.0],
            [-0.2, 0.0],
            [0.0, 0.2],
            [0.0, -0.2],
            [0.2, 0.2],
            [-0.2, -0.2],
            [0.2, -0.2],
            [-0.2, 0.2],
        ];
        let is_higher = |[a, b]: [f32; 2]| {
            Descent::new(surface.slice.clone(), [rest[0] + a, rest[1] + b], plain).path[0].1
                > height
        };
        around.into_iter().all(is_higher)
            && height > 1.1 * surface.range().0
            && descent(&surface, lesson.from(), rule).arrival(surface.range().0).is_some()
    });
}

#[test]
fn on_the_map_momentum_speeds_up_a_small_rate_and_spoils_a_large_one() {
    let lesson = Opening::of("momentum", "map");
    holds_on(5, 5, |seed| {
        let map = finished(RateMap::new(&lesson.run(seed, "")));
        let learns = |column: usize, row: usize| {
            matches!(map.cells[row * RateMap::SIDE + column], Some(Stop::TargetError(_)))
        };
        let slowest_rate = |row| (0..RateMap::SIDE).find(|&column| learns(column, row));
        slowest_rate(28) < slowest_rate(0)
            && (26..32).filter(|&column| learns(column, 30)).count() < 3
    });
}

#[test]
fn a_penalty_gives_up_training_error_for_validation_error() {
    for scene in ["decay", "smoothness"] {
        let lesson = Opening::of("regularisation", scene);
        holds_on(18, 20, |seed| {
            let [with, without] =
                ["", "decay=0&smoothness=0"].map(|penalty| lesson.trained(seed, penalty, 2500));
            error(&with, Role::Training) > error(&without, Role::Training)
                && error(&with, Role::Validation) < error(&without, Role::Validation)
        });
        holds_on(9, 10, |seed| {
            let mut released = lesson.trained(seed, "", 900);
            change(&mut released, &format!("{scene}=0"));
            (0..90).any(|_| {
                released.trainer.train_within(u64::MAX, 3000).is_none()
                    && released.trainer.last_error() < 0.01
            })
        });
    }
}

#[test]
fn validation_error_turns_up_while_training_error_falls() {
    let lesson = Opening::of("early-stopping", "");
    holds_on(19, 20, |seed| {
        let (late, early) =
            (lesson.trained(seed, "", 800), lesson.trained(seed, "patience=100", 800));
        error(&late, Role::Training) < error(&early, Role::Training)
            && error(&late, Role::Validation) > 1.2 * error(&early, Role::Validation)
    });
    holds_on(5, 5, |seed| {
        let results = finished(CriteriaStudy::new(&lesson.run(seed, ""))).results;
        results[3].errors[2] < results[0].errors[2] && results[3].errors[2] < results[1].errors[2]
    });
}

#[test]
fn cross_validation_picks_neither_the_smallest_network_nor_the_largest() {
    let lesson = Opening::of("cross-validation", "");
    holds_on(10, 12, |seed| {
        let study = finished(CrossValidation::new(&lesson.run(seed, ""), 5));
        let (smallest, largest) = (&study.results[0], &study.results[study.results.len() - 1]);
        largest.training < smallest.training && (2..=12).contains(&study.verdict.unwrap().0)
    });
}

/// Trains on for so many epochs after each change.
fn in_turn(run: &mut Run, changes: &[&str], epochs: u64) {
    for link in changes {
        change(run, link);
        assert_eq!(run.trainer.train_to(run.trainer.epoch() + epochs), None, "after {link}");
    }
}

#[test]
fn only_the_biases_of_an_l_unit_learn_and_they_move_to_where_the_species_meet() {
    // From Iris itself: the gap above setosa, and the overlap of the other two.
    for (scene, gap, overlap) in [("length", 1.9..3.0, 4.5..5.1), ("width", 0.6..1.0, 1.4..1.8)] {
        let lesson = Opening::of("linguistic-units", scene);
        holds_on(5, 5, |seed| {
            let (start, run) = (lesson.run(seed, ""), lesson.trained(seed, "", 150));
            let moved =
                run.network().weight_ids().filter(|&id| run.network()[id] != start.network()[id]);
            assert!(moved.map(|id| (id.layer, id.input)).eq([(0, 0); 2]));
            let [lower, upper] = Linguistic::new(&run).unwrap().biases;
            gap.contains(&lower)
                && overlap.contains(&upper)
                && accuracy(&start) < 0.7
                && accuracy(&run) > 0.94
        });
    }
}

#[test]
fn the_four_shapes_follow_their_formulas_and_a_steep_slope_makes_them_crisp() {
    let lesson = Opening::of("linguistic-units", "length");
    let fuzzy_share = |slope: f64| {
        let mut run = lesson.trained(1, "", 150);
        change(&mut run, &format!("slope={slope}"));
        let Linguistic { biases, shapes, .. } = Linguistic::new(&run).unwrap();
        for (at, shape) in shapes.iter().enumerate() {
            for point in shape.line.chunks(2) {
                let [s, upper] =
                    biases.map(|b| 1.0 / (1.0 + (slope * (f64::from(b) - point[0])).exp()));
                let expected = [s - upper, 1.0 - s + upper, 1.0 - s, upper][at];
                assert!((point[1] - expected).abs() < 1e-4, "{} at {point:?}", shape.name);
            }
        }
        let window = shapes[0].line.chunks(2);
        window.clone().filter(|point| (0.1..0.9).contains(&point[1])).count() as f64
            / window.len() as f64
    };
    assert!(fuzzy_share(3.0) > 0.4 && fuzzy_share(50.0) < 0.04);
    assert_eq!(Linguistic::new(&crate::run("data=iris&hidden=2")), None);
}

#[test]
fn a_steep_l_unit_is_stuck_until_its_slope_is_lowered() {
    let lesson = Opening::of("linguistic-units", "steep");
    holds_on(5, 5, |seed| {
        let mut run = lesson.trained(seed, "", 2000);
        let stuck = accuracy(&run) < 0.7;
        in_turn(&mut run, &["slope=3", "slope=20"], 150);
        stuck && accuracy(&run) > 0.94
    });
}

/// For each unit of the first layer, the tangent of the angle between its border and the nearest axis.
fn tilts(run: &Run) -> Vec<f32> {
    let tilt = |unit| {
        let [a, b] = [1, 2].map(|input| run.network()[WeightId { layer: 0, unit, input }].abs());
        a.min(b) / a.max(b)
    };
    (0..run.network().sizes()[1]).map(tilt).collect()
}

#[test]
fn decay_and_then_the_wells_turn_oblique_borders_parallel_to_the_axes() {
    for (scene, steep) in [("one", "output-slope=5"), ("hidden", "slope=5")] {
        let lesson = Opening::of("constrained-cost", scene);
        holds_on(17, 20, |seed| {
            let mut run = lesson.trained(seed, "", 200);
            let was_oblique = tilts(&run).iter().any(|&tilt| tilt > 0.15);
            in_turn(&mut run, &["decay=0.03", "wells=1", steep], 200);
            was_oblique && tilts(&run).iter().all(|&tilt| tilt < 0.1) && accuracy(&run) > 0.8
        });
    }
}

#[test]
fn without_decay_first_a_weight_over_the_ridge_rolls_to_one() {
    let mut run = Opening::of("constrained-cost", "one").trained(1, "", 200);
    assert!(weights(run.network())[1] > 0.58);
    in_turn(&mut run, &["wells=1"], 400);
    assert_close(&weights(run.network())[1..], &[1.0, -1.0], 0.05);
}

#[test]
fn a_weight_follows_its_well_as_a_grows_and_the_picture_shows_it_there() {
    let lesson = Opening::of("constrained-cost", "growing-a");
    holds_on(20, 20, |seed| {
        let mut run = lesson.trained(seed, "", 100);
        let soft = error(&run, Role::Training);
        in_turn(&mut run, &["outer-well=1.5", "outer-well=2", "outer-well=3"], 100);
        let found = &weights(run.network())[1..];
        assert_close(found, &[0.0, -3.0], 0.05);
        let wells = Wells::new(run.settings().schedule().rule.penalty, &[found[1], 1.0]);
        // ½ · 1² · (1 − 3)² · (1 + 3)²
        assert_eq!((wells.settled, wells.dots[3]), (vec![true, false], 32.0));
        error(&run, Role::Training) < soft
    });
}
