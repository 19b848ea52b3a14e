//! The storage under everything else: length-prefixed records that point to each other by offset.
//!
//! A record holds a text, one row, or a run of rows. Equal records are stored once, which is what folds equal
//! schemas. The empty record is at offset zero and doubles as "none". A read out of bounds gives the empty record.

use std::borrow::Cow;
use std::cell::Cell;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};

use ascii::AsciiStr;
use rustc_hash::{FxBuildHasher, FxHashMap};
use stackproof_syntax::is_same_text;
use zerocopy::little_endian::U32;
use zerocopy::{FromBytes, Immutable, IntoBytes, TryFromBytes};

/// The offset of a record.
pub(crate) type Address = U32;

pub(crate) const EMPTY: Address = Address::ZERO;

/// Where the first record that was stored lies: just after the empty one.
pub(crate) const FIRST: Address = Address::new(size_of::<U32>() as u32);

/// Declares a struct that is stored as it is. Its fields must have no alignment.
macro_rules! row {
    ($(#[$meta:meta])* struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, zerocopy::FromBytes, zerocopy::IntoBytes, zerocopy::Immutable)]
        #[repr(C)]
        pub(crate) struct $name { $($(#[$field_meta])* pub $field: $type,)* }
    };
}
pub(crate) use row;

row! {
    /// A row of a map, which is a record of these in the order of their keys' texts.
    struct Pair {
        key: Address,
        value: Address,
    }
}

pub(crate) struct Arena(pub Cow<'static, [u8]>);

impl Arena {
    #[inline]
    pub fn record(&self, address: Address) -> Record<'_> {
        Record { arena: self, address }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    arena: &'a Arena,
    address: Address,
}

impl<'a> Record<'a> {
    /// Another record of the same arena.
    #[inline]
    pub fn at(self, address: Address) -> Self {
        self.arena.record(address)
    }

    #[inline]
    pub fn optional(self, address: Address) -> Option<Self> {
        (address != EMPTY).then(|| self.at(address))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.address == EMPTY
    }

    #[inline]
    pub fn bytes(self) -> &'a [u8] {
        read(&self.arena.0, self.address)
    }

    #[inline]
    pub fn text(self) -> &'a str {
        let bytes = self.bytes();
        // For a short name, the test for ASCII is several times quicker than that for UTF-8.
        AsciiStr::from_ascii(bytes).map_or_else(|_| str::from_utf8(bytes).unwrap_or_default(), AsciiStr::as_str)
    }

    #[inline]
    pub fn row<T: FromBytes>(self) -> T {
        T::read_from_bytes(self.bytes()).unwrap_or_else(|_| T::new_zeroed())
    }

    #[inline]
    pub fn slice<T: FromBytes + Immutable>(self) -> &'a [T] {
        <[T]>::ref_from_bytes(self.bytes()).unwrap_or_default()
    }

    /// Like [`Self::slice`], for rows that hold an enum.
    #[inline]
    pub fn rows<T: TryFromBytes>(self) -> impl Iterator<Item = T> + Clone {
        rows(self.bytes())
    }

    /// Looks a key up in a map.
    #[inline]
    pub fn get(self, key: &str) -> Option<Self> {
        self.pair(key).map(|(_, value)| value)
    }

    /// Like [`Self::get`], with the stored key.
    #[inline]
    pub fn pair(self, key: &str) -> Option<(Self, Self)> {
        const SLOTS: usize = 4096;
        thread_local! {
            /// Where a key with this hash was last found. Templates ask for the same few keys again and again, and each
            /// step of a search reads another part of the blob.
            static HINTS: [Cell<u16>; SLOTS] = const { [const { Cell::new(0) }; SLOTS] };
        }
        let (pairs, slot) = (self.slice::<Pair>(), FxBuildHasher.hash_one((self, key)) as usize % SLOTS);
        let hinted = pairs.get(usize::from(HINTS.with(|hints| hints[slot].get())));
        let pair = hinted.filter(|pair| is_same_text(self.at(pair.key).bytes(), key)).or_else(|| {
            let position = self.position(key)?;
            HINTS.with(|hints| hints[slot].set(position as u16));
            pairs.get(position)
        })?;
        Some((self.at(pair.key), self.at(pair.value)))
    }

    #[inline(never)]
    fn position(self, key: &str) -> Option<usize> {
        let pairs = self.slice::<Pair>();
        let (mut low, mut high) = (0, pairs.len());
        while low < high {
            let middle = low.midpoint(high);
            let stored = self.at(pairs[middle].key).bytes();
            // Names mostly differ in their first byte, which spares the call to `memcmp`.
            match stored.first().cmp(&key.as_bytes().first()).then_with(|| stored.cmp(key.as_bytes())) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return Some(middle),
            }
        }
        None
    }

    /// The keys and values of a map.
    pub fn pairs(self) -> impl ExactSizeIterator<Item = (Self, Self)> + Clone {
        self.slice::<Pair>().iter().map(move |pair| (self.at(pair.key), self.at(pair.value)))
    }

    /// The records that a list of addresses points to.
    pub fn children(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        self.slice::<Address>().iter().map(move |&address| self.at(address))
    }
}

impl PartialEq for Record<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.address == other.address && (self.is_empty() || std::ptr::eq(self.arena, other.arena))
    }
}

