# AWS Step Functions.

resources:
  Machine:
    Type: AWS::StepFunctions::StateMachine
    Properties: {RoleArn: "arn:aws:iam::123456789012:role/orders", Definition: {StartAt: Work, States: {Work: {Type: Pass, End: true}}}}
  TaskMachine:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      RoleArn: "arn:aws:iam::123456789012:role/orders"
      Definition: {StartAt: Work, States: {Work: {Type: Task, Resource: "arn:aws:states:::lambda:invoke", Parameters: {FunctionName: work}, End: true}}}
  ChoiceMachine:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      RoleArn: "arn:aws:iam::123456789012:role/orders"
      Definition: {StartAt: Work, States: {Work: {Type: Choice, Default: Done, Choices: [{Variable: $.paid, IsPresent: true, Next: Done}]}, Done: {Type: Succeed}}}
  MapMachine:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      RoleArn: "arn:aws:iam::123456789012:role/orders"
      Definition:
        StartAt: Work
        States:
          Work:
            Type: Map
            End: true
            ItemProcessor: {ProcessorConfig: {Mode: DISTRIBUTED, ExecutionType: EXPRESS}, StartAt: Each, States: {Each: {Type: Succeed}}}
  Activity: {Type: AWS::StepFunctions::Activity, Properties: {Name: pack}}
  Alias:
    Type: AWS::StepFunctions::StateMachineAlias
    Properties: {Name: live, RoutingConfiguration: [{StateMachineVersionArn: "arn:aws:states:us-east-1:123456789012:stateMachine:shop:1", Weight: 100}]}

places:
  encryption: [AWS::StepFunctions::StateMachine EncryptionConfiguration, AWS::StepFunctions::Activity EncryptionConfiguration]

define:
  logs(machine): machine.LoggingConfiguration.Level in ['ALL', 'ERROR', 'FATAL']
  is_plain_name(name): name matches '^[^\s<>{}\[\]?*"#%\\^|~`$&,;:/]*$'

constraints:
- name: stepfunctions-missing-field
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: Each part of a definition has the fields that it needs
  evidence: recorded
  source: [pf:sfn-asl-branch-shape, aws:step-functions/latest/dg/state-parallel.html]
  base: MapMachine
  bad: {Definition.States.Work.ItemProcessor.StartAt: ~}

- name: stepfunctions-unknown-field
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: Each part of a definition has only the fields of its kind
  evidence: recorded
  source: [pf:sfn-asl-state-fields, aws:step-functions/latest/dg/statemachine-structure.html]
  bad: {Definition.States.Work.Seconds: 5}

- name: stepfunctions-next-or-end
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A state has exactly one of `Next` and `End`
  evidence: recorded
  source: [pf:sfn-asl-next-end, aws:step-functions/latest/dg/statemachine-structure.html]
  bad: {Definition.States.Work.Next: Work}

- name: stepfunctions-wait-time
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A `Wait` state gives its time in exactly one way
  evidence: recorded
  source: [pf:sfn-asl-wait-timing, aws:step-functions/latest/dg/state-wait.html]
  bad: {Definition.States.Work: {Type: Wait, Seconds: 5, SecondsPath: $.delay}}

- name: stepfunctions-map-processor
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A `Map` state has exactly one of `ItemProcessor` and `Iterator`
  evidence: recorded
  source: [pf:sfn-asl-path-exclusive, aws:step-functions/latest/dg/state-task.html]
  base: MapMachine
  bad: {Definition.States.Work.ItemProcessor: ~}

- name: stepfunctions-state-type
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A state's `Type` is one of the States Language
  evidence: recorded
  source: ls:test_state_name_invalid_state_definition
  bad: {Definition.States.Work.Type: Skip}

- name: stepfunctions-task-resource
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A task's `Resource` is an ARN
  evidence: recorded
  source: [pf:sfn-asl-resource-arn, aws:step-functions/latest/dg/integrate-optimized.html]
  base: TaskMachine
  bad: {Definition.States.Work.Resource: work}

