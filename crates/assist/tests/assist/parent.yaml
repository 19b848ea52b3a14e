Description: Größe — 日本語 🙂
Metadata:
  AWS::CloudFormation::Interface:
    ParameterGroups:
      - Label: {default: General}
        Parameters: [Stage]
    ParameterLabels:
      Stage: {default: Stage}
Parameters:
  Stage:
    Type: String
    Description: Where it *runs* <b>
    AllowedValues: [dev, prod]
    Default: dev
  Team:
    Type: String
    Default: core
  Token:
    Type: String
    NoEcho: true
  Network:
    Type: AWS::EC2::VPC::Id
Rules:
  Tagged:
    RuleCondition: !Equals [!Ref Stage, prod]
    Assertions:
      - Assert: !Equals [!ValueOf [Network, Tags.Stage], prod]
Mappings:
  Sizes:
    dev: {Delay: 5}
    prod: {Delay: 60}
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
  IsCheap:
    Fn::Not: [{Condition: IsProd}]
Resources:
  Queue:
    Type: AWS::SQS::Queue
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      QueueName: !Sub "é${Stage}-${Team}-${!Stage}-${ Stage }"
      DelaySeconds: !FindInMap [Sizes, !Ref Stage, Delay]
      MessageRetentionPeriod: !If [IsCheap, 600, !Ref AWS::NoValue]
  Alerts:
    Type: AWS::SNS::Topic
    Condition: IsProd
    DependsOn: [Child]
    Properties:
      DisplayName: !Sub
        - ${Team} of ${Queue.QueueName}
        - Team: !Ref Team
  Child:
    Type: AWS::CloudFormation::Stack
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      TemplateURL: child.json
      Parameters:
        Prefix: !GetAtt Queue.QueueName
        Password: !Ref Token
Outputs:
  Short:
    Value: !GetAtt Child.Outputs.TopicArn
    Export:
      Name: shared-Topic
  Long:
    Value:
      Fn::GetAtt: [Child, Outputs.TopicArn]
  Text:
    Value: !Sub |
      ${Child.Outputs.TopicArn} ${Queue}
