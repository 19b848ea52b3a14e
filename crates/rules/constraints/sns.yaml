# Amazon SNS.

resources:
  Orders: {Type: AWS::SNS::Topic}
  Subscription: {Type: AWS::SNS::Subscription, Properties: {TopicArn: !Ref Orders, Protocol: sqs, Endpoint: "arn:aws:sqs:us-east-1:123456789012:jobs"}}
  Webhook: {Type: AWS::SNS::Subscription, Properties: {TopicArn: !Ref Orders, Protocol: https, Endpoint: "https://example.com/orders"}}
  Policy:
    Type: AWS::SNS::TopicPolicy
    Properties:
      Topics: [!Ref Orders]
      PolicyDocument: {Statement: [{Effect: Allow, Principal: {Service: events.amazonaws.com}, Action: "sns:Publish", Resource: !Ref Orders}]}

places:
  subscriptions: [AWS::SNS::Subscription, "AWS::SNS::Topic Subscription[*]"]
  retries: [AWS::SNS::Subscription json(DeliveryPolicy).healthyRetryPolicy]

define:
  phases(policy): "[policy.numNoDelayRetries, policy.numMinDelayRetries, policy.numMaxDelayRetries]"

constraints:
- name: sns-subscription-needs-endpoint
  rule: topic-subscription
  at: AWS::SNS::Subscription
  when: has(Protocol)
  require: has(Endpoint)
  message: a subscription needs an `Endpoint`
  evidence: stated
  source: api:sns/SubscribeInput
  bad: {Endpoint: ~}

- name: sns-raw-delivery-protocol
  rule: topic-subscription
  at: AWS::SNS::Subscription
  when: Protocol in ['lambda', 'email', 'email-json', 'sms', 'application']
  require: "!RawMessageDelivery"
  message: "`RawMessageDelivery` is only for SQS, Firehose and HTTP endpoints"
  evidence: recorded
  source: [pf:sns-raw-message-delivery, aws:sns/latest/api/API_Subscribe.html]
  good: {Protocol: email, Endpoint: shop@example.com}
  bad: {RawMessageDelivery: true}

- name: sns-firehose-needs-role
  rule: topic-subscription
  at: AWS::SNS::Subscription
  when: Protocol == 'firehose'
  require: has(SubscriptionRoleArn)
  message: delivery to Firehose needs a `SubscriptionRoleArn`
  evidence: recorded
  source: [pf:sns-firehose-subscription-role, aws:sns/latest/api/API_Subscribe.html]
  aws: ["can only be subscribed with subscription role arn"]
  bad: {Protocol: firehose, Endpoint: "arn:aws:firehose:us-east-1:123456789012:deliverystream/orders"}

- name: sns-fifo-topic-protocol
  rule: topic-subscription
  at: AWS::SNS::Subscription
  checked_by: code
  message: A FIFO topic delivers only to queues
  evidence: recorded
  source: [pf:sns-fifo-topic-protocol, aws:sns/latest/dg/sns-fifo-topics.html]
  base: Webhook
  bad: {+Orders: {FifoTopic: true}}

- name: sns-fifo-queue-on-standard-topic
  rule: topic-subscription
  at: AWS::SNS::Subscription
  checked_by: code
  message: A FIFO queue subscribes only to a FIFO topic
  evidence: recorded
  source: [pf:sns-fifo-queue-on-standard-topic, aws:sns/latest/dg/sns-fifo-topics.html]
  bad: {Endpoint: "arn:aws:sqs:us-east-1:123456789012:jobs.fifo"}

- name: sns-unknown-protocol
  rule: topic-subscription
  at: AWS::SNS::Subscription
  checked_by: code
  message: "`Protocol` is one that SNS delivers by"
  evidence: recorded
  source: [pf:sns-subscription-endpoint, aws:sns/latest/api/API_Subscribe.html]
  aws: ["does not support this protocol string"]
  bad: {Protocol: queue}

