//! Inputs past each limit, and the page that lists the limits.

use stackproof_eval::Limit;

use crate::{CLEAN, Folder};

const PAGE: &str = include_str!("../../../../../docs/limits.md");

fn is_documented(amount: &str) -> bool {
    PAGE.replace(',', "").contains(&format!("| {amount} "))
}

fn repeated(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}

fn with_metadata(entries: &str) -> String {
    format!("{CLEAN}Metadata:\n{entries}\n")
}

fn with_name(sections: &str, value: &str) -> String {
    format!("{sections}\n{CLEAN}    Properties:\n      QueueName: {value}\n")
}

/// `call` around itself, where `@` stands.
fn nested(call: &str, depth: usize) -> String {
    (0..depth).fold("aaaaaaaa".to_owned(), |inner, _| call.replace('@', &inner))
}

#[track_caller]
fn assert_refused(folder: &Folder, call: &str, limit: &str) -> String {
    let outcome = folder.run(call);
    let said = outcome.both_streams();
    assert!(said.contains(&format!("limit of {limit}")), "{call}: {}", &said[..said.floor_char_boundary(600)]);
    assert!(outcome.status != 0 || call.starts_with("explain"), "{call}");
    assert!(is_documented(limit.split(' ').next().unwrap()), "docs/limits.md lacks {limit}");
    outcome.stdout
}

#[test]
fn the_page_has_each_budget_of_the_evaluator() {
    for limit in Limit::ALL {
        assert!(is_documented(&limit.amount().to_string()), "docs/limits.md lacks {limit}");
    }
}

#[test]
fn every_command_names_the_limit() {
    let link = |at| format!("  C{}: !Not [!Condition C{at}]\n", at + 1);
    let chain = format!("Conditions:\n{}  C0: !Equals [!Ref AWS::Region, a]\n", repeated(1200, |at| link(1199 - at)));
    let templates = [
        ("#".repeat(11 << 20), "10 MB"),
        (with_metadata(&format!(" a: {}", "[".repeat(300))), "200 levels"),
        (format!("{chain}{CLEAN}    Condition: C1200\n"), "1000 levels"),
    ];
    for (template, limit) in templates {
        let folder = Folder::with(&[("t.yaml", template)]);
        for command in ["check", "fix --diff", "render", "graph", "explain failed"] {
            assert_refused(&folder, &format!("{command} t.yaml"), limit);
        }
    }
}

#[test]
fn what_is_too_wide_is_refused_as_it_is_read() {
    let long = "x".repeat(100_000);
    let entries = [
        (repeated(20_001, |at| format!(" k{at}: 1\n")), "20000 keys"),
        (format!(" a: [{}]", "a,".repeat(1_000_000)), "1000000 keys and values"),
        (format!(" a:\n{}", " - {a: 1, a: 1}\n".repeat(25_001)), "25000 syntax errors"),
        (format!(" a: &a {long}\n b: [{}]", "*a, ".repeat(200)), "250000 nodes"),
    ];
    for (entries, limit) in entries {
        assert_refused(&Folder::with(&[("t.yaml", with_metadata(&entries))]), "check t.yaml", limit);
    }
}

#[test]
fn what_multiplies_runs_out_of_steps_and_is_not_rendered() {
    let long = format!("Parameters:\n  P: {{Type: String, Default: {}}}", "x".repeat(400_000));
    let table = format!("Mappings:\n  M: {{a: {{b: [{}]}}}}", "x,".repeat(10_000));
    let firsts = |list: &str, count| format!("!Join ['', [{}]]", format!("!Select [0, {list}],").repeat(count));
    let templates = [
        with_name("", &nested("{Fn::Sub: ['${a}${a}', {a: @}]}", 60)),
        with_name("", &nested("{Fn::Join: [aaaaaaaa, {Fn::Split: [a, @]}]}", 40)),
        with_name(&long, &firsts("[a, !Ref P]", 300)),
        with_name(&table, &firsts("!FindInMap [M, a, b]", 200)),
    ];
    for template in templates {
        assert_eq!(assert_refused(&Folder::with(&[("t.yaml", template)]), "render t.yaml", "10000000 evaluation"), "");
    }
    // In a check the parameter is open, and its default is one of its values.
    let uses = format!("{long}\n{CLEAN}    Metadata: {{Uses: [{}]}}\n", "!Ref P, ".repeat(300));
    assert_refused(&Folder::with(&[("t.yaml", uses)]), "check t.yaml", "10000000 evaluation");
}

#[test]
fn a_loop_pays_for_the_size_of_what_it_repeats() {
    let keys = repeated(5_000, |at| format!("k{at}: x, "));
    let items = repeated(9_000, |at| format!("a{at}, "));
    for body in [format!("'k${{I}}': {{{keys}}}"), format!("'k${{I}}': [{}]", "x, ".repeat(5_000)), keys] {
        let metadata = with_metadata(&format!(" Fn::ForEach::Many: [I, [{items}], {{{body}}}]"));
        let folder = Folder::with(&[("t.yaml", format!("Transform: AWS::LanguageExtensions\n{metadata}"))]);
        assert_refused(&folder, "check t.yaml", "10000000 evaluation");
    }
}

#[test]
fn a_mapping_that_looks_itself_up_is_one_error() {
    let table = "Mappings:\n  M: {a: {b: !Join ['', [!FindInMap [M, a, b], !FindInMap [M, a, b]]]}}";
    let outcome = Folder::with(&[("t.yaml", with_name(table, "!FindInMap [M, a, b]"))]).run("check -f parseable");
    let [line] = outcome.stdout.lines().collect::<Vec<_>>()[..] else { panic!("{}", outcome.stdout) };
    assert!(line.starts_with("t.yaml:2:") && line.contains("E7001"), "{line}");
}

#[test]
fn findings_stop_at_their_limit() {
    let template = format!("{CLEAN}    Properties:\n      Tags: [{}]\n", "a,".repeat(30_000));
    let lines = assert_refused(&Folder::with(&[("t.yaml", template)]), "check -f parseable", "25000 findings");
    assert_eq!(lines.lines().count(), 25_001);
}

#[test]
#[cfg_attr(not(feature = "cfndsl"), ignore = "needs a Cargo feature")]
fn ruby_has_its_own_limits() {
    let programs = [
        ("(1..100000).each { |a| (1..100000).each { |b| a + b } }".to_owned(), "400000 steps"),
        ("a = 'x' * 2000000".to_owned(), "1048576 bytes"),
        ("a = []; 200.times { a = [a] }; Metadata(a)".to_owned(), "100 levels"),
    ];
    for (body, limit) in programs {
        assert_refused(&Folder::with(&[("t.rb", format!("CloudFormation do\n{body}\nend\n"))]), "check t.rb", limit);
    }
}
