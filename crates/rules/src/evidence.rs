//! What the findings of each rule rest on, for whoever has to tell that one is gone and not just out of sight.

use crate::{Rule, families, run_faults};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// The file as it is written, whatever its inputs.
    Text,
    /// The value at the finding's place.
    Value,
    /// That value, which any text that a deployer passes can make wrong.
    GivenValue,
    /// The values in the resource or output around the place.
    Entry,
    /// Other templates.
    Links,
    /// What the call names: regions, values, or rules of the user's.
    Call,
}

/// The rules that differ from their family.
const EXCEPTIONS: [(&str, Evidence); 12] = [
    ("broken-assertion", Evidence::Call),
    ("conflicting-properties", Evidence::Entry),
    ("distribution-certificate", Evidence::Call),
    ("instance-type", Evidence::Call),
    ("invalid-computed-value", Evidence::GivenValue),
    ("missing-mapping-key", Evidence::GivenValue),
    ("missing-property", Evidence::Entry),
    ("no-matching-form", Evidence::Entry),
    ("password-parameter", Evidence::Text),
    ("refused-parameter", Evidence::Call),
    ("unknown-resource-type", Evidence::Call),
    ("unprotected-state", Evidence::Text),
];

impl Rule {
    pub fn evidence(&self) -> Evidence {
        if let Some(&(_, evidence)) = EXCEPTIONS.iter().find(|(name, _)| *name == self.name) {
            return evidence;
        }
        let family = families().iter().find(|family| family.rules.iter().any(|rule| rule.name == self.name));
        family.map_or(Evidence::Call, |family| family.evidence)
    }

    /// Whether its finding means that the check of a file stopped short.
    pub fn ends_check(&self) -> bool {
        [run_faults::INTERNAL_ERROR.name, "limit-reached"].contains(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::find_rule;

    #[test]
    fn a_rule_has_the_evidence_of_its_family_unless_it_is_listed() {
        for (name, _) in EXCEPTIONS {
            assert_eq!(find_rule(name).len(), 1, "{name}");
        }
        let texts = ["duplicate-key", "shared-name", "parameter-type", "unused-entry"].map(|it| (it, Evidence::Text));
        let others = [
            ("wrong-type", Evidence::Value),
            ("undefined-name", Evidence::Value),
            ("missing-export", Evidence::Links),
            ("custom-rule", Evidence::Call),
        ];
        for (name, evidence) in texts.into_iter().chain(others) {
            assert_eq!(find_rule(name)[0].evidence(), evidence, "{name}");
        }
        assert!(find_rule("limit-reached")[0].ends_check());
    }
}
