# Amazon RDS and Aurora.

resources:
  Database:
    Type: AWS::RDS::DBInstance
    Properties: {Engine: postgres, DBInstanceClass: db.m5.large, AllocatedStorage: "100", MasterUsername: ledger, ManageMasterUserPassword: true}
  Member:
    Type: AWS::RDS::DBInstance
    Properties: {Engine: aurora-postgresql, DBInstanceClass: db.r6g.large, DBClusterIdentifier: !Ref Cluster}
  Replica: {Type: AWS::RDS::DBInstance, Properties: {DBInstanceClass: db.m5.large, SourceDBInstanceIdentifier: !Ref Database}}
  Cluster: {Type: AWS::RDS::DBCluster, Properties: {Engine: aurora-postgresql, MasterUsername: ledger, ManageMasterUserPassword: true}}
  MultiAzCluster:
    Type: AWS::RDS::DBCluster
    Properties: {Engine: postgres, DBClusterInstanceClass: db.m6gd.large, AllocatedStorage: 100, StorageType: io1, Iops: 1000, MasterUsername: ledger, ManageMasterUserPassword: true}
  Clone: {Type: AWS::RDS::DBCluster, Properties: {Engine: aurora-postgresql, SourceDBClusterIdentifier: live, UseLatestRestorableTime: true}}
  Global: {Type: AWS::RDS::GlobalCluster, Properties: {SourceDBClusterIdentifier: !Ref Cluster}}
  Subnets: {Type: AWS::RDS::DBSubnetGroup, Properties: {DBSubnetGroupDescription: ledger, SubnetIds: [!Ref SubnetA, !Ref SubnetB]}}
  Tuning: {Type: AWS::RDS::DBParameterGroup, Properties: {Description: ledger, Family: postgres16}}
  ClusterTuning: {Type: AWS::RDS::DBClusterParameterGroup, Properties: {Description: ledger, Family: aurora-postgresql16, Parameters: {timezone: UTC}}}
  Options: {Type: AWS::RDS::OptionGroup, Properties: {EngineName: mysql, MajorEngineVersion: "8.4", OptionGroupDescription: ledger}}
  Events: {Type: AWS::RDS::EventSubscription, Properties: {SnsTopicArn: !Ref Topic, SourceType: db-cluster}}
  Proxy:
    Type: AWS::RDS::DBProxy
    Properties:
      DBProxyName: ledger
      EngineFamily: POSTGRESQL
      RoleArn: arn:aws:iam::123456789012:role/proxy
      VpcSubnetIds: [!Ref SubnetA, !Ref SubnetB]
      Auth: [{AuthScheme: SECRETS, SecretArn: "arn:aws:secretsmanager:us-east-1:123456789012:secret:ledger-AbCdEf"}]
  Targets: {Type: AWS::RDS::DBProxyTargetGroup, Properties: {DBProxyName: !Ref Proxy, TargetGroupName: default}}
  Shards: {Type: AWS::RDS::DBShardGroup, Properties: {DBClusterIdentifier: ledger, MaxACU: 32}}
  Feed:
    Type: AWS::RDS::Integration
    Properties: {SourceArn: "arn:aws:rds:us-east-1:123456789012:cluster:ledger", TargetArn: "arn:aws:redshift:us-east-1:123456789012:namespace:01234567-89ab-cdef-0123-456789abcdef"}

places:
  databases: [AWS::RDS::DBInstance, AWS::RDS::DBCluster]
  passwords: [AWS::RDS::DBInstance MasterUserPassword, AWS::RDS::DBCluster MasterUserPassword, AWS::DocDB::DBCluster MasterUserPassword]

define:
  engine: lower(Engine)
  engine_starts(prefixes): any(Engine, e => lower(e) starts prefixes)
  is_postgres: engine in ['postgres', 'aurora-postgresql']
  is_mysql: engine in ['mysql', 'mariadb', 'aurora-mysql']
  is_aurora: engine in ['aurora-mysql', 'aurora-postgresql']
  is_multi_az: engine in ['mysql', 'postgres']
  # An instance that is no member, replica or restore inherits nothing.
  has_no_origin: count_set(DBClusterIdentifier, DBSnapshotIdentifier, DBClusterSnapshotIdentifier, SourceDBInstanceIdentifier, SourceDBClusterIdentifier, SourceDbiResourceId, SourceDBInstanceAutomatedBackupsArn) == 0
  is_new: has_no_origin && !engine_starts(['aurora', 'custom-'])
  is_new_cluster: count_set(SnapshotIdentifier, SourceDBClusterIdentifier, SourceDbClusterResourceId, ReplicationSourceIdentifier, GlobalClusterIdentifier) == 0
  cluster: target(DBClusterIdentifier, 'AWS::RDS::DBCluster')
  joins_new_cluster: has(DBClusterIdentifier) && !has(cluster.SnapshotIdentifier) && !has(cluster.SourceDBClusterIdentifier)
  has_login: has(MasterUserPassword) || ManageMasterUserPassword || has(MasterUserAuthenticationType)
  is_monitored: MonitoringInterval is [1, 5, 10, 15, 30, 60]
  family_of(engine): "engine starts 'aurora' ? engine : before(engine, '-')"
  # The reference says 16 for MySQL, but the service takes 32.
  longest_user: "{mysql: 32, mariadb: 16, db2: 16, oracle: 30, postgres: 63, 'aurora-postgresql': 63, sqlserver: 128}[family_of(engine)]"
  longest_password: "{mysql: 41, mariadb: 41, db2: 255, oracle: 30, postgres: 128, sqlserver: 128}[family_of(engine)]"
  log_types: >-
    {postgres: ['postgresql', 'upgrade'], 'aurora-postgresql': ['postgresql', 'instance'],
    mysql: ['audit', 'error', 'general', 'slowquery'], mariadb: ['audit', 'error', 'general', 'slowquery'],
    'aurora-mysql': ['audit', 'error', 'general', 'slowquery', 'instance'], sqlserver: ['agent', 'error'],
    oracle: ['alert', 'audit', 'listener', 'trace', 'oemagent'], db2: ['diag.log', 'notify.log']}[family_of(engine)]
  is_identifier(name): name matches '^[A-Za-z](-?[A-Za-z0-9])*$'

constraints:
- name: rds-backup-window-format
  at: databases
  require: is_daily(PreferredBackupWindow)
  message: "`PreferredBackupWindow` is {PreferredBackupWindow}, and must have the form `03:00-04:00`"
  evidence: recorded
  source: [pf:rds-backup-window-format, aws:AmazonRDS/latest/APIReference/API_CreateDBInstance.html]
  good: {PreferredBackupWindow: "03:00-04:00"}
  bad: {PreferredBackupWindow: 3am-4am}

- name: rds-backup-window-too-short
  at: databases
  when: is_daily(PreferredBackupWindow)
  require: daily_length(PreferredBackupWindow) >= 30
  message: "`PreferredBackupWindow` lasts {daily_length(PreferredBackupWindow)} minutes, and needs at least 30"
  evidence: recorded
  source: [pf:rds-backup-window-duration, aws:AmazonRDS/latest/APIReference/API_CreateDBInstance.html]
  aws: Backup window must be at least 30 minutes
  good: {PreferredBackupWindow: "23:45-00:15"}
  bad: {PreferredBackupWindow: "03:00-03:15"}

- name: rds-maintenance-window-format
  at: databases
  require: is_weekly(PreferredMaintenanceWindow)
  message: "`PreferredMaintenanceWindow` is {PreferredMaintenanceWindow}, and must have the form `sun:05:00-sun:06:00`"
  evidence: stated
  source: api:rds/CreateDBInstanceMessage
  good: {PreferredMaintenanceWindow: "Sun:05:00-Sun:06:00"}
  bad: {PreferredMaintenanceWindow: "05:00-06:00"}

- name: rds-maintenance-window-too-short
  at: databases
  when: is_weekly(PreferredMaintenanceWindow)
  require: weekly_length(PreferredMaintenanceWindow) >= 30
  message: "`PreferredMaintenanceWindow` lasts {weekly_length(PreferredMaintenanceWindow)} minutes, and needs at least 30"
  evidence: stated
  source: cfn
  good: {PreferredMaintenanceWindow: "sat:23:45-sun:00:15"}
  bad: {PreferredMaintenanceWindow: "sun:05:00-sun:05:15"}

- name: rds-windows-overlap
  at: databases
  when: is_daily(PreferredBackupWindow) && is_weekly(PreferredMaintenanceWindow)
  require: "!windows_overlap(PreferredBackupWindow, PreferredMaintenanceWindow)"
  message: "`PreferredBackupWindow` {PreferredBackupWindow} overlaps `PreferredMaintenanceWindow` {PreferredMaintenanceWindow}"
  evidence: recorded
  source: [pf:rds-window-overlap, aws:AmazonRDS/latest/APIReference/API_CreateDBInstance.html]
  aws: The backup window and maintenance window must not overlap
  good: {PreferredBackupWindow: "03:00-04:00", PreferredMaintenanceWindow: "sun:04:00-sun:05:00"}
  bad: {PreferredMaintenanceWindow: "sun:03:30-sun:04:30"}

- name: rds-port-range
  at: databases
  require: Port between 1150 and 65535
  message: "`Port` is {Port}, and must be from 1150 to 65535"
  evidence: recorded
  source: [pf:rds-port-range, aws:AmazonRDS/latest/APIReference/API_CreateDBInstance.html]
  aws: "Valid range is: 1150-65535"
  good: {Port: 65535}
  bad: {Port: 65536}

- name: rds-monitoring-interval
  at: databases
  require: MonitoringInterval in [0, 1, 5, 10, 15, 30, 60]
  message: "`MonitoringInterval` is {MonitoringInterval}, and must be 0, 1, 5, 10, 15, 30 or 60"
  evidence: recorded
  source: [pf:rds-monitoring-interval-values, cfn]
  aws: Invalid monitoring interval, please enter a value in
  good: {MonitoringInterval: 0}
  bad: {MonitoringInterval: 20}

- name: rds-password-managed-and-given
  at: databases
  when: ManageMasterUserPassword
  require: "!has(MasterUserPassword)"
  message: "`MasterUserPassword` cannot be used with `ManageMasterUserPassword: true`"
  evidence: recorded
  source: [pf:rds-manage-master-password-exclusive, cfn]
  aws: MasterUserPassword and ManageMasterUserPassword are mutually exclusive
  good: {}
  bad: {MasterUserPassword: "<a*12>"}

- name: rds-secret-key-needs-managed-password
  at: databases
  when: has(MasterUserSecret.KmsKeyId)
  require: ManageMasterUserPassword
  message: "`MasterUserSecret` needs `ManageMasterUserPassword: true`"
  evidence: stated
  source: api:rds/CreateDBInstanceMessage
  good: {MasterUserSecret: {KmsKeyId: !Ref Key}}
  bad: {ManageMasterUserPassword: ~, MasterUserPassword: "<a*12>"}

- name: rds-user-name-reserved
  rule: database-credentials
  at: databases
  require: lower(MasterUsername) != 'rdsadmin' && !(is_postgres && lower(MasterUsername) in ['admin', 'user', 'public'])
  message: "{MasterUsername} is a reserved word for this engine, so it cannot be the `MasterUsername`"
  point: MasterUsername
  evidence: recorded
  source: [pf:rds-master-username-reserved, cfn]
  good: {}
  bad: {MasterUsername: rdsadmin}

