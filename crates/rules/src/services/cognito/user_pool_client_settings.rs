use crate::prelude::*;
use crate::support::add_dependency;

rule! {
    /// A user pool client has invalid OAuth flows, callback URLs or token validity.
    ///
    /// OAuth needs flows and scopes, and a callback for those that redirect. A client also has to wait for an identity
    /// provider that it names only as text.
    ///
    /// ```diff
    ///   Resources:
    ///     Service:
    ///       Type: AWS::Cognito::UserPoolClient
    ///       Properties:
    /// +       GenerateSecret: true
    ///         AllowedOAuthFlows: [client_credentials]
    ///         AllowedOAuthScopes: [orders/read]
    /// ```
    name: "user-pool-client-settings",
    ids: ["EP5131"],
    aws: [
        "client_credentials flow can not be selected",
        "AllowedOAuthFlows and AllowedOAuthScopes are required if user pool client is allowed to use OAuth flows",
        "CallbackUrls can not be empty when code flow or implicit flow is selected",
        "cannot use the HTTP protocol",
        "Invalid range for token validity",
        "is not supported with client_credentials flow",
        "The provider {name} does not exist for User Pool",
    ],
    hooks: [Hook::Property("AWS::Cognito::UserPoolClient", "", providers)],
}

fn providers<'a>(cx: &Context<'a>, client: Case<'a>) {
    let Some(resource) = cx.resource() else { return };
    for name in client.at_path("SupportedIdentityProviders/*") {
        let Some(text) = name.text().filter(|text| *text != "COGNITO") else { continue };
        let pool = |properties: Case| properties.field("UserPoolId").map(|pool| pool.value.identity());
        for provider in cx.stack.resources_of("AWS::Cognito::UserPoolIdentityProvider") {
            let is_named = provider.properties().is("ProviderName", &[text]).yes;
            if is_named.is_possible()
                && pool(provider.properties()) == pool(client)
                && !resource.awaited().contains(provider.name)
            {
                cx.warning(
                    At::from(name).when(is_named),
                    format_args!("this client may be created before the provider `{}`", provider.name),
                )
                .check("cognito-client-before-provider")
                .help(format_args!("write `!Ref {}`", provider.name))
                .unsafe_fix("wait for the provider", || {
                    provider.condition().is_always().then(|| add_dependency(resource, provider.name))?
                });
            }
        }
    }
}
