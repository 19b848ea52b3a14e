//! `Fn::Cidr`.

use ipnet::IpNet;
use stackproof_schema::Types;
use stackproof_syntax::Node;

use super::{Function, Outcome, Scope};
use crate::env::STEPS_PER_ITEM;
use crate::value::Operation;
use crate::{Case, EvalIssueKind, Run, Source, Unknown, Value};

impl<'a> Scope<'a> {
    pub(super) fn cidr(&self, node: Node<'a>, argument: Node<'a>) -> Option<Outcome<'a>> {
        let [block, count, bits] = self.arguments(argument, "a CIDR block, a count and a number of host bits")?;
        let number = |node, role| self.require(self.eval(node), Types::STRING | Types::INTEGER, role);
        let parts =
            [self.text(block, "the block"), number(count, "the count"), number(bits, "the number of host bits")];
        let arguments = self.list(argument, parts.into_iter());
        let unknown_block = |index| {
            let block = Unknown::token(Source::Opaque);
            block.derived(self.env(), Operation::Call(Function::Cidr), arguments, index).at(self.env(), node)
        };

        let mut arms = Vec::new();
        for count in self.case(parts[1]).cases() {
            let Some(number) = self.bounded(count, 256, "a count from 1 to 256") else {
                arms.push((count.when, Run { item: unknown_block(usize::MAX), min: 1, input: None }.list(self.env())));
                continue;
            };
            for bits in self.case(parts[2]).and(count.when).cases() {
                let host_bits = self.bounded(bits, 128, "from 1 to 128 host bits");
                for block in self.case(parts[0]).and(bits.when).cases() {
                    if !self.env().work(number as usize * STEPS_PER_ITEM) {
                        return None;
                    }
                    let list =
                        match host_bits.and_then(|host_bits| self.cut(block, number, (bits, host_bits), argument)) {
                            Some(blocks) => {
                                self.list(node, blocks.iter().map(|text| Value::computed(self.env(), text, node)))
                            }
                            None => self.list(node, (0..number as usize).map(unknown_block)),
                        };
                    arms.push((block.when, list));
                }
            }
        }
        Outcome::new(arguments, Value::partial_choice(self.env(), arms, node))
    }

    fn bounded(&self, case: Case<'a>, max: u32, expected: &'static str) -> Option<u32> {
        let number = case.text()?.parse().ok().filter(|number| (1..=max).contains(number));
        if number.is_none() {
            self.malformed_value(case, expected);
        }
        number
    }

    /// The blocks, where their text is known.
    fn cut(
        &self,
        block: Case<'a>,
        count: u32,
        (bits, host_bits): (Case<'a>, u32),
        argument: Node<'a>,
    ) -> Option<Vec<String>> {
        let text = block.text()?;
        let Ok(network) = text.parse::<IpNet>() else {
            self.record(self.issue_when(
                block.when,
                block.node(),
                EvalIssueKind::Malformed { expected: "a CIDR block such as `10.0.0.0/16`", found: Some(block) },
            ));
            return None;
        };
        let prefix = u32::from(network.max_prefix_len()).checked_sub(host_bits);
        let subnets = prefix.and_then(|prefix| network.trunc().subnets(prefix as u8).ok());
        let blocks: Vec<_> = subnets.into_iter().flatten().take(count as usize).map(|net| net.to_string()).collect();
        if blocks.len() < count as usize {
            self.record(self.issue_when(
                block.when,
                argument,
                EvalIssueKind::BlocksDoNotFit { block: text, count, host_bits: bits },
            ));
            return None;
        }
        // How the service spells IPv6 blocks is not recorded.
        matches!(network, IpNet::V4(_)).then_some(blocks)
    }
}
