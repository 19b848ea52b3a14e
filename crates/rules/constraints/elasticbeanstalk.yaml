# AWS Elastic Beanstalk: applications, and the options of environments and configuration templates.

resources:
  App: {Type: AWS::ElasticBeanstalk::Application}
  Template:
    Type: AWS::ElasticBeanstalk::ConfigurationTemplate
    Properties: {ApplicationName: !Ref App, PlatformArn: "arn:aws:elasticbeanstalk:us-east-1::platform/Docker running on 64bit Amazon Linux 2023/4.0.0"}
  Environment: {Type: AWS::ElasticBeanstalk::Environment, Properties: {ApplicationName: !Ref App, SolutionStackName: Docker}}

places:
  configured: [AWS::ElasticBeanstalk::ConfigurationTemplate, AWS::ElasticBeanstalk::Environment]
  options: ["AWS::ElasticBeanstalk::ConfigurationTemplate OptionSettings[*]", "AWS::ElasticBeanstalk::Environment OptionSettings[*]"]

define:
  option(space, name): filter(items(resource.OptionSettings), o => o.Namespace == space && o.OptionName == name)[0].Value
  sibling(name): filter(resource.OptionSettings, o => o.Namespace == Namespace && o.OptionName == name && (o.ResourceName ?? '') == (ResourceName ?? ''))[0].Value
  # A missing option proves nothing where another template, or the application's own files, may set it.
  stands_alone: count_set(resource['TemplateName'], resource['SourceConfiguration'], resource['EnvironmentId'], resource['VersionLabel']) == 0
  balancer: lower(option('aws:elasticbeanstalk:environment', 'LoadBalancerType'))
  max_size: option('aws:autoscaling:asg', 'MaxSize')

constraints:
- name: elasticbeanstalk-group-size-range
  at: options
  when: Namespace == 'aws:autoscaling:asg' && OptionName in ['MaxSize', 'MinSize', 'Cooldown']
  require: Value between 0 and 10000
  message: "{OptionName} must be 0 to 10000, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-asg-range, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:asg", OptionName: MaxSize, Value: "10001"}]}

- name: elasticbeanstalk-command-timeout-range
  at: options
  when: Namespace == 'aws:elasticbeanstalk:command' && OptionName == 'Timeout'
  require: Value between 1 and 3600
  message: "{OptionName} must be 1 to 3600, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-deploy-range, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:command", OptionName: Timeout, Value: "3601"}]}

- name: elasticbeanstalk-health-threshold-range
  at: options
  when: Namespace == 'aws:elb:healthcheck' && OptionName in ['HealthyThreshold', 'UnhealthyThreshold']
  require: Value between 2 and 10
  message: "{OptionName} must be 2 to 10, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-elb-range, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elb:healthcheck", OptionName: HealthyThreshold, Value: "11"}]}

- name: elasticbeanstalk-health-interval-range
  at: options
  when: Namespace == 'aws:elb:healthcheck' && OptionName == 'Interval'
  require: Value between 5 and 300
  message: "{OptionName} must be 5 to 300, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-elb-range, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elb:healthcheck", OptionName: Interval, Value: "301"}]}

- name: elasticbeanstalk-rule-priority-range
  at: options
  when: Namespace starts 'aws:elbv2:listenerrule:' && OptionName == 'Priority'
  require: Value between 1 and 1000
  message: "{OptionName} must be 1 to 1000, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-elbv2-rule-priority, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elbv2:listenerrule:80", OptionName: Priority, Value: "1001"}]}

- name: elasticbeanstalk-spot-percentage-range
  at: options
  when: Namespace == 'aws:ec2:instances' && OptionName == 'SpotFleetOnDemandAboveBasePercentage'
  require: Value between 0 and 100
  message: "{OptionName} must be 0 to 100, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-instances-spot, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:ec2:instances", OptionName: SpotFleetOnDemandAboveBasePercentage, Value: "101"}]}

- name: elasticbeanstalk-process-port-range
  at: options
  when: Namespace starts 'aws:elasticbeanstalk:environment:process:' && OptionName == 'Port'
  require: Value between 1 and 65535
  message: "{OptionName} must be 1 to 65535, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-process-range, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:environment:process:80", OptionName: Port, Value: "65536"}]}

