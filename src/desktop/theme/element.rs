//! A tree of UI nodes as a value, so that a screen is a function that returns one.

use bevy::prelude::*;

use super::{Choice, Place};

#[derive(Default)]
pub struct Element {
    node: Node,
    extras: Vec<Box<dyn FnOnce(&mut EntityWorldMut)>>,
    children: Vec<Element>,
    choice: Option<Choice>,
}

pub fn column(gap: f32) -> Element {
    Element::default()
        .style(|node| (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(gap)))
}

pub fn row(gap: f32) -> Element {
    Element::default()
        .style(|node| (node.align_items, node.column_gap) = (AlignItems::Center, px(gap)))
}

impl Element {
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn with(mut self, bundle: impl Bundle) -> Self {
        self.extras.push(Box::new(|entity| _ = entity.insert(bundle)));
        self
    }

    pub fn child(self, child: Self) -> Self {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn choice(self, choice: Choice) -> Self {
        Self { choice: Some(choice), ..self }
    }

    /// Nothing in it can be chosen.
    pub fn inert(self) -> Self {
        Self {
            choice: None,
            children: self.children.into_iter().map(Self::inert).collect(),
            ..self
        }
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    /// Takes an equal share of the spare room in its row or column.
    pub fn grow(self) -> Self {
        self.style(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0)))
    }

    pub fn centred(self) -> Self {
        self.style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    pub fn spread(self) -> Self {
        self.style(|node| node.justify_content = JustifyContent::SpaceBetween)
    }

    /// Puts it at a place in its parent, or in the window if it has none.
    pub fn at(self, rect: Rect) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
            (node.width, node.height) = (px(rect.width()), px(rect.height()));
        })
    }

    pub fn ink(self, colour: Srgba) -> Self {
        self.with(TextColor(colour.into()))
    }

    pub fn fill(self, colour: Srgba, radius: f32) -> Self {
        self.with(BackgroundColor(colour.into()))
            .style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn spawn(self, world: &mut World) -> Entity {
        self.spawn_from(world, &mut Place::default(), false)
    }

    /// Choices get their places in reading order. Those in one row of nodes share a row of places.
    fn spawn_from(self, world: &mut World, next: &mut Place, in_row: bool) -> Entity {
        let is_row = self.node.flex_direction == FlexDirection::Row;
        let holds_choices = self.children.iter().any(|child| child.choice.is_some());
        let mut entity = world.spawn(self.node);
        self.extras.into_iter().for_each(|extra| extra(&mut entity));
        if let Some(choice) = self.choice {
            entity.insert((choice, *next));
            *next = if in_row { Place { column: next.column + 1, ..*next } } else { next.below() };
        }
        let parent = entity.id();
        for child in self.children {
            let child = child.spawn_from(world, next, is_row);
            world.entity_mut(parent).add_child(child);
        }
        if is_row && holds_choices {
            *next = next.below();
        }
        parent
    }
}
