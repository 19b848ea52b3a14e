//! Texts worth trying for one input, so that a witness holds only values that a deployer could really pass.

use std::cell::LazyCell;

use super::diagram::{Diagram, FALSE, Id, Test};
use super::input::{Facet, Input, InputId, Subject};

/// Ways through one split input that are tried. Inputs that are only compared whole have one way for each text.
const MAX_SPLIT_PATHS: usize = 256;

impl Input<'_> {
    pub(super) fn default(&self) -> Option<&str> {
        self.parameter()?.default
    }

    fn members<'t>(&self, text: &'t str) -> Vec<&'t str> {
        match (self.parameter(), self.delimiter) {
            (Some(parameter), _) if parameter.constraints().is_list => parameter.constraints().members(text).collect(),
            (_, Some(delimiter)) => text.split(delimiter).collect(),
            _ => vec![text],
        }
    }

    pub(super) fn passes(&self, test: Test, text: &str) -> bool {
        let expected = || self.texts[test.value as usize];
        match test.variable.facet {
            Facet::Whole => text == expected(),
            Facet::Length => self.members(text).len() == test.value as usize,
            Facet::Member(index) => self.members(text).get(usize::from(index)) == Some(&expected()),
        }
    }

    pub(super) fn is_free_form(&self) -> bool {
        self.parameter().is_some() && !self.closed
    }

    /// Plausible values, or members of a list, the most natural first.
    fn examples(&self) -> Vec<String> {
        match self.subject {
            _ if self.closed => self.texts.iter().map(|&text| text.to_owned()).collect(),
            Subject::Parameter(parameter) => {
                let members = self.default().map(|text| self.members(text)).unwrap_or_default();
                let written = members.into_iter().filter(|member| !member.is_empty()).map(str::to_owned);
                written.chain(parameter.constraints().examples()).collect()
            }
            _ => ["us-east-1", "eu-west-1"]
                .into_iter()
                .chain(stackproof_schema::regions().map(|region| region.name()))
                .map(str::to_owned)
                .collect(),
        }
    }

    /// Texts that between them take every way through this input's tests at `id`. Its constraints may refuse some.
    /// The default comes first, and the examples, which are costly to make up, last.
    pub(super) fn candidates(&self, own: InputId, diagram: &Diagram, id: Id) -> impl Iterator<Item = String> {
        let examples = LazyCell::new(|| self.examples());
        let mut found: Vec<String> = self.default().map(str::to_owned).into_iter().collect();
        let mut pending = vec![(id, Vec::new())];
        for _ in 0..self.texts.len() + MAX_SPLIT_PATHS {
            let Some((mut id, mut path)) = pending.pop() else { break };
            while let Some(branch) = diagram.branch(id).filter(|branch| branch.test.variable.input == own) {
                if branch.yes != FALSE && branch.test.variable.facet == Facet::Whole {
                    found.push(self.texts[branch.test.value as usize].to_owned());
                } else if branch.yes != FALSE {
                    pending.push((branch.yes, [&path[..], &[(branch.test, true)]].concat()));
                }
                path.push((branch.test, false));
                id = branch.no;
            }
            if id != FALSE && self.delimiter.is_some() {
                found.extend(self.assemble(&path, &examples));
            }
        }
        found.into_iter().chain(std::iter::once_with(move || examples.to_vec()).flatten())
    }

    /// Whether a deployment can have `text` for this input.
    pub(super) fn accepts(&self, text: &str) -> bool {
        match self.subject {
            Subject::Parameter(parameter) => parameter.constraints().refusal(text).is_none(),
            // A template may compare the region with any text. Only one that the user names is taken on trust.
            Subject::Region => self.closed || stackproof_schema::region(text).is_some(),
            Subject::Hidden | Subject::Exporter | Subject::Assumption(_) => true,
        }
    }

    /// The shortest list that answers the tests of `path` as given.
    fn assemble(&self, path: &[(Test, bool)], examples: &[String]) -> Option<String> {
        let answers = |facet, answer| {
            path.iter()
                .filter(move |(test, given)| test.variable.facet == facet && *given == answer)
                .map(|(t, _)| t.value)
        };
        let needed = path.iter().filter_map(|(test, _)| match test.variable.facet {
            Facet::Member(index) => Some(u32::from(index) + 1),
            _ => None,
        });
        let unrefused = |length: &u32| answers(Facet::Length, false).all(|refused| refused != *length);
        let length = answers(Facet::Length, true).next().or_else(|| (needed.max().unwrap_or(1)..).find(unrefused))?;
        let members = (0..length as u16).map(|index| {
            let facet = Facet::Member(index);
            let demanded = answers(facet, true).next().map(|value| self.texts[value as usize]);
            let rotated = examples.iter().cycle().skip(usize::from(index)).take(examples.len());
            let mut free =
                rotated.filter(|text| answers(facet, false).all(|value| self.texts[value as usize] != *text));
            demanded.or_else(|| free.next().map(String::as_str))
        });
        Some(members.collect::<Option<Vec<_>>>()?.join(self.delimiter?))
    }
}
