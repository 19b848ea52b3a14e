# Amazon Bedrock: guardrails, knowledge bases, flows, prompts and data automation.

resources:
  Guardrail:
    Type: AWS::Bedrock::Guardrail
    Properties: {Name: shop, BlockedInputMessaging: Sorry, BlockedOutputsMessaging: Sorry, WordPolicyConfig: {WordsConfig: [{Text: secret}]}}
  Base:
    Type: AWS::Bedrock::KnowledgeBase
    Properties:
      Name: manuals
      RoleArn: "arn:aws:iam::123456789012:role/bedrock"
      KnowledgeBaseConfiguration: {Type: VECTOR, VectorKnowledgeBaseConfiguration: {EmbeddingModelArn: "arn:aws:bedrock:us-east-1::foundation-model/amazon.titan-embed-text-v2:0"}}
      StorageConfiguration: {Type: S3_VECTORS, S3VectorsConfiguration: {IndexArn: "arn:aws:s3vectors:us-east-1:123456789012:bucket/manuals/index/manuals"}}
  SqlBase:
    Type: AWS::Bedrock::KnowledgeBase
    Properties:
      Name: sales
      RoleArn: "arn:aws:iam::123456789012:role/bedrock"
      KnowledgeBaseConfiguration:
        Type: SQL
        SqlKnowledgeBaseConfiguration:
          Type: REDSHIFT
          RedshiftConfiguration:
            QueryEngineConfiguration: {Type: PROVISIONED, ProvisionedConfiguration: {ClusterIdentifier: sales, AuthConfiguration: {Type: IAM}}}
            StorageConfigurations: [{Type: REDSHIFT, RedshiftConfiguration: {DatabaseName: sales}}]
  Index: {Type: AWS::S3Vectors::Index, Properties: {VectorBucketName: manuals, DataType: float32, Dimension: 1024, DistanceMetric: cosine}}
  Source:
    Type: AWS::Bedrock::DataSource
    Properties: {Name: manuals, KnowledgeBaseId: !Ref Base, DataSourceConfiguration: {Type: S3, S3Configuration: {BucketArn: "arn:aws:s3:::manuals"}}}
  Flow:
    Type: AWS::Bedrock::Flow
    Properties:
      Name: echo
      ExecutionRoleArn: "arn:aws:iam::123456789012:role/bedrock"
      Definition:
        Nodes:
        - {Name: Start, Type: Input, Configuration: {Input: {}}, Outputs: [{Name: document, Type: String}]}
        - {Name: End, Type: Output, Configuration: {Output: {}}, Inputs: [{Name: document, Type: String, Expression: $.data}]}
        - {Name: Choose, Type: Condition, Configuration: {Condition: {Conditions: [{Name: big, Expression: size > 1}, {Name: default}]}}}
        Connections:
        - {Name: Pass, Type: Data, Source: Start, Target: End, Configuration: {Data: {SourceOutput: document, TargetInput: document}}}
        - {Name: Big, Type: Conditional, Source: Choose, Target: End, Configuration: {Conditional: {Condition: big}}}
  Prompt:
    Type: AWS::Bedrock::Prompt
    Properties: {Name: greet, Variants: [{Name: short, TemplateType: TEXT, TemplateConfiguration: {Text: {Text: Hello}}}]}
  Router:
    Type: AWS::Bedrock::IntelligentPromptRouter
    Properties:
      PromptRouterName: nova
      RoutingCriteria: {ResponseQualityDifference: 10}
      FallbackModel: {ModelArn: "arn:aws:bedrock:us-east-1::foundation-model/amazon.nova-pro-v1:0"}
      Models: [{ModelArn: "arn:aws:bedrock:us-east-1::foundation-model/amazon.nova-pro-v1:0"}, {ModelArn: "arn:aws:bedrock:us-east-1::foundation-model/amazon.nova-lite-v1:0"}]
  Agent: {Type: AWS::Bedrock::Agent, Properties: {AgentName: shop}}
  Profile: {Type: AWS::Bedrock::ApplicationInferenceProfile, Properties: {InferenceProfileName: shop, ModelSource: {CopyFrom: "arn:aws:bedrock:us-east-1::foundation-model/amazon.nova-pro-v1:0"}}}
  Reasoning:
    Type: AWS::Bedrock::AutomatedReasoningPolicy
    Properties:
      Name: leave
      PolicyDefinition: {Types: [{Name: Kind, Values: [{Value: PAID}]}], Variables: [{Name: leave, Type: Kind, Description: Leave}]}
  Blueprint:
    Type: AWS::Bedrock::Blueprint
    Properties: {BlueprintName: invoice, Type: DOCUMENT, Schema: {class: invoice, description: Invoice, properties: {total: {type: number}}}}
  Project: {Type: AWS::Bedrock::DataAutomationProject, Properties: {ProjectName: invoices, StandardOutputConfiguration: {}}}

places:
  flows: [AWS::Bedrock::Flow Definition ?? json(DefinitionString)]
  nodes: ["AWS::Bedrock::Flow (Definition ?? json(DefinitionString)).Nodes[*]"]
  connections: ["AWS::Bedrock::Flow (Definition ?? json(DefinitionString)).Connections[*]"]

define:
  # A profile of one geography serves no region that plainly lies in another.
  is_reachable(model): >-
    in_this_region(model) && !(model contains '/us.' && region starts ['eu-', 'ap-'])
    && !(model contains '/eu.' && region starts ['us-', 'ap-']) && !(model contains '/apac.' && region starts ['us-', 'eu-'])
  provider(model): split(after_last(model, '/'), '.')[-2]
  base: target(resource.KnowledgeBaseId, 'AWS::Bedrock::KnowledgeBase')
  base_vectors: base.KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration
  data_bucket: after(resource.DataSourceConfiguration.S3Configuration.BucketArn, ':::')
  bucket_of(uri): split(uri, '/')[2]
  embedding_model: after_last(resource.KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.EmbeddingModelArn, '/')
  embedding: resource.KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.EmbeddingModelConfiguration.BedrockEmbeddingModelConfiguration
  embedding_size: "embedding.Dimensions ?? {'amazon.titan-embed-text-v2:0': 1024, 'amazon.titan-embed-text-v1': 1536, 'cohere.embed-english-v3': 1024, 'cohere.embed-multilingual-v3': 1024}[embedding_model]"
  index: target(StorageConfiguration.S3VectorsConfiguration.IndexArn, 'AWS::S3Vectors::Index')
  flow_nodes: (resource.Definition ?? json(resource.DefinitionString)).Nodes
  node(name): filter(flow_nodes, n => n.Name == name)[0]
  is_node(name): any(flow_nodes, n => n.Name == name)
  names(list, name): any(items(list), x => x.Name == name)
  # Names in such a definition may be placeholders.
  is_final: "!has(resource.DefinitionSubstitutions)"
  profile_geography: before(after(CrossRegionConfig.GuardrailProfileArn, 'guardrail-profile/'), '.')

constraints:
- name: bedrock-guardrail-without-policy
  at: AWS::Bedrock::Guardrail
  require: count_set(ContentPolicyConfig, TopicPolicyConfig, WordPolicyConfig, SensitiveInformationPolicyConfig, ContextualGroundingPolicyConfig, AutomatedReasoningPolicyConfig) > 0
  message: a guardrail needs at least one policy, such as `ContentPolicyConfig`
  aws: ["Guardrail must have at least one policy"]
  evidence: recorded
  source: [pf:bedrock-guardrail-policy-required, aws:bedrock/latest/APIReference/API_CreateGuardrail.html]
  good: {}
  bad: {WordPolicyConfig: ~}

- name: bedrock-reasoning-needs-profile
  at: AWS::Bedrock::Guardrail
  when: has(AutomatedReasoningPolicyConfig)
  require: has(CrossRegionConfig)
  message: "`AutomatedReasoningPolicyConfig` needs `CrossRegionConfig`"
  aws: ["To use Automated Reasoning checks"]
  evidence: recorded
  source: [pf:bedrock-guardrail-automated-reasoning-cross-region, aws:bedrock/latest/userguide/guardrails-automated-reasoning-policy.html]
  good: {CrossRegionConfig: {GuardrailProfileArn: "arn:aws:bedrock:us-east-1:123456789012:guardrail-profile/us.guardrail.v1:0"}, AutomatedReasoningPolicyConfig: {Policies: ["arn:aws:bedrock:us-east-1:123456789012:automated-reasoning-policy/abcdefghijkl"]}}
  bad: {CrossRegionConfig: ~}

