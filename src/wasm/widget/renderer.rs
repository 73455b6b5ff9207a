//! Draws a scene with three-d's core layer: one instanced draw of one rounded tile.

use std::sync::Arc;
use three_d::context::{self, HasContext};
use three_d::core::{
    Context, Cull, InstanceBuffer, Program, RenderStates, Vec4, VertexBuffer, Viewport, vec4,
};
use ui::player::{Lens, Scene, Shape, Tile};
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

/// Where a tile is cut, from its edge to its edge. The cuts crowd where it curves.
const CUTS: [f32; 6] = [-1.0, -0.91, -0.82, 0.82, 0.91, 1.0];

#[wasm_bindgen]
pub struct Renderer {
    context: Context,
    program: Program,
    corners: VertexBuffer<Vec4>,
    instances: [InstanceBuffer<Vec4>; 4],
}

#[wasm_bindgen]
impl Renderer {
    /// Creating anything on a lost context would panic, so that gives `None`, as a refused shader does.
    pub fn on(gl: WebGl2RenderingContext) -> Option<Renderer> {
        if gl.is_context_lost() {
            return None;
        }
        #[expect(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context =
            Context::from_gl_context(Arc::new(context::Context::from_webgl2_context(gl))).ok()?;
        let program =
            Program::from_source(&context, include_str!("tile.vert"), include_str!("tile.frag"))
                .ok()?;
        let quad = |row: usize, column: usize| {
            [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)]
                .map(|(x, y)| vec4(CUTS[column + x], CUTS[row + y], 1.0, 0.0))
        };
        let across = CUTS.len() - 1;
        let corners: Vec<Vec4> =
            (0..across * across).flat_map(|cell| quad(cell / across, cell % across)).collect();
        Some(Self {
            corners: VertexBuffer::new_with_data(&context, &corners),
            instances: std::array::from_fn(|_| InstanceBuffer::new(&context)),
            program,
            context,
        })
    }
}

impl Renderer {
    pub fn draw(&mut self, scene: &Scene, width: u32, height: u32) {
        let tiles = scene.tiles();
        let names = ["middle", "right", "up", "sticker"];
        for (at, (name, buffer)) in names.into_iter().zip(&mut self.instances).enumerate() {
            buffer.fill(&tiles.iter().map(|tile| attributes(tile)[at]).collect::<Vec<_>>());
            self.program.use_instance_attribute(name, buffer);
        }
        let zoom = |side: u32| scene.lens.zoom * width.min(height) as f32 / side as f32;
        self.program.use_uniform("lens", vec4(zoom(width), zoom(height), Lens::DISTANCE, 0.0));
        self.program.use_vertex_attribute("corner", &self.corners);
        // SAFETY: clearing touches no memory of ours. A `RenderTarget` would link all of three-d's texture code.
        unsafe { self.context.clear(context::COLOR_BUFFER_BIT | context::DEPTH_BUFFER_BIT) };
        let states = RenderStates { cull: Cull::Back, ..RenderStates::default() };
        let viewport = Viewport::new_at_origo(width, height);
        self.program.draw_arrays_instanced(
            states,
            viewport,
            self.corners.vertex_count(),
            tiles.len() as u32,
        );
    }
}

fn attributes(tile: &Tile) -> [Vec4; 4] {
    let with = |[x, y, z]: [f32; 3], flag: bool| vec4(x, y, z, f32::from(u8::from(flag)));
    let [_, rgb @ ..] = tile.sticker.unwrap_or(0).to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    [
        with(tile.middle, tile.shape != Shape::Side),
        with(tile.right, tile.shape == Shape::Hint),
        with(tile.up, false),
        with(rgb, tile.sticker.is_some()),
    ]
}
