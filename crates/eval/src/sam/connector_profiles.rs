//! The pairs of types that a connector can join, and what it grants between them.

use super::STATE_MACHINE_TYPE;

pub(super) const QUEUE: &str = "AWS::SQS::Queue";

/// A line of `connector_profiles.txt`.
#[derive(Clone, Copy)]
pub(super) struct Grant {
    pub grantee: &'static str,
    pub permission: &'static str,
    pub actions: &'static str,
    pub resources: &'static str,
}

/// One end of a connector.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Source,
    Destination,
}

/// The variables in the `resources` of a grant, each with the end and the property that give its value.
pub(super) const VARIABLES: [(&str, Side, &str); 5] = [
    ("SourceArn", Side::Source, "Arn"),
    ("SourceResourceId", Side::Source, "ResourceId"),
    ("SourceQualifier", Side::Source, "Qualifier"),
    ("DestinationArn", Side::Destination, "Arn"),
    ("DestinationName", Side::Destination, "Name"),
];

/// What SAM knows about connecting one type to another.
pub struct Profile {
    pub(super) grants: Vec<Grant>,
    /// A permission that is taken only together with the second.
    pub coupled: &'static [(&'static str, &'static str)],
    is_to_queue: bool,
}

impl Profile {
    /// `None` if SAM cannot connect these plain types.
    pub(super) fn of(source: &str, destination: &str) -> Option<Self> {
        let grant = |line: &'static str| {
            let columns = line.strip_prefix(source)?.strip_prefix(' ')?.strip_prefix(destination)?.strip_prefix(' ')?;
            let mut columns = columns.split(' ');
            let mut next = || columns.next();
            Some(Grant { grantee: next()?, permission: next()?, actions: next()?, resources: next()? })
        };
        let grants: Vec<_> = include_str!("connector_profiles.txt").lines().filter_map(grant).collect();
        let coupled: &[_] = match (source, destination) {
            (QUEUE, _) => &[("Read", "Write"), ("Write", "Read")],
            (STATE_MACHINE_TYPE, STATE_MACHINE_TYPE) => &[("Write", "Read")],
            _ => &[],
        };
        (!grants.is_empty()).then_some(Self { grants, coupled, is_to_queue: destination == QUEUE })
    }

    pub fn takes(&self, permission: &str) -> bool {
        self.grants.iter().any(|grant| grant.permission == permission)
    }

    /// The end whose role gets a policy. `None` where the destination gets one that lets a service in.
    pub fn grantee(&self) -> Option<Side> {
        match self.grants[0].grantee {
            "source" => Some(Side::Source),
            "destination" => Some(Side::Destination),
            _ => None,
        }
    }

    /// The properties that an end needs if it has no `Id`.
    pub fn needs(&self, side: Side) -> Vec<&'static str> {
        let is_used = |variable: &str| self.grants.iter().any(|grant| grant.resources.contains(variable));
        let used = VARIABLES.into_iter().filter(|&(variable, of, _)| of == side && is_used(variable));
        let others: &[_] = match (self.grantee(), side) {
            (None, Side::Destination) if self.is_to_queue => &["Arn", "QueueUrl"],
            (None, Side::Destination) => &["Arn"],
            (grantee, _) if grantee == Some(side) => &["RoleName"],
            _ => &[],
        };
        used.map(|(.., property)| property).chain(others.iter().copied()).collect()
    }
}
