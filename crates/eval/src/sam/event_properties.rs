//! The properties of what the `Events` of a function or state machine generate.

use stackproof_syntax::NodeKind;

use super::FUNCTION;
use super::events::Event;
use super::function_properties::part;
use super::make::{Make, value};
use super::roles::{allow, delivery, policy, trust};
use crate::vocabulary::sam::{HTTP_API_EVENT, REST_API_EVENT};
use crate::{Pseudo, Resource, Value};

#[rustfmt::skip]
const MAPPING_PROPERTIES: &[&str] = &[
    "BatchSize", "BisectBatchOnFunctionError", "Enabled", "FilterCriteria", "FunctionResponseTypes", "KmsKeyArn",
    "LoggingConfig", "MaximumBatchingWindowInSeconds", "MaximumRecordAgeInSeconds", "MaximumRetryAttempts",
    "MetricsConfig", "ParallelizationFactor", "ProvisionedPollerConfig", "Queues", "ScalingConfig",
    "SourceAccessConfigurations", "StartingPosition", "StartingPositionTimestamp", "Topics", "TumblingWindowInSeconds",
];
#[rustfmt::skip]
const SCHEDULE_PROPERTIES: &[&str] = &[
    "Description", "EndDate", "GroupName", "KmsKeyArn", "ScheduleExpression", "ScheduleExpressionTimezone", "StartDate",
    "State",
];
const MAX_TARGET_ID: usize = 64;

/// An event with its evaluated properties.
#[derive(Clone, Copy)]
struct Trigger<'a> {
    make: Make<'a>,
    event: Event<'a>,
    kind: &'a str,
    properties: Value<'a>,
}

/// The properties of `made`, which is generated for `event`.
pub(super) fn event_part<'a>(make: Make<'a>, event: Event<'a>, made: &'a Resource<'a>) -> Value<'a> {
    let written = make.get(make.property(event.owner, "Events"), event.name);
    let kind = make.get(written, "Type").and_then(|kind| kind.text()).unwrap_or_default();
    let properties = make.get(written, "Properties").unwrap_or(make.map([]));
    let trigger = Trigger { make, event, kind, properties };
    let get = |path| trigger.get(path);
    match made.type_name {
        "AWS::Lambda::Permission" => trigger.permission(),
        "AWS::Lambda::EventSourceMapping" => trigger.mapping(),
        "AWS::Events::Rule" => trigger.rule(),
        "AWS::Scheduler::Schedule" => trigger.schedule(),
        "AWS::SQS::QueuePolicy" => trigger.queue_policy(),
        "AWS::SQS::Queue" => {
            let topic = get("Topic").and_then(|topic| make.scope.case(topic).resource());
            let is_fifo = topic.and_then(|topic| make.property(topic, "FifoTopic"));
            value!(make, {"FifoQueue": is_fifo.filter(|flag| flag.text() != Some("false")), "Tags": trigger.tags()})
        }
        "AWS::SNS::Subscription" => {
            let queue = trigger.queue_arn();
            let own = value!(make, {
                "Endpoint": queue.unwrap_or(trigger.target_arn()),
                "Protocol": if queue.is_some() { "sqs" } else { "lambda" },
                "TopicArn": trigger.required("Topic"),
            });
            make.copy(properties, &["FilterPolicy", "FilterPolicyScope", "RedrivePolicy", "Region"], own)
        }
        "AWS::Logs::SubscriptionFilter" => make.copy(
            properties,
            &["FilterPattern", "LogGroupName"],
            value!(make, {"DestinationArn": trigger.target_arn()}),
        ),
        "AWS::IoT::TopicRule" => {
            let own =
                value!(make, {"Actions": [{"Lambda": {"FunctionArn": trigger.target_arn()}}], "RuleDisabled": false});
            value!(make, {"TopicRulePayload": make.copy(properties, &["AwsIotSqlVersion", "Sql"], own), "Tags": trigger.tags()})
        }
        "AWS::IAM::Role" => trigger.role(),
        _ => make.unknown(),
    }
}

