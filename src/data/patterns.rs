//! Rows as a network sees them.

/// Input vectors x, each with its target vector d.
#[derive(Clone, Debug, PartialEq)]
pub struct Patterns {
    inputs: usize,
    outputs: usize,
    len: usize,
    /// x then d, pattern after pattern.
    values: Vec<f32>,
}

impl Patterns {
    pub fn new(inputs: usize, outputs: usize) -> Self {
        Self { inputs, outputs, len: 0, values: Vec::new() }
    }

    /// # Panics
    /// If `x` or `d` does not have the length given to [`Patterns::new`].
    pub fn push(&mut self, x: &[f32], d: &[f32]) {
        assert_eq!((x.len(), d.len()), (self.inputs, self.outputs), "lengths of x and d");
        self.values.extend_from_slice(x);
        self.values.extend_from_slice(d);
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
