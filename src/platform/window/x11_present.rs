//! Sends a software renderer's frames to an X server that has no DRI3, such as Xvfb or a remote
//! desktop's, in place of the swap chain.
//!
//! Mesa sends them with the same `PutImage` request, but the game then waits for the server. Here
//! another thread sends one frame while the game works out the next. The frame is also a texture of
//! our own, into which the ground can be copied. Bevy's swap chain does not allow that.

use std::{error::Error, sync::mpsc, thread};

use bevy::{
    platform::cell::SyncCell,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_resource::{
            Buffer, BufferDescriptor, BufferUsages, Extent3d, MapMode, PollType, SurfaceTexture,
            TexelCopyBufferInfo, TexelCopyBufferLayout, Texture, TextureDescriptor,
            TextureDimension, TextureFormat, TextureUsages, TextureView,
        },
        renderer::{RenderDevice, RenderQueue},
        view::{ExtractedWindows, ViewTarget, prepare_view_attachments, prepare_windows},
    },
};
use wgpu::rwh::RawWindowHandle;
use x11rb::{
    connection::{Connection, RequestConnection},
    protocol::xproto::{ConnectionExt, CreateGCAux, Gcontext, ImageFormat, Window as XWindow},
    rust_connection::RustConnection,
};

use crate::platform::adapter::Adapter;

/// The format whose bytes an X server of 24 bits takes as they are.
const FORMAT: TextureFormat = TextureFormat::Bgra8UnormSrgb;
const PIXEL_BYTES: usize = 4;
/// Room for all of a `PutImage` request but its pixels.
const REQUEST_HEADER_BYTES: usize = 32;

pub(super) fn plugin(app: &mut App) {
    if !app.world().resource::<Adapter>().is_software {
        return;
    }
    let redirect = redirect_frame.after(prepare_windows).before(prepare_view_attachments);
    app.sub_app_mut(RenderApp).add_systems(
        Render,
        (
            (start_presenter.run_if(has_window.and_then(run_once)), redirect)
                .chain()
                .in_set(RenderSystems::PrepareViews),
            present_frame.in_set(RenderSystems::Cleanup),
        ),
    );
}

#[derive(Resource)]
struct Presenter {
    to_server: mpsc::Sender<Frame>,
    /// Each message says that the server has a frame, whose buffer is free again.
    sent: SyncCell<mpsc::Receiver<()>>,
    is_sending: bool,
    frame: Option<Frame>,
    /// The swap chain's texture, which is kept from Bevy during a frame so that it is not presented.
    withheld: Option<SurfaceTexture>,
}

/// The texture that stands in for the swap chain's, and the buffer through which it is read.
#[derive(Clone)]
struct Frame {
    texture: Texture,
    view: TextureView,
    buffer: Buffer,
    /// The length of a row in `buffer`, which wgpu wants aligned.
    row_bytes: usize,
}

impl Frame {
    fn new(size: Extent3d, device: &RenderDevice) -> Self {
        let texture = device.create_texture(&TextureDescriptor {
            label: Some("window frame"),
            size,
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format: FORMAT,
            usage: TextureUsages::RENDER_ATTACHMENT
                | TextureUsages::COPY_SRC
                | TextureUsages::COPY_DST,
            view_formats: &[],
        });
        let row_bytes = RenderDevice::align_copy_bytes_per_row(PIXEL_BYTES * size.width as usize);
        let buffer = device.create_buffer(&BufferDescriptor {
            label: Some("window frame"),
            size: row_bytes as u64 * u64::from(size.height),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        Self { view: texture.create_view(&default()), texture, buffer, row_bytes }
    }

    /// Waits until the frame is drawn, and leaves its pixels in the mapped buffer.
    fn read(&self, device: &RenderDevice, queue: &RenderQueue) -> Option<()> {
        let bytes_per_row = Some(self.row_bytes as u32);
        let layout = TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None };
        let destination = TexelCopyBufferInfo { buffer: &self.buffer, layout };
        let mut encoder = device.create_command_encoder(&default());
        let texture = &self.texture;
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        queue.submit([encoder.finish()]);
        let (sender, mapped) = mpsc::channel();
        self.buffer.slice(..).map_async(MapMode::Read, move |result| _ = sender.send(result));
        device.poll(PollType::wait_indefinitely()).ok()?;
        mapped.recv().ok()?.ok()
    }
}

/// A connection of our own to the X server, with what it takes to draw on the game's window.
struct XCanvas {
    server: RustConnection,
    window: XWindow,
    context: Gcontext,
    depth: u8,
}

impl XCanvas {
    /// `None` on a server with DRI3, where Mesa shares its memory and follows vertical sync.
    fn connect(window: XWindow) -> Option<Self> {
        let (server, _) = x11rb::connect(None).ok()?;
        if server.extension_information("DRI3").ok()?.is_some() {
            return None;
        }
        let depth = server.get_geometry(window).ok()?.reply().ok()?.depth;
        let context = server.generate_id().ok()?;
        server.create_gc(context, window, &CreateGCAux::new()).ok()?.check().ok()?;
        Some(Self { server, window, context, depth })
    }