- name: elasticbeanstalk-volume-iops-range
  at: options
  when: Namespace == 'aws:autoscaling:launchconfiguration' && OptionName == 'RootVolumeIOPS'
  require: Value between 100 and 20000
  message: "{OptionName} must be 100 to 20000, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-rootvolume-iops, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:launchconfiguration", OptionName: RootVolumeIOPS, Value: "20001"}]}

- name: elasticbeanstalk-volume-size-range
  at: options
  when: Namespace == 'aws:autoscaling:launchconfiguration' && OptionName == 'RootVolumeSize'
  require: Value between 8 and 16384
  message: "{OptionName} must be 8 to 16384, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-rootvolume-size, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:launchconfiguration", OptionName: RootVolumeSize, Value: "16385"}]}

- name: elasticbeanstalk-volume-throughput-range
  at: options
  when: Namespace == 'aws:autoscaling:launchconfiguration' && OptionName == 'RootVolumeThroughput'
  require: Value between 125 and 1000
  message: "{OptionName} must be 125 to 1000, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-rootvolume-throughput, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:launchconfiguration", OptionName: RootVolumeThroughput, Value: "1001"}]}

- name: elasticbeanstalk-trigger-period-range
  at: options
  when: Namespace == 'aws:autoscaling:trigger' && OptionName == 'Period'
  require: Value between 1 and 600
  message: "{OptionName} must be 1 to 600, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-trigger-range, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:trigger", OptionName: Period, Value: "601"}]}

- name: elasticbeanstalk-environment-type
  at: options
  when: Namespace == 'aws:elasticbeanstalk:environment' && OptionName == 'EnvironmentType' && has(Value)
  require: lower(Value) in ['loadbalanced', 'singleinstance']
  message: "`EnvironmentType` must be one of `LoadBalanced`, `SingleInstance`, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-enum-value, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:environment", OptionName: EnvironmentType, Value: "other"}]}

- name: elasticbeanstalk-balancer-type
  at: options
  when: Namespace == 'aws:elasticbeanstalk:environment' && OptionName == 'LoadBalancerType' && has(Value)
  require: lower(Value) in ['classic', 'application', 'network']
  message: "`LoadBalancerType` must be one of `classic`, `application`, `network`, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-enum-value, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:environment", OptionName: LoadBalancerType, Value: "other"}]}

- name: elasticbeanstalk-deployment-policy
  at: options
  when: Namespace == 'aws:elasticbeanstalk:command' && OptionName == 'DeploymentPolicy' && has(Value)
  require: lower(Value) in ['allatonce', 'rolling', 'rollingwithadditionalbatch', 'immutable', 'trafficsplitting']
  message: "`DeploymentPolicy` must be one of `AllAtOnce`, `Rolling`, `RollingWithAdditionalBatch`, `Immutable`, `TrafficSplitting`, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-enum-value, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:command", OptionName: DeploymentPolicy, Value: "other"}]}

- name: elasticbeanstalk-directory-id-format
  at: options
  when: Namespace == 'aws:elasticbeanstalk:windows:activedirectory' && OptionName == 'DirectoryId'
  require: Value matches '^d-[0-9a-f]{10}$'
  message: "`DirectoryId` must be `d-` and ten hexadecimal digits"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-ad-directory-id-format, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:windows:activedirectory", OptionName: DirectoryId, Value: "corp"}, {Namespace: "aws:elasticbeanstalk:windows:activedirectory", OptionName: DirectoryName, Value: "example.com"}]}

- name: elasticbeanstalk-directory-needs-name
  at: options
  when: Namespace == 'aws:elasticbeanstalk:windows:activedirectory' && OptionName == 'DirectoryId' && stands_alone
  require: has(sibling('DirectoryName'))
  message: "`DirectoryId` needs the option `DirectoryName`"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-ad-requires-name, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:windows:activedirectory", OptionName: DirectoryId, Value: "d-1234567890"}]}

