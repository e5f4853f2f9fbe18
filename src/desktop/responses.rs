use std::{collections::HashMap, hash::Hash};

use crate::content::Look;

/// What answers each trigger. An answer for the subject's own look comes before the general one.
pub struct Responses<Trigger, T>(HashMap<(Trigger, Option<Look>), T>);

impl<Trigger: Copy + Eq + Hash, T> Responses<Trigger, T> {
    fn key(&self, trigger: Trigger, subject: Option<Look>) -> (Trigger, Option<Look>) {
        (trigger, subject.filter(|_| self.0.contains_key(&(trigger, subject))))
    }

    pub fn find(&self, trigger: Trigger, subject: Option<Look>) -> Option<&T> {
        self.0.get(&self.key(trigger, subject))
    }

    pub fn find_mut(&mut self, trigger: Trigger, subject: Option<Look>) -> Option<&mut T> {
        self.0.get_mut(&self.key(trigger, subject))
    }
}

impl<Trigger: Eq + Hash, T> FromIterator<(Trigger, Option<Look>, T)> for Responses<Trigger, T> {
    fn from_iter<I: IntoIterator<Item = (Trigger, Option<Look>, T)>>(answers: I) -> Self {
        Self(
            answers
                .into_iter()
                .map(|(trigger, subject, answer)| ((trigger, subject), answer))
                .collect(),
        )
    }
}