- name: rds-user-name-length
  at: databases
  require: len(MasterUsername) <= longest_user
  message: "`MasterUsername` has {len(MasterUsername)} characters, and {Engine} takes at most {longest_user}"
  evidence: recorded
  source: [pf:rds-master-username-length, cfn, "https://github.com/floci-io/floci/pull/3730"]
  good: {Engine: mysql, MasterUsername: "<a*32>"}
  bad: {MasterUsername: "<a*64>"}

- name: rds-insights-retention
  rule: invalid-value
  at: databases
  checked_by: rule
  message: "`PerformanceInsightsRetentionPeriod` must be 7, 731, or a multiple of 31 up to 713"
  evidence: recorded
  source: [pf:rds-pi-retention-period, cfn]
  aws: Invalid Performance Insights retention period
  good: {EnablePerformanceInsights: true, PerformanceInsightsRetentionPeriod: 62}
  bad: {PerformanceInsightsRetentionPeriod: 30}

- name: rds-lifecycle-support-unknown
  at: databases
  require: lower(EngineLifecycleSupport) in ['open-source-rds-extended-support', 'open-source-rds-extended-support-disabled']
  message: "`EngineLifecycleSupport` is {EngineLifecycleSupport}, and must be `open-source-rds-extended-support` or `open-source-rds-extended-support-disabled`"
  evidence: stated
  source: cfn
  good: {EngineLifecycleSupport: open-source-rds-extended-support}
  bad: {EngineLifecycleSupport: disabled}

- name: rds-network-type-unknown
  at: databases
  require: lower(NetworkType) in ['ipv4', 'dual']
  message: "`NetworkType` is {NetworkType}, and must be `IPV4` or `DUAL`"
  evidence: stated
  source: cfn
  good: {NetworkType: IPV4}
  bad: {NetworkType: IPV6}

- name: rds-dual-stack-needs-ipv6-subnets
  at: databases
  when: upper(NetworkType) == 'DUAL'
  require: all(target(DBSubnetGroupName, 'AWS::RDS::DBSubnetGroup').SubnetIds, s => has(target(s, 'AWS::EC2::Subnet').Ipv6CidrBlock) || has(target(s, 'AWS::EC2::Subnet').Ipv6IpamPoolId) || has(referrers(s, 'AWS::EC2::SubnetCidrBlock')))
  message: "`NetworkType: DUAL` needs an IPv6 range in every subnet of the subnet group"
  evidence: stated
  source: cfn
  good: {DBSubnetGroupName: !Ref Subnets}
  bad: {NetworkType: DUAL}

- name: rds-key-in-other-region
  at: databases
  require: in_this_region(KmsKeyId)
  message: "`KmsKeyId` is in {arn_region(KmsKeyId)}, and must be in {region}"
  evidence: stated
  source: cfn
  good: {StorageEncrypted: true}
  bad: {KmsKeyId: "arn:aws:kms:eu-west-1:123456789012:key/01234567-89ab-cdef-0123-456789abcdef"}

- name: rds-log-type-of-other-engine
  at: databases
  when: has(log_types)
  require: all(EnableCloudwatchLogsExports, log => log == 'iam-db-auth-error' || log in log_types)
  message: "{Engine} exports only {log_types}"
  level: warning
  evidence: recorded
  source: [pf:rds-logs-exports-engine, cfn]
  aws: You cannot use the log types
  good: {EnableCloudwatchLogsExports: [postgresql]}
  bad: {EnableCloudwatchLogsExports: [slowquery]}

- name: rds-password-too-short
  rule: database-credentials
  at: passwords
  when: has(it)
  require: len(it) >= 8
  message: "`MasterUserPassword` needs at least 8 characters"
  evidence: recorded
  source: [pf:rds-password-valid, aws:AmazonRDS/latest/APIReference/API_CreateDBInstance.html]
  good: {ManageMasterUserPassword: ~, MasterUserPassword: "<a*12>"}
  bad: {MasterUserPassword: "<a*7>"}

- name: rds-password-characters
  rule: database-credentials
  at: passwords
  require: it not matches '[/@" ]'
  message: '`MasterUserPassword` cannot contain `/`, `@`, `"` or a space'
  evidence: recorded
  source: [pf:rds-password-valid, aws:AmazonRDS/latest/APIReference/API_CreateDBInstance.html]
  good: {ManageMasterUserPassword: ~, MasterUserPassword: "<a*12>"}
  bad: {MasterUserPassword: "<a@*6>"}

- name: rds-generated-password-characters
  rule: database-credentials
  id: WP5423
  at: passwords
  checked_by: code
  message: the secret may generate a character that `MasterUserPassword` cannot contain
  level: warning
  evidence: recorded
  source: [pf:rds-password-valid, aws:AmazonRDS/latest/APIReference/API_CreateDBInstance.html]
  good: {ManageMasterUserPassword: ~, MasterUserPassword=: !Sub "{{resolve:secretsmanager:${Login}}}", +Login: {Type: AWS::SecretsManager::Secret, Properties: {GenerateSecretString: {ExcludePunctuation: true}}}}
  bad: {+Login: {GenerateSecretString: {ExcludePunctuation: false}}}

- name: rds-database-name-format
  rule: database-name
  at: ["AWS::RDS::DBInstance DBName", "AWS::RDS::DBCluster DatabaseName"]
  require: it matches '^[A-Za-z][A-Za-z0-9_$]*$'
  message: the database name {it} must begin with a letter, and go on with letters, digits and underscores
  evidence: recorded
  source: [pf:rds-dbname-format, aws:AmazonRDS/latest/APIReference/API_CreateDBInstance.html]
  good: {DBName: ledger_live}
  bad: {DBName: 1ledger}

- name: rds-database-name-reserved
  rule: database-credentials
  at: databases
  require: "!(is_postgres && lower(DBName ?? DatabaseName) in ['database', 'db', 'user', 'default', 'template0', 'template1']) && !(is_mysql && lower(DBName ?? DatabaseName) in ['database', 'mysql', 'default'])"
  message: "{DBName ?? DatabaseName} is a reserved word for this engine, so it cannot name the database"
  point: DBName ?? DatabaseName
  evidence: documented
  source: [cfn, https://github.com/cloudtools/troposphere/issues/1146]
  good: {DBName: ledger}
  bad: {DBName: database}

- name: rds-database-name-length
  at: databases
  when: is_postgres || is_mysql
  require: "len(DBName ?? DatabaseName) <= (is_postgres ? 63 : 64)"
  message: "the database name has {len(DBName ?? DatabaseName)} characters, and {Engine} takes at most {is_postgres ? 63 : 64}"
  evidence: stated
  source: cfn
  good: {DBName: ledger}
  bad: {DBName: "<a*64>"}

- name: rds-zone-with-multi-az
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: MultiAZ
  require: "!has(AvailabilityZone)"
  message: "`AvailabilityZone` cannot be used with `MultiAZ: true`"
  evidence: recorded
  source: [pf:rds-multiaz-availability-zone, cfn]
  good: {MultiAZ: true}
  bad: {AvailabilityZone: us-east-1a}

- name: rds-monitoring-needs-role
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: is_monitored && !has(DBClusterIdentifier)
  require: has(MonitoringRoleArn)
  message: enhanced monitoring needs a `MonitoringRoleArn`
  evidence: recorded
  source: [pf:rds-monitoring-role-required, cfn]
  good: {}
  bad: {MonitoringInterval: 60}

- name: rds-monitoring-role-needs-interval
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: MonitoringInterval == 0
  require: "!has(MonitoringRoleArn)"
  message: a `MonitoringRoleArn` needs a `MonitoringInterval` above 0
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterMonitoring.py]
  good: {MonitoringInterval: 0}
  bad: {MonitoringRoleArn: "arn:aws:iam::123456789012:role/monitor"}

- name: rds-two-kinds-of-security-groups
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: has(VPCSecurityGroups)
  require: "!has(DBSecurityGroups)"
  message: "`DBSecurityGroups` cannot be used with `VPCSecurityGroups`"
  evidence: stated
  source: cfn
  good: {VPCSecurityGroups: [!Ref SecurityGroup]}
  bad: {DBSecurityGroups: [ledger]}

- name: rds-sql-server-with-database-name
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: engine starts 'sqlserver-'
  require: "!has(DBName)"
  message: SQL Server takes no `DBName`
  evidence: recorded
  source: [pf:rds-sqlserver-dbname-null, cfn]
  good: {Engine: sqlserver-se}
  bad: {DBName: ledger}

- name: rds-aurora-instance-needs-cluster
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: engine starts 'aurora-'
  require: "!has_no_origin"
  message: an Aurora instance needs the `DBClusterIdentifier` of its cluster
  evidence: recorded
  source: [https://github.com/crossplane-contrib/provider-aws/issues/1164, https://github.com/cloudtools/troposphere/issues/1006]
  base: Member
  good: {}
  bad: {DBClusterIdentifier: ~}

- name: rds-instance-needs-engine
  at: AWS::RDS::DBInstance
  when: has_no_origin
  require: has(Engine)
  message: a new instance needs an `Engine`
  evidence: stated
  source: cfn
  good: {}
  bad: {Engine: ~}

- name: rds-replica-mode-unknown
  rule: database-instance-settings
  id: E3721
  at: AWS::RDS::DBInstance
  when: engine starts ['oracle', 'custom-oracle', 'db2']
  require: ReplicaMode in ['mounted', 'open-read-only']
  message: "`ReplicaMode` must be `mounted` or `open-read-only`"
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbInstanceReplicaMode.py]
  good: {Engine: oracle-ee, ReplicaMode: mounted}
  bad: {ReplicaMode: read-only}

- name: rds-replica-mode-ignored
  rule: database-instance-settings
  id: W3699
  at: AWS::RDS::DBInstance
  when: engine not starts ['oracle', 'custom-oracle', 'db2']
  require: "!has(ReplicaMode)"
  message: "`ReplicaMode` applies only to Oracle and Db2"
  evidence: stated
  source: https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbInstanceReplicaModeIgnored.py
  good: {}
  bad: {ReplicaMode: mounted}

- name: rds-sql-server-reserved-port
  at: AWS::RDS::DBInstance
  when: engine starts 'sqlserver-'
  require: Port not in [1234, 1434, 3260, 3343, 3389, 47001, 49152, 49153, 49154, 49155, 49156]
  message: SQL Server reserves the `Port` {Port}
  evidence: recorded
  source: [pf:rds-sqlserver-reserved-port, cfn]
  aws: is reserved for this configuration
  good: {Engine: sqlserver-se}
  bad: {Port: "3389"}

- name: rds-option-group-of-other-engine
  at: AWS::RDS::DBInstance
  require: family_of(lower(target(OptionGroupName, 'AWS::RDS::OptionGroup').EngineName)) == family_of(engine)
  message: the option group is for {target(OptionGroupName, 'AWS::RDS::OptionGroup').EngineName}, but `Engine` is {Engine}
  evidence: recorded
  source: [pf:rds-option-group-engine, cfn]
  good: {Engine: mysql, OptionGroupName: !Ref Options}
  bad: {Engine: postgres}

- name: rds-parameter-group-family
  rule: database-groups
  at: AWS::RDS::DBInstance
  checked_by: code
  message: the parameter group is of another family than the engine's version
  evidence: recorded
  source: [pf:rds-parameter-group-family-engine, cfn]
  good: {EngineVersion: "16", DBParameterGroupName: !Ref Tuning}
  bad: {+Tuning: {Family: postgres15}}