- name: bedrock-reasoning-policy-elsewhere
  at: AWS::Bedrock::Guardrail
  require: all(AutomatedReasoningPolicyConfig.Policies, p => in_this_region(p))
  message: the reasoning `Policies` must be in the stack's region
  aws: ["automated reasoning policy ARN is invalid for"]
  evidence: recorded
  source: [pf:bedrock-guardrail-automated-reasoning-policy-region, aws:bedrock/latest/userguide/guardrails-automated-reasoning-policy.html]
  good: {CrossRegionConfig: {GuardrailProfileArn: "arn:aws:bedrock:us-east-1:123456789012:guardrail-profile/us.guardrail.v1:0"}, AutomatedReasoningPolicyConfig: {Policies: ["arn:aws:bedrock:us-east-1:123456789012:automated-reasoning-policy/abcdefghijkl"]}}
  bad: {AutomatedReasoningPolicyConfig.Policies: ["arn:aws:bedrock:us-west-2:123456789012:automated-reasoning-policy/abcdefghijkl"]}

- name: bedrock-content-filter-twice
  at: AWS::Bedrock::Guardrail
  require: unique(map(ContentPolicyConfig.FiltersConfig, f => f.Type))
  message: two content filters have the same `Type`
  aws: ["must not include duplicate filters"]
  evidence: recorded
  source: [pf:bedrock-guardrail-content-filter-unique, aws:bedrock/latest/APIReference/API_GuardrailContentFilterConfig.html]
  good: {}
  bad: {ContentPolicyConfig: {FiltersConfig: [{Type: HATE, InputStrength: LOW, OutputStrength: LOW}, {Type: HATE, InputStrength: HIGH, OutputStrength: LOW}]}}

- name: bedrock-grounding-filter-twice
  at: AWS::Bedrock::Guardrail
  require: unique(map(ContextualGroundingPolicyConfig.FiltersConfig, f => f.Type))
  message: two grounding filters have the same `Type`
  aws: ["Grounding policy cannot have duplicate types"]
  evidence: recorded
  source: [pf:bedrock-guardrail-grounding-filter-unique, aws:bedrock/latest/APIReference/API_GuardrailContextualGroundingFilterConfig.html]
  good: {}
  bad: {ContextualGroundingPolicyConfig: {FiltersConfig: [{Type: GROUNDING, Threshold: 0.5}, {Type: GROUNDING, Threshold: 0.7}]}}

- name: bedrock-grounding-threshold
  at: AWS::Bedrock::Guardrail
  require: all(ContextualGroundingPolicyConfig.FiltersConfig, f => f.Threshold < 1)
  message: a grounding `Threshold` must be below 1
  aws: ["grounding threshold cannot be greater than"]
  evidence: recorded
  source: [pf:bedrock-guardrail-grounding-threshold, aws:bedrock/latest/APIReference/API_GuardrailContextualGroundingFilterConfig.html]
  good: {}
  bad: {ContextualGroundingPolicyConfig: {FiltersConfig: [{Type: GROUNDING, Threshold: 1}]}}

- name: bedrock-word-list-twice
  at: AWS::Bedrock::Guardrail
  require: unique(map(WordPolicyConfig.ManagedWordListsConfig, w => w.Type))
  message: two managed word lists have the same `Type`
  aws: ["Managed words cannot have duplicates"]
  evidence: recorded
  source: [pf:bedrock-guardrail-managed-word-list-unique, aws:bedrock/latest/APIReference/API_GuardrailManagedWordsConfig.html]
  good: {}
  bad: {WordPolicyConfig.ManagedWordListsConfig: [{Type: PROFANITY}, {Type: PROFANITY, InputEnabled: true}]}

- name: bedrock-pii-entity-twice
  at: AWS::Bedrock::Guardrail
  require: unique(map(SensitiveInformationPolicyConfig.PiiEntitiesConfig, e => e.Type))
  message: two entries of `PiiEntitiesConfig` have the same `Type`
  aws: ["PII entity configs cannot have duplicates"]
  evidence: recorded
  source: [pf:bedrock-guardrail-pii-entity-unique, aws:bedrock/latest/APIReference/API_GuardrailPiiEntityConfig.html]
  good: {}
  bad: {SensitiveInformationPolicyConfig: {PiiEntitiesConfig: [{Type: AGE, Action: BLOCK}, {Type: AGE, Action: ANONYMIZE}]}}

- name: bedrock-profile-of-other-account
  at: AWS::Bedrock::Guardrail
  require: in_this_account(CrossRegionConfig.GuardrailProfileArn)
  message: "`GuardrailProfileArn` must name the stack's account"
  aws: ["resource ARN is from a different account"]
  evidence: recorded
  source: [pf:bedrock-guardrail-profile-account, aws:bedrock/latest/userguide/guardrails-cross-region-support.html]
  good: {}
  bad: {CrossRegionConfig: {GuardrailProfileArn: "arn:aws:bedrock:us-east-1:210987654321:guardrail-profile/us.guardrail.v1:0"}}

- name: bedrock-profile-of-other-geography
  at: AWS::Bedrock::Guardrail
  require: "!any({us: ['eu-', 'ap-'], eu: ['us-', 'ap-'], uk: ['us-', 'ap-'], ca: ['us-', 'eu-', 'ap-'], au: ['us-', 'eu-'], apac: ['us-', 'eu-']}[profile_geography], p => region starts p)"
  message: the guardrail profile of {profile_geography} does not serve the stack's region
  point: CrossRegionConfig.GuardrailProfileArn
  aws: ["cross-Region profile ID is invalid"]
  evidence: recorded
  source: [pf:bedrock-guardrail-profile-geo, aws:bedrock/latest/userguide/guardrails-cross-region-support.html]
  good: {CrossRegionConfig: {GuardrailProfileArn: "arn:aws:bedrock:us-east-1:123456789012:guardrail-profile/us.guardrail.v1:0"}}
  bad: {CrossRegionConfig.GuardrailProfileArn: "arn:aws:bedrock:us-east-1:123456789012:guardrail-profile/eu.guardrail.v1:0"}

- name: bedrock-profile-elsewhere
  at: AWS::Bedrock::Guardrail
  require: in_this_region(CrossRegionConfig.GuardrailProfileArn)
  message: "`GuardrailProfileArn` must name the stack's region"
  aws: ["provided ARN is invalid for the service region"]
  evidence: recorded
  source: [pf:bedrock-guardrail-profile-region, aws:bedrock/latest/userguide/guardrails-cross-region-support.html]
  good: {CrossRegionConfig: {GuardrailProfileArn: "arn:aws:bedrock:us-east-1:123456789012:guardrail-profile/us.guardrail.v1:0"}}
  bad: {CrossRegionConfig.GuardrailProfileArn: "arn:aws:bedrock:us-west-2:123456789012:guardrail-profile/us.guardrail.v1:0"}

- name: bedrock-regex-too-long
  at: AWS::Bedrock::Guardrail
  require: all(SensitiveInformationPolicyConfig.RegexesConfig, r => len(r.Pattern) <= 500)
  message: a `Pattern` is longer than 500 characters
  aws: ["Regex length in sensitive information policy"]
  evidence: recorded
  source: [pf:bedrock-guardrail-regex-pattern-length, aws:bedrock/latest/APIReference/API_GuardrailRegexConfig.html]
  good: {}
  bad: {SensitiveInformationPolicyConfig: {RegexesConfig: [{Name: a, Action: BLOCK, Pattern: <a*501>}]}}

- name: bedrock-regex-twice
  at: AWS::Bedrock::Guardrail
  require: unique(map(SensitiveInformationPolicyConfig.RegexesConfig, r => r.Name)) && unique(map(SensitiveInformationPolicyConfig.RegexesConfig, r => r.Pattern))
  message: two entries of `RegexesConfig` have the same `Name` or `Pattern`
  evidence: recorded
  source: [pf:bedrock-guardrail-regex-unique, aws:bedrock/latest/APIReference/API_GuardrailRegexConfig.html]
  good: {}
  bad: {SensitiveInformationPolicyConfig: {RegexesConfig: [{Name: a, Action: BLOCK, Pattern: a}, {Name: a, Action: BLOCK, Pattern: b}]}}

- name: bedrock-standard-tier-needs-profile
  at: AWS::Bedrock::Guardrail
  when: ContentPolicyConfig.ContentFiltersTierConfig.TierName is 'STANDARD' || TopicPolicyConfig.TopicsTierConfig.TierName is 'STANDARD'
  require: has(CrossRegionConfig)
  message: "`TierName: STANDARD` needs `CrossRegionConfig`"
  aws: ["Enable cross-Region inference for your guardrail"]
  evidence: recorded
  source: [pf:bedrock-guardrail-standard-tier-cross-region, aws:bedrock/latest/userguide/guardrails-tiers.html]
  good: {}
  bad: {TopicPolicyConfig: {TopicsTierConfig: {TierName: STANDARD}, TopicsConfig: [{Name: tax, Type: DENY, Definition: Tax}]}}

