//! The window on real machines: screens, the pointer, and the endings that nobody chose.

use bevy::{
    prelude::*,
    render::error_handler::{ErrorType, RenderError, RenderErrorHandler},
    window::{
        CursorGrabMode, CursorIcon, CursorOptions, Monitor, OnMonitor, PresentMode, WindowFocused,
        WindowOccluded,
    },
    winit::RawWinitWindowEvent,
};
use prismfall::{
    content::Mode,
    desktop::{
        input::Presses,
        screens::Screen,
        settings::Settings,
        window::{
            awake::KeepAwake,
            placement::{Spot, find_spot},
        },
    },
    storage::Placement,
};

use super::desk::*;

fn monitor(x: i32, size: (u32, u32), scale_factor: f64) -> Monitor {
    Monitor {
        name: None,
        physical_width: size.0,
        physical_height: size.1,
        physical_position: IVec2::new(x, 0),
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    }
}

#[test]
fn a_first_window_is_centred_and_clear_of_a_taskbar_on_any_screen() {
    for (pixels, scale) in
        [((1366, 768), 1.0), ((1920, 1080), 1.5), ((1080, 1920), 1.0), ((3840, 2160), 2.0)]
    {
        let screen = monitor(0, pixels, scale);
        let Spot { position, size, .. } = find_spot(&Placement::default(), &[&screen]).unwrap();
        let before = position.as_vec2() / scale as f32;
        let after =
            screen.physical_size().as_vec2() / scale as f32 - before - size - Vec2::Y * 30.0;
        assert!(after.min_element() >= 48.0 && before.abs_diff_eq(after, 2.0), "{pixels:?}");
        assert!((size.x / size.y - 16.0 / 9.0).abs() < 0.01 && size.x > 900.0, "{pixels:?}");
    }
}

#[test]
fn a_window_is_where_it_was_left_while_that_screen_exists() {
    let (laptop, beside) = (monitor(0, (1366, 768), 1.0), monitor(-3840, (3840, 2160), 2.0));
    let (position, size) = (IVec2::new(-3500, 200), Vec2::new(1500.0, 900.0));
    let saved = Placement { position: Some(position), size: Some(size), is_maximised: false };
    assert_eq!(find_spot(&saved, &[&laptop, &beside]), Some(Spot { monitor: 1, position, size }));
    let absurd = Placement { position: Some(IVec2::MAX), size: Some(Vec2::splat(1e30)), ..saved };
    for saved in [saved, absurd] {
        let Spot { position, size, .. } = find_spot(&saved, &[&laptop]).unwrap();
        assert!(
            position.min_element() > 0
                && (position.as_vec2() + size).cmplt(vec2(1366.0, 720.0)).all()
        );
    }

    let mut desk = Desk::at_title();
    desk.app.insert_resource(saved);
    assert_eq!(desk.restart().window().size(), size);
}

#[test]
fn a_screen_that_is_unplugged_pauses_the_game_and_leaves_the_window() {
    let mut desk = Desk::playing(Mode::Breaker);
    let world = desk.app.world_mut();
    let screen = world.spawn(monitor(0, (1920, 1080), 1.0)).id();
    let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
    world.entity_mut(window).insert(OnMonitor(screen));
    world.despawn(screen);
    desk.wait(0.2);
    assert!(desk.app.should_exit().is_none() && desk.screen() == Screen::Paused);
    assert!(desk.app.world().get::<OnMonitor>(window).is_none());
    desk.tap(KeyCode::Escape);
    assert_eq!(desk.screen(), Screen::Playing);
}

/// winit on Windows pins one that is both to the window's centre. `scripts/test-windows` shows it.
#[test]
#[cfg_attr(feature = "dev", ignore = "the inspector needs the pointer")]
fn the_pointer_is_blank_over_the_field_but_never_hidden_while_it_is_confined() {
    let mut desk = Desk::playing(Mode::Breaker);
    desk.point_in_field(Vec2::ZERO);
    let pointer = |desk: &mut Desk| {
        let world = desk.app.world_mut();
        let (options, icon) = world.query::<(&CursorOptions, &CursorIcon)>().single(world).unwrap();
        (options.grab_mode, options.visible, matches!(icon, CursorIcon::Custom(_)))
    };
    assert_eq!(pointer(&mut desk), (CursorGrabMode::Confined, true, true));
    desk.pause(Hand::Keyboard);
    assert_eq!(pointer(&mut desk), (CursorGrabMode::None, true, false));
}

