//! A [`Widget`], as the element holds it.

use super::renderer::Renderer;
use edge::plain::from_js;
use edge::{Crossing, to_js};
use ui::widget::Widget;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct WidgetState(pub(super) Widget);

#[wasm_bindgen]
impl WidgetState {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self(Widget::new(seed.into()))
    }

    pub fn configure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.Source")] source: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Rust.Settings")] settings: JsValue,
    ) -> Crossing<()> {
        self.0.configure(from_js(source)?, from_js(settings)?);
        Ok(())
    }

    pub fn update(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.WidgetMessage")] message: JsValue,
    ) -> Crossing<()> {
        self.0.update(from_js(message)?);
        Ok(())
    }

    pub fn press(&mut self, key: &str) -> bool {
        self.0.press(key)
    }

    pub fn advance(&mut self, elapsed_ms: f64, glides: bool) {
        self.0.advance(elapsed_ms, glides);
    }

    /// Inside an event's handler, other events must wait.
    #[wasm_bindgen(js_name = nextEffect, unchecked_return_type = "Rust.WidgetEffect | null")]
    pub fn next_effect(&mut self, in_handler: bool) -> Crossing {
        to_js(&if in_handler { self.0.next_request() } else { self.0.next_effect() })
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.WidgetView")]
    pub fn view(&self, has_webgl: bool) -> Crossing {
        to_js(&self.0.view(has_webgl))
    }

    /// Whether the 3D cube is drawn twice: from the camera, and from behind.
    #[wasm_bindgen(getter, js_name = showsBack)]
    pub fn shows_back(&self) -> bool {
        self.0.shows_back()
    }

    /// Draws the cube, and returns what goes over it.
    #[wasm_bindgen(unchecked_return_type = "Rust.Overlay")]
    pub fn draw(
        &self,
        renderer: &mut Renderer,
        width: u32,
        height: u32,
        animated: bool,
        is_back: bool,
    ) -> Crossing {
        let scene = self.0.scene(animated, is_back);
        renderer.draw(&scene, width, height);
        to_js(&self.0.overlay(&scene))
    }

    #[wasm_bindgen(getter)]
    pub fn facelets(&self) -> String {
        self.0.facelets()
    }

    /// Why the cube cannot be solved as the host gave it, if it cannot be read.
    #[wasm_bindgen(getter, unchecked_return_type = "Rust.Failure | null")]
    pub fn refusal(&self) -> Crossing {
        to_js(&self.0.cube_fault)
    }

    #[wasm_bindgen(getter, unchecked_return_type = "[number, number]")]
    pub fn angles(&self) -> Crossing {
        to_js(&self.0.camera().degrees())
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> usize {
        self.0.puzzle().width()
    }

    #[wasm_bindgen(getter)]
    pub fn index(&self) -> usize {
        self.0.timeline().index()
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.timeline().moves().len()
    }

    #[wasm_bindgen(getter)]
    pub fn playing(&self) -> bool {
        self.0.is_playing()
    }

    #[wasm_bindgen(getter)]
    pub fn revision(&self) -> u32 {
        self.0.revision
    }

    #[wasm_bindgen(getter)]
    pub fn moving(&self) -> bool {
        self.0.is_moving()
    }

    #[wasm_bindgen(getter)]
    pub fn due(&self) -> Option<f64> {
        self.0.due_ms()
    }
}
