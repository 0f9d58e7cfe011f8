//! All that the socket's thread waits for, in one queue, so that it never has to poll.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use super::socket::Order;

enum Signal {
    Order(Order),
    /// The wire has something to read, or has closed.
    Wire,
    ClientGone,
}

/// The client's end. Dropping it ends the socket's thread.
pub(super) struct Orders(Sender<Signal>);

pub(super) struct Inbox {
    signals: Receiver<Signal>,
    sender: Sender<Signal>,
    pub(super) orders: VecDeque<Order>,
    pub(super) is_client_gone: bool,
}

pub(super) fn channel() -> (Orders, Inbox) {
    let (sender, signals) = mpsc::channel();
    let orders = Orders(sender.clone());
    (orders, Inbox { signals, sender, orders: VecDeque::new(), is_client_gone: false })
}

impl Orders {
    /// False if the socket's thread has ended.
    pub(super) fn send(&self, order: Order) -> bool {
        self.0.send(Signal::Order(order)).is_ok()
    }
}

impl Drop for Orders {
    fn drop(&mut self) {
        let _ = self.0.send(Signal::ClientGone);
    }
}

impl Inbox {
    /// A function that ends a `wait`, from any thread.
    pub(super) fn waker(&self) -> impl Fn() + Send + 'static {
        let sender = self.sender.clone();
        move || drop(sender.send(Signal::Wire))
    }

    /// Sleeps until something happens. False if nothing has by the deadline.
    pub(super) fn wait(&mut self, deadline: Instant) -> bool {
        let patience = deadline.saturating_duration_since(Instant::now());
        let Ok(first) = self.signals.recv_timeout(patience) else { return false };
        for signal in [first].into_iter().chain(self.signals.try_iter()) {
            match signal {
                Signal::Order(order) => self.orders.push_back(order),
                Signal::Wire => {}
                Signal::ClientGone => self.is_client_gone = true,
            }
        }
        true
    }
}
