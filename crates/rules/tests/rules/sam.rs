//! SAM: what is generated can be named, cycles are the transform's own, and `Globals` count once.

use stackproof_diagnostics::Level;
use stackproof_engine::Selection;
use stackproof_eval::Deployment;
use stackproof_syntax::Document;

const HEAD: &str = "Transform: AWS::Serverless-2016-10-31
Parameters: {Stage: {Type: String, AllowedValues: [test, live], Default: test}}
Conditions: {IsLive: !Equals [!Ref Stage, live]}
";
const CODE: &str = "CodeUri: src/, Handler: app.main, Runtime: python3.14";
const GET: &str = "Events: {Get: {Type: Api, Properties: {Path: /, Method: get}}}";
const UPLOAD: &str = "Events: {Put: {Type: S3, Properties: {Bucket: !Ref Files, Events: 's3:ObjectCreated:*'}}}";
const FILES: &str = "  Files: {Type: AWS::S3::Bucket}\n";

fn errors(text: &str) -> Vec<&'static str> {
    let document = Document::parse("t.yaml", format!("{HEAD}{text}"));
    let findings = stackproof_rules::checker(Selection::default()).check(&document, &Deployment::default()).findings;
    findings.iter().filter(|finding| finding.level == Level::Error).map(|finding| finding.rule.name).collect()
}

fn function(name: &str, properties: &str) -> String {
    format!("  {name}: {{Type: AWS::Serverless::Function, Properties: {{{properties}}}}}\n")
}

/// The errors of a template with the function `Worker`, and `rest` after it.
fn errors_of(properties: &str, rest: &str) -> Vec<&'static str> {
    errors(&format!("Resources:\n{}{rest}", function("Worker", &format!("{CODE}, {properties}"))))
}

fn output(value: &str) -> String {
    format!("Outputs:\n  Out:\n    Value: {value}\n")
}

#[test]
fn generated_resources_can_be_named() {
    for (properties, value) in [
        ("", "!GetAtt WorkerRole.Arn"),
        ("AutoPublishAlias: live", "!Ref Worker.Alias"),
        ("AutoPublishAlias: live", "!GetAtt Worker.Version.Version"),
        ("AutoPublishAlias: live", "!GetAtt [Worker.Version, Version]"),
        ("AutoPublishAlias: live", "!Sub '${Worker.Alias} ${Worker.Version.Version} ${WorkerAliaslive}'"),
        ("AutoPublishAlias: live", "!Ref WorkerVersion0123abcdef"),
        ("AutoPublishAlias: !Ref Stage", "!Ref WorkerAliastest"),
        ("FunctionUrlConfig: {AuthType: NONE}", "!GetAtt WorkerUrl.FunctionUrl"),
        (GET, "!Sub '${ServerlessRestApi} ${ServerlessRestApi.Stage} ${ServerlessRestApiProdStage}'"),
        (GET, "!GetAtt ServerlessRestApi.RootResourceId"),
        ("Events: {All: {Type: HttpApi}}", "!GetAtt ServerlessHttpApi.ApiEndpoint"),
    ] {
        assert_eq!(errors_of(properties, &output(value)), [""; 0], "{value}");
    }
}

#[test]
fn what_is_not_generated_cannot_be_named() {
    for (properties, value, rule) in [
        ("", "!GetAtt WorkerRol.Arn", "undefined-name"),
        ("", "!GetAtt WorkerRole.Name", "unknown-attribute"),
        ("", "!Ref Worker.Alias", "undefined-name"),
        ("", "!Sub '${Worker.Version}'", "unknown-attribute"),
        ("", "!Ref ServerlessRestApi", "undefined-name"),
        ("Role: !ImportValue role", "!Ref WorkerRole", "undefined-name"),
        (GET, "!Ref ServerlessHttpApi", "undefined-name"),
        (GET, "!Ref ServerlessRestApiDeployment", "undefined-name"),
    ] {
        assert_eq!(errors_of(properties, &output(value)), [rule], "{value}");
    }
}

#[test]
fn generated_resources_have_their_source_s_condition() {
    let worker = function("Worker", &format!("{CODE}, {GET}")).replace("{Type: AWS", "{Condition: IsLive, Type: AWS");
    for value in ["!Ref WorkerRole", "!Ref ServerlessRestApi"] {
        assert_eq!(errors(&format!("Resources:\n{worker}{}", output(value))), ["absent-resource"]);
    }
}

