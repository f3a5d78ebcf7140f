//! Sets of training rows, one bit a row, so that crisp units are scored 64 rows at a time.

#[derive(Clone, Debug, PartialEq)]
pub struct RowSet(Vec<u64>);

impl RowSet {
    /// The positions of the values that pass `test`.
    pub fn matching(values: &[u32], test: impl Fn(u32) -> bool) -> Self {
        // Multiplying by this gathers the low bits of eight bytes in the top byte. Going through
        // bytes lets the compiler test several values at once.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let word = |chunk: &[u32]| {
            let mut bytes = [[0; 8]; 8];
            let slots = bytes.as_flattened_mut().iter_mut();
            slots.zip(chunk).for_each(|(byte, &value)| *byte = u8::from(test(value)));
            u64::from_le_bytes(
                bytes.map(|b| (u64::from_le_bytes(b).wrapping_mul(GATHER) >> 56) as u8),
            )
        };
        Self(values.chunks(64).map(word).collect())
    }

    pub fn cleared(&self) -> Self {
        Self(vec![0; self.0.len()])
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a & b).collect())
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a & !b).collect())
    }

    /// Takes the rows in `region` from `inside`, and leaves the others as they are.
    pub fn overwrite(&mut self, region: &Self, inside: &Self) {
        for ((word, region), inside) in self.0.iter_mut().zip(&region.0).zip(&inside.0) {
            *word = *word & !region | inside & region;
        }
    }

    /// Adds the rows that are in both `a` and `b`.
    pub fn add_common(&mut self, a: &Self, b: &Self) {
        self.0.iter_mut().zip(&a.0).zip(&b.0).for_each(|((word, a), b)| *word |= a & b);
    }

    /// Adds those of `rows` that are out, and removes those that are in.
    pub fn flip(&mut self, rows: &[u32]) {
        rows.iter().for_each(|&row| self.0[row as usize / 64] ^= 1 << (row % 64));
    }

    pub fn contains(&self, row: u32) -> bool {
        self.0[row as usize / 64] >> (row % 64) & 1 == 1
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn count_common(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).map(|(a, b)| (a & b).count_ones() as usize).sum()
    }

    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (position, mut word) in self.0.iter().copied().enumerate() {
            while word != 0 {
                visit(position * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    pub fn to_vec(&self) -> Vec<u32> {
        let mut rows = Vec::with_capacity(self.count());
        self.for_each(|row| rows.push(row as u32));
        rows
    }
}
