//! The compiled constraints. Each part of the blob is decoded when it is first needed.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{Examples, Expression, Record, Slot};

/// Where something is in the blob.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Part {
    pub start: u32,
    pub length: u32,
}

/// It ends the blob, but for the four bytes that say where it starts.
#[derive(Serialize, Deserialize)]
pub(crate) struct Header<'c> {
    /// The [`Table`] of each resource type, in order of name.
    #[serde(borrow)]
    pub tables: Vec<(&'c str, Part)>,
    /// An [`Index`] of all records.
    pub records: Part,
    /// One of those that Rust code checks.
    pub coded_records: Part,
}

/// Records in order of name.
pub(crate) type Index<'c> = Vec<(&'c str, Part)>;

pub struct Catalog {
    blob: &'static [u8],
    header: Header<'static>,
    tables: FxHashMap<&'static str, (Part, OnceLock<Box<Table>>)>,
    records: OnceLock<Index<'static>>,
    coded_records: OnceLock<Index<'static>>,
}

/// The checks of one resource type.
#[derive(Default, Serialize, Deserialize)]
pub struct Table {
    pub keys: KeyTree,
    /// How many nodes `keys` has.
    pub key_count: u16,
    /// Those with the same steps stand together, and among them those with the same `when`.
    pub of_resource: Vec<Triggered>,
    /// Those that compare the resources of a stack with each other.
    pub of_stack: Vec<Triggered>,
    /// Those that compare a resource with its deployed version.
    pub of_update: Vec<Triggered>,
    /// Those of `--security=all`. They have keys of their own, so that other runs do not look for them.
    pub hardening: Option<Box<Self>>,
}

/// The properties that some check needs. Lists on the way to one are passed over.
#[derive(Default, Serialize, Deserialize)]
pub struct KeyTree {
    pub number: u16,
    /// In the order of [`Self::position`].
    pub children: Vec<(String, Self)>,
}

impl KeyTree {
    /// Where the child called `key` is, or belongs. Lengths go first, since they are quicker to compare than texts.
    pub(crate) fn position(&self, key: &str) -> Result<usize, usize> {
        self.children.binary_search_by(|(name, _)| name.len().cmp(&key.len()).then_with(|| name.as_str().cmp(key)))
    }

    #[inline]
    pub fn children_as_long_as(&self, key: &str) -> impl Iterator<Item = &(String, Self)> {
        let first = self.children.partition_point(|(name, _)| name.len() < key.len());
        self.children[first..].iter().take_while(|(name, _)| name.len() == key.len())
    }

    /// The bit for the node with this `number`, which it shares with every 64th.
    #[inline]
    pub fn bit(number: u16) -> u64 {
        1 << (number % 64)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Triggered {
    /// The check cannot fail unless the resource has one property of each list, by its number in the [`KeyTree`].
    pub needs: Vec<SmallVec<[u16; 8]>>,
    /// The [bits](KeyTree::bit) of the first of those lists, which rule most checks out at once. Zero if there is none.
    pub hint: u64,
    /// Checks with equal numbers have the same steps, which are then taken once for all of them.
    pub steps_number: u32,
    /// The same for `when`.
    pub when_number: u32,
    pub(crate) part: Part,
    #[serde(skip)]
    pub(crate) check: OnceLock<Box<Check>>,
}

/// One constraint at one place.
#[derive(Serialize, Deserialize)]
pub struct Check {
    /// The way from the resource to what is checked. Step `n` leaves its value in slot `n + 1`.
    pub steps: Vec<Step>,
    pub when: Option<Expression>,
    pub condition: Condition,
    pub slots: Slot,
    pub(crate) report: Part,
    #[serde(skip)]
    pub(crate) decoded_report: OnceLock<Box<Report>>,
    pub(crate) record: Part,
    #[serde(skip)]
    pub(crate) decoded_record: OnceLock<Box<Record>>,
}

/// What a check needs only if it fails.
#[derive(Serialize, Deserialize)]
pub struct Report {
    /// The values for the placeholders of the record's message, with the text before each, and the text after all.
    pub message: (Vec<(String, Expression)>, String),
    /// Where the finding goes, if not to the first value at fault.
    pub point: Option<Expression>,
    pub repair: Option<(Repair, bool)>,
}

#[derive(Serialize, Deserialize)]
pub struct Step {
    pub value: Expression,
    /// Whether the next steps start from each item of the value.
    pub is_each: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Condition {
    Require(Expression),
    /// No two places in a stack agree on all of these values.
    Unique(Vec<Expression>),
}

#[derive(Serialize, Deserialize)]
pub enum Repair {
    Set { property: Expression, to: Expression },
    Remove(Expression),
    WaitFor(Expression),
}

impl Check {
    /// The checks of one record have one number, and no others have it.
    pub fn number(&self) -> u32 {
        self.record.start
    }
}

impl Catalog {
    /// `blob` is what [`compile`](crate::compile) gave.
    pub fn new(blob: &'static [u8]) -> Self {
        let (rest, start) = blob.split_last_chunk().expect("a blob ends with the start of its header");
        let header: Header = decode(&rest[u32::from_le_bytes(*start) as usize..]);
        let tables = header.tables.iter().map(|&(name, part)| (name, (part, OnceLock::new()))).collect();
        Self { blob, header, tables, records: OnceLock::new(), coded_records: OnceLock::new() }
    }

    fn read<T: Deserialize<'static>>(&self, part: Part) -> T {
        decode(&self.blob[part.start as usize..][..part.length as usize])
    }

    pub fn table(&self, type_name: &str) -> Option<&Table> {
        let (part, table) = self.tables.get(type_name)?;
        Some(table.get_or_init(|| self.read(*part)))
    }

    #[inline]
    pub fn check<'t>(&self, triggered: &'t Triggered) -> &'t Check {
        triggered.check.get_or_init(|| self.read(triggered.part))
    }

    pub fn report_of<'c>(&self, check: &'c Check) -> &'c Report {
        check.decoded_report.get_or_init(|| self.read(check.report))
    }

    pub fn record_of<'c>(&self, check: &'c Check) -> &'c Record {
        check.decoded_record.get_or_init(|| self.read(check.record))
    }

    fn index(&self) -> &Index<'static> {
        self.records.get_or_init(|| self.read(self.header.records))
    }

    fn find(&self, index: &Index, name: &str) -> Option<Record> {
        let at = index.binary_search_by_key(&name, |(name, _)| name).ok()?;
        Some(self.read(index[at].1))
    }

    pub fn record(&self, name: &str) -> Option<Record> {
        self.find(self.index(), name)
    }

    /// Like [`Self::record`], and quicker, for a constraint that Rust code checks.
    pub fn coded_record(&self, name: &str) -> Option<Record> {
        self.find(self.coded_records.get_or_init(|| self.read(self.header.coded_records)), name)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.index().iter().map(|(name, _)| *name)
    }

    /// In order of name.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.index().iter().map(|(_, part)| self.read(*part))
    }

    pub fn examples(&self, record: &Record) -> Examples {
        Examples::of(record, self.read(record.library))
    }
}

fn decode<T: Deserialize<'static>>(bytes: &'static [u8]) -> T {
    postcard::from_bytes(bytes).expect("the compiler of the same build wrote it")
}
