//! Damaged copies of real samples go through each reader, and what is read is then used.
//!
//! Every run makes the same cases. `FUZZ_TIMES=20` makes twenty times as many, and `FUZZ_CASE=7`
//! runs that one alone and prints its input.

mod damage;
mod links;
mod lopsided;
mod projects;
mod rule_files;
mod tables;
mod uses;

use cap::Cap;
use glassnet::data::random::Random;
use rand::SeedableRng;
use std::alloc::System;
use std::fmt::Debug;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// No input here is over a few megabytes. Passing the cap ends the process, and the case that did
/// it is then in a file `fuzz-NAME` under `target/tmp`.
#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, 512 << 20);

/// A thousand times what a case usually takes, so that only a hang meets it.
const HANG: Duration = Duration::from_secs(30);

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().unwrap())
}

/// `open` tells whether the reader took the input. Some must be taken and some refused, or the
/// damage is too heavy or too light to test anything.
fn fuzz<Input: Debug + Send + 'static>(
    name: &str,
    usual_cases: u64,
    make: impl Fn(&mut Random) -> Input,
    open: fn(Input) -> bool,
) {
    let input_of = |case| make(&mut Random::seed_from_u64(case));
    if let Some(case) = setting("FUZZ_CASE") {
        println!("{:?}", input_of(case));
        open(input_of(case));
        return;
    }
    let (cases, mut taken, mut panics) =
        (usual_cases * setting("FUZZ_TIMES").unwrap_or(1), 0, Vec::new());
    let trail = format!("{}/fuzz-{name}", env!("CARGO_TARGET_TMPDIR"));
    for case in 0..cases {
        std::fs::write(&trail, format!("FUZZ_CASE={case}\n")).unwrap();
        let (input, (sender, receiver)) = (input_of(case), mpsc::channel());
        std::thread::spawn(move || sender.send(open(input)));
        match receiver.recv_timeout(HANG) {
            Ok(is_taken) => taken += u64::from(is_taken),
            Err(RecvTimeoutError::Disconnected) => panics.push(case),
            Err(RecvTimeoutError::Timeout) => panic!("FUZZ_CASE={case} hangs"),
        }
    }
    println!("{name}: {taken} of {cases} taken");
    assert!(panics.is_empty(), "these values of FUZZ_CASE panic: {panics:?}");
    assert!((cases / 20..cases - cases / 20).contains(&taken));
}
