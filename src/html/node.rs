//! An element as data. Whatever users typed can only go in as text.

use std::rc::Rc;

use super::RulesPage;
use crate::app::Msg;
use crate::scene::diagram::Diagram;

#[derive(Clone)]
pub struct Node {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub content: Content,
    pub children: Vec<Node>,
    pub state: Option<State>,
    pub handler: Option<Handler>,
}

/// What an element holds in place of children.
#[derive(Clone, PartialEq)]
pub enum Content {
    Children,
    Text(String),
    /// For a canvas.
    Picture(Diagram),
    /// Milliseconds since 1970, which the browser words.
    Date(f64),
    Rules(RulesPage),
}

/// What a form control shows, which no attribute keeps up with.
#[derive(Clone, Debug, PartialEq)]
pub enum State {
    Value(String),
    Checked(bool),
    Selected(usize),
}

#[derive(Clone)]
pub enum Handler {
    Click(Msg),
    /// A message for each option.
    Select(Vec<Msg>),
    Input(Rc<dyn Fn(String) -> Msg>),
    /// The chosen file's text goes out as [`Msg::Import`].
    File,
    /// An arrow key, as steps to the right and down.
    Arrows(fn(i8, i8) -> Msg),
}

/// Short for [`Node::new`], which views call on every line.
pub(super) fn el(tag: &'static str) -> Node {
    Node::new(tag)
}

impl Node {
    pub fn new(tag: &'static str) -> Node {
        Node {
            tag,
            attributes: Vec::new(),
            content: Content::Children,
            children: Vec::new(),
            state: None,
            handler: None,
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(own, _)| *own == name);
        found.map(|(_, value)| value.as_str())
    }

    pub(super) fn attr(mut self, name: &'static str, value: impl Into<String>) -> Node {
        self.attributes.retain(|(own, _)| *own != name);
        self.attributes.push((name, value.into()));
        self
    }

    pub(super) fn flag(self, name: &'static str, is_set: bool) -> Node {
        if is_set { self.attr(name, "") } else { self }
    }

    pub(super) fn attr_if_some(self, name: &'static str, value: Option<impl Into<String>>) -> Node {
        match value {
            Some(value) => self.attr(name, value),
            None => self,
        }
    }

    pub(super) fn id(self, id: impl Into<String>) -> Node {
        self.attr("id", id)
    }

    pub(super) fn class(self, class: &str) -> Node {
        self.attr("class", class)
    }

    pub(super) fn text(self, text: impl Into<String>) -> Node {
        self.holding(Content::Text(text.into()))
    }

    pub(super) fn holding(self, content: Content) -> Node {
        Node { content, ..self }
    }

    pub(super) fn child(self, child: Node) -> Node {
        self.children([child])
    }

    pub(super) fn children(mut self, children: impl IntoIterator<Item = Node>) -> Node {
        self.children.extend(children);
        self
    }

    pub(super) fn showing(mut self, state: State) -> Node {
        self.state = Some(state);
        self
    }

    pub(super) fn on(mut self, handler: Handler) -> Node {
        self.handler = Some(handler);
        self
    }
}
