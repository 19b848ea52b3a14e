# Amazon ECS: services, task sets, clusters and capacity providers. Task definitions are in ecs-tasks.yaml.

resources:
  Cluster: {Type: AWS::ECS::Cluster}
  Task:
    Type: AWS::ECS::TaskDefinition
    Properties:
      NetworkMode: bridge
      Memory: "512"
      ContainerDefinitions: [{Name: web, Image: nginx, PortMappings: [{ContainerPort: 80, Name: http}]}]
  VpcTask:
    Type: AWS::ECS::TaskDefinition
    Properties:
      RequiresCompatibilities: [FARGATE]
      NetworkMode: awsvpc
      Cpu: "256"
      Memory: "512"
      ContainerDefinitions: [{Name: web, Image: nginx, PortMappings: [{ContainerPort: 80, Name: http}]}]
  DiskTask:
    Type: AWS::ECS::TaskDefinition
    Properties:
      Memory: "512"
      Volumes: [{Name: data, ConfiguredAtLaunch: true}]
      ContainerDefinitions: [{Name: web, Image: nginx, MountPoints: [{SourceVolume: data, ContainerPath: /data}]}]
  Service: {Type: AWS::ECS::Service, Properties: {Cluster: !Ref Cluster, TaskDefinition: !Ref Task}}
  FargateService:
    Type: AWS::ECS::Service
    Properties:
      Cluster: !Ref Cluster
      TaskDefinition: !Ref VpcTask
      LaunchType: FARGATE
      NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [!Ref SubnetA]}}
  BalancedService:
    Type: AWS::ECS::Service
    Properties:
      Cluster: !Ref Cluster
      TaskDefinition: !Ref Task
      LoadBalancers: [{ContainerName: web, ContainerPort: 80, TargetGroupArn: !ImportValue web-targets}]
  ConnectedService:
    Type: AWS::ECS::Service
    Properties:
      Cluster: !Ref Cluster
      TaskDefinition: !Ref Task
      ServiceConnectConfiguration: {Enabled: true, Namespace: shop, Services: [{PortName: http, ClientAliases: [{Port: 80}]}]}
  DiskService:
    Type: AWS::ECS::Service
    Properties:
      Cluster: !Ref Cluster
      TaskDefinition: !Ref DiskTask
      VolumeConfigurations: [{Name: data, ManagedEBSVolume: {RoleArn: !ImportValue disk-role, SizeInGiB: 200, VolumeType: gp3}}]
  ExternalService: {Type: AWS::ECS::Service, Properties: {Cluster: !Ref Cluster, DeploymentController: {Type: EXTERNAL}}}
  TaskSet: {Type: AWS::ECS::TaskSet, Properties: {Cluster: !Ref Cluster, Service: !Ref ExternalService, TaskDefinition: !Ref Task}}
  Registry:
    Type: AWS::ServiceDiscovery::Service
    Properties: {Name: web, DnsConfig: {NamespaceId: !ImportValue namespace, DnsRecords: [{Type: SRV, TTL: 60}]}}
  Targets: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {Port: 80, Protocol: HTTP, VpcId: !Ref Vpc}}
  Group:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties: {MinSize: "0", MaxSize: "2", VPCZoneIdentifier: [!Ref SubnetA], LaunchTemplate: {LaunchTemplateName: hosts, Version: "1"}}
  Provider: {Type: AWS::ECS::CapacityProvider, Properties: {AutoScalingGroupProvider: {AutoScalingGroupArn: !Ref Group}}}
  ManagedProvider:
    Type: AWS::ECS::CapacityProvider
    Properties:
      ClusterName: !Ref Cluster
      ManagedInstancesProvider:
        InfrastructureRoleArn: !ImportValue infrastructure-role
        InstanceLaunchTemplate:
          Ec2InstanceProfileArn: !ImportValue instance-profile
          NetworkConfiguration: {Subnets: [!Ref SubnetA], SecurityGroups: [!Ref SecurityGroup]}
          InstanceRequirements: {VCpuCount: {Min: 2}, MemoryMiB: {Min: 2048}}

places:
  service_strategies: [AWS::ECS::Service CapacityProviderStrategy, AWS::ECS::TaskSet CapacityProviderStrategy]
  cluster_strategies: [AWS::ECS::Cluster DefaultCapacityProviderStrategy, AWS::ECS::ClusterCapacityProviderAssociations DefaultCapacityProviderStrategy]
  ebs_volumes: ["AWS::ECS::Service VolumeConfigurations[*].ManagedEBSVolume"]
  connect_services: ["AWS::ECS::Service ServiceConnectConfiguration.Services[*]"]
  registries: ["AWS::ECS::Service ServiceRegistries[*]"]
  deployment: [AWS::ECS::Service DeploymentConfiguration]

define:
  task: target(resource.TaskDefinition, 'AWS::ECS::TaskDefinition')
  cluster: target(resource.Cluster, 'AWS::ECS::Cluster')
  dns_records: target(RegistryArn, 'AWS::ServiceDiscovery::Service').DnsConfig.DnsRecords
  is_daemon: resource.SchedulingStrategy is 'DAEMON'
  has_other_controller: resource.DeploymentController.Type is ['CODE_DEPLOY', 'EXTERNAL']
  rebalances: resource.AvailabilityZoneRebalancing is 'ENABLED'
  has_items(list): size(items(list)) > 0
  is_fargate(provider): provider in ['FARGATE', 'FARGATE_SPOT']
  bases(strategy): count(strategy, item => (item.Base ?? 0) > 0)

constraints:
- name: ecs-cluster-name-format
  at: AWS::ECS::Cluster
  when: has(ClusterName)
  require: ClusterName matches '^[A-Za-z0-9_-]{1,255}$'
  message: "`ClusterName` {ClusterName} may have up to 255 letters, digits, hyphens and underscores"
  evidence: recorded
  source: [pf:ecs-cluster-name, aws:AmazonECS/latest/APIReference/API_CreateCluster.html]
  good: {ClusterName: shop_1}
  bad: {ClusterName: shop.1}

- name: ecs-cluster-strategy-two-bases
  at: cluster_strategies
  require: bases(it) <= 1
  message: only one provider of `DefaultCapacityProviderStrategy` may have a `Base`
  evidence: recorded
  source: [pf:ecs-cluster-default-strategy-multiple-base, cdk:aws-ecs/lib/cluster]
  aws: ["multiple capacity providers with a base value defined"]
  good: {CapacityProviders: [FARGATE, FARGATE_SPOT], DefaultCapacityProviderStrategy: [{CapacityProvider: FARGATE, Base: 1, Weight: 1}, {CapacityProvider: FARGATE_SPOT, Weight: 1}]}
  bad: {DefaultCapacityProviderStrategy.1.Base: 1}

- name: ecs-cluster-strategy-provider-not-listed
  at: AWS::ECS::Cluster DefaultCapacityProviderStrategy[*]
  when: has(resource.CapacityProviders)
  require: CapacityProvider in resource.CapacityProviders
  message: the default strategy uses {CapacityProvider}, which is not among the `CapacityProviders`
  evidence: recorded
  source: [pf:ecs-cluster-default-strategy-provider-not-listed, aws:AmazonECS/latest/APIReference/API_CreateCluster.html]
  aws: ["cannot contain a capacity provider that is not associated with the cluster"]
  good: {CapacityProviders: [FARGATE], DefaultCapacityProviderStrategy: [{CapacityProvider: FARGATE, Weight: 1}]}
  bad: {CapacityProviders: [FARGATE_SPOT]}

- name: ecs-association-strategy-provider-not-listed
  at: AWS::ECS::ClusterCapacityProviderAssociations DefaultCapacityProviderStrategy[*]
  when: has(resource.CapacityProviders) && is_fargate(CapacityProvider)
  require: CapacityProvider in resource.CapacityProviders
  message: the default strategy uses {CapacityProvider}, which is not among the `CapacityProviders`
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/cluster]
  base: Cluster
  good: {+Providers: {Type: AWS::ECS::ClusterCapacityProviderAssociations, Properties: {Cluster: shop, CapacityProviders: [FARGATE], DefaultCapacityProviderStrategy: [{CapacityProvider: FARGATE, Weight: 1}]}}}
  bad: {+Providers: {CapacityProviders: [FARGATE_SPOT]}}

- name: ecs-strategy-mixes-fargate-and-instances
  at: ["service_strategies", "cluster_strategies"]
  when: any(it, item => is_fargate(item.CapacityProvider))
  require: all(it, item => is_fargate(item.CapacityProvider) && !has(target(item.CapacityProvider, 'AWS::ECS::CapacityProvider').AutoScalingGroupProvider))
  message: a capacity provider strategy cannot mix Fargate with providers of instances
  evidence: stated
  source: cdk:aws-ecs/lib/cluster
  good: {CapacityProviderStrategy: [{CapacityProvider: hosts, Weight: 1}, {CapacityProvider: spare, Weight: 1}]}
  bad: {CapacityProviderStrategy.1.CapacityProvider: FARGATE}

