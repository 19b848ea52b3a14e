//! Schema formats: ids, ARNs, names and networks.

use ipnet::{IpNet, Ipv4Net, Ipv6Net};
use stackproof_eval::{Arn, Case, Source};

use super::meaning::{arn_attribute, is_arn, known_pieces};
use super::{Validator, ViolationKind};

pub struct Format {
    pub name: &'static str,
    pub noun: &'static str,
    form: Form,
}

enum Form {
    /// This prefix, then 8 or 17 hexadecimal digits.
    Id(&'static str),
    /// An ARN of this service, whose resource starts in one of these ways.
    Arn(&'static str, &'static [&'static str]),
    /// Letters, digits and these other characters.
    Name(&'static str),
    Other(fn(&str) -> bool),
}

const fn format(name: &'static str, noun: &'static str, form: Form) -> Format {
    Format { name, noun, form }
}

const FORMATS: &[Format] = &[
    format("AWS::EC2::SecurityGroup.Id", "a security group id", Form::Id("sg-")),
    format("AWS::EC2::VPC.Id", "a VPC id", Form::Id("vpc-")),
    format("AWS::EC2::Image.Id", "an AMI id", Form::Id("ami-")),
    format("AWS::EC2::SecurityGroup.Name", "a security group name", Form::Name(" ._-:/()#,@[]+=&;{}!$*")),
    format("AWS::EC2::Subnet.Id", "a subnet id", Form::Id("subnet-")),
    format("AWS::Logs::LogGroup.Name", "a log group name", Form::Name("._-/#")),
    format("AWS::IAM::Role.Arn", "the ARN of a role", Form::Arn("iam", &["role/"])),
    format("AWS::KMS::Key.Arn", "the ARN of a KMS key", Form::Arn("kms", &["key/", "alias/"])),
    format("AWS::SNS::Topic.Arn", "the ARN of a topic", Form::Arn("sns", &[""])),
    format("AWS::ACM::Certificate.Arn", "the ARN of a certificate", Form::Arn("acm", &["certificate/"])),
    format("AWS::Lambda::Function.Arn", "the ARN of a function", Form::Arn("lambda", &["function:"])),
    format("AWS::S3::Bucket.Name", "a bucket name", Form::Name(".-_")),
    format("AWS::KMS::Key.Id", "a KMS key id", Form::Other(is_key_id)),
    format("AWS::KMS::Alias.AliasName", "a KMS alias", Form::Other(|text| text.starts_with("alias/"))),
    format("AWS::IAM::Role.Name", "a role name", Form::Name("_+=,.@-/")),
    format("AWS::SQS::Queue.Arn", "the ARN of a queue", Form::Arn("sqs", &[""])),
    format("json", "valid JSON", Form::Other(|text| serde_json::from_str::<serde_json::Value>(text).is_ok())),
    format(
        "date-time",
        "a date and time",
        Form::Other(|text| text.bytes().take(4).filter(u8::is_ascii_digit).count() == 4),
    ),
    format("ipv4", "an IPv4 address", Form::Other(|text| text.parse::<std::net::Ipv4Addr>().is_ok())),
    format("ipv6", "an IPv6 address", Form::Other(|text| text.parse::<std::net::Ipv6Addr>().is_ok())),
    format(
        "ipv4-network-non-strict",
        "an IPv4 block such as `10.0.0.0/16`",
        Form::Other(|text| text.parse::<Ipv4Net>().is_ok()),
    ),
    format("ipv6-network-non-strict", "an IPv6 block", Form::Other(|text| text.parse::<Ipv6Net>().is_ok())),
    format(
        "ipv4-network",
        "an IPv4 block without host bits",
        Form::Other(|text| is_network(text) && !text.contains(':')),
    ),
    format(
        "ipv6-network",
        "an IPv6 block without host bits",
        Form::Other(|text| is_network(text) && text.contains(':')),
    ),
];

fn is_network(text: &str) -> bool {
    text.parse::<IpNet>().is_ok_and(|network| network == network.trunc())
}

/// Wherever KMS takes a key's id it takes its ARN or an alias too.
fn is_key_id(text: &str) -> bool {
    let id = text.strip_prefix("mrk-").unwrap_or(text);
    text.starts_with("alias/")
        || text.starts_with("arn:")
        || id.bytes().filter(|&byte| byte != b'-').filter(u8::is_ascii_hexdigit).count() == 32
}

/// Types whose IPv4 blocks cannot be IPv6, since they have other properties for those. The schemas give the IPv4 format
/// to any property that is named like a block, also where both families are taken, as in `AWS::Route53::CidrCollection`.
const IPV4_ONLY: &[&str] = &[
    "AWS::EC2::NetworkAclEntry",
    "AWS::EC2::Route",
    "AWS::EC2::SecurityGroup",
    "AWS::EC2::SecurityGroupEgress",
    "AWS::EC2::SecurityGroupIngress",
    "AWS::EC2::Subnet",
    "AWS::EC2::VPC",
    "AWS::EC2::VPCCidrBlock",
    "AWS::FMS::Policy",
    "AWS::Lightsail::Instance",
];

/// Properties that have a format for their name's sake, and take other values too: the start of the type, and the key.
const WIDER_THAN_FORMAT: &[(&str, &str)] = &[
    // An image of CodeBuild's own.
    ("AWS::CodeBuild::Fleet", "ImageId"),
    // A `${placeholder}`.
    ("AWS::EMRContainers::JobTemplate", "LogGroupName"),
    // A system function, whose ARN has no account.
    ("AWS::Greengrass::FunctionDefinition", "FunctionArn"),
    // MediaLive's own input security groups.
    ("AWS::MediaLive::Input", "InputSecurityGroups"),
    // QuickSight's own topics.
    ("AWS::QuickSight::", "TopicArn"),
    // A single address.
    ("AWS::SES::ReceiptFilter", "Cidr"),
    // The word `default`.
    ("AWS::SageMaker::Cluster", "ImageId"),
];

#[derive(PartialEq)]
enum Verdict {
    Fits,
    /// Wrong as far as we know, with the reason why it may pass.
    Doubtful(&'static str),
    Wrong,
}

impl From<bool> for Verdict {
    fn from(fits: bool) -> Self {
        if fits { Self::Fits } else { Self::Wrong }
    }
}

impl Format {
    pub fn named(name: &str) -> Option<&'static Self> {
        FORMATS.iter().find(|format| format.name == name)
    }

    /// Judges text by the `pieces` of it that are known.
    fn judge_text(&self, pieces: &[impl AsRef<str>]) -> Verdict {
        let (start, is_whole) = (pieces[0].as_ref(), pieces.len() == 1);
        let starts_with = |text: &str, prefix: &str| text.starts_with(prefix) || !is_whole && prefix.starts_with(text);
        match self.form {
            // EC2 looks these up itself.
            Form::Id("ami-") if starts_with(start, "resolve:ssm:") => Verdict::Fits,
            Form::Id(prefix) => match start.strip_prefix(prefix).filter(|_| is_whole) {
                Some(digits)
                    if matches!(digits.len(), 8 | 17) && digits.bytes().all(|byte| byte.is_ascii_hexdigit()) =>
                {
                    Verdict::Fits
                }
                Some(_) => Verdict::Doubtful("it may be a placeholder that a build step replaces"),
                None => starts_with(start, prefix).into(),
            },
            Form::Arn(service, kinds) => {
                let fields = Arn::split(start);
                let fits = |index: usize, expected: &str| match fields.get(index) {
                    Some(field) if index + 1 < fields.len() => *field == expected,
                    Some(field) => starts_with(field, expected) && (index == 5 || !is_whole),
                    None => !is_whole,
                };
                let is_account =
                    fields.get(4).filter(|_| fields.len() == 6).is_none_or(|id| id.len() == 12 || *id == "aws");
                match fits(0, "arn") && fits(2, service) && kinds.iter().any(|kind| fits(5, kind)) && is_account {
                    false if service == "kms" && is_key_id(start) && !start.starts_with("arn:") => {
                        Verdict::Doubtful("some services take the id or alias of a key as well")
                    }
                    // Load balancers and CloudFront take IAM's server certificates as well.
                    false if service == "acm" && fits(2, "iam") => Verdict::Fits,
                    fits => fits.into(),
                }
            }
            Form::Name(_) if self.name == "AWS::IAM::Role.Name" && start.len() > 64 && !start.contains('/') => {
                Verdict::Wrong
            }
            Form::Name(others) => {
                let is_legal = |piece: &str| piece.chars().all(|c| c.is_ascii_alphanumeric() || others.contains(c));
                (pieces.iter().all(|piece| is_legal(piece.as_ref())) && !(is_whole && start.is_empty())).into()
            }
            Form::Other(fits) if is_whole && !fits(start) && self.name.starts_with("AWS::KMS::") => {
                Verdict::Doubtful("some services store any text as the key, and fail only when they first use it")
            }
            Form::Other(fits) => (!is_whole || fits(start)).into(),
        }
    }

    fn judge_unknown(&self, case: Case, own: Option<&'static Self>) -> Verdict {
        let is_key = |format: &Self| format.name.starts_with("AWS::KMS::");
        let is_either = matches!(case.source(), Some(Source::Resource { resource, attribute: None })
            if resource.type_name == "AWS::EC2::SecurityGroup" && resource.properties().field("VpcId").is_none());
        match (own, &self.form) {
            _ if is_either && self.name == "AWS::EC2::SecurityGroup.Id" => Verdict::Doubtful(
                "without a `VpcId`, the `Ref` of a group is its name or its id, depending on the account",
            ),
            (Some(own), _)
                if own.name == self.name || !own.name.starts_with("AWS::") || is_key(own) && is_key(self) =>
            {
                Verdict::Fits
            }
            _ if is_either && self.name == "AWS::EC2::SecurityGroup.Name" => Verdict::Fits,
            (Some(_), _) => Verdict::Wrong,
            (None, Form::Id(_)) if is_other_ec2_id(case) => Verdict::Wrong,
            (None, Form::Id(_)) => (!is_arn(case) && arn_attribute(case).is_none()).into(),
            (None, Form::Name(others)) => (!is_arn(case) || others.contains(':')).into(),
            (None, _) => Verdict::Fits,
        }
    }
}

fn is_other_ec2_id(case: Case) -> bool {
    const TYPES: &[&str] =
        &["Instance", "InternetGateway", "NatGateway", "NetworkAcl", "NetworkInterface", "RouteTable", "VPCEndpoint"];
    matches!(case.source(), Some(Source::Resource { resource, attribute: None })
        if resource.type_name.strip_prefix("AWS::EC2::").is_some_and(|name| TYPES.contains(&name)))
}

impl<'a> Validator<'a> {
    /// Whether the property takes `case` although that lacks its `format`.
    fn takes_more_than(&self, format: &str, case: Case) -> bool {
        let may_take_ipv6 = format.starts_with("ipv4-network")
            && self.type_name.starts_with("AWS::")
            && !IPV4_ONLY.contains(&self.type_name);
        may_take_ipv6 && case.text().is_some_and(|text| text.parse::<Ipv6Net>().is_ok())
            || WIDER_THAN_FORMAT.iter().any(|(start, key)| self.type_name.starts_with(start) && self.key == *key)
    }

    pub(super) fn format(&mut self, case: Case<'a>, name: &'static str) {
        let Some(format) = Format::named(name) else { return };
        let verdict = match (case.text(), case.value.unknown()) {
            (Some(text), _) => format.judge_text(&[text]),
            (_, Some(unknown)) => format.judge_unknown(case, unknown.format.and_then(Format::named)),
            _ => format.judge_text(&known_pieces(case)),
        };
        match verdict {
            Verdict::Fits => {}
            _ if self.takes_more_than(name, case) => {}
            Verdict::Doubtful(why) => self.doubt(case, ViolationKind::Format(vec![name]), why),
            Verdict::Wrong => self.violate(case, ViolationKind::Format(vec![name])),
        }
    }
}
