//! Matches without backtracking: each node maps the positions where it may start to those where it may end.

use super::positions::Positions;
use super::tree::{Kind, Node};

/// How many positions a match may visit, and how many more for each character of the text.
const BASE_BUDGET: usize = 200_000;
const BUDGET_PER_CHARACTER: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// A match anywhere in the text.
    Search,
    /// A match of all of the text.
    Whole,
}

/// Whether a search could succeed in a text of which only `pieces` are known, with anything between them.
pub(super) fn run_with_gaps(root: Node<'_>, pieces: &[String]) -> Option<bool> {
    let text = pieces.concat();
    // The gaps may be empty, and a match without them is far quicker to find.
    if run(root, &text, Goal::Search) == Some(true) {
        return Some(true);
    }
    let (mut gaps, mut position) = (Positions::default(), 0);
    for piece in &pieces[..pieces.len().saturating_sub(1)] {
        position += piece.chars().count();
        gaps.add(position);
    }
    Matcher::run(root, &text.chars().collect::<Vec<_>>(), Goal::Search, gaps)
}

/// `None` if the budget is spent.
pub(super) fn run(root: Node<'_>, text: &str, goal: Goal) -> Option<bool> {
    if text.is_ascii() {
        if let Some(run) = anchored_run(root).filter(|_| !text.ends_with('\n')) {
            let class = run.class();
            return Some((run.min..=run.max).contains(&text.len()) && text.bytes().all(|it| class.contains(it.into())));
        }
        Matcher::run(root, text.as_bytes(), goal, Positions::default())
    } else {
        Matcher::run(root, &text.chars().collect::<Vec<_>>(), goal, Positions::default())
    }
}

/// The run of a pattern such as `^[a-z]{1,64}$`. Most have this form, and need no sets of positions.
fn anchored_run(root: Node<'_>) -> Option<Node<'_>> {
    let mut parts = (root.kind == Kind::Sequence).then(|| root.children())?;
    let (start, run, end) = (parts.next()?, parts.next()?, parts.next()?);
    ((start.kind, run.kind, end.kind) == (Kind::Start, Kind::Run, Kind::End) && parts.next().is_none()).then_some(run)
}

struct Matcher<'a, C> {
    text: &'a [C],
    /// Positions at which any text may stand. What cannot be decided for that reason counts as a match.
    gaps: Positions,
    budget: usize,
}

impl<'a, C: Copy + Into<char>> Matcher<'a, C> {
    fn run(root: Node<'_>, text: &'a [C], goal: Goal, gaps: Positions) -> Option<bool> {
        let mut matcher = Self { text, gaps, budget: BASE_BUDGET + BUDGET_PER_CHARACTER * text.len() };
        Some(match goal {
            Goal::Whole => matcher.ends(root, &Positions::only(0))?.contains(text.len()),
            Goal::Search => !matcher.ends(root, &matcher.everywhere())?.is_empty(),
        })
    }

    fn everywhere(&self) -> Positions {
        Positions::of(0..self.text.len() + 1)
    }

    fn at(&self, position: usize) -> Option<char> {
        self.text.get(position).map(|&character| character.into())
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(steps)?;
        Some(())
    }

    fn ends(&mut self, node: Node<'_>, starts: &Positions) -> Option<Positions> {
        self.spend(1 + starts.len())?;
        match node.kind {
            Kind::Literal if !self.gaps.is_empty() => node
                .literal()
                .iter()
                .try_fold(starts.clone(), |from, &wanted| self.step(&from, |found| found == char::from(wanted))),
            Kind::Run if !self.gaps.is_empty() => self.characters_across_gaps(node, starts),
            Kind::Literal => self.literal(node.literal(), starts),
            Kind::Run => self.characters(node, starts),
            Kind::Sequence => self.sequence(node, starts),
            Kind::Choice => {
                let mut ends = Positions::default();
                for option in node.children() {
                    ends.add_all(&self.ends(option, starts)?);
                }
                Some(ends)
            }
            Kind::Repeat => self.repeat(node, starts),
            Kind::Start => filter(starts.contains(0).then_some(0), |_| Some(true)),
            Kind::End => {
                let end = self.text.len();
                let before_break = end.checked_sub(1).filter(|&last| self.at(last) == Some('\n'));
                filter(before_break.into_iter().chain([end]), |position| Some(starts.contains(position)))
            }
            _ if !self.gaps.is_empty() && node.kind != Kind::Ahead => Some(starts.clone()),
            Kind::Ahead | Kind::NotAhead => filter(starts.iter(), |start| {
                Some(self.sequence(node, &Positions::only(start))?.is_empty() == (node.kind == Kind::NotAhead))
            }),
            Kind::Behind | Kind::NotBehind => {
                let ends = self.sequence(node, &self.everywhere())?;
                filter(starts.iter(), |start| Some(ends.contains(start) == (node.kind == Kind::Behind)))
            }
            Kind::LineStart => filter(starts.iter(), |start| Some(start == 0 || self.at(start - 1) == Some('\n'))),
            Kind::LineEnd => filter(starts.iter(), |start| Some(matches!(self.at(start), None | Some('\n')))),
            Kind::WordBoundary | Kind::NotWordBoundary => {
                let is_word = |position| self.at(position).is_some_and(|found| found.is_alphanumeric() || found == '_');
                let is_boundary = |start| (start > 0 && is_word(start - 1)) != is_word(start);
                filter(starts.iter(), |start| Some(is_boundary(start) == (node.kind == Kind::WordBoundary)))
            }
        }
    }