- name: ecs-strategy-providers-count
  at: service_strategies
  require: size(it) <= 20
  message: "`CapacityProviderStrategy` has {size(it)} providers, and may have at most 20"
  evidence: stated
  source: cfn
  good: {CapacityProviderStrategy: [{CapacityProvider: "hosts<1..20>", Weight: 1}]}
  bad: {CapacityProviderStrategy: [{CapacityProvider: "hosts<1..21>", Weight: 1}]}

- name: ecs-strategy-two-bases
  at: service_strategies
  require: bases(it) <= 1
  message: only one provider of `CapacityProviderStrategy` may have a `Base`
  evidence: recorded
  source: [pf:ecs-svc-capacity-provider-multiple-base, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["There are multiple capacity providers in the specified capacity provider strategy"]
  good: {CapacityProviderStrategy: [{CapacityProvider: hosts, Base: 1, Weight: 1}, {CapacityProvider: spare, Weight: 1}]}
  bad: {CapacityProviderStrategy.1.Base: 1}

- name: ecs-strategy-without-weight
  at: service_strategies
  when: size(it) > 0
  require: any(it, item => (item.Weight ?? 0) > 0)
  message: one provider of `CapacityProviderStrategy` needs a `Weight` above 0
  evidence: recorded
  source: [pf:ecs-svc-capacity-provider-zero-weight, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["with a weight value greater than zero"]
  good: {CapacityProviderStrategy: [{CapacityProvider: hosts, Weight: 1}]}
  bad: {CapacityProviderStrategy.0.Weight: 0}

- name: ecs-cluster-strategy-without-weight
  at: cluster_strategies
  when: size(it) > 1
  require: any(it, item => (item.Weight ?? 0) > 0)
  message: one provider of `DefaultCapacityProviderStrategy` needs a `Weight` above 0
  evidence: stated
  source: cfn
  good: {CapacityProviders: [FARGATE, FARGATE_SPOT], DefaultCapacityProviderStrategy: [{CapacityProvider: FARGATE, Weight: 1}, {CapacityProvider: FARGATE_SPOT, Weight: 0}]}
  bad: {DefaultCapacityProviderStrategy.0.Weight: 0}

- name: ecs-exec-logs-need-override
  at: AWS::ECS::Cluster Configuration.ExecuteCommandConfiguration
  when: has(LogConfiguration)
  require: Logging == 'OVERRIDE'
  message: "a `LogConfiguration` needs `Logging: OVERRIDE`, not {Logging}"
  evidence: recorded
  source: [pf:ecs-cluster-execute-command-default-with-log-config, aws:AmazonECS/latest/APIReference/API_CreateCluster.html]
  aws: ["when you supply a log configuration"]
  good: {Configuration: {ExecuteCommandConfiguration: {Logging: OVERRIDE, LogConfiguration: {S3BucketName: logs}}}}
  bad: {Configuration.ExecuteCommandConfiguration.Logging: DEFAULT}

- name: ecs-exec-override-needs-logs
  at: AWS::ECS::Cluster Configuration.ExecuteCommandConfiguration
  when: Logging == 'OVERRIDE'
  require: present(LogConfiguration.CloudWatchLogGroupName) || present(LogConfiguration.S3BucketName)
  message: "`Logging: OVERRIDE` needs a `LogConfiguration` with `CloudWatchLogGroupName` or `S3BucketName`"
  evidence: recorded
  source: [pf:ecs-cluster-execute-command-override-without-log-config, aws:AmazonECS/latest/APIReference/API_CreateCluster.html]
  aws: ["must be specified when overriding the default log configuration"]
  good: {Configuration: {ExecuteCommandConfiguration: {Logging: OVERRIDE, LogConfiguration: {S3BucketName: logs}}}}
  bad: {Configuration.ExecuteCommandConfiguration.LogConfiguration: ~}

- name: ecs-exec-s3-encryption-needs-bucket
  at: AWS::ECS::Cluster Configuration.ExecuteCommandConfiguration.LogConfiguration
  when: S3EncryptionEnabled
  require: present(S3BucketName)
  message: "`S3EncryptionEnabled` needs an `S3BucketName`"
  evidence: stated
  source: cdk:aws-ecs/lib/cluster
  good: {Configuration: {ExecuteCommandConfiguration: {Logging: OVERRIDE, LogConfiguration: {CloudWatchLogGroupName: exec}}}}
  bad: {Configuration.ExecuteCommandConfiguration.LogConfiguration.S3EncryptionEnabled: true}

- name: ecs-exec-log-encryption-needs-group
  at: AWS::ECS::Cluster Configuration.ExecuteCommandConfiguration.LogConfiguration
  when: CloudWatchEncryptionEnabled
  require: present(CloudWatchLogGroupName)
  message: "`CloudWatchEncryptionEnabled` needs a `CloudWatchLogGroupName`"
  evidence: stated
  source: cdk:aws-ecs/lib/cluster
  good: {Configuration: {ExecuteCommandConfiguration: {Logging: OVERRIDE, LogConfiguration: {S3BucketName: logs}}}}
  bad: {Configuration.ExecuteCommandConfiguration.LogConfiguration.CloudWatchEncryptionEnabled: true}

- name: ecs-storage-key-multi-region
  at: ["AWS::ECS::Cluster Configuration.ManagedStorageConfiguration.KmsKeyId", "AWS::ECS::Cluster Configuration.ManagedStorageConfiguration.FargateEphemeralStorageKmsKeyId"]
  require: target(it, 'AWS::KMS::Key').MultiRegion != true && it not matches '(^|key/)mrk-'
  message: the key of a `ManagedStorageConfiguration` cannot be a multi-Region key
  point: it
  evidence: stated
  source: cfn
  good: {Configuration: {ManagedStorageConfiguration: {KmsKeyId: !Ref Key}}}
  bad: {+Key: {MultiRegion: true}}

- name: ecs-namespace-name-characters
  at: AWS::ECS::Cluster ServiceConnectDefaults
  when: Namespace not starts 'arn:'
  require: Namespace matches '^[^<>"/]{0,1024}$'
  message: the `Namespace` {Namespace} may have up to 1024 characters, and no `<`, `>`, `"` or `/`
  evidence: stated
  source: cfn
  good: {ServiceConnectDefaults: {Namespace: shop}}
  bad: {ServiceConnectDefaults.Namespace: shop/web}

- name: ecs-namespace-region
  at: ["AWS::ECS::Cluster ServiceConnectDefaults", "AWS::ECS::Service ServiceConnectConfiguration"]
  require: in_this_region(Namespace)
  message: the `Namespace` is in {arn_region(Namespace)}, and must be in {region}
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/cluster]
  good: {ServiceConnectDefaults: {Namespace: "arn:aws:servicediscovery:us-east-1:123456789012:namespace/ns-0123"}}
  bad: {ServiceConnectDefaults.Namespace: "arn:aws:servicediscovery:eu-west-1:123456789012:namespace/ns-0123"}

- name: ecs-provider-name-prefix
  at: AWS::ECS::CapacityProvider
  require: lower(Name) not starts ['aws', 'ecs', 'fargate']
  message: a capacity provider's `Name` cannot start with `aws`, `ecs` or `fargate`, as {Name} does
  evidence: recorded
  source: [pf:ecs-cp-name-reserved-prefix, aws:AmazonECS/latest/APIReference/API_CreateCapacityProvider.html]
  aws: ["The specified capacity provider name is invalid"]
  good: {Name: hosts}
  bad: {Name: ecs-hosts}

- name: ecs-provider-step-sizes
  at: AWS::ECS::CapacityProvider AutoScalingGroupProvider.ManagedScaling
  require: MinimumScalingStepSize <= MaximumScalingStepSize
  message: "`MinimumScalingStepSize` ({MinimumScalingStepSize}) is greater than `MaximumScalingStepSize` ({MaximumScalingStepSize})"
  evidence: recorded
  source: [pf:ecs-cp-scaling-step-order, aws:AmazonECS/latest/APIReference/API_CreateCapacityProvider.html]
  aws: ["scaling step size value is invalid"]
  good: {AutoScalingGroupProvider.ManagedScaling: {MinimumScalingStepSize: 2, MaximumScalingStepSize: 2}}
  bad: {AutoScalingGroupProvider.ManagedScaling.MinimumScalingStepSize: 3}

- name: ecs-termination-protection-needs-group-protection
  at: AWS::ECS::CapacityProvider AutoScalingGroupProvider as provider, target(AutoScalingGroupArn, 'AWS::AutoScaling::AutoScalingGroup')
  when: provider.ManagedTerminationProtection == 'ENABLED'
  require: NewInstancesProtectedFromScaleIn is true
  message: "`ManagedTerminationProtection` needs `NewInstancesProtectedFromScaleIn: true` on the Auto Scaling group"
  point: provider.ManagedTerminationProtection
  evidence: recorded
  source: [pf:ecs-cp-managed-termination-scale-in-protection, aws:AmazonECS/latest/APIReference/API_CreateCapacityProvider.html]
  aws: ["must have instance protection from scale-in enabled"]
  good: {AutoScalingGroupProvider: {ManagedTerminationProtection: ENABLED, ManagedScaling: {Status: ENABLED}}, +Group: {NewInstancesProtectedFromScaleIn: true}}
  bad: {+Group: {NewInstancesProtectedFromScaleIn: false}}

- name: ecs-termination-protection-needs-managed-scaling
  at: AWS::ECS::CapacityProvider AutoScalingGroupProvider
  when: ManagedTerminationProtection == 'ENABLED'
  require: ManagedScaling.Status isnt 'DISABLED'
  message: "`ManagedTerminationProtection` needs `ManagedScaling` with `Status: ENABLED`"
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/cluster]
  good: {AutoScalingGroupProvider: {ManagedTerminationProtection: ENABLED, ManagedScaling: {Status: ENABLED}}, +Group: {NewInstancesProtectedFromScaleIn: true}}
  bad: {AutoScalingGroupProvider.ManagedScaling.Status: DISABLED}

