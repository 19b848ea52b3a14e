//! Paths that lead out of the project, and files that are not what they seem.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::{CLEAN, Folder, Outcome, WITH_ERROR};

/// Whatever reads it has something to say about `Elsewhere`.
const FOREIGN: &str = "Resources:\n  Elsewhere: {Type: Elsewhere::SQS::Queue, DependsOn: Elsewhere2}\n";

/// A folder with the repository `project` in it, which holds `files` and links to what is beside it.
fn beside_foreign_files(files: &[(&str, &str)]) -> Folder {
    let inside: Vec<_> = files.iter().map(|(name, text)| (format!("project/{name}"), *text)).collect();
    let outside = [("out/t.yaml", FOREIGN), ("out/r.guard", FOREIGN), ("out/lib.rb", "raise 'Elsewhere'")];
    let files = inside.iter().map(|(name, text)| (name.as_str(), *text)).chain(outside);
    let folder = Folder::with(&files.chain([("project/.git/HEAD", "")]).collect::<Vec<_>>());
    folder.link("../out", "project/linked");
    folder.link("../out/t.yaml", "project/link.yaml");
    folder
}

impl Folder {
    fn link(&self, target: &str, name: &str) {
        symlink(target, self.0.path().join(name)).unwrap();
    }

    #[track_caller]
    fn run_in_project(&self, call: &str) -> Outcome {
        let outcome = Outcome::of(self.command(call).current_dir(self.0.path().join("project")), "");
        assert!(!outcome.both_streams().contains("Elsewhere"), "{call}:\n{}", outcome.both_streams());
        assert_eq!(fs::read_to_string(self.0.path().join("out/t.yaml")).unwrap(), FOREIGN);
        outcome
    }
}

#[test]
fn templates_and_deployments_lead_to_nothing_outside() {
    let folder = beside_foreign_files(&[]);
    let absolute = folder.0.path().join("out/t.yaml");
    for path in ["../out/t.yaml", "link.yaml", "linked/t.yaml", absolute.to_str().unwrap()] {
        let parent = format!(
            "Resources:
  Child: {{Type: AWS::CloudFormation::Stack, Properties: {{TemplateURL: {path}}}}}
  Asset:
    Type: AWS::CloudFormation::Stack
    Metadata: {{'aws:asset:path': {path}, 'aws:asset:property': TemplateURL}}
    Properties: {{TemplateURL: 'https://s3.amazonaws.com/assets/1.json'}}
  Fn::Transform: {{Name: AWS::Include, Parameters: {{Location: {path}}}}}\n"
        );
        let files = [
            ("parent.yaml", parent),
            ("t.rb", format!("require_relative '{}'\nCloudFormation do\nend\n", path.replace("t.yaml", "lib"))),
            ("stackproof.toml", format!("[[stacks]]\ntemplate = '{path}'\nparameter-files = ['{path}']\n")),
            ("samconfig.toml", format!("[default.deploy.parameters]\ntemplate = '{path}'\n")),
            ("deployment.yaml", format!("template-file-path: {path}\n")),
        ];
        files.iter().for_each(|(name, text)| fs::write(folder.0.path().join("project").join(name), text).unwrap());
        for call in ["check --verbose", "check **/*.yaml", "fix --unsafe", "graph --resources", "render parent.yaml"] {
            folder.run_in_project(call);
        }
    }
}

#[test]
fn a_projects_configuration_names_nothing_outside() {
    let settings = [
        "templates: [../out/t.yaml]",
        "templates: [link.yaml]",
        "templates: ['linked/*.yaml']",
        "parameter_files: [link.yaml]",
        "deployment_files: [link.yaml]",
        "custom_rules: ../out/t.yaml",
        "override_spec: link.yaml",
        "registry_schemas: [/]",
        "baseline: link.yaml",
        "guard: [.]",
    ];
    for setting in settings {
        let outcome = beside_foreign_files(&[(".cfnlintrc", setting)]).run_in_project("check");
        assert!(outcome.status == 1 && outcome.stderr.contains("leads out of the project"), "{setting}");
    }
    let folder = beside_foreign_files(&[(".cfnlintrc", settings[0])]);
    let own =
        Outcome::of(folder.command("check --config-file .cfnlintrc").current_dir(folder.0.path().join("project")), "");
    assert!(own.stdout.contains("Elsewhere"));
}

#[test]
fn a_link_does_not_stand_in_for_a_configuration_or_an_output() {
    for name in [".cfnlintrc", "stackproof.toml", "t.yaml.dot"] {
        let folder = beside_foreign_files(&[("t.yaml", CLEAN)]);
        folder.link("../out/t.yaml", &format!("project/{name}"));
        let outcome = folder.run_in_project("check --build-graph");
        assert!(outcome.status == 1 && outcome.stderr.contains("symbolic link"), "{name}: {}", outcome.stderr);
        folder.run_in_project("graph");
    }
}

