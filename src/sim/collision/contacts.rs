//! Enter, stay and exit for the pairs of groups that the rules list.

use super::{ColliderId, ColliderIndex, ColliderQuery, Placed, geometry::shapes_touch};
use crate::{content::Groups, sim::prelude::*};

pub(super) fn plugin(app: &mut App) {
    let field = app.world().resource::<Field>().size;
    app.add_message::<Contact>()
        .init_resource::<Touching>()
        .insert_resource(Touchables(ColliderIndex::new(field)))
        .add_rules(Phase::Detect, detect_contacts);
}

#[derive(Resource)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct ContactTable(pub Vec<(Group, Group)>);

impl ContactTable {
    pub fn partners(&self, group: Group) -> Groups {
        let both_ways = self.0.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        both_ways.filter(|&(a, _)| a == group).map(|(_, b)| b).collect()
    }
}

/// Every collider that the table names, as placed after this tick's movement.
#[derive(Resource, Deref, DerefMut)]
pub struct Touchables(ColliderIndex);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Enter,
    Stay,
    /// Also sent when one side has been removed or switched off.
    Exit,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Contact {
    pub touch: Touch,
    pub pair: Pair,
}

type Pair = (Placed, Placed);

impl Contact {
    /// The collider of `group` and the other one, if this contact has such a side.
    pub fn of(&self, group: Group) -> Option<Pair> {
        let (a, b) = self.pair;
        [(a, b), (b, a)].into_iter().find(|(side, _)| side.group == group)
    }

    /// The same, in the tick that the two meet.
    pub fn entering(&self, group: Group) -> Option<Pair> {
        self.of(group).filter(|_| self.touch == Touch::Enter)
    }

    /// The same, for as long as the two are touching.
    pub fn touching(&self, group: Group) -> Option<Pair> {
        self.of(group).filter(|_| self.touch != Touch::Exit)
    }
}

/// The pairs that touch, in order of their ids.
#[derive(Resource, Default)]
pub struct Touching {
    now: Vec<Pair>,
    before: Vec<Pair>,
}

impl Touching {
    pub fn count(&self, id: ColliderId) -> usize {
        self.now.iter().filter(|(a, b)| a.id == id || b.id == id).count()
    }
}

fn key((a, b): &Pair) -> (ColliderId, ColliderId) {
    (a.id, b.id)
}

fn detect_contacts(
    table: Res<ContactTable>,
    things: Query<ColliderQuery>,
    mut touchables: ResMut<Touchables>,
    mut touching: ResMut<Touching>,
    mut contacts: MessageWriter<Contact>,
) {
    let groups: Groups = table.0.iter().flat_map(|&(a, b)| [a, b]).collect();
    if groups.is_empty() {
        return;
    }
    touchables.fill(things.iter(), groups);
    let seekers: Groups = table.0.iter().map(|&(first, _)| first).collect();
    let searches = touchables.all().iter().filter(|placed| seekers.contains(placed.group)).count();
    touchables.prepare_for(searches);

    let Touching { now, before } = &mut *touching;
    std::mem::swap(now, before);
    now.clear();
    for a in touchables.all().iter().filter(|placed| seekers.contains(placed.group)) {
        let sought: Groups =
            table.0.iter().filter(|pair| pair.0 == a.group).map(|pair| pair.1).collect();
        touchables.overlapping(a.bounds(), |b| {
            let is_partner = sought.contains(b.group) && b.entity != a.entity;
            if is_partner && shapes_touch(a.shape, a.centre, b.shape, b.centre) {
                now.push(if a.id < b.id { (*a, *b) } else { (*b, *a) });
            }
        });
    }
    now.sort_unstable_by_key(key);
    now.dedup_by_key(|pair| key(pair));

    let holds = |pairs: &[Pair], pair| pairs.binary_search_by_key(&key(pair), key).is_ok();
    for pair in before.iter().filter(|pair| !holds(now, pair)) {
        contacts.write(Contact { touch: Touch::Exit, pair: *pair });
    }
    for pair in now.iter() {
        let touch = if holds(before, pair) { Touch::Stay } else { Touch::Enter };
        contacts.write(Contact { touch, pair: *pair });
    }
}
