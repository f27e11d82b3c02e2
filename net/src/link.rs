//! One connection as the protocol's three channels: its datagrams, and two streams each way of messages with lengths.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use cinderlock_session::online::{Channel, LinkEvent, Traffic};
use iroh::endpoint::Connection;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, timeout};

/// A machine that has left this much unread is dropped.
const MAX_BACKLOG_BYTES: usize = 3 << 20;
/// So is one that sends more datagrams than this in a second.
const MAX_DATAGRAMS_PER_SECOND: u32 = 2000;
pub(crate) const TIME_TO_FLUSH: Duration = Duration::from_millis(900);
const IP_AND_UDP_HEADER_BYTES: u64 = 28;
/// A stream's first byte is its place here.
const STREAMS: [Channel; 2] = [Channel::Control, Channel::Bulk];

/// Dropping it closes the connection, once its control messages have been delivered.
pub(crate) struct Link {
    pub connection: Connection,
    queues: [UnboundedSender<Vec<u8>>; 2],
    backlog: Arc<AtomicUsize>,
}

impl Link {
    /// Returns the link and the task that works it. The task reports each message, and then the end.
    pub(crate) fn new(
        connection: Connection,
        max_message: usize,
        report: impl Fn(LinkEvent) + Sync,
    ) -> (Self, impl Future<Output = ()>) {
        let [(control, control_queue), (bulk, bulk_queue)] = STREAMS.map(|_| unbounded_channel());
        let backlog = Arc::new(AtomicUsize::new(0));
        let link = Self { connection: connection.clone(), queues: [control, bulk], backlog: Arc::clone(&backlog) };
        let task = async move {
            let close = || connection.close(0_u8.into(), b"");
            let read = async || {
                read_stream(&connection, max_message, &report).await;
                close();
            };
            let write = async |index, queue| {
                tokio::select! {
                    _ = write_stream(&connection, index, queue, &backlog) => close(),
                    _ = connection.closed() => {}
                }
            };
            let datagrams = read_datagrams(&connection, &report);
            tokio::join!(read(), read(), datagrams, write(0, control_queue), write(1, bulk_queue));
            report(LinkEvent::Closed);
        };
        (link, task)
    }

    pub(crate) fn send(&self, channel: Channel, message: Vec<u8>) {
        // A link that has ended is reported by its task, so errors are passed over here.
        let Some(stream) = STREAMS.iter().position(|&stream| stream == channel) else {
            return drop(self.connection.send_datagram(message.into()));
        };
        if self.backlog.fetch_add(message.len(), Relaxed) > MAX_BACKLOG_BYTES {
            return self.connection.close(0_u8.into(), b"");
        }
        drop(self.queues[stream].send(message));
    }

    pub(crate) fn is_relayed(&self) -> bool {
        self.connection.paths().iter().any(|path| path.is_selected() && path.is_relay())
    }

    pub(crate) fn traffic(&self) -> Traffic {
        let stats = self.connection.stats();
        let [down, up] = [stats.udp_rx, stats.udp_tx].map(|udp| udp.bytes + IP_AND_UDP_HEADER_BYTES * udp.datagrams);
        Traffic { down, up }
    }
}

/// Returns when the link has been dropped and what was queued is delivered, or has had its time.
async fn write_stream(
    connection: &Connection,
    index: u8,
    mut queue: UnboundedReceiver<Vec<u8>>,
    backlog: &AtomicUsize,
) -> Option<()> {
    let mut stream = connection.open_uni().await.ok()?;
    stream.set_priority(-i32::from(index)).ok()?;
    stream.write_all(&[index]).await.ok()?;
    while let Some(message) = queue.recv().await {
        let framed = [&(message.len() as u32).to_le_bytes()[..], &message].concat();
        let mut writing = std::pin::pin!(stream.write_all(&framed));
        // A reader that has stopped must not keep a link alive that nobody wants.
        loop {
            match timeout(TIME_TO_FLUSH, &mut writing).await {
                Ok(written) => break written.ok()?,
                Err(_) if queue.is_closed() => return None,
                Err(_) => {}
            }
        }
        backlog.fetch_sub(message.len(), Relaxed);
    }
    if index == 0 {
        stream.finish().ok()?;
        timeout(TIME_TO_FLUSH, stream.stopped()).await.ok()?.ok()?;
    } else {
        // The end of either stream is the end of the link, which is for the control stream to say.
        connection.closed().await;
    }
    Some(())
}

/// Returns when the stream ends, or holds what no stream may.
async fn read_stream(connection: &Connection, max_message: usize, report: impl Fn(LinkEvent)) -> Option<()> {
    let mut stream = connection.accept_uni().await.ok()?;
    let mut index = [0];
    stream.read_exact(&mut index).await.ok()?;
    let channel = *STREAMS.get(usize::from(index[0]))?;
    loop {
        let mut length = [0; 4];
        stream.read_exact(&mut length).await.ok()?;
        let mut message = vec![0; Some(u32::from_le_bytes(length) as usize).filter(|&length| length <= max_message)?];
        stream.read_exact(&mut message).await.ok()?;
        report(LinkEvent::Received(channel, message));
        tokio::task::yield_now().await;
    }
}

async fn read_datagrams(connection: &Connection, report: impl Fn(LinkEvent)) {
    let (mut second_began, mut count) = (Instant::now(), 0);
    while let Ok(datagram) = connection.read_datagram().await {
        if second_began.elapsed() > Duration::from_secs(1) {
            (second_began, count) = (Instant::now(), 0);
        }
        count += 1;
        if count > MAX_DATAGRAMS_PER_SECOND {
            return connection.close(0_u8.into(), b"");
        }
        report(LinkEvent::Received(Channel::Datagram, datagram.into()));
    }
}