    /// Sends a mapped frame, in as many bands as the server's limit on a request needs. The rows'
    /// padding falls outside the window.
    fn show(&self, frame: &Frame) -> Result<(), Box<dyn Error>> {
        let Self { server, window, context, depth } = self;
        let width = u16::try_from(frame.row_bytes / PIXEL_BYTES)?;
        let band_rows = (server.maximum_request_bytes() - REQUEST_HEADER_BYTES) / frame.row_bytes;
        let pixels = frame.buffer.slice(..).get_mapped_range();
        for (index, band) in pixels.chunks(band_rows.max(1) * frame.row_bytes).enumerate() {
            let rows = u16::try_from(band.len() / frame.row_bytes)?;
            let (format, top) = (ImageFormat::Z_PIXMAP, i16::try_from(index * band_rows)?);
            server
                .put_image(format, *window, *context, width, rows, 0, top, 0, *depth, band)?
                .check()?;
        }
        Ok(())
    }
}

fn has_window(windows: Res<ExtractedWindows>) -> bool {
    !windows.is_empty()
}

/// Starts the thread that sends frames, if the window is on a server that gains by it.
fn start_presenter(mut commands: Commands, windows: Res<ExtractedWindows>) {
    let window = windows.values().find_map(|window| match window.handle.get_window_handle() {
        RawWindowHandle::Xlib(handle) => XWindow::try_from(handle.window).ok(),
        RawWindowHandle::Xcb(handle) => Some(handle.window.get()),
        _ => None,
    });
    let Some(canvas) = window.and_then(XCanvas::connect) else { return };
    let ((to_server, frames), (report_sent, sent)) = (mpsc::channel::<Frame>(), mpsc::channel());
    thread::spawn(move || {
        for frame in frames {
            let shown = canvas.show(&frame);
            frame.buffer.unmap();
            if shown.is_err() || report_sent.send(()).is_err() {
                return;
            }
        }
    });
    let sent = SyncCell::new(sent);
    commands.insert_resource(Presenter {
        to_server,
        sent,
        is_sending: false,
        frame: None,
        withheld: None,
    });
}

/// Has the camera draw into our [`Frame`], by giving it to Bevy as the swap chain's view.
fn redirect_frame(
    mut presenter: If<ResMut<Presenter>>,
    mut windows: ResMut<ExtractedWindows>,
    device: Res<RenderDevice>,
) {
    let Some(window) = windows.values_mut().next() else { return };
    let Some(withheld) = window.swap_chain_texture.take_if(|it| it.texture.format() == FORMAT)
    else {
        return;
    };
    let size = withheld.texture.size();
    presenter.frame.take_if(|frame| frame.texture.size() != size);
    let frame = presenter.frame.get_or_insert_with(|| Frame::new(size, &device));
    window.swap_chain_texture_view = Some(frame.view.clone());
    presenter.withheld = Some(withheld);
}

/// Hands a frame that was drawn to the sending thread. If that fails, the swap chain takes over.
fn present_frame(
    mut commands: Commands,
    mut presenter: If<ResMut<Presenter>>,
    mut windows: ResMut<ExtractedWindows>,
    targets: Query<&ViewTarget, With<ExtractedCamera>>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let (Some(withheld), Some(window)) = (presenter.withheld.take(), windows.values_mut().next())
    else {
        return;
    };
    if targets.iter().any(ViewTarget::needs_present) && presenter.send(&device, &queue).is_none() {
        commands.remove_resource::<Presenter>();
    } else {
        // While Bevy holds a texture of the swap chain, it asks for no other.
        window.swap_chain_texture = Some(withheld);
    }
}

impl Presenter {
    fn send(&mut self, device: &RenderDevice, queue: &RenderQueue) -> Option<()> {
        if std::mem::replace(&mut self.is_sending, true) {
            self.sent.get().recv().ok()?;
        }
        let frame = self.frame.clone()?;
        frame.read(device, queue)?;
        self.to_server.send(frame).ok()
    }
}
