//! What crosses between stacks: values, lengths, conditions and witnesses.

use stackproof_diagnostics::{Finding, Level};
use stackproof_engine::Selection;
use stackproof_eval::Deployment;

use crate::project::Project;

const QUEUE: &str = "Resources: {Jobs: {Type: AWS::SQS::Queue}}";

/// The errors, and the warnings about links.
fn check(text: &str) -> Vec<Finding> {
    let mut findings =
        Project::new(text).check(&stackproof_rules::checker(Selection::default()), &Deployment::default());
    findings.retain(|f| {
        f.level == Level::Error || f.id.starts_with("WP4") || f.id.starts_with("EP4") || !f.notes.is_empty()
    });
    findings
}

fn summary(findings: &[Finding]) -> Vec<(&'static str, Level, &str)> {
    findings.iter().map(|finding| (finding.rule.name, finding.level, finding.location.file.as_str())).collect()
}

fn witness(finding: &Finding) -> String {
    let pairs = finding.reproduction.as_ref().unwrap().witness.parameters.iter();
    pairs.map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
}

fn nest(name: &str, file: &str, parameters: &str) -> String {
    format!(
        "  {name}: {{Type: AWS::CloudFormation::Stack, Properties: {{TemplateURL: {file}, Parameters: {{{parameters}}}}}}}\n"
    )
}

#[test]
fn a_witness_two_levels_down_is_in_the_parameters_of_the_root() {
    let findings = check(&format!(
        "Parameters: {{Stage: {{Type: String, Default: dev, AllowedValues: [dev, test]}}}}\nResources:\n{}\
         # file: app.yaml\nParameters: {{Env: {{Type: String}}}}\nResources:\n{}\
         # file: jobs.yaml\nParameters: {{Tier: {{Type: String}}}}\nMappings: {{Tuning: {{dev: {{Delay: 0}}}}}}\n\
         {QUEUE}\nOutputs: {{Delay: {{Value: !FindInMap [Tuning, !Ref Tier, Delay]}}}}",
        nest("App", "app.yaml", "Env: !Ref Stage"),
        nest("Jobs", "jobs.yaml", "Tier: !Ref Env"),
    ));
    assert_eq!(summary(&findings), [("missing-mapping-key", Level::Error, "jobs.yaml")]);
    assert_eq!(witness(&findings[0]), "Stage=test");
    let files: Vec<_> = findings[0].related.iter().map(|related| related.location.file.as_str()).collect();
    assert!(files.contains(&"app.yaml") && files.contains(&"t.yaml"), "{files:?}");
}

#[test]
fn a_child_used_fifty_times_reports_its_fault_once() {
    let uses: String = (0..50).map(|n| nest(&format!("Use{n}"), "child.yaml", "")).collect();
    let findings =
        check(&format!("Resources:\n{uses}# file: child.yaml\n{QUEUE}\nOutputs: {{A: {{Value: !Ref Job}}}}"));
    assert_eq!(summary(&findings), [("undefined-name", Level::Error, "child.yaml")]);
}

#[test]
fn the_length_of_a_joined_list_survives_the_boundary() {
    let child = |index| {
        format!(
            "# file: child.yaml\nParameters: {{Ids: {{Type: CommaDelimitedList}}}}\n{QUEUE}\nOutputs: {{A: {{Value: !Select [{index}, !Ref Ids]}}}}"
        )
    };
    let parent = format!(
        "Resources:\n  Vpc: {{Type: AWS::EC2::InternetGateway}}\n{}",
        nest("Use", "child.yaml", "Ids: !Join [',', [!Ref Vpc, b]]")
    );
    assert_eq!(summary(&check(&(parent.clone() + &child(1)))), []);
    assert_eq!(summary(&check(&(parent + &child(2)))), [("select-out-of-range", Level::Error, "child.yaml")]);
}

#[test]
fn a_refused_value_sets_off_nothing_in_the_child() {
    let findings = check(&format!(
        "Resources:\n{}# file: child.yaml\nParameters: {{Tier: {{Type: String, AllowedValues: [dev]}}}}\n\
         Mappings: {{Tuning: {{dev: {{Delay: 0}}}}}}\n{QUEUE}\nOutputs: {{A: {{Value: !FindInMap [Tuning, !Ref Tier, Delay]}}}}",
        nest("Use", "child.yaml", "Tier: live"),
    ));
    assert_eq!(summary(&findings), [("refused-by-child", Level::Error, "t.yaml")]);
}

#[test]
fn an_import_is_judged_as_firmly_as_its_link() {
    let project = |import, export| {
        format!(
            "Parameters: {{Net: {{Type: String}}}}\n{QUEUE}\n\
             Outputs: {{A: {{Value: !Select [2, !Split [',', {{Fn::ImportValue: {import}}}]]}}}}\n\
             # file: net.yaml\n{QUEUE}\nOutputs: {{Ids: {{Value: 'a,b', Export: {{Name: {export}}}}}}}"
        )
    };
    assert_eq!(summary(&check(&project("net-Ids", "net-Ids"))), [("select-out-of-range", Level::Error, "t.yaml")]);
    let likely = check(&project("!Sub '${Net}-Ids'", "!Sub '${AWS::StackName}-Ids'"));
    assert_eq!(summary(&likely), [("select-out-of-range", Level::Warning, "t.yaml")]);
    assert_eq!(likely[0].notes, ["this assumes that the export is the one in `net.yaml`"]);
    assert_eq!(summary(&check(&project("elsewhere-Subnets", "net-Ids"))), []);
}

#[test]
fn included_entries_are_declared_and_checked() {
    let project = |delay| {
        format!(
            "Resources:\n  Fn::Transform: {{Name: AWS::Include, Parameters: {{Location: part.yaml}}}}\n\
             Outputs: {{A: {{Value: !Ref Jobs}}}}\n\
             # file: part.yaml\nJobs: {{Type: AWS::SQS::Queue, Properties: {{DelaySeconds: {delay}}}}}"
        )
    };
    assert_eq!(summary(&check(&project(5))), []);
    assert_eq!(summary(&check(&project(5000))), [("invalid-value", Level::Error, "part.yaml")]);
}

#[test]
fn an_import_leads_to_its_resource_however_many_are_read_and_wherever_it_is_made() {
    let each = |line: &dyn Fn(&str) -> String| (0..20).map(|n| line(&format!("Q{n}"))).collect::<String>();
    let uses = each(&|id| {
        format!(
            "  {id}: {{Type: AWS::EC2::Subnet, Properties: {{CidrBlock: 10.0.0.0/24, VpcId: !ImportValue {id}}}}}\n"
        )
    });
    let outputs = each(&|id| format!("  {id}: {{Value: !GetAtt {id}.Arn, Export: {{Name: {id}}}}}\n"));
    let written = each(&|id| format!("  {id}: {{Type: AWS::SQS::Queue}}\n"));
    let looped = format!(
        "  Fn::ForEach::Q: [Id, [{}], {{'${{Id}}': {{Type: AWS::SQS::Queue}}}}]\n",
        each(&|id| format!("{id},"))
    );
    for resources in [written, looped] {
        let findings = check(&format!(
            "Resources:\n{uses}# file: queues.yaml\nTransform: AWS::LanguageExtensions\n\
             Resources:\n{resources}Outputs:\n{outputs}"
        ));
        assert_eq!(summary(&findings), [("wrong-reference", Level::Error, "t.yaml"); 20]);
    }
}
