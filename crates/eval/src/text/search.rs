//! Searches in short texts, where a plain loop is several times quicker than those of `str`.

/// Whether there is a `{`, as in a variable or a dynamic reference.
#[inline]
pub fn has_brace(text: &[u8]) -> bool {
    let has = |bytes: &[u8]| bytes.iter().fold(false, |has, &byte| has | (byte == b'{'));
    match (text.first_chunk::<8>(), text.last_chunk::<8>()) {
        (Some(first), Some(last)) if text.len() <= 16 => has(first) | has(last),
        (Some(_), _) => memchr::memchr(b'{', text).is_some(),
        _ => has(text),
    }
}

/// What is before and after the first `separator`, which is ASCII.
#[inline]
pub(crate) fn split_at_byte(text: &str, separator: u8) -> Option<(&str, &str)> {
    text.bytes().position(|byte| byte == separator).map(|at| (&text[..at], &text[at + 1..]))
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
