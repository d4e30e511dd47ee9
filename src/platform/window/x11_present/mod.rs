//! Sends a software renderer's frames to an X server that has no DRI3, such as Xvfb or a remote
//! desktop's, in place of the swap chain.
//!
//! Mesa sends them with the same `PutImage` request, but always whole, and the game waits for the
//! server. Here another thread sends what has changed, while the game works out the next frame. The
//! frame is also a texture of our own, which keeps its pixels and into which the ground can be
//! copied. Bevy's swap chain allows neither.

mod frame;
mod server;

use std::{
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use bevy::{
    platform::cell::SyncCell,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_resource::SurfaceTexture,
        renderer::{RenderDevice, RenderQueue},
        view::{ExtractedWindows, ViewTarget, prepare_view_attachments, prepare_windows},
    },
};
use wgpu::rwh::RawWindowHandle;

use self::{
    frame::{FORMAT, Frame, Pixels},
    server::XServer,
};
use crate::{app::render::Damage, platform::adapter::Adapter};

/// The pause after a frame in which nothing changed. Such a server has no vertical sync to wait for.
const STILL_FRAME_PAUSE: Duration = Duration::from_millis(8);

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
    server: Arc<XServer>,
    to_sender: mpsc::Sender<Pixels>,
    /// Each message says that the server has a frame, whose buffer is free again.
    sent: SyncCell<mpsc::Receiver<()>>,
    is_sending: bool,
    frame: Option<Frame>,
    /// The swap chain's texture, which is kept from Bevy during a frame so that it is not presented.
    withheld: Option<SurfaceTexture>,
}

impl Presenter {
    /// Starts the thread that sends frames.
    fn new(server: XServer) -> Self {
        let ((to_sender, frames), (report_sent, sent)) =
            (mpsc::channel::<Pixels>(), mpsc::channel());
        let server = Arc::new(server);
        let connection = Arc::clone(&server);
        thread::spawn(move || {
            for pixels in frames {
                let shown = connection.show(&pixels);
                pixels.buffer.unmap();
                if shown.is_err() || report_sent.send(()).is_err() {
                    return;
                }
            }
        });
        let sent = SyncCell::new(sent);
        Self { server, to_sender, sent, is_sending: false, frame: None, withheld: None }
    }

    /// Hands what has changed to the sending thread. `None` if the adapter or the server failed.
    fn present(
        &mut self,
        damage: &Damage,
        device: &RenderDevice,
        queue: &RenderQueue,
    ) -> Option<()> {
        let is_exposed = self.server.take_exposures();
        let area = damage.bounds().filter(|_| !is_exposed);
        if area.is_some_and(|area| area.is_empty()) {
            thread::sleep(STILL_FRAME_PAUSE);
            return Some(());
        }
        if std::mem::replace(&mut self.is_sending, true) {
            self.sent.get().recv().ok()?;
        }
        self.to_sender.send(self.frame.as_ref()?.read(area, device, queue)?).ok()
    }
}

fn has_window(windows: Res<ExtractedWindows>) -> bool {
    !windows.is_empty()
}

fn start_presenter(mut commands: Commands, windows: Res<ExtractedWindows>) {
    let window = windows.values().find_map(|window| match window.handle.get_window_handle() {
        RawWindowHandle::Xlib(handle) => u32::try_from(handle.window).ok(),
        RawWindowHandle::Xcb(handle) => Some(handle.window.get()),
        _ => None,
    });
    if let Some(server) = window.and_then(XServer::connect) {
        commands.insert_resource(Presenter::new(server));
    }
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

/// Presents a frame that was drawn. If that fails, the swap chain takes over.
fn present_frame(
    mut commands: Commands,
    mut presenter: If<ResMut<Presenter>>,
    mut windows: ResMut<ExtractedWindows>,
    targets: Query<&ViewTarget, With<ExtractedCamera>>,
    (damage, device, queue): (Res<Damage>, Res<RenderDevice>, Res<RenderQueue>),
) {
    let (Some(withheld), Some(window)) = (presenter.withheld.take(), windows.values_mut().next())
    else {
        return;
    };
    let is_drawn = targets.iter().any(ViewTarget::needs_present);
    if is_drawn && presenter.present(&damage, &device, &queue).is_none() {
        commands.remove_resource::<Presenter>();
    } else {
        // While Bevy holds a texture of the swap chain, it asks for no other.
        window.swap_chain_texture = Some(withheld);
    }
}
