//! A bar on standard error, which is drawn only on a terminal and leaves nothing behind.

use glassnet::rules::{Job, Pulse};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

const STEPS: u64 = 1000;

fn bar(title: &'static str, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = ProgressBar::new(STEPS).with_style(style).with_message(title);
    bar.with_finish(ProgressFinish::AndClear)
}

pub fn watch<T>(title: &'static str, work: impl AsyncFnOnce(&Pulse) -> T) -> T {
    let bar = bar(title, "{msg} {wide_bar} {percent:>3}% {elapsed}");
    Job::new(work).finish(|share| bar.set_position((share * STEPS as f64) as u64))
}

/// For work that cannot tell how far it is.
pub fn wait<T>(title: &'static str, work: impl FnOnce() -> T) -> T {
    let bar = bar(title, "{msg} {spinner} {elapsed}");
    bar.enable_steady_tick(Duration::from_millis(100));
    let result = work();
    bar.finish_and_clear();
    result
}