- name: bedrock-topic-definition-too-long
  at: AWS::Bedrock::Guardrail
  when: TopicPolicyConfig.TopicsTierConfig.TierName isnt 'STANDARD'
  require: all(TopicPolicyConfig.TopicsConfig, t => len(t.Definition) <= 200)
  message: "a topic's `Definition` over 200 characters needs `TierName: STANDARD`"
  aws: ["guardrail topic definitions exceeds the maximum"]
  evidence: recorded
  source: [pf:bedrock-guardrail-topic-definition-length, aws:bedrock/latest/userguide/guardrails-denied-topics.html]
  good: {}
  bad: {TopicPolicyConfig: {TopicsConfig: [{Name: tax, Type: DENY, Definition: <a*201>}]}}

- name: bedrock-topic-twice
  at: AWS::Bedrock::Guardrail
  require: unique(map(TopicPolicyConfig.TopicsConfig, t => t.Name))
  message: two topics have the same `Name`
  aws: ["topic names are not unique"]
  evidence: recorded
  source: [pf:bedrock-guardrail-topic-name-unique, aws:bedrock/latest/APIReference/API_GuardrailTopicConfig.html]
  good: {}
  bad: {TopicPolicyConfig: {TopicsConfig: [{Name: tax, Type: DENY, Definition: Tax}, {Name: tax, Type: DENY, Definition: Duty}]}}

- name: bedrock-word-too-long
  at: AWS::Bedrock::Guardrail
  require: all(WordPolicyConfig.WordsConfig, w => len(w.Text) <= 100)
  message: a word's `Text` is longer than 100 characters
  aws: ["custom word length in this Word policy"]
  evidence: recorded
  source: [pf:bedrock-guardrail-word-length, aws:bedrock/latest/APIReference/API_GuardrailWordConfig.html]
  good: {}
  bad: {WordPolicyConfig.WordsConfig.0.Text: <a*101>}

- name: bedrock-word-twice
  at: AWS::Bedrock::Guardrail
  require: unique(map(WordPolicyConfig.WordsConfig, w => lower(w.Text)))
  message: "`WordsConfig` has a word twice, whatever its case"
  aws: ["Custom words cannot have case-insensitive duplicates"]
  evidence: recorded
  source: [pf:bedrock-guardrail-word-unique, aws:bedrock/latest/APIReference/API_GuardrailWordConfig.html]
  good: {}
  bad: {WordPolicyConfig.WordsConfig: [{Text: secret}, {Text: Secret}]}

- name: bedrock-prompt-attack-on-output
  at: AWS::Bedrock::Guardrail ContentPolicyConfig.FiltersConfig[*]
  when: it.Type is 'PROMPT_ATTACK'
  require: OutputStrength == 'NONE'
  message: "the `PROMPT_ATTACK` filter needs `OutputStrength: NONE`"
  fix: {set: OutputStrength, to: "'NONE'"}
  aws: ["content filter strength for response must be NONE"]
  evidence: recorded
  source: [pf:bedrock-guardrail-prompt-attack-output-strength, aws:bedrock/latest/userguide/guardrails-content-filters.html]
  good: {}
  bad: {ContentPolicyConfig: {FiltersConfig: [{Type: PROMPT_ATTACK, InputStrength: HIGH, OutputStrength: HIGH}]}}

- name: bedrock-binary-embeddings
  at: AWS::Bedrock::KnowledgeBase
  when: embedding.EmbeddingDataType is 'BINARY'
  require: StorageConfiguration.Type != 'S3_VECTORS' && embedding_model not starts 'amazon.titan-embed-text-v1'
  message: "neither `S3_VECTORS` nor `amazon.titan-embed-text-v1` supports `EmbeddingDataType: BINARY`"
  aws: ["BINARY is invalid for storage type", "BINARY not supported for embedding model"]
  evidence: recorded
  source: [pf:bedrock-kb-embedding-binary, aws:bedrock/latest/userguide/knowledge-base-supported.html]
  good: {}
  bad: {KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.EmbeddingModelConfiguration.BedrockEmbeddingModelConfiguration: {EmbeddingDataType: BINARY}}

- name: bedrock-embedding-dimensions
  at: AWS::Bedrock::KnowledgeBase
  require: "embedding.Dimensions in {'amazon.titan-embed-text-v2:0': [256, 512, 1024], 'cohere.embed-english-v3': [1024], 'cohere.embed-multilingual-v3': [1024]}[embedding_model]"
  message: "{embedding_model} does not support `Dimensions` {embedding.Dimensions}"
  aws: ["embedding dimensions is not supported by the model"]
  evidence: recorded
  source: [pf:bedrock-kb-embedding-dimensions, aws:bedrock/latest/userguide/knowledge-base-supported.html]
  good: {KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.EmbeddingModelConfiguration.BedrockEmbeddingModelConfiguration: {Dimensions: 512}}
  bad: {KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.EmbeddingModelConfiguration.BedrockEmbeddingModelConfiguration.Dimensions: 768}

- name: bedrock-fixed-dimensions
  at: AWS::Bedrock::KnowledgeBase
  when: embedding_model starts 'amazon.titan-embed-text-v1'
  require: "!has(embedding.Dimensions)"
  message: "{embedding_model} does not take `Dimensions`"
  aws: ["does not support configurable dimensions"]
  evidence: recorded
  source: [pf:bedrock-kb-embedding-dimensions, aws:bedrock/latest/userguide/knowledge-base-supported.html]
  good: {KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.EmbeddingModelArn: "arn:aws:bedrock:us-east-1::foundation-model/amazon.titan-embed-text-v1"}
  bad: {KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.EmbeddingModelConfiguration.BedrockEmbeddingModelConfiguration: {Dimensions: 1536}}

- name: bedrock-embedding-model-elsewhere
  at: AWS::Bedrock::KnowledgeBase
  require: in_this_region(KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.EmbeddingModelArn)
  message: "`EmbeddingModelArn` must name the stack's region"
  evidence: recorded
  source: [pf:bedrock-kb-embedding-model-region, aws:bedrock/latest/APIReference/API_agent_CreateKnowledgeBase.html]
  good: {}
  bad: {KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.EmbeddingModelArn: "arn:aws:bedrock:us-west-2::foundation-model/amazon.titan-embed-text-v2:0"}

- name: bedrock-index-dimension
  at: AWS::Bedrock::KnowledgeBase
  require: index.Dimension == embedding_size
  message: the embeddings have {embedding_size} dimensions, and the index has `Dimension` {index.Dimension}
  point: StorageConfiguration.S3VectorsConfiguration.IndexArn
  aws: ["is invalid for this index"]
  evidence: recorded
  source: [pf:bedrock-kb-s3-vectors-index-dimension, aws:bedrock/latest/APIReference/API_agent_S3VectorsConfiguration.html]
  good: {StorageConfiguration.S3VectorsConfiguration.IndexArn: !GetAtt Index.IndexArn}
  bad: {+Index: {Dimension: 512}}

- name: bedrock-storage-not-allowed
  at: AWS::Bedrock::KnowledgeBase
  when: "KnowledgeBaseConfiguration.Type is ['KENDRA', 'SQL']"
  require: "!has(StorageConfiguration)"
  message: a knowledge base of `Type` {KnowledgeBaseConfiguration.Type} takes no `StorageConfiguration`
  aws: ["provide a storage configuration if the type"]
  evidence: recorded
  source: [pf:bedrock-kb-storage-not-allowed, aws:bedrock/latest/APIReference/API_agent_CreateKnowledgeBase.html]
  good: {}
  bad: {KnowledgeBaseConfiguration=: {Type: KENDRA, KendraKnowledgeBaseConfiguration: {KendraIndexArn: "arn:aws:kendra:us-east-1:123456789012:index/abc"}}}

- name: bedrock-vectors-need-storage
  at: AWS::Bedrock::KnowledgeBase
  when: "KnowledgeBaseConfiguration.Type is 'VECTOR'"
  require: has(StorageConfiguration)
  message: a `VECTOR` knowledge base needs `StorageConfiguration`
  aws: ["You must provide a storage configuration"]
  evidence: recorded
  source: [pf:bedrock-kb-vector-storage-required, aws:bedrock/latest/APIReference/API_agent_CreateKnowledgeBase.html]
  good: {}
  bad: {StorageConfiguration: ~}

- name: bedrock-vector-store-elsewhere
  at: AWS::Bedrock::KnowledgeBase
  require: in_this_region(StorageConfiguration.S3VectorsConfiguration.IndexArn ?? StorageConfiguration.S3VectorsConfiguration.VectorBucketArn)
  message: the vector store must be in the stack's region
  aws: ["vector store must be in the same region"]
  evidence: recorded
  source: [pf:bedrock-kb-vector-store-region, aws:bedrock/latest/APIReference/API_agent_S3VectorsConfiguration.html]
  good: {}
  bad: {StorageConfiguration.S3VectorsConfiguration.IndexArn: "arn:aws:s3vectors:us-west-2:123456789012:bucket/manuals/index/manuals"}

