//! What the `Events` of a function or state machine generate.

use stackproof_syntax::Node;

use super::event_properties::event_part;
use super::functions::{PERMISSION, ROLE};
use super::generator::{Ending, Generator};
use super::written::{at, is_expanded, named};
use super::{FUNCTION, HTTP_API};
use crate::Resource;
use crate::vocabulary::sam::{ApiEvent, HTTP_API_EVENT, REST_API_EVENT};

const MAPPING: &str = "AWS::Lambda::EventSourceMapping";
const QUEUE: &str = "AWS::SQS::Queue";
const QUEUE_POLICY: &str = "AWS::SQS::QueuePolicy";

#[derive(Clone, Copy)]
pub(super) struct Event<'a> {
    pub owner: &'a Resource<'a>,
    /// What it invokes: the owner, or its alias.
    pub target: &'a Resource<'a>,
    pub name: &'a str,
    node: Node<'a>,
}

impl<'a> Event<'a> {
    fn property(self, path: &str) -> Option<Node<'a>> {
        at(self.node.get("Properties")?, path)
    }

    fn key(self) -> Node<'a> {
        self.node.key().unwrap_or(self.node)
    }

    fn is_default_route(self) -> bool {
        self.node.get("Type").and_then(Node::text) == Some("HttpApi")
            && self.property("Path").is_none_or(|path| path.text() == Some("$default"))
    }

    /// Whether the function also serves the `$default` route of this event's HTTP API, whose permission covers all.
    fn is_covered_by_default_route(self, api: Option<&'a Resource<'a>>) -> bool {
        let has_same_api = |other: Self| match (self.property("ApiId"), other.property("ApiId")) {
            (Some(own), Some(other)) => own.has_same_content(other),
            (own, other) => own.is_none() && other.is_none(),
        };
        let mut events = named(self.owner.written("Events")).map(|(name, node)| Self { name, node, ..self });
        let path = "DefinitionBody/paths/$default/x-amazon-apigateway-any-method/x-amazon-apigateway-integration/uri";
        let uri = api.and_then(|api| api.written(path)).into_iter().flat_map(Node::descendants);
        let arn = format!("${{{}.Arn}}", self.owner.name);
        !self.is_default_route()
            && (events.any(|other| other.is_default_route() && has_same_api(other))
                || uri.filter_map(Node::text).any(|text| text.contains(&arn)))
    }
}

impl<'a> Generator<'a> {
    pub fn events(&mut self, owner: &'a Resource<'a>, target: &'a Resource<'a>) {
        for (name, node) in named(owner.written("Events")) {
            if is_expanded(node) || node.get("Properties").is_some_and(is_expanded) || name.contains(['$', '&']) {
                self.give_up(owner);
            } else {
                let (event, first) = (Event { owner, target, name, node }, self.resources.len());
                self.event(event);
                for made in self.resources.split_at(first).1.to_owned() {
                    self.define(made, move |make| event_part(make, event, made));
                }
            }
        }
    }

    fn event(&mut self, event: Event<'a>) {
        let is_function = event.owner.type_name == FUNCTION;
        let (grant, grant_type) = if is_function { ("Permission", PERMISSION) } else { ("Role", ROLE) };
        match event.node.get("Type").and_then(Node::text).unwrap_or_default() {
            "Api" => self.route(event, REST_API_EVENT),
            "HttpApi" => self.route(event, HTTP_API_EVENT),
            "S3" => {
                self.call_from(event, "Bucket");
                self.invoker(event, grant, grant_type);
            }
            "Cognito" => {
                self.call_from(event, "UserPool");
                self.attach(event.owner, &["CognitoPermission"], PERMISSION, event.key());
            }
            "SQS" | "Kinesis" | "DynamoDB" | "MSK" | "MQ" | "SelfManagedKafka" | "DocumentDB" => {
                self.invoker(event, "", MAPPING);
            }
            "SNS" => self.subscription(event),
            "Schedule" | "CloudWatchEvent" | "EventBridgeRule" => {
                self.invoker(event, "", "AWS::Events::Rule");
                if event.property("RoleArn").is_none() {
                    self.invoker(event, grant, grant_type);
                }
                if self.dead_letter_queue(event) {
                    self.part(event, "QueuePolicy", QUEUE_POLICY);
                }
            }
            "ScheduleV2" => {
                self.invoker(event, "", "AWS::Scheduler::Schedule");
                if event.property("RoleArn").is_none() {
                    self.invoker(event, "Role", ROLE);
                }
                self.dead_letter_queue(event);
            }
            "CloudWatchLogs" => self.pushed_by(event, "AWS::Logs::SubscriptionFilter"),
            "IoTRule" => self.pushed_by(event, "AWS::IoT::TopicRule"),
            "AlexaSkill" => self.invoker(event, grant, grant_type),
            _ => self.give_up(event.owner),
        }
    }

