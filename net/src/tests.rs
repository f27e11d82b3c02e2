//! Connections on loopback, and machines that misuse them.

use std::time::Duration;

use cinderlock_session::online::{Channel, LinkEvent};
use iroh::endpoint::Connection;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::endpoint::{ALPN, NetOptions, Reach};
use crate::link::Link;

const MAX_MESSAGE: usize = 1000;

fn run(test: impl Future<Output = ()>) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async { tokio::time::timeout(Duration::from_secs(20), test).await.expect("it never ends") });
}

fn loopback() -> Reach {
    Reach::new(&NetOptions { is_local: true, ..NetOptions::default() }).unwrap()
}

#[test]
fn a_servers_key_is_learnt_from_its_address_alone() {
    run(async {
        let server = loopback().bind(None, 0).await.unwrap();
        let answer = async { server.accept().await.unwrap().await };
        let (key, connection) = tokio::join!(crate::stranger::key_at(server.bound_sockets()[0]), answer);
        assert_eq!((key, connection.is_ok()), (Some(server.id()), false));
    });
}

/// Runs `misuse` with a link, its events, and the bare connection at its other end. The link must end by itself.
fn link_ends_after(misuse: impl AsyncFnOnce(&Link, &mut UnboundedReceiver<LinkEvent>, &Connection)) {
    run(async {
        let reach = loopback();
        let (ours, theirs) = (reach.bind(None, 0).await.unwrap(), reach.bind(None, 0).await.unwrap());
        let address = reach.resolve(&reach.own_address(&ours)).unwrap();
        let (own, other) = tokio::join!(async { ours.accept().await.unwrap().await }, theirs.connect(address, ALPN));
        let (report, mut events) = unbounded_channel();
        let (link, task) = Link::new(own.unwrap(), MAX_MESSAGE, move |event| drop(report.send(event)));
        let other = other.unwrap();
        tokio::join!(task, misuse(&link, &mut events, &other));
        assert!(matches!(std::iter::from_fn(|| events.try_recv().ok()).last(), Some(LinkEvent::Closed)));
    });
}

#[test]
fn one_that_never_reads_is_dropped_and_sending_to_it_never_waits() {
    link_ends_after(async |link, _, _| {
        for _ in 0..600 {
            link.send(Channel::Control, vec![0; 8000]);
            tokio::task::yield_now().await;
        }
    });
}

#[test]
fn a_message_that_is_too_long_ends_the_link_before_it_is_read() {
    link_ends_after(async |_, events, other| {
        let mut stream = other.open_uni().await.unwrap();
        stream.write_all(&[0, 2, 0, 0, 0, 7, 8]).await.unwrap();
        assert!(
            matches!(events.recv().await, Some(LinkEvent::Received(Channel::Control, message)) if message == [7, 8])
        );
        stream.write_all(&u32::MAX.to_le_bytes()).await.unwrap();
        other.closed().await;
    });
}

#[test]
fn a_flood_of_datagrams_ends_the_link() {
    link_ends_after(async |_, _, other| while other.send_datagram_wait(vec![0; 20].into()).await.is_ok() {});
}
