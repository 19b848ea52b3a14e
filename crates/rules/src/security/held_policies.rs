//! The policies that each role, user and group of a tree of stacks holds.

use rustc_hash::FxHashMap;

use super::identity_statement::{Statement, members};
use crate::prelude::*;
use crate::support::INLINE_POLICIES;

pub const ROLE: &str = "AWS::IAM::Role";
pub const USER: &str = "AWS::IAM::User";
pub const GROUP: &str = "AWS::IAM::Group";
const MANAGED_POLICY: &str = "AWS::IAM::ManagedPolicy";

/// A resource, with the inputs under which it is attached.
pub type Attached<'a> = (&'a Resource<'a>, Predicate<'a>);

/// The policies and groups that name an identity, by its address.
pub struct Attachments<'a> {
    pub identities: Vec<&'a Resource<'a>>,
    by_identity: FxHashMap<*const Resource<'a>, Vec<Attached<'a>>>,
}

impl<'a> Attachments<'a> {
    pub fn of(root: &'a Stack<'a>) -> Self {
        let mut all = Self { identities: Vec::new(), by_identity: FxHashMap::default() };
        for stack in root.tree() {
            for resource in stack.written_and_transformed().filter(|it| it.type_name.starts_with("AWS::IAM::")) {
                all.add(resource);
            }
        }
        all
    }

    fn add(&mut self, resource: &'a Resource<'a>) {
        let named = |key| named_by(resource, key);
        match resource.type_name {
            ROLE | USER | GROUP => _ = self.entry(resource),
            "AWS::IAM::UserToGroupAddition" => {
                for (group, is_group) in named("GroupName") {
                    named("Users").for_each(|(user, when)| self.entry(user).push((group, when & is_group)));
                }
            }
            _ if resource.properties().field("PolicyDocument").is_some() => {
                let keys = ["Roles", "Users", "Groups", "RoleName", "UserName", "GroupName"];
                for (identity, when) in keys.into_iter().flat_map(named) {
                    self.entry(identity).push((resource, when));
                }
            }
            _ => {}
        }
    }

    fn entry(&mut self, identity: &'a Resource<'a>) -> &mut Vec<Attached<'a>> {
        self.by_identity.entry(identity).or_insert_with(|| {
            self.identities.push(identity);
            Vec::new()
        })
    }

    pub fn held_by(&self, identity: &'a Resource<'a>) -> Held<'a> {
        let unknown = identity.stack.env.never();
        let (statements, of_aws, managed, groups) = Default::default();
        let mut held = Held { statements, of_aws, managed, groups, unknown };
        self.gather(&mut held, identity, identity.exists());
        held
    }

    fn gather(&self, held: &mut Held<'a>, identity: &'a Resource<'a>, when: Predicate<'a>) {
        let properties = identity.properties().and(when);
        held.unknown |= properties.when & !properties.any(INLINE_POLICIES, |_| Some(false)).no;
        properties.at_path(INLINE_POLICIES).into_iter().for_each(|policy| held.add(policy));
        let mut attached = self.by_identity.get(&std::ptr::from_ref(identity)).cloned().unwrap_or_default();
        for value in ["ManagedPolicyArns", "Groups"].into_iter().flat_map(|key| members(properties, key)) {
            if let Some(resource) = value.resource() {
                attached.push((resource, value.when));
                continue;
            }
            for arn in value.cases() {
                match arn.parts().last().and_then(Value::text).and_then(|text| text.split_once(":aws:policy/")) {
                    Some((_, name)) => held.of_aws.push((name, arn)),
                    None => held.unknown |= arn.when,
                }
            }
        }
        for (resource, when) in attached.into_iter().map(|(it, is_attached)| (it, is_attached & when)) {
            if resource.type_name == GROUP && identity.type_name == USER {
                held.groups.push((resource, when));
                self.gather(held, resource, when);
                continue;
            }
            held.managed.extend((resource.type_name == MANAGED_POLICY).then_some((resource, when)));
            resource.properties().and(when).at_path("PolicyDocument").into_iter().for_each(|it| held.add(it));
        }
    }
}

/// The roles, users and groups under `key`.
fn named_by<'a>(resource: &'a Resource<'a>, key: &str) -> impl Iterator<Item = Attached<'a>> + use<'a> {
    let named = members(resource.properties(), key).into_iter().filter_map(|it| Some((it.resource()?, it.when)));
    named.filter(|(it, _)| [ROLE, USER, GROUP].contains(&it.type_name))
}

/// The policies of one identity. Those of a user include those of its groups.
pub struct Held<'a> {
    pub statements: Vec<Statement<'a>>,
    /// AWS's managed policies, by name.
    pub of_aws: Vec<(&'a str, Case<'a>)>,
    /// The managed policies that the project declares.
    pub managed: Vec<Attached<'a>>,
    pub groups: Vec<Attached<'a>>,
    /// The inputs under which it has a policy that cannot be read, and so may deny anything.
    pub unknown: Predicate<'a>,
}

impl<'a> Held<'a> {
    fn add(&mut self, policy: Case<'a>) {
        let policy = JsonText::as_map(policy);
        self.unknown |= policy.when & !policy.has("Statement");
        self.statements.extend(Statement::all_of(policy));
    }
}
