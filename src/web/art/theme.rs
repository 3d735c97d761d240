//! The colours. `www/base.css` has the same text and accent.

use crate::battle_line::Colour;
use crate::blox;
use crate::scene::Tint;

/// A CSS colour.
pub type Ink = &'static str;

pub struct Theme {
    /// What lies under everything.
    pub ground: Ink,
    pub text: Ink,
    pub faint: Ink,
    pub accent: Ink,
    pub on_accent: Ink,
    pub panel: Ink,
    pub lit_panel: Ink,
    pub edge: Ink,
    /// A hollow in the table, where cards go.
    pub well: Ink,
    /// Battle Line's plain and Blox's cloth, in the middle and in the corners.
    pub plain: [Ink; 2],
    pub felt: [Ink; 2],
    /// The band of the frieze, and its pattern.
    pub frieze: [Ink; 2],
    pub road: Ink,
    pub fog: [Ink; 2],
}

const LIGHT: Theme = Theme {
    ground: "#f6eedb",
    text: "#2a2016",
    faint: "#54462f",
    accent: "#8f3413",
    on_accent: "#fff8e8",
    panel: "#ffffff66",
    lit_panel: "#fffdf6",
    edge: "#4a35184d",
    well: "#4a35181c",
    plain: ["#eedeb6", "#d6bb88"],
    felt: ["#e9efe2", "#bfcfbd"],
    frieze: ["#a8481f", "#f6dfb4"],
    road: "#c8aa72",
    fog: ["#ffffffe6", "#ffffff00"],
};

const DARK: Theme = Theme {
    ground: "#1a1510",
    text: "#f6ecd4",
    faint: "#cfc1a0",
    accent: "#ffd666",
    on_accent: "#2a1e03",
    panel: "#00000038",
    lit_panel: "#0000006b",
    edge: "#f6ecd438",
    well: "#00000040",
    plain: ["#65553b", "#40341f"],
    felt: ["#21504a", "#0f2826"],
    frieze: ["#15100b", "#9a7739"],
    road: "#3a2f20",
    fog: ["#e8ecee73", "#e8ecee00"],
};

impl Theme {
    pub fn new(is_dark: bool) -> &'static Theme {
        if is_dark { &DARK } else { &LIGHT }
    }
}

pub const IVORY: Ink = "#fff6df";
/// The glaze of a black-figure vase.
pub const GLAZE: Ink = "#21150f";
pub const TERRACOTTA: Ink = "#e8955a";
pub const GOLD: Pigment = Pigment::new("#ffe9a0", "#ffd04a", "#d99a1e", "#35240a");

/// The colour of a thing in the light, as it is, and in the shade; and the ink that reads on it.
#[derive(Clone, Copy)]
pub struct Pigment {
    pub light: Ink,
    pub body: Ink,
    pub shade: Ink,
    pub ink: Ink,
}

impl Pigment {
    pub const fn new(light: Ink, body: Ink, shade: Ink, ink: Ink) -> Pigment {
        Pigment {
            light,
            body,
            shade,
            ink,
        }
    }
}

pub fn tint(tint: Tint) -> Pigment {
    const BUILDERS: [Pigment; 4] = [
        Pigment::new("#ff9078", "#e8351f", "#8c1408", IVORY),
        Pigment::new("#86e8a0", "#1fa34c", "#0a5424", IVORY),
        Pigment::new("#8cc0ff", "#2473e8", "#0d3588", IVORY),
        Pigment::new("#f0bb72", "#b06f24", "#5c3209", IVORY),
    ];
    const GENERALS: [Pigment; 3] = [
        Pigment::new("#5b9be0", "#2763ac", "#163c70", IVORY),
        Pigment::new("#d0568a", "#992456", "#5f1233", IVORY),
        Pigment::new("#4fb596", "#1b7a62", "#0d4a3b", IVORY),
    ];
    match tint {
        Tint::Builder(seat) => BUILDERS[seat.index()],
        Tint::General(seat) => GENERALS[seat.index()],
        Tint::Neutral => Pigment::new("#fff6dc", "#d8c79c", "#857650", GLAZE),
    }
}

pub fn paving(colour: blox::Colour) -> Pigment {
    match colour {
        blox::Colour::Black => Pigment::new("#52545a", "#4d4f55", "#494b50", "#ffffff52"),
        blox::Colour::Grey => Pigment::new("#8f9499", "#898e94", "#84898f", "#0000005c"),
        blox::Colour::White => Pigment::new("#cfcbbf", "#c9c4b7", "#c3beb0", "#00000052"),
        blox::Colour::Burgundy => Pigment::new("#8d626b", "#875b65", "#815660", "#ffffff5c"),
    }
}

pub fn brick(colour: blox::Colour) -> Pigment {
    match colour {
        blox::Colour::Black => Pigment::new("#50535e", "#22242b", "#07080a", "#f0f0f4"),
        blox::Colour::Grey => Pigment::new("#ccd3de", "#8f99a9", "#626b7a", "#171a20"),
        blox::Colour::White => Pigment::new("#ffffff", "#f7f1df", "#cfc5a8", "#3a3526"),
        blox::Colour::Burgundy => Pigment::new("#dc4a6d", "#a3173c", "#680a24", "#ffe9ed"),
    }
}

pub fn troop(colour: Colour) -> Pigment {
    match colour {
        Colour::Red => Pigment::new("#d2513e", "#c2412f", "#ad3323", IVORY),
        Colour::Orange => Pigment::new("#f0a251", "#e8903a", "#d97c26", GLAZE),
        Colour::Yellow => Pigment::new("#f7e282", "#efd363", "#e0bf48", GLAZE),
        Colour::Green => Pigment::new("#559f6b", "#458f5c", "#387d4e", IVORY),
        Colour::Blue => Pigment::new("#4f90cf", "#3f7dbd", "#326aa8", IVORY),
        Colour::Purple => Pigment::new("#a06cb8", "#8f59a8", "#7c4896", IVORY),
    }
}