- name: stepfunctions-express-cannot-wait
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: An Express state machine cannot wait for a job, a task token, an activity or a distributed map
  evidence: recorded
  source: [pf:sfn-express-unsupported, aws:step-functions/latest/dg/choosing-workflow-type.html]
  base: TaskMachine
  good: {Definition.States.Work.Resource: "arn:aws:states:::lambda:invoke.waitForTaskToken"}
  bad: {StateMachineType: EXPRESS}

- name: stepfunctions-handlers-are-no-list
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: "`Retry`, `Catch` and `ErrorEquals` are lists"
  evidence: documented
  source: [aws:step-functions/latest/dg/concepts-error-handling.html, pf:sfn-asl-retry-catch]
  base: TaskMachine
  bad: {Definition.States.Work.Retry: {ErrorEquals: [Busy]}}

- name: stepfunctions-all-errors-not-last
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: "`States.ALL` stands alone, in the last retrier or catcher"
  evidence: recorded
  source: [pf:sfn-asl-retry-catch, aws:step-functions/latest/dg/concepts-error-handling.html]
  base: TaskMachine
  bad: {Definition.States.Work.Retry: [{ErrorEquals: [States.ALL, Busy]}]}

- name: stepfunctions-field-of-other-language
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A state has only the fields of its `QueryLanguage`
  evidence: recorded
  source: [pf:sfn-asl-query-language, aws:step-functions/latest/dg/transforming-data.html]
  bad: {Definition.States.Work.Output: done}

- name: stepfunctions-path
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A path begins with `$`
  evidence: recorded
  source: [pf:sfn-asl-jsonpath-syntax, aws:step-functions/latest/dg/input-output-paths.html]
  bad: {Definition.States.Work.InputPath: order}

- name: stepfunctions-repeated-state
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: No two states of a definition have the same name
  evidence: recorded
  source: [pf:sfn-asl-duplicate-state-name, aws:step-functions/latest/dg/state-parallel.html]
  base: MapMachine
  bad: {Definition.States.Work.ItemProcessor=: {StartAt: Work, States: {Work: {Type: Succeed}}}}

- name: stepfunctions-state-name-length
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A state's name has at most 80 characters
  evidence: recorded
  source: [pf:sfn-asl-name-limits, aws:step-functions/latest/dg/service-quotas.html]
  bad: {Definition=: {StartAt: <s*81>, States: {sssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss: {Type: Succeed}}}}

- name: stepfunctions-undefined-state
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A transition names a state of its own branch
  evidence: recorded
  source: [pf:sfn-asl-missing-state, aws:step-functions/latest/dg/statemachine-structure.html]
  base: ChoiceMachine
  bad: {Definition.States.Work.Default: Other}

- name: stepfunctions-unreachable-state
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: Some transition leads to each state
  evidence: recorded
  source: [pf:sfn-asl-unreachable-state, aws:step-functions/latest/dg/statemachine-structure.html]
  bad: {Definition.States.Spare: {Type: Succeed}}

- name: stepfunctions-no-terminal-state
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: Each branch has a state that ends it
  evidence: recorded
  source: [pf:sfn-asl-terminal-state, aws:step-functions/latest/dg/statemachine-structure.html]
  bad: {Definition.States.Work=: {Type: Pass, Next: Work}}

- name: stepfunctions-empty-list
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: "`Branches`, `Choices` and `ErrorEquals` are not empty"
  evidence: recorded
  source: [pf:sfn-asl-branch-shape, ls:test_parallel_state_empty_branches]
  bad: {Definition.States.Work: {Type: Parallel, Branches: []}}

- name: stepfunctions-choice-rule
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A choice rule makes exactly one test, and only an outer one has `Next`
  evidence: recorded
  source: [pf:sfn-asl-choice-rules, aws:step-functions/latest/dg/state-choice.html]
  base: ChoiceMachine
  bad: {Definition.States.Work.Choices.0.IsNull: false}

- name: stepfunctions-credentials
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: "`Credentials` has a `RoleArn`, and is not for an activity"
  evidence: recorded
  source: [pf:sfn-asl-credentials, aws:step-functions/latest/dg/state-task.html]
  base: TaskMachine
  bad: {Definition.States.Work.Credentials: {}}

- name: stepfunctions-integration-parameters
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A task passes the fields that its integration needs
  evidence: recorded
  source: [pf:sfn-asl-integration-parameters, aws:step-functions/latest/dg/connect-to-resource.html]
  base: TaskMachine
  bad: {Definition.States.Work.Parameters=: {Payload: a}}

