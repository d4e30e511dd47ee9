//! [`XServer`], a connection of our own that draws on the game's window.

use std::error::Error;

use x11rb::{
    connection::{Connection, RequestConnection},
    protocol::xproto::{
        ChangeWindowAttributesAux, ConnectionExt, CreateGCAux, EventMask, Gcontext, ImageFormat,
        Window,
    },
    rust_connection::RustConnection,
};

use super::frame::{PIXEL_BYTES, Pixels};

/// Room for all of a `PutImage` request but its pixels.
const REQUEST_HEADER_BYTES: usize = 32;

pub(super) struct XServer {
    connection: RustConnection,
    window: Window,
    context: Gcontext,
    depth: u8,
}

impl XServer {
    /// `None` on a server with DRI3, where Mesa shares its memory and follows vertical sync.
    pub fn connect(window: Window) -> Option<Self> {
        let (connection, _) = x11rb::connect(None).ok()?;
        if connection.extension_information("DRI3").ok()?.is_some() {
            return None;
        }
        let depth = connection.get_geometry(window).ok()?.reply().ok()?.depth;
        let exposures = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        connection.change_window_attributes(window, &exposures).ok()?.check().ok()?;
        let context = connection.generate_id().ok()?;
        connection.create_gc(context, window, &CreateGCAux::new()).ok()?.check().ok()?;
        Some(Self { connection, window, context, depth })
    }

    /// Whether the window has lost any of its pixels since the last call, as under another window.
    pub fn take_exposures(&self) -> bool {
        std::iter::from_fn(|| self.connection.poll_for_event().ok().flatten()).count() > 0
    }

    /// Sends the pixels, in as many bands as the server's limit on a request needs.
    pub fn show(&self, Pixels { buffer, area }: &Pixels) -> Result<(), Box<dyn Error>> {
        let Self { connection, window, context, depth } = self;
        let (left, width) = (i16::try_from(area.min.x)?, u16::try_from(area.width())?);
        let row_bytes = (area.width() * PIXEL_BYTES) as usize;
        let band_rows =
            ((connection.maximum_request_bytes() - REQUEST_HEADER_BYTES) / row_bytes).max(1);
        let mapped = buffer.slice(..).get_mapped_range();
        let bands = mapped[..row_bytes * area.height() as usize].chunks(band_rows * row_bytes);
        for (index, band) in bands.enumerate() {
            let top = i16::try_from(area.min.y as usize + index * band_rows)?;
            let (rows, format) = (u16::try_from(band.len() / row_bytes)?, ImageFormat::Z_PIXMAP);
            connection
                .put_image(format, *window, *context, width, rows, left, top, 0, *depth, band)?
                .check()?;
        }
        Ok(())
    }
}