- name: elasticbeanstalk-directory-needs-windows
  at: options
  when: Namespace == 'aws:elasticbeanstalk:windows:activedirectory' && OptionName == 'DirectoryId' && resource.PlatformArn contains '::platform/'
  require: lower(resource.PlatformArn) contains 'windows'
  message: only a Windows platform can join a directory
  point: Namespace
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-ad-windows-only, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:windows:activedirectory", OptionName: DirectoryId, Value: "d-1234567890"}, {Namespace: "aws:elasticbeanstalk:windows:activedirectory", OptionName: DirectoryName, Value: "example.com"}]}

- name: elasticbeanstalk-minimum-above-maximum
  at: options
  when: Namespace == 'aws:autoscaling:asg' && OptionName == 'MinSize'
  require: Value <= max_size
  message: "`MinSize` {Value} is above `MaxSize` {max_size}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-asg-min-max, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:asg", OptionName: MinSize, Value: "3"}, {Namespace: "aws:autoscaling:asg", OptionName: MaxSize, Value: "2"}]}

- name: elasticbeanstalk-flag-format
  at: options
  when: Namespace == 'aws:elasticbeanstalk:cloudwatch:logs' && OptionName in ['StreamLogs', 'DeleteOnTerminate'] && has(Value)
  require: lower(Value) in ['true', 'false']
  message: "{OptionName} must be `true` or `false`, not {Value}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-boolean-value, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:cloudwatch:logs", OptionName: StreamLogs, Value: "enabled"}]}

- name: elasticbeanstalk-listener-layers-differ
  at: options
  when: Namespace starts 'aws:elb:listener:' && OptionName == 'InstanceProtocol' && balancer isnt ['application', 'network']
  require: "Value starts 'HTTP' ? sibling('ListenerProtocol') starts 'HTTP' : sibling('ListenerProtocol') not starts 'HTTP'"
  message: "`InstanceProtocol` and `ListenerProtocol` must both be HTTP or HTTPS, or both TCP or SSL"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-elb-listener-layer, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elb:listener:80", OptionName: InstanceProtocol, Value: "TCP"}, {Namespace: "aws:elb:listener:80", OptionName: ListenerProtocol, Value: "HTTP"}]}

- name: elasticbeanstalk-address-type-on-classic
  at: options
  when: Namespace == 'aws:elbv2:loadbalancer' && OptionName == 'IpAddressType'
  require: balancer != 'classic'
  message: a classic load balancer takes no `IpAddressType`
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-elbv2-ip-address-type, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elbv2:loadbalancer", OptionName: IpAddressType, Value: "ipv4"}, {Namespace: "aws:elasticbeanstalk:environment", OptionName: LoadBalancerType, Value: "classic"}]}

- name: elasticbeanstalk-https-needs-certificate
  at: options
  when: Namespace starts 'aws:elbv2:listener:' && OptionName == 'Protocol' && Value == 'HTTPS' && stands_alone && balancer == 'application' && !has(option('aws:elasticbeanstalk:environment', 'LoadBalancerIsShared'))
  require: has(sibling('SSLCertificateArns'))
  message: an `HTTPS` listener needs the option `SSLCertificateArns`
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-elbv2-listener-cert, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elbv2:listener:80", OptionName: Protocol, Value: "HTTPS"}, {Namespace: "aws:elasticbeanstalk:environment", OptionName: LoadBalancerType, Value: "application"}]}

- name: elasticbeanstalk-http-on-network-balancer
  at: options
  when: Namespace starts 'aws:elbv2:listener:' && OptionName == 'Protocol' && balancer == 'network'
  require: Value not starts 'HTTP'
  message: a network load balancer has no {Value} listeners
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-elbv2-protocol-lb-type, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elbv2:listener:80", OptionName: Protocol, Value: "HTTP"}, {Namespace: "aws:elasticbeanstalk:environment", OptionName: LoadBalancerType, Value: "network"}]}

- name: elasticbeanstalk-health-stream-needs-enhanced
  at: options
  when: Namespace == 'aws:elasticbeanstalk:cloudwatch:logs:health' && OptionName == 'HealthStreamingEnabled' && lower(Value) == 'true'
  require: option('aws:elasticbeanstalk:healthreporting:system', 'SystemType') != 'basic'
  message: "`HealthStreamingEnabled` needs the `SystemType` `enhanced`"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-health-streaming-enhanced, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:cloudwatch:logs:health", OptionName: HealthStreamingEnabled, Value: "true"}, {Namespace: "aws:elasticbeanstalk:healthreporting:system", OptionName: SystemType, Value: "basic"}]}