- name: sns-endpoint-is-no-arn
  rule: topic-subscription
  at: AWS::SNS::Subscription
  checked_by: code
  message: A queue, function or delivery stream is named by its ARN
  evidence: recorded
  source: [ls:test_subscribe_to_sqs_with_queue_url, pf:sns-subscription-endpoint]
  bad: {Endpoint: !Ref Queue}

- name: sns-endpoint-of-other-service
  rule: topic-subscription
  id: W3694
  at: AWS::SNS::Subscription
  checked_by: code
  message: "`Endpoint` is of the service that `Protocol` names"
  evidence: recorded
  source: [pf:sns-subscription-endpoint, aws:sns/latest/api/API_Subscribe.html]
  bad: {Protocol: lambda}

- name: sns-endpoint-scheme
  rule: topic-subscription
  at: subscriptions
  when: lower(Protocol) in ['http', 'https']
  require: "(lower(Protocol) == 'http' ? lower(Endpoint) starts 'http:' : lower(Endpoint) starts 'https:')"
  message: "`Protocol` is {Protocol}, so `Endpoint` must be a URL with that scheme"
  point: Endpoint
  evidence: recorded
  source: [pf:sns-subscription-endpoint, aws:sns/latest/api/API_Subscribe.html]
  base: Webhook
  bad: {Protocol: http}

- name: sns-nested-filter-needs-body-scope
  rule: event-pattern
  at: AWS::SNS::Subscription
  checked_by: code
  message: "A nested filter needs `FilterPolicyScope: MessageBody`"
  evidence: recorded
  source: [pf:sns-filter-policy, aws:sns/latest/dg/sns-subscription-filter-policies.html]
  bad: {FilterPolicy: {order: {state: [paid]}}}

- name: sns-filter-too-complex
  rule: event-pattern
  at: AWS::SNS::Subscription
  checked_by: code
  message: A filter policy has at most 150 combinations of values
  evidence: recorded
  source: [ls:test_policy_complexity, cdk:aws-sns/lib/subscription]
  aws: ["Filter policy is too complex"]
  bad: {FilterPolicy: {shop: ["s<1..13>"], state: ["t<1..12>"]}}

- name: sns-filter-key-count
  rule: event-pattern
  at: AWS::SNS::Subscription
  checked_by: code
  message: A filter policy has at most 5 keys
  evidence: recorded
  source: [pf:sns-filter-policy, aws:sns/latest/dg/sns-subscription-filter-policies.html]
  aws: ["can not have more than 5 keys"]
  bad: {FilterPolicy: {"k<1..6>": [a]}}

- name: sns-filter-scope
  at: AWS::SNS::Subscription
  require: FilterPolicyScope in ['MessageAttributes', 'MessageBody']
  message: "`FilterPolicyScope` must be `MessageAttributes` or `MessageBody`"
  evidence: recorded
  source: [pf:sns-filter-policy, aws:sns/latest/dg/sns-subscription-filter-policies.html]
  aws: ["Please use either MessageBody or MessageAttributes"]
  good: {FilterPolicy: {state: [paid]}}
  bad: {FilterPolicyScope: Body}

- name: sns-filter-not-json
  at: AWS::SNS::Subscription
  require: is_json(FilterPolicy)
  message: "`FilterPolicy` is not valid JSON"
  evidence: recorded
  source: ls:test_subscribe_invalid_filter_policy
  aws: ["FilterPolicy: failed to parse JSON"]
  bad: {FilterPolicy: paid}

- name: sns-redrive-not-json
  at: AWS::SNS::Subscription
  require: is_json(RedrivePolicy)
  message: "`RedrivePolicy` is not valid JSON"
  evidence: recorded
  source: ls:test_validate_set_sub_attributes
  aws: ["RedrivePolicy: failed to parse JSON"]
  bad: {RedrivePolicy: "{failed}"}

