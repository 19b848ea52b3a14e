# What services refuse to change in a resource that exists. Only `diff` checks these.

resources:
  Seed:
    Type: AWS::CloudFormation::CustomResource
    Properties: {ServiceToken: 'arn:aws:lambda:us-east-1:123456789012:function:seed'}
  Handle: {Type: AWS::CloudFormation::WaitConditionHandle}
  Wait: {Type: AWS::CloudFormation::WaitCondition, Properties: {Handle: !Ref Handle, Timeout: '300'}}
  Table:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: id, AttributeType: S}, {AttributeName: day, AttributeType: S}]
      KeySchema: [{AttributeName: id, KeyType: HASH}, {AttributeName: day, KeyType: RANGE}]
      GlobalSecondaryIndexes: [{IndexName: days, KeySchema: [{AttributeName: day, KeyType: HASH}], Projection: {ProjectionType: ALL}}]
  Pool:
    Type: AWS::Cognito::UserPool
    Properties: {Schema: [{Name: tenant, AttributeDataType: String, Mutable: true}]}
  Database:
    Type: AWS::RDS::DBInstance
    Properties: {Engine: postgres, EngineVersion: '17.9', DBInstanceClass: db.t4g.medium, AllocatedStorage: '100', MasterUsername: app, ManageMasterUserPassword: true}
  Volume: {Type: AWS::EC2::Volume, Properties: {AvailabilityZone: us-east-1a, Size: 100, VolumeType: gp3}}
  Key: {Type: AWS::KMS::Key, Properties: {Description: orders}}
  BlueGreen:
    Type: AWS::ECS::Service
    Properties:
      TaskDefinition: web:1
      LaunchType: FARGATE
      DeploymentController: {Type: CODE_DEPLOY}
      NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [!Ref SubnetA]}}
      LoadBalancers: [{ContainerName: web, ContainerPort: 80, TargetGroupArn: !ImportValue web-targets}]
  Domain:
    Type: AWS::OpenSearchService::Domain
    UpdatePolicy: {EnableVersionUpgrade: true}
    Properties:
      EngineVersion: OpenSearch_2.17
      ClusterConfig: {InstanceType: r5.large.search}
      EBSOptions: {EBSEnabled: true, VolumeType: gp3, VolumeSize: 100}
  OlderDomain:
    Type: AWS::Elasticsearch::Domain
    UpdatePolicy: {EnableVersionUpgrade: true}
    Properties: {ElasticsearchVersion: '7.9', EBSOptions: {EBSEnabled: true, VolumeType: gp2, VolumeSize: 100}}
  Global:
    Type: AWS::DynamoDB::GlobalTable
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: id, AttributeType: S}]
      KeySchema: [{AttributeName: id, KeyType: HASH}]
      StreamSpecification: {StreamViewType: NEW_AND_OLD_IMAGES}
      Replicas: [{Region: us-east-1}, {Region: us-east-2}]
  Identities: {Type: AWS::Cognito::IdentityPool, Properties: {AllowUnauthenticatedIdentities: false, DeveloperProviderName: shop}}
  MultiAzCluster:
    Type: AWS::RDS::DBCluster
    Properties: {Engine: postgres, DBClusterInstanceClass: db.m6gd.large, AllocatedStorage: 200, StorageType: io1, Iops: 1000, MasterUsername: app, ManageMasterUserPassword: true}
  Interface: {Type: AWS::EC2::NetworkInterface, Properties: {SubnetId: subnet-0123abc1, Ipv6AddressCount: 1, EnablePrimaryIpv6: true}}
  Prefixes: {Type: AWS::EC2::PrefixList, Properties: {PrefixListName: offices, AddressFamily: IPv4, MaxEntries: 5, Entries: [{Cidr: 10.1.0.0/16}]}}
  Kubernetes:
    Type: AWS::EKS::Cluster
    Properties:
      Version: '1.34'
      RoleArn: arn:aws:iam::123456789012:role/cluster
      ResourcesVpcConfig: {SubnetIds: [!Ref SubnetA, !Ref SubnetB]}
  Nodes:
    Type: AWS::EKS::Nodegroup
    Properties: {ClusterName: shop, NodeRole: 'arn:aws:iam::123456789012:role/nodes', Subnets: [!Ref SubnetA]}
  Caches:
    Type: AWS::ElastiCache::ReplicationGroup
    Properties: {ReplicationGroupDescription: sessions, Engine: redis, EngineVersion: '7.0', CacheNodeType: cache.m5.large, NumCacheClusters: 2, CacheSubnetGroupName: sessions}
  Memory: {Type: AWS::MemoryDB::Cluster, Properties: {ClusterName: sessions, NodeType: db.r6g.large, ACLName: open-access, EngineVersion: '7.0'}}
  Kafka:
    Type: AWS::MSK::Cluster
    Properties:
      ClusterName: orders
      KafkaVersion: 3.8.x
      NumberOfBrokerNodes: 2
      BrokerNodeGroupInfo: {InstanceType: kafka.m5.large, ClientSubnets: [!Ref SubnetA, !Ref SubnetB], StorageInfo: {EBSStorageInfo: {VolumeSize: 100}}}
  Files:
    Type: AWS::FSx::FileSystem
    Properties: {FileSystemType: OPENZFS, StorageCapacity: 1000, SubnetIds: [!Ref SubnetA], OpenZFSConfiguration: {DeploymentType: SINGLE_AZ_1, ThroughputCapacity: 64}}
  Lustre:
    Type: AWS::FSx::FileSystem
    Properties: {FileSystemType: LUSTRE, StorageCapacity: 2400, SubnetIds: [!Ref SubnetA], LustreConfiguration: {DeploymentType: SCRATCH_2}}
  Delivery:
    Type: AWS::KinesisFirehose::DeliveryStream
    Properties: {ExtendedS3DestinationConfiguration: {BucketARN: 'arn:aws:s3:::orders', RoleARN: 'arn:aws:iam::123456789012:role/orders'}}
  SplunkDelivery:
    Type: AWS::KinesisFirehose::DeliveryStream
    Properties:
      SplunkDestinationConfiguration:
        HECEndpoint: https://splunk.example.com:8088
        HECEndpointType: Raw
        HECToken: '{{resolve:secretsmanager:splunk}}'
        S3BackupMode: AllEvents
        S3Configuration: {BucketARN: 'arn:aws:s3:::orders', RoleARN: 'arn:aws:iam::123456789012:role/orders'}
  Parameter: {Type: AWS::SSM::Parameter, Properties: {Type: String, Value: north, Tier: Advanced}}
  Balancer: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Type: network, Scheme: internal, Subnets: [!Ref SubnetA, !Ref SubnetB]}}
  Consumer:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: orders
      EventSourceArn: arn:aws:kafka:us-east-1:123456789012:cluster/orders/1234abcd-1
      Topics: [orders]
      StartingPosition: LATEST
      AmazonManagedKafkaEventSourceConfig: {ConsumerGroupId: shop}
  Events: {Type: AWS::CloudTrail::EventDataStore, Properties: {Name: audit}}
  Zone: {Type: AWS::Route53::HostedZone, Properties: {Name: example.com}}
  Health: {Type: AWS::Route53::HealthCheck, Properties: {HealthCheckConfig: {Type: HTTPS, FullyQualifiedDomainName: example.com}}}
  Discovered:
    Type: AWS::ServiceDiscovery::Service
    Properties: {Name: orders, NamespaceId: ns-0123456789abcdef, DnsConfig: {DnsRecords: [{Type: A, TTL: 60}]}}
  Member: {Type: AWS::Organizations::Account, Properties: {AccountName: shop, Email: shop@example.com}}
  Dashboards:
    Type: AWS::Grafana::Workspace
    Properties: {AccountAccessType: CURRENT_ACCOUNT, PermissionType: SERVICE_MANAGED, AuthenticationProviders: [SAML], RoleArn: 'arn:aws:iam::123456789012:role/grafana', GrafanaVersion: '10.4'}
  Senders: {Type: AWS::SES::DedicatedIpPool, Properties: {PoolName: news, ScalingMode: STANDARD}}
  Readings:
    Type: AWS::Timestream::Table
    Properties: {DatabaseName: sensors, Schema: {CompositePartitionKey: [{Type: DIMENSION, Name: site, EnforcementInRecord: OPTIONAL}]}}
  FirewallLogs:
    Type: AWS::NetworkFirewall::LoggingConfiguration
    Properties:
      FirewallArn: arn:aws:network-firewall:us-east-1:123456789012:firewall/edge
      LoggingConfiguration: {LogDestinationConfigs: [{LogType: FLOW, LogDestinationType: S3, LogDestination: {bucketName: logs}}]}
  Accelerator: {Type: AWS::GlobalAccelerator::Accelerator, Properties: {Name: shop}}
  Transfers: {Type: AWS::Transfer::Server, Properties: {CreateWithHostKey: true}}
  Permission:
    Type: AWS::VerifiedPermissions::Policy
    Properties: {PolicyStoreId: PSEXAMPLEabcdefg111111, Definition: {Static: {Statement: 'permit(principal, action, resource);'}}}

