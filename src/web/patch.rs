//! Makes the document match a list of [`Node`]s, changing only what differs, and turns their events into
//! messages. An element lives as long as its node does.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::{Date, Intl};
use wasm_bindgen::JsCast;
use web_sys::{
    Event, HtmlElement, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement, KeyboardEvent,
};

use super::{canvas, dom, files, queue, rules_page};
use crate::app::Msg;
use crate::html::{Content, Handler, Node, State};
use crate::i18n::Language;

/// All that changes how the same content looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Paint {
    pub is_dark: bool,
    pub language: Language,
    pub loaded_fonts: usize,
}

/// An element of `index.html` whose children come from the view.
pub struct Root {
    element: HtmlElement,
    children: Rc<RefCell<Vec<Mounted>>>,
}

/// A node with its children taken out, and the element that shows it.
struct Mounted {
    node: Node,
    paint: Paint,
    element: HtmlElement,
    children: Vec<Mounted>,
}

impl Root {
    /// For nodes whose events somebody else listens for.
    pub fn without_handlers(element: HtmlElement) -> Root {
        Root {
            element,
            children: Rc::default(),
        }
    }

    pub fn new(element: HtmlElement) -> Root {
        let Root { element, children } = Root::without_handlers(element);
        for kind in ["click", "change", "input", "keydown"] {
            let children = children.clone();
            dom::listen(&element, kind, move |event| {
                // A field that a patch removes may report a last change, which nobody made.
                let msg = children
                    .try_borrow()
                    .ok()
                    .and_then(|all| message(&all, event));
                queue::send_all(msg);
            });
        }
        Root { element, children }
    }

    pub fn show(&self, nodes: Vec<Node>, paint: Paint) {
        let focused = dom::focused();
        patch_children(&self.element, &mut self.children.borrow_mut(), nodes, paint);
        // An element that changes places loses the focus.
        if let Some(focused) = focused.filter(|it| it.is_connected() && dom::has_lost_focus()) {
            dom::focus(&focused);
        }
    }
}

/// What the innermost handler round an event's target makes of it.
fn message(mounted: &[Mounted], event: &Event) -> Option<Msg> {
    let target: web_sys::Node = event.target()?.dyn_into().ok()?;
    let own = mounted
        .iter()
        .find(|it| it.element.contains(Some(&target)))?;
    message(&own.children, event).or_else(|| own.handle(event))
}

fn patch_children(
    parent: &HtmlElement,
    mounted: &mut Vec<Mounted>,
    nodes: Vec<Node>,
    paint: Paint,
) {
    // The old children stay in their order, so one that is matched at the front is in its place already.
    let mut old: VecDeque<Mounted> = std::mem::take(mounted).into();
    let mut is_wanted = vec![false; old.len()];
    let mut first_free = 0;
    for node in &nodes {
        let found = (first_free..old.len())
            .find(|&at| !is_wanted[at] && is_same_element(&old[at].node, node));
        found.into_iter().for_each(|at| is_wanted[at] = true);
        first_free += is_wanted[first_free..].iter().take_while(|&&it| it).count();
    }
    let mut is_wanted = is_wanted.into_iter();
    old.retain(|child| {
        let stays = is_wanted.next() == Some(true);
        if !stays {
            child.element.remove();
        }
        stays
    });
    for node in nodes {
        let found = old
            .iter()
            .position(|child| is_same_element(&child.node, &node));
        let mut child = found
            .and_then(|at| old.remove(at))
            .unwrap_or_else(|| Mounted::new(&node));
        child.patch(node, paint);
        if found != Some(0) {
            dom::insert(
                parent,
                &child.element,
                old.front().map(|next| &next.element),
            );
        }
        mounted.push(child);
    }
}

/// Nodes are matched by their ids, and those with none by their classes and their order.
fn is_same_element(one: &Node, other: &Node) -> bool {
    let key = |node| Node::attribute(node, "id").or(Node::attribute(node, "class"));
    let kind = |node: &Node| (node.tag, std::mem::discriminant(&node.content));
    kind(one) == kind(other) && key(one) == key(other)
}

