//! `cargo bench`: games a second for Battle Line, and turns a second for Blox.

mod loops;

use std::hint::black_box;

use criterion::{Criterion, Throughput};

/// Enough different games that the branch predictor cannot learn them.
const GAMES: u32 = 1000;

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let mut group = criterion.benchmark_group("engine");
    for (name, play) in loops::LOOPS {
        let elements = if name.starts_with("blox") {
            play(GAMES)
        } else {
            GAMES
        };
        group.throughput(Throughput::Elements(elements.into()));
        group.bench_function(name, |bencher| bencher.iter(|| play(black_box(GAMES))));
    }
    group.finish();
    criterion.final_summary();
}
