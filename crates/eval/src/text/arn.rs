//! The fields of `arn:partition:service:region:account:resource`, as far as they are known.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{HOLE, PartialText};
use crate::{Case, Source};

const FIELDS: usize = 6;

/// A field of which nothing is known is one hole.
#[derive(Clone, Debug)]
pub struct Arn {
    text: PartialText,
    is_of_declared_resource: bool,
}

impl Arn {
    /// The ARN that a text spells, or that of the resource which a `Ref` or `Fn::GetAtt` names. Whether such a call
    /// gives the ARN, rather than a name or URL, is not judged.
    pub fn of(case: Case) -> Option<Self> {
        match case.source() {
            Some(Source::Resource { resource, attribute }) => Self::of_resource(resource.type_name, attribute),
            _ => Self::parse(PartialText::of(case)),
        }
    }

    /// `None` unless the text surely starts with `arn:`.
    pub fn parse(text: PartialText) -> Option<Self> {
        if text.starts_with("arn:")? { Some(Self { text, is_of_declared_resource: false }) } else { None }
    }

    /// Goes by the ARN formats of IAM's service reference, where that has a kind of resource with the type's name.
    pub(super) fn of_resource(type_name: &str, attribute: Option<&str>) -> Option<Self> {
        if type_name.starts_with("AWS::DynamoDB::") && attribute == Some("StreamArn") {
            let text =
                PartialText::from_marked(format!("arn:{HOLE}:dynamodb:{HOLE}:{HOLE}:table/{HOLE}/stream/{HOLE}"));
            return Some(Self { text, is_of_declared_resource: true });
        }
        // Another attribute, such as `RoleArn`, may be the ARN of something else.
        if !matches!(attribute, None | Some("Arn")) {
            return None;
        }
        thread_local! {
            static BY_TYPE: RefCell<FxHashMap<&'static str, Option<Arn>>> = RefCell::default();
        }
        let Some(known) = stackproof_schema::resource_type(type_name) else { return Self::of_type(type_name) };
        BY_TYPE
            .with_borrow_mut(|by_type| by_type.entry(known.name()).or_insert_with(|| Self::of_type(type_name)).clone())
    }

    fn of_type(type_name: &str) -> Option<Self> {
        let name = Self::service_of_type(type_name)?;
        let service = stackproof_schema::iam_service(&name)?;
        let kind = service.resource(&type_name.rsplit("::").next()?.to_ascii_lowercase());
        let formats: Vec<_> = kind.into_iter().flat_map(|kind| kind.arn_formats.iter()).collect();
        let marked = match formats[..] {
            [format] => with_holes(format),
            _ => format!("arn:{HOLE}:{name}:{HOLE}"),
        };
        Some(Self { text: PartialText::from_marked(marked), is_of_declared_resource: true })
    }

    /// The service of a resource type, in lower case: `sqs` for `AWS::SQS::Queue`.
    pub fn service_of_type(type_name: &str) -> Option<String> {
        match type_name.strip_prefix("AWS::")?.split("::").next()? {
            // Their attributes may be anything.
            "CloudFormation" | "SSM" | "ServiceCatalog" | "Serverless" => None,
            "StepFunctions" => Some("states".to_owned()),
            "KinesisFirehose" => Some("firehose".to_owned()),
            "MSK" => Some("kafka".to_owned()),
            service => Some(service.to_ascii_lowercase()),
        }
    }

    /// Whether a template declares the resource, so that a hole for its region or account is the stack's own.
    pub fn is_of_declared_resource(&self) -> bool {
        self.is_of_declared_resource
    }

    pub fn partition(&self) -> PartialText {
        self.field(1)
    }

    pub fn service(&self) -> PartialText {
        self.field(2)
    }

    pub fn region(&self) -> PartialText {
        self.field(3)
    }

    pub fn account(&self) -> PartialText {
        self.field(4)
    }

    /// All that follows the account, such as `function:name`.
    pub fn resource(&self) -> PartialText {
        self.field(5)
    }

    fn field(&self, index: usize) -> PartialText {
        let fields = Self::split(self.text.marked());
        if fields.len() == FIELDS {
            return PartialText::from_marked(fields[index]);
        }
        // Some colons are not written, so any hole may hold them, but for one that stands for the partition.
        let Some(field) = fields.get(index) else { return PartialText::unknown() };
        let is_partition = |at, field: &str| at == 1 && field.strip_prefix(HOLE) == Some("");
        if fields[..index].iter().enumerate().any(|(at, earlier)| earlier.contains(HOLE) && !is_partition(at, earlier))
        {
            return PartialText::unknown();
        }
        PartialText::from_marked(field.split_inclusive(HOLE).next().unwrap_or_default())
    }

    /// Cuts a text, which need not be a valid ARN, into at most six fields.
    pub fn split(text: &str) -> Vec<&str> {
        let mut fields = Vec::with_capacity(FIELDS);
        // As a set, the separator is not searched for in the way that suits long texts.
        fields.extend(text.splitn(FIELDS, [':']));
        fields
    }

    /// The fields of [marked](PartialText::marked) text before the first that may hide a colon, and whether those
    /// are all that it has.
    pub fn leading_fields(marked: &str) -> (Vec<&str>, bool) {
        let mut fields = Self::split(marked);
        let unsure = fields.iter().take(FIELDS - 1).position(|field| field.contains(HOLE));
        fields.truncate(unsure.unwrap_or(FIELDS));
        (fields, unsure.is_none())
    }
}

/// Makes a hole of each `${Variable}` and wildcard.
fn with_holes(format: &str) -> String {
    let mut pieces = format.split("${");
    let mut marked = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        marked.push(HOLE);
        marked.push_str(piece.split_once('}').map_or("", |(_, after)| after));
    }
    let hole = HOLE.to_string();
    marked.replace(".*", &hole).replace('*', &hole)
}
