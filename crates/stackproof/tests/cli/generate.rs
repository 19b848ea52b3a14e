//! The man page and shell completions.

use crate::{Folder, WITH_ERROR};

#[test]
fn each_shell_completes_commands_and_flags() {
    for (shell, registration) in [
        ("bash", "complete -F _stackproof"),
        ("elvish", "arg-completer[stackproof]"),
        ("fish", "complete -c stackproof"),
        ("powershell", "-CommandName 'stackproof'"),
        ("zsh", "#compdef stackproof"),
    ] {
        let outcome = Folder::empty().run(&format!("--generate {shell}"));
        assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""), "{shell}");
        for word in [registration, "explain", "ignore-checks", "errors-only"] {
            assert!(outcome.stdout.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn the_man_page_holds_every_command() {
    let page = Folder::empty().run("--generate man").stdout;
    let section = |name: &str| page.split("\n.SH ").find(|section| section.starts_with(name)).unwrap();
    assert!(page.contains("\n.TH stackproof 1 ") && page.matches("\n.SH OPTIONS").count() == 1, "{page}");
    assert!(section("INPUTS").contains(r"\-\-regions"), "{page}");
    assert!(section("\"STACKPROOF FIX\"").contains(r"\-\-unsafe"), "{page}");
    assert!(section("\"STACKPROOF RULE\"").contains(r"\fBstackproof rule\fR"), "{page}");
    assert!(section("\"EXIT STATUS\"").contains("2 for errors"), "{page}");
}

#[test]
fn an_unknown_shell_is_a_wrong_call() {
    let outcome = Folder::empty().run("--generate tcsh");
    assert!(outcome.status == 1 && outcome.stderr.contains("man, bash"), "{}", outcome.stderr);
}

#[test]
fn folders_of_these_names_are_still_checked() {
    let folder = Folder::with(&[("man/t.yaml", WITH_ERROR), ("completions/t.yaml", WITH_ERROR)]);
    for name in ["man", "completions"] {
        assert_eq!(folder.run(&format!("{name} -f json")).places(), [format!("{name}/t.yaml:5:18 E0000")]);
    }
}
