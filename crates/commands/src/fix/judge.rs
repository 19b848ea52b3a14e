//! Compares the findings after a round with those before it.

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_diagnostics::{Finding, Level, Location};
use stackproof_rules::tool_errors;
use stackproof_syntax::PathStep;
use stackproof_workspace::FileCache;

use super::places::Moves;

/// Where a finding after the round comes from. The numbers are indexes of findings before it.
pub(super) enum Verdict {
    /// It was there, and no repair was tried.
    Known(usize),
    /// It is still there in spite of its repair.
    Survived(usize),
    /// It was hidden behind the fault that was repaired.
    Uncovered(usize),
    /// One of these repairs broke something that worked, which a later round may fix.
    Caused(Suspects),
    /// One of these repairs broke the text itself.
    Garbled(Suspects),
}

/// `None` where the place tells nothing, and it may be any repair of the round.
pub(super) type Suspects = Option<Vec<usize>>;

/// A resource, parameter or the like, by file, section and name. Outside of one, the last two are empty.
type Entry<'r> = (&'r str, &'r str, &'r str);

/// The entry around `offset` of `file`.
pub(super) fn entry_at<'r>(cache: &'r FileCache, file: &'r str, offset: u32) -> Entry<'r> {
    let path = cache.source(file).map(|source| source.document.node_at(offset).path());
    match path.as_deref() {
        Some(&[PathStep::Key(section), PathStep::Key(name), ..]) => (file, section, name),
        _ => (file, "", ""),
    }
}

pub(super) struct Round<'r> {
    /// The texts and findings before the round.
    pub cache: &'r FileCache,
    pub findings: &'r [Finding],
    pub repaired: &'r [usize],
    pub moves: &'r FxHashMap<String, Moves>,
}

/// The repairs of a round, by what they are about.
#[derive(Default)]
struct Sites<'r> {
    by_entry: FxHashMap<Entry<'r>, Vec<usize>>,
    by_name: FxHashMap<(&'r str, &'r str), Vec<usize>>,
    /// By file, a repaired error that stood in the way of all of it.
    whole_files: FxHashMap<&'r str, usize>,
}

impl<'r> Round<'r> {
    /// One verdict for each of `after`.
    pub fn judge(&self, after: &'r [Finding]) -> Vec<Verdict> {
        let repaired: FxHashSet<_> = self.repaired.iter().copied().collect();
        let mut unmatched: Vec<_> = (0..self.findings.len()).rev().collect();
        // Of twins, the one that was not repaired is the one that is still there.
        unmatched.sort_by_key(|index| !repaired.contains(index));
        let mut twins = vec![None; after.len()];
        // An edit may carry a finding along, or change its message by changing what is around it.
        for (by_place, by_message) in [(true, true), (true, false), (false, true)] {
            let key = |it: &'r Finding, offset: u32| {
                let (place, message) = (by_place.then_some(offset), by_message.then_some(&it.message));
                (&it.location.file, it.rule.name, it.level, place, message)
            };
            let mut waiting = FxHashMap::<_, Vec<_>>::default();
            for &index in &unmatched {
                let Location { file, span, .. } = &self.findings[index].location;
                let offset = self.moves.get(file).map_or(span.start, |moves| moves.blur(span.start));
                waiting.entry(key(&self.findings[index], offset)).or_default().push(index);
            }
            for (finding, twin) in after.iter().zip(&mut twins).filter(|(_, twin)| twin.is_none()) {
                *twin = waiting.get_mut(&key(finding, self.old_start(&finding.location))).and_then(Vec::pop);
            }
            unmatched = waiting.into_values().flatten().filter(|index| !repaired.contains(index)).collect();
            unmatched.sort_by(|a, b| b.cmp(a));
        }

