//! The dragging side of X11's drag and drop, which xdotool does not have.

use std::error::Error;
use std::path::Path;

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

const VERSION: u32 = 5;

/// Drops `path` on the window `target`, and returns once that has taken it.
pub(crate) fn drop_file(display: &str, target: u32, path: &Path) -> Result<(), Box<dyn Error>> {
    let (server, screen) = x11rb::connect(Some(display))?;
    let atom = |name: &str| Ok::<_, Box<dyn Error>>(server.intern_atom(false, name.as_bytes())?.reply()?.atom);
    let source = server.generate_id()?;
    let root = server.setup().roots[screen].root;
    server.create_window(0, source, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default())?;
    server.set_selection_owner(source, atom("XdndSelection")?, CURRENT_TIME)?;
    let send = |message: &str, data: [u32; 5]| {
        server.send_event(
            false,
            target,
            EventMask::NO_EVENT,
            ClientMessageEvent::new(32, target, atom(message)?, data),
        )?;
        Ok::<_, Box<dyn Error>>(server.flush()?)
    };
    send("XdndEnter", [source, VERSION << 24, atom("text/uri-list")?, 0, 0])?;
    send("XdndPosition", [source, 0, 0, CURRENT_TIME, atom("XdndActionCopy")?])?;
    loop {
        match server.wait_for_event()? {
            Event::SelectionRequest(asked) => {
                let uri = format!("file://{}\r\n", path.display()).replace(' ', "%20");
                server.change_property8(PropMode::REPLACE, target, asked.property, asked.target, uri.as_bytes())?;
                let answer = SelectionNotifyEvent {
                    response_type: SELECTION_NOTIFY_EVENT,
                    sequence: 0,
                    time: asked.time,
                    requestor: asked.requestor,
                    selection: asked.selection,
                    target: asked.target,
                    property: asked.property,
                };
                server.send_event(false, target, EventMask::NO_EVENT, answer)?;
                send("XdndDrop", [source, 0, CURRENT_TIME, 0, 0])?;
            }
            Event::ClientMessage(message) if message.type_ == atom("XdndFinished")? => return Ok(()),
            _ => {}
        }
    }
}