impl<'a> Trigger<'a> {
    fn get(self, path: &str) -> Option<Value<'a>> {
        self.make.get(self.properties, path)
    }

    /// Unknown where it is missing, which SAM's schema reports.
    fn required(self, path: &str) -> Value<'a> {
        self.get(path).unwrap_or(self.make.unknown())
    }

    fn id(self) -> String {
        [self.event.owner.name, self.event.name].concat()
    }

    fn part(self, suffix: &str) -> Option<&'a Resource<'a>> {
        part(self.event.owner, &[self.event.name, suffix])
    }

    fn part_arn(self, suffix: &str) -> Option<Value<'a>> {
        self.part(suffix).map(|part| self.make.attribute(part, "Arn"))
    }

    fn invokes_function(self) -> bool {
        self.event.owner.type_name == FUNCTION
    }

    fn target_arn(self) -> Value<'a> {
        let target = self.event.target;
        if target.type_name == FUNCTION { self.make.attribute(target, "Arn") } else { self.make.reference(target) }
    }

    fn tags(self) -> Option<Value<'a>> {
        self.make.tags(None, self.make.propagated(self.event.owner))
    }

    fn role_arn(self) -> Option<Value<'a>> {
        self.get("RoleArn").or(self.part_arn("Role"))
    }

    /// The role with which a schedule invokes a function, or any event starts a state machine.
    fn role(self) -> Value<'a> {
        let (make, id) = (self.make, self.id());
        let start = |name| Some(policy(make, name, vec![allow(make, "states:StartExecution", self.target_arn())]));
        let (service, boundary, policies) = if self.kind == "ScheduleV2" {
            let invoke = if self.invokes_function() {
                delivery(make, &id, "Lambda", self.target_arn())
            } else {
                start(format!("{id}StartExecutionPolicy"))
            };
            let dead_letters = self.queue_arn().and_then(|queue| delivery(make, &id, "SQS", queue));
            ("scheduler.amazonaws.com", self.get("PermissionsBoundary"), vec![invoke, dead_letters])
        } else {
            let service = if self.kind == "Api" { "apigateway.amazonaws.com" } else { "events.amazonaws.com" };
            let boundary = make.property(self.event.owner, "PermissionsBoundary");
            (service, boundary, vec![start(format!("{id}RoleStartExecutionPolicy"))])
        };
        value!(make, {
            "AssumeRolePolicyDocument": trust(make, service),
            "PermissionsBoundary": boundary,
            "Policies": policies,
            "Tags": self.tags(),
        })
    }

    fn own_queue(self) -> Option<&'a Resource<'a>> {
        match self.get("DeadLetterConfig/QueueLogicalId").and_then(|id| id.text()) {
            Some(id) => self.event.owner.stack.generated_resource(id),
            None => self.part("Queue"),
        }
    }

    /// The queue of a subscription, or the dead-letter queue of a rule or schedule.
    fn queue_arn(self) -> Option<Value<'a>> {
        if let Some(queue) = self.own_queue() {
            return Some(self.make.attribute(queue, "Arn"));
        }
        let subscription = self.get("SqsSubscription").filter(|setting| setting.text().is_none());
        self.make.get(subscription, "QueueArn").or(self.get("DeadLetterConfig/Arn"))
    }

    fn permission(self) -> Value<'a> {
        let make = self.make;
        let arn = |text, name| Some(make.sub(text, &[("Name", name)]));
        let (principal, source) = match self.kind {
            "S3" => ("s3.amazonaws.com", None),
            "SNS" => ("sns.amazonaws.com", self.get("Topic")),
            "AlexaSkill" => ("alexa-appkit.amazon.com", None),
            "Api" | "HttpApi" => ("apigateway.amazonaws.com", Some(self.route_arn())),
            "Cognito" => {
                let pool = make.scope.case(self.required("UserPool")).resource();
                ("cognito-idp.amazonaws.com", Some(pool.map_or(make.unknown(), |pool| make.attribute(pool, "Arn"))))
            }
            "CloudWatchLogs" => {
                let text = "arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:${Name}:*";
                ("logs.amazonaws.com", arn(text, self.required("LogGroupName")))
            }
            "IoTRule" => {
                let text = "arn:${AWS::Partition}:iot:${AWS::Region}:${AWS::AccountId}:rule/${Name}";
                ("iot.amazonaws.com", self.part("").and_then(|rule| arn(text, make.reference(rule))))
            }
            _ => ("events.amazonaws.com", self.part_arn("")),
        };
        value!(make, {
            "Action": "lambda:InvokeFunction",
            "EventSourceToken": self.get("SkillId"),
            "FunctionName": make.reference(self.event.target),
            "Principal": principal,
            "SourceAccount": matches!(self.kind, "S3" | "IoTRule").then_some(Pseudo::AccountId),
            "SourceArn": source,
        })
    }

    fn route_arn(self) -> Value<'a> {
        let make = self.make;
        let api = if self.kind == "Api" { REST_API_EVENT } else { HTTP_API_EVENT };
        let implicit = self.event.owner.stack.generated_resource(api.implicit_api).map(|api| make.reference(api));
        let text = |name, default| self.get(name).map_or(Some(default), |value| value.text());
        let (Some(id), Some(method), Some(path)) =
            (self.get(api.property).or(implicit), text("Method", "any"), text("Path", "$default"))
        else {
            return make.unknown();
        };
        let path = path.strip_suffix('/').filter(|rest| !rest.is_empty()).unwrap_or(path);
        let steps: Vec<_> = path.split('/').map(|step| if step.starts_with('{') { "*" } else { step }).collect();
        let method = method.to_uppercase();
        let method = if matches!(&*method, "ANY" | "X-AMAZON-APIGATEWAY-ANY-METHOD") { "*" } else { &method };
        let route = match path {
            "$default" => method.to_owned(),
            "/$default" if method == "*" => "$default".to_owned(),
            _ => [method, &steps.join("/")].concat(),
        };
        let text = "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*/${Route}";
        make.sub(text, &[("Api", id), ("Route", make.value(route))])
    }

    fn mapping(self) -> Value<'a> {
        let (make, function) = (self.make, self.make.reference(self.event.target));
        if self.kind == "SNS" {
            return value!(make, {
                "BatchSize": self.get("SqsSubscription").and_then(|it| it.get("BatchSize").copied()).unwrap_or(make.value("10")),
                "Enabled": true,
                "EventSourceArn": self.queue_arn(),
                "FunctionName": function,
            });
        }
        let group = |kind, names: &[&'a str]| {
            Some(make.copy(self.properties, names, make.map([])))
                .filter(|map| self.kind == kind && !map.entries().is_empty())
        };
        let kafka = ["ConsumerGroupId", "SchemaRegistryConfig"];
        let config = self.get("DestinationConfig").filter(|config| config.node.kind() != NodeKind::Null);
        let destinations = make.each(config, &|config| {
            let on_failure =
                make.each(make.get(config, "OnFailure"), &|it| make.copy(it, &["Destination"], make.map([])));
            make.at(config.node).map([("OnFailure", make.value(on_failure))])
        });
        let servers = self.get("KafkaBootstrapServers");
        let own = value!(make, {
            "AmazonManagedKafkaEventSourceConfig": group("MSK", &kafka),
            "DestinationConfig": destinations,
            "DocumentDBEventSourceConfig": group("DocumentDB", &["CollectionName", "DatabaseName", "FullDocument"]),
            "EventSourceArn": ["Queue", "Stream", "Broker", "Cluster"].into_iter().find_map(|name| self.get(name)),
            "FunctionName": function,
            "SelfManagedEventSource": servers.map(|servers| value!(make, {"Endpoints": {"KafkaBootstrapServers": servers}})),
            "SelfManagedKafkaEventSourceConfig": group("SelfManagedKafka", &kafka),
        });
        make.copy(self.properties, MAPPING_PROPERTIES, own)
    }

    fn target(self, own: Value<'a>) -> Value<'a> {
        let make = self.make;
        let dead_letters = self.queue_arn().map(|queue| value!(make, {"Arn": queue}));
        let shared = [("Arn", self.target_arn()), ("DeadLetterConfig", make.value(dead_letters))];
        let own = make.map(own.entries().iter().map(|entry| (entry.name, entry.value)).chain(shared));
        make.copy(self.properties, &["Input", "InputPath", "InputTransformer", "RetryPolicy"], own)
    }

    fn rule(self) -> Value<'a> {
        let make = self.make;
        let suffix = if self.invokes_function() { "LambdaTarget" } else { "StepFunctionsTarget" };
        let start: String = self.id().chars().take(MAX_TARGET_ID - suffix.len()).collect();
        let id = self.get("Target/Id").unwrap_or(make.value(start + suffix));
        // SAM takes any function for `true`.
        let function = self.properties.node.get("Enabled").and_then(|it| make.scope.stack.transforms.left_for_sam(it));
        let flag = function.map(|_| make.value(true)).or(self.get("Enabled"));
        let enabled = make.each(flag, &|flag| match flag.text() {
            Some(text) => make.value(if text.eq_ignore_ascii_case("false") { "DISABLED" } else { "ENABLED" }),
            None => make.unknown(),
        });
        let own = value!(make, {
            "EventPattern": (self.kind != "Schedule").then(|| self.required("Pattern")),
            "Name": self.get("Name").or(self.get("RuleName")),
            "ScheduleExpression": (self.kind == "Schedule").then(|| self.required("Schedule")),
            "State": enabled.or(self.get("State")),
            "Targets": [self.target(value!(make, {"Id": id, "RoleArn": self.role_arn()}))],
        });
        make.copy(self.properties, &["Description", "EventBusName"], own)
    }

    fn schedule(self) -> Value<'a> {
        let make = self.make;
        let is_named = self.get("OmitName").is_none_or(|flag| flag.text() == Some("false"));
        let own = value!(make, {
            "FlexibleTimeWindow": self.get("FlexibleTimeWindow").unwrap_or(value!(make, {"Mode": "OFF"})),
            "Name": is_named.then(|| self.get("Name").unwrap_or(make.value(self.id()))),
            "Target": self.target(value!(make, {"RoleArn": self.role_arn()})),
        });
        make.copy(self.properties, SCHEDULE_PROPERTIES, own)
    }

    fn queue_policy(self) -> Value<'a> {
        let make = self.make;
        let (principal, source) = match self.kind {
            "SNS" => (make.value("*"), self.get("Topic")),
            _ => (value!(make, {"Service": "events.amazonaws.com"}), self.part_arn("")),
        };
        value!(make, {
            "PolicyDocument": {"Version": "2012-10-17", "Statement": [{
                "Action": "sqs:SendMessage",
                "Condition": {"ArnEquals": {"aws:SourceArn": source}},
                "Effect": "Allow",
                "Principal": principal,
                "Resource": self.queue_arn(),
            }]},
            "Queues": [self.own_queue().map_or_else(|| self.required("SqsSubscription/QueueUrl"), |it| make.reference(it))],
        })
    }
}
