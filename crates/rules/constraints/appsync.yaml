# AWS AppSync: GraphQL and Event APIs, data sources, resolvers and functions.

resources:
  Api: {Type: AWS::AppSync::GraphQLApi, Properties: {Name: orders, AuthenticationType: API_KEY}}
  Merged:
    Type: AWS::AppSync::GraphQLApi
    Properties: {Name: shop, AuthenticationType: AWS_IAM, ApiType: MERGED, MergedApiExecutionRoleArn: "arn:aws:iam::123456789012:role/merge"}
  Association: {Type: AWS::AppSync::SourceApiAssociation, Properties: {MergedApiIdentifier: !GetAtt Merged.ApiId, SourceApiIdentifier: !GetAtt Api.ApiId}}
  ApiKey: {Type: AWS::AppSync::ApiKey, Properties: {ApiId: !GetAtt Api.ApiId}}
  Cache: {Type: AWS::AppSync::ApiCache, Properties: {ApiId: !GetAtt Api.ApiId, ApiCachingBehavior: FULL_REQUEST_CACHING, Ttl: 60, Type: SMALL}}
  Schema: {Type: AWS::AppSync::GraphQLSchema, Properties: {ApiId: !GetAtt Api.ApiId, Definition: "type Query { order: String }"}}
  Domain: {Type: AWS::AppSync::DomainName, Properties: {DomainName: api.example.com, CertificateArn: "arn:aws:acm:us-east-1:123456789012:certificate/abc"}}
  Source: {Type: AWS::AppSync::DataSource, Properties: {ApiId: !GetAtt Api.ApiId, Name: local, Type: NONE}}
  BackendSource:
    Type: AWS::AppSync::DataSource
    Properties: {ApiId: !GetAtt Api.ApiId, Name: backend, Type: NONE, ServiceRoleArn: "arn:aws:iam::123456789012:role/orders"}
  Resolver:
    Type: AWS::AppSync::Resolver
    DependsOn: Source
    Properties:
      ApiId: !GetAtt Api.ApiId
      TypeName: Query
      FieldName: order
      Kind: UNIT
      DataSourceName: local
      Runtime: {Name: APPSYNC_JS, RuntimeVersion: 1.0.0}
      Code: "export function request(c) { return {}; } export function response(c) { return c.result; }"
  Step:
    Type: AWS::AppSync::FunctionConfiguration
    DependsOn: Source
    Properties:
      ApiId: !GetAtt Api.ApiId
      Name: load
      DataSourceName: local
      Runtime: {Name: APPSYNC_JS, RuntimeVersion: 1.0.0}
      Code: "export function request(c) { return {}; } export function response(c) { return c.result; }"
  Events:
    Type: AWS::AppSync::Api
    Properties:
      Name: news
      EventConfig:
        AuthProviders: [{AuthType: API_KEY}]
        ConnectionAuthModes: [{AuthType: API_KEY}]
        DefaultPublishAuthModes: [{AuthType: API_KEY}]
        DefaultSubscribeAuthModes: [{AuthType: API_KEY}]
  Channel: {Type: AWS::AppSync::ChannelNamespace, Properties: {ApiId: !GetAtt Events.ApiId, Name: news}}
  EventSource:
    Type: AWS::AppSync::DataSource
    Properties:
      ApiId: !GetAtt Events.ApiId
      Name: handler
      Type: AWS_LAMBDA
      ServiceRoleArn: arn:aws:iam::123456789012:role/orders
      LambdaConfig: {LambdaFunctionArn: "arn:aws:lambda:us-east-1:123456789012:function:news"}
  DirectChannel:
    Type: AWS::AppSync::ChannelNamespace
    DependsOn: EventSource
    Properties:
      ApiId: !GetAtt Events.ApiId
      Name: direct
      HandlerConfigs: {OnPublish: {Behavior: DIRECT, Integration: {DataSourceName: handler, LambdaConfig: {InvokeType: EVENT}}}}

places:
  handlers: [AWS::AppSync::Resolver, AWS::AppSync::FunctionConfiguration]
  code: [AWS::AppSync::Resolver Code, AWS::AppSync::FunctionConfiguration Code]
  syncs: [AWS::AppSync::Resolver SyncConfig, AWS::AppSync::FunctionConfiguration SyncConfig]
  runtimes: [AWS::AppSync::Resolver Runtime, AWS::AppSync::FunctionConfiguration Runtime]
  authorizers: [AWS::AppSync::GraphQLApi, "AWS::AppSync::GraphQLApi AdditionalAuthenticationProviders[*]"]
  channel_handlers: [AWS::AppSync::ChannelNamespace HandlerConfigs.OnPublish, AWS::AppSync::ChannelNamespace HandlerConfigs.OnSubscribe]
  channel_modes: ["AWS::AppSync::ChannelNamespace PublishAuthModes[*]", "AWS::AppSync::ChannelNamespace SubscribeAuthModes[*]"]
  default_modes:
  - AWS::AppSync::Api EventConfig.ConnectionAuthModes[*]
  - AWS::AppSync::Api EventConfig.DefaultPublishAuthModes[*]
  - AWS::AppSync::Api EventConfig.DefaultSubscribeAuthModes[*]

define:
  graphql_api: target(resource.ApiId, 'AWS::AppSync::GraphQLApi')
  event_api: target(resource.ApiId, 'AWS::AppSync::Api')
  sources_named(api, name): filter(referrers(api, 'AWS::AppSync::DataSource'), d => d.Name == name)
  data_source: "is_literal(DataSourceName) ? sources_named(graphql_api, DataSourceName)[0] : target(DataSourceName, 'AWS::AppSync::DataSource')"
  channel_source: "is_literal(Integration.DataSourceName) ? sources_named(event_api, Integration.DataSourceName)[0] : target(Integration.DataSourceName, 'AWS::AppSync::DataSource')"
  uses_of(mode): count(concat(AuthenticationType, map(items(AdditionalAuthenticationProviders), p => p.AuthenticationType)), t => t == mode)
  config_count: count_set(DynamoDBConfig, LambdaConfig, HttpConfig, RelationalDatabaseConfig, EventBridgeConfig, OpenSearchServiceConfig)
  has_code: has(Code) || has(CodeS3Location)
  # Comments and strings are single tokens. A word keeps a `.` before it and a `:` after it, so a property is no keyword.
  tokens(code): find_all(code, '//[^\n]*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\])*"|\x27(?:\\.|[^\x27\\])*\x27|`(?:\\.|[^`\\])*`|[=(,]\s*/[^/*\s][^/\n]*/|\+\+|--|function\s*\*|async\s+function|async\s*\(|(?:\.\s*)?[A-Za-z0-9_$]+(?:\s*:)?')
  uses(word): any(tokens(it), t => t == word)

constraints:
- name: appsync-iam-mode-twice
  at: AWS::AppSync::GraphQLApi
  require: uses_of('AWS_IAM') <= 1
  message: "`AWS_IAM` may stand only once in `AuthenticationType` and `AdditionalAuthenticationProviders`"
  point: AdditionalAuthenticationProviders
  evidence: recorded
  source: [pf:appsync-api-additional-auth-duplicate-primary, aws:AWSCloudFormation/latest/UserGuide/aws-properties-appsync-graphqlapi-additionalauthenticationprovider.html]
  good: {AdditionalAuthenticationProviders: [{AuthenticationType: AWS_IAM}]}
  bad: {AuthenticationType: AWS_IAM}

- name: appsync-key-mode-twice
  at: AWS::AppSync::GraphQLApi
  require: uses_of('API_KEY') <= 1
  message: "`API_KEY` may stand only once in `AuthenticationType` and `AdditionalAuthenticationProviders`"
  point: AdditionalAuthenticationProviders
  evidence: stated
  source: [cdk:aws-appsync/lib/graphqlapi]
  good: {}
  bad: {AdditionalAuthenticationProviders: [{AuthenticationType: API_KEY}]}

