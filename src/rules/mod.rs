//! C-MLP2LN and rule sets.