- name: rds-parameter-group-type
  rule: database-groups
  at: AWS::RDS::DBInstance
  checked_by: code
  message: instances and clusters each have their own type of parameter group
  evidence: documented
  source: [cfn, api:rds/DBParameterGroupNotFoundFault]
  good: {DBParameterGroupName: !Ref Tuning}
  bad: {DBParameterGroupName: !Ref ClusterTuning}

- name: rds-parameter-group-of-other-engine
  at: AWS::RDS::DBInstance
  when: "!has(EngineVersion) && engine != 'aurora'"
  require: lower(target(DBParameterGroupName, 'AWS::RDS::DBParameterGroup').Family) starts engine
  message: the parameter group's `Family` is not one of {Engine}
  evidence: recorded
  source: [pf:rds-parameter-group-family-engine, cfn]
  good: {DBParameterGroupName: !Ref Tuning}
  bad: {Engine: mysql}

- name: rds-zone-in-other-region
  at: AWS::RDS::DBInstance
  when: is_literal(AvailabilityZone)
  require: AvailabilityZone starts region
  message: "`AvailabilityZone` {AvailabilityZone} is not in {region}"
  evidence: stated
  source: cfn
  good: {AvailabilityZone: us-east-1a}
  bad: {AvailabilityZone: eu-west-1a}

- name: rds-domain-name-length
  at: AWS::RDS::DBInstance
  require: len(DomainFqdn) <= 64
  message: "`DomainFqdn` has {len(DomainFqdn)} characters, and may have at most 64"
  evidence: stated
  source: cfn
  good: {DomainFqdn: "<a*64>"}
  bad: {DomainFqdn: "<a*65>"}

- name: rds-domain-unit-length
  at: AWS::RDS::DBInstance
  require: len(DomainOu) <= 64
  message: "`DomainOu` has {len(DomainOu)} characters, and may have at most 64"
  evidence: stated
  source: cfn
  good: {DomainOu: "<a*64>"}
  bad: {DomainOu: "<a*65>"}

- name: rds-domain-server-count
  at: AWS::RDS::DBInstance
  when: has(DomainDnsIps)
  require: size(DomainDnsIps) == 2
  message: "`DomainDnsIps` needs exactly two addresses"
  evidence: stated
  source: cfn
  good: {DomainDnsIps: ["10.0.0.<2..3>"]}
  bad: {DomainDnsIps: [10.0.0.2]}

- name: rds-domain-on-mariadb
  at: AWS::RDS::DBInstance
  when: engine == 'mariadb'
  require: "!has(Domain)"
  message: MariaDB cannot join a `Domain`
  evidence: documented
  source: [cfn, cdk:aws-rds/lib/instance-engine]
  good: {Engine: mariadb}
  bad: {Domain: d-0123456789}

- name: rds-two-snapshots
  at: AWS::RDS::DBInstance
  when: has(DBSnapshotIdentifier)
  require: "!has(DBClusterSnapshotIdentifier)"
  message: "`DBClusterSnapshotIdentifier` cannot be used with `DBSnapshotIdentifier`"
  evidence: documented
  source: [cfn, cdk:aws-rds/lib/instance]
  good: {DBSnapshotIdentifier: last, MasterUsername: ~}
  bad: {DBClusterSnapshotIdentifier: last}

- name: rds-restore-time-and-latest
  at: AWS::RDS::DBInstance
  when: UseLatestRestorableTime
  require: "!has(RestoreTime)"
  message: "`RestoreTime` cannot be used with `UseLatestRestorableTime: true`"
  evidence: stated
  source: cfn
  base: Replica
  good: {UseLatestRestorableTime: true}
  bad: {RestoreTime: "2030-01-01T00:00:00Z"}

- name: rds-replica-of-instance-and-cluster
  at: AWS::RDS::DBInstance
  when: has(SourceDBInstanceIdentifier)
  require: "!has(SourceDBClusterIdentifier)"
  message: "`SourceDBClusterIdentifier` cannot be used with `SourceDBInstanceIdentifier`"
  evidence: stated
  source: cfn
  base: Replica
  good: {SourceDBInstanceIdentifier: !Ref Database}
  bad: {SourceDBClusterIdentifier: live}

- name: rds-replica-from-snapshot
  at: AWS::RDS::DBInstance
  when: has(SourceDBInstanceIdentifier)
  require: "!has(DBSnapshotIdentifier)"
  message: "`DBSnapshotIdentifier` cannot be used with `SourceDBInstanceIdentifier`"
  evidence: stated
  source: cfn
  base: Replica
  good: {SourceDBInstanceIdentifier: !Ref Database}
  bad: {DBSnapshotIdentifier: last}

- name: rds-replica-of-aurora-instance
  at: AWS::RDS::DBInstance
  require: target(SourceDBInstanceIdentifier, 'AWS::RDS::DBInstance').Engine not starts 'aurora'
  message: an Aurora instance cannot be a `SourceDBInstanceIdentifier`
  help: add the replica to the cluster, with `DBClusterIdentifier`
  evidence: stated
  source: cfn
  base: Replica
  good: {}
  bad: {SourceDBInstanceIdentifier: !Ref Member}

- name: rds-replica-source-without-backups
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: "!has(RestoreTime) && !has(UseLatestRestorableTime)"
  require: target(SourceDBInstanceIdentifier, 'AWS::RDS::DBInstance').BackupRetentionPeriod != 0
  message: "{target(SourceDBInstanceIdentifier, 'AWS::RDS::DBInstance')} has automated backups disabled, so it cannot have a read replica"
  help: give it a `BackupRetentionPeriod` above 0
  evidence: stated
  source: cfn
  base: Replica
  good: {}
  bad: {+Database: {BackupRetentionPeriod: 0}}

- name: rds-replica-source-cluster-region
  at: AWS::RDS::DBInstance
  require: in_this_region(SourceDBClusterIdentifier)
  message: "`SourceDBClusterIdentifier` is in {arn_region(SourceDBClusterIdentifier)}, and must be in {region}"
  evidence: stated
  source: cfn
  base: Replica
  good: {}
  bad: {SourceDBInstanceIdentifier: ~, SourceDBClusterIdentifier: "arn:aws:rds:eu-west-1:123456789012:cluster:live"}

- name: rds-remote-replica-needs-key
  at: AWS::RDS::DBInstance
  when: StorageEncrypted && !in_this_region(SourceDBInstanceIdentifier)
  require: has(KmsKeyId)
  message: an encrypted replica in another region than its source needs `KmsKeyId`
  evidence: stated
  source: cfn
  base: Replica
  good: {SourceDBInstanceIdentifier=: "arn:aws:rds:eu-west-1:123456789012:db:live"}
  bad: {StorageEncrypted: true}

- name: rds-replicated-backup-retention
  at: AWS::RDS::DBInstance
  require: AutomaticBackupReplicationRetentionPeriod between 0 and 35
  message: "`AutomaticBackupReplicationRetentionPeriod` is {AutomaticBackupReplicationRetentionPeriod}, and must be from 0 to 35"
  evidence: stated
  source: cfn
  good: {AutomaticBackupReplicationRetentionPeriod: 35}
  bad: {AutomaticBackupReplicationRetentionPeriod: 36}

- name: rds-backup-target-unknown
  at: AWS::RDS::DBInstance
  require: lower(BackupTarget) in ['region', 'outposts', 'local']
  message: "`BackupTarget` is {BackupTarget}, and must be `region`, `outposts` or `local`"
  evidence: stated
  source: cfn
  good: {BackupTarget: region}
  bad: {BackupTarget: s3}

- name: rds-custom-engine-needs-profile
  at: AWS::RDS::DBInstance
  when: has_no_origin && engine starts 'custom-'
  require: has(CustomIAMInstanceProfile)
  message: RDS Custom needs `CustomIAMInstanceProfile`
  evidence: stated
  source: cfn
  good: {}
  bad: {Engine: custom-sqlserver-se}

- name: rds-custom-profile-name
  at: AWS::RDS::DBInstance
  when: "!is_arn(CustomIAMInstanceProfile)"
  require: CustomIAMInstanceProfile starts 'AWSRDSCustom'
  message: the name in `CustomIAMInstanceProfile` must begin with `AWSRDSCustom`
  evidence: stated
  source: cfn
  good: {CustomIAMInstanceProfile: AWSRDSCustomLedger}
  bad: {CustomIAMInstanceProfile: ledger}

- name: rds-instance-needs-storage
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: is_new && has(Engine)
  require: has(AllocatedStorage)
  message: a new instance needs `AllocatedStorage`
  evidence: recorded
  source: https://github.com/awsdocs/aws-cloudformation-user-guide/pull/532
  good: {}
  bad: {AllocatedStorage: ~}

- name: rds-instance-needs-user
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: is_new && has(Engine)
  require: has(MasterUsername)
  message: a new instance needs a `MasterUsername`
  evidence: recorded
  source: https://github.com/awsdocs/aws-cloudformation-user-guide/issues/953
  good: {}
  bad: {MasterUsername: ~}

- name: rds-instance-needs-password
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: is_new && has(MasterUsername)
  require: has_login
  message: "the master user needs a `MasterUserPassword`, or `ManageMasterUserPassword: true`"
  evidence: recorded
  source: https://github.com/crossplane-contrib/provider-aws/issues/1164
  good: {}
  bad: {ManageMasterUserPassword: ~}

- name: rds-provisioned-storage-needs-iops
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: is_new && StorageType in ['io1', 'io2']
  require: has(Iops)
  message: provisioned storage needs `Iops`
  evidence: recorded
  source: [pf:rds-iops-required, aws:AmazonRDS/latest/APIReference/API_CreateDBInstance.html]
  aws: requires iops to be specified
  good: {StorageType: io1, Iops: 1000}
  bad: {Iops: ~}

- name: rds-throughput-needs-gp3
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: is_new && StorageType in ['gp2', 'standard', 'io1', 'io2']
  require: "!has(StorageThroughput) || StorageThroughput == 0"
  message: "`StorageThroughput` needs the `StorageType` `gp3`"
  evidence: recorded
  source: [pf:rds-storage-throughput-gp3-only, cfn]
  aws: You can't specify storage throughput for storage type
  good: {StorageType: gp2}
  bad: {StorageThroughput: 500}

- name: rds-key-needs-encryption
  rule: database-instance-settings
  id: E3720
  at: AWS::RDS::DBInstance
  when: is_new && !StorageEncrypted && has(Engine)
  require: "!has(KmsKeyId)"
  message: "a `KmsKeyId` needs `StorageEncrypted: true`"
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbInstanceKmsKeyStorageEncrypted.py]
  good: {KmsKeyId: !Ref Key, StorageEncrypted: true}
  bad: {StorageEncrypted: ~}

- name: rds-storage-limit-below-size
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: is_new && MaxAllocatedStorage > 0
  require: MaxAllocatedStorage >= AllocatedStorage
  message: "`MaxAllocatedStorage` ({MaxAllocatedStorage}) is less than `AllocatedStorage` ({AllocatedStorage})"
  evidence: recorded
  source: [pf:rds-max-allocated-storage, aws:AmazonRDS/latest/APIReference/API_CreateDBInstance.html]
  good: {MaxAllocatedStorage: 100}
  bad: {MaxAllocatedStorage: 50}

- name: rds-small-gp3-is-not-tunable
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: is_new && StorageType == 'gp3' && engine in ['mysql', 'mariadb', 'postgres'] && (Iops > 0 || StorageThroughput > 0)
  require: AllocatedStorage >= 400
  message: below 400 GiB, `gp3` storage takes neither `Iops` nor `StorageThroughput`
  evidence: recorded
  source: [pf:rds-gp3-iops-storage-threshold, aws:AmazonRDS/latest/UserGuide/CHAP_Storage.html]
  good: {StorageType: gp3}
  bad: {Iops: 3000}

