# AWS Network Firewall: firewalls, policies, rule groups with their Suricata rules, and TLS inspection.

resources:
  Policy:
    Type: AWS::NetworkFirewall::FirewallPolicy
    Properties:
      FirewallPolicyName: edge
      FirewallPolicy: {StatelessDefaultActions: ["aws:pass"], StatelessFragmentDefaultActions: ["aws:pass"]}
  Stateful:
    Type: AWS::NetworkFirewall::RuleGroup
    Properties:
      RuleGroupName: stateful
      Type: STATEFUL
      Capacity: 100
      RuleGroup: {RulesSource: {RulesString: "pass tcp any any -> any any (sid:1;)"}}
  Stateless:
    Type: AWS::NetworkFirewall::RuleGroup
    Properties:
      RuleGroupName: stateless
      Type: STATELESS
      Capacity: 100
      RuleGroup:
        RulesSource:
          StatelessRulesAndCustomActions:
            StatelessRules:
            - {Priority: 1, RuleDefinition: {Actions: ["aws:pass"], MatchAttributes: {Sources: [{AddressDefinition: 10.0.0.0/8}]}}}
  Inspection:
    Type: AWS::NetworkFirewall::TLSInspectionConfiguration
    Properties:
      TLSInspectionConfigurationName: edge
      TLSInspectionConfiguration:
        ServerCertificateConfigurations:
        - ServerCertificates: [{ResourceArn: "arn:aws:acm:us-east-1:123456789012:certificate/a"}]
          Scopes: [{Protocols: [6], Sources: [{AddressDefinition: 10.0.0.0/8}]}]
  Firewall:
    Type: AWS::NetworkFirewall::Firewall
    Properties: {FirewallName: edge, FirewallPolicyArn: !Ref Policy, VpcId: !Ref Vpc, SubnetMappings: [{SubnetId: !Ref SubnetA}]}
  Containers:
    Type: AWS::NetworkFirewall::ContainerAssociation
    Properties: {ContainerAssociationName: shop, Type: ECS, ContainerMonitoringConfigurations: [{ClusterArn: "arn:aws:ecs:us-east-1:123456789012:cluster/shop"}]}
  Logging:
    Type: AWS::NetworkFirewall::LoggingConfiguration
    Properties:
      FirewallArn: !Ref Firewall
      LoggingConfiguration: {LogDestinationConfigs: [{LogType: FLOW, LogDestinationType: S3, LogDestination: {bucketName: flows}}]}

places:
  # Suricata takes one rule a line.
  suricata: ["AWS::NetworkFirewall::RuleGroup filter(split(RuleGroup.RulesSource.RulesString, '\n'), l => l matches '^\\s*[^#\\s]')[*]"]
  references:
  - AWS::NetworkFirewall::FirewallPolicy FirewallPolicy.StatefulRuleGroupReferences[*]
  - AWS::NetworkFirewall::FirewallPolicy FirewallPolicy.StatelessRuleGroupReferences[*]

define:
  one_standard(actions): "count(actions, a => a in ['aws:pass', 'aws:drop', 'aws:forward_to_sfe']) == 1"
  all_defined(actions, custom): "all(items(actions), a => a starts 'aws:' || any(items(custom), c => c.ActionName == a))"
  group(arn): target(arn, 'AWS::NetworkFirewall::RuleGroup')
  policy_order: resource.FirewallPolicy.StatefulEngineOptions.RuleOrder ?? 'DEFAULT_ACTION_ORDER'
  choices(list): "size(items(list)) > 0 ? size(items(list)) : 1"
  cost(m): choices(m.Sources) * choices(m.Destinations) * choices(m.SourcePorts) * choices(m.DestinationPorts) * choices(m.Protocols)
  ports_in_order: all(concat(SourcePorts, DestinationPorts), p => p.FromPort <= p.ToPort)
  rule_lines: "filter(split(RuleGroup.RulesSource.RulesString, '\n'), l => l matches '^[ \\t]*[a-z]')"
  header: before(it, '(')
  # Each option with what follows its colon. Quoted text, which may hold a semicolon, is passed over.
  options: >-
    map(find_all(after(it, '('), '(?:[^;"\\]|\\.|"(?:[^"\\]|\\.)*")+'), o => trim(o))
  # The first test spares most rules from being taken apart.
  uses(keywords): any(keywords, k => it contains k) && any(options, o => any(find_all(o, '^[a-z0-9_.]+'), k => k in keywords))
  settings: resource.RuleGroup

constraints:
- name: networkfirewall-default-action
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  when: present(StatelessDefaultActions)
  require: one_standard(StatelessDefaultActions)
  message: "`StatelessDefaultActions` needs exactly one of `aws:pass`, `aws:drop` and `aws:forward_to_sfe`"
  evidence: recorded
  source: [pf:networkfirewall-policy-stateless-default-action-standard, aws:network-firewall/latest/APIReference/API_FirewallPolicy.html]
  aws: ["StatelessDefaultActions cannot exist together"]
  bad: {FirewallPolicy.StatelessDefaultActions: ["aws:pass", "aws:drop"]}

- name: networkfirewall-fragment-default-action
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  when: present(StatelessFragmentDefaultActions)
  require: one_standard(StatelessFragmentDefaultActions)
  message: "`StatelessFragmentDefaultActions` needs exactly one of `aws:pass`, `aws:drop` and `aws:forward_to_sfe`"
  evidence: recorded
  source: [pf:networkfirewall-policy-fragment-default-action-standard, aws:network-firewall/latest/APIReference/API_FirewallPolicy.html]
  aws: ["StatelessFragmentDefaultActions cannot be null or empty"]
  bad: {FirewallPolicy.StatelessFragmentDefaultActions: ["aws:pass", "aws:drop"]}

- name: networkfirewall-undefined-default-action
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  require: all_defined(concat(StatelessDefaultActions, StatelessFragmentDefaultActions), StatelessCustomActions)
  message: a default action is not among the `StatelessCustomActions`
  evidence: recorded
  source: [pf:networkfirewall-policy-custom-action-defined, aws:network-firewall/latest/developerguide/rule-action.html]
  bad: {FirewallPolicy.StatelessDefaultActions: ["aws:pass", Count]}