impl Mounted {
    fn new(node: &Node) -> Mounted {
        Mounted {
            node: Node::new(node.tag),
            paint: Paint::default(),
            element: dom::create(node.tag),
            children: Vec::new(),
        }
    }

    fn patch(&mut self, mut node: Node, paint: Paint) {
        if node.attributes != self.node.attributes {
            self.patch_attributes(&node);
        }
        if node.content == Content::Children {
            let children = std::mem::take(&mut node.children);
            patch_children(&self.element, &mut self.children, children, paint);
        } else if node.content != self.node.content || paint != self.paint {
            self.fill(&node.content, paint);
        }
        if let Some(state) = &node.state {
            self.set_state(state);
        }
        self.node = node;
        self.paint = paint;
    }

    /// Attributes that the browser or the guard has set, such as `open`, are left alone.
    fn patch_attributes(&self, node: &Node) {
        // Lowering the guard would enable a control that the view has disabled meanwhile.
        if node.attribute("aria-disabled") != self.node.attribute("aria-disabled") {
            dom::set_flag(&self.element, "data-guarded", false);
        }
        for (name, _) in &self.node.attributes {
            if node.attribute(name).is_none() {
                dom::set_attribute(&self.element, name, None);
            }
        }
        for (name, value) in &node.attributes {
            if self.node.attribute(name) != Some(value) {
                dom::set_attribute(&self.element, name, Some(value));
            }
        }
    }

    fn fill(&self, content: &Content, paint: Paint) {
        match content {
            Content::Children => {}
            Content::Text(text) => dom::set_text(&self.element, text),
            Content::Picture(diagram) => {
                canvas::draw(
                    self.element.unchecked_ref(),
                    diagram,
                    paint.is_dark,
                    paint.language,
                );
            }
            Content::Date(millis) => dom::set_text(&self.element, &date(*millis, paint.language)),
            Content::Rules(page) => {
                rules_page::show(&self.element, page, paint.is_dark, paint.language)
            }
        }
    }

    /// Compares with the control itself, which a person may have changed to what the model refused.
    fn set_state(&self, state: &State) {
        match state {
            State::Checked(is_on) => self
                .element
                .unchecked_ref::<HtmlInputElement>()
                .set_checked(*is_on),
            State::Selected(place) => {
                let select: &HtmlSelectElement = self.element.unchecked_ref();
                if select.selected_index() != *place as i32 {
                    select.set_selected_index(*place as i32);
                }
            }
            // Setting the same text would move the caret.
            State::Value(value) if *value == self.value() => {}
            State::Value(value) => match self.element.dyn_ref::<HtmlTextAreaElement>() {
                Some(area) => area.set_value(value),
                None => self
                    .element
                    .unchecked_ref::<HtmlInputElement>()
                    .set_value(value),
            },
        }
    }

    fn value(&self) -> String {
        match self.element.dyn_ref::<HtmlTextAreaElement>() {
            Some(area) => area.value(),
            None => self.element.unchecked_ref::<HtmlInputElement>().value(),
        }
    }

    fn handle(&self, event: &Event) -> Option<Msg> {
        match (self.node.handler.as_ref()?, event.type_().as_str()) {
            (Handler::Click(msg), "click") => Some(msg.clone()),
            (Handler::Select(messages), "change") => {
                let place = self
                    .element
                    .unchecked_ref::<HtmlSelectElement>()
                    .selected_index();
                messages.get(usize::try_from(place).ok()?).cloned()
            }
            (Handler::Input(typed), "input") => Some(typed(self.value())),
            (Handler::File, "change") => {
                files::import(self.element.unchecked_ref());
                None
            }
            (Handler::Arrows(step), "keydown") => {
                let (right, down) = dom::arrow(event.dyn_ref::<KeyboardEvent>()?)?;
                event.prevent_default();
                Some(step(right, down))
            }
            _ => None,
        }
    }
}

fn date(millis: f64, language: Language) -> String {
    let options = Intl::DateTimeFormatOptions::new();
    options.set_date_style(Intl::DateTimeStyle::Medium);
    options.set_time_style(Intl::DateTimeStyle::Short);
    Date::new(&millis.into())
        .to_locale_string(language.tag(), &options)
        .into()
}
