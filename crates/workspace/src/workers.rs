//! Spreads work over threads, and keeps a bug in one piece from costing the others.

use std::iter::{self, zip};
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::{env, thread};

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use stackproof_diagnostics::{Finding, Level, Location};
use stackproof_rules::tool_errors;
use stackproof_syntax::Position;

/// Where a finding about a whole file stands.
pub const START: Position = Position { line: 1, column: 1 };

/// Room for the evaluator's deepest recursion, also in a debug build.
pub const STACK_BYTES: usize = 16 << 20;

/// The caller works too, so a short job does not wait for another thread to wake. One item is not worth a thread, and
/// where the system grants none the work is still done.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let Some(helpers) = (items.len() > 1).then(helpers).flatten() else { return items.iter().map(work).collect() };
    let results = Vec::from_iter(items.iter().map(|_| Mutex::new(None)));
    // Neighbours are alike, so each thread starts on a stretch of its own, and only then helps with the others.
    let length = items.len().div_ceil(helpers.current_num_threads() + 1);
    let stretches: Vec<_> =
        zip(items.chunks(length), results.chunks(length)).map(|(a, b)| Mutex::new(zip(a, b))).collect();
    let work_from = |first: usize| {
        for stretch in stretches.iter().cycle().skip(first).take(stretches.len()) {
            for (item, result) in iter::from_fn(|| lock(stretch).next()) {
                *lock(result) = Some(work(item));
            }
        }
    };
    helpers.in_place_scope(|scope| {
        (1..stretches.len()).for_each(|first| scope.spawn(move |_| work_from(first)));
        work_from(0);
    });
    results.into_iter().filter_map(|result| result.into_inner().ok()?).collect()
}

/// A panic that is contained leaves the data whole.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A thread for each core but the caller's.
fn helpers() -> Option<&'static ThreadPool> {
    static POOL: OnceLock<Option<ThreadPool>> = OnceLock::new();
    let start = || {
        let asked = env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        let threads: NonZeroUsize = asked.or_else(|| thread::available_parallelism().ok())?;
        let helpers = NonZeroUsize::new(threads.get() - 1)?;
        ThreadPoolBuilder::new().num_threads(helpers.get()).stack_size(STACK_BYTES).build().ok()
    };
    POOL.get_or_init(start).as_ref()
}

/// As [`map`], for work so small that only `size` items together are worth a thread.
pub fn map_in_batches<T: Sync, R: Send>(items: &[T], size: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let batches: Vec<_> = items.chunks(size).collect();
    map(&batches, |batch| Vec::from_iter(batch.iter().map(&work))).into_iter().flatten().collect()
}

/// Turns a panic in `work` into a finding at `file`.
pub fn contain_panic<R>(file: &str, work: impl FnOnce() -> R) -> Result<R, Box<Finding>> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        // A formatted cause may quote the template, secrets and all.
        let cause = panic.downcast_ref::<&str>().copied();
        let message = "the check of this file crashed; this is a bug in stackproof, not in the template".to_owned();
        let finding =
            Finding::new(&tool_errors::INTERNAL_ERROR, Level::Error, Location::without_text(file, START), message);
        Box::new(Finding { notes: cause.into_iter().map(str::to_owned).collect(), ..finding })
    })
}

/// Lets a test stand in for a bug, with `STACKPROOF_PANIC="stage file"`. A release build has none of this.
pub fn panic_if_asked(stage: &str, file: &str) {
    debug_assert!(std::env::var("STACKPROOF_PANIC") != Ok(format!("{stage} {file}")), "asked to panic in {file}");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_the_order_of_the_items_also_from_a_map_inside_a_map() {
        for count in [0, 1, 2, 3, 7, 100] {
            let numbers = Vec::from_iter(0..count);
            let sums = map(&numbers, |&end| map(&numbers[..end], |number| number * 2).iter().sum::<usize>());
            assert_eq!(sums, Vec::from_iter(numbers.iter().map(|end| end * end.saturating_sub(1))));
        }
    }

    #[test]
    fn a_panic_costs_only_its_own_file() {
        let work = |&name: &&str| contain_panic(name, || assert!(name != "b.yaml", "out of bounds"));
        let [Ok(()), Err(finding), Ok(())] = &map(&["a.yaml", "b.yaml", "c.yaml"], work)[..] else { panic!() };
        assert_eq!((finding.id, finding.location.file.as_str()), ("E0002", "b.yaml"));
        assert_eq!(finding.notes, ["out of bounds"]);
    }
}