- name: sns-redrive-needs-target
  at: AWS::SNS::Subscription
  when: size(json(RedrivePolicy)) > 0
  require: present(json(RedrivePolicy).deadLetterTargetArn)
  message: "`RedrivePolicy` needs `deadLetterTargetArn` (case-sensitive)"
  evidence: recorded
  source: [pf:sns-subscription-redrive, aws:sns/latest/dg/sns-dead-letter-queues.html]
  aws: ["RedrivePolicy: Missing deadLetterTargetArn attribute"]
  bad: {RedrivePolicy: {maxReceiveCount: 3}}

- name: sns-delivery-policy-protocol
  at: AWS::SNS::Subscription
  when: has(DeliveryPolicy)
  require: lower(Protocol) in ['http', 'https']
  message: "`DeliveryPolicy` is only for HTTP and HTTPS endpoints"
  point: DeliveryPolicy
  evidence: stated
  source: cdk:aws-sns/lib/subscription
  bad: {DeliveryPolicy: {healthyRetryPolicy: {numRetries: 3}}}

- name: sns-replay-needs-fifo-topic
  at: AWS::SNS::Subscription
  when: has(ReplayPolicy)
  require: target(TopicArn, 'AWS::SNS::Topic').FifoTopic
  message: "`ReplayPolicy` is only for a FIFO topic"
  evidence: stated
  source: api:sns/SubscribeInput
  bad: {ReplayPolicy: {PointType: Timestamp, StartingPoint: "2030-01-01T00:00:00Z"}}

- name: sns-subscription-region
  at: AWS::SNS::Subscription
  require: Region == arn_region(TopicArn)
  message: "`Region` is {Region}, and the topic is in {arn_region(TopicArn)}"
  evidence: recorded
  source: [pf:sns-subscription-region, cfn]
  good: {TopicArn: "arn:aws:sns:eu-west-1:123456789012:orders", Region: eu-west-1}
  bad: {Region: us-west-2}

- name: sns-large-message-protocol
  at: AWS::SNS::Subscription
  when: target(TopicArn, 'AWS::SNS::Topic').MaximumMessageSize > 262144
  require: lower(Protocol) in ['sqs', 'lambda', 'firehose']
  message: a topic with `MaximumMessageSize` above 262144 delivers only to SQS, Lambda and Firehose
  evidence: stated
  source: cfn
  base: Webhook
  bad: {+Orders: {MaximumMessageSize: 1048576}}

- name: sns-throttle-rate
  at: AWS::SNS::Subscription
  require: json(DeliveryPolicy).throttlePolicy.maxReceivesPerSecond >= 1
  message: "`maxReceivesPerSecond` must be at least 1"
  evidence: recorded
  source: [pf:sns-delivery-policy, aws:sns/latest/dg/sns-message-delivery-retries.html]
  base: Webhook
  bad: {DeliveryPolicy: {throttlePolicy: {maxReceivesPerSecond: 0}}}

- name: sns-dead-letter-target-is-no-queue
  at: AWS::SNS::Subscription json(RedrivePolicy).deadLetterTargetArn
  require: arn_service(it) == 'sqs' && it matches '^arn:'
  message: "`deadLetterTargetArn` must be the ARN of a queue"
  evidence: recorded
  source: [pf:sns-subscription-redrive, aws:sns/latest/dg/sns-dead-letter-queues.html]
  aws: ["deadLetterTargetArn must be a SQS queue"]
  bad: {RedrivePolicy: {deadLetterTargetArn: "arn:aws:sns:us-east-1:123456789012:failed"}}

- name: sns-dead-letter-queue-region
  at: AWS::SNS::Subscription json(RedrivePolicy).deadLetterTargetArn
  require: arn_region(it) == (resource.Region ?? region)
  message: "`deadLetterTargetArn` is in {arn_region(it)}, and must be in the subscription's region"
  evidence: recorded
  source: [pf:sns-subscription-redrive, aws:sns/latest/dg/sns-dead-letter-queues.html]
  aws: ["must be in the same region as the subscription"]
  bad: {RedrivePolicy: {deadLetterTargetArn: "arn:aws:sqs:eu-west-1:123456789012:failed"}}