- name: rds-small-oracle-gp3-is-not-tunable
  at: AWS::RDS::DBInstance
  when: is_new && StorageType == 'gp3' && engine starts 'oracle-' && (Iops > 0 || StorageThroughput > 0)
  require: AllocatedStorage >= 200
  message: below 200 GiB, Oracle's `gp3` storage takes neither `Iops` nor `StorageThroughput`
  evidence: stated
  source: https://github.com/cloudtools/troposphere/pull/2153
  good: {Engine: oracle-ee, StorageType: gp3}
  bad: {Iops: 3000}

- name: rds-gp3-too-small
  rule: database-instance-settings
  at: AWS::RDS::DBInstance
  when: is_new && StorageType == 'gp3'
  require: AllocatedStorage >= 20
  message: "`AllocatedStorage` must be at least 20 GiB for `gp3`"
  evidence: stated
  source: cfn
  good: {StorageType: gp3}
  bad: {AllocatedStorage: "10"}

- name: rds-provisioned-storage-too-small
  at: AWS::RDS::DBInstance
  when: is_new && StorageType in ['io1', 'io2'] && engine not starts 'sqlserver-'
  require: AllocatedStorage >= 100
  message: "`AllocatedStorage` is {AllocatedStorage}, and must be at least 100 GiB for {StorageType}"
  evidence: stated
  source: cfn
  good: {StorageType: io1, Iops: 1000}
  bad: {AllocatedStorage: "50"}

- name: rds-storage-too-large
  at: AWS::RDS::DBInstance
  when: is_new
  require: AllocatedStorage <= 65536
  message: "`AllocatedStorage` is {AllocatedStorage}, and may be at most 65536 GiB"
  evidence: stated
  source: cfn
  good: {}
  bad: {AllocatedStorage: "70000"}

- name: rds-iops-too-low
  at: AWS::RDS::DBInstance
  when: is_new && Iops > 0 && StorageType in ['io1', 'io2']
  require: Iops >= 1000
  message: "`Iops` is {Iops}, and must be at least 1000"
  evidence: stated
  source: cfn
  good: {StorageType: io1, Iops: 1000}
  bad: {Iops: 500}

- name: rds-iops-per-gib-too-high
  at: AWS::RDS::DBInstance
  when: is_new && StorageType == 'io1'
  require: Iops <= AllocatedStorage * 50
  message: "`Iops` is {Iops}, but `io1` takes at most 50 for each of the {AllocatedStorage} GiB"
  evidence: recorded
  source: [pf:rds-io1-iops-ratio, aws:AmazonRDS/latest/UserGuide/CHAP_Storage.html]
  aws: Invalid iops to storage (GiB) ratio
  good: {StorageType: io1, Iops: 5000}
  bad: {Iops: 6000}

- name: rds-iops-per-gib-too-low
  at: AWS::RDS::DBInstance
  when: is_new && StorageType == 'io1' && Iops > 0
  require: Iops * 2 >= AllocatedStorage
  message: "`Iops` is {Iops}, but `io1` needs at least one for every two of the {AllocatedStorage} GiB"
  evidence: stated
  source: cfn
  good: {StorageType: io1, Iops: 1000}
  bad: {AllocatedStorage: "4000"}

- name: rds-throughput-limit
  at: AWS::RDS::DBInstance
  when: is_new && StorageType == 'gp3'
  require: StorageThroughput <= 4000
  message: "`StorageThroughput` is {StorageThroughput}, and may be at most 4000"
  evidence: recorded
  source: [pf:rds-storage-throughput-max, cfn]
  aws: Invalid storage throughput value for engine name
  good: {StorageType: gp3, AllocatedStorage: "400", Iops: 32000, StorageThroughput: 4000}
  bad: {StorageThroughput: 4001}

- name: rds-throughput-per-iops
  at: AWS::RDS::DBInstance
  when: is_new && StorageType == 'gp3' && Iops > 0
  require: StorageThroughput * 4 <= Iops
  message: "`StorageThroughput` ({StorageThroughput}) may be at most a quarter of `Iops` ({Iops})"
  evidence: stated
  source: cdk:aws-rds/lib/instance
  good: {StorageType: gp3, AllocatedStorage: "400", Iops: 12000, StorageThroughput: 3000}
  bad: {StorageThroughput: 3500}

# A warning, since an instance that has it already can still be updated.
- name: rds-magnetic-storage-retired
  at: AWS::RDS::DBInstance
  when: is_new
  require: StorageType != 'standard'
  message: "RDS creates no instances with `StorageType: standard` any more"
  help: write `gp3`
  level: warning
  evidence: recorded
  source: [pf:rds-magnetic-storage-deprecated, cfn]
  aws: because magnetic storage is deprecated
  good: {StorageType: gp3}
  bad: {StorageType: standard}

- name: rds-storage-type-unknown
  at: AWS::RDS::DBInstance
  when: is_new
  require: lower(StorageType) in ['gp3', 'gp2', 'io1', 'io2', 'standard']
  message: "`StorageType` is {StorageType}, and must be `gp3`, `gp2`, `io1`, `io2` or `standard`"
  evidence: stated
  source: cfn
  good: {StorageType: gp3}
  bad: {StorageType: st1}

- name: rds-backup-retention-limit
  rule: database-instance-settings
  id: E3719
  at: AWS::RDS::DBInstance
  when: is_new
  require: BackupRetentionPeriod <= 35
  message: "`BackupRetentionPeriod` must be at most 35 days"
  evidence: recorded
  source: [pf:rds-backup-retention-range, aws:AmazonRDS/latest/APIReference/API_CreateDBInstance.html]
  aws: Retention period must be between 0 and 35
  good: {BackupRetentionPeriod: 35}
  bad: {BackupRetentionPeriod: 36}

- name: rds-character-set-of-other-engine
  at: AWS::RDS::DBInstance
  when: is_new && engine not starts ['oracle-', 'sqlserver-']
  require: "!has(CharacterSetName)"
  message: "{Engine} takes no `CharacterSetName`"
  evidence: recorded
  source: [pf:rds-character-set-engine, cfn]
  aws: You tried to modify the character set
  good: {}
  bad: {CharacterSetName: UTF8}

- name: rds-time-zone-of-other-engine
  at: AWS::RDS::DBInstance
  when: is_new && engine not starts ['db2-', 'sqlserver-']
  require: "!has(Timezone)"
  message: only Db2 and SQL Server take `Timezone`, not {Engine}
  evidence: recorded
  source: [pf:rds-timezone-engine, cfn]
  aws: You can't specify a time zone when you create a DB instance
  good: {}
  bad: {Timezone: UTC}

- name: rds-processor-features-of-other-engine
  at: AWS::RDS::DBInstance
  when: is_new && engine not starts ['oracle-', 'sqlserver-']
  require: "!has(ProcessorFeatures)"
  message: only Oracle and SQL Server take `ProcessorFeatures`, not {Engine}
  evidence: recorded
  source: [pf:rds-processor-features-engine, cfn]
  aws: is unavailable for this DB instance class
  good: {}
  bad: {ProcessorFeatures: [{Name: coreCount, Value: "1"}]}

- name: rds-iam-login-of-other-engine
  at: AWS::RDS::DBInstance
  when: is_new && engine starts ['oracle-', 'sqlserver-', 'db2-']
  require: "!EnableIAMDatabaseAuthentication"
  message: "{Engine} does not support `EnableIAMDatabaseAuthentication`"
  evidence: recorded
  source: [pf:rds-iam-auth-engine, cfn]
  aws: IAM Database Authentication is not supported for this configuration
  good: {Engine: sqlserver-se}
  bad: {EnableIAMDatabaseAuthentication: true}

- name: rds-iam-master-user-of-other-engine
  at: AWS::RDS::DBInstance
  when: is_new && engine starts ['oracle-', 'sqlserver-', 'db2-']
  require: MasterUserAuthenticationType != 'iam-db-auth'
  message: "{Engine} does not support `MasterUserAuthenticationType: iam-db-auth`"
  evidence: stated
  source: cfn
  good: {Engine: sqlserver-se}
  bad: {MasterUserAuthenticationType: iam-db-auth}

- name: rds-license-of-other-engine
  at: AWS::RDS::DBInstance
  when: is_new && is_postgres || is_mysql
  require: "lower(LicenseModel) == (is_postgres ? 'postgresql-license' : 'general-public-license')"
  message: "{Engine} needs the `LicenseModel` {is_postgres ? 'postgresql-license' : 'general-public-license'}"
  evidence: recorded
  source: [pf:rds-license-model-engine, cfn]
  aws: Valid license models are
  good: {LicenseModel: postgresql-license}
  bad: {LicenseModel: license-included}

- name: rds-open-license-of-commercial-engine
  at: AWS::RDS::DBInstance
  when: is_new && engine starts ['oracle-', 'sqlserver-', 'db2-']
  require: LicenseModel not in ['general-public-license', 'postgresql-license']
  message: "{Engine} does not come under the `LicenseModel` {LicenseModel}"
  evidence: stated
  source: cfn
  good: {Engine: sqlserver-se}
  bad: {LicenseModel: general-public-license}

- name: rds-lifecycle-support-of-other-engine
  at: AWS::RDS::DBInstance
  when: is_new && engine not in ['mysql', 'postgres']
  require: "!has(EngineLifecycleSupport)"
  message: only MySQL and PostgreSQL take `EngineLifecycleSupport`, not {Engine}
  evidence: stated
  source: [cfn, cdk:aws-rds/lib/instance]
  good: {EngineLifecycleSupport: open-source-rds-extended-support}
  bad: {Engine: mariadb}

- name: rds-insights-retention-needs-insights
  at: AWS::RDS::DBInstance
  when: is_new && has(PerformanceInsightsRetentionPeriod)
  require: EnablePerformanceInsights
  message: "`PerformanceInsightsRetentionPeriod` needs `EnablePerformanceInsights: true`"
  evidence: recorded
  source: [pf:rds-pi-retention-requires-enable, cfn]
  aws: To enable Performance Insights, EnablePerformanceInsights must be set to
  good: {PerformanceInsightsRetentionPeriod: 7, EnablePerformanceInsights: true}
  bad: {EnablePerformanceInsights: ~}

- name: rds-promotion-tier-needs-cluster
  at: AWS::RDS::DBInstance
  when: is_new
  require: "!has(PromotionTier)"
  message: "`PromotionTier` is only for a member of a cluster"
  evidence: recorded
  source: [pf:rds-promotion-tier-cluster-only, cfn]
  aws: You cannot set the promotion tier for a DB instance that is not part of
  good: {}
  bad: {PromotionTier: 2}

- name: rds-password-too-long
  at: AWS::RDS::DBInstance
  when: is_new
  require: len(MasterUserPassword) <= longest_password
  message: "`MasterUserPassword` may have at most {longest_password} characters for {Engine}"
  evidence: stated
  source: cfn
  good: {Engine: mysql, ManageMasterUserPassword: ~, MasterUserPassword: "<a*41>"}
  bad: {MasterUserPassword: "<a*42>"}

- name: rds-oracle-name-length
  at: AWS::RDS::DBInstance
  when: is_new && engine starts 'oracle-'
  require: len(DBName) <= 8
  message: Oracle's `DBName` may have at most 8 characters
  evidence: stated
  source: cfn
  good: {Engine: oracle-ee, DBName: LEDGER}
  bad: {DBName: LEDGERLIVE}