- name: elasticbeanstalk-instance-types
  at: options
  when: Namespace == 'aws:ec2:instances' && OptionName == 'InstanceTypes'
  require: size(split(Value, ',')) <= 40 && unique(map(split(Value, ','), t => trim(t)))
  message: "`InstanceTypes` takes at most 40 types, each once"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-instances-type-count, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:ec2:instances", OptionName: InstanceTypes, Value: "t3.small,t3.small"}]}

- name: elasticbeanstalk-log-retention
  at: options
  when: Namespace == 'aws:elasticbeanstalk:cloudwatch:logs' && OptionName == 'RetentionInDays' && is_number(Value)
  require: Value in [1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1827, 3653]
  message: logs cannot be kept for exactly {Value} days
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-logs-retention, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:cloudwatch:logs", OptionName: RetentionInDays, Value: "10"}]}

- name: elasticbeanstalk-managed-actions-need-schedule
  at: options
  when: Namespace == 'aws:elasticbeanstalk:managedactions' && OptionName == 'ManagedActionsEnabled' && lower(Value) == 'true' && stands_alone
  require: has(sibling('PreferredStartTime')) && has(option('aws:elasticbeanstalk:managedactions:platformupdate', 'UpdateLevel'))
  message: "`ManagedActionsEnabled` needs the options `PreferredStartTime` and `UpdateLevel`"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-managed-actions-requires, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:managedactions", OptionName: ManagedActionsEnabled, Value: "true"}]}

- name: elasticbeanstalk-start-time-format
  at: options
  when: Namespace == 'aws:elasticbeanstalk:managedactions' && OptionName == 'PreferredStartTime' && has(Value)
  require: lower(Value) matches '^(sun|mon|tue|wed|thu|fri|sat):([01][0-9]|2[0-3]):[0-5][0-9]$'
  message: "`PreferredStartTime` must be a day and a time, such as `Sun:02:00`"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-regex-catalog, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:managedactions", OptionName: PreferredStartTime, Value: "02:00"}]}

- name: elasticbeanstalk-rolling-duration
  at: options
  when: Namespace == 'aws:autoscaling:updatepolicy:rollingupdate' && OptionName in ['Timeout', 'PauseTime']
  require: Value not matches '^PT(([2-9]|[1-9][0-9]+)H|(6[1-9]|[7-9][0-9]|[1-9][0-9]{2,})M)'
  message: "{OptionName} can be at most one hour"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-rolling-duration, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:updatepolicy:rollingupdate", OptionName: Timeout, Value: "PT2H"}]}

- name: elasticbeanstalk-too-many-in-service
  at: options
  when: Namespace == 'aws:autoscaling:updatepolicy:rollingupdate' && OptionName == 'MinInstancesInService' && lower(sibling('RollingUpdateEnabled')) == 'true'
  require: Value < max_size
  message: "`MinInstancesInService` {Value} must be below `MaxSize` {max_size}"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-rolling-min-in-service, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:updatepolicy:rollingupdate", OptionName: MinInstancesInService, Value: "2"}, {Namespace: "aws:autoscaling:asg", OptionName: MaxSize, Value: "2"}, {Namespace: "aws:autoscaling:updatepolicy:rollingupdate", OptionName: RollingUpdateEnabled, Value: "true"}]}

- name: elasticbeanstalk-scheduled-size-above-maximum
  at: options
  when: Namespace == 'aws:autoscaling:scheduledaction' && OptionName in ['MinSize', 'DesiredCapacity']
  require: Value <= sibling('MaxSize')
  message: "{OptionName} is above the scheduled action's `MaxSize`"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-sched-min-max, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:scheduledaction", OptionName: MinSize, Value: "3", ResourceName: night}, {Namespace: "aws:autoscaling:scheduledaction", OptionName: MaxSize, Value: "2", ResourceName: night}]}

