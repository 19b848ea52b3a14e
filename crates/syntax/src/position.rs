//! Lines and columns from byte offsets.

/// A place in a text. Both numbers start at 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// Characters are counted ahead in blocks of this many bytes, so that a column on a huge line stays cheap.
const BLOCK: usize = 256;

/// Finds positions in the text that it was made from.
#[derive(Debug)]
pub struct LineIndex {
    line_starts: Vec<u32>,
    characters_before_block: Vec<u32>,
}

impl LineIndex {
    pub fn new(text: &[u8]) -> Self {
        let breaks = memchr::memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n"));
        let counts = text.chunks(BLOCK).scan(0, |total, block| {
            *total += characters(block);
            Some(*total)
        });
        Self {
            line_starts: [0].into_iter().chain(breaks.map(|at| at as u32 + 1)).collect(),
            characters_before_block: [0].into_iter().chain(counts).collect(),
        }
    }

    /// The offset at which a line starts. Lines count from 1.
    pub fn start_of(&self, line: u32) -> Option<usize> {
        self.line_starts.get(line.checked_sub(1)? as usize).map(|&start| start as usize)
    }

    pub fn position(&self, text: &[u8], offset: usize) -> Position {
        let offset = offset.min(text.len());
        let line = self.line_starts.partition_point(|&start| start as usize <= offset);
        let before = |at: usize| self.characters_before_block[at / BLOCK] + characters(&text[at - at % BLOCK..at]);
        Position { line: line as u32, column: before(offset) - before(self.line_starts[line - 1] as usize) + 1 }
    }
}

fn characters(utf8: &[u8]) -> u32 {
    if utf8.is_ascii() { utf8.len() as u32 } else { utf8.iter().filter(|&&byte| byte & 0xC0 != 0x80).count() as u32 }
}