- name: rds-extra-volume-name
  at: AWS::RDS::DBInstance AdditionalStorageVolumes[*]
  require: upper(VolumeName) in ['RDSDBDATA2', 'RDSDBDATA3', 'RDSDBDATA4']
  message: "`VolumeName` must be `RDSDBDATA2`, `RDSDBDATA3` or `RDSDBDATA4`"
  evidence: stated
  source: cfn
  good: {Engine: oracle-ee, AdditionalStorageVolumes: [{VolumeName: rdsdbdata2, StorageType: gp3, AllocatedStorage: "200"}]}
  bad: {AdditionalStorageVolumes.0.VolumeName: data}

- name: rds-member-sets-cluster-property
  rule: database-instance-settings
  id: E3682
  at: AWS::RDS::DBInstance
  checked_by: code
  message: the property belongs on the DB cluster, not on a member instance
  evidence: recorded
  source: [https://github.com/ansible-collections/community.aws/issues/850, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbInstanceAuroraExclusive.py]
  base: Member
  good: {}
  bad: {DeletionProtection: true}

- name: rds-member-engine-differs
  rule: database-cluster-member
  at: AWS::RDS::DBInstance
  require: engine == lower(cluster.Engine)
  message: this instance's `Engine` is {Engine}, but its cluster's is {cluster.Engine}
  evidence: documented
  source: [https://github.com/hashicorp/terraform-provider-aws/pull/14037, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbInstanceClusterEngine.py]
  base: Member
  good: {}
  bad: {Engine: aurora-mysql}

- name: rds-member-encrypted-alone
  rule: database-cluster-member
  id: E3709
  at: AWS::RDS::DBInstance
  when: joins_new_cluster && !cluster.StorageEncrypted
  require: "!StorageEncrypted"
  message: this instance is encrypted, but {cluster} is not
  evidence: documented
  source: [api:rds/CreateDBInstanceMessage, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbInstanceClusterStorageEncrypted.py]
  base: Member
  good: {}
  bad: {StorageEncrypted: true}

- name: rds-serverless-member-needs-scaling
  rule: database-cluster-member
  id: EP5422
  at: AWS::RDS::DBInstance
  when: DBInstanceClass == 'db.serverless' && joins_new_cluster
  require: has(cluster.ServerlessV2ScalingConfiguration)
  message: "`db.serverless` needs a `ServerlessV2ScalingConfiguration` on {cluster}"
  point: DBInstanceClass
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/1153]
  base: Member
  good: {}
  bad: {DBInstanceClass: db.serverless}

- name: rds-member-subnet-group-differs
  at: AWS::RDS::DBInstance
  require: DBSubnetGroupName == cluster.DBSubnetGroupName
  message: "`DBSubnetGroupName` must be the same as the cluster's"
  evidence: stated
  source: cfn
  base: Member
  good: {DBSubnetGroupName: ledger, +Cluster: {DBSubnetGroupName: ledger}}
  bad: {DBSubnetGroupName: other}

- name: rds-member-insights-retention-differs
  at: AWS::RDS::DBInstance
  require: PerformanceInsightsRetentionPeriod == cluster.PerformanceInsightsRetentionPeriod
  message: "`PerformanceInsightsRetentionPeriod` must be the same as the cluster's"
  evidence: stated
  source: cdk:aws-rds/lib/cluster
  base: Member
  good: {EnablePerformanceInsights: true, +Cluster: {PerformanceInsightsEnabled: true, PerformanceInsightsRetentionPeriod: 7}}
  bad: {PerformanceInsightsRetentionPeriod: 31}

- name: rds-cluster-port-range
  rule: service-constraint
  at: AWS::RDS::DBCluster
  checked_by: rule
  message: a cluster's `Port` is from 1150 to 65535
  evidence: recorded
  source: [pf:rds-cluster-port-range, cfn]
  good: {Port: 5432}
  bad: {Port: 100}

- name: rds-cluster-log-type-of-other-engine
  rule: service-constraint
  at: AWS::RDS::DBCluster
  checked_by: rule
  message: a cluster exports only the logs of its engine
  evidence: recorded
  source: [pf:rds-cluster-logs-exports-engine, cfn]
  good: {EnableCloudwatchLogsExports: [postgresql]}
  bad: {EnableCloudwatchLogsExports: [general]}

- name: rds-scaling-needs-serverless-v1
  rule: database-cluster-settings
  id: E3686
  at: AWS::RDS::DBCluster
  when: EngineMode isnt 'serverless'
  require: "!has(ScalingConfiguration)"
  message: "`ScalingConfiguration` is for Serverless v1"
  help: use `ServerlessV2ScalingConfiguration`
  evidence: recorded
  source: [pf:rds-scaling-configuration-serverless-v1-only, cfn]
  good: {}
  bad: {ScalingConfiguration: {MaxCapacity: 4}}

- name: rds-serverless-v2-needs-provisioned-mode
  rule: database-cluster-settings
  id: E3686
  at: AWS::RDS::DBCluster
  when: EngineMode == 'serverless'
  require: "!has(ServerlessV2ScalingConfiguration)"
  message: "Serverless v2 needs `EngineMode: provisioned`"
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterServerlessExclusive.py]
  good: {ServerlessV2ScalingConfiguration: {MinCapacity: 1, MaxCapacity: 4}}
  bad: {EngineMode: serverless}

- name: rds-serverless-v1-retired
  at: AWS::RDS::DBCluster
  require: EngineMode != 'serverless'
  message: "`EngineMode: serverless` is Aurora Serverless v1, which cannot be created any more"
  level: warning
  evidence: recorded
  source: [pf:rds-engine-mode-serverless-retired, cfn]
  good: {}
  bad: {EngineMode: serverless}

- name: rds-cluster-monitoring-needs-role
  rule: database-cluster-settings
  id: E3689
  at: AWS::RDS::DBCluster
  when: is_monitored
  require: has(MonitoringRoleArn)
  message: enhanced monitoring needs a `MonitoringRoleArn`
  evidence: recorded
  source: [pf:rds-monitoring-role-required, cfn]
  good: {}
  bad: {MonitoringInterval: 60}

- name: rds-cluster-monitoring-role-needs-interval
  rule: database-cluster-settings
  id: E3689
  at: AWS::RDS::DBCluster
  when: "!is_monitored"
  require: "!has(MonitoringRoleArn)"
  message: a `MonitoringRoleArn` needs a `MonitoringInterval` above 0
  evidence: documented
  source: [api:rds/CreateDBClusterMessage, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterMonitoring.py]
  good: {}
  bad: {MonitoringRoleArn: "arn:aws:iam::123456789012:role/monitor"}

- name: rds-aurora-storage-type
  rule: database-cluster-settings
  id: E3693
  at: AWS::RDS::DBCluster
  when: is_aurora
  require: StorageType in ['aurora', 'aurora-iopt1']
  message: Aurora's `StorageType` must be `aurora` or `aurora-iopt1`
  evidence: recorded
  source: [pf:rds-cluster-storage-type, cfn]
  good: {StorageType: aurora}
  bad: {StorageType: gp3}

- name: rds-aurora-with-allocated-storage
  rule: database-cluster-settings
  id: E3693
  at: AWS::RDS::DBCluster
  when: is_aurora
  require: "!has(AllocatedStorage)"
  message: an Aurora cluster takes no `AllocatedStorage`
  evidence: recorded
  source: [pf:rds-cluster-allocated-storage-aurora, cfn]
  good: {}
  bad: {AllocatedStorage: 100}

- name: rds-aurora-with-instance-class
  rule: database-cluster-settings
  id: E3693
  at: AWS::RDS::DBCluster
  when: is_aurora
  require: "!has(DBClusterInstanceClass)"
  message: an Aurora cluster takes no `DBClusterInstanceClass`
  evidence: recorded
  source: [pf:rds-cluster-instance-class-aurora, cfn]
  good: {}
  bad: {DBClusterInstanceClass: db.r6g.large}

- name: rds-aurora-with-iops
  rule: database-cluster-settings
  id: E3693
  at: AWS::RDS::DBCluster
  when: is_aurora
  require: "!has(Iops)"
  message: an Aurora cluster takes no `Iops`
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterAurora.py]
  good: {}
  bad: {Iops: 1000}

- name: rds-aurora-with-public-access
  rule: database-cluster-settings
  id: E3693
  at: AWS::RDS::DBCluster
  when: is_aurora
  require: "!has(PubliclyAccessible)"
  message: an Aurora cluster takes no `PubliclyAccessible`
  evidence: recorded
  source: [pf:rds-cluster-publicly-accessible-aurora, cfn]
  good: {}
  bad: {PubliclyAccessible: true}

- name: rds-restored-cluster-with-user
  rule: database-cluster-settings
  id: W3688
  at: AWS::RDS::DBCluster
  when: has(SnapshotIdentifier)
  require: "!has(MasterUsername)"
  message: a restored cluster keeps the `MasterUsername` of its snapshot
  evidence: stated
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterSnapshotIdentifier.py]
  good: {}
  bad: {SnapshotIdentifier: last}

- name: rds-serverless-v1-with-insights
  rule: database-cluster-settings
  id: W3693
  at: AWS::RDS::DBCluster
  when: EngineMode == 'serverless'
  require: "!has(PerformanceInsightsEnabled)"
  message: Serverless v1 ignores Performance Insights
  evidence: stated
  source: https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterAuroraWarning.py
  good: {PerformanceInsightsEnabled: true}
  bad: {EngineMode: serverless}

- name: rds-backtrack-needs-aurora-mysql
  rule: database-cluster-settings
  at: AWS::RDS::DBCluster
  when: engine == 'aurora-postgresql'
  require: "!has(BacktrackWindow) || BacktrackWindow == 0"
  message: "`BacktrackWindow` applies only to Aurora MySQL"
  evidence: recorded
  source: [pf:rds-backtrack, aws:AmazonRDS/latest/AuroraUserGuide/AuroraMySQL.Managing.Backtrack.html]
  good: {}
  bad: {BacktrackWindow: 3600}

- name: rds-backtrack-window-range
  at: AWS::RDS::DBCluster
  require: BacktrackWindow between 0 and 259200
  message: "`BacktrackWindow` is {BacktrackWindow}, and must be from 0 to 259200"
  evidence: recorded
  source: [pf:rds-backtrack, aws:AmazonRDS/latest/AuroraUserGuide/AuroraMySQL.Managing.Backtrack.html]
  good: {Engine: aurora-mysql, BacktrackWindow: 259200}
  bad: {BacktrackWindow: 259201}

- name: rds-cluster-needs-user
  rule: database-cluster-settings
  at: AWS::RDS::DBCluster
  when: is_new_cluster && has(Engine) && !WithExpressConfiguration
  require: has(MasterUsername)
  message: a new cluster needs a `MasterUsername`
  evidence: recorded
  source: https://github.com/awsdocs/aws-cloudformation-user-guide/issues/953
  good: {}
  bad: {MasterUsername: ~}

- name: rds-cluster-needs-password
  rule: database-cluster-settings
  at: AWS::RDS::DBCluster
  when: is_new_cluster && has(MasterUsername)
  require: has_login
  message: "the master user needs a `MasterUserPassword`, or `ManageMasterUserPassword: true`"
  evidence: recorded
  source: https://github.com/awsdocs/aws-cloudformation-user-guide/pull/423
  good: {}
  bad: {ManageMasterUserPassword: ~}