- name: bedrock-storage-type-needs-block
  at: "AWS::Bedrock::KnowledgeBase StorageConfiguration, {OPENSEARCH_SERVERLESS: 'OpensearchServerlessConfiguration', PINECONE: 'PineconeConfiguration', RDS: 'RdsConfiguration', MONGO_DB_ATLAS: 'MongoDbAtlasConfiguration', NEPTUNE_ANALYTICS: 'NeptuneAnalyticsConfiguration', S3_VECTORS: 'S3VectorsConfiguration', OPENSEARCH_MANAGED_CLUSTER: 'OpensearchManagedClusterConfiguration'}[it.Type] as block"
  require: present(parent[block])
  message: "`Type` {parent.Type} needs {block}"
  point: parent.Type
  aws: ["is required when storage type is"]
  evidence: recorded
  source: [pf:bedrock-kb-storage-type-configuration, aws:bedrock/latest/APIReference/API_agent_CreateKnowledgeBase.html]
  good: {}
  bad: {StorageConfiguration.Type: RDS}

- name: bedrock-base-type-needs-block
  at: "AWS::Bedrock::KnowledgeBase KnowledgeBaseConfiguration, {VECTOR: 'VectorKnowledgeBaseConfiguration', KENDRA: 'KendraKnowledgeBaseConfiguration', SQL: 'SqlKnowledgeBaseConfiguration'}[it.Type] as block"
  require: present(parent[block])
  message: "`Type` {parent.Type} needs {block}"
  point: parent.Type
  aws: ["is required when knowledgeBase type is"]
  evidence: recorded
  source: [pf:bedrock-kb-type-configuration, aws:bedrock/latest/APIReference/API_agent_CreateKnowledgeBase.html]
  good: {}
  bad: {KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration: ~}

- name: bedrock-media-storage-not-bucket
  at: AWS::Bedrock::KnowledgeBase KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.SupplementalDataStorageConfiguration.SupplementalDataStorageLocations[*]
  require: has(S3Location) && S3Location.URI not matches '^s3://[^/]+/.'
  message: supplemental storage needs an `S3Location` that is a whole bucket, with no prefix
  aws: ["contains a sub-folder which is not supported"]
  evidence: recorded
  source: [pf:bedrock-kb-supplemental-storage-uri, aws:bedrock/latest/APIReference/API_agent_SupplementalDataStorageConfiguration.html]
  good: {KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.SupplementalDataStorageConfiguration: {SupplementalDataStorageLocations: [{SupplementalDataStorageLocationType: S3, S3Location: {URI: "s3://media"}}]}}
  bad: {KnowledgeBaseConfiguration.VectorKnowledgeBaseConfiguration.SupplementalDataStorageConfiguration.SupplementalDataStorageLocations.0.S3Location.URI: "s3://media/images"}

- name: bedrock-query-engine-needs-block
  at: AWS::Bedrock::KnowledgeBase KnowledgeBaseConfiguration.SqlKnowledgeBaseConfiguration.RedshiftConfiguration.QueryEngineConfiguration
  require: "it.Type == 'SERVERLESS' ? has(ServerlessConfiguration) : has(ProvisionedConfiguration)"
  message: "`SERVERLESS` needs `ServerlessConfiguration`, and `PROVISIONED` needs `ProvisionedConfiguration`"
  aws: ["query engine type REDSHIFT with"]
  evidence: recorded
  source: [pf:bedrock-kb-sql-query-engine-configuration, aws:bedrock/latest/APIReference/API_agent_RedshiftQueryEngineConfiguration.html]
  base: SqlBase
  good: {}
  bad: {KnowledgeBaseConfiguration.SqlKnowledgeBaseConfiguration.RedshiftConfiguration.QueryEngineConfiguration.Type: SERVERLESS}

- name: bedrock-auth-needs-credential
  at: AWS::Bedrock::KnowledgeBase KnowledgeBaseConfiguration.SqlKnowledgeBaseConfiguration.RedshiftConfiguration.QueryEngineConfiguration, (ProvisionedConfiguration ?? ServerlessConfiguration).AuthConfiguration
  when: it.Type is ['USERNAME', 'USERNAME_PASSWORD']
  require: "it.Type == 'USERNAME' ? has(it.DatabaseUser) : has(it.UsernamePasswordSecretArn)"
  message: "`USERNAME` needs `DatabaseUser`, and `USERNAME_PASSWORD` needs `UsernamePasswordSecretArn`"
  aws: ["auth type must provide"]
  evidence: recorded
  source: [pf:bedrock-kb-sql-auth-configuration, aws:bedrock/latest/APIReference/API_agent_RedshiftServerlessAuthConfiguration.html]
  base: SqlBase
  good: {}
  bad: {KnowledgeBaseConfiguration.SqlKnowledgeBaseConfiguration.RedshiftConfiguration.QueryEngineConfiguration.ProvisionedConfiguration.AuthConfiguration.Type: USERNAME}

- name: bedrock-iam-auth-with-credential
  at: AWS::Bedrock::KnowledgeBase KnowledgeBaseConfiguration.SqlKnowledgeBaseConfiguration.RedshiftConfiguration.QueryEngineConfiguration, (ProvisionedConfiguration ?? ServerlessConfiguration).AuthConfiguration
  when: it.Type is 'IAM'
  require: count_set(it.DatabaseUser, it.UsernamePasswordSecretArn) == 0
  message: "`Type: IAM` takes neither `DatabaseUser` nor `UsernamePasswordSecretArn`"
  aws: ["must provide no additional properties"]
  evidence: recorded
  source: [pf:bedrock-kb-sql-auth-configuration, aws:bedrock/latest/APIReference/API_agent_RedshiftServerlessAuthConfiguration.html]
  base: SqlBase
  good: {}
  bad: {KnowledgeBaseConfiguration.SqlKnowledgeBaseConfiguration.RedshiftConfiguration.QueryEngineConfiguration.ProvisionedConfiguration.AuthConfiguration.DatabaseUser: reader}

- name: bedrock-sql-storage-needs-block
  at: AWS::Bedrock::KnowledgeBase KnowledgeBaseConfiguration.SqlKnowledgeBaseConfiguration.RedshiftConfiguration.StorageConfigurations[*]
  require: "it.Type == 'REDSHIFT' ? has(RedshiftConfiguration) : has(AwsDataCatalogConfiguration)"
  message: "`REDSHIFT` needs `RedshiftConfiguration`, and `AWS_DATA_CATALOG` needs `AwsDataCatalogConfiguration`"
  aws: ["must specify exactly one storage configuration"]
  evidence: recorded
  source: [pf:bedrock-kb-sql-storage-configuration, aws:bedrock/latest/APIReference/API_agent_RedshiftQueryEngineStorageConfiguration.html]
  base: SqlBase
  good: {}
  bad: {KnowledgeBaseConfiguration.SqlKnowledgeBaseConfiguration.RedshiftConfiguration.StorageConfigurations.0.Type: AWS_DATA_CATALOG}

- name: bedrock-chunk-too-large
  at: AWS::Bedrock::DataSource VectorIngestionConfiguration.ChunkingConfiguration, (FixedSizeChunkingConfiguration ?? SemanticChunkingConfiguration ?? HierarchicalChunkingConfiguration.LevelConfigurations[1]).MaxTokens
  require: it <= 8192
  message: "`MaxTokens` {it} is over 8192"
  evidence: recorded
  source: [pf:bedrock-datasource-chunk-max-tokens, aws:bedrock/latest/APIReference/API_agent_FixedSizeChunkingConfiguration.html]
  good: {VectorIngestionConfiguration.ChunkingConfiguration: {ChunkingStrategy: FIXED_SIZE, FixedSizeChunkingConfiguration: {MaxTokens: 600, OverlapPercentage: 10}}}
  bad: {VectorIngestionConfiguration.ChunkingConfiguration.FixedSizeChunkingConfiguration.MaxTokens: 8193}

- name: bedrock-chunk-too-large-for-model
  at: AWS::Bedrock::DataSource VectorIngestionConfiguration.ChunkingConfiguration, (FixedSizeChunkingConfiguration ?? SemanticChunkingConfiguration ?? HierarchicalChunkingConfiguration.LevelConfigurations[1]).MaxTokens
  when: base_vectors.EmbeddingModelArn matches '/cohere\.embed-(english|multilingual)-v3'
  require: it <= 512
  message: "`MaxTokens` {it} is over 512, the most that the embedding model takes"
  evidence: recorded
  source: [pf:bedrock-datasource-chunk-tokens-embedding-limit, aws:bedrock/latest/userguide/knowledge-base-supported.html]
  good: {VectorIngestionConfiguration.ChunkingConfiguration: {ChunkingStrategy: FIXED_SIZE, FixedSizeChunkingConfiguration: {MaxTokens: 600, OverlapPercentage: 10}}}
  bad: {+Base: {KnowledgeBaseConfiguration: {VectorKnowledgeBaseConfiguration: {EmbeddingModelArn: "arn:aws:bedrock:us-east-1::foundation-model/cohere.embed-english-v3"}}}}

