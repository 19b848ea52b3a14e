//! Compares short texts, such as keys, without the call to `memcmp` that `==` makes.

#[inline(always)]
pub fn is_same_text(one: impl AsRef<[u8]>, other: impl AsRef<[u8]>) -> bool {
    let (one, other) = (one.as_ref(), other.as_ref());
    one.len() == other.len()
        && match one.len() {
            8..=16 => have_same_ends::<8>(one, other),
            4..8 => have_same_ends::<4>(one, other),
            17..=32 => have_same_ends::<16>(one, other),
            2..4 => have_same_ends::<2>(one, other),
            _ => one == other,
        }
}

/// The first and the last `N` bytes cover a text of `N` to twice as many.
#[inline(always)]
fn have_same_ends<const N: usize>(one: &[u8], other: &[u8]) -> bool {
    one.first_chunk::<N>() == other.first_chunk() && one.last_chunk::<N>() == other.last_chunk()
}

#[cfg(test)]
mod tests {
    use super::is_same_text;

    #[test]
    fn every_byte_counts_at_every_length() {
        for length in 0..40 {
            let text = vec![b'a'; length];
            assert!(is_same_text(&text, &text));
            assert!(!is_same_text(&text, vec![b'a'; length + 1]));
            for at in 0..length {
                let mut other = text.clone();
                other[at] = b'b';
                assert!(!is_same_text(&text, other), "byte {at} of {length}");
            }
        }
    }
}