- name: networkfirewall-session-holding-needs-inspection
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  when: EnableTLSSessionHolding
  require: has(TLSInspectionConfigurationArn)
  message: "`EnableTLSSessionHolding` needs a `TLSInspectionConfigurationArn`"
  evidence: recorded
  source: [pf:networkfirewall-policy-session-holding-requires-tls, aws:network-firewall/latest/APIReference/API_FirewallPolicy.html]
  aws: ["value is required when EnableTLSSessionHolding is true"]
  bad: {FirewallPolicy.EnableTLSSessionHolding: true}

- name: networkfirewall-mixed-established-actions
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  when: any(StatefulDefaultActions, a => a ends '_established')
  require: all(StatefulDefaultActions, a => a not ends '_established_app_layer')
  message: "`StatefulDefaultActions` cannot mix `_established` and `_established_app_layer` actions"
  evidence: recorded
  source: [pf:networkfirewall-policy-stateful-default-compatible, aws:network-firewall/latest/developerguide/suricata-rule-evaluation-order.html]
  aws: ["StatefulDefaultActions cannot exist together"]
  good: {FirewallPolicy.StatefulEngineOptions: {RuleOrder: STRICT_ORDER}}
  bad: {FirewallPolicy.StatefulDefaultActions: ["aws:drop_established", "aws:alert_established_app_layer"]}

- name: networkfirewall-two-drop-actions
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  require: count(StatefulDefaultActions, a => a in ['aws:drop_strict', 'aws:drop_established', 'aws:drop_established_app_layer']) <= 1
  message: "`StatefulDefaultActions` can have only one drop action"
  evidence: recorded
  source: [pf:networkfirewall-policy-stateful-default-one-drop, aws:network-firewall/latest/developerguide/suricata-rule-evaluation-order.html]
  good: {FirewallPolicy.StatefulEngineOptions: {RuleOrder: STRICT_ORDER}}
  bad: {FirewallPolicy.StatefulDefaultActions: ["aws:drop_established", "aws:drop_strict"]}

- name: networkfirewall-default-actions-need-strict-order
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  when: has(StatefulDefaultActions)
  require: policy_order == 'STRICT_ORDER'
  message: "`StatefulDefaultActions` needs `RuleOrder: STRICT_ORDER` in `StatefulEngineOptions`"
  evidence: recorded
  source: [pf:networkfirewall-policy-stateful-default-strict-order, aws:network-firewall/latest/APIReference/API_FirewallPolicy.html]
  aws: ["StatefulDefaultActions has invalid rule order"]
  bad: {FirewallPolicy.StatefulDefaultActions: ["aws:drop_strict"]}

- name: networkfirewall-unknown-stateful-default-action
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  require: all(StatefulDefaultActions, a => a starts ['aws:drop_', 'aws:alert_'])
  message: "`StatefulDefaultActions` takes only the `aws:drop_` and `aws:alert_` actions, such as `aws:drop_strict`"
  evidence: stated
  source: [cfn]
  good: {FirewallPolicy.StatefulEngineOptions: {RuleOrder: STRICT_ORDER}}
  bad: {FirewallPolicy.StatefulDefaultActions: ["aws:drop"]}

- name: networkfirewall-repeated-stateful-priority
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  require: unique(map(StatefulRuleGroupReferences, r => r.Priority))
  message: two `StatefulRuleGroupReferences` have the same `Priority`
  evidence: recorded
  source: [pf:networkfirewall-policy-stateful-priority-unique, aws:network-firewall/latest/APIReference/API_StatefulRuleGroupReference.html]
  aws: ["Priority has duplicate values"]
  good: {FirewallPolicy.StatefulEngineOptions: {RuleOrder: STRICT_ORDER}}
  bad: {FirewallPolicy.StatefulRuleGroupReferences: [{Priority: 1, ResourceArn: "arn:aws:network-firewall:us-east-1:123456789012:stateful-rulegroup/g<1..2>"}]}

- name: networkfirewall-repeated-stateless-priority
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  require: unique(map(StatelessRuleGroupReferences, r => r.Priority))
  message: two `StatelessRuleGroupReferences` have the same `Priority`
  evidence: recorded
  source: [pf:networkfirewall-policy-stateless-priority-unique, aws:network-firewall/latest/APIReference/API_StatelessRuleGroupReference.html]
  bad: {FirewallPolicy.StatelessRuleGroupReferences: [{Priority: 1, ResourceArn: "arn:aws:network-firewall:us-east-1:123456789012:stateless-rulegroup/g<1..2>"}]}

- name: networkfirewall-too-many-stateful-groups
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  require: size(StatefulRuleGroupReferences) <= 20
  message: a policy can have at most 20 `StatefulRuleGroupReferences`
  evidence: recorded
  source: [pf:networkfirewall-policy-stateful-refs-max, aws:network-firewall/latest/developerguide/quotas.html]
  aws: ["StatefulRuleGroupReferences limit exceeded, parameter"]
  bad: {FirewallPolicy.StatefulRuleGroupReferences: [{ResourceArn: "arn:aws:network-firewall:us-east-1:123456789012:stateful-rulegroup/g<1..21>"}]}

- name: networkfirewall-too-many-stateless-groups
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  require: size(StatelessRuleGroupReferences) <= 20
  message: a policy can have at most 20 `StatelessRuleGroupReferences`
  evidence: recorded
  source: [pf:networkfirewall-policy-stateless-refs-max, aws:network-firewall/latest/developerguide/quotas.html]
  aws: ["StatelessRuleGroupReferences limit exceeded, parameter"]
  bad: {FirewallPolicy.StatelessRuleGroupReferences: [{Priority: "<1..21>", ResourceArn: "arn:aws:network-firewall:us-east-1:123456789012:stateless-rulegroup/g"}]}

- name: networkfirewall-policy-capacity
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  require: sum(map(StatelessRuleGroupReferences, r => group(r.ResourceArn).Capacity)) <= 30000
  message: the stateless rule groups of a policy can have a `Capacity` of 30000 in all
  evidence: recorded
  source: [pf:networkfirewall-policy-stateless-capacity-sum, aws:network-firewall/latest/developerguide/quotas.html]
  aws: ["StatelessRuleGroupReferences capacity exceeded, parameter"]
  good: {+Stateless: {Capacity: 20000}}
  bad: {FirewallPolicy.StatelessRuleGroupReferences: [{Priority: 1, ResourceArn: !Ref Stateless}, {Priority: 2, ResourceArn: !Ref Stateless}]}

