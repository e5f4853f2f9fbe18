mod menus;

use std::{path::Path, sync::mpsc::Receiver, time::Duration};

use bevy::{
    gilrs::GilrsPlugin,
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
    window::{WindowResized, WindowScaleFactorChanged},
    winit::WinitPlugin,
};
pub use menus::Hand;
use prismfall::{
    content::Mode,
    desktop::{
        self, Order,
        audio::{Speaker, mixer::Request},
        layout::Layout,
        run::{Happened, Run},
        screens::{Screen, Screens},
        settings::Settings,
    },
    scene::{Cue, Scene},
    sim::modes::Verdict,
    storage::{Clerk, Feat, Progress, Store},
};
use tempfile::TempDir;

pub const FRAME: Duration = Duration::from_nanos(16_666_668);

/// A player's desk: the game, and hands on its devices.
pub struct Desk {
    pub app: App,
    pub folder: TempDir,
    pub requests: Receiver<Request>,
    window: Entity,
}

#[derive(Resource, Default)]
struct Heard(Vec<Cue>);

impl Desk {
    pub fn open(folder: TempDir, run: Run) -> Self {
        let mut app =
            desktop::assemble(Store::open(Some(folder.path().to_owned())), run, |plugins| {
                let no_gpu = WgpuSettings { backends: None, ..default() };
                plugins
                    .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
                    .disable::<WinitPlugin>()
                    .disable::<LogPlugin>()
                    .disable::<GilrsPlugin>()
                    // Switching bloom off needs it, and without a GPU nothing else adds it.
                    .add(SyncWorldPlugin)
            })
            .unwrap();
        let (speaker, requests) = Speaker::channel();
        let listen = |mut happenings: MessageReader<Happened>, mut heard: ResMut<Heard>| {
            heard.0.extend(happenings.read().map(|happening| happening.cue));
        };
        app.insert_resource(speaker).init_resource::<Heard>().add_systems(Last, listen);
        app.finish();
        app.cleanup();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut desk = Self { app, folder, requests, window };
        // As a new window does on X11.
        for focused in [false, true] {
            desk.send(bevy::window::WindowFocused { window, focused });
            desk.frame(Duration::ZERO);
        }
        desk
    }

    pub fn at_title() -> Self {
        Self::open(tempfile::tempdir().unwrap(), Run::backdrop(Mode::Fusion).unwrap())
    }

    pub fn ordered(order: Order) -> Self {
        Self::open(tempfile::tempdir().unwrap(), Run::ordered(order).unwrap())
    }

    pub fn playing(mode: Mode) -> Self {
        Self::ordered(Order::new(crate::arena::classic(mode, 1)))
    }

    /// Closes the game, and starts it again on the same data folder.
    pub fn restart(mut self) -> Self {
        self.app.world_mut().write_message(AppExit::Success);
        self.frame(FRAME);
        self.terminate()
    }

    /// Starts the game again without the saves that it makes as it closes.
    pub fn crash(self) -> Self {
        self.get::<Clerk>().wait();
        std::mem::forget(self.app);
        Self::open(self.folder, Run::backdrop(Mode::Fusion).unwrap())
    }

    /// Starts it again after its world has been cleared between two frames, as Command-Q does.
    pub fn terminate(mut self) -> Self {
        self.app.world_mut().clear_all();
        Self::open(self.folder, Run::backdrop(Mode::Fusion).unwrap())
    }

    /// Until the work of another thread is done, if a screen is waiting for it, or a countdown.
    pub fn catch_up(&mut self) {
        while self.screen() == Screen::CatchingUp {
            self.frame(Duration::ZERO);
        }
        while self.screen() == Screen::Countdown {
            self.frame(3 * FRAME);
        }
    }

    #[track_caller]
    pub fn click_on(&mut self, name: &str) {
        let mut named = self.app.world_mut().query::<(Entity, &Name)>();
        let (node, _) = named.iter(self.app.world()).find(|it| it.1.as_str() == name).expect(name);
        self.click(self.area(node).center());
    }