#[test]
fn loops_of_links_end() {
    let folder = Folder::with(&[("deep/t.yaml", CLEAN)]);
    [("..", "deep/up"), (".", "deep/self"), ("b.yaml", "a.yaml"), ("a.yaml", "b.yaml")]
        .into_iter()
        .for_each(|(target, name)| folder.link(target, name));
    for call in ["check", "check **/t.yaml"] {
        assert_eq!(folder.run(call).stderr, "Checked 1 file: 0 errors, 0 warnings\n");
    }
    assert_eq!(folder.run("check -f json a.yaml").places(), ["a.yaml:1:1 E0000"]);
}

#[test]
fn an_endless_device_is_refused_in_every_role() {
    let folder = Folder::with(&[("t.yaml", CLEAN)]);
    for flag in ["", "--parameter-files", "--deployment-files", "--config-file", "-z", "-o", "--guard"] {
        if flag == "--guard" && !cfg!(feature = "guard") {
            continue;
        }
        let outcome = folder.run(&format!("check {flag} /dev/zero"));
        assert!(outcome.status != 0 && outcome.both_streams().contains("limit of 10 MB"), "{flag}: {}", outcome.stderr);
    }
}

#[test]
fn a_named_pipe_is_read_only_if_something_writes_to_it() {
    let folder = Folder::with(&[("t.yaml", CLEAN)]);
    let pipe = folder.0.path().join("pipe.yaml");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert_eq!(folder.run("check").status, 0);
    assert!(folder.run("check pipe.yaml").stdout.contains("a pipe that nothing writes to"));
    let piped = Outcome::of(&mut folder.command("check -f json /dev/stdin"), WITH_ERROR);
    assert_eq!(piped.places(), ["/dev/stdin:5:18 E0000"]);
}

#[test]
fn what_cannot_be_read_is_an_error_if_it_is_named_and_else_a_gap() {
    let folder = Folder::with(&[("locked/t.yaml", CLEAN), ("locked.yaml", CLEAN), ("open.yaml", CLEAN)]);
    let set_mode = |mode| {
        for name in ["locked", "locked.yaml"] {
            fs::set_permissions(folder.0.path().join(name), Permissions::from_mode(mode)).unwrap();
        }
    };
    set_mode(0o000);
    // Nothing is closed to root.
    if fs::read(folder.0.path().join("locked.yaml")).is_err() {
        let named = folder.run("check -f json locked locked.yaml open.yaml");
        assert_eq!(named.places(), ["locked.yaml:1:1 E0000", "locked/:1:1 E0000"]);
        assert!(folder.run("check").stderr.contains("Checked 1 file: 0 errors, 0 warnings; 2 parts could not"));
    }
    set_mode(0o700);
}

#[test]
fn a_kill_while_writing_leaves_every_file_whole_and_no_new_template() {
    let large = WITH_ERROR.to_owned() + &"# filler\n".repeat(1000);
    let folder = Folder::with(&[("a.yaml", WITH_ERROR), ("b.yaml", &large)]);
    // Past this size of a file, the system kills the writer.
    let script = ["-c", "ulimit -c 0; ulimit -f 2; exec \"$0\" fix .", env!("CARGO_BIN_EXE_stackproof")];
    assert_eq!(Command::new("sh").args(script).current_dir(folder.0.path()).output().unwrap().status.code(), None);
    assert!(fs::read_dir(folder.0.path()).unwrap().count() > 2);
    assert_eq!(
        ["a.yaml", "b.yaml"].map(|name| fs::read_to_string(folder.0.path().join(name)).unwrap()),
        [WITH_ERROR, &large]
    );
    assert_eq!(folder.run("--list-templates").stdout, "a.yaml\nb.yaml\n");
    assert_eq!(folder.run("fix").status, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_finds_no_room_fails_the_run() {
    let folder = Folder::with(&[("t.yaml", CLEAN)]);
    for call in ["check -f json", "render t.yaml", "graph", "check -f json --output-file /dev/full"] {
        let outcome = Outcome::of(folder.command(call).stdout(fs::File::create("/dev/full").unwrap()), "");
        assert!(outcome.status == 1 && outcome.stderr.contains("No space left"), "{call}: {}", outcome.stderr);
    }
}

#[test]
fn many_named_neighbours_are_told_apart_as_a_few_are() {
    let names: Vec<_> = (0..10).map(|number| format!("app/t{number}.yaml")).collect();
    let files = names.iter().map(|name| (name.as_str(), CLEAN));
    let folder = Folder::with(&Vec::from_iter(files.chain([("app/bad.yaml", WITH_ERROR), ("app/more/t.yaml", CLEAN)])));
    folder.link("bad.yaml", "app/alias.yaml");
    folder.link("app", "linked");
    let paths = format!("{} app/bad.yaml app/alias.yaml app/more app/gone.yaml", names.join(" "));
    let outcome =
        folder.run(&format!("check -f json {paths} {}", paths.replace("app/", "linked/").replace("gone", "t0")));
    let files: Vec<_> = outcome.findings().iter().map(|finding| finding["Filename"].clone()).collect();
    assert_eq!(files, ["app/bad.yaml", "app/gone.yaml"]);
    assert!(outcome.both_streams().contains("Checked 13 files"), "{}", outcome.both_streams());
}