- name: networkfirewall-policy-variable
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy
  require: all(keys(PolicyVariables.RuleVariables), k => k == 'HOME_NET')
  message: a policy's `RuleVariables` can only set `HOME_NET`
  evidence: recorded
  source: [pf:networkfirewall-policy-variables-home-net-only, aws:network-firewall/latest/developerguide/firewall-policy-settings.html]
  aws: ["RuleVariables is invalid, parameter"]
  bad: {FirewallPolicy.PolicyVariables: {RuleVariables: {OFFICE: {Definition: [10.0.0.0/8]}}}}

- name: networkfirewall-override-of-own-group
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy.StatefulRuleGroupReferences[*]
  when: type_of(ResourceArn) is 'AWS::NetworkFirewall::RuleGroup' || arn_account(ResourceArn) matches '^[0-9]{12}$'
  require: "!has(Override)"
  message: "`Override` is only for rule groups that AWS manages"
  evidence: recorded
  source: [pf:networkfirewall-policy-override-managed-only, aws:network-firewall/latest/APIReference/API_StatefulRuleGroupReference.html]
  aws: ["rule group must be a managed resource"]
  good: {FirewallPolicy.StatefulRuleGroupReferences: [{ResourceArn: !Ref Stateful}]}
  bad: {FirewallPolicy.StatefulRuleGroupReferences.0.Override: {Action: DROP_TO_ALERT}}

- name: networkfirewall-stateless-group-as-stateful
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy.StatefulRuleGroupReferences[*]
  require: group(ResourceArn).Type != 'STATELESS' && ResourceArn not contains ':stateless-rulegroup/'
  message: "`StatefulRuleGroupReferences` names a stateless rule group"
  evidence: recorded
  source: [pf:networkfirewall-policy-ref-type-match, aws:network-firewall/latest/APIReference/API_StatefulRuleGroupReference.html]
  aws: ["rule group ARN is of incorrect entity type"]
  bad: {FirewallPolicy.StatefulRuleGroupReferences: [{ResourceArn: !Ref Stateless}]}

- name: networkfirewall-rule-orders-differ
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy.StatefulRuleGroupReferences[*]
  when: group(ResourceArn).Type == 'STATEFUL' && has(group(ResourceArn).RuleGroup)
  require: (group(ResourceArn).RuleGroup.StatefulRuleOptions.RuleOrder ?? 'DEFAULT_ACTION_ORDER') == policy_order
  message: the rule group's `RuleOrder` must be that of the policy, {policy_order}
  point: ResourceArn
  evidence: recorded
  source: [pf:networkfirewall-policy-rule-order-match, aws:network-firewall/latest/developerguide/suricata-rule-evaluation-order.html]
  aws: ["ResourceArn has invalid rule order"]
  good: {FirewallPolicy.StatefulEngineOptions: {RuleOrder: STRICT_ORDER}}
  bad: {FirewallPolicy.StatefulRuleGroupReferences: [{ResourceArn: !Ref Stateful, Priority: 1}]}

- name: networkfirewall-priority-needs-strict-order
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy.StatefulRuleGroupReferences[*]
  when: policy_order == 'DEFAULT_ACTION_ORDER'
  require: "!has(Priority)"
  message: "`Priority` needs `RuleOrder: STRICT_ORDER` in `StatefulEngineOptions`"
  evidence: recorded
  source: [pf:networkfirewall-policy-stateful-priority-strict-order, aws:network-firewall/latest/APIReference/API_StatefulRuleGroupReference.html]
  aws: ["Priority cannot be provided"]
  bad: {FirewallPolicy.StatefulRuleGroupReferences: [{ResourceArn: !Ref Stateful, Priority: 1}]}

- name: networkfirewall-strict-order-needs-priority
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy.StatefulRuleGroupReferences[*]
  when: policy_order == 'STRICT_ORDER'
  require: has(Priority)
  message: with `STRICT_ORDER`, each rule group needs a `Priority`
  evidence: recorded
  source: [pf:networkfirewall-policy-stateful-priority-strict-order, aws:network-firewall/latest/APIReference/API_StatefulRuleGroupReference.html]
  aws: ["Priority cannot be null"]
  good: {FirewallPolicy.StatefulEngineOptions: {RuleOrder: STRICT_ORDER}}
  bad: {FirewallPolicy.StatefulRuleGroupReferences: [{ResourceArn: "arn:aws:network-firewall:us-east-1:123456789012:stateful-rulegroup/g"}]}

- name: networkfirewall-stateful-group-as-stateless
  at: AWS::NetworkFirewall::FirewallPolicy FirewallPolicy.StatelessRuleGroupReferences[*]
  require: group(ResourceArn).Type != 'STATEFUL' && ResourceArn not contains ':stateful-rulegroup/'
  message: "`StatelessRuleGroupReferences` names a stateful rule group"
  evidence: recorded
  source: [pf:networkfirewall-policy-ref-type-match, aws:network-firewall/latest/APIReference/API_StatefulRuleGroupReference.html]
  bad: {FirewallPolicy.StatelessRuleGroupReferences: [{ResourceArn: !Ref Stateful, Priority: 1}]}

- name: networkfirewall-group-in-other-region
  at: references
  require: in_this_region(ResourceArn)
  message: "`ResourceArn` must be a rule group of the policy's region"
  evidence: recorded
  source: [pf:networkfirewall-policy-rulegroup-arn-region, aws:network-firewall/latest/developerguide/quotas.html]
  aws: ["rule group ARN is invalid"]
  bad: {FirewallPolicy.StatefulRuleGroupReferences: [{ResourceArn: "arn:aws:network-firewall:eu-west-1:123456789012:stateful-rulegroup/g"}]}

- name: networkfirewall-capacity-too-high
  at: AWS::NetworkFirewall::RuleGroup
  require: Capacity <= 30000
  message: "`Capacity` can be at most 30000, not {Capacity}"
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-capacity-max, aws:network-firewall/latest/developerguide/quotas.html]
  aws: ["Capacity capacity exceeded, parameter"]
  bad: {Capacity: 30001}

