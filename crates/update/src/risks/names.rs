//! New resources that meet an old one with the same name or key, since the old ones are deleted last.

use ipnet::IpNet;
use rustc_hash::FxHashMap;
use stackproof_engine::wording::listed;
use stackproof_eval::{Case, Predicate, Resource};
use stackproof_rules::naming_properties;
use stackproof_rules::updates::NAME_IN_USE;

use super::Draft;
use crate::facts::{self, Clash, Key};
use crate::replacement::deployed_type;
use crate::resources::PropertyDifference;
use crate::update::{Pair, Update};
use crate::values::Differs;
use crate::{Effect, Risk};

/// By the index of a pair, the inputs under which its old version is surely in the way.
pub(super) type Clashes<'a> = FxHashMap<usize, Predicate<'a>>;

/// Past this many old resources of a type that go, only those whose key is written alike are compared with a new one.
const MAX_COMPARED: usize = 32;

fn keys<'a>(resource: &'a Resource<'a>) -> Vec<Key> {
    let listed: Vec<_> = facts::keys(resource.type_name).collect();
    let named =
        |names: Vec<_>| Key { properties: names.into_iter().map(|name| (name, false)).collect(), clash: Clash::Fails };
    if listed.is_empty() { naming_properties(resource).map(named).into_iter().collect() } else { listed }
}

fn written_key<'a>(resource: &'a Resource<'a>, key: &Key) -> Vec<String> {
    key.properties
        .iter()
        .flat_map(|(path, _)| resource.properties().at_path(path))
        .map(|it| it.value.identity())
        .collect()
}

pub(super) fn add_risks<'a>(update: &'a Update<'a>, risks: &mut Vec<Risk>) -> Clashes<'a> {
    let mut going = FxHashMap::<_, Vec<_>>::default();
    for (index, pair) in update.pairs.iter().enumerate() {
        if let Some(old) =
            pair.old.filter(|_| (pair.removed | replaced(update, pair).maybe).is_possible() && !pair.has_hashed_id())
        {
            going.entry(old.type_name).or_default().push((index, old));
        }
    }
    let (mut clashes, mut by_written_key) = (Clashes::default(), FxHashMap::default());
    for pair in update.pairs.iter().filter(|pair| (pair.added | replaced(update, pair).maybe).is_possible()) {
        let (new, Some(all)) = (pair.resource(), going.get(pair.resource().type_name)) else { continue };
        for key in keys(new) {
            let candidates = if all.len() <= MAX_COMPARED {
                all.as_slice()
            } else {
                let table = by_written_key.entry((new.type_name, key.properties.clone())).or_insert_with(|| {
                    let mut table = FxHashMap::<_, Vec<_>>::default();
                    all.iter()
                        .for_each(|&(index, old)| table.entry(written_key(old, &key)).or_default().push((index, old)));
                    table
                });
                table.get(&written_key(new, &key)).map_or(&[][..], |alike| &alike[..alike.len().min(MAX_COMPARED)])
            };
            for &(index, _) in candidates {
                if let Some((risk, when)) = clash(update, &update.pairs[index], pair, &key) {
                    *clashes.entry(index).or_insert(update.env.never()) |= when.only_if(risk.effect == Effect::Fails);
                    risks.push(risk);
                }
            }
        }
    }
    clashes
}

/// Where the old and the new resource exist side by side for a while.
fn replaced<'a>(update: &'a Update<'a>, pair: &'a Pair<'a>) -> Differs<'a> {
    let overlaps = |(old, new): (&'a Resource<'a>, &'a Resource<'a>)| {
        deployed_type(old) == deployed_type(new) && !new.schema.is_some_and(|it| it.is_deleted_before_replacement())
    };
    if pair.both().is_some_and(overlaps) { update.difference(pair).replaced } else { update.same() }
}

