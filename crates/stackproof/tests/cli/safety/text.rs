//! Text that a terminal or a CI runner would act on.

use serde_json::json;

use crate::Folder;

const HOSTILE: &str = "\u{1b}[31m\u{9b}\u{202e}\r\n::set-output name=a::b ##[error]c ##vso[task.complete]`'\"";

#[test]
fn neither_a_template_nor_its_name_gives_commands() {
    let template = json!({
        "Parameters": { "Delay": { "Type": "String", "Default": "1", "AllowedValues": ["1", HOSTILE] } },
        "Resources": {
            HOSTILE: { "Type": "AWS::SQS::Queue", "Properties": { HOSTILE: 1, "DelaySeconds": { "Ref": "Delay" } } },
            "Other": { "Type": HOSTILE, "DependsOn": HOSTILE },
        },
    });
    let name = if cfg!(unix) { format!("::set-output{HOSTILE}.json") } else { "other.json".to_owned() };
    let folder = Folder::with(&[(&name, template.to_string()), ("t.json", template.to_string())]);
    // A diff and rendered YAML are a file's own text, which only a terminal gets stand-ins for.
    let is_verbatim = |call: &str| call.starts_with("fix") || call.ends_with("yaml");
    for (call, said) in folder.every_output("t.json", "").into_iter().filter(|(call, _)| !is_verbatim(call)) {
        assert!(said.contains("set-output") || call.starts_with("explain"), "{call}:\n{said}");
        assert!(!said.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\r']), "{call}:\n{said}");
        assert!(!said.contains("##[") && !said.contains("##vso["), "{call}:\n{said}");
        assert!(!said.lines().any(|line| line.trim_start().starts_with("::set-output")), "{call}:\n{said}");
    }
}
