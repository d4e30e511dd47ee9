//! Undo and redo, as every state that the file has had.

#[derive(Clone, Debug)]
pub(super) struct History {
    states: Vec<Vec<u8>>,
    now: usize,
    /// What made the newest state, while more of the same may still be folded into it.
    run: Option<String>,
}

impl History {
    pub fn new(first: Vec<u8>) -> Self {
        Self { states: vec![first], now: 0, run: None }
    }

    pub fn current(&self) -> &[u8] {
        &self.states[self.now]
    }

    /// Changes of one `run`, such as the letters typed into a field, are undone together.
    pub fn push(&mut self, state: Vec<u8>, run: Option<&str>) {
        if run.is_none() || self.run.as_deref() != run {
            self.now += 1;
        }
        self.states.truncate(self.now);
        self.states.push(state);
        self.run = run.map(str::to_owned);
    }

    pub fn end_run(&mut self) {
        self.run = None;
    }

    /// The state so many changes on, or back.
    pub fn peek(&self, changes: isize) -> Option<&[u8]> {
        Some(self.states.get(self.now.checked_add_signed(changes)?)?)
    }

    pub fn go(&mut self, changes: isize) {
        self.now = self.now.saturating_add_signed(changes).min(self.states.len() - 1);
        self.end_run();
    }
}