- name: bedrock-chunking-needs-block
  at: "AWS::Bedrock::DataSource VectorIngestionConfiguration.ChunkingConfiguration, {FIXED_SIZE: 'FixedSizeChunkingConfiguration', HIERARCHICAL: 'HierarchicalChunkingConfiguration', SEMANTIC: 'SemanticChunkingConfiguration'}[ChunkingStrategy] as block"
  require: present(parent[block])
  message: "`ChunkingStrategy` {parent.ChunkingStrategy} needs {block}"
  point: parent.ChunkingStrategy
  aws: ["is required when chunking strategy is"]
  evidence: recorded
  source: [pf:bedrock-datasource-chunking-configuration, aws:bedrock/latest/APIReference/API_agent_ChunkingConfiguration.html]
  good: {}
  bad: {VectorIngestionConfiguration.ChunkingConfiguration: {ChunkingStrategy: SEMANTIC}}

- name: bedrock-source-type-needs-block
  at: "AWS::Bedrock::DataSource DataSourceConfiguration, {S3: 'S3Configuration', WEB: 'WebConfiguration', CONFLUENCE: 'ConfluenceConfiguration', SALESFORCE: 'SalesforceConfiguration', SHAREPOINT: 'SharePointConfiguration'}[it.Type] as block"
  require: present(parent[block])
  message: "`Type` {parent.Type} needs {block}"
  point: parent.Type
  aws: ["is required when data source type is"]
  evidence: recorded
  source: [pf:bedrock-datasource-type-configuration, aws:bedrock/latest/APIReference/API_agent_CreateDataSource.html]
  good: {}
  bad: {DataSourceConfiguration.S3Configuration: ~}

- name: bedrock-chunk-levels-order
  at: AWS::Bedrock::DataSource VectorIngestionConfiguration.ChunkingConfiguration.HierarchicalChunkingConfiguration
  require: LevelConfigurations[0].MaxTokens > LevelConfigurations[1].MaxTokens
  message: the first level's `MaxTokens` must be greater than the second's
  aws: ["hierarchical chunking must be in descending order"]
  evidence: recorded
  source: [pf:bedrock-datasource-hierarchical-levels, aws:bedrock/latest/APIReference/API_agent_HierarchicalChunkingConfiguration.html]
  good: {VectorIngestionConfiguration.ChunkingConfiguration: {ChunkingStrategy: HIERARCHICAL, HierarchicalChunkingConfiguration: {LevelConfigurations: [{MaxTokens: 1500}, {MaxTokens: 300}], OverlapTokens: 60}}}
  bad: {VectorIngestionConfiguration.ChunkingConfiguration.HierarchicalChunkingConfiguration.LevelConfigurations.0.MaxTokens: 200}

- name: bedrock-chunk-overlap
  at: AWS::Bedrock::DataSource VectorIngestionConfiguration.ChunkingConfiguration.HierarchicalChunkingConfiguration
  require: OverlapTokens < LevelConfigurations[1].MaxTokens
  message: "`OverlapTokens` {OverlapTokens} must be less than the second level's `MaxTokens`"
  aws: ["smaller than the bottom level max tokens"]
  evidence: recorded
  source: [pf:bedrock-datasource-hierarchical-levels, aws:bedrock/latest/APIReference/API_agent_HierarchicalChunkingConfiguration.html]
  good: {VectorIngestionConfiguration.ChunkingConfiguration: {ChunkingStrategy: HIERARCHICAL, HierarchicalChunkingConfiguration: {LevelConfigurations: [{MaxTokens: 1500}, {MaxTokens: 300}], OverlapTokens: 60}}}
  bad: {VectorIngestionConfiguration.ChunkingConfiguration.HierarchicalChunkingConfiguration.OverlapTokens: 300}

- name: bedrock-multimodal-needs-storage
  at: AWS::Bedrock::DataSource VectorIngestionConfiguration.ParsingConfiguration
  when: (BedrockFoundationModelConfiguration ?? BedrockDataAutomationConfiguration).ParsingModality is 'MULTIMODAL' && has(base_vectors)
  require: has(base_vectors.SupplementalDataStorageConfiguration)
  message: "`MULTIMODAL` parsing needs `SupplementalDataStorageConfiguration` on the knowledge base"
  point: it
  aws: ["Knowledge base must have supplementalDataStorageConfiguration"]
  evidence: recorded
  source: [pf:bedrock-datasource-multimodal-supplemental-storage, aws:bedrock/latest/userguide/kb-multimodal.html]
  good: {}
  bad: {VectorIngestionConfiguration.ParsingConfiguration: {ParsingStrategy: BEDROCK_DATA_AUTOMATION, BedrockDataAutomationConfiguration: {ParsingModality: MULTIMODAL}}}

- name: bedrock-parser-needs-model
  at: AWS::Bedrock::DataSource VectorIngestionConfiguration.ParsingConfiguration
  when: ParsingStrategy is 'BEDROCK_FOUNDATION_MODEL'
  require: has(BedrockFoundationModelConfiguration)
  message: "`BEDROCK_FOUNDATION_MODEL` needs `BedrockFoundationModelConfiguration`"
  aws: ["is required for this parsing strategy"]
  evidence: recorded
  source: [pf:bedrock-datasource-parsing-configuration, aws:bedrock/latest/APIReference/API_agent_ParsingConfiguration.html]
  good: {}
  bad: {VectorIngestionConfiguration.ParsingConfiguration: {ParsingStrategy: BEDROCK_FOUNDATION_MODEL}}

- name: bedrock-parser-model-elsewhere
  at: AWS::Bedrock::DataSource VectorIngestionConfiguration.ParsingConfiguration
  require: is_reachable(BedrockFoundationModelConfiguration.ModelArn)
  message: the parser's `ModelArn` is not served in the stack's region
  aws: ["Foundation Model is in a different region"]
  evidence: recorded
  source: [pf:bedrock-datasource-parsing-model-region, aws:bedrock/latest/userguide/knowledge-base-supported.html]
  good: {}
  bad: {VectorIngestionConfiguration.ParsingConfiguration: {ParsingStrategy: BEDROCK_FOUNDATION_MODEL, BedrockFoundationModelConfiguration: {ModelArn: "arn:aws:bedrock:us-west-2::foundation-model/amazon.nova-pro-v1:0"}}}

- name: bedrock-enrichment-needs-neptune
  at: AWS::Bedrock::DataSource
  when: has(VectorIngestionConfiguration.ContextEnrichmentConfiguration)
  require: base.StorageConfiguration.Type == 'NEPTUNE_ANALYTICS'
  message: "`ContextEnrichmentConfiguration` needs a knowledge base on `NEPTUNE_ANALYTICS`"
  point: VectorIngestionConfiguration.ContextEnrichmentConfiguration
  aws: ["only supported when using Neptune Analytics"]
  evidence: recorded
  source: [pf:bedrock-datasource-context-enrichment-neptune, aws:bedrock/latest/APIReference/API_agent_ContextEnrichmentConfiguration.html]
  good: {}
  bad: {VectorIngestionConfiguration.ContextEnrichmentConfiguration: {Type: BEDROCK_FOUNDATION_MODEL}}

- name: bedrock-data-in-media-bucket
  at: AWS::Bedrock::DataSource
  when: "!has(DataSourceConfiguration.S3Configuration.InclusionPrefixes)"
  require: all(base_vectors.SupplementalDataStorageConfiguration.SupplementalDataStorageLocations, l => bucket_of(l.S3Location.URI) != data_bucket)
  message: the knowledge base keeps its supplemental data in this bucket, so the source needs `InclusionPrefixes`
  point: DataSourceConfiguration.S3Configuration.BucketArn
  aws: ["multimodal storage destination use the same"]
  evidence: recorded
  source: [pf:bedrock-datasource-supplemental-bucket-overlap, aws:bedrock/latest/userguide/kb-multimodal.html]
  good: {+Base: {KnowledgeBaseConfiguration: {VectorKnowledgeBaseConfiguration: {SupplementalDataStorageConfiguration: {SupplementalDataStorageLocations: [{SupplementalDataStorageLocationType: S3, S3Location: {URI: "s3://media"}}]}}}}}
  bad: {DataSourceConfiguration.S3Configuration.BucketArn: "arn:aws:s3:::media"}

- name: bedrock-intermediate-storage-in-data-bucket
  at: AWS::Bedrock::DataSource
  require: bucket_of(VectorIngestionConfiguration.CustomTransformationConfiguration.IntermediateStorage.S3Location.URI) != data_bucket
  message: "`IntermediateStorage` cannot be in the data source's own bucket"
  aws: ["same s3 bucket for intermediate storage"]
  evidence: recorded
  source: [pf:bedrock-datasource-transformation-bucket, aws:bedrock/latest/APIReference/API_agent_CustomTransformationConfiguration.html]
  good: {}
  bad: {VectorIngestionConfiguration.CustomTransformationConfiguration: {IntermediateStorage: {S3Location: {URI: "s3://manuals/work/"}}, Transformations: [{StepToApply: POST_CHUNKING, TransformationFunction: {TransformationLambdaConfiguration: {LambdaArn: !GetAtt Function.Arn}}}]}}

