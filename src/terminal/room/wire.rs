//! A TCP stream whose reads never wait. A thread of its own does the waiting, with no timeout,
//! since Windows may leave a socket unusable after a read has timed out.

use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread;

const CHUNK_BYTES: usize = 16 << 10;
const CHUNKS_AHEAD: usize = 16;

pub(super) struct Wire {
    stream: TcpStream,
    chunks: Receiver<io::Result<Vec<u8>>>,
    unread: Cursor<Vec<u8>>,
}

impl Wire {
    /// Calls `wake` whenever a read that gave `WouldBlock` is worth trying again.
    pub(super) fn new(stream: TcpStream, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
        let incoming = stream.try_clone()?;
        thread::Builder::new().spawn(move || {
            forward(incoming, sender, &wake);
            wake();
        })?;
        Ok(Self { stream, chunks, unread: Cursor::default() })
    }
}

fn forward(mut stream: TcpStream, chunks: SyncSender<io::Result<Vec<u8>>>, wake: impl Fn()) {
    let mut buffer = [0; CHUNK_BYTES];
    loop {
        match stream.read(&mut buffer) {
            Ok(0) => return,
            Ok(count) if chunks.send(Ok(buffer[..count].into())).is_err() => return,
            Ok(_) => wake(),
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => return drop(chunks.send(Err(cause))),
        }
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.position() == self.unread.get_ref().len() as u64 {
            self.unread = match self.chunks.try_recv() {
                Ok(chunk) => Cursor::new(chunk?),
                Err(TryRecvError::Empty) => return Err(ErrorKind::WouldBlock.into()),
                Err(TryRecvError::Disconnected) => return Ok(0),
            };
        }
        self.unread.read(buffer)
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

impl Drop for Wire {
    /// The thread's handle would otherwise keep the connection open.
    fn drop(&mut self) {
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}