- name: stepfunctions-integration-pattern
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A task waits only in a way that its integration offers
  evidence: recorded
  source: [pf:sfn-asl-resource-arn, aws:step-functions/latest/dg/integrate-optimized.html]
  base: TaskMachine
  bad: {Definition.States.Work.Resource: "arn:aws:states:::lambda:invoke.sync"}

- name: stepfunctions-map-settings
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: The settings of a `Map` state fit its mode and its input
  evidence: recorded
  source: [pf:sfn-asl-map-distributed, aws:step-functions/latest/dg/state-map-distributed.html]
  base: MapMachine
  bad: {Definition.States.Work.ItemProcessor.ProcessorConfig.ExecutionType: ~}

- name: stepfunctions-map-label
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A `Label` has at most 40 characters
  evidence: recorded
  source: [pf:sfn-asl-name-limits, aws:step-functions/latest/dg/service-quotas.html]
  base: MapMachine
  bad: {Definition.States.Work.Label: <l*41>}

- name: stepfunctions-number-out-of-range
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: Timeouts, counts and rates are within their bounds
  evidence: recorded
  source: [pf:sfn-asl-numeric-ranges, aws:step-functions/latest/dg/state-task.html]
  base: TaskMachine
  bad: {Definition.States.Work.TimeoutSeconds: 0}

- name: stepfunctions-value-and-path
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A field is given as a value or as a path, not both
  evidence: recorded
  source: [pf:sfn-asl-path-exclusive, aws:step-functions/latest/dg/state-task.html]
  base: TaskMachine
  bad: {Definition.States.Work: {TimeoutSeconds: 5, TimeoutSecondsPath: $.limit}}

- name: stepfunctions-unknown-value
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: "`QueryLanguage`, `Version`, `JitterStrategy` and `ExecutionType` have one of their fixed values"
  evidence: recorded
  source: [pf:sfn-asl-retry-catch, aws:step-functions/latest/dg/concepts-error-handling.html]
  base: TaskMachine
  bad: {Definition.States.Work.Retry: [{ErrorEquals: [Busy], JitterStrategy: HALF}]}

- name: stepfunctions-reference-path
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: "`ResultPath` and `ItemsPath` name a single place"
  evidence: recorded
  source: [pf:sfn-asl-jsonpath-syntax, aws:step-functions/latest/dg/input-output-paths.html]
  bad: {Definition.States.Work.ResultPath: "$.orders[*]"}

- name: stepfunctions-variable-name
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A variable's name is an identifier other than `states`
  evidence: recorded
  source: [pf:sfn-asl-jsonpath-syntax, aws:step-functions/latest/dg/input-output-paths.html]
  bad: {Definition.States.Work.Assign: {states: 1}}

- name: stepfunctions-unclosed-expression
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A JSONata expression that opens with `{{%` ends with `%}`
  evidence: recorded
  source: [pf:sfn-asl-query-language, aws:step-functions/latest/dg/transforming-data.html]
  good: {Definition.QueryLanguage: JSONata}
  bad: {Definition.States.Work.Output: "{% 1"}

- name: stepfunctions-timestamp
  rule: state-machine
  at: AWS::StepFunctions::StateMachine
  checked_by: code
  message: A `Timestamp` is an RFC 3339 time
  evidence: recorded
  source: [pf:sfn-asl-wait-timing, aws:step-functions/latest/dg/state-wait.html]
  bad: {Definition.States.Work: {Type: Wait, Timestamp: "2040-01-01 00:00"}}

- name: stepfunctions-needs-definition
  rule: state-machine-settings
  at: AWS::StepFunctions::StateMachine
  require: has(Definition) || has(DefinitionString) || has(DefinitionS3Location)
  message: a state machine needs `Definition`, `DefinitionString` or `DefinitionS3Location`
  evidence: recorded
  source: [pf:sfn-definition-exactly-one, cfn]
  bad: {Definition: ~}

