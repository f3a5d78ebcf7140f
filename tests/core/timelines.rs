//! A run is a function of its record: replay, rewind, and save then load all give its bits.

use crate::{bits, cases, changed, run, settings};
use glassnet::data::Role;
use glassnet::mlp::WeightId;
use glassnet::train::{Change, Checked, Moment, Run, Script, Stop, Timeline};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeMap;

const STARTS: [&str; 4] = [
    "data=xor&size=12&hidden=3&batch=5&validation=25",
    "data=sine&size=10&hidden=2&mode=sequential&activation=identity",
    "data=blobs&size=15&hidden=none&rule=adam&patience=2",
    "data=moons&size=8&hidden=2,2&rule=alopex&max-epochs=3",
];
const SETTINGS: [&str; 20] = [
    "rate=0.5",
    "rate=0.01",
    "rate=10",
    "momentum=0.3",
    "momentum=0.9",
    "rule=adam",
    "rule=momentum",
    "mode=batch",
    "mode=sequential",
    "shuffle=off",
    "size=20",
    "noise=0.2",
    "validation=40",
    "slope=2",
    "activation=relu",
    "output=tanh",
    "smoothness=0.01",
    "max-epochs=6",
    "patience=1",
    "snap=on",
];

#[derive(Clone, Debug)]
enum Act {
    Train(usize),
    Set(&'static str),
    Edit(Change),
    Look,
    Rewind(u64),
}

fn any_act() -> impl Strategy<Value = Act> {
    let id =
        || (0..2_usize, 0..2_usize).prop_map(|(unit, input)| WeightId { layer: 0, unit, input });
    let edit = prop_oneof![
        (id(), -3.0..3.0_f32).prop_map(|weight| Change::Weights(vec![weight])),
        (id(), any::<bool>()).prop_map(|(id, frozen)| Change::Freeze(id, frozen)),
        vec(-1.0..1.0, 1..3).prop_map(|inputs| Change::Add([inputs, vec![1.0]].concat())),
        (0..9_usize).prop_map(Change::Remove),
        (-1.0..1.0_f64).prop_map(|x| Change::Sketch([x, 0.5, x + 0.1, -0.5])),
    ];
    prop_oneof![
        40 => (1..60_usize).prop_map(Act::Train),
        30 => select(&SETTINGS).prop_map(Act::Set),
        20 => edit.prop_map(Act::Edit),
        1 => Just(Act::Edit(Change::Clear)),
        5 => Just(Act::Look),
        4 => (0..6_u64).prop_map(Act::Rewind),
    ]
}

/// Everything that the page shows of a run.
fn looks(run: &Run) -> String {
    let (trainer, table) = (&run.trainer, run.rows().table());
    let frozen: Vec<_> = trainer.learner().frozen().iter().map(|weight| weight.0).collect();
    let errors = Role::ALL.map(|role| run.score(role).error);
    let parts = (trainer.moment(), trainer.history(), trainer.best_epoch(), run.settings(), errors);
    format!("{:?} {parts:?} {table:?} {:?} {frozen:?}", bits(run.network()), run.rows().roles())
}

fn arrive(timeline: &mut Timeline, work: usize) {
    while timeline.progress().is_some() {
        timeline.travel(work);
    }
}

fn opened(first: &Checked, script: &Script) -> Timeline {
    Timeline::from_script(&first.data.table(first.points()), first, script).unwrap()
}

/// Does the acts, and notes how the run looked when it left each epoch's start behind.
fn live(timeline: &mut Timeline, acts: &[Act], seen: &mut BTreeMap<u64, String>) {
    for act in acts {
        let mut note = |timeline: &Timeline| {
            let moment = timeline.run().trainer.moment();
            if moment == Moment::after(moment.epoch) {
                seen.insert(moment.epoch, looks(timeline.run()));
            }
        };
        match act {
            Act::Train(patterns) => (0..*patterns).for_each(|_| {
                note(timeline);
                timeline.present(1);
            }),
            Act::Set(link) => {
                let (now, pair) = (timeline.run().settings(), link.split_once('=').unwrap());
                let next = now.clone().with_pairs([pair]).0;
                if next != *now {
                    let _ = timeline.change(Change::between(now, &next));
                }
            }
            Act::Edit(change) => _ = timeline.change(change.clone()),
            Act::Look => _ = timeline.catch_overflow(),
            Act::Rewind(epoch) => {
                timeline.head_for(Moment::after(*epoch));
                arrive(timeline, 500);
            }
        }
        note(timeline);
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn replay_rewind_and_a_saved_state_give_the_same_bits_in_any_slices(
        start in select(&STARTS),
        acts in vec(any_act(), 0..25),
        later in vec(any_act(), 0..6),
        work in select(&[1, 700, 5000, usize::MAX]),
    ) {
        let (mut sender, mut seen) = (Timeline::new(run(start)), BTreeMap::new());
        live(&mut sender, &acts, &mut seen);
        sender.catch_overflow();
        let (first, script) = (sender.origin().settings().clone(), sender.script());

        let (mut replayed, mut loaded) = (opened(&first, &script), opened(&first, &script));
        arrive(&mut replayed, work);
        prop_assert!(loaded.skip_ahead(&sender.state().unwrap()), "{script:?}");
        for copy in [&mut replayed, &mut loaded] {
            prop_assert_eq!(copy.take_problems(), Vec::<String>::new());
            prop_assert_eq!(looks(copy.run()), looks(sender.run()), "{:?}", script);
            prop_assert_eq!(&copy.script(), &script);
        }

        let now = sender.run().trainer.moment();
        for mut copy in [sender.clone(), loaded.clone()] {
            for epoch in (0..now.epoch).rev().step_by(2).chain((0..now.epoch).step_by(3)) {
                copy.head_for(Moment::after(epoch));
                arrive(&mut copy, work);
                prop_assert_eq!(&looks(copy.run()), &seen[&epoch], "{:?}", script);
            }
            copy.head_for(now);
            arrive(&mut copy, work);
            prop_assert_eq!(looks(copy.run()), looks(sender.run()));
        }

        // A drag that goes on across the copy is two changes there and one here, so a pattern comes first.
        let mut probe = sender.clone();
        probe.present(1);
        let later = if probe.run().trainer.moment() == now { Vec::new() } else { later };
        let later: Vec<Act> = [Act::Train(1)].into_iter().chain(later).chain([Act::Train(30)]).collect();
        let ends = [sender, replayed, loaded].map(|mut timeline| {
            live(&mut timeline, &later, &mut BTreeMap::new());
            (looks(timeline.run()), timeline.script())
        });
        prop_assert_eq!(&ends[1], &ends[0]);
        prop_assert_eq!(&ends[2], &ends[0]);
    }

    #[test]
    fn no_damage_to_a_script_or_a_state_makes_the_core_panic(
        acts in vec(any_act(), 5..15),
        cuts in vec((any::<usize>(), select(b"0199-,:;~prx.e".as_slice())), 1..4),
        flips in vec(any::<(usize, u8)>(), 1..4),
    ) {
        let mut sender = Timeline::new(run(STARTS[0]));
        live(&mut sender, &acts, &mut BTreeMap::new());
        let (first, mut script) = (sender.origin().settings().clone(), sender.script());
        let (mut state, mut loaded) = (sender.state().unwrap(), opened(&first, &script));
        let length = state.len();
        flips.iter().for_each(|&(at, byte)| state[at % length] = byte);
        prop_assert_eq!(loaded.skip_ahead(&state), Some(&state) == sender.state().as_ref());

        for (at, byte) in cuts {
            let text = [&mut script.live, &mut script.points, &mut script.removed].into_iter().nth(at % 3).unwrap();
            text.insert(at / 3 % (text.len() + 1), byte.into());
        }
        for mut timeline in [loaded, opened(&first, &script)] {
            (0..200).for_each(|_| _ = timeline.travel(5000));
            timeline.catch_overflow();
            (0..3).for_each(|_| _ = timeline.present(usize::MAX));
        }
    }
}

fn set(timeline: &mut Timeline, link: &str) {
    let now = timeline.run().settings();
    timeline.change(Change::between(now, &changed(now, link))).unwrap();
}

#[test]
fn a_drag_is_one_change_while_paused_and_a_short_entry_an_epoch_while_training() {
    let mut timeline = Timeline::new(run("data=xor"));
    ["rate=0.1", "rate=0.2"].iter().for_each(|link| set(&mut timeline, link));
    timeline.train_within(10, usize::MAX);
    ["rate=0.3", "momentum=0.5", "rate=0.4", "momentum=0.9"]
        .iter()
        .for_each(|link| set(&mut timeline, link));
    timeline.train_within(12, usize::MAX);
    set(&mut timeline, "rate=0.5");
    timeline.present(7);
    let script = timeline.script();
    assert_eq!((script.live.as_str(), script.epoch.as_str()), ("10:rate:0.4;~2:0.5", "12p7"));
    assert_eq!(timeline.origin().settings().rate, 0.2);
}

#[test]
fn a_damaged_script_plays_what_is_usable_and_names_the_rest() {
    let live = "2:rate:0.5;1:rate:0.1;3:set:9,9,9:1;4:hidden:5;5:momentum:0.2;6:momen".into();
    let script = Script { live, removed: "7-9999".into(), ..Script::default() };
    let mut timeline = opened(&settings("data=xor"), &script);
    arrive(&mut timeline, 1000);
    let problems = timeline.take_problems().join("\n");
    for part in ["7-9999", "1:rate:0.1", "6:momen", "cut off", "no such weight", "new run"] {
        assert!(problems.contains(part), "{part} in {problems}");
    }
    assert_eq!(timeline.script().live, "2:rate:0.5;5:momentum:0.2");
}

#[test]
fn a_link_stops_where_its_run_diverges_unless_it_says_to_go_on() {
    let first = settings("data=sine&activation=identity&mode=sequential&rate=5");
    let mut timeline = opened(&first, &Script { epoch: "1000000000".into(), ..Script::default() });
    assert!(matches!(timeline.travel(usize::MAX), Some(Stop::Diverged { .. })));
    assert_eq!(timeline.progress(), None);
}

#[test]
fn a_long_run_is_wound_back_from_a_nearby_checkpoint() {
    let mut timeline = Timeline::new(run("data=xor&size=4&hidden=2"));
    while timeline.run().trainer.epoch() < 200_000 {
        timeline.train_within(200_000, 400);
    }
    for epoch in [150_001, 60_001, 199_000] {
        timeline.head_for(Moment::after(epoch));
        let from = timeline.run().trainer.epoch();
        assert!(from <= epoch && epoch - from < 200_000 / 16, "{from} for {epoch}");
    }
}