- name: appsync-lambda-mode-twice
  at: AWS::AppSync::GraphQLApi
  require: uses_of('AWS_LAMBDA') <= 1
  message: "`AWS_LAMBDA` may stand only once in `AuthenticationType` and `AdditionalAuthenticationProviders`"
  point: AdditionalAuthenticationProviders
  evidence: recorded
  source: [pf:appsync-api-single-lambda-authorizer, aws:appsync/latest/devguide/security-authz.html]
  good: {AdditionalAuthenticationProviders: [{AuthenticationType: AWS_LAMBDA, LambdaAuthorizerConfig: {AuthorizerUri: !GetAtt Function.Arn}}]}
  bad: {AuthenticationType: AWS_LAMBDA, LambdaAuthorizerConfig: {AuthorizerUri: !GetAtt Function.Arn}}

- name: appsync-merged-api-needs-role
  at: AWS::AppSync::GraphQLApi
  when: ApiType == 'MERGED'
  require: has(MergedApiExecutionRoleArn)
  message: "`ApiType: MERGED` needs `MergedApiExecutionRoleArn`"
  evidence: recorded
  source: [pf:appsync-api-merged-requires-execution-role, cfn]
  good: {}
  bad: {ApiType: MERGED}

- name: appsync-merged-api-with-variables
  at: AWS::AppSync::GraphQLApi
  when: ApiType == 'MERGED' && size(EnvironmentVariables) > 0
  require: "!has(EnvironmentVariables)"
  message: a merged API takes no `EnvironmentVariables`
  base: Merged
  evidence: stated
  source: [cdk:aws-appsync/lib/graphqlapi]
  good: {}
  bad: {EnvironmentVariables: {STAGE: test}}

- name: appsync-deny-with-more-providers
  at: AWS::AppSync::GraphQLApi
  when: size(AdditionalAuthenticationProviders) > 0 && AuthenticationType == 'AMAZON_COGNITO_USER_POOLS'
  require: UserPoolConfig.DefaultAction != 'DENY'
  message: "`DefaultAction` must be `ALLOW` when there are `AdditionalAuthenticationProviders`"
  evidence: recorded
  source: [pf:appsync-api-userpool-default-action-with-additional, aws:AWSCloudFormation/latest/UserGuide/aws-properties-appsync-graphqlapi-userpoolconfig.html]
  good: {AuthenticationType: AMAZON_COGNITO_USER_POOLS, UserPoolConfig: {UserPoolId: us-east-1_abc, AwsRegion: us-east-1, DefaultAction: ALLOW}, AdditionalAuthenticationProviders: [{AuthenticationType: AWS_IAM}]}
  bad: {UserPoolConfig.DefaultAction: DENY}

- name: appsync-user-pool-config-incomplete
  at: AWS::AppSync::GraphQLApi
  when: AuthenticationType == 'AMAZON_COGNITO_USER_POOLS' && has(UserPoolConfig)
  require: has(UserPoolConfig.UserPoolId) && has(UserPoolConfig.AwsRegion) && has(UserPoolConfig.DefaultAction)
  message: "`UserPoolConfig` needs `UserPoolId`, `AwsRegion` and `DefaultAction`"
  evidence: stated
  source: [api:appsync/UserPoolConfig]
  good: {AuthenticationType: AMAZON_COGNITO_USER_POOLS, UserPoolConfig: {UserPoolId: us-east-1_abc, AwsRegion: us-east-1, DefaultAction: ALLOW}}
  bad: {UserPoolConfig.DefaultAction: ~}

- name: appsync-too-many-variables
  at: AWS::AppSync::GraphQLApi
  require: size(EnvironmentVariables) <= 50
  message: "`EnvironmentVariables` holds at most 50 entries"
  evidence: recorded
  source: [pf:appsync-api-env-var-count-max, aws:appsync/latest/APIReference/API_PutGraphqlApiEnvironmentVariables.html]
  good: {EnvironmentVariables: {STAGE: a}}
  bad: {EnvironmentVariables: {"KEY<1..51>": a}}

- name: appsync-owner-contact-length
  at: AWS::AppSync::GraphQLApi
  require: len(OwnerContact) <= 256
  message: "`OwnerContact` has at most 256 characters"
  evidence: stated
  source: [cdk:aws-appsync/lib/graphqlapi]
  good: {OwnerContact: shop}
  bad: {OwnerContact: <a*257>}

- name: appsync-metrics-behavior-value
  rule: invalid-value
  at: AWS::AppSync::GraphQLApi
  checked_by: rule
  message: "`DataSourceLevelMetricsBehavior` is not one of the two behaviors"
  evidence: recorded
  source: [pf:appsync-api-enhanced-metrics-values, aws:AWSCloudFormation/latest/UserGuide/aws-properties-appsync-graphqlapi-enhancedmetricsconfig.html]
  good: {EnhancedMetricsConfig: {DataSourceLevelMetricsBehavior: PER_DATA_SOURCE_METRICS, OperationLevelMetricsConfig: ENABLED, ResolverLevelMetricsBehavior: PER_RESOLVER_METRICS}}
  bad: {EnhancedMetricsConfig.DataSourceLevelMetricsBehavior: ALL}

- name: appsync-introspection-value
  rule: invalid-value
  at: AWS::AppSync::GraphQLApi
  checked_by: rule
  message: "`IntrospectionConfig` is `ENABLED` or `DISABLED`"
  evidence: recorded
  source: [pf:appsync-api-introspection-config-value, aws:appsync/latest/APIReference/API_CreateGraphqlApi.html]
  good: {}
  bad: {IntrospectionConfig: HIDDEN}

- name: appsync-api-type-value
  rule: invalid-value
  at: AWS::AppSync::GraphQLApi
  checked_by: rule
  message: "`ApiType` is `GRAPHQL` or `MERGED`"
  evidence: recorded
  source: [pf:appsync-api-type-value, cfn]
  good: {}
  bad: {ApiType: REST}

- name: appsync-visibility-value
  rule: invalid-value
  at: AWS::AppSync::GraphQLApi
  checked_by: rule
  message: "`Visibility` is `GLOBAL` or `PRIVATE`"
  evidence: recorded
  source: [pf:appsync-api-visibility-value, aws:appsync/latest/APIReference/API_CreateGraphqlApi.html]
  good: {}
  bad: {Visibility: PUBLIC}

- name: appsync-additional-user-pool-incomplete
  at: AWS::AppSync::GraphQLApi AdditionalAuthenticationProviders[*]
  when: AuthenticationType == 'AMAZON_COGNITO_USER_POOLS' && has(UserPoolConfig)
  require: has(UserPoolConfig.UserPoolId) && has(UserPoolConfig.AwsRegion)
  message: "`UserPoolConfig` needs `UserPoolId` and `AwsRegion`"
  evidence: stated
  source: [api:appsync/CognitoUserPoolConfig]
  good: {AdditionalAuthenticationProviders: [{AuthenticationType: AMAZON_COGNITO_USER_POOLS, UserPoolConfig: {UserPoolId: us-east-1_abc, AwsRegion: us-east-1}}]}
  bad: {AdditionalAuthenticationProviders.0.UserPoolConfig.UserPoolId: ~}

- name: appsync-variable-name-too-long
  at: AWS::AppSync::GraphQLApi entries(EnvironmentVariables)[*]
  require: len(it.key) <= 64
  message: a name in `EnvironmentVariables` has at most 64 characters
  evidence: recorded
  source: [pf:appsync-api-env-var-key-max-length, aws:appsync/latest/APIReference/API_PutGraphqlApiEnvironmentVariables.html]
  good: {}
  bad: {EnvironmentVariables: {<A*65>: a}}

