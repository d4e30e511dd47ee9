//! The camera's render schedule, which replaces Bevy's `Core2d`.
//!
//! It draws straight into the window or video frame. Bevy draws into a texture and then copies
//! that, which is a sixth of a software renderer's work. The copy is needed only when the canvas
//! (the pixels that the camera renders) is smaller than the window, and must be scaled up.

use bevy::{
    core_pipeline::upscaling::upscaling,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_phase::{TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::{
            LoadOp, Operations, PipelineCache, RenderPassColorAttachment, RenderPassDescriptor,
            StoreOp, TextureUsages,
        },
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ViewTarget, prepare_view_targets},
    },
    ui_render::{TransparentUi, UiCameraView},
};

use super::{
    backdrop::{Backdrop, BackdropKey},
    batches::{Batch, DrawList, DrawStep},
};

pub(super) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let choose = choose_schedule.in_set(RenderSystems::PrepareViews).after(prepare_view_targets);
    render_app
        .add_systems(Render, choose)
        .add_systems(DrawDirect, draw_frame.pipe(log_error))
        .add_systems(DrawAndUpscale, (draw_frame.pipe(log_error), upscaling).chain());
    for label in [DrawDirect.intern(), DrawAndUpscale.intern()] {
        render_app.edit_schedule(label, |it| _ = it.set_executor(SingleThreadedExecutor::new()));
    }
}

/// The schedule for a canvas that has its window's size.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawDirect;

/// The schedule for a canvas that is stretched over its window.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawAndUpscale;

/// Picks the camera's schedule for this frame by comparing the canvas's size with its target's.
fn choose_schedule(
    camera: Single<(&mut ExtractedCamera, &ViewTarget)>,
    mut views: Query<&mut ExtractedView>,
) {
    let (mut camera, target) = camera.into_inner();
    let Some((output, format)) = target.out_texture().zip(target.out_texture_view_format()) else {
        return;
    };
    if output.texture().size() == target.main_texture().size() {
        camera.schedule = DrawDirect.intern();
        // The pipelines of the quads and of the UI are made for their view's format.
        views.iter_mut().for_each(|mut view| view.target_format = format);
    } else {
        camera.schedule = DrawAndUpscale.intern();
    }
}

/// Draws the [`DrawList`]. If the target can be copied into, the list's first step comes from the
/// [`Backdrop`]. A swap chain's texture cannot.
fn draw_frame(
    world: &World,
    view: ViewQuery<(&ExtractedCamera, &ViewTarget, &UiCameraView)>,
    views: Query<&ExtractedView>,
    (list, pipelines): (Res<DrawList>, Res<PipelineCache>),
    ui_phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    clear_colour: Res<ClearColor>,
    mut backdrop: Local<Option<Backdrop>>,
    mut context: RenderContext,
) -> Result {
    let (camera, target, &UiCameraView(ui_view)) = view.into_inner();
    let output: &wgpu::TextureView = if camera.schedule == DrawDirect.intern() {
        // Bevy presents a window only after its attachment has been asked for.
        target.out_texture_color_attachment(None).ok_or("the camera has no target")?.view
    } else {
        target.main_texture_view()
    };
    let (texture, clear_colour) = (output.texture(), clear_colour.0.to_linear());
    let (mut load, mut steps) = (LoadOp::Clear(clear_colour.into()), &list.steps[..]);

    if let Some((ground, scissor)) = list.backdrop
        && let [DrawStep::Quads(first), rest @ ..] = steps
        && texture.usage().contains(TextureUsages::COPY_DST)
    {
        let backdrop = Backdrop::matching(&mut backdrop, texture, context.render_device());
        let wanted = BackdropKey { ground, scissor, clear_colour };
        if backdrop.shown != Some(wanted) {
            let attachments = [attachment(&backdrop.view, load)];
            let descriptor = RenderPassDescriptor { color_attachments: &attachments, ..default() };
            let mut pass = context.begin_tracked_render_pass(descriptor);
            backdrop.shown = draw_batch(first, &list, &pipelines, &mut pass).map(|()| wanted);
        }
        let (source, destination) = (backdrop.texture.as_image_copy(), texture.as_image_copy());
        context.command_encoder().copy_texture_to_texture(source, destination, texture.size());
        (load, steps) = (LoadOp::Load, rest);
    }

    let ui_phase = ui_phases.get(&views.get(ui_view)?.retained_view_entity);
    let attachments = [attachment(output, load)];
    let descriptor = RenderPassDescriptor { color_attachments: &attachments, ..default() };
    let mut pass = context.begin_tracked_render_pass(descriptor);
    for step in steps {
        match (step, ui_phase) {
            (DrawStep::Quads(batch), _) => _ = draw_batch(batch, &list, &pipelines, &mut pass),
            (DrawStep::BevyUi(items), Some(phase)) => {
                pass.set_scissor_rect(0, 0, texture.width(), texture.height());
                phase.render_range(&mut pass, world, ui_view, items.clone())?;
            }
            (DrawStep::BevyUi(_), None) => {}
        }
    }
    Ok(())
}

fn attachment(
    view: &wgpu::TextureView,
    load: LoadOp<wgpu::Color>,
) -> Option<RenderPassColorAttachment<'_>> {
    let ops = Operations { load, store: StoreOp::Store };
    Some(RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })
}

/// `None` if the batch could not be drawn, as while its shader is loading.
fn draw_batch<'a>(
    batch: &Batch,
    list: &'a DrawList,
    pipelines: &'a PipelineCache,
    pass: &mut TrackedRenderPass<'a>,
) -> Option<()> {
    const CORNERS: u32 = 4;
    let scissor = batch.scissor;
    pass.set_render_pipeline(pipelines.get_render_pipeline(batch.pipeline)?);
    pass.set_bind_group(0, list.bind_groups.get(&batch.image)?, &[]);
    pass.set_vertex_buffer(0, list.instances.buffer()?.slice(..));
    pass.set_scissor_rect(scissor.min.x, scissor.min.y, scissor.width(), scissor.height());
    pass.draw(0..CORNERS, batch.instances.clone());
    Some(())
}

/// Logs an error of [`draw_frame`], because one lost frame is no reason to end the program.
fn log_error(In(drawn): In<Result>) {
    if let Err(error) = drawn {
        error!("cannot draw a frame: {error}");
    }
}