#[test]
fn vsync_never_tears_and_alt_enter_only_switches_full_screen() {
    let mut desk = Desk::at_title();
    assert_eq!(desk.window().present_mode, PresentMode::Fifo);
    desk.key(KeyCode::AltLeft, true);
    desk.tap(KeyCode::Enter);
    assert!(desk.get::<Settings>().picture.full_screen && desk.screen() == Screen::Title);
}

#[test]
fn the_screen_stays_on_in_play_and_after_a_pad_is_used_and_not_otherwise() {
    let is_awake = |desk: &Desk| desk.get::<KeepAwake>().0;
    assert!(!is_awake(&Desk::at_title()));
    let mut desk = Desk::playing(Mode::Breaker);
    assert!(is_awake(&desk));
    desk.pause(Hand::Keyboard);
    assert!(!is_awake(&desk));
    desk.pick_up_a_pad();
    assert!(is_awake(&desk));
    desk.frame(std::time::Duration::from_secs(180));
    assert!(!is_awake(&desk));
}

#[track_caller]
fn assert_goes_on(mut desk: Desk, tick: prismfall::units::Ticks) {
    desk.choose(Hand::Keyboard, "Continue");
    assert_eq!(desk.scene().tick, tick);
}

#[test]
fn quitting_without_another_frame_keeps_the_run_and_the_settings() {
    let mut desk = Desk::playing(Mode::Breaker);
    desk.wait(2.0);
    desk.change_settings(|settings| settings.picture.bloom = true);
    let tick = desk.scene().tick;
    let desk = desk.terminate();
    assert!(desk.get::<Settings>().picture.bloom);
    assert_goes_on(desk, tick);
}

#[test]
fn a_reset_of_the_graphics_driver_saves_the_run_and_logs_its_cause() {
    let mut desk = Desk::playing(Mode::Breaker);
    desk.wait(2.0);
    let error =
        RenderError { ty: ErrorType::DeviceLost, description: "a reset".into(), source: None };
    let handle = desk.get::<RenderErrorHandler>().0;
    handle(&error, desk.app.world_mut(), &mut World::new());
    assert!(desk.app.should_exit().is_some_and(|exit| exit.is_error()));
    let tick = desk.scene().tick;
    let mut desk = desk.crash();
    assert!(desk.file("crash.log").contains("DeviceLost: a reset") && desk.shows("crash.log"));
    assert_goes_on(desk, tick);
}

#[test]
fn focus_that_is_lost_and_back_within_a_frame_still_pauses_and_releases_the_keys() {
    let mut desk = Desk::playing(Mode::Breaker);
    desk.key(KeyCode::ArrowLeft, true);
    desk.frame(FRAME);
    desk.send(WindowFocused { window: Entity::PLACEHOLDER, focused: false });
    desk.set_focused(true);
    assert!(desk.screen() == Screen::Paused && desk.get::<Presses>().held.is_empty());
}

#[test]
fn a_modifier_whose_release_never_came_is_let_go_when_the_system_says_that_it_is_up() {
    let mut desk = Desk::at_title();
    desk.key(KeyCode::SuperLeft, true);
    desk.wait(0.1);
    assert!(desk.get::<Presses>().is_commanding());
    let event = winit::event::WindowEvent::ModifiersChanged(default());
    desk.send(RawWinitWindowEvent { window_id: 0.into(), event });
    desk.frame(FRAME);
    assert!(!desk.get::<Presses>().is_commanding());
}

#[test]
fn a_title_that_is_hidden_but_keeps_the_focus_stands_still() {
    let mut desk = Desk::at_title();
    desk.send(WindowOccluded { window: Entity::PLACEHOLDER, occluded: true });
    desk.wait(0.2);
    let tick = desk.scene().tick;
    desk.wait(0.5);
    assert_eq!(desk.scene().tick, tick);
}