- name: networkfirewall-capacity-below-rule-count
  at: AWS::NetworkFirewall::RuleGroup
  require: size(RuleGroup.RulesSource.StatefulRules) <= Capacity && size(rule_lines) <= Capacity
  message: "`Capacity` {Capacity} is less than the number of rules"
  point: Capacity
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-capacity-stateful, aws:network-firewall/latest/developerguide/nwfw-rule-group-capacity.html]
  aws: ["StatefulRules capacity exceeded, parameter"]
  good: {RuleGroup.RulesSource.RulesString: "pass tcp any any -> any any (sid:1;)\npass tcp any any -> any any (sid:2;)"}
  bad: {Capacity: 1}

- name: networkfirewall-capacity-below-stateless-cost
  at: AWS::NetworkFirewall::RuleGroup
  require: sum(map(RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules, r => cost(r.RuleDefinition.MatchAttributes))) <= Capacity
  message: "`Capacity` {Capacity} is too low: each rule costs the product of its numbers of addresses, ports and protocols"
  base: Stateless
  point: Capacity
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-capacity-stateless, aws:network-firewall/latest/developerguide/nwfw-rule-group-capacity.html]
  aws: ["StatelessRules capacity exceeded, parameter"]
  good: {RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules.0.RuleDefinition.MatchAttributes.Protocols: [6, 17]}
  bad: {Capacity: 1}

- name: networkfirewall-stateless-group-with-stateful-settings
  at: AWS::NetworkFirewall::RuleGroup
  when: Type == 'STATELESS'
  require: "!has(RuleGroup.RuleVariables) && !has(RuleGroup.StatefulRuleOptions)"
  message: a `STATELESS` rule group takes no `RuleVariables` or `StatefulRuleOptions`
  base: Stateless
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-stateless-no-stateful-options, aws:network-firewall/latest/developerguide/stateful-rule-group-options.html]
  aws: ["StatefulRuleOptions cannot be provided"]
  bad: {RuleGroup.StatefulRuleOptions: {RuleOrder: STRICT_ORDER}}

- name: networkfirewall-repeated-sid
  at: AWS::NetworkFirewall::RuleGroup
  require: "unique(map(rule_lines, r => find_all(r, '[(;] *sid: *([0-9]+)')[-1]))"
  message: two rules of `RulesString` have the same `sid`
  evidence: recorded
  source: [pf:networkfirewall-suricata-sid-unique, cfn]
  aws: ["stateful rule is invalid, reason: Duplicate signature"]
  bad: {RuleGroup.RulesSource.RulesString: "pass tcp any any -> any any (sid:1;)\ndrop tcp any any -> any any (sid:1;)"}

- name: networkfirewall-repeated-ip-set-reference
  at: AWS::NetworkFirewall::RuleGroup
  require: unique(map(values(RuleGroup.ReferenceSets.IPSetReferences), r => r.ReferenceArn))
  message: two `IPSetReferences` have the same `ReferenceArn`
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-ipset-reference-arn-unique, aws:network-firewall/latest/developerguide/rule-groups-ip-set-references.html]
  aws: ["IPSetReferences is invalid, context"]
  bad: {RuleGroup.ReferenceSets: {IPSetReferences: {"A<1..2>": {ReferenceArn: "arn:aws:ec2:us-east-1:123456789012:prefix-list/pl-1"}}}}

- name: networkfirewall-too-many-ip-set-references
  at: AWS::NetworkFirewall::RuleGroup
  require: size(RuleGroup.ReferenceSets.IPSetReferences) <= 5
  message: a rule group can have at most 5 `IPSetReferences`
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-ipset-references-max, aws:network-firewall/latest/developerguide/rule-groups-ip-set-references.html]
  aws: ["IPSetReferences limit exceeded, parameter"]
  bad: {RuleGroup.ReferenceSets: {IPSetReferences: {"A<1..6>": {}}}}

- name: networkfirewall-one-rules-source
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource
  require: count_set(RulesString, RulesSourceList, StatefulRules, StatelessRulesAndCustomActions) == 1
  message: "`RulesSource` needs exactly one kind of rules"
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-rulessource-exactly-one, aws:network-firewall/latest/APIReference/API_RulesSource.html]
  aws: ["must set exactly one of them, context: RulesSource"]
  bad: {RuleGroup.RulesSource=: {}}

- name: networkfirewall-stateless-rules-in-stateful-group
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource
  when: resource.Type == 'STATEFUL'
  require: "!has(StatelessRulesAndCustomActions)"
  message: "`StatelessRulesAndCustomActions` needs `Type: STATELESS`"
  base: Stateless
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-type-source-match, aws:network-firewall/latest/developerguide/rule-group-settings.html]
  bad: {Type: STATEFUL}

- name: networkfirewall-stateful-rules-in-stateless-group
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource
  when: resource.Type == 'STATELESS'
  require: count_set(RulesString, RulesSourceList, StatefulRules) == 0
  message: a `STATELESS` rule group takes only `StatelessRulesAndCustomActions`
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-type-source-match, aws:network-firewall/latest/developerguide/rule-group-settings.html]
  aws: ["StatelessRulesAndCustomActions cannot be null"]
  bad: {Type: STATELESS}

- name: networkfirewall-repeated-domain
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource
  require: "unique(map(RulesSourceList.Targets, t => t starts '.' ? after(t, '.') : t))"
  message: "`Targets` has a domain twice; a leading dot does not make it another"
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-domain-target-unique, aws:network-firewall/latest/APIReference/API_RulesSourceList.html]
  aws: ["Targets has duplicate values"]
  good: {RuleGroup.RulesSource=: {RulesSourceList: {GeneratedRulesType: DENYLIST, TargetTypes: [TLS_SNI], Targets: [example.com]}}}
  bad: {RuleGroup.RulesSource.RulesSourceList.Targets: [example.com, .example.com]}

