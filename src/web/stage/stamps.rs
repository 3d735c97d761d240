//! Keeps each look as a bitmap, since copying pixels is far quicker than painting them.

use web_sys::{ImageBitmap, OffscreenCanvas};

use crate::i18n::Language;
use crate::ui::{Format, Look, Print, Sprite};
use crate::web::art::Pen;
use crate::web::canvas;

/// A longer list would take too long to search.
const MOST_SPARE: usize = 200;

struct Stamp {
    id: u32,
    look: Look,
    format: Format,
    bitmap: ImageBitmap,
    /// The number of the last picture that had it.
    used: u32,
}

/// The collector does not know how large a bitmap is, and would come too late.
impl Drop for Stamp {
    fn drop(&mut self) {
        self.bitmap.close();
    }
}

/// The stamps of one pixel ratio, theme and language.
pub struct Stamps {
    canvas: OffscreenCanvas,
    pen: Pen,
    ratio: f32,
    /// In the order of their ids.
    all: Vec<Stamp>,
    made: u32,
    pictures: u32,
}

impl Stamps {
    pub fn new(ratio: f32, is_dark: bool, language: Language) -> Stamps {
        let canvas = OffscreenCanvas::new(1, 1).expect("the loader has checked the browser");
        let pen = Pen::new(canvas::context(canvas.get_context("2d")), is_dark, language);
        Stamps {
            canvas,
            pen,
            ratio,
            all: Vec::new(),
            made: 0,
            pictures: 0,
        }
    }

    /// The prints that make a picture.
    pub fn prints(&mut self, sprites: &[Sprite]) -> Vec<Print> {
        self.pictures += 1;
        let print = |sprite: &Sprite| {
            let format = Format::of(sprite, self.ratio);
            let known = self
                .all
                .iter()
                .position(|stamp| stamp.format == format && stamp.look == sprite.look);
            let at = known.or_else(|| self.make(&sprite.look, format))?;
            self.all[at].used = self.pictures;
            Some(Print {
                stamp: self.all[at].id,
                pixels: format.place(sprite, self.ratio),
            })
        };
        sprites.iter().filter_map(print).collect()
    }

    pub fn bitmap(&self, print: &Print) -> Option<&ImageBitmap> {
        Some(
            &self.all[self
                .all
                .binary_search_by_key(&print.stamp, |stamp| stamp.id)
                .ok()?]
            .bitmap,
        )
    }

    /// Drops the stamps that have been out of use the longest, until those left have at most `pixels`.
    pub fn trim(&mut self, pixels: f32) {
        loop {
            let spare = || {
                self.all
                    .iter()
                    .enumerate()
                    .filter(|(_, stamp)| stamp.used != self.pictures)
            };
            let held: f32 = spare()
                .map(|(_, stamp)| stamp.format.size())
                .map(|(w, h)| w * h)
                .sum();
            let is_full = held > pixels || spare().count() > MOST_SPARE;
            match spare()
                .min_by_key(|(_, stamp)| stamp.used)
                .filter(|_| is_full)
            {
                Some((oldest, _)) => drop(self.all.remove(oldest)),
                None => return,
            }
        }
    }

    fn make(&mut self, look: &Look, format: Format) -> Option<usize> {
        let (w, h) = format.size();
        self.canvas.set_width(w as u32);
        self.canvas.set_height(h as u32);
        let sprite = Sprite::new(format.inner(self.ratio), look.clone());
        self.pen.paint(std::slice::from_ref(&sprite), self.ratio);
        let bitmap = self.canvas.transfer_to_image_bitmap().ok()?;
        self.made += 1;
        self.all.push(Stamp {
            id: self.made,
            look: sprite.look,
            format,
            bitmap,
            used: 0,
        });
        Some(self.all.len() - 1)
    }
}