- name: bedrock-crawler-needs-opensearch
  at: AWS::Bedrock::DataSource
  when: DataSourceConfiguration.Type is 'WEB'
  require: base.StorageConfiguration.Type == 'OPENSEARCH_SERVERLESS'
  message: a `WEB` source needs a knowledge base on `OPENSEARCH_SERVERLESS`
  point: DataSourceConfiguration.Type
  aws: ["WEB data source is currently only supported"]
  evidence: recorded
  source: [pf:bedrock-datasource-web-vector-store, aws:bedrock/latest/userguide/webcrawl-data-source-connector.html]
  good: {}
  bad: {DataSourceConfiguration=: {Type: WEB, WebConfiguration: {SourceConfiguration: {UrlConfiguration: {SeedUrls: [{Url: "https://example.com"}]}}}}}

- name: bedrock-two-flow-definitions
  at: AWS::Bedrock::Flow
  require: count_set(Definition, DefinitionString, DefinitionS3Location) <= 1
  message: a flow takes one of `Definition`, `DefinitionString` and `DefinitionS3Location`
  aws: ["can only specify one of Definition"]
  evidence: recorded
  source: [pf:bedrock-flow-definition-source, cfn]
  good: {}
  bad: {DefinitionS3Location: {Bucket: flows, Key: echo.json}}

- name: bedrock-flow-not-json
  at: AWS::Bedrock::Flow
  when: is_final
  require: is_json(DefinitionString)
  message: "`DefinitionString` is not JSON"
  aws: ["Could not parse DefinitionString to valid"]
  evidence: recorded
  source: [pf:bedrock-flow-definition-string-json, cfn]
  good: {}
  bad: {Definition: ~, DefinitionString: "{Nodes"}

- name: bedrock-connection-name-twice
  at: flows
  require: unique(map(it.Connections, c => c.Name))
  message: two connections have the same `Name`
  evidence: recorded
  source: [pf:bedrock-flow-connection-name-unique, aws:bedrock/latest/APIReference/API_agent_FlowConnection.html]
  good: {}
  bad: {Definition.Connections.1.Name: Pass}

- name: bedrock-node-name-twice
  at: flows
  require: unique(map(it.Nodes, n => n.Name))
  message: two nodes have the same `Name`
  evidence: recorded
  source: [pf:bedrock-flow-node-name-unique, aws:bedrock/latest/APIReference/API_agent_FlowNode.html]
  good: {}
  bad: {Definition.Nodes.2.Name: End, Definition.Connections.1: ~}

- name: bedrock-one-input-node
  at: flows
  when: is_final
  require: count(it.Nodes, n => n.Type == 'Input') == 1
  message: "a flow needs exactly one node of `Type: Input`"
  aws: ["missing a required Flow Input node"]
  evidence: recorded
  source: [pf:bedrock-flow-input-node, aws:bedrock/latest/userguide/flows-nodes.html]
  good: {}
  bad: {Definition.Nodes.0: ~, Definition.Connections.0: ~}

- name: bedrock-input-connected-twice
  at: flows
  require: unique(map(filter(it.Connections, c => c.Type == 'Data'), c => tuple(c.Target, c.Configuration.Data.TargetInput)))
  message: two connections lead to the same `TargetInput` of one node
  aws: ["has multiple incoming connections"]
  evidence: recorded
  source: [pf:bedrock-flow-input-single-connection, aws:bedrock/latest/APIReference/API_agent_FlowConnection.html]
  good: {}
  bad: {Definition.Connections.1=: {Name: Again, Type: Data, Source: Start, Target: End, Configuration: {Data: {SourceOutput: document, TargetInput: document}}}}

- name: bedrock-condition-needs-default
  at: nodes
  when: it.Type is 'Condition' && is_final
  require: any(it.Configuration.Condition.Conditions, c => c.Name == 'default')
  message: the node {it.Name} needs a condition named `default`
  aws: ["is missing a default condition"]
  evidence: recorded
  source: [pf:bedrock-flow-condition-default, aws:bedrock/latest/userguide/flows-nodes.html]
  good: {}
  bad: {Definition.Nodes.2.Configuration.Condition.Conditions.1: ~}

- name: bedrock-condition-twice
  at: nodes
  require: every_pair(it.Configuration.Condition.Conditions, a => b => a.Name != b.Name && a.Expression != b.Expression)
  message: two conditions of {it.Name} have the same `Name` or `Expression`
  aws: ["multiple conditions with the same expression"]
  evidence: recorded
  source: [pf:bedrock-flow-condition-unique, aws:bedrock/latest/APIReference/API_agent_FlowCondition.html]
  good: {}
  bad: {Definition.Nodes.2.Configuration.Condition.Conditions: [{Name: big, Expression: size > 1}, {Name: large, Expression: size > 1}, {Name: default}]}

- name: bedrock-input-expression
  at: nodes
  when: is_final
  require: all(it.Inputs, i => i.Expression starts '$.data')
  message: each input's `Expression` must start with `$.data`
  aws: ["Expression must start with $.data"]
  evidence: recorded
  source: [pf:bedrock-flow-input-expression, aws:bedrock/latest/userguide/flows-expressions.html]
  good: {}
  bad: {Definition.Nodes.1.Inputs.0.Expression: $.body}

- name: bedrock-input-node-output
  at: nodes
  when: it.Type is 'Input' && is_final
  require: all(it.Outputs, o => o.Name == 'document')
  message: the output of an `Input` node must be named `document`
  aws: ["is not supported by this node type"]
  evidence: recorded
  source: [pf:bedrock-flow-input-node-output, aws:bedrock/latest/userguide/flows-nodes.html]
  good: {}
  bad: {Definition.Nodes.0.Outputs.0.Name: text, Definition.Connections.0.Configuration.Data.SourceOutput: text}

- name: bedrock-node-needs-configuration
  at: nodes
  when: is_final && (size(it.Configuration) > 0 || it.Type not in ['Input', 'Output', 'Iterator', 'Collector', 'LoopInput'])
  require: present(it.Configuration[it.Type])
  message: the node {it.Name} needs {it.Type} in its `Configuration`
  aws: ["is missing its required configuration", "Configuration must be provided for node"]
  evidence: recorded
  source: [pf:bedrock-flow-node-configuration, aws:bedrock/latest/APIReference/API_agent_FlowNode.html]
  good: {}
  bad: {Definition.Nodes.1.Configuration=: {Input: {}}}

- name: bedrock-unknown-node
  at: connections
  when: is_final
  require: is_node(it.Source) && is_node(it.Target)
  message: the `Source` or `Target` of {it.Name} is not a node of the flow
  point: it.Name
  aws: ["references an unknown source node", "references an unknown target node"]
  evidence: recorded
  source: [pf:bedrock-flow-connection-nodes, aws:bedrock/latest/APIReference/API_agent_FlowConnection.html]
  good: {}
  bad: {Definition.Connections.0.Target: Finish}

- name: bedrock-unknown-condition
  at: connections
  when: is_final && it.Type is 'Conditional' && is_node(it.Source)
  require: names(node(it.Source).Configuration.Condition.Conditions, it.Configuration.Conditional.Condition)
  message: the node {it.Source} has no condition {it.Configuration.Conditional.Condition}
  point: it.Source
  aws: ["references an unknown condition"]
  evidence: recorded
  source: [pf:bedrock-flow-connection-condition, aws:bedrock/latest/APIReference/API_agent_FlowConditionalConnectionConfiguration.html]
  good: {}
  bad: {Definition.Connections.1.Configuration.Conditional.Condition: small}

- name: bedrock-unknown-output
  at: connections
  when: is_final && it.Type is 'Data' && has(it.Configuration.Data) && is_node(it.Source)
  require: names(node(it.Source).Outputs, it.Configuration.Data.SourceOutput)
  message: the node {it.Source} has no output {it.Configuration.Data.SourceOutput}
  point: it.Configuration.Data.SourceOutput
  aws: ["references an unknown source output"]
  evidence: recorded
  source: [pf:bedrock-flow-connection-ports, aws:bedrock/latest/APIReference/API_agent_FlowDataConnectionConfiguration.html]
  good: {}
  bad: {Definition.Connections.0.Configuration.Data.SourceOutput: text}

- name: bedrock-unknown-input
  at: connections
  when: is_final && it.Type is 'Data' && has(it.Configuration.Data) && is_node(it.Target)
  require: names(node(it.Target).Inputs, it.Configuration.Data.TargetInput)
  message: the node {it.Target} has no input {it.Configuration.Data.TargetInput}
  point: it.Configuration.Data.TargetInput
  aws: ["references an unknown target input"]
  evidence: recorded
  source: [pf:bedrock-flow-connection-ports, aws:bedrock/latest/APIReference/API_agent_FlowDataConnectionConfiguration.html]
  good: {}
  bad: {Definition.Connections.0.Configuration.Data.TargetInput: text}