- name: ecs-managed-instances-need-cluster
  at: AWS::ECS::CapacityProvider
  when: has(ManagedInstancesProvider)
  require: present(ClusterName)
  message: a `ManagedInstancesProvider` needs a `ClusterName`
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/cluster]
  base: ManagedProvider
  good: {}
  bad: {ClusterName: ~}

- name: ecs-managed-instances-allowed-and-excluded
  at: AWS::ECS::CapacityProvider ManagedInstancesProvider.InstanceLaunchTemplate.InstanceRequirements
  require: count_set(AllowedInstanceTypes, ExcludedInstanceTypes) <= 1
  message: "`InstanceRequirements` takes `AllowedInstanceTypes` or `ExcludedInstanceTypes`, not both"
  evidence: stated
  source: cdk:aws-ecs/lib/cluster
  base: ManagedProvider
  good: {ManagedInstancesProvider.InstanceLaunchTemplate.InstanceRequirements.AllowedInstanceTypes: [m5.large]}
  bad: {ManagedInstancesProvider.InstanceLaunchTemplate.InstanceRequirements.ExcludedInstanceTypes: [c5.large]}

- name: ecs-service-name-format
  at: AWS::ECS::Service
  when: has(ServiceName)
  require: ServiceName matches '^[A-Za-z0-9_-]{1,255}$'
  message: "`ServiceName` {ServiceName} may have up to 255 letters, digits, hyphens and underscores"
  evidence: recorded
  source: [pf:ecs-service-name, aws:AmazonECS/latest/APIReference/API_CreateCluster.html]
  good: {ServiceName: web_1}
  bad: {ServiceName: web.1}

- name: ecs-repeated-service-name
  at: AWS::ECS::Service
  when: has(ServiceName)
  unique: [Cluster, ServiceName]
  message: another service of the cluster has the `ServiceName` {ServiceName}
  evidence: stated
  source: cfn
  good: {ServiceName: web, +Other: {Type: AWS::ECS::Service, Properties: {Cluster: !Ref Cluster, TaskDefinition: !Ref Task, ServiceName: api}}}
  bad: {ServiceName: api}

# An update of a `CODE_DEPLOY` service may leave it out.
- name: ecs-service-needs-task-definition
  at: AWS::ECS::Service
  when: "!has_other_controller"
  require: present(TaskDefinition)
  message: a service with the `ECS` deployment controller needs a `TaskDefinition`
  evidence: stated
  source: cfn
  good: {}
  bad: {TaskDefinition: ~}

- name: ecs-launch-type-with-strategy
  rule: service-settings
  at: AWS::ECS::Service
  when: has(LaunchType)
  require: "!has(CapacityProviderStrategy)"
  message: a service takes `LaunchType` or `CapacityProviderStrategy`, not both
  evidence: recorded
  source: [pf:ecs-service-launch-type-capacity-provider, aws:AmazonECS/latest/APIReference/API_CreateService.html]
  good: {LaunchType: EC2}
  bad: {CapacityProviderStrategy: [{CapacityProvider: hosts, Weight: 1}]}

- name: ecs-platform-version-on-ec2
  rule: service-settings
  at: AWS::ECS::Service
  when: LaunchType == 'EC2'
  require: "!has(PlatformVersion)"
  message: "`PlatformVersion` is for Fargate only"
  evidence: recorded
  source: [pf:ecs-service-platform-version-ec2, aws:AmazonECS/latest/APIReference/API_CreateService.html]
  aws: ["The platform version must be null when specifying an EC2 launch type"]
  good: {LaunchType: EC2}
  bad: {PlatformVersion: LATEST}

- name: ecs-public-ip-on-ec2
  rule: service-settings
  at: AWS::ECS::Service
  when: LaunchType == 'EC2'
  require: NetworkConfiguration.AwsvpcConfiguration.AssignPublicIp != 'ENABLED'
  message: "`AssignPublicIp: ENABLED` is supported only on Fargate"
  evidence: recorded
  source: https://github.com/aws/aws-cdk/issues/13348
  base: FargateService
  good: {NetworkConfiguration.AwsvpcConfiguration.AssignPublicIp: ENABLED}
  bad: {LaunchType: EC2}

- name: ecs-old-platform-version
  at: AWS::ECS::Service
  when: PlatformVersion in ['1.1.0', '1.2.0', '1.3.0']
  require: "!has(task.EphemeralStorage) && !has(task.PidMode) && !any(task.ContainerDefinitions, c => has(c.EnvironmentFiles) || has(c.SystemControls) || has(c.LinuxParameters.Capabilities.Add))"
  message: "`EphemeralStorage`, `PidMode`, `EnvironmentFiles`, `SystemControls` and added `Capabilities` need `PlatformVersion` 1.4.0, not {PlatformVersion}"
  point: PlatformVersion
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/fargate/fargate-service]
  base: FargateService
  good: {PlatformVersion: 1.4.0, +VpcTask: {PidMode: task}}
  bad: {PlatformVersion: 1.3.0}

- name: ecs-subnets-count
  at: AWS::ECS::Service NetworkConfiguration.AwsvpcConfiguration
  require: size(Subnets) <= 16
  message: "`Subnets` has {size(Subnets)} items, and may have at most 16"
  evidence: stated
  source: api:ecs/AwsVpcConfiguration
  base: FargateService
  good: {}
  bad: {NetworkConfiguration.AwsvpcConfiguration.Subnets: ["subnet-000000<10..26>"]}

- name: ecs-network-needs-subnets
  at: AWS::ECS::Service NetworkConfiguration.AwsvpcConfiguration
  require: has_items(Subnets)
  message: "`AwsvpcConfiguration` needs `Subnets`"
  evidence: stated
  source: api:ecs/AwsVpcConfiguration
  base: FargateService
  good: {NetworkConfiguration.AwsvpcConfiguration.AssignPublicIp: DISABLED}
  bad: {NetworkConfiguration.AwsvpcConfiguration.Subnets: ~}

- name: ecs-security-groups-count
  at: AWS::ECS::Service NetworkConfiguration.AwsvpcConfiguration
  require: size(SecurityGroups) <= 5
  message: "`SecurityGroups` has {size(SecurityGroups)} items, and may have at most 5"
  evidence: stated
  source: api:ecs/AwsVpcConfiguration
  base: FargateService
  good: {}
  bad: {NetworkConfiguration.AwsvpcConfiguration.SecurityGroups: ["sg-0000000<1..6>"]}

- name: ecs-missing-network-configuration
  rule: service-settings
  id: E3052
  at: AWS::ECS::Service
  checked_by: code
  message: a service whose task uses `awsvpc` needs a `NetworkConfiguration`
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/ec2/ec2-service]
  base: FargateService
  good: {}
  bad: {NetworkConfiguration: ~}

- name: ecs-needless-network-configuration
  rule: service-settings
  at: AWS::ECS::Service
  checked_by: code
  message: a `NetworkConfiguration` needs a task with `awsvpc`
  evidence: recorded
  source: [pf:ecs-service-network-config-mode, aws:AmazonECS/latest/APIReference/API_CreateService.html]
  good: {}
  bad: {NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [!Ref SubnetA]}}}

- name: ecs-fargate-service-network-mode
  rule: service-settings
  id: E3054
  at: AWS::ECS::Service
  checked_by: code
  message: a Fargate service needs a task with `awsvpc`
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/task-definition]
  good: {}
  bad: {LaunchType: FARGATE}

