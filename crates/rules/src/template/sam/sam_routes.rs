use rustc_hash::FxHashMap;

use super::{FUNCTION, REST_API, STATE_MACHINE, api_of, event_parts, literal};
use crate::prelude::*;

rule! {
    /// An API event has a route that SAM or API Gateway refuses.
    ///
    /// One API cannot have the same method and path twice, whatever the conditions of the functions. Paths that differ
    /// only in the name of a variable clash as well.
    ///
    /// ```diff
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Resources:
    ///     Worker:
    ///       Type: AWS::Serverless::Function
    ///       Properties:
    ///         CodeUri: worker/
    ///         Handler: app.main
    ///         Runtime: python3.14
    ///         Events:
    ///           List: {Type: Api, Properties: {Path: /orders, Method: get}}
    /// -         Add: {Type: Api, Properties: {Path: /orders, Method: GET}}
    /// +         Add: {Type: Api, Properties: {Path: /orders, Method: post}}
    /// ```
    ///
    /// ```diff EP5500
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Resources:
    ///     Worker:
    ///       Type: AWS::Serverless::Function
    ///       Properties:
    ///         CodeUri: worker/
    ///         Handler: app.main
    ///         Runtime: python3.14
    ///         Events:
    ///           Show: {Type: Api, Properties: {Path: "/orders/{id}", Method: get}}
    /// -         Lines: {Type: Api, Properties: {Path: "/orders/{order}/lines", Method: get}}
    /// +         Lines: {Type: Api, Properties: {Path: "/orders/{id}/lines", Method: get}}
    /// ```
    name: "sam-routes",
    ids: ["E0001", "EP5500"],
    aws: [
        "API method {method} defined multiple times for path",
        "Api Event must have a String specified for",
        "of this resource already has a variable path part",
        "Resource's path part only allow a-zA-Z0-9._-",
        "cannot have a child resource",
    ],
    hooks: [Hook::Stack(check)],
}

#[derive(Default)]
struct Routes<'a> {
    /// By API, path and method.
    methods: FxHashMap<(&'a str, &'a str, String), Node<'a>>,
    /// The variable that follows each path of an API, and the path that has it.
    variables: FxHashMap<(&'a str, &'a str), (&'a str, Case<'a>)>,
}

fn check<'a>(cx: &Context<'a>) {
    if !cx.stack.transforms.serverless {
        return;
    }
    let mut routes = Routes::default();
    let owners = cx.stack.resources().filter(|it| matches!(it.type_name, FUNCTION | STATE_MACHINE));
    for event in owners.filter(|owner| !owner.is_pattern).flat_map(|owner| owner.properties().at_path("Events/*")) {
        let Some((kind, properties)) = event_parts(event) else { continue };
        let Some(api) = api_of(cx.stack, kind, properties) else { continue };
        match (properties.field("Path"), properties.field("Method")) {
            (Some(path), Some(method)) => routes.add(cx, api, path, method),
            (Some(one), None) | (None, Some(one)) if kind == "HttpApi" && !properties.node().is_damaged() => {
                cx.error(one.key(), "`Path` and `Method` go together")
                    .check("path-and-method")
                    .help("leave both out for the default route");
            }
            _ => {}
        }
    }
}

impl<'a> Routes<'a> {
    fn add(&mut self, cx: &Context<'a>, api: &'a Resource<'a>, path: Case<'a>, method: Case<'a>) {
        for part in [path, method].into_iter().filter(|_| !cx.stack.transforms.language_extensions) {
            if let Some(function) = part.value.function().filter(|&function| function != Function::Transform) {
                cx.error(part.node(), format_args!("SAM does not evaluate `{function}` in a route"))
                    .check("function")
                    .help("use plain text, or put `AWS::LanguageExtensions` before the SAM transform");
            }
        }
        let (Some(text), Some(verb), true) = (literal(path), literal(method), api.is_defined_by_events()) else {
            return;
        };
        if let Some(first) = self.methods.insert((api.name, text, verb.to_ascii_uppercase()), path.node()) {
            let message =
                format_args!("{} already has the route `{} {text}`", quote(api.name), verb.to_ascii_uppercase());
            cx.error(path.node(), message).check("repeated").related(first, "first here");
        } else if api.type_name == REST_API {
            self.check_segments(cx, api, path, text);
        }
    }

    fn check_segments(&mut self, cx: &Context<'a>, api: &'a Resource<'a>, path: Case<'a>, text: &'a str) {
        let mut start = 0;
        for segment in text.split('/') {
            let (parent, rest) = (&text[..start], &text[start + segment.len()..]);
            start += segment.len() + 1;
            let at = || At::from(path).text(segment);
            if !(segment.starts_with('{') && segment.ends_with('}')) {
                if segment.contains(['{', '}', '*', '?', ' ']) {
                    cx.error(at(), format_args!("{} is not a valid path segment", quote(segment))).check("path-part").id("EP5500").help(
                        "a path parameter is a whole segment, as in `{id}` or `{proxy+}`, and a route has no query string",
                    );
                    return;
                }
            } else if segment.ends_with("+}") {
                if rest.len() > 1 {
                    cx.error(at(), format_args!("nothing can follow {}", quote(segment)))
                        .check("below-greedy-path")
                        .id("EP5500");
                }
            } else {
                let (name, first) = *self.variables.entry((api.name, parent)).or_insert((segment, path));
                if name != segment {
                    cx.error(
                        at().when(first.when),
                        format_args!("the path parameter after {} is already named {}", quote(parent), quote(name)),
                    )
                    .check("variable-name")
                    .id("EP5500")
                    .related(first.node(), "here")
                    .help("use one name for both");
                    return;
                }
            }
        }
    }
}
