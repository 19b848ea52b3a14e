//! Flags and exit statuses.

use crate::{CLEAN, Folder, WITH_ERROR, WITH_WARNING};

fn templates() -> Folder {
    Folder::with(&[("clean.yaml", CLEAN), ("error.yaml", WITH_ERROR), ("warning.yaml", WITH_WARNING)])
}

#[test]
fn the_status_has_a_bit_for_each_level() {
    let folder = templates();
    for (call, status) in [("clean.yaml", 0), ("error.yaml", 2), ("warning.yaml", 4), ("error.yaml warning.yaml", 6)] {
        assert_eq!(folder.run(call).status, status, "{call}");
        assert_eq!(folder.run(&format!("check {call}")).status, status, "check {call}");
    }
}

#[test]
fn cfn_lints_command_lines_work() {
    let folder = templates();
    for call in [
        "--regions us-east-1 eu-west-1 --ignore-checks W E3 --include-checks I9 --format json -- error.yaml",
        "error.yaml -f json -r us-east-1,eu-west-1 -i W,E3",
        "-f json -t error.yaml",
    ] {
        assert_eq!(folder.run(call).places(), ["error.yaml:5:18 E0000"], "{call}");
    }
}

#[test]
fn rules_are_ignored_by_name_id_or_prefix() {
    let folder = templates();
    for (rule, status) in [("duplicate-key", 2), ("malformed-file", 4), ("E0000", 0), ("E0", 0)] {
        assert_eq!(folder.run(&format!("--ignore-checks {rule} -- error.yaml warning.yaml")).status, status, "{rule}");
    }
}

#[test]
fn a_wrong_call_exits_with_1_and_says_why() {
    let folder = templates();
    for (call, hint) in [
        ("--no-such-flag", "--no-such-flag"),
        ("--format xml clean.yaml", "text, json"),
        ("--regions eu-wset-1 -- clean.yaml", "did you mean `eu-west-1`?"),
        ("--parameters A=b clean.yaml", "put `--` before paths"),
        ("rule duplicate-kye", "did you mean `duplicate-key`?"),
    ] {
        let outcome = folder.run(call);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (1, ""), "{call}");
        assert!(outcome.stderr.contains(hint), "{call}: {}", outcome.stderr);
    }
}

#[test]
fn the_version_names_the_schemas() {
    let outcome = Folder::empty().run("--version");
    assert_eq!(outcome.status, 0);
    assert!(outcome.stdout.contains(stackproof_schema::schema_date()), "{}", outcome.stdout);
}

#[test]
fn the_summary_counts_and_verbose_lists_what_was_not_checked() {
    let with_module = "Resources:\n  Site:\n    Type: Acme::Web::Site::MODULE\n";
    let folder = Folder::with(&[("error.yaml", WITH_ERROR), ("warning.yaml", WITH_WARNING), ("odd.yaml", with_module)]);
    let summary = "Checked 3 files: 1 error, 1 warning; 1 part could not be checked";
    assert_eq!(folder.run("").stderr, format!("{summary} (see --verbose); `stackproof fix` would repair 1\n"));
    let listed = folder.run("--verbose").stderr;
    assert!(
        listed.starts_with("odd.yaml:") && listed.contains("not checked: what a macro or module makes"),
        "{listed}"
    );
}

#[test]
fn a_closed_pipe_keeps_the_status() {
    let folder = templates();
    for (call, status) in
        [("error.yaml", 2), ("-f json error.yaml", 2), ("rule --all", 0), ("--generate zsh", 0), ("--help", 0)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(call);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(status), "{call}");
    }
}

#[test]
fn cfn_lints_flags_decide_the_status() {
    let folder = templates();
    for (call, status) in [
        ("--non-zero-exit-code error *.yaml", 2),
        ("--non-zero-exit-code warning *.yaml", 6),
        ("--non-zero-exit-code none *.yaml", 0),
        ("-t *.yaml --ignore-templates e*", 4),
        ("--ignore-templates * -t error.yaml", 0),
        ("absent/*.yaml", 2),
        ("-b absent/*.yaml error.yaml", 0),
        ("-D -I -e -f quiet -f json --ignore-check W9 -- clean.yaml", 0),
    ] {
        assert_eq!(folder.run(call).status, status, "{call}");
    }
}

#[test]
fn what_cannot_apply_fails() {
    for (call, hint) in [
        ("clean.yaml --append-rules rules", "cannot run"),
        ("--update-iam-policies", "do not apply"),
        ("clean.yaml -x E3012", "ID:KEY=VALUE"),
        ("clean.yaml --deployment-files live.yaml", "give no path"),
    ] {
        let outcome = templates().run(call);
        assert!(outcome.status == 1 && outcome.stderr.contains(hint), "{call}: {}", outcome.stderr);
    }
}

#[test]
fn rules_and_templates_are_listed_and_graphs_written() {
    let folder = templates();
    assert!(folder.run("-l").stdout.contains("\nE3012: wrong-type\n"));
    assert_eq!(folder.run("-L **/*.yaml --ignore-templates error.yaml").stdout, "clean.yaml\nwarning.yaml\n");
    assert_eq!(folder.run("-g clean.yaml").status, 0);
    let graph = std::fs::read_to_string(folder.0.path().join("clean.yaml.dot")).unwrap();
    assert!(graph.starts_with("digraph") && graph.contains("Jobs"), "{graph}");
}
