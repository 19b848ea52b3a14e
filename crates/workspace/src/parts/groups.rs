//! Decides which files belong together. One name in common may be chance, so it takes more to start a group.

use std::cmp::Reverse;
use std::ops::Range;
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_diagnostics::nearest;

use super::names::{Kind, Name, clash};
use super::{Candidate, LEVELS};
use crate::files::looks::mentions;

/// How often files without parameters must use the names of another file to show that they are parts.
const ENOUGH_USES: usize = 3;
/// A name that more of the nearest files declare says nothing.
const MAX_PROVIDERS: usize = 4;
/// A file that joins a group may declare one of so many of its names again.
const NAMES_FOR_EACH_REPEAT: usize = 4;

/// The file `user` lacks a name, which of the files nearest to it only `provider` declares.
struct Use<'l> {
    user: usize,
    provider: usize,
    name: Name<'l>,
    /// That of the folder which holds both.
    depth: usize,
}

struct Group<'l> {
    members: Vec<usize>,
    declared: FxHashSet<Name<'l>>,
    folder: &'l Path,
}

impl Group<'_> {
    fn files_in_folder(&self, files: &[Candidate]) -> Range<usize> {
        let first = files.partition_point(|file| file.source.path.as_path() < self.folder);
        first..first + files[first..].partition_point(|file| file.source.path.starts_with(self.folder))
    }

    /// A build merges a folder, so a few files among many others are not its parts.
    fn fills_folder(&self, files: &[Candidate]) -> bool {
        let has_resources = |&file: &usize| files[file].names.has_resources;
        let members = self.members.iter().copied().filter(has_resources).count();
        members > 0 && members * 2 >= self.files_in_folder(files).filter(has_resources).count()
    }
}

/// The groups of two or more among `files`, which are in order of path, as indices.
pub(super) fn of(files: &[Candidate]) -> Vec<Vec<usize>> {
    let uses = uses(files);
    if uses.is_empty() {
        return Vec::new();
    }
    let mut groups = Groups::new(files);
    for found in convincing(files, &uses) {
        groups.join(found.user, found.provider, 0);
    }
    // A file that joins may bring in another.
    while uses.iter().filter(|found| groups.extend(files, found)).count() > 0 {}

    let is_merged = |&index: &usize| groups.all[index].members.len() > 1 && groups.all[index].fills_folder(files);
    let mut merged: Vec<_> = (0..files.len()).filter(is_merged).collect();
    // A file goes to the innermost group around it.
    merged.sort_by_key(|&index| Reverse(groups.all[index].folder));
    for &index in &merged {
        groups.add_incomplete_files(files, index);
    }
    merged.into_iter().map(|index| std::mem::take(&mut groups.all[index].members)).collect()
}

fn folders<'l>(file: &Candidate<'l>) -> impl Iterator<Item = &'l Path> {
    file.source.path.ancestors().skip(1).take(LEVELS)
}

/// The nearest come first.
fn uses<'l>(files: &[Candidate<'l>]) -> Vec<Use<'l>> {
    let missing: FxHashSet<_> = files.iter().flat_map(|file| &file.names.missing).copied().collect();
    let around: Vec<Vec<_>> = files.iter().map(|file| folders(file).collect()).collect();
    let mut providers = FxHashMap::<_, Vec<_>>::default();
    for (index, file) in files.iter().enumerate() {
        for &name in file.names.declared.intersection(&missing) {
            around[index]
                .iter()
                .for_each(|folder| providers.entry((folder.as_os_str(), name)).or_default().push(index));
        }
    }
    let mut uses = Vec::new();
    for (user, file) in files.iter().enumerate() {
        let mut fits = FxHashMap::default();
        for &name in &file.names.missing {
            let Some((folder, found)) =
                around[user].iter().find_map(|it| Some((it, providers.get(&(it.as_os_str(), name))?)))
            else {
                continue;
            };
            if found.len() > MAX_PROVIDERS {
                continue;
            }
            let mut found = found.clone();
            found.retain(|&other| *fits.entry(other).or_insert_with(|| can_merge(file, &files[other])));
            if let [provider] = found[..] {
                uses.push(Use { user, provider, name, depth: folder.components().count() });
            }
        }
    }
    uses.sort_by_key(|found| Reverse(found.depth));
    uses
}

/// A nested stack cannot use the names of its parent, nor the parent those of the child.
fn can_merge<'l>(a: &Candidate<'l>, b: &Candidate<'l>) -> bool {
    let nests = |parent: &Candidate, child: &Candidate| {
        let name = child.source.path.file_name().unwrap_or_default().to_string_lossy();
        parent.source.may_lead_to_files && mentions(&parent.source.document, &[&name])
    };
    !clash(&a.names.declared, &b.names.declared, 0) && !nests(a, b) && !nests(b, a)
}