- name: appsync-variable-name-too-short
  at: AWS::AppSync::GraphQLApi entries(EnvironmentVariables)[*]
  require: len(it.key) >= 2
  message: the name {it.key} in `EnvironmentVariables` needs at least 2 characters
  evidence: recorded
  source: [pf:appsync-api-env-var-key-min-length, aws:appsync/latest/APIReference/API_PutGraphqlApiEnvironmentVariables.html]
  good: {}
  bad: {EnvironmentVariables: {A: a}}

- name: appsync-variable-value-too-long
  at: AWS::AppSync::GraphQLApi entries(EnvironmentVariables)[*]
  require: len(it.value) <= 512
  message: the value of {it.key} in `EnvironmentVariables` has more than 512 characters
  evidence: recorded
  source: [pf:appsync-api-env-var-value-max-length, aws:appsync/latest/APIReference/API_PutGraphqlApiEnvironmentVariables.html]
  good: {}
  bad: {EnvironmentVariables: {STAGE: <a*513>}}

- name: appsync-user-pool-mode-needs-config
  at: authorizers
  when: AuthenticationType == 'AMAZON_COGNITO_USER_POOLS'
  require: has(UserPoolConfig)
  message: "`AuthenticationType` {AuthenticationType} needs `UserPoolConfig`"
  evidence: recorded
  source: [pf:appsync-api-cognito-requires-userpool-config, cfn]
  good: {}
  bad: {AuthenticationType: AMAZON_COGNITO_USER_POOLS}

- name: appsync-lambda-mode-needs-config
  at: authorizers
  when: AuthenticationType == 'AWS_LAMBDA'
  require: has(LambdaAuthorizerConfig)
  message: "`AuthenticationType` {AuthenticationType} needs `LambdaAuthorizerConfig`"
  evidence: recorded
  source: [pf:appsync-api-lambda-auth-requires-config, cfn]
  good: {}
  bad: {AuthenticationType: AWS_LAMBDA}

- name: appsync-oidc-mode-needs-config
  at: authorizers
  when: AuthenticationType == 'OPENID_CONNECT'
  require: has(OpenIDConnectConfig)
  message: "`AuthenticationType` {AuthenticationType} needs `OpenIDConnectConfig`"
  evidence: recorded
  source: [pf:appsync-api-oidc-requires-openid-config, cfn]
  good: {}
  bad: {AuthenticationType: OPENID_CONNECT}

- name: appsync-issuer-not-https
  at: authorizers
  when: AuthenticationType == 'OPENID_CONNECT'
  require: OpenIDConnectConfig.Issuer starts 'https://'
  message: "`Issuer` {OpenIDConnectConfig.Issuer} must start with `https://`"
  evidence: recorded
  source: [pf:appsync-api-oidc-issuer-scheme, aws:appsync/latest/APIReference/API_OpenIDConnectConfig.html]
  good: {AuthenticationType: OPENID_CONNECT, OpenIDConnectConfig: {Issuer: "https://example.com"}}
  bad: {OpenIDConnectConfig.Issuer: example.com}

- name: appsync-oidc-needs-issuer
  at: authorizers
  when: AuthenticationType == 'OPENID_CONNECT' && has(OpenIDConnectConfig)
  require: has(OpenIDConnectConfig.Issuer)
  message: "`OpenIDConnectConfig` needs `Issuer`"
  evidence: stated
  source: [api:appsync/OpenIDConnectConfig]
  good: {AuthenticationType: OPENID_CONNECT, OpenIDConnectConfig: {Issuer: "https://example.com", ClientId: shop}}
  bad: {OpenIDConnectConfig.Issuer: ~}

- name: appsync-authorizer-needs-uri
  at: authorizers
  when: AuthenticationType == 'AWS_LAMBDA' && has(LambdaAuthorizerConfig)
  require: has(LambdaAuthorizerConfig.AuthorizerUri)
  message: "`LambdaAuthorizerConfig` needs `AuthorizerUri`"
  evidence: stated
  source: [api:appsync/LambdaAuthorizerConfig]
  good: {AuthenticationType: AWS_LAMBDA, LambdaAuthorizerConfig: {AuthorizerUri: !GetAtt Function.Arn, AuthorizerResultTtlInSeconds: 60}}
  bad: {LambdaAuthorizerConfig.AuthorizerUri: ~}

- name: appsync-key-expiry-too-far
  at: AWS::AppSync::ApiKey
  require: Expires <= 100000000000
  message: "`Expires` {Expires} is centuries ahead: it counts seconds since 1970, and a key lasts at most 365 days"
  evidence: recorded
  source: [pf:appsync-api-key-expires-max, aws:appsync/latest/APIReference/API_CreateApiKey.html]
  good: {}
  bad: {Expires: 1800000000000}

- name: appsync-key-expiry-in-past
  at: AWS::AppSync::ApiKey
  when: Expires != 0
  require: Expires >= 1000000000
  message: "`Expires` {Expires} is long past: it counts seconds since 1970, and is no duration"
  evidence: recorded
  source: [pf:appsync-api-key-expires-past, aws:appsync/latest/APIReference/API_CreateApiKey.html]
  good: {}
  bad: {Expires: 86400}

- name: appsync-cache-behavior-value
  rule: invalid-value
  at: AWS::AppSync::ApiCache
  checked_by: rule
  message: "`ApiCachingBehavior` is not a caching behavior"
  evidence: recorded
  source: [pf:appsync-cache-behavior-value, cfn]
  good: {}
  bad: {ApiCachingBehavior: ALL}

- name: appsync-cache-metrics-value
  rule: invalid-value
  at: AWS::AppSync::ApiCache
  checked_by: rule
  message: "`HealthMetricsConfig` is `ENABLED` or `DISABLED`"
  evidence: recorded
  source: [pf:appsync-cache-health-metrics-value, aws:appsync/latest/APIReference/API_CreateApiCache.html]
  good: {}
  bad: {HealthMetricsConfig: ALL}

- name: appsync-cache-ttl-range
  at: AWS::AppSync::ApiCache
  require: Ttl between 1 and 3600
  message: "`Ttl` {Ttl} must be from 1 to 3600 seconds"
  evidence: recorded
  source: [pf:appsync-cache-ttl-range, aws:appsync/latest/APIReference/API_CreateApiCache.html]
  good: {}
  bad: {Ttl: 3601}

- name: appsync-cache-type-retired
  at: AWS::AppSync::ApiCache
  require: Type not starts 'T2_'
  message: a new cache cannot have the retired `Type` {Type}
  evidence: recorded
  source: [pf:appsync-cache-type-deprecated-instance, aws:appsync/latest/APIReference/API_CreateApiCache.html]
  aws: ["Cache instance type is not valid"]
  good: {}
  bad: {Type: T2_SMALL}

# Only a T2 type was seen to be refused, and the reference still calls these available.
- name: appsync-cache-type-deprecated
  at: AWS::AppSync::ApiCache
  require: Type not starts 'R4_'
  message: the `Type` {Type} is deprecated, and a new cache may be refused
  evidence: stated
  source: [pf:appsync-cache-type-deprecated-instance, aws:appsync/latest/APIReference/API_CreateApiCache.html]
  good: {}
  bad: {Type: R4_LARGE}

- name: appsync-certificate-region
  at: AWS::AppSync::DomainName
  when: arn_partition(CertificateArn) == 'aws'
  require: arn_region(CertificateArn) == 'us-east-1'
  message: "`CertificateArn` must name a certificate in us-east-1"
  evidence: recorded
  source: [pf:appsync-domain-cert-region, aws:appsync/latest/devguide/custom-domain-name.html]
  good: {}
  bad: {CertificateArn: "arn:aws:acm:eu-west-1:123456789012:certificate/abc"}