- name: networkfirewall-repeated-rule-sid
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource
  require: unique(map(StatefulRules, r => filter(r.RuleOptions, o => o.Keyword == 'sid')[0].Settings[0]))
  message: two `StatefulRules` have the same `sid`
  evidence: stated
  source: [cfn]
  bad: {RuleGroup.RulesSource=: {StatefulRules: [{Action: PASS, Header: {Protocol: TCP, Source: ANY, SourcePort: ANY, Direction: ANY, Destination: ANY, DestinationPort: ANY}, RuleOptions: [{Keyword: sid, Settings: ["1"]}]}, {Action: DROP, Header: {Protocol: TCP, Source: ANY, SourcePort: ANY, Direction: ANY, Destination: ANY, DestinationPort: ANY}, RuleOptions: [{Keyword: sid, Settings: ["1"]}]}]}}

- name: networkfirewall-rule-needs-sid
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.StatefulRules[*]
  require: any(RuleOptions, o => o.Keyword starts 'sid')
  message: "`RuleOptions` needs the `Keyword` `sid`"
  evidence: stated
  source: [cfn]
  good: {RuleGroup.RulesSource=: {StatefulRules: [{Action: REJECT, Header: {Protocol: TCP, Source: ANY, SourcePort: ANY, Direction: ANY, Destination: ANY, DestinationPort: ANY}, RuleOptions: [{Keyword: sid, Settings: ["1"]}]}]}}
  bad: {RuleGroup.RulesSource.StatefulRules.0.RuleOptions.0.Keyword: msg}

- name: networkfirewall-reject-action-needs-tcp
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.StatefulRules[*]
  when: Action == 'REJECT'
  require: Header.Protocol not in ['IP', 'UDP', 'ICMP', 'DNS', 'DHCP', 'FTP', 'IMAP', 'NTP', 'TFTP', 'KRB5', 'IKEV2', 'MSN']
  message: "`REJECT` does not work for `Protocol` {Header.Protocol}"
  evidence: recorded
  source: [pf:networkfirewall-suricata-reject-tcp-only, aws:network-firewall/latest/developerguide/rule-action.html]
  good: {RuleGroup.RulesSource=: {StatefulRules: [{Action: REJECT, Header: {Protocol: TCP, Source: ANY, SourcePort: ANY, Direction: ANY, Destination: ANY, DestinationPort: ANY}, RuleOptions: [{Keyword: sid, Settings: ["1"]}]}]}}
  bad: {RuleGroup.RulesSource.StatefulRules.0.Header.Protocol: UDP}

- name: networkfirewall-domain-format
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.RulesSourceList.Targets[*]
  require: it not starts '*' && it not contains '://'
  message: "{it} must be a domain name, with a leading dot for its subdomains"
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-domain-target-format, aws:network-firewall/latest/APIReference/API_RulesSourceList.html]
  aws: ["Targets has invalid format"]
  good: {RuleGroup.RulesSource=: {RulesSourceList: {GeneratedRulesType: DENYLIST, TargetTypes: [TLS_SNI], Targets: [example.com]}}}
  bad: {RuleGroup.RulesSource.RulesSourceList.Targets: ["*.example.com"]}

- name: networkfirewall-too-many-custom-actions
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.StatelessRulesAndCustomActions
  require: size(CustomActions) <= 10
  message: a rule group can have at most 10 `CustomActions`
  base: Stateless
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-custom-actions-max, aws:network-firewall/latest/developerguide/quotas.html]
  aws: ["ActionDefinition limit exceeded, parameter"]
  bad: {RuleGroup.RulesSource.StatelessRulesAndCustomActions.CustomActions: [{ActionName: "A<1..11>", ActionDefinition: {PublishMetricAction: {Dimensions: [{Value: a}]}}}]}

- name: networkfirewall-repeated-rule-priority
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.StatelessRulesAndCustomActions
  require: unique(map(StatelessRules, r => r.Priority))
  message: two `StatelessRules` have the same `Priority`
  base: Stateless
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-stateless-priority-unique, aws:network-firewall/latest/developerguide/stateless-rule-groups-standard.html]
  bad: {RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules: [{Priority: 1, RuleDefinition: {Actions: ["aws:pass"], MatchAttributes: {Sources: [{AddressDefinition: 10.0.0.0/8}]}}}, {Priority: 1, RuleDefinition: {Actions: ["aws:drop"], MatchAttributes: {Sources: [{AddressDefinition: 10.0.0.0/8}]}}}]}

- name: networkfirewall-rule-action
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules[*].RuleDefinition
  require: one_standard(Actions)
  message: "`Actions` needs exactly one of `aws:pass`, `aws:drop` and `aws:forward_to_sfe`"
  base: Stateless
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-stateless-action-standard, aws:network-firewall/latest/developerguide/rule-action.html]
  aws: ["Actions cannot exist together"]
  bad: {RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules.0.RuleDefinition.Actions: ["aws:pass", "aws:drop"]}

- name: networkfirewall-undefined-rule-action
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules[*].RuleDefinition
  require: all_defined(Actions, resource.RuleGroup.RulesSource.StatelessRulesAndCustomActions.CustomActions)
  message: "`Actions` has a name that is not among the `CustomActions`"
  base: Stateless
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-stateless-custom-action-defined, aws:network-firewall/latest/developerguide/rule-action.html]
  aws: ["Actions is invalid, parameter"]
  bad: {RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules.0.RuleDefinition.Actions: ["aws:pass", Count]}

- name: networkfirewall-rule-ports-reversed
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules[*].RuleDefinition.MatchAttributes
  require: ports_in_order
  message: "`FromPort` cannot be above `ToPort`"
  base: Stateless
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-port-range-order, aws:network-firewall/latest/APIReference/API_PortRange.html]
  aws: ["FromPort, ToPort is not within the bound"]
  bad: {RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules.0.RuleDefinition.MatchAttributes: {Protocols: [6], SourcePorts: [{FromPort: 90, ToPort: 80}]}}

- name: networkfirewall-rule-needs-addresses
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules[*].RuleDefinition.MatchAttributes
  require: size(concat(Sources, Destinations)) > 0
  message: "`MatchAttributes` needs `Sources` or `Destinations`"
  base: Stateless
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-stateless-match-src-or-dst, aws:network-firewall/latest/APIReference/API_MatchAttributes.html]
  aws: ["Sources, Destinations cannot be null or empty"]
  bad: {RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules.0.RuleDefinition.MatchAttributes.Sources: ~}