- name: sns-fifo-subscription-dead-letter-queue
  at: AWS::SNS::Subscription json(RedrivePolicy).deadLetterTargetArn
  when: target(resource.Endpoint, 'AWS::SQS::Queue').FifoQueue || resource.Endpoint ends '.fifo'
  require: target(it, 'AWS::SQS::Queue').FifoQueue
  message: the subscription of a FIFO queue needs a FIFO dead-letter queue
  evidence: recorded
  source: ls:test_validations_for_fifo
  aws: ["must use a FIFO queue as DLQ"]
  good: {+Orders: {FifoTopic: true}, Endpoint: "arn:aws:sqs:us-east-1:123456789012:jobs.fifo", RedrivePolicy: {deadLetterTargetArn: !GetAtt Queue.Arn}, +Queue: {FifoQueue: true}}
  bad: {+Queue: {FifoQueue: ~}}

- name: sns-retry-delay
  at: retries
  require: all([it.minDelayTarget, it.maxDelayTarget], seconds => seconds between 1 and 3600)
  message: "`minDelayTarget` and `maxDelayTarget` must be from 1 to 3600"
  evidence: recorded
  source: [pf:sns-delivery-policy, aws:sns/latest/dg/sns-message-delivery-retries.html]
  base: Webhook
  bad: {DeliveryPolicy: {healthyRetryPolicy: {maxDelayTarget: 3601}}}

- name: sns-retry-delay-order
  at: retries
  require: it.minDelayTarget <= it.maxDelayTarget
  message: "`minDelayTarget` is greater than `maxDelayTarget`"
  evidence: recorded
  source: [pf:sns-delivery-policy, aws:sns/latest/dg/sns-message-delivery-retries.html]
  aws: ["must be greater than or equal to minDelayTarget"]
  base: Webhook
  bad: {DeliveryPolicy: {healthyRetryPolicy: {minDelayTarget: 30, maxDelayTarget: 20}}}

- name: sns-retry-count
  at: retries
  require: it.numRetries between 0 and 100
  message: "`numRetries` must be from 0 to 100"
  evidence: recorded
  source: [pf:sns-delivery-policy, aws:sns/latest/dg/sns-message-delivery-retries.html]
  base: Webhook
  bad: {DeliveryPolicy: {healthyRetryPolicy: {numRetries: 101}}}

- name: sns-retry-phase-negative
  at: retries
  require: all(phases(it), number => number >= 0)
  message: the number of retries in a phase cannot be negative
  evidence: recorded
  source: [pf:sns-delivery-policy, aws:sns/latest/dg/sns-message-delivery-retries.html]
  base: Webhook
  bad: {DeliveryPolicy: {healthyRetryPolicy: {numNoDelayRetries: -1}}}

- name: sns-retry-phases-over-count
  at: retries
  require: it.numRetries >= sum(phases(it))
  message: "`numRetries` must be at least the sum of its phases, {sum(phases(it))}"
  evidence: recorded
  source: [pf:sns-delivery-policy, aws:sns/latest/dg/sns-message-delivery-retries.html]
  aws: ["must be greater than or equal to total of"]
  base: Webhook
  bad: {DeliveryPolicy: {healthyRetryPolicy: {numRetries: 3, numNoDelayRetries: 2, numMinDelayRetries: 2}}}

- name: sns-retry-backoff
  at: retries
  require: lower(it.backoffFunction) in ['arithmetic', 'exponential', 'geometric', 'linear']
  message: "`backoffFunction` must be `arithmetic`, `exponential`, `geometric` or `linear`"
  evidence: recorded
  source: [pf:sns-delivery-policy, aws:sns/latest/dg/sns-message-delivery-retries.html]
  aws: ["is not a valid backoff function"]
  base: Webhook
  bad: {DeliveryPolicy: {healthyRetryPolicy: {backoffFunction: random}}}