- name: ecs-fargate-service-log-driver
  rule: service-settings
  id: E3713
  at: AWS::ECS::Service
  checked_by: code
  message: a Fargate service runs a task with a `LogDriver` that Fargate lacks
  evidence: recorded
  source: [pf:ecs-fargate-log-driver-unsupported, aws:AmazonECS/latest/developerguide/task_definition_parameters.html]
  base: FargateService
  good: {+VpcTask: {RequiresCompatibilities: ~}}
  bad: {+VpcTask: {ContainerDefinitions: [{Name: web, Image: nginx, LogConfiguration: {LogDriver: syslog}}]}}

- name: ecs-role-with-awsvpc
  rule: service-settings
  at: AWS::ECS::Service
  checked_by: code
  message: a service whose task uses `awsvpc` takes no `Role`
  evidence: recorded
  source: [pf:ecs-svc-role-with-awsvpc, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  base: FargateService
  good: {LoadBalancers: [{ContainerName: web, ContainerPort: 80, TargetGroupArn: "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/web/0123456789abcdef"}]}
  bad: {Role: !Ref Role, +Role: {Type: AWS::IAM::Role, Properties: {AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: ecs.amazonaws.com}}]}}}}

- name: ecs-role-needs-load-balancer
  rule: service-settings
  at: AWS::ECS::Service
  when: "!present(LoadBalancers)"
  require: "!has(Role)"
  message: a service takes a `Role` only if it has a load balancer
  evidence: recorded
  source: [pf:ecs-svc-role-without-load-balancers, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["IAM roles are only valid for services configured to use load balancers"]
  base: BalancedService
  good: {Role: "arn:aws:iam::123456789012:role/tasks"}
  bad: {LoadBalancers: ~}

- name: ecs-role-where-service-linked-role-is-needed
  at: AWS::ECS::Service
  when: has(LoadBalancers) && (size(LoadBalancers) > 1 || has(ServiceRegistries) || has(NetworkConfiguration) && is_literal(Role))
  require: "!has(Role) || Role contains 'AWSServiceRoleForECS' && !has(target(Role, 'AWS::IAM::Role').AssumeRolePolicyDocument)"
  message: "a service with `awsvpc`, `ServiceRegistries` or several `LoadBalancers` takes no `Role`: ECS uses its service-linked role"
  evidence: stated
  source: cfn
  base: BalancedService
  good: {Role: "arn:aws:iam::123456789012:role/tasks"}
  bad: {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn, ContainerName: web, ContainerPort: 80}]}

- name: ecs-daemon-on-fargate
  rule: service-settings
  id: E3044
  at: AWS::ECS::Service
  when: LaunchType == 'FARGATE'
  require: "!is_daemon"
  message: "Fargate does not support `SchedulingStrategy: DAEMON`"
  evidence: stated
  source: api:ecs/CreateServiceRequest
  base: FargateService
  good: {}
  bad: {SchedulingStrategy: DAEMON}

- name: ecs-daemon-controller
  rule: service-settings
  id: E3044
  at: AWS::ECS::Service
  when: has_other_controller
  require: "!is_daemon"
  message: only the `ECS` deployment controller runs `DAEMON` services
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/external/external-service]
  base: ExternalService
  good: {}
  bad: {SchedulingStrategy: DAEMON}

- name: ecs-daemon-desired-count
  at: AWS::ECS::Service
  when: is_daemon
  require: "!has(DesiredCount)"
  message: a `DAEMON` service takes no `DesiredCount`
  fix: {remove: DesiredCount}
  evidence: recorded
  source: [pf:ecs-service-daemon-desired-count, aws:AmazonECS/latest/APIReference/API_CreateService.html]
  aws: ["does not support a desired count for services"]
  good: {SchedulingStrategy: DAEMON}
  bad: {DesiredCount: 1}

