use crate::prelude::*;

rule! {
    /// A parameter that is used as an AMI id has another type.
    ///
    /// With the type `AWS::EC2::Image::Id`, CloudFormation checks that the image exists before it creates anything.
    ///
    /// ```diff
    ///   Parameters:
    /// -   Image: {Type: String}
    /// +   Image: {Type: AWS::EC2::Image::Id}
    ///   Resources:
    ///     Host:
    ///       Type: AWS::EC2::Instance
    ///       Properties: {ImageId: !Ref Image}
    /// ```
    name: "loose-image-type",
    ids: ["W2506"],
    hooks: [
        Hook::Property("AWS::AutoScaling::LaunchConfiguration", "ImageId", check),
        Hook::Property("AWS::Batch::ComputeEnvironment", "ComputeResources/ImageId", check),
        Hook::Property("AWS::EC2::Instance", "ImageId", check),
        Hook::Property("AWS::EC2::LaunchTemplate", "LaunchTemplateData/ImageId", check),
        Hook::Property("AWS::EC2::SpotFleet", "SpotFleetRequestConfigData/LaunchSpecifications/*/ImageId", check),
    ],
}

fn check<'a>(cx: &Context<'a>, image: Case<'a>) {
    // In a branch the parameter is optional, and a typed one cannot be left empty.
    let is_branch = |node: Node| node.key().and_then(Node::text) == Some("Fn::If");
    let is_optional = || image.node().ancestors().any(is_branch);
    if let Some(parameter) =
        image.parameter().filter(|parameter| !parameter.type_name.contains("AWS::EC2::Image::Id") && !is_optional())
    {
        cx.warning(
            parameter.node.get("Type").unwrap_or(parameter.key),
            format_args!("{} is used as an AMI id, but its `Type` is not an image id", quote(parameter.name)),
        )
        .related(image.node(), "used here")
        .help("use `AWS::EC2::Image::Id` or `AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>`");
    }
}