/// The uses that a mistake in a whole template would hardly explain.
fn convincing<'u, 'l>(files: &[Candidate<'l>], uses: &'u [Use<'l>]) -> Vec<&'u Use<'l>> {
    /// Comparing a name with more of them would take too long.
    const MAX_COMPARED: usize = 64;
    let is_typo = |found: &Use| {
        let declared = &files[found.user].names.declared;
        let own = declared.iter().filter(|(kind, _)| *kind == found.name.0).map(|(_, name)| *name);
        declared.len() <= MAX_COMPARED && nearest(found.name.1, own).is_some()
    };
    let says_something = |found: &&Use| match found.name.0 {
        Kind::Transform => !files[found.provider].names.has_resources,
        _ => !is_typo(found),
    };
    let mut uses: Vec<_> = uses.iter().filter(says_something).collect();
    let pairs: FxHashSet<_> = uses.iter().map(|found| (found.user, found.provider)).collect();
    let mut counts = vec![0; files.len()];
    for found in uses.iter().filter(|found| !files[found.user].names.has_parameters) {
        counts[found.provider] += 1;
    }
    uses.retain(|found| {
        let (user, provider) = (&files[found.user].names, &files[found.provider].names);
        let is_meant_for_others = provider.unused.contains(&found.name) || counts[found.provider] >= ENOUGH_USES;
        pairs.contains(&(found.provider, found.user))
            || !provider.has_resources
            || !user.has_resources
            || !user.has_parameters && is_meant_for_others
    });
    uses
}

struct Groups<'l> {
    /// One that was joined to another has no members.
    all: Vec<Group<'l>>,
    /// For each file, an index into `all`.
    group_of: Vec<usize>,
}

impl<'l> Groups<'l> {
    fn new(files: &[Candidate<'l>]) -> Self {
        let alone = |(index, file): (usize, &Candidate<'l>)| Group {
            members: vec![index],
            declared: file.names.declared.clone(),
            folder: folders(file).next().unwrap_or(&file.source.path),
        };
        Self { all: files.iter().enumerate().map(alone).collect(), group_of: (0..files.len()).collect() }
    }

    /// Adds a file to a group in whose folder it lies, unless it looks whole. Gives whether it did.
    fn extend(&mut self, files: &[Candidate], found: &Use) -> bool {
        if self.group_of[found.user] == self.group_of[found.provider] {
            return false;
        }
        let may_join = |file: usize, member: usize| {
            let (group, Candidate { source, names }) = (&self.all[self.group_of[member]], &files[file]);
            let is_provided = |name: &&Name| group.declared.contains(*name);
            let looks_whole = names.has_parameters && names.missing.iter().filter(is_provided).count() < 2;
            group.members.len() > 1 && source.path.starts_with(group.folder) && !looks_whole
        };
        // A repeated name may be a mistake in a part. Another version of a part repeats most of its names.
        let user = &files[found.user].names;
        let user_joins = may_join(found.user, found.provider);
        let repeats = if user_joins && !user.has_parameters { user.declared.len() / NAMES_FOR_EACH_REPEAT } else { 0 };
        (user_joins || may_join(found.provider, found.user)) && self.join(found.user, found.provider, repeats)
    }

    /// Adds to a group the lone files in its folder that cannot stand alone. `Globals` need share no name with the
    /// other parts, and a name that SAM generates is declared by none.
    fn add_incomplete_files(&mut self, files: &[Candidate], group: usize) {
        for file in self.all[group].files_in_folder(files) {
            let names = &files[file].names;
            let is_incomplete = !names.has_resources || !names.has_parameters && !names.missing.is_empty();
            if is_incomplete && self.all[self.group_of[file]].members.len() == 1 {
                self.join(file, self.all[group].members[0], 0);
            }
        }
    }

    /// Joins the groups of two files, unless they are one or have more than `repeats` names in common.
    /// Gives whether it did.
    fn join(&mut self, a: usize, b: usize, repeats: usize) -> bool {
        let mut pair = [self.group_of[a], self.group_of[b]];
        pair.sort_by_key(|&group| self.all[group].members.len());
        let Ok([small, large]) = self.all.get_disjoint_mut(pair) else { return false };
        if clash(&small.declared, &large.declared, repeats) {
            return false;
        }
        small.members.iter().for_each(|&member| self.group_of[member] = pair[1]);
        large.members.append(&mut small.members);
        large.declared.extend(small.declared.drain());
        large.folder = large.folder.ancestors().find(|it| small.folder.starts_with(it)).unwrap_or(large.folder);
        true
    }
}