- name: ecs-daemon-rebalancing
  at: AWS::ECS::Service
  when: is_daemon
  require: "!rebalances"
  message: a `DAEMON` service cannot use `AvailabilityZoneRebalancing`
  evidence: recorded
  source: [pf:ecs-svc-az-rebalancing-with-daemon, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["Availability Zone Rebalancing does not support DAEMON services"]
  good: {SchedulingStrategy: DAEMON}
  bad: {AvailabilityZoneRebalancing: ENABLED}

- name: ecs-daemon-maximum-percent
  at: deployment
  when: is_daemon
  require: MaximumPercent <= 100
  message: a `DAEMON` service needs a `MaximumPercent` of 100, not {MaximumPercent}
  evidence: recorded
  source: [pf:ecs-svc-daemon-max-percent, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["does not support values above 100 for maximumPercent"]
  good: {SchedulingStrategy: DAEMON, DeploymentConfiguration: {MaximumPercent: 100}}
  bad: {DeploymentConfiguration.MaximumPercent: 200}

- name: ecs-daemon-placement-strategies
  at: AWS::ECS::Service
  when: is_daemon
  require: "!has(PlacementStrategies)"
  message: a `DAEMON` service takes no `PlacementStrategies`
  evidence: recorded
  source: [pf:ecs-svc-daemon-with-placement-strategies, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["daemon scheduling strategy does not support placement strategies"]
  good: {SchedulingStrategy: DAEMON}
  bad: {PlacementStrategies: [{Type: random}]}

- name: ecs-fargate-placement-strategies
  rule: service-settings
  at: AWS::ECS::Service
  when: LaunchType == 'FARGATE'
  require: "!has(PlacementStrategies)"
  message: Fargate takes no `PlacementStrategies`
  evidence: recorded
  source: [pf:ecs-service-fargate-placement, aws:AmazonECS/latest/APIReference/API_CreateService.html]
  base: FargateService
  good: {}
  bad: {PlacementStrategies: [{Type: random}]}

- name: ecs-fargate-placement-constraints
  rule: service-settings
  at: AWS::ECS::Service
  when: LaunchType == 'FARGATE'
  require: "!has(PlacementConstraints)"
  message: Fargate takes no `PlacementConstraints`
  evidence: recorded
  source: [pf:ecs-service-fargate-placement, aws:AmazonECS/latest/APIReference/API_CreateService.html]
  base: FargateService
  good: {}
  bad: {PlacementConstraints: [{Type: distinctInstance}]}

- name: ecs-placement-strategies-count
  at: AWS::ECS::Service
  require: size(PlacementStrategies) <= 5
  message: "`PlacementStrategies` has {size(PlacementStrategies)} items, and may have at most 5"
  evidence: recorded
  source: [pf:ecs-svc-placement-strategies-max6, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["Maximum number of strategies is"]
  good: {PlacementStrategies: [{Type: spread, Field: "attribute:a<1..5>"}]}
  bad: {PlacementStrategies: [{Type: spread, Field: "attribute:a<1..6>"}]}

- name: ecs-placement-constraints-count
  at: AWS::ECS::Service PlacementConstraints
  require: size(it) <= 10 && size(it) + size(task.PlacementConstraints) <= 10
  message: a service and its task definition may have at most 10 `PlacementConstraints` together
  evidence: stated
  source: cfn
  good: {PlacementConstraints: [{Type: memberOf, Expression: "attribute:a<1..10> exists"}]}
  bad: {PlacementConstraints: [{Type: memberOf, Expression: "attribute:a<1..11> exists"}]}

- name: ecs-placement-expression-length
  at: AWS::ECS::Service PlacementConstraints[*]
  require: len(Expression) <= 2000
  message: "`Expression` has {len(Expression)} characters, and may have at most 2000"
  evidence: stated
  source: cfn
  good: {PlacementConstraints: [{Type: memberOf, Expression: "attribute:a exists"}]}
  bad: {PlacementConstraints.0.Expression: "attribute:a == <a*2000>"}

- name: ecs-distinct-instance-expression
  at: AWS::ECS::Service PlacementConstraints[*]
  when: Type == 'distinctInstance'
  require: "!has(Expression)"
  message: a `distinctInstance` constraint takes no `Expression`
  evidence: recorded
  source: [pf:ecs-svc-placement-constraint-distinct-instance-expression, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["distinctInstance expression should not be specified"]
  good: {PlacementConstraints: [{Type: distinctInstance}]}
  bad: {PlacementConstraints.0.Expression: "attribute:a exists"}

- name: ecs-binpack-field
  at: AWS::ECS::Service PlacementStrategies[*]
  when: Type == 'binpack'
  require: lower(Field) in ['cpu', 'memory']
  message: the `Field` of `binpack` is `cpu` or `memory`, not {Field}
  evidence: recorded
  source: [pf:ecs-svc-binpack-field, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  good: {PlacementStrategies: [{Type: binpack, Field: cpu}]}
  bad: {PlacementStrategies.0.Field: disk}

- name: ecs-spread-field
  at: AWS::ECS::Service PlacementStrategies[*]
  when: Type == 'spread'
  require: lower(Field) starts ['instanceid', 'host', 'attribute:']
  message: the `Field` of `spread` is `instanceId`, `host` or `attribute:…`, not {Field}
  evidence: stated
  source: cfn
  good: {PlacementStrategies: [{Type: spread, Field: host}]}
  bad: {PlacementStrategies.0.Field: memory}

- name: ecs-random-field
  at: AWS::ECS::Service PlacementStrategies[*]
  when: Type == 'random'
  require: "!has(Field)"
  message: the `random` strategy takes no `Field`
  evidence: recorded
  source: [pf:ecs-svc-random-with-field, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["random field should not be specified"]
  good: {PlacementStrategies: [{Type: random}]}
  bad: {PlacementStrategies.0.Field: cpu}

- name: ecs-rebalancing-maximum-percent
  at: deployment
  when: rebalances && !is_daemon
  require: MaximumPercent > 100
  message: "`AvailabilityZoneRebalancing` needs a `MaximumPercent` above 100"
  evidence: stated
  source: cdk:aws-ecs/lib/ec2/ec2-service
  good: {AvailabilityZoneRebalancing: ENABLED, DeploymentConfiguration: {MinimumHealthyPercent: 50, MaximumPercent: 200}}
  bad: {DeploymentConfiguration.MaximumPercent: 100}

- name: ecs-rebalancing-first-strategy
  at: AWS::ECS::Service PlacementStrategies[0]
  when: rebalances
  require: Type == 'spread' && Field == 'attribute:ecs.availability-zone'
  message: with `AvailabilityZoneRebalancing`, the first of the `PlacementStrategies` must spread over `attribute:ecs.availability-zone`
  evidence: stated
  source: cdk:aws-ecs/lib/ec2/ec2-service
  good: {PlacementStrategies: [{Type: random}]}
  bad: {AvailabilityZoneRebalancing: ENABLED}

- name: ecs-rebalancing-zone-constraint
  at: AWS::ECS::Service PlacementConstraints[*]
  when: rebalances
  require: Expression not contains 'attribute:ecs.availability-zone'
  message: with `AvailabilityZoneRebalancing`, `PlacementConstraints` cannot choose zones
  evidence: stated
  source: cdk:aws-ecs/lib/ec2/ec2-service
  good: {PlacementConstraints: [{Type: memberOf, Expression: "attribute:ecs.availability-zone == us-east-1a"}]}
  bad: {AvailabilityZoneRebalancing: ENABLED}

- name: ecs-rebalancing-classic-balancer
  at: AWS::ECS::Service LoadBalancers[*]
  when: rebalances
  require: "!has(LoadBalancerName)"
  message: "`AvailabilityZoneRebalancing` does not work with the Classic Load Balancer in `LoadBalancerName`"
  evidence: stated
  source: cdk:aws-ecs/lib/ec2/ec2-service
  good: {LoadBalancers: [{ContainerName: web, ContainerPort: 80, LoadBalancerName: web}]}
  bad: {AvailabilityZoneRebalancing: ENABLED}

- name: ecs-minimum-healthy-percent-range
  at: deployment
  require: MinimumHealthyPercent <= 100
  message: "`MinimumHealthyPercent` may be at most 100, not {MinimumHealthyPercent}"
  evidence: recorded
  source: [pf:ecs-service-deployment-percent, aws:AmazonECS/latest/APIReference/API_CreateService.html]
  aws: ["minimumHealthyPercent must be at most"]
  good: {DeploymentConfiguration: {MinimumHealthyPercent: 100}}
  bad: {DeploymentConfiguration.MinimumHealthyPercent: 101}

- name: ecs-maximum-percent-range
  at: deployment
  require: MaximumPercent >= 100
  message: "`MaximumPercent` must be at least 100, not {MaximumPercent}"
  evidence: recorded
  source: [pf:ecs-service-deployment-percent, aws:AmazonECS/latest/APIReference/API_CreateService.html]
  aws: ["maximumPercent must be at least"]
  good: {DeploymentConfiguration: {MaximumPercent: 150}}
  bad: {DeploymentConfiguration.MaximumPercent: 99}

- name: ecs-deployment-without-room
  rule: service-settings
  at: deployment
  when: MinimumHealthyPercent == 100
  require: MaximumPercent != 100
  message: with `MinimumHealthyPercent` and `MaximumPercent` both at 100, no task can ever be replaced
  evidence: recorded
  source: [pf:ecs-svc-min-healthy-over-max-percent, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["cannot be 100 as this will block deployments"]
  good: {DeploymentConfiguration: {MinimumHealthyPercent: 100, MaximumPercent: 200}}
  bad: {DeploymentConfiguration.MaximumPercent: 100}

- name: ecs-circuit-breaker-controller
  at: deployment
  when: has_other_controller
  require: DeploymentCircuitBreaker.Enable isnt true
  message: "`DeploymentCircuitBreaker` needs the `ECS` deployment controller"
  evidence: recorded
  source: [pf:ecs-svc-circuit-breaker-with-code-deploy, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  base: BalancedService
  good: {DeploymentConfiguration: {DeploymentCircuitBreaker: {Enable: true, Rollback: true}}}
  bad: {DeploymentController: {Type: CODE_DEPLOY}}

- name: ecs-alarms-controller
  at: deployment
  when: has_other_controller
  require: Alarms.Enable isnt true
  message: deployment `Alarms` need the `ECS` deployment controller
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/base-service]
  base: BalancedService
  good: {DeploymentConfiguration: {Alarms: {AlarmNames: [errors], Enable: true, Rollback: true}}}
  bad: {DeploymentController: {Type: CODE_DEPLOY}}

- name: ecs-alarms-need-names
  at: AWS::ECS::Service DeploymentConfiguration.Alarms
  when: Enable
  require: size(AlarmNames) > 0
  message: enabled deployment `Alarms` need at least one of `AlarmNames`
  evidence: stated
  source: cdk:aws-ecs/lib/base/base-service
  good: {DeploymentConfiguration: {Alarms: {AlarmNames: [errors], Enable: true, Rollback: true}}}
  bad: {DeploymentConfiguration.Alarms.AlarmNames: []}

- name: ecs-lifecycle-hooks-controller
  at: deployment
  when: has_other_controller
  require: "!has(LifecycleHooks)"
  message: "`LifecycleHooks` need the `ECS` deployment controller"
  evidence: stated
  source: cdk:aws-ecs/lib/base/base-service
  base: BalancedService
  good: {DeploymentConfiguration: {LifecycleHooks: [{LifecycleStages: [PRE_SCALE_UP], HookTargetArn: !GetAtt Function.Arn, RoleArn: "arn:aws:iam::123456789012:role/tasks"}]}}
  bad: {DeploymentController: {Type: CODE_DEPLOY}}

- name: ecs-lifecycle-hook-target
  at: AWS::ECS::Service DeploymentConfiguration.LifecycleHooks[*]
  when: "!present(TargetType)"
  require: present(HookTargetArn) && arn_service(HookTargetArn) == 'lambda'
  message: a lifecycle hook needs the ARN of a Lambda function in `HookTargetArn`
  evidence: stated
  source: cfn
  good: {DeploymentConfiguration: {LifecycleHooks: [{LifecycleStages: [PRE_SCALE_UP], HookTargetArn: !GetAtt Function.Arn, RoleArn: "arn:aws:iam::123456789012:role/tasks"}]}}
  bad: {DeploymentConfiguration.LifecycleHooks.0.HookTargetArn: ~}

- name: ecs-forced-deployment-controller
  at: AWS::ECS::Service
  when: has_other_controller
  require: ForceNewDeployment.EnableForceNewDeployment isnt true
  message: "`ForceNewDeployment` needs the `ECS` deployment controller"
  evidence: stated
  source: cdk:aws-ecs/lib/base/base-service
  base: BalancedService
  good: {ForceNewDeployment: {EnableForceNewDeployment: true}}
  bad: {DeploymentController: {Type: CODE_DEPLOY}}

- name: ecs-canary-needs-strategy
  at: deployment
  when: has(CanaryConfiguration)
  require: Strategy is 'CANARY'
  message: "`CanaryConfiguration` needs `Strategy: CANARY`"
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/base-service]
  good: {DeploymentConfiguration: {Strategy: CANARY, CanaryConfiguration: {CanaryPercent: 10}}}
  bad: {DeploymentConfiguration.Strategy: ROLLING}

- name: ecs-linear-needs-strategy
  at: deployment
  when: has(LinearConfiguration)
  require: Strategy is 'LINEAR'
  message: "`LinearConfiguration` needs `Strategy: LINEAR`"
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/base-service]
  good: {DeploymentConfiguration: {Strategy: LINEAR, LinearConfiguration: {StepPercent: 10}}}
  bad: {DeploymentConfiguration.Strategy: ROLLING}

- name: ecs-early-success-needs-rolling
  at: deployment
  when: EarlySuccessCriteria.Enable
  require: Strategy == 'ROLLING'
  message: "`EarlySuccessCriteria` needs `Strategy: ROLLING`, not {Strategy}"
  evidence: stated
  source: cfn
  good: {DeploymentConfiguration: {EarlySuccessCriteria: {Enable: true, HealthyPercent: 100, SourceServiceRevisionCleanup: BLOCKING}}}
  bad: {DeploymentConfiguration.Strategy: BLUE_GREEN}

- name: ecs-early-success-incomplete
  at: AWS::ECS::Service DeploymentConfiguration.EarlySuccessCriteria
  when: Enable
  require: present(HealthyPercent) && present(SourceServiceRevisionCleanup)
  message: enabled `EarlySuccessCriteria` need `HealthyPercent` and `SourceServiceRevisionCleanup`
  evidence: stated
  source: cfn
  good: {DeploymentConfiguration: {EarlySuccessCriteria: {Enable: true, HealthyPercent: 100, SourceServiceRevisionCleanup: BLOCKING}}}
  bad: {DeploymentConfiguration.EarlySuccessCriteria.HealthyPercent: ~}

- name: ecs-early-success-below-minimum
  at: deployment
  require: EarlySuccessCriteria.HealthyPercent >= MinimumHealthyPercent
  message: "`HealthyPercent` ({EarlySuccessCriteria.HealthyPercent}) is less than `MinimumHealthyPercent` ({MinimumHealthyPercent})"
  evidence: stated
  source: cfn
  good: {DeploymentConfiguration: {MinimumHealthyPercent: 80, EarlySuccessCriteria: {Enable: true, HealthyPercent: 80, SourceServiceRevisionCleanup: BLOCKING}}}
  bad: {DeploymentConfiguration.EarlySuccessCriteria.HealthyPercent: 50}

# An update may leave out both, and `NetworkConfiguration`, once CodeDeploy controls them:
# https://github.com/govuk-one-login/authentication-frontend/pull/2196
- name: ecs-code-deploy-needs-load-balancer
  at: AWS::ECS::Service
  when: DeploymentController.Type == 'CODE_DEPLOY' && present(TaskDefinition)
  require: any(LoadBalancers, entry => present(entry.TargetGroupArn))
  message: the `CODE_DEPLOY` controller needs a `TargetGroupArn` in `LoadBalancers`
  evidence: recorded
  source: [pf:ecs-service-codedeploy-lb, aws:AmazonECS/latest/APIReference/API_CreateService.html]
  aws: ["requires an Application Load Balancer or Network Load Balancer"]
  base: BalancedService
  good: {DeploymentController: {Type: CODE_DEPLOY}}
  bad: {LoadBalancers: ~}

- name: ecs-external-controller-load-balancers
  at: AWS::ECS::Service
  when: DeploymentController.Type == 'EXTERNAL'
  require: "!has(LoadBalancers)"
  message: with the `EXTERNAL` controller, `LoadBalancers` belongs on the task sets
  evidence: recorded
  source: [pf:ecs-svc-external-with-load-balancers, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["LoadBalancers must be empty or null"]
  base: ExternalService
  good: {}
  bad: {LoadBalancers: [{ContainerName: web, ContainerPort: 80, TargetGroupArn: "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/web/0123456789abcdef"}]}

- name: ecs-external-controller-task-definition
  at: AWS::ECS::Service
  when: DeploymentController.Type == 'EXTERNAL'
  require: "!has(TaskDefinition)"
  message: with the `EXTERNAL` controller, `TaskDefinition` belongs on the task sets
  evidence: recorded
  source: [pf:ecs-svc-external-with-taskdef, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["TaskDefinition must be blank"]
  base: ExternalService
  good: {}
  bad: {TaskDefinition: !Ref Task}

- name: ecs-external-instances-unsupported-setting
  at: AWS::ECS::Service
  when: LaunchType == 'EXTERNAL'
  require: "!has(LoadBalancers) && !has(ServiceRegistries)"
  message: "a service with `LaunchType: EXTERNAL` takes no `LoadBalancers` or `ServiceRegistries`"
  evidence: stated
  source: cdk:aws-ecs/lib/external/external-service
  base: BalancedService
  good: {}
  bad: {LaunchType: EXTERNAL}

- name: ecs-balancer-name-with-target-group
  rule: service-settings
  at: AWS::ECS::Service LoadBalancers[*]
  when: has(TargetGroupArn)
  require: "!has(LoadBalancerName)"
  message: "`LoadBalancerName` is for classic load balancers, and cannot be used with `TargetGroupArn`"
  evidence: recorded
  source: [pf:ecs-service-lb-target-exclusive, aws:AmazonECS/latest/APIReference/API_CreateService.html]
  base: BalancedService
  good: {}
  bad: {LoadBalancers.0.LoadBalancerName: web}

- name: ecs-classic-balancer-with-awsvpc
  at: AWS::ECS::Service LoadBalancers[*]
  when: (resource.LaunchType is 'FARGATE' || task.NetworkMode is 'awsvpc') && !present(TargetGroupArn)
  require: "!has(LoadBalancerName)"
  message: a task on Fargate or with `awsvpc` needs a `TargetGroupArn`, not the Classic Load Balancer in `LoadBalancerName`
  evidence: recorded
  source: [pf:ecs-svc-classic-lb-with-fargate, cdk:aws-ecs/lib/base/base-service]
  aws: ["Classic Load Balancers are not supported with Fargate"]
  base: FargateService
  good: {}
  bad: {LoadBalancers: [{ContainerName: web, ContainerPort: 80, LoadBalancerName: web}]}

- name: ecs-service-without-network
  at: AWS::ECS::Service
  when: task.NetworkMode is 'none'
  require: "!has(LoadBalancers) && !has(ServiceRegistries)"
  message: "a task with `NetworkMode: none` cannot have `LoadBalancers` or `ServiceRegistries`"
  evidence: stated
  source: cdk:aws-ecs/lib/base/base-service
  base: BalancedService
  good: {}
  bad: {+Task: {NetworkMode: none}}

- name: ecs-undefined-service-container
  rule: not-in-task
  at: AWS::ECS::Service
  checked_by: code
  message: "`ContainerName` names no container of the task"
  evidence: recorded
  source: [pf:ecs-svc-lb-container-name-missing, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  base: BalancedService
  good: {}
  bad: {LoadBalancers.0.ContainerName: api}

- name: ecs-unmapped-port
  rule: not-in-task
  at: AWS::ECS::Service
  checked_by: code
  message: "`ContainerPort` is not among the container's `PortMappings`"
  evidence: recorded
  source: [pf:ecs-svc-lb-container-port-missing, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  base: BalancedService
  good: {}
  bad: {LoadBalancers.0.ContainerPort: 8080}

- name: ecs-target-type
  rule: service-settings
  at: AWS::ECS::Service
  checked_by: code
  message: "`TargetType` must be `ip` for a task with `awsvpc`, and `instance` for any other"
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/base-service]
  base: FargateService
  good: {LoadBalancers: [{ContainerName: web, ContainerPort: 80, TargetGroupArn: !Ref Targets}], +Targets: {TargetType: ip}}
  bad: {+Targets: {TargetType: instance}}

- name: ecs-fixed-health-check-port
  rule: service-settings
  id: E3049
  at: AWS::ECS::Service
  checked_by: code
  message: "`HealthCheckPort` is fixed, and the host port is dynamic"
  evidence: stated
  source: api:ecs/PortMapping
  base: BalancedService
  good: {LoadBalancers.0.TargetGroupArn: !Ref Targets, +Task: {ContainerDefinitions: [{Name: web, Image: nginx, PortMappings: [{ContainerPort: 80, HostPort: 0}]}]}}
  bad: {+Targets: {HealthCheckPort: "80"}}

- name: ecs-registries-count
  at: ["AWS::ECS::Service ServiceRegistries", "AWS::ECS::TaskSet ServiceRegistries"]
  require: size(it) <= 1
  message: "`ServiceRegistries` has {size(it)} items, and may have only one"
  evidence: recorded
  source: [pf:ecs-svc-registries-multiple, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["service registries can have at most"]
  base: FargateService
  good: {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn, Port: 80}]}
  bad: {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn, Port: 80}, {RegistryArn: !ImportValue registry, Port: 80}]}

# With an `SRV` record, the reference allows the container's port.
- name: ecs-registry-port-without-srv
  at: registries
  when: task.NetworkMode is 'awsvpc' && has(dns_records) && all(dns_records, r => r.Type in ['A', 'AAAA'])
  require: "!has(ContainerPort)"
  message: the Cloud Map service has no `SRV` record, so the registry takes no `ContainerPort`
  evidence: recorded
  source: [pf:ecs-svc-registries-port-with-awsvpc, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["The values specified for serviceRegistries do not require a value for"]
  base: FargateService
  good: {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn}], +Registry: {DnsConfig: {DnsRecords: [{Type: A, TTL: 60}]}}}
  bad: {ServiceRegistries.0: {ContainerName: web, ContainerPort: 80}}

- name: ecs-registry-needs-container
  at: registries
  when: task.NetworkMode is ['bridge', 'host']
  require: present(ContainerName) && present(ContainerPort)
  message: with the `NetworkMode` {task.NetworkMode}, a registry needs `ContainerName` and `ContainerPort`
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/base-service]
  good: {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn, ContainerName: web, ContainerPort: 80}]}
  bad: {ServiceRegistries.0.ContainerPort: ~}

- name: ecs-registry-needs-srv
  at: registries
  when: task.NetworkMode is ['bridge', 'host'] && has(dns_records)
  require: all(dns_records, r => r.Type == 'SRV')
  message: with the `NetworkMode` {task.NetworkMode}, the Cloud Map service can have only `SRV` records
  point: RegistryArn
  evidence: stated
  source: cdk:aws-ecs/lib/base/base-service
  good: {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn, ContainerName: web, ContainerPort: 80}]}
  bad: {+Registry: {DnsConfig: {DnsRecords: [{Type: A, TTL: 60}]}}}