/// The risk that the new version of `comer` meets the old version of `goer`, which may be the same pair.
fn clash<'a>(
    update: &'a Update<'a>,
    goer: &'a Pair<'a>,
    comer: &'a Pair<'a>,
    key: &Key,
) -> Option<(Risk, Predicate<'a>)> {
    let (old, new, is_one) = (goer.old?, comer.new?, std::ptr::eq(goer, comer));
    let goes = Differs::surely(goer.removed) | replaced(update, goer);
    let comes = Differs::surely(comer.added) | replaced(update, comer);
    let same = same_key(update, old, new, key);
    // A resource of the same stack that is replaced is deleted as late as one that is removed.
    let cause = Differs { surely: goes.surely & comes.surely, maybe: goes.maybe & comes.maybe, through: None };
    // A new resource looks its dynamic references up afresh, and may get another key.
    let mut values = key.properties.iter().flat_map(|(path, _)| new.properties().at_path(path));
    let is_looked_up = values.any(|it| it.value.holds_dynamic_reference());
    let (cause, reach) = (cause.and(same).surely_if(!is_looked_up), old.exists() & new.exists());
    if (reach & cause.maybe).is_never() {
        return None;
    }
    let is_adopted =
        new.type_name == "AWS::Route53::RecordSet" && new.properties().is("Type", &["CNAME", "NS"]).yes.is_possible();
    let names = listed(
        key.properties.iter().map(|(name, _)| *name).filter(|name| new.properties().has(name).is_possible()),
        "and",
    );
    // A name that changes under other inputs is not what replaces it under these.
    let replaces_here = |it: &&PropertyDifference<'a>| (it.replaces.maybe & same).is_possible();
    let other_cause = || update.difference(comer).properties.iter().find(replaces_here);
    let main = update.main_property(comer, None);
    let replacing = main.filter(replaces_here).or_else(other_cause).or(main);
    let (chain, what, help) = match replacing.filter(|_| comer.added.is_never()) {
        Some(property) if is_one => (
            update.chain(comer, Some(property)),
            format!(
                "{} replaced for its new `{}`, but keeps its {names}",
                if cause.surely.is_possible() { "is" } else { "may be" },
                crate::show::path(&property.path[..property.path.len().min(1)])
            ),
            "change the name in the same update, or leave it for CloudFormation to make up",
        ),
        property => (
            property.map_or_else(|| update.chain_of_existence(comer), |it| update.chain(comer, Some(it))),
            format!("is created with the {names} of `{}`, which is deleted only afterwards", goer.subject),
            "keep the old logical id, rename it by stack refactoring, or remove the old one in an update of its own",
        ),
    };
    let (effect, ending) = match key.clash {
        _ if is_adopted => (Effect::MayLoseData, ": the deletion then takes the record with it"),
        Clash::Erases => (Effect::MayLoseData, ": the deletion may then undo the new one"),
        Clash::MayFail => (Effect::MayFail, ""),
        Clash::Fails => (Effect::Fails, ""),
    };
    let draft = update.draft(&NAME_IN_USE, effect, comer, chain, format!("`{}` {what}{ending}", comer.subject));
    let is_doubtful = draft.is_doubtful || update.stacks[goer.stack].is_doubtful;
    let risk = update.risk(Draft { help: help.to_owned(), is_doubtful, ..draft }, reach, cause)?;
    Some((risk, reach & cause.surely))
}

/// The inputs under which both surely have the same key.
fn same_key<'a>(update: &'a Update<'a>, old: &'a Resource<'a>, new: &'a Resource<'a>, key: &Key) -> Predicate<'a> {
    let (mut all, mut any_is_set) = (update.env.always(), update.env.never());
    for &(path, is_optional) in &key.properties {
        let mut same = (old.properties().lacks(path) & new.properties().lacks(path)).only_if(is_optional);
        for before in old.properties().and(all).at_path(path) {
            for after in new.properties().and(before.when).at_path(path) {
                // An empty name is made up afresh.
                let is_blank = after.is("", &[""]).yes;
                let equal = after.when & !update.compare(before, after).maybe & !is_blank;
                let equal = equal | after.when.only_if(path == "CidrBlock" && overlap(before, after));
                let is_domain = new.type_name == "AWS::Route53::RecordSet" && path.ends_with("Name");
                let equal = equal | after.when.only_if(is_domain && is_same_domain(before, after));
                (same, any_is_set) = (same | equal, any_is_set | equal);
            }
        }
        all &= same;
    }
    all & any_is_set
}

/// Route 53 keeps a name in lowercase, and with a final dot: see `ResourceRecordSet` in its API reference.
fn is_same_domain(a: Case, b: Case) -> bool {
    let domain = |case: Case| Some(case.text()?.trim_end_matches('.').to_ascii_lowercase());
    domain(a).is_some() && domain(a) == domain(b)
}

fn overlap(a: Case, b: Case) -> bool {
    let block = |case: Case| case.text()?.parse::<IpNet>().ok().map(|it| it.trunc());
    block(a).zip(block(b)).is_some_and(|(a, b)| a.contains(&b) || b.contains(&a))
}