- name: appsync-schema-needs-definition
  at: AWS::AppSync::GraphQLSchema
  require: has(Definition) || has(DefinitionS3Location)
  message: a schema needs `Definition` or `DefinitionS3Location`
  evidence: recorded
  source: [pf:appsync-schema-definition-or-s3-required, cfn]
  good: {}
  bad: {Definition: ~}

- name: appsync-schema-two-definitions
  at: AWS::AppSync::GraphQLSchema
  when: has(Definition)
  require: "!has(DefinitionS3Location)"
  message: "`Definition` and `DefinitionS3Location` cannot both be set"
  evidence: recorded
  source: [pf:appsync-schema-definition-s3-exclusive, cfn]
  good: {}
  bad: {DefinitionS3Location: "s3://orders/schema.graphql"}

- name: appsync-merge-type-value
  rule: invalid-value
  at: AWS::AppSync::SourceApiAssociation
  checked_by: rule
  message: "`MergeType` is `AUTO_MERGE` or `MANUAL_MERGE`"
  evidence: recorded
  source: [pf:appsync-source-api-merge-type-value, aws:AWSCloudFormation/latest/UserGuide/aws-properties-appsync-sourceapiassociation-sourceapiassociationconfig.html]
  good: {}
  bad: {SourceApiAssociationConfig: {MergeType: ALWAYS}}

- name: appsync-source-api-is-merged
  at: AWS::AppSync::SourceApiAssociation
  require: target(SourceApiIdentifier, 'AWS::AppSync::GraphQLApi').ApiType != 'MERGED'
  message: "`SourceApiIdentifier` names a merged API, which cannot be a source"
  point: SourceApiIdentifier
  evidence: recorded
  source: [pf:appsync-source-api-merged-not-source, aws:appsync/latest/devguide/merged-api.html]
  good: {}
  bad: {SourceApiIdentifier: !GetAtt Merged.ApiId}

- name: appsync-target-api-not-merged
  at: AWS::AppSync::SourceApiAssociation
  when: has(target(MergedApiIdentifier, 'AWS::AppSync::GraphQLApi').Name)
  require: target(MergedApiIdentifier, 'AWS::AppSync::GraphQLApi').ApiType is 'MERGED'
  message: "`MergedApiIdentifier` names an API without `ApiType: MERGED`"
  point: MergedApiIdentifier
  evidence: recorded
  source: [pf:appsync-source-api-not-merged-target, aws:appsync/latest/devguide/merged-api.html]
  good: {}
  bad: {MergedApiIdentifier: !GetAtt Api.ApiId}

- name: appsync-source-with-two-configs
  at: AWS::AppSync::DataSource
  when: Type != 'NONE'
  require: config_count <= 1
  message: a data source of `Type` {Type} takes only the configuration of that type
  aws: ["Multiple configs given for data source of type"]
  point: Type
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-config-matches-type, cfn]
  good: {Type: HTTP, HttpConfig: {Endpoint: "https://example.com"}}
  bad: {LambdaConfig: {LambdaFunctionArn: "arn:aws:lambda:us-east-1:123456789012:function:f"}}

- name: appsync-none-source-with-config
  at: AWS::AppSync::DataSource
  when: Type == 'NONE'
  require: config_count == 0
  message: "a data source of `Type: NONE` takes no configuration of a backend"
  aws: ["Configs were given for data source of type None"]
  point: Type
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-none-forbids-config, cfn]
  good: {}
  bad: {HttpConfig: {Endpoint: "https://example.com"}}

- name: appsync-delta-sync-needs-versioned
  at: AWS::AppSync::DataSource
  when: has(DynamoDBConfig.DeltaSyncConfig)
  require: DynamoDBConfig.Versioned
  message: "`DeltaSyncConfig` needs `Versioned: true`"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-delta-sync-requires-versioned, cfn]
  good: {Type: AMAZON_DYNAMODB, DynamoDBConfig: {AwsRegion: us-east-1, TableName: orders, Versioned: true, DeltaSyncConfig: {BaseTableTTL: "60", DeltaSyncTableName: changes, DeltaSyncTableTTL: "60"}}}
  bad: {DynamoDBConfig.Versioned: false}

- name: appsync-table-region-format
  at: AWS::AppSync::DataSource
  require: DynamoDBConfig.AwsRegion matches '^[a-z]+(-[a-z]+)+-[0-9]+$'
  message: "`AwsRegion` {DynamoDBConfig.AwsRegion} is not the name of a region"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-dynamodb-region-mismatch, cfn]
  good: {Type: AMAZON_DYNAMODB, DynamoDBConfig: {AwsRegion: us-east-1, TableName: orders}}
  bad: {DynamoDBConfig.AwsRegion: Virginia}

- name: appsync-dynamodb-source-needs-config
  at: AWS::AppSync::DataSource
  when: Type == 'AMAZON_DYNAMODB'
  require: has(DynamoDBConfig)
  message: "`Type` {Type} needs `DynamoDBConfig`"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-dynamodb-requires-config, cfn]
  good: {}
  bad: {Type: AMAZON_DYNAMODB}

- name: appsync-eventbridge-source-needs-config
  at: AWS::AppSync::DataSource
  when: Type == 'AMAZON_EVENTBRIDGE'
  require: has(EventBridgeConfig)
  message: "`Type` {Type} needs `EventBridgeConfig`"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-eventbridge-requires-config, cfn]
  good: {}
  bad: {Type: AMAZON_EVENTBRIDGE}

- name: appsync-http-source-needs-config
  at: AWS::AppSync::DataSource
  when: Type == 'HTTP'
  require: has(HttpConfig)
  message: "`Type` {Type} needs `HttpConfig`"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-http-requires-config, cfn]
  good: {}
  bad: {Type: HTTP}

- name: appsync-lambda-source-needs-config
  at: AWS::AppSync::DataSource
  when: Type == 'AWS_LAMBDA'
  require: has(LambdaConfig)
  message: "`Type` {Type} needs `LambdaConfig`"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-lambda-requires-config, cfn]
  good: {}
  bad: {Type: AWS_LAMBDA}

- name: appsync-opensearch-source-needs-config
  at: AWS::AppSync::DataSource
  when: Type == 'AMAZON_OPENSEARCH_SERVICE'
  require: has(OpenSearchServiceConfig)
  message: "`Type` {Type} needs `OpenSearchServiceConfig`"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-opensearch-requires-config, cfn]
  good: {}
  bad: {Type: AMAZON_OPENSEARCH_SERVICE}

- name: appsync-database-source-needs-config
  at: AWS::AppSync::DataSource
  when: Type == 'RELATIONAL_DATABASE'
  require: has(RelationalDatabaseConfig)
  message: "`Type` {Type} needs `RelationalDatabaseConfig`"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-rds-requires-config, cfn]
  good: {}
  bad: {Type: RELATIONAL_DATABASE}

- name: appsync-source-needs-role
  at: AWS::AppSync::DataSource
  when: Type in ['AWS_LAMBDA', 'AMAZON_DYNAMODB', 'AMAZON_EVENTBRIDGE', 'AMAZON_OPENSEARCH_SERVICE', 'RELATIONAL_DATABASE']
  require: has(ServiceRoleArn)
  message: "`Type` {Type} needs `ServiceRoleArn`"
  base: EventSource
  evidence: recorded
  source: [pf:appsync-ds-lambda-requires-service-role, cfn]
  good: {}
  bad: {ServiceRoleArn: ~}

- name: appsync-bedrock-or-elasticsearch-source-needs-role
  at: AWS::AppSync::DataSource
  when: Type in ['AMAZON_BEDROCK_RUNTIME', 'AMAZON_ELASTICSEARCH']
  require: has(ServiceRoleArn)
  message: "`Type` {Type} needs `ServiceRoleArn`"
  base: BackendSource
  evidence: stated
  source: [cfn]
  good: {Type: AMAZON_BEDROCK_RUNTIME}
  bad: {ServiceRoleArn: ~}

