//! The queue between the adapters and the model. A message that arrives during another waits its turn.

use std::cell::RefCell;
use std::collections::VecDeque;

use crate::app::Msg;

pub trait Consumer {
    fn update(&mut self, msg: Msg);
    /// Called once, when the queue is empty.
    fn render(&mut self);
}

thread_local! {
    static WAITING: RefCell<VecDeque<Msg>> = const { RefCell::new(VecDeque::new()) };
    static CONSUMER: RefCell<Option<Box<dyn Consumer>>> = const { RefCell::new(None) };
}

pub fn connect(consumer: impl Consumer + 'static) {
    CONSUMER.set(Some(Box::new(consumer)));
}

pub fn send(msg: Msg) {
    send_all([msg]);
}

/// The page is rendered only after the last of them.
pub fn send_all(messages: impl IntoIterator<Item = Msg>) {
    let messages: Vec<Msg> = messages.into_iter().collect();
    WAITING.with_borrow_mut(|waiting| waiting.extend(messages));
    CONSUMER.with(|consumer| {
        // While the consumer is at work further up the stack, it comes to these messages itself.
        if let Ok(Some(consumer)) = consumer.try_borrow_mut().as_deref_mut() {
            drain(consumer.as_mut());
        }
    });
}

fn drain(consumer: &mut dyn Consumer) {
    while let Some(msg) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        consumer.update(msg);
        if WAITING.with_borrow(VecDeque::is_empty) {
            consumer.render();
        }
    }
}
