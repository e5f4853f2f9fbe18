//! Parts of a panel that follow the Scene, or the run.

use bevy::prelude::*;

use crate::{
    desktop::{Step, run::Run, theme::Element, words::Words},
    scene::{Figures, Scene},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh.in_set(Step::Present));
}

type Reads<T> = Box<dyn Fn(&Run, &Words) -> T + Send + Sync>;

#[derive(Component)]
struct LiveText(Reads<String>);

#[derive(Component)]
struct LiveWidth(Reads<f32>);

#[derive(Component)]
struct LiveDisplay(Reads<bool>);

pub trait Live: Sized {
    fn telling(self, read: impl Fn(&Run, &Words) -> String + Send + Sync + 'static) -> Self;
    /// Its width, as a share of its parent's.
    fn following(self, read: impl Fn(&Run) -> f32 + Send + Sync + 'static) -> Self;
    fn shown_if(self, read: impl Fn(&Run) -> bool + Send + Sync + 'static) -> Self;

    fn saying(self, read: impl Fn(&Figures, &Words) -> String + Send + Sync + 'static) -> Self {
        self.telling(move |run, words| read(&run.scene().figures, words))
    }

    fn sized_by(self, read: impl Fn(&Figures) -> f32 + Send + Sync + 'static) -> Self {
        self.following(move |run| read(&run.scene().figures))
    }

    fn shown_while(self, read: impl Fn(&Scene) -> bool + Send + Sync + 'static) -> Self {
        self.shown_if(move |run| read(run.scene()))
    }
}

impl Live for Element {
    fn telling(self, read: impl Fn(&Run, &Words) -> String + Send + Sync + 'static) -> Self {
        self.with(LiveText(Box::new(read)))
    }

    fn following(self, read: impl Fn(&Run) -> f32 + Send + Sync + 'static) -> Self {
        self.with(LiveWidth(Box::new(move |run, _| read(run))))
    }

    fn shown_if(self, read: impl Fn(&Run) -> bool + Send + Sync + 'static) -> Self {
        self.with(LiveDisplay(Box::new(move |run, _| read(run))))
    }
}

/// Writes only what differs, because any write has the UI laid out again.
fn refresh(
    mut texts: Query<(&LiveText, &mut Text)>,
    mut nodes: Query<(AnyOf<(&LiveWidth, &LiveDisplay)>, &mut Node)>,
    run: Res<Run>,
    words: Res<Words>,
) {
    for (live, text) in &mut texts {
        text.map_unchanged(|text| &mut text.0).set_if_neq(live.0(&run, &words));
    }
    for ((width, display), mut node) in &mut nodes {
        if let Some(live) = width {
            node.reborrow()
                .map_unchanged(|node| &mut node.width)
                .set_if_neq(percent(100.0 * live.0(&run, &words)));
        }
        if let Some(live) = display {
            let display = if live.0(&run, &words) { Display::Flex } else { Display::None };
            node.map_unchanged(|node| &mut node.display).set_if_neq(display);
        }
    }
}