- name: networkfirewall-ports-need-tcp-or-udp
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules[*].RuleDefinition.MatchAttributes
  when: has(Protocols) && (has(SourcePorts) || has(DestinationPorts))
  require: any(Protocols, p => p in [6, 17])
  message: ports need 6 (TCP) or 17 (UDP) in `Protocols`
  base: Stateless
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-stateless-ports-protocol, aws:network-firewall/latest/APIReference/API_MatchAttributes.html]
  aws: ["Protocols cannot exist together"]
  bad: {RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules.0.RuleDefinition.MatchAttributes: {Protocols: [1], SourcePorts: [{FromPort: 80, ToPort: 80}]}}

- name: networkfirewall-flags-need-tcp
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules[*].RuleDefinition.MatchAttributes
  when: has(Protocols) && has(TCPFlags)
  require: any(Protocols, p => p == 6)
  message: "`TCPFlags` needs 6 (TCP) in `Protocols`"
  base: Stateless
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-stateless-tcpflags-protocol, aws:network-firewall/latest/APIReference/API_MatchAttributes.html]
  bad: {RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules.0.RuleDefinition.MatchAttributes: {Protocols: [17], TCPFlags: [{Flags: [SYN]}]}}

- name: networkfirewall-flag-outside-masks
  at: AWS::NetworkFirewall::RuleGroup RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules[*].RuleDefinition.MatchAttributes
  require: all(TCPFlags, t => !has(t.Masks) || all(t.Flags, f => f in t.Masks))
  message: each of the `Flags` must be in `Masks` too
  base: Stateless
  evidence: recorded
  source: [pf:networkfirewall-rulegroup-tcpflags-subset-of-masks, aws:network-firewall/latest/developerguide/stateless-rule-groups-standard.html]
  aws: ["Flags is unmasked, parameter"]
  bad: {RuleGroup.RulesSource.StatelessRulesAndCustomActions.StatelessRules.0.RuleDefinition.MatchAttributes: {Protocols: [6], TCPFlags: [{Flags: [SYN], Masks: [ACK]}]}}

- name: networkfirewall-suricata-action
  at: suricata
  when: it contains '('
  require: words(it)[0] in ['pass', 'drop', 'reject', 'alert']
  message: a rule must start with `pass`, `drop`, `reject` or `alert`, not {words(it)[0]}
  evidence: recorded
  source: [pf:networkfirewall-suricata-action-supported, aws:network-firewall/latest/developerguide/suricata-limitations-caveats.html]
  bad: {RuleGroup.RulesSource.RulesString: "log tcp any any -> any any (sid:1;)"}

- name: networkfirewall-suricata-country
  at: suricata
  when: lower(it) contains 'geoip'
  require: all(options, o => o not matches '(?i)^geoip *:(.*[, !])?(AC|AN|AP|CS|EA|EU|IC|SU|TA|TP|UK|YU|ZZ|XX|USA) *(,|$)')
  message: "`geoip` takes the two-letter codes of ISO 3166, such as `GB`: {it}"
  evidence: recorded
  source: [pf:networkfirewall-suricata-geoip-country-code, aws:network-firewall/latest/developerguide/rule-groups-geo-ip-filtering.html]
  aws: ["Rule contains an incorrect country code"]
  bad: {RuleGroup.RulesSource.RulesString: "drop tcp any any -> any any (geoip:src,UK; sid:1;)"}

- name: networkfirewall-suricata-gid
  at: suricata
  require: "!uses(['gid'])"
  message: "a rule cannot set `gid`: {it}"
  evidence: recorded
  source: [pf:networkfirewall-suricata-gid-not-allowed, aws:network-firewall/latest/developerguide/suricata-limitations-caveats.html]
  aws: ["GIDs are not allowed"]
  bad: {RuleGroup.RulesSource.RulesString: "pass tcp any any -> any any (gid:1; sid:1;)"}

- name: networkfirewall-suricata-undefined-reference
  at: suricata
  require: all(find_all(header, '@[A-Za-z0-9_]+'), r => has(settings.ReferenceSets.IPSetReferences[after(r, '@')]))
  message: "this rule uses an `@` name that is not in `IPSetReferences`: {it}"
  evidence: recorded
  source: [pf:networkfirewall-suricata-ipset-reference-defined, aws:network-firewall/latest/developerguide/rule-groups-ip-set-references.html]
  bad: {RuleGroup.RulesSource.RulesString: "pass tcp @OFFICE any -> any any (sid:1;)"}

- name: networkfirewall-suricata-undefined-variable
  at: suricata
  require: all(find_all(header, '[$][A-Za-z_][A-Za-z0-9_]*'), v => v in ['$HOME_NET', '$EXTERNAL_NET'] || has(settings.RuleVariables.IPSets[after(v, '$')]) || has(settings.RuleVariables.PortSets[after(v, '$')]))
  message: "this rule uses a variable that is not in `RuleVariables`: {it}"
  evidence: recorded
  source: [pf:networkfirewall-suricata-variable-defined, aws:network-firewall/latest/developerguide/suricata-limitations-caveats.html]
  aws: ["cannot be null or empty, context: RuleVariables"]
  good: {RuleGroup.RuleVariables: {IPSets: {OFFICE: {Definition: [10.0.0.0/8]}}}, RuleGroup.RulesSource.RulesString: "pass tcp $OFFICE any -> $HOME_NET any (sid:1;)"}
  bad: {RuleGroup.RuleVariables: ~}

- name: networkfirewall-suricata-pcre-alone
  at: suricata
  when: uses(['pcre'])
  require: uses(['content', 'tls.sni', 'http.host', 'dns.query', 'http.uri'])
  message: "`pcre` needs `content`, `tls.sni`, `http.host`, `dns.query` or `http.uri` beside it: {it}"
  evidence: recorded
  source: [pf:networkfirewall-suricata-pcre-companion-keyword, aws:network-firewall/latest/developerguide/suricata-limitations-caveats.html]
  aws: ["Using pcre without one of the following options"]
  good: {RuleGroup.RulesSource.RulesString: 'pass tcp any any -> any any (msg:"a"; content:"a"; pcre:"/a/"; sid:1;)'}
  bad: {RuleGroup.RulesSource.RulesString: 'pass tcp any any -> any any (pcre:"/a/"; sid:1;)'}