#[test]
fn cycles_are_those_of_the_transformed_template() {
    let variable = |value: &str| format!("Environment: {{Variables: {{NAME: {value}}}}}");
    let policy = "Policies: [S3ReadPolicy: {BucketName: !Ref Files}]";
    for properties in [
        format!("{UPLOAD}, {policy}"),
        format!("{UPLOAD}, {}", variable("!Ref Files")),
        format!("{GET}, {}", variable("!Ref ServerlessRestApi")),
        "Policies: [LambdaInvokePolicy: {FunctionName: !Ref Worker}]".to_owned(),
    ] {
        assert_eq!(errors_of(&properties, FILES), ["circular-dependency"], "{properties}");
    }
    for properties in [UPLOAD, policy, &variable("!GetAtt WorkerRole.Arn")] {
        assert_eq!(errors_of(properties, FILES), [""; 0], "{properties}");
    }
    let topic = "  News: {Type: AWS::SNS::Topic, DependsOn: Worker}\n";
    assert_eq!(errors_of("Events: {Item: {Type: SNS, Properties: {Topic: !Ref News}}}", topic), [""; 0]);
}

#[test]
fn globals_are_merged_and_their_faults_reported_once() {
    let two = format!("Resources:\n{}{}", function("A", ""), function("B", "Timeout: 5"));
    let with = |globals: &str| errors(&format!("Globals: {{Function: {{{globals}}}}}\n{two}"));
    assert_eq!(with(CODE), [""; 0]);
    assert_eq!(with(&format!("{CODE}, Description: !Ref Stag")), ["undefined-name"]);
    assert_eq!(with(&format!("{CODE}, MemorySize: [1]")), ["wrong-type"]);
    assert_eq!(with(&CODE.replace("Runtime", "Runtme")), ["sam-globals"]);
    assert_eq!(with(&format!("{CODE}, Description: !Ref A")), ["circular-dependency"]);
}

#[test]
fn ignored_globals_are_not_inherited() {
    let image = function("Worker", "PackageType: Image, ImageUri: repo/app");
    let with = |worker: &str| errors(&format!("Globals: {{Function: {{Runtime: python3.14}}}}\nResources:\n{worker}"));
    assert_eq!(with(&image), ["sam-function-code"]);
    for ignored in ["'*'", "[Runtime]"] {
        assert_eq!(with(&image.replace("{Type:", &format!("{{IgnoreGlobals: {ignored}, Type:"))), [""; 0]);
    }
}

#[test]
fn the_implicit_api_takes_its_settings_from_globals() {
    assert_eq!(errors_of(GET, "Globals: {Api: {Cors: '*'}}"), ["sam-api-settings"]);
    let guarded = GET.replace("Method: get", "Method: get, Auth: {Authorizer: Users}");
    assert_eq!(errors_of(&guarded, ""), ["sam-authorizer"]);
    let globals = "Globals: {Api: {Auth: {Authorizers: {Users: {UserPoolArn: !ImportValue pool}}}}}";
    assert_eq!(errors_of(&guarded, globals), [""; 0]);
}

#[test]
fn events_are_checked_like_the_resources_that_they_become() {
    for (kind, wrong, right) in [
        ("Schedule", "Schedule: rate(1 hours)", "Schedule: rate(1 hour)"),
        ("ScheduleV2", "ScheduleExpression: cron(0 8 * * *)", "ScheduleExpression: 'cron(0 8 * * ? *)'"),
        ("EventBridgeRule", "Pattern: {source: shop}", "Pattern: {source: [shop]}"),
    ] {
        let with = |setting| errors_of(&format!("Events: {{On1: {{Type: {kind}, Properties: {{{setting}}}}}}}"), "");
        assert_eq!((with(wrong).len(), with(right).len()), (1, 0), "{kind}");
    }
}

#[test]
fn globals_take_what_the_transform_takes_beyond_its_schema() {
    for global in [
        "AutoPublishAliasAllProperties: true",
        "CodeSigningConfigArn: !ImportValue signing",
        "FileSystemConfigs: !Ref AWS::NoValue",
        "FunctionUrlConfig: {AuthType: NONE}",
    ] {
        let text = format!("Globals:\n  Function:\n    {global}\nResources:\n{}", function("Worker", CODE));
        assert_eq!(errors(&text), [""; 0], "{global}");
    }
}

#[test]
fn a_key_beside_the_type_of_an_event_does_not_fail() {
    let event = |key| format!("Events: {{Get: {{Type: Api, {key}: IsLive, Properties: {{Path: /, Method: get}}}}}}");
    assert_eq!(errors_of(&event("Condition"), ""), [""; 0]);
}

