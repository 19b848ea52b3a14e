use crate::prelude::*;

rule! {
    /// A password is written in the template, or comes from somewhere that shows it in plain text.
    ///
    /// Anyone who can describe the stack can read its template, and each parameter that lacks `NoEcho`.
    ///
    /// ```diff
    ///   Resources:
    ///     Ledger:
    ///       Type: AWS::RDS::DBInstance
    /// -     Properties: {MasterUserPassword: change-me}
    /// +     Properties: {MasterUserPassword: "{{resolve:secretsmanager:ledger}}"}
    /// ```
    name: "exposed-password",
    ids: ["W2501"],
    hooks: [Hook::Stack(check)],
}

const KEYS: &[&str] = &[
    "Password",
    "MasterUserPassword",
    "AdminPassword",
    "AccountPassword",
    "DbPassword",
    "PasswordParam",
    "ADDomainJoinPassword",
    "CrossRealmTrustPrincipalPassword",
    "KdcAdminPassword",
];

fn check(cx: &Context) {
    if !cx.stack.documents().any(|it| memchr::memmem::find(it.content().as_bytes(), b"Password").is_some()) {
        return;
    }
    let properties = cx.stack.resources().filter_map(|resource| resource.node.get("Properties"));
    let properties = properties.filter(|properties| properties.may_mention("Password"));
    for (key, value) in properties.flat_map(Node::descendants).flat_map(Node::entries) {
        let Some(name) = key.text().filter(|name| KEYS.contains(name)) else { continue };
        let parameter = value.get("Ref").and_then(|name| cx.stack.parameter(name.text()?));
        match (value.text(), parameter) {
            (Some(text), _) if text.contains("{{resolve:ssm:") => cx
                .warning(key, format_args!("`{name}` comes from a parameter that is not stored securely"))
                .check("insecure-parameter"),
            (Some(text), _) if !text.contains("{{resolve:") && !text.is_empty() => {
                cx.warning(key, format_args!("`{name}` is written in the template")).check("literal")
            }
            (_, Some(parameter)) if !parameter.has_no_echo => cx
                .warning(parameter.key, format_args!("{} is a password, but lacks `NoEcho`", quote(parameter.name)))
                .check("no-echo")
                .related(key, "used here"),
            _ => continue,
        };
    }
}