- name: networkfirewall-suricata-priority-in-strict-order
  at: suricata
  when: settings.StatefulRuleOptions.RuleOrder == 'STRICT_ORDER'
  require: "!uses(['priority', 'classtype'])"
  message: "with `STRICT_ORDER`, a rule cannot have `priority` or `classtype`: {it}"
  evidence: recorded
  source: [pf:networkfirewall-suricata-priority-strict-order, aws:network-firewall/latest/APIReference/API_RulesSource.html]
  aws: ["RulesString has invalid keywords"]
  good: {RuleGroup.RulesSource.RulesString: "pass tcp any any -> any any (priority:1; sid:1;)"}
  bad: {RuleGroup.StatefulRuleOptions: {RuleOrder: STRICT_ORDER}}

- name: networkfirewall-suricata-reject-needs-tcp
  at: suricata
  when: words(it)[0] == 'reject'
  require: words(it)[1] not in ['ip', 'udp', 'icmp', 'dns', 'dhcp', 'ftp', 'imap', 'ntp', 'tftp', 'krb5', 'ikev2', 'msn', 'quic', 'http2']
  message: "`reject` does not work for {words(it)[1]}"
  evidence: recorded
  source: [pf:networkfirewall-suricata-reject-tcp-only, aws:network-firewall/latest/developerguide/rule-action.html]
  aws: ["reject is not supported"]
  bad: {RuleGroup.RulesSource.RulesString: "reject udp any any -> any any (sid:1;)"}

- name: networkfirewall-suricata-rule-too-long
  at: suricata
  require: len(trim(it)) <= 8175
  message: a rule can have at most 8175 characters
  evidence: recorded
  source: [pf:networkfirewall-suricata-rule-max-length, aws:network-firewall/latest/developerguide/quotas.html]
  aws: ["Rule exceeds max length"]
  bad: {RuleGroup.RulesSource.RulesString: 'pass tcp any any -> any any (msg:"<a*8200>"; sid:1;)'}

- name: networkfirewall-suricata-needs-sid
  at: suricata
  when: it matches '\)\s*$' && it matches '->|<>'
  require: it matches '[(;]\s*sid\s*:'
  message: "this rule needs a `sid`: {it}"
  evidence: recorded
  source: [pf:networkfirewall-suricata-sid-required, aws:network-firewall/latest/developerguide/stateful-rule-groups-suricata.html]
  aws: ["reason: sid not assigned"]
  bad: {RuleGroup.RulesSource.RulesString: "pass tcp any any -> any any (rev:1;)"}

- name: networkfirewall-suricata-unsupported-keyword
  at: suricata
  require: "!uses(['dataset', 'datarep', 'iprep', 'lua', 'luajit', 'filestore'])"
  message: "Network Firewall has no `dataset`, `datarep`, `iprep`, `lua`, `luajit` or `filestore`: {it}"
  evidence: recorded
  source: [pf:networkfirewall-suricata-unsupported-keyword, aws:network-firewall/latest/developerguide/suricata-limitations-caveats.html]
  bad: {RuleGroup.RulesSource.RulesString: "pass tcp any any -> any any (filestore; sid:1;)"}

- name: networkfirewall-two-certificate-configurations
  at: AWS::NetworkFirewall::TLSInspectionConfiguration
  require: size(TLSInspectionConfiguration.ServerCertificateConfigurations) <= 1
  message: "`ServerCertificateConfigurations` can have only one item"
  evidence: recorded
  source: [pf:networkfirewall-tls-ca-max-one, aws:network-firewall/latest/developerguide/quotas.html]
  aws: ["Exactly one ServerCertificateConfiguration must be set"]
  bad: {TLSInspectionConfiguration.ServerCertificateConfigurations: [{CertificateAuthorityArn: "arn:aws:acm:us-east-1:123456789012:certificate/a<1..2>", Scopes: [{Sources: [{AddressDefinition: 10.0.0.0/8}]}]}]}

- name: networkfirewall-inspection-needs-certificate
  at: AWS::NetworkFirewall::TLSInspectionConfiguration TLSInspectionConfiguration.ServerCertificateConfigurations[*]
  require: has(ServerCertificates) || has(CertificateAuthorityArn)
  message: TLS inspection needs `ServerCertificates` or a `CertificateAuthorityArn`
  evidence: recorded
  source: [pf:networkfirewall-tls-cert-or-ca-required, aws:network-firewall/latest/APIReference/API_ServerCertificateConfiguration.html]
  aws: ["ServerCertificates or CertificateAuthorityArn is required"]
  bad: {TLSInspectionConfiguration.ServerCertificateConfigurations.0.ServerCertificates: ~}

- name: networkfirewall-revocation-needs-authority
  at: AWS::NetworkFirewall::TLSInspectionConfiguration TLSInspectionConfiguration.ServerCertificateConfigurations[*]
  when: has(CheckCertificateRevocationStatus)
  require: has(CertificateAuthorityArn)
  message: "`CheckCertificateRevocationStatus` needs a `CertificateAuthorityArn`"
  evidence: recorded
  source: [pf:networkfirewall-tls-revocation-requires-ca, aws:network-firewall/latest/APIReference/API_ServerCertificateConfiguration.html]
  aws: ["CertificateAuthorityArn is required when enabling"]
  bad: {TLSInspectionConfiguration.ServerCertificateConfigurations.0.CheckCertificateRevocationStatus: {RevokedStatusAction: DROP}}

- name: networkfirewall-inspection-needs-scopes
  at: AWS::NetworkFirewall::TLSInspectionConfiguration TLSInspectionConfiguration.ServerCertificateConfigurations[*]
  require: size(items(Scopes)) > 0 && all(Scopes, s => size(concat(s.Sources, s.Destinations)) > 0)
  message: TLS inspection needs `Scopes`, each with `Sources` or `Destinations`
  evidence: recorded
  source: [pf:networkfirewall-tls-scopes-required, aws:network-firewall/latest/developerguide/tls-inspection-settings.html]
  aws: ["Scopes cannot be null or empty"]
  bad: {TLSInspectionConfiguration.ServerCertificateConfigurations.0.Scopes: ~}

