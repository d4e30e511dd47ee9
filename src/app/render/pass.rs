//! The render pass that draws a frame's [`DrawList`].

use bevy::{
    core_pipeline::upscaling::upscaling,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    render::{
        RenderApp,
        camera::ExtractedCamera,
        render_phase::{TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::{
            IndexFormat, LoadOp, Operations, PipelineCache, RenderPassColorAttachment,
            RenderPassDescriptor, StoreOp, TextureUsages,
        },
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ViewTarget},
    },
    ui_render::{TransparentUi, UiCameraView},
};

use super::{
    backdrop::{Backdrop, BackdropKey, shifted},
    damage::Damage,
    draw_list::{Batch, DrawList, DrawStep},
    target::{DrawAndUpscale, DrawDirect},
};

pub(super) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .add_systems(DrawDirect, draw_frame.pipe(log_error))
        .add_systems(DrawAndUpscale, (draw_frame.pipe(log_error), upscaling).chain());
    for label in [DrawDirect.intern(), DrawAndUpscale.intern()] {
        render_app.edit_schedule(label, |it| _ = it.set_executor(SingleThreadedExecutor::new()));
    }
}

/// Draws the [`DrawList`]. If the target can be copied into, the games' grounds come from the
/// [`Backdrop`]. A swap chain's texture cannot.
fn draw_frame(
    world: &World,
    view: ViewQuery<(&ExtractedCamera, &ViewTarget, &UiCameraView)>,
    views: Query<&ExtractedView>,
    (list, damage, pipelines): (Res<DrawList>, Res<Damage>, Res<PipelineCache>),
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

    if let Some((grounds @ [_, ..], later_images)) =
        list.first_images.split_at_checked(list.ground_count)
        && texture.usage().contains(TextureUsages::COPY_DST)
    {
        let backdrop = Backdrop::matching(&mut backdrop, texture, context.render_device());
        let (ground_steps, rest) = steps.split_at(grounds.len());
        let wanted = BackdropKey { grounds: grounds.to_vec(), clear_colour };
        if backdrop.shown.as_ref() != Some(&wanted) {
            let attachments = [attachment(&backdrop.view, load)];
            let descriptor = RenderPassDescriptor { color_attachments: &attachments, ..default() };
            let mut pass = context.begin_tracked_render_pass(descriptor);
            let drawn = ground_steps.iter().try_for_each(|step| match step {
                DrawStep::Quads(batch) => draw_batch(batch, &list, &pipelines, &mut pass),
                DrawStep::BevyUi(_) => None,
            });
            backdrop.shown = drawn.map(|()| wanted);
        }
        let whole = [URect::new(0, 0, texture.width(), texture.height())];
        for &area in damage.0.as_deref().unwrap_or(&whole) {
            backdrop.copy_to(texture, area, IVec2::ZERO, context.command_encoder());
        }
        (load, steps) = (LoadOp::Load, rest);
        for shaken in later_images {
            let ground = grounds.iter().find(|it| !it.scissor.intersect(shaken.scissor).is_empty());
            let Some((ground, shift)) = ground.zip(ground.and_then(|it| shaken.shift_from(it)))
            else {
                break;
            };
            let area = shaken.pixels().intersect(shifted(ground.pixels(), shift));
            backdrop.copy_to(texture, area, shift, context.command_encoder());
            steps = &steps[1..];
        }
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
    let scissor = batch.scissor;
    pass.set_render_pipeline(pipelines.get_render_pipeline(batch.pipeline)?);
    pass.set_bind_group(0, list.bind_groups.get(&batch.image)?, &[]);
    pass.set_vertex_buffer(0, list.vertices.buffer()?.slice(..));
    pass.set_index_buffer(list.indices.buffer()?.slice(..), IndexFormat::Uint32);
    pass.set_scissor_rect(scissor.min.x, scissor.min.y, scissor.width(), scissor.height());
    pass.draw_indexed(batch.indices.clone(), 0, 0..1);
    Some(())
}

/// Logs an error of [`draw_frame`], because one lost frame is no reason to end the program.
fn log_error(In(drawn): In<Result>) {
    if let Err(error) = drawn {
        error!("cannot draw a frame: {error}");
    }
}