- name: stepfunctions-two-definitions
  rule: state-machine-settings
  at: AWS::StepFunctions::StateMachine
  require: count_set(Definition, DefinitionString, DefinitionS3Location) < 2
  message: a state machine has only one of `Definition`, `DefinitionString` and `DefinitionS3Location`
  evidence: recorded
  source: [pf:sfn-definition-exactly-one, cfn]
  bad: {DefinitionS3Location: {Bucket: builds, Key: flow.json}}

- name: stepfunctions-logging-needs-destination
  rule: state-machine-settings
  at: AWS::StepFunctions::StateMachine
  when: logs(it)
  require: has(LoggingConfiguration.Destinations)
  message: logging needs a log group in `Destinations`
  evidence: recorded
  source: [pf:sfn-logging-destination, aws:AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-statemachine-loggingconfiguration.html]
  bad: {LoggingConfiguration: {Level: ALL}}

- name: stepfunctions-name-characters
  rule: state-machine-settings
  at: AWS::StepFunctions::StateMachine
  require: is_plain_name(StateMachineName)
  message: the name {StateMachineName} contains a space, a bracket or another character that Step Functions refuses
  evidence: recorded
  source: [pf:sfn-name-charset, aws:step-functions/latest/dg/service-quotas.html]
  good: {StateMachineName: nightly-report}
  bad: {StateMachineName: nightly report}

- name: stepfunctions-log-group-arn-suffix
  rule: state-machine-settings
  at: AWS::StepFunctions::StateMachine LoggingConfiguration.Destinations[*].CloudWatchLogsLogGroup.LogGroupArn
  when: is_arn(it) && logs(resource)
  require: it ends '*'
  message: the ARN of the log group has to end with `:*`
  evidence: recorded
  source: [pf:sfn-logging-destination, aws:AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-statemachine-loggingconfiguration.html]
  good: {LoggingConfiguration: {Level: ALL, Destinations: [{CloudWatchLogsLogGroup: {LogGroupArn: "arn:aws:logs:us-east-1:123456789012:log-group:shop:*"}}]}}
  bad: {LoggingConfiguration.Destinations.0.CloudWatchLogsLogGroup.LogGroupArn: "arn:aws:logs:us-east-1:123456789012:log-group:shop"}

- name: stepfunctions-logging-destination-count
  at: AWS::StepFunctions::StateMachine
  when: logs(it)
  require: size(LoggingConfiguration.Destinations) <= 1
  message: "`Destinations` takes only one log group"
  evidence: recorded
  source: [pf:sfn-logging-destination, aws:AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-statemachine-loggingconfiguration.html]
  bad: {LoggingConfiguration: {Level: ALL, Destinations: [{CloudWatchLogsLogGroup: {LogGroupArn: "arn:aws:logs:us-east-1:123456789012:log-group:g<1..2>:*"}}]}}

- name: stepfunctions-logging-destination-is-no-group
  at: AWS::StepFunctions::StateMachine
  when: logs(it)
  require: all(LoggingConfiguration.Destinations, entry => has(entry.CloudWatchLogsLogGroup) && arn_service(entry.CloudWatchLogsLogGroup.LogGroupArn) == 'logs')
  message: a destination needs the ARN of a log group in `CloudWatchLogsLogGroup`
  evidence: recorded
  source: [pf:sfn-logging-destination, aws:AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-statemachine-loggingconfiguration.html]
  aws: ["Must set valid CloudWatch Log Group ARN"]
  bad: {LoggingConfiguration: {Level: ALL, Destinations: [{}]}}

- name: stepfunctions-logging-name-characters
  at: AWS::StepFunctions::StateMachine
  when: logs(it)
  require: StateMachineName matches '^[\x00-\x7f]*$'
  message: with logging, `StateMachineName` may hold only ASCII characters
  evidence: recorded
  source: [pf:sfn-logging-name-ascii, aws:step-functions/latest/apireference/API_CreateStateMachine.html]
  good: {LoggingConfiguration: {Level: ALL, Destinations: [{CloudWatchLogsLogGroup: {LogGroupArn: !GetAtt LogGroup.Arn}}]}}
  bad: {StateMachineName: café}

- name: stepfunctions-activity-name-characters
  at: AWS::StepFunctions::Activity
  require: is_plain_name(Name)
  message: the name {Name} contains a space, a bracket or another character that Step Functions refuses
  evidence: recorded
  source: [ls:test_create_activity_invalid_name, pf:sfn-name-charset]
  bad: {Name: pack orders}