- name: elasticbeanstalk-recurrence-format
  at: options
  when: Namespace == 'aws:autoscaling:scheduledaction' && OptionName == 'Recurrence' && has(Value)
  require: size(words(Value)) == 5
  message: "`Recurrence` must be a cron expression of five fields"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-sched-recurrence, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:scheduledaction", OptionName: Recurrence, Value: "0 0 * * * *", ResourceName: night}]}

- name: elasticbeanstalk-schedule-incomplete
  at: options
  when: Namespace == 'aws:autoscaling:scheduledaction' && OptionName == 'MinSize' && stands_alone && has(ResourceName)
  require: has(sibling('MaxSize')) && (has(sibling('StartTime')) || has(sibling('Recurrence')))
  message: a scheduled action needs `MaxSize`, and `StartTime` or `Recurrence`
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-sched-required, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:scheduledaction", OptionName: MinSize, Value: "1", ResourceName: night}]}

- name: elasticbeanstalk-splitting-needs-application-balancer
  at: options
  when: Namespace == 'aws:elasticbeanstalk:command' && OptionName == 'DeploymentPolicy' && Value == 'TrafficSplitting'
  require: balancer == 'application'
  message: "`TrafficSplitting` needs the `LoadBalancerType` `application`"
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-traffic-splitting-alb, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:command", OptionName: DeploymentPolicy, Value: "TrafficSplitting"}, {Namespace: "aws:elasticbeanstalk:environment", OptionName: LoadBalancerType, Value: "network"}]}

- name: elasticbeanstalk-schedule-needs-name
  at: options
  when: Namespace == 'aws:autoscaling:scheduledaction'
  require: has(ResourceName)
  message: an option of a scheduled action needs a `ResourceName`
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-sched-resource-name, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:autoscaling:scheduledaction", OptionName: MaxSize, Value: "1"}]}

- name: elasticbeanstalk-secret-format
  at: options
  when: Namespace == 'aws:elasticbeanstalk:application:environmentsecrets'
  require: Value matches '^arn:[^:]+:(secretsmanager|ssm):'
  message: the secret {OptionName} must be the ARN of a secret or an SSM parameter
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-secrets-arn-service, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:elasticbeanstalk:application:environmentsecrets", OptionName: KEY, Value: "shop"}]}

- name: elasticbeanstalk-unknown-namespace
  at: options
  when: lower(Namespace) starts 'aws:'
  require: lower(Namespace) starts ['aws:autoscaling:', 'aws:cloudformation:', 'aws:ec2:', 'aws:elasticbeanstalk:', 'aws:elb:', 'aws:elbv2:', 'aws:rds:']
  message: Elastic Beanstalk has no `Namespace` {Namespace}
  level: warning
  evidence: recorded
  source: [pf:elasticbeanstalk-opt-namespace-known, aws:elasticbeanstalk/latest/dg/command-options-general.html]
  bad: {OptionSettings: [{Namespace: "aws:beanstalk:command", OptionName: Timeout, Value: "1"}]}

- name: elasticbeanstalk-platform-in-other-region
  at: configured
  when: PlatformArn contains '::platform/'
  require: in_this_region(PlatformArn)
  message: "`PlatformArn` must be of the stack's region"
  evidence: recorded
  source: [pf:elasticbeanstalk-platform-arn-region, aws:elasticbeanstalk/latest/api/API_CreateConfigurationTemplate.html]
  bad: {PlatformArn: "arn:aws:elasticbeanstalk:eu-west-1::platform/Docker/4.0.0"}

- name: elasticbeanstalk-platform-and-stack
  at: AWS::ElasticBeanstalk::ConfigurationTemplate
  when: has(PlatformArn)
  require: "!has(SolutionStackName)"
  message: a template takes `PlatformArn` or `SolutionStackName`, not both
  evidence: recorded
  source: [pf:elasticbeanstalk-tmpl-platform-stack-exclusive, aws:elasticbeanstalk/latest/api/API_CreateConfigurationTemplate.html]
  bad: {SolutionStackName: Docker}