    fn part(&mut self, event: Event<'a>, suffix: &str, type_name: &'a str) -> &'a Resource<'a> {
        self.add(event.owner, &[event.owner.name, event.name, suffix], type_name, event.key())
    }

    /// Adds a part that names the event's target.
    fn invoker(&mut self, event: Event<'a>, suffix: &str, type_name: &'a str) {
        let part = self.part(event, suffix, type_name);
        self.link(part, event.target, event.key());
    }

    fn pushed_by(&mut self, event: Event<'a>, type_name: &'a str) {
        self.invoker(event, "", type_name);
        self.invoker(event, "Permission", PERMISSION);
    }

    /// The transform writes the target into the resource that `property` names.
    fn call_from(&mut self, event: Event<'a>, property: &str) {
        if let Some(caller) = self.referred(event.property(property)) {
            self.link(caller, event.target, event.key());
        }
    }

    fn subscription(&mut self, event: Event<'a>) {
        let is_off = |node: &Node| node.text().is_some_and(|flag| flag.eq_ignore_ascii_case("false"));
        let Some(setting) = event.property("SqsSubscription").filter(|node| !is_off(node)) else {
            return self.pushed_by(event, "AWS::SNS::Subscription");
        };
        if is_expanded(setting) {
            return self.give_up(event.owner);
        }
        self.part(event, "", "AWS::SNS::Subscription");
        self.invoker(event, "EventSourceMapping", MAPPING);
        if setting.text().is_some() {
            self.part(event, "Queue", QUEUE);
        }
        self.renamable(event, "SqsSubscription/QueuePolicyLogicalId", "QueuePolicy", QUEUE_POLICY);
    }

    fn dead_letter_queue(&mut self, event: Event<'a>) -> bool {
        let is_wanted = event.property("DeadLetterConfig/Type").is_some();
        if is_wanted {
            self.renamable(event, "DeadLetterConfig/QueueLogicalId", "Queue", QUEUE);
        }
        is_wanted
    }

    /// Adds a part whose id the author may choose at `path`.
    fn renamable(&mut self, event: Event<'a>, path: &str, suffix: &str, type_name: &'a str) {
        match event.property(path).and_then(Node::text) {
            Some(id) => self.add(event.owner, &[id], type_name, event.key()),
            None => self.part(event, suffix, type_name),
        };
    }

    fn route(&mut self, event: Event<'a>, ApiEvent { api_type, property, .. }: ApiEvent) {
        let named = event.property(property);
        let api = self.referred(named).or_else(|| self.stack.resource(named?.text()?));
        match api {
            None if named.is_none() => {
                self.callers.entry(api_type).or_default().push((event.owner, event.target, event.key()));
            }
            Some(api) if api.is_defined_by_events() => self.link(api, event.target, event.key()),
            _ => {}
        }
        if event.owner.type_name != FUNCTION {
            return self.invoker(event, "Role", ROLE);
        }
        if api_type == HTTP_API && event.is_covered_by_default_route(api) {
            return self.leave_open(&[event.owner.name, event.name, "Permission"]);
        }
        let stage = match api.and_then(|api| api.written("StageName")) {
            // Routes may share a permission, and one that the API's own definition has gets none.
            _ if api_type == HTTP_API => {
                let is_alone = event.node.parent().is_some_and(|events| events.len() == 1);
                Some("").filter(|_| is_alone && api.is_none_or(Resource::is_defined_by_events))
            }
            None if named.is_none() => Some("Prod"),
            Some(stage) if stage.text().is_none() && !self.stack.transforms.extends_before_sam => Some("Stage"),
            stage => stage.and_then(Node::text),
        };
        let (stage, ending) = match stage {
            Some(stage) if stage.chars().all(char::is_alphanumeric) => (stage, Ending::Exact),
            _ => ("", Ending::Unknown),
        };
        let id = [event.owner.name, event.name, "Permission", stage];
        let permission = self.add_as(event.owner, &id, ending, PERMISSION, event.key());
        self.link(permission, event.target, event.key());
    }
}