- name: stepfunctions-own-key-needs-id
  at: encryption
  when: Type == 'CUSTOMER_MANAGED_KMS_KEY'
  require: has(KmsKeyId)
  message: "`CUSTOMER_MANAGED_KMS_KEY` needs a `KmsKeyId`"
  evidence: recorded
  source: [pf:sfn-encryption-config, aws:step-functions/latest/apireference/API_EncryptionConfiguration.html]
  aws: ["Must set a valid kmsKeyId"]
  bad: {EncryptionConfiguration: {Type: CUSTOMER_MANAGED_KMS_KEY}}

- name: stepfunctions-aws-key-with-settings
  at: encryption
  when: Type == 'AWS_OWNED_KEY'
  require: count_set(KmsKeyId, KmsDataKeyReusePeriodSeconds) == 0
  message: "`AWS_OWNED_KEY` takes no `KmsKeyId` or `KmsDataKeyReusePeriodSeconds`"
  evidence: recorded
  source: [pf:sfn-encryption-config, aws:step-functions/latest/apireference/API_EncryptionConfiguration.html]
  aws: ["is not allowed when selecting AWS_OWNED_KEY"]
  bad: {EncryptionConfiguration: {Type: AWS_OWNED_KEY, KmsKeyId: alias/shop}}

- name: stepfunctions-key-region
  at: encryption
  require: in_this_region(KmsKeyId)
  message: "`KmsKeyId` is in {arn_region(KmsKeyId)}, and the stack in {region}"
  evidence: recorded
  source: [pf:sfn-kms-key-region, aws:step-functions/latest/dg/encryption-at-rest.html]
  bad: {EncryptionConfiguration: {Type: CUSTOMER_MANAGED_KMS_KEY, KmsKeyId: "arn:aws:kms:eu-west-1:123456789012:alias/shop"}}

- name: stepfunctions-alias-weights
  at: AWS::StepFunctions::StateMachineAlias
  when: has(RoutingConfiguration)
  require: sum(map(RoutingConfiguration, route => route.Weight)) == 100
  message: the weights of `RoutingConfiguration` must add up to 100
  evidence: recorded
  source: [ls:test_error_create_alias_invalid_router_configs, cfn]
  bad: {RoutingConfiguration.0.Weight: 90}

- name: stepfunctions-alias-repeated-version
  at: AWS::StepFunctions::StateMachineAlias
  require: unique(map(RoutingConfiguration, route => route.StateMachineVersionArn))
  message: "`RoutingConfiguration` names a version twice"
  evidence: recorded
  source: ls:test_error_create_alias_invalid_router_configs
  bad: {RoutingConfiguration: [{StateMachineVersionArn: "arn:aws:states:us-east-1:123456789012:stateMachine:shop:1", Weight: 40}, {StateMachineVersionArn: "arn:aws:states:us-east-1:123456789012:stateMachine:shop:1", Weight: 60}]}

- name: stepfunctions-alias-versions-of-two-machines
  at: AWS::StepFunctions::StateMachineAlias
  require: every_pair(RoutingConfiguration, a => b => before_last(a.StateMachineVersionArn, ':') == before_last(b.StateMachineVersionArn, ':'))
  message: both versions of `RoutingConfiguration` must be of the same state machine
  evidence: stated
  source: cfn
  bad: {RoutingConfiguration: [{StateMachineVersionArn: "arn:aws:states:us-east-1:123456789012:stateMachine:m<1..2>:1", Weight: 50}]}

- name: stepfunctions-alias-route-is-no-version
  at: AWS::StepFunctions::StateMachineAlias RoutingConfiguration[*].StateMachineVersionArn
  require: type_of(it) != 'AWS::StepFunctions::StateMachine' && it matches ':[0-9]+$'
  message: "`StateMachineVersionArn` must be the ARN of a version"
  evidence: recorded
  source: ls:test_error_create_alias_with_state_machine_arn
  bad: {RoutingConfiguration.0.StateMachineVersionArn: "arn:aws:states:us-east-1:123456789012:stateMachine:shop"}