- name: elasticbeanstalk-template-needs-source
  at: AWS::ElasticBeanstalk::ConfigurationTemplate
  require: count_set(PlatformArn, SolutionStackName, SourceConfiguration, EnvironmentId) > 0
  message: a template needs `PlatformArn`, `SolutionStackName`, `SourceConfiguration` or `EnvironmentId`
  evidence: recorded
  source: [pf:elasticbeanstalk-tmpl-source-required, aws:elasticbeanstalk/latest/api/API_CreateConfigurationTemplate.html]
  bad: {PlatformArn: ~}

- name: elasticbeanstalk-lifecycle-needs-role
  at: AWS::ElasticBeanstalk::Application ResourceLifecycleConfig
  when: has(VersionLifecycleConfig.MaxCountRule) || has(VersionLifecycleConfig.MaxAgeRule)
  require: has(ServiceRole)
  message: "`VersionLifecycleConfig` needs a `ServiceRole`"
  evidence: recorded
  source: [pf:elasticbeanstalk-lifecycle-service-role-required, aws:elasticbeanstalk/latest/api/API_ApplicationResourceLifecycleConfig.html]
  good: {ResourceLifecycleConfig: {VersionLifecycleConfig: {}}}
  bad: {ResourceLifecycleConfig: {VersionLifecycleConfig: {MaxCountRule: {Enabled: true, MaxCount: 5}}}}

- name: elasticbeanstalk-two-lifecycle-rules
  at: AWS::ElasticBeanstalk::Application ResourceLifecycleConfig
  when: VersionLifecycleConfig.MaxAgeRule.Enabled
  require: "!VersionLifecycleConfig.MaxCountRule.Enabled"
  message: only one of `MaxAgeRule` and `MaxCountRule` can be enabled
  evidence: recorded
  source: [pf:elasticbeanstalk-lifecycle-rule-fields, aws:elasticbeanstalk/latest/api/API_ApplicationResourceLifecycleConfig.html]
  bad: {ResourceLifecycleConfig: {ServiceRole: "arn:aws:iam::123456789012:role/a", VersionLifecycleConfig: {MaxAgeRule: {Enabled: true, MaxAgeInDays: 5}, MaxCountRule: {Enabled: true, MaxCount: 5}}}}

- name: elasticbeanstalk-environment-platform-and-stack
  at: AWS::ElasticBeanstalk::Environment
  when: has(PlatformArn)
  require: "!has(SolutionStackName)"
  message: an environment takes `PlatformArn` or `SolutionStackName`, not both
  evidence: stated
  source: [cfn]
  bad: {PlatformArn: "arn:aws:elasticbeanstalk:us-east-1::platform/Docker/4.0.0"}

- name: elasticbeanstalk-environment-template-and-stack
  at: AWS::ElasticBeanstalk::Environment
  when: has(TemplateName)
  require: "!has(SolutionStackName)"
  message: an environment takes `TemplateName` or `SolutionStackName`, not both
  evidence: stated
  source: [cfn]
  bad: {TemplateName: !Ref Template}

- name: elasticbeanstalk-environment-name-format
  at: AWS::ElasticBeanstalk::Environment
  when: has(EnvironmentName)
  require: EnvironmentName matches '^[A-Za-z0-9][A-Za-z0-9-]*[A-Za-z0-9]$'
  message: "`EnvironmentName` {EnvironmentName} must be letters and digits, with `-` only inside"
  evidence: stated
  source: [cfn]
  bad: {EnvironmentName: my_shop}

- name: elasticbeanstalk-tier-name
  at: AWS::ElasticBeanstalk::Environment
  require: text(Tier.Name) in ['WebServer', 'Worker']
  message: the `Name` of a `Tier` must be `WebServer` or `Worker`
  evidence: stated
  source: [cfn]
  bad: {Tier: {Name: Web}}

- name: elasticbeanstalk-tier-type
  at: AWS::ElasticBeanstalk::Environment
  require: "text(Tier.Type) == {WebServer: 'Standard', Worker: 'SQS/HTTP'}[Tier.Name]"
  message: a `WebServer` tier has the `Type` `Standard`, and a `Worker` tier `SQS/HTTP`
  evidence: stated
  source: [cfn]
  good: {Tier: {Name: Worker, Type: SQS/HTTP}}
  bad: {Tier.Type: Standard}