- name: networkfirewall-too-many-certificates
  at: AWS::NetworkFirewall::TLSInspectionConfiguration TLSInspectionConfiguration.ServerCertificateConfigurations[*]
  require: size(ServerCertificates) <= 10
  message: there can be at most 10 `ServerCertificates`
  evidence: recorded
  source: [pf:networkfirewall-tls-server-certs-max, aws:network-firewall/latest/developerguide/quotas.html]
  bad: {TLSInspectionConfiguration.ServerCertificateConfigurations.0.ServerCertificates: [{ResourceArn: "arn:aws:acm:us-east-1:123456789012:certificate/a<1..11>"}]}

- name: networkfirewall-private-authority
  at: AWS::NetworkFirewall::TLSInspectionConfiguration TLSInspectionConfiguration.ServerCertificateConfigurations[*]
  require: arn_service(CertificateAuthorityArn) != 'acm-pca'
  message: "`CertificateAuthorityArn` must be a certificate imported into ACM, not a private authority"
  evidence: stated
  source: [cfn]
  bad: {TLSInspectionConfiguration.ServerCertificateConfigurations.0.CertificateAuthorityArn: "arn:aws:acm-pca:us-east-1:123456789012:certificate-authority/a"}

- name: networkfirewall-scope-ports-reversed
  at: AWS::NetworkFirewall::TLSInspectionConfiguration TLSInspectionConfiguration.ServerCertificateConfigurations[*], Scopes[*]
  require: ports_in_order
  message: "`FromPort` cannot be above `ToPort`"
  evidence: recorded
  source: [pf:networkfirewall-tls-scope-port-range-order, aws:network-firewall/latest/APIReference/API_PortRange.html]
  bad: {TLSInspectionConfiguration.ServerCertificateConfigurations.0.Scopes.0.SourcePorts: [{FromPort: 90, ToPort: 80}]}

- name: networkfirewall-scope-needs-tcp
  at: AWS::NetworkFirewall::TLSInspectionConfiguration TLSInspectionConfiguration.ServerCertificateConfigurations[*], Scopes[*]
  require: all(Protocols, p => p == 6)
  message: "`Protocols` can only hold 6 (TCP)"
  evidence: recorded
  source: [pf:networkfirewall-tls-scope-protocol-tcp, aws:network-firewall/latest/APIReference/API_ServerCertificateScope.html]
  aws: ["Protocols is unsupported, parameter"]
  bad: {TLSInspectionConfiguration.ServerCertificateConfigurations.0.Scopes.0.Protocols: [17]}

- name: networkfirewall-subnets-in-one-zone
  at: AWS::NetworkFirewall::Firewall
  require: unique(map(SubnetMappings, m => target(m.SubnetId, 'AWS::EC2::Subnet').AvailabilityZone))
  message: each of the `SubnetMappings` must be in a zone of its own
  evidence: stated
  source: [cfn]
  good: {SubnetMappings: [{SubnetId: !Ref SubnetA}, {SubnetId: !Ref SubnetB}]}
  bad: {+SubnetA: {AvailabilityZone: us-east-1a}, +SubnetB: {AvailabilityZone: us-east-1a}}

- name: networkfirewall-subnet-of-other-vpc
  at: AWS::NetworkFirewall::Firewall
  require: all(SubnetMappings, m => target(m.SubnetId, 'AWS::EC2::Subnet').VpcId == VpcId)
  message: the `SubnetMappings` must be subnets of `VpcId`
  evidence: stated
  source: [cfn]
  bad: {VpcId: !Ref Other, +Other: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.1.0.0/16}}}

- name: networkfirewall-log-bucket-key
  at: AWS::NetworkFirewall::LoggingConfiguration LoggingConfiguration.LogDestinationConfigs[*]
  when: LogDestinationType == 'S3'
  require: has(LogDestination.bucketName)
  message: a `LogDestination` in S3 needs `bucketName`
  evidence: stated
  source: [api:network-firewall/LogDestinationConfig]
  bad: {LoggingConfiguration.LogDestinationConfigs.0.LogDestination=: {bucket: flows}}

- name: networkfirewall-log-group-key
  at: AWS::NetworkFirewall::LoggingConfiguration LoggingConfiguration.LogDestinationConfigs[*]
  when: LogDestinationType == 'CloudWatchLogs'
  require: has(LogDestination.logGroup)
  message: a `LogDestination` in CloudWatch Logs needs `logGroup`
  evidence: stated
  source: [api:network-firewall/LogDestinationConfig]
  bad: {LoggingConfiguration.LogDestinationConfigs.0.LogDestinationType: CloudWatchLogs}

- name: networkfirewall-log-stream-key
  at: AWS::NetworkFirewall::LoggingConfiguration LoggingConfiguration.LogDestinationConfigs[*]
  when: LogDestinationType == 'KinesisDataFirehose'
  require: has(LogDestination.deliveryStream)
  message: a `LogDestination` in Firehose needs `deliveryStream`
  evidence: stated
  source: [api:network-firewall/LogDestinationConfig]
  bad: {LoggingConfiguration.LogDestinationConfigs.0.LogDestinationType: KinesisDataFirehose}

- name: networkfirewall-cluster-in-other-region
  at: AWS::NetworkFirewall::ContainerAssociation ContainerMonitoringConfigurations[*]
  require: in_this_region(ClusterArn)
  message: "`ClusterArn` must be a cluster of the stack's region"
  evidence: stated
  source: [cfn]
  bad: {ContainerMonitoringConfigurations.0.ClusterArn: "arn:aws:ecs:eu-west-1:123456789012:cluster/shop"}

- name: networkfirewall-cluster-in-other-account
  at: AWS::NetworkFirewall::ContainerAssociation ContainerMonitoringConfigurations[*]
  require: in_this_account(ClusterArn)
  message: "`ClusterArn` must be a cluster of the stack's account"
  evidence: stated
  source: [cfn]
  bad: {ContainerMonitoringConfigurations.0.ClusterArn: "arn:aws:ecs:us-east-1:210987654321:cluster/shop"}