#[test]
fn one_text_stands_for_a_list_only_where_the_transform_wraps_it() {
    let domain = "DomainName: api.example.com, CertificateArn: !ImportValue certificate";
    for (type_name, properties, expected) in [
        ("HttpApi", format!("Domain: {{{domain}, BasePath: orders}}"), &[][..]),
        ("HttpApi", format!("Domain: {{{domain}, BasePath: {{orders: v1}}}}"), &["wrong-type"]),
        ("Api", "Auth: {ResourcePolicy: {IpRangeWhitelist: 192.0.2.0/24}}".to_owned(), &[]),
        ("Api", "Auth: {ResourcePolicy: {AwsAccountWhitelist: !Ref 'AWS::AccountId'}}".to_owned(), &[]),
        ("Api", "Auth: {ResourcePolicy: {AwsAccountWhitelist: '123456789012'}}".to_owned(), &["wrong-type"]),
    ] {
        let api =
            format!("  Front: {{Type: AWS::Serverless::{type_name}, Properties: {{StageName: v1, {properties}}}}}\n");
        let event = format!(
            "Events: {{Get: {{Type: {type_name}, Properties: {{Path: /, Method: get, {}: !Ref Front}}}}}}",
            if type_name == "Api" { "RestApiId" } else { "ApiId" }
        );
        assert_eq!(errors_of(&event, &api), expected, "{properties}");
    }
}

#[test]
fn a_key_that_the_transform_drops_from_an_event_fails_only_as_a_misspelling() {
    let event =
        |key| format!("Events: {{Get: {{Type: Api, Properties: {{Path: /, Method: get, Auth: {{{key}: true}}}}}}}}");
    assert_eq!(errors_of(&event("Public"), ""), [""; 0]);
    assert_eq!(errors_of(&event("ApiKeyRequierd"), ""), ["unknown-property"]);
}

#[test]
fn a_function_is_refused_only_where_the_transform_reads_the_value_itself() {
    let timer = "{Type: Schedule, Properties: {Schedule: rate(1 day)}}";
    let optional = |value: &str| format!("!If [IsLive, {value}, !Ref AWS::NoValue]");
    let upload =
        |events| format!("Events: {{Put: {{Type: S3, Properties: {{Bucket: !Ref Files, Events: {events}}}}}}}");
    for (properties, is_refused) in [
        (format!("Events: {{Tick: {}}}", optional(timer)), true),
        (format!("Events: {}", optional(&format!("{{Tick: {timer}}}"))), true),
        (
            format!("Events: {{Tick: {}}}", timer.replace("rate(1 day)", "!If [IsLive, rate(1 day), rate(2 days)]")),
            false,
        ),
        (format!("DeadLetterQueue: {}", optional("{Type: SQS, TargetArn: !ImportValue failures}")), true),
        (upload("!Sub 's3:ObjectCreated:*'"), true),
        (format!("Description: {}", optional("live")), false),
    ] {
        let expected = Vec::from_iter(is_refused.then_some("sam-written-value"));
        assert_eq!(errors_of(&properties, FILES), expected, "{properties}");
    }
}

#[test]
fn sam_converts_no_text_where_it_reads_a_number_or_a_boolean_itself() {
    let event =
        |setting| format!("Events: {{Jobs: {{Type: SQS, Properties: {{Queue: !ImportValue jobs, {setting}}}}}}}");
    for setting in ["BatchSize: '5'", "Enabled: 'false'", "BatchSize: '{{resolve:ssm:size}}'"] {
        assert_eq!(errors_of(&event(setting), ""), ["sam-written-value"], "{setting}");
    }
    assert_eq!(errors_of(&event("BatchSize: five"), ""), ["wrong-type"]);
    assert_eq!(errors_of(&format!("Timeout: '30', {}", event("BatchSize: 5, Enabled: false")), ""), [""; 0]);
}

#[test]
fn what_the_transform_needs_beyond_its_schema_is_missed() {
    for properties in [
        "Events: {Tick: {Type: Schedule, Properties: {Enabled: true}}}",
        "Events: {Tick: {Type: ScheduleV2, Properties: {State: ENABLED}}}",
        "DeadLetterQueue: {Type: SQS}",
        "AutoPublishAlias: !If [IsLive, live, test]",
    ] {
        assert_eq!(errors_of(properties, ""), ["sam-settings"], "{properties}");
    }
    assert_eq!(errors_of("DeadLetterQueue: {}, DeploymentPreference: {}", ""), [""; 0]);
}
