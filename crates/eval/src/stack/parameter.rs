//! The `Parameters` section: given text, or else a variable.

use std::cell::OnceCell;

use stackproof_syntax::Node;

use super::lazy::Lazy;
use super::section::declared;
use super::{Constraints, Declaration};
use crate::predicate::{Facet, InputId, Subject};
use crate::{Kind, Length, Predicate, Run, Source, Unknown, Value};

/// AWS-specific parameter types: the name, the schema format of its values, and what they begin with.
pub const ID_TYPES: &[(&str, Option<&str>, &str)] = &[
    ("AWS::EC2::AvailabilityZone::Name", None, "us-east-1"),
    ("AWS::EC2::Image::Id", Some("AWS::EC2::Image.Id"), "ami-"),
    ("AWS::EC2::Instance::Id", None, "i-"),
    ("AWS::EC2::KeyPair::KeyName", None, "key"),
    ("AWS::EC2::SecurityGroup::GroupName", Some("AWS::EC2::SecurityGroup.Name"), "group"),
    ("AWS::EC2::SecurityGroup::Id", Some("AWS::EC2::SecurityGroup.Id"), "sg-"),
    ("AWS::EC2::Subnet::Id", Some("AWS::EC2::Subnet.Id"), "subnet-"),
    ("AWS::EC2::Volume::Id", None, "vol-"),
    ("AWS::EC2::VPC::Id", Some("AWS::EC2::VPC.Id"), "vpc-"),
    ("AWS::Route53::HostedZone::Id", None, "Z0123456789"),
];

pub struct Parameter<'a> {
    declaration: Declaration<'a>,
    pub type_name: &'a str,
    pub default: Option<&'a str>,
    pub has_no_echo: bool,
    /// Whether its values must not be shown: it has `NoEcho`, or shares its value with a parameter that does.
    pub is_secret: bool,
    /// The type of the value that `Ref` gives, where what is passed is only its key in Parameter Store.
    pub stored_type: Option<&'a str>,
    /// The schema format of its values.
    pub format: Option<&'static str>,
    id_prefix: Option<&'static str>,
    constraints: OnceCell<Constraints<'a>>,
    value: Lazy<&'a Value<'a>>,
    input: OnceCell<InputId>,
}

declared!(Parameter);

impl<'a> Parameter<'a> {
    pub(super) fn declare(declaration: Declaration<'a>) -> Self {
        let text = |key| declaration.node.get(key).and_then(Node::text);
        let type_name = text("Type").unwrap_or_default();
        let inside = |wrapper, name: &'a str| name.strip_prefix(wrapper)?.strip_suffix('>');
        let stored_type = inside("AWS::SSM::Parameter::Value<", type_name);
        let value_type = stored_type.unwrap_or(type_name);
        let member_type = inside("List<", value_type).unwrap_or(value_type);
        let id = ID_TYPES.iter().find(|(name, ..)| *name == member_type);
        let has_no_echo = text("NoEcho").is_some_and(|flag| flag.eq_ignore_ascii_case("true"));
        let secrets = &declaration.stack.deployment.secret_parameters;
        let shares_secret = declaration.stack.parent.is_none() && secrets.iter().any(|name| name == declaration.name);
        Self {
            declaration,
            type_name,
            default: text("Default"),
            has_no_echo,
            is_secret: shares_secret || crate::secrets::is_declared(declaration.node),
            stored_type,
            format: id.and_then(|id| id.1),
            id_prefix: id.filter(|_| stored_type.is_none()).map(|id| id.2),
            constraints: OnceCell::new(),
            value: Lazy::new(),
            input: OnceCell::new(),
        }
    }