    pub fn file(&self, name: impl AsRef<Path>) -> String {
        self.get::<Clerk>().wait();
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    pub fn frame(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * 20.0).ceil() as u32).for_each(|_| self.frame(3 * FRAME));
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut());
        self.frame(Duration::ZERO);
    }

    pub fn screen(&self) -> Screen {
        self.get::<Screens>().current()
    }

    pub fn scene(&self) -> &Scene {
        self.get::<Run>().scene()
    }

    pub fn player(&self) -> Vec2 {
        self.scene().player().unwrap().position
    }

    pub fn heard(&self, cue: Cue) -> usize {
        self.get::<Heard>().0.iter().filter(|&&heard| heard == cue).count()
    }

    pub fn inside(&mut self) -> &mut World {
        self.app.world_mut().resource_mut::<Run>().into_inner().game_mut().unwrap().world_mut()
    }

    /// Ends the run with a score, and waits for its results.
    pub fn lose(&mut self, score: u32) {
        self.inside().resource_mut::<prismfall::sim::score::Score>().add(score);
        self.end_the_stage(false);
        self.wait(2.2);
        assert_eq!(self.screen(), Screen::Results);
    }

    pub fn end_the_stage(&mut self, is_cleared: bool) {
        let mut verdict = self.inside().resource_mut::<Verdict>();
        match is_cleared {
            true => *verdict = Verdict::Cleared(default()),
            false => verdict.lose(),
        }
    }

    pub fn skip_the_lessons(&mut self) {
        self.app.world_mut().resource_mut::<Progress>().journey.feats.insert(Feat::Lessons);
        self.frame(FRAME);
    }

    pub fn drop_file(&mut self, name: &str, text: &str) {
        let path_buf = self.folder.path().join(name);
        std::fs::write(&path_buf, text).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf });
        self.wait(0.1);
    }

    pub fn window(&mut self) -> Mut<'_, Window> {
        self.app.world_mut().get_mut(self.window).unwrap()
    }

    pub fn resize(&mut self, pixels: UVec2, scale: f32) {
        let window = self.window;
        self.window().resolution.set_scale_factor(scale);
        self.window().resolution.set_physical_resolution(pixels.x, pixels.y);
        let Vec2 { x: width, y: height } = pixels.as_vec2() / scale;
        self.send(WindowResized { window, width, height });
        self.send(WindowScaleFactorChanged { window, scale_factor: scale.into() });
        self.wait(0.1);
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    pub fn set_focused(&mut self, focused: bool) {
        self.window().focused = focused;
        self.send(bevy::window::WindowFocused { window: self.window, focused });
        if !focused {
            self.send(bevy::input::keyboard::KeyboardFocusLost);
        }
        self.frame(FRAME);
    }

    pub fn key_typing(&mut self, key_code: KeyCode, down: bool, text: Option<&str>) {
        let logical_key = match (key_code, text) {
            (KeyCode::Backspace, _) => Key::Backspace,
            (_, Some(text)) => Key::Character(text.into()),
            _ => Key::Unidentified(NativeKey::Unidentified),
        };
        let text = text.map(Into::into);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: state(down),
            text,
            repeat: false,
            window: self.window,
        });
    }

    pub fn key(&mut self, key: KeyCode, down: bool) {
        self.key_typing(key, down, None);
    }

    pub fn tap(&mut self, key: KeyCode) {
        self.key(key, true);
        self.key(key, false);
        self.frame(FRAME);
    }

    pub fn point(&mut self, at: Vec2) {
        self.window().set_cursor_position(Some(at));
        self.frame(FRAME);
    }

    pub fn point_in_field(&mut self, at: Vec2) {
        let layout = *self.get::<Layout>();
        self.point(layout.field.center() + at * Vec2::new(1.0, -1.0) * layout.scale);
    }

    pub fn mouse(&mut self, button: MouseButton, down: bool) {
        self.send(MouseButtonInput { button, state: state(down), window: self.window });
    }

    /// The pointer comes from beside the place, so that this is never half of a double click.
    pub fn click(&mut self, at: Vec2) {
        self.point(at + Vec2::X * 6.0);
        self.point(at);
        self.click_again();
    }

    pub fn click_again(&mut self) {
        self.mouse(MouseButton::Left, true);
        self.mouse(MouseButton::Left, false);
        self.frame(FRAME);
    }

    pub fn plug_in(&mut self, pad: Option<Entity>) -> Entity {
        let pad = pad.unwrap_or_else(|| self.app.world_mut().spawn_empty().id());
        self.connection(
            pad,
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None },
        );
        pad
    }

    /// A pad that has been touched, so that it has a seat.
    pub fn pick_up_a_pad(&mut self) -> Entity {
        let pad = self.plug_in(None);
        self.press(pad, GamepadButton::North);
        pad
    }

    pub fn connection(&mut self, pad: Entity, connection: GamepadConnection) {
        self.send(GamepadConnectionEvent::new(pad, connection));
        self.frame(FRAME);
    }

    pub fn press(&mut self, pad: Entity, button: GamepadButton) {
        [1.0, 0.0].into_iter().for_each(|value| self.push(pad, button, value));
    }

    pub fn push(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
        self.frame(FRAME);
    }

    pub fn tilt(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
        self.frame(FRAME);
    }
}

fn state(down: bool) -> ButtonState {
    if down { ButtonState::Pressed } else { ButtonState::Released }
}
