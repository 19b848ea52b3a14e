//! Where the values of `NoEcho` parameters come from. The evaluator never makes text of them.

use stackproof_syntax::Node;

use crate::{Case, Function, Parameter, Piece, Stack, Value, Witness, sub_pieces};

/// What is shown in the place of a secret.
pub const MASK: &str = "****";

/// Any other key of a parameter may hold its value: `Default`, `AllowedValues`, or a misspelling of those.
pub const PUBLIC_KEYS: [&str; 9] = [
    "AllowedPattern",
    "ConstraintDescription",
    "Description",
    "MaxLength",
    "MaxValue",
    "MinLength",
    "MinValue",
    "NoEcho",
    "Type",
];

/// Whether `key` is meant as `NoEcho`. A syntax error in it, as in `NoEcho true`, does not make the secret public.
pub fn is_no_echo_key(key: &str) -> bool {
    let mut words = key.split(|c: char| !c.is_alphanumeric());
    let is_usual = key != "NoEcho" && PUBLIC_KEYS.contains(&key) || key == "Default" || key == "AllowedValues";
    !is_usual && words.any(|word| word.eq_ignore_ascii_case("NoEcho"))
}

/// Whether the body of a parameter asks for `NoEcho`.
pub fn is_declared(body: Node) -> bool {
    let is_false = |flag: &str| ["false", "no", "off"].iter().any(|word| flag.eq_ignore_ascii_case(word));
    body.entries().any(|(key, flag)| key.text().is_some_and(is_no_echo_key) && !flag.text().is_some_and(is_false))
}

impl<'a> Stack<'a> {
    /// The scalars that spell out what parents pass to the secret parameters of this tree.
    pub fn passed_secrets(&'a self) -> Vec<Node<'a>> {
        let values = self.passed_to_secrets().flat_map(Case::cases).flat_map(trail);
        let is_key = |node: &Node| node.key().is_none() && node.parent().is_some_and(|map| map.entries().len() > 0);
        let spell_out = |node| {
            let scalars = written_text(node);
            // A dynamic reference only names a secret.
            let is_reference = scalars.iter().filter_map(|it| it.text()).any(|text| text.starts_with("{{resolve:"));
            if is_reference { Vec::new() } else { scalars }
        };
        values.map(|value| value.node).filter(|node| !is_key(node)).flat_map(spell_out).collect()
    }

    /// The root's parameters whose whole value is handed down to a secret parameter.
    pub fn parameters_passed_to_secrets(&'a self) -> Vec<&'a Parameter<'a>> {
        let values = self.passed_to_secrets().flat_map(Case::arms).flat_map(trail);
        values
            .filter_map(|value| value.call?.parameter)
            .filter(|it| it.stack.parent.is_none() && !it.stack.is_exporter)
            .collect()
    }

    fn passed_to_secrets(&'a self) -> impl Iterator<Item = Case<'a>> {
        let parameters = self.tree_with_stack_sets().into_iter().flat_map(Stack::parameters);
        parameters.filter(|parameter| parameter.is_secret).flat_map(Parameter::passed)
    }
}

fn trail(case: Case<'_>) -> impl Iterator<Item = &Value<'_>> {
    case.site.trail().chain(case.value.trail())
}

/// The scalars in which an expression spells out its value, or parts of it.
fn written_text(node: Node) -> Vec<Node> {
    let has_words = |node: &Node| {
        let mut pieces = sub_pieces(node.text().unwrap_or_default());
        pieces.any(|piece| matches!(piece, Piece::Text(text) if text.contains(char::is_alphanumeric)))
    };
    match Function::called_by(node) {
        Some((Function::Sub, argument)) => {
            let text = Some(argument.item(0).unwrap_or(argument)).filter(has_words);
            let variables = argument.item(1).into_iter().flat_map(Node::entries);
            variables.flat_map(|(_, value)| written_text(value)).chain(text).collect()
        }
        Some((Function::Join | Function::Split | Function::Select | Function::If, argument)) => {
            argument.items().skip(1).flat_map(written_text).collect()
        }
        Some((Function::Base64, argument)) => written_text(argument),
        Some(_) => Vec::new(),
        None if node.text().is_none() => node.items().flat_map(written_text).collect(),
        None => {
            let mut pieces = sub_pieces(node.text().unwrap_or_default());
            Vec::from_iter(pieces.any(|piece| matches!(piece, Piece::Text(_))).then_some(node))
        }
    }
}

impl Witness {
    /// Masks the values that are taken from the `AllowedValues` or the `Default` of a secret parameter of `root`.
    pub fn without_secrets<'a>(mut self, root: &'a Stack<'a>) -> Self {
        for (name, value) in &mut self.parameters {
            let Some(parameter) = root.parameter(name).filter(|it| it.is_secret) else { continue };
            let has_default = |default: &str| {
                let mut members = default.split(',').map(str::trim);
                members.any(|member| !member.is_empty() && value.contains(member))
            };
            let is_secret = !parameter.constraints().allowed.is_empty() || parameter.default.is_some_and(has_default);
            if is_secret && !value.is_empty() {
                *value = MASK.to_owned();
            }
        }
        self
    }
}
