//! Shows a rules page. It is the site's own file, and the one place where markup is taken from a text.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{canvas, dom};
use crate::html::RulesPage;
use crate::i18n::Language;

pub fn show(element: &HtmlElement, page: &RulesPage, is_dark: bool, language: Language) {
    element.set_inner_html(&page.markup);
    for other in dom::select_all(element, &format!(":scope > section:not(#{})", page.section)) {
        other.remove();
    }
    for part in dom::select_all(element, "[data-when]") {
        if part
            .get_attribute("data-when")
            .is_some_and(|it| !page.holds(&it))
        {
            part.remove();
        }
    }
    for picture in dom::select_all(element, "canvas") {
        let cards = picture
            .get_attribute("data-cards")
            .and_then(|it| page.cards(&it));
        let diagram = cards.or_else(|| page.diagram(&picture.get_attribute("data-diagram")?));
        if let Some(diagram) = diagram {
            canvas::draw(picture.unchecked_ref(), &diagram, is_dark, language);
        }
    }
}
