//! Rows as a network sees them.

/// Input vectors x, each with its target vector d.
#[derive(Clone, Debug, PartialEq)]
pub struct Patterns {
    inputs: usize,
    outputs: usize,
    len: usize,
    /// x then d, pattern after pattern.
    values: Vec<f32>,
    largest: f32,
}

impl Patterns {
    pub fn new(inputs: usize, outputs: usize) -> Self {
        Self { inputs, outputs, len: 0, values: Vec::new(), largest: 0.0 }
    }

    /// # Panics
    /// If `x` or `d` does not have the length given to [`Patterns::new`].
    pub fn push(&mut self, x: &[f32], d: &[f32]) {
        assert_eq!((x.len(), d.len()), (self.inputs, self.outputs), "lengths of x and d");
        self.values.extend_from_slice(x);
        self.values.extend_from_slice(d);
        self.largest = largest_size(&[self.largest, largest_size(x), largest_size(d)]);
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn inputs(&self) -> usize {
        self.inputs
    }

    pub fn outputs(&self) -> usize {
        self.outputs
    }

    /// No input or target is further from zero.
    pub fn largest(&self) -> f32 {
        self.largest
    }

    /// x then d, pattern after pattern.
    pub(crate) fn values(&self) -> &[f32] {
        &self.values
    }

    /// The input and the target of one pattern.
    #[inline]
    pub fn get(&self, index: usize) -> (&[f32], &[f32]) {
        let width = self.inputs + self.outputs;
        self.values[index * width..][..width].split_at(self.inputs)
    }
}

/// The size of the value furthest from zero; NaN if there is one.
pub(crate) fn largest_size(values: &[f32]) -> f32 {
    // Sizes are in the order of their bits, and whole numbers are compared in SIMD lanes.
    f32::from_bits(values.iter().map(|value| value.abs().to_bits()).fold(0, u32::max))
}