- name: sns-endpoint-address
  at: subscriptions
  when: Protocol in ['email', 'email-json'] && is_literal(Endpoint)
  require: Endpoint contains '@'
  message: "`Endpoint` must be an email address"
  evidence: recorded
  source: [pf:sns-subscription-endpoint, aws:sns/latest/api/API_Subscribe.html]
  aws: ["Invalid parameter: Email address"]
  good: {Protocol: email, Endpoint: shop@example.com}
  bad: {Endpoint: shop}

- name: sns-endpoint-phone-number
  at: subscriptions
  when: Protocol == 'sms' && is_literal(Endpoint)
  require: Endpoint matches '^\+?[0-9(]([ ./()-]{0,2}[0-9])*$' && Endpoint not contains '--'
  message: "`Endpoint` must be a phone number"
  evidence: recorded
  source: [ls:test_subscribe_invalid_sms, pf:sns-subscription-endpoint]
  aws: ["Invalid SMS endpoint"]
  good: {Protocol: sms, Endpoint: "+15555550100"}
  bad: {Endpoint: "+15555550100."}

- name: sns-endpoint-name-for-arn
  at: subscriptions
  when: Protocol in ['sqs', 'lambda', 'firehose', 'application'] && is_literal(Endpoint) && Endpoint not starts 'https:'
  require: is_arn(Endpoint)
  message: with `Protocol` {Protocol}, `Endpoint` must be an ARN
  evidence: recorded
  source: [pf:sns-subscription-endpoint, aws:sns/latest/api/API_Subscribe.html]
  aws: ["Invalid parameter: SQS endpoint ARN"]
  bad: {Endpoint: jobs}