        let sites = self.sites();
        let wording = |it: &'r Finding| (&it.location.file, it.level, &it.message);
        let wordings: FxHashSet<_> = self.findings.iter().map(wording).collect();
        let verdict = |(finding, twin): (&'r Finding, _)| match (twin, self.owner_at(&finding.location)) {
            (Some(index), _) if repaired.contains(&index) => Verdict::Survived(index),
            (Some(index), _) => Verdict::Known(index),
            // An edit that copies text, as writing out an alias does, copies its faults.
            (None, Some(owner)) if !finding.rule.is_syntax() && wordings.contains(&wording(finding)) => {
                Verdict::Uncovered(owner)
            }
            (None, _) => self.judge_new(finding, &sites),
        };
        after.iter().zip(twins).map(verdict).collect()
    }

    fn judge_new(&self, finding: &'r Finding, sites: &Sites<'r>) -> Verdict {
        let file = finding.location.file.as_str();
        let owner = self.owner_at(&finding.location);
        let around = |at: &'r Location| {
            let in_entry = sites.by_entry.get(&entry_at(self.cache, &at.file, self.old_start(at)));
            self.owner_at(at).into_iter().chain(in_entry.into_iter().flatten().copied())
        };
        let listed =
            |suspects: &mut dyn Iterator<Item = usize>| Some(Vec::from_iter(suspects)).filter(|it| !it.is_empty());
        let whole_file = sites.whole_files.get(file).copied();
        if finding.rule.is_syntax() || *finding.rule == tool_errors::INTERNAL_ERROR {
            return match whole_file.filter(|&index| self.findings[index].rule.is_syntax()) {
                Some(diagnostic) if owner.is_none() || finding.level != Level::Error => Verdict::Uncovered(diagnostic),
                Some(_) => Verdict::Caused(owner.map(|owner| vec![owner])),
                None => Verdict::Garbled(listed(&mut around(&finding.location))),
            };
        }
        let nearby = around(&finding.location).next();
        // One entry may have thousands of repairs, and the first mostly settles it.
        let suspects = || {
            let places = [&finding.location].into_iter().chain(finding.related.iter().map(|it| &it.location));
            let named = self.words(finding).filter_map(|word| sites.by_name.get(&(file, word))).flatten();
            places.flat_map(around).chain(named.copied())
        };
        let has_suspects = suspects().next().is_some();

        // What depends on a spot with an error never worked. In another file it may have, on what it was promised:
        // there a fault that can be fixed has to be.
        let hid_it = |&index: &usize| {
            let repaired = &self.findings[index];
            repaired.level == Level::Error && (repaired.location.file == file || finding.fix.is_none())
        };
        let unreadable = || sites.whole_files.values().copied().filter(|_| !has_suspects).min();
        let more_severe = || {
            let others = self.repaired.iter().copied().take_while(|_| !has_suspects);
            suspects().chain(others).find(|&index| self.findings[index].level < finding.level)
        };
        let as_severe = || nearby.filter(|&index| self.findings[index].level == finding.level);
        match suspects().find(hid_it).or(whole_file).or_else(as_severe).or_else(more_severe).or_else(unreadable) {
            Some(index) => Verdict::Uncovered(index),
            None => Verdict::Caused(listed(&mut suspects())),
        }
    }

    fn sites(&self) -> Sites<'r> {
        let mut sites = Sites::default();
        for &index in self.repaired {
            let finding = &self.findings[index];
            let own @ (file, section, _) = entry_at(self.cache, &finding.location.file, finding.location.span.start);
            if finding.level == Level::Error && finding.rule.is_syntax() {
                sites.whole_files.insert(file, index);
            } else if finding.level == Level::Error && matches!(section, "" | "Transform" | "Globals") {
                sites.whole_files.entry(file).or_insert(index);
            }
            let edits = finding.fix.iter().flat_map(|fix| &fix.edits);
            let edited = edits.map(|(file, edit)| entry_at(self.cache, file, edit.span.start));
            for entry @ (file, _, name) in edited.chain([own]).filter(|(.., name)| !name.is_empty()) {
                sites.by_entry.entry(entry).or_default().push(index);
                sites.by_name.entry((file, name)).or_default().push(index);
            }
        }
        sites
    }

    /// The names that the message of a new finding uses, or the text at its place.
    fn words(&self, finding: &'r Finding) -> impl Iterator<Item = &'r str> {
        let at = &finding.location;
        let document = self.cache.source(&at.file).map(|source| &source.document);
        let node = document.map(|document| (document, document.node_at(self.old_start(at))));
        let text = node.and_then(|(document, node)| {
            let is_inside_entry = node.path().len() > 2;
            document.text().get(node.span().range()).filter(|_| is_inside_entry)
        });
        text.into_iter().chain([finding.message.as_str()]).flat_map(|text| text.split(|c: char| !c.is_alphanumeric()))
    }

    fn old_start(&self, at: &Location) -> u32 {
        self.moves.get(&at.file).map_or(at.span.start, |moves| moves.back(at.span.start))
    }

    fn owner_at(&self, at: &Location) -> Option<usize> {
        self.moves.get(&at.file)?.owner_at(at.span)
    }
}
