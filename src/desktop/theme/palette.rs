use bevy::color::Srgba;

use crate::content::Mode;

const fn rgb(hex: u32) -> Srgba {
    let [_, red, green, blue] = hex.to_be_bytes();
    Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

pub const NIGHT: Srgba = rgb(0x05060f);
pub const CARD: Srgba = rgb(0x0b0f26);
pub const BUTTON: Srgba = rgb(0x101531);
pub const WELL: Srgba = rgb(0x1b2247);
pub const LINE: Srgba = rgb(0x34437f);
pub const MUTED: Srgba = rgb(0x93a0d4);
pub const INK: Srgba = rgb(0xeef2ff);

pub const HEART: Srgba = rgb(0xff4d6d);
pub const VENOM: Srgba = rgb(0x5fe04a);
pub const BOOST: Srgba = rgb(0x5b8cff);
pub const DRAG: Srgba = rgb(0x3ee9e6);
pub const WARD: Srgba = rgb(0xe85cff);
pub const STAR: Srgba = rgb(0xffd84a);

pub const ACCENT: Srgba = DRAG;
pub const SPECTRUM: [Srgba; 6] = [HEART, STAR, VENOM, DRAG, BOOST, WARD];

pub fn of_mode(mode: Mode) -> Srgba {
    match mode {
        Mode::Fusion => DRAG,
        Mode::Breaker => STAR,
        Mode::Dodge => WARD,
        Mode::Shooter => HEART,
    }
}
