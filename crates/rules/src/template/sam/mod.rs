//! What the SAM transform refuses, and what the resources that it generates do.

mod sam_always_enabled;
mod sam_api_settings;
mod sam_authorizer;
mod sam_cognito_trigger;
mod sam_conditional_policy;
mod sam_connector;
mod sam_definition;
mod sam_event_source;
mod sam_function_code;
mod sam_gateway_response;
mod sam_generated_id;
mod sam_globals;
mod sam_graphql;
mod sam_ignored_policies;
mod sam_key_without_transform;
mod sam_policy_template;
mod sam_polled_source;
mod sam_routes;
mod sam_settings;
mod sam_source_access;
mod sam_websocket;
mod sam_written_value;
pub(crate) mod schema_gaps;
mod strict_places;
mod written;

pub(crate) use sam_generated_id::advice_on_name;
use stackproof_engine::Lint;
use stackproof_eval::vocabulary::sam::{ApiEvent, FUNCTION, HTTP_API, REST_API, STATE_MACHINE};

use crate::prelude::*;

pub static LINTS: &[&Lint] = &[
    &sam_always_enabled::LINT,
    &sam_api_settings::LINT,
    &sam_authorizer::LINT,
    &sam_cognito_trigger::LINT,
    &sam_conditional_policy::LINT,
    &sam_connector::LINT,
    &sam_definition::LINT,
    &sam_event_source::LINT,
    &sam_function_code::LINT,
    &sam_gateway_response::LINT,
    &sam_generated_id::LINT,
    &sam_globals::LINT,
    &sam_graphql::LINT,
    &sam_ignored_policies::LINT,
    &sam_policy_template::LINT,
    &sam_polled_source::LINT,
    &sam_routes::LINT,
    &sam_settings::LINT,
    &sam_key_without_transform::LINT,
    &sam_source_access::LINT,
    &sam_websocket::LINT,
    &sam_written_value::LINT,
];

/// The type of an event and its properties.
fn event_parts(event: Case<'_>) -> Option<(&str, Case<'_>)> {
    let properties = event.field("Properties").filter(|properties| matches!(properties.value.kind, Kind::Map(_)))?;
    Some((event.field("Type")?.text()?, properties))
}

/// The text of a value that is spelt out. The transform evaluates no functions.
fn literal(case: Case<'_>) -> Option<&str> {
    case.text().filter(|_| case.is_literal())
}

/// The API that an `Api` or `HttpApi` event adds its route to.
fn api_of<'a>(stack: &'a Stack<'a>, kind: &str, properties: Case<'a>) -> Option<&'a Resource<'a>> {
    let event = ApiEvent::of(kind)?;
    let api = match properties.field(event.property) {
        Some(named) => named.resource().map(Resource::as_written).or_else(|| stack.resource(literal(named)?)),
        None => stack.generated_resource(event.implicit_api),
    };
    api.filter(|api| api.type_name == event.api_type)
}
