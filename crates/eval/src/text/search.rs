//! Searches in short texts, where a plain loop is several times quicker than those of `str`.

/// Whether there is a `{`, as in a variable or a dynamic reference.
#[inline]
pub fn has_brace(text: &[u8]) -> bool {
    if text.len() <= 48 { position_of(text, b'{').is_some() } else { memchr::memchr(b'{', text).is_some() }
}

/// The finite number that `text` spells. Most are small and whole, and those are far quicker to read.
#[inline]
pub fn parse_number(text: &str) -> Option<f64> {
    let any = || text.trim().parse().ok().filter(|number: &f64| number.is_finite());
    text.parse::<u32>().ok().map(f64::from).or_else(any)
}

/// What is before and after the first `separator`, which is ASCII.
#[inline]
pub(crate) fn split_at_byte(text: &str, separator: u8) -> Option<(&str, &str)> {
    position_of(text.as_bytes(), separator).map(|at| (&text[..at], &text[at + 1..]))
}

/// Looks at eight bytes at once.
#[inline]
fn position_of(text: &[u8], wanted: u8) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let in_word = |start: usize, word: &[u8; 8]| {
        // The lowest byte that is zero after the `^` is the first whose top bit the subtraction sets.
        let differences = u64::from_le_bytes(*word) ^ (ONES * u64::from(wanted));
        let zeros = differences.wrapping_sub(ONES) & !differences & (ONES << 7);
        (zeros != 0).then(|| start + zeros.trailing_zeros() as usize / 8)
    };
    let Some(last) = text.last_chunk() else { return text.iter().position(|&byte| byte == wanted) };
    let mut words = text.as_chunks().0.iter().enumerate();
    words.find_map(|(index, word)| in_word(index * 8, word)).or_else(|| in_word(text.len() - 8, last))
}

/// The first step of a path such as `Tracing/Enabled`, and the rest.
#[inline]
pub fn first_step(path: &str) -> (&str, &str) {
    split_at_byte(path, b'/').unwrap_or((path, ""))
}

#[inline]
pub(crate) fn steps(mut path: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let step;
        (step, path) = first_step(Some(path).filter(|path| !path.is_empty())?);
        Some(step)
    })
}

#[cfg(test)]
mod tests {
    use super::position_of;

    #[test]
    fn the_first_wanted_byte_is_found_at_every_length() {
        for (length, filler) in (0..30).flat_map(|length| [0, b'.', b'0', 0xAF, 0xFF].map(|filler| (length, filler))) {
            let mut text = vec![filler; length];
            assert_eq!(position_of(&text, b'/'), None);
            for at in (0..length).rev() {
                text[at] = b'/';
                assert_eq!(position_of(&text, b'/'), Some(at), "{text:?}");
            }
        }
    }
}