- name: appsync-endpoint-needs-scheme
  at: AWS::AppSync::DataSource
  require: HttpConfig.Endpoint starts ['http://', 'https://']
  message: "`Endpoint` {HttpConfig.Endpoint} must start with `http://` or `https://`"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-http-endpoint-scheme, cfn]
  good: {Type: HTTP, HttpConfig: {Endpoint: "https://example.com"}}
  bad: {HttpConfig.Endpoint: example.com}

- name: appsync-http-authorization-value
  rule: invalid-value
  at: AWS::AppSync::DataSource
  checked_by: rule
  message: "`AuthorizationType` must be `AWS_IAM`"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-http-auth-type-value, cfn]
  good: {Type: HTTP, HttpConfig: {Endpoint: "https://example.com"}}
  bad: {HttpConfig.AuthorizationConfig: {AuthorizationType: BASIC}}

- name: appsync-source-metrics-value
  rule: invalid-value
  at: AWS::AppSync::DataSource
  checked_by: rule
  message: "`MetricsConfig` is `ENABLED` or `DISABLED`"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-metrics-config-value, cfn]
  good: {}
  bad: {MetricsConfig: ALL}

- name: appsync-database-source-type-value
  rule: invalid-value
  at: AWS::AppSync::DataSource
  checked_by: rule
  message: "`RelationalDatabaseSourceType` must be `RDS_HTTP_ENDPOINT`"
  base: BackendSource
  evidence: recorded
  source: [pf:appsync-ds-rds-source-type-value, cfn]
  good: {}
  bad: {Type: RELATIONAL_DATABASE, RelationalDatabaseConfig: {RelationalDatabaseSourceType: JDBC}}

- name: appsync-code-with-template
  at: handlers
  when: has(Code)
  require: "!has(RequestMappingTemplate) && !has(ResponseMappingTemplate)"
  message: "`Code` cannot be set together with a mapping template"
  evidence: recorded
  source: [pf:appsync-res-code-and-mapping-template-exclusive, pf:appsync-fn-code-and-mapping-template-exclusive, cfn]
  good: {}
  bad: {RequestMappingTemplate: "{}", +Step: {RequestMappingTemplate: "{}"}}

- name: appsync-s3-code-with-template
  at: handlers
  when: has(CodeS3Location)
  require: count_set(RequestMappingTemplate, ResponseMappingTemplate, RequestMappingTemplateS3Location, ResponseMappingTemplateS3Location) == 0
  message: "`CodeS3Location` cannot be set together with a mapping template"
  point: CodeS3Location
  evidence: stated
  source: [cdk:aws-appsync/lib/resolver, cdk:aws-appsync/lib/appsync-function]
  good: {Code: ~, CodeS3Location: "s3://orders/a.js"}
  bad: {RequestMappingTemplate: "{}"}

- name: appsync-code-in-two-places
  at: handlers
  when: has(Code)
  require: "!has(CodeS3Location)"
  message: "`Code` and `CodeS3Location` cannot both be set"
  evidence: recorded
  source: [pf:appsync-res-code-and-s3-location-exclusive, pf:appsync-fn-code-and-s3-location-exclusive, cfn]
  good: {}
  bad: {CodeS3Location: "s3://orders/a.js", +Step: {CodeS3Location: "s3://orders/a.js"}}

- name: appsync-code-needs-runtime
  at: handlers
  when: has(Code)
  require: has(Runtime)
  message: "`Code` needs `Runtime`"
  evidence: recorded
  source: [pf:appsync-res-code-requires-runtime, pf:appsync-fn-code-requires-runtime, cfn]
  good: {}
  bad: {Runtime: ~, +Step: {Runtime: ~}}

- name: appsync-s3-code-needs-runtime
  at: handlers
  when: has(CodeS3Location)
  require: has(Runtime)
  message: "`CodeS3Location` needs `Runtime`"
  evidence: stated
  source: [cfn]
  good: {Code: ~, CodeS3Location: "s3://orders/a.js"}
  bad: {Runtime: ~}

- name: appsync-runtime-needs-code
  at: handlers
  when: has(Runtime)
  require: has_code
  message: "`Runtime` needs `Code` or `CodeS3Location`"
  evidence: recorded
  source: [pf:appsync-res-runtime-requires-code, pf:appsync-fn-runtime-requires-code, cfn]
  good: {}
  bad: {Code: ~, +Step: {Code: ~}}

# Another stack may add the data source to the API.
- name: appsync-unknown-data-source
  at: handlers
  when: is_literal(DataSourceName) && has(graphql_api.Name)
  require: size(sources_named(graphql_api, DataSourceName)) > 0
  message: "`DataSourceName` {DataSourceName} is not a data source of this API"
  level: warning
  point: DataSourceName
  evidence: recorded
  source: [pf:appsync-res-data-source-exists, pf:appsync-fn-data-source-exists, cfn]
  good: {}
  bad: {DataSourceName: other, +Step: {DataSourceName: other}}