places:
  tables: [AWS::DynamoDB::Table, AWS::DynamoDB::GlobalTable]
  global_indexes: ["AWS::DynamoDB::Table GlobalSecondaryIndexes[*]", "AWS::DynamoDB::GlobalTable GlobalSecondaryIndexes[*]"]
  databases: [AWS::RDS::DBInstance, AWS::RDS::DBCluster]

define:
  # Neither the order nor the difference between an empty list and none counts.
  same_items(a, b): all(items(a), x => any(items(b), y => x == y)) && all(items(b), x => any(items(a), y => x == y))
  indexes_not_in(these, those): count(items(these), a => all(items(those), b => a.IndexName != b.IndexName))
  old_indexes(name): filter(items(previous.GlobalSecondaryIndexes), old => old.IndexName == name)
  old_attributes(name): filter(items(previous.Schema), old => old.Name == name)
  # A change between two values that are both written out.
  is_rewritten(old, new): has(old) && has(new) && differs(old, new)
  is_same_engine: lower(Engine) == lower(previous.Engine)
  major(version): before(version, '.')
  minor(version): split(version, '.')[1]
  upgrades_in_place: body(resource).UpdatePolicy.EnableVersionUpgrade is true
  stays_with_codedeploy: DeploymentController.Type is 'CODE_DEPLOY' && previous.DeploymentController.Type is 'CODE_DEPLOY'
  # These engines count their first two numbers as the major version.
  has_two_part_major: lower(Engine) in ['mysql', 'mariadb'] || lower(Engine) == 'postgres' && major(EngineVersion) == 9
  network(service): service.NetworkConfiguration.AwsvpcConfiguration
  # The numbers of a custom version, of an Oracle patch bundle, and of Aurora's two ways to write a version give no order.
  are_comparable(a, b): Engine not starts 'custom-' && a not contains 'spb' && b not contains 'spb' && (major(a) != major(b) || (a contains 'aurora') == (b contains 'aurora'))
  regions_not_in(these, those): count(items(these), a => all(items(those), b => a.Region != b.Region))
  access_step(cluster): "{CONFIG_MAP: 0, API_AND_CONFIG_MAP: 1, API: 2}[cluster.AccessConfig.AuthenticationMode ?? 'CONFIG_MAP']"
  broker_storage(cluster): cluster.BrokerNodeGroupInfo.StorageInfo.EBSStorageInfo.VolumeSize
  secondary_addresses(balancer): attribute(balancer.LoadBalancerAttributes, 'secondary_ips.auto_assigned.per_subnet')
  log_routes(logging): items(logging.LoggingConfiguration.LogDestinationConfigs)
  routes_not_in(these, those): count(log_routes(these), a => all(log_routes(those), b => a.LogType != b.LogType || a.LogDestinationType != b.LogDestinationType))

constraints:
- name: cloudformation-service-token-changed
  rule: update-refused
  at: AWS::CloudFormation::CustomResource
  require: "!changed(ServiceToken)"
  message: "the `ServiceToken` of a custom resource cannot change"
  help: give the custom resource a new logical id
  evidence: recorded
  source: https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/802
  aws: Modifying service token is not allowed
  good: {ServiceTimeout: 60}
  bad: {ServiceToken: 'arn:aws:lambda:us-east-1:123456789012:function:load'}

- name: cloudformation-wait-condition-changed
  rule: update-refused
  at: AWS::CloudFormation::WaitCondition
  require: "!changed(resource)"
  message: "a wait condition cannot be updated"
  help: give the wait condition and its handle new logical ids
  evidence: recorded
  source: [https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/1097, cfn]
  aws: Update to resource type AWS::CloudFormation::WaitCondition is not supported
  good: {Timeout: '300'}
  bad: {Timeout: '600'}

- name: cloudtrail-store-key-changed
  rule: update-refused
  at: AWS::CloudTrail::EventDataStore
  when: has(previous.KmsKeyId)
  require: "!changed(KmsKeyId)"
  message: "the `KmsKeyId` of an event data store cannot be changed or removed"
  help: keep the value, or add an event data store with a new logical id and name
  evidence: stated
  source: cfn
  deployed: {KmsKeyId: alias/audit}
  good: {RetentionPeriod: 90}
  bad: {KmsKeyId: alias/sales}

- name: cloudtrail-store-billing-changed
  rule: update-refused
  at: AWS::CloudTrail::EventDataStore
  when: (previous.BillingMode ?? 'EXTENDABLE_RETENTION_PRICING') == 'EXTENDABLE_RETENTION_PRICING'
  require: BillingMode isnt 'FIXED_RETENTION_PRICING'
  message: "`BillingMode` cannot change from `EXTENDABLE_RETENTION_PRICING` to `FIXED_RETENTION_PRICING`"
  help: keep the value, or add an event data store with a new logical id and name
  evidence: stated
  source: api:cloudtrail/UpdateEventDataStoreRequest
  good: {RetentionPeriod: 90}
  bad: {BillingMode: FIXED_RETENTION_PRICING}