- name: rds-cluster-key-needs-encryption
  rule: database-cluster-settings
  at: AWS::RDS::DBCluster
  when: is_new_cluster && StorageEncrypted == false
  require: "!has(KmsKeyId)"
  message: "a `KmsKeyId` needs `StorageEncrypted: true`"
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbInstanceKmsKeyStorageEncrypted.py]
  good: {KmsKeyId: !Ref Key, StorageEncrypted: true}
  bad: {StorageEncrypted: false}

- name: rds-cluster-zone-count
  at: AWS::RDS::DBCluster
  require: size(AvailabilityZones) <= 3
  message: "`AvailabilityZones` has {size(AvailabilityZones)} items, and may have at most 3"
  evidence: recorded
  source: [pf:rds-cluster-az-count, cfn]
  aws: You cannot specify more than 3 availability zones
  good: {AvailabilityZones: [us-east-1a, us-east-1b, us-east-1c]}
  bad: {AvailabilityZones: [us-east-1a, us-east-1b, us-east-1c, us-east-1d]}

- name: rds-advanced-insights-need-retention
  at: AWS::RDS::DBCluster
  when: DatabaseInsightsMode == 'advanced'
  require: PerformanceInsightsEnabled && (PerformanceInsightsRetentionPeriod ?? 7) >= 31
  message: "`DatabaseInsightsMode: advanced` needs `PerformanceInsightsEnabled: true` and a `PerformanceInsightsRetentionPeriod` of at least 31"
  evidence: recorded
  source: [pf:rds-database-insights-advanced, cfn]
  aws: You can't enable the Advanced mode of Database Insights
  good: {DatabaseInsightsMode: advanced, PerformanceInsightsEnabled: true, PerformanceInsightsRetentionPeriod: 465}
  bad: {PerformanceInsightsRetentionPeriod: 7}

- name: rds-cluster-insights-retention-needs-insights
  at: AWS::RDS::DBCluster
  when: has(PerformanceInsightsRetentionPeriod)
  require: PerformanceInsightsEnabled
  message: "`PerformanceInsightsRetentionPeriod` needs `PerformanceInsightsEnabled: true`"
  evidence: stated
  source: cfn
  good: {PerformanceInsightsRetentionPeriod: 7, PerformanceInsightsEnabled: true}
  bad: {PerformanceInsightsEnabled: ~}

# A cluster can also join a global database as its `SourceDBClusterIdentifier`.
- name: rds-write-forwarding-needs-global-cluster
  at: AWS::RDS::DBCluster
  when: is_aurora && !has(referrers(resource, 'AWS::RDS::GlobalCluster')) && EnableGlobalWriteForwarding
  require: has(GlobalClusterIdentifier)
  message: "`EnableGlobalWriteForwarding: true` needs `GlobalClusterIdentifier`"
  evidence: recorded
  source: [pf:rds-global-write-forwarding-requires-global, cfn]
  aws: Requested global functionality, but global cluster identifier is not specified
  good: {EnableGlobalWriteForwarding: true, GlobalClusterIdentifier: ledger}
  bad: {GlobalClusterIdentifier: ~}

- name: rds-limitless-keeps-no-backups
  at: AWS::RDS::DBCluster
  when: ClusterScalabilityType == 'limitless'
  require: DeleteAutomatedBackups isnt false
  message: "a `limitless` cluster cannot have `DeleteAutomatedBackups: false`"
  evidence: recorded
  source: [pf:rds-limitless-delete-automated-backups, cfn]
  good: {ClusterScalabilityType: limitless}
  bad: {DeleteAutomatedBackups: false}

- name: rds-cluster-parameter-group-of-other-engine
  at: AWS::RDS::DBCluster
  when: "!has(EngineVersion) && engine != 'aurora'"
  require: lower(target(DBClusterParameterGroupName, 'AWS::RDS::DBClusterParameterGroup').Family) starts engine
  message: the parameter group's `Family` is not one of {Engine}
  evidence: stated
  source: aws:AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterparametergroup.html
  good: {DBClusterParameterGroupName: !Ref ClusterTuning}
  bad: {Engine: aurora-mysql}

- name: rds-replica-cluster-with-managed-password
  at: AWS::RDS::DBCluster
  when: has(ReplicationSourceIdentifier)
  require: "!ManageMasterUserPassword"
  message: a replica keeps the credentials of its source, and takes no `ManageMasterUserPassword`
  evidence: stated
  source: cdk:aws-rds/lib/cluster
  good: {}
  bad: {ReplicationSourceIdentifier: "arn:aws:rds:us-east-1:123456789012:db:live"}

- name: rds-snapshot-and-replication-source
  at: AWS::RDS::DBCluster
  when: has(SnapshotIdentifier)
  require: "!has(ReplicationSourceIdentifier)"
  message: "`ReplicationSourceIdentifier` cannot be used with `SnapshotIdentifier`"
  evidence: stated
  source: cfn
  good: {SnapshotIdentifier: last, MasterUsername: ~, ManageMasterUserPassword: ~}
  bad: {ReplicationSourceIdentifier: "arn:aws:rds:us-east-1:123456789012:db:live"}

- name: rds-snapshot-and-global-cluster
  at: AWS::RDS::DBCluster
  when: has(SnapshotIdentifier)
  require: "!has(GlobalClusterIdentifier)"
  message: "`GlobalClusterIdentifier` cannot be used with `SnapshotIdentifier`"
  evidence: stated
  source: cfn
  good: {SnapshotIdentifier: last, MasterUsername: ~, ManageMasterUserPassword: ~}
  bad: {GlobalClusterIdentifier: ledger}

- name: rds-secondary-cluster-with-user
  at: AWS::RDS::DBCluster
  when: has(target(GlobalClusterIdentifier, 'AWS::RDS::GlobalCluster').SourceDBClusterIdentifier)
  require: "!has(MasterUsername)"
  message: a secondary cluster keeps the credentials of the primary, and takes no `MasterUsername`
  evidence: stated
  source: cfn
  good: {}
  bad: {GlobalClusterIdentifier: !Ref Global, +Global: {SourceDBClusterIdentifier=: live}}

- name: rds-clone-with-user
  rule: database-cluster-settings
  id: W3689
  at: AWS::RDS::DBCluster
  when: has(SourceDBClusterIdentifier)
  require: "!has(MasterUsername)"
  message: a clone keeps the credentials of its source
  evidence: stated
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterSourceDBClusterIdentifier.py]
  base: Clone
  good: {}
  bad: {MasterUsername: ledger}

- name: rds-clone-with-encryption
  rule: database-cluster-settings
  id: W3689
  at: AWS::RDS::DBCluster
  when: has(SourceDBClusterIdentifier) && !has(MasterUsername)
  require: "!has(StorageEncrypted)"
  message: a clone is encrypted if its source is
  evidence: stated
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterSourceDBClusterIdentifier.py]
  base: Clone
  good: {}
  bad: {StorageEncrypted: true}

- name: rds-cluster-restore-time-and-latest
  at: AWS::RDS::DBCluster
  when: UseLatestRestorableTime
  require: "!has(RestoreToTime)"
  message: "`RestoreToTime` cannot be used with `UseLatestRestorableTime: true`"
  evidence: stated
  source: cfn
  base: Clone
  good: {UseLatestRestorableTime: true}
  bad: {RestoreToTime: "2030-01-01T00:00:00Z"}

- name: rds-clone-with-restore-time
  at: AWS::RDS::DBCluster
  when: RestoreType == 'copy-on-write'
  require: "!has(RestoreToTime)"
  message: "`RestoreType: copy-on-write` takes no `RestoreToTime`"
  evidence: stated
  source: cfn
  base: Clone
  good: {RestoreType: copy-on-write}
  bad: {UseLatestRestorableTime: ~, RestoreToTime: "2030-01-01T00:00:00Z"}

- name: rds-restore-needs-time
  at: AWS::RDS::DBCluster
  when: has(SourceDBClusterIdentifier) && RestoreType isnt 'copy-on-write'
  require: UseLatestRestorableTime || has(RestoreToTime)
  message: "a restore needs `RestoreToTime` or `UseLatestRestorableTime: true`"
  evidence: stated
  source: cfn
  base: Clone
  good: {}
  bad: {UseLatestRestorableTime: ~}

- name: rds-restore-time-needs-source
  at: AWS::RDS::DBCluster
  when: "!has(SourceDbClusterResourceId) && has(RestoreToTime)"
  require: has(SourceDBClusterIdentifier)
  message: "`RestoreToTime` needs `SourceDBClusterIdentifier`"
  evidence: stated
  source: cfn
  base: Clone
  good: {RestoreToTime: "2030-01-01T00:00:00Z", UseLatestRestorableTime: ~, SourceDBClusterIdentifier: live}
  bad: {SourceDBClusterIdentifier: ~}

- name: rds-cluster-with-two-sources
  at: AWS::RDS::DBCluster
  when: has(SourceDBClusterIdentifier)
  require: "!has(SourceDbClusterResourceId)"
  message: "`SourceDbClusterResourceId` cannot be used with `SourceDBClusterIdentifier`"
  evidence: stated
  source: cfn
  base: Clone
  good: {SourceDBClusterIdentifier: live}
  bad: {SourceDbClusterResourceId: cluster-ABCDEFGHIJKLMNOPQRSTUVWXYZ}

- name: rds-clone-from-snapshot
  at: AWS::RDS::DBCluster
  when: has(SourceDBClusterIdentifier)
  require: "!has(SnapshotIdentifier)"
  message: "`SnapshotIdentifier` cannot be used with `SourceDBClusterIdentifier`"
  evidence: stated
  source: cfn
  base: Clone
  good: {SourceDBClusterIdentifier: live}
  bad: {SnapshotIdentifier: last}

- name: rds-restore-type-unknown
  at: AWS::RDS::DBCluster
  require: lower(RestoreType) in ['full-copy', 'copy-on-write']
  message: "`RestoreType` is {RestoreType}, and must be `full-copy` or `copy-on-write`"
  evidence: stated
  source: cfn
  base: Clone
  good: {RestoreType: full-copy}
  bad: {RestoreType: clone}

- name: rds-multi-az-cluster-needs-class
  rule: database-cluster-settings
  id: E3692
  at: AWS::RDS::DBCluster
  when: is_multi_az
  require: has(DBClusterInstanceClass)
  message: a cluster of this engine is Multi-AZ, and needs a `DBClusterInstanceClass`
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterMultiAz.py]
  base: MultiAzCluster
  good: {}
  bad: {DBClusterInstanceClass: ~}

- name: rds-multi-az-cluster-needs-storage
  rule: database-cluster-settings
  id: E3692
  at: AWS::RDS::DBCluster
  when: is_multi_az && has(DBClusterInstanceClass) && !has(ReplicationSourceIdentifier)
  require: has(AllocatedStorage)
  message: a Multi-AZ cluster needs `AllocatedStorage`
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterMultiAz.py]
  base: MultiAzCluster
  good: {}
  bad: {AllocatedStorage: ~}

- name: rds-multi-az-replica-with-storage
  rule: database-cluster-settings
  id: E3692
  at: AWS::RDS::DBCluster
  when: is_multi_az && has(ReplicationSourceIdentifier)
  require: "!has(AllocatedStorage)"
  message: a replica inherits `AllocatedStorage` from its source
  evidence: stated
  source: https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterMultiAz.py
  base: MultiAzCluster
  good: {ManageMasterUserPassword: ~, MasterUserPassword: "<a*12>"}
  bad: {ReplicationSourceIdentifier: "arn:aws:rds:us-east-1:123456789012:db:live"}