impl Eq for Record<'_> {}

impl Hash for Record<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.address.get().hash(state);
    }
}

impl fmt::Debug for Record<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "@{}", self.address)
    }
}

#[inline]
fn read(bytes: &[u8], address: Address) -> &[u8] {
    let record = || {
        let (length, rest) = U32::read_from_prefix(bytes.get(address.get() as usize..)?).ok()?;
        rest.get(..length.get() as usize)
    };
    record().unwrap_or_default()
}

#[inline]
fn rows<T: TryFromBytes>(bytes: &[u8]) -> impl Iterator<Item = T> + Clone {
    bytes.chunks_exact(size_of::<T>()).filter_map(|row| T::try_read_from_bytes(row).ok())
}

pub(crate) struct ArenaBuilder {
    bytes: Vec<u8>,
    stored: FxHashMap<Box<[u8]>, Address>,
}

impl Default for ArenaBuilder {
    fn default() -> Self {
        Self { bytes: EMPTY.as_bytes().to_vec(), stored: FxHashMap::default() }
    }
}

impl ArenaBuilder {
    /// Stores a text, a row or a slice of rows, unless its equal is there already.
    pub fn store<T: IntoBytes + Immutable + ?Sized>(&mut self, value: &T) -> Address {
        let bytes = value.as_bytes();
        if bytes.is_empty() {
            return EMPTY;
        }
        if let Some(&address) = self.stored.get(bytes) {
            return address;
        }
        let address = self.append(bytes);
        self.stored.insert(bytes.into(), address);
        address
    }

    /// Stores a record that is shared with no other, so that it can be overwritten.
    pub fn append<T: IntoBytes + Immutable + ?Sized>(&mut self, value: &T) -> Address {
        let address = Address::new(self.len());
        self.bytes.extend_from_slice(U32::new(size_of_val(value) as u32).as_bytes());
        self.bytes.extend_from_slice(value.as_bytes());
        address
    }

    /// Replaces an appended row with another of its type.
    pub fn overwrite<T: IntoBytes + Immutable>(&mut self, address: Address, row: &T) {
        let start = address.get() as usize + size_of::<U32>();
        self.bytes[start..start + size_of::<T>()].copy_from_slice(row.as_bytes());
    }

    /// Stores a map. Of equal keys, the first counts.
    pub fn map<K: AsRef<str>>(&mut self, entries: impl IntoIterator<Item = (K, Address)>) -> Address {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by(|(a, _), (b, _)| a.as_ref().cmp(b.as_ref()));
        entries.dedup_by(|(a, _), (b, _)| a.as_ref() == b.as_ref());
        let pairs: Vec<_> =
            entries.iter().map(|(key, value)| Pair { key: self.store(key.as_ref()), value: *value }).collect();
        self.store(pairs.as_slice())
    }

    pub fn rows<T: TryFromBytes>(&self, address: Address) -> Vec<T> {
        rows(read(&self.bytes, address)).collect()
    }

    pub fn len(&self) -> u32 {
        self.bytes.len() as u32
    }

    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }
}