- name: ecs-registry-srv-needs-port
  at: registries
  when: task.NetworkMode is 'awsvpc' && any(dns_records, r => r.Type == 'SRV')
  require: present(Port) || present(ContainerName) && present(ContainerPort)
  message: an `SRV` record needs `Port`, or `ContainerName` and `ContainerPort`
  evidence: stated
  source: cfn
  base: FargateService
  good: {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn, Port: 80}]}
  bad: {ServiceRegistries.0.Port: ~}

- name: ecs-registry-two-ports
  at: ["registries", "AWS::ECS::TaskSet ServiceRegistries[*]"]
  when: has(ContainerPort)
  require: "!has(Port)"
  message: a registry takes `Port` or `ContainerPort`, not both
  evidence: stated
  source: cfn
  base: FargateService
  good: {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn, Port: 80}]}
  bad: {ServiceRegistries.0: {ContainerName: web, ContainerPort: 80}}

- name: ecs-connect-needs-namespace
  at: AWS::ECS::Service ServiceConnectConfiguration as connect, cluster
  when: connect.Enabled && !present(ServiceConnectDefaults)
  require: present(connect.Namespace)
  message: Service Connect needs a `Namespace`, since the cluster has no `ServiceConnectDefaults`
  point: connect.Enabled
  evidence: recorded
  source: [pf:ecs-svc-connect-without-namespace, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  base: ConnectedService
  good: {}
  bad: {ServiceConnectConfiguration.Namespace: ~}

- name: ecs-undefined-port-name
  rule: not-in-task
  at: AWS::ECS::Service
  checked_by: code
  message: "`PortName` names no port of the task"
  evidence: recorded
  source: [pf:ecs-svc-connect-port-name-missing, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  base: ConnectedService
  good: {}
  bad: {ServiceConnectConfiguration.Services.0.PortName: admin}

- name: ecs-connect-aliases-count
  at: connect_services
  require: size(ClientAliases) <= 1
  message: "`ClientAliases` has {size(ClientAliases)} items, and may have only one"
  evidence: recorded
  source: [pf:ecs-svc-connect-client-aliases-max, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["clientAliases exceeds the max limit"]
  base: ConnectedService
  good: {}
  bad: {ServiceConnectConfiguration.Services.0.ClientAliases: [{Port: 80}, {Port: 81}]}

- name: ecs-connect-dns-name
  at: AWS::ECS::Service ServiceConnectConfiguration.Services[*].ClientAliases[*]
  when: has(DnsName)
  require: DnsName matches '^[A-Za-z0-9_][A-Za-z0-9_.-]{0,126}$'
  message: "`DnsName` {DnsName} may have up to 127 letters, digits, underscores, hyphens and dots, and no hyphen first"
  evidence: recorded
  source: [pf:ecs-svc-connect-client-alias-dns-name, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["The DNS name that you provided is invalid"]
  base: ConnectedService
  good: {ServiceConnectConfiguration.Services.0.ClientAliases.0.DnsName: web.shop}
  bad: {ServiceConnectConfiguration.Services.0.ClientAliases.0.DnsName: -web}

- name: ecs-connect-discovery-name
  at: connect_services
  when: has(DiscoveryName)
  require: DiscoveryName matches '^[a-z0-9_][a-z0-9_-]{0,63}$'
  message: "`DiscoveryName` {DiscoveryName} may have up to 64 lowercase letters, digits, underscores and hyphens, and no hyphen first"
  evidence: stated
  source: [cfn, api:ecs/ServiceConnectService]
  base: ConnectedService
  good: {ServiceConnectConfiguration.Services.0.DiscoveryName: web}
  bad: {ServiceConnectConfiguration.Services.0.DiscoveryName: -web}

- name: ecs-connect-repeated-discovery-name
  at: AWS::ECS::Service ServiceConnectConfiguration as connect, Services[*]
  when: connect.Enabled
  unique: [connect.Namespace, "DiscoveryName ?? PortName"]
  message: another service of the namespace has the discovery name {DiscoveryName ?? PortName}
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/base-service]
  base: ConnectedService
  good: {}
  bad: {ServiceConnectConfiguration.Services: [{PortName: http, ClientAliases: [{Port: 80}]}, {PortName: http, ClientAliases: [{Port: 81}]}]}

- name: ecs-connect-access-logs-need-logs
  at: AWS::ECS::Service ServiceConnectConfiguration
  when: has(AccessLogConfiguration)
  require: present(LogConfiguration)
  message: "`AccessLogConfiguration` needs a `LogConfiguration`"
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/base-service]
  base: ConnectedService
  good: {}
  bad: {ServiceConnectConfiguration.AccessLogConfiguration: {Format: JSON}}

- name: ecs-connect-request-timeout-on-tcp
  at: connect_services
  when: Timeout.PerRequestTimeoutSeconds > 0
  require: "!any(task.ContainerDefinitions, c => any(c.PortMappings, p => p.Name is PortName && !present(p.AppProtocol)))"
  message: "`PerRequestTimeoutSeconds` needs an `AppProtocol` on the port {PortName}"
  point: Timeout.PerRequestTimeoutSeconds
  evidence: stated
  source: cfn
  base: ConnectedService
  good: {}
  bad: {ServiceConnectConfiguration.Services.0.Timeout: {PerRequestTimeoutSeconds: 30}}

- name: ecs-connect-authority-not-arn
  at: AWS::ECS::Service ServiceConnectConfiguration.Services[*].Tls.IssuerCertificateAuthority
  require: AwsPcaAuthorityArn starts 'arn:'
  message: "`AwsPcaAuthorityArn` must be an ARN, not {AwsPcaAuthorityArn}"
  evidence: stated
  source: cdk:aws-ecs/lib/base/base-service
  base: ConnectedService
  good: {}
  bad: {ServiceConnectConfiguration.Services.0.Tls: {IssuerCertificateAuthority: {AwsPcaAuthorityArn: shop}}}

- name: ecs-volume-configurations-count
  at: AWS::ECS::Service VolumeConfigurations
  require: size(it) <= 1
  message: "`VolumeConfigurations` has {size(it)} items, and may have only one"
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/base-service]
  base: DiskService
  good: {}
  bad: {VolumeConfigurations: [{Name: "data<1..2>"}]}

- name: ecs-undefined-launch-volume
  at: AWS::ECS::Service VolumeConfigurations[*] as volume, task
  require: any(Volumes, v => v.Name == volume.Name && v.ConfiguredAtLaunch is true)
  message: the task definition has no volume {volume.Name} with `ConfiguredAtLaunch`
  point: volume.Name
  evidence: recorded
  source: [pf:ecs-svc-ebs-name-not-in-taskdef, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["does not have a matching volume in your Task Definition"]
  base: DiskService
  good: {}
  bad: {VolumeConfigurations.0.Name: cache}

- name: ecs-launch-volume-not-configured
  at: AWS::ECS::Service
  when: any(task.Volumes, v => v.ConfiguredAtLaunch is true)
  require: present(VolumeConfigurations)
  message: the task has a volume with `ConfiguredAtLaunch`, so the service needs `VolumeConfigurations`
  evidence: stated
  source: cfn
  base: DiskService
  good: {}
  bad: {VolumeConfigurations: ~}

- name: ecs-ebs-needs-size
  at: ebs_volumes
  require: present(SizeInGiB) || present(SnapshotId)
  message: a `ManagedEBSVolume` needs `SizeInGiB` or `SnapshotId`
  evidence: recorded
  source: [pf:ecs-svc-ebs-volume-without-size-or-snapshot, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  aws: ["ECS managed EBS volume configuration was invalid"]
  base: DiskService
  good: {}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.SizeInGiB: ~}

- name: ecs-ebs-iops-type
  at: ebs_volumes
  when: VolumeType in ['gp2', 'st1', 'sc1', 'standard']
  require: "!has(Iops)"
  message: a volume of the `VolumeType` {VolumeType} takes no `Iops`
  evidence: recorded
  source: [pf:ecs-svc-ebs-iops-unsupported-type, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  base: DiskService
  good: {VolumeConfigurations.0.ManagedEBSVolume.Iops: 3000}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.VolumeType: gp2}

- name: ecs-ebs-throughput-type
  at: ebs_volumes
  when: VolumeType != 'gp3'
  require: "!has(Throughput)"
  message: "`Throughput` needs `VolumeType: gp3`, not {VolumeType}"
  evidence: recorded
  source: [pf:ecs-svc-ebs-throughput-non-gp3, aws:AmazonECS/latest/developerguide/service_definition_parameters.html]
  base: DiskService
  good: {VolumeConfigurations.0.ManagedEBSVolume.Throughput: 125}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.VolumeType: gp2}

- name: ecs-ebs-needs-iops
  at: ebs_volumes
  when: VolumeType in ['io1', 'io2']
  require: present(Iops)
  message: the `VolumeType` {VolumeType} needs `Iops`
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/service-managed-volume]
  base: DiskService
  good: {}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.VolumeType: io1}