- name: appsync-data-source-not-awaited
  at: handlers
  when: is_literal(DataSourceName)
  require: all(filter(resources('AWS::AppSync::DataSource'), d => d.Name == DataSourceName && d.ApiId == ApiId), d => waits_for(d))
  message: "`DataSourceName` names {DataSourceName} only by text, so this resource may be made before the data source exists"
  point: DataSourceName
  fix: {wait_for: data_source}
  level: warning
  aws: ["No data source found named"]
  evidence: recorded
  source: [https://github.com/aws-samples/aws-cdk-examples/issues/197]
  good: {}
  bad: {+Twin: {Type: AWS::AppSync::DataSource, Properties: {ApiId: !GetAtt Api.ApiId, Name: twin, Type: NONE}}, DataSourceName: twin}

- name: appsync-batch-needs-lambda-source
  at: handlers
  when: MaxBatchSize > 0
  require: data_source.Type == 'AWS_LAMBDA'
  message: "`MaxBatchSize` needs a data source of `Type: AWS_LAMBDA`"
  point: MaxBatchSize
  evidence: recorded
  source: [pf:appsync-res-max-batch-size-requires-lambda-ds, pf:appsync-fn-max-batch-size-requires-lambda-ds, cfn]
  good: {}
  bad: {MaxBatchSize: 10, +Step: {MaxBatchSize: 10}}

- name: appsync-runtime-name-value
  rule: invalid-value
  at: runtimes
  checked_by: rule
  message: the `Name` of `Runtime` must be `APPSYNC_JS`
  evidence: recorded
  source: [pf:appsync-res-runtime-name-value, pf:appsync-fn-runtime-name-value, cfn]
  good: {}
  bad: {Runtime.Name: NODEJS, +Step: {Runtime: {Name: NODEJS}}}

- name: appsync-runtime-version-value
  at: runtimes
  require: RuntimeVersion == '1.0.0'
  message: "`RuntimeVersion` {RuntimeVersion} must be `1.0.0`"
  evidence: recorded
  source: [pf:appsync-res-runtime-version-value, pf:appsync-fn-runtime-version-value, cfn]
  good: {}
  bad: {Runtime.RuntimeVersion: 2.0.0, +Step: {Runtime: {RuntimeVersion: 2.0.0}}}

- name: appsync-conflict-handler-without-detection
  at: syncs
  when: ConflictDetection == 'NONE'
  require: ConflictHandler == 'NONE'
  message: "`ConflictHandler` {ConflictHandler} needs `ConflictDetection: VERSION`"
  evidence: recorded
  source: [pf:appsync-res-sync-conflict-detection-none-with-handler, pf:appsync-fn-sync-conflict-detection-none-with-handler, cfn]
  good: {SyncConfig: {ConflictDetection: VERSION, ConflictHandler: AUTOMERGE}}
  bad: {SyncConfig.ConflictDetection: NONE, +Step: {SyncConfig: {ConflictDetection: NONE, ConflictHandler: AUTOMERGE}}}

- name: appsync-conflict-handler-needs-function
  at: syncs
  when: ConflictHandler == 'LAMBDA'
  require: has(LambdaConflictHandlerConfig)
  message: "`ConflictHandler: LAMBDA` needs `LambdaConflictHandlerConfig`"
  evidence: recorded
  source: [pf:appsync-res-sync-conflict-handler-lambda-requires-config, pf:appsync-fn-sync-conflict-handler-lambda-requires-config, cfn]
  good: {SyncConfig: {ConflictDetection: VERSION, ConflictHandler: AUTOMERGE}}
  bad: {SyncConfig.ConflictHandler: LAMBDA, +Step: {SyncConfig: {ConflictDetection: VERSION, ConflictHandler: LAMBDA}}}

- name: appsync-code-with-async
  at: code
  require: '!any(tokens(it), t => t matches ''^async(\s+function|\s*\()$'')'
  message: "`Code` has an `async` function, which `APPSYNC_JS` lacks"
  evidence: recorded
  source: [pf:appsync-code-no-async, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "export async function request() {} export function response() {}"}

- name: appsync-code-with-class
  at: code
  require: "!uses('class')"
  message: "`Code` uses `class`, which `APPSYNC_JS` lacks"
  evidence: recorded
  source: [pf:appsync-code-no-class, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "class A {} export { request, response }"}

- name: appsync-code-with-continue
  at: code
  require: "!uses('continue')"
  message: "`Code` uses `continue`, which `APPSYNC_JS` lacks"
  evidence: recorded
  source: [pf:appsync-code-no-continue, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "for (const a of b) { continue; } export { request, response }"}

- name: appsync-code-with-generator
  at: code
  require: '!any(tokens(it), t => t matches ''^function\s*\*$'')'
  message: "`Code` has a generator function, which `APPSYNC_JS` lacks"
  evidence: recorded
  source: [pf:appsync-code-no-generator, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "function* a() {} export { request, response }"}

- name: appsync-code-with-increment
  at: code
  require: "!uses('++') && !uses('--')"
  message: "`Code` uses `++` or `--`, which `APPSYNC_JS` lacks"
  evidence: recorded
  source: [pf:appsync-code-no-increment-operator, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "let a = 0; a++; export { request, response }"}

- name: appsync-code-with-instanceof
  at: code
  require: "!uses('instanceof')"
  message: "`Code` uses `instanceof`, which `APPSYNC_JS` lacks"
  evidence: recorded
  source: [pf:appsync-code-no-instanceof, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "const a = b instanceof C; export { request, response }"}

- name: appsync-code-with-promise
  at: code
  require: "!uses('Promise')"
  message: "`Code` uses `Promise`, which `APPSYNC_JS` lacks"
  evidence: recorded
  source: [pf:appsync-code-no-promise, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "const a = Promise.resolve(1); export { request, response }"}

- name: appsync-code-with-regex-literal
  at: code
  require: "!any(tokens(it), t => t starts ['=', '(', ','])"
  message: "`Code` has a regular expression literal, which `APPSYNC_JS` lacks"
  evidence: recorded
  source: [pf:appsync-code-no-regex-literal, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "const a = /b+/; export { request, response }"}

- name: appsync-code-with-this
  at: code
  require: "!uses('this')"
  message: "`Code` uses `this`, which `APPSYNC_JS` lacks"
  evidence: recorded
  source: [pf:appsync-code-no-this, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "const a = this.b; export { request, response }"}

- name: appsync-code-with-try
  at: code
  require: "!uses('try')"
  message: "`Code` uses `try`, which `APPSYNC_JS` lacks"
  evidence: recorded
  source: [pf:appsync-code-no-try, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "try { a(); } catch (e) {} export { request, response }"}

- name: appsync-code-with-while
  at: code
  require: "!uses('while')"
  message: "`Code` uses `while`, which `APPSYNC_JS` lacks"
  evidence: recorded
  source: [pf:appsync-code-no-while, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "while (a) {} export { request, response }"}

- name: appsync-code-lacks-export
  at: code
  require: it matches 'export' && it matches 'request' && it matches 'response'
  message: "`Code` must export both `request` and `response`"
  aws: ["Unable to find valid export for"]
  evidence: recorded
  source: [pf:appsync-code-request-response-exports-required, aws:appsync/latest/devguide/resolver-reference-js-version.html]
  good: {}
  bad: {Code: "export function request() { return {}; }"}

- name: appsync-function-version-value
  at: AWS::AppSync::FunctionConfiguration
  when: "!has(Runtime)"
  require: FunctionVersion == '2018-05-29'
  message: "`FunctionVersion` {FunctionVersion} must be `2018-05-29`"
  evidence: recorded
  source: [pf:appsync-fn-function-version-value, cfn]
  good: {Code: ~, Runtime: ~, RequestMappingTemplate: "{}", FunctionVersion: "2018-05-29"}
  bad: {FunctionVersion: "2017-02-28"}

- name: appsync-template-function-needs-version
  at: AWS::AppSync::FunctionConfiguration
  when: has(RequestMappingTemplate) && !has(Runtime)
  require: has(FunctionVersion)
  message: a function with `RequestMappingTemplate` needs `FunctionVersion`
  evidence: recorded
  source: [pf:appsync-fn-vtl-requires-function-version, cfn]
  good: {Code: ~, Runtime: ~, RequestMappingTemplate: "{}", FunctionVersion: "2018-05-29"}
  bad: {FunctionVersion: ~}

- name: appsync-resolver-ttl-range
  at: AWS::AppSync::Resolver
  require: CachingConfig.Ttl between 1 and 3600
  message: "`Ttl` {CachingConfig.Ttl} must be from 1 to 3600 seconds"
  evidence: recorded
  source: [pf:appsync-res-caching-ttl-range, cfn]
  good: {CachingConfig: {Ttl: 60}}
  bad: {CachingConfig.Ttl: 3601}

- name: appsync-resolver-kind-value
  rule: invalid-value
  at: AWS::AppSync::Resolver
  checked_by: rule
  message: "`Kind` is `UNIT` or `PIPELINE`"
  evidence: recorded
  source: [pf:appsync-res-kind-value, cfn]
  good: {}
  bad: {Kind: SINGLE}

- name: appsync-resolver-metrics-value
  rule: invalid-value
  at: AWS::AppSync::Resolver
  checked_by: rule
  message: "`MetricsConfig` is `ENABLED` or `DISABLED`"
  evidence: recorded
  source: [pf:appsync-res-metrics-config-value, cfn]
  good: {}
  bad: {MetricsConfig: ALL}

- name: appsync-pipeline-with-data-source
  at: AWS::AppSync::Resolver
  when: Kind == 'PIPELINE'
  require: "!has(DataSourceName)"
  message: "`Kind: PIPELINE` takes no `DataSourceName`: each function has its own"
  evidence: recorded
  source: [pf:appsync-res-pipeline-forbids-data-source, cfn]
  good: {}
  bad: {Kind: PIPELINE, PipelineConfig: {Functions: [abc]}}

- name: appsync-pipeline-too-long
  at: AWS::AppSync::Resolver
  require: size(PipelineConfig.Functions) <= 10
  message: "`PipelineConfig` holds at most 10 `Functions`"
  evidence: recorded
  source: [pf:appsync-res-pipeline-functions-max, aws:general/latest/gr/appsync.html]
  good: {Kind: PIPELINE, DataSourceName: ~, PipelineConfig: {Functions: [abc]}}
  bad: {PipelineConfig.Functions: ["f<1..11>"]}

- name: appsync-pipeline-needs-functions
  at: AWS::AppSync::Resolver
  when: Kind == 'PIPELINE'
  require: present(PipelineConfig.Functions)
  message: "`Kind: PIPELINE` needs `PipelineConfig` with `Functions`"
  evidence: recorded
  source: [pf:appsync-res-pipeline-requires-functions, cfn]
  good: {}
  bad: {Kind: PIPELINE, DataSourceName: ~}

- name: appsync-unit-with-pipeline
  at: AWS::AppSync::Resolver
  when: Kind == 'UNIT'
  require: size(PipelineConfig.Functions) == 0
  message: "`Kind: UNIT` takes no `PipelineConfig`"
  evidence: recorded
  source: [pf:appsync-res-unit-forbids-pipeline-config, cfn]
  good: {}
  bad: {PipelineConfig: {Functions: [abc]}}

- name: appsync-unit-needs-data-source
  at: AWS::AppSync::Resolver
  when: Kind is 'UNIT' || !has(Kind) && !has(PipelineConfig)
  require: has(DataSourceName)
  message: a unit resolver needs `DataSourceName`
  evidence: recorded
  source: [pf:appsync-res-unit-requires-data-source, cfn]
  good: {}
  bad: {DataSourceName: ~}

- name: appsync-resolver-needs-request-template
  at: AWS::AppSync::Resolver
  when: "!has_code && !has(Runtime) && data_source.Type != 'AWS_LAMBDA'"
  require: has(RequestMappingTemplate) || has(RequestMappingTemplateS3Location)
  message: a resolver needs `RequestMappingTemplate` or `Code` unless its data source is a Lambda function
  evidence: stated
  source: [cfn]
  good: {}
  bad: {Code: ~, Runtime: ~}

- name: appsync-caching-key-root
  at: AWS::AppSync::Resolver CachingConfig.CachingKeys[*]
  require: it matches '^\$?(context|ctx)\.'
  message: "{it} in `CachingKeys` must be an entry of `$context.arguments`, `$context.source` or `$context.identity`"
  evidence: documented
  source: [cfn, cdk:aws-appsync/lib/resolver]
  good: {CachingConfig: {Ttl: 60, CachingKeys: [$context.arguments.id]}}
  bad: {CachingConfig.CachingKeys: [id]}

- name: appsync-event-user-pool-needs-config
  at: AWS::AppSync::Api EventConfig.AuthProviders[*]
  when: AuthType == 'AMAZON_COGNITO_USER_POOLS'
  require: has(CognitoConfig)
  message: "`AuthType` {AuthType} needs `CognitoConfig`"
  evidence: recorded
  source: [pf:appsync-ev-auth-provider-cognito-requires-config, cfn]
  good: {}
  bad: {EventConfig.AuthProviders: [{AuthType: API_KEY}, {AuthType: AMAZON_COGNITO_USER_POOLS}]}

- name: appsync-event-lambda-needs-config
  at: AWS::AppSync::Api EventConfig.AuthProviders[*]
  when: AuthType == 'AWS_LAMBDA'
  require: has(LambdaAuthorizerConfig)
  message: "`AuthType` {AuthType} needs `LambdaAuthorizerConfig`"
  evidence: recorded
  source: [pf:appsync-ev-auth-provider-lambda-requires-config, cfn]
  good: {}
  bad: {EventConfig.AuthProviders: [{AuthType: API_KEY}, {AuthType: AWS_LAMBDA}]}

- name: appsync-event-oidc-needs-config
  at: AWS::AppSync::Api EventConfig.AuthProviders[*]
  when: AuthType == 'OPENID_CONNECT'
  require: has(OpenIDConnectConfig)
  message: "`AuthType` {AuthType} needs `OpenIDConnectConfig`"
  evidence: recorded
  source: [pf:appsync-ev-auth-provider-oidc-requires-config, cfn]
  good: {}
  bad: {EventConfig.AuthProviders: [{AuthType: API_KEY}, {AuthType: OPENID_CONNECT}]}

# The CDK allows several user pools and several OpenID providers.
- name: appsync-event-provider-twice
  at: AWS::AppSync::Api EventConfig.AuthProviders[*]
  when: AuthType in ['API_KEY', 'AWS_IAM', 'AWS_LAMBDA']
  require: count(resource.EventConfig.AuthProviders, p => p.AuthType == AuthType) <= 1
  message: "`AuthProviders` lists {AuthType} more than once"
  point: AuthType
  evidence: recorded
  source: [pf:appsync-ev-auth-provider-duplicate-type, cfn]
  good: {}
  bad: {EventConfig.AuthProviders: [{AuthType: API_KEY}, {AuthType: API_KEY}]}

- name: appsync-event-mode-without-provider
  at: default_modes
  require: any(resource.EventConfig.AuthProviders, p => p.AuthType == AuthType)
  message: "`AuthType` {AuthType} is not among the `AuthProviders`"
  point: AuthType
  evidence: recorded
  source: [pf:appsync-ev-connection-auth-mode-in-providers, pf:appsync-ev-publish-auth-mode-in-providers, pf:appsync-ev-subscribe-auth-mode-in-providers, cfn]
  good: {}
  bad: {EventConfig: {ConnectionAuthModes: [{AuthType: AWS_IAM}], DefaultPublishAuthModes: [{AuthType: AWS_IAM}], DefaultSubscribeAuthModes: [{AuthType: AWS_IAM}]}}

- name: appsync-event-modes-empty
  at: AWS::AppSync::Api EventConfig
  require: size(ConnectionAuthModes) > 0 && size(DefaultPublishAuthModes) > 0 && size(DefaultSubscribeAuthModes) > 0
  message: "`ConnectionAuthModes`, `DefaultPublishAuthModes` and `DefaultSubscribeAuthModes` each need a mode"
  evidence: stated
  source: [cdk:aws-appsync/lib/eventapi]
  good: {}
  bad: {EventConfig.ConnectionAuthModes: []}

- name: appsync-channel-mode-without-provider
  at: channel_modes
  require: any(event_api.EventConfig.AuthProviders, p => p.AuthType == AuthType)
  message: "`AuthType` {AuthType} is not among the `AuthProviders` of the API"
  point: AuthType
  evidence: recorded
  source: [pf:appsync-ns-auth-mode-in-api-providers, cfn]
  good: {PublishAuthModes: [{AuthType: API_KEY}]}
  bad: {PublishAuthModes: [{AuthType: AWS_IAM}]}

- name: appsync-channel-code-in-two-places
  at: AWS::AppSync::ChannelNamespace
  when: has(CodeHandlers)
  require: "!has(CodeS3Location)"
  message: "`CodeHandlers` and `CodeS3Location` cannot both be set"
  evidence: recorded
  source: [pf:appsync-ns-code-handlers-s3-exclusive, cfn]
  good: {CodeHandlers: "export function onPublish(c) { return c.events; }"}
  bad: {CodeS3Location: "s3://orders/a.js"}

- name: appsync-channel-name-twice
  at: AWS::AppSync::ChannelNamespace
  unique: ["ApiId", "Name"]
  message: the API has another channel namespace with the `Name` {Name}
  evidence: stated
  source: [cfn]
  good: {+Twin: {Type: AWS::AppSync::ChannelNamespace, Properties: {ApiId: !GetAtt Events.ApiId, Name: other}}}
  bad: {Name: other}

- name: appsync-direct-channel-with-code
  at: AWS::AppSync::ChannelNamespace
  when: HandlerConfigs.OnPublish.Behavior == 'DIRECT' && HandlerConfigs.OnSubscribe.Behavior == 'DIRECT'
  require: "!has(CodeHandlers) && !has(CodeS3Location)"
  message: a namespace whose two handlers are `DIRECT` takes no `CodeHandlers` or `CodeS3Location`
  base: DirectChannel
  evidence: stated
  source: [cdk:aws-appsync/lib/channel-namespace]
  good: {HandlerConfigs.OnSubscribe: {Behavior: DIRECT, Integration: {DataSourceName: handler, LambdaConfig: {InvokeType: EVENT}}}}
  bad: {CodeS3Location: "s3://orders/a.js"}

- name: appsync-code-handler-needs-code
  at: channel_handlers
  when: Behavior == 'CODE'
  require: has(resource.CodeHandlers) || has(resource.CodeS3Location)
  message: "`Behavior: CODE` needs `CodeHandlers` or `CodeS3Location`"
  base: DirectChannel
  evidence: recorded
  source: [pf:appsync-ns-handler-code-requires-code-handlers, cfn]
  good: {}
  bad: {HandlerConfigs.OnPublish.Behavior: CODE, HandlerConfigs.OnPublish.Integration.LambdaConfig: ~}

- name: appsync-direct-handler-needs-lambda-config
  at: channel_handlers
  when: Behavior == 'DIRECT'
  require: has(Integration.LambdaConfig)
  message: "`Behavior: DIRECT` needs `LambdaConfig` in its `Integration`"
  base: DirectChannel
  evidence: recorded
  source: [pf:appsync-ns-handler-lambda-requires-config, cfn]
  good: {}
  bad: {HandlerConfigs.OnPublish.Integration.LambdaConfig: ~}

- name: appsync-direct-handler-needs-lambda-source
  at: channel_handlers
  when: Behavior == 'DIRECT'
  require: channel_source.Type == 'AWS_LAMBDA'
  message: "`Behavior: DIRECT` needs a data source of `Type: AWS_LAMBDA`"
  point: Behavior
  base: DirectChannel
  evidence: stated
  source: [cdk:aws-appsync/lib/channel-namespace]
  good: {}
  bad: {+Local: {Type: AWS::AppSync::DataSource, Properties: {ApiId: !GetAtt Events.ApiId, Name: local, Type: NONE}}, HandlerConfigs.OnPublish.Integration.DataSourceName: local}

- name: appsync-channel-unknown-data-source
  at: channel_handlers
  when: is_literal(Integration.DataSourceName) && has(event_api.Name)
  require: size(sources_named(event_api, Integration.DataSourceName)) > 0
  message: "`DataSourceName` {Integration.DataSourceName} is not a data source of this API"
  level: warning
  point: Integration.DataSourceName
  base: DirectChannel
  evidence: recorded
  source: [pf:appsync-ns-integration-data-source-exists, cfn]
  good: {}
  bad: {HandlerConfigs.OnPublish.Integration.DataSourceName: other}

- name: appsync-code-handler-with-lambda-config
  at: channel_handlers
  when: Behavior == 'CODE'
  require: "!has(Integration.LambdaConfig)"
  message: "`LambdaConfig` needs `Behavior: DIRECT`"
  base: DirectChannel
  evidence: stated
  source: [cdk:aws-appsync/lib/channel-namespace]
  good: {CodeS3Location: "s3://orders/a.js"}
  bad: {HandlerConfigs.OnPublish.Behavior: CODE}

- name: appsync-channel-data-source-not-awaited
  at: channel_handlers
  when: is_literal(Integration.DataSourceName)
  require: all(filter(resources('AWS::AppSync::DataSource'), d => d.Name == Integration.DataSourceName && d.ApiId == resource.ApiId), d => waits_for(d))
  message: "`DataSourceName` names {Integration.DataSourceName} only by text, so the namespace may be made before the data source exists"
  point: Integration.DataSourceName
  fix: {wait_for: channel_source}
  base: DirectChannel
  evidence: stated
  source: [pf:appsync-ns-integration-data-source-exists]
  good: {}
  bad: {+Twin: {Type: AWS::AppSync::DataSource, Properties: {ApiId: !GetAtt Events.ApiId, Name: twin, Type: NONE}}, HandlerConfigs.OnPublish.Integration.DataSourceName: twin}

- name: appsync-channel-mode-needs-type
  at: channel_modes
  require: has(AuthType)
  message: each mode of a namespace needs `AuthType`
  evidence: stated
  source: [api:appsync/AuthMode]
  good: {}
  bad: {PublishAuthModes: [{}]}

- name: appsync-event-mode-needs-type
  at: default_modes
  require: has(AuthType)
  message: each mode of `EventConfig` needs `AuthType`
  evidence: stated
  source: [api:appsync/AuthMode]
  good: {}
  bad: {EventConfig.ConnectionAuthModes: [{}]}

- name: appsync-event-api-needs-config
  at: AWS::AppSync::Api
  require: has(EventConfig)
  message: an Event API needs `EventConfig`
  evidence: stated
  source: [api:appsync/CreateApiRequest]
  good: {}
  bad: {EventConfig: ~}

- name: appsync-association-needs-both-apis
  at: AWS::AppSync::SourceApiAssociation
  require: has(MergedApiIdentifier) && has(SourceApiIdentifier)
  message: an association needs `MergedApiIdentifier` and `SourceApiIdentifier`
  evidence: stated
  source: [api:appsync/AssociateSourceGraphqlApiRequest]
  good: {}
  bad: {SourceApiIdentifier: ~}

- name: appsync-code-with-s3-template
  at: handlers
  when: has(Code)
  require: "!has(RequestMappingTemplateS3Location) && !has(ResponseMappingTemplateS3Location)"
  message: "`Code` cannot be set together with the S3 location of a mapping template"
  evidence: stated
  source: [cdk:aws-appsync/lib/resolver, cdk:aws-appsync/lib/appsync-function]
  good: {}
  bad: {RequestMappingTemplateS3Location: "s3://orders/a.vtl"}

- name: appsync-s3-template-function-needs-version
  at: AWS::AppSync::FunctionConfiguration
  when: has(RequestMappingTemplateS3Location) && !has(Runtime)
  require: has(FunctionVersion)
  message: a function with `RequestMappingTemplateS3Location` needs `FunctionVersion`
  evidence: stated
  source: [api:appsync/CreateFunctionRequest]
  good: {Code: ~, Runtime: ~, RequestMappingTemplateS3Location: "s3://orders/a.vtl", FunctionVersion: "2018-05-29"}
  bad: {FunctionVersion: ~}

- name: appsync-resolver-needs-response-template
  at: AWS::AppSync::Resolver
  when: "!has_code && !has(Runtime) && data_source.Type != 'AWS_LAMBDA'"
  require: has(ResponseMappingTemplate) || has(ResponseMappingTemplateS3Location)
  message: a resolver needs `ResponseMappingTemplate` or `Code` unless its data source is a Lambda function
  evidence: stated
  source: [api:appsync/CreateResolverRequest]
  good: {}
  bad: {Code: ~, Runtime: ~, RequestMappingTemplate: "{}"}

- name: appsync-field-with-two-resolvers
  at: AWS::AppSync::Resolver
  unique: ["ApiId", "TypeName", "FieldName"]
  message: the field {FieldName} of {TypeName} has another resolver
  aws: ["Only one resolver is allowed per field"]
  evidence: recorded
  source: [https://github.com/aws/aws-appsync-community/issues/128]
  good: {}
  bad: {+Twin: {Type: AWS::AppSync::Resolver, Properties: {ApiId: !GetAtt Api.ApiId, TypeName: Query, FieldName: order, Kind: PIPELINE, PipelineConfig: {Functions: [abc]}}}}

- name: appsync-data-source-name-twice
  at: AWS::AppSync::DataSource
  unique: ["ApiId", "Name"]
  message: the API has another data source with the `Name` {Name}
  evidence: recorded
  source: [https://github.com/aws-amplify/amplify-category-api/pull/3484]
  good: {+Twin: {Type: AWS::AppSync::DataSource, Properties: {ApiId: !GetAtt Api.ApiId, Name: other, Type: NONE}}}
  bad: {Name: other}