- name: cognito-schema-attribute-removed
  rule: update-refused
  at: AWS::Cognito::UserPool
  require: all(items(previous.Schema), old => any(items(Schema), new => new.Name == old.Name))
  point: Schema ?? resource
  message: "an attribute of a user pool's `Schema` cannot be removed or renamed"
  help: keep the attribute in `Schema`; new ones can be added beside it
  evidence: recorded
  source: [https://github.com/aws-amplify/amplify-js/issues/6459, https://github.com/aws-amplify/amplify-android/issues/2570]
  aws: Existing schema attributes cannot be modified or deleted
  good: {Schema.1: {Name: plan, AttributeDataType: String}}
  bad: {Schema.0.Name: team}

- name: cognito-schema-attribute-changed
  rule: update-refused
  at: AWS::Cognito::UserPool Schema[*]
  require: "!any(old_attributes(Name), old => is_rewritten(old.AttributeDataType, AttributeDataType) || is_rewritten(old.Mutable, Mutable) || (old.Required ?? false) != (Required ?? false) || (old.DeveloperOnlyAttribute ?? false) != (DeveloperOnlyAttribute ?? false) || is_rewritten(old.StringAttributeConstraints, StringAttributeConstraints) || is_rewritten(old.NumberAttributeConstraints, NumberAttributeConstraints))"
  point: it
  message: "the attribute {Name} of a user pool's `Schema` cannot change"
  help: keep the attribute as it is, and add one with a new name
  evidence: recorded
  source: [https://github.com/aws-amplify/amplify-js/issues/6459, https://github.com/aws-amplify/amplify-android/issues/2570]
  aws: Existing schema attributes cannot be modified or deleted
  good: {Schema.1: {Name: plan, AttributeDataType: String}}
  bad: {Schema.0.Mutable: false}

- name: cognito-username-attributes-changed
  rule: update-refused
  at: AWS::Cognito::UserPool
  require: same_items(previous.UsernameAttributes, UsernameAttributes)
  point: UsernameAttributes ?? resource
  message: "the `UsernameAttributes` of a user pool cannot change"
  help: keep the value, or move the users to a new pool
  evidence: recorded
  source: https://github.com/aws-amplify/amplify-cli/issues/4227
  aws: Updates are not allowed for property - UsernameAttributes
  good: {DeletionProtection: ACTIVE}
  bad: {UsernameAttributes: [email]}

- name: cognito-alias-attributes-changed
  rule: update-refused
  at: AWS::Cognito::UserPool
  require: same_items(previous.AliasAttributes, AliasAttributes)
  point: AliasAttributes ?? resource
  message: "the `AliasAttributes` of a user pool cannot change"
  help: keep the value, or move the users to a new pool
  evidence: recorded
  source: https://github.com/aws-amplify/amplify-cli/issues/4227
  aws: Updates are not allowed for property - AliasAttributes
  good: {DeletionProtection: ACTIVE}
  bad: {AliasAttributes: [email]}

- name: cognito-username-configuration-changed
  rule: update-refused
  at: AWS::Cognito::UserPool
  require: (UsernameConfiguration.CaseSensitive ?? true) == (previous.UsernameConfiguration.CaseSensitive ?? true)
  point: UsernameConfiguration ?? resource
  message: "the `UsernameConfiguration` of a user pool cannot change"
  help: keep the value, or move the users to a new pool
  evidence: recorded
  source: [https://github.com/aws-amplify/amplify-cli/issues/4227, cfn]
  aws: Updates are not allowed for property - UsernameConfiguration
  good: {DeletionProtection: ACTIVE}
  bad: {UsernameConfiguration: {CaseSensitive: false}}

- name: cognito-required-attribute-added
  rule: update-refused
  at: AWS::Cognito::UserPool Schema[*]
  when: Required
  require: any(items(previous.Schema), old => old.Name == Name)
  point: Required
  message: "the `Required` attribute {Name} cannot be added to a user pool that exists"
  help: leave out `Required`, or move the users to a new pool
  evidence: documented
  source: [https://github.com/hashicorp/terraform-provider-aws/issues/24844, https://github.com/aws-amplify/amplify-cli/issues/1204]
  good: {Schema.1: {Name: plan, AttributeDataType: String}}
  bad: {Schema.1: {Name: email, Required: true}}

- name: cognito-username-configuration-added
  rule: update-refused
  at: AWS::Cognito::UserPool
  when: UsernameConfiguration.CaseSensitive isnt false && previous.UsernameConfiguration.CaseSensitive isnt false
  require: has(UsernameConfiguration) == has(previous.UsernameConfiguration)
  point: UsernameConfiguration ?? resource
  message: "`UsernameConfiguration` cannot be added to or removed from a user pool that exists"
  help: "leave it as it is deployed: without it, user names are case sensitive"
  evidence: stated
  source: https://github.com/aws-amplify/amplify-cli/issues/4227
  good: {DeletionProtection: ACTIVE}
  bad: {UsernameConfiguration: {CaseSensitive: true}}

- name: cognito-developer-provider-changed
  rule: update-refused
  at: AWS::Cognito::IdentityPool
  require: "!is_rewritten(previous.DeveloperProviderName, DeveloperProviderName)"
  point: DeveloperProviderName
  message: "the `DeveloperProviderName` of an identity pool cannot change"
  help: keep the name, or add a pool with a new logical id
  evidence: stated
  source: api:cognito-identity/CreateIdentityPoolInput
  good: {AllowClassicFlow: true}
  bad: {DeveloperProviderName: store}

- name: dynamodb-several-index-changes
  rule: update-refused
  at: tables
  require: indexes_not_in(GlobalSecondaryIndexes, previous.GlobalSecondaryIndexes) + indexes_not_in(previous.GlobalSecondaryIndexes, GlobalSecondaryIndexes) <= 1
  point: GlobalSecondaryIndexes ?? resource
  message: "one update can add or delete only one of the `GlobalSecondaryIndexes`, and a new `IndexName` does both"
  help: add or delete one index in each deployment
  evidence: recorded
  source: [https://github.com/aws/aws-cdk/issues/14920, cfn]
  aws: Cannot perform more than one GSI creation or deletion in a single update
  good: {GlobalSecondaryIndexes.1: {IndexName: ids, KeySchema: [{AttributeName: id, KeyType: HASH}], Projection: {ProjectionType: ALL}}}
  bad: {GlobalSecondaryIndexes.0.IndexName: dates}

- name: dynamodb-index-keys-changed
  rule: update-refused
  at: global_indexes
  require: all(old_indexes(IndexName), old => !differs(old.KeySchema, KeySchema))
  point: KeySchema
  message: "the `KeySchema` of the global index {IndexName} cannot change"
  help: add an index with a new name, and delete this one in a later deployment
  evidence: recorded
  source: [https://github.com/aws-amplify/amplify-category-api/issues/988, cfn]
  aws: Cannot update GSI's properties other than Provisioned Throughput
  good: {DeletionProtectionEnabled: true}
  bad: {GlobalSecondaryIndexes.0.KeySchema.1: {AttributeName: id, KeyType: RANGE}}

- name: dynamodb-index-projection-changed
  rule: update-refused
  at: global_indexes
  require: all(old_indexes(IndexName), old => old.Projection.ProjectionType == Projection.ProjectionType && same_items(old.Projection.NonKeyAttributes, Projection.NonKeyAttributes))
  point: Projection
  message: "the `Projection` of the global index {IndexName} cannot change"
  help: add an index with a new name, and delete this one in a later deployment
  evidence: recorded
  source: [https://github.com/aws-amplify/amplify-category-api/issues/988, cfn]
  aws: Cannot update GSI's properties other than Provisioned Throughput
  deployed: {GlobalSecondaryIndexes.0.Projection: {ProjectionType: INCLUDE, NonKeyAttributes: [buyer, total]}}
  good: {GlobalSecondaryIndexes.0.Projection.NonKeyAttributes: [total, buyer]}
  bad: {GlobalSecondaryIndexes.0.Projection.NonKeyAttributes: [total]}

- name: dynamodb-local-indexes-changed
  rule: update-refused
  at: tables
  require: indexes_not_in(LocalSecondaryIndexes, previous.LocalSecondaryIndexes) + indexes_not_in(previous.LocalSecondaryIndexes, LocalSecondaryIndexes) == 0
  point: LocalSecondaryIndexes ?? resource
  message: "`LocalSecondaryIndexes` cannot be added to or removed from a table that exists"
  help: use a global index, or move the items to a new table
  evidence: stated
  source: [https://github.com/aws-amplify/amplify-cli/issues/3986, cfn]
  good: {DeletionProtectionEnabled: true}
  bad: {LocalSecondaryIndexes: [{IndexName: local, KeySchema: [{AttributeName: id, KeyType: HASH}, {AttributeName: day, KeyType: RANGE}], Projection: {ProjectionType: ALL}}]}

- name: dynamodb-ttl-attribute-changed
  rule: update-refused
  at: tables
  when: TimeToLiveSpecification.Enabled && previous.TimeToLiveSpecification.Enabled
  require: TimeToLiveSpecification.AttributeName == previous.TimeToLiveSpecification.AttributeName
  message: "the `AttributeName` of `TimeToLiveSpecification` cannot change from {previous.TimeToLiveSpecification.AttributeName} to {TimeToLiveSpecification.AttributeName} while it is enabled"
  help: "deploy `Enabled: false` with the old name, wait an hour, then enable the new name"
  evidence: documented
  source: [cfn, https://github.com/go-to-k/cdkd/pull/932]
  aws: TimeToLive is active on a different AttributeName
  deployed: {TimeToLiveSpecification: {Enabled: true, AttributeName: expires}}
  good: {DeletionProtectionEnabled: true}
  bad: {TimeToLiveSpecification.AttributeName: ends}

- name: dynamodb-several-replica-changes
  rule: update-refused
  at: AWS::DynamoDB::GlobalTable
  when: MultiRegionConsistency isnt 'STRONG' && previous.MultiRegionConsistency isnt 'STRONG'
  require: regions_not_in(Replicas, previous.Replicas) + regions_not_in(previous.Replicas, Replicas) <= 1
  point: Replicas
  message: "one update can add or remove only one of the `Replicas`"
  help: add or remove one replica in each deployment
  evidence: stated
  source: cfn
  good: {Replicas.2: {Region: us-west-2}}
  bad: {Replicas.3: {Region: eu-west-1}}

- name: dynamodb-replicated-stream-changed
  rule: update-refused
  at: AWS::DynamoDB::GlobalTable
  when: MultiRegionConsistency isnt 'STRONG' && previous.MultiRegionConsistency isnt 'STRONG' && size(Replicas) > 1 && size(previous.Replicas) > 1
  require: StreamSpecification.StreamViewType == previous.StreamSpecification.StreamViewType
  message: "the `StreamViewType` of a table with several `Replicas` cannot change"
  help: keep the value, or change it while the table has one replica
  evidence: stated
  source: cfn
  good: {Replicas.2: {Region: us-west-2}}
  bad: {StreamSpecification.StreamViewType: NEW_IMAGE}

- name: ec2-volume-shrinks
  rule: update-refused
  at: AWS::EC2::Volume
  require: Size >= previous.Size
  message: "`Size` cannot shrink from {previous.Size} to {Size}"
  help: keep the size, or copy the data to a new volume
  evidence: recorded
  source: [https://github.com/aws/aws-cli/issues/4216, cfn]
  aws: New size cannot be smaller than existing size
  good: {Size: 200}
  bad: {Size: 50}

- name: ec2-volume-zone-changed
  rule: update-refused
  at: AWS::EC2::Volume
  require: "!is_rewritten(previous.AvailabilityZone, AvailabilityZone) && !is_rewritten(previous.AvailabilityZoneId, AvailabilityZoneId)"
  point: AvailabilityZone ?? AvailabilityZoneId
  message: "a volume cannot move to another `AvailabilityZone`"
  help: take a snapshot, and make a volume with a new logical id from it
  evidence: recorded
  source: https://github.com/awsdocs/aws-cloudformation-user-guide/issues/556
  aws: Volume properties other than AutoEnableIO, type, size, and IOPS cannot be updated
  good: {Size: 200}
  bad: {AvailabilityZone: us-east-1b}

- name: ec2-volume-encryption-changed
  rule: update-refused
  at: AWS::EC2::Volume
  require: (Encrypted ?? false) == (previous.Encrypted ?? false) && !is_rewritten(previous.KmsKeyId, KmsKeyId)
  message: "`Encrypted` and `KmsKeyId` of a volume cannot change"
  help: take a snapshot, and make a volume with a new logical id from it
  evidence: recorded
  source: https://github.com/awsdocs/aws-cloudformation-user-guide/issues/556
  aws: Volume properties other than AutoEnableIO, type, size, and IOPS cannot be updated
  good: {Size: 200}
  bad: {Encrypted: true}

- name: ec2-volume-snapshot-changed
  rule: update-refused
  at: AWS::EC2::Volume
  require: "!is_rewritten(previous.SnapshotId, SnapshotId)"
  point: SnapshotId
  message: "the `SnapshotId` of a volume cannot change"
  help: give the volume a new logical id to make it from the other snapshot
  evidence: stated
  source: [https://github.com/awsdocs/aws-cloudformation-user-guide/issues/556, api:ec2/ModifyVolumeRequest]
  deployed: {SnapshotId: snap-0123456789abcdef0}
  good: {Size: 200}
  bad: {SnapshotId: snap-0123456789abcdef1}

- name: ec2-primary-ipv6-turned-off
  rule: update-refused
  at: AWS::EC2::NetworkInterface
  when: previous.EnablePrimaryIpv6
  require: EnablePrimaryIpv6 isnt false
  message: "`EnablePrimaryIpv6` cannot be turned off"
  help: keep it on, or give the interface a new logical id
  evidence: stated
  source: cfn
  good: {Description: web}
  bad: {EnablePrimaryIpv6: false}

- name: ec2-prefix-list-size-and-entries-changed
  rule: update-refused
  at: AWS::EC2::PrefixList
  when: MaxEntries != previous.MaxEntries
  require: same_items(map(items(Entries), e => e.Cidr), map(items(previous.Entries), e => e.Cidr))
  point: MaxEntries
  message: "`MaxEntries` and `Entries` cannot change in one update"
  help: change `MaxEntries` in a deployment of its own
  evidence: stated
  source: [cfn, api:ec2/ModifyManagedPrefixListRequest]
  good: {MaxEntries: 10}
  bad: {Entries.1: {Cidr: 10.2.0.0/16}}

# A template may leave out what CodeDeploy controls:
# https://github.com/govuk-one-login/authentication-frontend/pull/2196
- name: ecs-codedeploy-task-definition-changed
  rule: update-refused
  at: AWS::ECS::Service
  when: stays_with_codedeploy && present(TaskDefinition)
  require: "!changed(TaskDefinition)"
  message: "`TaskDefinition` cannot change under the `CODE_DEPLOY` deployment controller"
  help: keep the deployed value in the template, and release the change through a CodeDeploy deployment
  evidence: recorded
  source: [https://github.com/aws/aws-cdk/issues/7040, https://github.com/aws/aws-cdk/issues/23564]
  aws: Unable to update task definition on services with a CODE_DEPLOY deployment controller
  good: {DesiredCount: 2}
  bad: {TaskDefinition: 'web:2'}

- name: ecs-codedeploy-network-changed
  rule: update-refused
  at: AWS::ECS::Service
  when: stays_with_codedeploy && present(NetworkConfiguration)
  require: same_items(network(resource).Subnets, network(previous).Subnets) && same_items(network(resource).SecurityGroups, network(previous).SecurityGroups) && (network(resource).AssignPublicIp ?? 'DISABLED') == (network(previous).AssignPublicIp ?? 'DISABLED')
  point: NetworkConfiguration
  message: "`NetworkConfiguration` cannot change under the `CODE_DEPLOY` deployment controller"
  help: keep the deployed value in the template, and release the change through a CodeDeploy deployment
  evidence: recorded
  source: [https://github.com/hashicorp/terraform-provider-aws/issues/8005, https://github.com/aws/aws-cdk/issues/23564]
  aws: Unable to update network parameters on services with a CODE_DEPLOY deployment controller
  good: {DesiredCount: 2}
  bad: {NetworkConfiguration.AwsvpcConfiguration.Subnets.1: !Ref SubnetB}

- name: ecs-codedeploy-platform-changed
  rule: update-refused
  at: AWS::ECS::Service
  when: stays_with_codedeploy
  require: "!is_rewritten(previous.PlatformVersion, PlatformVersion)"
  point: PlatformVersion
  message: "`PlatformVersion` cannot change under the `CODE_DEPLOY` deployment controller"
  help: keep the deployed value in the template, and release the change through a CodeDeploy deployment
  evidence: documented
  source: [https://github.com/kayac/ecspresso/issues/209, https://github.com/aws/aws-cdk/issues/23564]
  deployed: {PlatformVersion: LATEST}
  good: {DesiredCount: 2}
  bad: {PlatformVersion: 1.4.0}

- name: ecs-codedeploy-load-balancers-changed
  rule: update-refused
  at: AWS::ECS::Service
  when: stays_with_codedeploy && present(LoadBalancers)
  require: "!changed(LoadBalancers)"
  message: "`LoadBalancers` cannot change under the `CODE_DEPLOY` deployment controller"
  help: add a service with a new logical id and name
  evidence: stated
  source: https://github.com/aws/aws-cdk/issues/23564
  good: {DesiredCount: 2}
  bad: {LoadBalancers.0.ContainerPort: 8080}

- name: eks-version-skipped
  rule: update-refused
  at: AWS::EKS::Cluster
  require: minor(Version) <= minor(previous.Version) + 1
  point: Version
  message: "`Version` cannot go from {previous.Version} to {Version} in one update"
  help: upgrade by one minor version in each deployment
  evidence: recorded
  source: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2607
  aws: Unsupported Kubernetes minor version update from
  good: {Version: '1.35'}
  bad: {Version: '1.36'}

- name: eks-version-downgrade
  rule: update-refused
  at: AWS::EKS::Cluster
  require: minor(Version) >= minor(previous.Version) - 1
  point: Version
  message: "`Version` cannot go back from {previous.Version} to {Version}: a rollback goes back by one minor version"
  help: keep the version, or move the workloads to a new cluster
  evidence: documented
  source: [https://github.com/eksctl-io/eksctl/pull/8780, https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/6205]
  aws: Unsupported Kubernetes minor version update from
  deployed: {Version: '1.36'}
  good: {Version: '1.35'}
  bad: {Version: '1.34'}

- name: eks-authentication-mode-skipped
  rule: update-refused
  at: AWS::EKS::Cluster
  require: access_step(resource) <= access_step(previous) + 1
  point: AccessConfig.AuthenticationMode
  message: "`AuthenticationMode` cannot go from `CONFIG_MAP` straight to `API`"
  help: deploy `API_AND_CONFIG_MAP` first
  evidence: recorded
  source: https://github.com/pulumi/pulumi-eks/issues/1493
  aws: Unsupported authentication mode update from
  good: {AccessConfig: {AuthenticationMode: API_AND_CONFIG_MAP}}
  bad: {AccessConfig.AuthenticationMode: API}

- name: eks-authentication-mode-reverted
  rule: update-refused
  at: AWS::EKS::Cluster
  when: has(AccessConfig.AuthenticationMode)
  require: access_step(resource) >= access_step(previous)
  point: AccessConfig.AuthenticationMode
  message: "`AuthenticationMode` cannot go back from {previous.AccessConfig.AuthenticationMode} to {AccessConfig.AuthenticationMode}"
  help: keep the mode, and grant access with access entries
  evidence: documented
  source: [https://github.com/pulumi/pulumi-aws/issues/4789, https://github.com/aws/aws-cdk/issues/31032]
  aws: Unsupported authentication mode update from
  deployed: {AccessConfig: {AuthenticationMode: API_AND_CONFIG_MAP}}
  good: {AccessConfig.AuthenticationMode: API}
  bad: {AccessConfig.AuthenticationMode: CONFIG_MAP}

- name: eks-auto-mode-role-changed
  rule: update-refused
  at: AWS::EKS::Cluster
  when: ComputeConfig.Enabled && previous.ComputeConfig.Enabled
  require: "!is_rewritten(previous.ComputeConfig.NodeRoleArn, ComputeConfig.NodeRoleArn)"
  point: ComputeConfig.NodeRoleArn
  message: "the `NodeRoleArn` of `ComputeConfig` cannot change while it is enabled"
  help: keep the role, and change its policies
  evidence: stated
  source: cfn
  deployed: {AccessConfig: {AuthenticationMode: API}, BootstrapSelfManagedAddons: false, ComputeConfig: {Enabled: true, NodePools: [system], NodeRoleArn: 'arn:aws:iam::123456789012:role/nodes'}, KubernetesNetworkConfig: {ElasticLoadBalancing: {Enabled: true}}, StorageConfig: {BlockStorage: {Enabled: true}}}
  good: {Version: '1.35'}
  bad: {ComputeConfig.NodeRoleArn: 'arn:aws:iam::123456789012:role/workers'}

- name: eks-egress-mode-reverted
  rule: update-refused
  at: AWS::EKS::Cluster
  when: previous.ResourcesVpcConfig.ControlPlaneEgressMode is 'CUSTOMER_ROUTED'
  require: ResourcesVpcConfig.ControlPlaneEgressMode isnt 'AWS_MANAGED'
  message: "`ControlPlaneEgressMode` cannot go back from `CUSTOMER_ROUTED` to `AWS_MANAGED`"
  help: keep the mode, or move the workloads to a new cluster
  evidence: stated
  source: api:eks/VpcConfigRequest
  deployed: {ResourcesVpcConfig.ControlPlaneEgressMode: CUSTOMER_ROUTED}
  good: {Version: '1.35'}
  bad: {ResourcesVpcConfig.ControlPlaneEgressMode: AWS_MANAGED}

- name: eks-nodegroup-launch-template-changed
  rule: update-refused
  at: AWS::EKS::Nodegroup
  when: has(LaunchTemplate)
  require: has(previous.LaunchTemplate) && !is_rewritten(previous.LaunchTemplate.Id, LaunchTemplate.Id) && !is_rewritten(previous.LaunchTemplate.Name, LaunchTemplate.Name)
  point: LaunchTemplate
  message: "a node group can take only versions of the `LaunchTemplate` that it was created with"
  help: change that launch template, or add a node group with a new logical id
  evidence: stated
  source: [cfn, api:eks/UpdateNodegroupVersionRequest]
  deployed: {LaunchTemplate: {Name: nodes, Version: '1'}}
  good: {LaunchTemplate.Version: '2'}
  bad: {LaunchTemplate.Name: workers}

- name: eks-nodegroup-version-not-alone
  rule: update-refused
  at: AWS::EKS::Nodegroup
  when: is_rewritten(previous.Version, Version) || is_rewritten(previous.ReleaseVersion, ReleaseVersion)
  require: "!changed(ScalingConfig) && !changed(Labels) && !changed(Taints) && !changed(UpdateConfig)"
  point: Version ?? ReleaseVersion
  message: "a node group's other properties cannot change in the same update as its `Version` or `ReleaseVersion`"
  help: change the version in a deployment of its own
  evidence: stated
  source: cfn
  deployed: {Version: '1.34'}
  good: {Version: '1.35'}
  bad: {Labels: {team: shop}}

- name: elasticache-engine-downgrade
  rule: update-refused
  at: [AWS::ElastiCache::ReplicationGroup, AWS::ElastiCache::CacheCluster]
  when: lower(Engine ?? 'redis') == lower(previous.Engine ?? 'redis')
  require: "!is_older(EngineVersion, previous.EngineVersion)"
  point: EngineVersion
  message: "`EngineVersion` cannot go back from {previous.EngineVersion} to {EngineVersion}"
  help: keep the version, or add a cache with a new logical id
  evidence: documented
  source: [cfn, api:elasticache/CreateReplicationGroupMessage]
  good: {EngineVersion: '7.1'}
  bad: {EngineVersion: '6.2'}

- name: elasticache-cluster-mode-skipped
  rule: update-refused
  at: AWS::ElastiCache::ReplicationGroup
  when: lower(previous.ClusterMode) == 'disabled'
  require: lower(ClusterMode) != 'enabled'
  point: ClusterMode
  message: "`ClusterMode` cannot go from `disabled` straight to `enabled`"
  help: deploy `compatible` first
  evidence: stated
  source: cfn
  deployed: {ClusterMode: disabled, AutomaticFailoverEnabled: true}
  good: {ClusterMode: compatible}
  bad: {ClusterMode: enabled}

- name: elasticache-transit-encryption-skipped
  rule: update-refused
  at: AWS::ElastiCache::ReplicationGroup
  when: TransitEncryptionEnabled && previous.TransitEncryptionEnabled isnt true && !changed(AuthToken)
  require: TransitEncryptionMode is 'preferred'
  point: TransitEncryptionEnabled
  message: "turning on `TransitEncryptionEnabled` in a group that exists needs `TransitEncryptionMode: preferred`"
  help: deploy `preferred` first, and `required` once the clients use TLS
  evidence: documented
  source: [cfn, https://github.com/hashicorp/terraform-provider-aws/pull/49221]
  good: {TransitEncryptionEnabled: true, TransitEncryptionMode: preferred}
  bad: {TransitEncryptionMode: required}

- name: elasticsearch-version-downgrade
  rule: update-refused
  at: AWS::Elasticsearch::Domain
  when: upgrades_in_place && (ElasticsearchVersion starts 'OpenSearch') == (previous.ElasticsearchVersion starts 'OpenSearch')
  require: "!is_older(ElasticsearchVersion, previous.ElasticsearchVersion)"
  point: ElasticsearchVersion
  message: "`ElasticsearchVersion` cannot go back from {previous.ElasticsearchVersion} to {ElasticsearchVersion}"
  help: keep the version, or move the data to a new domain
  evidence: recorded
  source: https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/1240
  good: {ElasticsearchVersion: '7.10'}
  bad: {ElasticsearchVersion: '7.7'}

- name: elbv2-network-security-groups-added
  rule: update-refused
  at: AWS::ElasticLoadBalancingV2::LoadBalancer
  when: Type is 'network' && size(previous.SecurityGroups) == 0
  require: size(SecurityGroups) == 0
  point: SecurityGroups
  message: "a network load balancer that was created without `SecurityGroups` cannot get any"
  help: add a load balancer with a new logical id and name
  evidence: recorded
  source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/4790
  aws: You cannot set security groups on a Network Load Balancer which was created without any security groups
  good: {IpAddressType: ipv4}
  bad: {SecurityGroups: [!Ref SecurityGroup]}

- name: elbv2-secondary-addresses-lowered
  rule: update-refused
  at: AWS::ElasticLoadBalancingV2::LoadBalancer
  require: secondary_addresses(resource) >= secondary_addresses(previous)
  message: "`secondary_ips.auto_assigned.per_subnet` cannot be lowered from {secondary_addresses(previous)} to {secondary_addresses(resource)}"
  help: keep the value, or add a load balancer with a new logical id and name
  evidence: stated
  source: cfn
  deployed: {LoadBalancerAttributes: [{Key: secondary_ips.auto_assigned.per_subnet, Value: '2'}]}
  good: {LoadBalancerAttributes.0.Value: '3'}
  bad: {LoadBalancerAttributes.0.Value: '1'}

- name: firehose-dynamic-partitioning-turned-on
  rule: update-refused
  at: AWS::KinesisFirehose::DeliveryStream
  when: ExtendedS3DestinationConfiguration.DynamicPartitioningConfiguration.Enabled
  require: previous.ExtendedS3DestinationConfiguration.DynamicPartitioningConfiguration.Enabled is true
  point: ExtendedS3DestinationConfiguration.DynamicPartitioningConfiguration
  message: "`DynamicPartitioningConfiguration` can be enabled only when a stream is created"
  help: add a stream with a new logical id and name
  evidence: documented
  source: [https://github.com/hashicorp/terraform-provider-aws/issues/29092, https://github.com/aws/aws-cdk/pull/35903]
  good: {ExtendedS3DestinationConfiguration.ErrorOutputPrefix: errors/}
  bad: {ExtendedS3DestinationConfiguration: {Prefix: "!{partitionKeyFromLambda:id}/", DynamicPartitioningConfiguration: {Enabled: true}, ProcessingConfiguration: {Enabled: true, Processors: [{Type: Lambda, Parameters: [{ParameterName: LambdaArn, ParameterValue: !GetAtt Function.Arn}]}]}}}

- name: firehose-backup-turned-off
  rule: update-refused
  at: AWS::KinesisFirehose::DeliveryStream
  when: previous.ExtendedS3DestinationConfiguration.S3BackupMode is 'Enabled' || previous.RedshiftDestinationConfiguration.S3BackupMode is 'Enabled'
  require: ExtendedS3DestinationConfiguration.S3BackupMode isnt 'Disabled' && RedshiftDestinationConfiguration.S3BackupMode isnt 'Disabled'
  message: "`S3BackupMode` cannot go back from `Enabled` to `Disabled`"
  help: add a stream with a new logical id and name
  evidence: stated
  source: cfn
  deployed: {ExtendedS3DestinationConfiguration: {S3BackupMode: Enabled, S3BackupConfiguration: {BucketARN: 'arn:aws:s3:::copies', RoleARN: 'arn:aws:iam::123456789012:role/orders'}}}
  good: {ExtendedS3DestinationConfiguration.Prefix: orders/}
  bad: {ExtendedS3DestinationConfiguration: {S3BackupMode: Disabled, S3BackupConfiguration: ~}}

- name: firehose-splunk-backup-narrowed
  rule: update-refused
  at: AWS::KinesisFirehose::DeliveryStream
  when: previous.SplunkDestinationConfiguration.S3BackupMode is 'AllEvents'
  require: SplunkDestinationConfiguration.S3BackupMode isnt 'FailedEventsOnly'
  message: "`S3BackupMode` cannot go back from `AllEvents` to `FailedEventsOnly`"
  help: add a stream with a new logical id and name
  evidence: stated
  source: cfn
  base: SplunkDelivery
  good: {SplunkDestinationConfiguration.HECEndpointType: Event}
  bad: {SplunkDestinationConfiguration.S3BackupMode: FailedEventsOnly}

- name: fsx-storage-shrinks
  rule: update-refused
  at: AWS::FSx::FileSystem
  when: FileSystemType in ['LUSTRE', 'OPENZFS', 'WINDOWS']
  require: StorageCapacity >= previous.StorageCapacity
  message: "`StorageCapacity` cannot shrink from {previous.StorageCapacity} to {StorageCapacity}"
  help: keep the size, or move the files to a new file system
  evidence: stated
  source: api:fsx/UpdateFileSystemRequest
  good: {StorageCapacity: 2000}
  bad: {StorageCapacity: 500}

- name: fsx-storage-grows-too-little
  rule: update-refused
  at: AWS::FSx::FileSystem
  when: FileSystemType in ['ONTAP', 'OPENZFS', 'WINDOWS'] && StorageCapacity > previous.StorageCapacity
  require: StorageCapacity >= floor(previous.StorageCapacity * 11 / 10)
  message: "`StorageCapacity` must grow by at least 10%, not from {previous.StorageCapacity} to {StorageCapacity}"
  help: add at least a tenth of the deployed size
  evidence: stated
  source: api:fsx/UpdateFileSystemRequest
  good: {StorageCapacity: 1100}
  bad: {StorageCapacity: 1050}

- name: fsx-scratch-storage-grows
  rule: update-refused
  at: AWS::FSx::FileSystem
  when: LustreConfiguration.DeploymentType is 'SCRATCH_1'
  require: StorageCapacity <= previous.StorageCapacity
  message: "the `StorageCapacity` of a `SCRATCH_1` file system cannot grow"
  help: add a file system with a new logical id
  evidence: stated
  source: api:fsx/UpdateFileSystemRequest
  base: Lustre
  deployed: {LustreConfiguration.DeploymentType: SCRATCH_1}
  good: {LustreConfiguration.WeeklyMaintenanceStartTime: '1:05:00'}
  bad: {StorageCapacity: 3600}

- name: fsx-lustre-metadata-iops-shrink
  rule: update-refused
  at: AWS::FSx::FileSystem
  require: LustreConfiguration.MetadataConfiguration.Iops >= previous.LustreConfiguration.MetadataConfiguration.Iops
  message: "the `Iops` of `MetadataConfiguration` cannot be lowered"
  help: keep the value, or move the files to a new file system
  evidence: stated
  source: api:fsx/UpdateFileSystemLustreMetadataConfiguration
  base: Lustre
  deployed: {LustreConfiguration: {DeploymentType: PERSISTENT_2, PerUnitStorageThroughput: 125, MetadataConfiguration: {Mode: USER_PROVISIONED, Iops: 3000}}}
  good: {LustreConfiguration.MetadataConfiguration.Iops: 6000}
  bad: {LustreConfiguration.MetadataConfiguration.Iops: 1500}

- name: globalaccelerator-addresses-changed
  rule: update-refused
  at: AWS::GlobalAccelerator::Accelerator
  when: has(IpAddresses)
  require: same_items(IpAddresses, previous.IpAddresses)
  point: IpAddresses
  message: "the `IpAddresses` of an accelerator cannot change"
  help: add an accelerator with a new logical id
  evidence: stated
  source: cfn
  good: {Enabled: true}
  bad: {IpAddresses: [1.2.3.4]}

- name: grafana-version-downgrade
  rule: update-refused
  at: AWS::Grafana::Workspace
  require: "!is_older(GrafanaVersion, previous.GrafanaVersion)"
  point: GrafanaVersion
  message: "`GrafanaVersion` cannot go back from {previous.GrafanaVersion} to {GrafanaVersion}"
  help: keep the version, or add a workspace with a new logical id
  evidence: stated
  source: cfn
  good: {Description: shop}
  bad: {GrafanaVersion: '9.4'}

- name: kms-key-spec-changed
  rule: update-refused
  at: AWS::KMS::Key
  require: (KeySpec ?? 'SYMMETRIC_DEFAULT') == (previous.KeySpec ?? 'SYMMETRIC_DEFAULT')
  point: KeySpec ?? resource
  message: "the `KeySpec` of a key cannot change"
  help: add a key with a new logical id, and keep this one for what it has encrypted or signed
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-kms]
  aws: You cannot change the values of the KeySpec, KeyUsage, Origin, or MultiRegion properties
  good: {KeySpec: SYMMETRIC_DEFAULT}
  bad: {KeySpec: RSA_2048, KeyUsage: ENCRYPT_DECRYPT}

- name: kms-key-usage-changed
  rule: update-refused
  at: AWS::KMS::Key
  require: (KeyUsage ?? 'ENCRYPT_DECRYPT') == (previous.KeyUsage ?? 'ENCRYPT_DECRYPT')
  point: KeyUsage ?? resource
  message: "the `KeyUsage` of a key cannot change"
  help: add a key with a new logical id, and keep this one for what it has encrypted or signed
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-kms]
  aws: You cannot change the values of the KeySpec, KeyUsage, Origin, or MultiRegion properties
  deployed: {KeySpec: RSA_2048, KeyUsage: ENCRYPT_DECRYPT}
  good: {Description: sales}
  bad: {KeyUsage: SIGN_VERIFY}

- name: kms-key-origin-changed
  rule: update-refused
  at: AWS::KMS::Key
  require: (Origin ?? 'AWS_KMS') == (previous.Origin ?? 'AWS_KMS')
  point: Origin ?? resource
  message: "the `Origin` of a key cannot change"
  help: add a key with a new logical id, and keep this one for what it has encrypted or signed
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-kms]
  aws: You cannot change the values of the KeySpec, KeyUsage, Origin, or MultiRegion properties
  good: {Origin: AWS_KMS}
  bad: {Origin: EXTERNAL, Enabled: false}

- name: kms-key-multi-region-changed
  rule: update-refused
  at: AWS::KMS::Key
  require: (MultiRegion ?? false) == (previous.MultiRegion ?? false)
  point: MultiRegion ?? resource
  message: "the `MultiRegion` of a key cannot change"
  help: add a key with a new logical id, and keep this one for what it has encrypted or signed
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-kms]
  aws: You cannot change the values of the KeySpec, KeyUsage, Origin, or MultiRegion properties
  good: {MultiRegion: false}
  bad: {MultiRegion: true}

- name: lambda-consumer-group-changed
  rule: update-refused
  at: AWS::Lambda::EventSourceMapping
  require: "!is_rewritten(previous.AmazonManagedKafkaEventSourceConfig.ConsumerGroupId, AmazonManagedKafkaEventSourceConfig.ConsumerGroupId) && !is_rewritten(previous.SelfManagedKafkaEventSourceConfig.ConsumerGroupId, SelfManagedKafkaEventSourceConfig.ConsumerGroupId)"
  point: AmazonManagedKafkaEventSourceConfig ?? SelfManagedKafkaEventSourceConfig
  message: "the `ConsumerGroupId` of an event source mapping cannot change"
  help: remove the mapping in one deployment, and add it with the new group in the next
  evidence: stated
  source: cfn
  good: {BatchSize: 50}
  bad: {AmazonManagedKafkaEventSourceConfig.ConsumerGroupId: store}

- name: logs-group-class-changed
  rule: update-refused
  at: AWS::Logs::LogGroup
  require: (LogGroupClass ?? 'STANDARD') == (previous.LogGroupClass ?? 'STANDARD')
  point: LogGroupClass ?? resource
  message: "the `LogGroupClass` of a log group cannot change"
  help: add a log group with a new logical id and name
  evidence: documented
  source: [api:logs/CreateLogGroupRequest, https://github.com/go-to-k/cdkd/pull/954]
  good: {LogGroupClass: STANDARD}
  bad: {LogGroupClass: INFREQUENT_ACCESS}

- name: memorydb-engine-downgrade
  rule: update-refused
  at: AWS::MemoryDB::Cluster
  when: lower(Engine ?? 'redis') == lower(previous.Engine ?? 'redis')
  require: "!is_older(EngineVersion, previous.EngineVersion)"
  point: EngineVersion
  message: "`EngineVersion` cannot go back from {previous.EngineVersion} to {EngineVersion}"
  help: keep the version, or move the data to a new cluster
  evidence: stated
  source: api:memorydb/UpdateClusterRequest
  good: {EngineVersion: '7.1'}
  bad: {EngineVersion: '6.2'}

- name: msk-storage-change-too-small
  rule: update-refused
  at: AWS::MSK::Cluster
  when: broker_storage(resource) != broker_storage(previous)
  require: broker_storage(resource) >= broker_storage(previous) + 10
  point: BrokerNodeGroupInfo.StorageInfo.EBSStorageInfo.VolumeSize
  message: "`VolumeSize` must grow by at least 10 GiB, and cannot go from {broker_storage(previous)} to {broker_storage(resource)}"
  help: keep the size, or add at least 10 GiB
  evidence: recorded
  source: https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/1129
  aws: To update storage, you must increase it by at least 10 GiB
  good: {BrokerNodeGroupInfo.StorageInfo.EBSStorageInfo.VolumeSize: 110}
  bad: {BrokerNodeGroupInfo.StorageInfo.EBSStorageInfo.VolumeSize: 50}

- name: msk-several-changes
  rule: update-refused
  at: AWS::MSK::Cluster
  require: "(changed(NumberOfBrokerNodes) ? 1 : 0) + (changed(BrokerNodeGroupInfo.InstanceType) ? 1 : 0) + (changed(BrokerNodeGroupInfo.StorageInfo) ? 1 : 0) + (changed(KafkaVersion) || changed(ConfigurationInfo) ? 1 : 0) <= 1"
  point: resource
  message: "one update can change only one of a cluster's `NumberOfBrokerNodes`, `InstanceType`, `StorageInfo`, and `KafkaVersion` or `ConfigurationInfo`"
  help: make each change in a deployment of its own
  evidence: stated
  source: https://github.com/aws/aws-cdk/issues/16765
  aws: You can't update multiple attributes of the cluster in same request
  good: {NumberOfBrokerNodes: 4}
  bad: {BrokerNodeGroupInfo.InstanceType: kafka.m5.xlarge}

- name: networkfirewall-several-logging-changes
  rule: update-refused
  at: AWS::NetworkFirewall::LoggingConfiguration
  require: routes_not_in(resource, previous) + routes_not_in(previous, resource) <= 1
  point: LoggingConfiguration
  message: "one update can add or remove only one of the `LogDestinationConfigs`, and a new `LogType` or `LogDestinationType` does both"
  help: add or remove one destination in each deployment
  evidence: stated
  source: cfn
  good: {LoggingConfiguration.LogDestinationConfigs.1: {LogType: ALERT, LogDestinationType: S3, LogDestination: {bucketName: logs}}}
  bad: {LoggingConfiguration.LogDestinationConfigs.0.LogType: TLS}

- name: opensearch-engine-downgrade
  rule: update-refused
  at: AWS::OpenSearchService::Domain
  when: upgrades_in_place
  require: "before(EngineVersion, '_') == before(previous.EngineVersion, '_') ? !is_older(EngineVersion, previous.EngineVersion) : EngineVersion starts 'OpenSearch'"
  point: EngineVersion
  message: "`EngineVersion` cannot go back from {previous.EngineVersion} to {EngineVersion}"
  help: keep the version, or move the data to a new domain
  evidence: recorded
  source: https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/1240
  good: {EngineVersion: OpenSearch_2.19}
  bad: {EngineVersion: OpenSearch_2.15}

- name: opensearch-dual-stack-reverted
  rule: update-refused
  at: AWS::OpenSearchService::Domain
  when: previous.IPAddressType is 'dualstack'
  require: IPAddressType isnt 'ipv4'
  message: "`IPAddressType` cannot go back from `dualstack` to `ipv4`"
  help: keep the value, or move the data to a new domain
  evidence: stated
  source: cfn
  deployed: {IPAddressType: dualstack}
  good: {EBSOptions.VolumeSize: 200}
  bad: {IPAddressType: ipv4}

- name: opensearch-off-peak-window-turned-off
  rule: update-refused
  at: AWS::OpenSearchService::Domain
  when: previous.OffPeakWindowOptions.Enabled
  require: OffPeakWindowOptions.Enabled isnt false
  message: "`OffPeakWindowOptions` cannot be turned off once it is enabled"
  help: keep it on, and move the window
  evidence: stated
  source: api:opensearch/OffPeakWindowOptions
  deployed: {OffPeakWindowOptions: {Enabled: true}}
  good: {EBSOptions.VolumeSize: 200}
  bad: {OffPeakWindowOptions.Enabled: false}

- name: organizations-account-changed
  rule: update-refused
  at: AWS::Organizations::Account
  require: "!changed(AccountName) && !changed(Email) && !is_rewritten(previous.RoleName, RoleName)"
  message: "the `AccountName`, `Email` and `RoleName` of an account cannot be updated, and the rollback fails too"
  help: keep the deployed values, and change them in the account's own settings
  evidence: stated
  source: cfn
  good: {Tags: [{Key: team, Value: shop}]}
  bad: {AccountName: store}

- name: rds-storage-shrinks
  rule: update-refused
  at: AWS::RDS::DBInstance
  when: "!any(Engine, e => e starts 'aurora')"
  require: AllocatedStorage >= previous.AllocatedStorage
  message: "`AllocatedStorage` cannot shrink from {previous.AllocatedStorage} to {AllocatedStorage}"
  help: keep the size, or move the data to a new database
  evidence: recorded
  source: [https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/1312, https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-rds]
  aws: Invalid storage size for engine name
  deployed: {AllocatedStorage: '200'}
  good: {AllocatedStorage: '300'}
  bad: {AllocatedStorage: '100'}

- name: rds-storage-grows-too-little
  rule: update-refused
  at: AWS::RDS::DBInstance
  when: lower(Engine) starts ['db2', 'mariadb', 'mysql', 'oracle', 'postgres'] && AllocatedStorage > previous.AllocatedStorage
  require: AllocatedStorage >= floor(previous.AllocatedStorage * 11 / 10)
  message: "`AllocatedStorage` must grow by at least 10%, not from {previous.AllocatedStorage} to {AllocatedStorage}"
  help: add at least a tenth of the deployed size
  evidence: recorded
  source: [https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/1312, api:rds/ModifyDBInstanceMessage]
  aws: Invalid storage size for engine name
  good: {AllocatedStorage: '110'}
  bad: {AllocatedStorage: '105'}

- name: rds-engine-downgrade
  rule: update-refused
  at: databases
  when: is_same_engine && !(has(DBInstanceClass) && has(DBClusterIdentifier)) && are_comparable(EngineVersion, previous.EngineVersion)
  require: "!is_older(EngineVersion, previous.EngineVersion)"
  point: EngineVersion
  message: "`EngineVersion` cannot go back from {previous.EngineVersion} to {EngineVersion}"
  help: keep the version, or restore a snapshot from before the upgrade into a new database
  evidence: recorded
  source: [https://github.com/hashicorp/terraform/issues/22462, https://github.com/CDCgov/dibbs-query-connector/issues/961]
  aws: Cannot find upgrade path from
  good: {EngineVersion: '17.10'}
  bad: {EngineVersion: '16.13'}

- name: rds-major-upgrade-not-allowed
  rule: update-refused
  at: AWS::RDS::DBInstance
  when: is_same_engine && !has(DBClusterIdentifier) && !has(SourceDBInstanceIdentifier) && is_older(previous.EngineVersion, EngineVersion) && (major(EngineVersion) != major(previous.EngineVersion) || has_two_part_major && minor(EngineVersion) != minor(previous.EngineVersion))
  require: AllowMajorVersionUpgrade is true
  point: EngineVersion
  message: "the major upgrade of `EngineVersion` from {previous.EngineVersion} to {EngineVersion} needs `AllowMajorVersionUpgrade`"
  help: "set `AllowMajorVersionUpgrade: true`, and use parameter and option groups of the new version"
  evidence: recorded
  source: [https://github.com/hashicorp/terraform/issues/8471, cfn, cdk:aws-rds/lib/instance-engine]
  aws: The AllowMajorVersionUpgrade flag must be present when upgrading to a new major version
  good: {EngineVersion: '18.3', AllowMajorVersionUpgrade: true}
  bad: {AllowMajorVersionUpgrade: ~}

- name: rds-cluster-storage-shrinks
  rule: update-refused
  at: AWS::RDS::DBCluster
  when: has(DBClusterInstanceClass)
  require: AllocatedStorage >= previous.AllocatedStorage
  message: "`AllocatedStorage` cannot shrink from {previous.AllocatedStorage} to {AllocatedStorage}"
  help: keep the size, or move the data to a new cluster
  evidence: stated
  source: https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-rds
  good: {AllocatedStorage: 300}
  bad: {AllocatedStorage: 100}

- name: rds-master-secret-key-changed
  rule: update-refused
  at: databases
  when: ManageMasterUserPassword && previous.ManageMasterUserPassword
  require: "!is_rewritten(previous.MasterUserSecret.KmsKeyId, MasterUserSecret.KmsKeyId)"
  point: MasterUserSecret.KmsKeyId
  message: "the `KmsKeyId` of `MasterUserSecret` cannot change while RDS manages the password"
  help: turn `ManageMasterUserPassword` off in one deployment, and on with the new key in the next
  evidence: stated
  source: [api:rds/ModifyDBInstanceMessage, api:rds/ModifyDBClusterMessage]
  deployed: {MasterUserSecret: {KmsKeyId: alias/orders}}
  good: {DeletionProtection: true}
  bad: {MasterUserSecret.KmsKeyId: alias/sales}

- name: route53-zone-visibility-changed
  rule: update-refused
  at: AWS::Route53::HostedZone
  require: (size(VPCs) == 0) == (size(previous.VPCs) == 0)
  point: VPCs ?? resource
  message: "a hosted zone cannot change between public and private, which its `VPCs` decide"
  help: add a hosted zone with a new logical id
  evidence: stated
  source: cfn
  good: {HostedZoneConfig: {Comment: shop}}
  bad: {VPCs: [{VPCId: !Ref Vpc, VPCRegion: us-east-1}]}

- name: route53-health-check-address-added-or-removed
  rule: update-refused
  at: AWS::Route53::HealthCheck
  require: has(HealthCheckConfig.IPAddress) == has(previous.HealthCheckConfig.IPAddress)
  point: HealthCheckConfig
  message: "`IPAddress` cannot be added to or removed from a health check that exists"
  help: give the health check a new logical id
  evidence: stated
  source: api:route53/UpdateHealthCheckRequest
  good: {HealthCheckConfig.ResourcePath: /health}
  bad: {HealthCheckConfig.IPAddress: 1.2.3.4}

- name: s3-locked-bucket-versioning-suspended
  rule: update-refused
  at: AWS::S3::Bucket
  when: previous.ObjectLockEnabled
  require: VersioningConfiguration.Status isnt 'Suspended'
  message: "versioning cannot be `Suspended` on a bucket that was deployed with `ObjectLockEnabled`"
  help: keep versioning on, and expire old versions with a lifecycle rule
  evidence: recorded
  source: ls:test_disable_versioning_on_locked_bucket
  aws: so the versioning state cannot be changed
  deployed: {ObjectLockEnabled: true, VersioningConfiguration: {Status: Enabled}}
  good: {AccelerateConfiguration: {AccelerationStatus: Enabled}}
  bad: {ObjectLockEnabled: ~, VersioningConfiguration.Status: Suspended}

- name: servicediscovery-record-type-changed
  rule: update-refused
  at: AWS::ServiceDiscovery::Service
  when: has(DnsConfig) && has(previous.DnsConfig)
  require: same_items(map(DnsConfig.DnsRecords, r => r.Type), map(previous.DnsConfig.DnsRecords, r => r.Type))
  point: DnsConfig.DnsRecords
  message: "the `Type` of a service's `DnsRecords` cannot change"
  help: remove the service in one deployment and add it in the next, or give it a new `Name`
  evidence: stated
  source: cfn
  good: {DnsConfig.DnsRecords.0.TTL: 30}
  bad: {DnsConfig.DnsRecords.0.Type: SRV}

- name: servicediscovery-health-check-type-changed
  rule: update-refused
  at: AWS::ServiceDiscovery::Service
  require: HealthCheckConfig.Type == previous.HealthCheckConfig.Type
  message: "the `Type` of `HealthCheckConfig` cannot change"
  help: remove the service in one deployment and add it in the next, or give it a new `Name`
  evidence: stated
  source: cfn
  deployed: {HealthCheckConfig: {Type: HTTP, FailureThreshold: 1}}
  good: {HealthCheckConfig.FailureThreshold: 2}
  bad: {HealthCheckConfig.Type: HTTPS}

- name: ses-pool-scaling-reverted
  rule: update-refused
  at: AWS::SES::DedicatedIpPool
  when: previous.ScalingMode is 'MANAGED'
  require: ScalingMode isnt 'STANDARD'
  message: "`ScalingMode` cannot go back from `MANAGED` to `STANDARD`"
  help: add a pool with a new logical id and name
  evidence: stated
  source: cfn
  deployed: {ScalingMode: MANAGED}
  good: {ScalingMode: MANAGED}
  bad: {ScalingMode: STANDARD}

- name: ssm-parameter-tier-downgrade
  rule: update-refused
  at: AWS::SSM::Parameter
  when: previous.Tier is 'Advanced'
  require: Tier isnt 'Standard'
  message: "`Tier` cannot go back from `Advanced` to `Standard`"
  help: keep the tier, or give the parameter a new `Name`
  evidence: recorded
  source: [https://github.com/go-to-k/cdk-real-drift/pull/408, api:ssm/PutParameterRequest]
  aws: You can't downgrade a parameter from the advanced-parameter tier to the standard-parameter tier
  good: {Value: south}
  bad: {Tier: Standard}

- name: timestream-partition-key-changed
  rule: update-refused
  at: AWS::Timestream::Table
  require: Schema.CompositePartitionKey[0].Type == previous.Schema.CompositePartitionKey[0].Type && Schema.CompositePartitionKey[0].Name == previous.Schema.CompositePartitionKey[0].Name
  message: "the `Name` and `Type` of a `CompositePartitionKey` cannot change"
  help: move the records to a new table
  evidence: stated
  source: cfn
  good: {Schema.CompositePartitionKey.0.EnforcementInRecord: REQUIRED}
  bad: {Schema.CompositePartitionKey.0.Name: device}

- name: transfer-host-key-choice-changed
  rule: update-refused
  at: AWS::Transfer::Server
  require: (CreateWithHostKey ?? true) == (previous.CreateWithHostKey ?? true)
  point: CreateWithHostKey ?? resource
  message: "the `CreateWithHostKey` of a server cannot change"
  help: keep the value, and manage keys with `AWS::Transfer::HostKey`
  evidence: stated
  source: cfn
  good: {Protocols: [SFTP]}
  bad: {CreateWithHostKey: false}

- name: verifiedpermissions-policy-kind-changed
  rule: update-refused
  at: AWS::VerifiedPermissions::Policy
  when: has(previous.Definition.Static)
  require: has(Definition.Static) && !(trim(previous.Definition.Static.Statement) starts 'permit' && trim(Definition.Static.Statement) starts 'forbid') && !(trim(previous.Definition.Static.Statement) starts 'forbid' && trim(Definition.Static.Statement) starts 'permit')
  point: Definition
  message: "a `Static` policy cannot become `TemplateLinked`, nor change between `permit` and `forbid`"
  help: give the policy a new logical id
  evidence: stated
  source: cfn
  good: {Definition.Static.Description: all}
  bad: {Definition.Static.Statement: 'forbid(principal, action, resource);'}
