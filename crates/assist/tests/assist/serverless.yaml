Transform: AWS::Serverless-2016-10-31
Resources:
  Worker:
    Type: AWS::Serverless::Function
    Properties:
      Runtime: python3.13
      Handler: app.handle
      CodeUri: s3://code/worker.zip
      AutoPublishAlias: live
      Description: !ImportValue shared-Topic
  Link:
    Type: AWS::Serverless::Connector
    Properties:
      Source: {Id: Worker}
      Destination: {Id: Events}
      Permissions: [Write]
  Events:
    Type: AWS::SNS::Topic
Outputs:
  Role:
    Value: !GetAtt WorkerRole.Arn
  Live:
    Value: !Ref Worker.Alias
