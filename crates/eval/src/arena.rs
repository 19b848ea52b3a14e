//! The memory of one evaluation.

use std::cell::RefCell;

pub use bumpalo::Bump as Arena;

/// Room for most templates, so that one arena serves a whole run.
const LEAST_BYTES: usize = 256 << 10;
/// A larger arena goes back to the system.
const MOST_KEPT_BYTES: usize = 4 << 20;

thread_local! {
    static SPARE: RefCell<Vec<Arena>> = const { RefCell::new(Vec::new()) };
}

/// Lends `work` an empty arena with room for `bytes`. One that this thread has used before is still in the
/// processor's cache, and costs no page faults.
pub fn with_arena<R>(bytes: usize, work: impl FnOnce(&Arena) -> R) -> R {
    let spare = SPARE.with_borrow_mut(Vec::pop).filter(|arena| arena.chunk_capacity() >= bytes);
    let mut arena = spare.unwrap_or_else(|| Arena::with_capacity(bytes.max(LEAST_BYTES)));
    let result = work(&arena);
    arena.reset();
    if arena.chunk_capacity() <= MOST_KEPT_BYTES {
        SPARE.with_borrow_mut(|spare| spare.push(arena));
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_address(arena: &Arena) -> usize {
        std::ptr::from_mut(arena.alloc(0_u8)).addr()
    }

    #[test]
    fn an_arena_is_used_again_but_not_while_it_is_lent() {
        let first = with_arena(0, first_address);
        let (outer, inner) = with_arena(0, |arena| (first_address(arena), with_arena(0, first_address)));
        assert_eq!(outer, first);
        assert_ne!(inner, first);
    }

    #[test]
    fn a_large_arena_is_not_kept() {
        with_arena(2 * MOST_KEPT_BYTES, |arena| assert!(arena.chunk_capacity() >= 2 * MOST_KEPT_BYTES));
        with_arena(0, |arena| assert!(arena.chunk_capacity() <= MOST_KEPT_BYTES));
    }
}