- name: rds-multi-az-cluster-needs-iops
  rule: database-cluster-settings
  id: E3692
  at: AWS::RDS::DBCluster
  when: is_multi_az && has(DBClusterInstanceClass) && StorageType isnt ['gp3', 'gp2', 'standard']
  require: has(Iops)
  message: "a Multi-AZ cluster needs `Iops`, or `StorageType: gp3`"
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterMultiAz.py]
  base: MultiAzCluster
  good: {}
  bad: {Iops: ~}

- name: rds-multi-az-storage-type
  rule: database-cluster-settings
  id: E3692
  at: AWS::RDS::DBCluster
  when: is_multi_az
  require: StorageType in ['gp3', 'io1', 'io2']
  message: a Multi-AZ cluster's `StorageType` must be `gp3`, `io1` or `io2`
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterMultiAz.py]
  base: MultiAzCluster
  good: {}
  bad: {StorageType: gp2}

- name: rds-multi-az-with-aurora-property
  rule: database-cluster-settings
  id: E3692
  at: AWS::RDS::DBCluster
  when: is_multi_az
  require: count_set(AvailabilityZones, BacktrackWindow, EnableGlobalWriteForwarding, EnableHttpEndpoint, GlobalClusterIdentifier, ServerlessV2ScalingConfiguration) == 0
  message: a Multi-AZ cluster does not take this property, which is only for Aurora
  evidence: documented
  source: [cfn, https://github.com/aws-cloudformation/cfn-lint/blob/main/src/cfnlint/rules/resources/rds/DbClusterMultiAz.py]
  base: MultiAzCluster
  good: {}
  bad: {EnableHttpEndpoint: true}

- name: rds-multi-az-with-write-forwarding
  at: AWS::RDS::DBCluster
  when: is_multi_az
  require: "!EnableLocalWriteForwarding"
  message: only Aurora supports `EnableLocalWriteForwarding`
  evidence: stated
  source: cfn
  base: MultiAzCluster
  good: {}
  bad: {EnableLocalWriteForwarding: true}

- name: rds-multi-az-iops-per-gib
  at: AWS::RDS::DBCluster
  when: is_multi_az && StorageType isnt ['gp3', 'io2']
  require: Iops <= AllocatedStorage * 50 && Iops * 2 >= AllocatedStorage
  message: "`Iops` is {Iops}, and must be from 0.5 to 50 times `AllocatedStorage` ({AllocatedStorage})"
  evidence: stated
  source: cfn
  base: MultiAzCluster
  good: {}
  bad: {Iops: 6000}

- name: rds-capacity-order
  rule: database-cluster-settings
  at: AWS::RDS::DBCluster ServerlessV2ScalingConfiguration
  require: MinCapacity <= MaxCapacity
  message: "`MinCapacity` ({MinCapacity}) is greater than `MaxCapacity` ({MaxCapacity})"
  evidence: recorded
  source: [pf:rds-serverless-v2-capacity, aws:AmazonRDS/latest/AuroraUserGuide/aurora-serverless-v2.setting-capacity.html]
  aws: minimum capacity must be less than or equal to maximum capacity
  good: {ServerlessV2ScalingConfiguration.MinCapacity: 1, ServerlessV2ScalingConfiguration.MaxCapacity: 4}
  bad: {ServerlessV2ScalingConfiguration.MinCapacity: 8}

- name: rds-capacity-limit
  at: AWS::RDS::DBCluster ServerlessV2ScalingConfiguration
  require: MaxCapacity <= 256
  message: "`MaxCapacity` is {MaxCapacity}, and may be at most 256"
  evidence: recorded
  source: [pf:rds-serverless-v2-capacity, aws:AmazonRDS/latest/AuroraUserGuide/aurora-serverless-v2.setting-capacity.html]
  aws: The valid scaling range for this cluster is
  good: {ServerlessV2ScalingConfiguration.MinCapacity: 1, ServerlessV2ScalingConfiguration.MaxCapacity: 4}
  bad: {ServerlessV2ScalingConfiguration.MaxCapacity: 512}

- name: rds-capacity-too-low
  at: AWS::RDS::DBCluster ServerlessV2ScalingConfiguration
  require: MaxCapacity > 0.5
  message: "`MaxCapacity` is {MaxCapacity}, and must be at least 1"
  evidence: documented
  source: [cfn, cdk:aws-rds/lib/cluster]
  good: {ServerlessV2ScalingConfiguration.MinCapacity: 0.5, ServerlessV2ScalingConfiguration.MaxCapacity: 4}
  bad: {ServerlessV2ScalingConfiguration.MaxCapacity: 0.5}

- name: rds-capacity-step
  at: AWS::RDS::DBCluster ServerlessV2ScalingConfiguration
  require: MinCapacity % 0.5 == 0 && MaxCapacity % 0.5 == 0
  message: "`MinCapacity` and `MaxCapacity` go in steps of 0.5"
  evidence: recorded
  source: [pf:rds-serverless-v2-capacity-step, aws:AmazonRDS/latest/AuroraUserGuide/aurora-serverless-v2.setting-capacity.html]
  aws: It must be a multiple of 0.5
  good: {ServerlessV2ScalingConfiguration.MinCapacity: 1, ServerlessV2ScalingConfiguration.MaxCapacity: 4}
  bad: {ServerlessV2ScalingConfiguration.MinCapacity: 0.7}

- name: rds-pause-needs-zero-capacity
  at: AWS::RDS::DBCluster ServerlessV2ScalingConfiguration
  when: MinCapacity != 0
  require: "!has(SecondsUntilAutoPause)"
  message: "`SecondsUntilAutoPause` needs `MinCapacity: 0`"
  evidence: recorded
  source: [pf:rds-serverless-v2-auto-pause, aws:AmazonRDS/latest/AuroraUserGuide/aurora-serverless-v2.setting-capacity.html]
  aws: SecondsUntilAutoPause can only be specified when minimum capacity is 0
  good: {ServerlessV2ScalingConfiguration.MinCapacity: 1, ServerlessV2ScalingConfiguration.MaxCapacity: 4}
  bad: {ServerlessV2ScalingConfiguration.SecondsUntilAutoPause: 300}

- name: rds-pause-delay-range
  at: AWS::RDS::DBCluster ServerlessV2ScalingConfiguration
  require: SecondsUntilAutoPause between 300 and 86400
  message: "`SecondsUntilAutoPause` is {SecondsUntilAutoPause}, and must be from 300 to 86400"
  evidence: documented
  source: [api:rds/ServerlessV2ScalingConfiguration, cdk:aws-rds/lib/cluster]
  good: {ServerlessV2ScalingConfiguration.MinCapacity: 0, ServerlessV2ScalingConfiguration.MaxCapacity: 4, ServerlessV2ScalingConfiguration.SecondsUntilAutoPause: 86400}
  bad: {ServerlessV2ScalingConfiguration.SecondsUntilAutoPause: 86401}

- name: rds-v1-capacity-order
  at: AWS::RDS::DBCluster ScalingConfiguration
  when: is_literal(MinCapacity) || is_literal(MaxCapacity)
  require: MinCapacity <= MaxCapacity
  message: "`MinCapacity` ({MinCapacity}) is greater than `MaxCapacity` ({MaxCapacity})"
  evidence: documented
  source: [cfn, cdk:aws-rds/lib/serverless-cluster]
  good: {EngineMode: serverless, ScalingConfiguration.MinCapacity: 2, ScalingConfiguration.MaxCapacity: 4}
  bad: {ScalingConfiguration.MinCapacity: 8}

- name: rds-v1-pause-delay-range
  at: AWS::RDS::DBCluster ScalingConfiguration
  require: SecondsUntilAutoPause between 300 and 86400
  message: "`SecondsUntilAutoPause` is {SecondsUntilAutoPause}, and must be from 300 to 86400"
  evidence: documented
  source: [api:rds/ScalingConfiguration, cdk:aws-rds/lib/serverless-cluster]
  good: {EngineMode: serverless, ScalingConfiguration.SecondsUntilAutoPause: 86400}
  bad: {ScalingConfiguration.SecondsUntilAutoPause: 86401}

- name: rds-v1-timeout-range
  at: AWS::RDS::DBCluster ScalingConfiguration
  require: SecondsBeforeTimeout between 60 and 600
  message: "`SecondsBeforeTimeout` is {SecondsBeforeTimeout}, and must be from 60 to 600"
  evidence: documented
  source: [api:rds/ScalingConfiguration, cdk:aws-rds/lib/serverless-cluster]
  good: {EngineMode: serverless, ScalingConfiguration.SecondsBeforeTimeout: 600}
  bad: {ScalingConfiguration.SecondsBeforeTimeout: 601}

- name: rds-global-cluster-overrides-source
  at: AWS::RDS::GlobalCluster
  when: has(SourceDBClusterIdentifier)
  require: count_set(Engine, EngineVersion, StorageEncrypted) == 0
  message: with `SourceDBClusterIdentifier`, the engine, its version and the encryption come from the source
  evidence: stated
  source: cfn
  good: {}
  bad: {EngineVersion: "16.4"}

- name: rds-subnet-group-in-one-zone
  rule: database-groups
  at: AWS::RDS::DBSubnetGroup
  checked_by: code
  message: a subnet group needs subnets in at least two Availability Zones
  evidence: recorded
  source: [cfn, https://github.com/aws/aws-cdk/issues/8279]
  good: {}
  bad: {SubnetIds: [!Ref SubnetA]}

- name: rds-subnet-group-name-format
  at: AWS::RDS::DBSubnetGroup
  require: DBSubnetGroupName matches '^[a-zA-Z0-9 ._-]{1,255}$'
  message: "`DBSubnetGroupName` takes at most 255 letters, digits, spaces and `._-`"
  evidence: recorded
  source: [pf:rds-subnet-group-name, aws:AmazonRDS/latest/APIReference/API_CreateDBSubnetGroup.html]
  aws: Invalid subnet group name
  good: {DBSubnetGroupName: ledger}
  bad: {DBSubnetGroupName: ledger/live}

- name: rds-subnet-group-name-reserved
  at: AWS::RDS::DBSubnetGroup
  require: lower(DBSubnetGroupName) != 'default'
  message: RDS reserves the `DBSubnetGroupName` `default`
  evidence: recorded
  source: [pf:rds-subnet-group-name-reserved, cfn]
  aws: Subnet group name default is reserved
  good: {DBSubnetGroupName: ledger}
  bad: {DBSubnetGroupName: default}

- name: rds-subnet-group-name-start
  at: AWS::RDS::DBSubnetGroup
  require: DBSubnetGroupName not matches '^[0-9 ._-]'
  message: "`DBSubnetGroupName` must begin with a letter"
  evidence: stated
  source: cfn
  good: {DBSubnetGroupName: ledger}
  bad: {DBSubnetGroupName: 1ledger}

- name: rds-description-not-ascii
  at: ["AWS::RDS::DBSubnetGroup DBSubnetGroupDescription", "AWS::RDS::DBParameterGroup Description"]
  require: it matches '^[\x00-\x7e]*$'
  message: RDS takes only ASCII characters in a description
  evidence: recorded
  source: [pf:rds-description-printable, aws:AmazonRDS/latest/APIReference/API_CreateDBSubnetGroup.html]
  good: {}
  bad: {DBSubnetGroupDescription: données}

- name: rds-group-name-format
  at: ["AWS::RDS::DBParameterGroup DBParameterGroupName", "AWS::RDS::DBClusterParameterGroup DBClusterParameterGroupName", "AWS::RDS::OptionGroup OptionGroupName"]
  require: is_identifier(it) && len(it) <= 255
  message: "{it} must begin with a letter, and go on with at most 254 letters, digits and single hyphens between them"
  evidence: stated
  source: cfn
  base: Options
  good: {OptionGroupName: ledger-live}
  bad: {OptionGroupName: ledger_live}

- name: rds-event-sources-need-type
  at: AWS::RDS::EventSubscription
  when: has(SourceIds)
  require: has(SourceType)
  message: "`SourceIds` needs `SourceType`"
  evidence: recorded
  source: [pf:rds-event-subscription-source-ids-require-type, cfn]
  aws: If SourceType is null, SourceId must also be null
  good: {SourceIds: [ledger], SourceType: db-cluster}
  bad: {SourceType: ~}

- name: rds-event-source-type-unknown
  at: AWS::RDS::EventSubscription
  require: SourceType in ['db-instance', 'db-cluster', 'db-parameter-group', 'db-security-group', 'db-snapshot', 'db-cluster-snapshot', 'db-proxy', 'zero-etl', 'custom-engine-version', 'blue-green-deployment']
  message: "`SourceType` is {SourceType}, and must be `db-instance`, `db-cluster`, `db-parameter-group`, `db-security-group`, `db-snapshot`, `db-cluster-snapshot`, `db-proxy`, `zero-etl`, `custom-engine-version` or `blue-green-deployment`"
  level: warning
  evidence: recorded
  source: [pf:rds-event-subscription-source-type-values, cfn]
  aws: Invalid event source type
  good: {SourceType: db-instance}
  bad: {SourceType: database}

- name: rds-event-source-of-other-type
  at: AWS::RDS::EventSubscription
  when: SourceType in ['db-instance', 'db-cluster']
  require: "all(SourceIds, s => type_of(s) != (SourceType == 'db-instance' ? 'AWS::RDS::DBCluster' : 'AWS::RDS::DBInstance'))"
  message: "`SourceIds` names another kind of resource than the `SourceType` {SourceType}"
  evidence: stated
  source: cfn
  good: {SourceIds: [!Ref Cluster]}
  bad: {SourceType: db-instance}

- name: rds-event-category-of-other-source
  at: AWS::RDS::EventSubscription EventCategories[*]
  when: resource.SourceType in ['db-instance', 'db-cluster']
  require: "it in ['configuration change', 'creation', 'deletion', 'failover', 'failure', 'maintenance', 'notification'] || it in (resource.SourceType == 'db-cluster' ? ['global-failover', 'serverless'] : ['availability', 'backup', 'low storage', 'read replica', 'recovery', 'restoration', 'security patching'])"
  message: "{resource.SourceType} has no events of the category {it}"
  level: warning
  evidence: recorded
  source: [pf:rds-event-subscription-categories, cfn]
  aws: not found for source type
  good: {EventCategories: [failover]}
  bad: {EventCategories: [low storage]}

- name: rds-proxy-idle-timeout
  rule: invalid-value
  at: AWS::RDS::DBProxy
  checked_by: rule
  message: "`IdleClientTimeout` must be from 1 to 28800"
  evidence: recorded
  source: [pf:rds-proxy-idle-client-timeout, cfn]
  aws: Invalid IdleClientTimeout - valid range is
  good: {IdleClientTimeout: 28800}
  bad: {IdleClientTimeout: 28801}

- name: rds-proxy-needs-credentials
  at: AWS::RDS::DBProxy
  when: DefaultAuthScheme isnt 'IAM_AUTH'
  require: has(Auth)
  message: "the proxy needs `Auth`, or `DefaultAuthScheme: IAM_AUTH`"
  evidence: documented
  source: [api:rds/CreateDBProxyRequest, cdk:aws-rds/lib/proxy]
  good: {}
  bad: {Auth: ~}

- name: rds-proxy-name-format
  at: AWS::RDS::DBProxy
  require: is_identifier(DBProxyName)
  message: "`DBProxyName` must begin with a letter, and go on with letters, digits and single hyphens between them"
  evidence: stated
  source: cfn
  good: {}
  bad: {DBProxyName: ledger--live}

- name: rds-proxy-password-type-of-other-engine
  at: AWS::RDS::DBProxy Auth[*]
  require: "ClientPasswordAuthType starts {MYSQL: 'MYSQL_', POSTGRESQL: 'POSTGRES_', SQLSERVER: 'SQL_SERVER_'}[resource.EngineFamily]"
  message: "{ClientPasswordAuthType} does not fit the `EngineFamily` {resource.EngineFamily}"
  evidence: recorded
  source: [pf:rds-proxy-client-password-auth-engine, cfn]
  aws: supports only the following types
  good: {Auth.0.ClientPasswordAuthType: POSTGRES_MD5}
  bad: {Auth.0.ClientPasswordAuthType: MYSQL_NATIVE_PASSWORD}

- name: rds-proxy-optional-iam-needs-sql-server
  rule: invalid-value
  at: AWS::RDS::DBProxy Auth[*]
  checked_by: rule
  message: "`IAMAuth: ENABLED` is only for SQL Server"
  help: write `REQUIRED` or `DISABLED`
  evidence: recorded
  source: [pf:rds-proxy-iam-auth-enabled, cfn]
  aws: Unsupported IAM Auth mode ENABLED
  good: {Auth.0.IAMAuth: DISABLED}
  bad: {Auth.0.IAMAuth: ENABLED}

- name: rds-proxy-iam-needs-tls
  rule: missing-property
  at: AWS::RDS::DBProxy Auth[*]
  checked_by: rule
  message: "`IAMAuth: REQUIRED` needs `RequireTLS: true`"
  evidence: recorded
  source: [pf:rds-proxy-iam-auth-requires-tls, cfn]
  aws: Must enable TLS, when IAM Auth is required
  good: {Auth.0.IAMAuth: REQUIRED, RequireTLS: true}
  bad: {RequireTLS: ~}

- name: rds-proxy-target-group-name
  rule: invalid-value
  at: AWS::RDS::DBProxyTargetGroup
  checked_by: rule
  message: "`TargetGroupName` must be `default`"
  evidence: recorded
  source: [pf:rds-proxy-target-group-name, aws:AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbproxytargetgroup-connectionpoolconfigurationinfo.html]
  good: {TargetGroupName: default}
  bad: {TargetGroupName: ledger}

- name: rds-proxy-instance-and-cluster
  at: AWS::RDS::DBProxyTargetGroup
  when: has(DBClusterIdentifiers)
  require: "!has(DBInstanceIdentifiers)"
  message: "`DBInstanceIdentifiers` cannot be used with `DBClusterIdentifiers`"
  evidence: stated
  source: cdk:aws-rds/lib/proxy
  good: {DBClusterIdentifiers: [!Ref Cluster]}
  bad: {DBInstanceIdentifiers: [!Ref Database]}

- name: rds-proxy-pool-share
  rule: invalid-value
  at: AWS::RDS::DBProxyTargetGroup ConnectionPoolConfigurationInfo
  checked_by: rule
  message: "`MaxConnectionsPercent` must be from 1 to 100"
  evidence: recorded
  source: [pf:rds-proxy-pool-percent, aws:AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbproxytargetgroup-connectionpoolconfigurationinfo.html]
  good: {ConnectionPoolConfigurationInfo.MaxConnectionsPercent: 100}
  bad: {ConnectionPoolConfigurationInfo.MaxConnectionsPercent: 101}

- name: rds-proxy-borrow-timeout
  at: AWS::RDS::DBProxyTargetGroup ConnectionPoolConfigurationInfo
  require: ConnectionBorrowTimeout between 0 and 300
  message: "`ConnectionBorrowTimeout` is {ConnectionBorrowTimeout}, and must be from 0 to 300"
  evidence: recorded
  source: [pf:rds-proxy-pool-percent, aws:AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbproxytargetgroup-connectionpoolconfigurationinfo.html]
  good: {ConnectionPoolConfigurationInfo.ConnectionBorrowTimeout: 300}
  bad: {ConnectionPoolConfigurationInfo.ConnectionBorrowTimeout: 301}

- name: rds-proxy-idle-share-above-pool
  at: AWS::RDS::DBProxyTargetGroup ConnectionPoolConfigurationInfo
  require: MaxIdleConnectionsPercent <= MaxConnectionsPercent
  message: "`MaxIdleConnectionsPercent` ({MaxIdleConnectionsPercent}) is greater than `MaxConnectionsPercent` ({MaxConnectionsPercent})"
  evidence: recorded
  source: [pf:rds-proxy-pool-percent, aws:AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbproxytargetgroup-connectionpoolconfigurationinfo.html]
  good: {ConnectionPoolConfigurationInfo.MaxConnectionsPercent: 50, ConnectionPoolConfigurationInfo.MaxIdleConnectionsPercent: 20}
  bad: {ConnectionPoolConfigurationInfo.MaxIdleConnectionsPercent: 80}

- name: rds-proxy-idle-share-needs-pool
  at: AWS::RDS::DBProxyTargetGroup ConnectionPoolConfigurationInfo
  when: has(MaxIdleConnectionsPercent)
  require: has(MaxConnectionsPercent)
  message: "`MaxIdleConnectionsPercent` needs `MaxConnectionsPercent`"
  evidence: stated
  source: cfn
  good: {ConnectionPoolConfigurationInfo.MaxIdleConnectionsPercent: 20, ConnectionPoolConfigurationInfo.MaxConnectionsPercent: 50}
  bad: {ConnectionPoolConfigurationInfo.MaxConnectionsPercent: ~}

- name: rds-shard-capacity-order
  at: AWS::RDS::DBShardGroup
  require: MinACU <= MaxACU
  message: "`MinACU` ({MinACU}) is greater than `MaxACU` ({MaxACU})"
  evidence: stated
  source: [pf:rds-shard-group-acu, cfn]
  good: {MinACU: 16}
  bad: {MinACU: 64}

- name: rds-shard-redundancy
  at: AWS::RDS::DBShardGroup
  require: ComputeRedundancy in [0, 1, 2]
  message: "`ComputeRedundancy` is {ComputeRedundancy}, and must be 0, 1 or 2"
  evidence: stated
  source: cfn
  good: {ComputeRedundancy: 0}
  bad: {ComputeRedundancy: 3}

- name: rds-shards-need-limitless-cluster
  at: AWS::RDS::DBShardGroup
  when: has(DBClusterIdentifier)
  require: cluster.ClusterScalabilityType is 'limitless'
  message: "a shard group needs a cluster with `ClusterScalabilityType: limitless`"
  evidence: stated
  source: cfn
  good: {}
  bad: {DBClusterIdentifier: !Ref Cluster}

- name: rds-encryption-context-needs-key
  at: AWS::RDS::Integration
  when: has(AdditionalEncryptionContext)
  require: has(KMSKeyId)
  message: "`AdditionalEncryptionContext` needs `KMSKeyId`"
  evidence: stated
  source: cfn
  good: {AdditionalEncryptionContext: {team: web}, KMSKeyId: !Ref Key}
  bad: {KMSKeyId: ~}

- name: rds-restore-time-format
  at: [AWS::RDS::DBCluster RestoreToTime, AWS::RDS::DBInstance RestoreTime]
  require: it matches '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ]|$)'
  message: the time to restore to is {it}, and must be a UTC time such as `2030-01-31T23:45:00Z`
  evidence: stated
  source: cfn
  base: Clone
  good: {UseLatestRestorableTime: ~, RestoreType: ~, RestoreToTime: "2030-01-01T00:00:00Z"}
  bad: {RestoreToTime: 1 January 2030}