- name: sns-queue-with-aws-key
  at: subscriptions
  require: target(Endpoint, 'AWS::SQS::Queue').KmsMasterKeyId not ends 'alias/aws/sqs'
  message: SNS cannot send to a queue whose `KmsMasterKeyId` is `alias/aws/sqs`
  help: use `SqsManagedSseEnabled`, or a key of your own whose policy allows `sns.amazonaws.com`
  evidence: recorded
  source: [pf:sqs-aws-managed-key-delivery, aws:AWSSimpleQueueService/latest/SQSDeveloperGuide/sqs-key-management.html#compatibility-with-aws-services]
  level: warning
  good: {Endpoint: !GetAtt Queue.Arn}
  bad: {+Queue: {KmsMasterKeyId: alias/aws/sqs}}

- name: sns-deduplication-needs-fifo
  rule: fifo-mismatch
  id: EP5322
  at: AWS::SNS::Topic
  when: "!FifoTopic"
  require: "!ContentBasedDeduplication"
  message: "`ContentBasedDeduplication` is only for FIFO topics"
  evidence: recorded
  source: [pf:sns-fifo-only-attributes, aws:sns/latest/api/API_CreateTopic.html]
  bad: {ContentBasedDeduplication: true}

- name: sns-archive-needs-fifo
  rule: fifo-mismatch
  id: EP5322
  at: AWS::SNS::Topic
  when: "!FifoTopic"
  require: "!has(ArchivePolicy)"
  message: "`ArchivePolicy` is only for FIFO topics"
  evidence: recorded
  source: [pf:sns-fifo-only-attributes, aws:sns/latest/api/API_CreateTopic.html]
  bad: {ArchivePolicy: {MessageRetentionPeriod: 7}}

- name: sns-throughput-scope-needs-fifo
  at: AWS::SNS::Topic
  when: "!FifoTopic"
  require: "!has(FifoThroughputScope)"
  message: "`FifoThroughputScope` is only for FIFO topics"
  evidence: recorded
  source: [pf:sns-fifo-only-attributes, aws:sns/latest/api/API_CreateTopic.html]
  bad: {FifoThroughputScope: Topic}

- name: sns-throughput-scope
  at: AWS::SNS::Topic
  require: FifoThroughputScope in ['Topic', 'MessageGroup']
  message: "`FifoThroughputScope` must be `Topic` or `MessageGroup`"
  evidence: stated
  source: cfn
  good: {FifoTopic: true}
  bad: {FifoThroughputScope: Queue}

- name: sns-archive-retention
  at: AWS::SNS::Topic
  require: json(ArchivePolicy).MessageRetentionPeriod between 1 and 365
  message: "`MessageRetentionPeriod` must be from 1 to 365 days"
  evidence: recorded
  source: [pf:sns-fifo-only-attributes, aws:sns/latest/api/API_CreateTopic.html]
  aws: ["MessageRetentionPeriod value is invalid"]
  good: {FifoTopic: true}
  bad: {ArchivePolicy: {MessageRetentionPeriod: 366}}

- name: sns-topic-name-characters
  rule: fifo-mismatch
  at: AWS::SNS::Topic
  checked_by: rule
  message: A topic's name holds only letters, digits, hyphens and underscores
  evidence: recorded
  source: [pf:sns-topic-name-format, aws:sns/latest/api/API_CreateTopic.html]
  bad: {TopicName: all orders}

- name: sns-topic-name-suffix
  rule: fifo-mismatch
  at: AWS::SNS::Topic
  checked_by: rule
  message: A FIFO topic's name ends with `.fifo`
  evidence: recorded
  source: [pf:sns-fifo-topic-name, aws:sns/latest/dg/sns-create-fifo-topic.html]
  good: {TopicName: orders}
  bad: {FifoTopic: true}

- name: sns-display-name-length
  at: AWS::SNS::Topic
  require: len(DisplayName) <= 100
  message: "`DisplayName` has {len(DisplayName)} characters, and may have at most 100"
  evidence: recorded
  source: [pf:sns-topic-attribute-values, cfn]
  bad: {DisplayName: <d*101>}

- name: sns-signature-version
  at: AWS::SNS::Topic
  require: SignatureVersion in ['1', '2']
  message: "`SignatureVersion` must be 1 or 2"
  evidence: recorded
  source: [pf:sns-topic-attribute-values, cfn]
  aws: ["SignatureVersion: Invalid value. Must be 1 or 2"]
  bad: {SignatureVersion: "4"}

- name: sns-tracing
  at: AWS::SNS::Topic
  require: lower(TracingConfig) in ['passthrough', 'active']
  message: "`TracingConfig` must be `PassThrough` or `Active`"
  evidence: recorded
  source: [pf:sns-topic-attribute-values, cfn]
  aws: ["Invalid tracing config value"]
  bad: {TracingConfig: Enabled}

- name: sns-feedback-sample-rate
  at: AWS::SNS::Topic
  require: all(DeliveryStatusLogging, entry => entry.SuccessFeedbackSampleRate between 0 and 100)
  message: "`SuccessFeedbackSampleRate` must be from 0 to 100"
  evidence: documented
  source: [cdk:aws-sns/lib/topic, api:sns/SetTopicAttributesInput]
  bad: {DeliveryStatusLogging: [{Protocol: sqs, SuccessFeedbackSampleRate: "101"}]}

- name: sns-large-message-inline-protocol
  at: AWS::SNS::Topic
  when: MaximumMessageSize > 262144
  require: all(Subscription, entry => lower(entry.Protocol) in ['sqs', 'lambda', 'firehose'])
  message: a topic with `MaximumMessageSize` above 262144 delivers only to SQS, Lambda and Firehose
  evidence: stated
  source: cfn
  good: {Subscription: [{Protocol: email, Endpoint: shop@example.com}]}
  bad: {MaximumMessageSize: 1048576}

- name: sns-policy-topic-is-no-arn
  at: AWS::SNS::TopicPolicy Topics[*]
  require: attribute_of(it) != 'TopicName' && is_arn(it)
  message: "`Topics` takes ARNs, which is what `Ref` gives"
  evidence: recorded
  source: [pf:sns-topic-policy-topics, cfn]
  aws: ["An ARN must have at least 6 elements"]
  bad: {Topics: [orders]}
