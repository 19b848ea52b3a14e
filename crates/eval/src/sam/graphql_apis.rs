//! The roles and permissions that a GraphQL API generates for its logs, data sources and authorizers.

use stackproof_syntax::Node;

use super::connector_ends::{Connection, End};
use super::connectors::GRAPHQL_API;
use super::functions::ROLE;
use super::generator::Generator;
use super::make::{Make, Recipe, value};
use super::roles::trust;
use super::written::{at, is_expanded};
use crate::{Pseudo, Resource, Value};

const SERVICE: &str = "appsync.amazonaws.com";
const DATA_SOURCE: &str = "AWS::AppSync::DataSource";
const FUNCTION: &str = "AWS::Lambda::Function";

impl<'a> Generator<'a> {
    pub fn graphql_api(&mut self, api: &'a Resource<'a>) {
        self.leave_open(&[api.name]);
        let is_off = api.written("Logging").and_then(Node::text).is_some_and(|it| it.eq_ignore_ascii_case("false"));
        if !is_off && api.written("Logging/CloudWatchLogsRoleArn").is_none() {
            let role = self.add(api, &[api.name, "CloudWatchRole"], ROLE, api.key);
            self.define(role, |make| {
                value!(make, {
                    "AssumeRolePolicyDocument": trust(make, SERVICE),
                    "ManagedPolicyArns": [make.managed_policy("service-role/AWSAppSyncPushToCloudWatchLogs")],
                })
            });
        }
        self.graphql_authorizers(api);
        let needs_role = |(name, source): &(&str, Node)| {
            !name.starts_with("Fn::") && !is_expanded(*source) && source.get("ServiceRoleArn").is_none()
        };
        for (name, source) in api.written_entries("DataSources/DynamoDb").filter(needs_role) {
            let table = self.end_with_arn("AWS::DynamoDB::Table", move |make| table_arn(make, source));
            self.data_source(api, [name, "DynamoDBDataSource"], "ToTableConnector", source, table);
        }
        for (name, source) in api.written_entries("DataSources/Lambda").filter(needs_role) {
            let function = self.end_with_arn(FUNCTION, move |make| required(make, source, "FunctionArn"));
            self.data_source(api, [name, "LambdaDataSource"], "ToLambdaConnector", source, function);
        }
    }

    fn end_with_arn(&self, type_name: &'a str, arn: impl Fn(Make<'a>) -> Value<'a> + Copy + 'a) -> End<'a> {
        let arn: Recipe<'a> = self.stack.env.alloc(arn);
        End { arn: Some(arn), ..End::of(type_name, None) }
    }

    fn graphql_authorizers(&mut self, api: &'a Resource<'a>) {
        let additional = api.written("Auth/Additional").into_iter().flat_map(Node::items);
        let authorizers = api.written("Auth").into_iter().chain(additional).filter_map(|it| it.get("LambdaAuthorizer"));
        for (index, node) in authorizers.enumerate() {
            let function = self.end_with_arn(FUNCTION, move |make| required(make, node, "AuthorizerUri"));
            let id = format!("{}ToLambdaAuthConnector{}", api.name, index + 1);
            let connection = Connection { source: End::of(GRAPHQL_API, Some(api)), destination: function };
            self.connect(api, [&id, ""], node, connection, &["Write"]);
        }
    }

    /// Adds the role of a data source, and the policy of the connector that lets it reach `destination`.
    fn data_source(
        &mut self,
        api: &'a Resource<'a>,
        id: [&str; 2],
        connector: &str,
        node: Node<'a>,
        destination: End<'a>,
    ) {
        let id = [api.name, id[0], id[1]].concat();
        let role = self.add(api, &[&id, "Role"], ROLE, node);
        self.define(role, |make| value!(make, {"AssumeRolePolicyDocument": trust(make, SERVICE)}));
        let permissions = match at(node, "Permissions") {
            Some(written) if !written.is_empty() => written.items().filter_map(Node::text).collect(),
            _ => vec!["Read", "Write"],
        };
        let connection = Connection { source: End::of(DATA_SOURCE, Some(role)), destination };
        self.connect(api, [&(id + connector), ""], node, connection, &permissions);
    }
}

/// Unknown where it is missing, which SAM's schema reports.
fn required<'a>(make: Make<'a>, map: Node<'a>, key: &str) -> Value<'a> {
    map.get(key).map_or(make.unknown(), |node| make.scope.eval(node))
}

fn table_arn<'a>(make: Make<'a>, source: Node<'a>) -> Value<'a> {
    if let Some(arn) = source.get("TableArn") {
        return make.scope.eval(arn);
    }
    let region = source.get("Region").map_or(make.value(Pseudo::Region), |region| make.scope.eval(region));
    let parts = [("Region", region), ("Name", required(make, source, "TableName"))];
    make.sub("arn:${AWS::Partition}:dynamodb:${Region}:${AWS::AccountId}:table/${Name}", &parts)
}