    fn literal(&mut self, literal: &[u8], starts: &Positions) -> Option<Positions> {
        let mut ends = Positions::default();
        let first = literal.first().map(|&byte| char::from(byte));
        for start in starts.iter() {
            if first.is_some() && self.at(start) != first {
                continue;
            }
            let pairs = self.text[start..].iter().zip(literal);
            let same = pairs.take_while(|&(&found, &wanted)| found.into() == char::from(wanted)).count();
            self.spend(same)?;
            if same == literal.len() {
                ends.add(start + same);
            }
        }
        Some(ends)
    }

    fn characters(&mut self, node: Node<'_>, starts: &Positions) -> Option<Positions> {
        let class = node.class();
        let mut ends = Positions::default();
        // How far the characters from the current start are known to be in the class. None is looked at twice.
        let mut reach = 0;
        for start in starts.iter() {
            if node.min > 0 && !self.at(start).is_some_and(|found| class.contains(found)) {
                continue;
            }
            reach = reach.max(start);
            let limit = start.saturating_add(node.max).min(self.text.len());
            let more = self.text[reach..limit].iter().take_while(|&&found| class.contains(found.into())).count();
            self.spend(more)?;
            reach += more;
            if reach - start >= node.min {
                ends.add_range(start + node.min..reach + 1);
            }
        }
        Some(ends)
    }

    /// Where one more character leads: past a known one that `fits`, or nowhere if a gap supplies it.
    fn step(&mut self, starts: &Positions, fits: impl Fn(char) -> bool) -> Option<Positions> {
        self.spend(starts.len())?;
        let mut ends = Positions::default();
        for start in starts.iter() {
            if self.gaps.contains(start) {
                ends.add(start);
            }
            if self.at(start).is_some_and(&fits) {
                ends.add(start + 1);
            }
        }
        Some(ends)
    }

    fn characters_across_gaps(&mut self, node: Node<'_>, starts: &Positions) -> Option<Positions> {
        let class = node.class();
        let fits = |found| class.contains(found);
        let mut frontier = (0..node.min).try_fold(starts.clone(), |from, _| self.step(&from, fits))?;
        let mut ends = frontier.clone();
        for _ in node.min..node.max {
            frontier = filter(self.step(&frontier, fits)?.iter(), |position| Some(!ends.contains(position)))?;
            if frontier.is_empty() {
                break;
            }
            ends.add_all(&frontier);
        }
        Some(ends)
    }

    fn sequence(&mut self, node: Node<'_>, starts: &Positions) -> Option<Positions> {
        let mut parts = node.children();
        let Some(first) = parts.next() else { return Some(starts.clone()) };
        let mut positions = self.ends(first, starts)?;
        for part in parts {
            if positions.is_empty() {
                break;
            }
            positions = self.ends(part, &positions)?;
        }
        Some(positions)
    }

    fn repeat(&mut self, node: Node<'_>, starts: &Positions) -> Option<Positions> {
        let mut frontier = starts.clone();
        for _ in 0..node.min {
            frontier = self.sequence(node, &frontier)?;
            if frontier.is_empty() {
                break;
            }
        }
        // A position that was reached in fewer rounds can go wherever it could from a later one.
        let mut ends = frontier.clone();
        for _ in node.min..node.max {
            if frontier.is_empty() {
                break;
            }
            frontier = filter(self.sequence(node, &frontier)?.iter(), |position| Some(!ends.contains(position)))?;
            ends.add_all(&frontier);
        }
        Some(ends)
    }
}

fn filter(
    positions: impl IntoIterator<Item = usize>,
    mut keep: impl FnMut(usize) -> Option<bool>,
) -> Option<Positions> {
    let mut kept = Positions::default();
    for position in positions {
        if keep(position)? {
            kept.add(position);
        }
    }
    Some(kept)
}