# EBS has raised the limits of `gp3` past those that the reference gives.
- name: ecs-ebs-iops-range
  at: ebs_volumes
  require: "Iops >= {gp3: 3000, io1: 100, io2: 100}[VolumeType] && Iops <= {gp3: 80000, io1: 64000, io2: 256000}[VolumeType]"
  message: "`Iops` {Iops} is out of range for the `VolumeType` {VolumeType}"
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/service-managed-volume]
  base: DiskService
  good: {VolumeConfigurations.0.ManagedEBSVolume.Iops: 3000}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.Iops: 2999}

- name: ecs-ebs-size-range
  at: ebs_volumes
  require: "SizeInGiB >= {gp2: 1, gp3: 1, io1: 4, io2: 4, st1: 125, sc1: 125, standard: 1}[VolumeType] && SizeInGiB <= {gp2: 16384, gp3: 65536, io1: 16384, io2: 65536, st1: 16384, sc1: 16384, standard: 1024}[VolumeType]"
  message: "`SizeInGiB` {SizeInGiB} is out of range for the `VolumeType` {VolumeType}"
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/service-managed-volume]
  base: DiskService
  good: {VolumeConfigurations.0.ManagedEBSVolume.VolumeType: st1}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.SizeInGiB: 100}

- name: ecs-ebs-throughput-range
  at: ebs_volumes
  require: Throughput <= 2000
  message: "`Throughput` may be at most 2000 MiB/s, not {Throughput}"
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/service-managed-volume]
  base: DiskService
  good: {VolumeConfigurations.0.ManagedEBSVolume.Throughput: 125}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.Throughput: 2001}

