//! The colours. `www/base.css` has the same ground and panels.

use crate::battle_line::Colour;
use crate::blox;
use crate::ui::Tint;

pub type Ink = &'static str;

pub struct Theme {
    pub ground: Ink,
    pub text: Ink,
    pub faint: Ink,
    pub panel: Ink,
    pub edge: Ink,
    /// A hollow in the table, where cards go.
    pub well: Ink,
}

const LIGHT: Theme = Theme {
    ground: "#efe7d4",
    text: "#1d2b2b",
    faint: "#55625f",
    panel: "#fffcf4",
    edge: "#d5cab1",
    well: "#5a46141c",
};
const DARK: Theme = Theme {
    ground: "#0e2020",
    text: "#f2ecdc",
    faint: "#a9bab5",
    panel: "#1c3837",
    edge: "#335553",
    well: "#ffffff12",
};

impl Theme {
    pub fn of(is_dark: bool) -> &'static Theme {
        if is_dark { &DARK } else { &LIGHT }
    }
}

pub const IVORY: Ink = "#fffaf0";
pub const NIGHT: Ink = "#14201f";
pub const SHADOW: Ink = "#00000038";
pub const GOLD: Paint = Paint("#ffe08a", "#dfa528", "#3a2a05");
pub const TEAL: Paint = Paint("#24605d", "#143938", IVORY);
pub const OFFER: Ink = "#2fe0b0";
pub const PICKED: Ink = "#ffc62e";
pub const ADVICE: Ink = "#57b8ff";

/// A surface's colour at the top and at the bottom, and the ink that reads on it.
#[derive(Clone, Copy)]
pub struct Paint(pub Ink, pub Ink, pub Ink);

pub fn tint(tint: Tint) -> Paint {
    const GREEN: Paint = Paint("#3db866", "#1b7f3f", IVORY);
    const BLUE: Paint = Paint("#4a94f0", "#1f5bb8", IVORY);
    match tint {
        Tint::Builder(seat) => [
            Paint("#f5584a", "#c7261c", IVORY),
            GREEN,
            BLUE,
            Paint("#b47a42", "#7d4b1f", IVORY),
        ][seat.index()],
        Tint::General(seat) => [BLUE, Paint("#f6c244", "#cf8e12", "#3a2a05"), GREEN][seat.index()],
        Tint::Neutral => Paint("#eadfc2", "#bfae84", NIGHT),
    }
}

pub fn field(colour: blox::Colour) -> Paint {
    match colour {
        blox::Colour::Black => Paint("#303338", "#303338", "#ffffff66"),
        blox::Colour::Grey => Paint("#9a9fa6", "#9a9fa6", "#00000073"),
        blox::Colour::White => Paint("#f0ebde", "#f0ebde", "#00000061"),
        blox::Colour::Burgundy => Paint("#8e3047", "#8e3047", "#ffffff8c"),
    }
}

pub fn block(colour: blox::Colour) -> Paint {
    match colour {
        blox::Colour::Black => Paint("#3b3e46", "#0b0c0f", "#e9e9ee"),
        blox::Colour::Grey => Paint("#b3b9c2", "#777e89", "#1b1e24"),
        blox::Colour::White => Paint("#ffffff", "#ddd7c6", "#3a3730"),
        blox::Colour::Burgundy => Paint("#bb2f52", "#74122d", "#ffe6ea"),
    }
}

pub fn troop(colour: Colour) -> Paint {
    match colour {
        Colour::Red => Paint("#dc3b33", "#a31d1b", IVORY),
        Colour::Orange => Paint("#fb9a3c", "#e8701a", "#3b1a02"),
        Colour::Yellow => Paint("#ffe666", "#f2c72b", "#3a2d02"),
        Colour::Green => Paint("#2c9650", "#176636", IVORY),
        Colour::Blue => Paint("#2f7bdb", "#1a4c9e", IVORY),
        Colour::Purple => Paint("#8a4cc2", "#542683", IVORY),
    }
}