    /// They are read on first use, since a replay or an import needs few of a template's parameters.
    pub fn constraints(&self) -> &Constraints<'a> {
        self.constraints.get_or_init(|| Constraints::read(self.stack.env, self.node, self.type_name, self.id_prefix))
    }

    /// The text that the deployment gives it.
    pub fn given(&self) -> Option<&'a str> {
        self.stack.deployment.parameter(self.name).filter(|_| self.stack.parent.is_none())
    }

    /// Whether `Ref` gives a list.
    pub fn gives_list(&self) -> bool {
        let value_type = self.stored_type.unwrap_or(self.type_name);
        value_type.starts_with("List<") || value_type == "CommaDelimitedList"
    }

    /// What `Ref` gives.
    pub fn value(&'a self) -> &'a Value<'a> {
        let env = self.stack.env;
        let value = self.value.get(|| env.alloc(self.evaluate()));
        value.unwrap_or_else(|| env.alloc(Value::anything(env, self.key)))
    }

    fn evaluate(&'a self) -> Value<'a> {
        let env = self.stack.env;
        let is_typed =
            matches!(self.type_name, "String" | "Number") || self.type_name.starts_with("AWS::") || self.gives_list();
        if !is_typed {
            return Value::anything(env, self.key);
        }
        let is_unknown = self.stack.deployment.unknown_parameters.iter().any(|name| name == self.name);
        let default = self.default_node().filter(|_| self.stack.deployment.uses_defaults && !is_unknown);
        match self.given().map(|text| (text, self.key)).or(default) {
            _ if self.stack.parent.is_some() => self.value_from_parent(),
            Some((text, node)) => self.fixed(text, node),
            None if let Some(deployed) = self.deployed() => *deployed.value(),
            None if is_unknown || self.stack.is_exporter || self.stored_type.is_some() => self.unknown(None),
            None => self.variable(),
        }
    }

    /// The parameter of the deployed version, if this one takes over its value as it is.
    fn deployed(&self) -> Option<&'a Self> {
        let deployed = self.stack.previous.filter(|previous| previous.is_deployed)?.stack.parameter(self.name)?;
        let is_read_alike =
            deployed.gives_list() == self.gives_list() && deployed.stored_type.is_some() == self.stored_type.is_some();
        is_read_alike.then_some(deployed)
    }

    /// What `Ref` gives when the parameter is set to `text`.
    pub(crate) fn fixed(&'a self, text: &'a str, node: Node<'a>) -> Value<'a> {
        // A refused value is reported once, where it is given.
        if self.stored_type.is_some() || self.constraints().refusal(text).is_some() {
            self.unknown(None)
        } else if self.is_secret {
            self.unknown(Some(text))
        } else {
            self.spelt(text, node)
        }
    }

    pub(crate) fn default_node(&self) -> Option<(&'a str, Node<'a>)> {
        self.default.zip(self.node.get("Default"))
    }

    fn spelt(&self, text: &'a str, node: Node<'a>) -> Value<'a> {
        let literal = |text| Value::new(Kind::Text(text), node);
        if !self.constraints().is_list {
            return literal(text);
        }
        let members: Vec<_> = self.constraints().members(text).map(literal).collect();
        Value::new(Kind::List(self.stack.env.slice(&members)), node)
    }

    /// What is known of any value, or of any member.
    fn member(&'a self) -> Unknown<'a> {
        let Constraints { min_length, max_length, is_number, id_prefix, .. } = *self.constraints();
        let length = match self.stored_type {
            None => Length { min: min_length.unwrap_or(usize::from(is_number)), max: max_length },
            Some(_) => Length::default(),
        };
        let is_token = is_number || id_prefix.is_some() || self.gives_list();
        Unknown { format: self.format, length, is_token, ..Unknown::text(Source::Parameter(self)) }
    }

    pub(crate) fn unknown(&'a self, secret: Option<&'a str>) -> Value<'a> {
        let env = self.stack.env;
        if self.gives_list() {
            return Run { item: self.member().at(env, self.key), min: 1, input: None }.list(env);
        }
        let variable = secret.is_none().then(|| env.hidden(format!("parameter {}/{}", self.stack.id, self.name)));
        Unknown { secret, variable, ..self.member() }.at(env, self.key)
    }

    fn allowed_members(&'a self) -> impl Iterator<Item = &'a str> {
        self.constraints()
            .allowed
            .iter()
            .filter_map(|node| node.text())
            .flat_map(|text| self.constraints().members(text))
    }

    /// What predicates know it as. It keeps its value from one version of the template to the next, if it can.
    fn input(&'a self) -> InputId {
        let takes_same_values = |earlier: &&'a Self| {
            earlier.constraints().is_list == self.constraints().is_list
                && earlier.allowed_members().eq(self.allowed_members())
        };
        *self.input.get_or_init(|| {
            match self.stack.previous.and_then(|it| it.stack.parameter(self.name)).filter(takes_same_values) {
                Some(earlier) => earlier.input(),
                None => self.stack.env.inputs.borrow_mut().add(Subject::Parameter(self), self.allowed_members()),
            }
        })
    }

    /// The inputs under which it is `text`, if it is left open.
    pub fn is_set_to(&'a self, text: &'a str) -> Predicate<'a> {
        let (env, input) = (self.stack.env, self.input());
        if !self.constraints().is_list {
            return env.text_is(input.whole(), text);
        }
        let members: Vec<_> = self.constraints().members(text).collect();
        let mut is_set = env.always();
        for (at, member) in members.iter().enumerate().rev() {
            is_set &= env.text_is(input.facet(Facet::Member(at as u16)), member);
        }
        is_set & env.length_is(input, members.len())
    }

    fn variable(&'a self) -> Value<'a> {
        let (env, allowed, input) = (self.stack.env, self.constraints().allowed, self.input());
        let default = self.default_node().filter(|_| !self.is_secret);
        if self.constraints().is_list {
            let any = Run { item: self.member().at(env, self.key), min: 1, input: Some(input) }.list(env);
            let Some((text, node)) = default else { return any };
            let is_default = self.is_set_to(text);
            return Value::choice(env, vec![(is_default, self.spelt(text, node)), (!is_default, any)], self.key);
        }
        if !allowed.is_empty() && !self.is_secret {
            return Value::one_of(env, input.whole(), allowed, self.key);
        }
        let default = default.map(|(text, node)| (self.is_set_to(text), env.alloc(self.spelt(text, node))));
        Unknown { variable: Some(input.whole()), default, ..self.member() }.at(env, self.key)
    }
}
