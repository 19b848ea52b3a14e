//! What APIs generate, and the APIs that events generate.

use stackproof_syntax::Node;

use super::api_properties::{authorizer_permission, deployment, http_api, http_stage, rest_api, rest_stage};
use super::functions::PERMISSION;
use super::generator::{Ending, Generator};
use super::written::is_expanded;
use super::{HTTP_API, REST_API};
use crate::Resource;
use crate::vocabulary::sam::{API_EVENTS, ApiEvent};

impl Resource<'_> {
    /// Whether the transform writes this API's routes from the events that name it.
    pub fn is_defined_by_events(&self) -> bool {
        let is_merged = self.written("MergeDefinitions").and_then(|flag| flag.text()) == Some("true");
        matches!(self.type_name, REST_API | HTTP_API)
            && (self.origin.is_some()
                || self.written("DefinitionUri").is_none() && (is_merged || self.written("DefinitionBody").is_none()))
    }
}

/// Whether SAM lets the API invoke the authorizer's function: a REST API by default, an HTTP API on request.
fn is_permitted(api: &Resource, authorizer: Node) -> bool {
    let is_on = |name| authorizer.get(name).and_then(Node::text).is_some_and(|flag| flag.eq_ignore_ascii_case("true"));
    if api.type_name == REST_API {
        !is_on("DisableFunctionDefaultPermissions")
    } else {
        is_on("EnableFunctionDefaultPermissions")
    }
}

impl<'a> Generator<'a> {
    pub fn implicit_apis(&mut self) {
        for ApiEvent { api_type: type_name, implicit_api: id, .. } in API_EVENTS {
            let Some(callers) = self.callers.remove(type_name) else { continue };
            let sources: Vec<_> = callers.iter().map(|&(owner, ..)| owner).collect();
            let api = self.add_for(&sources, &[id], Ending::Exact, type_name, callers[0].2);
            callers.into_iter().for_each(|(_, target, event)| self.link(api, target, event));
            if api.globals().is_some_and(is_expanded) {
                self.give_up(api);
            }
            self.api(api);
        }
    }

    pub fn api(&mut self, api: &'a Resource<'a>) {
        let properties = if api.type_name == REST_API { rest_api } else { http_api };
        self.replace(api, move |make| properties(make, api));
        self.stage(api);
        for (name, authorizer) in api.written_entries("Auth/Authorizers") {
            if name.starts_with("Fn::") || is_expanded(authorizer) {
                self.give_up(api);
            } else if authorizer.get("FunctionArn").is_some() && is_permitted(api, authorizer) {
                let permission = self.attach(api, &[name, "AuthorizerPermission"], PERMISSION, authorizer);
                self.define(permission, move |make| {
                    authorizer_permission(make, api, &format!("Auth/Authorizers/{name}/FunctionArn"))
                });
            }
        }
        self.domain(api);
        self.usage_plan(api);
    }

    fn stage(&mut self, api: &'a Resource<'a>) {
        let is_rest = api.type_name == REST_API;
        let written = api.written("StageName");
        let name = match written {
            None if is_rest => "Prod",
            None => "$default",
            Some(node) => node.text().unwrap_or_default(),
        };
        let (suffix, ending) = match name {
            // That transform puts a parameter's value in before SAM sees it.
            "" if self.stack.transforms.extends_before_sam => (["", ""], Ending::Unknown),
            "$default" if !is_rest => (["ApiGatewayDefault", "Stage"], Ending::Exact),
            _ if name.chars().all(char::is_alphanumeric) => ([name, "Stage"], Ending::Exact),
            _ => (["", "Stage"], Ending::Hash),
        };
        let node = written.unwrap_or(api.key);
        let type_name = if is_rest { "AWS::ApiGateway::Stage" } else { "AWS::ApiGatewayV2::Stage" };
        let stage = self.add_as(api, &[api.name, suffix[0], suffix[1]], ending, type_name, node);
        self.link(stage, api, node);
        if is_rest {
            let snapshot =
                self.add_as(api, &[api.name, "Deployment"], Ending::Hash, "AWS::ApiGateway::Deployment", node);
            self.link(snapshot, api, node);
            self.define(snapshot, move |make| deployment(make, api));
            self.define(stage, move |make| rest_stage(make, api, snapshot));
        } else {
            self.define(stage, move |make| http_stage(make, api));
        }
    }

    fn domain(&mut self, api: &'a Resource<'a>) {
        let Some(node) = api.written("Domain") else { return };
        let is_private = api.written("Domain/EndpointConfiguration").and_then(|kind| kind.text()) == Some("PRIVATE");
        let (id, domain, suffix, mapping) = match api.type_name {
            HTTP_API => (
                "ApiGatewayDomainNameV2",
                "AWS::ApiGatewayV2::DomainName",
                "ApiMapping",
                "AWS::ApiGatewayV2::ApiMapping",
            ),
            _ if is_private => (
                "ApiGatewayDomainNameV2",
                "AWS::ApiGateway::DomainNameV2",
                "BasePathMapping",
                "AWS::ApiGateway::BasePathMappingV2",
            ),
            _ => (
                "ApiGatewayDomainName",
                "AWS::ApiGateway::DomainName",
                "BasePathMapping",
                "AWS::ApiGateway::BasePathMapping",
            ),
        };
        self.share(api, id, Ending::Hash, domain, node);
        let paths: Vec<_> = match api.written("Domain/BasePath") {
            None => vec![Some("")],
            Some(paths) if paths.items().len() > 0 => paths.items().map(|path| path.text()).collect(),
            Some(path) => vec![path.text()],
        };
        for path in paths {
            match path.map(|path| path.replace(|c: char| !c.is_alphanumeric(), "")) {
                Some(path) => _ = self.attach(api, &[&path, suffix], mapping, node),
                None => self.give_up(api),
            }
        }
        if api.written("Domain/Route53").is_some() {
            self.leave_open(&["RecordSetGroup"]);
        }
        if api.written("Domain/AccessAssociation").is_some() {
            self.leave_open(&["DomainNameAccessAssociation"]);
        }
    }

    fn usage_plan(&mut self, api: &'a Resource<'a>) {
        let Some(node) = api.written("Auth/UsagePlan/CreateUsagePlan") else { return };
        let parts = [
            ("UsagePlan", "AWS::ApiGateway::UsagePlan"),
            ("ApiKey", "AWS::ApiGateway::ApiKey"),
            ("UsagePlanKey", "AWS::ApiGateway::UsagePlanKey"),
        ];
        for (suffix, type_name) in parts {
            match node.text() {
                Some("PER_API") => _ = self.attach(api, &[suffix], type_name, node),
                Some("SHARED") => self.share(api, &format!("Serverless{suffix}"), Ending::Exact, type_name, node),
                Some("NONE") => {}
                _ => self.give_up(api),
            }
        }
    }
}