- name: bedrock-unknown-default-variant
  at: AWS::Bedrock::Prompt
  when: has(Variants) && has(DefaultVariant)
  require: names(Variants, DefaultVariant)
  message: "`DefaultVariant` {DefaultVariant} is not among `Variants`"
  point: DefaultVariant
  aws: ["Default variant must be present in"]
  evidence: recorded
  source: [pf:bedrock-prompt-default-variant, aws:bedrock/latest/APIReference/API_agent_CreatePrompt.html]
  good: {DefaultVariant: short}
  bad: {DefaultVariant: long}

- name: bedrock-variant-twice
  at: AWS::Bedrock::Prompt
  require: unique(map(Variants, v => v.Name))
  message: two variants have the same `Name`
  aws: ["variant names in the prompt must be unique"]
  evidence: recorded
  source: [pf:bedrock-prompt-variant-name-unique, aws:bedrock/latest/APIReference/API_agent_PromptVariant.html]
  good: {}
  bad: {Variants: [{Name: short, TemplateType: TEXT, TemplateConfiguration: {Text: {Text: "Hello <1..2>"}}}]}

- name: bedrock-model-and-agent
  at: AWS::Bedrock::Prompt Variants[*]
  when: has(ModelId)
  require: "!has(GenAiResource)"
  message: a variant takes `ModelId` or `GenAiResource`, not both
  aws: ["either a modelId or a genAiResource"]
  evidence: recorded
  source: [pf:bedrock-prompt-variant-model-or-agent, aws:bedrock/latest/APIReference/API_agent_PromptVariant.html]
  good: {Variants.0.ModelId: "amazon.nova-pro-v1:0"}
  bad: {Variants.0.GenAiResource: {Agent: {AgentIdentifier: "arn:aws:bedrock:us-east-1:123456789012:agent-alias/ABCDEFGHIJ/ABCDEFGHIJ"}}}

- name: bedrock-template-of-other-type
  at: AWS::Bedrock::Prompt Variants[*]
  require: "TemplateType == 'TEXT' ? has(TemplateConfiguration.Text) : has(TemplateConfiguration.Chat)"
  message: "`TemplateConfiguration` does not match `TemplateType` {TemplateType}"
  aws: ["cannot be null when PromptTemplateType is"]
  evidence: recorded
  source: [pf:bedrock-prompt-variant-template-type, aws:bedrock/latest/APIReference/API_agent_PromptVariant.html]
  good: {}
  bad: {Variants.0.TemplateType: CHAT}

- name: bedrock-fallback-not-routed
  at: AWS::Bedrock::IntelligentPromptRouter
  require: any(Models, m => m.ModelArn == resource.FallbackModel.ModelArn)
  message: "`FallbackModel` must be one of `Models`"
  aws: ["fallback model is not present in"]
  evidence: recorded
  source: [pf:bedrock-prompt-router-fallback-model, aws:bedrock/latest/APIReference/API_CreatePromptRouter.html]
  good: {}
  bad: {FallbackModel.ModelArn: "arn:aws:bedrock:us-east-1::foundation-model/amazon.nova-micro-v1:0"}

- name: bedrock-router-mixes-providers
  at: AWS::Bedrock::IntelligentPromptRouter
  when: all(Models, m => m.ModelArn matches '/([a-z-]+\.)?[a-z0-9]+\.[a-z][^.]*$')
  require: provider(Models[0].ModelArn) == provider(Models[1].ModelArn)
  message: "`Models` must be of one provider"
  aws: ["is from a different provider than"]
  evidence: recorded
  source: [pf:bedrock-prompt-router-model-provider, aws:bedrock/latest/userguide/prompt-routing.html]
  good: {}
  bad: {Models.1.ModelArn: "arn:aws:bedrock:us-east-1::foundation-model/meta.llama3-1-8b-instruct-v1:0"}

- name: bedrock-router-model-elsewhere
  at: AWS::Bedrock::IntelligentPromptRouter
  require: all(Models, m => is_reachable(m.ModelArn))
  message: one of `Models` is not served in the stack's region
  evidence: recorded
  source: [pf:bedrock-prompt-router-model-region, aws:bedrock/latest/userguide/prompt-routing.html]
  good: {}
  bad: {Models.1.ModelArn: "arn:aws:bedrock:us-west-2::foundation-model/amazon.nova-lite-v1:0"}

- name: bedrock-router-needs-two-models
  at: AWS::Bedrock::IntelligentPromptRouter
  require: size(Models) == 2
  message: a router takes exactly two `Models`
  aws: ["Prompt router limited to 2 models"]
  evidence: recorded
  source: [pf:bedrock-prompt-router-models-count, aws:bedrock/latest/APIReference/API_CreatePromptRouter.html]
  good: {}
  bad: {Models.1: ~}

- name: bedrock-router-model-twice
  at: AWS::Bedrock::IntelligentPromptRouter
  require: unique(map(Models, m => m.ModelArn))
  message: "`Models` has the same model twice"
  aws: ["Duplicate foundation models have been identified"]
  evidence: recorded
  source: [pf:bedrock-prompt-router-models-unique, aws:bedrock/latest/APIReference/API_CreatePromptRouter.html]
  good: {}
  bad: {Models.1.ModelArn: "arn:aws:bedrock:us-east-1::foundation-model/amazon.nova-pro-v1:0"}

- name: bedrock-profile-needs-source
  at: AWS::Bedrock::ApplicationInferenceProfile
  require: has(ModelSource)
  message: an inference profile needs `ModelSource`
  evidence: recorded
  source: [pf:bedrock-inference-profile-model-source-required, aws:bedrock/latest/APIReference/API_CreateInferenceProfile.html]
  good: {}
  bad: {ModelSource: ~}

- name: bedrock-profile-source-elsewhere
  at: AWS::Bedrock::ApplicationInferenceProfile
  require: is_reachable(ModelSource.CopyFrom)
  message: "`CopyFrom` is not served in the stack's region"
  evidence: recorded
  source: [pf:bedrock-inference-profile-source-region, aws:bedrock/latest/APIReference/API_CreateInferenceProfile.html]
  good: {}
  bad: {ModelSource.CopyFrom: "arn:aws:bedrock:us-west-2::foundation-model/amazon.nova-pro-v1:0"}

- name: bedrock-reasoning-name-twice
  at: AWS::Bedrock::AutomatedReasoningPolicy PolicyDefinition
  require: unique(map(Types, t => t.Name)) && unique(map(Variables, v => v.Name)) && unique(map(Rules, r => r.Id))
  message: two `Types` or `Variables` have the same `Name`, or two `Rules` the same `Id`
  aws: ["Duplicate name found in policy definition", "Duplicate id found in policy definition"]
  evidence: recorded
  source: [pf:bedrock-automated-reasoning-policy-names-unique, aws:bedrock/latest/APIReference/API_AutomatedReasoningPolicyDefinition.html]
  good: {}
  bad: {PolicyDefinition.Variables: [{Name: leave, Type: Kind, Description: "Leave <1..2>"}]}

- name: bedrock-reasoning-value-twice
  at: AWS::Bedrock::AutomatedReasoningPolicy PolicyDefinition
  require: all(Types, t => unique(map(t.Values, v => v.Value)))
  message: a type has the same `Value` twice
  evidence: recorded
  source: [pf:bedrock-automated-reasoning-policy-names-unique, aws:bedrock/latest/APIReference/API_AutomatedReasoningPolicyDefinition.html]
  good: {}
  bad: {PolicyDefinition.Types.0.Values: [{Value: PAID, Description: "Paid <1..2>"}]}

- name: bedrock-reasoning-version
  at: AWS::Bedrock::AutomatedReasoningPolicy PolicyDefinition
  require: Version == '1.0'
  message: "`Version` must be `1.0`, not {Version}"
  level: warning
  evidence: recorded
  source: [pf:bedrock-automated-reasoning-policy-version, aws:bedrock/latest/APIReference/API_AutomatedReasoningPolicyDefinition.html]
  good: {}
  bad: {PolicyDefinition.Version: "2.0"}

- name: bedrock-reasoning-unknown-type
  at: AWS::Bedrock::AutomatedReasoningPolicy PolicyDefinition.Variables[*] as variable
  when: variable.Type not in ['BOOL', 'INT', 'NUMBER', 'REAL']
  require: names(resource.PolicyDefinition.Types, variable.Type)
  message: "`Type` {variable.Type} is not among the policy's `Types`"
  point: variable.Type
  aws: ["uses a type that is not defined"]
  evidence: recorded
  source: [pf:bedrock-automated-reasoning-policy-variable-type, aws:bedrock/latest/APIReference/API_AutomatedReasoningPolicyDefinitionVariable.html]
  good: {}
  bad: {PolicyDefinition.Variables.0.Type: Sort}

