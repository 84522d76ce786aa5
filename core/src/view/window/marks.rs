//! A scene's shapes, for painting at any resolution.

use embedded_graphics::{pixelcolor::Rgb565, primitives::Rectangle};

use crate::view::{
    Renderer,
    area::Area,
    font::{self, Font},
    scene::Figure,
};

/// Those of `font::LARGE`, but for the tiles' letters, since a window's tiles are larger.
const EMS: [u8; 4] = [18, 22, 29, 46];

/// One shape in one colour.
#[derive(Clone, Copy, Debug)]
pub struct Mark<'a> {
    /// What it is.
    pub form: Form<'a>,
    /// Where it is. Text has the width that it is to take, and the height of its capitals.
    pub frame: Rectangle,
    /// Nothing of it shows outside this.
    pub clip: Option<Rectangle>,
    /// What fills it.
    pub colour: Rgb565,
}

/// The kinds of [`Mark`].
#[derive(Clone, Copy, Debug)]
pub enum Form<'a> {
    /// With its corners' radius.
    Panel(u8),
    /// A band between opposite corners, with whether it falls to the right, and half its width along a row.
    Slant(bool, u8),
    /// An arrowhead, turned clockwise from up by this many eighths.
    Arrow(u8),
    /// With the size of its type.
    Text(&'a str, u8),
}

/// The box of a text's capitals.
pub(super) fn text_box(start: Area, font: Font, text: &str) -> Area {
    let height = font.cap_height();
    Area::new(start.left, start.top - height, font.width(text), height)
}

impl Renderer {
    /// What was last [laid out](Self::lay_out), back to front.
    pub fn marks(&self) -> impl Iterator<Item = Mark<'_>> {
        let scene = self.scene();
        let drawn = scene.shapes().iter().filter(|it| !it.bounds.is_empty());
        drawn.filter_map(|shape| {
            let (form, frame) = match shape.figure {
                Figure::Panel { radius } => (Form::Panel(radius), shape.frame),
                Figure::Slant { falls, half_width } => {
                    (Form::Slant(falls, half_width), shape.frame)
                }
                // A window shares text, and shows no QR code.
                Figure::Dots(_) => return None,
                Figure::Text { font, .. } => {
                    let text = scene.text_of(shape);
                    let size = font::LARGE.iter().position(|face| Font(face) == font);
                    let form = match text.parse() {
                        Ok(arrow @ '\u{e000}'..='\u{e007}') => Form::Arrow(arrow as u8),
                        _ => Form::Text(text, EMS[size.unwrap_or(0)]),
                    };
                    (form, text_box(shape.frame, font, text))
                }
            };
            Some(Mark {
                form,
                frame: frame.rectangle(),
                clip: shape.clip.map(Area::rectangle),
                colour: shape.colour,
            })
        })
    }
}