- name: ecs-ebs-unknown-type
  at: ebs_volumes
  require: VolumeType in ['gp2', 'gp3', 'io1', 'io2', 'st1', 'sc1', 'standard']
  message: "{VolumeType} is not a `VolumeType` of EBS"
  evidence: stated
  source: cfn
  base: DiskService
  good: {}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.VolumeType: ssd}

- name: ecs-ebs-magnetic-on-fargate
  at: ebs_volumes
  when: resource.LaunchType is 'FARGATE'
  require: VolumeType != 'standard'
  message: "Fargate does not support `VolumeType: standard`"
  evidence: stated
  source: cfn
  base: DiskService
  good: {TaskDefinition: web, LaunchType: FARGATE, NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [!Ref SubnetA]}}}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.VolumeType: standard}

- name: ecs-ebs-initialization-needs-snapshot
  at: ebs_volumes
  when: has(VolumeInitializationRate)
  require: present(SnapshotId)
  message: "`VolumeInitializationRate` needs a `SnapshotId`"
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/service-managed-volume]
  base: DiskService
  good: {VolumeConfigurations.0.ManagedEBSVolume: {VolumeInitializationRate: 100, SnapshotId: snap-0123abcd}}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.SnapshotId: ~}

- name: ecs-ebs-initialization-rate-range
  at: ebs_volumes
  require: VolumeInitializationRate between 100 and 300
  message: "`VolumeInitializationRate` must be between 100 and 300 MiB/s, not {VolumeInitializationRate}"
  evidence: stated
  source: cdk:aws-ecs/lib/base/service-managed-volume
  base: DiskService
  good: {VolumeConfigurations.0.ManagedEBSVolume: {VolumeInitializationRate: 100, SnapshotId: snap-0123abcd}}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.VolumeInitializationRate: 99}

- name: ecs-ebs-reserved-tag
  at: AWS::ECS::Service VolumeConfigurations[*].ManagedEBSVolume.TagSpecifications[*].Tags[*]
  require: Key not in ['AmazonECSCreated', 'AmazonECSManaged']
  message: ECS reserves the tag `Key` {Key}
  evidence: stated
  source: cfn
  base: DiskService
  good: {VolumeConfigurations.0.ManagedEBSVolume.TagSpecifications: [{ResourceType: volume, Tags: [{Key: team, Value: shop}]}]}
  bad: {VolumeConfigurations.0.ManagedEBSVolume.TagSpecifications.0.Tags.0.Key: AmazonECSManaged}

- name: ecs-task-set-undefined-container
  at: AWS::ECS::TaskSet LoadBalancers[*] as entry, task
  require: any(ContainerDefinitions, c => c.Name == entry.ContainerName)
  message: the task definition has no container {entry.ContainerName}
  point: entry.ContainerName
  evidence: recorded
  source: [pf:ecs-taskset-lb-container-missing, aws:AmazonECS/latest/APIReference/API_CreateTaskSet.html]
  good: {LoadBalancers: [{ContainerName: web, ContainerPort: 80, TargetGroupArn: "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/web/0123456789abcdef"}]}
  bad: {LoadBalancers.0.ContainerName: api}

- name: ecs-task-set-unmapped-port
  at: AWS::ECS::TaskSet LoadBalancers[*] as entry, task.ContainerDefinitions[*]
  when: Name == entry.ContainerName
  require: any(PortMappings, p => p.ContainerPort == entry.ContainerPort)
  message: the container has no port {entry.ContainerPort} among its `PortMappings`
  point: entry.ContainerPort
  evidence: documented
  source: [cfn, cdk:aws-ecs/lib/base/task-definition]
  good: {LoadBalancers: [{ContainerName: web, ContainerPort: 80, TargetGroupArn: "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/web/0123456789abcdef"}]}
  bad: {LoadBalancers.0.ContainerPort: 8080}

- name: ecs-task-set-target-type
  at: AWS::ECS::TaskSet LoadBalancers[*] as entry, target(TargetGroupArn, 'AWS::ElasticLoadBalancingV2::TargetGroup')
  when: task.NetworkMode is 'awsvpc'
  require: TargetType is 'ip'
  message: "the target group needs `TargetType: ip`, since the task uses `awsvpc`"
  point: entry.TargetGroupArn
  evidence: stated
  source: cfn
  good: {TaskDefinition: !Ref VpcTask, LoadBalancers: [{ContainerName: web, ContainerPort: 80, TargetGroupArn: !Ref Targets}], +Targets: {TargetType: ip}}
  bad: {+Targets: {TargetType: instance}}

- name: ecs-task-set-platform-version-on-ec2
  at: AWS::ECS::TaskSet
  when: LaunchType == 'EC2'
  require: "!has(PlatformVersion)"
  message: "`PlatformVersion` is for Fargate only"
  evidence: recorded
  source: [pf:ecs-taskset-platform-version-ec2, aws:AmazonECS/latest/APIReference/API_CreateTaskSet.html]
  good: {LaunchType: EC2}
  bad: {PlatformVersion: LATEST}

- name: ecs-task-set-launch-type-with-strategy
  at: AWS::ECS::TaskSet
  when: has(LaunchType)
  require: "!has(CapacityProviderStrategy)"
  message: a task set takes `LaunchType` or `CapacityProviderStrategy`, not both
  evidence: stated
  source: cfn
  good: {LaunchType: EC2}
  bad: {CapacityProviderStrategy: [{CapacityProvider: hosts, Weight: 1}]}