- name: bedrock-blueprint-schema
  at: AWS::Bedrock::Blueprint json(Schema)
  require: present(it.class) && present(it.description) && present(it.properties)
  message: "`Schema` needs `class`, `description` and `properties`"
  aws: ["Request has invalid blueprint schema"]
  evidence: recorded
  source: [pf:bedrock-bda-blueprint-schema, aws:bedrock/latest/userguide/bda-blueprint-info.html]
  good: {}
  bad: {Schema.class: ~}

- name: bedrock-blueprint-elsewhere
  at: AWS::Bedrock::DataAutomationProject CustomOutputConfiguration.Blueprints[*]
  when: arn_account(BlueprintArn) != 'aws'
  require: in_this_region(BlueprintArn)
  message: "`BlueprintArn` must be in the stack's region"
  aws: ["Incorrect Blueprint Arn or Version provided"]
  evidence: recorded
  source: [pf:bedrock-bda-project-blueprint-region, aws:bedrock/latest/APIReference/API_data-automation_BlueprintItem.html]
  good: {}
  bad: {CustomOutputConfiguration.Blueprints: [{BlueprintArn: "arn:aws:bedrock:us-west-2:123456789012:blueprint/abcdefghijkl"}]}

- name: bedrock-blueprint-stage-and-version
  at: AWS::Bedrock::DataAutomationProject CustomOutputConfiguration.Blueprints[*]
  when: has(BlueprintStage)
  require: "!has(BlueprintVersion)"
  message: a blueprint takes `BlueprintStage` or `BlueprintVersion`, not both
  evidence: recorded
  source: [pf:bedrock-bda-project-blueprint-stage, aws:bedrock/latest/APIReference/API_data-automation_BlueprintItem.html]
  good: {}
  bad: {CustomOutputConfiguration.Blueprints: [{BlueprintArn: "arn:aws:bedrock:us-east-1:123456789012:blueprint/abcdefghijkl", BlueprintStage: LIVE, BlueprintVersion: "1"}]}

- name: bedrock-blueprint-stage-missing
  at: AWS::Bedrock::DataAutomationProject CustomOutputConfiguration.Blueprints[*]
  when: type_of(BlueprintArn) == 'AWS::Bedrock::Blueprint'
  require: BlueprintStage != 'DEVELOPMENT'
  message: a blueprint that CloudFormation creates has only the `BlueprintStage` `LIVE`
  evidence: recorded
  source: [pf:bedrock-bda-project-blueprint-stage, aws:bedrock/latest/APIReference/API_data-automation_BlueprintItem.html]
  good: {CustomOutputConfiguration.Blueprints: [{BlueprintArn: !GetAtt Blueprint.BlueprintArn}]}
  bad: {CustomOutputConfiguration.Blueprints.0.BlueprintStage: DEVELOPMENT}

- name: bedrock-blueprint-twice
  at: AWS::Bedrock::DataAutomationProject
  require: unique(map(CustomOutputConfiguration.Blueprints, b => b.BlueprintArn))
  message: "`Blueprints` has the same `BlueprintArn` twice"
  aws: ["1 Blueprint or duplicate Blueprints"]
  evidence: recorded
  source: [pf:bedrock-bda-project-blueprints-unique, aws:bedrock/latest/APIReference/API_data-automation_CreateDataAutomationProject.html]
  good: {}
  bad: {CustomOutputConfiguration.Blueprints: [{BlueprintArn: "arn:aws:bedrock:us-east-1:123456789012:blueprint/abcdefghijkl"}, {BlueprintArn: "arn:aws:bedrock:us-east-1:123456789012:blueprint/abcdefghijkl", BlueprintStage: LIVE}]}

- name: bedrock-project-needs-output
  at: AWS::Bedrock::DataAutomationProject
  require: present(StandardOutputConfiguration)
  message: a project needs `StandardOutputConfiguration`, which may be empty
  evidence: recorded
  source: [pf:bedrock-bda-project-standard-output-required, aws:bedrock/latest/APIReference/API_data-automation_CreateDataAutomationProject.html]
  good: {}
  bad: {StandardOutputConfiguration: ~}

- name: bedrock-sync-project-with-media
  at: AWS::Bedrock::DataAutomationProject
  when: ProjectType is 'SYNC'
  require: "!present(StandardOutputConfiguration.Audio) && !present(StandardOutputConfiguration.Video)"
  message: a `SYNC` project cannot configure `Audio` or `Video` output
  aws: ["Sync project does not support video/audio"]
  evidence: recorded
  source: [pf:bedrock-bda-project-sync-modalities, aws:bedrock/latest/APIReference/API_data-automation_CreateDataAutomationProject.html]
  good: {ProjectType: SYNC}
  bad: {StandardOutputConfiguration.Audio: {GenerativeField: {State: DISABLED}}}

- name: bedrock-modality-routing
  at: AWS::Bedrock::DataAutomationProject OverrideConfiguration.ModalityRouting
  require: all(concat(it.jpeg, it.png), m => m in ['DOCUMENT', 'IMAGE']) && all(concat(it.mp4, it.mov), m => m in ['VIDEO', 'AUDIO'])
  message: "`jpeg` and `png` go to `DOCUMENT` or `IMAGE`, and `mp4` and `mov` to `VIDEO` or `AUDIO`"
  aws: ["Modality override is invalid for"]
  evidence: recorded
  source: [pf:bedrock-bda-project-modality-routing, aws:bedrock/latest/APIReference/API_data-automation_ModalityRoutingConfiguration.html]
  good: {}
  bad: {OverrideConfiguration.ModalityRouting: {png: VIDEO}}

- name: bedrock-no-document-types
  at:
  - AWS::Bedrock::DataAutomationProject StandardOutputConfiguration.Document.Extraction.Granularity.Types
  - AWS::Bedrock::DataAutomationProject StandardOutputConfiguration.Document.OutputFormat.TextFormat.Types
  require: size(it) > 0
  message: "`Types` cannot be empty"
  evidence: recorded
  source: [pf:bedrock-bda-project-output-types, aws:bedrock/latest/APIReference/API_data-automation_DocumentStandardOutputConfiguration.html]
  good: {StandardOutputConfiguration.Document: {}}
  bad: {StandardOutputConfiguration.Document: {Extraction: {BoundingBox: {State: DISABLED}, Granularity: {Types: []}}}}

- name: bedrock-transcript-not-extracted
  at: AWS::Bedrock::DataAutomationProject StandardOutputConfiguration.Audio.Extraction.Category
  when: has(TypeConfiguration.Transcript)
  require: any(items(Types), t => t == 'TRANSCRIPT')
  message: "`Transcript` settings need `TRANSCRIPT` in `Types`"
  aws: ["Type configuration requires TRANSCRIPT type"]
  evidence: recorded
  source: [pf:bedrock-bda-project-transcript-configuration, aws:bedrock/latest/APIReference/API_data-automation_AudioExtractionCategoryTypeConfiguration.html]
  good: {}
  bad: {StandardOutputConfiguration.Audio.Extraction.Category: {State: ENABLED, Types: [AUDIO_CONTENT_MODERATION], TypeConfiguration: {Transcript: {SpeakerLabeling: {State: ENABLED}}}}}

- name: bedrock-built-in-action-group
  at: AWS::Bedrock::Agent ActionGroups[*]
  when: ParentActionGroupSignature is 'AMAZON.UserInput'
  require: count_set(Description, ApiSchema, ActionGroupExecutor) == 0
  message: the `AMAZON.UserInput` group takes no `Description`, `ApiSchema` or `ActionGroupExecutor`
  evidence: stated
  source: [cfn]
  good: {ActionGroups: [{ActionGroupName: ask, ParentActionGroupSignature: AMAZON.UserInput}]}
  bad: {ActionGroups.0.Description: Ask}

- name: bedrock-parser-function-unused
  at: AWS::Bedrock::Agent PromptOverrideConfiguration
  when: has(OverrideLambda)
  require: any(PromptConfigurations, p => p.ParserMode is 'OVERRIDDEN')
  message: "`OverrideLambda` needs a prompt with `ParserMode: OVERRIDDEN`"
  evidence: stated
  source: [cfn]
  good: {PromptOverrideConfiguration: {OverrideLambda: !GetAtt Function.Arn, PromptConfigurations: [{PromptType: ORCHESTRATION, ParserMode: OVERRIDDEN}]}}
  bad: {PromptOverrideConfiguration.PromptConfigurations.0.ParserMode: DEFAULT}

- name: bedrock-parser-needs-function
  at: AWS::Bedrock::Agent PromptOverrideConfiguration
  when: any(PromptConfigurations, p => p.ParserMode is 'OVERRIDDEN')
  require: has(OverrideLambda)
  message: "`ParserMode: OVERRIDDEN` needs `OverrideLambda`"
  evidence: stated
  source: [cfn]
  good: {}
  bad: {PromptOverrideConfiguration: {PromptConfigurations: [{PromptType: ORCHESTRATION, ParserMode: OVERRIDDEN}]}}
